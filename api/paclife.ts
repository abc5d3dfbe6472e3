namespace pac {
    /** Put PacLife on the title menu: a world of pacs that eat, breed and die. It is also the screensaver. */
    //% blockId=pac_add_pac_life block="put PacLife on the title menu"
    //% group="Cartridge" weight=70 advanced=true
    export function addPacLife(): void {
        pocket.paclife.add()
    }
}
