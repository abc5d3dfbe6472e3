import { existsSync } from "node:fs"
import { stripVTControlCharacters } from "node:util"
import { oneOf, parse, wholeNumber } from "../arguments.ts"
import { BOARD_NAMES, BOARDS, type BoardName } from "../board/board.ts"
import { InputError, UsageError } from "../errors.ts"
import { checkWritable, isSameFile, writeWhole } from "../files.ts"
import { describeBoard, findBoard } from "../firmware/boards.ts"
import { GAMES, LEVEL_GAMES, MAZE_GAMES, MODES, needsDots, wordOf } from "../game-list.ts"
import { readyForAddOns } from "../host/project.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { parseKey } from "../mazes/key.ts"
import { loadMaze } from "../mazes/load.ts"
import { readHandedIn, isSource } from "../project-files/handed-in.ts"
import { checkFit } from "../room.ts"
import { playInSimulator, playOnBoard, replayOf, type GameRequest, type GameRun } from "../run/maze-game.ts"
import { PRESETS, runPacLife } from "../run/paclife.ts"
import { nameOfSource, readRecording } from "../run/read-recording.ts"
import { formatRecording } from "../run/recording-file.ts"
import { MOST_LEVEL, MOST_SEED, OTHER_RULES, wentTheSame, type Recording, type Setup } from "../run/recording.ts"
import { toPng, type Frame } from "../screenshot.ts"
import { defaultRules } from "../web/protocol.ts"

export const usage =
    "run [FILE] [--main F] [--key KEY] [--mode M] [--level N] [--preset NAME] [--seed N] [--seconds S] [--bot | --replay F|LINK] [--record F] " +
    "[--board B] [--screenshot F] [--json]"
export const summary =
    "Plays without a window, in the simulator or on an emulated board, until the end or for 60 s (Rush: 180)."

const FLAGS = {
    main: { type: "string" },
    key: { type: "string" },
    mode: { type: "string" },
    level: { type: "string" },
    preset: { type: "string" },
    seed: { type: "string" },
    seconds: { type: "string" },
    bot: { type: "boolean" },
    replay: { type: "string" },
    record: { type: "string" },
    board: { type: "string" },
    screenshot: { type: "string" },
    json: { type: "boolean" }
} as const
type Flags = ReturnType<typeof parse<typeof FLAGS>>["values"]

const DEFAULT_SECONDS = 60
const MOST_CONSOLE_LINES = 1000

interface Outcome {
    result: object
    words: string
    frame: Frame
}

function secondsOf(text: string | undefined): number | undefined {
    if (text === undefined) return undefined
    if (/^\d+(\.\d+)?$/.test(text) && +text <= 86400) return +text
    throw new UsageError(`--seconds takes a number from 0 to 86400, not "${text}"`)
}

/** The emulated board that has the chip of the board named. It has flash to spare, so the game's size is checked here. */
async function emulatedBoard(text: string | undefined, project: Project): Promise<BoardName | undefined> {
    if (text === undefined) return undefined
    const named = findBoard(text)
    const board = BOARD_NAMES.find(known => BOARDS[known].chip === named.chip)
    if (!board) throw new UsageError(`there is no emulated ${named.name}: use ${BOARD_NAMES.join(" or ")}`)
    await checkFit(readyForAddOns(project), named.chip, describeBoard(named))
    return board
}

function projectOf({ main }: Flags): Project {
    return main === undefined ? readProject() : readHandedIn(main, isSource(main) ? readProject() : undefined)
}

/** Prints the program's console, as far as a limit. With `--json` it goes to standard error. */
function consolePrinter({ json }: Flags): (line: string) => void {
    const write = json ? console.error : console.log
    let lines = 0
    return line => {
        if (++lines <= MOST_CONSOLE_LINES) write(stripVTControlCharacters(line).replace(/[^\P{Cc}\t]/gu, ""))
        else if (lines === MOST_CONSOLE_LINES + 1)
            console.error(`warning: the console has more than ${MOST_CONSOLE_LINES} lines`)
    }
}

/** A recording says what was played. Whatever else the call says must agree with it. */
function checkAgreement(path: string, recording: Recording, given: Partial<Setup>): void {
    for (const field of ["mode", "level", "seed"] as const) {
        if (given[field] === undefined || given[field] === recording[field]) continue
        throw new InputError(`${path} was recorded with --${field} ${recording[field]}, not ${given[field]}`)
    }
    if (given.mazes && given.mazes[0].tiles !== recording.mazes?.[0].tiles) {
        throw new InputError(`${path} was recorded on another maze`)
    }
}

async function runMazeGame(file: string | undefined, flags: Flags): Promise<Outcome> {
    if (flags.bot && flags.replay) throw new UsageError("give --bot or --replay, not both")
    if (flags.preset) throw new UsageError("--preset is for --mode paclife")
    const mode = oneOf("--mode", flags.mode, MAZE_GAMES)
    const level = wholeNumber("--level", flags.level, 1, MOST_LEVEL)
    const seed = wholeNumber("--seed", flags.seed, 0, MOST_SEED)
    const seconds = secondsOf(flags.seconds)

    if (mode && GAMES[mode].mazes === "own") {
        const { id } = GAMES[mode]
        if (file !== undefined) throw new UsageError(`${id} makes its own maze, so it takes no file`)
        if ((level ?? 1) > 1) throw new UsageError(`${id} starts at level 1: --seed chooses its course`)
    }
    if (file && /^\d+$/.test(file) && !existsSync(file)) throw new UsageError(`for a level, give --level ${file}`)
    // A recording may be of Survival, and has to agree with the file in any case.
    const checks = { needsDots: needsDots(mode) && flags.replay === undefined, key: parseKey(flags.key) }
    const loaded = file === undefined ? undefined : loadMaze(file, checks)
    const tiles = Buffer.from(loaded?.tiles ?? []).toString("hex")
    const mazes = loaded && [{ width: loaded.width, fourGhosts: loaded.fourGhosts, tiles }]

    const recorded = flags.replay === undefined ? undefined : readRecording(flags.replay)
    const source = nameOfSource(flags.replay ?? "")
    if (recorded) checkAgreement(source, recorded, { mode, level, seed, mazes })
    const usual = wordOf(defaultRules(loaded?.format).mode)
    const others = (loaded ? LEVEL_GAMES : MAZE_GAMES).filter(other => other !== usual)
    const request: GameRequest = recorded
        ? replayOf(recorded)
        : {
              mode: mode ?? usual,
              fallbacks: mode ? [] : others,
              level: level ?? (LEVEL_GAMES.includes(mode ?? usual) ? (loaded?.level ?? 1) : 1),
              seed: seed ?? 1,
              mazes,
              seconds: GAMES[mode ?? usual].seconds ?? DEFAULT_SECONDS,
              player: flags.bot ? "bot" : undefined
          }
    const project = projectOf(flags)
    Object.assign(request, { project, traces: true, print: () => undefined })

    const board = await emulatedBoard(flags.board, project)
    const play = (asked: GameRequest): Promise<GameRun> => (board ? playOnBoard(asked, board) : playInSimulator(asked))
    const run = await play({ ...request, seconds: seconds ?? request.seconds, print: consolePrinter(flags) })
    // Only the whole of a replay shows whether it went as it was recorded.
    const whole = recorded && seconds !== undefined ? await playInSimulator(request) : run
    if (recorded && !wentTheSame(recorded, whole.recording)) throw new InputError(`${source}: ${OTHER_RULES}`)
    const { result, recording, frame } = run
    for (const warning of loaded?.warnings ?? []) console.error(`warning: ${warning}`)
    if (flags.record) writeWhole(flags.record, formatRecording(recording))
    const words =
        `${result.outcome} after ${result.seconds} s: score ${result.score}, lives ${result.lives}, ` +
        (recording.mode === "survival"
            ? `stage ${result.level}`
            : `level ${result.level}, dots left ${result.dotsLeft}`) +
        (recording.slow ? ", played with Slow" : "")
    return { result: { ...result, ...(recording.slow && { slow: true }) }, words, frame }
}

async function runLife(file: string | undefined, flags: Flags): Promise<Outcome> {
    if (file !== undefined) throw new UsageError("PacLife has no maze, so it takes no file")
    const unused = (["main", "level", "bot", "replay", "record"] as const).find(flag => flags[flag] !== undefined)
    if (unused) throw new UsageError(`--${unused} is for the maze games, not PacLife`)
    const { frame, ...result } = await runPacLife({
        preset: oneOf("--preset", flags.preset, PRESETS) ?? "original",
        seed: wholeNumber("--seed", flags.seed, 0, MOST_SEED) ?? 1,
        seconds: secondsOf(flags.seconds) ?? DEFAULT_SECONDS,
        board: await emulatedBoard(flags.board, readProject())
    })
    const { now, mean, peak } = result.population
    return {
        result,
        frame,
        words: `${result.outcome} after ${result.seconds} s: ${now} pacs, mean ${mean}, peak ${peak}`
    }
}

/** Neither output may replace an input, the other output, or a read-only file. */
function checkOutputs(file: string | undefined, flags: Flags): void {
    const taken = [file, flags.replay, flags.main]
    for (const flag of ["record", "screenshot"] as const) {
        const path = flags[flag]
        if (path && taken.some(other => other && isSameFile(path, other))) {
            throw new InputError(`${path}: --${flag} would overwrite a file of this run, so give it another name`)
        }
        if (path) checkWritable(path)
        taken.push(path)
    }
}

export async function main(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, FLAGS, 1)
    const mode = oneOf("--mode", values.mode, MODES) ?? (values.preset && "paclife")
    if (values.key && !positionals[0]) throw new UsageError("--key is for a maze file")
    checkOutputs(positionals[0], values)
    const { result, words, frame } = await (mode === "paclife" ? runLife : runMazeGame)(positionals[0], values)
    if (values.screenshot) writeWhole(values.screenshot, toPng(frame))
    console.log(values.json ? JSON.stringify(result) : words)
}
