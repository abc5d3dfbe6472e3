// Painted mazes for tests, typed with a letter for each tile of the gallery.

export const GALLERY = {
    ...{ "#": "dungeonWall", " ": "dungeonFloor", ",": "gardenFloor", ".": "dot", o: "powerPellet", "-": "ghostWall" },
    ...{ P: "pacStart", G: "ghostStart", T: "teleporter", E: "exit", k: "key", D: "door", C: "crate", L: "lava" },
    ...{ i: "ice", m: "mud", "^": "beltUp", "<": "beltLeft", v: "beltDown", ">": "beltRight", b: "button", $: "coin" },
    ...{ u: "oneWayUp", l: "oneWayLeft", d: "oneWayDown", r: "oneWayRight" }
}

/**
 * The source of a tilemap whose rows are parted by "/". `own` has the source of other pictures, by letter.
 * `marked` lists the letters that are marked as walls.
 */
export function tilemapOf(text, { own = {}, marked = "", scale = "Sixteen" } = {}) {
    const rows = text.split("/")
    const letters = [...new Set(rows.join(""))]
    const numbers = [rows[0].length, 0, rows.length, 0, ...[...rows.join("")].map(letter => letters.indexOf(letter))]
    const walls = rows.map(row => [...row].map(letter => (marked.includes(letter) ? "2" : ".")).join(""))
    const pictures = letters.map(letter => own[letter] ?? `pacTiles.${GALLERY[letter]}`)
    const data = Buffer.from(numbers).toString("hex")
    return `tiles.createTilemap(hex\`${data}\`, img\`\n${walls.join("\n")}\n\`, [${pictures}], TileScale.${scale})`
}

export const paintedMaze = (text, options) => `pac.addPaintedMaze(${tilemapOf(text, options)})`
