// Starts the game that the page has, with its project's saves, and sees to it that no start loses a drawing.
import { isUntouched, type Drawing, type Game, type Launch } from "../protocol.ts"
import { slotKey, type Displaced } from "../saves/slots.ts"
import { Challenges } from "./challenges.ts"
import { explainDisplaced } from "./displaced.ts"
import { showStatus } from "./display.ts"
import { byId } from "./dom.ts"
import { Drawings, hasChanges, type KeptDrawing } from "./drawings.ts"
import type { Player } from "./player.ts"
import { SaveStore } from "./saves.ts"

/** How often a page that is in view looks at the saves. */
const SYNC_MS = 2000

export const NO_ADD_ONS =
    "This game has no Pac blocks of this version, so it opens no maze files or links. Use a page of the newest Pocket Pac."

export class Launcher {
    /** Undefined while the source does not compile. */
    game?: Game
    private project?: { saves: SaveStore; drawings: Drawings; challenges: Challenges }
    /** Counts starts and stops, so that a start which had to wait gives way to a later one. */
    private turn = 0

    /** `served` says that the page comes from the `play` command. */
    constructor(
        private readonly player: Player,
        private readonly served: boolean
    ) {
        player.watch({ answer: ({ state }) => state && this.follow(state.drawing) })
        player.watch({ answer: ({ result }) => result && this.project?.challenges.offerBest(result) })
        setInterval(() => document.hidden || this.project?.saves.sync(), SYNC_MS)
        addEventListener("pagehide", () => this.project?.drawings.writeOpen())
        addEventListener("beforeunload", event => {
            const isAtRisk = player.state.hasScored || this.project?.drawings.isAtRisk
            if (isAtRisk) event.preventDefault()
        })
    }

    get lacksAddOns(): boolean {
        return this.game?.hasAddOns === false
    }

    use(game: Game | undefined): void {
        this.turn++
        this.player.stop()
        this.game = game
        document.body.classList.toggle("no-add-ons", this.lacksAddOns)
        if (!game || game.name === this.project?.saves.projectName) return
        document.title = byId("name").textContent = game.name
        this.project = {
            saves: new SaveStore(game.name, this.served, displaced => this.explain(displaced)),
            drawings: new Drawings(game.name, drawing => void this.goOnDrawing(drawing)),
            challenges: new Challenges(game.name)
        }
    }

    /** Resolves to false if another start has taken its place. */
    start(launch: Launch): Promise<boolean> {
        return this.startWith(() => launch)
    }

    /** Reopens the drawing that a reload or a new build interrupted. Gives false if there is none. */
    resume(): boolean {
        const drawing = this.lacksAddOns ? undefined : this.project?.drawings.interrupted()
        if (drawing) void this.reopen(drawing)
        return drawing !== undefined
    }

    private async goOnDrawing(drawing: KeptDrawing): Promise<void> {
        if (await this.player.mayStop("Go on drawing", true)) await this.reopen(drawing)
    }

    private reopen(drawing: KeptDrawing): Promise<boolean> {
        const { maze, slot, slotHeld } = drawing
        // If another maze has been saved in its slot meanwhile, Save asks where this one goes.
        const slotIn = (saves: SaveStore): number => (saves.all()[slotKey(slot)] === slotHeld ? slot : 0)
        const isUnsaved = hasChanges(drawing)
        return this.startWith(saves => ({ maze, editor: { slot: slotIn(saves), keep: false, isUnsaved } }), drawing)
    }

    private async startWith(launchOf: (saves: SaveStore) => Launch, reopened?: KeptDrawing): Promise<boolean> {
        const { game, project } = this
        if (!game || !project) return false
        const turn = ++this.turn
        this.player.stop()
        project.drawings.begin(reopened)
        showStatus("Loading…")
        await project.saves.sync()
        if (turn === this.turn) this.player.start(game, launchOf(project.saves), project.saves)
        return turn === this.turn
    }

    private follow(drawing: Drawing | null): void {
        if (!this.project) return
        const { saves, drawings } = this.project
        if (drawing && isUntouched(drawing)) return drawings.keepUntouched(drawing.maze)
        if (!drawing?.isUnsaved) return drawings.dropOpen()
        drawings.keepOpen({ maze: drawing.maze, slot: drawing.slot, slotHeld: saves.seenByGame(slotKey(drawing.slot)) })
    }

    private explain(displaced: Displaced): void {
        if (displaced.maze && !displaced.to) this.project?.drawings.putAside(displaced.maze)
        explainDisplaced(displaced)
    }
}
