// The mazes to tick for a board, and how much room they leave.
import type { Handheld } from "../../../handhelds/catalogue.ts"
import { bytesFor, menuNames, MOST_MAZES, usualMazesIn } from "../../../handhelds/maze-space.ts"
import { firstFault } from "../../../mazes/core/core.ts"
import { counted } from "../../../mazes/maze.ts"
import { dataOf, type Maze } from "../../protocol.ts"
import { element } from "../dom.ts"
import { mazePicture } from "../maze-picture.ts"

interface Row {
    maze: Maze
    bytes: number
    /** Why it cannot be played, or "". */
    fault: string
    box: HTMLInputElement
    note: HTMLElement
}

function rowOf(maze: Maze): Row {
    const data = dataOf(maze)
    // The games that list My mazes all need dots. What follows the first paragraph is advice for other places.
    const [fault] = firstFault(data, true).split(".\n")
    return {
        maze,
        bytes: bytesFor(data),
        fault,
        box: element("input", { type: "checkbox" }),
        note: element("small", {})
    }
}

function labelOf({ maze, box, note }: Row): HTMLElement {
    const words = element("span", {}, element("b", {}, maze.name || "My maze"), " ", note)
    return element("label", {}, box, mazePicture(maze), words)
}

function describeRoom(bytes: number, count: number): string {
    if (count === MOST_MAZES) return `Full: a handheld lists ${MOST_MAZES} mazes at most`
    const more = usualMazesIn(bytes, count)
    const left = `${bytes.toLocaleString("en-US")} bytes left`
    return more > 0 ? `Room for ${counted(more, "more maze")} of 28 x 31 (${left})` : `Nearly full (${left})`
}

export class MazePicker {
    readonly list = element("div", { className: "handheld-mazes" })
    readonly room = element("div", { className: "handheld-room" })
    private readonly bar = element("progress", { ariaLabel: "Room used" })
    private readonly words = element("p", { role: "status" })
    private readonly rows: Row[]

    /** `wanted` has the ticks, and is kept up to date. One that does not fit this board stays in it, for another. */
    constructor(
        private readonly board: Handheld,
        mazes: Maze[],
        wanted: Set<Maze>
    ) {
        this.rows = board.whyNoRoom ? [] : mazes.map(rowOf)
        this.list.append(element("p", {}, this.advice()), ...this.rows.map(labelOf))
        if (this.rows.length === 0) return
        for (const row of this.rows) {
            row.box.checked = wanted.has(row.maze) && !row.fault && this.hasRoomFor(row)
            row.box.onchange = () => {
                if (row.box.checked) wanted.add(row.maze)
                else wanted.delete(row.maze)
                this.update()
            }
        }
        this.bar.max = board.room
        this.room.append(this.bar, this.words)
        this.update()
    }

    ticked(): Maze[] {
        return this.tickedRows().map(({ maze }) => maze)
    }

    private advice(): string {
        if (this.board.whyNoRoom) return `This game cannot take your mazes along, because ${this.board.whyNoRoom}.`
        if (this.rows.length === 0) return "You have no mazes yet. Draw one, and it can go along with the game."
        return "Your handheld gets the whole game. Tick the mazes to go with it."
    }

    private tickedRows(): Row[] {
        return this.rows.filter(({ box }) => box.checked)
    }

    private bytesLeft(): number {
        return this.tickedRows().reduce((left, { bytes }) => left - bytes, this.board.room)
    }

    private hasRoomFor({ bytes }: Row): boolean {
        return bytes <= this.bytesLeft() && this.tickedRows().length < MOST_MAZES
    }

    private update(): void {
        const ticked = this.tickedRows()
        const names = menuNames(ticked.map(({ maze }) => maze.name))
        for (const row of this.rows) {
            const { maze, fault, box, note } = row
            const shownAs = names[ticked.indexOf(row)] ?? maze.name
            box.disabled = fault !== "" || !(box.checked || this.hasRoomFor(row))
            if (fault) note.textContent = `Cannot be played yet. ${fault}.`
            else if (box.disabled) note.textContent = "No room left for this one."
            else if (shownAs !== maze.name) note.textContent = `The handheld calls it “${shownAs}”.`
            else note.textContent = `${maze.width} x ${maze.height}`
        }
        this.bar.value = this.board.room - this.bytesLeft()
        this.words.textContent = describeRoom(this.bytesLeft(), ticked.length)
    }
}
