// Things to pick up.
namespace pac {
    /**
     * Put a pickup in the maze for Pac to eat. It stays until he does, or the level ends.
     * On a wall or outside the walls, it goes to the nearest tile that he can reach.
     * @param name what you call it, eg: "key"
     * @param picture what it looks like; it is shrunk to fit the maze
     * @param column from 1 at the left, eg: 3
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_add_item block="add item $name $picture at column $column row $row"
    //% name.shadow=pac_item_name name.defl="key" picture.shadow=screen_image_picker
    //% picture.defl="img`\n................\n................\n................\n..ffff..........\n.f1155f.........\nf155554f........\nf15ff54ffffffff.\nf5ffff515555554f\nf5ffff544444454f\nf55ff54fff54f54f\nf555544f.f54f44f\n.f4444f..f4f.ff.\n..ffff....f.....\n................\n................\n................\n`"
    //% column.defl=3 row.defl=2 inlineInputMode=inline
    //% subcategory="Items" color="#2b7d3a" group="Items" weight=100
    //% help="github:Pocket Pac/docs/help/items"
    export function addItem(name: string, picture: Image, column: number, row: number): void {
        pocket.remix.addItem(name || "", picture || pocket.hud.fruit[0], column, row)
    }

    /**
     * Run some code each time that Pac eats an item with this name.
     * @param name the name that you gave it, eg: "key"
     */
    //% blockId=pac_on_item_eaten block="on item $name eaten"
    //% name.shadow=pac_item_name name.defl="key"
    //% subcategory="Items" color="#2b7d3a" group="Items" weight=95
    //% help="github:Pocket Pac/docs/help/items"
    export function onItemEaten(name: string, handler: () => void): void {
        pocket.remix.askForName(name || "")
        pocket.remix.listen(pocket.remix.itemKey(name || ""), handler)
    }

    /**
     * Take every item that you added with this name out of the maze.
     * @param name the name that you gave it, eg: "key"
     */
    //% blockId=pac_remove_items block="remove items called $name"
    //% name.shadow=pac_item_name name.defl="key"
    //% subcategory="Items" color="#2b7d3a" group="Items" weight=90
    //% help="github:Pocket Pac/docs/help/items"
    export function removeItems(name: string): void {
        pocket.remix.askForName(name || "")
        pocket.remix.command(pocket.remix.Each.Level, session => {
            session.game.items = session.game.items.filter(item => item.name !== (name || ""))
        })
    }

    /**
     * Make every item with this name wander through the maze. With a speed of 0, they stop.
     * @param name the name that you gave it, eg: "key"
     * @param speed in tiles a second, from 0 to 10, eg: 3
     */
    //% blockId=pac_let_item_wander block="let items called $name wander at $speed tiles a second"
    //% name.shadow=pac_item_name name.defl="key" speed.defl=3
    //% subcategory="Items" color="#2b7d3a" group="Items" weight=85
    //% help="github:Pocket Pac/docs/help/items"
    export function letItemWander(name: string, speed: number): void {
        pocket.remix.askForName(name || "")
        pocket.remix.letWander(
            name || "",
            pocket.remix.within((speed * pocket.TILE) / pocket.TICKS_PER_SECOND, 0, pocket.TILE / 6)
        )
    }
}
