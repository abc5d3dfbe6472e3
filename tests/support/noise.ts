import { createHash } from "node:crypto"

/** Text that is always the same, and that no compression makes smaller than `bytes`. */
export function noise(bytes: number): string {
    return createHash("shake256", { outputLength: bytes }).digest("base64")
}
