// Puts mazes in a ready file, exactly or not at all. Uses nothing of Node's, so that the web page can share it.
import { readFlash, withFlash, type Flash } from "./flash-files.ts"
import { fitIn, MARK, SPACE_AT, spaceWith, VERSION, type NamedMaze } from "./maze-space.ts"

/** Why a file is not given out, in words for the player. */
export class Refusal extends Error {}

const DAMAGED = "The file did not arrive whole. Try again."
const OTHER_VERSION = "This page and the file are from different versions of the game. Reload the page, and try again."
const INEXACT = "The mazes could not be put in the file exactly, so it is not safe to use."

function isSame(one: Uint8Array, other: Uint8Array | undefined): boolean {
    return one.length === other?.length && one.every((byte, i) => byte === other[i])
}

function flashIn(file: Uint8Array, fault: string): Flash {
    try {
        return readFlash(file)
    } catch (cause) {
        throw new Refusal(fault, { cause })
    }
}

/** Flash from each mark on. These are not copies. */
function marksIn(flash: Flash): Uint8Array[] {
    const found: Uint8Array[] = []
    for (const run of flash.values()) {
        for (let at = run.indexOf(MARK[0]); at >= 0; at = run.indexOf(MARK[0], at + 1)) {
            if (MARK.every((byte, i) => byte === run[at + i])) found.push(run.subarray(at))
        }
    }
    return found
}

/** The one space, which must be empty, as the build left it. It is not a copy. */
function spaceIn(flash: Flash): Uint8Array {
    const marks = marksIn(flash)
    if (marks.length === 0) throw new Refusal("The file has no place for mazes. Reload the page, and try again.")
    if (marks.length > 1) throw new Refusal(`The file has ${marks.length} places for mazes, so none is safe to use.`)
    const [found] = marks
    if (found[SPACE_AT.version] !== VERSION) throw new Refusal(OTHER_VERSION)
    const empty = spaceWith(found[SPACE_AT.room] | (found[SPACE_AT.room + 1] << 8), [])
    const space = found.subarray(0, empty.length)
    if (!isSame(empty, space)) throw new Refusal(INEXACT)
    return space
}

/** The file with these mazes in its space. With none, it is only checked. Throws a Refusal. */
export function withMazes(file: Uint8Array<ArrayBuffer>, mazes: NamedMaze[]): Uint8Array<ArrayBuffer> {
    const flash = flashIn(file, DAMAGED)
    if (mazes.length === 0) return file
    const space = spaceIn(flash)
    const room = space.length - SPACE_AT.mazes
    // The page has counted the room already, but in the file of its own build.
    if (!fitIn(room, mazes)) throw new Refusal(OTHER_VERSION)
    space.set(spaceWith(room, mazes))

    const patched = withFlash(file, flash)
    const readBack = flashIn(patched, INEXACT)
    const isExact = readBack.size === flash.size && [...flash].every(([at, run]) => isSame(run, readBack.get(at)))
    if (!isExact) throw new Refusal(INEXACT)
    return patched
}
