// Decides what the page starts: a link, a file, the maze at hand, or what the game itself starts.
import { parseFragment, type Link } from "../links.ts"
import type { Game } from "../protocol.ts"
import { closeDialog } from "./dialog.ts"
import { element } from "./dom.ts"
import { NO_ADD_ONS, type Launcher } from "./launcher.ts"
import { titleOf } from "./maze-card.ts"
import type { MazeDesk } from "./maze-desk.ts"
import { refuseMaze, type MazeFile, type RunFile } from "./maze-files.ts"
import { showNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import type { RunDesk } from "./runs/run-desk.ts"
import { dropLinkFromAddress, linkInAddress } from "./share.ts"
import type { StudioDesk } from "./studio-desk.ts"

function refuseLink(reason: string): void {
    showNotice("fault", "This link cannot be opened", element("p", {}, reason))
}

export class Opening {
    private lastLaunch?: string

    constructor(
        private readonly player: Player,
        private readonly launcher: Launcher,
        private readonly desk: MazeDesk,
        private readonly studioDesk: StudioDesk,
        private readonly runDesk: RunDesk
    ) {
        player.watch({ reset: () => void this.begin() })
    }

    /** A new build goes back to the same maze or drawing, unless it was asked to start something else. */
    load(game: Game): void {
        const launch = JSON.stringify(game.launch)
        const isOther = launch !== (this.lastLaunch ?? launch)
        this.lastLaunch = launch
        this.launcher.use(game)
        if (isOther) {
            this.desk.clear()
            dropLinkFromAddress()
        }
        const hasLink = this.readLink() !== undefined
        void this.begin().then(() => isOther || hasLink || this.launcher.lacksAddOns || this.studioDesk.resume())
    }

    async restart(): Promise<void> {
        if (await this.player.mayStop("Restart", false)) await this.begin()
    }

    /** The page's address has changed while it was open. */
    async followLink(): Promise<void> {
        const link = this.readLink()
        // The game, and any card or question, would be out of reach behind it.
        if (link) closeDialog()
        if (typeof link === "string") refuseLink(link)
        else if (link && (await this.launcher.mayReplace("Open the link"))) await this.open(link)
    }

    async openFile(file: MazeFile | RunFile): Promise<void> {
        if (this.launcher.lacksAddOns) return refuseMaze(file.name, [NO_ADD_ONS])
        if (!this.launcher.game) return refuseMaze(file.name, ["There is no game to open it in yet."])
        if ("read" in file) {
            const reading = file.read()
            if (reading.maze || !file.fragment) return this.desk.openFile(file, reading)
        }
        let link: Link
        try {
            link = "run" in file ? file : (parseFragment(file.fragment ?? "") as Link)
        } catch (error) {
            return refuseMaze(file.name, [(error as Error).message])
        }
        if (!(await this.launcher.mayReplace(`Open ${file.name}`))) return
        dropLinkFromAddress()
        await this.open(link)
    }

    /** The link in the page's address, or why it cannot be opened. */
    private readLink(): Link | string | undefined {
        try {
            const link = linkInAddress()
            return link && this.launcher.lacksAddOns ? NO_ADD_ONS : link
        } catch (error) {
            return (error as Error).message
        }
    }

    private async open(link: Link): Promise<void> {
        if ("maze" in link) return this.desk.open({ title: titleOf(link.maze.name), maze: link.maze }, link.rules)
        if ("pack" in link) return this.desk.open({ title: titleOf(link.pack.name), pack: link.pack }, link.rules)
        this.desk.clear()
        this.studioDesk.close()
        if ("run" in link) return this.runDesk.open(link.run)
        await this.launcher.start({ mode: "Rush", challenge: link.challenge })
    }

    private async begin(): Promise<void> {
        const { game } = this.launcher
        if (!game || this.desk.replay()) return
        this.desk.clear()
        const link = this.readLink()
        if (typeof link === "object") return this.open(link)
        if (!(await this.launcher.start(game.launch))) return
        if (typeof link === "string") refuseLink(link)
        const { file, mazes } = game.launch
        if (file && mazes) this.desk.showLaunched(file, mazes[0])
    }
}
