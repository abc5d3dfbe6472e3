// Starts `play` as a user does, and reads its page as a player does.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { findHost } from "../../tools/host/project.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { PROJECT_FILE, TEACHERS_PAGE } from "../../tools/publishing/links.ts"
import { findFile, refuse, send, serveLoopback } from "../../tools/web/loopback.ts"
import { serveLive } from "../../tools/web/live-server.ts"
import { compileGame, siteFiles, withPlayer } from "../../tools/web/site.ts"
import { openPage, PATIENCE_MS, until } from "./browser.ts"
import { findText } from "./cartridge.ts"
import { BINARY, scratch, V8_FLAGS } from "./cli.ts"
import { compiled } from "./compile.ts"

const allData = scratch()

/** Runs `play` until the test ends, with saves of its own in `data`. Resolves to { address, output(), stop() }. */
export async function startPlay(
    t,
    args = [],
    { cwd = packageDir, data = mkdtempSync(join(allData, "saves")), port = 0, binary = BINARY } = {}
) {
    if (cwd === packageDir) await compiled(withPlayer(readProject(packageDir)))
    const child = spawn(process.execPath, [...V8_FLAGS, binary, "play", ...args, "--port", String(port), "--no-open"], {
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

/** The server of `play` in this process, which is quicker. Servers share the saves in `data`. Gives its address. */
export async function serveGame(t, data) {
    process.env.POCKET_PAC_DATA = data
    const project = readProject(packageDir)
    await compiled(withPlayer(project))
    const server = await serveLive(0, { run: "test", id: "test", game: await compileGame(project) })
    t.after(server.close)
    return server.address
}

/** The site that `build --web` writes, without the project's file and the teachers' files, which take seconds to pack. */
export async function buildSite(project) {
    const folder = mkdtempSync(join(allData, "site"))
    if (findHost(project)) await compiled(withPlayer(project))
    const files = await siteFiles(await compileGame(project), { file: PROJECT_FILE, teachersPage: TEACHERS_PAGE })
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
    return folder
}

const sites = new Map()

/** The folder of the static site, with another main.ts if one is given. Each is built once. */
export function siteOf(main) {
    if (!sites.has(main)) sites.set(main, buildSite({ ...readProject(packageDir), ...(main && { "main.ts": main }) }))
    return sites.get(main)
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

/**
 * Opens the player in a new profile, in a small window, which is less to draw. The test fails if the page throws an
 * error or asks another host for anything. The options are openPage's.
 */
export async function openPlayer(t, address, options) {
    const { page, blocked, errors } = await openPage(t, address, { viewport: { width: 700, height: 500 }, ...options })
    t.after(() => assert.deepEqual([...blocked, ...errors], []))
    return page
}

/** Opens the cartridge's static site, perhaps at a link's `fragment` or with another `main` program. */
export async function openSite(t, { fragment = "", main, ...options } = {}) {
    return openPlayer(t, (await serveSite(t, await siteOf(main))) + fragment, options)
}

/** The canvas as a frame for findText, with each colour as its RGB number. It travels as a letter for each pixel. */
export async function frameOf(page) {
    const { colours, letters } = await page.evaluate(() => {
        const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 160, 120)
        const colours = []
        const letters = new Uint8Array(160 * 120)
        for (let i = 0; i < letters.length; i++) {
            const colour = (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2]
            if (!colours.includes(colour)) colours.push(colour)
            letters[i] = 65 + colours.indexOf(colour)
        }
        return { colours, letters: new TextDecoder().decode(letters) }
    })
    const pixels = new Array(letters.length)
    for (let i = 0; i < pixels.length; i++) pixels[i] = colours[letters.charCodeAt(i) - 65]
    return { pixels }
}

/** Waits until the game's screen shows these words. */
export function sees(page, words) {
    return until(`"${words}" on the screen`, async () => findText(await frameOf(page), words))
}

export async function shows(page, words) {
    await nextFrames(page)
    return findText(await frameOf(page), words) !== undefined
}

/** Presses keys, and lets the game answer each. */
export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key)
        await nextFrames(page)
    }
}

export function click(page, name) {
    return page.getByRole("button", { name, exact: true }).click()
}

/** Chooses a file with Open file. */
export function openFile(page, name, text) {
    return page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from(text) })
}

/** Drags files from the desktop onto the page, through the DevTools protocol. */
export async function drop(page, ...files) {
    const devtools = await page.context().newCDPSession(page)
    const data = { items: [], files, dragOperationsMask: 1 }
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data })
    }
}

/** Presses Download on the maze's card, or in the studio or the gallery. Gives the file's { name, text }, and its `rows` as the tiles of a picture. */
export async function download(page) {
    const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Download")])
    const text = readFileSync(await file.path(), "utf8")
    return { name: file.suggestedFilename(), text, rows: text.replaceAll(" ", "").split("\n").slice(1, -2) }
}

/** Presses Share, and gives the link. */
export async function share(page) {
    await click(page, "Share")
    return page.getByRole("textbox", { name: "Link" }).inputValue()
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
        // Puppeteer's Firefox has no name for the space bar.
        await press(page, " ")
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

/** The score on the pause screen of a game of this mode. */
export async function pausedScore(page, mode) {
    let words = `${mode}, score `
    await sees(page, words)
    const frame = await frameOf(page)
    for (let digit = ""; digit !== undefined; digit = [..."0123456789"].find(next => findText(frame, words + next))) {
        words += digit
    }
    return Number(/\d+$/.exec(words)[0])
}

/** Pauses a game of this mode with `pressB`, reads the score, and resumes. */
export async function readScore(page, mode, pressB = () => page.keyboard.press("Enter")) {
    await started(page)
    await pressB()
    const score = await pausedScore(page, mode)
    await pressB()
    await until("play to resume", async () => {
        const now = await frameOf(page)
        return !findText(now, "Resume") && !findText(now, "READY!")
    })
    return score
}

/** Lets the game run until its score passes `check`. Each look pauses it, so the looks are some tiles apart. */
export function playUntil(page, mode, what, check) {
    return until(what, async () => {
        await started(page)
        await page.waitForTimeout(700)
        return check(await readScore(page, mode))
    })
}

/**
 * The one small main.ts of these tests, since each costs a compile. It prints each press and release, such as "+up" and
 * "-up", beeps on A, and counts its starts in the saves. With I held, L fails.
 */
export const PROBE = `
const starts = (settings.readNumber("starts") || 0) + 1
settings.writeNumber("starts", starts)
function onPress(button: controller.Button, action: () => void) {
    button.addEventListener(ControllerButtonEvent.Pressed, action)
}
onPress(controller.A, () => music.playInstructions(0, hex\`0f00b801e80300010001b801\`))
onPress(controller.player2.right, () => {
    if (controller.player2.up.isPressed()) control.fail("<b>broken</b>")
})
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
game.onPaint(() => {
    screen.print("Start " + starts + ".", 8, 8, 1, image.font8)
    screen.print("Versus " + !pocket.touchOnly, 8, 20, 1, image.font8)
})
pauseUntil(() => false)
`

/** Collects what the game prints. `take(n)` waits for n more lines and gives them. */
export function consoleOf(page) {
    const lines = []
    page.on("console", message => message.type() === "log" && lines.push(message.text()))
    return { take: count => until(`${count} lines`, () => lines.length >= count && lines.splice(0)) }
}

/** Pac has six dots on his right and one round a corner, and the ghost is shut away: steering right scores just 6. */
export const CORRIDOR = ["%%%%%%%%%%", "%P ......%", "%%%%%%%%.%", "%G     %%%", "%%%%%%%%%%", ""].join("\n")

/** Plays CORRIDOR, which must be starting, until its six dots are eaten. */
export async function eatCorridor(page, mode = "Classic") {
    await page.keyboard.down("ArrowRight")
    await playUntil(page, mode, "all six dots", score => score === (mode === "Classic" ? 6 : 60))
    await page.keyboard.up("ArrowRight")
}

/** From Classic's menu, scores and quits. */
export async function reachResults(page) {
    await choose(page, "Play")
    await page.keyboard.down("ArrowRight")
    await playUntil(page, "Classic", "a score", score => score > 0)
    await page.keyboard.up("ArrowRight")
    await press(page, "p")
    await choose(page, "Quit")
}

/** From the title, scores in Classic and quits, as far as the entry of initials. */
export async function reachInitials(page) {
    await choose(page, "Classic")
    await reachResults(page)
    await press(page, "Space")
    await page.locator("#typing").waitFor()
}
