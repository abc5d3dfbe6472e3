// These work before a game and during one. A value out of range becomes the nearest one that is in range.
namespace pac {
    let startingLives: number

    /**
     * Set the lives that a game starts with, and those of the game being played.
     * @param lives from 1 to 99, eg: 5
     */
    //% blockId=pac_set_lives block="set Pac lives to $lives"
    //% lives.min=1 lives.max=99 lives.defl=5
    //% group="Game" weight=90
    //% help="github:Pocket Pac/docs/help/lives"
    export function setLives(lives: number): void {
        const game = pocket.remix.played()
        startingLives = pocket.remix.within(lives, 1, pocket.MOST_LIVES)
        pocket.remix.hook(pocket.remix.onNewRules, giveLives)
        if (game) game.lives = startingLives
    }

    function giveLives(rules: pocket.Rules): void {
        rules.scores[pocket.Scores.Lives] = startingLives
    }

    /**
     * Make an actor faster or slower than the rules say.
     * @param actor who to change
     * @param percent from 10 to 300, where 100 is the usual speed, eg: 120
     */
    //% blockId=pac_set_speed block="set speed of $actor to $percent \\%"
    //% percent.min=10 percent.max=300 percent.defl=120
    //% group="Game" weight=85
    //% help="github:Pocket Pac/docs/help/speed"
    export function setSpeed(actor: Actor, percent: number): void {
        pocket.remix.setTrait(pocket.remix.Trait.Speed, actor, found => {
            found.pace = pocket.remix.within(percent, 10, 300)
        })
    }

    /**
     * Set how long a power pellet frightens the ghosts, on every level.
     * @param seconds from 0 to 60, eg: 10
     */
    //% blockId=pac_set_power_time block="set power time to $seconds seconds"
    //% seconds.min=0 seconds.max=60 seconds.defl=10
    //% subcategory="Items" color="#2b7d3a" group="Powers" weight=85
    //% help="github:Pocket Pac/docs/help/frighten"
    export function setPowerTime(seconds: number): void {
        pocket.remix.setting(pocket.remix.Setting.PowerTime, session => {
            session.game.rules.powerTicks = pocket.remix.ticksOf(Math.min(seconds, 60))
        })
    }

    /**
     * Set what eating something scores. Each ghost in a row scores twice as much as the last.
     * @param prize what is eaten
     * @param points from 0 to 10000, eg: 10
     */
    //% blockId=pac_set_points block="set points for a $prize to $points"
    //% points.min=0 points.max=10000 points.defl=10
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=95
    //% help="github:Pocket Pac/docs/help/score"
    export function setPoints(prize: Prize, points: number): void {
        const known = pocket.remix.within(prize, 0, Prize.Ghost)
        const whole = pocket.remix.within(points, 0, 10000)
        pocket.remix.setting(pocket.remix.Setting.Points + known, session => {
            // The prizes are in the order of the columns.
            session.game.rules.scores[pocket.Scores.Dot + known] = whole
        })
    }
}
