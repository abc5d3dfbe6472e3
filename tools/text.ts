// The one place where a user's file becomes text. Uses nothing of Node's, so that the web player can share it.
import Encoding from "encoding-japanese"

// What the library may detect: UTF-16 and UTF-8, with or without a byte order mark, and else a character for each
// byte, as older Windows programs write. Its Japanese encodings would take "é" and the tile after it for one kanji.
Encoding.orders.splice(0, Infinity, "UTF16", "UTF8", "UNICODE")

/** The text in a file's bytes, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
    return Encoding.convert(bytes, { from: "AUTO", to: "UNICODE", type: "string" }).replace(/^\uFEFF/, "")
}
