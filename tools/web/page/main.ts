// The page's entry point: it wires the controls to the player, and gets it a game.
import type { Game, News } from "../protocol.ts"
import { keepFitted, showProblems, showStatus } from "./display.ts"
import { byId, element } from "./dom.ts"
import { listenToGamepads } from "./gamepads.ts"
import { HeldButtons } from "./held-buttons.ts"
import { listenToKeyboard } from "./keyboard.ts"
import { listenForMazes } from "./maze-files.ts"
import { closeNotice, showNotice } from "./notices.ts"
import { Player } from "./player.ts"
import { listenToTouch, showHeld } from "./touch.ts"

/** Defined by game.js. A page that `play` serves has none. */
declare const builtInGame: Game | undefined

const player = new Player(!builtInGame)

function followBuilds(): void {
    let shownId = ""
    let connected = true
    let stream: EventSource | undefined
    const receive = (news: News): void => {
        showStatus("compiling" in news ? "Compiling…" : "")
        if ("compiling" in news || news.id === shownId) return
        shownId = news.id
        if ("game" in news) return player.load(news.game)
        player.unload()
        showProblems("Something needs mending", news.problems, "Save the file, and the game starts again.")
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
            const advice = element("p", {}, "Nothing reloads, and saves wait in this browser, until it runs again.")
            if (connected) showNotice("server", "The play command has stopped", advice)
            connected = false
            showStatus("")
        }
    }
    document.addEventListener("visibilitychange", connect)
    connect()
}

function wireToolbar(): void {
    const sound = byId("sound")
    sound.onclick = () => {
        const on = sound.getAttribute("aria-pressed") !== "true"
        sound.setAttribute("aria-pressed", String(on))
        player.switchSound(on)
    }
    for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, () => player.wakeSound())
    byId("restart").onclick = () => void player.restart()
    byId("full").hidden = !document.fullscreenEnabled
    byId("full").onclick = () =>
        void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
    // Space and Enter go back to the game, and do not work the same control again.
    addEventListener("click", () => byId("screen").focus())
}

const held = new HeldButtons((button, pressed) => {
    player.hold(button, pressed)
    showHeld(button, pressed)
})
listenToKeyboard(held)
listenToTouch(held)
listenToGamepads(held)
listenForMazes(maze => void player.openMaze(maze))
wireToolbar()
keepFitted()
if (builtInGame) player.load(builtInGame)
else followBuilds()
