/** Rows as aligned text: the first column to the left, the others to the right. */
export function formatTable(heading: string[], rows: (string | number)[][]): string {
    const lines = [heading, ...rows].map(row => row.map(cell => cell.toLocaleString("en-US")))
    const widths = heading.map((_, column) => Math.max(...lines.map(line => line[column].length)))
    return lines
        .map(line => line.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join("  "))
        .join("\n")
}
