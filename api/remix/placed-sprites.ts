// Arcade sprites that a remix has put in the maze. They keep to their tile when the view changes, and hide behind menus.
namespace pocket.remix {
    class Placed {
        /** Its speed, while it is hidden and stands still. */
        vx = 0
        vy = 0
        hidden = false

        constructor(public sprite: Sprite) {}
    }

    const placed: Placed[] = []
    /** How sprites measure the maze: where its first tile is, and a tile's side. */
    let firstX = 0
    let firstY = 0
    let side = 8

    export function spritePixelsPerTile(): number {
        followView()
        return side
    }

    export function placeSprite(sprite: Sprite, maze: Maze, cell: number): void {
        hook(onFrame, keepSprites)
        followView()
        sprite.setPosition(firstX + maze.column(cell) * side, firstY + maze.row(cell) * side)
        if (!placed.some(known => known.sprite == sprite)) placed.push(new Placed(sprite))
    }

    /** In tiles from the centre of the first, with a fraction. */
    export function spriteColumn(sprite: Sprite): number {
        followView()
        return (sprite.x - firstX) / side
    }

    export function spriteRow(sprite: Sprite): number {
        followView()
        return (sprite.y - firstY) / side
    }

    /** The first of some actors whose picture a sprite reaches well into. A ghost's eyes are not touched. */
    export function actorUnder(sprite: Sprite, among: Actor[]): Actor | undefined {
        // In the game's own pixels, and whole, since fractions are slow on a handheld.
        const scale = screenScale()
        const x = Math.round((sprite.x - screenLeft() - scenes.home.camera.offsetX) / scale)
        const y = Math.round((sprite.y - screenTop() - scenes.home.camera.offsetY) / scale)
        const halfWidth = (sprite.width / scale) >> 1
        const halfHeight = (sprite.height / scale) >> 1
        return among.find(actor => {
            const reach = Math.idiv(board.skin.side * actor.size, 300) + 1
            actors.locate(actor)
            const isNear = Math.abs(x - actors.x) <= reach + halfWidth && Math.abs(y - actors.y) <= reach + halfHeight
            return isNear && actor.state != GhostState.Eyes
        })
    }

    /** Moves the sprites as the maze has moved. */
    function followView(): void {
        if (!playView.game) return
        const scale = screenScale()
        const x = screenLeft() + camera.originX * scale + scenes.home.camera.offsetX
        const y = screenTop() + camera.originY * scale + scenes.home.camera.offsetY
        const zoom = (camera.tileSize * scale) / side
        if (x == firstX && y == firstY && zoom == 1) return
        for (const known of placed) {
            const sprite = known.sprite
            sprite.setPosition(x + (sprite.x - firstX) * zoom, y + (sprite.y - firstY) * zoom)
            sprite.setVelocity(sprite.vx * zoom, sprite.vy * zoom)
            known.vx *= zoom
            known.vy *= zoom
        }
        firstX = x
        firstY = y
        side *= zoom
    }

    function keepSprites(): void {
        followView()
        const hidden = !play.isOnView()
        for (let i = placed.length - 1; i >= 0; i--) {
            const known = placed[i]
            if (known.sprite.flags & sprites.Flag.Destroyed) placed.removeAt(i)
            else if (known.hidden != hidden) hide(known, hidden)
        }
    }

    function hide(known: Placed, hidden: boolean): void {
        const sprite = known.sprite
        known.hidden = hidden
        sprite.setFlag(SpriteFlag.Invisible, hidden)
        if (hidden) {
            known.vx = sprite.vx
            known.vy = sprite.vy
            sprite.setVelocity(0, 0)
        } else sprite.setVelocity(known.vx, known.vy)
    }
}
