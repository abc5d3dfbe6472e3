// The pictures on the studio's buttons, as paths in a square of 24: an outline, and perhaps a part that is filled.
const PLAY = "M7 4l13 8-13 8z"
const DOTS = [5, 12, 19].flatMap(y => [5, 12, 19].map(x => `M${x - 0.5} ${y}a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0`))
const LENS = "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6"

const PATHS = {
    Pencil: ["M3 21l1.5-6L16 3.5 20.5 8 9 19.5zM13 6.5l4.5 4.5", "M3 21l1.5-6L9 19.5z"],
    Line: ["M5 19L19 5", "M2 17h5v5H2zM17 2h5v5h-5z"],
    Box: ["M4 5h16v14H4z"],
    Block: ["M4 5h16v14H4z", "M4 5h16v14H4z"],
    Fill: ["M8 2l9 9-7 8-8-7 8-8", "M2 12h14l-6 7zM20 14q5 7 0 7t0-7"],
    Eraser: ["M9 20l-6-6L14 3l8 8-9 9zM9 20h12", "M8 9l6-6 8 8-6 6z"],
    Move: ["M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3"],
    Mirror: ["M12 2v3m0 4v2m0 4v2m0 3v2M8 6v12H2zM16 6v12h6z", "M8 6v12H2z"],
    "Add dots": [DOTS.join("")],
    "No dots": [[1, 3, 5, 7].map(i => DOTS[i]).join("") + "M4 20L20 4"],
    "Zoom in": [LENS + "M10 7v6"],
    "Zoom out": [LENS],
    Undo: ["M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5"],
    Redo: ["M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h5"],
    "Start over": ["M5 2h9l5 5v15H5zM12 10v8M8 14h8"],
    Size: ["M3 3h18v18H3zM8 8l8 8M16 11v5h-5M8 13V8h5"],
    Share: ["M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1"],
    Download: ["M12 3v12M7 10l5 5 5-5M4 17v4h16v-4"],
    Done: ["M4 13l5 6L20 5"],
    Play: [PLAY, PLAY],
    Computer: ["M4 8h16v12H4zM12 8V3M1 12v4M23 12v4M9 12v1M15 12v1M9 17h6"],
    Another: ["M3 3h18v18H3zM8 7.5v.5M16 7.5v.5M12 11.7v.6M8 16v.5M16 16v.5"]
} satisfies Record<string, string[]>

export type IconName = keyof typeof PATHS

const SVG = "http://www.w3.org/2000/svg"

export function icon(name: IconName): SVGElement {
    const svg = document.createElementNS(SVG, "svg")
    svg.setAttribute("viewBox", "0 0 24 24")
    svg.setAttribute("aria-hidden", "true")
    for (const outline of PATHS[name]) {
        svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outline)
    }
    return svg
}
