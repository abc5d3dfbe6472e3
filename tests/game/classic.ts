namespace pocket {
    /** Pac walks left into a pellet. The ghosts, and the last dot, are shut away where he has to be sent. */
    const POWER_ROOM = "###########/#*P       #/#########.#/#1#2#3#4###/###########"

    function powered(level = 1) {
        const game = classicOn(POWER_ROOM, level)
        runUntil(game, LEFT, () => happened(game, Happened.PowerPellet), "the pellet is eaten")
        return game
    }

    check("rule 1: a dot scores 1, and the last one clears the level", () => {
        const game = classicOn("#######/#*...P#/#######")
        for (let eaten = 1; eaten <= 3; eaten++) {
            expectEqual(game.phase, Phase.Playing, "phase")
            runUntil(game, LEFT, () => game.score == eaten, "a dot is eaten")
            expectEqual(game.dotsLeft, 3 - eaten, "dots left")
        }
        expectEqual(game.phase, Phase.Cleared, "phase with only a power pellet left")
    })

    check("rule 2: a power pellet scores nothing, and lasts 11 minus the level in seconds, at least 2", () => {
        const seconds = [10, 9, 8, 7, 6, 5, 4, 3, 2, 2, 2]
        for (let level = 1; level <= seconds.length; level++) {
            const game = powered(level)
            expectEqual(game.score, 0, "score")
            expectEqual(
                runUntil(game, 0, () => !game.ghosts[0].frightened, "fright ends"),
                60 * seconds[level - 1],
                "ticks"
            )
        }
    })

    check("rule 3: a ghost's touch costs a life and puts everyone back, but eaten dots stay eaten", () => {
        const game = classicOn("##########/#1   ..P.#/##########")
        runUntil(game, LEFT, () => happened(game, Happened.Caught), "Pac is caught")
        expectEqual(game.lives, 3, "lives")
        runUntil(game, 0, () => game.phase == Phase.Ready, "the next life")
        expectEqual(where(game, game.pac.cell) + " " + where(game, game.ghosts[0].cell), "7,1 1,1", "places")
        expectEqual(game.dotsLeft, 1, "dots left")
        expectEqual(game.maze.tiles[16], Tile.Floor, "the eaten tile")
    })

    check("rule 4: an eaten ghost is back on its start, frightened, and safe until it has moved a tile", () => {
        const game = classicOn("##########/#*P  1  .#/##########")
        const ghost = game.ghosts[0]
        runUntil(game, LEFT, () => game.power > 0, "power")
        touch(game, ghost)
        expectEqual(ghost.cell, ghost.start, "its cell")
        expect(ghost.frightened && game.lives == 4, "it is frightened, and Pac lives")
        place(game, game.pac, 5, 1, Dir.Up)
        run(game, 6)
        expectEqual(game.score, 20, "score while it is on its start")
        run(game, 10)
        place(game, game.pac, game.maze.column(ghost.cell), 1, Dir.Up)
        game.tick(0)
        expectEqual(game.score, 60, "score once it has moved")
    })

    check("rule 5: ghosts score 20, 40, 80 and on to 10,240, and a second pellet keeps the chain", () => {
        const game = powered()
        for (const points of [20, 40, 80, 160, 320, 640, 1280, 2560, 5120, 10240, 10240]) {
            const before = game.score
            touch(game, game.ghosts[0])
            expectEqual(game.score - before, points, "points")
            game.maze.tiles.setUint8(game.pac.cell, Tile.PowerPellet)
            game.tick(0)
            expectEqual(game.power, 600, "power after another pellet")
        }
        run(game, 600)
        game.maze.tiles.setUint8(game.pac.cell, Tile.PowerPellet)
        const score = game.score
        touch(game, game.ghosts[1])
        expectEqual(game.score - score, 20, "points in a new chain")
    })

    check("rule 6: a ghosts-only wall stops Pac and not a ghost", () => {
        const game = classicOn("###########/#1     -P.#/###########")
        run(game, 40, LEFT)
        expectEqual(where(game, game.pac.cell), "8,1", "Pac")
        runUntil(game, LEFT, () => happened(game, Happened.Caught), "the ghost comes through", 60)
    })

    check("rule 7: a ghost turns round only in a dead end", () => {
        const game = classicOn("#########/#   #P.##/# # #####/#  1    #/#########")
        const ghost = game.ghosts[0]
        let reversals = 0
        for (let tick = 0; tick < 5000; tick++) {
            const dir = ghost.dir
            game.tick(0)
            if (ghost.dir != (dir ^ 2)) continue
            expectEqual(where(game, ghost.cell), "7,3", "where it reversed")
            reversals++
        }
        expect(reversals > 5, "it reversed in the dead end")
    })

    /** Of 400 choices at a junction with Pac above, how many go up. Up, left and down are open. */
    function timesTowardPac(frightened: boolean) {
        const game = classicOn("#####/##P.#/#####/## ##/# 1 #/## ##/#####")
        const ghost = game.ghosts[0]
        let times = 0
        for (let i = 0; i < 400; i++) {
            place(game, ghost, 2, 4, Dir.Left)
            game.frighten(frightened ? 100 : 0)
            game.tick(0)
            if (ghost.dir == Dir.Up) times++
        }
        return times
    }

    /** Tiles that an actor crosses in 420 ticks of a straight corridor that wraps. */
    function tilesCrossed(ghost: boolean, power: number) {
        const game = classicOn("######/  P   /## ###/##.###/######/  1   /######")
        const actor = ghost ? game.ghosts[0] : game.pac
        game.frighten(power)
        let tiles = 0
        for (let tick = 0; tick < 420; tick++) {
            const cell = actor.cell
            game.tick(0)
            if (actor.cell != cell) tiles++
        }
        return tiles
    }

    check("rule 8: frightened ghosts take 14 ticks a tile, and tend away from Pac", () => {
        expectEqual(tilesCrossed(true, 1000), 30, "tiles")
        expectEqual(tilesCrossed(false, 1000), 40, "Pac's tiles")
        expectBetween(timesTowardPac(true), 75, 125, "a quarter go toward him")
    })

    check("rule 9: ghosts take 10.5 ticks a tile, as Pac does, and tend toward him", () => {
        expectEqual(tilesCrossed(true, 0), 40, "tiles")
        expectEqual(tilesCrossed(false, 0), 40, "Pac's tiles")
        expectBetween(timesTowardPac(false), 170, 230, "half go toward him")
    })

    check("rule 10: there are three extra lives, and then the game is over", () => {
        const game = classicOn("#######/#1  P.#/#######")
        let deaths = 0
        while (game.phase != Phase.Lost && game.ticks < 5000) {
            game.tick(0)
            if (happened(game, Happened.Caught)) deaths++
        }
        expectEqual(deaths, 4, "deaths")
        expectEqual(game.lives, 0, "lives")
    })

    check("rule 11: an extra life comes at 1000, 2000, 4000 and 8000", () => {
        const game = classicOn(POWER_ROOM)
        const earned: number[] = []
        while (game.score < 9000) {
            const lives = game.lives
            game.maze.tiles.setUint8(game.pac.cell, Tile.Dot)
            game.dotsLeft++
            place(game, game.pac, 2, 1, Dir.Up)
            game.tick(0)
            if (game.lives > lives) earned.push(game.score)
        }
        expectEqual(earned.join(" "), "1000 2000 4000 8000", "scores")
        expectEqual(game.lives, 8, "lives")
    })

    check("rule 12: all four borders lead to the opposite side, unless a wall is there", () => {
        const arrivals = ["2,4", "4,2", "2,0", "0,2"]
        for (let dir = 0; dir < 4; dir++) {
            const game = classicOn("## ##/#. ##/  P  /## ##/## ##")
            run(game, 30, dir ^ 4)
            expectEqual(where(game, game.pac.cell), arrivals[dir], "Pac")
        }
        const shut = classicOn("#####/  P.#/#####/ 1   /#####")
        run(shut, 20, LEFT)
        expectEqual(where(shut, shut.ghosts[0].cell), "4,3", "the ghost")
        run(shut, 100, LEFT)
        expectEqual(where(shut, shut.pac.cell), "0,1", "Pac at a closed exit")
    })

    check("rule 13: nobody moves along both axes, whatever is pressed", () => {
        const game = classicOn("########/#      #/#  P   #/#      #/####.###/#  1  ##/#     ##/########")
        const random = new Random(5)
        game.safe = 100000
        game.dotsLeft = 2
        let turns = 0
        for (let tick = 0; tick < 3000; tick++) {
            const actors = [game.pac, game.ghosts[0]]
            const axes = actors.map(actor => actor.dir & 1)
            game.tick((4 + random.below(4)) | ((4 + random.below(4)) << 3))
            actors.forEach((actor, i) => {
                expectEqual(actor.sideways, 0, "distance from the line")
                if ((actor.dir & 1) == axes[i]) return
                expectBetween(actor.along, 0, 1280, "distance from the centre just after a turn")
                turns++
            })
        }
        expect(turns > 50, "there were turns")
    })

    check("reversing is instant, and the second choice is taken only where the first is shut", () => {
        const game = classicOn("#######/## # ##/#.   P#/#######")
        run(game, 3, LEFT)
        game.tick(RIGHT)
        expectEqual(game.pac.dir, Dir.Right, "direction")
        run(game, 60, UP | (LEFT << 3))
        expectEqual(where(game, game.pac.cell), "4,1", "Pac")
    })

    check("starting at a level plays from there to 9, and then the game is won", () => {
        const game = new Game(new ClassicRules(levels.classicMazes()), 7, 1)
        const names: string[] = []
        while (game.phase != Phase.Won) {
            names.push(game.level + " " + game.maze.name)
            game.clearLevel()
            run(game, CLEARED_TICKS)
        }
        expectEqual(
            names.join(", "),
            [7, 8, 9].map(level => level + " " + levels.classicMazes()[level - 1]().name).join(", "),
            "levels"
        )
    })

    check("a maze of one's own plays alone, and dots out of reach do not count", () => {
        const game = classicOn("#######/#.P#..#/#######", 3)
        expectEqual(game.dotsLeft, 1, "dots")
        runUntil(game, LEFT, () => game.phase == Phase.Won, "the win")
        expectEqual(game.level, 3, "level")
        const hopeless = classicOn("#######/#1P#..#/#######")
        runUntil(hopeless, 0, () => hopeless.phase == Phase.Lost, "the end")
    })

    check("a teleporter carries Pac and ghosts both ways, and an arrival does not bounce back", () => {
        const game = classicOn("##########/#a P.# a##/##########/#b 1#b  ##/##########")
        const visited: string[] = []
        for (let tick = 0; tick < 45; tick++) {
            game.tick(LEFT)
            if (visited.indexOf(where(game, game.pac.cell)) < 0) visited.push(where(game, game.pac.cell))
        }
        expectEqual(visited.join(" "), "3,1 2,1 1,1 7,1 6,1", "Pac's tiles")
        expectEqual(where(game, game.ghosts[0].cell), "7,3", "the ghost")
        runUntil(game, RIGHT, () => where(game, game.pac.cell) == "2,1", "the way back", 30)
    })

    check("a step from a teleporter onto its own partner does not teleport", () => {
        const game = classicOn("#####/a P a/##.##/#####")
        runUntil(game, LEFT, () => where(game, game.pac.cell) == "4,1", "the far end")
        runUntil(game, RIGHT, () => where(game, game.pac.cell) == "1,1", "back across the border", 25)
    })

    check("a ghost with no way out stands still", () => {
        const game = classicOn(POWER_ROOM)
        run(game, 100)
        for (const ghost of game.ghosts) expect(ghost.cell == ghost.start && ghost.along == 0, "it moved")
    })
}
