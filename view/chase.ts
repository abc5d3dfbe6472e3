namespace pocket {
    /** Ghosts run after Pac across the screen; or, with `turned`, he runs after them. */
    export function drawChase(y: number, ticks: number, turned: boolean): void {
        const gone = ticks & 255
        const x = turned ? gone - 76 : WIDTH + 8 - gone
        const lastDot = turned ? 0 : x
        for (let dot = 4; dot < lastDot; dot += 8) box(dot, y, 1, 1, Colour.Cream)
        stamp(smallSkin.pac(turned ? Dir.Right : Dir.Left, gone), x, y)
        for (let who = 0; who < 4; who++) {
            const colour = turned ? Colour.Blue : ghostColour(who)
            smallSkin.drawGhost(
                x + 24 + 11 * who,
                y,
                colour,
                turned ? Frame.FrightenedFace : Frame.Eyes + Dir.Left,
                gone
            )
        }
    }
}
