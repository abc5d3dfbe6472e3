namespace pocket {
    function defaultGame(level = 1) {
        const game = skipToPlay(gameOn(new ArcadeRules(), level, 1, levels.arcadeMazes()[0]()))
        game.safe = 1000000
        return game
    }

    function die(game: Game) {
        game.safe = 0
        touch(game, game.ghosts[0])
        expectEqual(game.phase, Phase.Dying, "phase")
        skipToPlay(game).safe = 1000000
    }

    function targets(game: Game) {
        for (const ghost of game.ghosts) game.rules.aim(ghost)
        return game.ghosts.map(ghost => `${ghost.targetColumn},${ghost.targetRow}`).join(" ")
    }

    check("scatter targets are the four corners", () => {
        expectEqual(targets(defaultGame()), "25,-4 2,-4 27,31 0,31", "targets")
    })

    check("chase targets, with the facing-up quirk", () => {
        const game = defaultGame()
        run(game, 421)
        place(game, game.ghosts[0], 6, 5, Dir.Left)
        place(game, game.ghosts[3], 1, 1, Dir.Left)
        const expected = ["12,20 8,16 14,31", "12,20 8,20 14,35", "12,20 12,24 18,39", "12,20 16,20 22,35"]
        for (let dir = 0; dir < 4; dir++) {
            place(game, game.pac, 12, 20, dir)
            expectEqual(targets(game), expected[dir] + " 12,20", `targets facing ${dir}`)
        }
        place(game, game.ghosts[3], 4, 20, Dir.Left)
        expectEqual(targets(game).split(" ")[3], "12,20", "Clyde at 8 tiles")
        place(game, game.ghosts[3], 5, 20, Dir.Left)
        expectEqual(targets(game).split(" ")[3], "0,31", "Clyde at 7 tiles")
    })

    check("ties go up, left, down, right", () => {
        const game = arcadeOn("#######/###.###/###P###/#     #/#  1  #/#     #/#######")
        const ghost = game.ghosts[0]
        const choose = (column: number, row: number, choices: number) => {
            ghost.targetColumn = column
            ghost.targetRow = row
            return towardTarget(game, ghost, choices, 1)
        }
        expectEqual([15, 14, 12, 8].map(choices => choose(3, 4, choices)).join(" "), "0 1 2 3", "on the target")
        expectEqual(
            `${choose(0, 1, 15)} ${choose(0, 7, 15)} ${choose(6, 7, 15)} ${choose(6, 1, 15)}`,
            "0 1 2 0",
            "diagonals"
        )
    })

    check("a frightened ghost draws a direction and tries clockwise", () => {
        const game = arcadeOn("#######/#.P   #/### ###/### ###/###1  #/### ###/#######")
        const ghost = game.ghosts[0]
        game.pac.pace = 0
        let up = 0
        for (let i = 0; i < 400; i++) {
            place(game, ghost, 3, 4, Dir.Left)
            game.frighten(100)
            game.tick(0)
            if (ghost.dir == Dir.Up) up++
            else expectEqual(ghost.dir, Dir.Down, "direction")
        }
        expectBetween(up, 170, 230, "left and up lead up; right and down lead down")
        expectEqual([0, 1, 2, 3].map(dir => clockwiseFrom(dir, 0x6)).join(" "), "2 1 2 2", "with left and down open")
    })

    check("each switch and each power pellet reverses a ghost at its next tile, even with no fright", () => {
        for (const level of [1, 19]) {
            const game = arcadeOn("#########/#P#     #/#.# ### #/#.   1  #/#########", level)
            const ghost = game.ghosts[0]
            game.safe = 100000
            game.dotsLeft = 1000
            const reverses = (ticks: number) => {
                for (; ticks > 0; ticks--) {
                    const dir = ghost.dir
                    game.tick(0)
                    if (ghost.dir == (dir ^ 2) && game.maze.column(ghost.cell) > 1) return true
                }
                return false
            }
            const toSwitch = level == 1 ? 420 : 300
            expect(!reverses(toSwitch), "it reversed in scatter")
            place(game, ghost, 5, 1, Dir.Left)
            expect(reverses(10), "it did not reverse at the switch")
            place(game, ghost, 5, 1, Dir.Left)
            ghost.along = 1
            feed(game, Tile.PowerPellet)
            expectEqual(ghost.dir, Dir.Left, "direction before its next tile")
            expect(reverses(14), "it did not reverse for the pellet")
        }
    })

    check("the scatter clock stops during fright, and restarts with a life", () => {
        const game = houseGame(1)
        feed(game, Tile.PowerPellet)
        game.ghosts.forEach(ghost => (ghost.respawning = true))
        expectBetween(
            runUntil(game, 0, () => game.rules.ghostMode == GhostMode.Chase, "chase"),
            779,
            781,
            "ticks"
        )
        die(game)
        expectEqual(
            runUntil(game, 0, () => game.rules.ghostMode == GhostMode.Chase, "chase"),
            421,
            "ticks after a death"
        )
    })

    check("Pac stands still one tick for a dot and three for a power pellet", () => {
        const ticksAcross = (tile: string) => {
            const game = arcadeOn(`##########/#.  ${tile}   P#/##########`, 5)
            return runUntil(game, LEFT, () => game.pac.cell == 12, "the far end")
        }
        expectEqual(
            `${ticksAcross(".") - ticksAcross(" ")} ${ticksAcross("*") - ticksAcross(" ")}`,
            "1 3",
            "ticks lost"
        )
    })

    check("Pac cuts a corner from anywhere in the junction tile; ghosts turn at the centre", () => {
        const ticksRound = (waitTicks: number) => {
            const game = arcadeOn("######/#.####/# ####/# ####/#   P#/# ####/######", 5)
            const before = runUntil(game, LEFT, () => game.pac.cell == 25, "the junction")
            run(game, waitTicks, LEFT)
            game.tick(UP)
            expectEqual(game.pac.dir, Dir.Up, "direction")
            const ticks = before + waitTicks + runUntil(game, UP, () => game.pac.cell == 13, "two tiles up")
            expectEqual(game.pac.sideways, 0, "distance from the line")
            return ticks
        }
        expectEqual(ticksRound(4) - ticksRound(0), 4, "ticks gained")
        const game = defaultGame()
        for (let tick = 0; tick < 1000; tick++) {
            game.tick(0)
            for (const ghost of game.ghosts) expectEqual(ghost.sideways, 0, "a ghost's distance from the line")
        }
    })

    check("after a death Pinky leaves at 7 dots and Inky at 17, and at 32 the own counts resume", () => {
        const game = houseGame(3)
        die(game)
        expectEqual(releases(game), "7 17 32", "level 3")
        const first = houseGame(1)
        die(first)
        expectEqual(releases(first), "7 17 92", "level 1, where Clyde still has 60 to count")
    })

    check("four seconds without a dot release a ghost, and three from level 5", () => {
        for (const level of [1, 4, 5]) {
            const game = houseGame(level)
            die(game)
            for (let who = 1; who < 4; who++) {
                const ticks = runUntil(game, 0, () => game.ghosts[who].state != GhostState.Waiting, "release")
                expectEqual(ticks, level < 5 ? 240 : 180, `ticks on level ${level}`)
            }
        }
    })

    check("counts are scaled to the maze: on the default one, 30 is 36 and 70 is 84", () => {
        const game = defaultGame()
        expectEqual(game.dots, 295, "dots")
        while (fruitCell(game) < 0) {
            expectEqual(game.ghosts[2].state == GhostState.Waiting, game.dots - game.dotsLeft < 36, "Inky waits")
            feed(game)
            run(game, 2)
        }
        expectEqual(game.dots - game.dotsLeft, 84, "dots eaten")
        expectEqual(where(game, fruitCell(game)), "13,17", "the fruit's place")
    })

    check("fruit appears after 70 and 170 dots, for 9 to 10 seconds", () => {
        const game = houseGame(1)
        for (const dots of [70, 170]) {
            while (fruitCell(game) < 0) feed(game)
            expectEqual(244 - game.dotsLeft, dots, "dots eaten")
            expectBetween(
                runUntil(game, 0, () => fruitCell(game) < 0, "it goes"),
                540,
                600,
                "ticks"
            )
        }
    })

    check("Elroy chases through scatter, but after a death not until Clyde has left", () => {
        const game = houseGame(1)
        game.dotsLeft = 20
        game.tick(0)
        expectEqual(targets(game).split(" ")[0], "1,1", "Blinky's target")
        die(game)
        run(game, 100)
        expectEqual(targets(game).split(" ")[0], "19,-4", "his target while Clyde waits")
        runUntil(game, 0, () => game.ghosts[3].state != GhostState.Waiting, "Clyde leaves")
        runUntil(game, 0, () => game.rules.ghostMode == GhostMode.Scatter, "scatter")
        expectEqual(targets(game).split(" ")[0], "1,1", "his target afterwards")
    })

    check("dots score 10, pellets 50, and ghosts 200 to 1600 for each pellet", () => {
        const game = houseGame(1)
        feed(game)
        expectEqual(game.score, 10, "a dot")
        feed(game, Tile.PowerPellet)
        expectEqual(game.score, 60, "and a pellet")
        const points = game.ghosts.map(ghost => {
            const score = game.score
            ghost.state = GhostState.Roaming
            ghost.frightened = true
            touch(game, ghost)
            skipToPlay(game)
            return game.score - score
        })
        expectEqual(points.join(" "), "200 400 800 1600", "ghosts")
        runUntil(game, 0, () => game.ghosts[0].state == GhostState.Roaming, "Blinky is back")
        feed(game, Tile.PowerPellet)
        touch(game, game.ghosts[0])
        expectEqual(game.popup, 200, "the first ghost of the next pellet")
    })

    check("eating a ghost freezes all but the eyes for 60 ticks; eyes go at 150%, and leave at 40%", () => {
        const game = defaultGame()
        const blinky = game.ghosts[0]
        const pinky = game.ghosts[1]
        run(game, 30)
        game.frighten(300)
        touch(game, blinky)
        const others = () => `${game.pac.cell} ${game.pac.along} ${pinky.cell} ${pinky.along} ${game.power}`
        const before = others()
        const travelled = (ghost: Actor) => {
            const along = ghost.along
            game.tick(LEFT)
            return (ghost.along - along + TILE) % TILE
        }
        expectEqual(travelled(blinky) * 640, 150 * TILE, "the eyes' step")
        expectEqual(
            runUntil(game, LEFT, () => game.phase == Phase.Playing, "the thaw"),
            59,
            "ticks"
        )
        expectEqual(others(), before, "everyone else")
        game.frighten(0)
        expectEqual(blinky.state, GhostState.Eyes, "the end of fright leaves eyes")
        runUntil(game, 0, () => blinky.state == GhostState.Leaving, "home")
        expectEqual(game.maze.tiles[blinky.cell], Tile.House, "its tile")
        expectEqual(travelled(blinky) * 640, 40 * TILE, "a step in the house")
    })

    check("with no house, a ghost eaten on its start does not come to life under Pac", () => {
        const game = arcadeOn("########/#.P*..1#/########")
        runUntil(game, RIGHT, () => game.power > 0, "power")
        place(game, game.pac, 6, 1, Dir.Right)
        touch(game, game.ghosts[0])
        runUntil(game, RIGHT, () => game.power == 1, "the end of power", 500)
        expectEqual(`${game.lives} ${game.ghosts[0].state}`, `3 ${GhostState.Eyes}`, "lives and the ghost's state")
    })

    check("there are three lives, one more at 10,000 and no more, and no last level", () => {
        const game = new Game(new ArcadeRules(), 1, 1)
        game.addScore(9990)
        expectEqual(game.lives, 3, "lives")
        game.addScore(10)
        game.addScore(100000)
        expectEqual(game.lives, 4, "lives")
        const names: string[] = []
        for (let i = 0; i < 25; i++) {
            names.push(game.maze.name)
            game.clearLevel()
            run(game, CLEARED_TICKS)
        }
        expectEqual(game.level, 26, "level")
        expectEqual(names.slice(0, 6).join(" "), "PacPac Harbour Islands Temple PacPac Harbour", "mazes")
    })

    check("a level ends only when the power pellets are eaten too", () => {
        const game = arcadeOn("######/#* .P#/######")
        runUntil(game, LEFT, () => game.score == 10, "the dot")
        expectEqual(game.phase, Phase.Playing, "phase")
        runUntil(game, LEFT, () => game.phase == Phase.Cleared, "the pellet")
    })

    check("the default maze's tunnel runs from each teleporter to the first junction", () => {
        const game = defaultGame()
        const cells: string[] = []
        for (let cell = 0; cell < 28 * 31; cell++) {
            if (game.paths.marks[cell] & Mark.Tunnel) cells.push(where(game, cell))
        }
        expectEqual(cells.join(" "), [0, 1, 2, 3, 4, 5, 22, 23, 24, 25, 26, 27].map(x => x + ",14").join(" "), "cells")
    })

    check("in scatter on the default maze, each ghost settles into a loop round the block in its corner", () => {
        const game = defaultGame(3)
        const loops = game.ghosts.map(() => [99, 99, -1, -1])
        for (let tick = 0; tick < 3000; tick++) {
            // A new life's clock, and nothing else of a new life, keeps scatter going.
            if (tick % 300 == 299) game.rules.startLife(false)
            game.tick(0)
            if (tick < 2000) continue
            game.ghosts.forEach((ghost, i) => {
                const x = game.maze.column(ghost.cell)
                const y = game.maze.row(ghost.cell)
                const box = loops[i]
                loops[i] = [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)]
            })
        }
        expectEqual(loops.map(box => box.join(" ")).join(", "), "21 1 26 5, 1 1 6 5, 15 23 26 29, 1 23 12 29", "boxes")
    })

    check("a change of mode does not turn a player's ghost round, and fright does", () => {
        for (const frightened of [false, true]) {
            const game = skipToPlay(new Game(new VersusRules(5, 7), 1, 1))
            if (frightened) game.frighten(60)
            game.ghosts[0].mustReverse = true
            game.tick(NO_INPUT)
            expectEqual(game.ghosts[0].dir, frightened ? Dir.Right : Dir.Left, "direction")
        }
    })

    check("a turn of Versus ends with its maze, pays for the lives left, and can lead to a draw", () => {
        const match = new versus.Match(1, 1)
        for (; !match.isOver(); match.turns++) {
            expectEqual(match.winner(), -1, "winner so far")
            const game = skipToPlay(new Game(new VersusRules(5, 7), 3, 1))
            game.addScore(120)
            game.clearLevel()
            run(game, CLEARED_TICKS, NO_INPUT)
            expectEqual(game.phase, Phase.Won, "phase")
            match.follow(game)
            expectEqual(match.total(1 - match.turns), 120 + 3 * 500, "total")
        }
        expectEqual(match.winner(), -1, "winner")
        match.asGhost[0] = 500
        expectEqual(match.winner(), 0, "winner after a catch")
    })

    check("in Together the two Pacs start apart and face different ways, in each of Arcade's mazes", () => {
        for (let level = 1; level <= levels.arcadeMazes().length; level++) {
            const game = new Game(new TogetherRules(), level, 1)
            const columns = Math.abs(game.maze.column(game.pac.cell) - game.maze.column(game.secondPac.cell))
            expect(columns >= 2, "a gap between them on level " + level)
            expectEqual(game.secondPac.dir, opposite(game.pac.dir), "direction")
            expectEqual(game.lives, 5, "lives")
            expect(game.maze.lineColour != game.secondPac.colour, "he stands out from the walls")
        }
    })

    check("in Versus player 2 steers the red ghost, but cannot turn it round or take it through the gate", () => {
        const game = skipToPlay(new Game(new VersusRules(5, 7), 1, 1))
        const ghost = game.ghosts[0]
        game.tick(DOWN << 6)
        expectEqual(ghost.dir, Dir.Left, "at the gate")
        run(game, 20, RIGHT << 6)
        expectEqual(ghost.dir, Dir.Left, "asked to reverse")
        runUntil(game, DOWN << 6, () => where(game, ghost.cell) == "9,20", "down the side of the house", 120)
        const other = skipToPlay(new Game(new VersusRules(5, 7), 1, 1))
        runUntil(other, UP << 6, () => where(other, other.ghosts[0].cell) == "12,8", "up instead", 60)
    })
}
