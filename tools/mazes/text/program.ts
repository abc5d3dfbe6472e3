// Files that are code: a whole program with a maze in it, and JSON.

const STATEMENT =
    /^[^\S\r\n]*(function|def|class|import|from|return|if|for|while|var|let|const|public|static|int|#include)\b/gm
/** With fewer, the code is only what names the list. */
const LEAST_STATEMENTS = 2

/** Spaces and comments. Without a limit, each bracket in a long line would take a pass over the rest of it. */
const GAP = String.raw`(?:\s|(?:#|//)[^\n]{0,500}\n)*`
const ROW = String.raw`(?:\[[^[\]\n]*\]|\{[^{}\n]*\}|\([^()\n]*\)|"[^"\n]*"|'[^'\n]*')`
/** Three rows or more, with nothing else between the brackets. */
const LIST_OF_ROWS = String.raw`[[{(]${GAP}(?:${ROW}\s*,${GAP}){2,}${ROW}(?:\s*,)?${GAP}[\]})]`
const LINES_OF_NUMBERS = String.raw`(?<=[[{][ \t\r]*\n)(?:[\d, \t\r]+\n){2}[\d,\s]+(?=[\]}])`
/** It is matched so that the search passes over it: a list in a comment is not the program's maze. */
const COMMENT_LINE = String.raw`^[ \t]*(?:#|//).*`
const LIST = new RegExp(`(${COMMENT_LINE})|${LIST_OF_ROWS}|${LINES_OF_NUMBERS}`, "gm")

export function isProgram(text: string): boolean {
    return (text.match(STATEMENT)?.length ?? 0) >= LEAST_STATEMENTS
}

/** The text with all but its longest list of rows blanked out, so that lines and columns stay as they were. */
export function longestList(text: string): string | undefined {
    const lists = [...text.matchAll(LIST)].filter(([, comment]) => comment === undefined)
    const [longest] = lists.sort((a, b) => b[0].length - a[0].length)
    if (!longest) return undefined
    const before = text.slice(0, longest.index)
    const lineStart = before.lastIndexOf("\n") + 1
    return before.slice(0, lineStart).replace(/[^\r\n]/g, "") + " ".repeat(before.length - lineStart) + longest[0]
}

/** Whether a text begins as JSON does that is more than a list of rows: with an object, or with one tile to a line. */
export function isJson(text: string): boolean {
    return /^\s*((\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*\[[ \t]*[\r\n])/.test(text)
}
