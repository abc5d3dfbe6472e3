// The buttons above the keys, and the hint that follows the game.
import { byId } from "./dom.ts"
import type { Player } from "./player.ts"
import { isAsking } from "./question.ts"

export function wireToolbar(player: Player, restart: () => void): void {
    const show = (): void => {
        byId("sound").setAttribute("aria-pressed", String(player.soundOn))
        byId("typing").hidden = !player.state.isTyping
        document.body.classList.toggle("underway", player.state.isUnderway)
    }
    player.watch({ answer: show })
    byId("sound").onclick = () => {
        player.switchSound(!player.soundOn)
        show()
    }
    for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, () => player.wakeSound())
    byId("restart").onclick = restart
    byId("full").hidden = !document.fullscreenEnabled
    byId("full").onclick = () =>
        void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
    // The Esc that leaves full screen never reaches the page.
    document.onfullscreenchange = () => !document.fullscreenElement && player.state.canPause && player.pause(false)
    // Space and Enter go back to the game, and do not work the same control again.
    addEventListener("click", ({ target }) => {
        if (!isAsking() && !(target instanceof HTMLInputElement)) byId("screen").focus()
    })
}
