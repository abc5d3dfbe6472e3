// The buttons that try the maze in the game.
import type { Finding } from "../../../mazes/core/core.ts"
import { FILE_GAMES, idsOf, needsDots, wordOf, type ModeName } from "../../../game-list.ts"
import { group, iconButton, pictureButton } from "./buttons.ts"
import type { Editor } from "./editor.ts"
import { icon } from "./icons.ts"

const RULES = idsOf(FILE_GAMES)

export interface TryListener {
    start(rules: ModeName, byComputer: boolean): void
    /** The maze cannot be played under the rules that were asked for. */
    refused(why: Finding): void
}

export class TryBar {
    readonly element: HTMLElement
    private lastTried = RULES[0]

    constructor(
        private readonly editor: Editor,
        private readonly listener: TryListener
    ) {
        const buttons = RULES.map(rules => {
            const button = pictureButton(icon("Play"), rules, () => this.tryOut(rules, false))
            button.setAttribute("aria-label", (button.title = `Try ${rules}`))
            return button
        })
        const computer = iconButton("Computer", () => this.tryOut(this.rules, true), "Let the computer try it (C)")
        this.element = group("try", "Try it", ...buttons, computer)
    }

    /** The rules that were last tried. If the maze cannot be played under those, any that it can: Survival needs no dots. */
    get rules(): ModeName {
        return [this.lastTried, ...RULES].find(rules => !this.faultUnder(rules)) ?? this.lastTried
    }

    tryOut(rules: ModeName, byComputer: boolean): void {
        this.editor.release()
        const fault = this.faultUnder(rules)
        if (fault) return this.listener.refused(fault)
        if (!byComputer) this.lastTried = rules
        this.listener.start(rules, byComputer)
    }

    private faultUnder(rules: ModeName): Finding | undefined {
        const wantsDots = needsDots(wordOf(rules))
        return this.editor.problems.find(({ isFatal, problem }) => isFatal && (wantsDots || problem !== "NoDots"))
    }
}
