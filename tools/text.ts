// The one place where a user's file becomes text. Uses nothing of Node's, so that the web player can share it.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js"

/** What stands in a text for bytes that are no character. */
export const UNDECODED = "\uFFFD"

/** The text in a file's bytes: UTF-8, or UTF-16 where a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
    return legacyHookDecode(bytes)
}
