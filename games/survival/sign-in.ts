// Survival's toy lock. The instructions give both words.
namespace pocket.signIn {
    const MOST_LETTERS = 8

    let user = ""
    let password = ""
    let refused: boolean

    export function open(): void {
        refused = false
        menu.open("Sign in", list, title.open)
    }

    function reopenAt(item: number): void {
        open()
        menu.pointAt(item)
    }

    function list(): void {
        menu.moveTo(22, 28)
        for (let y = 26; y < 46; y += 10) roundBox(78, y, 56, 11, Colour.Blue, Colour.Night)
        // The keyboard has only capitals, so the words match in any letter case.
        menu.item("User      " + user, () =>
            keyboard.ask("User", user, MOST_LETTERS, false, typed => {
                user = typed
                reopenAt(1)
            })
        )
        menu.item("Password  " + keyboard.mask(password), () =>
            keyboard.ask("Password", password, MOST_LETTERS, true, typed => {
                password = typed
                reopenAt(2)
            })
        )
        menu.item("Launch", launch)
        menu.item("Instructions", survival.openInstructions)
        page.note(
            refused ? "Wrong user or password. See the instructions." : "Survival is locked. The instructions tell how."
        )
    }

    function launch(): void {
        refused = user + " " + password != "PAC MAN"
        sound.play(refused ? sounds.refuse : sounds.unlock)
        if (refused) return
        user = password = ""
        options.toggle(Option.SignedIn)
        survival.open()
        menu.pointAt(0)
    }
}
