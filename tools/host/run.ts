// A run's mazes and inputs as the settings that the add-ons give to pocket.host. Uses nothing of Node's.
import { hexToBytes } from "@noble/hashes/utils.js"
import { inPiecesOf, type Inputs, type OwnMaze } from "../run/recording.ts"
import { encodeMaze, joinWithLengths } from "./maze.ts"

/** A game gets no more of a maze than its recording holds, or it might not replay. */
function encodeOwnMaze({ width, fourGhosts, tiles: hex }: OwnMaze): Uint8Array {
    const tiles = hexToBytes(hex)
    return encodeMaze({ width, height: tiles.length / width, level: 1, fourGhosts, tiles })
}

/** Pairs of 16-bit numbers. One spare input keeps an empty recording from looking like none. */
function encodeInputs(inputs: Inputs): Uint8Array {
    const pieces = inPiecesOf(0xffff, inputs)
    return new Uint8Array(Uint16Array.from(pieces.length > 0 ? pieces.flat() : [0, 1]).buffer)
}

export function runSettings(mazes: OwnMaze[] | undefined, inputs: Inputs | undefined): Record<string, Uint8Array> {
    return {
        ...(mazes && { "run-mazes": joinWithLengths(mazes.map(encodeOwnMaze)) }),
        ...(inputs && { "run-inputs": encodeInputs(inputs) })
    }
}
