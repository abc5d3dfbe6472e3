import type { Plugin } from "esbuild"
import builtIn from "./built-in.ts"

/** Puts what built-in.ts reads from the cartridge's files into the page, which cannot read them. */
export const BUILT_IN: Plugin = {
    name: "built-in mazes and art",
    setup: ({ onLoad }) =>
        onLoad({ filter: /core[\\/]built-in\.ts$/ }, () => {
            // As text it stays one line of the bundle, and is parsed only when the page needs it.
            const text = JSON.stringify(JSON.stringify(builtIn()))
            return { contents: `let data; export default () => (data ??= JSON.parse(${text}))` }
        })
}
