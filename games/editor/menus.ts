// The editor's menus: the list of saved mazes, the tools, and the question on leaving.
namespace pocket.editorMenus {
    const TITLE = "Maze editor"

    /** Where the draft is saved. */
    let slot: number
    /** The draft's name, or "". */
    let name: string
    /** The draft as it was opened or last saved. See `fingerprint`. */
    export let unchanged: string

    export function add(): void {
        if (mazeSlots.tiles) return
        mazeSlots.load()
        addMode("Maze editor", TITLE, openSlots)
        mazeList.saved = mazeSlots.mazes
    }

    function openSlots(): void {
        menu.open(TITLE, listSlots, title.open)
    }

    function listSlots(): void {
        for (let i = 0; i < mazeSlots.COUNT; i++) menu.item(mazeSlots.describe(i), openSlot)
        menu.item("How to draw", () => {
            const help = `Drawing:
Move with the arrows. A paints; hold it to paint a line.

Tiles and tools:
B goes to the tiles, and B again to the menu.

A maze needs:
Pac, some dots, and two ends for a teleporter. A red cross is a problem: move onto it.`
            page.open(TITLE, help, openSlots)
        })
        page.note("Play the ones that you save under My mazes")
    }

    function openSlot(): void {
        slot = menu.cursor
        name = mazeSlots.givenName(slot)
        const record = mazeSlots.tiles[slot]
        if (record.newer) page.open(TITLE, "A later Pocket Pac saved this maze. It is kept as it is.", openSlots)
        else if (mazeSlots.isUsed(slot)) edit(draft.unpack(record.data))
        else editorSources.open(edit, openSlots)
    }

    /** Starts to draw on a copy of a maze. `slot` and `name` are set first. */
    function edit(maze: Maze): void {
        shell.begin(release, nothing)
        draft.begin(maze)
        unchanged = fingerprint()
        editor.centreCursor()
        editor.open()
    }

    /** Everything that Save would store, as text. */
    function fingerprint(): string {
        return draft.pack().toHex() + name
    }

    function hasChanges(): boolean {
        return fingerprint() != unchanged
    }

    function release(): void {
        draft.end()
        unchanged = ""
    }

    function stopEditing(): void {
        shell.end()
        openSlots()
    }

    export function openTools(): void {
        menu.open("Tools", listTools, editor.open)
    }

    function listTools(): void {
        menu.item("Undo", () => editor.say(draft.undo() ? "Undone" : "Nothing to undo"))
        menu.choice("Mirror ", editor.mirror ? "On" : "Off", () => {
            editor.mirror = !editor.mirror
        })
        menu.item("Fill floor with dots", () => change(painting.fillWithDots))
        menu.item("Clear the dots", () => change(painting.clearDots))
        mazeGames().forEach(listTry)
        menu.item("Save", saveAndGoOn)
        menu.item("Leave", leave)
        menu.item("Export", exportMaze)
        menu.item("Start over", () => editorSources.open(startOver, openTools))
        menu.item("Name  " + name, () => keyboard.ask("Name", name, mazeSlots.MOST_LETTERS, false, rename))
        fields.markLastItem()
        menu.item("Delete", () => question.ask("Delete this maze?", erase, openTools))
    }

    function listTry(tried: Mode): void {
        if (tried.playsOwnMazes)
            menu.item("Try " + tried.title, () => {
                if (editor.isPlayable()) play.start(tried, 1, editor.open, [() => draft.unpack(draft.pack())])
            })
    }

    function change(tool: (maze: Maze) => void): void {
        draft.remember()
        tool(draft.maze)
        editor.open()
    }

    function startOver(maze: Maze): void {
        draft.remember()
        draft.copyFrom(maze)
        editor.centreCursor()
        editor.open()
    }

    function save(then: Action): void {
        mazeSlots.store(slot, draft.pack(), name)
        unchanged = fingerprint()
        then()
    }

    function saveAndGoOn(): void {
        save(() => editor.say("Saved as " + mazeSlots.nameOf(slot)))
    }

    function rename(typed: string): void {
        name = typed
        openTools()
    }

    function erase(): void {
        mazeSlots.store(slot, Buffer.create(draft.PACKED_BYTES), "")
        stopEditing()
    }

    function exportMaze(): void {
        printPicture(draft.maze)
        editor.say("Exported as text")
    }

    function leave(): void {
        if (hasChanges()) menu.openAtTop("Save your changes?", listLeaving, editor.open)
        else stopEditing()
    }

    function listLeaving(): void {
        menu.item("Save and leave", () => save(stopEditing))
        menu.item("Go on drawing", editor.open)
        menu.item("Leave without saving", stopEditing)
    }
}
