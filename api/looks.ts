// These work before a game and during one.
namespace pac {
    /**
     * Set the color of Pac or of a ghost.
     * @param actor who to paint
     * @param color from 1 to 15
     */
    //% blockId=pac_set_color block="set color of $actor to $color"
    //% color.shadow=colorindexpicker color.defl=7 group="Looks" weight=100
    export function setColor(actor: Actor, color: number): void {
        pocket.remix.wishFor(pocket.remix.wishes().colours, actor, pocket.remix.within(color, 1, 15))
        pocket.shell.redraw()
    }

    /**
     * Set the colors of the walls.
     * @param line the color of their outline, from 1 to 15
     * @param inside the color within thick walls, from 0 to 15
     */
    //% blockId=pac_set_wall_colors block="set wall colors to $line with $inside inside"
    //% line.shadow=colorindexpicker line.defl=7 inside.shadow=colorindexpicker inside.defl=12 group="Looks" weight=90
    export function setWallColors(line: number, inside: number): void {
        pocket.remix.wishes().lineColour = pocket.remix.within(line, 1, 15)
        pocket.remix.wishes().fillColour = pocket.remix.within(inside, 0, 15)
        pocket.remix.apply()
        pocket.shell.redraw()
    }

    /**
     * Draw Pac or a ghost with a picture of your own. Paint it facing right; it is shrunk to fit the maze.
     * @param actor who to dress up
     * @param picture the picture
     */
    //% blockId=pac_set_picture block="set picture of $actor to $picture"
    //% picture.shadow=screen_image_picker picture.defl=sprites.duck.duck3 group="Looks" weight=80
    export function setPicture(actor: Actor, picture: Image): void {
        pocket.remix.wishFor(pocket.remix.wishes().pictures, actor, picture)
    }
}
