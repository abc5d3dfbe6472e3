// Powers. Their seconds are game time, which stands still under READY, in a death and in a pause.
namespace pac {
    /**
     * Keep Pac safe from every ghost for a while. He blinks for the last two seconds.
     * @param seconds how long, eg: 5
     */
    //% blockId=pac_shield block="shield Pac for $seconds seconds"
    //% seconds.defl=5 group="Powers" weight=100
    //% help="github:Pocket Pac/docs/help/shield"
    export function shield(seconds: number): void {
        pocket.remix.hook(pocket.remix.overlays, drawShields)
        pocket.remix.order(pocket.remix.Each.Game, game => {
            game.safe = pocket.remix.ticksOf(seconds)
        })
    }

    /**
     * Make an actor stand still for a while. A frozen ghost can still catch Pac.
     * @param actor who to freeze
     * @param seconds how long, eg: 5
     */
    //% blockId=pac_freeze block="freeze $actor for $seconds seconds"
    //% actor.defl=pac.Actor.AllGhosts seconds.defl=5 group="Powers" weight=90
    //% help="github:Pocket Pac/docs/help/freeze"
    export function freeze(actor: Actor, seconds: number): void {
        pocket.remix.hook(pocket.remix.overlays, drawIce)
        pocket.remix.orderActors(pocket.remix.Each.Game, actor, (_game, found) => {
            found.stillTicks = pocket.remix.ticksOf(seconds)
        })
    }

    /**
     * Turn the ghosts blue, so that Pac can eat them, as a power pellet does.
     * @param seconds how long, eg: 5
     */
    //% blockId=pac_frighten_ghosts block="frighten ghosts for $seconds seconds"
    //% seconds.defl=5 group="Powers" weight=80
    //% help="github:Pocket Pac/docs/help/frighten"
    export function frightenGhosts(seconds: number): void {
        pocket.remix.order(pocket.remix.Each.Game, game => {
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
    //% actor.defl=pac.Actor.ThisGhost group="Powers" weight=70
    //% help="github:Pocket Pac/docs/help/send-home"
    export function sendHome(actor: Actor): void {
        pocket.remix.change(game => {
            for (const found of pocket.remix.findAll(game, actor)) {
                if (found.isPac) found.backToStart()
                else game.rules.sendHome(found)
            }
        })
    }

    /** A box round an actor. A shield's has its corners cut, so that it is not told from ice by colour alone. */
    function drawRing(actor: pocket.Actor, colour: pocket.Colour, cut: number): void {
        pocket.actors.locate(actor)
        const reach = Math.idiv(pocket.board.skin.side * actor.size, 200) + 2
        const left = pocket.actors.x - reach
        const top = pocket.actors.y - reach
        const far = 2 * reach
        if (pocket.actors.y < pocket.camera.areaTop || pocket.actors.y > pocket.camera.areaBottom) return
        for (let side = 0; side <= far; side += far) {
            pocket.box(left + cut, top + side, far + 1 - 2 * cut, 1, colour)
            pocket.box(left + side, top + cut, 1, far + 1 - 2 * cut, colour)
            pocket.box(left + (side ? far - 1 : 1), top + 1, 1, 1, colour)
            pocket.box(left + (side ? far - 1 : 1), top + far - 1, 1, 1, colour)
        }
    }

    function drawShields(game: pocket.Game): void {
        if (game.safe == 0 || game.phase > pocket.Phase.Ready) return
        drawRing(game.pac, pocket.Colour.White, 2)
        if (game.secondPac) drawRing(game.secondPac, pocket.Colour.White, 2)
    }

    function drawIce(game: pocket.Game): void {
        if (game.phase > pocket.Phase.Ready) return
        // Pac also stands still to eat, for three ticks at most.
        for (const actor of pocket.actorsOf(game)) if (actor.stillTicks > 3) drawRing(actor, pocket.Colour.Cyan, 0)
    }
}
