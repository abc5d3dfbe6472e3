// The teachers' part of a static site: the page, and the pictures and starters that it links to.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { readUserFile } from "../../files.ts"
import { configOf, type Project } from "../../makecode/project.ts"
import { tellOnce } from "../../notes.ts"
import { packOnce } from "../../project-files/archive.ts"
import { repositoryOf, type Published } from "../../project-files/repository.ts"
import { OFFLINE_STARTER, STARTER, STARTER_FILE, startersOf } from "../../project-files/starter.ts"
import { lessonAddress, skillmapAddress, TEACHERS_PAGE } from "../../publishing/links.ts"
import { publishedIn } from "../../teaching/generated.ts"
import { lessonsOf } from "../../teaching/lessons.ts"
import { SKILLMAP } from "../../teaching/package.ts"
import { teachersPage } from "./page.ts"

/** A fork's lessons name the original's blocks until it makes a release of its own, so its links lead to the original. */
function whereLessonsAre(dir: string): Published | undefined {
    const [last, repository] = [publishedIn(dir), repositoryOf(dir)]
    if (repository !== undefined && (last?.tag === undefined || last.repository !== repository)) {
        tellOnce(`${repository} has no release of its own for the teachers' page to link to: run "npm run release".`)
    }
    return last?.tag === undefined && repository !== undefined ? { repository } : last
}

/** The files by name, for the project in `dir`. One with no lessons, such as a pupil's game, has none. */
export async function teachersFiles(
    project: Project,
    dir: string
): Promise<Record<string, string | Buffer> | undefined> {
    if (lessonsOf(project).length === 0) return undefined
    const published = whereLessonsAre(dir)
    const files: Record<string, string | Buffer> = {}
    for (const [name, starter] of Object.entries(startersOf(project, published))) files[name] = await packOnce(starter)
    // Today's game may use a block that the release lacks.
    if (published?.tag && existsSync(join(dir, STARTER_FILE))) files[STARTER] = readUserFile(join(dir, STARTER_FILE))

    const lessons = lessonsOf(project).map((lesson, index) => {
        const picture = `lesson-${index + 1}.png`
        const path = join(dir, "docs/images", picture)
        if (existsSync(path)) files[picture] = readUserFile(path)
        return {
            ...lesson,
            picture: picture in files ? picture : undefined,
            address: published && lessonAddress(published.repository, lesson.file)
        }
    })
    files[TEACHERS_PAGE] = teachersPage({
        name: String(configOf(project).name),
        lessons,
        published,
        // Only a release puts the address into the skillmap.
        skillmap: published?.tag && SKILLMAP in project ? skillmapAddress(published.repository) : undefined,
        offlineStarter: OFFLINE_STARTER in files ? OFFLINE_STARTER : undefined
    })
    return files
}
