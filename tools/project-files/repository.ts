// Where a project is on GitHub. No file says so, since a fork has another address. A workflow's checkout has a remote too.
import { spawnSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"

const ON_GITHUB = /^(?:\w+:\/\/)?(?:[^@/]+@)?github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/i

/** "owner/name", if the folder is the top of a clone from GitHub. A folder within a clone is another project. */
export function repositoryOf(dir: string): string | undefined {
    if (!existsSync(join(dir, ".git"))) return undefined
    const { status, stdout } = spawnSync("git", ["remote", "get-url", "origin"], { cwd: dir, encoding: "utf8" })
    return status === 0 ? ON_GITHUB.exec(stdout.trim())?.[1] : undefined
}

/** Opens a repository in the online editor. The shorter "#github:" would first ask to sign in to GitHub. */
export function remixAddress(repository: string): string {
    return `https://arcade.makecode.com/#pub:github:${repository}`
}
