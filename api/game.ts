// Starting a game, and its score.
namespace pac {
    /**
     * Start a game at once, with no title screen, and start it again whenever it ends.
     * @param rules the rules to play by
     */
    //% blockId=pac_start_game block="start Pac game with $rules rules"
    //% group="Game" weight=100
    export function startGame(rules: Rules): void {
        pocket.remix.awaitGame()
        if (rules == Rules.Arcade) startSoon(pocket.arcade.add())
        else if (rules == Rules.Survival) startSoon(pocket.survival.add())
        else startSoon(pocket.classic.add())
    }

    /** In the next tick, so that the lines after `startGame` count too. */
    function startSoon(mode: pocket.Mode): void {
        pocket.shell.clear().onTick = () => {
            pocket.shell.endAll()
            pocket.play.start(mode, 1, () => startSoon(mode))
        }
    }

    /**
     * Run some code each time that something happens in the game. The game does not wait for it.
     * @param event what has to happen
     */
    //% blockId=pac_on_event block="on $event"
    //% group="Events" weight=100
    export function onEvent(event: Event, handler: () => void): void {
        pocket.remix.listen(event, handler)
    }

    /** The score of the game being played, or 0 when there is none. */
    //% blockId=pac_score block="Pac score"
    //% group="Score" weight=100
    export function score(): number {
        const game = pocket.remix.played()
        return game ? game.score : 0
    }

    /**
     * Add points to the score of the game being played, or take some away. It never goes below 0.
     * @param points how many to add, eg: 10
     */
    //% blockId=pac_change_score block="change Pac score by $points"
    //% points.defl=10 group="Score" weight=90
    export function changeScoreBy(points: number): void {
        pocket.remix.changeGame(game => game.addScore(pocket.remix.within(points || 0, -9999999, 9999999)))
    }

    /** The lives that are left, or 0 when no game is being played. */
    //% blockId=pac_lives block="Pac lives"
    //% group="Score" weight=80
    export function lives(): number {
        const game = pocket.remix.played()
        return game ? game.lives : 0
    }

    /**
     * Give lives in the game being played, or take some away. It never takes the last one.
     * @param lives how many to give, eg: 1
     */
    //% blockId=pac_change_lives block="change Pac lives by $lives"
    //% lives.defl=1 group="Score" weight=75
    export function changeLivesBy(lives: number): void {
        pocket.remix.changeGame(game => {
            game.lives = pocket.remix.within(game.lives + (lives || 0), Math.min(1, game.lives), 99)
        })
    }

    /** The level being played, from 1, or 0 when no game is being played. */
    //% blockId=pac_level block="Pac level"
    //% group="Score" weight=70
    export function level(): number {
        const game = pocket.remix.played()
        return game ? game.level : 0
    }

    function placeOf(who: Actor, wantsRow: boolean): number {
        const game = pocket.remix.played()
        const actor = pocket.remix.find(who)
        if (!game || !actor) return 0
        return 1 + (wantsRow ? game.maze.row(actor.cell) : game.maze.column(actor.cell))
    }

    /**
     * The column that an actor is in, from 1 at the left, or 0 if it is not in the game.
     * @param actor who to look for
     */
    //% blockId=pac_column block="column of $actor"
    //% group="Ghosts" weight=60
    export function column(actor: Actor): number {
        return placeOf(actor, false)
    }

    /**
     * The row that an actor is in, from 1 at the top, or 0 if it is not in the game.
     * @param actor who to look for
     */
    //% blockId=pac_row block="row of $actor"
    //% group="Ghosts" weight=50
    export function row(actor: Actor): number {
        return placeOf(actor, true)
    }
}
