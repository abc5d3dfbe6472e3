// Chromium for tests. A page can reach the test's own loopback server and nothing else.
import { existsSync } from "node:fs"
import { after } from "node:test"
import { chromium } from "playwright-core"
import { findProgram, needs } from "./needs.ts"

const USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe"
]
/** The headless shell has no window of its own to draw, and opens a page for a third of the work. */
const executablePath =
    process.env.POCKET_PAC_CHROMIUM ??
    findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome") ??
    USUAL_PLACES.find(path => existsSync(path))

/** The options of a test that opens a page. */
export const needsChromium = needs("Chromium", executablePath)

/** Options for openPage: a phone held upright. */
export const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true }

/** Generous, because other tests share the processor. It only bounds a failure. */
export const PATIENCE_MS = Number(process.env.POCKET_PAC_PATIENCE_MS ?? 300_000)

/**
 * A page lives for a minute or two, so V8's best optimiser costs more than it saves. With room to spare, MakeCode's
 * compiler collects its garbage far less often.
 */
const V8_FLAGS = [
    "--no-turbofan --invocation-count-for-maglev=5000",
    "--single-threaded-gc --min-semi-space-size=64 --initial-old-space-size=1000"
].join(" ")

let launched
after(async () => (await launched)?.close())

/** The browser that this test file shares. No host name resolves in it, so Chromium itself reaches nobody either. */
function browser() {
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    // An emulated graphics card costs more than drawing without one.
    args.push("--disable-gpu", "--disable-software-rasterizer", `--js-flags=${V8_FLAGS}`)
    return (launched ??= chromium.launch({ executablePath, args }))
}

/**
 * Opens `address` in a new profile, which is closed when the test `t` ends. Resolves to { page, blocked, errors }: the
 * page, the addresses elsewhere that it asked for in vain, and its uncaught errors. `prepare(page)` runs before the
 * page loads, to mock a site or a device. The other options are those of Playwright's newContext.
 */
export async function openPage(t, address, { prepare, ...options } = {}) {
    const context = await (await browser()).newContext({ serviceWorkers: "block", ...options })
    t.after(() => context.close())
    context.setDefaultTimeout(PATIENCE_MS)
    const own = new URL(address)
    const isForeign = url => url.host !== "" && url.host !== own.host
    const blocked = []
    const errors = []
    await context.route(isForeign, route => {
        blocked.push(route.request().url())
        return route.abort()
    })
    await context.routeWebSocket(isForeign, socket => {
        blocked.push(socket.url())
        return socket.close()
    })
    const page = await context.newPage()
    page.on("pageerror", error => errors.push(error.message))
    await prepare?.(page)
    await page.goto(address)
    return { page, blocked, errors }
}

/** Waits until `find` gives something, and gives that. `what` names it in the failure. */
export async function until(what, find) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
        const found = await find()
        if (found) return found
        await new Promise(resolve => setTimeout(resolve, 50))
    }
    throw new Error(`waited in vain for ${what}`)
}
