// The screens before and after a game for two. On both, player 1 is on the left and player 2 on the right.
namespace pocket.twoPlayers {
    const CARD_TOP = 19
    const CARD_WIDTH = 76
    const KEY_SIDE = 11
    /** The last digit of player 1's figures in the results, and how much further right player 2's are. */
    const FIRST_COLUMN = 104
    const COLUMN_GAP = 44

    /** What the screen before a game says. */
    export interface Briefing {
        title: string
        /** Two lines on what to do. */
        aim: string
        /** The player who steers a ghost, or -1. */
        ghost: number
        /** The last line of each player's card. */
        captions: string[]
        start: Action
        back: Action
    }

    /** A line of the results, with a figure for each player. */
    export interface Row {
        name: string
        figures: number[]
        isTotal?: boolean
    }

    /** Shows who is who. Each player's keys light up, and turn their figure, so both can try them first. */
    export function brief(briefing: Briefing): void {
        const skin = new Skin(art.largeActors(), false)
        const facing = [Dir.Right, Dir.Left]
        player2.listen()
        const drawStill = (): void => {
            page.heading(briefing.title)
            for (let player = 0; player < 2; player++) drawCard(briefing, player)
            page.note(briefing.aim)
            hints("A:START  B:BACK")
        }
        const onPress = (button: Button): void => {
            if (button == Button.A) briefing.start()
            else if (button == Button.B) briefing.back()
        }
        const shown = shell.show(drawStill, onPress)
        shown.drawFrame = () => {
            showBackdrop()
            for (let player = 0; player < 2; player++) {
                for (let dir = 0; dir < 4; dir++) {
                    if (!isHeld(player, dir)) continue
                    facing[player] = dir
                    drawKey(player, dir, true)
                }
                const x = cardLeft(player) + 19
                const y = CARD_TOP + 26
                const colour = colourOf(player)
                if (player == briefing.ghost) skin.drawGhost(x, y, colour, Frame.Eyes + facing[player], shell.ticks)
                else stampPac(skin.pac(facing[player], shell.ticks >> 1), x, y, colour)
            }
        }
    }

    /** A guest online sees the same picture as the host, but only the host's A and B do anything. */
    export function hints(words: string): void {
        page.hints(player2.isOnline() ? "HOST  " + words : words)
    }

    function cardLeft(player: number): number {
        return 2 + 80 * player
    }

    function drawCard(briefing: Briefing, player: number): void {
        const left = cardLeft(player)
        const colour = colourOf(player)
        const role = player == briefing.ghost ? "GHOST" : "PAC"
        const caption = briefing.captions[player]
        const name = player2.isOnline() ? "P" + (player + 1) + ": " + seatOf(player) : nameOf(player)
        const middle = left + (CARD_WIDTH >> 1)
        roundBox(left, CARD_TOP, CARD_WIDTH, 65, colour, Colour.Black)
        text(name, middle - 3 * name.length, CARD_TOP + 4, colour)
        label(role, left + 20 - 3 * role.length, CARD_TOP + 38, Colour.White)
        for (let dir = 0; dir < 4; dir++) drawKey(player, dir, false)
        text(caption, middle - 3 * caption.length, CARD_TOP + 52, Colour.Cream)
    }

    /** Up is above the other three, as on a keyboard. */
    function drawKey(player: number, dir: Dir, lit: boolean): void {
        const x = cardLeft(player) + 55 + (KEY_SIDE + 1) * stepX(dir)
        const y = CARD_TOP + (dir == Dir.Up ? 25 : 26 + KEY_SIDE)
        const ink = lit ? Colour.Night : Colour.White
        roundBox(
            x - 5,
            y - 5,
            KEY_SIDE,
            KEY_SIDE,
            lit ? Colour.White : Colour.Grey,
            lit ? colourOf(player) : Colour.Night
        )
        if (!hasArrows(player)) return text("IJKL".charAt(dir), x - 2, y - 3, ink)
        // A triangle, from its point back.
        for (let back = 0; back < 3; back++) {
            const along = 1 - back
            if (isHorizontal(dir)) box(x + along * stepX(dir), y - back, 1, 2 * back + 1, ink)
            else box(x - back, y + along * stepY(dir), 2 * back + 1, 1, ink)
        }
    }

    /** The results' table, with a column for each player. `unit` says what its figures count. */
    export function drawTable(unit: string, rows: Row[]): void {
        roundBox(2, 26, WIDTH - 4, 19 + 11 * rows.length, Colour.Blue, Colour.Night)
        label(unit, 8, 33, Colour.Grey)
        for (let player = 0; player < 2; player++) {
            const right = FIRST_COLUMN + COLUMN_GAP * player
            stampPac(smallSkin.frames[Frame.PacOpen], right - 15, 34, colourOf(player))
            text("P" + (player + 1), right - 9, 31, colourOf(player))
            for (let i = 0; i < rows.length; i++) {
                const y = 44 + 11 * i
                const figure = "" + rows[i].figures[player]
                text(rows[i].name, 8, y, Colour.Cyan)
                text(figure, right + 3 - 6 * figure.length, y, rows[i].isTotal ? colourOf(player) : Colour.White)
            }
        }
    }

    /** Crowns a player's column of the table. */
    export function drawCrown(player: number): void {
        stamp(art.crown(), FIRST_COLUMN + COLUMN_GAP * player - 8, 21)
    }
}
