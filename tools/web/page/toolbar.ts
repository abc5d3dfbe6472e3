// The buttons above the keys, and the hint that follows the game.
import { byId } from "./dom.ts"
import { returnFocusToGame } from "./focus.ts"
import type { Player } from "./player.ts"
import { setVolume, volume } from "./volume.ts"

/** The dialog that holds what the header has no room for. */
function wireMore(player: Player): void {
    const dialog = byId<HTMLDialogElement>("more-dialog")
    const slider = byId<HTMLInputElement>("volume")
    byId("more-button").onclick = () => {
        player.pauseIfPlaying()
        slider.valueAsNumber = volume()
        dialog.showModal()
    }
    // Its content fills it, so a click on the dialog itself is one on the backdrop.
    dialog.onclick = ({ target }) => {
        if (target === dialog || (target as Element).closest(".close, #full, #install")) dialog.close()
    }
    slider.oninput = () => {
        setVolume(slider.valueAsNumber)
        player.tryVolume()
    }
}

export function wireToolbar(player: Player, restart: () => void): void {
    const show = (): void => {
        byId("sound").setAttribute("aria-pressed", String(player.soundOn))
        byId("typing").hidden = !player.state.isTyping
        byId("screen").classList.toggle("in-menu", player.state.isInMenu)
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
    document.onfullscreenchange = () => !document.fullscreenElement && player.pauseIfPlaying()
    wireMore(player)
    returnFocusToGame()
}
