// The tilemap editor of the real MakeCode editor.

export class EditorTilemap {
    constructor(editor) {
        this.editor = editor
        this.page = editor.page
    }

    /** Clicks the first tilemap, in Blocks or in the margin of JavaScript, and chooses our tiles in its gallery. */
    async open() {
        const inBlock = this.editor.blocks.first("tiles_tilemap_editor").locator("image")
        await inBlock.or(this.page.locator(".ms-Icon--Nav2DMapView")).locator("visible=true").first().click()
        await this.page.locator("#tile-palette-gallery").click()
        await this.page.locator(".tile-palette-dropdown").getByText("Pac", { exact: true }).click()
    }

    /** The names of the tiles on the gallery's page. */
    async tilesOnView() {
        const titles = await this.page.locator(".tile-button").evaluateAll(tiles => tiles.map(tile => tile.title))
        return titles.map(title => title.replace("Tile ", ""))
    }

    nextPage() {
        return this.page.locator(".tile-canvas-controls button").last().click()
    }

    /** Paints a tile from the gallery's page. Columns and rows count from 1. */
    async paint(name, column, row) {
        await this.page.getByTitle(`Tile ${name}`, { exact: true }).click()
        const { canvas } = this.editor.picture
        const columns = await canvas.evaluate(canvas => canvas.width / 16)
        const { x, y, width } = await canvas.boundingBox()
        const side = width / columns
        await this.page.mouse.click(x + (column - 0.5) * side, y + (row - 0.5) * side)
    }

    close() {
        return this.editor.picture.close()
    }
}
