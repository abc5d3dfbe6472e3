// Small blocks that go inside others, and offer a list to pick from.
namespace pac {
    // With decompileIndirectFixedInstances, a tile of one's own would become a wall on the way from JavaScript.
    /**
     * A tile from the Pac gallery.
     * @param tile which one
     */
    //% blockId=pac_gallery_tile block="$tile" shim=TD_ID
    //% tile.fieldEditor=imagedropdown tile.fieldOptions.columns=8 tile.fieldOptions.width=400
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=100
    //% help="github:Pocket Pac/docs/help/tile-pictures"
    export function _galleryTile(tile: pacTiles.GalleryTile): Image {
        return tile
    }

    /**
     * A tile that you have drawn yourself, or any other that is in your tilemaps.
     * @param tile which one
     */
    //% blockId=pac_my_tile block="my tile $tile" shim=TD_ID
    //% tile.fieldEditor=tileset tile.fieldOptions.decompileIndirectFixedInstances=true
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=95
    //% help="github:Pocket Pac/docs/help/tile-pictures"
    export function _myTile(tile: Image): Image {
        return tile
    }

    /**
     * The name of an item.
     * @param name what you call it
     */
    //% blockId=pac_item_name block="$name" shim=TD_ID blockHidden=true
    //% name.fieldEditor=autocomplete name.fieldOptions.key=pacItem name.fieldOptions.decompileLiterals=true
    //% help="github:Pocket Pac/docs/help/items"
    export function _itemName(name: string): string {
        return name
    }
}
