// Where a published repository's parts are on the web. None of these asks GitHub's API, which limits a school's requests.
import { SKILLMAP } from "../teaching/package.ts"

export const EDITOR = "https://arcade.makecode.com/"

/** The files of the site that the docs link to. */
export const TEACHERS_PAGE = "teachers.html"
export const PROJECT_FILE = "project.mkcd"

const bare = (file: string): string => file.replace(/\.md$/, "")

/** GitHub Pages serves a repository that is named after the host at the top, and any other in a folder. */
export function siteAddress(repository: string): string {
    const [owner, name] = repository.split("/")
    const host = `${owner.toLowerCase()}.github.io`
    return `https://${host}/${name.toLowerCase() === host ? "" : `${name}/`}`
}

/** The link cannot carry a tag, as the editor reads it only up to a second "#". It opens the newest release. */
export function lessonAddress(repository: string, file: string): string {
    return `${EDITOR}#tutorial:github:${repository}/${bare(file)}`
}

export function skillmapAddress(repository: string): string {
    return `${EDITOR}--skillmap#github:${repository}/${bare(SKILLMAP)}`
}
