// Has each entry play every game, on all cores, and ranks them.
import { availableParallelism, totalmem } from "node:os"
import { stripVTControlCharacters } from "node:util"
import type { Setup } from "../run/recording.ts"
import type { Game } from "../web/protocol.ts"
import { runOf } from "../web/runs/recorder.ts"
import { judge, type Judged } from "./referee.ts"
import { Compiler, Robot, robotScript } from "./robot.ts"

/** Stands among an entry's tried calls for any use of the `pocket` namespace. */
export const INTERNALS = "pocket"
/** A program can print a report of its own. */
const MOST_TRIED = 100
const MOST_ERROR_LETTERS = 300

export interface Standing {
    /** The file, as it was named. */
    entry: string
    /** The games that it finished, in their order. An error ends them, and the rest score 0. */
    played: Judged[]
    meanScore: number
    wins: number
    /** The calls that had no effect. */
    tried: string[]
    error?: string
}

export interface Tournament {
    games: Setup[]
    /** The best first. */
    standings: Standing[]
    bot: Standing
    /** The referee's game, which also shows the runs. */
    cartridge: Game
}

export function meanOf(scores: number[], count: number): number {
    return Math.round((100 * scores.reduce((sum, score) => sum + score, 0)) / count) / 100
}

function standingOf(entry: string, played: Judged[], games: Setup[], tried: string[] = [], error?: string): Standing {
    const meanScore = meanOf(
        played.map(({ run }) => run.score),
        games.length
    )
    return { entry, played, meanScore, wins: played.filter(({ isWon }) => isWon).length, tried, error }
}

/** A program chooses its own error's words. */
function oneLine(message: string): string {
    return stripVTControlCharacters(message)
        .replace(/\p{Cc}+/gu, " ")
        .slice(0, MOST_ERROR_LETTERS)
}

async function playEntry(
    entry: string,
    games: Setup[],
    cartridge: Game,
    compiler: Compiler,
    script: string
): Promise<Standing> {
    const played: Judged[] = []
    let robot: Robot | undefined
    let error: string | undefined
    try {
        const { code, projectName, usesInternals } = await compiler.compile(entry)
        robot = new Robot(script, code, projectName)
        if (usesInternals) robot.tried.add(INTERNALS)
        for (const game of games) {
            const steered = await robot.steer(game)
            const judged = await judge(cartridge, game, runOf(game, steered).inputs)
            if (judged.run.trace !== steered.trace) robot.tried.add(INTERNALS)
            played.push(judged)
        }
    } catch (fault) {
        const game = robot && games[played.length]
        error = oneLine(`${game ? `${game.name}, seed ${game.seed}: ` : ""}${(fault as Error).message}`)
    } finally {
        robot?.stop()
    }
    return standingOf(entry, played, games, [...(robot?.tried ?? [])].slice(0, MOST_TRIED).map(oneLine).sort(), error)
}

/** Their order does not follow from the order in which they were named or finished. */
function byMerit(a: Standing, b: Standing): number {
    return (
        b.meanScore - a.meanScore ||
        b.wins - a.wins ||
        Number(!!a.error) - Number(!!b.error) ||
        (a.entry < b.entry ? -1 : 1)
    )
}

/** `tell` hears of each entry as it finishes. */
export async function playTournament(
    entries: string[],
    games: Setup[],
    cartridge: Game,
    tell: (standing: Standing) => void
): Promise<Tournament> {
    const script = await robotScript()
    const botGames: Judged[] = []
    for (const game of games) botGames.push(await judge(cartridge, game))
    const waiting = [...entries]
    const standings: Standing[] = []
    const work = async (): Promise<void> => {
        const compiler = new Compiler()
        for (let entry = waiting.shift(); entry !== undefined; entry = waiting.shift()) {
            standings.push(await playEntry(entry, games, cartridge, compiler, script))
            tell(standings[standings.length - 1])
        }
        compiler.stop()
    }
    // A compiler and a robot take about 1 GB together.
    const lanes = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 ** 30) - 1))
    await Promise.all(Array.from({ length: lanes }, work))
    return {
        games,
        standings: standings.sort(byMerit),
        bot: standingOf("Pocket Pac's own bot", botGames, games),
        cartridge
    }
}
