// Where a project is on GitHub. The remote says so, since a fork has another address. A workflow's checkout has one too.
import { spawnSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"

const ON_GITHUB = /^(?:\w+:\/\/)?(?:[^@/]+@)?github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/i

/** Where MakeCode finds the Pac blocks. With no tag, it takes the newest release. */
export interface Published {
    /** "owner/name" */
    repository: string
    tag?: string
}

/** As pxt.json and a page's `package` block name it. */
export function dependencyOn({ repository, tag }: Published): string {
    return `github:${repository}${tag === undefined ? "" : `#${tag}`}`
}

/** "owner/name", if the folder is the top of a clone from GitHub. A folder within a clone is another project. */
export function repositoryOf(dir: string): string | undefined {
    if (!existsSync(join(dir, ".git"))) return undefined
    const { status, stdout } = spawnSync("git", ["remote", "get-url", "origin"], { cwd: dir, encoding: "utf8" })
    return status === 0 ? ON_GITHUB.exec(stdout.trim())?.[1] : undefined
}

/**
 * Opens a repository in the online editor, which asks GitHub for each file: a class would pass GitHub's limit. The
 * shorter "#github:" would first ask to sign in.
 */
export function remixAddress(repository: string): string {
    return `https://arcade.makecode.com/#pub:github:${repository}`
}
