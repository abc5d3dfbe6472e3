// How the tools find the user's folders, read the user's text, and keep their cache.
import assert from "node:assert/strict"
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { test, type TestContext } from "node:test"
import { cached } from "../../tools/cache.ts"
import { compileForSimulator } from "../../tools/makecode/compile.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { decodeMazeFile } from "../../tools/mazes/decode.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { userDir } from "../../tools/paths.ts"
import { readRecording } from "../../tools/run/read-recording.ts"
import { formatRecording } from "../../tools/run/recording-file.ts"
import type { Recording } from "../../tools/run/recording.ts"
import { decodeText } from "../../tools/text.ts"
import { readSaves } from "../../tools/web/save-file.ts"
import { folderWith, scratch } from "../support/cli.ts"

function setEnvironment(t: TestContext, changes: Record<string, string>): void {
    const before = process.env
    process.env = { ...before, ...changes }
    t.after(() => (process.env = before))
}

const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le")
const ENCODINGS: Record<string, (text: string) => Buffer> = {
    "UTF-8": text => Buffer.from(text),
    "UTF-8 with a byte order mark": text => Buffer.from(`\ufeff${text}`),
    "UTF-16": text => utf16(`\ufeff${text}`),
    "big-endian UTF-16": text => utf16(`\ufeff${text}`).swap16()
}
/** Nothing in the bytes says that they are these. */
const UNMARKED: Record<string, (text: string) => Buffer> = {
    "UTF-16 without a byte order mark": utf16,
    "big-endian UTF-16 without a byte order mark": text => utf16(text).swap16(),
    "Latin-1": text => Buffer.from(text, "latin1")
}

for (const [name, encode] of Object.entries(UNMARKED)) {
    test(`a maze is read from ${name}, and a source file that would lose letters is refused`, () => {
        const maze = "# Cafés\n#####\n#P.G#\n#####\n"
        assert.deepEqual(readMaze(decodeMazeFile(encode(maze))), readMaze(maze))
        const folder = folderWith({
            "pxt.json": '{ "name": "N", "files": ["main.ts"] }',
            "main.ts": encode('console.log("é")')
        })
        assert.throws(() => readProject(folder), /main.ts:1: the file is not in UTF-8/)
    })
}

for (const [name, encode] of Object.entries(ENCODINGS)) {
    test(`a maze, a source file, a recording and the saves are read from ${name}`, t => {
        const maze = "# Cafés\n1\u00a02\u00a03\n"
        assert.equal(decodeMazeFile(encode(maze)), maze)

        const folder = scratch()
        const project = { "pxt.json": '{ "name": "Né", "files": ["main.ts"] }', "main.ts": 'console.log("é")' }
        for (const [file, text] of Object.entries(project)) writeFileSync(join(folder, file), encode(text))
        assert.deepEqual(readProject(folder), project)

        const recording: Recording = { mode: "arcade", level: 2, rules: 1, seed: 3, inputs: [[4, 5]], score: 6 }
        writeFileSync(join(folder, "game.json"), encode(formatRecording(recording)))
        assert.equal(formatRecording(readRecording(join(folder, "game.json"))), formatRecording(recording))

        setEnvironment(t, { POCKET_PAC_DATA: folder })
        writeFileSync(join(folder, "One saves.json"), encode('{ "a": "AQ==" }\r\n'))
        assert.deepEqual(readSaves("One"), { a: "AQ==" })
    })
}

test("text keeps letters of any script, and an empty file is empty text", () => {
    for (const [name, encode] of Object.entries(ENCODINGS)) {
        assert.equal(decodeText(encode("// 迷路 \u{1f47b}\n")), "// 迷路 \u{1f47b}\n", name)
    }
    assert.equal(decodeText(new Uint8Array()), "")
})

test("the cache and the saves are where the system keeps such things, and an empty variable is not set", t => {
    const names = ["POCKET_PAC_CACHE", "POCKET_PAC_DATA", "LOCALAPPDATA", "APPDATA", "XDG_CACHE_HOME", "XDG_DATA_HOME"]
    setEnvironment(t, Object.fromEntries(names.map(name => [name, ""])))
    const folders = (changes: Record<string, string>): string[] => {
        Object.assign(process.env, changes)
        return [userDir("cache"), userDir("data")]
    }
    const inHome =
        process.platform === "darwin" ? ["Library/Caches", "Library/Application Support"] : [".cache", ".local/share"]
    assert.deepEqual(
        folders({}),
        inHome.map(folder => join(homedir(), folder, "pocket-pac"))
    )
    assert.deepEqual(folders({ XDG_CACHE_HOME: "a", XDG_DATA_HOME: "b" }), [join("a/pocket-pac"), join("b/pocket-pac")])
    assert.deepEqual(folders({ LOCALAPPDATA: "c", APPDATA: "d" }), [join("c/pocket-pac"), join("d/pocket-pac")])
    assert.deepEqual(folders({ POCKET_PAC_CACHE: "e", POCKET_PAC_DATA: "f" }), ["e", "f"])
})

const DAMAGE: Record<string, (file: string) => void> = {
    emptied: file => truncateSync(file, 0),
    "cut short": file => truncateSync(file, readFileSync(file).length - 1),
    "changed in one byte": file =>
        writeFileSync(
            file,
            readFileSync(file).map((byte, at) => (at === 14 ? ~byte : byte))
        ),
    "overwritten and read-only": file => {
        writeFileSync(file, "{}")
        chmodSync(file, 0o444)
    },
    "replaced by a folder": file => {
        rmSync(file)
        mkdirSync(file)
    }
}

for (const [name, damage] of Object.entries(DAMAGE)) {
    test(`a file in the cache that is ${name} is made again, once`, async t => {
        setEnvironment(t, { POCKET_PAC_CACHE: scratch() })
        const make = t.mock.fn(() => Promise.resolve(Buffer.from("what took long to make")))
        const get = async (): Promise<unknown> => [String(await cached("kind", "key", make)), make.mock.callCount()]
        assert.deepEqual(await get(), ["what took long to make", 1])
        assert.deepEqual(await get(), ["what took long to make", 1])
        damage(userDir("cache", "kind", readdirSync(userDir("cache", "kind"))[0]))
        assert.deepEqual(await get(), ["what took long to make", 2])
        assert.deepEqual(await get(), ["what took long to make", 2])
    })
}

test("editing the README keeps the cached compile, and editing the source does not", async t => {
    setEnvironment(t, { POCKET_PAC_CACHE: scratch() })
    const config = { name: "tiny", dependencies: { device: "*" }, files: ["README.md", "main.ts"] }
    const project = { "pxt.json": JSON.stringify(config), "README.md": "Before", "main.ts": "" }
    await compileForSimulator(project)
    await compileForSimulator({ ...project, "README.md": "After" })
    assert.equal(readdirSync(userDir("cache", "simulator")).length, 1)
    await assert.rejects(compileForSimulator({ ...project, "main.ts": "oops()" }), /oops/)
})
