// A trail behind Pac.
namespace pac {
    /**
     * Make Pac leave a trail of tiles in a painted maze. If they are deadly, he cannot turn straight back on to them.
     * @param picture the tile that he leaves
     * @param length in tiles, from 0 to 200, eg: 3
     */
    //% blockId=pac_set_trail block="Pac leaves a trail of $picture that is $length long"
    //% length.defl=3 picture.shadow=pac_gallery_tile picture.defl=pacTiles.snake
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=60
    //% help="github:Pocket Pac/docs/help/trail"
    export function setTrail(picture: Image, length: number): void {
        pocket.trail.set(picture, pocket.remix.within(length, 0, pocket.trail.LONGEST))
    }
}
