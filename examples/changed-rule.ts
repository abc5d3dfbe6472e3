// A changed rule. Put this in place of main.ts.
// Each ghost that Pac eats makes him faster and earns 100 more points, until he is caught.
let speed = 100

pac.onEvent(pac.Event.GhostEaten, function () {
    speed += 10
    pac.setSpeed(pac.Actor.Pac, speed)
    pac.changeScoreBy(100)
    music.playTone(880, 100)
})

pac.onEvent(pac.Event.LifeLost, function () {
    speed = 100
    pac.setSpeed(pac.Actor.Pac, speed)
})

pac.setPowerTime(15)
pac.startGame(pac.Rules.Classic)
