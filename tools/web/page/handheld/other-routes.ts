// What to do when this page cannot give a file.
import { element } from "../dom.ts"

function command(words: string): HTMLElement {
    return element("pre", {}, `node pac ${words}`)
}

function paragraph(...content: (Node | string)[]): HTMLElement {
    return element("p", {}, ...content)
}

export function otherRoutes(): Node[] {
    return [
        paragraph("MakeCode can make one for you:"),
        element(
            "ol",
            { className: "handheld-steps" },
            element("li", {}, "Close this, and press Remix to open the game in MakeCode."),
            element("li", {}, "There, press Download, choose your handheld, and follow its steps.")
        ),
        paragraph("Or, with the game's source and Node, connect the handheld and run:"),
        command("flash"),
        paragraph("If this site is yours, this adds the files, as long as MakeCode can be reached:"),
        command("build --web --handhelds")
    ]
}

export function routesUnderPlay(): Node[] {
    return [
        paragraph("The play command makes no files for handhelds. Connect yours, and run:"),
        command("flash"),
        paragraph("To take a maze along, download it here and add it first:"),
        command("maze add FILE"),
        paragraph("Or build a site on which this button gives the file, with your mazes in it:"),
        command("build --web --handhelds")
    ]
}

/** A browser lets no page that was opened from disk read another file. */
export function fileOnDisk(path: string): Node[] {
    return [
        paragraph("This page was opened from disk, so it cannot put your mazes in the file. On a web server, it can."),
        paragraph("The game itself is ready in this page's folder, as ", element("code", {}, path), ".")
    ]
}
