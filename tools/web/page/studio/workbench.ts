// One maze's visit to the studio: the editor, and all the controls round it.
import { mazeOf, type Maze, type ModeName } from "../../protocol.ts"
import { element } from "../dom.ts"
import { listenToBoardKeys } from "./board-keys.ts"
import { Board } from "./board.ts"
import { group, iconButton, showUsable } from "./buttons.ts"
import { offerSizes, offerStarts } from "./dialogs.ts"
import { Editor } from "./editor.ts"
import { NameField } from "./name-field.ts"
import { Palette } from "./palette.ts"
import { listenToPointers } from "./pointer.ts"
import { ProblemLine } from "./problem-line.ts"
import type { Draft } from "./tiles.ts"
import { Toolbox } from "./toolbox.ts"
import { TryBar } from "./try-bar.ts"

export interface WorkbenchActions {
    /** After each finished stroke, undo, redo, resize, new start or rename. */
    changed(maze: Maze): void
    /** Only for a maze that can be played under these rules. */
    tryOut(maze: Maze, rules: ModeName, byComputer: boolean): void
    /** The maze may be unfinished. */
    share(maze: Maze, rules: ModeName): void
    download(maze: Maze): void
    done(): void
}

export class Workbench {
    readonly element = element("div", { className: "workbench" })
    readonly kept = element("p", { className: "kept", role: "status" })
    readonly editor: Editor
    private readonly board: Board
    private readonly toolbox: Toolbox
    private readonly palette: Palette
    private readonly problemLine: ProblemLine
    private readonly name: NameField
    private readonly tryBar: TryBar
    private readonly undo = iconButton("Undo", () => this.editor.undo(), "Undo (Ctrl+Z)")
    private readonly redo = iconButton("Redo", () => this.editor.redo(), "Redo (Ctrl+Y)")

    constructor(maze: Draft, actions: WorkbenchActions) {
        const show = (): void => this.show()
        const editor = (this.editor = new Editor(maze, { show, changed: () => actions.changed(this.maze) }))
        const board = (this.board = new Board(editor, show))
        listenToPointers(board, editor)
        listenToBoardKeys(board, editor)
        this.toolbox = new Toolbox(editor, board)
        this.palette = new Palette(editor)
        this.problemLine = new ProblemLine(editor, board)
        this.name = new NameField(editor, () => this.focus())
        this.tryBar = new TryBar(editor, {
            start: (rules, byComputer) => actions.tryOut(this.maze, rules, byComputer),
            refused: why => this.problemLine.insistOn(why)
        })
        const done = iconButton("Done", () => actions.done(), "Leave the studio")
        done.classList.add("done")
        const name = element("div", { className: "name" }, this.name.element, this.kept)
        const whole = [
            iconButton("Start over", () => this.offerStarts(false), "Start from a blank, built-in or random maze"),
            iconButton("Size", () => offerSizes(this.element, editor), "Make the maze larger or smaller"),
            iconButton("Share", () => actions.share(this.maze, this.tryBar.rules), "Make a link to this maze"),
            iconButton("Download", () => actions.download(this.maze), "Save this maze as a file")
        ]
        this.element.append(
            element("div", { className: "head" }, done, name, this.undo, this.redo),
            group("whole", "The whole maze", ...whole),
            this.toolbox.element,
            this.palette.element,
            board.element,
            this.problemLine.element,
            this.tryBar.element
        )
        this.show()
    }

    get maze(): Maze {
        return mazeOf(this.editor.maze, this.editor.maze.name)
    }

    focus(): void {
        this.board.element.focus({ preventScroll: true })
    }

    offerStarts(isNew: boolean): void {
        offerStarts(this.element, this.editor, isNew)
    }

    /** Does what a letter or a sign stands for. Gives false if it stands for nothing. */
    useShortcut(key: string): boolean {
        const button = this.toolbox.shortcuts.get(key)
        if (button) button.click()
        else if (key === "," || key === ".") this.palette.step(key === "," ? -1 : 1)
        else if (key === "T" || key === "C") this.tryBar.tryOut(this.tryBar.rules, key === "C")
        else return false
        return true
    }

    private show(): void {
        this.board.draw()
        for (const part of [this.toolbox, this.palette, this.problemLine, this.name]) part.show()
        showUsable(this.undo, this.editor.history.canUndo)
        showUsable(this.redo, this.editor.history.canRedo)
    }
}
