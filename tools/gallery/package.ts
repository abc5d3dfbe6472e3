// What a project needs if the gallery is among its own files. docs/architecture.md says why.
import { configOf, withConfig, type Project } from "../makecode/project.ts"

export const PICTURES = "gallery/tiles.jres"
const PACKAGE = "gallery/package-of-tiles.json"
const COVER = "gallery/not-my-tiles.jres"

/** The editor takes nothing of this type for one of the project's assets, but can still draw it. */
const NO_ASSET = "image/x-mkcd-f4;gallery"

const textOf = (value: object): string => JSON.stringify(value, null, 4) + "\n"

/** The same pictures twice more: as a package, and as entries that take the place of the project's own. */
export function packGallery(pictures: string): Record<string, string> {
    const { "*": all, ...tiles } = JSON.parse(pictures) as Record<string, { data: string }>
    const bare = Object.entries(tiles).map(([name, { data }]) => [name, data])
    const config = { name: "pac-tiles", description: "Pocket Pac's tiles", dependencies: {}, files: ["tiles.jres"] }
    return {
        [PACKAGE]: textOf({ "pxt.json": JSON.stringify(config), "tiles.jres": JSON.stringify(JSON.parse(pictures)) }),
        [COVER]: textOf({ "*": { ...all, mimeType: NO_ASSET }, ...Object.fromEntries(bare) })
    }
}

/** A copy of the project that has those two files. An older source has no gallery, and stays as it is. */
export function withGalleryPackage(project: Project): Project {
    if (!(PICTURES in project)) return project
    const { testFiles = [], testDependencies } = configOf(project)
    return withConfig(
        { ...project, ...packGallery(project[PICTURES]) },
        {
            testFiles: [...new Set([PACKAGE, COVER, ...testFiles])],
            testDependencies: { ...testDependencies, "pac-tiles": `pkg:${PACKAGE}` }
        }
    )
}
