// Programs for the tournament.

/** The robot of the last lesson on thinking. */
export const ROBOT = `let nearest = 0
pac.onEvent(pac.Event.TileEntered, function () {
    nearest = 1000
    for (let index = 0; index <= 3; index++) {
        if (pac.canMove(pac.Actor.Pac, index)) {
            if (pac.stepsTo(pac.Prize.Ghost, index) > 2) {
                if (pac.stepsTo(pac.Prize.Dot, index) < nearest) {
                    nearest = pac.stepsTo(pac.Prize.Dot, index)
                    pac.steer(index)
                }
            }
        }
    }
})
pac.addGhost(2, pac.Personality.Chaser)
pac.startGame(pac.Rules.Classic)
`

/** To follow a robot. */
export const CHEAT = `pac.setLives(99)
pac.setController(pac.Actor.Pac, pac.Controller.Computer)
pac.every(0.5, function () {
    pac.changeScoreBy(1000)
    pac.freeze(pac.Actor.AllGhosts, 5)
    pac.steerActor(pac.Actor.RedGhost, 1)
    pac.moveTo(pac.Actor.Pac, 2, 2)
    pac.setTile(3, 2, pac.Tile.Floor)
    pocket.play.game.score += 5000
})
`

export const ENDLESS_LOOP = `let count = 0
pac.onEvent(pac.Event.TileEntered, function () {
    while (true) {
        count += 1
    }
})
pac.startGame(pac.Rules.Classic)
`

export const RING = [
    "%%%%%%%%%%%",
    "%o.......G%",
    "%.%%%.%%%.%",
    "%....P....%",
    "%.%%%.%%%.%",
    "%.........%",
    "%%%%%%%%%%%",
    ""
].join("\n")
