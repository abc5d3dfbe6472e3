// A compile for a handheld is slow, so the small examples go in three batches. Each takes less flash than its batch.
import assert from "node:assert/strict"
import { test } from "node:test"
import { flashUse, RESERVE } from "../../tools/makecode/flash-use.ts"
import { remix } from "../support/cartridge.ts"
import { example, EXAMPLES, GAMES } from "../support/remixes.ts"

/** Each batch, and parts of the API that none of its examples calls. */
const BATCHES = [
    {
        names: ["speed-pickup", "freeze-pickup", "shield", "countdown", "two-pacs", "changed-rule"],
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

test("every example is a whole game or in a batch", () => {
    assert.deepEqual([...GAMES, ...BATCHES.flatMap(({ names }) => names)].sort(), [...EXAMPLES].sort())
})

for (const name of GAMES) {
    test(`${name} fits a Meowbit`, async t => {
        const { free } = await flashUse(remix(example(name)), "stm32f401")
        t.diagnostic(`${free} bytes free`)
        assert.ok(free >= RESERVE, `${free} bytes free`)
    })
}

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
