// Reads, judges and writes the web player's mazes with the cartridge's own code. The types are in tools/web/protocol.ts.
namespace pocket.webPlayer {
    export interface MazeData {
        name: string
        width: number
        height: number
        level: number
        fourGhosts: boolean
        secondStart?: number
        tiles: string
    }

    export function answer(fields: object): void {
        console.log("web-player: " + JSON.stringify(fields))
    }

    export function mazeAsData(maze: Maze): MazeData {
        const data: MazeData = {
            name: maze.name,
            width: maze.width,
            height: maze.height,
            level: maze.level,
            fourGhosts: maze.fourGhosts,
            tiles: maze.tiles.toHex()
        }
        const secondStart = playerHost.secondStartOf(maze)
        if (secondStart >= 0) data.secondStart = secondStart
        return data
    }

    /** The maze that the page gave, as tiles or as a file's text. */
    export function givenMaze(): Maze | undefined {
        if (settings.exists("player-text")) return readMaze(settings.readString("player-text") || "", false).maze
        if (!settings.exists("player-maze")) return undefined
        const data: MazeData = JSON.parse(settings.readString("player-maze") || "")
        const maze = new Maze(data.width, data.height)
        maze.name = data.name
        maze.level = data.level
        maze.fourGhosts = data.fourGhosts
        maze.tiles.write(0, Buffer.fromHex(data.tiles))
        playerHost.setSecondStart(maze, data.secondStart)
        return maze
    }

    function notesAsData(notes: MazeNote[]): object[] {
        return notes.map(note => ({ line: note.line, column: note.column, message: note.message }))
    }

    function report(): object {
        const text = settings.readString("player-text")
        const reading = text ? readMaze(text) : new Reading()
        const maze = playerHost.tilesOf(reading) || givenMaze()
        const whyNotEditable = maze ? playerHost.whyNotEditable(maze) : ""
        return {
            format: reading.format,
            errors: notesAsData(reading.errors),
            warnings: notesAsData(reading.warnings),
            maze: maze ? mazeAsData(maze) : null,
            fault: maze ? firstFault(maze, true) : "",
            survivalFault: maze ? firstFault(maze, false) : "",
            whyNotEditable: whyNotEditable,
            editorChanges: maze && !whyNotEditable ? playerHost.editorChanges(maze) : []
        }
    }

    /** In the first format that loses least. */
    function write(maze: Maze): object {
        const formats: ("picture" | "pacpac" | "console" | "lay")[] = ["picture", "pacpac", "console", "lay"]
        let best = writeMaze(maze, formats[0])
        for (let i = 1; i < formats.length && best.losses.length > 0; i++) {
            const writing = writeMaze(maze, formats[i])
            if (writing.text && writing.losses.length < best.losses.length) best = writing
        }
        return { text: best.text, losses: best.losses }
    }

    /** Runs once main.ts has added its games, or waits for something. */
    export function doJob(): void {
        if (settings.readString("player-job") == "write") answer({ written: write(givenMaze() as Maze) })
        else answer({ report: report() })
    }
}
