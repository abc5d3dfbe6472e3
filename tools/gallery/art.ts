// Reads the gallery's tiles from the text files in gallery/art/. A tile is "NAME means MEANING", and then its rows.
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"

export const TILE_SIZE = 16
const ART = "gallery/art"

export interface Tile {
    name: string
    /** A member of pac.Meaning. */
    meaning: string
    /** A colour from 1 to f for each pixel, or a . for none. */
    rows: string[]
}

function tileIn(text: string, file: string, meanings: string[]): Tile {
    const [heading, ...lines] = text.split("\n")
    const [, name, meaning] = /^([a-z][A-Za-z0-9]*) means (\w+)\s*$/.exec(heading) ?? []
    if (!name) throw new InputError(`${file}: "${heading}" should be like "goldKey means Key"`)
    const fault = (words: string): InputError => new InputError(`${file}: ${name} ${words}`)
    if (!meanings.includes(meaning)) throw fault(`must mean one of ${meanings.join(", ")}`)
    if (lines.length !== TILE_SIZE) throw fault(`has ${lines.length} rows, and needs ${TILE_SIZE}`)
    const rows = lines.map(line => line.replace(/\s/g, ""))
    const bad = rows.findIndex(row => row.length !== TILE_SIZE || /[^.1-9a-f]/.test(row))
    if (bad >= 0) throw fault(`needs ${TILE_SIZE} pixels in row ${bad + 1}, each a . or 1 to 9 or a to f`)
    return { name, meaning, rows }
}

/** The tiles of the project in a folder, in the order of their files. */
export function readTiles(dir: string): Tile[] {
    const members = readUserText(join(dir, "api/meanings.ts")).matchAll(/^ +(\w+),?$/gm)
    const meanings = [...members].map(([, name]) => name)
    const files = readdirSync(join(dir, ART)).filter(name => name.endsWith(".txt"))
    const tiles: Tile[] = []
    for (const file of files.sort().map(name => `${ART}/${name}`)) {
        const text = readUserText(join(dir, file)).replace(/\r|^#.*/gm, "")
        for (const part of text.trim().split(/\n\s*\n/)) {
            const tile = tileIn(part, file, meanings)
            // A tile's meaning is found by its picture.
            const twin = tiles.find(({ name, rows }) => name === tile.name || rows.join() === tile.rows.join())
            if (twin) throw new InputError(`${file}: ${tile.name} has the name or the picture of ${twin.name}`)
            tiles.push(tile)
        }
    }
    return tiles
}
