// The game's screen, and the messages that cover it when there is no game.
import type { Problem } from "../protocol.ts"
import { byId, element } from "./dom.ts"
import type { Picture } from "./session.ts"

const canvas = byId<HTMLCanvasElement>("screen")
const stage = byId("stage")
const context = canvas.getContext("2d") as CanvasRenderingContext2D

export function draw({ width, height, screen }: Picture): void {
    if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height })
        fit()
    }
    context.putImageData(new ImageData(new Uint8ClampedArray(screen.buffer as ArrayBuffer), width, height), 0, 0)
}

/** Gives each of the game's pixels the same whole number of the display's. */
function fit(): void {
    const room = Math.min(stage.clientWidth / canvas.width, stage.clientHeight / canvas.height)
    const scale = Math.max(1, Math.floor(room * devicePixelRatio)) / devicePixelRatio
    canvas.style.width = `${canvas.width * scale}px`
    canvas.style.height = `${canvas.height * scale}px`
    document.documentElement.style.setProperty("--game-height", canvas.style.height)
}

export function keepFitted(): void {
    new ResizeObserver(fit).observe(stage)
    addEventListener("resize", fit)
}

export function showProblems(heading: string, problems: Problem[], advice: string): void {
    const items = problems.map(({ message, source }) =>
        element("li", {}, message, ...(source ? [element("pre", {}, source)] : []))
    )
    byId("problems").replaceChildren(element("h2", {}, heading), element("ul", {}, ...items), element("p", {}, advice))
    byId("problems").hidden = false
    showStatus("")
}

export function hideProblems(): void {
    byId("problems").hidden = true
}

/** A few words on what the page is waiting for. Empty for nothing. */
export function showStatus(words: string): void {
    byId("status").textContent = words
}
