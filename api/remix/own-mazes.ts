// Classic's rules for a game that brings its own mazes. Leaving Classic's nine out saves about 5 KB of flash.
namespace pocket.ownMazes {
    let mode: Mode

    export function add(): Mode {
        if (!mode) mode = addMazeGame("Own", "My mazes", undefined, () => new ClassicRules([missingMaze]))
        return mode
    }

    /** The mazes that are added take its place. */
    function missingMaze(): Maze {
        const maze = new Maze(1, 1)
        maze.mistake = "There is none. Add a maze, or choose other rules"
        return maze
    }
}
