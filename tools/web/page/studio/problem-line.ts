// The line under the maze, which says what to paint next. Pressing it goes to the problem, with the tile that mends it.
import { ghostsOf, type Finding, type Problem } from "../../../mazes/core/core.ts"
import { counted, countTiles, TILE } from "../../../mazes/maze.ts"
import { element } from "../dom.ts"
import type { Board } from "./board.ts"
import type { Editor } from "./editor.ts"

/** Floor mends the others, but for a lone teleporter. */
const MENDS: Partial<Record<Problem, number>> = { NoPac: TILE.pacStart, NoDots: TILE.dot, NoGhosts: TILE.redStart }

export class ProblemLine {
    private readonly words = element("span", {})
    private readonly count = element("b", {})
    private readonly button = element("button", { onclick: () => this.goToNext() }, this.count, this.words)
    readonly element = element("div", { className: "problem", ariaLive: "polite" }, this.button)
    /** The kind of problem that was last gone to. The line stays on it until it is mended. */
    private chosen?: Problem

    constructor(
        private readonly editor: Editor,
        private readonly board: Board
    ) {}

    show(): void {
        const { shown, problems } = this.editor
        const finding = this.current()
        const kinds = new Set(problems.map(({ problem }) => problem)).size
        const words = finding
            ? `${finding.description}. ${finding.advice}.`
            : `Ready to play: ${counted(countTiles(shown, TILE.dot), "dot")}, ${counted(ghostsOf(shown).length, "ghost")}.`
        const count = kinds > 1 ? String(kinds) : finding ? "!" : "✓"
        // A screen reader would read out the same words again.
        if (this.words.textContent !== words) this.words.textContent = words
        if (this.count.textContent !== count) this.count.textContent = count
        this.button.className = !finding ? "ready" : finding.isFatal ? "fatal" : "warning"
    }

    /** Shows why the maze cannot be tried. */
    insistOn(finding: Finding): void {
        this.goTo(finding)
        const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches
        this.button.animate(isStill ? { opacity: [0.3, 1] } : { translate: ["0", "-8px", "8px", "-8px", "0"] }, 300)
    }

    private current(): Finding | undefined {
        const { problems, cursor } = this.editor
        return (
            problems.find(({ cell }) => cell === cursor) ??
            problems.find(({ problem }) => problem === this.chosen) ??
            problems[0]
        )
    }

    /** The first press goes to the problem that the line shows, and each further one to the next kind. */
    private goToNext(): void {
        const { problems } = this.editor
        const finding = this.current()
        if (!finding) return
        const kinds = [...new Set(problems.map(({ problem }) => problem))]
        const next = kinds[(kinds.indexOf(finding.problem) + 1) % kinds.length]
        const isThere = finding.problem === this.chosen
        this.goTo((isThere && problems.find(({ problem }) => problem === next)) || finding)
    }

    private goTo({ problem, cell }: Finding): void {
        const { editor, board } = this
        this.chosen = problem
        editor.chooseTile(problem === "LoneTeleporter" ? editor.maze.tiles[cell] : (MENDS[problem] ?? TILE.floor))
        if (cell >= 0) editor.moveTo(cell)
        board.revealCursor()
    }
}
