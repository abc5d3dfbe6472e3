// What each symbol of a text stands for: by the user's key, and else by its format.
import { legendOf } from "../core/core.ts"
import type { Format } from "../draft.ts"
import { keyedTile, meaningOf, symbolsFor, type Key } from "../key.ts"
import { TILE } from "../maze.ts"
import type { Layout } from "./layout.ts"
import { isDigit } from "./row.ts"

const found = (tile: number): number | undefined => (tile < 0 ? undefined : tile)

export class Legend {
    readonly format: Format
    /** Dots and digits with no walls are more likely a picture that has lost its img than numbered players. */
    readonly hasWalls: boolean
    private readonly letters: string
    private readonly walls: string

    constructor(
        private readonly layout: Layout,
        private readonly key: Key
    ) {
        const isOwn = layout.format === "lay" && symbolsFor(key, "wall").length > 0
        this.format = isOwn ? "key" : layout.format
        this.hasWalls = layout.rows.some(row => row.walls > 0)
        this.letters = legendOf(layout.format)
        this.walls = isOwn ? "" : layout.rows[0].alphabet.walls
    }

    readonly tileOf = (symbol: string): number | undefined => keyedTile(this.key, symbol) ?? this.ownTile(symbol)

    readonly symbolOf = (tile: number): string | undefined => {
        const symbol = [...this.key.keys()].find(each => keyedTile(this.key, each) === tile)
        return symbol ?? (this.format === "key" || meaningOf(tile) === "wall" ? undefined : this.letters[tile])
    }

    isKeyed(symbol: string): boolean {
        return this.key.has(symbol)
    }

    /** Whether it stands for a ghost of no colour of its own. */
    isAnyGhost(symbol: string): boolean {
        return this.isKeyed(symbol) ? this.key.get(symbol) === "ghost" : symbol === "G" && this.layout.format === "lay"
    }

    private ownTile(symbol: string): number | undefined {
        if ([...symbol].length !== 1) return undefined
        if (this.layout.format === "lay") return this.layTile(symbol)
        if (this.layout.format === "picture" && symbol === "0") return TILE.floor
        return found(this.letters.indexOf(symbol.replace(/[A-Z]/, capital => capital.toLowerCase())))
    }

    private layTile(symbol: string): number | undefined {
        if (this.walls.includes(symbol)) return TILE.wall
        // A key of one's own may mean anything by a number.
        if (this.format === "key" && isDigit(symbol)) return undefined
        if (this.hasWalls && /[5-9]/.test(symbol)) return TILE.redStart + ((+symbol - 5) % 4)
        // A ghost house's door. Beside walls of |, a - may as well be a wall.
        const isDoor = symbol === "=" || (symbol === "-" && this.tileOf("|") !== TILE.wall)
        if (this.hasWalls && isDoor) return TILE.gate
        return found(this.letters.indexOf(symbol === "G" ? "1" : symbol === "O" ? "o" : symbol))
    }
}
