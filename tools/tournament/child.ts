// A process that answers one question at a time, within limits of time and memory.
import { spawn, type ChildProcess } from "node:child_process"
import { once } from "node:events"
import { InputError } from "../errors.ts"

export interface Limits {
    /** What it does, for messages: "compiling", say. */
    doing: string
    seconds: number
    megabytes: number
}

export class Child<Question extends object, Answer> {
    private readonly process: ChildProcess
    private readonly ended: Promise<unknown>
    private lastWords = ""

    /** @param script is run in place of a file */
    constructor(
        private readonly limits: Limits,
        args: string[],
        { script, env }: { script?: string; env?: NodeJS.ProcessEnv } = {}
    ) {
        const all = [`--max-old-space-size=${limits.megabytes}`, ...args]
        this.process = spawn(process.execPath, all, { env, stdio: ["pipe", "ignore", "pipe", "ipc"] })
        this.ended = once(this.process, "close").catch((error: Error) => (this.lastWords = error.message))
        this.process.stderr?.on(
            "data",
            (text: Buffer) => (this.lastWords = (this.lastWords + text.toString()).slice(-8000))
        )
        // If it has gone, `ended` says why.
        this.process.stdin?.on("error", () => undefined).end(script)
    }

    get isAlive(): boolean {
        return this.process.connected && !this.process.killed
    }

    /** Throws an InputError if it passes a limit, and has then been stopped. */
    async ask(question: Question): Promise<Answer> {
        const { doing, seconds, megabytes } = this.limits
        let isLate = false
        const timer = setTimeout(() => {
            isLate = true
            this.stop()
        }, 1000 * seconds)
        this.process.send(question, () => undefined)
        const answered = new Promise<[Answer]>(resolve =>
            this.process.once("message", answer => resolve([answer as Answer]))
        )
        const outcome = await Promise.race([answered, this.ended.then(() => undefined)])
        clearTimeout(timer)
        if (outcome) return outcome[0]
        if (isLate) throw new InputError(`${doing} took more than ${seconds} s`)
        if (/out of memory|invalid (size|array length)/i.test(this.lastWords)) {
            throw new InputError(`${doing} took more than ${megabytes} MB of memory`)
        }
        throw new InputError(`${doing} failed: ${/\w*Error.*/.exec(this.lastWords)?.[0] ?? "its process ended"}`)
    }

    stop(): void {
        this.process.kill("SIGKILL")
    }
}
