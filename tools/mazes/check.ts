import { InputError } from "../errors.ts"
import { describeNote, readMazeText } from "./load.ts"
import { countTiles, teleporterPairs, TILE } from "./maze.ts"
import { readMazes, type Note, type Reading } from "./service.ts"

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

function textOrRefusal(file: string): string | Reading {
    try {
        return readMazeText(file)
    } catch (error) {
        if (!(error instanceof InputError)) throw error
        return { format: "", maze: null, warnings: [], errors: [{ line: 1, column: 1, message: error.message }] }
    }
}

/** Checks every file, whatever is wrong with the others. */
export async function checkFiles(files: string[]): Promise<MazeReport[]> {
    const inputs = files.map(textOrRefusal)
    const readings = await readMazes(inputs.filter(input => typeof input === "string"))
    let next = 0
    return inputs.map((input, i) => reportOf(files[i], typeof input === "string" ? readings[next++] : input))
}

function counted(count: number | null, thing: string): string {
    return `${count} ${thing}${count === 1 ? "" : "s"}`
}

/** A verdict, and under it a line for each error and warning. */
export function describeReport(report: MazeReport): string {
    const { file, format, errors, warnings } = report
    if (!format) return `${file}: ${errors[0].message}`
    const contents = [
        `${report.width} x ${report.height}`,
        counted(report.dots, "dot"),
        counted(report.powerPellets, "power pellet"),
        counted(report.ghosts, "ghost"),
        counted(report.teleporters, "teleporter pair")
    ]
    return [
        report.ok
            ? `${file}: plays (${format}, ${contents.join(", ")})`
            : `${file}: cannot be played (read as ${format})`,
        ...errors.map(note => describeNote(file, { ...note, message: `error: ${note.message}` })),
        ...warnings.map(note => describeNote(file, { ...note, message: `warning: ${note.message}` }))
    ].join("\n")
}
