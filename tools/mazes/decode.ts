// Tells a maze file's bytes for what they are. Uses nothing of Node's, so that the web player can share it.
import { InputError } from "../errors.ts"
import { decodeText } from "../text.ts"
import { withoutSelectors } from "./key.ts"

const MOST_TEXT_BYTES = 65536
/** The limit for a PNG, which may be the larger. */
export const MOST_MAZE_BYTES = 4 * 2 ** 20
const MOST_PIXELS_ACROSS = 4096
/** Where a PNG has its width, and then its height. */
const PNG_SIZE_AT = 16

export const DAMAGED_PNG = "the PNG file is damaged or cut short"
const PICTURE = "that kind of picture cannot be a maze: save it as PNG"
const DOCUMENT = "that is a spreadsheet, document or archive: save the maze as CSV or plain text"

/** How files that people mistake for mazes begin, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
    [/^(\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4}|II\*\0|MM\0\*|[^]{4}ftyp(hei|avif)|<svg)/, PICTURE],
    [/^(PK[^ -~]{2}|\xd0\xcf[^]\xe0|%PDF-|\{\\rtf)/, DOCUMENT]
]

/** What text does not hold: ASCII's control codes, and the code points that other bytes give when read as UTF-16. */
const NOT_TEXT = /[^\P{Cc}\t\n\f\r\x80-\x9f]|[\p{Cs}\p{Co}\p{Cn}]/gu
/** Some programs write one beside each character. A run of them is damage. */
const LONE_NULL = /(?<!\0)\0(?!\0)/g

const openingOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 16))

export function isPng(bytes: Uint8Array): boolean {
    return openingOf(bytes).startsWith("\x89PNG")
}

/** Refuses a PNG that is too large, before its pixels take any memory. */
export function checkPngSize(bytes: Uint8Array): void {
    if (bytes.length > MOST_MAZE_BYTES) throw new InputError("the file is larger than 4 MB, the limit for a PNG maze")
    if (bytes.length < PNG_SIZE_AT + 8) throw new InputError(DAMAGED_PNG)
    const header = new DataView(bytes.buffer, bytes.byteOffset + PNG_SIZE_AT)
    const [width, height] = [header.getUint32(0), header.getUint32(4)]
    if (Math.max(width, height) <= MOST_PIXELS_ACROSS) return
    throw new InputError(`the picture is ${width} x ${height} pixels, and the limit is ${MOST_PIXELS_ACROSS} each way`)
}

/** The text of a maze file. Throws an InputError, which does not name the file, for what cannot be a maze. */
export function decodeMazeFile(bytes: Uint8Array): string {
    const mistake = SIGNATURES.find(([signature]) => signature.test(openingOf(bytes)))
    if (mistake) throw new InputError(mistake[1])
    if (bytes.length > MOST_TEXT_BYTES) throw new InputError("the file is larger than 64 KB, the limit for a maze")
    const text = withoutSelectors(decodeText(bytes)).replace(LONE_NULL, "")
    if (text.trim() === "") throw new InputError("the file is empty")
    const strays = text.match(NOT_TEXT) ?? []
    if (text.includes("\0") || strays.length > 1 + text.length / 20) {
        throw new InputError("that is not a text file, so it cannot be a maze")
    }
    return text
}
