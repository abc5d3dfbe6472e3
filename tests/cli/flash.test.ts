import assert from "node:assert/strict"
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { boardOn, findDrive } from "../../tools/firmware/drives.ts"
import { scratch } from "../support/cli.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"

const uf2 = (model, id) => ["INFO_UF2.TXT", `UF2 Bootloader v3\r\nModel: ${model}\r\nBoard-ID: ${id}\r\n`]
const PYGAMER = uf2("PyGamer", "SAMD51J19A-PyGamer-M4")

function drive(mounts, name, [file, text]) {
    mkdirSync(join(mounts, name))
    writeFileSync(join(mounts, name, file), text)
    return join(mounts, name)
}

test("the bootloader's text tells the board", () => {
    const board = marker => boardOn(findDrive(drive(scratch(), "D", marker)))
    assert.equal(board(uf2("Kittenbot Meowbit", "x")).id, "meowbit")
    assert.equal(board(uf2("Raspberry Pi RP2", "RPI-RP2")).chip, "rp2040")
    assert.equal(board(["DETAILS.TXT", "Unique ID: 9904360"]).chip, "n3")
    assert.throws(() => board(["DETAILS.TXT", "Unique ID: 9900000"]), /V1\) cannot run/)
    assert.throws(() => board(uf2("Mine", "x")), /name it with --board/)
})

test("flash copies to the one right drive, and otherwise says what to do", async t => {
    const [service, { mounts, run }] = [await mockService(t, "samd51"), tinyProject()]
    const refuses = async (message, ...args) => {
        const { status, stderr } = await run(service, "flash", ...args)
        assert.equal(status, 1)
        assert.match(stderr, message)
    }
    const stick = drive(mounts, "STICK", ["notes.txt", ""])
    await refuses(/no handheld's drive.*press reset/)
    await refuses(/not a handheld's drive/, "--drive", stick)
    const path = drive(mounts, "PYGAMERBOOT", PYGAMER)
    await refuses(/is not Meowbit.*leave out --board/, "--board", "meowbit")
    assert.deepEqual([service.requests, readdirSync(path)], [[], ["INFO_UF2.TXT"]])
    assert.match((await run(service, "flash")).stdout, /Copied the game for Adafruit PyGamer/)
    assert.equal(readFileSync(join(path, "pocket-pac-pygamer.uf2")).readUInt32LE(28), 0x55114460)
    drive(mounts, "OTHER", PYGAMER)
    await refuses(/2 handhelds.*--drive/)
})
