import { readFileSync } from "node:fs"
import { join } from "node:path"
import { packageDir, projectDir } from "../paths.ts"
import { configOf, readListedFiles, withConfig, type Project } from "./config.ts"
import { withExtensions } from "./extensions.ts"

export { configOf, withConfig, type Project }

/** Reads the project in a folder, with its extensions. */
export function readProject(dir: string = projectDir()): Project {
    return withExtensions(readListedFiles(dir), dir)
}

/** A lesson, a help page or a translation, which may be an extension's. */
export function isTeaching(name: string): boolean {
    return /^(pxt_modules\/[^/]+\/)?(docs\/.*\.md|_locales\/.*)$/.test(name)
}

/** The files that a compile depends on, for the key of its cached result: all but the README and other pages. */
export function sourcesOf(project: Project): [name: string, text: string][] {
    return Object.entries(withoutFiles(project, isTeaching)).filter(([name]) => !name.endsWith(".md"))
}

/** A copy of the project with files replaced or added. New ones run after the others, but before main.ts. */
export function withFiles(project: Project, files: Record<string, string>): Project {
    const { files: listed, testFiles = [] } = configOf(project)
    const names = new Set([...listed, ...Object.keys(files).filter(name => !testFiles.includes(name))])
    return { ...withConfig(project, { files: [...names] }), ...files }
}

/** A copy of the project without the files that `isLeftOut` names. */
export function withoutFiles(project: Project, isLeftOut: (name: string) => boolean): Project {
    if (!Object.keys(project).some(isLeftOut)) return project
    const { files, testFiles } = configOf(project)
    const stays = (name: string): boolean => !isLeftOut(name)
    const changed = withConfig(project, { files: files.filter(stays), testFiles: testFiles?.filter(stays) })
    return Object.fromEntries(Object.entries(changed).filter(([name]) => stays(name)))
}

/** A copy of the project with one of the tools' own Static TypeScript files added, and `call` at the end of main.ts. */
export function withAddOn(project: Project, name: string, call: string): Project {
    const path = `tools/add-ons/${name}.ts`
    const source = readFileSync(join(packageDir, path), "utf8")
    return withFiles(project, { [path]: source, "main.ts": `${project["main.ts"]}\n${call}\n` })
}
