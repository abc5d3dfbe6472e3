// The lines that an add-on prints through tools/add-ons/report.ts, among those of the program itself.
import { InputError } from "../errors.ts"
import type { Simulator } from "../simulator/simulator.ts"

const MARK = "pocket-pac: "
export const END = `${MARK}end `
const BEGIN = `${MARK}begin`

/** The game's time in which main.ts has to get through its dialogs and its pauses. */
export const MOST_START_SECONDS = 120
const NO_START = `main.ts has not come to its end after ${MOST_START_SECONDS} s of the game's time: it waits or loops for ever`

export function isReport(line: string): boolean {
    return line.startsWith(MARK)
}

/** The rest of each report that begins with this word. */
export function reportsOf(word: string, log: string[]): string[] {
    const start = `${MARK}${word} `
    return log.filter(line => line.startsWith(start)).map(line => line.slice(start.length))
}

/** The runner's last report, after "end". `what` names the game if there is none. */
export function reportAtEnd(log: string[], what: string): string {
    const [refusal] = reportsOf("end refused", log)
    if (refusal) throw new InputError(refusal)
    const [end] = reportsOf("end", log)
    if (end) return end
    throw new InputError(
        log.includes(BEGIN) ? `${what} stopped before its end: the program holds it, or has left it` : NO_START
    )
}

/** Runs until the last report, for `mostMs` after the game's beginning at most. */
export async function advanceToEnd(simulator: Simulator, mostMs: number): Promise<void> {
    const advanceUntil = (ms: number, ...starts: string[]): Promise<void> => {
        let read = 0
        return simulator.advance(ms, () => {
            for (; read < simulator.log.length; read++) {
                if (starts.some(start => simulator.log[read].startsWith(start))) return true
            }
            return false
        })
    }
    await advanceUntil(1000 * MOST_START_SECONDS, BEGIN, END)
    if (simulator.log.includes(BEGIN)) await advanceUntil(mostMs, END)
}
