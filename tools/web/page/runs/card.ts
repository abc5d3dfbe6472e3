// The card of a run, and that of today's course.
import { courseName, type Day, type KeptRun } from "../../runs/shelf.ts"
import { courseOf } from "../../runs/today.ts"
import { element } from "../dom.ts"
import { action, rowOf, showNotice } from "../notices.ts"
import { shareRun } from "./share-run.ts"
import { medalList, points, summaryOf } from "./words.ts"

export interface RunActions {
    watch(run: KeptRun): unknown
    race(run: KeptRun): unknown
    /** On the course of this run. */
    raceComputer(run: KeptRun): unknown
    playToday(): unknown
    playCourse(course: number, score: number): unknown
}

export interface RunCard {
    run: KeptRun
    /** The player's best on its course. */
    best?: KeptRun
    /** The run that it has just raced. */
    rival?: KeptRun
    /** If it has just been played on today's course. */
    day?: Day
    /** False under rules that are no longer played. */
    canRace: boolean
    /** The browser would not store it. */
    isAtRisk: boolean
    controls?: HTMLElement
}

function verdictOf({ run, best, rival }: RunCard): string {
    const lead = rival && run.score - rival.score
    const ofRace =
        lead === undefined
            ? ""
            : lead === 0
              ? "A dead heat!"
              : `You ${lead > 0 ? "won" : "lost"} by ${points(Math.abs(lead))}.`
    const ofBest = !best ? "" : best.id === run.id ? "It is your best here." : `Your best is ${points(best.score)}.`
    return `${ofRace} ${ofBest}`.trim()
}

function otherRaces({ run, best }: Pick<RunCard, "run" | "best">, actions: RunActions): HTMLElement[] {
    return [
        ...(best && best.id !== run.id ? [action("Race my best", () => actions.race(best))] : []),
        ...(run.by === "computer" ? [] : [action("Race the computer", () => actions.raceComputer(run))])
    ]
}

export function showRunCard(card: RunCard, actions: RunActions): HTMLElement {
    const { run, rival, day, canRace, isAtRisk, controls } = card
    const answersFriend = rival?.by === "friend"
    const watch = action("Watch", () => actions.watch(run))
    watch.classList.add("watch")
    return showNotice(
        "run",
        run.title,
        element("p", {}, element("b", {}, summaryOf(run)), ` ${verdictOf(card)}`),
        ...(isAtRisk ? [element("p", {}, "The browser would not store this run. To keep it, keep its link.")] : []),
        rowOf(
            ...(canRace ? [action("Race it", () => actions.race(run), !answersFriend)] : []),
            watch,
            action(answersFriend ? "Send it back" : "Share", () => shareRun(run), answersFriend)
        ),
        ...(controls ? [controls] : []),
        ...(day ? medalList(day) : []),
        rowOf(...otherRaces(card, actions))
    )
}

export function showTodayCard(day: Day, computer: KeptRun, best: KeptRun | undefined, actions: RunActions): void {
    const words = `Everyone gets course ${courseName(courseOf(day.day))} today. The computer scores ${points(computer.score)}.`
    showNotice(
        "run",
        "Today's course",
        ...medalList(day),
        element("p", {}, words),
        rowOf(
            ...otherRaces({ run: computer, best }, actions),
            action("Race the computer", () => actions.race(computer)),
            action("Watch it", () => actions.watch(computer))
        )
    )
}
