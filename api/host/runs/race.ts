// A race: an ordinary game, beside a pale Pac who plays a run. Both go by the time in play, so a death costs no lead.
namespace pocket.host {
    export const RIVAL_COLOUR = Colour.Grey

    export let isRacing = false

    /** @param best the player's on this course. Of a maze of one's own, the game forgets that when it restarts */
    export function race(rival: Replay, best: number): void {
        const usual = rival.setup.mode
        openMenuOf(rival, usual.id == "Rush" ? rival.score() : 0)
        const pac = newPac(0, Slot.Nobody)
        pac.colour = RIVAL_COLOUR
        pac.draw = (x, y) => stampPac(board.skin.pac(pac.dir, pac.along == 0 ? 0 : pac.strides), x, y, pac.colour)
        /** The player's score at each tick of play. */
        const scores: number[] = []
        const mode = variantOf(usual)
        mode.keepsSeed = true
        mode.interlude = usual.interlude
        mode.playSounds = game => {
            usual.playSounds(game)
            scores[game.playTicks] = game.score
        }
        mode.fellShort = game => game.score <= rival.score()
        mode.drawResults = game => drawRaceResults(game, scores, rival)
        drawOverVariant(mode, (game, drawUsual) => {
            drawRival(game, rival, pac)
            drawUsual(game)
            drawLead(game.score - rival.momentAt(game.playTicks).score, usual)
        })
        isRacing = true
        shell.begin(() => (isRacing = false), nothing)
        beginVariant(mode, rival)
        bestScore.count(best)
    }

    function drawRival(game: Game, rival: Replay, pac: Actor): void {
        const moment = rival.momentAt(game.playTicks)
        // Rush has one maze, and its level counts the renewals.
        const isInSameMaze = moment.level == game.level || game.rules.lastLevel() == 1
        if (!isInSameMaze || game.phase > Phase.Ready || game.playTicks > rival.playTicks()) return
        moment.place(pac)
        actors.draw(game, pac)
        // He hides nobody.
        actors.drawAll(game, !play.isMoving())
    }

    function inFourLetters(points: number): string {
        if (points < 10000) return "" + points
        return points < 1000000 ? Math.idiv(points, 1000) + "K" : Math.idiv(points, 1000000) + "M"
    }

    /** It has five letters at most, to take the place of the score to beat in a bar, or of Survival's word SCORE. */
    function drawLead(lead: number, mode: Mode): void {
        const words = lead == 0 ? "TIED" : (lead > 0 ? "+" : "-") + inFourLetters(Math.abs(lead))
        const colour = lead > 0 ? Colour.Green : lead < 0 ? Colour.Pink : Colour.White
        if (camera.hasPanel) return drawTag(words, colour)
        if (mode.view.footer > 0) {
            box(128, camera.areaBottom + 2, 32, 7, Colour.Night)
            return drawTagAt(words, colour, 144, camera.areaBottom + 3)
        }
        const left = hasCourses(mode) ? 38 : 45
        box(left, 0, hasCourses(mode) ? 30 : 36, camera.areaTop, Colour.Night)
        drawTagAt(words, colour, left + 16, camera.hudTop + 2)
    }
}
