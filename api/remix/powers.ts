// The shield and the freeze. The rules reset both at a death, a new level and more, so they are topped up in each tick.
namespace pocket.remix {
    export class Freeze {
        /**
         * @param ghost the one that "this ghost" stood for
         * @param until the tick of play at which it ends
         */
        constructor(
            public who: pac.Actor,
            public ghost: Actor | undefined,
            public until: number
        ) {}
    }

    export function shield(session: Session, ticks: number): void {
        hook(onTick, keepShield)
        hook(overlays, drawShields)
        session.game.safe = ticks
        session.safeUntil = session.game.playTicks + ticks
    }

    function keepShield(session: Session): void {
        const game = session.game
        game.safe = Math.max(game.safe, session.safeUntil - game.playTicks)
    }

    export function freeze(session: Session, who: pac.Actor, ticks: number): void {
        const game = session.game
        const ghost = who == pac.Actor.ThisGhost ? thisGhost(session) : undefined
        hook(onTick, keepFrozen)
        hook(overlays, drawIce)
        for (const actor of findAll(session, who)) actor.stillTicks = ticks
        session.freezes = session.freezes.filter(known =>
            known.ghost ? known.ghost != ghost && game.ghosts.indexOf(known.ghost) >= 0 : known.who != who
        )
        session.freezes.unshift(new Freeze(who, ghost, game.playTicks + ticks))
    }

    function keepFrozen(session: Session): void {
        const game = session.game
        if (session.freezes.length == 0) return
        if (session.freezes.every(known => known.until <= game.playTicks)) session.freezes = []
        keepStill(session, game.pac)
        if (game.secondPac) keepStill(session, game.secondPac)
        for (const ghost of game.ghosts) if (ghost.state != GhostState.Eyes) keepStill(session, ghost)
    }

    /** The latest freeze that is about an actor is the one that counts. */
    function keepStill(session: Session, actor: Actor): void {
        for (const known of session.freezes) {
            if (!isActor(session.game, actor, known.who, known.ghost)) continue
            actor.stillTicks = Math.max(actor.stillTicks, known.until - session.game.playTicks)
            return
        }
    }

    /** A box round an actor. A shield's has its corners cut, so that it is not told from ice by colour alone. */
    function drawRing(actor: Actor, colour: Colour, cut: number): void {
        actors.locate(actor)
        const reach = Math.idiv(board.skin.side * extrasOf(actor).size, 200) + 2
        const left = actors.x - reach
        const top = actors.y - reach
        const far = 2 * reach
        if (actors.y < camera.areaTop || actors.y > camera.areaBottom) return
        for (let side = 0; side <= far; side += far) {
            box(left + cut, top + side, far + 1 - 2 * cut, 1, colour)
            box(left + side, top + cut, 1, far + 1 - 2 * cut, colour)
            box(left + (side ? far - 1 : 1), top + 1, 1, 1, colour)
            box(left + (side ? far - 1 : 1), top + far - 1, 1, 1, colour)
        }
    }

    function drawShields(session: Session): void {
        const game = session.game
        if (game.playTicks >= session.safeUntil || game.phase > Phase.Ready) return
        drawRing(game.pac, Colour.White, 2)
        if (game.secondPac) drawRing(game.secondPac, Colour.White, 2)
    }

    function drawIce(session: Session): void {
        if (session.freezes.length == 0 || session.game.phase > Phase.Ready) return
        // Pac also stands still to eat, for three ticks at most.
        for (const actor of actorsOf(session.game)) if (actor.stillTicks > 3) drawRing(actor, Colour.Cyan, 0)
    }
}
