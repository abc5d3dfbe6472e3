// What a release asks of git. Nothing here reaches the remote.
import { spawnSync } from "node:child_process"
import { InputError } from "../errors.ts"

export class Clone {
    constructor(private readonly dir: string) {}

    tags(): string[] {
        return this.git("tag", "--list").split("\n")
    }

    isAt(tag: string): boolean {
        return this.git("tag", "--points-at", "HEAD").split("\n").includes(tag)
    }

    branch(): string {
        const branch = this.git("branch", "--show-current")
        if (branch === "") throw new InputError("no branch is checked out: switch to the one that you publish")
        return branch
    }

    /** The branch that GitHub Pages is built from, if the clone knows it. */
    defaultBranch(): string | undefined {
        return this.answer("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "")
    }

    /** Refuses unless a commit made now would hold just what is on disk, and could be pushed. */
    checkReady(isPublished: (name: string) => boolean): void {
        const untracked = this.git("ls-files", "-z", "--others", "--exclude-standard").split("\0").filter(isPublished)
        const changed = this.git("diff", "-z", "--name-only", "HEAD").split("\0").filter(Boolean)
        const [first, ...others] = [...changed, ...untracked]
        if (first !== undefined) {
            const more = others.length > 0 ? ` and ${others.length} more` : ""
            throw new InputError(`commit or undo the changes to ${first}${more} first: a release is made of commits`)
        }
        const branch = this.branch()
        if (this.answer("rev-list", "-1", `HEAD..refs/remotes/origin/${branch}`)) {
            throw new InputError(`origin has commits that ${branch} lacks: run "git pull" first`)
        }
        if (this.answer("var", "GIT_COMMITTER_IDENT") === undefined) {
            throw new InputError(
                'git does not know who commits: set "git config user.name" and "git config user.email"'
            )
        }
    }

    commit(names: string[], message: string): void {
        this.git("add", "--", ...names)
        this.git("commit", "--quiet", "--message", message)
    }

    tag(tag: string, message: string): void {
        this.git("tag", "--annotate", "--message", message, tag)
    }

    /** Puts these files back as they were last committed. One that is new goes. */
    restore(names: string[]): void {
        if (names.length === 0) return
        this.git("add", "--", ...names)
        this.git("restore", "--staged", "--worktree", "--source=HEAD", "--", ...names)
    }

    private git(...args: string[]): string {
        const { status, stdout, stderr } = spawnSync("git", args, { cwd: this.dir, encoding: "utf8" })
        if (status === 0) return stdout.replace(/\n$/, "")
        throw new InputError(`git ${args[0]} failed: ${stderr.trim() || "it gave no reason"}`)
    }

    /** For a question that git answers with a failure when there is nothing to tell. */
    private answer(...args: string[]): string | undefined {
        try {
            return this.git(...args)
        } catch {
            return undefined
        }
    }
}
