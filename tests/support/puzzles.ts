// Searches that solve the example puzzles. A puzzle is { width, pictures, start }, with a name from `pacTiles` for each cell.
import { picturesOf } from "./painted-play.ts"

/** In the order of Dir. */
const LETTERS = "uldr"
const WAYS = ["Up", "Left", "Down", "Right"]

export const puzzleOf = game => ({ width: game.maze.width, pictures: picturesOf(game), start: game.pac.cell })

const cellsWith = (pictures, name) => pictures.flatMap((picture, cell) => (picture === name ? [cell] : []))
const isWall = picture => picture.endsWith("Wall")
const beside = (width, cell, dir) => cell + [-width, -1, width, 1][dir]

/**
 * Tries every state that moves lead to, nearest first. `move(state, dir)` gives the next state, if there is one.
 * Gives the shortest solution as letters, and how many states can be reached from which there is none.
 */
function search(start, move, isSolved) {
    const found = new Map([[`${start}`, { state: start, moves: "", from: [] }]])
    const solved = []
    for (const here of found.values()) {
        if (isSolved(here.state)) solved.push(here)
        for (let dir = 0; dir < 4 && solved.at(-1) !== here; dir++) {
            const state = move(here.state, dir)
            if (!state) continue
            if (!found.has(`${state}`)) found.set(`${state}`, { state, moves: here.moves + LETTERS[dir], from: [] })
            found.get(`${state}`).from.push(here)
        }
    }
    const hopeful = new Set(solved)
    for (const { from } of hopeful) for (const before of from) hopeful.add(before)
    return { moves: solved[0]?.moves, deadEnds: found.size - hopeful.size }
}

/** Slides over every gem, and never into spikes. A state is Pac's cell, and the gems that are left. */
export function solveIce({ width, pictures, start }) {
    const teleporters = cellsWith(pictures, "teleporter")
    const slide = ([cell, ...gems], dir) => {
        while (!isWall(pictures[beside(width, cell, dir)])) {
            cell = beside(width, cell, dir)
            gems = gems.filter(gem => gem !== cell)
            if (gems.length === 0 || pictures[cell] === "snowFloor") break
            if (pictures[cell] === "spikes") return undefined
            if (pictures[cell] === "teleporter") return [teleporters.find(end => end !== cell), ...gems]
        }
        return [cell, ...gems]
    }
    return search([start, ...cellsWith(pictures, "gem")], slide, state => state.length === 1)
}

/** Pushes a crate on to every button. A state is Pac's cell, and those of the crates. */
export function solveCrates({ width, pictures, start }) {
    const step = ([cell, ...crates], dir) => {
        const next = beside(width, cell, dir)
        const beyond = beside(width, next, dir)
        if (isWall(pictures[next])) return undefined
        if (crates.includes(next) && (isWall(pictures[beyond]) || crates.includes(beyond))) return undefined
        return [next, ...crates.map(crate => (crate === next ? beyond : crate)).sort()]
    }
    const isSolved = ([, ...crates]) => crates.every(crate => pictures[crate] === "button")
    return search([start, ...cellsWith(pictures, "crate")], step, isSolved)
}

/** Goes to any of `goals`, where each button turns the belts round. A state is Pac's cell, and 2 while they are turned. */
export function solveBelts({ width, pictures, start }, goals) {
    const step = ([cell, turned], dir) => {
        const belt = WAYS.findIndex(way => pictures[cell] === `belt${way}`)
        const next = beside(width, cell, dir)
        if ((belt >= 0 && dir !== (belt ^ turned)) || isWall(pictures[next])) return undefined
        if (pictures[next].startsWith("oneWay") && pictures[next] !== `oneWay${WAYS[dir]}`) return undefined
        return [next, pictures[next] === "button" ? turned ^ 2 : turned]
    }
    return search([start, 0], step, ([cell]) => goals.includes(cell))
}
