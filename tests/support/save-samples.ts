// Saved records as the web player's tests make and read them.
import { dataOf, recordOf } from "../../tools/web/saves/records.ts"

/** A top five, from entries such as "120 ADA". */
export function tableOf(...entries) {
    const table = Buffer.alloc(40)
    entries.forEach((entry, rank) => {
        const [score, initials = ""] = entry.split(" ")
        table.writeInt32LE(Number(score), 8 * rank)
        table.write(initials, 8 * rank + 4)
    })
    return recordOf(table)
}

export function entriesIn(value) {
    const table = Buffer.from(dataOf(value) ?? Buffer.alloc(40))
    const initialsAt = at => table.toString("latin1", at + 4, at + 7).replaceAll("\0", "")
    return [0, 8, 16, 24, 32]
        .map(at => `${table.readInt32LE(at)} ${initialsAt(at)}`.trim())
        .filter(entry => entry !== "0")
}

export function nameIn(value) {
    return Buffer.from(dataOf(value) ?? [])
        .toString()
        .replaceAll("\0", "")
}
