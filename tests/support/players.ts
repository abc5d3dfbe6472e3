// Two players who look at a game and press their arrows. They change nothing in it by any other way.
import { GhostState, Phase, Tile } from "./source.ts"

const ARROWS = ["up", "left", "down", "right"]

/** The cells that lie beside a cell, by direction, without those that are shut. */
function survey({ width, height, tiles }, cell) {
    const [x, y] = [cell % width, Math.floor(cell / width)]
    return [
        [x, y - 1],
        [x - 1, y],
        [x, y + 1],
        [x + 1, y]
    ]
        .map(([column, row], dir) => ({ dir, cell: ((row + height) % height) * width + ((column + width) % width) }))
        .filter(way => tiles[way.cell] < Tile.Gate)
}

const surveys = new WeakMap()

function waysFrom(maze, cell) {
    if (!surveys.has(maze.tiles)) surveys.set(maze.tiles, [])
    return (surveys.get(maze.tiles)[cell] ??= survey(maze, cell))
}

/** For each cell that can be reached, nearest first: how far it is, and the first direction to take. */
function search(maze, starts, isOpen = () => true) {
    const found = new Map(starts.map(cell => [cell, { distance: 0 }]))
    for (const [cell, { distance, dir }] of found) {
        for (const way of waysFrom(maze, cell)) {
            if (found.has(way.cell) || !isOpen(way.cell, distance + 1)) continue
            found.set(way.cell, { distance: distance + 1, dir: dir ?? way.dir })
        }
    }
    return found
}

const mazeOf = ({ maze: { width, height, tiles } }) => ({ width, height, tiles })

/** Makes for the nearest dot that it can reach before any ghost, by choice one that it `likes`. Failing that it runs. */
export function eatDots(game, pac, likes = () => true) {
    const maze = mazeOf(game)
    const hunters = game.ghosts.filter(
        ({ state, frightened }) => state < GhostState.Waiting && !(frightened && game.power > 60)
    )
    const danger = search(
        maze,
        hunters.map(({ cell }) => cell)
    )
    const safe = [
        ...search(maze, [pac.cell], (cell, far) => (danger.get(cell)?.distance ?? 999) > Math.min(far, 8) + 1)
    ]
    const dots = safe.filter(([cell]) => maze.tiles[cell] === Tile.Dot || maze.tiles[cell] === Tile.PowerPellet)
    const isPressed = (danger.get(pac.cell)?.distance ?? 999) < 4
    const goal = isPressed ? undefined : (dots.find(([cell]) => likes(cell)) ?? dots[0])
    return (goal ?? safe.at(-1))[1].dir
}

/** Steers the first ghost at Pac. It turns at a tile's centre, so past that the next tile is the one that counts. */
export function chase(game) {
    const maze = mazeOf(game)
    const { cell, along, dir } = game.ghosts[0]
    const next = (along > 0 && waysFrom(maze, cell).find(way => way.dir === dir)?.cell) || cell
    const toPac = search(maze, [game.pac.cell])
    const far = way => toPac.get(way.cell)?.distance ?? 999
    return waysFrom(maze, next)
        .filter(way => way.dir !== (dir ^ 2))
        .sort((a, b) => far(a) - far(b))[0]?.dir
}

/** Plays until `done`. Each of the two `players` gives the direction that it wants in a game, if any. */
export async function playBoth(cartridge, players, done, seconds = 300) {
    const held = []
    const hold = (player, dir) => {
        const arrow = dir === undefined ? undefined : ARROWS[dir] + (player ? "2" : "")
        if (arrow === held[player]) return
        if (held[player]) cartridge.sim.hold(held[player], false)
        if (arrow) cartridge.sim.hold(arrow)
        held[player] = arrow
    }
    for (let waited = 0; cartridge.game && !done(cartridge.game); waited += 0.04) {
        if (waited > seconds) throw new Error(`the game has gone on for ${seconds} s`)
        const { game } = cartridge
        players.forEach((decide, player) => hold(player, game.phase === Phase.Playing ? decide(game) : undefined))
        await cartridge.wait(0.04)
    }
    players.forEach((_, player) => hold(player, undefined))
    await cartridge.wait(0.1)
}
