// Lives and levels by rules of one's own.
namespace pac {
    /** The game, if its actors are moving or about to. */
    function underWay(): pocket.Game | undefined {
        const session = pocket.remix.current()
        if (!session || !session.isPlayed || session.game.phase > pocket.Phase.Ready) return undefined
        return pocket.remix.mayJudge(session) ? session.game : undefined
    }

    /** Take a life, as when a ghost catches Pac. A shield does not stop it. */
    //% blockId=pac_lose_life block="lose a life"
    //% group="Actions" weight=85
    //% help="github:Pocket Pac/docs/help/own-rules"
    export function loseLife(): void {
        const game = underWay()
        if (!game || game.phase == pocket.Phase.Ready) return
        pocket.loseLife(game)
        pocket.sound.play(pocket.sounds.death)
    }

    /** Clear the level now, and go on to the next. After the last, the game is won. */
    //% blockId=pac_clear_level block="clear the level"
    //% group="Actions" weight=80
    //% help="github:Pocket Pac/docs/help/own-rules"
    export function clearLevel(): void {
        const game = underWay()
        if (!game) return
        pocket.endLevel(game)
        pocket.sound.play(pocket.sounds.levelCleared)
    }

    /**
     * Start a level afresh, with the score and the lives as they are. In "on start", each game begins there.
     * @param level from 1, eg: 2
     */
    //% blockId=pac_go_to_level block="go to level $level"
    //% level.defl=2
    //% subcategory="Rules" color="#7a3fb8" group="Levels" weight=95
    //% help="github:Pocket Pac/docs/help/own-rules"
    export function goToLevel(level: number): void {
        pocket.remix.commandInPlay(pocket.remix.Each.Game, session =>
            pocket.remix.goToLevel(session, pocket.remix.within(level, 1, 9999))
        )
    }

    /**
     * Make chance the same in every game: the ghosts' choices, random tiles and Rush's course.
     * @param seed any whole number from 0 to 536870911, eg: 1
     */
    //% blockId=pac_set_seed block="set Pac seed to $seed"
    //% seed.defl=1
    //% subcategory="Rules" color="#7a3fb8" group="Levels" weight=80
    //% help="github:Pocket Pac/docs/help/seed"
    export function setSeed(seed: number): void {
        const game = pocket.remix.played()
        pocket.fixedSeed = pocket.remix.within(seed, 0, pocket.MOST_SEED)
        if (game) game.random = new pocket.Random(pocket.fixedSeed)
    }
}
