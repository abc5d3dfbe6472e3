// Draws in the web player's maze studio as a user does. A place is [column, row], from 0.
import type { Locator, Page } from "playwright-core"

export type Place = [column: number, row: number]

/** Options for openSite. */
export const LAPTOP = { viewport: { width: 1366, height: 700 } }
export const TABLET = { viewport: { width: 1024, height: 768 }, isMobile: true, hasTouch: true }

/** Opens the studio on a new maze, as far as its "Start from" dialog. */
export async function openNewMaze(page: Page): Promise<void> {
    await page.getByRole("button", { name: "My mazes" }).click()
    await page.getByRole("button", { name: "New maze" }).click()
}

export function studioButton(page: Page, name: string): Locator {
    return page.locator("#studio").getByRole("button", { name, exact: true })
}

/** Presses the studio's buttons in turn, with the mouse. */
export async function pick(page: Page, ...names: string[]): Promise<void> {
    for (const name of names) await studioButton(page, name).click()
}

/** In the "Start from" or the "Size" dialog. */
export async function enterSize(page: Page, width: number, height: number): Promise<void> {
    await page.getByRole("spinbutton", { name: "Width" }).fill(String(width))
    await page.getByRole("spinbutton", { name: "Height" }).fill(String(height))
}

/** The middles of some tiles, as points of the page. */
export async function pointsOf(page: Page, places: Place[]): Promise<{ x: number; y: number }[]> {
    const { left, top, side } = await page.evaluate(async () => {
        // The board fits itself to its room in the next frame.
        await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))
        const { left, top } = document.querySelector("#studio .sheet").getBoundingClientRect()
        return { left, top, side: parseFloat(document.querySelector<HTMLElement>("#studio .cursor").style.width) }
    })
    return places.map(([column, row]) => ({ x: left + (column + 0.5) * side, y: top + (row + 0.5) * side }))
}

/** One stroke of the mouse, through these places. */
export async function drag(page: Page, ...places: Place[]): Promise<void> {
    const [first, ...rest] = await pointsOf(page, places)
    await page.mouse.move(first.x, first.y)
    await page.mouse.down()
    for (const { x, y } of rest) await page.mouse.move(x, y)
    await page.mouse.up()
}

/** Puts fingers down, moves them and lifts them. Each step has a point for each finger that is down. */
export async function touch(page: Page, ...steps: { x: number; y: number }[][]): Promise<void> {
    const devtools = await page.context().newCDPSession(page)
    let fingers = 0
    for (const points of steps) {
        const type = points.length > fingers ? "touchStart" : "touchMove"
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) })
        fingers = points.length
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
    await devtools.detach()
}

/** One stroke of a finger, through these places. */
export async function swipe(page: Page, ...places: Place[]): Promise<void> {
    await touch(page, ...(await pointsOf(page, places)).map(point => [point]))
}

/** What the line under the maze says. */
export function problemLine(page: Page): Promise<string> {
    return page.locator("#studio .problem span").innerText()
}

/** The name of a button, or the places of a stroke. */
export type Step = string | Place[]

/** Turns the blank 28 x 31 maze into a whole one, with a ghost house, a tunnel and a pair of teleporters. */
// prettier-ignore
export const WHOLE_MAZE: Step[] = [
    "Mirror", "Block",
    [[2, 2], [5, 4]], [[7, 2], [11, 4]], [[13, 1], [14, 4]], [[2, 6], [5, 7]], [[7, 6], [8, 13]], [[10, 6], [14, 7]],
    [[9, 9], [11, 10]], [[13, 8], [13, 10]], [[1, 9], [5, 13]], [[1, 15], [5, 19]], [[7, 15], [8, 19]],
    [[10, 18], [13, 19]], [[13, 20], [13, 22]], [[2, 21], [5, 22]], [[7, 21], [11, 22]], [[4, 23], [5, 25]],
    [[1, 24], [2, 25]], [[7, 24], [8, 26]], [[10, 24], [13, 25]], [[2, 27], [11, 28]], [[13, 26], [13, 28]],
    "House", [[11, 13], [13, 15]],
    "Box", "Pen", [[10, 12], [17, 16]],
    "Pencil", "Gate", [[13, 12]],
    "Eraser", [[0, 14]],
    "Red", [[13, 11]],
    "Power", [[1, 3]], [[1, 23]],
    "Teleport", [[1, 29]],
    "Add dots"
]

/** Follows the steps with the mouse, or else with a finger. */
export async function follow(page: Page, steps: Step[], byTouch = false): Promise<void> {
    for (const step of steps) {
        if (typeof step !== "string") await (byTouch ? swipe : drag)(page, ...step)
        else if (byTouch) await studioButton(page, step).tap()
        else await pick(page, step)
    }
}
