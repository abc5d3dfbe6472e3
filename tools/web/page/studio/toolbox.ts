// The tools, and the buttons that work on the whole maze or on the view of it.
import { filledWithDots, withoutDots } from "../../../mazes/core/painting.ts"
import type { Board } from "./board.ts"
import { iconButton, showPressed, showUsable, toolbar } from "./buttons.ts"
import type { Editor } from "./editor.ts"
import type { IconName } from "./icons.ts"
import type { Tool } from "./stroke.ts"

const TOOLS: [tool: Tool, key: string, hint: string][] = [
    ["Pencil", "P", "Draw freely"],
    ["Line", "L", "Drag a straight line"],
    ["Box", "B", "Drag a hollow box"],
    ["Block", "K", "Drag a solid box"],
    ["Fill", "F", "Fill an area"],
    ["Eraser", "E", "Rub out"],
    ["Move", "H", "Drag the view of a zoomed maze"]
]
const ZOOM_STEP = 1.5

export class Toolbox {
    readonly element: HTMLElement
    /** The button that each key presses. */
    readonly shortcuts = new Map<string, HTMLElement>()
    private readonly tools = new Map<Tool, HTMLElement>()
    private readonly mirror: HTMLElement
    private readonly zoomIn: HTMLElement
    private readonly zoomOut: HTMLElement

    constructor(
        private readonly editor: Editor,
        private readonly board: Board
    ) {
        for (const [tool, key, hint] of TOOLS) {
            const button = this.add(tool, key, hint, () => editor.chooseTool(tool))
            this.tools.set(tool, button)
        }
        this.mirror = this.add("Mirror", "M", "Paint the left and the right together", () => editor.switchMirror())
        this.add("Add dots", "D", "Fill the floor with dots", () => editor.change(filledWithDots(editor.maze)))
        this.add("No dots", "N", "Take all the dots away", () => editor.change(withoutDots(editor.maze)))
        this.zoomIn = this.add("Zoom in", "+", "Make the tiles larger", () => board.zoomBy(ZOOM_STEP))
        this.zoomOut = this.add("Zoom out", "-", "Show more of the maze", () => board.zoomBy(1 / ZOOM_STEP))
        this.element = toolbar("tools", "Tools", [...this.shortcuts.values()])
        // On most keyboards this is + without Shift.
        this.shortcuts.set("=", this.zoomIn)
    }

    show(): void {
        for (const [tool, button] of this.tools) showPressed(button, tool === this.editor.tool)
        showPressed(this.mirror, this.editor.mirror)
        showUsable(this.zoomIn, this.board.camera.canZoomIn)
        showUsable(this.zoomOut, this.board.camera.canZoomOut)
    }

    private add(name: IconName, key: string, hint: string, act: () => void): HTMLElement {
        const button = iconButton(name, act, `${hint} (${key})`)
        this.shortcuts.set(key, button)
        return button
    }
}
