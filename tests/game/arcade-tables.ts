// Every figure here is written out from The Pac-Man Dossier's tables, and measured in play.
namespace pocket {
    /** A maze of exactly 244 dots that nobody reaches unless sent, so that the arcade's counts apply unscaled. */
    export function dotField(top: string) {
        let rows = top
        for (let row = 0; row < 12; row++) rows += "/#....................#"
        return rows + "/#....#################/######################"
    }

    /** Eats one dot through the engine, wherever Pac is. */
    export function feed(game: Game, tile = Tile.Dot) {
        game.maze.tiles.setUint8(game.pac.cell, tile)
        const left = game.dotsLeft
        runUntil(game, 0, () => game.dotsLeft < left, "a dot is eaten", 5)
    }

    /** Pac, shut in above the dots; Blinky outside; and the other three in a house. */
    export function houseGame(level: number) {
        const game = arcadeOn(
            dotField(
                "######################/#P#HHHHHH#############/# ####-###############/#     1              #/# ####################"
            ),
            level
        )
        expectEqual(game.dots, 244, "dots")
        game.safe = 1000000
        return game
    }

    /** Percent of full speed over 640 ticks: at 100%, that is 100 tiles. */
    function measure(game: Game, actor: Actor, each: () => void) {
        let tiles = 0
        game.safe = 1000000
        for (let tick = 0; tick < 640; tick++) {
            each()
            const cell = actor.cell
            actor.mustReverse = false
            game.tick(0)
            if (actor.cell != cell) tiles++
        }
        return tiles
    }

    function expectSpeeds(levels: number[], percents: string) {
        // Pac runs round a tunnel. Blinky has a ring with no tunnel, and Pinky a tunnel; Pac could walk to both.
        const maze = dotField(
            "######################/  P                   /#### #################/####       ###########/#### ##### ###########/" +
                "####   1   ###########/#### #################/######################/        2             /######################"
        )
        for (const level of levels) {
            const speed = (who: number, power: boolean, dotsLeft: number) => {
                const drawn = mazeOf(maze)
                // The link between the rows exists while the paths are worked out, which makes them all Pac's.
                for (const row of [7, 9]) drawn.tiles.setUint8(row * 22 + 4, Tile.Floor)
                const game = skipToPlay(gameOn(new ArcadeRules(), level, 1, drawn))
                const actor = who < 0 ? game.pac : game.ghosts[who]
                game.ghosts.forEach(ghost => (ghost.respawning = true))
                if (dotsLeft > 0) game.dotsLeft = dotsLeft
                return measure(game, actor, () => {
                    game.frighten(power ? 100 : 0)
                    // Keep each ghost on its own track, away from the junctions.
                    if (who >= 0 && game.maze.column(actor.cell) < 6) {
                        actor.cell = actor.arrival = actor.cell + (who == 0 ? 4 : 10)
                    }
                    if (who >= 0) actor.dir = Dir.Left
                })
            }
            const pac = speed(-1, false, 0)
            const fright =
                level < 21
                    ? `${speed(-1, true, 0)} ${speed(0, false, 0)} ${speed(0, true, 0)}`
                    : `- ${speed(0, false, 0)} -`
            const elroy = `${speed(0, false, level == 1 ? 20 : level <= 5 ? 30 : 70)} ${speed(0, false, 10)}`
            expectEqual(`${pac} ${fright} ${speed(1, false, 0)} ${elroy}`, percents, `speeds on level ${level}`)
            expectEqual(speed(1, true, 0), speed(1, false, 0), "a frightened ghost in a tunnel")
        }
    }

    check("speeds on level 1", () => expectSpeeds([1], "80 90 75 50 40 80 85"))
    check("speeds on levels 2 to 4", () => expectSpeeds([2, 3, 4], "90 95 85 55 45 90 95"))
    check("speeds on levels 5 to 20", () => expectSpeeds([5, 12, 20], "100 100 95 60 50 100 105"))
    check("speeds from level 21", () => expectSpeeds([21, 300], "90 - 95 - 50 100 105"))

    function expectSwitches(levels: number[], ticks: string) {
        for (const level of levels) {
            const game = arcadeOn("#####/#P.##/#####", level)
            const switches: number[] = []
            let status = GhostMode.Scatter
            for (let tick = 0; tick < 67000; tick++) {
                game.tick(0)
                if (game.rules.ghostMode != status) switches.push(tick)
                status = game.rules.ghostMode
            }
            expectEqual(switches.join(" "), ticks, `switches on level ${level}`)
            expectEqual(status, GhostMode.Chase, "the last mode")
        }
    }

    check("scatter and chase on level 1", () => expectSwitches([1], "420 1620 2040 3240 3540 4740 5040"))
    check("scatter and chase on levels 2 to 4", () => expectSwitches([2, 4], "420 1620 2040 3240 3540 65534 65535"))
    check("scatter and chase from level 5", () => expectSwitches([5, 30], "300 1500 1800 3000 3300 65534 65535"))

    function byLevel(measured: (game: Game) => number) {
        const values: number[] = []
        for (let level = 1; level <= 21; level++) values.push(measured(houseGame(level)))
        return values.join(" ")
    }

    check("seconds of fright, levels 1 to 21", () => {
        const seconds = byLevel(game => {
            feed(game, Tile.PowerPellet)
            game.ghosts.forEach(ghost => (ghost.respawning = true))
            return runUntil(game, 0, () => !game.ghosts[0].frightened, "fright ends") / 60
        })
        expectEqual(seconds, "6 5 4 3 2 5 2 2 1 5 2 1 1 3 1 1 0 1 0 0 0", "seconds")
    })

    /** The dots left when Blinky's speed rises for the first or the second time. */
    function elroyDots(game: Game, rises: number) {
        let speed = game.rules.speed(game.ghosts[0])
        while (game.dotsLeft > 1) {
            feed(game)
            game.tick(0)
            const now = game.rules.speed(game.ghosts[0])
            if (now > speed && --rises == 0) break
            speed = now
        }
        return game.dotsLeft
    }

    check("dots left for Elroy 1 and 2, levels 1 to 21", () => {
        expectEqual(
            byLevel(game => elroyDots(game, 1)),
            "20 30 40 40 40 50 50 50 60 60 60 80 80 80 100 100 100 100 120 120 120",
            "1"
        )
        expectEqual(
            byLevel(game => elroyDots(game, 2)),
            "10 15 20 20 20 25 25 25 30 30 30 40 40 40 50 50 50 50 60 60 60",
            "2"
        )
    })

    check("bonus fruit's points, levels 1 to 21", () => {
        const points = byLevel(game => {
            while (fruitCell(game) < 0) feed(game)
            const score = game.score
            game.pac.cell = game.pac.arrival = fruitCell(game)
            game.tick(0)
            expectEqual(fruitCell(game), NOWHERE, "the fruit")
            return game.score - score
        })
        expectEqual(
            points,
            "100 300 500 500 700 700 1000 1000 2000 2000 3000 3000 5000 5000 5000 5000 5000 5000 5000 5000 5000",
            "points"
        )
    })

    /** The dots eaten when each of Pinky, Inky and Clyde leaves. */
    export function releases(game: Game) {
        const eaten: number[] = []
        for (let dots = 0; eaten.length < 3 && dots < 100; dots++) {
            run(game, 4)
            while (eaten.length < 3 && game.ghosts[eaten.length + 1].state != GhostState.Waiting) eaten.push(dots)
            feed(game)
        }
        return eaten.join(" ")
    }

    check("the house's counts: 0, 30, 60 on level 1; 0, 0, 50 on level 2; none from level 3", () => {
        // Clyde begins to count when Inky has left.
        expectEqual(releases(houseGame(1)), "0 30 90", "level 1")
        expectEqual(releases(houseGame(2)), "0 0 50", "level 2")
        expectEqual(releases(houseGame(3)), "0 0 0", "level 3")
        expectEqual(releases(houseGame(9)), "0 0 0", "level 9")
    })
}
