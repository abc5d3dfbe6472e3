// The buttons and the bar that work a run while it is being watched.
import type { RunOrder, Watching } from "../../protocol.ts"
import { element } from "../dom.ts"
import { rowOf } from "../notices.ts"
import { clockOf } from "./words.ts"

const SPEEDS = [1, 2, 4, 0.5]

/** Unlike a card's other buttons, it answers each of two quick clicks. */
function control(onclick: () => void): HTMLButtonElement {
    return element("button", { className: "action", onclick })
}

export class WatchControls {
    readonly element: HTMLElement
    private state?: Watching
    /** While the bar is being dragged, it does not follow the game. */
    private isDragged = false
    private readonly bar: HTMLInputElement
    private readonly clock = element("span", { className: "clock" })
    private readonly practice = element("p", {}, "You are steering. This is practice, and earns no score.")
    private readonly play = control(() => this.order({ hold: !this.state?.isStill }))
    private readonly speed = control(() => this.order({ speed: this.nextSpeed() }))
    private readonly targets = control(() => this.order({ targets: !this.state?.showsTargets }))
    private readonly takeOver = control(() => this.order({ takeOver: true }))

    constructor(
        playTicks: number,
        private readonly order: (order: RunOrder) => void,
        mayTakeOver = true
    ) {
        this.bar = element("input", {
            type: "range",
            min: "0",
            max: String(playTicks),
            value: "0",
            ariaLabel: "Moment"
        })
        this.bar.oninput = () => {
            this.isDragged = true
            this.showTime()
        }
        // An earlier moment is found by playing the run again, which is too slow for each step of a drag.
        this.bar.onchange = () => {
            this.isDragged = false
            this.order({ seek: this.bar.valueAsNumber })
        }
        this.bar.onpointerup = this.bar.onblur = () => (this.isDragged = false)
        this.takeOver.hidden = !mayTakeOver
        this.targets.textContent = "Targets"
        this.play.classList.add("play")
        this.element = element(
            "div",
            { className: "watch-controls", hidden: true },
            element("div", { className: "row seek" }, this.play, this.bar, this.clock),
            rowOf(this.speed, this.targets, this.takeOver),
            this.practice
        )
    }

    show(state: Watching | null): void {
        this.element.hidden = !state
        if (!state) return
        this.state = state
        this.play.ariaLabel = state.isStill ? "Play" : "Pause"
        this.speed.textContent = `Speed ${state.speed < 1 ? "½" : state.speed}×`
        this.targets.hidden = !state.hasTargets
        this.targets.setAttribute("aria-pressed", String(state.showsTargets))
        this.practice.hidden = !state.isPractice
        this.takeOver.textContent = state.isPractice ? "Try again" : "Take over"
        if (!this.isDragged) this.bar.valueAsNumber = state.playTicks
        this.showTime()
    }

    private nextSpeed(): number {
        return SPEEDS[(SPEEDS.indexOf(this.state?.speed ?? 1) + 1) % SPEEDS.length]
    }

    private showTime(): void {
        this.clock.textContent = this.bar.ariaValueText = clockOf(this.bar.valueAsNumber)
    }
}
