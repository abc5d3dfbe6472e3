// The backup file, and how it joins the saves that a browser has.
import assert from "node:assert/strict"
import { test } from "node:test"
import { joinExtra, joinSaves, parseBackup } from "../../tools/web/backup-file.ts"
import { ERASED, valueOf } from "../../tools/web/saves/kept.ts"
import { dataOf, recordOf } from "../../tools/web/saves/records.ts"
import { fixture } from "../support/fixtures.ts"

const SAMPLE = fixture("backup-1.json")

test("a restore keeps what both have, and a second changes nothing", () => {
    const maze = (tile: number): string => recordOf([2, 1, tile])
    const table = new Uint8Array(40).fill(7, 0, 1)
    const backup = { ...parseBackup(SAMPLE, "Pocket Pac").saves, "S/Maze 1": maze(1), "S/own": "AA==" }
    const { saves } = joinSaves(backup, { "S/Classic": recordOf(table), "S/Maze 1": maze(2), "S/own": "AQ==" })
    const scores = new DataView(dataOf(saves["S/Classic"]).buffer)
    assert.deepEqual([scores.getInt32(0, true), scores.getInt32(8, true)], [1234, 7])
    assert.deepEqual([saves["S/Maze 1"], saves["S/Maze 2"]], [maze(2), maze(1)])
    assert.deepEqual([saves["S/own"], saves["X/unknown"]], ["AQ==", btoa("kept")])
    assert.deepEqual(joinSaves(backup, saves), { saves, displaced: [] })
    assert.deepEqual([joinExtra("course 7", "900", "80"), joinExtra("course 7", "900", "1000")], ["900", "1000"])
})

test("a tip of Rush that either side has taught stays taught", () => {
    const taught = (...bytes: number[]): Record<string, string> => ({ "S/Rush tips": recordOf(bytes) })
    assert.deepEqual(joinSaves(taught(1, 1, 0, 0), taught(1, 0, 1, 0)).saves, taught(1, 1, 1, 0))
})

test("a restore brings deleted mazes back into their pack, and keeps both versions of a changed one", () => {
    const maze = (name: string, isDeleted = false): string => {
        const drawn = { name, width: 1, height: 1, level: 1, fourGhosts: false, tiles: "00" }
        return valueOf({ id: "", madeAt: 1, rules: "Classic", maze: drawn, isDeleted })
    }
    const pack = valueOf({ id: "", madeAt: 1, rules: "Classic", name: "Pack", levels: ["a", "b", "c", "d"] })
    const backup = {
        "P/a": maze("A"),
        "P/b": maze("B"),
        "P/c": maze("C"),
        "P/d": maze("D"),
        "P/e": ERASED,
        "P/p": pack
    }
    const stored = {
        "P/a": ERASED,
        "P/b": maze("B", true),
        "P/c": maze("C2", true),
        "P/d": maze("D2"),
        "P/e": maze("E"),
        "P/p": ERASED
    }
    const { saves } = joinSaves(backup, stored)
    const copies = Object.keys(saves).filter(key => key.includes("~"))
    assert.deepEqual(saves, {
        ...backup,
        "P/d": maze("D2"),
        "P/e": maze("E"),
        [copies[0]]: maze("C2", true),
        [copies[1]]: maze("D")
    })
    assert.deepEqual(joinSaves(backup, saves).saves, saves)
    assert.deepEqual(joinSaves(backup, { ...saves, [copies[1]]: ERASED }).saves, saves)
})

test("a wrong, cut or newer file is refused with the reason", () => {
    assert.throws(() => parseBackup("%%%", "Pocket Pac"), /not a backup/)
    assert.throws(() => parseBackup(SAMPLE.slice(0, 120), "Pocket Pac"), /cut short/)
    assert.throws(() => parseBackup(SAMPLE.replace('"version": 1', '"version": 2'), "Pocket Pac"), /newer/)
    assert.throws(() => parseBackup(SAMPLE, "Duck"), /another game, "Pocket Pac"/)
})
