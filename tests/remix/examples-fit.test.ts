// A compile for a handheld is slow, so the examples go in three batches. Each takes less flash than its batch.
import assert from "node:assert/strict"
import { readdirSync } from "node:fs"
import { test } from "node:test"
import { flashUse, RESERVE } from "../../tools/makecode/flash-use.ts"
import { packageDir } from "../../tools/paths.ts"
import { remix } from "../support/cartridge.ts"
import { example } from "../support/remixes.ts"

/** Each batch, and parts of the API that none of its examples calls. */
const BATCHES = [
    {
        names: ["speed-pickup", "freeze-pickup", "shield", "key-and-door", "countdown", "two-pacs", "changed-rule"],
        unused: ["api/sprites.ts", "api/sounds.ts", "play/look-ahead.ts"]
    },
    {
        names: ["shooting", "animated-hero", "self-play", "level-rules", "fifth-ghost"],
        unused: ["api/items.ts", "play/reshape.ts", "play/second-pac.ts"]
    },
    {
        names: ["boss", "moving-walls", "own-maze", "title-and-sounds"],
        unused: ["api/items.ts", "api/remix/added-ghosts.ts", "maze/text.ts"]
    }
]

test("every example is in a batch", () => {
    const files = BATCHES.flatMap(({ names }) => names.map(name => `${name}.ts`))
    assert.deepEqual(files.sort(), readdirSync(`${packageDir}/examples`).sort())
})

for (const { names, unused } of BATCHES) {
    test(`${names.join(", ")} fit a Meowbit, and pay only for what they call`, async t => {
        const project = remix(names.map(name => `control.runInParallel(() => {\n${example(name)}})`).join("\n"))
        const { free, functions } = await flashUse(project, "stm32f401")
        t.diagnostic(`${free} bytes free`)
        assert.ok(free >= RESERVE, `${free} bytes free`)
        for (const file of unused) {
            assert.ok(file in project, file)
            const linked = functions.filter(linked => linked.file === file).map(({ name }) => name)
            assert.deepEqual(linked, [], file)
        }
    })
}
