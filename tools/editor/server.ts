// Serves the official MakeCode Arcade editor from its npm packages, with nothing in it that reaches the network.
import { createHash } from "node:crypto"
import { existsSync, readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"
import { buildSync } from "esbuild"
import { InputError } from "../errors.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { readMakecodeFile } from "../makecode/pxt.ts"
import { makecodeFile, packageDir } from "../paths.ts"
import { archiveOf } from "../project-files/archive.ts"
import { libraryOf } from "../project-files/library.ts"
import { starterOf } from "../project-files/starter.ts"
import { GALLERIES, teachingPage } from "../teaching/offline.ts"
import { findFile, refuse, send, serveLoopback, type Loopback } from "../web/loopback.ts"
import type { Offer } from "./offer.ts"

const PAGE_DIR = join(packageDir, "tools/editor/page")
const EDITOR_PAGE = "pxt-core/webapp/public/index.html"
const FOLDERS = ["pxt-arcade/built", "pxt-core/built/web", "pxt-core/webapp/public", "pxt-core/common-docs"]

/** The browser itself then refuses whatever the editor, or a project in it, would ask of another host. */
const OWN_HOST_ONLY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'self'"

/** Arcade's logos and the pictures of its help are not in the packages. */
const NO_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'

function editorPage(): string {
    return (
        readMakecodeFile(EDITOR_PAGE)
            .replace("@locale@", "en")
            // On makecode.com this is where the telemetry goes. The editor needs only pxtweb.js of it.
            .replace("<!-- @include apptrackingweb.html -->", '<script src="/blb/pxtweb.js"></script>')
            .replace(
                '<script id="mainscript"',
                '<script src="/offline.js"></script><script src="/teaching.js"></script>$&'
            )
    )
}

/** "docs.html" shows a help page, and "run.html" plays its example. */
function helpFramePage(name: string): string {
    return readMakecodeFile(`pxt-core/webapp/public/${name}`).replace(
        "<!-- @include apptrackingweb.html -->",
        ["/blb/pxtweb.js", "/blb/target.js", "/help-frame.js"].map(path => `<script src="${path}"></script>`).join("")
    )
}

/** Arcade's own galleries of tutorials, and the extensions on GitHub, are not to be had. */
function targetConfig(): string {
    const config = JSON.parse(readMakecodeFile("pxt-arcade/targetconfig.json")) as { packages: object }
    return JSON.stringify({ ...config, galleries: GALLERIES, packages: { ...config.packages, approvedRepoLib: {} } })
}

function offer(project: Project): string {
    const archive = archiveOf(project)
    const fingerprint = createHash("sha256").update(archive.source).digest("hex")
    return JSON.stringify({ fingerprint, ...archive } satisfies Offer)
}

function library(): string {
    return JSON.stringify(libraryOf(readProject(packageDir)))
}

function script(name: string): string {
    const options = { bundle: true, write: false, format: "iife", tsconfigRaw: {} } as const
    return buildSync({ entryPoints: [join(PAGE_DIR, name)], ...options }).outputFiles[0].text
}

/** `currentProject` is asked each time that the page opens, so the editor gets the files as they are then. */
export async function serveEditor(port: number, currentProject: () => Project): Promise<Loopback> {
    if (!existsSync(makecodeFile(EDITOR_PAGE))) {
        throw new InputError(
            'the editor is too large to come with the installed package: run "npm run pac -- editor" in a clone of ' +
                'Pocket Pac, or run "pocket-pac build --project" and import a file at arcade.makecode.com'
        )
    }
    const folders = [PAGE_DIR, ...FOLDERS.map(makecodeFile)]
    const made = new Map<string, () => string | Buffer>([
        ["/index.html", editorPage],
        ["/offline.js", () => script("offline.ts")],
        ["/teaching.js", () => script("teaching.ts")],
        ["/docs.html", () => helpFramePage("docs.html")],
        ["/run.html", () => helpFramePage("run.html")],
        ["/help-frame.js", () => `const pacLibrary = ${library()};\n${script("help-frame.ts")}`],
        ["/library.json", library],
        ["/targetconfig.json", targetConfig],
        ["/project.json", () => offer(currentProject())],
        ["/starter.json", () => offer(starterOf(currentProject()))],
        [
            "/lzma/lzma_worker-min.js",
            () => readFileSync(createRequire(import.meta.url).resolve("lzma/src/lzma_worker-min.js"))
        ]
    ])
    return serveLoopback(port, (asked, _request, response) => {
        response.setHeader("content-security-policy", OWN_HOST_ONLY)
        const path = asked === "/" ? "/index.html" : asked.replace(/^\/(blb|cdn|doccdn|sim|docs)\//, "/")
        const make = made.get(path)
        if (make) return send(response, path, make())
        const file = findFile(folders, path)
        if (file) return send(response, file, readFileSync(file))
        if (path.endsWith(".md")) return send(response, path, teachingPage(`docs${path}`))
        const picture = path.startsWith("/images/lesson-") && findFile([join(packageDir, "docs")], path)
        if (picture) return send(response, picture, readFileSync(picture))
        if (/\/static\/.*\.(svg|png|jpg|gif|ico)$/.test(path)) return send(response, "none.svg", NO_PICTURE)
        refuse(response, 404, "This part of MakeCode needs the online editor, at arcade.makecode.com.")
    })
}
