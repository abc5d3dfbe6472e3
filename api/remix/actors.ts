// Which actors a pac.Actor stands for.
namespace pocket.remix {
    /** The added ghost that picked its target last, or joined last. */
    export let addedGhost: Actor | undefined
    /** The ghosts that running handlers are about. The one that began last is at the end. */
    export const subjects: Actor[] = []
    /** A ghost that is picking its target, or that a sprite has just been found on. It comes before those. */
    export let foundGhost: Actor | undefined

    export function thisGhost(): Actor | undefined {
        return foundGhost || subjects[subjects.length - 1]
    }

    function isActor(game: Game, actor: Actor, who: pac.Actor): boolean {
        if (actor.isPac) return who == (actor == game.pac ? pac.Actor.Pac : pac.Actor.SecondPac)
        if (who == pac.Actor.AllGhosts) return true
        if (who == pac.Actor.ThisGhost) return actor == thisGhost()
        return who == (actor.driver ? pac.Actor.AddedGhost : pac.Actor.RedGhost + actor.personality)
    }

    export function findAll(game: Game, who: pac.Actor): Actor[] {
        const known = within(who, 0, pac.Actor.SecondPac)
        return actorsOf(game).filter(actor => isActor(game, actor, known))
    }

    /** The one actor that a question is about, in the game being played. */
    export function find(who: pac.Actor): Actor | undefined {
        const game = played()
        if (!game) return undefined
        const all = findAll(game, who)
        return all[Math.max(0, who == pac.Actor.AddedGhost ? all.indexOf(addedGhost as Actor) : 0)]
    }

    /** An order for each actor that `who` stands for. */
    export function orderActors(each: Each, who: pac.Actor, given: (game: Game, actor: Actor) => void): void {
        order(each, game => findAll(game, who).forEach(actor => given(game, actor)))
    }

    /** A setting about actors. One for all ghosts replaces those for single ones, and one for this ghost ends with the level. */
    export function keepFor(setting: Setting, who: pac.Actor, set: (actor: Actor) => void): void {
        const known = within(who, 0, pac.Actor.SecondPac)
        const apply = (game: Game): void => findAll(game, known).forEach(set)
        if (known == pac.Actor.ThisGhost) change(apply)
        else if (known != pac.Actor.AllGhosts) keep(setting + known, apply)
        else for (let one = pac.Actor.RedGhost; one < pac.Actor.AllGhosts; one++) keepFor(setting, one, set)
    }
}
