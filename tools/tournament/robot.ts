// Compiles an entry and has it steer its games, each in a process that cannot harm the tournament.
import { fileURLToPath } from "node:url"
import { build, type Plugin } from "esbuild"
import { InputError } from "../errors.ts"
import { runSettings } from "../host/run.ts"
import { readMakecodeFile } from "../makecode/pxt.ts"
import { TICKS_PER_SECOND, type Setup } from "../run/recording.ts"
import { RUNTIME_SCRIPTS } from "../simulator/runtime.ts"
import { savesOf } from "../simulator/saves.ts"
import type { Progress } from "../web/protocol.ts"
import { Child } from "./child.ts"
import type { Compiled } from "./compiler-process.ts"
import { LIMITS } from "./limits.ts"
import type { RobotAnswer, RobotGame } from "./robot-process.ts"

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** It is kept for the next entry, since MakeCode's compiler takes seconds to load. */
export class Compiler {
    private child?: Child<{ path: string }, Compiled>

    async compile(path: string): Promise<Exclude<Compiled, { error: string }>> {
        if (!this.child?.isAlive) {
            this.child = new Child(LIMITS.compiling, [
                beside("../../bin/run-typescript.js"),
                beside("compiler-process.ts")
            ])
        }
        const compiled = await this.child.ask({ path })
        if ("error" in compiled) throw new InputError(compiled.error)
        return compiled
    }

    stop(): void {
        this.child?.stop()
    }
}

/** robot-process.ts as one script, with MakeCode's runtime in it, so that it needs no file. */
export async function robotScript(): Promise<string> {
    const scripts = JSON.stringify(Object.fromEntries(RUNTIME_SCRIPTS.map(name => [name, readMakecodeFile(name)])))
    const contents = `export const readMakecodeFile = name => (${scripts})[name]`
    const runtime: Plugin = {
        name: "runtime",
        setup: ({ onLoad }) => onLoad({ filter: /makecode[\\/]pxt\.ts$/ }, () => ({ contents }))
    }
    const { outputFiles } = await build({
        entryPoints: [beside("robot-process.ts")],
        bundle: true,
        write: false,
        platform: "node",
        plugins: [runtime],
        tsconfigRaw: {}
    })
    return outputFiles[0].text
}

/** Node's permission model, under which a process may do only what further flags allow. Node 22 gave it its later name. */
const NO_PERMISSIONS = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission"

export function startRobotProcess<Question extends object, Answer>(script: string): Child<Question, Answer> {
    // The environment may hold the teacher's secrets.
    return new Child(LIMITS.playing, [NO_PERMISSIONS, "-"], { script, env: {} })
}

export class Robot {
    readonly tried = new Set<string>()
    private readonly child: Child<RobotGame, RobotAnswer>

    constructor(
        script: string,
        private readonly code: string,
        private readonly projectName: string
    ) {
        this.child = startRobotProcess(script)
    }

    /** Gives what the entry says of the game. Only its inputs are to be believed. */
    async steer({ level, seed, mazes }: Setup): Promise<Progress> {
        const game = JSON.stringify({ level, seed, mostPlayTicks: LIMITS.playSeconds * TICKS_PER_SECOND })
        const settings = { "robot-game": game, "run-answers-dialogs": "1", ...runSettings(mazes, undefined) }
        const answer = await this.child.ask({ code: this.code, saves: savesOf(settings, this.projectName), seed })
        for (const name of answer.tried) this.tried.add(name)
        if ("error" in answer) throw new InputError(answer.error)
        return JSON.parse(answer.end) as Progress
    }

    stop(): void {
        this.child.stop()
    }
}
