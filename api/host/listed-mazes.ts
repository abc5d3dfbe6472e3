// Mazes that an add-on keeps, and shows under "My mazes".
namespace pocket.host {
    /** `nextTile` gives the tiles row by row, so that they take no heap beside the maze's own. */
    export function makeMaze(
        name: string,
        width: number,
        height: number,
        level: number,
        fourGhosts: boolean,
        secondStart: number,
        nextTile: () => number
    ): Maze {
        const maze = new Maze(width, height)
        maze.name = name
        maze.level = level
        maze.fourGhosts = fourGhosts
        if (secondStart != NOWHERE) maze.secondStart = secondStart
        for (let cell = 0; cell < maze.cells; cell++) maze.tiles.setUint8(cell, nextTile())
        return maze
    }

    /**
     * Lists more mazes, after the saved ones. Call it once main.ts has added the editor. The menu calls `list` each time
     * that it is drawn, so the names take no heap from a game.
     */
    export function listMazes(list: (add: (name: string, load: MazeLoader) => void) => void): void {
        const saved = mazeList.saved
        mazeList.saved = () => {
            const mazes = saved ? saved() : []
            list((name, load) => mazes.push({ name, load }))
            return mazes
        }
    }
}
