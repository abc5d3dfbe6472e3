namespace pocket {
    /** In the order of `tunes` in platform/sound.ts. */
    export const enum Sound {
        Click,
        Confirm,
        Refuse,
        Start,
        ChompDown,
        ChompUp,
        Siren,
        Fright,
        GhostEaten,
        Fruit,
        Death,
        ExtraLife,
        Cleared,
        Unlock
    }
}

namespace pocket.sound {
    const INSTRUCTION_BYTES = 12
    /** The MIDI number at which the table of music.lookupFrequency begins. */
    const LOWEST_NOTE = 23

    /**
     * A line for each sound: its count of notes, its wave and its loudness, then for each note the pitch at which it
     * starts and ends (MIDI numbers, 0 for a rest) and its length in hundredths of a second.
     */
    function tunes(): Buffer {
        return hex`
            01 0f 02  545402
            02 0f 02  4f4f04 565607
            02 02 03  34340a 2f2d12
            0e 0d 03  43430c 48480c 4c4c0c 4f4f18 4c4c0c 51510c 4f4f18 4a4a0c 4d4d0c 47470c 4a4a0c 484806 4f4f06 545418
            01 01 05  4c3c08
            01 01 05  3c4c08
            02 01 01  3e4514 453e14
            04 0d 01  32400a 32400a 34420a 34420a
            02 0e 03  385814 58600c
            03 01 05  4c4c05 535305 585d0c
            07 0e 03  000019 4f4a10 4c4710 484310 453e10 402d1e 304808
            06 0f 02  585807 5b5b07 606007 585807 5b5b07 606016
            07 0d 03  48480a 4c4c0a 4f4f0a 54540a 4f4f0a 54540a 585828
            05 0f 03  303004 000006 4a4a08 515108 565620
        `
    }

    /** Each sound as the synthesizer wants it, made when first played, so that play allocates nothing. */
    let made: Buffer[] = []
    let madeAtVolume = 0

    function make(sound: Sound, semitones: number): Buffer {
        const data = tunes()
        let start = 0
        for (; sound > 0; sound--) start += 3 + 3 * data[start]
        const instructions = Buffer.create(data[start] * INSTRUCTION_BYTES)
        for (let note = 0; note < data[start]; note++) {
            const at = start + 3 + 3 * note
            const volume = data[at] > 0 ? (madeAtVolume * data[start + 2]) >> 1 : 0
            const fields = [
                data[start + 1],
                music.lookupFrequency(data[at] + semitones - LOWEST_NOTE),
                data[at + 2] * 10,
                volume,
                volume >> 1,
                music.lookupFrequency(data[at + 1] + semitones - LOWEST_NOTE)
            ]
            for (let i = 0; i < 6; i++) {
                instructions.setNumber(NumberFormat.UInt16LE, note * INSTRUCTION_BYTES + 2 * i, fields[i])
            }
        }
        return instructions
    }

    /** Starts a sound and returns at once. `rise`, from 0 to 3, raises it by that many minor thirds. */
    export function play(sound: Sound, rise = 0): void {
        if (options.isOn(Option.Silent)) return
        // The stock menu sets the volume.
        if (music.volume() != madeAtVolume) {
            madeAtVolume = music.volume()
            made = []
        }
        const key = sound * 4 + rise
        if (!made[key]) made[key] = make(sound, rise * 3)
        music.playInstructions(0, made[key])
    }
}
