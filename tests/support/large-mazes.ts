// The largest mazes that the checks pass.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { packageDir } from "../../tools/paths.ts"
import { seeded } from "./maze-samples.ts"

const SIDE = 64
const GHOSTS = 16
/** PacPac's characters: it is the one format that has all 26 teleporters. */
const [FLOOR, WALL, GATE, DOT, PELLET, PAC, GHOST, HOUSE] = "01356789"

export const mazeFixture = name => readFileSync(join(packageDir, "tests/fixtures/mazes", name), "utf8")

/** What lies at each place before the pens and the teleporters are put in. Each is the worst for some part of the work. */
const GROUNDS = {
    open: () => DOT,
    gates: (x, y) => (x % 2 || y % 2 ? DOT : GATE),
    rubble: (x, y, below) => [DOT, DOT, DOT, DOT, DOT, DOT, DOT, WALL, WALL, GATE][below(10)],
    snake: (x, y) => (y % 2 === 0 || x === (y % 4 === 1 ? SIDE - 2 : 0) ? (x < SIDE - 1 ? DOT : WALL) : WALL),
    // Only ghosts can go in the left three quarters.
    haunted: x => (x < 48 ? GATE : DOT)
}
export const GROUND_NAMES = Object.keys(GROUNDS)

/**
 * The rows of a 64 x 64 maze with 26 teleporters and 16 ghosts. A third of the ghosts are in pens across the maze, and
 * the rest are near Pac among power pellets, so that he soon sends their eyes home.
 */
export function worstMaze(ground, seed) {
    const below = seeded(seed)
    const rows = Array.from({ length: SIDE }, (_, y) =>
        Array.from({ length: SIDE }, (_, x) => GROUNDS[ground](x, y, below))
    )
    for (let y = 50; y < 59; y++) rows[y].fill(y % 2 ? DOT : PELLET, 50, 61)
    // To Pac's left are a power pellet and a dead end with a ghost in it.
    const deadEnd = [WALL.repeat(4), WALL + GHOST + DOT + PELLET + PAC, WALL.repeat(4)]
    deadEnd.forEach((line, i) => rows[53 + i].splice(51, line.length, ...line))
    const pens = 5
    for (let pen = 0; pen < pens; pen++) {
        const [x, y] = [2 + 12 * pen + below(6), 2 + 2 * below(8)]
        const inside = `${WALL}${HOUSE}${GHOST}${FLOOR}${WALL}`
        const lines = [WALL + WALL + GATE + WALL + WALL, inside, WALL.repeat(5)]
        lines.forEach((line, i) => rows[y + 1 + i].splice(x, line.length, ...line))
    }
    for (let ghost = pens + 1; ghost < GHOSTS; ghost++) rows[ghost % 2 ? 51 : 57][45 + ghost] = GHOST
    for (let end = 0; end < 52; end++) {
        rows[24 + 2 * below(12)][end + 6] = String.fromCharCode(97 + (end % 26))
    }
    return rows.map(row => row.join("")).join("\n")
}

/** The tiles of PacPac rows, with the ghosts in the four colours in turn. */
export function tilesOf(rows) {
    const legend = "05678---93124---abcdefghijklmnopqrstuvwxyz"
    let ghosts = 0
    return [...rows.replaceAll("\n", "")].map(symbol => legend.indexOf(symbol) + (symbol === GHOST ? ghosts++ % 4 : 0))
}
