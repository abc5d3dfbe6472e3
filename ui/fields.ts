// Menu items that open the keyboard. On a real keyboard, typing at one opens it too.
namespace pocket.fields {
    let isAtCursor: (() => boolean) | undefined
    let openKeyboard: Action

    /** For a menu's list to call after such an item. A handheld has no letter keys, so its build drops the call. */
    //% shim=TD_NOOP
    export function markLastItem(): void {
        const row = menu.itemCount() - 1
        targets.fieldItems.push(row)
        if (row != menu.cursor) return
        const screen = shell.currentScreen()
        isAtCursor = () => shell.isShowing(screen) && menu.cursor == row
        openKeyboard = () => screen.onPress(Button.A)
    }

    export function isPointedAt(): boolean {
        return isAtCursor ? isAtCursor() : false
    }

    export function open(): void {
        if (isPointedAt()) openKeyboard()
    }
}
