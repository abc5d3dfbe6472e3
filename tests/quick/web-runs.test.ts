// A run as a link and as a file, the runs that a browser keeps, and today's course.
import assert from "node:assert/strict"
import { test } from "node:test"
import { formatRecording, parseRecording } from "../../tools/run/recording-file.ts"
import { joinExtra } from "../../tools/web/backup-file.ts"
import { findFragment, fragmentOf, parseFragment } from "../../tools/web/links.ts"
import { MOST_RUN_TICKS } from "../../tools/web/run-bytes.ts"
import { Recorder } from "../../tools/web/runs/recorder.ts"
import { describe, isRetired, LATEST_KEPT, recordingOf, Shelf } from "../../tools/web/runs/shelf.ts"
import { courseOf, dayOf, medalsFor, medalWon } from "../../tools/web/runs/today.ts"
import { fixture } from "../support/fixtures.ts"
import { seeded } from "../support/seeded.ts"

function randomRun(seed) {
    const below = seeded(seed)
    const mode = ["classic", "arcade", "survival", "rush"][below(4)]
    const maze = () => {
        const width = 1 + below(64)
        const tiles = Array.from({ length: width * (1 + below(64)) }, () => `0${below(10)}`).join("")
        return { width, fourGhosts: below(2) === 1, tiles }
    }
    let input = 0
    return {
        ...{ mode, rules: 1, level: mode === "rush" ? 1 : 1 + below(9999), seed: below(2 ** 29) },
        ...(mode !== "rush" &&
            below(2) && { name: "Zoë's <b>#run=", mazes: Array.from({ length: 1 + below(3) }, maze) }),
        ...(below(2) && { slow: true }),
        inputs: Array.from({ length: below(200) }, () => [(input = (input + 1 + below(63)) % 64), 1 + below(600)]),
        trace: below(2 ** 24)
    }
}

test("any run comes back whole from its link and from its file", () => {
    for (let seed = 0; seed < 200; seed++) {
        const run = randomRun(seed)
        const fragment = fragmentOf({ run })
        assert.equal(new URL(`https://example.org/${fragment}`).hash, fragment)
        assert.deepEqual(parseFragment(findFragment(`Beat this! <${fragment.replace(/.{70}/g, "$&\r\n> ")}>.`)), {
            run
        })
        const file = formatRecording({ ...run, score: seed })
        assert.deepEqual(JSON.parse(JSON.stringify(parseRecording(file))), { ...run, score: seed })
    }
})

test("the samples of each format open for ever", () => {
    const { fragment, kept } = JSON.parse(fixture("runs-1.json"))
    const { score, ...run } = JSON.parse(JSON.stringify(parseRecording(fixture("saves/recording-3.json"))))
    assert.deepEqual(parseFragment(fragment), { run })
    const [stored] = shelfOn(new Map(Object.entries(kept))).all()
    assert.deepEqual(recordingOf(stored), { ...run, score })
})

test("a recording opens when a tool has sorted its keys and indented it", () => {
    const text = fixture("saves/recording-3.json")
    const keys = [...text.matchAll(/"(\w+)":/g)].map(([, key]) => key).sort()
    assert.deepEqual(parseRecording(JSON.stringify(JSON.parse(text), keys, 4)), parseRecording(text))
})

test("a run of an hour fits a link however wildly it was steered, and a longer or an impossible one is refused", () => {
    const run = { ...randomRun(1), inputs: Array.from({ length: MOST_RUN_TICKS }, (_, i) => [4 + (i % 4), 1]) }
    assert.equal(parseFragment(fragmentOf({ run })).run.inputs.length, MOST_RUN_TICKS)
    assert.throws(() => parseFragment(fragmentOf({ run: { ...run, inputs: [[4, MOST_RUN_TICKS + 1]] } })), /damaged/)
    const usual = { mode: "classic", rules: 1, level: 1, seed: 1, inputs: [], score: 0 }
    for (const [change, words] of [
        [{ level: 0 }, /"level" must be/],
        [{ mode: "rush", level: 2 }, /"level" must be from 1 to 1/],
        [{ seed: 2 ** 29 }, /"seed" must be/],
        [{ rules: 2 }, /needs a later Pocket Pac/],
        [{ mazes: [{ width: 2, fourGhosts: false, tiles: "030101" }] }, /its mazes are not/],
        [{ mazes: [{ width: 1, fourGhosts: false, tiles: "0e" }] }, /its mazes are not/],
        [{ mode: "rush", mazes: [{ width: 1, fourGhosts: false, tiles: "03" }] }, /its mazes are not/]
    ]) {
        assert.throws(() => parseFragment(fragmentOf({ run: { ...usual, ...change } })), words)
        assert.throws(() => parseRecording(formatRecording({ ...usual, ...change })), words)
    }
})

test("a game of over an hour is kept as far as that", () => {
    const runs = []
    const recorder = new Recorder(run => runs.push(run))
    recorder.hear({ begins: { id: "Arcade", level: 1, seed: 1, mazes: [] } })
    for (let third = 1; third <= 4; third++) {
        recorder.hear({
            progress: { inputs: [5, MOST_RUN_TICKS / 3], score: third, playTicks: 1 },
            isOver: third === 4
        })
    }
    assert.deepEqual([runs.length, runs[0].score, runs[0].inputs], [1, 3, [[5, MOST_RUN_TICKS]]])
})

function shelfOn(stored = new Map()) {
    return new Shelf({
        get: name => stored.get(name),
        set: (name, value) => stored.set(name, value),
        remove: name => stored.delete(name),
        names: start => [...stored.keys()].filter(name => name.startsWith(start))
    })
}

let clock = 0
function rush(course, score, by = "me", inputs = [[4, 9]]) {
    const run = { mode: "rush", rules: 1, level: 1, seed: course, inputs, trace: ++clock, score, playTicks: 9 }
    return { ...describe(run, by), keptAt: clock }
}

test("the latest runs are kept, and the player's own best on each course", () => {
    const shelf = shelfOn()
    const best = shelf.keep(rush(7, 500))
    for (const run of [rush(7, 500), rush(7, 400), rush(7, 9000, "friend")]) shelf.keep(run)
    assert.equal(shelf.keep({ ...best, by: "friend" }).by, "me")
    for (let i = 0; i < LATEST_KEPT; i++) shelf.keep(rush(8, 10 + i))
    assert.equal(shelf.all().length, LATEST_KEPT + 2)
    assert.deepEqual(
        shelf.latest().map(({ score }) => score),
        [19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9000]
    )
    assert.deepEqual(shelf.bestOn(best.course), best)
    assert.deepEqual(
        shelf.bests().map(({ score }) => score),
        [19, 500]
    )
    shelf.retire(best)
    assert.equal(shelf.bestOn(best.course), undefined)
    const retired = shelf.all().find(isRetired)
    shelf.confirm(retired, recordingOf(retired))
    assert.deepEqual(shelf.bestOn(best.course), best)
})

test("a run that is the very same as a friend's is the player's own", () => {
    const shelf = shelfOn()
    const run = shelf.keep(rush(7, 500, "friend"))
    shelf.keep({ ...run, by: "me" })
    assert.equal(shelf.bestOn(run.course).score, 500)
})

test("games on random mazes share one best", () => {
    const shelf = shelfOn()
    const recorder = new Recorder(run => shelf.keep(describe(run, "me")))
    for (const score of [2, 3, 1]) {
        recorder.hear({ begins: { id: "Arcade", level: 1, seed: 1, mazes: [] } })
        recorder.hear({ drawn: { width: 2, fourGhosts: true, tiles: `030${score}` } })
        recorder.hear({ progress: { inputs: [5, 9], score, playTicks: 1 }, isOver: true })
    }
    assert.deepEqual(
        shelf.bests().map(({ score }) => score),
        [3]
    )
})

test("large runs do not push out a best on another course", () => {
    const shelf = shelfOn()
    const best = shelf.keep(rush(7, 500))
    const below = seeded(1)
    const inputs = Array.from({ length: 40_000 }, () => [below(64), 1 + below(7)])
    for (let score = 1; score <= LATEST_KEPT; score++) shelf.keep(rush(8, score, "me", inputs))
    assert.deepEqual(shelf.bestOn(best.course), best)
    assert.equal(shelf.all()[0].score, LATEST_KEPT)
})

test("runs stay within their share of the storage, and what is damaged or a bare score does no harm", () => {
    const stored = new Map([
        ["run x", "{"],
        ["run y", "null"],
        ["course 3", "70"],
        ["course 150", "5"]
    ])
    const shelf = shelfOn(stored)
    const below = seeded(1)
    const inputs = Array.from({ length: 3000 }, () => [below(64), 1 + below(200)])
    for (let course = 10; course <= 150; course++) shelf.keep(rush(course, 6, "me", inputs))
    const letters = [...stored.values()].join("").length
    assert.ok(letters > 380_000 && letters < 402_000)
    assert.equal(shelf.all()[0].title, "Rush, course 0150")
    assert.deepEqual(shelf.bareScores(), [{ course: 3, score: 70 }])
})

test("a date has one course everywhere, and none comes twice in ten years", () => {
    assert.deepEqual(
        [dayOf(new Date(2027, 0, 2, 0, 1)), dayOf(new Date(2027, 0, 2, 23, 59))],
        ["2027-01-02", "2027-01-02"]
    )
    assert.equal(courseOf("2027-01-02"), 3580)
    const courses = Array.from({ length: 3650 }, (_, day) => courseOf(dayOf(new Date(2027, 0, 1 + day))))
    assert.equal(new Set(courses).size, 3650)
    assert.ok(courses.every(course => Number.isInteger(course) && course >= 0 && course < 10_000))
})

test("a day counts only its own course, keeps its best, and wins the medals that this reaches", () => {
    const shelf = shelfOn()
    const day = "2027-01-02"
    assert.equal(shelf.noteDay(day, rush(3581, 900)), false)
    assert.deepEqual(shelf.daysPlayed(), [])
    for (const score of [300, 200]) shelf.noteDay(day, rush(3580, score))
    shelf.noteComputerScore(day, 100_000)
    assert.deepEqual(shelf.daysPlayed(), [{ day, best: 300, computerScore: 100_000 }])
    assert.equal(joinExtra(`day ${day}`, "400", "300"), "400")
    assert.deepEqual(medalsFor(25_000), medalsFor(100_000))
    const [[, bronze], [, silver], [, gold]] = medalsFor(100_000)
    assert.deepEqual(
        [bronze - 1, bronze, silver, gold - 1, gold].map(score => medalWon(score, 100_000)),
        [undefined, "Bronze", "Silver", "Silver", "Gold"]
    )
})
