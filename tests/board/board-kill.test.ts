import assert from "node:assert/strict"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { test } from "node:test"
import { setTimeout } from "node:timers/promises"
import { packageDir } from "../../tools/paths.ts"
import { needsBoard } from "../support/board.ts"

const MAIN = `
const job = settings.readString("job")
if (job == "spins") while (true) {}
if (job == "waits") while (true) control.waitMicros(1000000)
game.onUpdate(() => {})
`
/** A command whose run would last for hours. */
const COMMAND = `
import { emptyGame } from "./tools/bench/baselines/baselines.ts"
import { runOnBoard } from "./tools/board/board.ts"
const [main, job] = process.argv.slice(1)
await runOnBoard({ ...emptyGame(), "main.ts": main }, { frames: 1e9, hangSeconds: 1e6, hostSettings: { job } })
`
const onUnix = process.platform === "win32" ? { skip: "needs ps and signals" } : needsBoard

/** The QEMUs on this machine, without those that have ended and only wait to be reaped. */
function runningQemus(): { id: number; parent: number }[] {
    const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" })
    const rows = stdout.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +\S*qemu-system-arm -machine/gm)
    return [...rows].map(([, id, parent]) => ({ id: Number(id), parent: Number(parent) }))
}

async function within<T>(seconds: number, look: () => T): Promise<T> {
    const end = Date.now() + 1000 * seconds
    while (!look() && Date.now() < end) await setTimeout(200)
    return look()
}

for (const [signal, job] of [
    ["SIGTERM", "draws"],
    ["SIGINT", "draws"],
    ["SIGKILL", "draws"],
    ["SIGKILL", "spins"],
    ["SIGKILL", "waits"]
] as const) {
    test(`${signal} to a command leaves no QEMU running, while the game ${job}`, onUnix, async t => {
        const scratch = mkdtempSync(join(tmpdir(), "pocket-pac-kill-"))
        const command = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", COMMAND, MAIN, job], {
            cwd: packageDir,
            env: { ...process.env, TMPDIR: scratch },
            stdio: "ignore"
        })
        t.after(() => {
            command.kill("SIGKILL")
            rmSync(scratch, { recursive: true, force: true })
        })
        const qemu = await within(300, () => runningQemus().find(({ parent }) => parent === command.pid))
        assert.ok(qemu, "QEMU did not start")
        const isRunning = (): boolean => runningQemus().some(({ id }) => id === qemu.id)
        await setTimeout(1000)
        assert.ok(isRunning(), "QEMU ended by itself")

        command.kill(signal)
        await once(command, "exit")
        const ended = await within(20, () => !isRunning())
        if (!ended) process.kill(qemu.id, "SIGKILL")
        assert.ok(ended, "QEMU ran on")
    })
}
