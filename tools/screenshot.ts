import { PNG } from "pngjs"

export const SCREEN_WIDTH = 160
export const SCREEN_HEIGHT = 120

/** What the screen shows: a colour number for each pixel, row by row, and 16 colours as RGB. */
export interface Frame {
    pixels: Uint8Array
    palette: Uint8Array
}

export function toPng({ pixels, palette }: Frame, scale = 4): Buffer {
    const png = new PNG({ width: SCREEN_WIDTH * scale, height: SCREEN_HEIGHT * scale })
    for (let y = 0; y < png.height; y++) {
        for (let x = 0; x < png.width; x++) {
            const colour = 3 * pixels[Math.floor(y / scale) * SCREEN_WIDTH + Math.floor(x / scale)]
            png.data.set([...palette.subarray(colour, colour + 3), 255], 4 * (y * png.width + x))
        }
    }
    return PNG.sync.write(png)
}
