import { InputError } from "../errors.ts"
import { refusal, type Reading } from "./draft.ts"
import type { Key } from "./key.ts"
import { describeNote, readMazeFile } from "./load.ts"
import { counted, countTiles, teleporterPairs, TILE } from "./maze.ts"
import type { Note } from "./notes.ts"

/** What `maze check --json` prints for a file. The counts are null for a maze that cannot be played. */
export interface MazeReport {
    file: string
    ok: boolean
    format: string | null
    width: number | null
    height: number | null
    dots: number | null
    powerPellets: number | null
    ghosts: number | null
    teleporters: number | null
    warnings: Note[]
    errors: Note[]
}

function reportOf(file: string, { format, maze, warnings, errors }: Reading): MazeReport {
    return {
        file,
        ok: maze !== null,
        format: format || null,
        width: maze && maze.width,
        height: maze && maze.height,
        dots: maze && countTiles(maze, TILE.dot),
        powerPellets: maze && countTiles(maze, TILE.powerPellet),
        ghosts: maze && maze.ghosts.length,
        teleporters: maze && teleporterPairs(maze),
        warnings,
        errors
    }
}

/** Whatever is wrong with the file is in the report. */
export function checkFile(file: string, key?: Key): MazeReport {
    try {
        return reportOf(file, readMazeFile(file, { key }))
    } catch (error) {
        if (!(error instanceof InputError)) throw error
        return reportOf(file, refusal(error.message))
    }
}

/** A verdict, and under it a line for each error and warning. */
export function describeReport(report: MazeReport): string {
    const { file, format, errors, warnings } = report
    if (!format) return `${file}: ${errors[0].message}`
    const contents = [
        `${report.width} x ${report.height}`,
        counted(report.dots ?? 0, "dot"),
        counted(report.powerPellets ?? 0, "power pellet"),
        counted(report.ghosts ?? 0, "ghost"),
        counted(report.teleporters ?? 0, "teleporter pair")
    ]
    return [
        report.ok
            ? `${file}: plays (${format}, ${contents.join(", ")})`
            : `${file}: cannot be played (read as ${format})`,
        ...errors.map(note => describeNote(file, { ...note, message: `error: ${note.message}` })),
        ...warnings.map(note => describeNote(file, { ...note, message: `warning: ${note.message}` }))
    ].join("\n")
}
