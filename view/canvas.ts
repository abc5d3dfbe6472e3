/*
 * Drawing is cheap on a handheld only for a whole-screen picture copied at 0,0. So everything that stands still is
 * drawn once, on the backdrop, and each frame copies that to the screen and adds what moves.
 */
namespace pocket {
    export const WIDTH = 160
    export const HEIGHT = 120

    export const enum Colour {
        Black,
        White,
        Red,
        Pink,
        Orange,
        Yellow,
        Teal,
        Green,
        Blue,
        Cyan,
        Purple,
        Grey,
        Plum,
        Cream,
        Brown,
        Night
    }

    // Arcade's header for a picture of 160 by 120, at half a byte a pixel.
    memory.screenBytes.write(0, hex`87 04 a000 7800`)
    export const backdrop = image.ofBuffer(memory.screenBytes)
    /** Where a frame is put together: Arcade's screen, unless that has another size than ours. */
    export let display: Image = screen
    export let canvas = backdrop

    /** The functions below draw on the backdrop from now on. */
    export function drawOnBackdrop(): void {
        canvas = backdrop
    }

    /** Copies the backdrop to the screen. The functions below draw on the screen from now on. */
    export function showBackdrop(): void {
        display.drawImage(backdrop, 0, 0)
        canvas = display
    }

    /** What `fillRect` calls, with two numbers in each argument. For a small box, its checks take longer than this. */
    //% shim=ImageMethods::_fillRect
    declare function fillPacked(picture: Image, place: number, size: number, colour: Colour): void

    export function box(x: number, y: number, width: number, height: number, colour: Colour): void {
        fillPacked(canvas, (x & 0xffff) | (y << 16), (width & 0xffff) | (height << 16), colour)
    }

    /** A box with an outline and rounded corners. */
    export function roundBox(x: number, y: number, width: number, height: number, line: Colour, inside: Colour): void {
        box(x + 1, y, width - 2, height, line)
        box(x, y + 1, width, height - 2, line)
        box(x + 1, y + 1, width - 2, height - 2, inside)
    }

    /** The outline of a square, `reach` pixels from its centre at x, y. */
    export function square(x: number, y: number, reach: number, colour: Colour): void {
        const side = 2 * reach + 1
        canvas.drawRect(x - reach, y - reach, side, side, colour)
    }

    /** Draws a picture with its centre at x, y. */
    export function stamp(picture: Image, x: number, y: number): void {
        canvas.drawTransparentImage(picture, x - (picture.width >> 1), y - (picture.height >> 1))
    }

    /** Gives the words to show in place of the game's. A remix may have its own. */
    export let inOwnWords = (words: string): string => words

    export function halfWidth(words: string): number {
        return 3 * inOwnWords(words).length
    }

    /** Letters of 6 by 8 pixels. Printing is slow and allocates, so it is for the backdrop. */
    export function text(words: string, x: number, y: number, colour: Colour): void {
        canvas.print(inOwnWords(words), x, y, colour, image.font8)
    }

    /** The web player listens here, to learn where the hints are. */
    export let onLabel: ((words: string, x: number, y: number, colour: Colour) => void) | undefined

    /** A handheld's build drops this call. */
    //% shim=TD_NOOP
    function reportLabel(words: string, x: number, y: number, colour: Colour): void {
        if (onLabel) onLabel(words, x, y, colour)
    }

    /** Capitals of 6 by 5 pixels. */
    export function label(words: string, x: number, y: number, colour: Colour): void {
        reportLabel(words, x, y, colour)
        canvas.print(inOwnWords(words), x, y, colour, image.font5)
    }

    export function centred(words: string, y: number, colour: Colour): void {
        text(words, (WIDTH >> 1) - halfWidth(words), y, colour)
    }

    export function centredLabel(words: string, middle: number, y: number, colour: Colour): void {
        label(words, middle - halfWidth(words), y, colour)
    }

    /** Cuts a sheet into frames, left to right and then down. */
    export function cut(sheet: Image, width: number, height: number): Image[] {
        const frames: Image[] = []
        for (let y = 0; y < sheet.height; y += height) {
            for (let x = 0; x < sheet.width; x += width) {
                const picture = image.create(width, height)
                picture.drawImage(sheet, -x, -y)
                frames.push(picture)
            }
        }
        return frames
    }

    export const digits = cut(art.digitSheet(), 5, 7)
    export const tinyDigits = cut(art.tinyDigitSheet(), 3, 5)

    /** Draws a whole number with its last digit centred at x, y. Unlike text, this allocates nothing. */
    export function drawNumber(value: number, x: number, y: number, font: Image[]): void {
        do {
            stamp(font[value % 10], x, y)
            x -= font[0].width + 1
            value = Math.idiv(value, 10)
        } while (value > 0)
    }

    /** The same, with its first digit centred there. */
    export function drawNumberFrom(value: number, x: number, y: number, font: Image[]): void {
        drawNumber(value, x + (font[0].width + 1) * (digitCount(value) - 1), y, font)
    }

    /** Draws minutes and seconds, such as 1:05, with the last digit centred at x, y. This allocates nothing either. */
    export function drawClock(seconds: number, x: number, y: number): void {
        drawNumber(Math.idiv(seconds, 60), x - 16, y, digits)
        box(x - 11, y - 2, 1, 1, Colour.White)
        box(x - 11, y + 2, 1, 1, Colour.White)
        drawNumber(Math.idiv(seconds % 60, 10), x - 6, y, digits)
        drawNumber(seconds % 10, x, y, digits)
    }

    export function digitCount(value: number): number {
        let count = 1
        for (; value > 9; value = Math.idiv(value, 10)) count++
        return count
    }
}
