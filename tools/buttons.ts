/** Arcade's numbers for the buttons. Player 2's directions are seven higher than player 1's. */
export const BUTTONS = {
    left: 1,
    up: 2,
    right: 3,
    down: 4,
    A: 5,
    B: 6,
    menu: 7,
    left2: 8,
    up2: 9,
    right2: 10,
    down2: 11
} as const

export type Button = keyof typeof BUTTONS
