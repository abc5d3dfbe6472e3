// Reads the mazes that the web page has put in a handheld's file. tools/handhelds/maze-space.ts is the other side.
namespace pocket.mazeSpace {
    const enum SpaceByte {
        Count = 17,
        Mazes = 20
    }

    const enum MazeByte {
        /** Two bytes: the distance to the next maze. */
        Length = 0,
        Width = 2,
        Height,
        Level,
        FourGhosts,
        /** Two bytes. */
        SecondStart,
        NameLength = 8,
        Name,
        Tiles = 25
    }

    /** A half-byte that says that the tile is in the next two. */
    const WIDE_TILE = 15

    function nameAt(space: Buffer, start: number): string {
        return space.slice(start + MazeByte.Name, space[start + MazeByte.NameLength]).toString()
    }

    /** Gives a function that reads the next tile each time. */
    function tilesAt(space: Buffer, start: number): () => number {
        let place = 2 * (start + MazeByte.Tiles)
        const nextHalf = (): number => {
            const half = (space[place >> 1] >> ((place & 1) << 2)) & 15
            place++
            return half
        }
        return () => {
            const half = nextHalf()
            if (half != WIDE_TILE) return half
            const low = nextHalf()
            return low | (nextHalf() << 4)
        }
    }

    /** The space is a `hex` literal, so a maze stays in flash until it is played. */
    export function list(space: Buffer): void {
        host.listMazes(add => {
            let next: number = SpaceByte.Mazes
            for (let i = 0; i < space[SpaceByte.Count]; i++) {
                const start = next
                next += space.getNumber(NumberFormat.UInt16LE, start + MazeByte.Length)
                add(nameAt(space, start), () =>
                    host.makeMaze(
                        nameAt(space, start),
                        space[start + MazeByte.Width],
                        space[start + MazeByte.Height],
                        space[start + MazeByte.Level],
                        space[start + MazeByte.FourGhosts] > 0,
                        space.getNumber(NumberFormat.Int16LE, start + MazeByte.SecondStart),
                        tilesAt(space, start)
                    )
                )
            }
        })
    }
}
