// Links that hold a maze or a Rush challenge.
import assert from "node:assert/strict"
import { test } from "node:test"
import { deflateRawSync } from "node:zlib"
import { checkOf, findFragment, fragmentOf, parseFragment } from "../../tools/web/links.ts"
import { hexOf } from "../../tools/web/protocol.ts"
import { fixture } from "../support/fixtures.ts"

const TILES = [...Array(42).keys()].filter(tile => tile < 13 || tile > 15)
const LETTERS = [..."aZ 9.#&=%<>\"'`\\\n\0é迷\u{1f47b}\ufeff"]

function randomLinks(count) {
    let seed = 15
    const below = n => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n)
    return Array.from({ length: count }, (_, i) => {
        const [width, height] = i < 4 ? [i & 1 ? 64 : 1, i & 2 ? 64 : 1] : [1 + below(64), 1 + below(64)]
        const kinds = 1 + below(TILES.length)
        const maze = {
            name: Array.from({ length: below(65) }, () => LETTERS[below(LETTERS.length)]).join(""),
            width,
            height,
            level: 1 + below(255),
            fourGhosts: below(2) === 1,
            tiles: hexOf(Array.from({ length: width * height }, () => TILES[below(kinds)])),
            ...(below(2) === 1 && { secondStart: below(width * height) })
        }
        return { maze, rules: ["Classic", "Arcade", "Survival"][below(3)] }
    })
}

/** Only a released page writes these. */
function challengeLink({ challenge: { course, score } }) {
    const body = `rush=1.${course}-${score}`
    return `#${body}.${checkOf(body)}`
}

/** A link made from docs/links.md alone. */
function byTheDocs(bytes) {
    const body = `maze=1.${deflateRawSync(Buffer.from(bytes)).toString("base64url")}`
    let hash = 0x811c9dc5n
    for (const byte of Buffer.from(body)) hash = ((hash ^ BigInt(byte)) * 0x01000193n) % 2n ** 32n
    return `#${body}.${hash.toString(16).padStart(8, "0")}`
}

test("any maze comes back whole from its link, which an address leaves as it is", () => {
    for (const link of randomLinks(300)) {
        const fragment = fragmentOf(link)
        assert.equal(new URL(`https://example.org/a/b/${fragment}`).hash, fragment)
        assert.deepEqual(parseFragment(fragment), link)
    }
})

test("any pack comes back whole from its link, and one that is cut or too long is refused", () => {
    const links = randomLinks(100)
    for (const levels of [1, 2, 7, 30]) {
        const mazes = links.slice(levels, 2 * levels).map(({ maze }) => maze)
        const link = { pack: { name: links[levels].maze.name, mazes }, rules: links[levels].rules }
        assert.deepEqual(parseFragment(fragmentOf(link)), link)
        assert.throws(() => parseFragment(fragmentOf(link).slice(0, -20)), /cut short or damaged/)
    }
    for (const mazes of [[], links.slice(0, 31).map(({ maze }) => maze)]) {
        assert.throws(() => parseFragment(fragmentOf({ pack: { name: "", mazes }, rules: "Classic" })), /damaged/)
    }
})

test("links of version 1 open for ever", () => {
    for (const file of ["links-1.json", "release-2/links.json"]) {
        for (const { fragment, link } of JSON.parse(fixture(file))) assert.deepEqual(parseFragment(fragment), link)
    }
})

test("a link that is cut anywhere, or has any one character changed, says so", () => {
    for (const { fragment } of JSON.parse(fixture("links-1.json"))) {
        for (let at = 2; at < fragment.length; at++) {
            assert.throws(() => parseFragment(fragment.slice(0, at)), /cut short or damaged/)
            if (at <= "#maze=1".length) continue
            for (const other of ["", "A", "7", "-", "."].filter(other => other !== fragment[at])) {
                const changed = fragment.slice(0, at) + other + fragment.slice(at + 1)
                assert.throws(() => parseFragment(changed), /cut short or damaged/, changed)
            }
        }
    }
})

test("a later version is told apart, and so is a fragment that is no link", () => {
    assert.throws(() => parseFragment("#maze=2.whatever"), /A later Pocket Pac/)
    for (const fragment of ["", "#", "#top", "#mazes"]) assert.equal(parseFragment(fragment), undefined)
})

test("a sentence's full stop, or an escaped =, does no harm", () => {
    const link = { challenge: { course: 0, score: 9999999 } }
    assert.deepEqual(parseFragment(challengeLink(link).replace("=", "%3D") + ")."), link)
})

test("another program can write a link, and one that holds no maze is refused", () => {
    const maze = { name: "Hi", width: 2, height: 1, level: 5, fourGhosts: true, secondStart: 1, tiles: "0301" }
    const good = [2, 1, 5, 1, 1, 2, 0, 3, 1, 72, 105]
    assert.deepEqual(parseFragment(byTheDocs(good)), { maze, rules: "Arcade" })
    const faults = [
        good.slice(0, 8),
        [],
        [...good, ...Array(100000).fill(65)],
        [65, 1, 1, 0, 0, 0, 0, ...Array(65).fill(0)]
    ]
    for (const [at, value] of [
        [0, 0],
        [2, 0],
        [3, 3],
        [4, 2],
        [5, 3],
        [7, 13],
        [7, 42]
    ])
        faults.push(good.with(at, value))
    for (const bytes of faults) assert.throws(() => parseFragment(byTheDocs(bytes)), /damaged/)
    assert.throws(() => parseFragment(challengeLink({ challenge: { course: 10000, score: 1 } })), /damaged/)
})

test("a link is found in a pasted message, broken into quoted lines or after a hashtag", () => {
    const link = { challenge: { course: 42, score: 31400 } }
    const [start, end] = [challengeLink(link).slice(0, 12), challengeLink(link).slice(12)]
    for (const message of [`My #rush: http://a.example/${start}${end} beat it`, `> <a.example/${start}\r\n> ${end}>`]) {
        assert.deepEqual(parseFragment(findFragment(message)), link)
    }
    assert.equal(findFragment("I like #maze games"), undefined)
})
