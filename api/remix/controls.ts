// Who steers each actor, and how.
namespace pocket.remix {
    let goesBySteps: boolean
    let hasComputerPac: boolean

    export function setController(who: pac.Actor, controller: pac.Controller): void {
        setTrait(Trait.Controller, who, actor => giveTo(actor, controller))
        if (controller == pac.Controller.Player2) useInEachLevel(hearPlayer2)
        if (controller == pac.Controller.Computer && (who == pac.Actor.Pac || who == pac.Actor.SecondPac))
            hasComputerPac = true
        addScale(weighBot)
        useInEachLevel(guideActors)
        playView.followed = player1sActor
    }

    export function useInEachLevel(change: Change): void {
        const session = current()
        hook(onLevel, change)
        if (session) change(session)
    }

    export function guideOf(session: Session): Guide {
        if (!session.guide) session.guide = new Guide(session.game)
        return session.guide
    }

    export function guideActors(session: Session): void {
        const guide = guideOf(session)
        guide.goesBySteps = goesBySteps
        guide.onStep = spendTap
    }

    function giveTo(actor: Actor, controller: pac.Controller): void {
        const isComputer = controller == pac.Controller.Computer
        actor.slot =
            controller == pac.Controller.Player1
                ? Slot.FirstChoice
                : controller == pac.Controller.Player2
                  ? Slot.Player2
                  : Slot.Nobody
        actor.steered = Dir.None
        extrasOf(actor).isSteered = !actor.isPac && !isComputer
        extrasOf(actor).pilot = actor.isPac && isComputer ? newPilot(actor) : undefined
    }

    function newPilot(actor: Actor): (game: Game) => void {
        let bot: Bot | undefined = undefined
        return game => {
            // The bot plays the game's first Pac, so for a moment this one is.
            const first = game.pac
            const ghosts = game.ghosts
            game.pac = actor
            game.ghosts = ghosts.filter(ghost => isThreat(game, ghost))
            if (!bot) bot = new Bot(game)
            actor.steered = wantedDir(bot.input(), Slot.FirstChoice)
            game.pac = first
            game.ghosts = ghosts
        }
    }

    /** The bot expects every ghost to come for it. It would wait for ever for a steered one that keeps its distance. */
    function isThreat(game: Game, ghost: Actor): boolean {
        const tiles = ghost.along == 0 ? 2 : 5
        return !extrasOf(ghost).isSteered || squaredDistance(game.maze, ghost.cell, game.pac.cell) <= tiles * tiles
    }

    /** The bot has two maps of the maze. */
    function weighBot(): number {
        return hasComputerPac ? 2 * mostCells : 0
    }

    export function hearPlayer2(): void {
        player2.listen()
        buttons.secondPlayer = player2.pacSteering
    }

    function isPlayer1s(ghost: Actor): boolean {
        return extrasOf(ghost).isSteered && ghost.slot == Slot.FirstChoice
    }

    /** The camera stays with whoever player 1 steers. */
    function player1sActor(): Actor {
        const game = playView.game
        return game.pac.slot == Slot.FirstChoice ? game.pac : game.ghosts.find(isPlayer1s) || game.pac
    }

    /** A ghost that the computer was steering obeys blocks from now on, until the level ends. */
    export function steerActor(session: Session, actor: Actor, dir: Dir): void {
        if (!actor.isPac && !extrasOf(actor).isSteered) {
            guideOf(session)
            extrasOf(actor).isSteered = true
            actor.slot = Slot.Nobody
        }
        actor.steered = dir
    }

    export function goBySteps(on: boolean): void {
        goesBySteps = on
        useInEachLevel(guideActors)
    }

    /** A tap is kept for a quarter of a second, which would be two steps. */
    function spendTap(actor: Actor): void {
        if (actor.slot == Slot.FirstChoice) buttons.buffer.spend()
        else if (actor.slot == Slot.Player2 && buttons.secondPlayer) player2.spendTap()
    }
}
