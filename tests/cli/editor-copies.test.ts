// Which project the offline editor opens on each visit. browser/remix-editor.test.ts has the main path in the real editor.
import assert from "node:assert/strict"
import { test } from "node:test"
import { keepCopy, openCopy } from "../../tools/editor/page/copies.ts"
import { makecode } from "../../tools/makecode/pxt.ts"

/** The page's globals take the place of these, which other test files need. */
const GLOBALS = { pxt: makecode().pxt, fetch, E: undefined, localStorage: undefined }

/** A browser with no projects. `visit` offers a project whose engine.ts has this text. */
function newBrowser(t) {
    const projects = []
    t.after(() => Object.assign(globalThis, GLOBALS))
    const find = id => projects.find(({ header }) => header.id === id)
    const stored = Object.create({
        getItem: key => stored[key] ?? null,
        setItem: (key, text) => (stored[key] = text)
    })
    const workspace = {
        getHeaders: () => projects.map(({ header }) => header).filter(header => !header.isDeleted),
        getTextAsync: async id => find(id).files,
        acquireHeaderSession: () => undefined,
        saveAsync: async ({ id }, files) => (find(id).files = files),
        async installAsync({ name }, files) {
            projects.push({ header: { id: `id${projects.length}`, name, modificationTime: projects.length }, files })
            return projects.at(-1).header
        }
    }
    async function visit(engine, wantsNew = false) {
        const source = JSON.stringify({ "pxt.json": '{"name": "Game"}', "main.ts": "start", "engine.ts": engine })
        const offer = { fingerprint: engine, source, meta: { name: "Game", targetVersions: {} } }
        let open
        let asked = false
        const E = {
            workspace,
            core: { confirmAsync: async () => ((asked = true), +wantsNew) },
            getEditor: () => ({ loadHeaderAsync: async ({ id }) => (open = find(id)) })
        }
        const fetch = async () => Response.json(offer)
        Object.assign(globalThis, { E, fetch, localStorage: stored, pxt: { Util: { sha256: text => text } } })
        await openCopy(await keepCopy("/starter.json"))
        return [open.header.name, open.files["main.ts"], open.files["engine.ts"], asked]
    }
    return { projects, stored, workspace, visit }
}

test("an edited copy stays as it is, and its owner is asked once for each change on disk", async t => {
    const { projects, visit } = newBrowser(t)
    await visit("one")
    projects[0].files["main.ts"] = "mine"
    assert.deepEqual(await visit("one"), ["Game", "mine", "one", false])
    assert.deepEqual(await visit("two"), ["Game", "mine", "one", true])
    assert.deepEqual(await visit("two"), ["Game", "mine", "one", false])
    assert.deepEqual(await visit("three", true), ["Game 2", "start", "three", true])
    assert.deepEqual(await visit("four"), ["Game 2", "start", "four", false])
    assert.deepEqual([projects.length, projects[0].files["main.ts"]], [2, "mine"])
    assert.equal(JSON.parse(projects[1].files["pxt.json"]).name, "Game 2")
})

test("a new file, an extension and a half-edited pxt.json are work too", async t => {
    for (const change of [
        { "more.ts": "mine" },
        { "pxt.json": '{"name": "Game", "dependencies": {"animation": "*"}}' },
        { "pxt.json": "{" }
    ]) {
        const { projects, visit } = newBrowser(t)
        await visit("one")
        Object.assign(projects[0].files, change)
        assert.deepEqual(await visit("two"), ["Game", "start", "one", true])
    }
})

test("a deleted copy is made afresh", async t => {
    const { projects, visit } = newBrowser(t)
    await visit("one")
    projects[0].files["main.ts"] = "mine"
    projects[0].header.isDeleted = true
    assert.deepEqual(await visit("one"), ["Game", "start", "one", false])
})

test("the copy that an earlier release made is found again", async t => {
    const { stored, workspace, visit } = newBrowser(t)
    for (const [digit, main] of Object.entries(["older", "mine"])) {
        const { id } = await workspace.installAsync({ name: "Game" }, { "pxt.json": "{}", "main.ts": main })
        stored.setItem(`pocket-pac/${digit.repeat(64)}`, id)
    }
    assert.deepEqual(await visit("one"), ["Game", "mine", undefined, true])
    assert.deepEqual(await visit("one"), ["Game", "mine", undefined, false])
})
