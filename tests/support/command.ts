// Runs the command line inside the test's own process. A new process takes a second to start, and its first compile
// takes longer than a later one. `pacProcess` is for what only a new process can show.
import { AsyncLocalStorage } from "node:async_hooks"
import { main } from "../../tools/cli.ts"
import { packageDir } from "../../tools/paths.ts"
import { takingTurns } from "../../tools/turns.ts"

/** What the running command has printed. The test runner writes to the same streams meanwhile, and is let through. */
const printed = new AsyncLocalStorage()
for (const stream of ["stdout", "stderr"]) {
    const write = process[stream].write.bind(process[stream])
    process[stream].write = (chunk, ...rest) => {
        const output = printed.getStore()
        if (!output) return write(chunk, ...rest)
        output[stream] += chunk
        return true
    }
}

/** Resolves to { status, stdout, stderr }, where `status` is what `work` gave. */
export async function printedBy(work) {
    const output = { stdout: "", stderr: "" }
    return { status: await printed.run(output, work), ...output }
}

async function run(args, cwd, env) {
    const before = { cwd: process.cwd(), env: process.env }
    process.chdir(cwd)
    process.env = { ...before.env, ...env }
    try {
        return await printedBy(() => main(args))
    } finally {
        process.chdir(before.cwd)
        process.env = before.env
    }
}

const inTurn = takingTurns()

/** Resolves to { status, stdout, stderr }. Calls take turns, because a process has one folder and one environment. */
export function pac(args, { cwd = packageDir, env = {} } = {}) {
    return inTurn(() => run(args, cwd, env))
}
