// `npm run release [VERSION]`: does all that publishing needs, short of the push. docs/teaching-files.md describes it.
import { parse } from "./arguments.ts"
import { InputError, UsageError } from "./errors.ts"
import { packageDir } from "./paths.ts"
import { release } from "./publishing/release.ts"
import { parseVersion } from "./publishing/version.ts"

try {
    // npm keeps this flag for itself, and would leave the release to go ahead.
    if (process.env.npm_config_dry_run) throw new UsageError("there is no dry run, but a release pushes nothing")
    const [version] = parse(process.argv.slice(2), {}, 1).positionals.map(parseVersion)
    await release(packageDir, version)
} catch (error) {
    if (!(error instanceof InputError || error instanceof UsageError)) throw error
    console.error(`release: ${error.message}`)
    process.exitCode = error instanceof UsageError ? 2 : 1
}
