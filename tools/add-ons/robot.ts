/*
 * Plays one game of a tournament with an entry's blocks, and prints how they steered. The entry can reach this game, so its
 * score counts for nothing: tools/tournament/referee.ts plays the steering again elsewhere.
 */
namespace pocket.robot {
    interface Request {
        level: number
        seed: number
        mostPlayTicks: number
    }

    const triedCalls: string[] = []
    let isStarted = false

    /** Takes the place of each call that would change the game. */
    export function noteTried(name: string): void {
        if (triedCalls.indexOf(name) >= 0) return
        triedCalls.push(name)
        addOn.report("tried " + name)
    }

    /** `startGame` calls this, and so does the end of main.ts. The lines that follow either still count. */
    export function start(): void {
        if (!isStarted) control.runInParallel(begin)
        isStarted = true
    }

    function begin(): void {
        remix.join()
        while (scenes.isCovered()) pause(20)
        host.setOptions(1 << Option.Silent)
        const request: Request = JSON.parse(settings.readString("robot-game") as string)
        const setup = new host.Setup(classic.add().id, 1, request.level, request.seed, settings.readBuffer("run-mazes"))
        const game = setup.newGame()
        const recorder = new host.Recorder(game)
        let isOver = false
        play.begin(setup.mode, game, nothing)
        addOn.report("begin")
        play.feedFrom(() => {
            // Nobody is watching, and drawing would take most of the time.
            shell.currentScreen().drawFrame = nothing
            if (isOver) return play.HOLD
            isOver = game.phase >= Phase.Won || game.playTicks >= request.mostPlayTicks
            if (isOver) addOn.report("end " + JSON.stringify(recorder.takeProgress()))
            // Where blocks steer Pac, he goes just as he would with that arrow held.
            else recorder.note(inputFor(Slot.FirstChoice, game.pac.steered))
            return isOver ? play.HOLD : NO_INPUT
        })
    }
}
