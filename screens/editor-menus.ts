// The editor's menus: the four saved mazes, what to start from, the tools, and the question on leaving.
namespace pocket.editorMenus {
    const SLOTS = 4

    /** A slot with a width of 0 is empty. */
    let slots: saves.Record[]
    let slot: saves.Record
    /** The draft as it was opened or last saved, packed. */
    let unchanged: Buffer
    let source = 0
    let offered: Maze

    export function add(): void {
        if (findMode("Maze editor")) return
        slots = []
        for (let i = 1; i <= SLOTS; i++) slots.push(new saves.Record("Maze " + i, draft.PACKED_BYTES))
        new Mode("Maze editor", openSlots)
        mazeLists.push(() => slots.forEach(listSaved))
    }

    function listSaved(saved: saves.Record): void {
        if (saved.data[0] > 0) gameMenu.listMaze(saved.key, () => draft.unpack(saved.data))
    }

    function openSlots(): void {
        // The draft and its undo steps take some 8 KB, which the other games need.
        draft.begin((offered = unchanged = null as never))
        editor.close()
        menu.open("Maze editor", listSlots, title.open)
    }

    function listSlots(): void {
        slots.forEach(listSlot)
        menu.item("How to draw", () => {
            const help =
                "Drawing:|Move with the arrows. A paints; hold it to paint a line.||" +
                "Tiles and tools:|B goes to the tiles, and B again to the menu.||" +
                "A maze needs:|Pac, some dots, and two ends for a teleporter. A red cross is a problem: move onto it."
            page.open("Maze editor", help, openSlots)
        })
        page.note("Play the ones that you save under My mazes")
    }

    function listSlot(listed: saves.Record): void {
        const width = listed.data[0]
        const state = listed.newer ? "too new" : width > 0 ? `${width} x ${listed.data[1]}` : "empty"
        menu.item(`${listed.key}   ${state}`, () => {
            slot = listed
            if (listed.newer)
                page.open(listed.key, "A later Pocket Pac saved this maze. It is kept as it is.", openSlots)
            else if (width > 0) edit(draft.unpack(listed.data))
            else openSources(edit, openSlots)
        })
    }

    function edit(maze: Maze): void {
        draft.begin(maze)
        unchanged = draft.pack()
        editor.centreCursor()
        editor.open()
    }

    /** The two blank mazes, then each game's, then the added ones. */
    function sourceMaze(index: number): Maze | undefined {
        if (index < 2) return index == 0 ? draft.blank(draft.MOST_COLUMNS, draft.MOST_ROWS) : draft.blank(13, 13)
        index -= 2
        for (const mode of modes) {
            if (index < mazeCount(mode)) return newRules(mode).maze(index + 1)
            index -= mazeCount(mode)
        }
        return index < addedMazes.length ? addedMazes[index].load() : undefined
    }

    function stepSource(step: number): void {
        let count = 2 + addedMazes.length
        for (const mode of modes) count += mazeCount(mode)
        do {
            source = (source + count + step) % count
            offered = sourceMaze(source) as Maze
        } while (!draft.canHold(offered))
    }

    function openSources(start: (maze: Maze) => void, back: Action): void {
        source = 0
        stepSource(0)
        menu.open(
            "Start from",
            () => {
                gameMenu.drawPreview(offered)
                menu.moveTo(16, 48)
                menu.item("Draw on it", () => start(offered.copy()))
                menu.choice("", source < 2 ? "Blank" : "Maze " + (source - 1), stepSource)
            },
            back
        )
        menu.pointAt(0)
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
        modes.forEach(listTry)
        menu.item("Save", () => {
            save()
            editor.say("Saved as " + slot.key)
        })
        menu.item("Leave", leave)
        menu.item("Export", exportMaze)
        menu.item("Start over", () => openSources(startOver, openTools))
    }

    /** A game with a panel of its own has arenas of its own too. */
    function listTry(mode: Mode): void {
        if (mazeCount(mode) == 0 || mode.footer > 0) return
        menu.item("Try " + mode.name, () => {
            if (editor.isPlayable()) play.start(mode, 1, draft.maze, editor.open)
        })
    }

    function change(tool: Action): void {
        draft.remember()
        tool()
        editor.open()
    }

    function startOver(maze: Maze): void {
        change(() => {
            draft.maze = maze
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
        if (draft.pack().equals(unchanged)) return openSlots()
        menu.open(
            "Save your changes?",
            () => {
                menu.moveTo(22, 40)
                menu.item("Save and leave", () => {
                    save()
                    openSlots()
                })
                menu.item("Go on drawing", editor.open)
                menu.item("Leave without saving", openSlots)
            },
            editor.open
        )
        menu.pointAt(0)
    }
}
