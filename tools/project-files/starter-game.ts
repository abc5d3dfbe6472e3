// Turns examples/dungeon.ts into the files of the Blocks starter, as the editor would save them.
import { join } from "node:path"
import { readUserText } from "../files.ts"
import { compileOptions } from "../makecode/compile.ts"
import { readProject, withFiles, type Project } from "../makecode/project.ts"
import { makecode } from "../makecode/pxt.ts"

/** Those files, by name. The decompiler takes seconds, so `npm run generate` keeps them here. */
export const STARTER_GAME = "tools/project-files/starter-game.json"

const TILEMAP = /tiles\._tilemapEditor\(tiles\.createTilemap\(hex`(\w+)`, img`[^`]*`, \[(.*)\], TileScale\.Sixteen\)\)/g
/** A comment of this kind becomes a note on the workspace. */
const NOTE = "/**\n * Click a map to paint it. Keys, doors and lava are in its Gallery, under Pac.\n */\n\n"
/** Where each handler starts on the workspace, with room to grow. The first is the tallest. */
const HANDLER_TOPS = [0, 520, 760]
const PICTURE_TYPE = "image/x-mkcd-f4"

/** A picture's header, and 16 x 16 clear pixels. */
const CLEAR_TILE = Buffer.concat([Buffer.from("8704100010000000", "hex"), Buffer.alloc(128)])

/** The editor's eraser paints a tilemap's first tile, so the clear one goes in front. No tile is marked as a wall. */
function tilemapAsset(name: string, hex: string, pictures: string): object {
    const bytes = Buffer.from(hex, "hex")
    const cells = bytes.subarray(4).map(tile => tile + 1)
    const walls = Buffer.alloc(Math.ceil(cells.length / 2))
    return {
        id: name,
        mimeType: "application/mkcd-tilemap",
        data: btoa(Buffer.concat([Buffer.of(16), bytes.subarray(0, 4), cells, walls]).toString("hex")),
        tileset: ["myTiles.transparency16", ...pictures.split(", ")],
        displayName: name
    }
}

async function blocksOf(project: Project): Promise<string> {
    const { pxtc } = makecode()
    const options = await compileOptions(project)
    return pxtc.decompile(pxtc.getTSProgram(options), options, "main.ts", true).outfiles["main.blocks"]
}

/**
 * Left alone, the editor puts the note and the handlers under "on start", which grows into them. So the note goes
 * above it, and the handlers in a column beside it.
 */
function laidOut(blocks: string): string {
    let handlers = 0
    return blocks
        .replace(/<comment h="\d+" w="\d+"/, '<comment x="0" y="0" h="90" w="480"')
        .replace('<block type="pxt-on-start"', '$& x="0" y="110"')
        .replace(/<block type="pac_on_\w+"/g, tag => `${tag} x="600" y="${HANDLER_TOPS[handlers++]}"`)
}

/** The text of that file, for the project in a folder. */
export async function packStarterGame(dir: string): Promise<string> {
    const levels: Record<string, object> = {}
    const main = readUserText(join(dir, "examples/dungeon.ts"))
        .replace(/^\/\/.*\n/, NOTE)
        .replace(TILEMAP, (_, hex: string, pictures: string) => {
            const name = `level${Object.keys(levels).length + 1}`
            levels[name] = tilemapAsset(name, hex, pictures)
            return `tilemap\`${name}\``
        })
    const assets = {
        transparency16: { data: CLEAR_TILE.toString("base64"), mimeType: PICTURE_TYPE, tilemapTile: true },
        ...levels,
        "*": { mimeType: PICTURE_TYPE, dataEncoding: "base64", namespace: "myTiles" }
    }
    const files = {
        "tilemap.g.jres": JSON.stringify(assets, null, 4),
        "tilemap.g.ts": makecode().pxt.emitTilemapsFromJRes(assets),
        "main.ts": main
    }
    const blocks = laidOut(await blocksOf(withFiles(readProject(dir), files)))
    return JSON.stringify({ "main.blocks": blocks, ...files }, null, 4) + "\n"
}
