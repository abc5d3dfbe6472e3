// Fetches a ready file, and puts mazes in it.
import { withMazes } from "../../../handhelds/patch.ts"
import { dataOf, type Maze } from "../../protocol.ts"

const OFFLINE = "The file cannot be fetched. Check that you are online, and try again."
const GONE = "The site does not have that file now. Reload the page, and try again."

/** Rejects with words for the player. */
export async function fetchWithMazes(path: string, mazes: Maze[]): Promise<Blob> {
    const offline = (): Promise<never> => Promise.reject(new Error(OFFLINE))
    // The file keeps its name from one release to the next.
    const response = await fetch(path, { cache: "no-cache" }).catch(offline)
    if (!response.ok) throw new Error(GONE)
    const file = new Uint8Array(await response.arrayBuffer().catch(offline))
    // A browser adds ".txt" to the name of what it takes for text.
    return new Blob([withMazes(file, mazes.map(dataOf))], { type: "application/octet-stream" })
}
