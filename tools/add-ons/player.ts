// The web player's side in the cartridge. tools/web/protocol.ts writes the settings, and reads the answers.
namespace pocket.webPlayer {
    function answer(fields: object): void {
        console.log("web-player: " + JSON.stringify(fields))
    }

    function notesAsData(notes: MazeNote[]): object[] {
        return notes.map(note => ({ line: note.line, column: note.column, message: note.message }))
    }

    function reportOnMaze(): void {
        const reading = readMaze(settings.readString("player-check") || "")
        const errors = notesAsData(reading.errors)
        answer({ report: { format: reading.format, errors: errors, warnings: notesAsData(reading.warnings) } })
    }

    /** Starts the game that was asked for, if any, in place of the screen that main.ts left. */
    export function launch(): void {
        const name = settings.readString("player-mode")
        if (!name) return
        const id = findMode(name) ? name : settings.readString("player-fallback") || ""
        const mode = findMode(id)
        if (!mode) return answer({ missing: name })
        const text = settings.readString("player-maze")
        const maze = text ? readMaze(text).maze : undefined
        const level = maze ? maze.level : parseInt(settings.readString("player-level") || "1")
        if (mode.makeRules) play.begin(mode, host.makeGame(mode, level, randint(0, 0xfffffff), maze), mode.open)
        else mode.open()
        answer({ started: id })
    }

    // This runs before main.ts, so the report comes whatever a remix waits for there.
    touchOnly = settings.exists("player-touch")
    if (settings.exists("player-check")) reportOnMaze()
}
