// Splits a text into lines, and takes the comments off them.
namespace pocket {
    /** The rows of a text: its lines that are not empty, or the arrays in them. Its comments are added to `comments`. */
    export function scanRows(text: string, walls: string, comments: Row[]): Row[] {
        const rows: Row[] = []
        let at = text.charCodeAt(0) == 0xfeff ? 1 : 0
        for (let line = 1; at < text.length; line++) {
            const start = at
            while (at < text.length && text[at] != "\n" && text[at] != "\r") at++
            const comment = start + commentStart(text.slice(start, at), walls)
            const row = new Row(text, walls, line, start, start, comment)
            // A line of spaces may be a row of floor, unless it only leads up to a comment.
            if (row.marks || (comment == at && at > start)) rows.push(row)
            // After a row and a space, a comment is plainly meant as one.
            if (comment < at && (row.marks == 0 || row.last == comment)) comments.push(row.part(comment, at))
            at += text[at] == "\r" && text[at + 1] == "\n" ? 2 : 1
        }
        unwrapRows(rows)
        return rows
    }

    /** A comment runs from # or // to the end of its line. With none, this is the line's length. */
    function commentStart(line: string, walls: string): number {
        const hash = walls == "#" ? hashBeforeWords(line) : line.indexOf("#")
        const slashes = walls == "/" ? NOWHERE : line.indexOf("//")
        return Math.min(hash < 0 ? line.length : hash, slashes < 0 ? line.length : slashes)
    }

    /** Where walls are #, one starts a comment only if it stands apart from the row, and words follow it. */
    function hashBeforeWords(line: string): number {
        const trimmed = line.trim()
        if (line == "#") return 0
        if (trimmed.charAt(trimmed.length - 1) == "#") return NOWHERE
        for (let at = line.indexOf("#"); at >= 0; at = line.indexOf("#", at + 1)) {
            if ((at == 0 || " \t".indexOf(line[at - 1]) >= 0) && wordsFollow(line, at)) return at
        }
        return NOWHERE
    }

    /** Whether what is no tile outnumbers the dots, between this run of # and the next. */
    function wordsFollow(line: string, at: number): boolean {
        while (line[at] == "#") at++
        let lead = 0
        for (; at < line.length && line[at] != "#"; at++) {
            if (line[at] == "/" && line[at + 1] == "/") break
            if (line[at] == ".") lead--
            else if (!isSeparator(line[at]) && (LAY_PIECES + "]})").indexOf(line[at]) < 0) lead++
        }
        return lead > 0
    }
}
