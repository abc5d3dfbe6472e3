import { createHash, randomUUID } from "node:crypto"
import { existsSync } from "node:fs"
import { basename } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { oneOf, parse, wholeNumber } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { FILE_GAMES, GAMES, LEVEL_GAMES, MODES, needsDots, type GameWord } from "../game-list.ts"
import { NoHostError } from "../host/project.ts"
import { CompileError } from "../makecode/compile.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { parseKey, type Key } from "../mazes/key.ts"
import { loadMaze, readMazeBytes } from "../mazes/load.ts"
import { savesOf } from "../simulator/saves.ts"
import { Simulator } from "../simulator/simulator.ts"
import { serveLive } from "../web/live-server.ts"
import { openInBrowser } from "../web/loopback.ts"
import {
    defaultRules,
    describeMissing,
    launchSettings,
    mazeOf,
    parseAnswer,
    type Build,
    type Game,
    type Launch,
    type Problem
} from "../web/protocol.ts"
import { compileGame } from "../web/site.ts"

export const usage = "play [1-9 | FILE] [--key KEY] [--mode M] [--port N] [--no-open]"
export const summary = "Plays in the browser, and starts again when a source file or the maze file changes."

const DEFAULT_PORT = 8160
/** Reading the files again and again works with every editor and file system, which watching them does not. */
const POLL_MS = 300
const RUN = randomUUID()
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" })

interface Choice {
    mode?: GameWord
    level?: number
    file?: string
    key?: Key
}

function choose(word: string | undefined, modeFlag: string | undefined): Choice {
    const mode = oneOf("--mode", modeFlag, MODES)
    if (word === undefined) return { mode }
    const isLevel = /^[1-9]$/.test(word)
    const [what, modes] = isLevel ? ["a level", LEVEL_GAMES] : ["a maze file", FILE_GAMES]
    if (mode && !modes.includes(mode)) throw new UsageError(`${what} needs --mode ${EITHER.format(modes)}, not ${mode}`)
    if (isLevel) return { mode, level: +word }
    if (/^\d+$/.test(word) && !existsSync(word)) throw new UsageError(`the level is from 1 to 9, not ${word}`)
    return { mode, file: word }
}

function launchOf({ mode, level, file, key }: Choice): Launch {
    const chosen = mode && { mode: GAMES[mode].id }
    if (file === undefined) return { ...(level && !chosen ? defaultRules() : chosen), level }
    const loaded = loadMaze(file, { needsDots: needsDots(mode), key })
    for (const warning of loaded.warnings) console.error(warning)
    return { ...(chosen ?? defaultRules(loaded.format)), mazes: [mazeOf(loaded, "")], file: basename(file) }
}

function problemsOf(error: unknown, project: Project): Problem[] {
    const messages = error instanceof CompileError ? error.problems : [(error as Error).message]
    return messages.map(message => {
        const [, file, line] = /^(.+?):(\d+):\d+: /.exec(message) ?? []
        return { message, source: project[file]?.split("\n")[+line - 1]?.trim() }
    })
}

function buildOf(outcome: { game: Game } | { problems: Problem[] }): Build {
    return { run: RUN, id: createHash("sha256").update(JSON.stringify(outcome)).digest("hex"), ...outcome }
}

/** A mistake does not end the command: it is shown in the terminal and on the page until it is mended. */
async function build(launch: () => Launch, isFirst = false): Promise<Build> {
    let project: Project = {}
    try {
        project = readProject()
        return buildOf({ game: await compileGame(project, launch()) })
    } catch (error) {
        // No small edit mends this one, so a page would wait in vain.
        if (isFirst && error instanceof NoHostError) throw error
        const problems = problemsOf(error, project)
        for (const { message } of problems) console.error(message)
        return buildOf({ problems })
    }
}

/** Only running main.ts tells which games it adds. */
async function checkMode({ name, code, launch }: Game): Promise<void> {
    if (!launch.mode) return
    const saves = savesOf(launchSettings({ ...launch, mazes: undefined }), name)
    // A game that fails as it starts is explained on the page.
    const simulator = await Simulator.start(code, { saves }).catch(() => undefined)
    if (simulator?.log.some(line => parseAnswer(line)?.missing)) throw new InputError(describeMissing(launch.mode))
}

/** All that a build depends on, as one text. */
function snapshot({ file }: Choice): string {
    return [readProject, () => file && readMazeBytes(file).toString("base64")]
        .map(read => {
            try {
                return JSON.stringify(read())
            } catch (error) {
                return (error as Error).message
            }
        })
        .join()
}

export async function main(args: string[]): Promise<void> {
    const flags = {
        key: { type: "string" },
        mode: { type: "string" },
        port: { type: "string" },
        "no-open": { type: "boolean" }
    } as const
    const { values, positionals } = parse(args, flags, 1)
    const port = wholeNumber("--port", values.port, 0, 65535) ?? DEFAULT_PORT
    const choice = { ...choose(positionals[0], values.mode), key: parseKey(values.key) }
    if (values.key && !choice.file) throw new UsageError("--key is for a maze file")

    let built = snapshot(choice)
    const launch = launchOf(choice)
    if (process.stderr.isTTY) console.error("Compiling...")
    const first = await build(() => launch, true)
    if ("game" in first) await checkMode(first.game)
    const server = await serveLive(port, first)
    if (port !== 0 && server.port !== port) console.error(`Port ${port} is busy, so this is port ${server.port}.`)
    console.log(`Pocket Pac is at ${server.address} (Ctrl+C stops it)`)
    if (!values["no-open"]) void openInBrowser(server.address)

    for (;;) {
        await sleep(POLL_MS)
        if (snapshot(choice) === built) continue
        server.announce({ compiling: true })
        // The compiler holds up the server, so let that news out first. An editor also finishes its saving meanwhile.
        await sleep(100)
        built = snapshot(choice)
        const news = await build(() => launchOf(choice))
        server.announce(news)
        if ("game" in news) console.log("Reloaded.")
    }
}
