// The demo's opening: each ghost, its name, and how it hunts. A square marks its target, as the Targets option does.
namespace pocket.rollCall {
    const GHOST_TICKS = 4 * TICKS_PER_SECOND
    /** The middle of Pac's corridor, and of the one above it. */
    const LOW = 77
    const HIGH = 58

    /** The actors at the size of the close view. */
    let skin: Skin

    export function open(after: Action): void {
        // A remix may have other ghosts.
        if (newMod) after()
        else introduce(Personality.Blinky, after)
    }

    function introduce(who: Personality, after: Action): void {
        const act: stage.Act = {
            drawStill: () => drawCard(who),
            onPress: title.open,
            drawFrame: () => {
                stage.drawGhost(who, -16 + stage.glide(50, 0, 20), 33, stage.time < 50 ? Dir.Right : Dir.Down)
                drawHunt(who)
            },
            onLeave: () => {
                skin = null as never
            }
        }
        stage.open(act, GHOST_TICKS, who == Personality.Clyde ? after : () => introduce(who + 1, after))
    }

    function drawCard(who: Personality): void {
        const names = "Blinky\nPinky\nInky\nClyde"
        const ways = `He heads straight for Pac, wherever Pac goes
She aims four tiles in front, to cut Pac off
He aims for the side that Blinky leaves open
He chases from afar, but runs off when near`
        skin = new Skin(art.largeActors(), false)
        page.heading("Arcade's ghosts")
        backdrop.print(nthLine(names, who), 56, 25, ghostColour(who), image.scaledFont(image.font8, 2))
        page.note(nthLine(ways, who))
        page.hints("PRESS A")
    }

    function drawHunt(who: Personality): void {
        const pacX = 30 + stage.glide(56, 0, 200)
        for (let x = 6; x < WIDTH; x += 8) if (x > pacX) box(x, LOW, 2, 2, Colour.Cream)
        stamp(skin.pac(Dir.Right, stage.time < 200 ? stage.time >> 1 : 0), pacX, LOW)
        const behind = -8 + stage.glide(76, 0, 200)
        const dropsIn = HIGH + stage.glide(LOW - HIGH, 170, 200)
        const turning = stage.time < 170 ? Dir.Right : stage.time < 200 ? Dir.Down : Dir.Left
        if (who == Personality.Blinky) drawHunter(who, behind, LOW, Dir.Right, pacX)
        else if (who == Personality.Pinky) drawHunter(who, stage.glide(118, 0, 170), dropsIn, turning, pacX + 32)
        else if (who == Personality.Inky) {
            // As far beyond the tile two ahead of Pac as Blinky is behind it.
            drawGhost(Personality.Blinky, behind, LOW, Dir.Right)
            drawHunter(who, stage.glide(136, 0, 170), dropsIn, turning, 2 * (pacX + 16) - behind)
        } else {
            const x = 166 - stage.glide(66, 0, 110) - stage.glide(92, 125, 215)
            const y = LOW - stage.glide(LOW - HIGH, 110, 125) + stage.glide(LOW - HIGH, 215, 235)
            // His corner is at the bottom left.
            drawHunter(who, x, y, stage.during(110, 125) ? Dir.Up : Dir.Left, stage.time < 110 ? pacX : 8)
        }
    }

    function drawHunter(who: Personality, x: number, y: number, dir: Dir, targetX: number): void {
        canvas.drawLine(x, y, targetX, LOW, ghostColour(who))
        square(targetX, LOW, 8, ghostColour(who))
        drawGhost(who, x, y, dir)
    }

    function drawGhost(who: Personality, x: number, y: number, dir: Dir): void {
        skin.drawGhost(x, y, ghostColour(who), Frame.Eyes + dir, stage.time)
    }
}
