// A fifth ghost. Put this in place of main.ts.
// The green ghost heads for Pac's reflection in the other half of the maze, so it meets him in the middle.
pac.addGhostWithTarget(7, function () {
    pac.setTarget(29 - pac.column(pac.Actor.Pac), pac.row(pac.Actor.Pac))
})
pac.setSpeed(pac.Actor.AddedGhost, 110)
pac.startGame(pac.Rules.Arcade)
