// Putting mazes in a ready file, on small files that hold little but a space.
import assert from "node:assert/strict"
import { test } from "node:test"
import { bytesFor, menuNames, SPACE_AT, spaceWith, USUAL_BYTES } from "../../tools/handhelds/maze-space.ts"
import { Refusal, withMazes } from "../../tools/handhelds/patch.ts"
import { readProject, withAddOn } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { dataOf } from "../../tools/web/protocol.ts"
import { Cartridge } from "../support/cartridge.ts"
import { sampleMaze } from "../support/ready-files.ts"

const ROOM = 1200
const EMPTY = spaceWith(ROOM, [])
const MAZES = [sampleMaze("One", 28, 31, 26), sampleMaze("Two", 7, 5)].map(dataOf)

/** A UF2 file of these parts, after enough other bytes that the first part's mark is split between two blocks. */
function uf2Of(...parts: Uint8Array[]): Buffer {
    const flash = Buffer.concat([Buffer.alloc(250, 0xaa), ...parts, Buffer.alloc(300, 0xbb)])
    const count = Math.ceil(flash.length / 256)
    const file = Buffer.alloc(512 * count)
    for (let i = 0; i < count; i++) {
        const header = [0x0a324655, 0x9e5d5157, 0x2000, 0x8010000 + 256 * i, 256, i, count, 0x57755a57]
        header.forEach((word, place) => file.writeUInt32LE(word, 512 * i + 4 * place))
        flash.copy(file, 512 * i + 32, 256 * i, 256 * (i + 1))
        file.writeUInt32LE(0x0ab16f30, 512 * i + 508)
    }
    return file
}

test("only the space changes, and with no mazes nothing does", () => {
    assert.deepEqual(Buffer.from(withMazes(uf2Of(EMPTY), MAZES)), uf2Of(spaceWith(ROOM, MAZES)))
    assert.deepEqual(Buffer.from(withMazes(uf2Of(), [])), uf2Of())
})

test("a maze of 28 x 31 with every teleporter takes the usual room, and fits in just that", () => {
    assert.equal(bytesFor(MAZES[0]), USUAL_BYTES)
    const patchedIn = (room: number): Uint8Array => withMazes(uf2Of(spaceWith(room, [])), [MAZES[0]])
    assert.ok(Buffer.from(patchedIn(USUAL_BYTES)).includes("One"))
    assert.throws(() => patchedIn(USUAL_BYTES - 1), Refusal)
})

const REFUSED: [string, Buffer, RegExp][] = [
    ["no space", uf2Of(), /no place for mazes/],
    ["two spaces", uf2Of(EMPTY, EMPTY), /2 places/],
    ["another version's space", uf2Of(EMPTY.with(SPACE_AT.version, 2)), /different versions/],
    ["a space that is smaller than it says", uf2Of(EMPTY.subarray(0, -1)), /exactly/],
    ["a space that is in use", uf2Of(spaceWith(ROOM, MAZES)), /exactly/],
    ["its last block missing", uf2Of(EMPTY).subarray(0, -512), /arrive whole/],
    ["a web page in its place", Buffer.from("<!doctype html>"), /arrive whole/],
    ["a wrong checksum", Buffer.from(":0100000041BF\n:00000001FF\n"), /arrive whole/]
]
for (const [name, file, words] of REFUSED) {
    test(`a file with ${name} is refused`, () => {
        assert.throws(
            () => withMazes(file, MAZES),
            error => error instanceof Refusal && words.test(error.message)
        )
    })
}

test("names are made fit for the handheld's menu, and stay apart", () => {
    const long = "The very long name"
    assert.deepEqual(menuNames(["Crème\tbrûlée 🍮", "迷路", "", long, long, "My maze 2"]), [
        ...["Creme brulee", "My maze", "My maze 2"],
        ...["The very long na", "The very long 2", "My maze 2 2"]
    ])
})

const tiles = (cells: number): Uint8Array => Uint8Array.from({ length: cells }, (_, cell) => cell % 42)
const EVERY_FIELD = [
    { name: "Odd", width: 3, height: 7, level: 1, fourGhosts: false, tiles: tiles(21) },
    {
        name: "Sixteen letters!",
        width: 64,
        height: 63,
        level: 200,
        fourGhosts: true,
        tiles: tiles(64 * 63),
        secondStart: 4000
    },
    { name: "Corner", width: 2, height: 5, level: 9, fourGhosts: false, tiles: tiles(10), secondStart: 0 }
]

test("the add-on reads every field and every tile", async () => {
    const main = `pocket.mazeSpace.list(hex\`${Buffer.from(spaceWith(5000, EVERY_FIELD)).toString("hex")}\`)
        for (const listed of pocket.mazeList.all()) {
            const { name, width, height, level, fourGhosts, secondStart, tiles } = listed.load()
            console.log(JSON.stringify([name, width, height, level, fourGhosts, "" + secondStart, tiles.toHex()]))
        }`
    const { sim } = await Cartridge.start(withAddOn({ ...readProject(packageDir), "main.ts": "" }, "maze-space", main))
    assert.deepEqual(
        sim.log.map(line => JSON.parse(line)),
        EVERY_FIELD.map(({ tiles, secondStart, ...rest }) => [
            ...Object.values(rest),
            `${secondStart}`,
            Buffer.from(tiles).toString("hex")
        ])
    )
})
