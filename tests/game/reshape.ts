// A maze that changes in play.
namespace pocket {
    const KINDS = [Tile.Floor, Tile.Floor, Tile.Dot, Tile.Dot, Tile.PowerPellet, Tile.Wall, Tile.Wall, Tile.Gate]

    export function changeAtRandom(game: Game, random: Random) {
        // Half of the changes are at someone's feet.
        const actors = actorsOf(game)
        let cell = random.below(game.maze.cells)
        if (random.below(2) == 0) cell = actors[random.below(actors.length)].cell
        if (random.below(2) == 0) cell = game.maze.beside(cell, random.below(4))
        const tile = random.below(12) == 0 ? freeTeleporter(game.paths) : KINDS[random.below(KINDS.length)]
        if (tile >= 0 && (tile < Tile.Teleporter || game.maze.tiles[cell] < Tile.Teleporter))
            changeTile(game, cell, tile)
    }

    /** The cells that can be walked to from `start`, by paths that are worked out afresh. */
    function walkable(paths: Paths, start: number, crossesGates: boolean) {
        const cells = [start]
        for (let i = 0; i < cells.length; i++) {
            for (let dir = 0; dir < 4; dir++) {
                const tile = paths.maze.tiles[paths.maze.beside(cells[i], dir)]
                if (isWall(tile) || (tile == Tile.Gate && !crossesGates)) continue
                if (cells.indexOf(paths.step(cells[i], dir)) < 0) cells.push(paths.step(cells[i], dir))
            }
        }
        return cells
    }

    function expectSound(game: Game, what: string) {
        const maze = game.maze
        const fresh = new Paths(maze, nothing)
        let dots = 0
        for (let cell = 0; cell < maze.cells; cell++) {
            const tile = maze.tiles[cell]
            const counts = tile == Tile.Dot || (tile == Tile.PowerPellet && game.rules.needsPellets)
            if (counts && game.paths.pacReaches(cell)) dots++
            if (isWall(tile)) continue
            expectEqual(game.paths.openings(cell, true), fresh.openings(cell, true), `${what}: exits of ${cell}`)
            expectEqual(game.paths.partner(cell), fresh.partner(cell), `${what}: partner of ${cell}`)
        }
        expectEqual(game.dotsLeft, dots, `${what}: dots`)
        // A teleporter beside another can lead one way only, and what lies past it does not count.
        for (const cell of walkable(fresh, game.pac.arrival, false)) {
            if (game.paths.pacReaches(cell)) continue
            expect(walkable(fresh, cell, false).indexOf(game.pac.arrival) < 0, `${what}: ${cell} does not count`)
        }
    }

    /** Gives how many pairs of eyes got home. */
    function expectEyesGetHome(game: Game, what: string) {
        const house = (game.rules as ArcadeRules).house
        const fresh = new Paths(game.maze, nothing)
        let arrived = 0
        game.frighten(0)
        game.pac.stillTicks = 1000000
        for (const ghost of game.ghosts) {
            if (game.phase != Phase.Playing) break
            const home = house.resident && game.paths.pacReaches(ghost.start) ? house.resident.start : ghost.start
            ghost.putAt(ghost.arrival)
            if (walkable(fresh, ghost.cell, true).indexOf(home) < 0) continue
            game.rules.sendHome(ghost)
            runUntil(game, 0, () => ghost.state != GhostState.Eyes, `${what}: eyes get home`, 3000)
            arrived++
        }
        return arrived
    }

    function playWithChanges(makeRules: () => Rules) {
        let changes = 0
        let arrived = 0
        for (let seed = 1; seed <= 25; seed++) {
            const random = new Random(seed)
            const game = gameOn(makeRules(), 1, seed, anyMaze(random))
            if (seed % 3 == 0) addSecondPac(game)
            const bot = new Bot(game)
            game.lives = 99
            for (let tick = 0; tick < 700 && game.phase < Phase.Cleared; tick++) {
                const what = `seed ${seed}, tick ${tick}`
                if (tick > 100 && random.below(8) == 0) {
                    changeAtRandom(game, random)
                    if (changes++ % 4 == 0) expectSound(game, what)
                }
                game.tick(bot.input() + inputFor(Slot.Player2, (tick >> 4) & 3))
                for (const actor of actorsOf(game)) {
                    for (const cell of [actor.cell, actor.arrival, actor.start]) {
                        const tile = game.maze.tiles[cell]
                        if (isWall(tile) || (actor.isPac && tile == Tile.Gate)) throw `${what}: someone is in a wall`
                    }
                }
            }
            expectSound(game, `seed ${seed}`)
            if (!(game.rules instanceof ArcadeRules) || game.phase >= Phase.Cleared) continue
            skipToPlay(game).safe = 1000000
            game.dotsLeft += 1000
            arrived += expectEyesGetHome(game, `seed ${seed}`)
        }
        expect(changes > 800, `only ${changes} changes were made`)
        return arrived
    }

    check("random changes break no law of Classic", () =>
        playWithChanges(() => new ClassicRules(levels.classicMazes()))
    )
    check("random changes break no law of Survival", () => playWithChanges(() => new SurvivalRules()))
    check("random changes break no law of Arcade, and eyes get home", () =>
        expectBetween(
            playWithChanges(() => new ArcadeRules()),
            20,
            1000,
            "eyes that got home"
        )
    )

    check("dots behind a door count from when it first opens, and go on counting when it shuts", () => {
        const game = classicOn("#######/#.P#..#/#######")
        const counts = [game.dotsLeft]
        for (const tile of [Tile.Floor, Tile.Wall, Tile.Floor]) {
            changeTile(game, 10, tile)
            counts.push(game.dotsLeft)
        }
        expectEqual(counts.join(" "), "1 3 3 3", "dots left")
    })

    check("a door that shuts on Pac puts him back where he came from, and stops him", () => {
        const game = classicOn("########/#.    P#/########")
        runUntil(game, LEFT, () => game.pac.cell == 11, "the doorway")
        changeTile(game, 11, Tile.Wall)
        run(game, 100, LEFT)
        expectEqual(where(game, game.pac.cell), "4,1", "Pac")
    })

    check("eyes wait where no way leads home, and go on when one opens", () => {
        const game = arcadeOn("#########/#.P    1#/#########")
        const ghost = game.ghosts[0]
        game.safe = game.pac.stillTicks = 100000
        place(game, ghost, 3, 1, Dir.Right)
        game.rules.sendHome(ghost)
        changeTile(game, 14, Tile.Wall)
        run(game, 100)
        expectEqual(`${ghost.state} ${ghost.cell}`, `${GhostState.Eyes} 12`, "the eyes")
        changeTile(game, 14, Tile.Floor)
        runUntil(game, 0, () => ghost.state == GhostState.Roaming, "home", 100)
    })

    check("a tunnel ends when its mouth is walled up, and begins when one is opened", () => {
        const game = arcadeOn("#######/   .   /### ###/###P###/#######")
        const tunnel = () =>
            [0, 1, 2, 3, 4, 5, 6].map(x => (game.paths.marks[7 + x] & Mark.Tunnel ? "t" : "-")).join("")
        expectEqual(tunnel(), "ttt-ttt", "at first")
        changeTile(game, 7, Tile.Wall)
        expectEqual(tunnel(), "-------", "walled up")
        changeTile(game, 7, Tile.Floor)
        expectEqual(tunnel(), "ttt-ttt", "opened")
    })

    check("the last floor is not walled up under Pac", () => {
        const game = classicOn("###/#P#/###")
        expect(!changeTile(game, 4, Tile.Wall) && !isWall(game.maze.tiles[4]), "it was")
    })

    check("each ghost hunts the nearer Pac, and player 2's slots steer the second", () => {
        const game = arcadeOn("#############/#.   P     1#/#############")
        addSecondPac(game)
        const second = game.secondPac
        const ghost = game.ghosts[0]
        game.rules.ghostMode = GhostMode.Chase
        game.rules.aim(ghost)
        expectEqual(`${where(game, second.cell)} ${ghost.targetColumn}`, "7,1 7", "the second Pac and the target")
        place(game, ghost, 2, 1, Dir.Left)
        game.rules.aim(ghost)
        expectEqual(ghost.targetColumn, 5, "the target from the other side")
        game.tick(inputFor(Slot.Player2, Dir.Up) + inputFor(Slot.Player2SecondChoice, Dir.Right))
        expectEqual(`${game.pac.dir} ${second.dir}`, `${Dir.Left} ${Dir.Right}`, "directions")
    })

    check("no score gives a hundredth life", () => {
        const game = classicOn("####/#.P#/####")
        game.lives = 98
        game.addScore(9000)
        expectEqual(game.lives, 99, "lives")
    })
}
