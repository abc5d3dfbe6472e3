namespace pocket {
    /** The siren, the sound of fright and that of eyes are as long as this. */
    const LOOP_TICKS = 24

    export function playEventSounds(game: Game, events: number): void {
        if (events & Happened.Dot) sound.play(game.dotsLeft & 1 ? sounds.chompUp : sounds.chompDown)
        if (events & Happened.PowerPellet) sound.play(sounds.powerPellet)
        if (events & Happened.GhostEaten) sound.play(sounds.ghostEaten)
        if (events & (Happened.Fruit | Happened.Item)) sound.play(sounds.fruit)
        if (events & Happened.NearMiss) sound.play(sounds.nearMiss)
        if (events & Happened.ExtraLife) sound.play(sounds.extraLife)
        if (events & Happened.Caught) sound.play(sounds.death)
        if (events & Happened.Cleared) sound.play(sounds.levelCleared)
    }

    function isEyes(ghost: Actor): boolean {
        return ghost.state == GhostState.Eyes
    }

    /** The sounds of one tick of a game. */
    export function playUsualSounds(game: Game): void {
        if (game.events != 0) playEventSounds(game, game.events)
        if (game.playTicks % LOOP_TICKS != 1) return
        if (game.phase != Phase.Playing) return
        // The siren rises as the dots run out; where there are none, with the level.
        const rise = game.dots > 0 ? Math.idiv(4 * (game.dots - game.dotsLeft), game.dots) : game.level - 1
        if (game.ghosts.some(isEyes)) sound.play(sounds.eyes)
        else if (game.power > 0) sound.play(sounds.fright)
        else if (game.ghosts.length > 0) sound.play(sounds.siren, rise & 3)
    }
}
