import type { Archive } from "../project-files/archive.ts"

/** A project as the server hands it to the editor's page. */
export interface Offer extends Archive {
    /** Changes when a file does. */
    fingerprint: string
}
