import assert from "node:assert/strict"
import { test } from "node:test"
import { UsageError } from "../../tools/errors.ts"
import { allBoards, findBoard } from "../../tools/firmware/boards.ts"
import { stepsFor } from "../../tools/firmware/steps.ts"
import { readMakecodeFile } from "../../tools/makecode/pxt.ts"

test("a board is found by the name that people use for it", () => {
    assert.deepEqual(findBoard("meowbit"), { chip: "stm32f401", name: "Meowbit", id: "meowbit" })
    assert.deepEqual(findBoard("PyGamer"), { chip: "samd51", name: "Adafruit PyGamer", id: "pygamer" })
    assert.equal(findBoard("pybadge").name, "Adafruit PyBadge")
    assert.equal(findBoard("brainpad").name, "BrainPad Arcade")
    assert.equal(findBoard("kitronik_arcade").name, "Kitronik ARCADE")
    assert.equal(findBoard("micro:bit").chip, "n3")
    for (const chip of ["stm32f401", "samd51", "rp2040", "n3", "n4"])
        assert.equal(findBoard(chip.toUpperCase()).chip, chip)
})

test("every board in the editor's list is found by its full name and by its short one", () => {
    const { hardwareOptions } = JSON.parse(readMakecodeFile("pxt-arcade/targetconfig.json"))
    assert.ok(hardwareOptions.length > 10)
    for (const { name, variant } of hardwareOptions) {
        const board = findBoard(name)
        assert.deepEqual([board.name, `hw---${board.chip}`], [name, variant])
        assert.deepEqual(findBoard(board.id), board)
    }
})

test("a board that is newer than that list is found, or sent to the editor's Download", () => {
    assert.equal(findBoard("TomatoCube Arcade Console").chip, "rp2040")
    assert.equal(findBoard("tomatocube-display-shield").chip, "n3")
    assert.match(stepsFor(findBoard("console")).join(" "), /joystick/)
    for (const kit of ["gdk", "Game Designer's Kit"]) assert.throws(() => findBoard(kit), /use Download in the editor/)
    assert.match(stepsFor(findBoard("n3")).at(-1), /Game Designer's Kit/)
})

test("an unknown name lists every choice, and a doubtful one those that it could mean", () => {
    for (const text of ["gameboy", "", "--", "py"]) {
        assert.throws(
            () => findBoard(text),
            error => error instanceof UsageError && allBoards().every(({ id }) => error.message.includes(id))
        )
    }
    assert.throws(() => findBoard("kitronik"), {
        message: '--board takes kitronik-arcade, kitronik-arcade-for-microbit, kitronik-arcade-max, not "kitronik"'
    })
})
