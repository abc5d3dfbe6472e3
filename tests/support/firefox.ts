/*
 * Debian's Firefox for tests, through its own Marionette protocol: Playwright sends commands that it does not know.
 * The page has just what tests/support/web-player.ts needs to press keys and read the game's screen.
 */
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { connect } from "node:net"
import { join } from "node:path"
import { PATIENCE_MS, until } from "./browser.ts"
import { scratch } from "./cli.ts"
import { findProgram, needs } from "./needs.ts"

const program = process.env.POCKET_PAC_FIREFOX ?? findProgram("firefox-esr", "firefox")

export const needsFirefox = needs("Firefox", program)

/** No host name resolves, so Firefox reaches nobody. It chooses its own port, and writes that into the profile. */
const PREFERENCES = { "network.dns.disabled": true, "network.proxy.type": 0, "marionette.port": 0 }
const KEYS = { Space: " ", Escape: "\uE00C", ArrowRight: "\uE014", ArrowDown: "\uE015" }

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
    let bytes = Buffer.alloc(0)
    for await (const chunk of socket) {
        bytes = Buffer.concat([bytes, chunk])
        for (let start; (start = bytes.indexOf(":") + 1);) {
            const end = start + parseInt(bytes.subarray(0, start))
            if (end > bytes.length) break
            yield JSON.parse(bytes.subarray(start, end))
            bytes = bytes.subarray(end)
        }
    }
}

/** Starts Firefox in a new profile, until the test ends. Gives a function that sends it one command at a time. */
async function launch(t) {
    const profile = scratch()
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`)
    writeFileSync(join(profile, "user.js"), lines.join(""))
    const child = spawn(program, ["--headless", "--marionette", "--no-remote", "--profile", profile], {
        stdio: "ignore"
    })
    const ended = once(child, "exit")
    t.after(() => (child.kill(), ended))
    const portFile = join(profile, "MarionetteActivePort")
    const port = await until("Firefox's port", () => existsSync(portFile) && Number(readFileSync(portFile, "utf8")))
    const socket = connect(port, "127.0.0.1")
    const messages = messagesOf(socket)
    await messages.next()
    return async (command, parameters = {}) => {
        const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters])
        socket.write(`${Buffer.byteLength(json)}:${json}`)
        const [, , error, result] = (await messages.next()).value
        if (error) throw new Error(`${command}: ${error.message}`)
        return result?.value
    }
}

export async function openInFirefox(t, url) {
    const send = await launch(t)
    await send("NewSession", { timeouts: { script: PATIENCE_MS } })
    await send("Navigate", { url })
    const keys = (key, ...types) => {
        const actions = types.map(type => ({ type, value: KEYS[key] ?? key }))
        return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] })
    }
    return {
        evaluate: (code, ...args) => send("ExecuteScript", { script: `return (${code})(...arguments)`, args }),
        reload: () => send("Refresh"),
        keyboard: {
            down: key => keys(key, "keyDown"),
            up: key => keys(key, "keyUp"),
            press: key => keys(key, "keyDown", "keyUp")
        }
    }
}
