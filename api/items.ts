// Things to pick up.
namespace pac {
    const MOST_ITEMS = 50

    /** Items with the same picture share it, since each fitted copy takes heap. */
    const itemLooks: pocket.remix.Look[] = []

    /**
     * Put something in the maze for Pac to eat. It stays until he does, or the level ends.
     * On a wall, it goes to the nearest tile that he can reach.
     * @param name what you call it, eg: "key"
     * @param picture what it looks like; it is shrunk to fit the maze
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_add_item block="add item $name $picture at column $column row $row"
    //% name.defl="key" picture.shadow=screen_image_picker picture.defl=sprites.food.smallStrawberry
    //% column.defl=2 row.defl=2 inlineInputMode=inline group="Items" weight=100
    //% help="github:Pocket Pac/docs/help/items"
    export function addItem(name: string, picture: Image, column: number, row: number): void {
        const look = lookFor(picture || pocket.hud.fruit[0])
        pocket.remix.order(pocket.remix.Each.Level, game =>
            putItem(game, name, look, pocket.remix.cellAt(game.maze, column, row))
        )
    }

    /**
     * Run some code each time that Pac eats an item with this name.
     * @param name the name that you gave it, eg: "key"
     */
    //% blockId=pac_on_item_eaten block="on item $name eaten"
    //% name.defl="key" group="Items" weight=90
    //% help="github:Pocket Pac/docs/help/items"
    export function onItemEaten(name: string, handler: () => void): void {
        pocket.remix.listen(itemKey(name), handler)
    }

    /**
     * Take every item with this name out of the maze.
     * @param name the name that you gave it, eg: "key"
     */
    //% blockId=pac_remove_items block="remove items called $name"
    //% name.defl="key" group="Items" weight=80
    //% help="github:Pocket Pac/docs/help/items"
    export function removeItems(name: string): void {
        pocket.remix.order(pocket.remix.Each.Level, game => {
            game.items = game.items.filter(item => item.name != name)
        })
    }

    function itemKey(name: string): string {
        return "item " + name
    }

    function lookFor(picture: Image): pocket.remix.Look {
        let look = itemLooks.find(known => known.frames[0].equals(picture))
        if (!look) {
            look = new pocket.remix.Look([picture], 1)
            if (itemLooks.length == MOST_ITEMS) itemLooks.shift()
            itemLooks.push(look)
        }
        return look
    }

    /** It takes the place of an item that lies there. */
    function putItem(game: pocket.Game, name: string, look: pocket.remix.Look, wanted: number): void {
        const cell = pocket.isFloor(game, wanted) ? wanted : pocket.nearestReached(game, wanted)
        if (cell < 0) return
        game.items = game.items.filter(item => item.cell != cell)
        if (game.items.length >= MOST_ITEMS) return pocket.remix.warn("A maze holds at most 50 items")
        const item = new pocket.Item(name, cell, pocket.ENDLESS, () => {
            game.report(pocket.Happened.Item)
            if (game == pocket.play.game) pocket.remix.raise(itemKey(name))
        })
        item.draw = (x, y) => pocket.stamp(look.pictureAt(pocket.board.skin.side, 100, false), x, y)
        game.items.push(item)
    }
}
