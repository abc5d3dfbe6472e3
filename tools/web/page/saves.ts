// The player's saves. The browser keeps each change until `play` has it on disk; on a static site that is for ever.
import type { Saves } from "../../simulator/saves.ts"
import { withChanges, type SaveChanges } from "../protocol.ts"
import { element } from "./dom.ts"
import { closeNotice, showNotice } from "./notices.ts"

export class SaveStore {
    private readonly storageKey: string
    private readonly address?: string
    private onDisk: Saves = {}
    /** Changes that the browser's storage refused. */
    private unstored: SaveChanges = {}
    private sending: Promise<void> = Promise.resolve()

    constructor(
        readonly projectName: string,
        served: boolean
    ) {
        // Every site of one GitHub Pages user or of itch.io has the same storage.
        this.storageKey = `pocket-pac ${location.pathname.replace(/index\.html$/, "")} ${projectName}`
        if (served) this.address = `saves?project=${encodeURIComponent(projectName)}`
    }

    async load(): Promise<Saves> {
        await this.sync()
        return withChanges(this.onDisk, this.read())
    }

    change(key: string, value: string | null): void {
        this.write({ ...this.read(), [key]: value })
        void this.sync()
    }

    /** Hands the changes to `play`, one request at a time so that they arrive in order. */
    sync(): Promise<void> {
        const { address } = this
        return address ? (this.sending = this.sending.then(() => this.send(address))) : this.sending
    }

    private async send(address: string): Promise<void> {
        const sent = this.read()
        const post = Object.keys(sent).length > 0 ? { method: "POST", body: JSON.stringify(sent) } : {}
        try {
            const response = await fetch(address, post)
            if (!response.ok) {
                warn("Saves stay in this browser", await response.text())
                this.onDisk = (await (await fetch(address)).json()) as Saves
                return
            }
            this.onDisk = (await response.json()) as Saves
            this.write(Object.fromEntries(Object.entries(this.read()).filter(([key, value]) => sent[key] !== value)))
            closeNotice("saves")
        } catch {
            // The command has stopped. The changes wait here for its next run.
        }
    }

    private read(): SaveChanges {
        try {
            return { ...(JSON.parse(localStorage.getItem(this.storageKey) ?? "{}") as SaveChanges), ...this.unstored }
        } catch {
            return this.unstored
        }
    }

    private write(changes: SaveChanges): void {
        try {
            localStorage.setItem(this.storageKey, JSON.stringify(changes))
            this.unstored = {}
        } catch {
            if (!this.address && Object.keys(this.unstored).length === 0) {
                warn("Saves end with this page", "The browser lets it store nothing.")
            }
            this.unstored = changes
        }
    }
}

function warn(heading: string, reason: string): void {
    showNotice("saves", heading, element("p", {}, reason))
}
