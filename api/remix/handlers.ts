// Tells a remix's handlers what happens in the game.
namespace pocket.remix {
    /** READY waits this long at most for the handlers of a start. */
    const MOST_START_TICKS = 5 * TICKS_PER_SECOND
    const HANDLER_BYTES = 150

    /** A key is a pac.Event, an item's name or a button, and has one handler. */
    const keys: string[] = []
    const handlers: Handler[] = []

    export function listen(key: string, code: Action): Handler {
        watchTurns()
        addScale(weighHandlers)
        const place = placeIn(keys, key)
        if (!handlers[place]) handlers[place] = new Handler(code)
        handlers[place].code = code
        return handlers[place]
    }

    function weighHandlers(): number {
        return HANDLER_BYTES * handlers.length
    }

    /** The program has code of its own that runs in play. */
    export function hasHandlers(): boolean {
        return handlers.length + game.currentScene().gameForeverHandlers.length > 0
    }

    export function isHeard(key: string): boolean {
        return keys.indexOf(key) >= 0
    }

    /** Its handler has begun a hold and ended, and so needs to run again to end that. */
    export function isHolding(session: Session, key: string): boolean {
        const place = keys.indexOf(key)
        return place >= 0 && session.holder == handlers[place] && !isBusyAt(session, place)
    }

    /** Gives false if nothing listens. */
    export function tell(session: Session, key: string, ghost?: Actor): boolean {
        const place = keys.indexOf(key)
        if (place < 0) return false
        if (!session.turns[place]) session.turns[place] = new Turns(handlers[place], session.due, false)
        raise(session.turns[place], ghost, ghost ? ghost.cell : NOWHERE)
        return true
    }

    export function eventKey(event: pac.Event): string {
        return "event " + event
    }

    export function listenToEvent(event: pac.Event, code: Action): void {
        const handler = listen(eventKey(event), code)
        handler.isForLevel = event == pac.Event.LevelStarted
        handler.outlastsGame = event == pac.Event.GameWon || event == pac.Event.GameLost
        hook(onBegin, startGame)
        onEvent = passOn
        hook(onTick, watchGame)
    }

    export function isBusyWith(session: Session, event: pac.Event): boolean {
        return isBusyAt(session, keys.indexOf(eventKey(event)))
    }

    function isBusyAt(session: Session, place: number): boolean {
        return place >= 0 && !!session.turns[place] && session.turns[place].isBusy()
    }

    function startGame(session: Session): void {
        startLevel(session)
        tell(session, eventKey(pac.Event.GameStarted))
    }

    /** The last level's handler ends with that level, so that it can run for this one. */
    function startLevel(session: Session): void {
        const place = keys.indexOf(eventKey(pac.Event.LevelStarted))
        if (place >= 0) {
            for (const run of runs) if (run.handler == handlers[place] && run.session && session.turns[place]) drop(run)
            session.turns[place] = undefined as never
        }
        session.isStarting = true
        session.levelIsTold = false
        session.startTicks = 0
    }

    /** Up to LevelCleared, a pac.Event has the number of the engine's own. */
    function passOn(session: Session, event: Happened, actor?: Actor): void {
        if (event == Happened.NewLevel) startLevel(session)
        else if (event <= Happened.Cleared) tell(session, eventKey(event as number), actor)
    }

    function watchGame(session: Session): void {
        const game = session.game
        if (game.phase == Phase.Playing) {
            if (game.pac.arrival === session.lastCell) return
            session.lastCell = game.pac.arrival
            tell(session, eventKey(pac.Event.TileEntered))
        } else if (game.phase == Phase.Ready) {
            session.lastCell = NOWHERE
            if (session.isStarting) awaitStart(session)
        } else if (game.phase >= Phase.Won) tellOfEnd(session)
    }

    export function tellOfEnd(session: Session): void {
        if (session.endIsTold) return
        session.endIsTold = true
        const event = session.game.phase == Phase.Won ? pac.Event.GameWon : pac.Event.GameLost
        // The handler has its turn before the results are shown, so that it can hold them back.
        if (tell(session, eventKey(event))) holdForAMoment(session)
    }

    /** The level's handler follows the game's, and play waits for both. */
    function awaitStart(session: Session): void {
        const isLate = ++session.startTicks > MOST_START_TICKS
        // A GameStarted that never ends has been told of once, and later levels do not wait for it.
        const awaitsGame = session.game.playTicks == 0 && isBusyWith(session, pac.Event.GameStarted)
        if (!session.levelIsTold && (isLate || !awaitsGame)) {
            session.levelIsTold = true
            tell(session, eventKey(pac.Event.LevelStarted))
        }
        session.isStarting = !isLate && (awaitsGame || isBusyWith(session, pac.Event.LevelStarted))
        if (session.isStarting) session.game.phaseLeft = Math.max(session.game.phaseLeft, 2)
        if (isLate) warn('READY waits 5 seconds.\nUse "hold Pac game"')
    }
}
