// What Versus and Together share: their place on Arcade's menu, who is who, and each player's keys.
namespace pocket {
    /** The web player sets this on a phone. */
    export let touchOnly: boolean | undefined
}

namespace pocket.twoPlayers {
    /** A player's two choices in the input word, when they are in the first two slots. */
    const BOTH_CHOICES = 63

    /** Puts both games on Arcade's menu, where there is a second controller. */
    export function add(): void {
        if (touchOnly) return
        arcade.add().showScores = together.showScores
        arcade.add().listMore = arcade.listExtras
        arcade.addExtra(arcade.Extra.TwoPlayers, () => {
            menu.item("Versus", versus.open)
            menu.item("Together", together.open)
        })
    }

    /** Players are numbered 0 and 1. */
    export function nameOf(player: number): string {
        return "Player " + (player + 1)
    }

    /** Whatever a player steers has this colour. */
    export function colourOf(player: number): Colour {
        return player == 0 ? Colour.Yellow : Colour.Green
    }

    /** Two at one keyboard cannot both have the arrows. */
    export function hasArrows(player: number): boolean {
        return player == 0 || player2.isOnline()
    }

    /** What tells the players apart: their keys or, online, where both have arrows, who is the host. */
    export function seatOf(player: number): string {
        if (player2.isOnline()) return player == 0 ? "Host" : "Guest"
        return player == 0 ? "Arrows" : "IJKL"
    }

    export function isHeld(player: number, dir: Dir): boolean {
        return player == 0 ? buttons.isHeld(dir) : player2.isHeld(dir)
    }

    /** What a player asks for, in the first two slots of an input. Call it once a tick. */
    export function steering(player: number): number {
        return player == 0 ? buttons.steering() & BOTH_CHOICES : player2.pacSteering() >> Slot.Player2
    }

    /** A game that is not on the title menu, and that has no close view, since both players need the whole maze. */
    export function newMode(id: string, makeRules: () => Rules, drawOver: (game: Game) => void): Mode {
        const mode = new Mode(id, id, nothing)
        mode.makeRules = makeRules
        mode.hasCloseView = false
        mode.view.drawOver = game => {
            hud.drawBar(game)
            drawOver(game)
        }
        mode.highScores = arcade.add().highScores
        return mode
    }

    /** Puts a player's number over an actor, or under it where there is no room, with an arrowhead between the two. */
    export function drawBadge(actor: Actor, player: number): void {
        actors.locate(actor)
        const reach = (board.skin.side >> 1) + 8
        const side = actors.y - reach - 3 < camera.areaTop ? 1 : -1
        const x = Math.clamp(3, camera.areaWidth - 4, actors.x)
        const y = Math.clamp(camera.areaTop + 3, HEIGHT - 4, actors.y + side * reach)
        const digit = tinyDigits[player + 1].clone()
        digit.replace(Colour.Cyan, Colour.White)
        box(x - 3, y - 3, 7, 7, Colour.Black)
        stamp(digit, x, y)
        for (let row = 0; row < 3; row++) box(x - 2 + row, y - side * (4 + row), 5 - 2 * row, 1, colourOf(player))
    }
}
