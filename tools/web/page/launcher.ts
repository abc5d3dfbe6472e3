// Starts the game that the page has, with its project's saves.
import type { Game, Launch, Maze } from "../protocol.ts"
import { Shelf } from "../runs/shelf.ts"
import type { Displaced } from "../saves/slots.ts"
import { explainDisplaced } from "./displaced.ts"
import { showStatus } from "./display.ts"
import { byId } from "./dom.ts"
import { Library } from "./library.ts"
import { titleOf } from "./maze-card.ts"
import type { Player } from "./player.ts"
import { SaveStore } from "./saves.ts"

/** How often a page that is in view looks at the saves. */
const SYNC_MS = 2000

export const NO_ADD_ONS =
    "This game has no Pac blocks of this version, so it opens no maze files or links. Use a page of the newest Pocket Pac."

export class Launcher {
    /** Undefined while the source does not compile. */
    game?: Game
    /** Undefined until a game has come. */
    project?: { saves: SaveStore; library: Library; shelf: Shelf }
    /** What the running game was started with. */
    launch: Launch = {}
    /** The game has been started since it came. */
    isRunning = false
    /** Counts starts and stops, so that a start which had to wait gives way to a later one. */
    private turn = 0
    /** How far the first game since the start has got. */
    private firstGame: "awaited" | "underway" | "over" = "awaited"

    /** `served` says that the page comes from the `play` command. */
    constructor(
        private readonly player: Player,
        private readonly served: boolean
    ) {
        player.watch({ answer: ({ state }) => state && this.followTrial(state.isUnderway) })
        setInterval(() => document.hidden || this.project?.saves.sync(), SYNC_MS)
        addEventListener("beforeunload", event => {
            const hasScored = player.state.hasScored && !this.launch.isTrial
            if (hasScored || (this.project?.saves.isAtRisk && this.myMazes().length > 0)) event.preventDefault()
        })
    }

    get lacksAddOns(): boolean {
        return this.game?.hasAddOns === false
    }

    use(game: Game | undefined): void {
        this.turn++
        this.isRunning = false
        this.player.stop()
        this.game = game
        document.body.classList.toggle("no-add-ons", this.lacksAddOns)
        if (!game || game.name === this.project?.saves.projectName) return
        document.title = byId("name").textContent = game.name
        const saves = new SaveStore(game.name, this.served, displaced => this.explain(displaced))
        this.project = { saves, library: new Library(saves), shelf: new Shelf(saves.storage) }
    }

    /** Asks before `what` ends a game that has scored. A trial in the studio is not worth a question. */
    async mayReplace(what: string): Promise<boolean> {
        return this.launch.isTrial || (await this.player.mayStop(what, true))
    }

    /** Resolves to false if another start has taken its place. */
    async start(launch: Launch): Promise<boolean> {
        const { game, project } = this
        if (!game || !project) return false
        const turn = ++this.turn
        this.player.stop()
        this.launch = launch
        this.firstGame = "awaited"
        this.isRunning = true
        showStatus("Loading…")
        await project.saves.sync()
        if (turn === this.turn) this.player.start(game, { ...launch, myMazes: () => this.myMazes() }, project.saves)
        return turn === this.turn
    }

    myMazes(): Maze[] {
        return (this.project?.library.mazes() ?? []).map(({ maze }) => ({ ...maze, name: titleOf(maze.name) }))
    }

    /** A trial is one game. One that the player starts from the menus afterwards is as dear as any other. */
    private followTrial(isUnderway: boolean): void {
        if (isUnderway && this.firstGame === "over") this.launch = { ...this.launch, isTrial: false }
        else if (isUnderway) this.firstGame = "underway"
        else if (this.firstGame === "underway") this.firstGame = "over"
    }

    private explain(displaced: Displaced): void {
        const { maze, to } = displaced
        // Later, since the saves are in the middle of a change.
        if (maze && !to) queueMicrotask(() => this.project?.library.keepMaze(maze, "Classic"))
        explainDisplaced(displaced)
    }
}
