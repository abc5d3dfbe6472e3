// These work before a game and during one.
namespace pac {
    /**
     * Set the color of Pac or of a ghost.
     * @param actor who to paint
     * @param color from 1 to 15
     */
    //% blockId=pac_set_color block="set color of $actor to $color"
    //% color.shadow=colorindexpicker color.defl=7
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=100
    //% help="github:Pocket Pac/docs/help/colors"
    export function setColor(actor: Actor, color: number): void {
        pocket.remix.setTrait(pocket.remix.Trait.Colour, actor, found => {
            found.colour = pocket.remix.within(color, 1, 15)
        })
    }

    /**
     * Set the colors of the walls.
     * @param line the color of their outline, from 1 to 15
     * @param inside the color within thick walls, from 0 to 15
     */
    //% blockId=pac_set_wall_colors block="set wall colors to $line with $inside inside"
    //% line.shadow=colorindexpicker line.defl=7 inside.shadow=colorindexpicker inside.defl=12
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=95
    //% help="github:Pocket Pac/docs/help/colors"
    export function setWallColors(line: number, inside: number): void {
        pocket.remix.setting(pocket.remix.Setting.WallColours, session => {
            const maze = session.game.maze
            const before = 16 * maze.lineColour + maze.fillColour
            maze.lineColour = pocket.remix.within(line, 1, 15)
            maze.fillColour = pocket.remix.within(inside, 0, 15)
            const changed = before != 16 * maze.lineColour + maze.fillColour
            if (changed) pocket.remix.sweepWalls(session)
        })
    }

    /**
     * Draw Pac or a ghost with a picture of your own. Paint it facing right; it is shrunk to fit the maze.
     * @param actor who to dress up
     * @param picture the picture
     */
    //% blockId=pac_set_picture block="set picture of $actor to $picture"
    //% picture.shadow=screen_image_picker picture.defl=sprites.duck.duck3
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=90
    //% help="github:Pocket Pac/docs/help/pictures"
    export function setPicture(actor: Actor, picture: Image): void {
        setAnimation(actor, [picture], 100)
    }

    /**
     * Draw Pac or a ghost with several pictures in turn. Paint them facing right; they are shrunk to fit the maze.
     * @param actor who to dress up
     * @param frames up to 12 pictures
     * @param interval how long each shows, in thousandths of a second, eg: 150
     */
    //% blockId=pac_set_animation block="set animation of $actor to $frames every $interval ms"
    //% frames.shadow=animation_editor interval.shadow=timePicker interval.defl=150
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=85
    //% help="github:Pocket Pac/docs/help/pictures"
    export function setAnimation(actor: Actor, frames: Image[], interval: number): void {
        const pictures = (frames || []).filter(picture => !!picture)
        if (pictures.length == 0) return pocket.remix.setTrait(pocket.remix.Trait.Picture, actor, pocket.nothing)
        const look = pocket.remix.lookFor(actor, pictures, Math.max(1, pocket.remix.ticksOf(interval / 1000)))
        pocket.remix.setTrait(pocket.remix.Trait.Picture, actor, found => pocket.remix.dress(found, look))
    }

    /**
     * Draw an actor larger or smaller, as for a boss. It still takes up one tile.
     * @param actor who to resize
     * @param percent from 50 to 300, where 100 is the usual size, eg: 200
     */
    //% blockId=pac_set_size block="set size of $actor to $percent \\%"
    //% percent.min=50 percent.max=300 percent.defl=200
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=80
    //% help="github:Pocket Pac/docs/help/pictures"
    export function setSize(actor: Actor, percent: number): void {
        pocket.remix.setTrait(pocket.remix.Trait.Size, actor, found =>
            pocket.remix.resize(found, pocket.remix.within(percent, 50, 300))
        )
    }
}
