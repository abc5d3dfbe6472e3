// The PacLife scenes that `bench` measures on the emulated Meowbit.
import { figuresOf, type Figures } from "../bench/figures.ts"
import { endFrame } from "./add-on.ts"
import { pacLifeOnBoard, type PacLifeRequest } from "./paclife.ts"

const FRAMES_PER_SECOND = 50

export interface PacLifeScene {
    request: PacLifeRequest
    /** The frames before this one do not count. Nor does the last, which prints the result. */
    firstFrame: number
}

/** A steady population: Max Entities holds them down, and rich food keeps them up. */
function crowd(pacs: number): PacLifeScene {
    const changes = { initialPacs: pacs, maxEntities: pacs, spawnLevel: 1 }
    return { request: { preset: "storm", seed: 1, seconds: 25, changes }, firstFrame: 5 * FRAMES_PER_SECOND }
}

export const PACLIFE_SCENES = {
    // The second minute, when the storm is at its full population, with every display on.
    "paclife-storm": {
        request: { preset: "storm", seed: 1, seconds: 120, displays: true },
        firstFrame: 60 * FRAMES_PER_SECOND
    },
    "paclife-100": crowd(100),
    "paclife-1000": crowd(1000)
} satisfies Record<string, PacLifeScene>

export async function measurePacLife({ request, firstFrame }: PacLifeScene): Promise<Figures> {
    const { boardRun } = await pacLifeOnBoard(request)
    return figuresOf(boardRun, firstFrame, endFrame(boardRun))
}
