// Steers a Pac through the maze by the arrow buttons, as a player would.
import assert from "node:assert/strict"
import { Tile } from "./source.ts"

const ARROWS = ["up", "left", "down", "right"]

/** The cell at a column and a row that count from 1. */
export const cellOf = ({ maze }, column, row) => (row - 1) * maze.width + column - 1

/** For each cell that leads to `goal`, the arrow to press there. */
function arrowsTo({ width, height, tiles }, goal) {
    const arrows = new Map([[goal, undefined]])
    for (const cell of arrows.keys()) {
        const [x, y] = [cell % width, Math.floor(cell / width)]
        const from = [
            [x, y + 1],
            [x + 1, y],
            [x, y - 1],
            [x - 1, y]
        ].map(([column, row]) => ((row + height) % height) * width + ((column + width) % width))
        from.forEach((near, dir) => tiles[near] < Tile.Gate && !arrows.has(near) && arrows.set(near, ARROWS[dir]))
    }
    return arrows
}

/** Walks to a cell, or to wherever `goal()` says, and stops early once `done`. `player` is 1 or 2. */
export async function walk(cartridge, goal, { player = 1, seconds = 30, done = () => false } = {}) {
    let held
    const hold = arrow => {
        if (arrow === held) return
        if (held) cartridge.sim.hold(held, false)
        if (arrow) cartridge.sim.hold(arrow)
        held = arrow
    }
    for (let waited = 0; !done(); waited += 0.02) {
        const { maze, pac, secondPac } = cartridge.game
        const target = typeof goal === "function" ? goal() : goal
        const { cell } = player === 1 ? pac : secondPac
        if (cell === target) break
        assert.ok(waited < seconds, `Pac did not get from cell ${cell} to ${target}`)
        const arrow = arrowsTo(maze, target).get(cell)
        hold(arrow && (player === 1 ? arrow : `${arrow}2`))
        await cartridge.wait(0.02)
    }
    hold(undefined)
    await cartridge.wait(0.1)
}

/** Waits for play, and makes every ghost stand still, so that a test can walk about in peace. */
export async function calm(cartridge) {
    await cartridge.playing()
    for (const ghost of cartridge.game.ghosts) ghost.stillTicks = 1e6
}
