// Runs one session after another, and joins each to the screen, the saves and the speaker.
import type { Button } from "../../buttons.ts"
import { storedKey } from "../../simulator/saves.ts"
import {
    describeMissing,
    launchSettings,
    myMazesSetting,
    parseAnswer,
    type Answer,
    type ButtonNames,
    type Game,
    type Launch,
    type PointerOrder,
    type RunOrder,
    type State
} from "../protocol.ts"
import { firstButtonNames } from "./button-names.ts"
import { draw, hideProblems, showProblems, showStatus } from "./display.ts"
import { closeNotice, showNotice } from "./notices.ts"
import { answerQuestion, ask, isAsking } from "./question.ts"
import type { SaveStore } from "./saves.ts"
import { Session, type Picture } from "./session.ts"
import { Speaker } from "./speaker.ts"

const IDLE: Omit<State, "soundOn"> = {
    isTyping: false,
    beforeKeyboard: "",
    isInMenu: false,
    isUnderway: false,
    hasScored: false,
    canPause: false,
    isWatchingLife: false,
    isRemix: false,
    watching: null
}

/** What the rest of the page hears from the cartridge. */
export interface Watcher {
    answer?(answer: Answer): void
    print?(line: string): void
    /** The game has called `control.reset`. */
    reset?(): void
    /** The player has pressed a button of the game's, or clicked on its picture. */
    input?(): void
    /** The game has been stopped, perhaps to start another. */
    stop?(): void
}

export class Player {
    state: State = { ...IDLE, soundOn: true }
    /** Those of the last game that was started. */
    saves?: SaveStore
    private readonly watchers: Watcher[] = []
    private session?: Session
    private speaker?: Speaker
    /** What the Sound button asked for, until a game has it too. */
    private wantedSound?: boolean
    /** The running game has no add-ons to say whether stopping it would lose anything. */
    private isUnwatched = false
    private buttonNames = firstButtonNames()
    private readonly held = new Set<Button>()

    watch(watcher: Watcher): void {
        this.watchers.push(watcher)
    }

    start(game: Game, launch: Launch, saves: SaveStore): void {
        this.stop()
        hideProblems()
        closeNotice("fault")
        showStatus("Loading…")
        this.isUnwatched = !game.hasAddOns
        this.saves = saves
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
                if (answer?.rereads) this.session?.replaceSaves(saves.handOver(answer.rereads.map(storedKey)))
                else if (answer) this.hear(answer)
                else this.passOn(line)
            },
            save: (key: string, value: string | null) => saves.change(key, value),
            reset: () => this.watchers.forEach(watcher => watcher.reset?.()),
            fail: (message: string) => {
                this.stop()
                showProblems("The game stopped", [{ message }], "Restart begins it again.")
            }
        }
        const settings = { ...launchSettings(launch), ...myMazesSetting(launch), "player-page": "1" }
        this.session = new Session(game.code, saves.begin(), settings, listener, this.speaker)
        this.session.order({ buttonNames: this.buttonNames })
        if (this.wantedSound !== undefined) this.switchSound(this.wantedSound)
    }

    stop(): void {
        answerQuestion(false)
        this.session?.stop()
        this.isUnwatched = false
        this.state = { ...this.state, ...IDLE }
        this.watchers.forEach(watcher => watcher.stop?.())
    }

    /** Asks before `what` ends a game. With `onlyIfScored`, one without a point is not worth a question. */
    async mayStop(what: string, onlyIfScored: boolean): Promise<boolean> {
        const { state, session, isUnwatched } = this
        if (!isUnwatched && !(onlyIfScored ? state.hasScored : state.isUnderway && !state.watching)) return true
        const answer = ask(`${what}?`, "The game that you are playing will end.", "Play on", "End it")
        session?.order({ pause: true })
        session?.freeze(true)
        const yes = await answer
        if (!isAsking()) session?.freeze(false)
        return yes
    }

    hold(button: Button, pressed: boolean): void {
        // A gamepad cannot reach the question's buttons, so any of the game's own says no.
        if (pressed && isAsking()) return answerQuestion(false)
        if (pressed) this.held.add(button)
        else this.held.delete(button)
        this.session?.hold(button, pressed)
        if (pressed) this.watchers.forEach(watcher => watcher.input?.())
    }

    /** A game with no add-ons cannot say what is under the pointer, so there a click is A. */
    point(order: PointerOrder): void {
        if (isAsking()) return void ("click" in order && answerQuestion(false))
        if (!this.isUnwatched) this.session?.order(order)
        else if ("click" in order) this.tap("A")
        if ("click" in order) this.watchers.forEach(watcher => watcher.input?.())
    }

    /** Makes the game's hints name the buttons of the device in use. */
    nameButtons(buttonNames: ButtonNames): void {
        if (buttonNames === this.buttonNames) return
        this.buttonNames = buttonNames
        this.session?.order({ buttonNames })
    }

    orderRun(run: RunOrder): void {
        this.session?.order({ run })
    }

    type(key: string): void {
        this.session?.order({ key })
    }

    /** Pauses a game, or resumes one that is paused. With `orBack`, it is B in the menus too. */
    pause(orBack: boolean): void {
        if (isAsking()) answerQuestion(false)
        else if (this.state.canPause) this.session?.order({ pause: true })
        else if (orBack || this.state.isUnderway || this.state.isWatchingLife) this.tap("B")
    }

    pauseIfPlaying(): void {
        if (this.state.canPause) this.session?.order({ pause: true })
    }

    wakeSound(): void {
        this.speaker?.wake()
    }

    /** Takes up a change of the page's volume, and lets it be heard. */
    tryVolume(): void {
        this.speaker?.tryVolume()
    }

    /** Sets the cartridge's own Sound option. */
    switchSound(soundOn: boolean): void {
        this.wantedSound = soundOn
        this.session?.order({ soundOn })
        this.speaker?.switch(soundOn)
    }

    get soundOn(): boolean {
        return this.wantedSound ?? this.state.soundOn
    }

    private tap(button: Button): void {
        this.session?.hold(button, true)
        this.session?.hold(button, false)
    }

    private hear(answer: Answer): void {
        if (answer.missing) showNotice("fault", describeMissing(answer.missing))
        if (answer.state) {
            this.state = answer.state
            if (this.state.soundOn === this.wantedSound) this.wantedSound = undefined
            this.speaker?.switch(this.soundOn)
        }
        for (const watcher of this.watchers) watcher.answer?.(answer)
    }

    private passOn(line: string): void {
        console.log(line)
        for (const watcher of this.watchers) watcher.print?.(line)
    }

    /** The game has drawn a frame, so it listens: it is told of a direction that was held all along. */
    private begin(): void {
        showStatus("")
        for (const button of this.held) if (!["A", "B", "menu"].includes(button)) this.session?.hold(button, true)
    }
}
