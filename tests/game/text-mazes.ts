// Mazes that are typed into a block.
namespace pocket {
    check("player 2 starts on a second P, unless Pac cannot get there", () => {
        const startOf = (row: string): number => {
            const game = gameOn(
                new ClassicRules(levels.classicMazes()),
                1,
                1,
                mazeFromText(`#########/${row}/#########`)
            )
            addSecondPac(game)
            return game.maze.column(game.secondPac.start)
        }
        expectEqual(startOf("#P.....P#"), 7, "in reach")
        expectEqual(startOf("#P....#P#"), 3, "walled off")
    })

    /** For tests/quick/maze-block-text.test.ts: prints what each text reads as. */
    if (settings.readString("check") == "texts") {
        for (let i = 0; settings.exists(`text${i}`); i++) {
            const maze = mazeFromText(settings.readString(`text${i}`))
            const fields = `${maze.width} ${maze.height} ${maze.level} ${maze.fourGhosts} ${maze.secondStart}`
            console.log(JSON.stringify({ mistake: firstFault(maze, true), maze: `${fields} ${maze.tiles.toHex()}` }))
        }
        console.log("passed")
    }
}
