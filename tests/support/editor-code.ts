// The JavaScript and Python views of the real MakeCode editor.

export class EditorCode {
    constructor(editor) {
        this.editor = editor
        this.page = editor.page
    }

    /** Waits until this line of JavaScript is on view. */
    shows(words) {
        return this.page.locator(".monaco-editor .view-line", { hasText: words }).first().waitFor()
    }

    async openFile(name) {
        const item = this.page.locator(".filemenu .item:not(.folderitem)").getByText(name, { exact: true })
        const explorer = this.page.locator(".filemenu").getByText("Explorer")
        if (!(await item.isVisible())) await explorer.click()
        await item.click()
        await this.editor.waitUntil(
            name => E.getEditor().editorFile?.name === name && !E.getEditor().updatingEditorFile,
            name
        )
        // After each compile, an open Explorer draws its whole list again for every file in it.
        await explorer.click()
    }

    async toJavaScript() {
        // After a visit to Python, the button at the top leads there, so this does what its drop-down list would.
        await this.page.evaluate(() => E.getEditor().openJavaScript())
        await this.editor.waitUntil(() => E.getEditor().isJavaScriptActive() && !E.getEditor().updatingEditorFile)
        await this.shows("pac.")
    }

    async toPython() {
        await this.page.evaluate(() => E.getEditor().openPython())
        await this.editor.waitUntil(() => E.getEditor().isPythonActive() && !E.getEditor().updatingEditorFile)
        await this.shows("pac.")
    }

    /** Replaces the code on view, as pasting over it does. */
    async paste(code, file = "main.ts") {
        await this.page.evaluate(code => E.getEditor().textEditor.editor.setValue(code), code)
        await this.editor.stored(file, text => text === code)
    }
}
