// The picture editor of the real MakeCode editor.
import { until } from "./browser.ts"

export class EditorPicture {
    constructor(editor) {
        this.editor = editor
        this.page = editor.page
    }

    /** Scrolls to the first picture below these words, and clicks the palette beside it. */
    async openAfter(words) {
        await this.page.evaluate(words => {
            const { editor } = E.getEditor().textEditor
            const [{ range }] = editor.getModel().findMatches(words)
            editor.setScrollTop(editor.getTopForLineNumber(range.startLineNumber))
        }, words)
        await this.editor.code.shows(words)
        // The margin is drawn again as pictures fold up, so a click can miss.
        await until("the picture editor", async () => {
            if (await this.canvas.isVisible()) return true
            const boxes = await this.page
                .locator(".sprite-editor-glyph")
                .evaluateAll(glyphs => glyphs.map(glyph => glyph.getBoundingClientRect().toJSON()))
            const line = await this.page.locator(".view-line", { hasText: words }).first().boundingBox()
            const [box] = boxes.filter(({ y }) => y >= line.y - 1).sort((a, b) => a.y - b.y)
            if (box) await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
            await this.canvas.waitFor({ timeout: 5000 }).catch(() => undefined)
        })
    }

    get canvas() {
        return this.page.locator(".image-editor canvas.paint-surface.main")
    }

    /** Paints pixels in the open picture editor, each as [row, column] from 1. */
    async paint(colour, ...places) {
        await this.page.locator(".image-editor-color-buttons button").nth(colour).click()
        const columns = await this.canvas.evaluate(canvas => canvas.width)
        const { x, y, width } = await this.canvas.boundingBox()
        const side = width / columns
        for (const [row, column] of places)
            await this.page.mouse.click(x + (column - 0.5) * side, y + (row - 0.5) * side)
    }

    async close() {
        await this.page.locator(".image-editor-confirm").click()
        await this.canvas.waitFor({ state: "hidden" })
    }
}
