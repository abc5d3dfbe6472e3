// Five of the example games, each played to its end by its buttons.
import assert from "node:assert/strict"
import { keysFor } from "../support/cartridge.ts"
import { ARROWS, cellsOf, reachLevel, readCards, walkToPicture } from "../support/painted-play.ts"
import { example } from "../support/remixes.ts"
import { remixTest } from "../support/scenarios.ts"
import { Phase, Tile } from "../support/source.ts"

/** Plays each level in turn, and expects a win. */
async function playLevels(cartridge, count, playLevel) {
    for (let level = 1; level <= count; level++) {
        await reachLevel(cartridge, level)
        await playLevel(level)
    }
    await cartridge.waitFor("You win!", 5)
}

/** Makes a move again and again, until the level is cleared. */
async function untilCleared(cartridge, move) {
    const { game } = cartridge
    while (game.phase < Phase.Cleared) await move()
    assert.equal(game.phase, Phase.Cleared, `level ${game.level} was lost`)
}

const besideOf = ({ maze }, cell) => [cell - maze.width, cell - 1, cell + maze.width, cell + 1]

/** The steps from some cells to each cell that `isOpen` allows. */
function stepsFrom(game, cells, isOpen) {
    const steps = new Map<number, number>(cells.map(cell => [cell, 0]))
    for (const [cell, far] of steps) {
        for (const next of besideOf(game, cell)) if (!steps.has(next) && isOpen(next)) steps.set(next, far + 1)
    }
    return steps
}

/** Holds one arrow, or none, for a moment. */
async function steer(cartridge, dir, seconds) {
    ARROWS.forEach((arrow, i) => cartridge.sim.hold(arrow, i === dir))
    await cartridge.wait(seconds)
}

/** For a Pac who moves by steps: taps the arrow toward a cell beside him, or with any other cell waits as long. */
async function stepTo(cartridge, cell) {
    const { game } = cartridge
    await steer(cartridge, besideOf(game, game.pac.cell).indexOf(cell), 0.05)
    await steer(cartridge, undefined, 0.15)
    await cartridge.wait(0.3, () => game.pac.along === 0)
}

remixTest("Snake: 45 apples win, and each makes the snake longer", example("snake"), async cartridge => {
    await playLevels(cartridge, 3, async level => {
        await untilCleared(cartridge, () => walkToPicture(cartridge, "apple"))
        if (level === 1) assert.equal(cellsOf(cartridge.game, "snake").length, 16)
    })
    assert.equal(cartridge.game.score, 45)
})

/** Steers the ghost by the shortest way to Pac. It looks only now and then, as a person does. */
async function chasePac(cartridge) {
    const { level } = cartridge.game
    for (let { game } = cartridge; game.level === level && game.phase < Phase.Won; { game } = cartridge) {
        assert.ok(game.playTicks < 60 * 300, "the chase does not end")
        const { tiles } = game.maze
        const steps = stepsFrom(game, [game.pac.cell], cell => tiles[cell] !== undefined && tiles[cell] !== Tile.Wall)
        const { cell, dir, along } = game.ghosts[0]
        const next = along > 0 && cell !== game.pac.cell ? besideOf(game, cell)[dir] : cell
        const ways = besideOf(game, next).map(near => steps.get(near) ?? Infinity)
        await steer(cartridge, ways.indexOf(Math.min(...ways)), 0.15)
    }
    await steer(cartridge, undefined, 0)
}

remixTest("Ghost Cop: nine catches win", example("be-the-ghost"), async cartridge => {
    await playLevels(cartridge, 3, async level => {
        assert.equal(cartridge.game.lives, 12 - 3 * level)
        await chasePac(cartridge)
    })
})

remixTest("Ghost Cop: it is lost when Pac eats every dot", example("be-the-ghost"), async cartridge => {
    await reachLevel(cartridge, 1)
    // The ghost stands in one corner, and then in another.
    await cartridge.wait(25)
    await cartridge.press("down")
    await cartridge.waitFor("Game over", 30)
    assert.equal(cartridge.game.dotsLeft, 0)
})

remixTest("Bomb Bear: bombing every nest wins", example("nests"), async cartridge => {
    await playLevels(cartridge, 3, async () => {
        for (let bombs = 0; cellsOf(cartridge.game, "nest").length > 0; bombs++) {
            assert.ok(bombs < 60, "the nests are still there")
            await bombOnce(cartridge)
            assert.ok(cartridge.game.lives > 0, "the game was lost")
        }
    })
})

/** Drops a bomb beside a nest or a crate, or in a wasp's way, and dodges until its flames are gone. */
async function bombOnce(cartridge) {
    const { game } = cartridge
    const nests = cellsOf(game, "nest")
    const canFly = cell => game.maze.tiles[cell] < Tile.Gate
    const isOpen = cell => canFly(cell) && !nests.includes(cell)
    const fromWasps = () => {
        const wasps = game.ghosts.map(wasp => wasp.cell)
        return stepsFrom(game, wasps, canFly)
    }
    const stepDown = steps => {
        const near = [game.pac.cell, ...besideOf(game, game.pac.cell)].filter(cell => steps.has(cell))
        const best = near.sort((one, other) => steps.get(one) - steps.get(other))[0]
        return stepTo(cartridge, best)
    }
    await cartridge.playing()
    const isPlaying = () => game.phase === Phase.Playing
    const spots = cellsOf(game, "nest", "crate").flatMap(cell => besideOf(game, cell).filter(isOpen))
    while (isPlaying() && !spots.includes(game.pac.cell) && !(fromWasps().get(game.pac.cell) <= 4))
        await stepDown(stepsFrom(game, spots, isOpen))
    await cartridge.press("A")
    const bomb = game.pac.cell
    const flames = [bomb, ...besideOf(game, bomb).flatMap(cell => (canFly(cell) ? [cell, 2 * cell - bomb] : []))]
    const floors = cellsOf(game, "hiveFloor", "mud")
    for (const litAt = game.playTicks; isPlaying() && game.playTicks < litAt + 110;) {
        const wasps = fromWasps()
        const isSafe = (cell, room) => isOpen(cell) && !(wasps.get(cell) <= room)
        const shelters = floors.filter(cell => isSafe(cell, 2) && !flames.includes(cell))
        const isLate = game.playTicks > litAt + 40 && !flames.includes(game.pac.cell)
        await stepDown(stepsFrom(game, shelters, cell => isSafe(cell, 0) && !(isLate && flames.includes(cell))))
    }
}

remixTest("Gem Thief: the last gem opens the door, and three exits win", example("guards"), async cartridge => {
    await playLevels(cartridge, 3, async () => {
        while (cartridge.game.dotsLeft > 0) {
            assert.equal(cellsOf(cartridge.game, "door").length, 1)
            await sneakTo(cartridge, "gem")
        }
        await cartridge.wait(0.2)
        assert.deepEqual(cellsOf(cartridge.game, "door"), [])
        await untilCleared(cartridge, () => sneakTo(cartridge, "exit"))
    })
    assert.equal(cartridge.game.lives, 4, "a careful thief is never caught")
})

/** A step of the thief's takes this many ticks, and a strolling guard needs GUARD_TICKS for a tile. */
const STEP_TICKS = 12
const GUARD_TICKS = 26.25
const TILE = 13440

/** For each of the thief's next steps, the cells that a guard will be on, be close to or look at. */
function watchedCells(game, isOpen) {
    const watched = Array.from({ length: 80 }, () => new Set())
    for (const guard of game.ghosts) {
        const { along } = guard
        let { cell, dir } = guard
        for (let tile = 0; tile * GUARD_TICKS < STEP_TICKS * watched.length; tile++) {
            const seen = [cell]
            const look = () => {
                for (let far = cell; isOpen(far); far = besideOf(game, far)[dir]) seen.push(far)
            }
            look()
            if (tile > 0 || along <= 0)
                dir = [0, 3, 1, 2].map(turn => (dir + turn) % 4).find(way => isOpen(besideOf(game, cell)[way]))
            look()
            const arrives = (tile - along / TILE) * GUARD_TICKS
            watched.forEach((cells, step) => {
                if (Math.abs(step * STEP_TICKS - arrives) < GUARD_TICKS) for (const one of seen) cells.add(one)
            })
            cell = besideOf(game, cell)[dir]
        }
    }
    return watched
}

/** Takes the first step of the quickest unseen way to a picture, which may be to wait. */
async function sneakTo(cartridge, picture) {
    await cartridge.playing()
    const { game } = cartridge
    assert.ok(game.playTicks < 60 * 300, "the thief is stuck")
    const isOpen = cell => game.maze.tiles[cell] < Tile.Gate
    const goals = cellsOf(game, picture)
    let firstSteps = new Map([[game.pac.cell, undefined]])
    for (const watched of watchedCells(game, isOpen).slice(1)) {
        const later = new Map()
        for (const [cell, first] of firstSteps) {
            for (const next of [cell, ...besideOf(game, cell)])
                if (isOpen(next) && !watched.has(next) && !later.has(next)) later.set(next, first ?? next)
        }
        if (later.size === 0) break
        firstSteps = later
        if (goals.some(goal => later.has(goal))) break
    }
    await stepTo(cartridge, firstSteps.get(goals.find(goal => firstSteps.has(goal)) ?? [...firstSteps.keys()][0]))
}

const GO_ON = "A:SIGUE"

remixTest(
    "El Mercado: it is won in Spanish, and what was bought outlasts power-off",
    example("shop"),
    async cartridge => {
        await cartridge.wait(0.5)
        assert.equal(await readCards(cartridge, GO_ON), 1)
        cartridge.expect("LISTOS", "B:PAUSA")
        await cartridge.press("B")
        cartridge.expect("Pausa", "Seguir", "Repetir el nivel", "Sonido", "Salir", "Puntos", "B:ATRAS")
        await cartridge.press("B")
        const firstPace = cartridge.game.pac.pace
        for (let level = 1; level <= 5; level++) {
            await reachLevel(cartridge, level)
            if (level % 2 === 0) await walkToPicture(cartridge, "boots")
            const { lives } = cartridge.game
            if (level === 4) {
                await walkToPicture(cartridge, "heart")
                await cartridge.wait(0.1)
                assert.equal(cartridge.game.lives, lives + 1)
            }
            await untilCleared(cartridge, () => walkToPicture(cartridge, ["coin", "exit"]))
        }
        await cartridge.waitFor("Has ganado!", 5)
        cartridge.expect("Puntos", "Nivel", GO_ON)
        const coins = cartridge.game.score - 2 * 25 - 15
        await cartridge.press("A")
        cartridge.expect("Tus iniciales", "A:PULSA")
        await cartridge.press(...keysFor("ANA", 3))
        cartridge.expect("Los mejores", "1 ANA")
        await cartridge.wait(60)

        const again = await cartridge.restart()
        await again.wait(0.5)
        await readCards(again, GO_ON)
        await again.wait(0.5)
        assert.equal(again.game.pac.pace, firstPace + 20)
        assert.equal(again.game.mod.counters[0].value, coins)
    }
)
