// The installed Firefox, for tests. Playwright drives only its own build of Firefox, so this uses Puppeteer, whose pages
// have the same `evaluate` and `keyboard`.
import puppeteer from "puppeteer-core"
import { PATIENCE_MS } from "./browser.ts"
import { findProgram, needs } from "./needs.ts"

const executablePath = process.env.POCKET_PAC_FIREFOX ?? findProgram("firefox-esr", "firefox")

export const needsFirefox = needs("Firefox", executablePath)

/** Opens `address` in a new profile, until the test ends. No host name resolves there, so Firefox reaches nobody. */
export async function openInFirefox(t, address) {
    const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath,
        extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
        timeout: PATIENCE_MS,
        protocolTimeout: PATIENCE_MS
    })
    t.after(() => browser.close())
    const page = await browser.newPage()
    page.setDefaultTimeout(PATIENCE_MS)
    await page.goto(address)
    return page
}
