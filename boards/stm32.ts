// Compiled only for an STM32, such as the Meowbit's. larger.ts takes its place on every other chip.
// For a handheld, the compiler drops each call of a TD_NOOP function, with its arguments and all that only they reach.
namespace boards {
    /** Run this in the simulator and on the larger handhelds. A Meowbit leaves it out, and spends no flash on it. */
    //% blockId=boards_where_there_is_room block="only where there is room"
    //% blockNamespace=pac subcategory="Cartridge" color="#566073" weight=30 handlerStatement
    //% shim=TD_NOOP
    export function whereThereIsRoom(add: () => void): void {
        add()
    }
}
