// What makes a game one's own: its numbers, its story, its memory, its words and its light.
namespace pac {
    /**
     * Show a number of your own at the top of the maze, such as coins. Use the block again to change it.
     * @param label up to 12 letters, eg: "coins"
     * @param value the number to show, eg: 0
     */
    //% blockId=pac_show_counter block="show counter $label as $value"
    //% label.defl="coins"
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=80
    //% help="github:Pocket Pac/docs/help/counters"
    export function showCounter(label: string, value: number): void {
        const whole = pocket.remix.within(value || 0, -999999, 999999)
        pocket.remix.commandInPlay(pocket.remix.Each.Game, session =>
            pocket.remix.showCounter(session, label || "", whole)
        )
    }

    /**
     * Show a story card. The game waits until the player presses A.
     * @param text what it says, eg: "Find the key!"
     */
    //% blockId=pac_say block="say $text"
    //% text.defl="Find the key!"
    //% group="Actions" weight=95
    //% help="github:Pocket Pac/docs/help/say"
    export function say(text: string): void {
        pocket.remix.say(text || "")
    }

    /**
     * Keep a number, even after the handheld has been switched off.
     * @param name what you call it, eg: "coins"
     * @param value the number to keep, eg: 0
     */
    //% blockId=pac_remember block="remember $name as $value"
    //% name.defl="coins"
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=75
    //% help="github:Pocket Pac/docs/help/counters"
    export function remember(name: string, value: number): void {
        pocket.remix.join()
        pocket.remix.remember(name || "", value || 0)
    }

    /**
     * The number that was remembered under this name, or 0.
     * @param name the name that you gave it, eg: "coins"
     */
    //% blockId=pac_recall block="recall $name"
    //% name.defl="coins"
    //% subcategory="Rules" color="#7a3fb8" group="Score" weight=70
    //% help="github:Pocket Pac/docs/help/counters"
    export function recall(name: string): number {
        pocket.remix.join()
        return pocket.remix.recall(name || "")
    }

    /**
     * Put your own words in place of the game's, wherever they are on the screen. For several, put a | between them.
     * @param english the game's words, eg: "READY!"
     * @param mine your words, eg: "GO!"
     */
    //% blockId=pac_set_words block="change words $english to $mine"
    //% english.defl="READY!" mine.defl="GO!"
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=70
    //% help="github:Pocket Pac/docs/help/words"
    export function setWords(english: string, mine: string): void {
        pocket.remix.join()
        pocket.remix.setWords(english || "", mine || "")
    }

    /**
     * Make the maze dark, but for a circle round Pac. With 0, the lights come on again.
     * @param radius in tiles, eg: 2
     */
    //% blockId=pac_set_torch block="set torch to $radius tiles"
    //% radius.defl=2
    //% subcategory="Looks" color="#b8307f" group="Looks" weight=75
    //% help="github:Pocket Pac/docs/help/torch"
    export function setTorch(radius: number): void {
        const sixteenths = radius > 0 ? pocket.remix.within(16 * radius, 1, 16 * pocket.MAX_SIDE) : 0
        pocket.remix.command(pocket.remix.Each.Game, session => pocket.remix.setTorch(session, sixteenths))
    }
}
