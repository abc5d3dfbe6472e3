// Joins the studio to the rest of the page. Each change goes into My mazes at once, so nothing is ever unsaved.
import { isWall } from "../../mazes/core/core.ts"
import { LEVEL_RULES, tilesOf, type Maze, type ModeName } from "../protocol.ts"
import { valueOf, type KeptMaze } from "../saves/kept.ts"
import { signatureOf } from "../saves/records.ts"
import { isBehindStudio } from "./focus.ts"
import type { Launcher } from "./launcher.ts"
import { newKeptMaze } from "./library.ts"
import { closeNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import { isOfferingMaze } from "./share.ts"
import { ProjectStorage } from "./storage.ts"
import { Studio } from "./studio/studio.ts"
import { downloadMazes, offerMazeLink, showLosses } from "./take-away.ts"

/** In the tab's own storage: what the studio has open, for after a reload. */
const OPEN = "studio"

/** A maze to draw on. With an `id` it is one of My mazes. Without a maze, it is a new one. */
export interface Drawing {
    maze?: Maze
    rules: ModeName
    id?: string
}

/** One step has changed the size or taken a third of the walls away, as Start over does. Undo would not outlast the visit. */
function isWipedOut(before: Maze, after: Maze): boolean {
    if (before.width !== after.width || before.height !== after.height) return true
    const now = tilesOf(after)
    const walls = [...tilesOf(before).entries()].filter(([, tile]) => isWall(tile))
    return 3 * walls.filter(([cell]) => !isWall(now[cell])).length > walls.length
}

/** It goes under Deleted. Its id follows from its content, so undoing and redoing add no more. */
function asEarlierVersion(kept: KeptMaze): KeptMaze {
    return { ...kept, id: `${kept.id}~${signatureOf(valueOf(kept))}`, isDeleted: true }
}

export class StudioDesk {
    /** Told when the player is done, with the maze's id if it is in My mazes. */
    onDone: (id?: string) => void = () => undefined
    /** The open maze as this tab last stored or read it, once it is in My mazes. */
    private kept?: KeptMaze
    private rules: ModeName = "Classic"

    private readonly studio = new Studio({
        changed: maze => this.keep(maze),
        tryOut: (maze, rules, byComputer) => void this.tryOut(maze, rules, byComputer),
        share: (maze, rules) => void offerMazeLink({ maze }, rules)(),
        download: maze => showLosses(downloadMazes({ maze }, this.rules)),
        backToDrawing: () => this.player.pauseIfPlaying(),
        done: () => this.finish()
    })

    constructor(
        private readonly player: Player,
        private readonly launcher: Launcher
    ) {}

    get isOpen(): boolean {
        return this.studio.isOpen
    }

    open({ maze, rules, id }: Drawing): void {
        const found = id === undefined ? undefined : this.launcher.project?.library.find(id)
        this.kept = found && "maze" in found && !found.isDeleted ? found : undefined
        this.rules = rules
        this.player.pauseIfPlaying()
        this.studio.open(this.kept?.maze ?? maze)
        this.showKept()
        this.noteOpen(this.kept?.maze ?? maze)
    }

    /** Opens what a reload has interrupted. */
    resume(): void {
        const open = this.tab()?.get(OPEN)
        if (open && !this.studio.isOpen) this.open(JSON.parse(open) as Drawing)
    }

    /** The gallery may have renamed or deleted the maze that is open. */
    followGallery(): void {
        const { kept, rules } = this
        if (!kept || !this.studio.isOpen) return
        const stored = this.launcher.project?.library.find(kept.id)
        if (!stored || stored.isDeleted) this.leave()
        else if (valueOf(stored) !== valueOf(kept)) this.open({ rules, id: kept.id })
    }

    /** What Done does. */
    finish(): void {
        this.leave()
        this.onDone(this.kept?.id)
    }

    close(): void {
        if (!this.studio.isOpen) return
        this.studio.close()
        this.tab()?.remove(OPEN)
        closeNotice("fault")
        if (isOfferingMaze()) closeNotice("share")
    }

    private tab(): ProjectStorage | undefined {
        const name = this.launcher.project?.saves.projectName
        return name === undefined ? undefined : new ProjectStorage(name, "sessionStorage")
    }

    private noteOpen(maze: Maze | undefined): void {
        const drawing: Drawing = { maze, rules: this.rules, id: this.kept?.id }
        this.tab()?.set(OPEN, JSON.stringify(drawing))
    }

    private keep(maze: Maze): void {
        const library = this.launcher.project?.library
        if (!library) return
        const { kept, rules } = this
        const stored = kept && library.find(kept.id)
        const isChangedElsewhere = kept && (!stored || valueOf(stored) !== valueOf(kept))
        this.kept = kept && !isChangedElsewhere ? { ...kept, maze, rules } : newKeptMaze(maze, rules)
        library.put(this.kept, ...(kept && isWipedOut(kept.maze, maze) ? [asEarlierVersion(kept)] : []))
        this.noteOpen(maze)
        this.showKept(isChangedElsewhere ? "It was changed elsewhere, so this is kept as a copy" : undefined)
        // A link that is on view would be out of date. On a small screen its card also takes the maze's room.
        if (isOfferingMaze() && isBehindStudio()) closeNotice("share")
        else if (isOfferingMaze()) offerMazeLink({ maze }, rules)
    }

    private showKept(words = "Kept in My mazes"): void {
        if (this.launcher.project?.saves.isAtRisk) words = "Not kept! Download it"
        this.studio.showKept(this.kept ? words : "")
    }

    private async tryOut(maze: Maze, rules: ModeName, byComputer: boolean): Promise<void> {
        if (!(await this.launcher.mayReplace("Try the maze"))) return
        // The player may have gone back to drawing before answering.
        this.studio.showGame()
        const isOther = rules !== this.rules
        this.rules = rules
        if (isOther && this.kept) this.keep(maze)
        // A remix may have only one of Classic and Arcade.
        const fallback = LEVEL_RULES.includes(rules) ? LEVEL_RULES.find(other => other !== rules) : undefined
        await this.launcher.start({ mazes: [maze], mode: rules, fallback, byComputer, isTrial: true })
    }

    private leave(): void {
        this.close()
        if (this.launcher.launch.isTrial) void this.launcher.start({})
    }
}
