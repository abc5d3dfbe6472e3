// A skillmap finds its lessons only by a whole address.
import { LESSONS } from "./package.ts"

/**
 * The skillmap with this repository in place of the one that its lessons name, which is OWNER/NAME at first. A lesson's
 * `url` gets no tag: the editor would put it in the fragment of its request, which the service never sees.
 */
export function skillmapFor(repository: string, skillmap: string): string {
    const before = new RegExp(`github:([^/\\s]+/[^/\\s]+)/${LESSONS}`).exec(skillmap)?.[1]
    const named = /(?<=github:|github\.com\/|githubusercontent\.com\/)[\w-]+\/[\w.-]+/g
    return skillmap.replace(named, found => (found === before ? repository : found))
}
