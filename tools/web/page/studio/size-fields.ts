// A width and a height, each between a minus and a plus.
import { MAX_SIDE } from "../../../mazes/core/core.ts"
import { element } from "../dom.ts"
import { clamp } from "./shapes.ts"

export class SizeFields {
    readonly element = element("div", { className: "size-fields" })
    private readonly inputs: HTMLInputElement[]

    /** They belong in a form, which refuses a size that is out of range. `changed` hears of each that is not. */
    constructor(
        width: number,
        height: number,
        private readonly changed: () => void
    ) {
        this.inputs = [this.add("Width", width, "Narrower", "Wider"), this.add("Height", height, "Shorter", "Taller")]
    }

    get size(): [width: number, height: number] {
        return [this.inputs[0].valueAsNumber, this.inputs[1].valueAsNumber]
    }

    private add(name: string, value: number, less: string, more: string): HTMLInputElement {
        const input = element("input", { type: "number", min: "1", max: String(MAX_SIDE), required: true })
        const tell = (): void => {
            if (this.inputs.every(each => each.validity.valid)) this.changed()
        }
        const stepper = (sign: string, ariaLabel: string, by: number): HTMLElement => {
            const onclick = (): void => {
                input.valueAsNumber = clamp(1, MAX_SIDE, Math.round(input.valueAsNumber || 0) + by)
                tell()
            }
            return element("button", { type: "button", className: "pick", ariaLabel, onclick }, sign)
        }
        input.valueAsNumber = value
        input.oninput = tell
        const label = element("label", {}, name, input)
        this.element.append(element("div", {}, stepper("−", less, -1), label, stepper("+", more, 1)))
        return input
    }
}
