// Says in words how a run ended.
import { callsIn } from "./code-map.ts"
import type { Program } from "./program.ts"
import type { Ending, EndingKind } from "./types.ts"

/** The codes of `PXT_PANIC` in the runtime's pxtbase.h, and 108 from its control.ts. */
const PANICS: Record<number, string> = {
    20: "the system is out of memory: too many fibers or handlers",
    21: "out of memory",
    22: "one object is too big for the heap",
    30: "the system's heap is corrupt",
    40: "the system used a null pointer",
    50: "a USB error",
    90: "the hardware is configured wrongly",
    108: "control.fail was called",
    901: "the program's header is not valid",
    902: "an index is out of bounds",
    903: "a deleted object was used",
    904: "a size is not valid",
    905: "an object's class is not valid",
    906: "an internal error in the runtime",
    907: "a configuration value is missing",
    908: "there is no such pin",
    909: "an argument is not valid",
    910: "the memory limit was passed",
    911: "a screen error",
    912: "a property is missing",
    913: "an image is not valid",
    914: "called from an interrupt",
    915: "the heap was dumped",
    916: "stack overflow",
    917: "toString tried to wait",
    918: "a virtual machine error",
    920: "the settings were full, and have been cleared",
    921: "the settings were written too often",
    922: "the settings flash is damaged, or the program's name or a secret is missing",
    923: "delete was used on an instance of a class",
    924: "out of timers",
    925: "a Jacdac error",
    926: "there is no microphone",
    927: "the program does not support this hardware",
    980: "undefined was used as another type",
    981: "a boolean was used as another type",
    982: "a number was used as another type",
    983: "a string was used as another type",
    984: "an object was used as another type",
    985: "a function was used as another type",
    989: "null was used as another type",
    999: "an exception was not caught"
}
const UNCAUGHT = 999

/** What the number on a handheld's sad face means. */
export function panicMeaning(code: number): string {
    if (code >= 800 && code < 900) return "a check inside the runtime failed: memory is probably corrupt"
    return PANICS[code] ?? "a code of the program's own"
}

/** By bits of the Cortex-M4's fault status register. The first that matches is the cause. */
const FAULTS: [bits: number, meaning: string][] = [
    [0x1010, "stack overflow"],
    [0x0002, "a write to flash, such as to a hex literal"],
    [0x0600, "a read or write of an address where there is no memory"],
    [0x0101, "a jump to an address where there is no code"],
    [0x70000, "an instruction that is not valid"],
    [0x1000000, "a read or write that is not aligned"]
]

interface Evidence {
    code: number
    trace: number[]
    hangSeconds: number
    debugLog: string[]
}

function describe(kind: EndingKind, { code, hangSeconds, debugLog }: Evidence): string {
    switch (kind) {
        case "frames":
            return "ran every frame"
        case "stopped":
            return "logged the line to stop at"
        case "power-cut":
            return "the power was cut"
        case "reset":
            return "the program reset the board"
        case "panic": {
            // The runtime logs the thrown value just before it panics.
            const thrown = code === UNCAUGHT && debugLog.length > 0 ? `: ${debugLog.at(-1)?.split("\n")[0]}` : ""
            return `panic ${String(code).padStart(3, "0")} (${panicMeaning(code)}${thrown})`
        }
        case "fault":
            return `hard fault (${FAULTS.find(([bits]) => code & bits)?.[1] ?? `status 0x${code.toString(16)}`})`
        case "hang":
            return `hang (no frame for ${hangSeconds} s)`
        case "unsupported":
            return "a call to hardware that the emulated board lacks"
    }
}

export function endingOf(kind: EndingKind, evidence: Evidence, { functions }: Program): Ending {
    const failed = ["panic", "fault", "hang", "unsupported"].includes(kind)
    const calls = callsIn(failed ? functions : [], evidence.trace).map(
        ({ name, file, line }) => `${name} (${file}:${line})`
    )
    const message = describe(kind, evidence) + (calls.length > 0 ? ` in ${calls[0]}` : "")
    return { kind, failed, ...(kind === "panic" && { code: evidence.code }), message, calls }
}
