// Recordings depend on every tick of play. Release 52db2a2 made these sums, and 3fd0f68 that of Versus: never make them anew.
namespace pocket {
    /** A sum of where everyone is after each tick, on random mazes with many power pellets and random input. */
    function sumOfPlay(makeRules: () => Rules) {
        let sum = 0
        for (let seed = 1; seed <= 60; seed++) {
            const random = new Random(seed)
            const maze = anyMaze(random)
            for (const cell of cellsWith(maze, Tile.Dot)) if (cell % 7 == 0) maze.tiles.setUint8(cell, Tile.PowerPellet)
            const game = gameOn(makeRules(), 1 + random.below(4), seed, maze)
            game.lives = 50
            let input = 0
            for (let tick = 0; tick < 1500 && game.phase < Phase.Won; tick++) {
                if (random.below(12) == 0) input = random.below(512)
                step(game, input)
                sum = (sum * 31 + game.score + game.power + game.pac.cell + game.pac.along + TILE) % 1000003
                for (const ghost of game.ghosts) sum = (sum * 31 + ghost.cell * 4 + ghost.state) % 1000003
            }
        }
        return sum
    }

    check("Classic plays as released, tick by tick", () =>
        expectEqual(
            sumOfPlay(() => new ClassicRules(levels.classicMazes())),
            280156,
            "sum"
        )
    )
    check("Arcade plays as released, tick by tick", () =>
        expectEqual(
            sumOfPlay(() => new ArcadeRules()),
            422648,
            "sum"
        )
    )
    check("Versus plays as released, tick by tick", () =>
        expectEqual(
            sumOfPlay(() => new VersusRules(5, 7)),
            944067,
            "sum"
        )
    )
    check("the rules for old recordings of Survival play as released, tick by tick", () =>
        expectEqual(
            sumOfPlay(() => new host.FirstSurvivalRules()),
            697609,
            "sum"
        )
    )
}
