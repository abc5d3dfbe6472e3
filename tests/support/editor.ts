// Works the real MakeCode editor as a remixer does. The page's `E` is the editor's own handle on its parts.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { after } from "node:test"
import { serveEditor } from "../../tools/editor/server.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { openPage, until } from "./browser.ts"
import { EditorBlocks } from "./editor-blocks.ts"
import { EditorCode } from "./editor-code.ts"
import { EditorGame } from "./editor-game.ts"
import { EditorPicture } from "./editor-picture.ts"
import { EditorTilemap } from "./editor-tilemap.ts"

let serving
after(async () => (await serving)?.close())

/** The address of the editor that this test file shares. */
export async function editorAddress() {
    return (await (serving ??= serveEditor(0, () => readProject(packageDir)))).address
}

/** Without a graphics card, the spinners take as long as the compiler. This runs in each frame. */
function stillAnimations() {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important }")
    document.adoptedStyleSheets.push(sheet)
}

export class Editor {
    constructor(page, triedElsewhere) {
        this.page = page
        this.triedElsewhere = triedElsewhere
        this.blocks = new EditorBlocks(this)
        this.code = new EditorCode(this)
        this.game = new EditorGame(this)
        this.picture = new EditorPicture(this)
        this.tilemap = new EditorTilemap(this)
    }

    /** `options` are those of openPage. */
    static async open(t, address, { prepare, ...options } = {}) {
        const refused = []
        const { page, blocked } = await openPage(t, address, {
            viewport: { width: 1280, height: 800 },
            ...options,
            prepare: async page => {
                await page.addInitScript(stillAnimations)
                page.on("console", line => /Content Security Policy/.test(line.text()) && refused.push(line.text()))
                return prepare?.(page)
            }
        })
        return new Editor(page, () => [...blocked, ...refused])
    }

    /** The home screen, with no project in it. */
    static async home(t, options) {
        return Editor.open(t, `${await editorAddress()}#`, options)
    }

    /** Waits until `check(value)` holds in the page. Left alone, Playwright would have 60 frames drawn a second. */
    waitUntil(check, value) {
        return this.page.waitForFunction(check, value, { polling: 100 })
    }

    /** Answers the dialog that asks for a file. */
    async chooseFile(path) {
        await this.page.locator("input[type=file]").setInputFiles(path)
        await this.page.getByRole("button", { name: /Go ahead/ }).click()
    }

    async startImport(how) {
        await this.page.locator(".import-dialog-btn").click()
        await this.page.getByText(how).click()
    }

    async importFile(path) {
        await this.startImport("Import File...")
        await this.chooseFile(path)
    }

    async goHome() {
        await this.page.evaluate(() => E.getEditor().openHome())
        await this.page.locator(".newprojectcard").waitFor()
    }

    /** An empty project, as New Project makes it online. In our editor, that card adds the Pac blocks. */
    async newProject(name) {
        await this.page.locator(".newprojectcard").waitFor()
        await this.page.evaluate(name => E.getEditor().newProject({ name, dependencies: {} }), name)
        await this.blocks.first("pxt-on-start").waitFor()
    }

    /** Presses Save, and keeps the picture at `path`. */
    async save(path) {
        const download = this.page.waitForEvent("download")
        await this.page.locator(".save-editortools-btn").locator("visible=true").first().click()
        await (await download).saveAs(path)
        await this.page.getByRole("button", { name: "Got it!" }).click()
    }

    /** The files that Save would pack, without the seconds that packing takes. */
    async filesToSave() {
        return JSON.parse(await this.page.evaluate(async () => (await E.pkg.mainPkg.saveToJsonAsync()).source))
    }

    /** The files of an extension that are compiled for the chosen board, or undefined if the project lacks it. */
    extensionFiles(name) {
        return this.page.evaluate(name => E.pkg.mainPkg.resolveDep(name)?.getFiles(), name)
    }

    /** Does something after which the editor loads the project again, and waits until it has. */
    async reloadedBy(action) {
        const before = await this.page.evaluateHandle(() => E.pkg.mainPkg)
        await action()
        await this.waitUntil(before => E.pkg.mainPkg !== before && !E.core.isLoading(), before)
    }

    /** Searches Extensions for a name or an address, and picks the card with this title. */
    async addExtension(query, title = query) {
        await this.blocks.openCategory("Extensions")
        const search = this.page.getByPlaceholder("Search or enter project URL")
        await search.fill(query)
        await search.press("Enter")
        await this.reloadedBy(() => this.page.locator(".common-extension-card", { hasText: title }).click())
    }

    /** Picks a board from the list that "Choose Hardware" shows. */
    async chooseBoard(name) {
        await this.page.evaluate(() => E.getEditor().showChooseHwDialog(true))
        await this.reloadedBy(() => this.page.locator(".hardwaredialog .card").getByText(name, { exact: true }).click())
    }

    /** Gives the file that Download makes for the chosen board, with the base firmware of a mock service. */
    async download({ base }) {
        const { page } = this
        // This is the first place where the editor looks for a base.
        const giveBase = route => route.fulfill({ body: base })
        await page.route("**/hexcache/*.hex", giveBase)
        const download = page.waitForEvent("download")
        // A Download that is asked for just after a change of board can come to nothing, so it is asked for again.
        const done = await until("the download", async () => {
            // Our page keeps a click on the button from getting this far.
            await page.evaluate(() => void (E.getEditor().state.compiling || E.getEditor().compile()))
            return Promise.race([download, page.waitForTimeout(30_000).catch(() => undefined)])
        })
        const file = readFileSync(await done.path())
        await page.unroute("**/hexcache/*.hex", giveBase)
        await page.locator(".downloaddialog").getByRole("button", { name: "Done" }).click()
        return file
    }

    /** How many KB of the chip's flash the compiler allowed the last Download. */
    async flashAllowed() {
        const listing = () => /of ([\d.]+)k flash/.exec(E.pkg.mainEditorPkg().outputPkg.files["binary.asm"].content)[1]
        return Number(await this.page.evaluate(listing))
    }

    /** Whether the online editor would show "Host multiplayer game" for the game that last ran. */
    isMultiplayer() {
        return this.page.evaluate(() => E.getEditor().state.isMultiplayerGame)
    }

    file(name) {
        return this.page.evaluate(name => E.pkg.mainEditorPkg().files[name]?.content, name)
    }

    /** Waits until the editor has stored a file whose text passes `check`, and gives the text. */
    async stored(name, check) {
        await until(`a change to ${name}`, async () => check((await this.file(name)) ?? ""))
        return this.file(name)
    }

    /** The game is stopped first, as it would run for all the seconds that the check takes. */
    async expectNoProblems() {
        await this.game.stop()
        const problems = await this.page.evaluate(async () => (await E.compiler.typecheckAsync()).diagnostics)
        assert.deepEqual(problems, [])
        const counts = await this.page.locator(".errorList .countBubble").allTextContents()
        assert.deepEqual([...new Set(counts)], ["0"])
        assert.deepEqual(this.triedElsewhere(), [])
    }

    /** With POCKET_PAC_PICTURES set, this renews a picture of docs/remixing.md, with these words in the running game. */
    async photograph(name, words) {
        if (!process.env.POCKET_PAC_PICTURES) return
        const path = join(packageDir, `docs/images/remix-${name}.png`)
        await until(`a picture of ${name}`, async () => {
            if (words) await this.game.sees(words)
            await this.page.screenshot({ path, animations: "disabled" })
            return !words || this.game.screen()
        })
    }
}
