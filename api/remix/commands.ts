/*
 * How a remix's calls reach a game. What is said with no game on is set-up, and what is said in a game happens now.
 *
 *   a getter    asks `current()` or `played()`
 *   a command   changes one game: `command`
 *   a setting   changes this game and all later ones: `setting`
 */
namespace pocket.remix {
    const MOST_WAITING = 200
    /** The heap that a command takes while it waits. */
    const COMMAND_BYTES = 40

    /** What a command of the set-up is done again for. */
    export const enum Each {
        Level,
        Game
    }

    /** The settings that are about a whole level. Points takes one place for each pac.Prize. */
    export const enum Setting {
        PowerTime,
        WallColours,
        Points
    }

    const settings: Change[] = []
    /** The set-up's commands, by Each. */
    const standing: Change[][] = [[], []]
    export let setUpBytes = 0
    /** A new game is about to take the last one's place, and these commands wait for it. */
    let coming: Change[] | undefined
    /** `startGame` was called, and the title screen has not been shown since. */
    export let isStartAsked = false
    /** Set once a remix has handlers. */
    export let beforeLeaving: Action | undefined

    /** The game that the caller is about, also when it is over and its results are shown. */
    export function current(): Session | undefined {
        join()
        const run = ownRun()
        return run && run.isThinking && run.session ? run.session : sessionInPlay()
    }

    /** No game is on, and none is about to take the last one's place. */
    export function isSetUp(): boolean {
        return !current() && !play.game && !coming
    }

    export function played(): Game | undefined {
        const session = current()
        return session ? session.game : undefined
    }

    export function command(each: Each, given: Change): void {
        const session = current()
        setUpLevel = applySetUp
        if (coming && !isThinking()) putOff(coming, given)
        else if (session) {
            given(session)
            session.search = undefined
            if (each == Each.Level) session.hasChangedLevel = true
        } else if (!play.game && !isIdleLoop()) putOff(standing[each], given)
    }

    function isThinking(): boolean {
        const run = ownRun()
        return !!run && run.isThinking
    }

    /** A command that the demo and the self-test go without. */
    export function commandInPlay(each: Each, given: Change): void {
        command(each, session => {
            if (session.isPlayed) given(session)
            else if (session.game.ticks == 0) session.beforePlay.push(given)
        })
    }

    /** `apply` runs now if there is a game, and at the start of each level. */
    export function setting(which: number, apply: Change): void {
        const session = current()
        const before = settings[which]
        setUpLevel = applySetUp
        undoIfCutShort("setting " + which, () => (settings[which] = before))
        settings[which] = apply
        if (session) apply(session)
    }

    /**
     * The caller is about to end the game that is on, if there is one.
     * @param isReplaced another takes its place, and commands go to that one alone
     */
    export function leaveGame(isReplaced: boolean): void {
        if (beforeLeaving) beforeLeaving()
        isStartAsked = false
        coming = isReplaced ? coming || [] : undefined
    }

    export function isGameExpected(): boolean {
        return coming !== undefined
    }

    function applySetUp(session: Session): void {
        for (const apply of settings) if (apply) apply(session)
        runAll(standing[Each.Level], session)
    }

    /** The game that they waited for cannot be played. */
    export function dropWaiting(): void {
        coming = undefined
    }

    export function setUpGame(session: Session): void {
        const waiting = coming || []
        coming = undefined
        runAll(standing[Each.Game], session)
        runAll(waiting, session)
    }

    /** Counts what the set-up holds on to for good. Gives false, and says so, if there is no room for it. */
    export function keepInSetUp(bytes: number, what: string): boolean {
        if (!hasRoom(undefined, bytes, what)) return false
        setUpBytes += bytes
        return true
    }

    function putOff(list: Change[], given: Change): void {
        if (list.length >= MOST_WAITING) warn("At most 200 blocks can wait for the game")
        else if (list == coming || keepInSetUp(COMMAND_BYTES, "more set-up")) list.push(given)
    }
}
