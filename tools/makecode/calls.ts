// Finds the plain calls in a source file, with the parser of MakeCode's own TypeScript.
import type * as TypeScript from "typescript"
import { makecode } from "./pxt.ts"

/** A statement that is just a call with no arguments, such as `pac.showTitle()`, and where it is in the text. */
export interface Call {
    name: string
    start: number
    end: number
}

/** The calls outside any block or comment, and how many statements are there in all. */
export function topLevelCalls(source: string): { calls: Call[]; statements: number } {
    makecode()
    const { ts } = globalThis as unknown as { ts: typeof TypeScript }
    const file = ts.createSourceFile("main.ts", source, ts.ScriptTarget.ES5)
    const statements = file.statements.filter(({ kind }) => kind !== ts.SyntaxKind.EmptyStatement)
    const calls = statements.filter(ts.isExpressionStatement).flatMap(({ expression }) => {
        const name = /^([\w.]+)\(\)$/.exec(expression.getText(file).replace(/\s/g, ""))?.[1]
        return name ? [{ name, start: expression.getStart(file), end: expression.end }] : []
    })
    return { calls, statements: statements.length }
}
