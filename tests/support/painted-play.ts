// Plays a painted maze by its buttons: reads the story cards, and walks Pac round lava and ghosts to a goal.
import assert from "node:assert/strict"
import { readTiles } from "../../tools/gallery/art.ts"
import { packageDir } from "../../tools/paths.ts"
import { GhostState, Meaning, Phase, Tile } from "./source.ts"

/** In the order of Dir. */
export const ARROWS = ["up", "left", "down", "right"]

/** A ghost matters to the next few steps only, since it will have moved by the later ones. */
const WARY_STEPS = 4
/** The most that a step takes, for judging whether a shield will last. */
const STEP_TICKS = 16

const coloursOf = rows => [...rows.join("")].map(pixel => parseInt(pixel, 16) || 0)
const GALLERY = new Map(readTiles(packageDir).map(({ name, rows }) => [coloursOf(rows).join(), name]))

/** Presses A until no story card is left, and gives how many presses that took. `hint` is the card's last line. */
export async function readCards(cartridge, hint = "A:GO ON") {
    let presses = 0
    for (; cartridge.shows(hint); presses++) {
        assert.ok(presses < 20, "the story cards do not end")
        await cartridge.wait(0.3)
        await cartridge.press("A")
    }
    return presses
}

/** For each cell, the name in `pacTiles` of the picture on top, or undefined for a picture of the game's own. */
export function picturesOf({ maze }) {
    const { stacks, tiles } = maze
    const names = stacks.map(({ picture }) => GALLERY.get(picture.image.join()))
    return Array.from(maze.art, (place, cell) => {
        const { meaning, under } = stacks[place]
        const isEaten = (meaning === Meaning.Dot || meaning === Meaning.PowerPellet) && tiles[cell] === Tile.Floor
        return names[isEaten ? under : place]
    })
}

/** The cells that show any of these pictures. */
export function cellsOf(game, ...names) {
    return picturesOf(game).flatMap((name, cell) => (names.includes(name) ? [cell] : []))
}

/** The moves of a maze as it is now. */
function movesOf({ maze, paths }) {
    const { width, height, tiles, art, keys } = maze
    const stacks = maze.stacks.map(({ meaning, ground }) => ({ meaning, ground }))
    const { ends } = paths
    const beside = (cell, dir) => {
        const column = (cell % width) + [0, -1, 0, 1][dir]
        const row = Math.floor(cell / width) + [-1, 0, 1, 0][dir]
        return ((row + height) % height) * width + ((column + width) % width)
    }
    /** Where a step ends, or undefined if it is barred. */
    const step = (cell, dir, isPac = true) => {
        const next = beside(cell, dir)
        const { meaning, ground } = stacks[art[next]]
        const way = ground - Meaning.OneWayUp
        if (way >= 0 && way < 4 && way !== dir) return undefined
        if (tiles[next] >= Tile.Teleporter) return ends[ends.indexOf(next) ^ 1] ?? next
        const opens = isPac ? meaning === Meaning.Door && keys > 0 : tiles[next] === Tile.Gate
        return tiles[next] < Tile.Gate || opens ? next : undefined
    }
    /** The directions that Pac may take from a cell that he came to going `dir`. */
    const choices = (cell, dir) => {
        const { ground } = stacks[art[cell]]
        const carried = ground === Meaning.Ice ? dir : ground - Meaning.BeltUp
        return carried >= 0 && carried < 4 && step(cell, carried) !== undefined ? [carried] : [0, 1, 2, 3]
    }
    return { step, choices, isDeadly: cell => stacks[art[cell]].meaning === Meaning.Deadly }
}

/** The steps from the nearest dangerous ghost, for the cells that are near one. */
function threatsOf(game, { step }) {
    const ghosts = game.ghosts.filter(ghost => ghost.state === GhostState.Roaming && !ghost.frightened)
    const threats = new Map(game.safe > 60 ? [] : ghosts.map(ghost => [ghost.cell, 0]))
    for (const [cell, steps] of threats) {
        for (let dir = 0; dir < 4 && steps <= WARY_STEPS; dir++) {
            const next = step(cell, dir, false)
            if (next !== undefined && !threats.has(next)) threats.set(next, steps + 1)
        }
    }
    return threats
}

/** The first direction of the shortest safe way to a goal, or else of the way that keeps furthest from the ghosts. */
function chooseWay(game, goals, avoided) {
    const moves = movesOf(game)
    const threats = threatsOf(game, moves)
    const { safe } = game
    const { cell, arrival, dir, along } = game.pac
    const start = along > 0 ? (moves.step(cell, dir) ?? cell) : arrival
    if (along > 0 && goals.includes(start) && (threats.get(start) ?? Infinity) > 1) return dir
    const queue = [{ at: start, facing: dir, steps: 0 }]
    const seen = new Set()
    let flight = { room: -1 }
    for (const { at, facing, steps, first } of queue) {
        if (steps > 0 && goals.includes(at)) return first
        for (const way of moves.choices(at, facing)) {
            const next = moves.step(at, way)
            if (next === undefined || seen.has(4 * next + way) || avoided.includes(next)) continue
            if (moves.isDeadly(next) && safe < STEP_TICKS * (steps + 2)) continue
            const room = threats.get(next) ?? Infinity
            if (steps === 0 && room > flight.room) flight = { room, way }
            if (steps < WARY_STEPS && room <= Math.min(steps + 2, WARY_STEPS)) continue
            seen.add(4 * next + way)
            queue.push({ at: next, facing: way, steps: steps + 1, first: first ?? way })
        }
    }
    return flight.way
}

/**
 * Walks Pac to the nearest of some cells, through doors if he has a key, and never pushes a crate on purpose. It reads
 * any card on the way, and goes on after a lost life. It stops at a goal, or at the end of the level, or once `done`.
 * @param goals cells, or a function that gives them from the game
 */
export async function walkTo(cartridge, goals, { seconds = 60, done = () => false, avoid = () => [] } = {}) {
    const { level } = cartridge.game
    let held
    const hold = arrow => {
        if (arrow === held) return
        if (held) cartridge.sim.hold(held, false)
        if (arrow) cartridge.sim.hold(arrow)
        held = arrow
    }
    let wanted = []
    let lastTicks
    for (let waited = 0; !done(); waited += 0.04) {
        const { game } = cartridge
        if (game?.level !== level || game.phase >= Phase.Cleared || wanted.includes(game.pac.cell)) break
        wanted = typeof goals === "function" ? goals(game) : goals
        assert.ok(waited < seconds, `Pac did not get from cell ${game.pac.cell} to ${wanted} in level ${level}`)
        // Reading the screen is slow, and a card stops the game.
        if (game.playTicks === lastTicks && cartridge.shows("A:GO ON")) {
            hold(undefined)
            await readCards(cartridge)
            continue
        }
        lastTicks = game.playTicks
        hold(ARROWS[chooseWay(game, wanted, avoid(game))])
        await cartridge.wait(0.04)
    }
    hold(undefined)
}

/** Walks to the nearest tile with one of these pictures. */
export function walkToPicture(cartridge, names, options) {
    return walkTo(cartridge, game => cellsOf(game, ...[names].flat()), options)
}

/** For a Pac who moves only while an arrow is held: taps "u", "l", "d" or "r" in turn, and waits each time until he rests. */
export async function tap(cartridge, letters) {
    for (const letter of letters) {
        await cartridge.press(ARROWS["uldr".indexOf(letter)])
        for (let strides; cartridge.game && strides !== cartridge.game.pac.strides; await cartridge.wait(0.04)) {
            strides = cartridge.game.pac.strides
        }
    }
}

/** Waits for a level to begin, and reads its cards. */
export async function reachLevel(cartridge, level) {
    for (let waited = 0; cartridge.game?.level !== level || cartridge.game.phase > Phase.Ready; waited += 0.1) {
        assert.ok(waited < 15, `level ${level} did not begin`)
        await readCards(cartridge)
        await cartridge.wait(0.1)
    }
    await cartridge.wait(0.2)
    await readCards(cartridge)
}
