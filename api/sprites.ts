// Arcade's own sprites, in the maze.
namespace pac {
    /**
     * Put a sprite on a tile. It keeps to the maze when the view scrolls, stands still with the game, and goes when the game does.
     * @param sprite the sprite
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_place_sprite block="place $sprite on column $column row $row"
    //% sprite.shadow=variables_get sprite.defl=mySprite column.defl=2 row.defl=2
    //% subcategory="Items" color="#2b7d3a" group="Sprites" weight=100
    //% help="github:Pocket Pac/docs/help/sprites"
    export function placeSprite(sprite: Sprite, column: number, row: number): void {
        if (!sprite || !pocket.remix.mayKeep(sprite)) return
        pocket.remix.commandInPlay(pocket.remix.Each.Level, session =>
            pocket.remix.placeSprite(session, sprite, pocket.remix.cellAt(session.game.maze, column, row))
        )
    }

    /**
     * Send a sprite off in a straight line. Walls do not stop it, and it is destroyed when it leaves the maze.
     * @param sprite the sprite
     * @param direction which way
     * @param speed in tiles a second, from 0 to 50, eg: 15
     */
    //% blockId=pac_launch_sprite block="launch $sprite $direction at $speed tiles a second"
    //% sprite.shadow=variables_get sprite.defl=mySprite direction.shadow=pac_direction_value speed.defl=15
    //% subcategory="Items" color="#2b7d3a" group="Sprites" weight=90
    //% help="github:Pocket Pac/docs/help/sprites"
    export function launchSprite(sprite: Sprite, direction: number, speed: number): void {
        if (!sprite || !pocket.remix.mayKeep(sprite)) return
        pocket.remix.commandInPlay(pocket.remix.Each.Level, session =>
            pocket.remix.launchSprite(
                session,
                sprite,
                pocket.remix.within(direction, 0, 3),
                pocket.remix.within(speed, 0, 50)
            )
        )
    }

    /**
     * The column of the maze that a sprite is in, or the nearest one. It is 0 when no game is being played.
     * @param sprite the sprite
     */
    //% blockId=pac_sprite_column block="column of sprite $sprite"
    //% sprite.shadow=variables_get sprite.defl=mySprite
    //% subcategory="Items" color="#2b7d3a" group="Sprites" weight=85
    //% help="github:Pocket Pac/docs/help/sprites"
    export function spriteColumn(sprite: Sprite): number {
        const session = pocket.remix.current()
        if (!session || !sprite) return 0
        return pocket.remix.within(pocket.remix.spriteColumn(session, sprite) + 1, 1, session.game.maze.width)
    }

    /**
     * The row of the maze that a sprite is in, or the nearest one. It is 0 when no game is being played.
     * @param sprite the sprite
     */
    //% blockId=pac_sprite_row block="row of sprite $sprite"
    //% sprite.shadow=variables_get sprite.defl=mySprite
    //% subcategory="Items" color="#2b7d3a" group="Sprites" weight=80
    //% help="github:Pocket Pac/docs/help/sprites"
    export function spriteRow(sprite: Sprite): number {
        const session = pocket.remix.current()
        if (!session || !sprite) return 0
        return pocket.remix.within(pocket.remix.spriteRow(session, sprite) + 1, 1, session.game.maze.height)
    }

    /**
     * True if a sprite touches an actor. If that is a ghost, it is now "this ghost".
     * @param sprite the sprite
     * @param actor who to look for; with all ghosts, any of them
     */
    //% blockId=pac_sprite_touches block="$sprite touches $actor"
    //% sprite.shadow=variables_get sprite.defl=mySprite actor.defl=pac.Actor.AllGhosts
    //% subcategory="Items" color="#2b7d3a" group="Sprites" weight=75
    //% help="github:Pocket Pac/docs/help/sprites"
    export function spriteTouches(sprite: Sprite, actor: Actor): boolean {
        const session = pocket.remix.current()
        if (!session || !sprite || pocket.remix.isDestroyed(sprite) || !isPlaying()) return false
        const touched = pocket.remix.actorUnder(sprite, pocket.remix.findAll(session, actor))
        if (touched && !touched.isPac) session.touchedGhost = touched
        pocket.remix.hook(pocket.remix.onFrame, forgetTouch)
        return touched !== undefined
    }

    function forgetTouch(): void {
        const session = pocket.remix.sessionInPlay()
        if (session) session.touchedGhost = undefined
    }

    /**
     * Make a sprite as wide as some tiles of the maze, and keep it so when the view changes.
     * @param sprite the sprite
     * @param tiles how many tiles wide, eg: 1
     */
    //% blockId=pac_fit_sprite block="fit $sprite to $tiles tiles"
    //% sprite.shadow=variables_get sprite.defl=mySprite tiles.defl=1
    //% subcategory="Items" color="#2b7d3a" group="Sprites" weight=95
    //% help="github:Pocket Pac/docs/help/sprites"
    export function fitSprite(sprite: Sprite, tiles: number): void {
        if (!sprite || !pocket.remix.mayKeep(sprite)) return
        sprite.data[TILES_WIDE] = Math.clamp(0.25, 8, tiles || 0)
        pocket.remix.hook(pocket.remix.onFrame, fitSprites)
    }

    /** In a sprite's data. */
    const TILES_WIDE = "pac-tiles-wide"

    function fitSprites(): void {
        const session = pocket.remix.sessionInPlay()
        if (!session || !session.sprites) return
        for (const sprite of session.sprites.all) {
            const tiles = sprite.data[TILES_WIDE]
            const scale = (tiles * session.sprites.side) / sprite.image.width
            // Arcade keeps a scale in 256ths.
            if (tiles && Math.abs(sprite.sx - scale) > 1 / 128) sprite.setScale(scale)
        }
    }
}
