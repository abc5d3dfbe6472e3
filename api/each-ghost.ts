// Ghosts one by one.
namespace pac {
    export enum Behavior {
        //% block="as the rules say"
        Usual,
        //% block="patrol"
        Patrol,
        //% block="take the shortest way"
        ShortestWay,
        //% block="wander"
        Wander,
        //% block="stand still"
        Stand
    }

    /**
     * Put one more enemy ghost on a tile, until the level ends. It joins at once, and is now "this ghost".
     * @param color from 1 to 15
     * @param personality how it picks its target
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_spawn_ghost block="spawn $color ghost that $personality at column $column row $row"
    //% color.shadow=colorindexpicker color.defl=7 column.defl=2 row.defl=2 inlineInputMode=inline
    //% subcategory="Ghosts" color="#c62f3e" group="Ghosts" weight=95
    //% help="github:Pocket Pac/docs/help/each-ghost"
    export function spawnGhost(color: number, personality: Personality, column: number, row: number): void {
        const ghost = new pocket.remix.AddedGhost(
            pocket.remix.within(personality, 0, 3),
            pocket.remix.within(color, 1, 15)
        )
        pocket.remix.command(pocket.remix.Each.Level, session => {
            pocket.remix.spawn(session, ghost, pocket.remix.cellAt(session.game.maze, column, row))
        })
    }

    /**
     * Take a ghost out of the maze, until the level ends.
     * @param actor which ghost
     */
    //% blockId=pac_remove_ghost block="remove $actor"
    //% actor.defl=pac.Actor.RedGhost
    //% subcategory="Ghosts" color="#c62f3e" group="Ghosts" weight=90
    //% help="github:Pocket Pac/docs/help/each-ghost"
    export function removeGhost(actor: Actor): void {
        pocket.remix.command(pocket.remix.Each.Level, session => {
            const game = session.game
            const gone = pocket.remix.findAll(session, actor)
            // Rush keeps a list of its followers, and takes one off it by sending it home.
            for (const ghost of gone) if (ghost.personality > pocket.Personality.Clyde) game.rules.sendHome(ghost)
            game.ghosts = game.ghosts.filter(ghost => gone.indexOf(ghost) < 0)
        })
    }

    /** How many ghosts are in the maze, or 0 when no game is being played. */
    //% blockId=pac_ghost_count block="number of ghosts"
    //% subcategory="Ghosts" color="#c62f3e" group="Ghosts" weight=80
    //% help="github:Pocket Pac/docs/help/each-ghost"
    export function ghostCount(): number {
        const game = pocket.remix.played()
        return game ? game.ghosts.length : 0
    }

    /** Run some code once for each ghost, which is "this ghost" meanwhile. In "on start", it runs as each level starts. */
    //% blockId=pac_for_each_ghost block="for each ghost"
    //% handlerStatement=1
    //% subcategory="Ghosts" color="#c62f3e" group="Ghosts" weight=75
    //% help="github:Pocket Pac/docs/help/each-ghost"
    export function forEachGhost(handler: () => void): void {
        pocket.remix.watchRuns()
        pocket.remix.command(pocket.remix.Each.Level, session =>
            pocket.remix.callInGame(session, () => pocket.remix.forEachGhost(session, handler))
        )
    }

    /**
     * Change how a ghost chooses its way. One on patrol goes straight on, and turns only at a wall.
     * @param actor which ghost
     * @param behavior what it does while it is not frightened
     */
    //% blockId=pac_set_behavior block="make $actor $behavior"
    //% actor.defl=pac.Actor.AllGhosts behavior.defl=pac.Behavior.Patrol
    //% subcategory="Ghosts" color="#c62f3e" group="Thinking" weight=100
    //% help="github:Pocket Pac/docs/help/guards"
    export function setBehavior(actor: Actor, behavior: Behavior): void {
        const known: Behavior = pocket.remix.within(behavior, 0, Behavior.Stand)
        pocket.remix.useInEachLevel(pocket.remix.guideActors)
        pocket.remix.setTrait(pocket.remix.Trait.Behavior, actor, ghost => {
            pocket.extrasOf(ghost).behave =
                known == Behavior.Usual ? undefined : (game, chosen, open) => behave(known, game, ghost, chosen, open)
        })
    }

    function behave(
        how: Behavior,
        game: pocket.Game,
        ghost: pocket.Actor,
        chosen: pocket.Dir,
        open: number
    ): pocket.Dir {
        if (how == Behavior.Patrol) return pocket.patrol(ghost, open)
        if (how == Behavior.Wander) return pocket.wander(game, ghost, open)
        return how == Behavior.Stand ? pocket.Dir.None : pocket.takeShortestWay(game, ghost, chosen, open)
    }

    /** Run some code when a ghost catches sight of Pac along a corridor. Dashes show where each ghost is looking. */
    //% blockId=pac_on_pac_seen block="on a ghost sees Pac"
    //% subcategory="Ghosts" color="#c62f3e" group="Thinking" weight=95
    //% help="github:Pocket Pac/docs/help/guards"
    export function onPacSeen(handler: () => void): void {
        pocket.remix.listenForSight(handler)
    }
}
