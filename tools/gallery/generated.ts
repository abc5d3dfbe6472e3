// What is made from the gallery's art: the pictures as MakeCode stores them, their names, and their meanings.
import { readTiles, TILE_SIZE, type Tile } from "./art.ts"

const NOTE = "// Made from gallery/art/ by `npm run generate`. Change the art, not this file."

/** Arcade's own form of a picture: a header, and then each column from the top, with two pixels in a byte. */
function bytesOf({ rows }: Tile): Buffer {
    const bytes = [0x87, 4, TILE_SIZE, 0, TILE_SIZE, 0, 0, 0]
    for (let x = 0; x < TILE_SIZE; x++) {
        for (let y = 0; y < TILE_SIZE; y += 2) {
            bytes.push(parseInt((rows[y + 1][x] + rows[y][x]).replaceAll(".", "0"), 16))
        }
    }
    return Buffer.from(bytes)
}

function picturesOf(tiles: Tile[]): string {
    const all = { namespace: "pacTiles", mimeType: "image/x-mkcd-f4", dataEncoding: "base64" }
    const each = tiles.map(tile => [tile.name, { data: bytesOf(tile).toString("base64"), tilemapTile: true }])
    return JSON.stringify({ "*": all, ...Object.fromEntries(each) }, null, 4) + "\n"
}

function namesOf(tiles: Tile[]): string {
    const constants = tiles.map(
        ({ name }) =>
            `    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"\n` +
            `    export const ${name} = image.ofBuffer(hex\`\`)\n`
    )
    return `${NOTE}\nnamespace pacTiles {\n${constants.join("")}}\n`
}

function meaningsOf(tiles: Tile[]): string {
    const special = tiles.filter(({ meaning }) => meaning !== "Floor")
    const list = (word: (tile: Tile) => string): string => special.map(word).join(",\n            ")
    return `${NOTE}
namespace pocket {
    /** What one of the gallery's tiles means. Those that mean Floor are left out, so they take no flash until they are used. */
    export function galleryMeaning(picture: Image): pac.Meaning | undefined {
        const pictures = [
            ${list(({ name }) => `pacTiles.${name}`)}
        ]
        const meanings = [
            ${list(({ meaning }) => `pac.Meaning.${meaning}`)}
        ]
        for (let i = 0; i < pictures.length; i++) if (pictures[i].equals(picture)) return meanings[i]
        return undefined
    }
}
`
}

/** Each generated file of the project in a folder, as it should be. */
export function galleryFiles(dir: string): Record<string, string> {
    const tiles = readTiles(dir)
    return {
        "gallery/tiles.jres": picturesOf(tiles),
        "gallery/tiles.ts": namesOf(tiles),
        "api/gallery-meanings.ts": meaningsOf(tiles)
    }
}
