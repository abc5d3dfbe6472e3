// The report's player. It shows a run on Pocket Pac as it comes: the report holds no pupil's code.
import { gunzipSync, strFromU8 } from "fflate"
import type { Recording } from "../../run/recording.ts"
import { savesOf } from "../../simulator/saves.ts"
import { parseFragment } from "../../web/links.ts"
import { openDialog } from "../../web/page/dialog.ts"
import { byId, element } from "../../web/page/dom.ts"
import { WatchControls } from "../../web/page/runs/controls.ts"
import { Session, type Picture } from "../../web/page/session.ts"
import { launchSettings, parseAnswer, type Game } from "../../web/protocol.ts"
import { bytesOf } from "../../web/saves/records.ts"

let cartridge: Game | undefined

function unpackGame(): Game {
    const packed = bytesOf(byId("game").textContent ?? "")
    const { runtime, ...game } = JSON.parse(strFromU8(gunzipSync(packed))) as Game & { runtime: string }
    window.eval(runtime)
    return game
}

function watch(run: Recording, caption: string): void {
    const { code, name } = (cartridge ??= unpackGame())
    const canvas = element("canvas", { width: 160, height: 120, role: "img", ariaLabel: "The game" })
    const dialog = openDialog("watch", caption, canvas)
    let controls: WatchControls | undefined
    const listener = {
        draw: ({ width, height, screen }: Picture) => {
            const pixels = new ImageData(new Uint8ClampedArray(screen.buffer as ArrayBuffer), width, height)
            if (controls) canvas.getContext("2d")?.putImageData(pixels, 0, 0)
        },
        print: (line: string) => {
            const { played, state } = parseAnswer(line) ?? {}
            if (state) controls?.show(state.watching)
            if (!played || "refusal" in played) return
            controls = new WatchControls(played.playTicks, order => session.order({ run: order }), false)
            canvas.after(controls.element)
            session.order({ run: { watch: true } })
        },
        fail: (message: string) => canvas.replaceWith(message)
    }
    const session = new Session(code, savesOf({}, name), { ...launchSettings({ run }), "player-page": "1" }, listener)
    dialog.addEventListener("close", () => session.stop())
}

for (const button of document.querySelectorAll<HTMLElement>("[data-link]")) {
    const { link = "", caption = "" } = button.dataset
    button.onclick = () => watch((parseFragment(link) as { run: Recording }).run, caption)
}
