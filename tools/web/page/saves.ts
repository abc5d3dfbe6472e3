/*
 * The player's saves, in two steps. The game's changes are merged into the browser's storage, which its tabs share. Under
 * `play`, that storage's changes are merged into the save file, which browsers and servers share.
 */
import { savesOf, type Saves } from "../../simulator/saves.ts"
import type { Displaced } from "../saves/slots.ts"
import { Journal } from "../saves/journal.ts"
import { areSame, mergeSaves, type Merged } from "../saves/merge.ts"
import type { SaveReply, SaveRequest } from "../saves/messages.ts"
import { parseSaves, type ParsedSaves } from "../saves/parse.ts"
import { isKeptKey } from "../saves/records.ts"
import { element } from "./dom.ts"
import { closeNotice, showNotice } from "./notices.ts"
import { ProjectStorage } from "./storage.ts"

/** Names in the storage: the saves, and what the file held when it was last heard from. */
const SAVES = ""
const ON_DISK = "on disk"
/** MakeCode's compiler cuts a project's name that is this long. */
const LONG_NAME = 90

const NO_STORAGE = "The browser's storage is full or switched off. Save everything, under More, keeps them in a file."

export class SaveStore {
    /** All of the page shares it, since it holds what the browser has refused. */
    readonly storage: ProjectStorage
    private readonly journal: Journal
    private readonly address?: string
    /** All that this page has seen. It makes up for storage that is cleared, or a file that is deleted. */
    private held: Saves = {}
    /** What the running game has, and the same as it was last merged. */
    private inGame: Saves = {}
    private merged: Saves = {}
    /** What the browser held when it was last read. */
    private storedBefore = "{}"
    private sending: Promise<void> = Promise.resolve()
    private isWaitingToSend = false
    private hasReadFile = false
    private lastRefusal?: string

    constructor(
        readonly projectName: string,
        served: boolean,
        private readonly onDisplaced: (displaced: Displaced) => void
    ) {
        this.storage = new ProjectStorage(projectName)
        this.journal = new Journal(this.storage)
        if (served) this.address = `saves?project=${encodeURIComponent(projectName)}`
    }

    /** The saves for a game that is about to start. */
    begin(): Saves {
        const { projectName: name } = this
        // The runtime wipes every save unless this setting names the project.
        const scope = savesOf({}, name.length < LONG_NAME ? name : `${name.slice(0, LONG_NAME - 3)}...`)
        this.merged = Object.fromEntries(Object.entries(this.all()).filter(([key]) => !isKeptKey(key)))
        this.inGame = { ...this.merged, ...scope }
        return this.inGame
    }

    /** Whether something would end with the page. Under `play`, the save file has what the browser refuses. */
    get isAtRisk(): boolean {
        return this.storage.isRefused(SAVES) && (!this.address || this.lastRefusal !== undefined)
    }

    /** Stores values of the page's own. */
    put(values: Saves): void {
        void this.changeFromPage(saves => ({ saves: { ...saves, ...values }, displaced: [] }))
    }

    /** The latest values of some settings, which the running game now takes up. */
    handOver(keys: string[]): Saves {
        this.merge()
        const latest = Object.fromEntries(Object.entries(this.all()).filter(([key]) => keys.includes(key)))
        Object.assign(this.inGame, latest)
        Object.assign(this.merged, latest)
        return latest
    }

    change(key: string, value: string | null): void {
        if (value === null) delete this.inGame[key]
        else this.inGame[key] = value
        // One record is written in five steps.
        queueMicrotask(() => this.merge())
    }

    all(): Saves {
        this.update(saves => ({ saves, displaced: [] }))
        return { ...this.held }
    }

    /** Writes again whatever is missing, and takes up what others have saved. Requests go one at a time. */
    sync(): Promise<void> {
        const { address } = this
        if (!address) this.all()
        else if (!this.isWaitingToSend) {
            this.isWaitingToSend = true
            const send = (): Promise<void> => this.send(address)
            // The tabs take turns too, or one's older request could undo another's newer.
            this.sending = this.sending.then(async () => await (navigator.locks?.request(address, send) ?? send()))
        }
        return this.sending
    }

    private merge(): void {
        if (areSame(this.merged, this.inGame)) return
        this.update(stored => mergeSaves(this.merged, this.inGame, stored))
        this.merged = { ...this.inGame }
        void this.sync()
    }

    /** Checking hundreds of mazes again after each stroke would be slow. */
    private parse(text: string): ParsedSaves {
        return parseSaves(text, { ...this.held, ...this.inGame })
    }

    /** The browser's saves as text. While it refuses this page's, what other tabs store meanwhile is joined to those. */
    private read(): string {
        const before = this.storedBefore
        const now = (this.storedBefore = this.storage.getStored(SAVES) ?? "{}")
        if (!this.storage.isRefused(SAVES)) return now
        if (now !== before) {
            const [base, mine, theirs] = [before, this.storage.get(SAVES) ?? "{}", now].map(
                text => this.parse(text).saves
            )
            this.storage.set(SAVES, JSON.stringify(mergeSaves(base, mine, theirs).saves))
        }
        return this.storage.get(SAVES) ?? "{}"
    }

    /** Reads the browser's saves, mends them, makes a change, and stores them if they now differ. */
    private update(change: (saves: Saves) => Merged): void {
        const text = this.read()
        const { saves: stored, damage } = this.parse(text)
        if (damage) {
            this.storage.set("damaged", text)
            reportDamage(damage)
        }
        const completed = this.journal.complete({ ...this.held, ...stored })
        const { saves, displaced } = change(completed.saves)
        this.held = saves
        const toStore = this.journal.record(completed.saves, saves)
        if (damage || !areSame(toStore, stored)) this.storage.set(SAVES, JSON.stringify(toStore))
        this.journal.dropOld()
        completed.displaced.concat(displaced).forEach(this.onDisplaced)
        if (this.address) return
        if (this.isAtRisk) this.warn("Saves end with this page", NO_STORAGE)
        else this.stopWarning()
    }

    private async send(address: string): Promise<void> {
        this.isWaitingToSend = false
        const base = this.parse(this.storage.get(ON_DISK) ?? "{}").saves
        // A file that was deleted while no page was open stays deleted.
        const request: SaveRequest = { held: this.hasReadFile ? this.held : {}, base, mine: this.all() }
        let reply: SaveReply
        try {
            const response = await fetch(address, { method: "POST", body: JSON.stringify(request) })
            if (!response.ok) return this.warn("Saves stay in this browser", await response.text())
            reply = (await response.json()) as SaveReply
        } catch {
            // The command has stopped. The changes wait here for its next run.
            return
        }
        this.update(stored => mergeSaves(reply.refusal ? base : request.mine, stored, reply.saves))
        this.hasReadFile = true
        this.storage.set(ON_DISK, JSON.stringify(reply.saves))
        reply.displaced.forEach(this.onDisplaced)
        // A file that cannot be written stays damaged.
        if (reply.damage && this.lastRefusal === undefined) reportDamage(reply.damage)
        if (reply.refusal) return this.warn("Saves stay in this browser", reply.refusal)
        this.stopWarning()
    }

    private stopWarning(): void {
        this.lastRefusal = undefined
        closeNotice("saves")
    }

    /** Once for each reason, so that a notice which is closed stays closed. */
    private warn(heading: string, reason: string): void {
        if (reason !== this.lastRefusal) showNotice("saves", heading, element("p", {}, reason))
        this.lastRefusal = reason
    }

    /** Changes the saves from outside the game, as a backup does. */
    changeFromPage(join: (stored: Saves) => Merged): Promise<void> {
        this.merge()
        this.update(join)
        return this.sync()
    }
}

function reportDamage(damage: string): void {
    showNotice("damage", "A save was damaged", element("p", {}, damage))
}
