// Drawing by keyboard, while the board has the focus.
import { MAX_SIDE } from "../../../mazes/core/core.ts"
import type { Board } from "./board.ts"
import type { Editor } from "./editor.ts"
import { cellNear, placeOf } from "./shapes.ts"

const MOVES: Record<string, [across: number, down: number] | undefined> = {
    ArrowUp: [0, -1],
    ArrowLeft: [-1, 0],
    ArrowDown: [0, 1],
    ArrowRight: [1, 0],
    PageUp: [0, -MAX_SIDE],
    Home: [-MAX_SIDE, 0],
    PageDown: [0, MAX_SIDE],
    End: [MAX_SIDE, 0]
}
/** The tiles that an arrow goes with Shift. */
const LEAP = 5
const PAINT_KEYS = [" ", "Enter"]
const ERASE_KEYS = ["Delete", "Backspace"]

export function listenToBoardKeys(board: Board, editor: Editor): void {
    board.element.onkeydown = event => {
        const { key, repeat, shiftKey } = event
        if (event.ctrlKey || event.metaKey || event.altKey) return
        const move = MOVES[key]
        if (move) {
            const [column, row] = placeOf(editor.maze, editor.cursor)
            const tiles = shiftKey ? LEAP : 1
            editor.moveTo(cellNear(editor.maze, column + move[0] * tiles, row + move[1] * tiles))
        } else if (PAINT_KEYS.includes(key) || ERASE_KEYS.includes(key)) {
            if (repeat) return event.preventDefault()
            if (editor.stroke) editor.release()
            else editor.press(editor.cursor, ERASE_KEYS.includes(key) ? "Eraser" : editor.tool)
        } else if (key === "Escape") editor.cancel()
        else return
        event.preventDefault()
        board.revealCursor()
    }

    board.element.onkeyup = ({ key }) => {
        if (!PAINT_KEYS.includes(key) && !ERASE_KEYS.includes(key)) return
        // A shape can be drawn with the key held, or with one press at each end.
        const { stroke } = editor
        if (stroke && !(stroke.isShape && stroke.start === stroke.end)) editor.release()
    }

    board.element.onblur = () => editor.release()
}
