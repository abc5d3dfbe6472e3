// What a mouse or a finger can reach, for the web player. A handheld has neither, so its build drops these calls.
namespace pocket.targets {
    /** The words of each item of the latest menu. */
    export let items: string[]
    /** The items that have a box to type in, which is wider than their words. */
    export let fieldItems: number[]

    /** How much of a list or a page is in view. */
    export interface Scroll {
        screen: Screen
        first: number
        shown: number
        count: number
    }

    export let scroll: Scroll | undefined

    //% shim=TD_NOOP
    export function noteItem(words: string): void {
        if (menu.itemCount() == 0) {
            items = []
            fieldItems = []
        }
        items.push(words)
    }

    //% shim=TD_NOOP
    export function noteScroll(first: number, shown: number, count: number): void {
        scroll = { screen: shell.currentScreen(), first, shown, count }
    }
}
