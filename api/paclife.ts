namespace pac {
    /** Put PacLife on the title menu: a world of pacs that eat, breed and die. It is also the screensaver. */
    export function addPacLife(): void {
        pocket.paclife.add()
    }
}
