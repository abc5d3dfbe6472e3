// A git repository with a copy of the project, to make releases in. Its remote is made up, and is never asked.
import { execFileSync } from "node:child_process"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "../../tools/files.ts"
import { readListedFiles } from "../../tools/makecode/config.ts"
import { packageDir } from "../../tools/paths.ts"
import { DOCS_WITH_LINKS } from "../../tools/publishing/docs.ts"
import { release } from "../../tools/publishing/release.ts"
import { folderWith } from "./cli.ts"
import { printedBy } from "./command.ts"

const ALSO = [...DOCS_WITH_LINKS, "package.json", "package-lock.json", "examples/dungeon.ts"]

export class TestClone {
    /** Its version is 1.0.0, whatever this checkout's is. */
    constructor(remote: string | undefined, changes: Record<string, string> = {}) {
        const others = ALSO.map(name => [name, readFileSync(join(packageDir, name), "utf8")])
        const files = { ...readListedFiles(packageDir), ...Object.fromEntries(others) }
        for (const name of ["pxt.json", "package.json"]) {
            files[name] = files[name].replace(/"version": ".*"/, '"version": "1.0.0"')
        }
        this.dir = folderWith(files)
        cpSync(join(packageDir, "gallery"), join(this.dir, "gallery"), { recursive: true })
        this.git("init", "--initial-branch=main")
        const settings = { "user.name": "Test", "user.email": "test@example.invalid", "core.hooksPath": ".git/hooks" }
        for (const setting of Object.entries({ ...settings, "commit.gpgsign": "false", "tag.gpgsign": "false" })) {
            this.git("config", ...setting)
        }
        if (remote) this.git("remote", "add", "origin", remote)
        this.commit(changes)
    }

    git(...args: string[]): string {
        return execFileSync("git", args, { cwd: this.dir, encoding: "utf8", stdio: "pipe" }).trim()
    }

    read(name: string): string {
        return readFileSync(join(this.dir, name), "utf8")
    }

    write(files: Record<string, string>): void {
        for (const [name, text] of Object.entries(files)) writeWhole(join(this.dir, name), text)
    }

    commit(files: Record<string, string> = {}): void {
        this.write(files)
        this.git("add", "--all")
        this.git("commit", "--allow-empty", "--message", "Change")
    }

    /** Gives what it printed. */
    async release(version?: string): Promise<string> {
        return (await printedBy(() => release(this.dir, version))).stdout
    }
}
