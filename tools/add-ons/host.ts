// What the add-ons need of a project that differs between releases. host-1.ts has the same for the first release.
namespace pocket.host {
    export function makeGame(mode: Mode, level: number, seed: number, maze: Maze | undefined): Game {
        return newGame(mode, level, seed, maze && (() => maze.copy()))
    }

    export function mistakeInTables(): string {
        return tableMistake.replace("\n\n", ": ")
    }
}
