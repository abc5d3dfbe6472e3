import assert from "node:assert/strict"
import { test } from "node:test"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { Cartridge, countPixels, keysFor } from "../support/cartridge.ts"
import { Problem } from "../support/source.ts"

const BRUSHES = " .*P1234H-#=Babc"
/** The seconds in which a second A is taken for the rest of a double tap. */
const DOUBLE_TAP = 0.4

/** Works the editor by its buttons, on the small blank maze, whose cursor starts at 6,6. */
class Editor {
    brush = BRUSHES.indexOf("#")

    static async onBlank() {
        const editor = new Editor()
        editor.cartridge = await Cartridge.start()
        await editor.cartridge.choose("Maze editor", "Maze 1")
        await editor.cartridge.choose("<Blank>", "Draw on it")
        await editor.cartridge.wait(DOUBLE_TAP)
        return editor
    }

    async pick(letter) {
        const brush = BRUSHES.indexOf(letter)
        const rights = Array((brush - this.brush) & 3).fill("right")
        const downs = Array(((brush >> 2) - (this.brush >> 2)) & 3).fill("down")
        await this.cartridge.press("B", ...rights, ...downs, "A")
        await this.cartridge.wait(DOUBLE_TAP)
        this.brush = brush
    }

    /** Paints where the cursor is, and along these moves with A held. */
    async paint(letter, ...moves) {
        await this.pick(letter)
        this.cartridge.sim.hold("A")
        await this.cartridge.wait(0.06)
        await this.cartridge.press(...moves)
        this.cartridge.sim.hold("A", false)
        await this.cartridge.wait(0.06)
    }

    async tool(...items) {
        await this.cartridge.press("B", "B")
        await this.cartridge.choose(...items)
    }

    /** The maze as Export prints it and the file reader takes it. */
    async exported() {
        this.cartridge.sim.log.length = 0
        await this.tool("Export")
        return this.cartridge.sim.log.join("\n")
    }

    /** A row of the exported picture, without its spaces. */
    async row(index) {
        return (await this.exported()).split("\n")[index + 1].replaceAll(" ", "")
    }
}

test("by buttons alone: draw a maze, save it, restart, play it and win", async () => {
    const editor = await Editor.onBlank()
    await editor.paint("P")
    await editor.cartridge.press("left")
    await editor.paint(".", "left", "left")
    await editor.tool("Save")
    editor.cartridge.expect("Saved as Maze 1")

    const again = await editor.cartridge.restart()
    await again.choose("Classic", "My mazes", "Maze 1")
    await again.waitFor("You win!", 10)
    assert.equal(again.game.score, 3)
})

test("every tile can be painted, and the export reads back as the same maze", async () => {
    const editor = await Editor.onBlank()
    const expected = Array.from({ length: 169 }, (_, i) =>
        i < 13 || i > 155 || i % 13 === 0 || i % 13 === 12 ? 10 : 0
    )
    await editor.cartridge.press("left", "left", "left", "left", "left")
    for (const [i, letter] of [..."P1234H-#=B*"].entries()) {
        await editor.paint(letter)
        expected[6 * 13 + 1 + i] = BRUSHES.indexOf(letter)
        await editor.cartridge.press("right")
    }
    await editor.cartridge.press("up", "up")
    for (const [i, letter] of [..."aabbcc."].entries()) {
        await editor.cartridge.press("left")
        await editor.paint(letter)
        expected[4 * 13 + 11 - i] = letter === "." ? 1 : 16 + (i >> 1)
    }
    const { maze, errors } = readMaze(await editor.exported())
    assert.deepEqual(errors, [])
    assert.deepEqual([maze.width, ...maze.tiles], [13, ...expected])
})

test("mirror, fill, clear and undo; a start moves, and a teleporter keeps two ends", async () => {
    const editor = await Editor.onBlank()
    await editor.tool("Mirror")
    await editor.cartridge.press("B", "left", "left")
    await editor.paint("#", "left")
    await editor.cartridge.press("left")
    await editor.paint("P", "left")
    assert.equal(await editor.row(6), "85.88...88..8")
    await editor.tool("Fill floor")
    assert.equal(await editor.row(6), "8518811188118")
    await editor.tool("Clear the dots")
    assert.equal(await editor.row(6), "85.88...88..8")
    await editor.tool("Undo")
    assert.equal(await editor.row(6), "8518811188118")
    for (let i = 0; i < 3; i++) await editor.tool("Undo")
    assert.equal(await editor.row(6), "8...........8")
    await editor.tool("Undo")
    editor.cartridge.expect("Nothing to undo")
    await editor.paint("a", "right", "right")
    assert.equal(await editor.row(6), "8..6.....6..8")
})

test("the mirror never paints over a start", async () => {
    const editor = await Editor.onBlank()
    await editor.cartridge.press("right", "right")
    await editor.paint("P")
    await editor.cartridge.press("right")
    await editor.paint("1")
    await editor.tool("Mirror")
    await editor.cartridge.press("B", "left", "left", "left", "left")
    await editor.paint("#", "left", "left", "left")
    assert.equal(await editor.row(6), "8.8888.8528.8")
})

test("a double tap paints nothing, on a tile or in a menu, but A held on from it draws a line", async () => {
    const editor = await Editor.onBlank()
    const { cartridge } = editor
    await cartridge.press("B", "up", "up", "A", "A")
    await editor.tool("Clear the dots")
    await cartridge.press("A")
    assert.equal(await editor.row(6), "8...........8")
    await cartridge.press("B", "A")
    cartridge.sim.hold("A")
    await cartridge.press("left", "left")
    cartridge.sim.hold("A", false)
    assert.equal(await editor.row(6), "8...77......8")
})

test("a maze is named, listed by its name after a restart, and deleted only after a question", async () => {
    const editor = await Editor.onBlank()
    await editor.paint("P", "left")
    await editor.tool("Save")
    await editor.tool("Name")
    await editor.cartridge.press(...keysFor("HAUNTEDHOUSE", 12), "B")
    await editor.tool("Leave", "Save and leave")
    editor.cartridge.expect("HAUNTEDHOUSE   13 x 13", "Maze 2   empty")

    editor.cartridge = await editor.cartridge.restart()
    await editor.cartridge.choose("Classic", "My mazes")
    editor.cartridge.expect("HAUNTEDHOUSE")
    await editor.cartridge.press("B", "B")
    await editor.cartridge.choose("Maze editor", "HAUNTEDHOUSE")
    await editor.tool("Delete")
    await editor.cartridge.press("A")
    editor.cartridge.expect("Tools")
    await editor.cartridge.choose("Delete", "Yes")
    await editor.cartridge.wait(0.2)
    const again = await editor.cartridge.restart()
    await again.choose("Maze editor")
    again.expect("Maze 1   empty")
})

test("presses that change nothing do not use up the steps of undo", async () => {
    const editor = await Editor.onBlank()
    await editor.cartridge.press(...Array(15).fill("A"))
    await editor.tool("Undo")
    assert.equal(await editor.row(6), "8...........8")
})

test("a problem is marked on its tile, and stops a try with the cursor there", async () => {
    const editor = await Editor.onBlank()
    const { cartridge } = editor
    await editor.tool("Try Classic")
    cartridge.expect("Pac has no start")
    await editor.paint("P")
    await editor.tool("Fill floor")
    await cartridge.press("up", "up")
    await editor.paint("b")
    await cartridge.press("left", "left", "left")
    await cartridge.wait(3)
    assert.equal(countPixels(cartridge.sim.frame(), 2, [52, 40, 7, 7]), 5, "the cross")
    assert.ok(!cartridge.shows("partner"))
    await editor.tool("Try Arcade")
    await cartridge.wait(3)
    cartridge.expect("Teleporter has no partner")
    assert.equal(cartridge.variable("pocket.problems", "found").indexOf(Problem.LoneTeleporter + 1), 4 * 13 + 6)
})

test("a built-in maze can be tried under either rules, and the editor comes back as it was", async () => {
    const cartridge = await Cartridge.start()
    await cartridge.choose("Maze editor", "Maze 2")
    await cartridge.pointAt("<Blank>")
    const names = ["Garden", "Pinwheel", "PacPac", "Arena"]
    for (let i = 0; i < 16; i++) {
        if (cartridge.shows(names[0])) names.shift()
        await cartridge.press("right")
        if (names.length === 0) break
    }
    assert.deepEqual(names, [])
    await cartridge.pressUntil("right", "<Blank>")
    await cartridge.pressUntil("right", "Garden")
    await cartridge.choose("Draw on it")
    await cartridge.press("left", "left", "up")
    const picture = () => cartridge.sim.frame().pixels.map(colour => (colour === 5 ? 1 : colour))
    const before = picture()
    for (const [rules, lives] of [
        ["Try Classic", 4],
        ["Try Arcade", 3]
    ]) {
        await cartridge.press("B", "B")
        await cartridge.choose(rules)
        assert.equal(cartridge.game.lives, lives)
        await cartridge.wait(3)
        await cartridge.press("B")
        await cartridge.choose("Quit")
        await cartridge.press("B")
        assert.deepEqual(picture(), before)
    }
})

test("leaving with changes asks first; an unfinished maze can be saved, but says why it cannot be played", async () => {
    const editor = await Editor.onBlank()
    const { cartridge } = editor
    await editor.paint("#")
    await editor.tool("Leave", "Go on drawing")
    await editor.tool("Leave", "Leave without saving")
    cartridge.expect("Maze 1   empty")
    for (const slot of [1, 2, 3, 4]) {
        await cartridge.choose(`Maze ${slot}`, "Draw on it")
        await cartridge.press("left", "A")
        await editor.tool("Leave", "Save and leave")
        cartridge.expect(`Maze ${slot}   28 x 31`)
    }
    await cartridge.choose("Maze 4")
    await editor.tool("Leave")
    cartridge.expect("How to draw")
    await cartridge.wait(30)
    const again = await cartridge.restart()
    await again.choose("Arcade", "My mazes", "Maze 4")
    again.expect("Pac has no start")
})

test("the screensaver never starts over a paused game or an unsaved maze", async () => {
    const editor = await Editor.onBlank()
    await editor.paint("#")
    await editor.cartridge.wait(90)
    editor.cartridge.expect("A:PAINT")
    const paused = await Cartridge.start()
    await paused.press("A", "A", "B")
    await paused.wait(90)
    paused.expect("Paused")
})
