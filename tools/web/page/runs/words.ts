// How the page speaks of runs and medals.
import { TICKS_PER_SECOND } from "../../../run/recording.ts"
import { isRetired, type Day, type KeptRun, type Player } from "../../runs/shelf.ts"
import { medalsFor } from "../../runs/today.ts"
import { element } from "../dom.ts"

const WHOSE: Record<Player, string> = { me: "Your run", friend: "A friend's run", computer: "The computer's run" }

export function clockOf(ticks: number): string {
    const seconds = Math.floor(ticks / TICKS_PER_SECOND)
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}

export function points(score: number): string {
    return `${score.toLocaleString("en")} ${score === 1 ? "point" : "points"}`
}

export function summaryOf(run: KeptRun): string {
    const marks = (run.slow ? ", played with Slow" : "") + (isRetired(run) ? ", with other mazes or rules" : "")
    return `${WHOSE[run.by]}: ${points(run.score)} in ${clockOf(run.playTicks)}${marks}.`
}

/** The three medals with their scores. Those that the day's best has won are lit and ticked. */
export function medalList({ best, computerScore }: Day): HTMLElement[] {
    if (computerScore === undefined) return []
    const medals = medalsFor(computerScore).map(([medal, needed]) =>
        element(
            "li",
            { className: `medal ${medal.toLowerCase()}${best >= needed ? " won" : ""}` },
            element("b", {}, best >= needed ? `${medal} ✓` : medal),
            needed.toLocaleString("en")
        )
    )
    return [element("ul", { className: "medals" }, ...medals)]
}
