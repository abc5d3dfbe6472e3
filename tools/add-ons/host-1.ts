// host.ts, for a project that was saved from the first release and so holds that release's source.
namespace pocket.host {
    export function makeGame(mode: Mode, level: number, seed: number, maze: Maze | undefined): Game {
        return new Game(newRules(mode), level, seed, maze)
    }

    export function mistakeInTables(): string {
        return ""
    }
}
