/*
 * Reads, judges and writes the web player's mazes with the cartridge's own code. The types are in tools/web/protocol.ts.
 * It is the one add-on that names more of the cartridge than pocket.host.
 */
namespace pocket.webPlayer {
    function givenMaze(): Maze | undefined {
        const bytes = settings.readBuffer("player-maze")
        return bytes ? host.decodeMaze(bytes) : undefined
    }

    function notesAsData(notes: MazeNote[]): object[] {
        return notes.map(note => ({ line: note.line, column: note.column, message: note.message }))
    }

    function report(): object {
        const text = settings.readString("player-text")
        const reading = text ? readMaze(text) : new Reading()
        const maze = reading.maze || reading.unfinished || givenMaze()
        const whyNotEditable = maze ? editorVisits.whyNot(maze) : ""
        return {
            format: reading.format,
            errors: notesAsData(reading.errors),
            warnings: notesAsData(reading.warnings),
            maze: maze ? host.encodeMaze(maze).toHex() : null,
            fault: maze ? firstFault(maze, true) : "",
            survivalFault: maze ? firstFault(maze, false) : "",
            whyNotEditable: whyNotEditable,
            editorChanges: maze && !whyNotEditable ? editorVisits.changes(maze) : []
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
    function doJob(): void {
        if (settings.readString("player-job") == "write") answer({ written: write(givenMaze() as Maze) })
        else answer({ report: report() })
    }

    if (settings.exists("player-job")) control.runInParallel(doJob)
}
