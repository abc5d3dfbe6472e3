// The ghosts that a remix adds, and how they think.
namespace pocket.remix {
    const TOO_MANY = "A maze holds at most 16 ghosts"
    /** A ghost that joins in play does not appear within this squared distance of Pac. */
    const TOO_NEAR = 9
    const GHOST_BYTES = 240

    export class AddedGhost {
        constructor(
            public personality: Personality,
            public colour: number,
            public pickTarget?: Action
        ) {}
    }

    /** Those of the set-up, which come in every game. */
    let standingGhosts: AddedGhost[] = []

    export function addGhost(ghost: AddedGhost): void {
        hook(onLevel, bringInAll)
        addScale(weighGhosts)
        if (ghost.pickTarget) watchRuns()
        if (!isSetUp()) commandInPlay(Each.Game, session => addToGame(session, ghost))
        else if (standingGhosts.length < MAX_GHOSTS) standingGhosts.push(ghost)
        else warn(TOO_MANY)
    }

    export function removeGhosts(): void {
        if (!isSetUp()) command(Each.Game, removeFromGame)
        standingGhosts = []
    }

    function removeFromGame(session: Session): void {
        session.ghosts = []
        session.game.ghosts = session.game.ghosts.filter(ghost => !ghost.driver)
    }

    function weighGhosts(session: Session | undefined): number {
        if (!session) return GHOST_BYTES * standingGhosts.length
        let inMaze = 0
        for (const ghost of session.game.ghosts) if (ghost.driver) inMaze++
        return GHOST_BYTES * Math.max(inMaze, standingGhosts.length + session.ghosts.length)
    }

    function bringInAll(session: Session): void {
        const ghosts = standingGhosts.concat(session.ghosts)
        for (const ghost of ghosts) bringIn(session, ghost)
        // The rules give each ghost its place in the house.
        if (ghosts.length > 0) session.game.rules.startLife(false)
    }

    function addToGame(session: Session, ghost: AddedGhost): void {
        const game = session.game
        if (!hasRoom(session, GHOST_BYTES, "another ghost")) return
        const actor = bringIn(session, ghost)
        if (!actor) return
        session.ghosts.push(ghost)
        if (session.isStarting) return game.rules.startLife(false)
        const isNear = squaredDistance(game.maze, actor.cell, game.pac.cell) <= TOO_NEAR
        const isInReach = game.paths.pacReaches(actor.cell)
        moveActor(game, actor, isNear && isInReach ? farthestFromPac(game.paths, game.pac.cell) : actor.cell)
    }

    /** A ghost for this level alone, whose start is this cell or the nearest with room. It becomes "this ghost". */
    export function spawn(session: Session, ghost: AddedGhost, cell: number): Actor | undefined {
        addScale(weighGhosts)
        const actor = hasRoom(session, GHOST_BYTES, "another ghost") ? bringIn(session, ghost, cell) : undefined
        chooseGhost(session, actor)
        if (!actor) return undefined
        moveActor(session.game, actor, cell)
        actor.start = actor.cell
        return actor
    }

    /** With no `start`, it starts where the maze's last ghost does. */
    function bringIn(session: Session, ghost: AddedGhost, start?: number): Actor | undefined {
        const game = session.game
        if (game.ghosts.length >= MAX_GHOSTS) {
            warn(TOO_MANY)
            return undefined
        }
        // Rush's followers have no start in the house.
        const last = game.ghosts.filter(known => known.personality <= Personality.Clyde).pop()
        if (start === undefined) start = last ? last.start : farthestFromPac(game.paths, game.pac.start)
        const actor = new Actor(start, ghost.personality)
        actor.backToStart()
        actor.colour = ghost.colour
        giveDriver(actor, ghost.pickTarget)
        game.ghosts.push(actor)
        applyTraits(game, actor)
        return (session.addedGhost = actor)
    }

    function giveDriver(ghost: Actor, pickTarget: Action | undefined): void {
        ghost.driver = (game, chosen) => drive(game, ghost, pickTarget, chosen)
    }

    /** The rules still get the ghost out of its house, turn it round and frighten it. */
    function drive(game: Game, ghost: Actor, pickTarget: Action | undefined, chosen: Dir): Dir {
        const crossesGates = game.rules.crossesGates()
        if (ghost.state != GhostState.Roaming || ghost.frightened) return chosen
        if (!has(ghostChoices(game, ghost, crossesGates), chosen) || !game.paths.pacReaches(ghost.cell)) return chosen
        sessionOf(game).addedGhost = ghost
        aimByPersonality(game, ghost, game.rules.ghostMode != GhostMode.Scatter || pickTarget !== undefined)
        if (pickTarget) {
            const run = new Run(sessionOf(game))
            run.isThinking = true
            run.ghost = ghost
            perform(run, pickTarget)
        }
        // That code may have moved the ghost or changed the walls, so its choices are looked at again.
        return towardTarget(game, ghost, ghostChoices(game, ghost, crossesGates), 1)
    }
}
