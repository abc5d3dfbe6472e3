namespace pocket {
    /** A thing that lies on a tile until a Pac eats it or the level ends: Arcade's fruit, or a remixer's key. */
    export class Item {
        /** Without it, the item looks like the level's fruit. */
        draw: Drawing | undefined
        /** What a remix calls it. The game's own items have no name, and no remix can take them away. */
        name: string | undefined

        /** @param ticksLeft how long it stays, in ticks of play, or ENDLESS */
        constructor(
            public cell: number,
            public ticksLeft: number,
            public onEaten: () => void
        ) {}
    }

    export function hasPacOn(game: Game, cell: number): boolean {
        if (cell == game.pac.cell) return true
        return game.secondPac ? cell == game.secondPac.cell : false
    }

    /** An item that a Pac has come to is eaten, and one whose time is up goes. */
    export function tickItems(game: Game): void {
        for (let i = game.items.length - 1; i >= 0; i--) {
            const item = game.items[i]
            if (hasPacOn(game, item.cell)) game.items.removeAt(i).onEaten()
            else if (--item.ticksLeft == 0) game.items.removeAt(i)
        }
    }
}
