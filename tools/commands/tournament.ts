import { existsSync, readdirSync } from "node:fs"
import { basename, join } from "node:path"
import { parse, wholeNumber } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { checkWritable, isFolder, isSameFile, writeWhole } from "../files.ts"
import { readProject } from "../makecode/project.ts"
import builtIn from "../mazes/core/built-in.ts"
import { loadMaze } from "../mazes/load.ts"
import { counted } from "../mazes/maze.ts"
import { packageDir } from "../paths.ts"
import type { Setup } from "../run/recording.ts"
import { formatTable } from "../table.ts"
import { reportOf } from "../tournament/report.ts"
import { playTournament, type Standing } from "../tournament/tournament.ts"
import { mazeOf, type Maze } from "../web/protocol.ts"
import { compileGame } from "../web/site.ts"

export const usage = "tournament FILE... [--mazes F,F] [--seeds N] [-o REPORT] [--json]"
export const summary = "Has pupils' robots play the same mazes, ranks them, and writes a report with their best games."

const FLAGS = {
    mazes: { type: "string" },
    seeds: { type: "string" },
    output: { type: "string", short: "o" },
    json: { type: "boolean" }
} as const

/** Of Classic. Any robot that finds dots clears the first, and only one that dodges ghosts clears the others. */
const USUAL_LEVELS = [2, 5, 8]
const USUAL_SEEDS = 3
const MOST_SEEDS = 100
const MOST_ENTRIES = 500

/** A folder stands for what was handed in to it, since not every shell expands a `*`. */
function entriesIn(words: string[]): string[] {
    const inFolder = (folder: string): string[] =>
        readdirSync(folder)
            .filter(name => /^[^.].*\.(png|mkcd|ts)$/i.test(name) && !name.endsWith(".g.ts"))
            .map(name => join(folder, name))
    const entries = [...new Set(words.flatMap(word => (isFolder(word) ? inFolder(word) : [word])))]
    if (words.length === 0)
        throw new UsageError("name the .png, .mkcd or .ts files that were handed in, or their folder")
    if (entries.length === 0) throw new InputError(`${words[0]}: there is no .png, .mkcd or .ts file in that folder`)
    const missing = entries.find(entry => !existsSync(entry))
    if (missing) throw new InputError(`${missing}: no such file or folder`)
    if (entries.length > MOST_ENTRIES) throw new UsageError(`a tournament has at most ${MOST_ENTRIES} entries`)
    return entries
}

function readMazes(files: string[]): Maze[] {
    if (files.length === 0) {
        const { mazes } = builtIn()
        return USUAL_LEVELS.map(level => ({ ...mazes[level - 1], level }))
    }
    return files.map(file => {
        const maze = loadMaze(file, { needsDots: true })
        for (const warning of maze.warnings) console.error(`warning: ${warning}`)
        return mazeOf(maze, basename(file))
    })
}

/** Each maze with each seed, one maze after another. */
function gamesOn(mazes: Maze[], seeds: number): Setup[] {
    return mazes.flatMap(({ name, level, width, fourGhosts, tiles }) =>
        Array.from({ length: seeds }, (_, i): Setup => ({
            mode: "classic",
            level,
            seed: i + 1,
            name,
            mazes: [{ width, fourGhosts, tiles }]
        }))
    )
}

function jsonOf({ entry, meanScore, wins, played, tried, error }: Standing): object {
    return { entry, meanScore, wins, games: played.length, tried, error }
}

export async function main(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, FLAGS, Infinity)
    const entries = entriesIn(positionals)
    const seeds = wholeNumber("--seeds", values.seeds, 1, MOST_SEEDS) ?? USUAL_SEEDS
    const mazeFiles = values.mazes?.split(",").flatMap(file => file.trim() || []) ?? []
    const report = values.output ?? (values.json ? undefined : "tournament.html")
    if (report && [...entries, ...mazeFiles].some(file => isSameFile(file, report))) {
        throw new InputError(`${report}: the report would overwrite a file of this tournament, so give it another name`)
    }
    if (report) checkWritable(report)
    const games = gamesOn(readMazes(mazeFiles), seeds)

    console.error(
        `${entries.length} ${entries.length === 1 ? "entry" : "entries"}, ${counted(games.length, "game")} each.`
    )
    let finished = 0
    const tell = ({ entry, meanScore, error }: Standing): void =>
        console.error(`[${++finished}/${entries.length}] ${entry}: ${error ?? `${meanScore} points a game`}`)
    const tournament = await playTournament(entries, games, await compileGame(readProject(packageDir)), tell)
    if (report) writeWhole(report, await reportOf(tournament, seeds))

    const { standings, bot } = tournament
    if (values.json) return console.log(JSON.stringify(standings.map(jsonOf)))
    const rows = [...standings, bot].map(({ entry, meanScore, wins, played, error }) => [
        error ? `${entry} (failed)` : entry,
        meanScore.toFixed(1),
        wins,
        played.length
    ])
    console.log(`${formatTable(["Entry", "Mean score", "Wins", "Games"], rows)}\n\nWrote ${report}`)
}
