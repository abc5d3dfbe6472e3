import type { Page } from "playwright-core"
import type { Maze } from "../../tools/web/protocol.ts"

/** Opens "Put it on a handheld" with these as My mazes, and none of them ticked. */
export async function openHandheld(page: Page, mazes: Maze[]): Promise<void> {
    await page.evaluate(`openHandheldDialog(${JSON.stringify(mazes)})`)
}
