// Plays each maze that the test gives, with random input, under both rule sets.
namespace pocket {
    function playAtRandom(rules: Rules, maze: Maze, seed: number, what: string) {
        const play = gameOn(rules, 1, seed, maze)
        const random = new Random(seed)
        let input = 0
        for (let tick = 0; tick < 1000; tick++) {
            if (tick % 12 == 0) input = inputFor(Slot.FirstChoice, random.below(4))
            step(play, input)
            for (const actor of play.ghosts.concat([play.pac])) {
                const onMaze = actor.cell >= 0 && actor.cell < maze.tiles.length
                if (!onMaze || isWall(maze.tiles[actor.cell])) throw `${what}: someone is in a wall at tick ${tick}`
            }
        }
    }

    check("accepted mazes play", () => {
        for (let i = 0; settings.exists(`maze${i}`); i++) {
            const maze = host.decodeMaze(settings.readBuffer(`maze${i}`))
            playAtRandom(new ClassicRules(levels.classicMazes()), maze, i, `maze ${i}, Classic`)
            playAtRandom(new ArcadeRules(), maze, i, `maze ${i}, Arcade`)
            console.log(`played ${i}`)
        }
    })
}
