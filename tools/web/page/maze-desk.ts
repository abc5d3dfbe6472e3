// The maze or the pack at hand, from a file, a link or My mazes, and what can be done with it.
import { FILE_GAMES, idsOf } from "../../game-list.ts"
import type { Reading } from "../../mazes/draft.ts"
import { MOST_NAME_LETTERS } from "../names.ts"
import { defaultRules, mazeOf, type Maze, type ModeName } from "../protocol.ts"
import { askForKey } from "./key-dialog.ts"
import type { Launcher } from "./launcher.ts"
import { faultOf, mazesOf, rulesFor, showCard, type AtHand, type MazeActions } from "./maze-card.ts"
import { describeNotes, refuseMaze, type MazeFile } from "./maze-files.ts"
import { action, closeNotice, listOf, rowOf, showNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import { dropLinkFromAddress, isOfferingMaze } from "./share.ts"
import { downloadMazes, offerMazeLink, showLosses } from "./take-away.ts"
import type { StudioDesk } from "./studio-desk.ts"

function nameOfFile(name: string): string {
    return [...name.replace(/(.)\.\w{1,5}$/, "$1")].slice(0, MOST_NAME_LETTERS).join("")
}

export class MazeDesk {
    private atHand?: AtHand
    private rules: ModeName = "Classic"
    /** The game was started on what is at hand. */
    private isPlayed = false

    private readonly actions: MazeActions = {
        play: async rules => (await this.launcher.mayReplace(`Start again under ${rules} rules`)) && this.play(rules),
        edit: () => this.edit(),
        keep: () => this.keep(),
        share: () => this.atHand && offerMazeLink(this.atHand, this.rules)(),
        download: () => this.atHand && showLosses(downloadMazes(this.atHand, this.rules)),
        forget: () => {
            this.clear()
            dropLinkFromAddress()
        }
    }

    constructor(
        player: Player,
        private readonly launcher: Launcher,
        private readonly studioDesk: StudioDesk
    ) {
        player.watch({ answer: ({ started }) => started && this.followRules(started) })
    }

    /** Plays a file, or edits one that is unfinished. One that is faulty leaves the present game running. */
    async openFile(file: MazeFile, first: Reading): Promise<void> {
        const { guess } = first
        const reading = guess && !first.maze ? await askForKey(file, guess) : first
        if (reading) await this.openReading(file, reading)
    }

    /** Plays it under these rules or else under any that it can, or edits a maze that is unfinished. */
    async open(atHand: AtHand, rules: ModeName, fallback?: ModeName): Promise<void> {
        this.take(atHand)
        const playable = rulesFor(mazesOf(atHand))
        const chosen = playable.includes(rules) ? rules : playable[0]
        this.rules = chosen ?? rules
        if (chosen) return this.play(chosen, fallback ?? playable.find(other => other !== chosen))
        if ("maze" in atHand) this.edit()
        if (!this.launcher.isRunning) await this.launcher.start({})
    }

    /** Shows the card of a file that the `play` command has started. */
    showLaunched(file: string, maze: Maze): void {
        if (!this.atHand) this.take({ title: file, maze: { ...maze, name: nameOfFile(file) } }, true)
    }

    /** Starts what was being played once more. Gives false if there is nothing. */
    replay(): boolean {
        if (this.isPlayed) void this.play(this.rules)
        return this.isPlayed
    }

    clear(): void {
        this.atHand = undefined
        this.isPlayed = false
        closeNotice("maze")
        if (isOfferingMaze()) closeNotice("share")
    }

    private async openReading(file: MazeFile, reading: Reading): Promise<void> {
        const { format, errors, warnings, guess } = reading
        const read = reading.maze ?? reading.unfinished
        if (!read) return refuseMaze(file.name, describeNotes(errors))
        const maze = mazeOf(read, nameOfFile(file.name))
        // A format has faults of its own, such as a PacPac file with no Blinky, which the game's checks do not know.
        const lacksOnlyDots = errors.length === 1 && faultOf([maze], true) !== "" && faultOf([maze], false) === ""
        const isPlayable = errors.length === 0 || lacksOnlyDots
        if (isPlayable && !(await this.launcher.mayReplace(`Open ${file.name}`))) return
        dropLinkFromAddress()
        if (!isPlayable) {
            this.take({ title: file.name, maze })
            this.edit()
            return void showNotice("fault", `${file.name} cannot be played yet`, listOf(describeNotes(errors)))
        }
        const { mode, fallback } = defaultRules(format)
        await this.open({ title: file.name, maze }, mode, lacksOnlyDots ? undefined : fallback)
        if (warnings.length === 0) return
        const rekey = async (): Promise<void> => {
            const keyed = guess && (await askForKey(file, guess))
            if (keyed) await this.openReading(file, keyed)
        }
        const offer = guess ? [rowOf(action("Say what each tile is", rekey))] : []
        showNotice("fault", `Warnings for ${file.name}`, listOf(describeNotes(warnings)), ...offer)
    }

    private take(atHand: AtHand, isPlayed = false): void {
        this.clear()
        if (!isPlayed) this.studioDesk.close()
        this.atHand = atHand
        this.isPlayed = isPlayed
        this.show()
    }

    private show(): void {
        if (!this.atHand) return
        showCard(this.atHand, this.isPlayed ? this.rules : undefined, this.actions)
        if (isOfferingMaze()) offerMazeLink(this.atHand, this.rules)
    }

    /** The cartridge may lack the rules that were asked for. */
    private followRules(started: ModeName): void {
        if (!this.isPlayed || started === this.rules || !idsOf(FILE_GAMES).includes(started)) return
        this.rules = started
        this.show()
    }

    private async play(mode: ModeName, fallback?: ModeName): Promise<void> {
        if (!this.atHand) return
        this.rules = mode
        this.isPlayed = true
        this.show()
        await this.launcher.start({ mazes: mazesOf(this.atHand), mode, fallback })
    }

    private edit(): void {
        const { atHand, rules } = this
        if (!atHand || !("maze" in atHand)) return
        this.actions.forget()
        this.studioDesk.open({ maze: atHand.maze, rules, id: atHand.id })
    }

    private keep(): void {
        const { atHand, rules } = this
        const library = this.launcher.project?.library
        if (!atHand || !library) return
        atHand.id = ("maze" in atHand ? library.keepMaze(atHand.maze, rules) : library.keepPack(atHand.pack, rules)).id
        this.show()
    }
}
