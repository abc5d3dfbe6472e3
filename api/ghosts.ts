// Ghosts of one's own.
namespace pac {
    /**
     * Add an enemy: a ghost that thinks like one of the four. One that is added in a game joins at once, and is gone in the next.
     * @param color from 1 to 15
     * @param personality how it picks its target
     */
    //% blockId=pac_add_ghost block="add $color ghost that $personality"
    //% color.shadow=colorindexpicker color.defl=7
    //% subcategory="Ghosts" color="#c62f3e" group="Ghosts" weight=100
    //% help="github:Pocket Pac/docs/help/ghosts"
    export function addGhost(color: number, personality: Personality): void {
        const added = new pocket.remix.AddedGhost(
            pocket.remix.within(personality, 0, 3),
            pocket.remix.within(color, 1, 15)
        )
        pocket.remix.addGhost(added)
    }

    /**
     * Add a ghost that thinks your way. Your code runs whenever it has to choose a way, and gives it a target.
     * @param color from 1 to 15
     */
    //% blockId=pac_add_ghost_with_target block="add $color ghost that picks its target with"
    //% color.shadow=colorindexpicker color.defl=7 handlerStatement=1
    //% subcategory="Ghosts" color="#c62f3e" group="Thinking" weight=90
    //% help="github:Pocket Pac/docs/help/targets"
    export function addGhostWithTarget(color: number, pickTarget: () => void): void {
        const added = new pocket.remix.AddedGhost(
            pocket.Personality.Blinky,
            pocket.remix.within(color, 1, 15),
            pickTarget
        )
        pocket.remix.addGhost(added)
    }

    /**
     * Tell the ghost that is picking its target which tile to head for. It may be a wall, or outside the maze.
     * @param column from 1 at the left, eg: 1
     * @param row from 1 at the top, eg: 1
     */
    //% blockId=pac_set_target block="set target to column $column row $row"
    //% column.defl=1 row.defl=1
    //% subcategory="Ghosts" color="#c62f3e" group="Thinking" weight=85
    //% help="github:Pocket Pac/docs/help/targets"
    export function setTarget(column: number, row: number): void {
        const ghost = pocket.remix.find(Actor.AddedGhost)
        if (!ghost) return
        ghost.targetColumn = pocket.remix.within(column, -999, 999) - 1
        ghost.targetRow = pocket.remix.within(row, -999, 999) - 1
    }

    /**
     * Show each ghost's target as a square in its color, under Arcade's or Rush's rules.
     * @param on true to show them, false to hide them
     */
    //% blockId=pac_show_targets block="show ghost targets $on"
    //% on.shadow=toggleOnOff on.defl=true
    //% subcategory="Ghosts" color="#c62f3e" group="Thinking" weight=80
    //% help="github:Pocket Pac/docs/help/targets"
    export function showTargets(on: boolean): void {
        if (!!on == pocket.options.isOn(pocket.Option.ShowTargets)) return
        pocket.options.setForNow(pocket.Option.ShowTargets, !!on)
        // A menu shows the option. A game's picture follows by itself.
        if (!pocket.playView.game) pocket.shell.redraw()
    }

    /** Take away every ghost that you have added, now and for the levels to come. */
    //% blockId=pac_remove_added_ghosts block="remove added ghosts"
    //% subcategory="Ghosts" color="#c62f3e" group="Ghosts" weight=85
    //% help="github:Pocket Pac/docs/help/ghosts"
    export function removeAddedGhosts(): void {
        pocket.remix.removeGhosts()
    }
}
