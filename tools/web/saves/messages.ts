// What a page and `play` say to each other about the saves.
import type { Saves } from "../../simulator/saves.ts"
import type { Merged } from "./merge.ts"

/** A page asks for its changes from `base` to `mine` to be saved. `held` makes up for what the file has lost. */
export interface SaveRequest {
    held: Saves
    base: Saves
    mine: Saves
}

/** `saves` is what the file holds now. */
export interface SaveReply extends Merged {
    damage?: string
    /** Why the file could not be written. */
    refusal?: string
}
