// The score, the lives and the level.
namespace pac {
    /** The set-up can give each game a head start. But on the title screen there is no score, or points a second would pile up there. */
    function changeFigure(given: pocket.remix.Change): void {
        const isAtTitle = pocket.remix.isSetUp() && pocket.shell.ticks > 0 && !pocket.remix.isStartAsked
        if (!isAtTitle) pocket.remix.command(pocket.remix.Each.Game, given)
    }

    let keepsHighScores: boolean

    /**
     * Choose whether a good score asks for initials and goes into the top five. If not, one press of A plays again.
     * @param on true to keep them, as a game does at first; false to leave them out
     */
    //% blockId=pac_keep_high_scores block="keep high scores $on"
    //% on.shadow=toggleOnOff on.defl=false
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=10
    //% help="github:Pocket Pac/docs/help/high-scores"
    export function keepHighScores(on: boolean): void {
        keepsHighScores = on
        pocket.remix.hook(pocket.remix.onBegin, applyHighScores)
        if (pocket.remix.played()) applyHighScores()
    }

    function applyHighScores(): void {
        if (!keepsHighScores) pocket.play.unrank()
    }

    /** The score of the game being played, or 0 when there is none. */
    //% blockId=pac_score block="Pac score"
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=100
    //% help="github:Pocket Pac/docs/help/score"
    export function score(): number {
        const game = pocket.remix.played()
        return game ? game.score : 0
    }

    /**
     * Add points to the score of the game being played, or take some away. It never goes below 0.
     * @param points how many to add, eg: 10
     */
    //% blockId=pac_change_score block="change Pac score by $points"
    //% points.defl=10
    //% group="Actions" weight=90
    //% help="github:Pocket Pac/docs/help/score"
    export function changeScoreBy(points: number): void {
        const whole = pocket.remix.within(points || 0, -9999999, 9999999)
        changeFigure(session => session.game.addScore(whole))
    }

    /** The lives that are left, or 0 when no game is being played. */
    //% blockId=pac_lives block="Pac lives"
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=90
    //% help="github:Pocket Pac/docs/help/lives"
    export function lives(): number {
        const game = pocket.remix.played()
        return game ? game.lives : 0
    }

    /**
     * Give lives in the game being played, or take some away. It never takes the last one.
     * @param lives how many to give, eg: 1
     */
    //% blockId=pac_change_lives block="change Pac lives by $lives"
    //% lives.defl=1
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=85
    //% help="github:Pocket Pac/docs/help/lives"
    export function changeLivesBy(lives: number): void {
        changeFigure(session => {
            const game = session.game
            game.lives = pocket.remix.within(game.lives + (lives || 0), Math.min(1, game.lives), pocket.MOST_LIVES)
        })
    }

    /** The level being played, from 1, or 0 when no game is being played. */
    //% blockId=pac_level block="Pac level"
    //% subcategory="Rules" color="#7a3fb8" group="Levels" weight=100
    //% help="github:Pocket Pac/docs/help/level"
    export function level(): number {
        const game = pocket.remix.played()
        return game ? game.level : 0
    }
}
