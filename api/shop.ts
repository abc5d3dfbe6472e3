// Tiles that are for sale.
namespace pac {
    /**
     * Put a price on a tile. If Pac steps on to it with enough in his purse, he pays, the tile goes, and your code runs.
     * @param picture the tile that is for sale
     * @param price what it costs, eg: 10
     * @param purse the name of a remembered number, which is shown as a counter, eg: "coins"
     */
    //% blockId=pac_on_tile_bought block="on Pac buys tile $picture for $price of remembered $purse"
    //% price.defl=10 purse.defl="coins" picture.shadow=pac_gallery_tile picture.defl=pacTiles.heart
    //% subcategory="Items" color="#2b7d3a" group="Items" weight=80
    //% help="github:Pocket Pac/docs/help/shop"
    export function onTileBought(picture: Image, price: number, purse: string, handler: () => void): void {
        pocket.shop.offer(picture, pocket.remix.within(price, 0, 9999), purse || "", handler)
    }
}
