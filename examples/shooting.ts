// A shoots, and a ghost that is hit goes home. Put this in place of main.ts.
pac.onButton(pac.Button.A, function () {
    if (sprites.allOfKind(SpriteKind.Projectile).length < 2) {
        let shot = sprites.create(img`
            . 4 .
            4 5 4
            . 4 .
        `, SpriteKind.Projectile)
        shot.lifespan = 1000
        pac.placeSprite(shot, pac.column(pac.Actor.Pac), pac.row(pac.Actor.Pac))
        pac.launchSprite(shot, pac.direction(pac.Actor.Pac), 20)
        music.playTone(880, 40)
    }
})
game.onUpdate(function () {
    for (let flying of sprites.allOfKind(SpriteKind.Projectile)) {
        if (pac.spriteTouches(flying, pac.Actor.AllGhosts)) {
            pac.sendHome(pac.Actor.ThisGhost)
            pac.changeScoreBy(100)
            sprites.destroy(flying)
        } else if (pac.tileAt(pac.spriteColumn(flying), pac.spriteRow(flying)) == pac.Tile.Wall) {
            sprites.destroy(flying)
        }
    }
})
pac.setSpeed(pac.Actor.AllGhosts, 120)
pac.startGame(pac.Rules.Arcade)
