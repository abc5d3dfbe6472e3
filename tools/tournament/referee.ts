// Plays a game on Pocket Pac as it comes, which no entry has touched. All scores are this one's.
import { InputError } from "../errors.ts"
import { checkRecording, TICKS_PER_SECOND, type Inputs, type Setup } from "../run/recording.ts"
import { savesOf } from "../simulator/saves.ts"
import { Simulator } from "../simulator/simulator.ts"
import { launchSettings, parseAnswer, type Game } from "../web/protocol.ts"
import { runOf, type Run } from "../web/runs/recorder.ts"
import { LIMITS } from "./limits.ts"

export interface Judged {
    run: Run
    isWon: boolean
}

/** With no inputs, our own bot plays. */
export async function judge({ code, name }: Game, setup: Setup, inputs?: Inputs): Promise<Judged> {
    if (inputs) checkRecording({ ...setup, rules: 1, inputs })
    const run = { ...setup, inputs, mostPlayTicks: LIMITS.playSeconds * TICKS_PER_SECOND }
    const { log } = await Simulator.start(code, { saves: savesOf(launchSettings({ run }), name) })
    const played = log.map(parseAnswer).find(answer => answer?.played)?.played
    if (!played || "refusal" in played) throw new InputError(`${setup.name} cannot be played under Classic's rules`)
    return { run: runOf(setup, played), isWon: played.isWon }
}
