// Keys, touch, gamepads and sound in Chromium, on a small program that prints what it is sent.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { unpack } from "../../tools/project-files/unpack.ts"
import { needsChromium, PHONE, until } from "../support/browser.ts"
import { fixturePath } from "../support/fixtures.ts"
import {
    buildSite,
    choose,
    click,
    openPlayer,
    openSite,
    press,
    PROBE,
    consoleOf,
    readScore,
    sees,
    serveSite,
    siteOf,
    started
} from "../support/web-player.ts"

async function openLogger(t, { fromDisk, ...options } = {}) {
    const site = await siteOf(PROBE)
    const address = fromDisk ? pathToFileURL(join(site, "index.html")).href : await serveSite(t, site)
    const page = await openPlayer(t, address, options)
    await sees(page, "Start 1.")
    return { page, printed: consoleOf(page) }
}

/** Real touches, through the DevTools protocol. Each is the middle of a button, or of any other element. */
async function fingersOn(page) {
    const devtools = await page.context().newCDPSession(page)
    return async (type, ...names) => {
        const touchPoints = []
        for (const [id, name] of names.entries()) {
            const selector = name.startsWith("#") ? name : `#pad [data-button="${name}"]`
            const { x, y, width, height } = await page.locator(selector).boundingBox()
            touchPoints.push({ id, x: x + width / 2, y: y + height / 2 })
        }
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints })
    }
}

test("each key presses its button, for both players", needsChromium, async t => {
    const { page, printed } = await openLogger(t)
    const keys = {
        ...{ ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" },
        ...{ w: "up", a: "left", s: "down", d: "right", i: "up2", j: "left2", k: "down2", l: "right2" },
        ...{ Space: "A", z: "A", q: "A", Enter: "B", x: "B", e: "B", m: "menu", Backquote: "menu" }
    }
    for (const [key, button] of Object.entries(keys)) {
        await page.keyboard.press(key)
        assert.deepEqual(await printed.take(2), [`+${button}`, `-${button}`], key)
    }
    assert.ok(await page.locator("#pad").isHidden())
})

test("a button is held until its last key goes up, or the window loses the keyboard", needsChromium, async t => {
    const { page, printed } = await openLogger(t)
    await page.keyboard.down("w")
    await page.keyboard.press("ArrowUp")
    await page.keyboard.press("Control+x")
    await page.keyboard.press("z")
    assert.deepEqual(await printed.take(3), ["+up", "+A", "-A"])
    await page.evaluate(() => dispatchEvent(new Event("blur")))
    assert.deepEqual(await printed.take(1), ["-up"])
})

/** Listens in on all that is sent to the loudspeaker. `soundsWithin(ms)` answers as soon as it hears something. */
const METER = `
    const connect = AudioNode.prototype.connect
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) connect.call(this, (window.meter = new AnalyserNode(to.context)))
        return connect.apply(this, arguments)
    }
    window.soundsWithin = async ms => {
        const samples = new Float32Array(2048)
        for (const end = Date.now() + ms; Date.now() < end; await new Promise(resolve => setTimeout(resolve, 20))) {
            if (window.meter?.context.state !== "running") continue
            meter.getFloatTimeDomainData(samples)
            if (samples.some(sample => Math.abs(sample) > 0.002)) return true
        }
        return false
    }`

/** Whether a key's sound comes out of the page. */
async function isHeard(page, key) {
    const [heard] = await Promise.all([page.evaluate("soundsWithin(500)"), page.keyboard.press(key)])
    return heard
}

test("sound comes out, and stops with one switch that is on the page and in Options", needsChromium, async t => {
    const prepare = async page => {
        await page.addInitScript(METER)
        // Safari's, which decides whether an iPhone's silent switch mutes the page.
        await page.addInitScript("navigator.audioSession = {}")
    }
    const page = await openSite(t, { prepare })
    const button = pressed => page.getByRole("button", { name: "Sound", pressed })
    const expectSilence = async () => {
        await until("the last sound to end", async () => !(await page.evaluate("soundsWithin(100)")))
        for (const key of ["ArrowUp", "ArrowDown"]) assert.equal(await isHeard(page, key), false)
    }
    await sees(page, "Options")
    await until("the menu's click", () => isHeard(page, "ArrowUp"))
    assert.equal(await page.evaluate("navigator.audioSession.type"), "playback")
    await choose(page, "Options")
    await button(true).click()
    await sees(page, "Sound   <Off>")
    await expectSilence()
    assert.equal(await page.evaluate("navigator.audioSession.type"), "auto")

    await page.reload()
    await button(false).waitFor()
    await sees(page, "Options")
    await choose(page, "Options", "Sound")
    await button(true).waitFor()
    await until("sound again", () => isHeard(page, "ArrowUp"))
    await choose(page, "Sound")
    await button(false).waitFor()
    await expectSilence()
})

test("the Sound button works on a game with no add-ons too", needsChromium, async t => {
    const site = await buildSite(unpack(fixturePath("release-2/pocket-pac.mkcd")))
    const page = await openPlayer(t, await serveSite(t, site), { prepare: page => page.addInitScript(METER) })
    await sees(page, "Options")
    await choose(page, "Options")
    await until("the menu's click", () => isHeard(page, "ArrowUp"))
    await click(page, "Sound")
    await until("the last sound to end", async () => !(await page.evaluate("soundsWithin(100)")))
    assert.equal(await isHeard(page, "ArrowUp"), false)
    await click(page, "Sound")
    await until("sound again", () => isHeard(page, "ArrowUp"))
})

test("a remix's own sound obeys the switch, in a site opened from disk too", needsChromium, async t => {
    const { page } = await openLogger(t, { fromDisk: true, prepare: page => page.addInitScript(METER) })
    await until("sound", () => isHeard(page, "Space"))
    await page.locator("#sound").click()
    await until("silence", async () => !(await isHeard(page, "Space")))
    assert.equal(await page.locator("#sound").getAttribute("aria-pressed"), "false", "Space went to the game")
    await page.locator("#sound").click()
    await page.locator("#restart").click()
    await started(page)
    await until("sound again", () => isHeard(page, "Space"))
})

/** An audio device that never opens. As in Chromium, closing it refuses each resume() that still waits. */
const SLOW_DEVICE = `
    window.waiting = []
    window.AudioContext = class extends AudioContext {
        get state() { return "suspended" }
        resume() { return new Promise((_, reject) => waiting.push(reject)) }
        close() {
            for (const reject of waiting.splice(0)) reject(new Error("closed before resume() could complete"))
            return super.close()
        }
    }`

test("a game that ends before its sound has begun leaves no error", needsChromium, async t => {
    const page = await openSite(t, { main: PROBE, prepare: page => page.addInitScript(SLOW_DEVICE) })
    const errors = []
    page.on("pageerror", error => errors.push(error.message))
    await sees(page, "Start 1.")
    assert.ok(await page.evaluate("waiting.length > 0"))
    await page.locator("#restart").click()
    await sees(page, "Start 2.")
    assert.deepEqual(errors, [])
})

test("Esc and P pause and resume, and Esc goes back in a menu", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    await choose(page, "Classic")
    await press(page, "p", "Escape")
    await sees(page, "Options")
    await choose(page, "Classic", "Play")
    for (const key of ["Escape", "p"]) {
        await press(page, key)
        await sees(page, "Resume")
        await press(page, key)
        await sees(page, "LIVES")
    }
    await click(page, "Restart")
    await click(page, "End it")
    await sees(page, "Options")
    await choose(page, "PacLife", "Watch")
    await sees(page, "P:PAUSE")
    await press(page, "p")
    await sees(page, "Resume")
})

test("a phone has the game on top, and large coloured buttons below", needsChromium, async t => {
    const { page } = await openLogger(t, PHONE)
    const colours = { up: "255, 33, 33", left: "120, 220, 82", down: "255, 246, 9", right: "135, 242, 255" }
    for (const [button, colour] of Object.entries(colours)) {
        const shown = page.locator(`#pad [data-button="${button}"]`)
        assert.equal(await shown.evaluate(shown => getComputedStyle(shown).backgroundColor), `rgb(${colour})`)
        assert.ok((await shown.evaluate(shown => shown.offsetWidth)) >= 100)
    }
})

test("a thumb slides between buttons, two thumbs press two, and the page stays put", needsChromium, async t => {
    const { page, printed } = await openLogger(t, PHONE)
    const touch = await fingersOn(page)
    await touch("touchStart", "up")
    assert.deepEqual(await printed.take(1), ["+up"])
    for (const [from, to] of [
        ["up", "left"],
        ["left", "down"],
        ["down", "right"],
        ["right", "B"],
        ["B", "A"],
        ["A", "menu"]
    ]) {
        await touch("touchMove", to)
        assert.deepEqual((await printed.take(2)).sort(), [`+${to}`, `-${from}`])
    }
    await touch("touchEnd")
    assert.deepEqual(await printed.take(1), ["-menu"])

    await touch("touchStart", "right", "B")
    assert.deepEqual((await printed.take(2)).sort(), ["+B", "+right"])
    // The fingers part, as in a pinch.
    await touch("touchMove", "left", "A")
    await printed.take(4)
    await touch("touchCancel")
    assert.deepEqual((await printed.take(2)).sort(), ["-A", "-left"])
    await touch("touchStart", "#screen", "#bezel")
    await touch("touchMove", "#name", "down")
    await touch("touchEnd")
    const view = await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, visualViewport.pageTop])
    assert.deepEqual(view, [0, 0, 1, 0])
})

test("by touch alone, a game starts and its score rises", needsChromium, async t => {
    const page = await openSite(t, PHONE)
    const touch = await fingersOn(page)
    const tap = button => touch("touchStart", button).then(() => touch("touchEnd"))
    await sees(page, "Options")
    await tap("A")
    await sees(page, "How to play")
    await tap("A")
    await until("the score to rise", async () => {
        await tap("right")
        return (await readScore(page, "Classic", () => tap("B"))) >= 3
    })
})

test("gamepads steer by pad and stick, and the second one used is player 2", needsChromium, async t => {
    // Chromium cannot be given a gamepad, so the page is handed two that behave as the standard says.
    const mock = `
        window.pads = [0, 1].map(index => ({ index, axes: [0, 0], buttons: [] }))
        navigator.getGamepads = () => [...pads, null]
        window.plug = (type, index) => dispatchEvent(Object.assign(new Event(type), { gamepad: { index } }))
        window.hold = (index, held, axes = [0, 0]) => Object.assign(pads[index], {
            axes, buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: held.includes(i) }))
        })`
    const { page, printed } = await openLogger(t, { prepare: page => page.addInitScript(mock) })
    await page.evaluate('plug("gamepadconnected", 1)')
    for (const [call, ...lines] of [
        ["hold(1, [12])", "+up"],
        ["hold(1, [0, 1, 9])", "+A", "+B", "+menu", "-up"],
        ["hold(1, [], [0.2, -0.2])", "-A", "-B", "-menu"],
        ["hold(1, [], [-0.9, 0.4])", "+left"],
        ["hold(1, [], [-0.4, 0.9])", "+down", "-left"],
        ["hold(0, [15])", "+right2"],
        ['pads.pop(), plug("gamepaddisconnected", 1)', "+right", "-down", "-right2"]
    ]) {
        await page.evaluate(call)
        assert.deepEqual((await printed.take(lines.length)).sort(), lines, call)
    }
})

test("the game waits while its page is out of sight", needsChromium, async t => {
    const { page, printed } = await openLogger(t)
    // A page without a window is never hidden, so the test says that it is.
    const hide = hidden =>
        page.evaluate(hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true })
            document.dispatchEvent(new Event("visibilitychange"))
        }, hidden)
    const drawsWithin = ms =>
        page.evaluate(async ms => {
            const context = document.querySelector("canvas").getContext("2d")
            await new Promise(resolve => setTimeout(resolve, ms))
            context.clearRect(0, 0, 1, 1)
            await new Promise(resolve => setTimeout(resolve, ms))
            return context.getImageData(0, 0, 1, 1).data[3] > 0
        }, ms)
    await hide(true)
    assert.equal(await drawsWithin(300), false)
    await hide(false)
    await until("a new frame", () => drawsWithin(50))
    await page.keyboard.press("z")
    assert.deepEqual(await printed.take(2), ["+A", "-A"])
})

test("the cartridge is told that a phone has no second controller, and that a keyboard has", needsChromium, async t => {
    await sees(await openSite(t, { main: PROBE, ...PHONE }), "Versus false")
    await sees(await openSite(t, { main: PROBE }), "Versus true")
})
