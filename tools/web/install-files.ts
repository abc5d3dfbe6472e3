// What a browser needs to install a static site as an app: a manifest, and icons that are not SVG.
import { PNG } from "pngjs"
import { ICON_SIZES, iconFile, MANIFEST } from "./protocol.ts"

const BACKGROUND = "#090a22"
const COLOURS: Record<string, string> = { "#": "#fff609", o: "#ff93c4" }
const ICON = [
    "....#####....",
    "..#########..",
    ".####..#####.",
    ".####..#####.",
    "##########...",
    "########...oo",
    "######.....oo",
    "########.....",
    "##########...",
    ".###########.",
    ".###########.",
    "..#########..",
    "....#####...."
]
/** A phone may cut an icon to a circle, so the picture takes only this much of its width. */
const SAFE_SHARE = 0.62

function iconOf(size: number): Buffer {
    const png = new PNG({ width: size, height: size })
    const scale = Math.floor((size * SAFE_SHARE) / ICON.length)
    const margin = Math.floor((size - scale * ICON.length) / 2)
    const cell = (pixel: number): number => Math.floor((pixel - margin) / scale)
    for (let y = 0; y < size; y++) {
        for (let x = 0; x < size; x++) {
            const colour = COLOURS[ICON[cell(y)]?.[cell(x)]] ?? BACKGROUND
            png.data.writeUInt32BE(parseInt(`${colour.slice(1)}ff`, 16), 4 * (y * size + x))
        }
    }
    return PNG.sync.write(png)
}

export function installFiles(name: string): Record<string, string | Buffer> {
    const manifest = {
        name,
        start_url: "./",
        display: "standalone",
        background_color: BACKGROUND,
        theme_color: BACKGROUND,
        icons: ICON_SIZES.map(size => ({
            src: iconFile(size),
            sizes: `${size}x${size}`,
            type: "image/png",
            purpose: "any maskable"
        }))
    }
    return {
        [MANIFEST]: `${JSON.stringify(manifest, null, 4)}\n`,
        ...Object.fromEntries(ICON_SIZES.map(size => [iconFile(size), iconOf(size)]))
    }
}
