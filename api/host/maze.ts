// A maze as the bytes that the tools send. tools/host/maze.ts is the other side.
namespace pocket.host {
    /** The tiles follow, a byte each and row by row, and then the name in UTF-8. */
    const enum MazeByte {
        Width,
        Height,
        Level,
        FourGhosts,
        /** Two bytes: the cell where player 2 starts, or NOWHERE. */
        SecondStart,
        Tiles = 6
    }

    export function decodeMaze(bytes: Buffer): Maze {
        const maze = new Maze(bytes[MazeByte.Width], bytes[MazeByte.Height])
        maze.level = bytes[MazeByte.Level]
        maze.fourGhosts = bytes[MazeByte.FourGhosts] > 0
        const secondStart = bytes.getNumber(NumberFormat.Int16LE, MazeByte.SecondStart)
        if (secondStart != NOWHERE) maze.secondStart = secondStart
        // A slice would need as much heap again as the maze.
        for (let cell = 0; cell < maze.cells; cell++) maze.tiles.setUint8(cell, bytes[MazeByte.Tiles + cell])
        maze.name = nameIn(bytes)
        return maze
    }

    export function nameIn(bytes: Buffer): string {
        return bytes.slice(MazeByte.Tiles + bytes[MazeByte.Width] * bytes[MazeByte.Height]).toString()
    }

    /** Several mazes travel one after another, each behind two bytes that give its length. Each is cut out when it is needed. */
    export function splitMazes(bytes: Buffer): (() => Buffer)[] {
        const mazes: (() => Buffer)[] = []
        for (let at = 0; at < bytes.length;) {
            const from = at + 2
            const length = bytes.getNumber(NumberFormat.UInt16LE, at)
            mazes.push(() => bytes.slice(from, length))
            at = from + length
        }
        return mazes
    }

    export function loaderOf(maze: () => Buffer): MazeLoader {
        return () => decodeMaze(maze())
    }
}
