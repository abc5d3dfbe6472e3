import assert from "node:assert/strict"
import fs, { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs"
import { syncBuiltinESMExports } from "node:module"
import { join } from "node:path"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { findBoard } from "../../tools/firmware/boards.ts"
import { copyToDrive } from "../../tools/firmware/copy.ts"
import { boardOn, findDrive } from "../../tools/firmware/drives.ts"
import { assertRefused, scratch } from "../support/cli.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"

const uf2 = (model, id) => ["INFO_UF2.TXT", `UF2 Bootloader v3\r\nModel: ${model}\r\nBoard-ID: ${id}\r\n`]
const daplink = (id, mode) => ["DETAILS.TXT", `# DAPLink Firmware\r\nUnique ID: ${id}3600\r\nDaplink Mode: ${mode}\r\n`]
const PYGAMER = uf2("PyGamer", "SAMD51J19A-PyGamer-M4")
const MICROBIT = daplink("9905", "Interface")

function drive(mounts, name, [file, text]) {
    mkdirSync(join(mounts, name))
    writeFileSync(join(mounts, name, file), text)
    return join(mounts, name)
}

const driveWith = marker => findDrive(drive(scratch(), "D", marker))

test("the bootloader's text tells the board", () => {
    const board = marker => boardOn(driveWith(marker))
    assert.equal(board(uf2("Kittenbot / MeowBit V1", "STM32F401-MEOWBIT")).id, "meowbit")
    assert.equal(board(uf2("BadgeLC", "SAMD51J19A-PyBadgeLC-M4")).id, "samd51")
    assert.equal(board(uf2("Contoso Ltd. / Arcade F401", "STM32F4xx-Arcade-Generic")).id, "stm32f401")
    assert.equal(board(MICROBIT).chip, "n3")
    assert.throws(() => board(daplink("9900", "Interface")), /V1\) cannot run/)
    assert.throws(() => board(uf2("Mine", "x")), /name it with --board/)
    assert.throws(() => board(["DETAILS.TXT", "Of my holiday"]), /not a handheld's drive/)
})

test("a board that only shares a handheld's chip is written to when --board or --drive names it", () => {
    for (const [chip, marker] of Object.entries({
        n4: uf2("nice!nano", "nRF52840-nicenano"),
        samd51: uf2("Metro M4 Express", "SAMD51J19A-Metro-v0"),
        stm32f401: uf2("Contoso Ltd. / miniF4", "STM32F4xx-Arcade-Generic"),
        rp2040: uf2("Raspberry Pi RP2", "RPI-RP2")
    })) {
        assert.throws(() => boardOn(driveWith(marker)), new RegExp(`not a handheld that is known.*--board ${chip}`))
        assert.equal(boardOn(driveWith(marker), findBoard(chip)).name, chip)
        assert.equal(boardOn(driveWith(marker), undefined, true).name, chip)
    }
})

test("a micro:bit's MAINTENANCE drive is refused before anything is built, however it is named", async t => {
    const [service, { mounts, run }] = [await mockService(t, "n3"), tinyProject()]
    const advice = /MAINTENANCE drive.*unplug it, and plug it in without touching reset/
    for (const id of ["9905", "0000"]) {
        assert.throws(() => boardOn(driveWith(daplink(id, "Bootloader")), findBoard("n3"), true), advice)
    }
    const path = drive(mounts, "E", daplink("9905", "Bootloader"))
    assertRefused(await run(service, "flash"), advice)
    assertRefused(await run(service, "build", "--board", "n3", "-o", path), advice)
    assert.deepEqual([service.requests, readdirSync(path)], [[], ["DETAILS.TXT"]])
})

const GAME = Buffer.alloc(20_000, "game")

/** Makes the nth call of a function of fs fail as a system does, and takes the drive away. */
function failCall(t, path, name, nth, code) {
    const real = fs[name]
    let calls = 0
    const mocked = t.mock.method(fs, name, (...args) => {
        if (++calls !== nth) return real(...args)
        renameSync(path, `${path}-gone`)
        throw Object.assign(new Error(code), { code })
    })
    syncBuiltinESMExports()
    t.after(() => (mocked.mock.restore(), syncBuiltinESMExports()))
}

const copy = target => copyToDrive(target, boardOn(target), "game", GAME)

for (const [call, code] of [
    ["fsyncSync", "EIO"],
    ["fsyncSync", "UNKNOWN"],
    ["writeFileSync", "ENXIO"]
]) {
    test(`${code} from ${call} is a failure before the last of the game, and a restart on it`, async t => {
        await t.test("before", async t => {
            const target = driveWith(PYGAMER)
            failCall(t, target.path, call, 1, code)
            await assert.rejects(copy(target), /went away before it had the whole game.*press reset once/)
        })
        await t.test("on it", async t => {
            const target = driveWith(PYGAMER)
            failCall(t, target.path, call, 2, code)
            assert.match(
                await copy(target),
                /drive went away, as it does when the handheld restarts.\nIf the game does not/
            )
        })
    })
}

test("a drive that fills up on the last of the game is a failure", async t => {
    const target = driveWith(PYGAMER)
    failCall(t, target.path, "writeFileSync", 2, "ENOSPC")
    await assert.rejects(copy(target), /the drive is full/)
})

test("a drive that became another board during the build is left alone", async () => {
    const target = driveWith(MICROBIT)
    writeFileSync(join(target.path, "DETAILS.TXT"), daplink("9905", "Bootloader")[1])
    await assert.rejects(copy(target), /no longer the board/)
    assert.deepEqual(readdirSync(target.path), ["DETAILS.TXT"])
})

test("a micro:bit's own report is passed on, and an old one is not", async () => {
    const REFUSAL = "error: The hex file cannot be decoded. Checksum calculation failure occurred.\r\ntype: user\r\n"
    const flashMicrobit = async (before, after) => {
        const target = driveWith(MICROBIT)
        if (before) writeFileSync(join(target.path, "FAIL.TXT"), before)
        const copying = copy(target)
        assert.ok(readFileSync(join(target.path, "game")).equals(GAME))
        renameSync(target.path, `${target.path}-gone`)
        await sleep(300)
        const remounted = drive(scratch(), "D", MICROBIT)
        if (after) writeFileSync(join(remounted, "FAIL.TXT"), after)
        renameSync(remounted, target.path)
        return copying
    }
    await assert.rejects(flashMicrobit(REFUSAL, REFUSAL), /did not take the game: .*"The hex file cannot be decoded/)
    assert.match(await flashMicrobit(REFUSAL, undefined), /The board reports no fault/)
})

test("build copies to a handheld's drive as flash does, and only to the right one", async t => {
    const [service, { mounts, runWithBase }] = [await mockService(t, "samd51"), tinyProject()]
    const path = drive(mounts, "PYGAMERBOOT", PYGAMER)
    assertRefused(await runWithBase(service, "build", "--board", "meowbit", "-o", path), /is not Meowbit/)
    const names = new Set()
    const watcher = fs.watch(path, (_, name) => names.add(name))
    t.after(() => watcher.close())
    const { stdout } = await runWithBase(service, "build", "--board", "pygamer", "-o", join(path, "mine.uf2"))
    assert.match(stdout, /Copied the game for Adafruit PyGamer/)
    assert.deepEqual([...names], ["mine.uf2"])
})

test("flash copies to the one right drive, and otherwise says what to do", async t => {
    const [service, { mounts, run }] = [await mockService(t, "samd51"), tinyProject()]
    const refuses = async (message, ...args) => {
        const { status, stderr } = await run(service, "flash", ...args)
        assert.equal(status, 1)
        assert.match(stderr, message)
    }
    const stick = drive(mounts, "STICK", ["notes.txt", ""])
    await refuses(/no handheld's drive.*press reset once .if no drive appears, twice quickly/)
    await refuses(/not a handheld's drive/, "--drive", stick)
    const path = drive(mounts, "PYGAMERBOOT", PYGAMER)
    await refuses(/is not Meowbit.*leave out --board/, "--board", "meowbit")
    assert.deepEqual([service.requests, readdirSync(path)], [[], ["INFO_UF2.TXT"]])
    assert.match(
        (await run(service, "flash")).stdout,
        /Copied the game for Adafruit PyGamer.*drive is still there.*\nIf the game does not start.*If the screen is grey/
    )
    assert.equal(readFileSync(join(path, "pocket-pac-pygamer.uf2")).readUInt32LE(28), 0x55114460)
    drive(mounts, "OTHER", PYGAMER)
    await refuses(/2 handhelds.*--drive/)
})
