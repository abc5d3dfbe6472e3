// The web player's runs: it plays one through when the game starts, and then watches or races it as the page asks.
namespace pocket.webPlayer {
    export interface RunLaunch {
        id: string
        rules: number
        level: number
        seed: number
        /** For a run that the computer is to play. */
        mostPlayTicks?: number
    }

    export interface RunOrder {
        watch?: boolean
        race?: boolean
        best?: number
        hold?: boolean
        seek?: number
        speed?: number
        targets?: boolean
        takeOver?: boolean
        stop?: boolean
    }

    let replay: host.Replay

    export function playThrough(run: RunLaunch): void {
        if (host.isRemix()) return answer({ played: { refusal: "remix" } })
        if (!host.hasGame(run.id)) return answer({ missing: run.id })
        const setup = new host.Setup(run.id, run.rules, run.level, run.seed, settings.readBuffer("run-mazes"))
        replay = new host.Replay(setup, settings.readBuffer("run-inputs"), run.mostPlayTicks || 0)
        answer({ played: replay.progress || { refusal: "maze" } })
    }

    export function obeyRunOrder(order: RunOrder): void {
        // It would hide whatever the order does.
        if (scene.systemMenu.isVisible()) scene.systemMenu.closeMenu()
        const watching = host.watching
        if (order.watch) host.watch(replay)
        else if (order.race) host.race(replay, order.best || 0)
        else if (!watching) return
        else if (order.stop) host.stopWatching()
        else if (order.takeOver) watching.takeOver()
        else if (order.speed) watching.speed = order.speed
        else if (order.hold !== undefined) watching.hold(order.hold)
        else if (order.seek !== undefined) watching.seek(order.seek)
        else host.showTargets(order.targets as boolean)
    }
}
