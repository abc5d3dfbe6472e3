// My mazes, as a gallery of pictures.
import { MOST_NAME_LETTERS } from "../../names.ts"
import type { Maze } from "../../protocol.ts"
import { nameOf, valueOf, withName, type Kept, type KeptMaze, type KeptPack } from "../../saves/kept.ts"
import { openDialog } from "../dialog.ts"
import { element } from "../dom.ts"
import { newId, type Library } from "../library.ts"
import { mazesOf, titleOf, type AtHand } from "../maze-card.ts"
import { action, rowOf } from "../notices.ts"
import { downloadMazes, LOSSES, offerMazeLink } from "../take-away.ts"
import { nameForm } from "./name-form.ts"
import { packMaker } from "./pack-maker.ts"
import { commandTile, markChosen, tileOf } from "./tiles.ts"

/** How often it looks for what other tabs have changed. */
const REFRESH_MS = 1000

/** The gallery closes before it asks for any of these. */
export interface GalleryActions {
    closed(): void
    play(atHand: AtHand, kept: Kept): void
    draw(kept?: KeptMaze): void
    openFile(): void
    putOnHandheld(ticked: Maze[]): void
}

export class Gallery {
    private readonly content = element("div", { className: "content" })
    private readonly bar = element("div", { className: "bar" })
    private readonly dialog: HTMLDialogElement
    private readonly tiles = new Map<string, HTMLElement>()
    /** All that is listed, as a text to compare. It is undefined while a pack is being made. */
    private listed?: string
    private showsDeleted = false

    /** Opens it, with the maze or pack of this id chosen. */
    constructor(
        private readonly library: Library,
        private readonly actions: GalleryActions,
        private chosen?: string
    ) {
        this.dialog = openDialog("gallery", "My mazes", this.content)
        this.list()
        const timer = setInterval(() => this.refresh(), REFRESH_MS)
        this.dialog.addEventListener("close", () => {
            clearInterval(timer)
            actions.closed()
        })
    }

    private refresh(): void {
        const isTyping = document.activeElement instanceof HTMLInputElement
        if (this.listed !== undefined && !isTyping && this.listed !== JSON.stringify(this.library.all())) this.list()
    }

    private leaveTo(act: () => unknown): () => void {
        return () => {
            this.dialog.close()
            act()
        }
    }

    /** Lists everything again. `news` takes the place of the bar's buttons. */
    private list(...news: Node[]): void {
        const all = this.library.all()
        const mazes = this.library.mazes()
        this.listed = JSON.stringify(all)
        this.tiles.clear()
        for (const kept of all) {
            const shown = "maze" in kept ? [kept] : this.library.levelsOf(kept, mazes)
            this.tiles.set(
                kept.id,
                tileOf(kept, shown, () => this.choose(kept))
            )
        }
        const tilesOf = (some: Kept[]): HTMLElement[] => some.flatMap(({ id }) => this.tiles.get(id) ?? [])
        const deleted = all.filter(kept => kept.isDeleted)
        const newPack: KeptPack = { id: newId(), madeAt: Date.now(), name: "My pack", levels: [], rules: "Classic" }
        const commands = [
            commandTile("+", "New maze", this.leaveTo(this.actions.draw)),
            ...(mazes.length > 1 ? [commandTile("1 2 3", "New pack", () => this.makePack(newPack))] : []),
            commandTile("…", "Open a file", this.leaveTo(this.actions.openFile))
        ]
        const scroll = element(
            "div",
            { className: "scroll" },
            element("div", { className: "tiles" }, ...commands, ...tilesOf(all.filter(kept => !kept.isDeleted))),
            ...(deleted.length > 0 ? [this.binOf(deleted, tilesOf(deleted))] : [])
        )
        const top = this.content.firstElementChild?.scrollTop ?? 0
        this.content.replaceChildren(scroll, this.bar)
        scroll.scrollTop = top
        const chosen = all.find(kept => kept.id === this.chosen)
        this.choose(chosen, ...news)
        const focused = chosen && !chosen.isDeleted ? this.tiles.get(chosen.id) : this.bar.querySelector("button")
        ;(focused ?? commands[0]).focus()
    }

    private binOf(deleted: Kept[], tiles: HTMLElement[]): HTMLElement {
        const erase = (): void => {
            this.library.erase(deleted)
            this.list()
        }
        const keep = action("Keep them", () => this.list(), true)
        const askFirst = (): void => {
            const words = element("p", { role: "alert" }, "They cannot be brought back after this.")
            this.bar.replaceChildren(words, rowOf(keep, action("Delete for good", erase)))
            keep.focus()
        }
        const bin = element(
            "details",
            { open: this.showsDeleted, ontoggle: () => (this.showsDeleted = bin.open) },
            element("summary", {}, `Deleted (${deleted.length})`),
            element("div", { className: "tiles" }, ...tiles, commandTile("×", "Empty this", askFirst))
        )
        return bin
    }

    private choose(kept: Kept | undefined, ...news: Node[]): void {
        this.chosen = kept?.id
        for (const [id, tile] of this.tiles) markChosen(tile, id === this.chosen)
        const hint = this.tiles.size > 0 ? "Pick a maze." : "Each maze that you draw is kept here."
        if (!kept) return this.bar.replaceChildren(element("p", {}, hint))
        const title = titleOf(nameOf(kept))
        const words = news.length > 0 ? news : [kept.isDeleted ? `${title} is deleted.` : title]
        this.bar.replaceChildren(element("p", { role: "status" }, ...words), rowOf(...this.buttonsFor(kept)))
    }

    private buttonsFor(kept: Kept): HTMLElement[] {
        if (kept.isDeleted) return [action("Bring it back", () => this.change({ ...kept, isDeleted: false }), true)]
        const { rules } = kept
        const atHand = this.atHandOf(kept)
        const isEmpty = "pack" in atHand && atHand.pack.mazes.length === 0
        const edit = "maze" in kept ? this.leaveTo(() => this.actions.draw(kept)) : () => this.makePack(kept)
        const download = (): void => {
            const losses = downloadMazes(atHand, rules)
            if (losses.length > 0) this.choose(kept, new Text(`${LOSSES}: ${losses.join("; ")}`))
        }
        const withLevels = (button: HTMLButtonElement): HTMLElement => Object.assign(button, { disabled: isEmpty })
        return [
            withLevels(
                action(
                    "Play",
                    this.leaveTo(() => this.actions.play(atHand, kept)),
                    true
                )
            ),
            action("Edit", edit),
            action("Copy", () => this.change(this.copyOf(kept))),
            action("Rename", () => this.rename(kept)),
            withLevels(
                action(
                    "Share",
                    this.leaveTo(() => offerMazeLink(atHand, rules)())
                )
            ),
            withLevels(action("Download", download)),
            action(
                "To a handheld",
                this.leaveTo(() => this.actions.putOnHandheld(mazesOf(atHand)))
            ),
            action("Delete", () => this.change({ ...kept, isDeleted: true }))
        ]
    }

    private atHandOf(kept: Kept): AtHand {
        const common = { id: kept.id, title: titleOf(nameOf(kept)) }
        if ("maze" in kept) return { ...common, maze: kept.maze }
        return { ...common, pack: { name: kept.name, mazes: this.library.levelsOf(kept).map(({ maze }) => maze) } }
    }

    /** "Cave" is copied as "Cave 2", and that as "Cave 3". */
    private copyOf(kept: Kept): Kept {
        const names = this.library.all().map(nameOf)
        const stem = [...titleOf(nameOf(kept)).replace(/ \d+$/, "")].slice(0, MOST_NAME_LETTERS - 5).join("")
        let number = 2
        while (names.includes(`${stem} ${number}`)) number++
        return withName({ ...kept, id: newId(), madeAt: Date.now() }, `${stem} ${number}`)
    }

    /** A change to what is listed must not overwrite what another tab has drawn since. */
    private change(kept: Kept): void {
        const before = (JSON.parse(this.listed ?? "[]") as Kept[]).find(({ id }) => id === kept.id)
        const stored = this.library.find(kept.id)
        const isOutdated = before && stored && valueOf(before) !== valueOf(stored)
        if (!isOutdated) this.library.put(kept)
        this.chosen = kept.id
        this.list(...(isOutdated ? [new Text("Another tab has just changed this one. Try again.")] : []))
    }

    private rename(kept: Kept): void {
        const form = nameForm(
            nameOf(kept),
            "Rename",
            name => this.change(withName(kept, name)),
            () => this.list()
        )
        this.bar.replaceChildren(form)
        form.querySelector("input")?.select()
    }

    private makePack(pack: KeptPack): void {
        this.listed = undefined
        const parts = packMaker(pack, this.library.mazes(), made => (made ? this.change(made) : this.list()))
        this.content.replaceChildren(...parts)
        this.content.querySelector("button")?.focus()
    }
}
