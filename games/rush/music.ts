// Rush's sounds. The tune follows the game's clock half a bar at a time, so it stops with a pause and slows with Slow.
namespace pocket.rushMusic {
    const NOTES_AT_ONCE = 4
    const SLOW_TICKS_PER_SECOND = 45
    /** Each pop of a chain is a step higher on the major scale, up to this step. */
    const HIGHEST_POP = 15

    /** The place in the tune, and the tick of play at which its next notes are due. */
    let place: number
    let dueAt: number
    let trainSize: number

    /** The sounds of one tick. */
    export function play(rules: RushRules): void {
        const game = rules.game
        const events = game.events
        playEventSounds(game, events & ~Happened.GhostEaten)
        if (events & Happened.GhostEaten) {
            const step = Math.clamp(0, HIGHEST_POP, game.chain - 1)
            // Seven steps make an octave of twelve semitones.
            sound.playOnce(sounds.rushPop, Math.idiv(12 * step + 5, 7), sounds.ghostEaten)
        }
        if (game.ticks == 1) place = dueAt = trainSize = 0
        if (game.phase != Phase.Playing) return
        if (rules.renewedAt == game.ticks) sound.playOnce(sounds.rushSweep, 0, sounds.fruit)
        if (rules.fruitAt == game.ticks) sound.playOnce(sounds.rushFruitAppears, 0, sounds.fruit)
        if (rules.train.size > trainSize) sound.playOnce(sounds.rushWake, trainSize, sounds.siren)
        trainSize = rules.train.size
        if (ticksLeftIn(rules) <= HURRY_TICKS && ticksLeftIn(rules) % TICKS_PER_SECOND == 0)
            sound.play(sounds.timerTick)
        if (game.playTicks >= dueAt) playTune(game)
    }

    function playTune(game: Game): void {
        // The tune builds as the clock runs down: it gains notes, and then speed and height.
        const seconds = Math.idiv(game.playTicks, TICKS_PER_SECOND)
        const ticks = seconds < 60 ? 10 : seconds < 120 ? 9 : seconds < 160 ? 8 : 7
        const up = seconds < 120 ? 0 : seconds < 160 ? 2 : 5
        const ms = Math.idiv(1000 * ticks, options.isOn(Option.Slow) ? SLOW_TICKS_PER_SECOND : TICKS_PER_SECOND)
        // At first each voice has every other note. The lead is an octave higher in power.
        playVoice(sounds.rushBass(), sounds.rushBassVoice, seconds < 30 ? 2 : 1, ms, up)
        playVoice(sounds.rushLead(), sounds.rushLeadVoice, seconds < 60 ? 2 : 1, ms, game.power > 0 ? up + 12 : up)
        place += NOTES_AT_ONCE
        dueAt = game.playTicks + NOTES_AT_ONCE * ticks
    }

    function playVoice(notes: string, setVoice: Tune, stride: number, ms: number, up: number): void {
        const tune = (): void => {
            setVoice()
            for (let i = 0; i < NOTES_AT_ONCE; i += stride) {
                sounds.written(notes, (place + i) % sounds.countNotes(notes), stride * ms)
            }
        }
        if (sounds.countNotes(notes) > 0) sound.playOnce(tune, up, sounds.siren)
    }
}
