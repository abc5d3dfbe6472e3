// Compiled for every chip but the STM32, which has stm32.ts in its place.
namespace boards {
    /** Run this in the simulator and on the larger handhelds. A Meowbit leaves it out, and spends no flash on it. */
    //% blockId=boards_where_there_is_room block="only where there is room"
    //% blockNamespace=pac subcategory="Cartridge" color="#566073" weight=30 handlerStatement
    export function whereThereIsRoom(add: () => void): void {
        add()
    }
}
