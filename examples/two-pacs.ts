// Two players clear the maze together. Player 2 steers with I, J, K and L. Put this in place of main.ts.
pac.onEvent(pac.Event.PowerPelletEaten, function () {
    scene.cameraShake(3, 300)
})
pac.addSecondPac()
pac.setColor(pac.Actor.SecondPac, 7)
pac.setLives(6)
pac.addGhost(10, pac.Personality.Chaser)
pac.startGame(pac.Rules.Classic)
