// Decides what the page starts: a link, an interrupted drawing, the maze at hand, or what the game itself starts.
import type { Link } from "../links.ts"
import type { Game } from "../protocol.ts"
import { element } from "./dom.ts"
import { NO_ADD_ONS, type Launcher } from "./launcher.ts"
import type { MazeDesk } from "./maze-desk.ts"
import { showNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import { dropLinkFromAddress, linkInAddress } from "./share.ts"

function refuseLink(reason: string): void {
    showNotice("fault", "This link cannot be opened", element("p", {}, reason))
}

export class Opening {
    private lastLaunch?: string

    constructor(
        private readonly player: Player,
        private readonly launcher: Launcher,
        private readonly desk: MazeDesk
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
        if (isOther || this.readLink() || !this.launcher.resume()) void this.begin()
    }

    async restart(): Promise<void> {
        if (await this.player.mayStop("Restart", false)) await this.begin()
    }

    /** The page's address has changed while it was open. */
    async followLink(): Promise<void> {
        const link = this.readLink()
        if (typeof link === "string") refuseLink(link)
        else if (link && (await this.player.mayStop("Open the link", true))) await this.open(link)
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

    private async open(link: Link): Promise<boolean> {
        if ("maze" in link) return this.desk.openLink(link.maze, link.rules)
        this.desk.clear()
        await this.launcher.start({ mode: "Rush", challenge: link.challenge })
        return true
    }

    private async begin(): Promise<void> {
        const { game } = this.launcher
        if (!game || this.desk.replay()) return
        this.desk.clear()
        const link = this.readLink()
        if (typeof link === "object" && (await this.open(link))) return
        if (!(await this.launcher.start(game.launch))) return
        if (typeof link === "string") refuseLink(link)
        const { file, maze } = game.launch
        if (file && maze) this.desk.showLaunched(file, maze)
    }
}
