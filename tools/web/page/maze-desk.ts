// The maze at hand, from a file, a link or the editor, and what can be done with it: play, edit, keep, share, download.
import { FILE_GAMES, idsOf } from "../../game-list.ts"
import { whyNotEditable } from "../../mazes/core/core.ts"
import { readMaze } from "../../mazes/text/read.ts"
import { fitTo, writeBest } from "../../mazes/write.ts"
import { MOST_NAME_LETTERS } from "../links.ts"
import {
    dataOf,
    defaultRules,
    isUntouched,
    LEVEL_RULES,
    mazeOf,
    type Answer,
    type Drawing,
    type Maze,
    type ModeName
} from "../protocol.ts"
import { NO_ADD_ONS, type Launcher } from "./launcher.ts"
import { faultsOf, rulesFor, showDrawn, showOpened, titleOf, type MazeActions, type OpenedMaze } from "./maze-card.ts"
import { describeNotes, download, NAMELESS_FILE, refuseMaze, watchForExports, type MazeFile } from "./maze-files.ts"
import { choiceOf, closeNotice, listOf, showNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import { dropLinkFromAddress, isOfferingMaze, offerLink } from "./share.ts"

function showRemarks(heading: string, remarks: string[]): void {
    if (remarks.length > 0) showNotice("fault", heading, listOf(remarks))
}

function nameOf(name: string): string {
    return [...name.replace(/(.)\.\w{1,5}$/, "$1")].slice(0, MOST_NAME_LETTERS).join("")
}

/** A file's maze, even if it cannot be played. A file whose tiles cannot all be read is refused. */
function mazeIn({ name, reading }: MazeFile): OpenedMaze | undefined {
    const maze = reading.maze ?? reading.unfinished
    if (!maze) return void refuseMaze(name, describeNotes(reading.errors))
    return { title: name, maze: mazeOf(maze, nameOf(name)) }
}

export class MazeDesk {
    /** At most one of these two is set. */
    private opened?: OpenedMaze
    private drawn?: Maze
    private rules: ModeName = "Classic"
    private tried = ""
    private hasEditor = true
    /** The game was started on the opened maze. */
    private isPlayed = false
    /** The drawing has been exported, so its card outlasts the editor. */
    private isExported = false
    /** So does that of a maze which was only looked at, since leaving the editor asks nothing then. */
    private isUntouched = false

    private readonly actions: MazeActions = {
        play: async rules => (await this.player.mayStop(`Start again under ${rules} rules`, true)) && this.play(rules),
        edit: async keep =>
            (await this.player.mayStop(keep ? "Keep the maze" : "Edit the maze", true)) && this.edit(keep),
        share: () => this.offerLink()?.(),
        download: () => this.download(),
        forget: () => {
            this.clear()
            dropLinkFromAddress()
        }
    }

    constructor(
        private readonly player: Player,
        private readonly launcher: Launcher
    ) {
        player.watch({ answer: answer => this.hear(answer), print: watchForExports(text => this.takeExport(text)) })
    }

    /** Plays a file, or edits one that is unfinished. One that is faulty leaves the present game running. */
    async openFile(file: MazeFile): Promise<void> {
        if (this.launcher.lacksAddOns) return refuseMaze(file.name, [NO_ADD_ONS])
        if (!this.launcher.game) return refuseMaze(file.name, ["There is no game to open it in yet."])
        const opened = mazeIn(file)
        if (!opened) return
        const { format, errors, warnings } = file.reading
        const { fault, survivalFault } = faultsOf(opened.maze)
        const notEditable = this.whyNotEditable(opened.maze)
        const lacksOnlyDots = errors.length === 1 && fault !== "" && survivalFault === ""
        const isPlayable = errors.length === 0 || lacksOnlyDots
        if (!isPlayable && notEditable) return refuseMaze(file.name, [...describeNotes(errors), notEditable])
        if (!(await this.player.mayStop(`Open ${file.name}`, true))) return
        dropLinkFromAddress()
        this.take(opened)
        if (!isPlayable) return this.edit(false, describeNotes(errors))
        const { mode, fallback } = defaultRules(format)
        if (lacksOnlyDots) await this.play("Survival")
        else await this.play(mode, fallback)
        showRemarks(`Warnings for ${file.name}`, describeNotes(warnings))
    }

    /** Plays a link's maze, or edits one that is unfinished. Gives false if it can do neither. */
    async openLink(maze: Maze, rules: ModeName): Promise<boolean> {
        this.take({ title: titleOf(maze), maze })
        this.rules = rules
        const playable = rulesFor(maze)
        const fallback = playable.find(other => other !== rules)
        if (playable.includes(rules)) await this.play(rules, fallback)
        else if (!this.whyNotEditable(maze)) await this.edit(false, [faultsOf(maze).fault.split("\n")[0]])
        else if (fallback) await this.play(fallback)
        else return false
        return true
    }

    /** Shows the card of a file that the `play` command has started. */
    showLaunched(file: string, maze: Maze): void {
        if (!this.opened && !this.drawn) this.take({ title: file, maze: { ...maze, name: nameOf(file) } }, true)
    }

    /** Starts the maze that was being played once more. Gives false if there is none. */
    replay(): boolean {
        if (this.isPlayed) void this.play(this.rules)
        return this.isPlayed
    }

    clear(): void {
        this.opened = this.drawn = undefined
        this.isPlayed = this.isExported = false
        closeNotice("maze")
        if (isOfferingMaze()) closeNotice("share")
    }

    private whyNotEditable(maze: Maze): string {
        return this.hasEditor ? whyNotEditable(dataOf(maze)) : "This cartridge has no maze editor"
    }

    private take(opened: OpenedMaze, isPlayed = false): void {
        this.clear()
        this.opened = opened
        this.isPlayed = isPlayed
        this.show()
    }

    private show(): void {
        const { opened } = this
        if (opened)
            showOpened(opened, this.isPlayed ? this.rules : undefined, this.whyNotEditable(opened.maze), this.actions)
        if (this.drawn) showDrawn(this.drawn, this.actions)
        if (isOfferingMaze()) this.offerLink()
    }

    private async play(mode: ModeName, fallback?: ModeName): Promise<void> {
        if (!this.opened) return
        this.rules = mode
        this.isPlayed = true
        this.show()
        await this.launcher.start({ maze: this.opened.maze, mode, fallback })
    }

    private async edit(keep: boolean, faults: string[] = []): Promise<void> {
        if (!this.opened) return
        const { title, maze } = this.opened
        const { maze: fitted, losses } = fitTo(dataOf(maze), "picture")
        // The editor has no accents, and this keeps the letters under them.
        const name = maze.name.normalize("NFD")
        await this.launcher.start({ maze: mazeOf(fitted, name), editor: { slot: 0, keep, isUnsaved: false } })
        const heading = faults.length > 0 ? `${title} cannot be played yet` : "What the editor changes"
        showRemarks(heading, [...faults, ...losses])
    }

    private offerLink(): (() => Promise<void>) | undefined {
        if (this.opened) return offerLink("A link to this maze", { maze: this.opened.maze, rules: this.rules })
        if (!this.drawn) return undefined
        const choose = (rules: ModeName): void => {
            this.rules = rules
            void this.offerLink()?.()
        }
        const link = { maze: this.drawn, rules: this.rules }
        return offerLink("A link to this maze", link, choiceOf(LEVEL_RULES, this.rules, choose))
    }

    private download(): void {
        const maze = this.drawn ?? this.opened?.maze
        if (!maze) return
        const written = writeBest(dataOf(maze))
        download(maze.name, written.text)
        showRemarks("A file cannot hold all of it, though a link can", written.losses)
    }

    private hear({ started, state, hasEditor = this.hasEditor }: Answer): void {
        if (hasEditor !== this.hasEditor) {
            this.hasEditor = hasEditor
            this.show()
        }
        // A drawing's link takes the rules that it was last tried under.
        const tried = state?.drawing && state.rules !== this.tried ? state.rules : ""
        if (state) this.tried = state.rules
        const rules = started ?? tried
        if (rules && rules !== this.rules && idsOf(FILE_GAMES).includes(rules)) {
            this.rules = rules
            this.show()
        }
        if (state?.drawing) this.followDrawing(state.drawing)
        else if (state && this.drawn) this.leaveDrawing(this.drawn)
    }

    private followDrawing(drawing: Drawing): void {
        const { maze } = drawing
        const before = this.drawn
        if (!before) this.actions.forget()
        if (!LEVEL_RULES.includes(this.rules)) this.rules = "Classic"
        this.drawn = maze
        this.isUntouched = isUntouched(drawing)
        if (JSON.stringify(maze) !== JSON.stringify(before)) this.show()
    }

    private leaveDrawing(maze: Maze): void {
        const outlasts = this.isExported || this.isUntouched
        this.clear()
        if (outlasts) this.take({ title: titleOf(maze), maze })
    }

    /** What the editor exports is the drawing, which goes on changing. A remix may print any other picture. */
    private takeExport(text: string): void {
        if (this.launcher.lacksAddOns) return
        if (this.drawn) {
            this.isExported = true
            return showDrawn(this.drawn, this.actions).classList.add("exported")
        }
        const opened = mazeIn({ name: NAMELESS_FILE, reading: readMaze(text) })
        if (opened) this.take(opened)
    }
}
