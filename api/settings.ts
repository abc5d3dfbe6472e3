// These work before a game and during one. A value out of range becomes the nearest one that is in range.
namespace pac {
    export enum Prize {
        //% block="dot"
        Dot,
        //% block="power pellet"
        PowerPellet,
        //% block="ghost"
        Ghost
    }

    export enum Personality {
        //% block="chases Pac"
        Chaser,
        //% block="aims ahead of Pac"
        Ambusher,
        //% block="closes in with the first ghost"
        Flanker,
        //% block="is shy"
        Shy
    }

    /**
     * Set the lives that a game starts with, and those of the game being played.
     * @param lives from 1 to 99, eg: 5
     */
    //% blockId=pac_set_lives block="set Pac lives to $lives"
    //% lives.min=1 lives.max=99 lives.defl=5 group="Rules" weight=100
    export function setLives(lives: number): void {
        const wishes = pocket.remix.wishes()
        wishes.lives = pocket.remix.within(lives, 1, 99)
        const game = pocket.remix.played()
        if (game) game.lives = wishes.lives
    }

    /**
     * Make an actor faster or slower than the rules say.
     * @param actor who to change
     * @param percent from 10 to 300, where 100 is the usual speed, eg: 120
     */
    //% blockId=pac_set_speed block="set speed of $actor to $percent \\%"
    //% percent.min=10 percent.max=300 percent.defl=120 group="Rules" weight=90
    export function setSpeed(actor: Actor, percent: number): void {
        pocket.remix.wishFor(pocket.remix.wishes().paces, actor, pocket.remix.within(percent, 10, 300))
    }

    /**
     * Set how long a power pellet frightens the ghosts, on every level.
     * @param seconds from 0 to 60, eg: 10
     */
    //% blockId=pac_set_power_time block="set power time to $seconds seconds"
    //% seconds.min=0 seconds.max=60 seconds.defl=10 group="Rules" weight=80
    export function setPowerTime(seconds: number): void {
        pocket.remix.wishes().powerTicks = pocket.remix.within(seconds * 60, 0, 3600)
    }

    /**
     * Set what eating something scores. Each ghost in a row scores twice as much as the last.
     * @param prize what is eaten
     * @param points from 0 to 10000, eg: 10
     */
    //% blockId=pac_set_points block="set points for a $prize to $points"
    //% points.min=0 points.max=10000 points.defl=10 group="Rules" weight=70
    export function setPoints(prize: Prize, points: number): void {
        pocket.remix.wishes().points[pocket.remix.within(prize, 0, 2)] = pocket.remix.within(points, 0, 10000)
        pocket.remix.apply()
    }

    /**
     * Set the color of Pac or of a ghost.
     * @param actor who to paint
     * @param color from 1 to 15
     */
    //% blockId=pac_set_color block="set color of $actor to $color"
    //% color.shadow=colorindexpicker color.defl=7 group="Looks" weight=100
    export function setColor(actor: Actor, color: number): void {
        pocket.remix.wishFor(pocket.remix.wishes().colours, actor, pocket.remix.within(color, 1, 15))
        pocket.shell.redraw()
    }

    /**
     * Set the colors of the walls.
     * @param line the color of their outline, from 1 to 15
     * @param inside the color within thick walls, from 0 to 15
     */
    //% blockId=pac_set_wall_colors block="set wall colors to $line with $inside inside"
    //% line.shadow=colorindexpicker line.defl=7 inside.shadow=colorindexpicker inside.defl=12 group="Looks" weight=90
    export function setWallColors(line: number, inside: number): void {
        pocket.remix.wishes().lineColour = pocket.remix.within(line, 1, 15)
        pocket.remix.wishes().fillColour = pocket.remix.within(inside, 0, 15)
        pocket.remix.apply()
        pocket.shell.redraw()
    }

    /**
     * Draw Pac or a ghost with a picture of your own. Paint it facing right; it is shrunk to fit the maze.
     * @param actor who to dress up
     * @param picture the picture
     */
    //% blockId=pac_set_picture block="set picture of $actor to $picture"
    //% picture.shadow=screen_image_picker picture.defl=sprites.duck.duck3 group="Looks" weight=80
    export function setPicture(actor: Actor, picture: Image): void {
        pocket.remix.wishFor(pocket.remix.wishes().pictures, actor, picture)
    }

    /**
     * Add a ghost that thinks like one of the four. It joins when a level begins; a maze holds 16 ghosts at most.
     * @param color from 1 to 15
     * @param personality how it picks its target
     */
    //% blockId=pac_add_ghost block="add $color ghost that $personality"
    //% color.shadow=colorindexpicker color.defl=7 group="Ghosts" weight=100
    export function addGhost(color: number, personality: Personality): void {
        const added = new pocket.remix.AddedGhost(
            pocket.remix.within(personality, 0, 3),
            pocket.remix.within(color, 1, 15)
        )
        pocket.remix.wishes().ghosts.push(added)
    }

    /**
     * Add a ghost that thinks your way. Your code runs whenever it has to choose a way, and gives it a target.
     * @param color from 1 to 15
     */
    //% blockId=pac_add_ghost_with_target block="add $color ghost that picks its target with"
    //% color.shadow=colorindexpicker color.defl=7 handlerStatement=1 group="Ghosts" weight=90
    export function addGhostWithTarget(color: number, pickTarget: () => void): void {
        const added = new pocket.remix.AddedGhost(
            pocket.Personality.Blinky,
            pocket.remix.within(color, 1, 15),
            pickTarget
        )
        pocket.remix.wishes().ghosts.push(added)
    }

    /**
     * Tell the ghost that is picking its target which tile to head for. It may be a wall, or outside the maze.
     * @param column from 1 at the left, eg: 1
     * @param row from 1 at the top, eg: 1
     */
    //% blockId=pac_set_target block="set target to column $column row $row"
    //% column.defl=1 row.defl=1 group="Ghosts" weight=80
    export function setTarget(column: number, row: number): void {
        const ghost = pocket.remix.find(Actor.AddedGhost)
        if (!ghost) return
        ghost.targetColumn = pocket.remix.within(column, -999, 999) - 1
        ghost.targetRow = pocket.remix.within(row, -999, 999) - 1
    }
}
