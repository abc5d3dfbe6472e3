// What each release recorded still replays. These tests use only the command line.
import assert from "node:assert/strict"
import { test } from "node:test"
import { pac } from "../support/cli.ts"
import { fixturePath } from "../support/fixtures.ts"

const end = (outcome, seconds, score, lives, level, dotsLeft) => ({ outcome, seconds, score, lives, level, dotsLeft })

for (const [name, expected] of Object.entries({
    "release-1/recordings/classic.json": end("playing", 170, 1104, 3, 2, 89),
    "release-1/recordings/arcade.json": end("playing", 75, 4660, 2, 2, 207),
    "release-1/recordings/survival.json": end("playing", 70, 2200, 1, 4, 0),
    "release-1/recordings/classic-own-maze.json": end("won", 14.32, 30715, 8, 1, 0),
    "release-1/recordings/arcade-own-maze.json": end("playing", 25, 12320, 4, 7, 3),
    "release-2/recordings/classic.json": end("playing", 80, 323, 4, 4, 20),
    "release-2/recordings/arcade.json": end("playing", 90, 4620, 3, 3, 2),
    "release-2/recordings/survival.json": end("playing", 70, 7000, 2, 3, 0),
    "release-2/recordings/classic-own-maze.json": end("lost", 9.93, 5, 0, 1, 10),
    "release-2/recordings/arcade-own-maze.json": end("lost", 9.62, 3020, 0, 1, 6),
    "release-2/recordings/rush-renewals.json": end("won", 180, 279850, 5, 21, 79),
    "release-2/recordings/rush-deaths.json": end("won", 180, 130520, 1, 15, 31),
    "release-2/recordings/rush-long-seed.json": end("won", 180, 172050, 7, 13, 39),
    "release-2/recordings/rush-lost.json": end("lost", 43.8, 0, 0, 1, 53),
    "saves/recording-1.json": end("playing", 8, 6330, 3, 1, 5),
    "saves/recording-2.json": end("playing", 65, 3830, 3, 2, 0),
    "saves/recording-3.json": { ...end("playing", 12, 3190, 3, 4, 3), slow: true }
})) {
    test(`${name} replays to the same end`, async () => {
        const { stdout, stderr } = await pac(["run", "--replay", fixturePath(name), "--json"])
        assert.equal(stderr, "")
        assert.deepEqual(JSON.parse(stdout), expected)
    })
}
