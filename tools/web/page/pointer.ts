// A mouse or a finger on the game's picture. A click chooses, and a swipe steers in play and scrolls in a menu.
import type { Point } from "../protocol.ts"
import { byId } from "./dom.ts"
import type { HeldButtons } from "./held-buttons.ts"
import type { Player } from "./player.ts"

type Direction = "up" | "left" | "down" | "right"

/** In CSS pixels: a press that moves less is a click. */
const SWIPE_PIXELS = 16
/** A line of a menu or a page is this much of the picture's height. */
const LINE_SHARE = 1 / 12
const DOUBLE_CLICK_MS = 350
const WHEEL_PIXELS_A_LINE = 40
const SOURCE = "swipe"

const canvas = byId<HTMLCanvasElement>("screen")

function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = canvas.getBoundingClientRect()
    return {
        x: Math.floor(((clientX - left) * canvas.width) / width),
        y: Math.floor(((clientY - top) * canvas.height) / height)
    }
}

/** The way from one event to another, if they are at least so far apart. */
function directionOf(from: MouseEvent, to: MouseEvent, pixels: number): Direction | undefined {
    const x = to.clientX - from.clientX
    const y = to.clientY - from.clientY
    if (Math.max(Math.abs(x), Math.abs(y)) < pixels) return undefined
    if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right"
    return y < 0 ? "up" : "down"
}

export function listenToPointer(held: HeldButtons, player: Player): void {
    /** The press under way. `from` is where it began, or where its last swipe ended. */
    let press: { from: PointerEvent; hasSwiped: boolean; isInMenu: boolean } | undefined
    let lastClick: PointerEvent | undefined
    let isSteering = false

    const letGo = (): void => held.set(SOURCE, [])
    const steer = (direction: Direction): void => {
        isSteering = true
        held.set(SOURCE, [direction])
        isSteering = false
    }
    // In a maze a swipe's direction stays held, so that Pac takes the next turn that way. Any other button ends that.
    player.watch({
        input: () => isSteering || letGo(),
        answer: ({ state }) => state && !state.canPause && (state.isInMenu || !press) && letGo()
    })
    addEventListener("keydown", letGo)

    const click = (event: PointerEvent): void => {
        const isSoon = lastClick !== undefined && event.timeStamp - lastClick.timeStamp < DOUBLE_CLICK_MS
        const isRepeat = isSoon && !directionOf(lastClick as PointerEvent, event, SWIPE_PIXELS)
        lastClick = event
        player.point({ click: { ...pointOf(event), isFinger: event.pointerType === "touch", isRepeat } })
    }
    canvas.addEventListener("pointerdown", event => {
        if (event.button !== 0) return
        canvas.setPointerCapture(event.pointerId)
        press = { from: event, hasSwiped: false, isInMenu: player.state.isInMenu }
    })
    canvas.addEventListener("pointermove", event => {
        const { isInMenu } = player.state
        if (!press && isInMenu && event.pointerType !== "touch") player.point({ hover: pointOf(event) })
        if (press?.from.pointerId !== event.pointerId) return
        const line = Math.max(SWIPE_PIXELS, canvas.clientHeight * LINE_SHARE)
        const direction = directionOf(press.from, event, isInMenu ? line : SWIPE_PIXELS)
        if (!direction) return
        Object.assign(press, { from: event, hasSwiped: true })
        if (!isInMenu) steer(direction)
        // A drag that was steering when the game ended must not go on to work a menu.
        else if (press.isInMenu) player.point({ swipe: direction })
    })
    const lift = (event: PointerEvent): void => {
        if (press?.from.pointerId !== event.pointerId) return
        const isClick = event.type === "pointerup" && !press.hasSwiped && press.isInMenu === player.state.isInMenu
        if (isClick) click(event)
        if (!player.state.canPause) letGo()
        press = undefined
    }
    canvas.addEventListener("pointerup", lift)
    canvas.addEventListener("pointercancel", lift)
    listenToWheel(player)
}

function listenToWheel(player: Player): void {
    // A trackpad sends many small moves.
    let pixels = 0
    const onWheel = (event: WheelEvent): void => {
        // With Ctrl it is the browser's zoom.
        if (!player.state.isInMenu || event.ctrlKey) return
        event.preventDefault()
        pixels += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_A_LINE)
        const lines = Math.trunc(pixels / WHEEL_PIXELS_A_LINE)
        pixels -= lines * WHEEL_PIXELS_A_LINE
        if (lines !== 0) player.point({ scroll: lines })
    }
    canvas.addEventListener("wheel", onWheel, { passive: false })
}
