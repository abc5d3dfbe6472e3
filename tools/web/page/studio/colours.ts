import builtIn from "../../../mazes/core/built-in.ts"

/** The numbers of pocket.Colour that a maze is drawn in. */
export const COLOUR = {
    black: 0,
    white: 1,
    red: 2,
    pink: 3,
    orange: 4,
    yellow: 5,
    green: 7,
    blue: 8,
    cyan: 9,
    purple: 10,
    grey: 11,
    cream: 13,
    night: 15
} as const

/** One of the cartridge's 16 colours, as CSS writes it. */
export function css(colour: number): string {
    return builtIn().palette[colour]
}
