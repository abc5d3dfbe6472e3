namespace pocket {
    /** A thing that lies on a tile until a Pac eats it or the level ends: Arcade's fruit, or a remixer's key. */
    export class Item {
        /** Without it, the item looks like the level's fruit. */
        draw: Drawing | undefined

        /** @param ticksLeft how long it stays, in ticks of play, or ENDLESS */
        constructor(
            public name: string,
            public cell: number,
            public ticksLeft: number,
            public onEaten: () => void
        ) {}
    }
}
