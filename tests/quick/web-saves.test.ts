// How the saves of two pages are joined, and what is kept of damaged ones.
import assert from "node:assert/strict"
import { test } from "node:test"
import { keptIn, valueOf } from "../../tools/web/saves/kept.ts"
import { mergeSaves } from "../../tools/web/saves/merge.ts"
import { parseSaves } from "../../tools/web/saves/parse.ts"
import { dataOf, recordOf } from "../../tools/web/saves/records.ts"
import { fixture } from "../support/fixtures.ts"
import { entriesIn, nameIn, tableOf } from "../support/save-samples.ts"

const padded = (length, ...bytes) => recordOf(Array.from({ length }, (_, at) => bytes[at] ?? 0))
/** A maze of two tiles, which `mark` tells from the others. */
const mazeOf = mark => padded(436, 2, 1, mark)
const nameOf = name => padded(12, ...Buffer.from(name))

/** Pages that never hear of each other, and their store. Each change is merged twice, as when a reply is lost. */
function pages(count, first = {}) {
    const store = { saves: first, displaced: [] }
    const views = Array.from({ length: count }, () => first)
    store.save = (page, name, value) => {
        const mine = { ...views[page], [`S/${name}`]: value }
        const { saves, displaced } = mergeSaves(views[page], mine, store.saves)
        assert.deepEqual(mergeSaves(views[page], mine, saves).saves, saves)
        store.displaced.push(...displaced)
        store.saves = saves
        views[page] = mine
    }
    store.slots = () =>
        [1, 2, 3, 4].map(n => `${dataOf(store.saves[`S/Maze ${n}`])?.[2] || ""}${nameIn(store.saves[`S/Name ${n}`])}`)
    return store
}

test("however three pages' games fall, the table is the best five of them all", () => {
    let seed = 1
    const below = n => (seed = (seed * 48271) % 2147483647) % n
    for (let round = 0; round < 60; round++) {
        const store = pages(3)
        const tables = [[], [], []]
        const all = []
        for (let step = 0; step < 24; step++) {
            const page = below(3)
            const table = tables[page]
            const unnamed = table.find(entry => !entry.initials)
            if (unnamed) unnamed.initials = "ABC"[page] + step
            else all.push((table[table.length] = { score: 100 * below(20) + step + 1, initials: "" }))
            tables[page] = table.sort((a, b) => b.score - a.score).slice(0, 5)
            store.save(page, "Arcade", tableOf(...tables[page].map(({ score, initials }) => `${score} ${initials}`)))
        }
        const best = all.sort((a, b) => b.score - a.score).slice(0, 5)
        const expected = best.map(({ score, initials }) => `${score} ${initials}`.trim())
        assert.deepEqual(entriesIn(store.saves["S/Arcade"]), expected)
    }
})

test("two pages that make the same score at once both keep it", () => {
    const store = pages(2)
    for (const [page, entry] of [
        [0, "60"],
        [1, "60"],
        [0, "60 ADA"],
        [1, "60 BEN"]
    ])
        store.save(page, "Mine", tableOf(entry))
    assert.deepEqual(entriesIn(store.saves["S/Mine"]), ["60 ADA", "60 BEN"])
})

test("the better time and each page's options are kept, and a later release's record is left alone", () => {
    const store = pages(2)
    store.save(0, "Survival time", padded(5, 90))
    store.save(1, "Survival time", padded(5, 80))
    store.save(0, "options", padded(12, 1))
    store.save(1, "options", padded(12, 0, 0, 1))
    store.save(0, "PacLife", padded(30, 5, 6))
    store.save(1, "PacLife", padded(30, ...Array(23).fill(0), 1))
    const VERSION_2 = "Av4A"
    store.save(0, "Classic", VERSION_2)
    store.save(1, "Classic", tableOf("5"))
    assert.deepEqual(store.saves, {
        "S/Survival time": padded(5, 90),
        "S/options": padded(12, 1, 0, 1),
        "S/PacLife": padded(30, 5, 6, ...Array(21).fill(0), 1),
        "S/Classic": VERSION_2
    })
})

test("a maze that finds its slot taken moves to a free one, and its name, changes and deletion follow it", () => {
    const store = pages(2)
    store.save(0, "Maze 1", mazeOf(1))
    store.save(0, "Name 1", nameOf("ADA"))
    store.save(1, "Maze 1", mazeOf(2))
    store.save(1, "Name 1", nameOf("BEN"))
    store.save(1, "Maze 1", mazeOf(3))
    assert.deepEqual(store.slots(), ["1ADA", "3BEN", "", ""])
    assert.deepEqual(
        store.displaced.map(({ from, to }) => [from, to]),
        [[1, 2]]
    )
    store.save(1, "Maze 1", padded(436))
    store.save(1, "Name 1", nameOf(""))
    assert.deepEqual(store.slots(), ["1ADA", "", "", ""])
})

test("deleting a maze spares what another page made of it, and with no free slot a maze is handed back", () => {
    const full = Object.fromEntries([1, 2, 3, 4].map(n => [`S/Maze ${n}`, mazeOf(n)]))
    const store = pages(3, full)
    store.save(0, "Maze 1", mazeOf(5))
    store.save(1, "Maze 1", padded(436))
    store.save(2, "Maze 1", mazeOf(0xda))
    assert.deepEqual(store.slots(), ["5", "2", "3", "4"])
    const maze = { name: "", width: 2, height: 1, level: 1, fourGhosts: false, tiles: "0a10" }
    assert.deepEqual(store.displaced, [{ maze, from: 1, to: undefined }])
})

test("a PacLife set that finds its slot taken moves, and a My own that was never seen is saved as a set", () => {
    const store = pages(2)
    const firstBytes = () => ["", " 1", " 2", " 3"].map(slot => dataOf(store.saves[`S/PacLife${slot}`])?.[0])
    store.save(0, "PacLife 1", padded(22, 10))
    store.save(1, "PacLife 1", padded(22, 20))
    store.save(0, "PacLife", padded(30, 30))
    store.save(1, "PacLife", padded(30, 40))
    store.save(1, "PacLife", padded(30, 41))
    assert.deepEqual(firstBytes(), [41, 10, 20, 30])
    store.save(0, "PacLife 2", padded(22, 50))
    assert.deepEqual(firstBytes(), [41, 10, 20, 30])
    assert.deepEqual(
        store.displaced.map(({ from, to }) => [from, to]),
        [
            [1, 2],
            [0, 3],
            [2, undefined]
        ]
    )
})

test("one bad value of any kind costs only that value, and is named", () => {
    const text = fixture("release-1/saves.json")
    const { "S/Arcade": good, ...others } = JSON.parse(text)
    assert.deepEqual(parseSaves(text), { saves: JSON.parse(text) })
    for (const bad of ["5", "[]", '"oops"', '"not base64"', `"${good.slice(4)}"`, `"${good}`, "oops", ""]) {
        const { saves, damage } = parseSaves(text.replace(`"${good}"`, bad))
        assert.deepEqual(saves, others, bad)
        assert.match(damage, /^"Arcade" cannot be read/)
    }
    assert.deepEqual(parseSaves(text.replace(/"\s*}/, '",}')).saves, JSON.parse(text))
})

const MY_MAZES = JSON.parse(fixture("saves/my-mazes-1.json"))

test("the sample of My mazes opens whole", () => {
    const all = Object.entries(MY_MAZES).map(([key, value]) => keptIn(key.slice(2), value))
    const cave = {
        name: "Café <b>",
        width: 4,
        height: 1,
        level: 2,
        fourGhosts: true,
        secondStart: 2,
        tiles: "0301000a"
    }
    assert.deepEqual(all, [
        { id: "cave", madeAt: 1000, maze: cave, rules: "Arcade" },
        { id: "old", madeAt: 2000, maze: { ...cave, name: "" }, rules: "Classic", isDeleted: true },
        { id: "pack", madeAt: 3000, name: "Two", levels: ["old", "cave"], rules: "Survival" },
        undefined
    ])
})

test("two pages that change one of My mazes keep both versions, and a damaged one is named", () => {
    const cave = keptIn("cave", MY_MAZES["P/cave"])
    const named = name => ({ ...MY_MAZES, "P/cave": valueOf({ ...cave, maze: { ...cave.maze, name } }) })
    const { saves } = mergeSaves(MY_MAZES, named("mine"), named("theirs"))
    const caves = Object.keys(saves).filter(key => key.startsWith("P/cave"))
    assert.deepEqual(
        caves.map(key => keptIn(key, saves[key]).maze.name),
        ["mine", "theirs"]
    )
    assert.deepEqual(mergeSaves(MY_MAZES, named("mine"), saves).saves, saves)

    const parsed = parseSaves(JSON.stringify({ ...MY_MAZES, "P/cave": MY_MAZES["P/cave"].slice(4) }))
    assert.deepEqual(Object.keys(parsed.saves), ["P/old", "P/pack", "P/gone"])
    assert.match(parsed.damage, /^One of My mazes \("P\/cave"\) cannot be read/)
})
