// The maze studio's place in the page: it opens and closes, and hands the focus to the game and back.
import { blankMaze } from "../../../mazes/core/painting.ts"
import { dataOf, mazeOf, type Maze, type ModeName } from "../../protocol.ts"
import { byId, element } from "../dom.ts"
import { isBehindStudio } from "../focus.ts"
import { pictureButton } from "./buttons.ts"
import { icon } from "./icons.ts"
import { USUAL_NAME } from "./name-field.ts"
import type { Draft } from "./tiles.ts"
import { Workbench, type WorkbenchActions } from "./workbench.ts"

export interface StudioActions extends WorkbenchActions {
    /** The user has come back from trying the maze. On a small screen the game is now out of sight. */
    backToDrawing?(): void
}

/** The largest size that a handheld's editor holds too. */
function newDraft(): Draft {
    return { ...blankMaze(28, 31), name: USUAL_NAME }
}

/** Typing and dialogs have their own use for the keys. */
function isTakenUp({ target }: KeyboardEvent): boolean {
    return target instanceof Element && target.closest("input, textarea, dialog") !== null
}

export class Studio {
    private readonly element = element("section", { id: "studio", ariaLabel: "Maze studio" })
    private readonly back = pictureButton(icon("Pencil"), "Back to drawing", () => this.goBack(), "Or press Tab")
    /** That of the maze which is open, or was last. */
    private workbench?: Workbench

    constructor(private readonly actions: StudioActions) {
        this.back.classList.add("back")
        this.element.toggleAttribute("data-own-keys", true)
        // The page would take these for the game's, and give it the focus.
        this.element.onclick = event => event.stopPropagation()
        this.element.onkeydown = event => this.useKey(event)
        addEventListener("keydown", event => this.useKeyAnywhere(event), { capture: true })
        // The page hands the focus to the game after a click on a card. On a small screen the game is out of sight.
        byId("screen").addEventListener("focus", () => {
            if (isBehindStudio()) this.workbench?.focus()
        })
    }

    get isOpen(): boolean {
        return this.element.isConnected
    }

    get maze(): Maze {
        return this.workbench?.maze ?? mazeOf(newDraft(), USUAL_NAME)
    }

    /** Begins a new undo history. With no maze, it offers those to start from, over a blank one. */
    open(maze?: Maze): void {
        this.close()
        const tryOut = (tried: Maze, rules: ModeName, byComputer: boolean): void => {
            // The game is in view and has the focus first, so that a question about it can take the focus in turn.
            this.showGame()
            this.actions.tryOut(tried, rules, byComputer)
        }
        const { actions } = this
        this.workbench = new Workbench(maze ? dataOf(maze) : newDraft(), {
            changed: changed => actions.changed(changed),
            share: (shared, rules) => actions.share(shared, rules),
            download: downloaded => actions.download(downloaded),
            done: () => actions.done(),
            tryOut
        })
        this.workbench.element.addEventListener("focusin", () => this.stopTrying())
        this.element.replaceChildren(this.back, this.workbench.element)
        byId("stage").after(this.element)
        document.body.classList.add("studio")
        this.workbench.focus()
        if (!maze) this.workbench.offerStarts(true)
    }

    close(): void {
        if (!this.isOpen) return
        this.workbench?.editor.release()
        const hadFocus = this.element.contains(document.activeElement)
        this.element.remove()
        document.body.classList.remove("studio", "trying")
        if (hadFocus) byId("screen").focus()
    }

    showGame(): void {
        document.body.classList.toggle("trying", this.isOpen)
        byId("screen").focus()
    }

    /** Sets the small line under the name. */
    showKept(words: string): void {
        const kept = this.workbench?.kept
        if (kept && kept.textContent !== words) kept.textContent = words
    }

    private get isTrying(): boolean {
        return document.body.classList.contains("trying")
    }

    private stopTrying(): void {
        if (!this.isTrying) return
        document.body.classList.remove("trying")
        this.actions.backToDrawing?.()
    }

    private goBack(): void {
        this.stopTrying()
        this.workbench?.focus()
    }

    private useKey(event: KeyboardEvent): void {
        event.stopPropagation()
        const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey
        // In the list of teleporters, a letter chooses that one.
        if (!isPlain || isTakenUp(event) || event.target instanceof HTMLSelectElement) return
        if (this.workbench?.useShortcut(event.key.toUpperCase())) event.preventDefault()
    }

    /** Tab leads from the game back to the maze. Undo and redo work wherever the focus is, if the maze is in view. */
    private useKeyAnywhere(event: KeyboardEvent): void {
        const { workbench } = this
        if (!workbench || !this.isOpen || isTakenUp(event)) return
        const { key, code, shiftKey } = event
        // A keyboard with no Latin letters has its shortcuts in the places of a US one.
        const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "")
        const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && workbench.element.offsetParent !== null
        if (key === "Tab" && !shiftKey && event.target === byId("screen")) this.goBack()
        else if (isCommand && letter === "Z" && !shiftKey) workbench.editor.undo()
        else if (isCommand && (letter === "Z" || letter === "Y")) workbench.editor.redo()
        else return
        event.preventDefault()
    }
}
