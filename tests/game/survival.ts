namespace pocket {
    check("each stage has more ghosts, all red, and fewer barriers than the last", () => {
        const games = [1, 2, 3, 4].map(stage => stageGame(stage, 1))
        games.forEach((game, i) => {
            expect(
                game.ghosts.every(ghost => ghost.colour == 2),
                "red"
            )
            expectEqual(game.lives, 3, "lives")
            if (i == 0) return
            expect(game.ghosts.length > games[i - 1].ghosts.length, "more ghosts")
            expect(
                cellsWith(game.maze, Tile.Wall).length < cellsWith(games[i - 1].maze, Tile.Wall).length,
                "fewer barriers"
            )
        })
    })

    check("a stage is exactly 60 s of play, deaths apart, and a win is 4:00 with each stage's points logged", () => {
        const game = stageGame(1, 1)
        const rules = game.rules as SurvivalRules
        game.lives = 1000
        for (let stage = 1; stage <= 4; stage++) {
            runUntil(game, 0, () => happened(game, Happened.Cleared), "the stage ends")
            expectEqual(`${game.level} ${game.playTicks}`, `${stage} ${3600 * stage}`, "stage and ticks")
            run(game, CLEARED_TICKS)
        }
        expect(game.lives < 1000, "there were deaths")
        expectEqual(game.phase, Phase.Won, "phase")
        expectEqual(clockText(game.playTicks), "4:00", "time")
        rules.points.forEach((points, i) => expect(points >= 600 * (i + 1), `stage ${i + 1} has ${points} points`))
        expectEqual(rules.times.map(ticks => clockText(ticks)).join(" "), "1:00 2:00 3:00 4:00", "times")
        expectEqual(
            game.score,
            rules.points.reduce((sum, points) => sum + points, 0),
            "score"
        )
    })

    check("a ghost drops a fruit every 2 s from the first second; it lasts 6 s, and is worth less with each", () => {
        for (const waited of [0, 1, 5, 6]) {
            const game = skipToPlay(stageGame(2, 1))
            game.safe = ENDLESS
            // In a wall, so that no fruit falls on him.
            game.pac.putAt(0)
            run(game, 29)
            const cells = game.ghosts.map(ghost => ghost.cell)
            run(game, 1)
            const fruit = game.items[0]
            expect(cells.indexOf(fruit.cell) >= 0, "it is where a ghost was")
            run(game, 60 * waited)
            expectEqual(game.items.length, Math.min(3, 1 + (waited >> 1)), "fruit in the arena")
            game.items = game.items.filter(item => item == fruit)
            const before = game.score
            game.pac.putAt(fruit.cell)
            run(game, 1)
            expectEqual(game.score - before, 2 * 50 * (6 - waited), `points after ${waited} s`)
        }
    })

    /** The near misses while one ghost walks to the left. */
    function nearMissesIn(drawing: string, safe: number) {
        const game = skipToPlay(gameOn(new SurvivalRules(), 1, 1, mazeOf(drawing)))
        game.ghosts = [game.ghosts[0]]
        game.ghosts[0].driver = (_game: Game, _chosen: Dir) => Dir.Left
        game.safe = safe
        let count = 0
        for (let tick = 0; tick < 110; tick++) {
            game.tick(0)
            if (!happened(game, Happened.NearMiss)) continue
            expectEqual(game.popup, 30, "the points shown")
            count++
        }
        return count
    }

    check("a near miss scores once, and not through a wall, while Pac is safe, or when he is caught", () => {
        const passes = "################/#          1####/######### ######/#########P######/################"
        const behindWall = "################/#          1####/################/#########P######/################"
        expectEqual(nearMissesIn(passes, 0), 1, "it passes")
        expectEqual(nearMissesIn(passes, 1000), 0, "he is safe")
        expectEqual(nearMissesIn(behindWall, 0), 0, "behind a wall")
        expectEqual(nearMissesIn("#######/#P   1#/#######", 0), 0, "he is caught")
    })

    check("no fruit falls where Pac cannot get it, or where there is no ghost", () => {
        for (const drawing of ["#######/#P #1 #/#######", "####/#P #/####"]) {
            const game = skipToPlay(gameOn(new SurvivalRules(), 1, 1, mazeOf(drawing)))
            run(game, 300)
            expectEqual(`${game.items.length} ${game.score}`, "0 50", "items and score")
        }
    })

    check("a touch costs a life and sends Pac to the start, safe for 2 s", () => {
        const game = skipToPlay(stageGame(1, 1))
        run(game, 120, UP)
        touch(game, game.ghosts[0])
        expectEqual(game.lives, 2, "lives")
        expectEqual(skipToPlay(game).pac.cell, game.pac.start, "Pac")
        let ticks = 0
        for (; game.lives == 2; ticks++) touch(game, game.ghosts[0])
        expectEqual(ticks, 121, "the tick of the next death")
    })

    check("in a maze of one's own, ghosts leave their pen, and a frightened one is eaten only once", () => {
        const game = skipToPlay(gameOn(new SurvivalRules(), 1, 1, mazeOf("#########/#P    -1#/#########")))
        game.frighten(100)
        game.rules.scores[Scores.Ghost] = 1000
        touch(game, game.ghosts[0])
        run(game, 10)
        expectEqual(game.score, 1000, "score")
        runUntil(game, 0, () => happened(game, Happened.Caught), "a ghost comes out", 600)
    })

    check("nobody is hit without a chance to react", () => {
        for (let stage = 1; stage <= 4; stage++) {
            for (let seed = 1; seed <= 10; seed++) {
                const game = stageGame(stage, seed)
                for (let life = 0; life < 3 && game.level == stage; life++) {
                    for (const ghost of skipToPlay(game).ghosts) {
                        const columns = Math.abs(game.maze.column(ghost.cell) - game.maze.column(game.pac.cell))
                        if (game.level == stage) expect(columns >= 8, "a ghost starts close by")
                    }
                    expect(
                        runUntil(game, 0, () => game.phase != Phase.Playing, "a death") > 120 ||
                            game.phase == Phase.Cleared,
                        "hit early"
                    )
                    if (game.phase == Phase.Cleared) break
                }
            }
        }
    })

    check("no spot is safe: ghosts come to every tile that Pac can reach", () => {
        for (let stage = 1; stage <= 4; stage++) {
            const game = skipToPlay(stageGame(stage, 1))
            const visits = Buffer.create(game.maze.tiles.length)
            game.safe = (game.rules as SurvivalRules).ticksLeft = 1000000
            for (let tick = 0; tick < 5 * 3600; tick++) {
                game.tick(0)
                for (const ghost of game.ghosts) visits.setUint8(ghost.cell, 1)
            }
            for (let cell = 0; cell < visits.length; cell++) {
                expect(visits[cell] > 0 || !game.paths.pacReaches(cell), `stage ${stage}: ${where(game, cell)} is safe`)
            }
        }
    })
}
