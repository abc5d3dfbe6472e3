// The dialog of the Race button: today's course, and the runs that are kept.
import { courseName, type Day, type KeptRun, type Shelf } from "../../runs/shelf.ts"
import { courseOf, dayOf, medalWon } from "../../runs/today.ts"
import { closeDialog, openDialog } from "../dialog.ts"
import { byId, element } from "../dom.ts"
import { action, rowOf } from "../notices.ts"
import type { RunActions } from "./card.ts"
import { shareRun } from "./share-run.ts"
import { medalList, points, summaryOf } from "./words.ts"

const DAYS_SHOWN = 14

/** The game and the cards are behind the dialog, so each of its buttons closes it. */
function choice(words: string, act: () => unknown, isMain = false): HTMLElement {
    const choose = (): void => {
        closeDialog()
        act()
    }
    return action(words, choose, isMain)
}

function dayChip({ day, best, computerScore }: Day): HTMLElement {
    const medal = computerScore === undefined ? undefined : medalWon(best, computerScore)
    const date = new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" })
    const className = medal ? `medal won ${medal.toLowerCase()}` : "medal"
    return element("li", { className, title: points(best) }, element("b", {}, medal ?? "Played"), date)
}

function todaySection(shelf: Shelf, actions: RunActions): HTMLElement {
    const today = shelf.day(dayOf(new Date()))
    const days = shelf.daysPlayed()
    const best = days.some(({ day }) => day === today.day) ? ` Your best is ${points(today.best)}.` : ""
    const words = `Three minutes of Rush on course ${courseName(courseOf(today.day))}, the same for everyone today.${best}`
    const played = [
        element("p", {}, `You have played on ${days.length} ${days.length === 1 ? "day" : "days"}.`),
        element("ul", { className: "medals days" }, ...days.slice(0, DAYS_SHOWN).map(dayChip))
    ]
    return element(
        "section",
        { className: "card today" },
        element("h3", {}, "Today's course"),
        element("p", {}, words),
        ...medalList(today),
        rowOf(choice("Play today's course", actions.playToday, true)),
        ...(days.length > 0 ? played : [])
    )
}

function lineOf(title: string, summary: string, ...buttons: HTMLElement[]): HTMLElement {
    return element(
        "li",
        {},
        element("div", {}, element("b", {}, title), element("small", {}, summary)),
        rowOf(...buttons)
    )
}

function runLine(run: KeptRun, actions: RunActions): HTMLElement {
    return lineOf(
        run.title,
        summaryOf(run),
        choice("Race", () => actions.race(run)),
        choice("Watch", () => actions.watch(run)),
        choice("Share", () => shareRun(run))
    )
}

function section(heading: string, lines: HTMLElement[]): HTMLElement[] {
    if (lines.length === 0) return []
    return [
        element(
            "section",
            { ariaLabel: heading },
            element("h3", {}, heading),
            element("ul", { className: "runs" }, ...lines)
        )
    ]
}

export function openRunList(shelf: Shelf, actions: RunActions): void {
    const runs = shelf.all()
    const bare = shelf.bareScores().map(({ course, score }) =>
        lineOf(
            `Rush, course ${courseName(course)}`,
            `Your score: ${points(score)}, with no run.`,
            choice("Play", () => actions.playCourse(course, score))
        )
    )
    const advice =
        "Each game that you play is kept here, to watch, to race and to send. To open a friend's, open or paste its link."
    const content = element(
        "div",
        { className: "scroll" },
        todaySection(shelf, actions),
        ...section(
            "Latest",
            shelf.latest(runs).map(run => runLine(run, actions))
        ),
        ...section("Your best", [...shelf.bests(runs).map(run => runLine(run, actions)), ...bare]),
        element("p", { className: "advice" }, advice),
        rowOf(choice("Open a run's file", () => byId("chooser").click()))
    )
    openDialog("runs", "Race", content)
}
