// Drives the emulated board as a player does, by the words on its screen. Presses and waits are only noted, and the
// board catches up with them at the next look at the screen.
import assert from "node:assert/strict"
import { Board, runOnBoard } from "../../tools/board/board.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { findText, keysFor, MOST_ITEMS, YELLOW } from "./cartridge.ts"

const FRAMES_PER_SECOND = 50
const FRAMES_PER_PRESS = 8

export class Handheld {
    presses = []
    /** The frame that the presses so far have led to. */
    frame = 20
    #expected = []
    #board
    /** The board's run so far. */
    #seen

    /** `options` are those of runOnBoard, for every run. */
    constructor(project = readProject(packageDir), options = {}) {
        this.project = project
        this.options = options
    }

    press(...buttons) {
        for (const button of buttons) {
            this.presses.push({ button, frame: this.frame + 1 })
            this.frame += FRAMES_PER_PRESS
        }
    }

    wait(seconds) {
        this.frame += Math.round(seconds * FRAMES_PER_SECOND)
    }

    /** Types on the keyboard, which must be on its first key, and presses OK. */
    type(letters, most) {
        this.press(...keysFor(letters, most))
    }

    /** The screen must show these words now. `run` checks that. */
    expect(...lines) {
        for (const words of lines) this.#expected.push({ frame: this.frame, words })
    }

    /** Brings the board up to the present frame. */
    async #catchUp(capture = []) {
        const shown = this.#seen?.frames.length ?? 0
        if (shown > this.frame) return this.#seen
        this.#board ??= new Board(this.project, this.options)
        this.#seen = await this.#board.runTo({
            frames: this.frame + 1,
            presses: this.presses.filter(({ frame }) => frame >= shown),
            capture: [...capture, ...this.#expectedFrames().filter(frame => frame >= shown)]
        })
        return unharmed(this.#seen)
    }

    #expectedFrames() {
        return this.#expected.map(({ frame }) => frame)
    }

    /** The screen as it is now. */
    async look() {
        return (await this.#catchUp()).screen
    }

    /** Takes `step` between looks at the screen, until it shows the words. */
    async #goTo(words, colour, looks, step) {
        for (let look = 1; !findText(await this.look(), words, colour); look++) {
            assert.ok(look < looks, `the screen never shows "${words}"`)
            step()
        }
    }

    waitFor(words, seconds) {
        return this.#goTo(words, undefined, 2 * seconds, () => this.wait(0.5))
    }

    /** Presses a button until the screen shows these words, in `colour` if that is given. */
    pressUntil(button, words, colour) {
        return this.#goTo(words, colour, MOST_ITEMS, () => this.press(button))
    }

    /** Moves a menu's cursor to the item that has these words. */
    pointAt(words) {
        return this.pressUntil("down", words, YELLOW)
    }

    /** Chooses an item in each of a series of menus. */
    async choose(...items) {
        for (const words of items) {
            await this.pointAt(words)
            this.press("A")
        }
    }

    /** Ends the run at the present frame, and checks what was expected. `capture` has frames since the last look. */
    async run({ capture } = {}) {
        const run = await this.#catchUp(capture)
        this.switchOff()
        return this.#checked(run)
    }

    /** As `run`, but makes the same presses again from power-on, with these options of runOnBoard changed. */
    async replay(options) {
        this.switchOff()
        const stretch = { frames: this.frame + 1, presses: this.presses, capture: this.#expectedFrames() }
        return this.#checked(unharmed(await runOnBoard(this.project, { ...this.options, ...stretch, ...options })))
    }

    switchOff() {
        this.#board?.switchOff()
    }

    #checked(run) {
        for (const { frame, words } of this.#expected) {
            assert.ok(findText(run.captures.get(frame), words), `frame ${frame} does not show "${words}"`)
        }
        return run
    }
}

function unharmed(run) {
    assert.equal(run.ending.kind, "frames", `${run.ending.message}, at frame ${run.frames.length}`)
    return run
}
