// Reads a maze from the pixels of a PNG: one pixel, or one square of a single colour, for each tile.
import { isWall, MAX_SIDE, pictureKey } from "./core/core.ts"
import { Draft, refusal, type Reading } from "./draft.ts"
import { flagFor, keyedTile, NO_KEY, symbolsFor, type Key, type Meaning } from "./key.ts"
import { describeUnknown, guessKey, tally } from "./suggest-key.ts"
import type { ReadOptions } from "./text/read.ts"

/** Four bytes for each pixel: red, green, blue and opacity. */
export interface Pixels {
    width: number
    height: number
    data: Uint8Array | Uint8ClampedArray
}

const CLEAR = "clear"
/** Arcade's palette, by colour number. */
const PALETTE = [CLEAR, "#ffffff", "#ff2121", "#ff93c4", "#ff8135", "#fff609", "#249ca3", "#78dc52"].concat([
    "#003fad",
    "#87f2ff",
    "#8e2ec4",
    "#a4839f",
    "#5c406c",
    "#e5cdc4",
    "#91463d",
    "#000000"
])
const ARCADE_WALL = PALETTE[8]
/** Colours that differ by no more than this in each channel are one, as an eye would have it. */
const SLIGHT = 12
/** How many pixels an edge may be out: none; as in a picture that was resized; and as in one that was blurred too. */
const SLACKS = [0, 0.51, 1.5]
/** Smaller squares have to be exact. */
const LEAST_RESIZED = 6
const MIDDLE_GREY = 128
/** An empty room has fewer edges than this each way, and they are rightly far apart. */
const LEAST_EDGES = 4
const CROP = "Crop off any margin"

function differ({ data }: Pixels, one: number, other: number): boolean {
    if (data[4 * one + 3] === 0 && data[4 * other + 3] === 0) return false
    for (let i = 0; i < 4; i++) if (Math.abs(data[4 * one + i] - data[4 * other + i]) > SLIGHT) return true
    return false
}

/** The columns and the rows of pixels at which a new colour begins. */
function edgesOf(pixels: Pixels): [across: number[], down: number[]] {
    const [across, down] = [new Set<number>(), new Set<number>()]
    for (let y = 0, at = 0; y < pixels.height; y++) {
        for (let x = 0; x < pixels.width; x++, at++) {
            if (x > 0 && differ(pixels, at, at - 1)) across.add(x)
            if (y > 0 && differ(pixels, at, at - pixels.width)) down.add(y)
        }
    }
    return [[...across], [...down]]
}

/** The fewest columns and rows of squares whose borders take in every edge. */
function findGrid(pixels: Pixels): { width: number; height: number } | undefined {
    const [across, down] = edgesOf(pixels)
    const isLarge = Math.max(pixels.width, pixels.height) > MAX_SIDE
    for (const slack of isLarge ? SLACKS : [0]) {
        const isOnGrid = (at: number, step: number): boolean => Math.abs(at - step * Math.round(at / step)) <= slack
        for (let width = 1; width <= MAX_SIDE; width++) {
            const side = pixels.width / width
            const height = Math.round(pixels.height / side)
            const isSquare =
                slack > 0
                    ? side >= LEAST_RESIZED && Math.abs(pixels.height - height * side) <= 2
                    : Number.isInteger(side) && height * side === pixels.height
            if (!isSquare || height < 1 || height > MAX_SIDE) continue
            if (across.every(x => isOnGrid(x, side)) && down.every(y => isOnGrid(y, pixels.height / height)))
                return { width, height }
        }
    }
    return undefined
}

const channelsOf = (colour: string): number[] => (colour.match(/\w\w/g) ?? []).map(pair => parseInt(pair, 16))

/** The colour in the middle of each square. One that is all but the same as one of `known` takes its name. */
function coloursOf(pixels: Pixels, width: number, height: number, known: string[]): string[][] {
    const named = known.filter(name => /^#[\da-f]{6}$/.test(name)).map(name => ({ name, channels: channelsOf(name) }))
    const colourAt = (x: number, y: number): string => {
        const at = 4 * (Math.floor(y * pixels.height) * pixels.width + Math.floor(x * pixels.width))
        const own = [...pixels.data.subarray(at, at + 3)]
        if (pixels.data[at + 3] < MIDDLE_GREY) return CLEAR
        const name = `#${own.map(channel => channel.toString(16).padStart(2, "0")).join("")}`
        if (known.includes(name)) return name
        const near = named.find(({ channels }) => channels.every((channel, i) => Math.abs(channel - own[i]) <= SLIGHT))
        if (!near) named.push({ name, channels: own })
        return near?.name ?? name
    }
    return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => colourAt((x + 0.5) / width, (y + 0.5) / height))
    )
}

/** From 0 for black to 255 for white. What is clear is lighter still, so that white on clear is wall. */
function brightness(colour: string): number {
    if (colour === CLEAR) return 256
    const [red, green, blue] = channelsOf(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue
}

/** The user's key, and where that has no wall and leaves just two colours, the darker as wall and the other as dots. */
function withDarkWalls(key: Key, colours: string[]): Key {
    const rest = colours.filter(colour => !key.has(colour)).sort((a, b) => brightness(a) - brightness(b))
    if (symbolsFor(key, "wall").length > 0 || rest.length !== 2) return key
    return new Map<string, Meaning>([[rest[0], "wall"], [rest[1], "dot"], ...key])
}

/** Whether each line of tiles comes at least twice, the outermost apart. */
function isStretched(lines: string[][]): boolean {
    const edges = [...lines.keys()].filter(i => i > 0 && lines[i].join() !== lines[i - 1].join())
    return edges.length >= LEAST_EDGES && !edges.some(edge => edges.includes(edge + 1))
}

/** A margin, or tiles that are not square, still fit a grid: one of smaller squares than the maze's own. */
function warnOfWrongGrid(draft: Draft, rows: string[][]): void {
    const { width, height, tiles } = draft.maze
    const columns = rows[0].map((_, x) => rows.map(row => row[x]))
    const isAtEdge = (cell: number): boolean =>
        cell < width || cell >= tiles.length - width || cell % width === 0 || cell % width === width - 1
    const read = `The picture is read as ${width} x ${height} tiles`
    if (isStretched(rows) || isStretched(columns)) {
        draft.warn("grid", 0, `${read}, with each wall several tiles thick. ${CROP}, and draw the tiles square`)
    } else if (!tiles.some((tile, cell) => isWall(tile) && isAtEdge(cell))) {
        draft.warn("grid", 0, `${read}, with no wall at its edge. ${CROP}`)
    }
}

export function readPixels(pixels: Pixels, { needsDots = true, key: given = NO_KEY }: ReadOptions = {}): Reading {
    const grid = findGrid(pixels)
    if (!grid) {
        const size = `The picture is ${pixels.width} x ${pixels.height} pixels`
        return refusal(
            `${size}, and is no grid of at most ${MAX_SIDE} x ${MAX_SIDE} squares of one colour each. ${CROP}`
        )
    }
    const { width, height } = grid
    const rows = coloursOf(pixels, width, height, [...given.keys(), ...PALETTE])
    const colours = [...tally(rows.flat()).keys()]
    if (colours.length === 1) return refusal("The picture is all one colour")
    const isArcade =
        colours.includes(ARCADE_WALL) && colours.every(colour => PALETTE.includes(colour) || given.has(colour))
    const key = isArcade ? given : withDarkWalls(given, colours)
    const tileOf = (colour: string): number | undefined =>
        keyedTile(key, colour) ?? (isArcade ? pictureKey()[PALETTE.indexOf(colour)] : undefined)

    const placeOf = (cell: number): { line: number; column: number } => ({
        line: Math.floor(cell / width) + 1,
        column: (cell % width) + 1
    })
    const unknown = rows.flat().findIndex(colour => tileOf(colour) === undefined)
    if (unknown >= 0)
        return { ...refusal(describeUnknown(rows, tileOf), "png", placeOf(unknown)), guess: guessKey(rows, tileOf) }
    const draft = new Draft("png", width, height, placeOf, tile => colours.find(colour => tileOf(colour) === tile))
    draft.maze.tiles.set(
        rows.flat().map(colour => (key.get(colour) === "ghost" ? draft.nextGhost() : (tileOf(colour) as number)))
    )
    warnOfWrongGrid(draft, rows)
    if (key !== given) {
        draft.warn("key", 0, `Dark is read as wall. If that is wrong, correct this: ${flagFor(key)}`)
        draft.guess = guessKey(rows, tileOf)
    }
    draft.addStarts()
    draft.check(needsDots)
    return draft.reading()
}
