// The workspace and the toolbox of the real MakeCode editor.
import { until } from "./browser.ts"

const SUBCATEGORIES = ["more", "Mazes", "Ghosts", "Items", "Moving", "Rules", "Looks", "Cartridge"]

export class EditorBlocks {
    constructor(editor) {
        this.editor = editor
        this.page = editor.page
    }

    /** The first block of a type on the workspace. */
    first(type) {
        return this.page.locator(`#blocksEditor .blocklySvg > .blocklyWorkspace .${type}`).first()
    }

    /** Goes to Blocks, and gives the type of each block. */
    async show() {
        await this.page.locator(".blocks-menuitem").locator("visible=true").first().click()
        return this.types()
    }

    /** Puts other blocks in the project, as if it had been saved with them, and gives the type of each. */
    async load(xml) {
        await this.page.evaluate(xml => E.getEditor().blocksEditor.loadBlockly(xml), xml)
        return this.types()
    }

    /** The type of each block, once they have loaded. A grey one is a typescript_statement or typescript_expression. */
    async types() {
        await this.editor.waitUntil(() => {
            const app = E.getEditor()
            return (
                app.isBlocksActive() &&
                !app.updatingEditorFile &&
                !app.blocksEditor.loadingXml &&
                !app.blocksEditor.delayLoadXml
            )
        })
        await this.first("pxt-on-start").waitFor()
        return this.page.evaluate(() =>
            E.getEditor()
                .blocksEditor.editor.getAllBlocks()
                .map(block => block.type)
        )
    }

    /** Lays the blocks out in one column, all on view. */
    tidy() {
        return this.page.evaluate(() => {
            const workspace = E.getEditor().blocksEditor.editor
            workspace.cleanUp()
            workspace.setScale(0.8)
            workspace.scroll(16, 16)
        })
    }

    /** The categories in the toolbox, with those under Advanced. */
    categories() {
        const labels = this.page.locator(".blocklyTreeLabel").locator("visible=true")
        // The editor shuts Advanced whenever it renews the toolbox.
        return until("the whole toolbox", async () => {
            const names = await labels.allTextContents()
            if (names.includes("Arrays")) return names.filter(name => !SUBCATEGORIES.includes(name))
            await this.openCategory("Advanced")
            await labels
                .getByText("Arrays")
                .waitFor({ timeout: 3000 })
                .catch(() => undefined)
        })
    }

    async openCategory(name, options) {
        await this.page.getByRole("treeitem", { name }).locator("visible=true").first().click(options)
    }

    /** Opens Pac, or one of its subcategories, and gives the place of a block. The editor shuts it whenever it renews the toolbox. */
    findInToolbox(type, subcategory) {
        const block = this.page.locator(`.blocklyFlyout .${type}`).locator("visible=true").first()
        return until(`${type} in the toolbox`, async () => {
            if (!(await block.isVisible())) {
                for (const name of subcategory ? ["Pac", subcategory] : ["Pac"])
                    await this.openCategory(name, { timeout: 10_000 }).catch(() => undefined)
            }
            const place = await block.boundingBox({ timeout: 3000 }).catch(() => undefined)
            if (!place || place.y < this.page.viewportSize().height - 150) return place
            await this.page.mouse.move(place.x + 10, 300)
            await this.page.mouse.wheel(0, 200)
        })
    }

    /** Drags a block out of the Pac category to the top of "on start". */
    async dragToStart(type, subcategory) {
        const { mouse } = this.page
        const isAttached = type =>
            E.getEditor()
                .blocksEditor.editor.getBlocksByType(type)
                .some(block => block.getParent())
        // The workspace can move during a drag. The block is then picked up from where it fell.
        await until(`${type} in "on start"`, async () => {
            const fallen = await this.first(type).isVisible()
            const { x, y } = await (fallen ? this.first(type).boundingBox() : this.findInToolbox(type, subcategory))
            await mouse.move(x + 10, y + 20)
            await mouse.down()
            await mouse.move(x + 200, y + 20, { steps: 4 })
            const start = await this.first("pxt-on-start").boundingBox()
            await mouse.move(start.x + 26, start.y + 64, { steps: 4 })
            await mouse.up()
            return this.page.evaluate(isAttached, type)
        })
    }
}
