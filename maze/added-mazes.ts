// The mazes under "My mazes". `maze add` writes calls of addMaze into my-mazes.ts, so that name never changes.
namespace pocket {
    /** Makes a fresh copy of a maze. Until then the maze stays in flash, and takes no memory. */
    export type MazeLoader = () => Maze

    export interface NamedMaze {
        name: string
        load: MazeLoader
    }

    export const addedMazes: NamedMaze[] = []

    export function addMaze(name: string, load: MazeLoader): void {
        addedMazes.push({ name, load })
    }
}
