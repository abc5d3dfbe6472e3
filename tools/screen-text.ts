// Reads the screen as a player does, by its pixels.
import { readMakecodeFile } from "./makecode/pxt.ts"
import { SCREEN_HEIGHT, SCREEN_WIDTH, type Frame } from "./screenshot.ts"

/** The colour of the item that a menu points at. */
export const YELLOW = 5
/** More than any menu has. */
export const MOST_ITEMS = 24

/** One of Arcade's fonts. Each letter is six columns of bits. */
interface Font {
    height: number
    letters: Map<string, number[]>
}

export interface Place {
    x: number
    y: number
    colour: number
}

function loadFonts(): Font[] {
    type Target = { bundledpkgs: Record<string, Record<string, string>> }
    const source = (JSON.parse(readMakecodeFile("pxt-arcade/built/target.json")) as Target).bundledpkgs.screen[
        "text.ts"
    ]
    return [8, 5].map(height => {
        const hex = new RegExp(`const font${height}[^]*?hex\`([^\`]*)`).exec(source)?.[1] ?? ""
        const data = Buffer.from(hex.replace(/\s/g, ""), "hex")
        const letters = new Map<string, number[]>()
        for (let at = 0; at < data.length; at += 8) {
            letters.set(String.fromCharCode(data.readUInt16LE(at)), [...data.subarray(at + 2, at + 8)])
        }
        return { height, letters }
    })
}

let fonts: Font[] | undefined

/** Where a frame shows these words, in one colour. `only` names the colour. */
export function findText({ pixels }: Frame, words: string, only?: number): Place | undefined {
    for (const { height, letters } of (fonts ??= loadFonts())) {
        const columns = [...words].flatMap(letter => letters.get(letter) ?? []).slice(0, -1)
        const inked = columns.findIndex(bits => bits > 0)
        const inkRow = Math.log2(columns[inked] & -columns[inked])
        const matches = (x: number, y: number, colour: number): boolean => {
            for (let i = 0; i < columns.length; i++) {
                for (let row = 0; row < height; row++) {
                    const isInk = pixels[(y + row) * SCREEN_WIDTH + x + i] === colour
                    if (isInk !== !!((columns[i] >> row) & 1)) return false
                }
            }
            return true
        }
        for (let y = 0; y <= SCREEN_HEIGHT - height; y++) {
            for (let x = -1; x <= SCREEN_WIDTH - columns.length; x++) {
                const colour = pixels[(y + inkRow) * SCREEN_WIDTH + x + inked]
                if (colour && colour === (only ?? colour) && matches(x, y, colour)) return { x, y, colour }
            }
        }
    }
    return undefined
}
