// The Static TypeScript side of tools/mazes/service.ts. Jobs come in as settings, and answers go out as lines of JSON.
namespace pocket {
    function notesAsData(notes: MazeNote[]): object[] {
        return notes.map(note => ({ line: note.line, column: note.column, message: note.message }))
    }

    function mazeAsData(maze: Maze): object {
        return {
            width: maze.width,
            height: maze.height,
            level: maze.level,
            fourGhosts: maze.fourGhosts,
            secondStart: maze.secondStart === undefined ? null : maze.secondStart,
            tiles: maze.tiles.toHex(),
            ghosts: ghostStarts(maze).map(ghost => ({ cell: ghost.cell, personality: ghost.personality }))
        }
    }

    function answerRead(text: string, needsDots: boolean): object {
        const reading = readMaze(text, needsDots)
        return {
            format: reading.format,
            maze: reading.maze ? mazeAsData(reading.maze) : null,
            unfinished: reading.unfinished ? mazeAsData(reading.unfinished) : null,
            errors: notesAsData(reading.errors),
            warnings: notesAsData(reading.warnings)
        }
    }

    /** The bytes are the width, the height, the level, whether it has four ghosts, two for player 2's start, and the tiles. */
    function answerWrite(bytes: Buffer, format: Format): object {
        const maze = new Maze(bytes[0], bytes[1])
        maze.level = bytes[2]
        maze.fourGhosts = bytes[3] > 0
        const secondStart = bytes.getNumber(NumberFormat.Int16LE, 4)
        if (secondStart >= 0) maze.secondStart = secondStart
        maze.tiles.write(0, bytes.slice(6))
        const writing = writeMaze(maze, format)
        return { text: writing.text || null, losses: writing.losses }
    }

    function answer(task: string, input: Buffer): object {
        if (task == "new") return mazeAsData(randomMaze(parseInt(input.toString())))
        if (task == "read" || task == "read-dotless") return answerRead(input.toString(), task == "read")
        return answerWrite(input, task as Format)
    }

    export function serveMazes(): void {
        for (let job = 0; settings.exists(`job${job}`); job++) {
            const task = settings.readString(`job${job}`) || ""
            const input = settings.readBuffer(`input${job}`) || Buffer.create(0)
            console.log(JSON.stringify(answer(task, input)))
        }
    }
}
