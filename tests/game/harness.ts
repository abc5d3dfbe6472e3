// The Static TypeScript side of tests/support/suite.ts: runs the one check that the host names, or lists them all.
namespace pocket {
    function list(line: string) {
        if (!settings.exists("check")) console.log(line)
    }

    /** The host puts a call of this before each file. */
    export function listFile(name: string) {
        list("file " + name)
    }

    export function check(name: string, body: () => void) {
        list("check " + name)
        if (settings.readString("check") != name) return
        body()
        console.log("passed")
    }

    export function expect(condition: boolean, what: string) {
        if (!condition) throw what
    }

    export function expectEqual<T>(actual: T, expected: T, what: string) {
        expect(actual === expected, `${what}: expected ${expected}, got ${actual}`)
    }

    export function expectBetween(actual: number, least: number, most: number, what: string) {
        expect(actual >= least && actual <= most, `${what}: expected ${least} to ${most}, got ${actual}`)
    }
}
