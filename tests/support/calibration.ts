// A small program that does not depend on the game, for holding the emulated board to MakeCode's own firmware.
import { emptyGame } from "../../tools/bench/baselines/baselines.ts"
import type { Press } from "../../tools/board/board.ts"
import type { Button } from "../../tools/buttons.ts"
import { withFiles, type Project } from "../../tools/makecode/project.ts"

// Real firmware takes no input but its buttons, so they choose the job: `right` steps through the list, and A starts.
const MAIN = `
class Mover {
    x: number
    constructor(public speed: number) { this.x = 0 }
    move(): void { this.x = (this.x + this.speed * 3) % 160 }
}
const tile = image.create(16, 16)
tile.fillRect(2, 2, 12, 12, 5)
const movers = [new Mover(1), new Mover(2), new Mover(3)]
let count = 0
function repeat(times: number, step: (i: number) => void): void {
    game.onPaint(() => { for (let i = 0; i < times + count % 16 * (times >> 5); i++) step(i); count++ })
}
function integers(): void { repeat(6000, i => movers[i % 3].move()) }
function sound(): void {
    for (let voice = 0; voice < 2; voice++) music.playInstructions(0, hex\`0f00b80160ea00010001b801\`)
}
function descend(depth: number): number { return depth == 0 ? 0 : 1 + descend(depth - 1) }
const jobs: Action[] = [
    () => {},
    integers,
    () => repeat(700, i => { Math.sqrt(i * 1.5 + 0.25) }),
    () => repeat(400, i => screen.drawTransparentImage(tile, i % 150, i % 110)),
    () => repeat(300, i => screen.fillRect(i % 130, i % 90, 30, 21, i & 15)),
    () => repeat(40, i => screen.print("Score " + i, 9, i * 2, 1)),
    () => repeat(1500, i => { Buffer.create(8 + (i & 63)) }),
    sound,
    () => { sound(); integers() },
    () => { for (let i = 0; i < 30; i++) control.runInParallel(() => pause(200)) },
    () => game.onUpdate(() => settings.writeBuffer("save", Buffer.create(count++ < 12 ? 2000 : 4))),
    () => { sound(); game.onUpdate(() => { descend(100) }) }
]
let chosen = 0
controller.right.onEvent(ControllerButtonEvent.Pressed, () => { chosen++ })
controller.A.onEvent(ControllerButtonEvent.Pressed, () => jobs[chosen]())
controller.B.onEvent(ControllerButtonEvent.Pressed, () => console.log("B"))
game.onUpdate(() => {})
`

/** In the order of the program's `jobs`. */
export const JOBS = [
    ...["idle", "integers", "fractions", "images", "rectangles", "text", "garbage"],
    ...["sound", "integers with sound", "fibers", "saves", "calls"]
]

const FIRST_PRESS = 10
const FRAMES_BETWEEN_PRESSES = 6
/** Every job has started by this frame. */
export const FIRST_FRAME = FIRST_PRESS + FRAMES_BETWEEN_PRESSES * JOBS.length
export const FRAMES = FIRST_FRAME + 48

export function calibrationProgram(): Project {
    return withFiles(emptyGame(), { "main.ts": MAIN })
}

/** The presses that start a job. */
export function pressesFor(job: string): Press[] {
    const buttons: Button[] = ["A", ...Array<Button>(JOBS.indexOf(job)).fill("right")]
    return buttons.map((button, i) => ({ button, frame: FIRST_FRAME - FRAMES_BETWEEN_PRESSES * (i + 1) }))
}
