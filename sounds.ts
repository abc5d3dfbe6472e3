/*
 * Every sound and tune. Change anything! Empty one to silence it. Lengths are in ms: 1000 is a second.
 *
 *   voice(Voice.Square, 3)             how the notes after it sound, and how loud they are, from 0 to 8
 *   note(Pitch.C4, 120)                middle C. Type "Pitch." to see all the notes, from C2 to B7
 *   slide(Pitch.E5, Pitch.C4, 80)      from one note to another
 *   rest(250)                          silence
 */
namespace pocket.sounds {
    // In the menus

    export function click(): void {
        voice(Voice.Square, 2)
        note(Pitch.C6, 20)
    }

    export function confirm(): void {
        voice(Voice.Square, 2)
        note(Pitch.G5, 40)
        note(Pitch.D6, 70)
    }

    export function refuse(): void {
        voice(Voice.Sawtooth, 3)
        note(Pitch.E3, 100)
        slide(Pitch.B2, Pitch.A2, 180)
    }

    export function unlock(): void {
        voice(Voice.Square, 3)
        note(Pitch.C3, 40)
        rest(60)
        note(Pitch.D5, 80)
        note(Pitch.A5, 80)
        note(Pitch.D6, 320)
    }

    // In play

    export function start(): void {
        voice(Voice.Pulse, 3)
        note(Pitch.G4, 120)
        note(Pitch.C5, 120)
        note(Pitch.E5, 120)
        note(Pitch.G5, 240)
        note(Pitch.E5, 120)
        note(Pitch.A5, 120)
        note(Pitch.G5, 240)
        note(Pitch.D5, 120)
        note(Pitch.F5, 120)
        note(Pitch.B4, 120)
        note(Pitch.D5, 120)
        note(Pitch.C5, 60)
        note(Pitch.G5, 60)
        note(Pitch.C6, 240)
    }

    export function chompDown(): void {
        voice(Voice.Triangle, 5)
        slide(Pitch.E5, Pitch.C4, 80)
    }

    export function chompUp(): void {
        voice(Voice.Triangle, 5)
        slide(Pitch.C4, Pitch.E5, 80)
    }

    export function powerPellet(): void {
        voice(Voice.Square, 2)
        note(Pitch.G5, 40)
        note(Pitch.D6, 70)
    }

    export function ghostEaten(): void {
        voice(Voice.Reed, 3)
        slide(Pitch.GSharp3, Pitch.E6, 200)
        slide(Pitch.E6, Pitch.C7, 120)
    }

    export function fruit(): void {
        voice(Voice.Triangle, 5)
        note(Pitch.E5, 50)
        note(Pitch.B5, 50)
        slide(Pitch.E6, Pitch.A6, 120)
    }

    export function push(): void {
        voice(Voice.Sawtooth, 2)
        slide(Pitch.G2, Pitch.D2, 120)
    }

    export function nearMiss(): void {
        voice(Voice.Sine, 6)
        slide(Pitch.C7, Pitch.C5, 160)
    }

    export function extraLife(): void {
        voice(Voice.Square, 2)
        note(Pitch.E6, 70)
        note(Pitch.G6, 70)
        note(Pitch.C7, 70)
        note(Pitch.E6, 70)
        note(Pitch.G6, 70)
        note(Pitch.C7, 220)
    }

    export function death(): void {
        voice(Voice.Reed, 3)
        rest(250)
        slide(Pitch.G5, Pitch.D5, 160)
        slide(Pitch.E5, Pitch.B4, 160)
        slide(Pitch.C5, Pitch.G4, 160)
        slide(Pitch.A4, Pitch.D4, 160)
        slide(Pitch.E4, Pitch.A2, 300)
        slide(Pitch.C3, Pitch.C5, 80)
    }

    export function levelCleared(): void {
        voice(Voice.Pulse, 3)
        note(Pitch.C5, 100)
        note(Pitch.E5, 100)
        note(Pitch.G5, 100)
        note(Pitch.C6, 100)
        note(Pitch.G5, 100)
        note(Pitch.C6, 100)
        note(Pitch.E6, 400)
    }

    /** It is played three semitones higher than it is written. */
    export function win(): void {
        start()
    }

    /** For each of a timer's last five seconds. */
    export function timerTick(): void {
        voice(Voice.Square, 3)
        note(Pitch.A6, 50)
    }

    // These three start again every 400 ms. The siren gets higher as the dots run out.

    export function siren(): void {
        voice(Voice.Triangle, 1)
        slide(Pitch.D4, Pitch.A4, 200)
        slide(Pitch.A4, Pitch.D4, 200)
    }

    export function fright(): void {
        voice(Voice.Pulse, 1)
        slide(Pitch.D3, Pitch.E4, 100)
        slide(Pitch.D3, Pitch.E4, 100)
        slide(Pitch.E3, Pitch.FSharp4, 100)
        slide(Pitch.E3, Pitch.FSharp4, 100)
    }

    /** An eaten ghost is on its way home. */
    export function eyes(): void {
        voice(Voice.Sine, 2)
        slide(Pitch.A6, Pitch.D6, 200)
        slide(Pitch.G6, Pitch.C6, 200)
    }

    // The title's tune and the shows' have two voices. A line is a bar of eight equal notes of three characters each:
    // C-4, C#4, or ... for a rest.

    export function melodyLeadVoice(): void {
        voice(Voice.Pulse, 2)
    }

    export function melodyBassVoice(): void {
        voice(Voice.Triangle, 3)
    }

    export function titleLead(): string {
        return `
C-5 ... E-5 G-5 ... E-5 G-5 A-5
G-5 ... E-5 C-5 D-5 ... ... ...
D-5 ... F-5 A-5 ... F-5 A-5 B-5
A-5 ... G-5 D-5 E-5 ... ... ...
E-5 G-5 C-6 ... B-5 C-6 G-5 E-5
F-5 A-5 C-6 ... G#5 ... F-5 G#5
G-5 E-5 C-5 E-5 D-5 F-5 B-4 D-5
C-5 ... G-4 ... C-5 ... ... ...`
    }

    export function titleBass(): string {
        return `
C-3 ... G-3 ... C-3 ... G-3 ...
C-3 ... G-3 ... G-2 ... B-2 ...
D-3 ... A-3 ... D-3 ... A-3 ...
G-2 ... G-3 ... C-3 G-2 A-2 B-2
C-3 ... G-3 ... E-3 ... G-3 ...
F-3 ... A-3 ... F-3 ... G#3 ...
G-3 ... E-3 ... G-3 ... G-2 ...
C-3 ... G-2 ... C-3 ... ... ...`
    }

    /** It tiptoes in, and then runs. A show is as long as these eight bars. */
    export function showLead(): string {
        return `
A-4 ... C-5 ... E-5 ... D#5 E-5
... ... C-5 ... A-4 ... ... ...
B-4 ... D-5 ... F-5 ... E-5 F-5
... ... D-5 ... B-4 ... ... ...
C-5 ... C#5 ... D-5 ... D#5 ...
E-5 F-5 E-5 F-5 E-5 ... ... ...
A-5 E-5 C#5 E-5 F#5 D-5 B-4 D-5
E-5 F#5 G#5 B-5 A-5 ... ... ...`
    }

    export function showBass(): string {
        return `
A-2 ... E-3 ... A-2 ... E-3 ...
A-2 ... E-3 ... A-2 ... C-3 ...
D-3 ... F-3 ... D-3 ... F-3 ...
E-3 ... G#3 ... E-3 ... E-2 ...
A-2 ... A#2 ... B-2 ... C-3 ...
E-3 ... E-3 ... E-3 ... E-2 ...
A-2 A-3 A-2 A-3 D-3 A-3 D-3 A-3
E-3 B-3 E-3 B-3 A-2 ... ... ...`
    }

    // Rush

    /** Each ghost in a chain is a step higher. */
    export function rushPop(): void {
        voice(Voice.Noise, 3)
        note(Pitch.C5, 20)
        voice(Voice.Square, 4)
        slide(Pitch.F4, Pitch.F5, 40)
        note(Pitch.F5, 90)
    }

    /** Each sleeper that joins the train is a semitone higher. */
    export function rushWake(): void {
        voice(Voice.Sine, 5)
        slide(Pitch.A4, Pitch.A5, 90)
    }

    export function rushFruitAppears(): void {
        voice(Voice.Square, 2)
        note(Pitch.A5, 50)
        note(Pitch.D6, 50)
        note(Pitch.A6, 140)
    }

    export function rushSweep(): void {
        voice(Voice.Sawtooth, 2)
        slide(Pitch.D3, Pitch.D5, 280)
        slide(Pitch.D5, Pitch.D7, 250)
    }

    // The tune has two voices. A line is a bar of eight equal notes of three characters each: C-4, C#4, or ... for a rest.

    export function rushLeadVoice(): void {
        voice(Voice.Pulse, 1)
    }

    export function rushLead(): string {
        return `
D-5 ... A-4 D-5 F-5 E-5 D-5 A-4
D-5 F-5 A-5 G-5 F-5 ... E-5 C-5
D-5 ... A#4 D-5 F-5 G-5 F-5 D-5
E-5 C-5 G-4 C-5 E-5 G-5 E-5 C-5
D-5 ... A-4 D-5 F-5 G-5 A-5 F-5
A-5 C-6 A-5 G-5 F-5 ... C-5 F-5
G-5 F-5 D-5 A#4 D-5 F-5 G-5 A#5
A-5 ... E-5 G-5 A-5 E-5 C#5 E-5`
    }

    export function rushBassVoice(): void {
        voice(Voice.Triangle, 3)
    }

    export function rushBass(): string {
        return `
D-3 D-4 D-3 D-4 D-3 D-4 A-3 C-4
F-3 F-4 F-3 F-4 C-3 C-4 C-3 C-4
A#2 A#3 A#2 A#3 A#2 A#3 F-3 A#3
C-3 C-4 C-3 C-4 G-3 C-4 E-3 C-4
D-3 D-4 D-3 D-4 D-3 D-4 A-3 D-4
F-3 F-4 F-3 F-4 F-3 F-4 C-4 A-3
G-3 G-4 G-3 G-4 G-3 G-4 D-3 G-3
A-2 A-3 A-2 A-3 E-3 A-3 C#3 A-3`
    }
}
