// Mouse, pen and fingers on the board. One paints. Two fingers pan and zoom, and so does the wheel.
import type { Board, Point } from "./board.ts"
import type { Editor } from "./editor.ts"
import { cellNear } from "./shapes.ts"

/** Two fingers never land together. A stroke younger than this was only the first half of a pinch. */
const PINCH_MS = 300
const MIDDLE_BUTTON = 1
const RIGHT_BUTTON = 2
/** How far a wheel turns to double the zoom, and how far a wheel that counts in lines goes for each, in pixels. */
const WHEEL_DOUBLING = 200
const WHEEL_LINE = 30

/** The middle of one or two pointers, and how far apart they are. */
function gripOf(pointers: Map<number, Point>): Point & { span: number } {
    const [one, other = one] = pointers.values()
    return {
        clientX: (one.clientX + other.clientX) / 2,
        clientY: (one.clientY + other.clientY) / 2,
        span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)
    }
}

export function listenToPointers(board: Board, editor: Editor): void {
    const surface = board.element
    const pointers = new Map<number, Point>()
    let isPanning = false
    let pressedAt = 0

    const cellAt = (point: Point): number => cellNear(editor.maze, ...board.placeAt(point))
    const isOnMaze = (point: Point): boolean => {
        const [column, row] = board.placeAt(point)
        return column >= 0 && column < editor.maze.width && row >= 0 && row < editor.maze.height
    }

    surface.onpointerdown = event => {
        surface.setPointerCapture(event.pointerId)
        surface.focus({ preventScroll: true })
        pointers.set(event.pointerId, event)
        isPanning = pointers.size > 1 || editor.tool === "Move" || event.button === MIDDLE_BUTTON
        if (pointers.size > 1 && event.timeStamp - pressedAt > PINCH_MS) editor.release()
        else if (isPanning || !isOnMaze(event)) editor.cancel()
        else editor.press(cellAt(event), event.button === RIGHT_BUTTON ? "Eraser" : editor.tool)
        pressedAt = event.timeStamp
    }

    surface.onpointermove = event => {
        if (!pointers.has(event.pointerId)) {
            // A mouse that hovers moves the cursor, but not while the keyboard is drawing with it.
            if (!editor.stroke && isOnMaze(event)) editor.moveTo(cellAt(event))
            return
        }
        const before = gripOf(pointers)
        pointers.set(event.pointerId, event)
        if (!isPanning) return editor.moveTo(cellAt(event))
        const now = gripOf(pointers)
        board.panBy(now.clientX - before.clientX, now.clientY - before.clientY)
        if (before.span > 0) board.zoomBy(now.span / before.span, now)
    }

    // A stroke that the system interrupts is kept too: Undo can take it back, and nothing could bring it back.
    surface.onpointerup = surface.onpointercancel = ({ pointerId }) => {
        if (pointers.delete(pointerId)) editor.release()
    }

    // Otherwise Chrome takes a quick stroke for a fling, and the next tap on a button only stops that.
    surface.addEventListener("touchstart", event => event.preventDefault(), { passive: false })
    surface.oncontextmenu = event => event.preventDefault()
    const turnWheel = (event: WheelEvent): void => {
        event.preventDefault()
        const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE
        // A pinch on a trackpad arrives as the wheel with Ctrl.
        if (event.ctrlKey || event.metaKey) board.zoomBy(2 ** ((-event.deltaY * unit) / WHEEL_DOUBLING), event)
        else board.panBy(-event.deltaX * unit, -event.deltaY * unit)
    }
    surface.addEventListener("wheel", turnWheel, { passive: false })
}
