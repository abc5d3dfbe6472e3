// PacLife's menus: which life to watch, its settings, the displays, and the saved sets.
namespace pocket.paclife {
    /** What the last press led to. It takes the place of the help, once. */
    let news: string

    export function add(): void {
        if (findMode("PacLife")) return
        news = ""
        loadRecords()
        new Mode("PacLife", open)
        title.shows.push(() => watch(play.newSeed(), true))
    }

    export function open(): void {
        menu.open("PacLife", list, title.open)
    }

    /** One of some texts that have a "|" between them. An array of them would take more flash. */
    export function part(texts: string, index: number): string {
        return texts.split("|")[index]
    }

    function newsOr(help: string): string {
        if (news != "") help = news
        news = ""
        return help
    }

    function submenu(name: string, items: Action): void {
        menu.item(name, () => menu.open(name, items, open))
    }

    function list(): void {
        menu.moveTo(36, 18)
        menu.item("Watch", () => watch(play.newSeed(), false))
        menu.choice("Life ", lifeName(), step => choose(Choice.Life, (chosen(Choice.Life) + step) & 3))
        submenu("Settings", listSettings)
        submenu("Displays", listDisplays)
        submenu("Load", () => listSlots(load, "It becomes My own"))
        submenu("Save", () => listSlots(save, "It takes the place of what is there"))
        menu.item("How to play", () => {
            const words =
                "Just watch:|Whirls drop food. Pacs that eat enough have children; hungry ones turn green and die.||" +
                "Play god:|Change the settings, and see how many can live. The displays show the numbers."
            page.open("PacLife", words, open)
        })
        const helps =
            "Ten pacs and two whirls grow to about 150|One pac, and no food|About 840 pacs fight for the food|" +
            "The settings as you last changed them"
        page.note(newsOr(part(helps, chosen(Choice.Life) & 3)))
    }

    function listSettings(): void {
        const helps =
            "How many pacs there are at the start|Whirls wander about and drop the food|" +
            "A weaker pac is green, small and dying|A newborn has Green Level + up to this|" +
            "Foods that a pac eats to have children|How many children it has each time|" +
            "Time between foods: 30 is a second|What fresh food gives. It fades to nothing|" +
            "A stronger pac is a big Mega Pac|The most pacs allowed, if the memory has room|" +
            "On: out one side, in the other. Off: walls"
        // The list is too long to leave room below it, so its help is above.
        frame(2, 18, 152, 24, news == "" ? Colour.Plum : Colour.Red, Colour.Black)
        const lines = page.wrap(newsOr(part(helps, menu.cursor)))
        for (let i = 0; i < lines.length; i++) text(lines[i], 6, 21 + 10 * i, Colour.Cream)
        menu.moveTo(15, 47)
        const names = (
            "Initial Pacs|Whirls|Green Level|Birth Strength|Spawn Level|Birth Spawns|Food Deposit Gap|" +
            "Food Max Strength|Mega Level|Max Entities|Wrap Edges"
        ).split("|")
        const set = currentSet()
        for (let i = 0; i < Setting.Count; i++) {
            row(names[i], i == Setting.WrapEdges ? onOff(set[i]) : "" + set[i], change)
        }
    }

    /** A choice whose value is at the right of the screen. */
    function row(name: string, value: string, action: (step: number) => void): void {
        menu.choice(name + "               ".substr(0, 21 - name.length - value.length), value, action)
    }

    function change(step: number): void {
        const set = currentSet()
        set[menu.cursor] = nextValue(menu.cursor, set[menu.cursor], step)
        const law = brokenLaw(set)
        if (law == "") return makeOwn(set)
        news = "No! " + law
        sound.play(Sound.Refuse)
    }

    function onOff(value: number): string {
        return value > 0 ? "On" : "Off"
    }

    function listDisplays(): void {
        menu.moveTo(15, 30)
        for (let i = 0; i < 4; i++) {
            const name = part("Blue cloud|Numbers|Square pacs|Plain background", i)
            row(name, onOff(chosen(Choice.Cloud + i)), () => toggle(Choice.Cloud + menu.cursor))
        }
        const helps =
            "How many pacs there are, with a graph|Strength above a pac, foods eaten below it|" +
            "XCap: square cheese from Mars!|Off shows the picture in sprites.ts"
        page.note(part(helps, menu.cursor))
    }

    function listSlots(use: Action, help: string): void {
        menu.moveTo(15, 34)
        for (let slot = 0; slot < SLOTS; slot++) {
            const set = readSet(slots[slot])
            const summary = set ? " Pacs " + set[Setting.InitialPacs] + " Whirls " + set[Setting.Whirls] : " Empty"
            menu.item(slot + 1 + summary, use)
        }
        page.note(newsOr(help))
    }

    function load(): void {
        const set = readSet(slots[menu.cursor])
        news = "That set is empty"
        if (!set) return
        makeOwn(set)
        news = "Loaded"
        open()
    }

    function save(): void {
        writeSet(slots[menu.cursor], currentSet())
        news = "Saved"
        open()
    }
}
