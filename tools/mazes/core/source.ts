// The cartridge's code for what a maze is, as JavaScript. It is plain arithmetic, so it needs no MakeCode compiler.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { transformSync } from "esbuild"
import { packageDir } from "../../paths.ts"

/** Every file of this folder of the cartridge's, in the order of pxt.json. */
function mazeFiles(): string[] {
    const { files } = JSON.parse(readFileSync(join(packageDir, "pxt.json"), "utf8")) as { files: string[] }
    return files.filter(name => name.startsWith("maze/"))
}

/** A function, as text, that takes the names of arcade.ts and gives the namespace `pocket`, with any `more` files in it. */
export function coreSource(...more: string[]): string {
    const source = [...mazeFiles(), ...more].map(name => readFileSync(join(packageDir, name), "utf8"))
    // In Static TypeScript, a field with no value is only declared.
    const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } }
    const { code } = transformSync(source.join("\n"), { loader: "ts", tsconfigRaw })
    return `({ Buffer, Math, NumberFormat, hex, img }) => {\n${code}\nreturn pocket\n}`
}
