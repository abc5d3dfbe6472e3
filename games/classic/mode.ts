namespace pocket.classic {
    const TITLE = "Classic"
    const HELP = `The aim:
Eat every dot in nine mazes. Steer with the arrows; B pauses.

Power:
A big pellet turns the ghosts blue. Eat them for 20, 40, 80, 160...

Walls:
Only ghosts cross the striped ones. A gap in the edge leads round.

Lives:
Four, and one more at 1000, 2000, 4000...`

    let mode: Mode

    export function add(): Mode {
        if (mode) return mode
        mode = addMazeGame("Classic", TITLE, undefined, () => new ClassicRules(levels.classicMazes()))
        mode.help = HELP
        return mode
    }
}
