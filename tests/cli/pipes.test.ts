// A command whose reader has gone, as in `pocket-pac size | head`.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { text } from "node:stream/consumers"
import { test } from "node:test"
import { BINARY } from "../support/cli.ts"

for (const [closed, other, word, status] of [
    ["stdout", "stderr", "--help", 0],
    ["stderr", "stdout", "no-such-command", 2]
] as const) {
    test(`with nobody reading its ${closed}, a command ends quietly with its own status`, async () => {
        const command = spawn(process.execPath, [BINARY, word])
        command[closed].destroy()
        const [said, [code]] = await Promise.all([text(command[other]), once(command, "close")])
        assert.deepEqual([said, code], ["", status])
    })
}
