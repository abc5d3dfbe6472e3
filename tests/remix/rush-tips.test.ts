// The web player's tips for Rush, on the official runtime without a browser.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf, storedKey } from "../../tools/simulator/saves.ts"
import { launchSettings } from "../../tools/web/protocol.ts"
import { dataOf, recordOf } from "../../tools/web/saves/records.ts"
import { withPlayer } from "../../tools/web/site.ts"
import { Cartridge, remixOfSeveral } from "../support/cartridge.ts"
import { enumOf } from "../support/source.ts"

const Topic = enumOf("Topic")
const KEY = storedKey("Rush tips")
/** In the order of Topic. */
const WORDS = ["EAT THE TRAIL", "EAT THE FRUIT", "SLEEPERS WAKE", "EAT THIS", "TURN ROUND", "YOUR SPEED", "DOTS PAY"]
const ALL_TAUGHT = { [KEY]: recordOf(Array(12).fill(1)) }
const PLAYER = withPlayer(readProject(packageDir))

/** Here the computer's game counts as a player's, since it soon meets everything that there is a tip for. */
const SKILLED = withPlayer(
    remixOfSeveral("main", {
        "": `pac.addRush()
            pocket.host.setOptions(parseFloat(settings.readString("looks")))
            pocket.host.openChallenge(48, 0)
            pocket.rush.start()
            pocket.host.handToComputer()`,
        demo: `pac.addRush()
            pac.addDemo()
            pac.addExtras()
            pac.showTitle()`,
        changed: `pac.addRush()
            pac.every(1, () => pac.changeScoreBy(1))
            pac.startGame(pac.Rules.Rush)`
    })
)
SKILLED["screens/play.ts"] = SKILLED["screens/play.ts"].replace("ranked = false", "")

const tipOnView = cartridge => WORDS.find(words => cartridge.shows(words))
const taughtIn = cartridge => WORDS.filter((_, topic) => dataOf(cartridge.sim.saves[KEY])?.[topic])

function launch(request, saves = {}) {
    return Cartridge.start(PLAYER, { saves: { ...saves, ...savesOf(launchSettings(request)) } })
}

async function expectNoTip(cartridge, seconds) {
    for (let waited = 0; waited < seconds; waited++) {
        await cartridge.wait(1)
        assert.equal(tipOnView(cartridge), undefined)
    }
}

/** The pixels at the middle of Pac's tile, and of each tile near him that has a ghost. */
function pixelsOfActors(cartridge) {
    const { pac, ghosts, rules, maze } = cartridge.game
    const [left, top, size] = ["originX", "originY", "tileSize"].map(name => cartridge.variable("pocket.camera", name))
    const placeOf = ({ cell }) => [cell % maze.width, Math.floor(cell / maze.width)]
    const [pacColumn, pacRow] = placeOf(pac)
    const { pixels } = cartridge.look()
    return [pac, ...ghosts, ...rules.train.sleepers]
        .map(placeOf)
        .filter(([column, row]) => Math.abs(column - pacColumn) + Math.abs(row - pacRow) <= 7)
        .map(([column, row]) => [left + column * size, top + row * size])
        .filter(([x, y]) => x > 0 && x < 159 && y > 9 && y < 119)
        .flatMap(([x, y]) => [-161, -159, 0, 159, 161].map(step => pixels[160 * y + x + step]))
}

for (const [name, looks] of Object.entries({ "the whole view": 0, "the close view": 1, "the Text look": 2 })) {
    test(`in ${name} each tip is shown and then remembered, hides nobody, and leaves play as it is`, async () => {
        const saves = savesOf({ looks: `${looks}` })
        const learner = await Cartridge.start(SKILLED, { saves })
        const veteran = await Cartridge.start(SKILLED, { saves: { ...saves, ...ALL_TAUGHT } })
        const seen = new Set()
        for (let step = 0; step < 400; step++) {
            for (const cartridge of [learner, veteran]) await cartridge.wait(0.1)
            assert.deepEqual(pixelsOfActors(learner), pixelsOfActors(veteran), `at tick ${learner.game.ticks}`)
            if (step % 5 === 0) seen.add(tipOnView(learner))
            if (step % 20 === 0) assert.equal(tipOnView(veteran), undefined)
        }
        assert.deepEqual(
            WORDS.filter(words => !seen.has(words)),
            []
        )
        assert.deepEqual(taughtIn(learner), WORDS)
        assert.deepEqual(learner.look(), veteran.look())
    })
}

test("a tip waits for its moment: through a game that is quit, a pause, and a player who finds no dot", async () => {
    const cartridge = await launch({ mode: "Rush", challenge: { course: 48, score: 0 } })
    await cartridge.choose("Play")
    cartridge.expect("READY!", WORDS[Topic.Trail])
    await cartridge.wait(3)
    await cartridge.press("B")
    await cartridge.wait(10)
    await cartridge.choose("Quit")
    assert.deepEqual(taughtIn(cartridge), [])

    const again = await launch({ mode: "Rush", challenge: { course: 48, score: 0 } }, cartridge.sim.saves)
    await again.choose("Play")
    again.game.rules.stopTicks = 10_000
    again.game.safe = 10_000
    await again.wait(15)
    again.expect(WORDS[Topic.Trail])
    assert.ok(!taughtIn(again).includes(WORDS[Topic.Trail]))
    again.game.dotsLeft -= 10
    await again.wait(0.2)
    assert.ok(taughtIn(again).includes(WORDS[Topic.Trail]) && !again.shows(WORDS[Topic.Trail]))
})

test("there are no tips for the computer, in the demo, or in a remix that changes play", async () => {
    const computer = await launch({ mode: "Rush", byComputer: true })
    await expectNoTip(computer, 8)

    const demo = await Cartridge.start(SKILLED, { saves: savesOf({ main: "demo" }) })
    await demo.wait(60, () => demo.game?.rules.train !== undefined)
    assert.ok(demo.game.rules.train, "the demo has come to Rush")
    await expectNoTip(demo, 5)

    const changed = await Cartridge.start(SKILLED, { saves: savesOf({ main: "changed" }) })
    await expectNoTip(changed, 5)
    assert.ok(changed.game.playTicks > 0)
    assert.deepEqual([computer, demo, changed].flatMap(taughtIn), [])
})
