// A maze as the bytes that the tools send and receive. tools/host/maze.ts is the other side.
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
        maze.name = bytes.slice(MazeByte.Tiles + maze.cells).toString()
        return maze
    }

    export function encodeMaze(maze: Maze): Buffer {
        const header = Buffer.fromArray([maze.width, maze.height, maze.level, maze.fourGhosts ? 1 : 0, 0, 0])
        const secondStart = maze.secondStart === undefined ? NOWHERE : maze.secondStart
        header.setNumber(NumberFormat.Int16LE, MazeByte.SecondStart, secondStart)
        return Buffer.concat([header, maze.tiles, Buffer.fromUTF8(maze.name)])
    }
}
