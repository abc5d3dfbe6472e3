namespace pocket {
    check("a copy of a maze has all that the maze has, and tiles of its own", () => {
        const maze = new ClassicRules(levels.classicMazes()).maze(1)
        maze.level = 7
        maze.fourGhosts = true
        maze.mistake = "Oops"
        const copy = maze.copy()
        const fields = (one: Maze) =>
            `${one.name} ${one.lineColour} ${one.fillColour} ${one.level} ${one.fourGhosts} ${one.mistake}`
        expectEqual(fields(copy), `Garden 7 ${maze.fillColour} 7 true Oops`, "the copy")
        expect(copy.tiles.equals(maze.tiles), "the same tiles")
        copy.tiles.fill(Tile.Floor)
        expect(!copy.tiles.equals(maze.tiles), "the maze is unchanged")
    })
}
