// The Blocks starter that the repository holds.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { archiveOf } from "../../tools/project-files/archive.ts"
import { decompress } from "../../tools/project-files/lzma.ts"
import { STARTER_FILE, starterOf } from "../../tools/project-files/starter.ts"
import { example } from "../support/remixes.ts"

const starter = starterOf(readProject(packageDir))

test("the file in the repository is today's starter", () => {
    const archives = [JSON.parse(decompress(readFileSync(join(packageDir, STARTER_FILE)))), archiveOf(starter)]
    const [kept, current] = archives.map(({ meta, source }) => ({ meta: JSON.stringify(meta), ...JSON.parse(source) }))
    const stale = Object.keys({ ...kept, ...current }).filter(name => kept[name] !== current[name])
    assert.ok(stale.length === 0, `run "npm run generate": ${STARTER_FILE} differs in ${stale.join(", ")}`)
})

test("it has four ghosts, so that the guide's is the fifth", () => {
    const [, maze] = /img`([^`]*)`/.exec(starter["main.ts"])
    assert.deepEqual(maze.match(/[2349]/g).sort(), ["2", "3", "4", "9"])
})

test("it has no event that the guide adds, which the editor would grey out", () => {
    const events = code => code.match(/pac\.Event\.\w+/g) ?? []
    const added = ["key-and-door", "fifth-ghost", "changed-rule"].flatMap(name => events(example(name)))
    assert.ok(added.length > 0)
    for (const event of events(starter["main.ts"])) assert.ok(!added.includes(event), event)
})
