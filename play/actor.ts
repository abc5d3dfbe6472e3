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

    export function ghostColour(personality: Personality): number {
        // Red, pink, cyan and orange.
        return hex`02 03 09 04`[personality]
    }

    const PAC_COLOUR = 5

    /** Draws something with its centre at x, y. Only the view calls it. */
    export type Drawing = (x: number, y: number) => void

    /** `slot` is his first choice in the input word. */
    export function newPac(start: number, slot: Slot): Actor {
        const pac = new Actor(start, 0)
        pac.isPac = true
        pac.slot = slot
        pac.colour = PAC_COLOUR
        return pac
    }

    /** What only a remix asks of an actor. Each field of Actor would take flash in every program. */
    export class ActorExtras {
        /** How large it is drawn, in percent. */
        size = 100
        /** This ghost obeys `slot` and `steered`, as Pac does. */
        isSteered = false
        /** Sets `steered` before each move of a Pac whom the computer plays. */
        pilot: ((game: Game) => void) | undefined
        /** Picks one of the `open` ways for a ghost, in place of the one that the rules have chosen. */
        behave: ((game: Game, chosen: Dir, open: number) => Dir) | undefined
        seesPac = false

        // Static TypeScript sets fields only in a class that has a constructor.
        constructor() {}
    }

    export function extrasOf(actor: Actor): ActorExtras {
        if (!actor.extras) actor.extras = new ActorExtras()
        return actor.extras
    }

    /** Pac or a ghost. */
    export class Actor {
        isPac = false
        cell = 0
        /** The cell where it will arrive at the centre of its tile: the far end, when it is walking into a teleporter. */
        arrival = 0
        dir: Dir = Dir.Left
        /** How far it is past the centre of its tile, in the direction that it faces. Negative on the way in. */
        along = 0
        /** How far it is right of or below its line while it cuts a corner. */
        sideways = 0
        /** Its speed, in percent of what the rules give it. */
        pace = 100
        /** How many ticks it has spent moving, for animation. */
        strides = 0
        /** Ticks that it has yet to stand still: to eat, or because it is frozen. */
        stillTicks = 0

        slot: Slot = Slot.FirstChoice
        /** Where a remix wants it to go, while its player asks for nothing. */
        steered: Dir = Dir.None

        state: GhostState = GhostState.Roaming
        frightened = false
        /** It was eaten and is back on its start, and cannot be eaten again until it has moved. */
        respawning = false
        mustReverse = false
        targetColumn = 0
        targetRow = 0
        /** The dots that it has counted while it waits in the house. */
        dotCount = 0
        /** Its next steps home or out of the house. Each is a cell times 8, plus what a route says there. */
        way: number[] = []
        /** Has the last word on where it turns, given what the rules chose. It is a remixer's code. */
        driver: ((game: Game, chosen: Dir) => Dir) | undefined

        colour: number
        /** Takes the place of the usual art. */
        draw: Drawing | undefined
        /** See `extrasOf`. */
        extras: ActorExtras | undefined

        /** `start` is its spawn point: the cell where it begins each life. */
        constructor(
            public start: number,
            public personality: Personality
        ) {
            this.colour = ghostColour(personality)
        }

        backToStart(): void {
            this.putAt(this.start)
            this.dir = Dir.Left
            this.steered = Dir.None
            this.stillTicks = 0
        }

        /** At the centre of a tile. */
        putAt(cell: number): void {
            this.cell = this.arrival = cell
            this.along = this.sideways = 0
        }

        /** Turns on the spot: round, or across a corner. */
        face(dir: Dir): void {
            if (dir == opposite(this.dir)) this.along = -this.along
            else if (dir != this.dir) {
                const sideways = this.sideways
                this.sideways = this.dir < Dir.Down ? -this.along : this.along
                this.along = dir < Dir.Down ? -sideways : sideways
            }
            this.dir = dir
        }
    }
}
