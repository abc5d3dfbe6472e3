// The one way to make a game. Play, the demo, the self-test and the tools all come here.
namespace pocket {
    /** A remix sets these two, once it has asked for any change. */
    export let changeRules: ((rules: Rules) => void) | undefined
    export let newMod: (() => Mod) | undefined
    /** A remix may give every game the same seed. */
    export let fixedSeed: number | undefined

    /** Fresh rules for a maze game, as the remix has changed them. */
    export function newRules(mode: Mode): Rules {
        const rules = (mode.makeRules as () => Rules)()
        if (changeRules) changeRules(rules)
        return rules
    }

    /** A game at the start of a level, on the mode's mazes or on one of the player's own. */
    export function newGame(mode: Mode, level: number, seed: number, ownMazes?: MazeLoader[]): Game {
        // Another game's table may have had one.
        tableMistake = ""
        const rules = newRules(mode)
        if (ownMazes) {
            rules.mazes = ownMazes
            rules.hasOwnMaze = true
        }
        return new Game(rules, level, fixedSeed === undefined ? seed : fixedSeed, newMod ? newMod() : undefined)
    }

    export function newSeed(): number {
        return randint(0, 0xfffffff)
    }
}
