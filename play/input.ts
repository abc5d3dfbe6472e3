/*
 * The input word: all that the players ask for in one tick, as one number. Buttons, the bot and recordings write it, and
 * the engine reads it. Recordings store it, so its bits never move.
 */
namespace pocket {
    /** Each slot has three bits, from this one up, and holds a direction. */
    export const enum Slot {
        FirstChoice = 0,
        /** Taken where the first choice is a wall. */
        SecondChoice = 3,
        Player2 = 6,
        Player2SecondChoice = 9,
        /** It is always empty, for an actor that no player steers. */
        Nobody = 12
    }

    export const NO_INPUT = 0

    /** An input with this direction in one slot. Add inputs to fill several. */
    export function inputFor(slot: Slot, dir: Dir): number {
        // This swaps Dir.None with 0, so that an empty slot asks for nothing.
        return (dir ^ Dir.None) << slot
    }

    export function wantedDir(input: number, slot: Slot): Dir {
        return ((input >> slot) & 7) ^ Dir.None
    }
}
