// From addresses to the names of functions.

/** A function and the addresses of its code. The runtime's C++ functions have no file. */
export interface CodeRange {
    name: string
    file?: string
    line?: number
    start: number
    end: number
}

/** The function that holds an address, among functions sorted by address. */
export function functionAt(ranges: CodeRange[], address: number): CodeRange | undefined {
    let low = 0
    let high = ranges.length
    while (low < high) {
        const middle = (low + high) >> 1
        if (ranges[middle].start <= address) low = middle + 1
        else high = middle
    }
    return low > 0 && address < ranges[low - 1].end ? ranges[low - 1] : undefined
}

/** The Static TypeScript functions in one of the board's traces (pc, lr, return addresses), innermost first. */
export function callsIn(functions: CodeRange[], [pc, lr, ...returns]: number[]): CodeRange[] {
    // The link register names the caller only while a helper or the runtime is running.
    const innermost = functionAt(functions, pc) ?? functionAt(functions, lr)
    const calls = [innermost, ...returns.map(address => functionAt(functions, address))].filter(call => !!call)
    return calls.filter((call, index) => call !== calls[index - 1])
}
