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
            tiles: maze.tiles.toHex(),
            ghosts: maze.ghostStarts().map(ghost => ({ cell: ghost.cell, personality: ghost.personality }))
        }
    }

    function answerRead(text: string): object {
        const reading = readMaze(text)
        return {
            format: reading.format,
            maze: reading.maze ? mazeAsData(reading.maze) : null,
            errors: notesAsData(reading.errors),
            warnings: notesAsData(reading.warnings)
        }
    }

    /** The bytes are the width, the height, the level, whether it has four ghosts, and then the tiles. */
    function answerWrite(bytes: Buffer, format: Format): object {
        const maze = new Maze(bytes[0], bytes[1])
        maze.level = bytes[2]
        maze.fourGhosts = bytes[3] > 0
        maze.tiles.write(0, bytes.slice(4))
        const writing = writeMaze(maze, format)
        return { text: writing.text || null, losses: writing.losses }
    }

    export function serveMazes(): void {
        for (let job = 0; settings.exists(`job${job}`); job++) {
            const task = settings.readString(`job${job}`) || ""
            const input = settings.readBuffer(`input${job}`) || Buffer.create(0)
            console.log(
                JSON.stringify(task == "read" ? answerRead(input.toString()) : answerWrite(input, task as Format))
            )
        }
    }
}
