// Decides what is being played, and joins each session to the screen, the saves and the speaker.
import type { Button } from "../../buttons.ts"
import {
    checkSettings,
    defaultRules,
    describeMissing,
    launchSettings,
    MAZE_MODES,
    parseAnswer,
    type Game,
    type Launch,
    type MazeFile
} from "../protocol.ts"
import { draw, hideProblems, showProblems, showStatus } from "./display.ts"
import { byId, element } from "./dom.ts"
import { describeNote, refuseMaze, watchForExports } from "./maze-files.ts"
import { closeNotice, listOf, showNotice } from "./notices.ts"
import { SaveStore } from "./saves.ts"
import { askReader, Session, type Picture } from "./session.ts"
import { Speaker } from "./speaker.ts"

export class Player {
    private game?: Game
    private saves?: SaveStore
    private session?: Session
    private speaker?: Speaker
    private soundOn = true
    private readonly held = new Set<Button>()
    /** A maze that was opened on the page. It outlasts a new build of the same launch. */
    private opened?: Launch
    /** Counts starts and stops, so that a start which had to wait gives way to a later one. */
    private turn = 0

    /** `served` says that the page comes from the `play` command. */
    constructor(private readonly served: boolean) {}

    load(game: Game): void {
        if (JSON.stringify(game.launch) !== JSON.stringify(this.game?.launch)) this.opened = undefined
        if (game.name !== this.saves?.projectName) this.saves = new SaveStore(game.name, this.served)
        this.game = game
        document.title = byId("name").textContent = game.name
        void this.restart()
    }

    /** Leaves the page without a game until the next `load`. */
    unload(): void {
        this.stop()
        if (this.game) this.game = { ...this.game, code: "" }
    }

    hold(button: Button, pressed: boolean): void {
        if (pressed) this.held.add(button)
        else this.held.delete(button)
        this.session?.hold(button, pressed)
    }

    wakeSound(): void {
        this.speaker?.wake()
    }

    switchSound(on: boolean): void {
        this.soundOn = on
        this.speaker?.switch(on)
    }

    /** Plays a maze file. One that cannot be played leaves the present game running. */
    async openMaze(maze: MazeFile): Promise<void> {
        if (!this.game?.code) return refuseMaze(maze.name, ["There is no game to play it in yet."])
        try {
            const { format, errors, warnings } = await askReader(this.game.code, checkSettings(maze))
            if (errors.length > 0) return refuseMaze(maze.name, errors.map(describeNote))
            await this.playMaze({ maze, ...defaultRules(format) })
            if (warnings.length > 0)
                showNotice("fault", `Warnings for ${maze.name}`, listOf(warnings.map(describeNote)))
        } catch (error) {
            refuseMaze(maze.name, [(error as Error).message])
        }
    }

    async restart(): Promise<void> {
        const { game, saves } = this
        if (!game?.code || !saves) return
        this.stop()
        showStatus("Loading…")
        const turn = this.turn
        const saved = await saves.load()
        if (turn !== this.turn) return

        const launch = this.opened ?? game.launch
        const readExport = watchForExports()
        hideProblems()
        closeNotice("fault")
        this.showMaze(launch)
        this.speaker = new Speaker(true)
        let frames = 0
        const listener = {
            draw: (picture: Picture) => {
                // The first is the blank one that the library draws as it starts up.
                if (++frames === 2) this.begin()
                draw(picture)
            },
            print: (line: string) => {
                const answer = parseAnswer(line)
                if (answer?.missing) showNotice("fault", describeMissing(answer.missing))
                if (answer?.started && answer.started !== launch.mode)
                    this.showMaze({ ...launch, mode: answer.started })
                if (answer) return
                console.log(line)
                readExport(line)
            },
            save: (key: string, value: string | null) => saves.change(key, value),
            reset: () => void this.restart(),
            fail: (message: string) => showProblems("The game stopped", [{ message }], "Restart begins it again.")
        }
        this.session = new Session(game.code, saved, launchSettings(launch), listener, this.speaker)
        if (!this.soundOn) this.speaker.switch(false)
    }

    /** The game has drawn a frame, so it listens: it is told of a direction that was held all along. */
    private begin(): void {
        showStatus("")
        for (const button of this.held) if (!["A", "B", "menu"].includes(button)) this.session?.hold(button, true)
    }

    private stop(): void {
        this.turn++
        this.session?.stop()
    }

    private playMaze(launch: Launch): Promise<void> {
        this.opened = launch
        return this.restart()
    }

    /** The cartridge forgets a maze file once its game is over, so the page offers it again. */
    private showMaze({ maze, mode }: Launch): void {
        if (!maze) return closeNotice("maze")
        const choices = MAZE_MODES.map(name => {
            const onclick = (): void => void this.playMaze({ maze, mode: name })
            const choice = element(
                "button",
                { className: "action", title: `Play it under ${name} rules`, onclick },
                name
            )
            choice.setAttribute("aria-pressed", String(name === mode))
            return choice
        })
        showNotice("maze", maze.name, element("div", { className: "choices" }, ...choices))
    }
}
