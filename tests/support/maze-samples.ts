// What the tests of maze files share: the sample files, and seeded mazes and damage.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { packageDir } from "../../tools/paths.ts"

export const SAMPLES = { console: "shelves.dat", pacpac: "doors.txt", lay: "yard.lay", picture: "porch.txt" }

export const samplePath = format => join(packageDir, "tests/fixtures/mazes", SAMPLES[format])
export const sample = format => readFileSync(samplePath(format), "utf8")

export const readAll = texts => texts.map(text => readMaze(text))
export const places = notes => notes.map(({ line, column, message }) => `${line}:${column} ${message}`)

/** The text with the character at a line and column, from 1, replaced. */
export function put(text, line, column, replacement) {
    const lines = text.split("\n")
    lines[line - 1] = lines[line - 1].slice(0, column - 1) + replacement + lines[line - 1].slice(column)
    return lines.join("\n")
}

/** Gives a function for whole numbers below a limit. */
export function seeded(seed) {
    return limit => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit)
}

const PLAIN_TILES = {
    console: [0, 1, 1, 1, 2, 9, 10, 10],
    pacpac: [0, 1, 1, 1, 2, 8, 9, 10, 11, 12],
    lay: [0, 1, 1, 1, 2, 10, 10],
    picture: [0, 1, 1, 1, 2, 8, 9, 10, 11, 12]
}

/** A playable maze of any tiles that the format holds, scattered with no regard for looks. */
export function randomMaze(format, below) {
    const side = () => 4 + below(below(5) ? 16 : 61)
    const [width, height] = format === "console" ? [28, 29] : [side(), side()]
    const plain = PLAIN_TILES[format]
    const tiles = Uint8Array.from({ length: width * height }, () => plain[below(plain.length)])
    const free = [...tiles.keys()]
    const place = tile => (tiles[free.splice(below(free.length), 1)[0]] = tile)
    const ghosts = format === "pacpac" ? [4] : [4, 5, 6, 7].filter(() => below(4))
    const letters = { pacpac: [16, 23, 30, 41], picture: [16, 17, 18] }[format]?.filter(() => below(2)) ?? []
    for (const tile of [3, 1, 1, ...ghosts, ...letters, ...letters]) place(tile)
    return { width, height, level: format === "console" ? 1 + below(99) : 1, fourGhosts: format === "pacpac", tiles }
}

const STRAYS = [...'0123456789abzAP%.oG #,;\t\r\n`"/\\é\u{1f47b}', "img`", "10", ""]

/** The text with a few characters or lines changed, added or lost. */
export function mutate(text, below) {
    for (let edits = 1 + below(3); edits > 0; edits--) {
        const at = below(text.length)
        const lines = text.split("\n")
        const kind = below(10)
        if (kind < 5) text = text.replace(/\S/g, tile => (below(text.length) < 3 ? text.match(/\S/g)[at >> 2] : tile))
        else if (kind < 7) text = text.slice(0, at) + STRAYS[below(STRAYS.length)] + text.slice(at + below(2))
        else if (kind < 8) text = lines.toSpliced(below(lines.length), 1).join("\n")
        else if (kind < 9) text = lines.toSpliced(below(lines.length), 0, lines[below(lines.length)]).join("\n")
        else text = text.slice(0, at)
    }
    return text
}

/** The text of the --key that one of these notes offers. */
export const suggestedKey = notes => /--key "(.*)"$/m.exec(notes.map(({ message }) => message).join("\n"))[1]

/** A PNG with a square for each character of the rows. `colours` has red, green, blue and opacity for each, in hex. */
export function pngOf(rows, colours, side) {
    const png = new PNG({ width: Math.round(rows[0].length * side), height: Math.round(rows.length * side) })
    for (let at = 0; at < png.width * png.height; at++) {
        const [x, y] = [at % png.width, Math.floor(at / png.width)].map(pixel => Math.floor((pixel + 0.5) / side))
        png.data.write(colours[rows[y][x]], 4 * at, "hex")
    }
    return PNG.sync.write(png)
}

const TUNNEL = "%%%%%%%\n%G.%.O%\n  P.P  \n%1.%.G%\n%%%%%%%\n"
const commented = text => `# Level 1, by me\n\n// P is Pac\n${text.replace(/\n(.*)\n/, "\n$1  # the top row\n\n")}`

/** Texts as they are typed into a block: indented, with blank lines and comments. */
export const BLOCK_TEXTS = [
    ...Object.keys(SAMPLES).map(sample),
    ...[..."%#X|"].map(wall => TUNNEL.replaceAll("%", wall)),
    TUNNEL.replace(/ +$/m, ""),
    "44444\n47564\n42824\n44444\n",
    sample("pacpac").replaceAll(" ", "")
]
    .flatMap(text => [text, commented(text)])
    .map(text => `\n${text.replace(/^(?=.)/gm, "    ")}`)
