namespace pocket {
    /** Each is a byte of the saved options, and off by default. */
    export const enum Option {
        CloseView,
        TextLook,
        Silent,
        ShowTargets,
        Slow,
        SignedIn
    }
}

namespace pocket.options {
    /** With room for options to come. */
    const record = new saves.Record("options", 12)

    export function isOn(option: Option): boolean {
        return record.data[option] > 0
    }

    /** Writes no save, so a program can call it at every start. */
    export function setForNow(option: Option, on: boolean): void {
        record.data.setUint8(option, on ? 1 : 0)
    }

    export function toggle(option: Option): void {
        record.data.setUint8(option, isOn(option) ? 0 : 1)
        saves.store(record)
    }
}
