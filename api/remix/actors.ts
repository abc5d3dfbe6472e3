// Which actors a pac.Actor stands for, and the settings about them.
namespace pocket.remix {
    const SETTING_BYTES = 100

    export const enum Trait {
        Speed,
        Colour,
        Picture,
        Size,
        Controller,
        Behavior
    }

    class ActorSetting {
        constructor(
            public trait: Trait,
            public who: pac.Actor,
            public apply: (actor: Actor) => void
        ) {}
    }

    /** The latest is last, so it wins. */
    const actorSettings: ActorSetting[] = []

    export function knownActor(who: pac.Actor): pac.Actor {
        return within(who, 0, pac.Actor.SecondPac)
    }

    /** A ghost that a sprite has just been found on, or else the one that the caller's handler is about. */
    export function thisGhost(session: Session): Actor | undefined {
        const run = ownRun()
        if (run && run.isThinking) return run.ghost
        return session.touchedGhost || (run ? run.ghost : undefined)
    }

    /** From now on "this ghost" is this one, for the caller. */
    export function chooseGhost(session: Session, ghost: Actor | undefined): void {
        const run = ownRun()
        session.touchedGhost = run ? undefined : ghost
        if (!run) return
        run.ghost = ghost
        run.ghostCell = NOWHERE
    }

    /** A ghost that the handler spawns is not visited, and nor is one that it has removed. */
    export function forEachGhost(session: Session, handler: Action): void {
        const before = thisGhost(session)
        for (const ghost of session.game.ghosts.slice()) {
            if (!handler || session.game.ghosts.indexOf(ghost) < 0) continue
            chooseGhost(session, ghost)
            handler()
        }
        chooseGhost(session, before)
    }

    /** `ghost` is the one that "this ghost" stands for. */
    export function isActor(game: Game, actor: Actor, who: pac.Actor, ghost?: Actor): boolean {
        if (actor.isPac) return who == (actor == game.pac ? pac.Actor.Pac : pac.Actor.SecondPac)
        if (who == pac.Actor.AllGhosts) return true
        if (who == pac.Actor.ThisGhost) return actor == ghost
        return who == (actor.driver ? pac.Actor.AddedGhost : pac.Actor.RedGhost + actor.personality)
    }

    export function findAll(session: Session, who: pac.Actor): Actor[] {
        const known = knownActor(who)
        const ghost = thisGhost(session)
        return actorsOf(session.game).filter(actor => isActor(session.game, actor, known, ghost))
    }

    /** The one actor that a getter is about. */
    export function find(who: pac.Actor): Actor | undefined {
        const session = current()
        if (!session) return undefined
        const all = findAll(session, who)
        return all[Math.max(0, who == pac.Actor.AddedGhost ? all.indexOf(session.addedGhost as Actor) : 0)]
    }

    /** Where an actor is, or NOWHERE. The rules may have sent "this ghost" home before its handler runs. */
    export function cellOf(session: Session, who: pac.Actor): number {
        const run = ownRun()
        if (who == pac.Actor.ThisGhost && run && run.ghostCell >= 0 && run.ghost == thisGhost(session))
            return run.ghostCell
        const actor = find(who)
        return actor ? actor.cell : NOWHERE
    }

    /** The caller has moved an actor, so if that is "this ghost", it is no longer where the event was. */
    export function noteMove(actor: Actor): void {
        const run = ownRun()
        if (run && run.ghost == actor) run.ghostCell = NOWHERE
    }

    /** A setting about actors. One for "this ghost" ends with the level. */
    export function setTrait(trait: Trait, who: pac.Actor, apply: (actor: Actor) => void): void {
        const session = current()
        const known = knownActor(who)
        const old = settingFor(trait, known)
        if (!old && known != pac.Actor.ThisGhost && !hasRoom(session, SETTING_BYTES, "another setting")) return
        // In the set-up, it is about the ghost that the set-up has just spawned.
        if (known == pac.Actor.ThisGhost) return command(Each.Level, each => findAll(each, known).forEach(apply))
        if (session) findAll(session, known).forEach(apply)
        hook(onLevel, applyAllTraits)
        addScale(weighSettings)
        undoIfCutShort(trait + " of " + known, () => replaceSetting(trait, known, old))
        replaceSetting(trait, known, new ActorSetting(trait, known, apply))
    }

    function settingFor(trait: Trait, who: pac.Actor): ActorSetting | undefined {
        return actorSettings.find(one => one.trait == trait && one.who == who)
    }

    function replaceSetting(trait: Trait, who: pac.Actor, made: ActorSetting | undefined): void {
        const old = settingFor(trait, who)
        if (old) actorSettings.removeElement(old)
        if (made) actorSettings.push(made)
    }

    function weighSettings(): number {
        return SETTING_BYTES * actorSettings.length
    }

    function applyAllTraits(session: Session): void {
        for (const actor of actorsOf(session.game)) applyTraits(session.game, actor)
    }

    /** Also for an actor that has joined late. */
    export function applyTraits(game: Game, actor: Actor): void {
        for (const known of actorSettings) if (isActor(game, actor, known.who)) known.apply(actor)
    }
}
