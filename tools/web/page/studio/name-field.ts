// The maze's name. Each letter is kept as it is typed, and all the letters of one visit are one undo step.
import { MOST_NAME_LETTERS } from "../../names.ts"
import { element } from "../dom.ts"
import type { Editor } from "./editor.ts"

export const USUAL_NAME = "My maze"

export class NameField {
    readonly element = element("input", {
        ariaLabel: "Name",
        placeholder: USUAL_NAME,
        maxLength: MOST_NAME_LETTERS,
        autocomplete: "off",
        spellcheck: false
    })

    /** `entered` hears of Enter. */
    constructor(
        private readonly editor: Editor,
        entered: () => void
    ) {
        const input = this.element
        let hasStep = false
        input.oninput = () => {
            const name = input.value.trim() || USUAL_NAME
            if (editor.change({ ...editor.maze, name }, hasStep)) hasStep = true
        }
        input.onblur = () => {
            hasStep = false
            input.value = editor.maze.name
        }
        input.onkeydown = ({ key, isComposing }) => {
            if (key === "Enter" && !isComposing) entered()
        }
    }

    show(): void {
        const { name } = this.editor.maze
        if (document.activeElement !== this.element && this.element.value !== name) this.element.value = name
    }
}
