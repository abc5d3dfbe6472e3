// Bombs.
namespace pac {
    /**
     * Light a bomb in a painted maze, unless three are lit already. Its flames destroy ghosts, crates and nests, and hurt Pac.
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     * @param reach how many tiles the flames go each way, from 0 to 8, eg: 2
     * @param seconds until it goes off, eg: 2
     */
    //% blockId=pac_add_bomb block="light a bomb at column $column row $row reach $reach fuse $seconds seconds"
    //% column.defl=2 row.defl=2 reach.defl=2 seconds.defl=2 inlineInputMode=inline
    //% subcategory="Items" color="#2b7d3a" group="Powers" weight=75
    //% help="github:Pocket Pac/docs/help/bombs"
    export function addBomb(column: number, row: number, reach: number, seconds: number): void {
        pocket.remix.commandInPlay(pocket.remix.Each.Level, session =>
            pocket.bombs.add(
                session,
                pocket.remix.cellAt(session.game.maze, column, row),
                pocket.remix.within(reach, 0, 8),
                pocket.remix.ticksOf(seconds)
            )
        )
    }
}
