// Turns the bytes of a maze file into text. Uses nothing of Node's, so that the web player can share it.
import { InputError } from "../errors.ts"

export const MOST_MAZE_BYTES = 65536

const PICTURE = "that is a picture, not a maze file: a maze is text"
const DOCUMENT = "that is a spreadsheet, document or archive: save the maze as CSV or plain text"

/** How files that people mistake for mazes begin, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
    [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4}|II\*\0|MM\0\*|[^]{4}ftyp(hei|avif)|<svg)/, PICTURE],
    [/^(PK[^ -~]{2}|\xd0\xcf[^]\xe0|%PDF-|\{\\rtf)/, DOCUMENT]
]

function encodingOf(bytes: Uint8Array): string {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le"
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be"
    // Without a byte order mark, UTF-16 shows by the zero in every other byte: a maze is nearly all ASCII.
    const mostlyZero = (side: number): boolean =>
        bytes.filter((byte, i) => byte === 0 && i % 2 === side).length > bytes.length / 4
    return mostlyZero(1) ? "utf-16le" : mostlyZero(0) ? "utf-16be" : "utf-8"
}

function decodeText(bytes: Uint8Array): string {
    const encoding = encodingOf(bytes)
    try {
        return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes)
    } catch {
        // An older Windows program wrote it. Only a title, a comment or a hard space can be affected.
        return new TextDecoder("windows-1252").decode(bytes)
    }
}

/** Throws an InputError, which does not name the file, for what cannot be a maze. */
export function decodeMazeFile(bytes: Uint8Array): string {
    const opening = String.fromCharCode(...bytes.subarray(0, 16))
    const mistake = SIGNATURES.find(([signature]) => signature.test(opening))
    if (mistake) throw new InputError(mistake[1])
    if (bytes.length > MOST_MAZE_BYTES) throw new InputError("the file is larger than 64 KB, the limit for a maze")
    const text = decodeText(bytes)
    if (text.trim() === "") throw new InputError("the file is empty")
    const controls = text.match(/[^\P{Cc}\t\n\f\r]/gu) ?? []
    if (text.includes("\0") || controls.length > 1 + text.length / 20) {
        throw new InputError("that is not a text file, so it cannot be a maze")
    }
    return text
}
