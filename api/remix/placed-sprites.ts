// Arcade sprites that a remix has put in the maze. They keep to their tile, stand still with the game, and go when it does.
namespace pocket.remix {
    /** The heap that a sprite takes, beside its picture. */
    const SPRITE_BYTES = 280
    /** In a sprite's flags, above Arcade's own: it was destroyed here, and comes back if it is placed again. */
    const MAY_RETURN = 1 << 24

    const standingSprites: Sprite[] = []

    export class PlacedSprites {
        all: Sprite[] = []
        launched: Sprite[] = []
        /** While the game stands still, they are out of Arcade's physics. */
        areStill = true
        /** How sprites measure the maze: where its first tile is, and a tile's side. */
        firstX = 0
        firstY = 0
        side = 8

        // Static TypeScript sets fields only in a class that has a constructor.
        constructor() {}
    }

    /** The game's sprites, brought up to date with the view. */
    function spritesOf(session: Session): PlacedSprites {
        if (!session.sprites) session.sprites = new PlacedSprites()
        followView(session.sprites)
        return session.sprites
    }

    /** The set-up holds on to its sprites for good. One that there is no room for is destroyed. */
    export function mayKeep(sprite: Sprite): boolean {
        if (!isSetUp() || standingSprites.indexOf(sprite) >= 0) return true
        const fits = keepInSetUp(bytesOfSprite(sprite), "another sprite")
        if (fits) standingSprites.push(sprite)
        else removeSprite(sprite)
        return fits
    }

    export function placeSprite(session: Session, sprite: Sprite, cell: number): void {
        const placed = spritesOf(session)
        const maze = session.game.maze
        if (sprite.flags & MAY_RETURN) bringBack(sprite)
        sprite.setPosition(
            placed.firstX + maze.column(cell) * placed.side,
            placed.firstY + maze.row(cell) * placed.side
        )
        takeIn(session, sprite)
    }

    export function launchSprite(session: Session, sprite: Sprite, dir: Dir, tilesASecond: number): void {
        const placed = spritesOf(session)
        sprite.setVelocity(stepX(dir) * tilesASecond * placed.side, stepY(dir) * tilesASecond * placed.side)
        if (takeIn(session, sprite)) placeIn(placed.launched, sprite)
    }

    /** In tiles from the centre of the first, with a fraction. */
    export function spriteColumn(session: Session, sprite: Sprite): number {
        const placed = spritesOf(session)
        return (sprite.x - placed.firstX) / placed.side
    }

    export function spriteRow(session: Session, sprite: Sprite): number {
        const placed = spritesOf(session)
        return (sprite.y - placed.firstY) / placed.side
    }

    /** The game's scene, also under a dialog. */
    function homeScene(): scene.Scene {
        return scenes.home && scenes.home.allSprites ? scenes.home : game.currentScene()
    }

    export function isDestroyed(sprite: Sprite): boolean {
        return (sprite.flags & sprites.Flag.Destroyed) != 0
    }

    /** Gives false if the sprite is destroyed, as it is when there is no room for it. */
    function takeIn(session: Session, sprite: Sprite): boolean {
        const placed = spritesOf(session)
        hook(onFrame, keepSprites)
        hook(onLeave, removeSprites)
        addScale(weighSprites)
        if (isDestroyed(sprite)) return false
        if (placed.all.indexOf(sprite) < 0 && !hasRoom(session, bytesOfSprite(sprite), "another sprite")) {
            removeSprite(sprite)
            return false
        }
        placeIn(placed.all, sprite)
        if (placed.areStill) homeScene().physicsEngine.removeSprite(sprite)
        return true
    }

    /** The set-up has counted its own. */
    function bytesOfSprite(sprite: Sprite): number {
        return standingSprites.indexOf(sprite) >= 0 ? 0 : SPRITE_BYTES + bytesOf(sprite.image)
    }

    function weighSprites(session: Session | undefined): number {
        return session && session.sprites
            ? session.sprites.all.reduce((sum, sprite) => sum + bytesOfSprite(sprite), 0)
            : 0
    }

    /** As `destroy`, but the remix's "on destroyed" handlers are not told. */
    function removeSprite(sprite: Sprite): void {
        const home = homeScene()
        if (isDestroyed(sprite)) return
        sprite.flags |= sprites.Flag.Destroyed | MAY_RETURN
        home.allSprites.removeElement(sprite)
        home.physicsEngine.removeSprite(sprite)
        if (home.spritesByKind[sprite.kind()]) home.spritesByKind[sprite.kind()].remove(sprite)
    }

    function removeSprites(session: Session): void {
        if (session.sprites) session.sprites.all.forEach(removeSprite)
    }

    function bringBack(sprite: Sprite): void {
        const here = homeScene()
        const isGone = isDestroyed(sprite)
        sprite.flags &= ~(sprites.Flag.Destroyed | MAY_RETURN)
        if (sprite.lifespan === 0) sprite.lifespan = undefined as never
        if (!isGone) return
        here.addSprite(sprite)
        here.flags |= scene.Flag.NeedsSorting
        here.physicsEngine.addSprite(sprite)
        if (here.spritesByKind[sprite.kind()]) here.spritesByKind[sprite.kind()].add(sprite)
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
            const reach = Math.idiv(board.skin.side * extrasOf(actor).size, 300) + 1
            actors.locate(actor)
            const isNear = Math.abs(x - actors.x) <= reach + halfWidth && Math.abs(y - actors.y) <= reach + halfHeight
            return isNear && actor.state != GhostState.Eyes
        })
    }

    /** Moves the sprites as the maze has moved. */
    function followView(placed: PlacedSprites): void {
        if (!playView.game || !scenes.home) return
        const scale = screenScale()
        const x = screenLeft() + camera.originX * scale + scenes.home.camera.offsetX
        const y = screenTop() + camera.originY * scale + scenes.home.camera.offsetY
        const zoom = (camera.tileSize * scale) / placed.side
        if (x == placed.firstX && y == placed.firstY && zoom == 1) return
        for (const sprite of placed.all) {
            sprite.setPosition(x + (sprite.x - placed.firstX) * zoom, y + (sprite.y - placed.firstY) * zoom)
            sprite.setVelocity(sprite.vx * zoom, sprite.vy * zoom)
        }
        placed.firstX = x
        placed.firstY = y
        placed.side *= zoom
    }

    function keepSprites(): void {
        const session = sessionInPlay()
        if (!session || !session.sprites) return
        const placed = spritesOf(session)
        for (const sprite of placed.launched) if (hasLeftMaze(session, sprite)) destroyLost(sprite)
        if (placed.all.some(isDestroyed)) {
            placed.all = placed.all.filter(sprite => !isDestroyed(sprite))
            placed.launched = placed.launched.filter(sprite => !isDestroyed(sprite))
        }
        keepStill(placed, !play.isMoving())
    }

    function hasLeftMaze(session: Session, sprite: Sprite): boolean {
        const column = spriteColumn(session, sprite)
        const row = spriteRow(session, sprite)
        return column < -1 || row < -1 || column > session.game.maze.width || row > session.game.maze.height
    }

    /** Arcade is drawing its sprites just now, so it is left to destroy this one in the next frame. */
    function destroyLost(sprite: Sprite): void {
        if (isDestroyed(sprite)) return
        sprite.flags |= MAY_RETURN
        sprite.lifespan = 0
    }

    function keepStill(placed: PlacedSprites, still: boolean): void {
        const home = scenes.home
        for (const sprite of placed.all) {
            if (still != placed.areStill) home.physicsEngine.removeSprite(sprite)
            if (placed.areStill && !still) home.physicsEngine.addSprite(sprite)
            // Its life does not run out meanwhile. Behind a dialog, Arcade sees to that.
            if (still && sprite.lifespan && home == game.currentScene())
                sprite.lifespan += home.eventContext.deltaTimeMillis
        }
        placed.areStill = still
    }
}
