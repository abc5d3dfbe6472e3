// My mazes in the web player.
import { keptIn, valueOf } from "../../tools/web/saves/kept.ts"
import { isKeptKey } from "../../tools/web/saves/records.ts"
import { click } from "./web-player.ts"

/** Saves that hold these mazes, listed in this order. */
export function savesWith(mazes) {
    const entry = (maze, i) => [`P/maze-${i}`, valueOf({ madeAt: 1e6 - i, maze, rules: "Classic" })]
    return Object.fromEntries(mazes.map(entry))
}

/** Gives a static site these as My mazes, and opens "Put it on a handheld". */
export async function openHandheld(page, mazes) {
    await page.locator("#status").waitFor({ state: "hidden" })
    await page.evaluate(saves => {
        const key = `pocket-pac ${location.pathname.replace(/index.html$/, "")} ${document.title}`
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), ...saves })
    }, savesWith(mazes))
    await click(page, "Put it on a handheld")
}

export function tileOf(page, name) {
    return page.locator("#gallery .tile").filter({ has: page.getByText(name, { exact: true }) })
}

/** Opens the gallery unless it is open, picks a maze or a pack, and presses one of its buttons. */
export async function useKept(page, name, button) {
    if (await page.locator("#gallery").isHidden()) await click(page, "My mazes")
    await tileOf(page, name).click()
    await page.locator("#gallery").getByRole("button", { name: button, exact: true }).click()
}

/** The names in the open gallery, but for the deleted. */
export function keptNames(page) {
    return page.locator("#gallery .scroll > .tiles .tile:not(.command) b").allTextContents()
}

/** In the studio, paints the tile that is chosen on a column and a row that count from 1, by the keyboard. */
export async function paintAt(page, column, row) {
    await page.getByRole("application").focus()
    const moves = [...Array(column - 1).fill("ArrowRight"), ...Array(row - 1).fill("ArrowDown")]
    for (const key of ["Home", "PageUp", ...moves, "Space"]) await page.keyboard.press(key)
}

/** What a page's or a file's saves hold of My mazes. */
export function keptInSaves(saves) {
    const keys = Object.keys(saves).filter(isKeptKey)
    return keys.flatMap(key => keptIn(key, saves[key]) ?? [])
}
