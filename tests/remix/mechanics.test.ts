// The calls of `pac` that change a game in play. tests/game/reshape.ts has the laws of a changing maze.
import assert from "node:assert/strict"
import { countPixels, findText, touch } from "../support/cartridge.ts"
import { CLASSIC, logged, nextGame, ROOM } from "../support/remixes.ts"
import { remixTest } from "../support/scenarios.ts"
import { GhostState, Phase, Tile } from "../support/source.ts"
import { calm, cellOf, walk } from "../support/walk.ts"

const SQUARE = colour => `(() => { const square = image.create(16, 16); square.fill(${colour}); return square })()`

const EVERY_CALL = `
const sprite = sprites.create(image.create(4, 4))
const callAll = (n: number) => {
    pac.setTile(n, n, n); pac.addItem(null, null, n, n); pac.removeItems("x"); pac.steer(n); pac.moveTo(n, n, n)
    pac.shield(n); pac.freeze(n, n); pac.frightenGhosts(n); pac.sendHome(n); pac.setSize(n, n)
    pac.after(n, null); pac.every(n, () => {}); pac.setAnimation(n, null, n); pac.setSound(n, null); pac.setTitle(null)
    pac.placeSprite(null, n, n); pac.placeSprite(sprite, n, n); pac.launchSprite(sprite, n, n); pac.removeAddedGhosts()
    console.log([pac.tileAt(n, n), pac.dotsLeft(), pac.direction(n), pac.canMove(n, n), pac.timeLeft(), pac.mazeRows(),
        pac.stepsTo(n, n), pac.spriteColumn(sprite), pac.spriteTouches(sprite, n), pac.isPlaying()].join(" "))
}
controller.player2.up.onEvent(ControllerButtonEvent.Pressed, () => { for (const n of [NaN, -5, 0.4, 1e12]) callAll(n) })
controller.player2.down.onEvent(ControllerButtonEvent.Pressed, () => { pac.endGame(true); pac.startTimer(-1); pac.stopTimer() })
pac.addClassic()
pac.showTitle()`

remixTest("every call takes any number, with a game and with none", EVERY_CALL, async cartridge => {
    await cartridge.press("up2", "down2")
    assert.deepEqual(new Set(logged(cartridge)), new Set(["0 0 0 false 0 0 999 0 false false"]))
    await cartridge.choose("Classic", "Play")
    await cartridge.playing()
    assert.ok(cartridge.game.items.length > 0, "what was asked for at the title is set-up")
    await cartridge.press("up2")
    assert.deepEqual(
        logged(cartridge).map(line => (/^\d/.test(line) ? "" : line)),
        ['No item is called "x"', "", "", "", ""]
    )
    await cartridge.wait(3)
    await cartridge.quit()
    await cartridge.press("up2", "down2")
    cartridge.expect("Game over")
})

remixTest(
    "tileAt and setTile know each kind of tile, and teleporters pair up",
    `${ROOM}
    pac.onEvent(pac.Event.LevelStarted, () => {
        const kinds = [pac.Tile.Floor, pac.Tile.Dot, pac.Tile.PowerPellet, pac.Tile.Wall, pac.Tile.GhostWall]
        console.log(kinds.map(kind => { pac.setTile(5, 2, kind); return pac.tileAt(5, 2) + ":" + pac.dotsLeft() }).join(" "))
        pac.setTile(4, 2, pac.Tile.Teleporter)
        pac.setTile(6, 2, pac.Tile.Teleporter)
        console.log([pac.tileAt(4, 2), pac.tileAt(2, 2), pac.tileAt(-9, 99), pac.mazeColumns(), pac.mazeRows()].join(" "))
    })
    ${CLASSIC}`,
    async cartridge => {
        await cartridge.playing()
        assert.deepEqual(logged(cartridge), ["0:1 1:2 2:1 3:1 4:1", "5 0 3 9 7"])
        await cartridge.sim.press("right", 1500)
        await cartridge.waitFor("You win!", 3)
    }
)

remixTest(
    "taking the last dot away clears the level, unless another is put down",
    `${ROOM}
    pac.after(1, () => { pac.setTile(8, 2, pac.Tile.Floor); pac.setTile(7, 2, pac.Tile.Dot) })
    pac.after(2, () => pac.setTile(7, 2, pac.Tile.Floor))
    ${CLASSIC}`,
    async cartridge => {
        await cartridge.waitFor("You win!", 8)
        assert.ok(Math.abs(cartridge.game.playTicks - 122) <= 2, `${cartridge.game.playTicks}`)
    }
)

for (const [view, rules] of [
    ["whole", "Classic"],
    ["close", "Arcade"],
    ["whole", "Arcade"],
    ["whole", "Survival"]
]) {
    remixTest(
        `after random changes in the bot's play, ${rules}'s ${view} view equals one drawn afresh`,
        `if (${view === "close"}) pocket.options.toggle(pocket.Option.CloseView)
        const random = new pocket.Random(7)
        pac.setLives(99)
        pac.onEvent(pac.Event.GameStarted, () => {
            const bot = new pocket.Bot(pocket.play.game)
            pocket.play.feedFrom(() => bot.input())
        })
        pac.every(0.05, () => pac.setTile(1 + random.below(28), 1 + random.below(31), [0, 1, 1, 2, 3, 3, 4, 0, 5][random.below(random.below(9) + 1)]))
        pac.every(3, () => pac.setWallColors(1 + random.below(15), random.below(16)))
        pac.after(2, () => pac.every(3, () => {
            const mazeArea = () => {
                pocket.drawOnBackdrop()
                pocket.board.pulse(0)
                const area = image.create(pocket.camera.areaWidth, pocket.camera.areaBottom)
                area.drawImage(pocket.backdrop, 0, 0)
                return area
            }
            const kept = mazeArea()
            pocket.board.draw()
            console.log("" + kept.equals(mazeArea()))
        }))
        pac.startGame(pac.Rules.${rules})`,
        async cartridge => {
            await cartridge.wait(60, () => cartridge.sim.log.length === 5)
            assert.deepEqual(cartridge.sim.log, Array(5).fill("true"))
        }
    )
}

remixTest(
    "an item is drawn, outlasts a death, runs its own handler once, and keeps off walls",
    `${ROOM}
    pac.addItem("key", ${SQUARE(14)}, 4, 2)
    pac.addItem("gem", ${SQUARE(6)}, 6, 1)
    pac.onItemEaten("key", () => console.log("key"))
    pac.onItemEaten("gem", () => { console.log("gem"); for (let i = 0; i < 99; i++) pac.addItem("far", null, 2, 6) })
    pac.onEvent(pac.Event.FruitEaten, () => console.log("fruit"))
    ${CLASSIC}`,
    async cartridge => {
        const { game } = cartridge
        assert.equal(countPixels(cartridge.sim.frame(), 14), 13 * 13)
        await cartridge.playing()
        await touch(cartridge, 0)
        await cartridge.playing()
        await walk(cartridge, cellOf(game, 7, 2), { done: () => cartridge.sim.log.length === 2 })
        assert.deepEqual(logged(cartridge), ["key", "gem"])
        assert.deepEqual([game.items.length, countPixels(cartridge.sim.frame(), 14, [0, 0, 112, 50])], [1, 0])
    }
)

remixTest(
    "Arcade's fruit is an item with an event of its own",
    `pac.onEvent(pac.Event.FruitEaten, () => console.log("fruit " + pac.score()))
    pac.startGame(pac.Rules.Arcade)`,
    async cartridge => {
        await calm(cartridge)
        const { game } = cartridge
        game.dotsLeft = game.dots - 83
        await cartridge.wait(1, () => game.items.length > 0)
        game.pac.stillTicks = 1e6
        game.items[0].cell = game.pac.cell
        await cartridge.wait(0.1)
        assert.deepEqual(logged(cartridge), ["fruit 110"])
    }
)

remixTest(
    "timers stand still under READY, a death, a pause, the stock menu and a dialog, and end with the game",
    `${ROOM}
    pac.startTimer(30)
    pac.every(0.5, () => console.log("" + pac.timeLeft()))
    controller.player2.up.onEvent(ControllerButtonEvent.Pressed, () => game.splash("Wait"))
    controller.player2.down.onEvent(ControllerButtonEvent.Pressed, () => pac.after(1, () => console.log("late")))
    ${CLASSIC}`,
    async cartridge => {
        const standsStill = async what => {
            logged(cartridge)
            await cartridge.wait(1.5)
            assert.deepEqual(logged(cartridge), [], what)
        }
        await standsStill("READY")
        await cartridge.playing()
        await cartridge.wait(1.2)
        assert.deepEqual(
            logged(cartridge)
                .map(Number)
                .map(time => Math.round(time * 10)),
            [295, 290]
        )
        await touch(cartridge, 0)
        await standsStill("a death")
        for (const [open, close] of [
            ["B", "B"],
            ["menu", "menu"],
            ["up2", "A"]
        ]) {
            await cartridge.playing()
            await cartridge.press(open)
            await standsStill(open)
            await cartridge.press(close)
        }
        await cartridge.press("down2")
        await cartridge.quit()
        await standsStill("the results")
        await nextGame(cartridge)
        await cartridge.playing()
        await cartridge.wait(1.7)
        assert.deepEqual(
            logged(cartridge)
                .map(Number)
                .map(time => Math.round(time * 10)),
            [295, 290, 285]
        )
    }
)

remixTest(
    "the timer shows on the panel, and a handler for TimeUp keeps the game going",
    `${ROOM}
    pac.onEvent(pac.Event.TimeUp, () => console.log("up " + pac.timeLeft()))
    pac.onEvent(pac.Event.LevelStarted, () => { pac.every(1, () => console.log("once")); pac.startTimer(11.5) })
    ${CLASSIC}`,
    async cartridge => {
        const TIMER = [115, 102, 44, 9]
        assert.ok(
            countPixels(cartridge.sim.frame(), 1, TIMER) > 30 && countPixels(cartridge.sim.frame(), 2, TIMER) === 0
        )
        await cartridge.wait(16)
        assert.ok(countPixels(cartridge.sim.frame(), 2, TIMER) > 200, "it is red at the end")
        assert.deepEqual(
            [logged(cartridge).filter(line => line !== "once"), cartridge.game.phase],
            [["up 0"], Phase.Playing]
        )
    }
)

remixTest(
    "the events of a game come in order, once each, and endGame ends it either way",
    `${ROOM}
    const names = ["GameStarted", "LevelStarted", "LifeLost", "LevelCleared", "GameWon", "GameLost"]
    const events = [pac.Event.GameStarted, pac.Event.LevelStarted, pac.Event.LifeLost, pac.Event.LevelCleared, pac.Event.GameWon, pac.Event.GameLost]
    events.forEach((event, i) => pac.onEvent(event, () => console.log(names[i])))
    pac.setLives(1)
    controller.player2.up.onEvent(ControllerButtonEvent.Pressed, () => { pac.endGame(true); pac.endGame(false) })
    controller.player2.down.onEvent(ControllerButtonEvent.Pressed, () => pac.endGame(false))
    ${CLASSIC}`,
    async cartridge => {
        for (const [end, shown, events] of [
            [() => cartridge.sim.press("right", 1500), "You win!", ["LevelCleared", "GameWon"]],
            [() => touch(cartridge, 0), "Game over", ["LifeLost", "GameLost"]],
            [() => cartridge.press("up2"), "You win!", ["GameWon"]],
            [() => cartridge.press("down2"), "Game over", ["GameLost"]]
        ]) {
            await cartridge.playing()
            await end()
            await cartridge.waitFor(shown, 3)
            assert.deepEqual(logged(cartridge), ["GameStarted", "LevelStarted", ...events])
            await nextGame(cartridge)
        }
    }
)

remixTest(
    "what a start's handler does applies before the first move, also after a pause, and only to that game",
    `pac.onEvent(pac.Event.GameStarted, () => { ${ROOM}; pac.addGhost(7, pac.Personality.Shy); pause(1500); pac.setLives(7) })
    pac.onEvent(pac.Event.LevelStarted, () => { pause(1500); pac.moveTo(pac.Actor.Pac, 6, 2); pac.addSecondPac() })
    ${CLASSIC}`,
    async cartridge => {
        for (let round = 0; round < 2; round++) {
            await cartridge.playing()
            const { maze, ghosts, lives, pac, secondPac, rules } = cartridge.game
            assert.deepEqual([maze.width, rules.mazes.length, ghosts.length, lives, pac.cell], [9, 1, 3, 7, 14])
            assert.ok(secondPac)
            await cartridge.quit()
            await nextGame(cartridge)
        }
    }
)

remixTest(
    "this ghost is the one that was eaten, that caught Pac or that picks its target, also in a timer",
    `${ROOM}
    pac.onEvent(pac.Event.GhostEaten, () => {
        pause(100)
        pac.setColor(pac.Actor.ThisGhost, 14)
        pac.after(0.5, () => pac.freeze(pac.Actor.ThisGhost, 100))
    })
    pac.onEvent(pac.Event.LifeLost, () => pac.setSize(pac.Actor.ThisGhost, 150))
    pac.addGhostWithTarget(7, () => pac.setSpeed(pac.Actor.ThisGhost, 50))
    pac.onButton(pac.Button.A, () => pac.frightenGhosts(2))
    ${CLASSIC}`,
    async cartridge => {
        await cartridge.playing()
        const { ghosts, paths } = cartridge.game
        // An added ghost picks its target only where Pac can get to.
        paths.marks.forEach((marks, cell) => (paths.marks[cell] = marks | 64))
        await cartridge.wait(0.5)
        await cartridge.press("A")
        await touch(cartridge, 1)
        await cartridge.wait(2.5)
        assert.deepEqual(
            ghosts.map(ghost => [ghost.colour, ghost.stillTicks > 0, ghost.pace]),
            [
                [2, false, 100],
                [14, true, 100],
                [7, false, 50]
            ]
        )
        await touch(cartridge, 0)
        assert.deepEqual(
            ghosts.map(ghost => ghost.extras?.size ?? 100),
            [150, 100, 100]
        )
    }
)

remixTest(
    "direction, canMove, steer, stepsTo, moveTo and sendHome agree with the maze",
    `${ROOM}
    const ways = [pac.Direction.Up, pac.Direction.Left, pac.Direction.Down, pac.Direction.Right]
    const tell = () => console.log(pac.column(pac.Actor.Pac) + " " + pac.direction(pac.Actor.Pac) + " " +
        ways.map(way => pac.canMove(pac.Actor.Pac, way) ? "" + pac.stepsTo(pac.Prize.Dot, way) : "-").join(" "))
    pac.after(0.5, () => { tell(); pac.steer(pac.Direction.Right) })
    pac.after(1, () => { tell(); pac.steer(pac.Direction.Left) })
    pac.after(2, () => { pac.moveTo(pac.Actor.Pac, 6, 1); pac.freeze(pac.Actor.Pac, 1); tell() })
    pac.after(2.5, () => { tell(); pac.sendHome(pac.Actor.Pac); tell() })
    ${CLASSIC}`,
    async cartridge => {
        await cartridge.wait(5)
        assert.deepEqual(logged(cartridge), [
            "2 1 - - - 6",
            "5 3 - 999 - 3",
            "6 1 - 999 - 2",
            "6 1 - 999 - 2",
            "2 1 - - - 6"
        ])
    }
)

remixTest(
    "with B given to the remix, A and B together pause, and the panel says so",
    `${ROOM}
    pac.onButton(pac.Button.B, () => console.log("B"))
    ${CLASSIC}`,
    async cartridge => {
        cartridge.expect("AB:PAUSE")
        await cartridge.playing()
        await cartridge.press("B")
        assert.deepEqual([logged(cartridge), cartridge.shows("Paused")], [["B"], false])
        cartridge.sim.hold("A")
        await cartridge.press("B")
        cartridge.sim.hold("A", false)
        cartridge.expect("Paused")
        await cartridge.press("B")
        assert.deepEqual([logged(cartridge), cartridge.shows("Paused")], [[], false])
    }
)

remixTest(
    "a sprite keeps to its tile as the view changes and scrolls, and hides in the pause",
    `const marker = sprites.create(image.create(2, 2))
    marker.image.fill(14)
    pac.placeSprite(marker, 22, 27)
    pac.every(0.25, () => console.log(pac.spriteColumn(marker) + "," + pac.spriteRow(marker)))
    pac.startGame(pac.Rules.Arcade)`,
    async cartridge => {
        await calm(cartridge)
        const where = () => cartridge.sim.frame().pixels.indexOf(14)
        const places = [where()]
        await cartridge.press("B")
        assert.equal(where(), -1)
        await cartridge.choose("View", "Resume")
        await cartridge.wait(1)
        places.push(where())
        await cartridge.wait(1.2)
        places.push(where())
        assert.ok(new Set(places).size === 3 && !places.includes(-1), `${places}`)
        assert.deepEqual(new Set(logged(cartridge)), new Set(["22,27"]))
    }
)

remixTest(
    "each sound can be silenced, and a title shows as the game starts",
    `pac.silence(pac.Sound.All)
    pac.setTitle("A very long name for a game")
    pac.startGame(pac.Rules.Arcade)`,
    async cartridge => {
        assert.ok(findText(cartridge.sim.frame(), "A very long name for a g"))
        assert.deepEqual(logged(cartridge), ["A title shows at most 24 letters"])
        await cartridge.wait(5)
        await cartridge.quit()
        assert.equal(cartridge.sim.sounds.length, 0)
    }
)

remixTest(
    "each limit is told in words, and the game goes on",
    `for (let i = 0; i < 40; i++) pac.after(1 + i, () => {})
    pac.onEvent(pac.Event.LevelStarted, () => {
        for (let i = 0; i < 60; i++) pac.addItem("x", null, 2 + i % 20, 2 + 4 * Math.idiv(i, 20))
    })
    pac.startGame(pac.Rules.Arcade)`,
    async cartridge => {
        await cartridge.playing()
        assert.deepEqual(logged(cartridge), ["A game has at most 32 timers at once", "A maze holds at most 50 items"])
        cartridge.expect("A maze holds at most 50")
        assert.equal(cartridge.game.ghosts[0].state, GhostState.Roaming)
        assert.equal(cartridge.game.maze.tiles[0], Tile.BorderWall)
    }
)
