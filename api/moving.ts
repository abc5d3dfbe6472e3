// Where the actors are, and where they go.
namespace pac {
    function placeOf(who: Actor, wantsRow: boolean): number {
        const session = pocket.remix.current()
        const cell = session ? pocket.remix.cellOf(session, who) : pocket.NOWHERE
        if (!session || cell < 0) return 0
        return 1 + (wantsRow ? session.game.maze.row(cell) : session.game.maze.column(cell))
    }

    /**
     * The column that an actor is in, from 1 at the left, or 0 if it is not in the game.
     * @param actor who to look for
     */
    //% blockId=pac_column block="column of $actor"
    //% subcategory="Moving" color="#0b7a85" group="Places" weight=100
    //% help="github:Pocket Pac/docs/help/position"
    export function column(actor: Actor): number {
        return placeOf(actor, false)
    }

    /**
     * The row that an actor is in, from 1 at the top, or 0 if it is not in the game.
     * @param actor who to look for
     */
    //% blockId=pac_row block="row of $actor"
    //% subcategory="Moving" color="#0b7a85" group="Places" weight=95
    //% help="github:Pocket Pac/docs/help/position"
    export function row(actor: Actor): number {
        return placeOf(actor, true)
    }

    /**
     * The way that an actor faces: up (0), left (1), down (2) or right (3).
     * @param actor who to look at
     */
    //% blockId=pac_direction block="direction of $actor"
    //% subcategory="Moving" color="#0b7a85" group="Steering" weight=85
    //% help="github:Pocket Pac/docs/help/directions"
    export function direction(actor: Actor): number {
        const found = pocket.remix.find(actor)
        return found ? found.dir : Direction.Up
    }

    /**
     * True if no wall stops an actor from going that way, from the tile that it is in.
     * @param actor who to ask about
     * @param direction which way
     */
    //% blockId=pac_can_move block="$actor can move $direction"
    //% direction.shadow=pac_direction_value
    //% subcategory="Moving" color="#0b7a85" group="Steering" weight=90
    //% help="github:Pocket Pac/docs/help/directions"
    export function canMove(actor: Actor, direction: number): boolean {
        const game = pocket.remix.played()
        const found = pocket.remix.find(actor)
        if (!game || !found) return false
        const isRoaming = found.state == pocket.GhostState.Roaming
        const crossesGates = !found.isPac && (game.rules.crossesGates() || !isRoaming)
        return pocket.has(game.paths.exits(found.arrival, crossesGates), pocket.remix.within(direction, 0, 3))
    }

    /**
     * Steer Pac. He turns that way as soon as he can, unless the player is pressing an arrow.
     * @param direction which way
     */
    //% blockId=pac_steer block="steer Pac $direction"
    //% direction.shadow=pac_direction_value
    //% subcategory="Moving" color="#0b7a85" group="Steering" weight=100
    //% help="github:Pocket Pac/docs/help/steering"
    export function steer(direction: number): void {
        const game = pocket.remix.played()
        if (game) game.pac.steered = pocket.remix.within(direction, 0, 3)
    }

    /**
     * Put an actor on a tile at once. On a wall or outside the walls, it goes to the nearest tile that Pac can reach.
     * @param actor who to move
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_move_to block="move $actor to column $column row $row"
    //% column.defl=2 row.defl=2
    //% subcategory="Moving" color="#0b7a85" group="Places" weight=90
    //% help="github:Pocket Pac/docs/help/position"
    export function moveTo(actor: Actor, column: number, row: number): void {
        pocket.remix.command(pocket.remix.Each.Level, session => {
            for (const found of pocket.remix.findAll(session, actor)) {
                pocket.moveActor(session.game, found, pocket.remix.cellAt(session.game.maze, column, row))
                pocket.remix.noteMove(found)
            }
        })
    }

    /**
     * How many steps Pac is from the nearest dot, power pellet or dangerous ghost, if he sets off that way.
     * It is 999 if there is none, or if another way is shorter.
     * @param prize what to look for
     * @param direction which way
     */
    //% blockId=pac_steps_to block="steps to a $prize going $direction"
    //% direction.shadow=pac_direction_value
    //% subcategory="Moving" color="#0b7a85" group="Steering" weight=80
    //% help="github:Pocket Pac/docs/help/steering"
    export function stepsTo(prize: Prize, direction: number): number {
        const session = pocket.remix.current()
        if (!session) return pocket.FAR_AWAY
        const search = session.search || new pocket.LookAhead(session.game)
        // A handheld has room for only one search of a large maze, and a ghost may need the next.
        if (!pocket.remix.hasLargeMaze()) session.search = search
        return search.stepsTo(pocket.remix.within(prize, 0, 2), pocket.remix.within(direction, 0, 3))
    }
}
