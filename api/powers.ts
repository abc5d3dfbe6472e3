// Powers. Their seconds are game time, which stands still under READY, in a death and in a pause.
namespace pac {
    /**
     * Keep Pac safe from every ghost for a while. He blinks for the last two seconds.
     * @param seconds how long, eg: 5
     */
    //% blockId=pac_shield block="shield Pac for $seconds seconds"
    //% seconds.defl=5
    //% subcategory="Items" color="#2b7d3a" group="Powers" weight=100
    //% help="github:Pocket Pac/docs/help/shield"
    export function shield(seconds: number): void {
        pocket.remix.command(pocket.remix.Each.Game, session =>
            pocket.remix.shield(session, pocket.remix.ticksOf(seconds))
        )
    }

    /**
     * Make an actor stand still for a while. A frozen ghost can still catch Pac.
     * @param actor who to freeze
     * @param seconds how long, eg: 5
     */
    //% blockId=pac_freeze block="freeze $actor for $seconds seconds"
    //% actor.defl=pac.Actor.AllGhosts seconds.defl=5
    //% subcategory="Items" color="#2b7d3a" group="Powers" weight=95
    //% help="github:Pocket Pac/docs/help/freeze"
    export function freeze(actor: Actor, seconds: number): void {
        pocket.remix.command(pocket.remix.Each.Game, session =>
            pocket.remix.freeze(session, pocket.remix.knownActor(actor), pocket.remix.ticksOf(seconds))
        )
    }

    /**
     * Turn the ghosts blue, so that Pac can eat them, as a power pellet does.
     * @param seconds how long, eg: 5
     */
    //% blockId=pac_frighten_ghosts block="frighten ghosts for $seconds seconds"
    //% seconds.defl=5
    //% subcategory="Items" color="#2b7d3a" group="Powers" weight=90
    //% help="github:Pocket Pac/docs/help/frighten"
    export function frightenGhosts(seconds: number): void {
        pocket.remix.command(pocket.remix.Each.Game, session => {
            const game = session.game
            // The panel has room for two digits.
            game.frighten(pocket.remix.ticksOf(Math.min(seconds, 99)))
            for (const ghost of game.ghosts) ghost.mustReverse = game.power > 0
        })
    }

    /**
     * Send an actor back to its start, for no points. Under Arcade's rules a ghost's eyes run there.
     * @param actor who to send
     */
    //% blockId=pac_send_home block="send $actor home"
    //% actor.defl=pac.Actor.AllGhosts
    //% subcategory="Items" color="#2b7d3a" group="Powers" weight=80
    //% help="github:Pocket Pac/docs/help/send-home"
    export function sendHome(actor: Actor): void {
        if (pocket.remix.isSetUp()) return
        pocket.remix.command(pocket.remix.Each.Game, session => {
            for (const found of pocket.remix.findAll(session, actor)) {
                if (found.isPac) found.backToStart()
                else session.game.rules.sendHome(found)
                pocket.leaveWall(session.game, found)
                pocket.remix.noteMove(found)
            }
        })
    }
}
