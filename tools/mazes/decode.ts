// Refuses a file that cannot be a maze, by its cause. Uses nothing of Node's, so that the web player can share it.
import { InputError } from "../errors.ts"
import { decodeText } from "../text.ts"

export const MOST_MAZE_BYTES = 65536

const PICTURE = "that is a picture, not a maze file: a maze is text"
const DOCUMENT = "that is a spreadsheet, document or archive: save the maze as CSV or plain text"

/** How files that people mistake for mazes begin, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
    [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4}|II\*\0|MM\0\*|[^]{4}ftyp(hei|avif)|<svg)/, PICTURE],
    [/^(PK[^ -~]{2}|\xd0\xcf[^]\xe0|%PDF-|\{\\rtf)/, DOCUMENT]
]

/** What text does not hold: ASCII's control codes, and the code points that other bytes give when read as UTF-16. */
const NOT_TEXT = /[^\P{Cc}\t\n\f\r\x80-\x9f]|[\p{Cs}\p{Co}\p{Cn}]/gu

/** The text of a maze file. Throws an InputError, which does not name the file, for what cannot be a maze. */
export function decodeMazeFile(bytes: Uint8Array): string {
    const opening = String.fromCharCode(...bytes.subarray(0, 16))
    const mistake = SIGNATURES.find(([signature]) => signature.test(opening))
    if (mistake) throw new InputError(mistake[1])
    if (bytes.length > MOST_MAZE_BYTES) throw new InputError("the file is larger than 64 KB, the limit for a maze")
    const text = decodeText(bytes)
    if (text.trim() === "") throw new InputError("the file is empty")
    const strays = text.match(NOT_TEXT) ?? []
    if (text.includes("\0") || strays.length > 1 + text.length / 20) {
        throw new InputError("that is not a text file, so it cannot be a maze")
    }
    return text
}
