// The editor's menus: the four saved mazes, the tools, and the question on leaving.
namespace pocket.editorMenus {
    const TITLE = "Maze editor"

    const SLOTS = 4

    /** A slot with a width of 0 is empty. */
    let slots: saves.Record[]
    let slot: saves.Record
    /** The draft as it was opened or last saved, packed. */
    let unchanged: Buffer

    export function add(): void {
        if (slots) return
        slots = []
        for (let i = 1; i <= SLOTS; i++) slots.push(new saves.Record("Maze " + i, draft.PACKED_BYTES))
        addMode("Maze editor", TITLE, openSlots)
        mazeList.saved = () => slots.filter(saved => saved.data[0] > 0).map(asNamedMaze)
    }

    /** What the player calls a slot. Its key in the saves is another matter. */
    function nameOf(saved: saves.Record): string {
        return "Maze " + (slots.indexOf(saved) + 1)
    }

    function asNamedMaze(saved: saves.Record): NamedMaze {
        return { name: nameOf(saved), load: () => draft.unpack(saved.data) }
    }

    function openSlots(): void {
        menu.open(TITLE, listSlots, title.open)
    }

    function listSlots(): void {
        slots.forEach(listSlot)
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

    function listSlot(listed: saves.Record): void {
        const width = listed.data[0]
        const state = listed.newer ? "too new" : width > 0 ? `${width} x ${listed.data[1]}` : "empty"
        menu.item(`${nameOf(listed)}   ${state}`, () => {
            slot = listed
            if (listed.newer)
                page.open(nameOf(listed), "A later Pocket Pac saved this maze. It is kept as it is.", openSlots)
            else if (width > 0) edit(draft.unpack(listed.data))
            else editorSources.open(edit, openSlots)
        })
    }

    function edit(maze: Maze): void {
        shell.begin({ onLeave: release, afterDialog: nothing })
        draft.begin(maze)
        unchanged = draft.pack()
        editor.centreCursor()
        editor.open()
    }

    function release(): void {
        draft.end()
        unchanged = null as never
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
        menu.item("Fill floor with dots", () => change(draft.fillWithDots))
        menu.item("Clear the dots", () => change(draft.clearDots))
        mazeGames().forEach(listTry)
        menu.item("Save", () => {
            save()
            editor.say("Saved as " + nameOf(slot))
        })
        menu.item("Leave", leave)
        menu.item("Export", exportMaze)
        menu.item("Start over", () => editorSources.open(startOver, openTools))
    }

    function listTry(tried: Mode): void {
        if (!tried.playsOwnMazes) return
        menu.item("Try " + tried.title, () => {
            if (editor.isPlayable()) play.start(tried, 1, editor.open, () => draft.unpack(draft.pack()))
        })
    }

    function change(tool: Action): void {
        draft.remember()
        tool()
        editor.open()
    }

    function startOver(maze: Maze): void {
        change(() => {
            draft.copyFrom(maze)
            editor.centreCursor()
        })
    }

    function save(): void {
        slot.data = unchanged = draft.pack()
        saves.store(slot)
    }

    function exportMaze(): void {
        printPicture(draft.maze)
        editor.say("Exported as text")
    }

    function leave(): void {
        if (draft.same(draft.pack(), unchanged)) return stopEditing()
        menu.open(
            "Save your changes?",
            () => {
                menu.moveTo(22, 40)
                menu.item("Save and leave", () => {
                    save()
                    stopEditing()
                })
                menu.item("Go on drawing", editor.open)
                menu.item("Leave without saving", stopEditing)
            },
            editor.open
        )
        menu.pointAt(0)
    }
}
