// Finds the plain calls and the functions in a source file, with the parser of MakeCode's own TypeScript.
import type * as TypeScript from "typescript"
import { makecode } from "./pxt.ts"

/** A statement that is just a call with no arguments, such as `pac.showTitle()`, and where it is in the text. */
export interface Call {
    name: string
    start: number
    end: number
}

function parse(source: string): { ts: typeof TypeScript; file: TypeScript.SourceFile } {
    makecode()
    const { ts } = globalThis as unknown as { ts: typeof TypeScript }
    return { ts, file: ts.createSourceFile("main.ts", source, ts.ScriptTarget.ES5) }
}

/** The functions that a namespace exports, and where each one's body is in the text. */
export function functionBodies(source: string, namespace: string): (Call & { givesValue: boolean })[] {
    const { ts, file } = parse(source)
    return file.statements
        .filter(ts.isModuleDeclaration)
        .flatMap(({ name, body }) =>
            name.text === namespace && body && ts.isModuleBlock(body) ? [...body.statements] : []
        )
        .filter(ts.isFunctionDeclaration)
        .filter(({ modifiers }) => modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
        .flatMap(({ name, body, type }) => {
            const givesValue = type !== undefined && type.kind !== ts.SyntaxKind.VoidKeyword
            return name && body ? [{ name: name.text, start: body.getStart(file), end: body.end, givesValue }] : []
        })
}

/** The calls outside any block or comment, and how many statements are there in all. */
export function topLevelCalls(source: string): { calls: Call[]; statements: number } {
    const { ts, file } = parse(source)
    const statements = file.statements.filter(({ kind }) => kind !== ts.SyntaxKind.EmptyStatement)
    const calls = statements.filter(ts.isExpressionStatement).flatMap(({ expression }) => {
        const name = /^([\w.]+)\(\)$/.exec(expression.getText(file).replace(/\s/g, ""))?.[1]
        return name ? [{ name, start: expression.getStart(file), end: expression.end }] : []
    })
    return { calls, statements: statements.length }
}
