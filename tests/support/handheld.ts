// Drives the emulated board as a player does, by the words on its screen. The board takes its presses before it starts
// and repeats exactly, so each look at the screen is a run from power-on with the presses so far.
import assert from "node:assert/strict"
import { runOnBoard } from "../../tools/board/board.ts"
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

    /** Goes on to the first of so many moments, `gap` frames apart, that shows the words. */
    async #goTo(words, colour, moments, gap, presses = []) {
        const capture = Array.from({ length: moments }, (_, i) => this.frame + i * gap)
        const run = await this.#run({ frames: capture.at(-1) + 1, presses: [...this.presses, ...presses], capture })
        const frame = capture.find(at => findText(run.captures.get(at), words, colour))
        assert.ok(frame, `the screen never shows "${words}"`)
        this.presses.push(...presses.filter(press => press.frame < frame))
        this.frame = frame
    }

    waitFor(words, seconds) {
        return this.#goTo(words, undefined, 2 * seconds, FRAMES_PER_SECOND / 2)
    }

    /** Presses a button until the screen shows these words, in `colour` if that is given. */
    pressUntil(button, words, colour) {
        const at = i => this.frame + 1 + i * FRAMES_PER_PRESS
        const presses = Array.from({ length: MOST_ITEMS }, (_, i) => ({ button, frame: at(i) }))
        return this.#goTo(words, colour, MOST_ITEMS, FRAMES_PER_PRESS, presses)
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

    /** Runs the presses so far, and checks what was expected. */
    async run({ capture = [], ...options } = {}) {
        const frames = this.frame + 1
        capture = [...capture, ...this.#expected.map(({ frame }) => frame)]
        const run = await this.#run({ frames, presses: this.presses, capture, ...options })
        for (const { frame, words } of this.#expected) {
            assert.ok(findText(run.captures.get(frame), words), `frame ${frame} does not show "${words}"`)
        }
        return run
    }

    async #run(options) {
        const run = await runOnBoard(this.project, { ...this.options, ...options })
        assert.equal(run.ending.kind, "frames", `${run.ending.message}, at frame ${run.frames.length}`)
        return run
    }
}
