// The notes that sounds.ts is written in, and how they become instructions for Arcade's synthesizer.
namespace pocket {
    /** A function of sounds.ts. */
    export type Tune = () => void
}

namespace pocket.sounds {
    /** The synthesizer's numbers for its waves. */
    export const enum Voice {
        Triangle = 1,
        Sawtooth = 2,
        Sine = 3,
        Noise = 5,
        Pulse = 13,
        Reed = 14,
        Square = 15
    }

    /** Semitones above B0, as music.lookupFrequency counts them. */
    // prettier-ignore
    export const enum Pitch {
        C2 = 13, CSharp2, D2, DSharp2, E2, F2, FSharp2, G2, GSharp2, A2, ASharp2, B2,
        C3, CSharp3, D3, DSharp3, E3, F3, FSharp3, G3, GSharp3, A3, ASharp3, B3,
        C4, CSharp4, D4, DSharp4, E4, F4, FSharp4, G4, GSharp4, A4, ASharp4, B4,
        C5, CSharp5, D5, DSharp5, E5, F5, FSharp5, G5, GSharp5, A5, ASharp5, B5,
        C6, CSharp6, D6, DSharp6, E6, F6, FSharp6, G6, GSharp6, A6, ASharp6, B6,
        C7, CSharp7, D7, DSharp7, E7, F7, FSharp7, G7, GSharp7, A7, ASharp7, B7
    }

    const MOST_LOUDNESS = 8
    const NOTE_BYTES = 12

    /** The tune being made, and how its next note sounds. */
    let instructions: Buffer
    let filled: number
    let semitonesUp: number
    let wave: Voice
    let level: number

    export function instructionsFor(tune: Tune, higher: number): Buffer {
        instructions = hex``
        semitonesUp = higher
        voice(Voice.Square, 3)
        tune()
        return instructions
    }

    export function voice(chosen: Voice, loudness: number): void {
        wave = chosen
        level = (music.volume() * Math.clamp(0, MOST_LOUDNESS, loudness)) >> 1
    }

    export function note(pitch: Pitch, ms: number): void {
        slide(pitch, pitch, ms)
    }

    export function slide(from: Pitch, to: Pitch, ms: number): void {
        add(music.lookupFrequency(from + semitonesUp), music.lookupFrequency(to + semitonesUp), ms, level)
    }

    export function rest(ms: number): void {
        add(0, 0, ms, 0)
    }

    /** Plays a note that is written as a word, such as "C-4" or "F#5". Anything else is a rest. */
    export function written(word: string, ms: number): void {
        const letter = "C D EF G A B".indexOf(word.charAt(0))
        const octave = "234567".indexOf(word.charAt(2))
        if (Math.min(letter, octave) < 0) rest(ms)
        else note(Pitch.C2 + 12 * octave + letter + (word.charAt(1) == "#" ? 1 : 0), ms)
    }

    /** Each note fades to half of its volume. */
    function add(startHz: number, endHz: number, ms: number, volume: number): void {
        const before = instructions
        filled = before.length
        instructions = Buffer.create(filled + NOTE_BYTES)
        instructions.write(0, before)
        append(wave)
        append(startHz)
        append(ms)
        append(volume)
        append(volume >> 1)
        append(endHz)
    }

    function append(value: number): void {
        instructions.setNumber(NumberFormat.UInt16LE, filled, value)
        filled += 2
    }
}
