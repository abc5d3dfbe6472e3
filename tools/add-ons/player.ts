// The web player's side in the cartridge. tools/web/protocol.ts writes the settings, and reads the answers.
namespace pocket.webPlayer {
    interface Challenge {
        course: number
        score: number
    }

    interface Launch {
        mode?: string
        fallback?: string
        level?: number
        byComputer?: boolean
        challenge?: Challenge
        run?: RunLaunch
    }

    /** Starts what was asked for, if anything, in place of the screen that main.ts left. */
    export function launch(): void {
        // Only now has main.ts added Rush.
        host.teachRush()
        const asked: Launch = JSON.parse(settings.readString("player-launch") || "{}")
        if (asked.run) playThrough(asked.run)
        if (!asked.mode) return
        const id = host.hasGame(asked.mode) ? asked.mode : asked.fallback || ""
        if (!host.hasGame(id)) return answer({ missing: asked.mode })
        if (asked.challenge) host.openChallenge(asked.challenge.course, asked.challenge.score)
        else host.start(id, asked.level || 1, settings.readBuffer("player-mazes"))
        if (asked.byComputer) host.handToComputer()
        answer({ started: id })
    }

    /** Again and again, since main.ts may wait for something before it adds the editor. */
    function leaveMazesToPage(): void {
        for (;;) {
            host.leaveMazesToPage(
                () => answer({ opensEditor: true }),
                () => settings.readBuffer("player-my-mazes")
            )
            pause(100)
        }
    }

    // All this comes before main.ts, so it works whatever a remix waits for there.
    if (settings.exists("player-touch")) host.useOneController()
    if (settings.exists("player-page")) {
        host.recordGames(news => answer({ game: news }))
        serve()
        control.runInParallel(leaveMazesToPage)
    }
}
