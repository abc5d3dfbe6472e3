// Files that are code: a whole program with a maze in it, and JSON.

const STATEMENT =
    /^\s*(function|def|class|import|from|return|if|for|while|var|let|const|public|static|int|#include)\b/gm
/** With fewer, the code is only what names the list. */
const LEAST_STATEMENTS = 2

const GAP = String.raw`(?:\s|(?:#|//)[^\n]*\n)*`
const ROW = String.raw`(?:\[[^[\]\n]*\]|\{[^{}\n]*\}|\([^()\n]*\)|"[^"\n]*"|'[^'\n]*')`
/** Three rows or more, with nothing else between the brackets. */
const LIST_OF_ROWS = String.raw`[[{(]${GAP}(?:${ROW}\s*,${GAP}){2,}${ROW}(?:\s*,)?${GAP}[\]})]`
const LINES_OF_NUMBERS = String.raw`(?<=[[{][ \t\r]*\n)(?:[\d, \t\r]+\n){2,}[\d,\s]+(?=[\]}])`
const LIST = new RegExp(`${LIST_OF_ROWS}|${LINES_OF_NUMBERS}`, "g")

export function isProgram(text: string): boolean {
    return (text.match(STATEMENT)?.length ?? 0) >= LEAST_STATEMENTS
}

/** The text with all but its longest list of rows blanked out, so that lines and columns stay as they were. */
export function longestList(text: string): string | undefined {
    const [longest] = [...text.matchAll(LIST)].sort((a, b) => b[0].length - a[0].length)
    if (!longest) return undefined
    const before = text.slice(0, longest.index)
    const lineStart = before.lastIndexOf("\n") + 1
    return before.slice(0, lineStart).replace(/[^\r\n]/g, "") + " ".repeat(before.length - lineStart) + longest[0]
}

/** Whether a text begins as JSON does that is more than a list of rows: with an object, or with one tile to a line. */
export function isJson(text: string): boolean {
    return /^\s*((\[\s*)?\{\s*"|\[\s*\[[ \t]*[\r\n])/.test(text)
}
