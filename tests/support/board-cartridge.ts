// One program for the board's tests that need code of their own, as each compile takes seconds. Host settings say what
// it does: it is the whole cartridge, unless the setting "job" names something to run in its place.
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { remixOfSeveral } from "./cartridge.ts"
import { BLOCK_TEXTS } from "./maze-samples.ts"

/**
 * "My mazes" lists the setting "rows", read as `maze add` has PacPac rows read, and its ghosts take the four colours in
 * turn. With the setting "clear", a level is cleared as soon as its play begins. With "watch", each new level and each
 * ghost that turns to eyes is logged. With "lives", a game has 99.
 */
const WHOLE_CARTRIDGE = `${readProject(packageDir)["main.ts"]}
if (settings.exists("lives")) pac.setLives(99)
pocket.addMaze("Huge", () => {
    const maze = pocket.mazeFromRows(settings.readString("rows"))
    pocket.cellsWith(maze, pocket.Tile.RedStart).forEach((cell, i) => maze.tiles.setUint8(cell, pocket.Tile.RedStart + (i & 3)))
    return maze
})
if (settings.exists("clear")) game.onUpdate(() => {
    if (pocket.play.game && pocket.play.game.phase == pocket.Phase.Playing) pocket.play.game.clearLevel()
})
let loggedLevel = 0
let eyes = 0
if (settings.exists("watch")) game.onUpdate(() => {
    const played = pocket.play.game
    if (!played || !played.ghosts) return
    if (played.level != loggedLevel) console.log("level " + (loggedLevel = played.level))
    const before = eyes
    eyes = 0
    for (const ghost of played.ghosts) if (ghost.state == pocket.GhostState.Eyes) eyes++
    if (eyes > before) console.log("eyes")
})`

/** Prints two records. Then it does as its settings say: saves the first some times, or leaves rubbish in the store. */
const WRITE = `
const first = new pocket.saves.Record("first", 40)
const second = new pocket.saves.Record("second", 40)
console.log(first.data.toHex() + " " + second.data.toHex())
const value = settings.readBuffer("value")
if (value) {
    const record = value[0] == 9 ? second : first
    record.data.fill(value[0])
    for (let i = 0; i < value[1]; i++) {
        pocket.saves.store(record)
        while (pocket.saves.writeNext(control.millis())) pause(100)
    }
}
if (settings.exists("rubbish")) {
    settings.writeBuffer("junk", Buffer.create(parseInt(settings.readString("rubbish"))))
    settings.remove("junk")
}
game.onUpdate(() => console.log("done"))`

/** Saves a record for each key and size in the setting "records". */
const STORE_RECORDS = `
for (const record of settings.readString("records").split(";")) {
    const parts = record.split(",")
    pocket.saves.store(new pocket.saves.Record(parts[0], parseInt(parts[1])))
}
pac.showTitle()`

/** Prints the time and the tiles of as many new mazes as the setting "seeds" says, and then starts Rush. */
const GENERATE_THEN_RUSH = `
pause(100)
for (let seed = 0; seed < parseInt(settings.readString("seeds")); seed++) {
    const before = control.millis()
    const maze = pocket.randomMaze(seed)
    console.log(control.millis() - before + " " + maze.tiles.toHex())
    pause(1)
}
pac.startGame(pac.Rules.Rush)
pause(200)
console.log("end")`

const LARGEST = [
    `7 8${" 5".repeat(62)}\n${`5${" 5".repeat(63)}\n`.repeat(63)}`,
    `img\`\n5 2${" 1".repeat(62)}\n${`8${" 1".repeat(63)}\n`.repeat(63)}\``,
    `${"#".repeat(64)}\n#PG${".".repeat(60)}# # the café\n${`#${".#".repeat(31)}#\n`.repeat(62)}`
].map(text => text.replace(/^(?=.)/gm, "    "))
export const MAZE_TEXTS = [...BLOCK_TEXTS, ...LARGEST]

/** Prints a sum of the tiles of each of these texts, and the milliseconds that it took to read. */
const READ_MAZES = `
function show(text: string) {
    const before = control.millis()
    const maze = pocket.mazeFromText(text)
    const took = control.millis() - before
    let sum = 0
    for (let i = 0; i < maze.cells; i++) sum = (sum * 31 + maze.tiles[i]) % 65521
    console.log(sum + " " + took)
}
${MAZE_TEXTS.map(text => `show(\`${text.replaceAll("`", "\\`")}\`)`).join("\n")}
game.onUpdate(() => {})`

export const CARTRIDGE = remixOfSeveral("job", {
    "": WHOLE_CARTRIDGE,
    write: WRITE,
    store: STORE_RECORDS,
    generate: GENERATE_THEN_RUSH,
    "read mazes": READ_MAZES
})

/** For `smallSettings`. An n3's program states the size of its store, where the boards package gives a Meowbit's a 0. */
const STM32_FILE = "pxt_modules/boards/all-flash.ts"
export const SMALL_STORE_CARTRIDGE = {
    ...CARTRIDGE,
    [STM32_FILE]: CARTRIDGE[STM32_FILE].replace("SETTINGS_SIZE = 0", "SETTINGS_SIZE = 8192")
}
