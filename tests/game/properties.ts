namespace pocket {
    function foodIn(game: Game) {
        let food = 0
        for (let cell = 0; cell < game.maze.tiles.length; cell++) {
            const tile = game.maze.tiles[cell]
            const counts = tile == Tile.Dot || (tile == Tile.PowerPellet && game.rules.needsPellets)
            if (counts && game.paths.pacReaches(cell)) food++
        }
        return food
    }

    function isNeighbour(game: Game, from: number, to: number) {
        return (
            from == to || game.paths.partner(from) == to || [0, 1, 2, 3].some(dir => game.maze.beside(from, dir) == to)
        )
    }

    function playAtRandom(rules: Rules, seed: number) {
        const random = new Random(seed)
        const game = gameOn(rules, 1 + random.below(6), seed, anyMaze(random))
        game.lives = 1000
        let input = 0
        let eaten = 0
        let meetings = 0
        for (let tick = 0; tick < 1200 && game.phase < Phase.Won; tick++) {
            if (random.below(12) == 0) input = random.below(512)
            const playing = game.phase == Phase.Playing
            const pacWas = game.pac.cell
            const were = game.ghosts.map(ghost => ghost.cell)
            const solid = game.ghosts.map(ghost => ghost.state != GhostState.Eyes && !ghost.respawning)
            const safe = game.safe > 0
            step(game, input)
            const what = `seed ${seed}, tick ${tick}`
            if (happened(game, Happened.NewLevel)) eaten = 0
            if (happened(game, Happened.Dot) || (happened(game, Happened.PowerPellet) && rules.needsPellets)) eaten++
            expectEqual(eaten + game.dotsLeft, game.dots, `${what}: dots eaten plus dots left`)
            if (tick % 100 == 0) expectEqual(foodIn(game), game.dotsLeft, `${what}: dots in the maze`)
            const pacTile = game.maze.tiles[game.pac.cell]
            expect(!isWall(pacTile) && pacTile != Tile.Gate, `${what}: Pac is in a wall or a gate`)
            for (const ghost of game.ghosts)
                expect(!isWall(game.maze.tiles[ghost.cell]), `${what}: a ghost is in a wall`)
            if (!playing) continue
            expect(isNeighbour(game, pacWas, game.pac.cell), `${what}: Pac jumped`)
            game.ghosts.forEach((ghost, i) => {
                const met = ghost.cell == game.pac.cell || (ghost.cell == pacWas && were[i] == game.pac.cell)
                if (!met || !solid[i] || safe) return
                meetings++
                expect(
                    happened(game, Happened.Caught | Happened.GhostEaten | Happened.Cleared),
                    `${what}: passed through`
                )
            })
        }
        return meetings
    }

    function playManyAtRandom(makeRules: () => Rules) {
        let meetings = 0
        for (let seed = 1; seed <= 60; seed++) meetings += playAtRandom(makeRules(), seed)
        expect(meetings > 30, `only ${meetings} meetings were tested`)
    }

    check("random mazes and inputs break no law of Classic", () =>
        playManyAtRandom(() => new ClassicRules(levels.classicMazes()))
    )
    check("random mazes and inputs break no law of Arcade", () => playManyAtRandom(() => new ArcadeRules()))
    check("random mazes and inputs break no law of Versus", () => playManyAtRandom(() => new VersusRules(5, 7)))
    check("random mazes and inputs break no law of Survival", () => playManyAtRandom(() => new SurvivalRules()))

    /** Every cell that a ghost can get to from here, found without the game's routes. */
    function cellsFrom(game: Game, start: number) {
        const cells = [start]
        const seen = Buffer.create(game.maze.tiles.length)
        seen.setUint8(start, 1)
        for (let i = 0; i < cells.length; i++) {
            for (let dir = 0; dir < 4; dir++) {
                if (isWall(game.maze.tiles[game.maze.beside(cells[i], dir)])) continue
                const next = game.paths.step(cells[i], dir)
                if (!seen[next]) cells.push(next)
                seen.setUint8(next, 1)
            }
        }
        return cells
    }

    function calmGame(maze: Maze, level: number) {
        const game = skipToPlay(gameOn(new ArcadeRules(), level, 1, maze))
        game.safe = 100000000
        game.pac.pace = 0
        return game
    }

    /** Ghosts get out of the house, nobody sticks, and eyes get home. Gives how many ghosts had to leave a house. */
    export function expectGhostsGetAbout(maze: Maze, what: string) {
        let left = 0
        for (let level = 1; level <= 2; level++) {
            const game = calmGame(maze, level)
            const free = game.ghosts.filter(ghost =>
                cellsFrom(game, ghost.start).some(cell => game.paths.pacReaches(cell))
            )
            left += free.filter(ghost => ghost.state != GhostState.Roaming).length
            runUntil(game, 0, () => free.every(ghost => ghost.state == GhostState.Roaming), `${what}: ghosts get out`)
            const still = free.map(() => 0)
            for (let tick = 0; tick < 500; tick++) {
                const were = free.map(ghost => ghost.cell)
                game.tick(0)
                free.forEach((ghost, i) => {
                    still[i] = ghost.cell == were[i] ? still[i] + 1 : 0
                    expect(still[i] < 40 || game.paths.exits(ghost.cell, false) == 0, `${what}: a ghost sticks`)
                })
            }
        }
        const game = calmGame(maze, 1)
        const ghosts = game.ghosts
        const house = (game.rules as ArcadeRules).house
        for (const ghost of ghosts) {
            const route = routeHome(house, ghost, NOWHERE)
            for (const cell of cellsFrom(game, ghost.start)) {
                // Following the route is quick enough for every tile; playing it is done for a sample.
                let at = cell
                for (let steps = 0; halfByteAt(route, at) != ARRIVED; steps++) {
                    expect(
                        halfByteAt(route, at) < ARRIVED && steps < maze.tiles.length,
                        `${what}: no way from ${where(game, cell)}`
                    )
                    expect(!isWall(maze.tiles[maze.beside(at, halfByteAt(route, at))]), `${what}: a way through a wall`)
                    at = game.paths.step(at, halfByteAt(route, at))
                }
                expect(
                    ghosts.some(other => other.start == at),
                    `${what}: home is no start`
                )
                if (cell % 23 != 0) continue
                place(game, ghost, maze.column(cell), maze.row(cell), cell & 3)
                ghost.state = GhostState.Eyes
                ghost.way = []
                runUntil(game, 0, () => ghost.state != GhostState.Eyes, `${what}: eyes get home`)
                expectEqual(ghost.cell, at, `${what}: where the eyes ended`)
            }
        }
        return left
    }

    check("on random mazes, ghosts get out, nobody sticks, and eyes get home", () => {
        let left = 0
        for (let seed = 1; seed <= 80; seed++) left += expectGhostsGetAbout(anyMaze(new Random(seed)), `seed ${seed}`)
        expect(left > 20, `only ${left} ghosts had a house to leave`)
    })

    check("on the built-in mazes, ghosts get out, nobody sticks, and eyes get home", () => {
        for (const make of levels.classicMazes().concat(levels.arcadeMazes())) expectGhostsGetAbout(make(), make().name)
    })

    check("the built-in mazes have no problems, and Classic's all have ghosts-only walls and a way round", () => {
        for (const make of levels.classicMazes().concat(levels.arcadeMazes())) {
            const maze = make()
            checkMaze(
                maze,
                (problem, cell) =>
                    expect(false, maze.name + ": " + describePlace(maze, cell) + describeProblem(problem)),
                nothing
            )
            expectEqual(ghostStarts(maze).length, 4, "ghosts in " + maze.name)
            expect(maze.find(Tile.Gate) >= 0, "a ghosts-only wall in " + maze.name)
        }
        for (const make of levels.classicMazes()) {
            const paths = new Paths(make(), nothing)
            const maze = paths.maze
            let wraps = false
            for (let cell = 0; cell < maze.tiles.length; cell++) {
                if (paths.pacReaches(cell) && paths.exits(cell, false) & bordersAt(maze, cell)) wraps = true
            }
            expect(wraps, "a way round in " + maze.name)
        }
    })

    /** The test hands over a maze from a file. */
    if (settings.readString("check") == "file") {
        expectGhostsGetAbout(host.decodeMaze(settings.readBuffer("maze")), "the file")
        console.log("passed")
    }
}
