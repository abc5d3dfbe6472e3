// A Pac that plays itself. At each tile it weighs near dots against near ghosts. Put this in place of main.ts.
let best = 0
let worth = 0
pac.onEvent(pac.Event.TileEntered, function () {
    best = -9999
    for (let way = 0; way <= 3; way++) {
        if (pac.canMove(pac.Actor.Pac, way)) {
            worth = 0 - Math.min(pac.stepsTo(pac.Prize.Dot, way), 60)
            worth += 70 * Math.min(pac.stepsTo(pac.Prize.Ghost, way), 6)
            if (way == pac.direction(pac.Actor.Pac)) {
                worth += 0.5
            }
            if (worth > best) {
                best = worth
                pac.steer(way)
            }
        }
    }
})
pac.startGame(pac.Rules.Classic)
