// Has the cartridge play a run through, which gives its true score and makes it ready to be watched or raced.
import { OTHER_RULES, wentTheSame, type Recording, type Setup } from "../../../run/recording.ts"
import type { Answer, Launch } from "../../protocol.ts"
import { runOf, type Run } from "../../runs/recorder.ts"
import { showStatus } from "../display.ts"
import type { Launcher } from "../launcher.ts"
import type { Player } from "../player.ts"

export const REFUSALS = {
    remix: "this game is a remix, with blocks of its own, so the run would not play the same here",
    maze: "one of its mazes cannot be played",
    rules: OTHER_RULES
}

export type Loaded = { run: Run } | { refusal: keyof typeof REFUSALS }

export class RunLoader {
    private asked?: { run: Setup; settle(played: Answer["played"]): void }

    constructor(
        player: Player,
        private readonly launcher: Launcher
    ) {
        player.watch({ answer: ({ played }) => played && this.asked?.settle(played) })
    }

    /** Whether the running game still holds the run that was loaded last. */
    get isLoaded(): boolean {
        return this.asked !== undefined && this.launcher.launch.run === this.asked.run
    }

    /** Starts the game again. Given only a set-up, the computer plays. Gives undefined if another run has overtaken it. */
    async load(run: Setup | Recording, more: Launch = {}): Promise<Loaded | undefined> {
        const recording = "inputs" in run ? run : undefined
        this.asked?.settle(undefined)
        const answer = new Promise<Answer["played"]>(settle => (this.asked = { run, settle }))
        if (await this.launcher.start({ ...more, run })) showStatus(recording ? "Checking…" : "Thinking…")
        const played = await answer
        if (!played || "refusal" in played) return played
        return recording && !wentTheSame(recording, played) ? { refusal: "rules" } : { run: runOf(run, played) }
    }
}
