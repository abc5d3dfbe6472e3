// What is made from the gallery's art: the pictures as MakeCode stores them, their names, and their meanings.
import { readTiles, TILE_SIZE, type Tile } from "./art.ts"
import { packGallery, PICTURES } from "./package.ts"

const NOTE = "// Made from gallery/art/ by `npm run generate`. Change the art, not this file."

const TYPE = `    /** A type of their own lets a block list just these pictures. */
    //% fixedInstances
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    export interface GalleryTile extends Image {}
`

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

/** With the usual `images._tile`, a tile that no tilemap has would turn blank on the way from JavaScript to Blocks. */
function namesOf(tiles: Tile[]): string {
    const constants = tiles.map(
        tile =>
            `    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"\n` +
            `    export const ${tile.name}: GalleryTile = image.ofBuffer(hex\`\`)\n`
    )
    return `${NOTE}\nnamespace pacTiles {\n${TYPE}\n${constants.join("")}}\n`
}

/** What Arcade's `Buffer.hash(30)` gives for a picture's pixels, column by column: FNV-1, folded. */
function fingerprintOf({ rows }: Tile): number {
    let hash = 0x811c9dc5
    for (let x = 0; x < TILE_SIZE; x++) {
        for (const row of rows) hash = Math.imul(hash, 0x1000193) ^ (parseInt(row[x], 16) || 0)
    }
    return (hash ^ (hash >>> 30)) & (2 ** 30 - 1)
}

function meaningsOf(tiles: Tile[]): string {
    const cases = tiles
        .filter(({ meaning }) => meaning !== "Floor")
        .map(
            tile =>
                `            case ${fingerprintOf(tile)}: // ${tile.name}\n                return pac.Meaning.${tile.meaning}\n`
        )
    return `${NOTE}
namespace pocket {
    /** What a picture means in our gallery. It is known by a hash, so a tile takes flash only in a game that uses it. */
    export function galleryMeaning(picture: Image): pac.Meaning {
        if (picture.width != ${TILE_SIZE} || picture.height != ${TILE_SIZE}) return pac.Meaning.Floor
        const pixels = Buffer.create(${TILE_SIZE ** 2})
        picture.getRows(0, pixels)
        switch (pixels.hash(30)) {
${cases.join("")}            default:
                return pac.Meaning.Floor
        }
    }
}
`
}

/** Each generated file of the project in a folder, as it should be. */
export function galleryFiles(dir: string): Record<string, string> {
    const tiles = readTiles(dir)
    const pictures = picturesOf(tiles)
    return {
        [PICTURES]: pictures,
        ...packGallery(pictures),
        "gallery/tiles.ts": namesOf(tiles),
        "api/gallery-meanings.ts": meaningsOf(tiles)
    }
}
