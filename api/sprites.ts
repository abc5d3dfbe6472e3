// Arcade's own sprites, in the maze.
namespace pac {
    /**
     * Put a sprite on a tile. It keeps to the maze when the view scrolls, and hides behind the pause menu.
     * @param sprite the sprite
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_place_sprite block="place $sprite on column $column row $row"
    //% sprite.shadow=variables_get sprite.defl=mySprite column.defl=2 row.defl=2 group="Sprites" weight=100
    //% help="github:Pocket Pac/docs/help/sprites"
    export function placeSprite(sprite: Sprite, column: number, row: number): void {
        if (!sprite) return
        pocket.remix.order(pocket.remix.Each.Level, game =>
            pocket.remix.placeSprite(sprite, game.maze, pocket.remix.cellAt(game.maze, column, row))
        )
    }

    /**
     * Send a sprite off in a straight line. Walls do not stop it.
     * @param sprite the sprite
     * @param direction which way
     * @param speed in tiles a second, from 0 to 50, eg: 15
     */
    //% blockId=pac_launch_sprite block="launch $sprite $direction at $speed tiles a second"
    //% sprite.shadow=variables_get sprite.defl=mySprite direction.shadow=pac_direction_value speed.defl=15
    //% group="Sprites" weight=90
    //% help="github:Pocket Pac/docs/help/sprites"
    export function launchSprite(sprite: Sprite, direction: number, speed: number): void {
        const dir = pocket.remix.within(direction, 0, 3)
        const pixels = pocket.remix.within(speed, 0, 50) * pocket.remix.spritePixelsPerTile()
        if (sprite) sprite.setVelocity(pocket.stepX(dir) * pixels, pocket.stepY(dir) * pixels)
    }

    /**
     * The column of the maze that a sprite is in, or the nearest one. It is 0 when no game is being played.
     * @param sprite the sprite
     */
    //% blockId=pac_sprite_column block="column of sprite $sprite"
    //% sprite.shadow=variables_get sprite.defl=mySprite group="Sprites" weight=80
    //% help="github:Pocket Pac/docs/help/sprites"
    export function spriteColumn(sprite: Sprite): number {
        const game = pocket.remix.played()
        return game && sprite ? pocket.remix.within(pocket.remix.spriteColumn(sprite) + 1, 1, game.maze.width) : 0
    }

    /**
     * The row of the maze that a sprite is in, or the nearest one. It is 0 when no game is being played.
     * @param sprite the sprite
     */
    //% blockId=pac_sprite_row block="row of sprite $sprite"
    //% sprite.shadow=variables_get sprite.defl=mySprite group="Sprites" weight=70
    //% help="github:Pocket Pac/docs/help/sprites"
    export function spriteRow(sprite: Sprite): number {
        const game = pocket.remix.played()
        return game && sprite ? pocket.remix.within(pocket.remix.spriteRow(sprite) + 1, 1, game.maze.height) : 0
    }

    /**
     * True if a sprite touches an actor. If that is a ghost, it is now "this ghost".
     * @param sprite the sprite
     * @param actor who to look for; with all ghosts, any of them
     */
    //% blockId=pac_sprite_touches block="$sprite touches $actor"
    //% sprite.shadow=variables_get sprite.defl=mySprite actor.defl=pac.Actor.AllGhosts group="Sprites" weight=60
    //% help="github:Pocket Pac/docs/help/sprites"
    export function spriteTouches(sprite: Sprite, actor: Actor): boolean {
        const game = pocket.remix.played()
        if (!game || !sprite || !isPlaying()) return false
        const touched = pocket.remix.actorUnder(sprite, pocket.remix.findAll(game, actor))
        if (touched && !touched.isPac) pocket.remix.foundGhost = touched
        pocket.remix.hook(pocket.remix.onFrame, forgetTouch)
        return touched !== undefined
    }

    function forgetTouch(): void {
        pocket.remix.foundGhost = undefined
    }
}
