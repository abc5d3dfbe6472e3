import assert from "node:assert/strict"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { test } from "node:test"
import { setTimeout } from "node:timers/promises"
import { compileForBoard } from "../../tools/board/program.ts"
import { packageDir } from "../../tools/paths.ts"
import { JOBS_PROGRAM } from "../support/board-jobs.ts"
import { needsBoard } from "../support/board.ts"

/** A command whose run would last for hours. A short run comes first, so that its QEMU is there when it says so. */
const COMMAND = `
import { runOnBoard } from "./tools/board/board.ts"
import { JOBS_PROGRAM } from "./tests/support/board-jobs.ts"
const job = process.argv[1]
await runOnBoard(JOBS_PROGRAM, { frames: 3 })
console.log("started")
if (job === "none") setInterval(() => {}, 1000)
else await runOnBoard(JOBS_PROGRAM, { frames: 1e9, hangSeconds: 1e6, hostSettings: { job } })
`
const onUnix = process.platform === "win32" ? { skip: "needs ps and signals" } : needsBoard

/** The QEMUs on this machine, without those that have ended and only wait to be reaped. */
function runningQemus(): { id: number; parent: number }[] {
    const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" })
    const rows = stdout.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +\S*qemu-system-arm -machine/gm)
    return [...rows].map(([, id, parent]) => ({ id: Number(id), parent: Number(parent) }))
}

async function within(seconds: number, look: () => boolean): Promise<boolean> {
    const end = Date.now() + 1000 * seconds
    while (!look()) {
        if (Date.now() > end) return false
        await setTimeout(200)
    }
    return true
}

// A killed command cannot stop its QEMU, which has to notice by itself: when it next writes, or while it waits to read.
for (const [job, doing] of [
    ["spin", "the game spins"],
    ["none", "QEMU waits for the next run"]
]) {
    test(`SIGKILL to a command leaves no QEMU running, while ${doing}`, onUnix, async t => {
        // Here the compiler has the options of Node that make it quick.
        await compileForBoard(JOBS_PROGRAM, "stm32f401")
        const command = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", COMMAND, job], {
            cwd: packageDir,
            stdio: ["ignore", "pipe", "ignore"]
        })
        t.after(() => command.kill("SIGKILL"))
        await once(command.stdout, "readable")
        const qemu = runningQemus().find(({ parent }) => parent === command.pid)
        assert.ok(qemu, "QEMU did not start")
        const isRunning = (): boolean => runningQemus().some(({ id }) => id === qemu.id)
        await setTimeout(300)
        assert.ok(isRunning(), "QEMU ended by itself")

        command.kill("SIGKILL")
        await once(command, "exit")
        const ended = await within(20, () => !isRunning())
        if (!ended) process.kill(qemu.id, "SIGKILL")
        assert.ok(ended, "QEMU ran on")
    })
}
