import assert from "node:assert/strict"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { layerFaults } from "../support/layers.ts"

const project = readProject(packageDir)

test("each layer uses only those below it, only api/ names a game, and the rules are pure", async () => {
    const { faults, pure, uses } = await layerFaults(project)
    assert.deepEqual(faults, [])
    assert.ok(uses > 5000, `only ${uses} names were resolved`)
    for (const file of ["engine.ts", "games/arcade/ghost-house.ts", "games/paclife/food.ts"]) {
        assert.ok(pure.includes(file), `${file} is not held to be pure`)
    }
})

test("a break of each rule is found, with its file and the name that it uses", async () => {
    const breaks = [
        ["screens/title.ts", "new ClassicRules()", "pocket.ClassicRules: only api/ names a game"],
        ["games/classic/mode.ts", "survival.open()", "pocket.survival.open: only api/ names a game"],
        ["test.ts", "arcade.add()", "pocket.arcade.add: only api/ names a game"],
        ["view/hud.ts", "shell.redraw()", "pocket.shell.redraw: that is in a higher layer"],
        ["view/walls.ts", "return { newSeed }", "pocket.newSeed: that is in a higher layer"],
        ["play/bot.ts", "control.millis()", "control.millis: this file must be pure"],
        ["maze/paths.ts", "Math.random()", "Math.random: this file must be pure"],
        ["games/arcade/ghost-house.ts", "screen.fill(0)", "screen: this file must be pure"],
        ["games/paclife/food.ts", 'settings.remove("x")', "settings.remove: this file must be pure"],
        ["engine.ts", "return 1 / 3", "division with a fraction: this file must be pure"]
    ]
    const broken = { ...project }
    for (const [file, code] of breaks) broken[file] += `namespace pocket { function broken() { ${code} } }\n`
    const { faults } = await layerFaults(broken)
    for (const [file, , expected] of breaks) {
        const place = `${file}:${project[file].split("\n").length} uses `
        assert.ok(faults.includes(place + expected), `${place}${expected} is not among:\n${faults.join("\n")}`)
    }
})
