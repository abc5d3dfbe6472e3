// A compile that reuses the work of earlier ones, against pxt's own from nothing.
import assert from "node:assert/strict"
import { test } from "node:test"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { placeholderBase } from "../../tools/makecode/chips.ts"
import { compileErrorOf, compileOptions } from "../../tools/makecode/compile.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { compileReusing } from "../../tools/makecode/reuse.ts"

const CONFIG = JSON.stringify({ name: "tiny", dependencies: { device: "*" }, files: ["helper.ts", "main.ts"] })

const projectOf = (helper, main) => ({ "pxt.json": CONFIG, "helper.ts": helper, "main.ts": main })

async function problemsOf(helper, main) {
    const result = compileReusing(await compileOptions(projectOf(helper, main)))
    return result.success ? "" : compileErrorOf(result).problems.join("\n")
}

test("a handheld's file is the same, byte for byte, after another program has been compiled", async () => {
    const helper = "class Duck extends Sprite { quack() { music.baDing.play() } }"
    const project = projectOf(helper, "game.onUpdate(() => new Duck(sprites.duck.duck3).quack())")
    const options = () => compileOptions(project, "stm32f401", placeholderBase("stm32f401"))
    const fresh = makecode().pxtc.compile(await options())
    assert.equal(await problemsOf(helper, 'new Duck(img`1`).sayText("Hi"); info.setLife(3)'), "")
    const reused = compileReusing(await options())
    assert.ok(fresh.success && reused.outfiles["binary.uf2"] === fresh.outfiles["binary.uf2"])
})

test("a change is checked, and so is an unchanged file that the change breaks", async () => {
    const helper = "function twice() { return 2 * __lives }"
    assert.equal(await problemsOf(helper, "const __lives = 3"), "")
    assert.match(await problemsOf(helper, 'const __lives = "three"'), /^helper\.ts:1:31: The right-hand side/)

    assert.equal(await problemsOf("let level = 1", ""), "")
    for (const time of [1, 2]) assert.match(await problemsOf('let level: number = "1"', ""), /^helper\.ts:1:5/, time)
    // TypeScript finds this only while it checks Arcade's own function of that name.
    assert.match(
        await problemsOf("let level = 1", "function pause(ms: number) {}"),
        /main\.ts:1:10: Duplicate function/
    )
})

test("compiles that are over keep no memory, so that play can follow any number of edits", async t => {
    setFlagsFromString("--expose-gc")
    const collectGarbage = runInNewContext("gc")
    const megabytesAfter = async (...mains) => {
        for (const main of mains) assert.equal(await problemsOf("", main), "")
        collectGarbage()
        return process.memoryUsage().heapUsed / 1e6
    }
    const before = await megabytesAfter("")
    const after = await megabytesAfter("info.setLife(3)", "music.baDing.play()", 'game.splash("Hi")', "")
    t.diagnostic(`${Math.round(after - before)} MB more`)
    assert.ok(after < before + 20)
})
