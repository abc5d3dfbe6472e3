// What a Meowbit has no room for beside all five games. No extra adds a game to the title menu, or changes one's rules.
namespace pocket.extras {
    /** Set once the extras are wanted. Until then nothing names them, and they take no flash. */
    let equip: ((mode: Mode) => void) | undefined

    export function add(): void {
        titleTune.add()
        paclife.addSparks()
        arcade.addRandom()
        editorSources.addRandom()
        equip = addTo
        modes.forEach(addTo)
    }

    /** For a game that has just been added, which may be before or after the extras. */
    export function offerTo(mode: Mode): Mode {
        if (equip) equip(mode)
        return mode
    }

    /** A game that has its extras already stays as it is. */
    function addTo(mode: Mode): void {
        if (mode.id == "Arcade") {
            mode.listMore = arcade.listExtras
            mode.interlude = shows.open
            demo.opening = rollCall.open
        } else if (mode.id == "Rush" && !mode.playsInDemo) {
            mode.playsInDemo = true
            mode.askBot = bot => bot.input()
            rushSpeedLines.addTo(mode.view)
            gentleRush.addTo(mode)
        }
    }
}
