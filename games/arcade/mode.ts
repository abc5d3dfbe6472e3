namespace pocket.arcade {
    const TITLE = "Arcade"
    const HELP = `The aim:
Eat every dot and big pellet. Fruit is a bonus. Letters teleport.

The ghosts:
Red chases you. Pink aims ahead of you. Cyan closes in with Red. Orange is shy.

Now and then they all scatter to the corners. To see how they think, pause and show targets.`

    let mode: Mode

    export function add(): Mode {
        if (mode) return mode
        mode = addMazeGame("Arcade", TITLE, undefined, () => new ArcadeRules())
        mode.help = HELP
        return mode
    }
}
