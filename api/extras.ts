/*
 * What only the simulator has. For a handheld the compiler drops the body of a function marked TD_NOOP, and all that only
 * it reaches; it would keep the code behind an `if`. docs/architecture.md says why this is not a file for each chip.
 */
namespace pocket.extras {
    //% shim=TD_NOOP
    export function addToArcade(): void {
        twoPlayers.add()
    }

    //% shim=TD_NOOP largerBoards
    export function addRush(): void {
        pac.addRush()
    }

    /** Makes room for a larger screen and for Arcade's own scenery, also where main.ts changes nothing else. */
    //% shim=TD_NOOP
    export function fitScreen(): void {
        remix.fitScreen()
    }
}
