// A remix's own sounds, in place of those in sounds.ts.
namespace pac {
    /** Each sound that is playing holds a fiber, and a handheld has room for few. */
    const MOST_AT_ONCE = 4
    const MOST_OF_A_KIND = 2

    /** By Sound, what to do in its place. */
    const replacements: (() => void)[] = []

    /** The kind of each replacement that is playing. */
    const playing: Sound[] = []

    /**
     * Play a sound of your own in place of one of the game's.
     * @param sound which one to replace
     * @param playable what to play
     */
    //% blockId=pac_set_sound block="set sound for $sound to $playable"
    //% playable.shadow=music_melody_playable
    //% subcategory="Looks" color="#b8307f" group="Sounds" weight=100
    //% help="github:Pocket Pac/docs/help/sounds"
    export function setSound(sound: Sound, playable: music.Playable): void {
        if (!playable) return silence(sound)
        // The siren and the sound of fright are asked for again and again, and start anew only when they have ended.
        const most = sound == Sound.Siren || sound == Sound.Fright ? 1 : MOST_OF_A_KIND
        pocket.remix.addScale(weighSounds)
        const kind = pocket.remix.within(sound, 0, Sound.All)
        replaceSound(kind, () => {
            if (playing.length >= MOST_AT_ONCE || playing.filter(one => one == kind).length >= most) return
            const left = pocket.remix.bytesLeft(pocket.remix.sessionInPlay())
            if (playing.length > 0 && left < pocket.remix.FIBER_BYTES) return
            playing.push(kind)
            control.runInParallel(() => {
                music.play(playable, music.PlaybackMode.UntilDone)
                playing.removeElement(kind)
            })
        })
    }

    function weighSounds(): number {
        return pocket.remix.FIBER_BYTES * playing.length
    }

    /**
     * Turn one of the game's sounds off, or all of them.
     * @param sound which one
     */
    //% blockId=pac_silence block="silence $sound"
    //% sound.defl=pac.Sound.Siren
    //% subcategory="Looks" color="#b8307f" group="Sounds" weight=95
    //% help="github:Pocket Pac/docs/help/sounds"
    export function silence(sound: Sound): void {
        replaceSound(sound, pocket.nothing)
    }

    function replaceSound(sound: Sound, replacement: () => void): void {
        const known = pocket.remix.within(sound, 0, Sound.All)
        for (let one = 0; one < Sound.All; one++)
            if (known == one || known == Sound.All) replacements[one] = replacement
        pocket.sound.replace = playReplacement
    }

    function soundOf(tune: pocket.Tune): Sound {
        if (tune == pocket.sounds.start) return Sound.Start
        if (tune == pocket.sounds.chompDown || tune == pocket.sounds.chompUp) return Sound.Dot
        if (tune == pocket.sounds.powerPellet) return Sound.PowerPellet
        if (tune == pocket.sounds.ghostEaten) return Sound.GhostEaten
        if (tune == pocket.sounds.fruit || tune == pocket.sounds.nearMiss) return Sound.Item
        if (tune == pocket.sounds.extraLife) return Sound.ExtraLife
        if (tune == pocket.sounds.death) return Sound.LifeLost
        if (tune == pocket.sounds.levelCleared) return Sound.LevelCleared
        if (tune == pocket.sounds.win) return Sound.Win
        if (tune == pocket.sounds.siren) return Sound.Siren
        if (tune == pocket.sounds.fright || tune == pocket.sounds.eyes) return Sound.Fright
        return tune == pocket.sounds.timerTick ? Sound.Timer : Sound.Menu
    }

    function playReplacement(tune: pocket.Tune): boolean {
        // A remix that has its own sounds for the menus has no tune under them.
        if (tune == pocket.sounds.melodyLeadVoice) return replacements[Sound.Menu] !== undefined
        const replacement = replacements[soundOf(tune)]
        if (replacement) replacement()
        return replacement !== undefined
    }
}
