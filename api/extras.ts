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

    /** Says in the simulator what a program that starts Rush would otherwise find out only on a handheld. */
    //% shim=TD_NOOP
    export function adviseOnRush(): void {
        if (!findMode("Rush")) console.log('To download Rush, add "put Rush on the title menu": pac.addRush()')
    }

    /** Makes room for a larger screen and for Arcade's own scenery, also where main.ts changes nothing else. */
    //% shim=TD_NOOP
    export function fitScreen(): void {
        remix.fitScreen()
    }
}
