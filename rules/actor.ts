namespace pocket {
    /** Distances are in 1/13440 of a tile, which makes every speed of every rule set a whole number. */
    export const TILE = 13440
    export const HALF_TILE = 6720
    /** One percent of the arcade machine's full speed, 1.25 pixels a tick on tiles of 8. */
    export const PERCENT = 21

    export const enum GhostState {
        Roaming,
        Leaving,
        Waiting,
        Eyes
    }

    /** Pac or a ghost. */
    export class Actor {
        cell = 0
        /** Where it will stand at the centre of its tile: the far end, when it is walking into a teleporter. */
        lands = 0
        dir: Dir = Dir.Left
        /** How far it is past the centre of its tile, in the direction that it faces. Negative on the way in. */
        along = 0
        /** How far it is right of or below its line while it cuts a corner. */
        aside = 0
        /** Its speed, in percent of what the rules give it. */
        pace = 100
        /** How many ticks it has spent moving, for animation. */
        strides = 0

        state: GhostState = GhostState.Roaming
        frightened = false
        /** Cannot be eaten just now, though frightened. */
        spared = false
        mustReverse = false
        targetColumn = 0
        targetRow = 0
        /** The dots that it has counted while it waits in the house. */
        dotCount = 0
        /** Has the last word on where it turns, given what the rules chose: player 2, or a remixer's code. */
        driver: ((chosen: Dir) => Dir) | undefined

        colour: number
        /** Gives a picture of at most this side, to be drawn in place of the usual art. */
        picture: ((side: number) => Image) | undefined

        constructor(
            public start: number,
            public personality: Personality
        ) {
            this.colour = hex`02 03 09 04`[personality]
        }

        backToStart(): void {
            this.cell = this.lands = this.start
            this.dir = Dir.Left
            this.along = this.aside = 0
        }

        /** Turns on the spot: round, or across a corner. */
        face(dir: Dir): void {
            if (dir == (this.dir ^ 2)) this.along = -this.along
            else if (dir != this.dir) {
                const aside = this.aside
                this.aside = this.dir < Dir.Down ? -this.along : this.along
                this.along = dir < Dir.Down ? -aside : aside
            }
            this.dir = dir
        }
    }
}
