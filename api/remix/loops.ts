/*
 * `forever` and `game.onUpdate` also run behind the title screen, and just before the first game. There they find no
 * tiles and no ghosts, and what they make of that must not become the set-up of every game.
 */
namespace pocket.remix {
    /** Each `forever` that notes its turns, and the fibers that are in a turn now. It is made as the program starts. */
    //% whenUsed
    const watchedLoops: scene.GameForeverHandler[] = watchFrames()
    //% whenUsed
    const loopFibers: number[] = []
    /** Set only in a remix that has commands. */
    export let onStartAsked: Action | undefined
    let isUpdating: boolean
    /** A loop has called `startGame`. */
    let isStartedByLoop: boolean

    function watchFrames(): scene.GameForeverHandler[] {
        const frames = game.eventContext()
        frames.registerFrameHandler(scene.UPDATE_INTERVAL_PRIORITY - 1, () => {
            isUpdating = true
            for (const loop of game.currentScene().gameForeverHandlers) if (isNew(loop)) watchLoop(loop)
        })
        frames.registerFrameHandler(scene.UPDATE_PRIORITY + 1, () => (isUpdating = false))
        onStartAsked = noteStart
        return []
    }

    function isNew(loop: scene.GameForeverHandler): boolean {
        return watchedLoops.indexOf(loop) < 0
    }

    function watchLoop(loop: scene.GameForeverHandler): void {
        const turn = loop.handler
        watchedLoops.push(loop)
        loop.handler = () => {
            try {
                loopFibers.push(fiberId())
                turn()
            } finally {
                loopFibers.removeElement(fiberId())
            }
        }
    }

    function isInLoop(): boolean {
        // The first turn of a `forever` can come before the first frame.
        const hasNew = game.currentScene().gameForeverHandlers.some(loop => loop.lock && isNew(loop))
        return isUpdating || hasNew || loopFibers.indexOf(fiberId()) >= 0
    }

    function noteStart(): void {
        isStartedByLoop = isInLoop()
    }

    /** A loop that is the remix's own title screen may set up a game, before it starts that game and just after. */
    export function isIdleLoop(): boolean {
        return !!shell.currentScreen() && !(isStartAsked && isStartedByLoop) && isInLoop()
    }
}
