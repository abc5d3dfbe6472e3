import type { Button } from "../../buttons.ts"

/** The buttons that keys, fingers and gamepads hold between them. One is down while any of them holds it. */
export class HeldButtons {
    private readonly bySource = new Map<string, Button[]>()

    constructor(private readonly onChange: (button: Button, pressed: boolean) => void) {}

    /** Says all that one key, finger or gamepad now holds. */
    set(source: string, buttons: Button[]): void {
        const before = this.all()
        if (buttons.length > 0) this.bySource.set(source, buttons)
        else this.bySource.delete(source)
        const after = this.all()
        for (const button of before) if (!after.has(button)) this.onChange(button, false)
        for (const button of after) if (!before.has(button)) this.onChange(button, true)
    }

    releaseAll(): void {
        for (const source of [...this.bySource.keys()]) this.set(source, [])
    }

    private all(): Set<Button> {
        return new Set([...this.bySource.values()].flat())
    }
}
