// A race: an ordinary game, beside a pale Pac who plays a run. Both go by the time in play, so a death costs no lead.
namespace pocket.host {
    export const RIVAL_COLOUR = Colour.Grey

    export let isRacing = false

    export function race(rival: Replay): void {
        openMenuOf(rival, rival.score())
        const usual = rival.setup.mode
        const pac = newPac(0, Slot.Nobody)
        pac.colour = RIVAL_COLOUR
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
        isRacing = true
        playView.drawOverActors = () => drawRival(play.game, rival, pac)
        shell.begin(() => {
            isRacing = false
            playView.drawOverActors = undefined
        }, nothing)
        beginVariant(mode, rival)
    }

    function drawRival(game: Game, rival: Replay, pac: Actor): void {
        const moment = rival.momentAt(game.playTicks)
        // Rush has one maze, and its level counts the renewals.
        const isInSameMaze = moment.level == game.level || game.rules.lastLevel() == 1
        if (isInSameMaze && game.phase <= Phase.Ready && game.playTicks <= rival.playTicks()) {
            moment.place(pac)
            pac.draw = (x, y) => drawPale(pac, x, y)
            actors.draw(game, pac)
            // He hides nobody.
            actors.drawAll(game, !play.isMoving())
        }
        const lead = game.score - moment.score
        drawTag(lead > 0 ? "+" + lead : "" + lead, lead > 0 ? Colour.Green : lead < 0 ? Colour.Pink : Colour.White)
    }

    function drawPale(pac: Actor, x: number, y: number): void {
        stampPac(board.skin.pac(pac.dir, pac.along == 0 ? 0 : pac.strides), x, y, pac.colour)
    }
}
