// Keeps each game as a run, and starts watching or racing one.
import { rulesVersion, ticksOf, type Recording, type Setup } from "../../../run/recording.ts"
import type { Answer, Launch } from "../../protocol.ts"
import { MOST_RUN_TICKS } from "../../run-bytes.ts"
import { Recorder, type Run } from "../../runs/recorder.ts"
import { describe, recordingOf, type KeptRun, type Player as Whose, type Shelf } from "../../runs/shelf.ts"
import { courseOf, dayOf } from "../../runs/today.ts"
import { byId, element } from "../dom.ts"
import type { Launcher } from "../launcher.ts"
import { closeNotice, showNotice } from "../notices.ts"
import type { Player } from "../player.ts"
import { dropLinkFromAddress } from "../share.ts"
import type { StudioDesk } from "../studio-desk.ts"
import { showRunCard, showTodayCard, type RunActions, type RunCard } from "./card.ts"
import { WatchControls } from "./controls.ts"
import { openRunList } from "./list.ts"
import { REFUSALS, RunLoader } from "./loader.ts"

type Use = "watch" | "race"

const TOO_LONG = "it is over an hour long, the limit for the page. The command `run --replay` plays it"

function refuseRun(reason: string): void {
    showNotice("fault", "This run cannot be opened", element("p", {}, `${reason[0].toUpperCase()}${reason.slice(1)}.`))
}

function hasLatestRules({ mode, rules }: Recording): boolean {
    return rules === rulesVersion(mode)
}

export class RunDesk {
    private readonly loader: RunLoader
    private readonly recorder = new Recorder(run => this.keepPlayed(run))
    /** The run that the cartridge was last given. */
    private loaded?: KeptRun
    private controls?: WatchControls
    /** Of the game that is being recorded: where it is kept, the day on which it began, and whom it races. */
    private recording?: { shelf: Shelf; day: string; rival?: KeptRun }

    private readonly actions: RunActions = {
        watch: run => this.whenFree("Watch the run", () => this.use(run, "watch")),
        race: run => this.whenFree("Start the race", () => this.use(run, "race")),
        raceComputer: run => this.whenFree("Start the race", () => this.raceComputer(recordingOf(run))),
        playToday: () => this.whenFree("Play today's course", () => this.playToday()),
        playCourse: (course, score) =>
            this.whenFree("Play that course", () => this.launcher.start({ mode: "Rush", challenge: { course, score } }))
    }

    constructor(
        private readonly player: Player,
        private readonly launcher: Launcher,
        private readonly studioDesk: StudioDesk
    ) {
        this.loader = new RunLoader(player, launcher)
        player.watch({ answer: answer => this.hear(answer), stop: () => this.endGame() })
        addEventListener("pagehide", () => this.recorder.finish())
        byId("race").onclick = () => {
            player.pauseIfPlaying()
            if (launcher.project) openRunList(launcher.project.shelf, this.actions)
        }
    }

    /** Plays a run from a link or a file, once the cartridge has found that it is true. */
    async open(run: Recording): Promise<void> {
        if (ticksOf(run.inputs) > MOST_RUN_TICKS) return refuseRun(TOO_LONG)
        const kept = await this.load(run, "friend")
        if (kept) this.begin(kept, "watch")
    }

    private hear({ game, state }: Answer): void {
        const shelf = this.launcher.project?.shelf
        // Each stroke in the studio makes a new maze, and each would have a best run.
        const isTry = this.studioDesk.isOpen && game?.begins?.mazes.length === 1
        if (isTry) this.recorder.finish()
        else if (game) this.recorder.hear(game)
        if (game?.begins && shelf) {
            const rival = game.begins.isRace ? this.loaded : undefined
            this.recording = { shelf, day: dayOf(new Date()), rival }
            if (rival) this.showCard({ run: rival })
            else closeNotice("run")
        }
        if (!state) return
        document.body.classList.toggle("remix", state.isRemix)
        document.body.classList.toggle("watching", state.watching?.isPractice === false)
        this.controls?.show(state.watching)
    }

    private endGame(): void {
        this.recorder.finish()
        this.controls?.show(null)
        document.body.classList.remove("watching")
    }

    private keepPlayed(played: Run): void {
        if (!this.recording) return
        const { shelf, day, rival } = this.recording
        // The game is given a rival's mazes without their name.
        const run = shelf.keep(describe(rival ? { ...played, name: recordingOf(rival).name } : played, "me"))
        this.showCard({ run, rival, day: shelf.noteDay(day, run) ? shelf.day(day) : undefined })
    }

    private async whenFree(what: string, start: () => Promise<unknown>): Promise<void> {
        if (!(await this.launcher.mayReplace(what))) return
        this.studioDesk.close()
        await start().catch(({ message }: Error) => refuseRun(message.replace(/\.$/, "")))
    }

    private async use(run: KeptRun, use: Use): Promise<void> {
        const isLoaded = this.loader.isLoaded && this.loaded?.id === run.id
        if (!isLoaded) dropLinkFromAddress()
        const ready = isLoaded ? run : await this.load(recordingOf(run), run.by, {}, run)
        if (ready) this.begin(ready, use)
    }

    private async raceComputer({ mode, level, seed, name, mazes }: Setup): Promise<void> {
        dropLinkFromAddress()
        const computer = await this.load({ mode, level, seed, name, mazes }, "computer")
        if (computer) this.begin(computer, "race")
    }

    private async playToday(): Promise<void> {
        const shelf = this.launcher.project?.shelf
        if (!shelf) return
        const day = dayOf(new Date())
        const course = courseOf(day)
        dropLinkFromAddress()
        const menu: Launch = { mode: "Rush", challenge: { course, score: shelf.day(day).best } }
        const computer = await this.load({ mode: "rush", level: 1, seed: course }, "computer", menu)
        if (!computer) return
        shelf.noteComputerScore(day, computer.score)
        showTodayCard(shelf.day(day), computer, shelf.bestOn(computer.course), this.actions)
    }

    /** `stored` is the run as the shelf has it. Of the others only a friend's is kept: the computer can always play again. */
    private async load(run: Setup, by: Whose, more: Launch = {}, stored?: KeptRun): Promise<KeptRun | undefined> {
        const shelf = this.launcher.project?.shelf
        this.loaded = undefined
        const loading = this.loader.load(run, more)
        closeNotice("run")
        const loaded = await loading
        if (!loaded || !shelf) return undefined
        if ("refusal" in loaded) {
            if (stored && loaded.refusal === "rules") shelf.retire(stored)
            return void refuseRun(REFUSALS[loaded.refusal])
        }
        const described = stored ? shelf.confirm(stored, loaded.run) : describe(loaded.run, by)
        return (this.loaded = stored || by === "computer" ? described : shelf.keep(described))
    }

    private begin(run: KeptRun, asked: Use): void {
        const use = hasLatestRules(recordingOf(run)) ? asked : "watch"
        // A game that this ends must not put its own card over this one.
        this.recorder.finish()
        this.player.orderRun(use === "race" ? { race: true, best: this.bestOn(run)?.score } : { watch: true })
        this.controls = new WatchControls(run.playTicks, order => this.player.orderRun(order))
        const card = this.showCard({ run, controls: this.controls.element })
        card.addEventListener("close", () => {
            this.player.orderRun({ stop: true })
            dropLinkFromAddress()
        })
    }

    private showCard(card: Omit<RunCard, "best" | "canRace" | "isAtRisk">): HTMLElement {
        const { run } = card
        const canRace = hasLatestRules(recordingOf(run))
        const isAtRisk = this.launcher.project?.shelf.isAtRisk(run) ?? false
        return showRunCard({ ...card, best: this.bestOn(run), canRace, isAtRisk }, this.actions)
    }

    private bestOn({ course }: KeptRun): KeptRun | undefined {
        return this.launcher.project?.shelf.bestOn(course)
    }
}
