// The maze at hand, from a file, a link or the editor, and what can be done with it: play, edit, keep, share, download.
import { FILE_GAMES, idsOf } from "../../game-list.ts"
import { MOST_NAME_LETTERS } from "../links.ts"
import {
    defaultRules,
    isUntouched,
    LEVEL_RULES,
    type Answer,
    type Drawing,
    type Maze,
    type MazeFile,
    type ModeName
} from "../protocol.ts"
import { NO_ADD_ONS, type Launcher } from "./launcher.ts"
import { rulesFor, showDrawn, showOpened, titleOf, type MazeActions, type OpenedMaze } from "./maze-card.ts"
import { describeNote, download, NAMELESS_FILE, refuseMaze, watchForExports } from "./maze-files.ts"
import { choiceOf, closeNotice, listOf, showNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import { runJob } from "./session.ts"
import { dropLinkFromAddress, isOfferingMaze, offerLink } from "./share.ts"

function showRemarks(heading: string, remarks: string[]): void {
    if (remarks.length > 0) showNotice("fault", heading, listOf(remarks))
}

function nameOf({ name }: MazeFile): string {
    return [...name.replace(/(.)\.\w{1,5}$/, "$1")].slice(0, MOST_NAME_LETTERS).join("")
}

export class MazeDesk {
    /** At most one of these two is set. */
    private opened?: OpenedMaze
    private drawn?: Maze
    private rules: ModeName = "Classic"
    private tried = ""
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
        const opened = await this.inspect(file.name, file)
        if (!opened) return
        const { format, errors, warnings, fault, survivalFault, whyNotEditable } = opened.report
        const lacksOnlyDots = errors.length === 1 && fault !== "" && survivalFault === ""
        const isPlayable = errors.length === 0 || lacksOnlyDots
        if (!isPlayable && whyNotEditable) return refuseMaze(file.name, [...errors.map(describeNote), whyNotEditable])
        if (!(await this.player.mayStop(`Open ${file.name}`, true))) return
        dropLinkFromAddress()
        this.take(opened)
        if (!isPlayable) return this.edit(false, errors.map(describeNote))
        const { mode, fallback } = defaultRules(format)
        if (lacksOnlyDots) await this.play("Survival")
        else await this.play(mode, fallback)
        showRemarks(`Warnings for ${file.name}`, warnings.map(describeNote))
    }

    /** Plays a link's maze, or edits one that is unfinished. Gives false if it can do neither. */
    async openLink(maze: Maze, rules: ModeName): Promise<boolean> {
        const opened = await this.inspect(titleOf(maze), maze)
        if (!opened) return false
        this.take(opened)
        this.rules = rules
        const { fault, whyNotEditable } = opened.report
        const playable = rulesFor(opened.report)
        const fallback = playable.find(other => other !== rules)
        if (playable.includes(rules)) await this.play(rules, fallback)
        else if (!whyNotEditable) await this.edit(false, [fault.split("\n")[0]])
        else if (fallback) await this.play(fallback)
        else return false
        return true
    }

    /** Shows the card of a file that the `play` command has started. */
    async showLaunched(file: MazeFile): Promise<void> {
        const opened = await this.inspect(file.name, file)
        if (opened && !this.opened && !this.drawn) this.take(opened, true)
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

    private async inspect(title: string, source: MazeFile | Maze): Promise<OpenedMaze | undefined> {
        const report = (await this.run("report", title, source))?.report
        if (!report) return undefined
        if (!report.maze) return void refuseMaze(title, report.errors.map(describeNote))
        return { title, report, maze: "text" in source ? { ...report.maze, name: nameOf(source) } : source }
    }

    private async run(job: "report" | "write", title: string, maze: MazeFile | Maze): Promise<Answer | undefined> {
        const { game } = this.launcher
        try {
            if (game) return await runJob(game.code, job, maze)
            refuseMaze(title, ["There is no game to open it in yet."])
        } catch (error) {
            refuseMaze(title, [(error as Error).message])
        }
        return undefined
    }

    private take(opened: OpenedMaze, isPlayed = false): void {
        this.clear()
        this.opened = opened
        this.isPlayed = isPlayed
        this.show()
    }

    private show(): void {
        if (this.opened) showOpened(this.opened, this.isPlayed ? this.rules : undefined, this.actions)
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
        const { title, maze, report } = this.opened
        // The editor has no accents, and this keeps the letters under them.
        const name = maze.name.normalize("NFD")
        await this.launcher.start({ maze: { ...maze, name }, editor: { slot: 0, keep, isUnsaved: false } })
        const heading = faults.length > 0 ? `${title} cannot be played yet` : "What the editor changes"
        showRemarks(heading, [...faults, ...report.editorChanges])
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

    private async download(): Promise<void> {
        const maze = this.drawn ?? this.opened?.maze
        const written = maze && (await this.run("write", titleOf(maze), maze))?.written
        if (!maze || !written) return
        download(maze.name, written.text)
        showRemarks("A file cannot hold all of it, though a link can", written.losses)
    }

    private hear({ started, state }: Answer): void {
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
        if (outlasts) void this.offer(titleOf(maze), maze)
    }

    /** What the editor exports is the drawing, which goes on changing. A remix may print any other picture. */
    private takeExport(text: string): void {
        if (this.launcher.lacksAddOns) return
        if (!this.drawn) return void this.offer(NAMELESS_FILE, { name: NAMELESS_FILE, text })
        this.isExported = true
        showDrawn(this.drawn, this.actions).classList.add("exported")
    }

    /** Shows a maze's card, and starts nothing. */
    private async offer(title: string, source: MazeFile | Maze): Promise<void> {
        const opened = await this.inspect(title, source)
        if (opened && !this.drawn) this.take(opened)
    }
}
