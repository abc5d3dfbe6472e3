// Starts `play` as a user does, and reads its page as a player does.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { findFile, refuse, send, serveLoopback } from "../../tools/web/loopback.ts"
import { buildWebSite } from "../../tools/web/site.ts"
import { PATIENCE_MS, until } from "./browser.ts"
import { findText } from "./cartridge.ts"
import { BINARY, scratch } from "./cli.ts"

const allData = scratch()

/** Runs `play` until the test ends, with saves of its own in `data`. Resolves to { address, output(), stop() }. */
export async function startPlay(
    t,
    args = [],
    { cwd = packageDir, data = mkdtempSync(join(allData, "saves")), port = 0, binary = BINARY } = {}
) {
    const child = spawn(process.execPath, [binary, "play", ...args, "--port", String(port), "--no-open"], {
        cwd,
        env: { ...process.env, POCKET_PAC_DATA: data }
    })
    const ended = once(child, "exit")
    const stop = () => (child.kill(), ended)
    t.after(stop)
    let output = ""
    for (const stream of [child.stdout, child.stderr]) stream.on("data", text => (output += text))
    const address = await until("play's address", () => {
        if (child.exitCode !== null) throw new Error(`play ended: ${output}`)
        return /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0]
    })
    return { address, output: () => output, stop }
}

/** Builds the static site, with another main.ts if one is given, and gives its folder. */
export async function siteOf(main) {
    const folder = mkdtempSync(join(allData, "site"))
    await buildWebSite({ ...readProject(packageDir), ...(main && { "main.ts": main }) }, folder)
    return folder
}

/** Serves a folder under a sub-path, as a host of static sites does, until the test ends. Gives its address. */
export async function serveSite(t, folder) {
    const prefix = "/someone/my-game/"
    const server = await serveLoopback(0, (path, _, response) => {
        const file = path.startsWith(prefix) && findFile([folder], path.slice(prefix.length) || "index.html")
        return file ? send(response, file, readFileSync(file)) : refuse(response, 404, "No such file.")
    })
    t.after(server.close)
    return new URL(prefix, server.address).href
}

/** The canvas as a frame for findText, with each colour as its RGB number. */
export async function frameOf(page) {
    const encoded = await page.evaluate(() => {
        const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 160, 120)
        return btoa(Array.from(data, byte => String.fromCharCode(byte)).join(""))
    })
    const rgba = Buffer.from(encoded, "base64")
    return { pixels: Uint32Array.from({ length: 160 * 120 }, (_, i) => rgba.readUIntBE(4 * i, 3)) }
}

/** Waits until the game's screen shows these words. */
export function sees(page, words) {
    return until(`"${words}" on the screen`, async () => findText(await frameOf(page), words))
}

/** Chooses an item in each of a series of menus, by the keyboard. */
export async function choose(page, ...items) {
    const YELLOW = 0xfff609
    for (const words of items) {
        await until(`the cursor on "${words}"`, async () => {
            // A press is answered in the game's next frame, and the cursor must not be read before that.
            await nextFrames(page)
            if (findText(await frameOf(page), words)?.colour === YELLOW) return true
            await page.keyboard.press("ArrowDown")
        })
        await page.keyboard.press("Space")
    }
}

/** Waits until the game has drawn three more frames, each time by rubbing out a pixel and seeing it return. */
function nextFrames(page) {
    return page.evaluate(async patience => {
        const context = document.querySelector("canvas").getContext("2d")
        const end = Date.now() + patience
        for (let i = 0; i < 3; i++) {
            context.clearRect(0, 0, 1, 1)
            while (context.getImageData(0, 0, 1, 1).data[3] === 0) {
                if (Date.now() > end) throw new Error("the game draws nothing")
                await new Promise(resolve => setTimeout(resolve, 5))
            }
        }
    }, PATIENCE_MS)
}

/** Waits until the game that is being started has drawn its first frame. */
export function started(page) {
    return page.locator("#status").waitFor({ state: "hidden" })
}

/** Pauses a game of this mode with `pressB`, reads the score off the pause screen, and resumes. */
export async function readScore(page, mode, pressB = () => page.keyboard.press("Enter")) {
    await started(page)
    await pressB()
    let words = `${mode}, score `
    await sees(page, words)
    const frame = await frameOf(page)
    for (let digit = ""; digit !== undefined; digit = [..."0123456789"].find(next => findText(frame, words + next))) {
        words += digit
    }
    await pressB()
    await until("play to resume", async () => {
        const now = await frameOf(page)
        return !findText(now, "Resume") && !findText(now, "READY!")
    })
    return Number(/\d+$/.exec(words)[0])
}

/** A main.ts that prints each press and release, such as "+up" and "-up". */
export const BUTTON_LOGGER = `
function report(name: string, button: controller.Button) {
    button.onEvent(ControllerButtonEvent.Pressed, () => console.log("+" + name))
    button.onEvent(ControllerButtonEvent.Released, () => console.log("-" + name))
}
const pads = [controller.player1, controller.player2]
for (let i = 0; i < 2; i++) {
    const player = i == 0 ? "" : "2"
    report("up" + player, pads[i].up)
    report("left" + player, pads[i].left)
    report("down" + player, pads[i].down)
    report("right" + player, pads[i].right)
}
report("A", controller.A)
report("B", controller.B)
report("menu", controller.menu)
game.onPaint(() => screen.print("Listening", 8, 8, 1, image.font8))
`

/** Collects what the game prints. `take(n)` waits for n more lines and gives them. */
export function consoleOf(page) {
    const lines = []
    page.on("console", message => message.type() === "log" && lines.push(message.text()))
    return { take: count => until(`${count} lines`, () => lines.length >= count && lines.splice(0)) }
}

/** Pac has six dots on his right and one round a corner, and the ghost is shut away: steering right scores just 6. */
export const CORRIDOR = ["%%%%%%%%%%", "%P ......%", "%%%%%%%%.%", "%G     %%%", "%%%%%%%%%%", ""].join("\n")
