// Follows what the `play` command builds.
import type { Build, News } from "../protocol.ts"
import { showStatus } from "./display.ts"
import { element } from "./dom.ts"
import { action, closeNotice, rowOf, showNotice } from "./notices.ts"
import type { Player } from "./player.ts"

export function followBuilds(player: Player, show: (build: Build) => void): void {
    let last: Build | undefined
    let connected = true
    let stream: EventSource | undefined

    const take = (build: Build): void => {
        closeNotice("build")
        show(build)
    }
    const receive = (news: News): void => {
        showStatus("compiling" in news ? "Compiling…" : "")
        if ("compiling" in news) return
        const before = last
        last = news
        if (news.id === before?.id) return
        // Whoever saves a file wants to see the change. Whoever starts the command may know nothing of this game.
        const wouldLose = player.state.isUnderway && news.run !== before?.run
        if (!wouldLose) return take(news)
        const words = element("p", {}, "The play command has a different one. Yours goes on until you change over.")
        showNotice("build", "A new game is ready", words, rowOf(action("Change over", () => take(news))))
    }
    // A browser allows six connections to one server, so forgotten tabs must not hold on to theirs.
    const connect = (): void => {
        stream?.close()
        if (document.hidden) return
        stream = new EventSource("news")
        stream.onmessage = ({ data }) => receive(JSON.parse(data) as News)
        stream.onopen = () => {
            connected = true
            closeNotice("server")
        }
        stream.onerror = () => {
            const advice = element("p", {}, "The game goes on. Saves wait in this browser until it runs again.")
            if (connected) showNotice("server", "The play command has stopped", advice)
            connected = false
            showStatus("")
        }
    }
    document.addEventListener("visibilitychange", connect)
    connect()
}
