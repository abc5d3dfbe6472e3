// PowerShell takes the "--" out of a call of npm 10, which then keeps each flag as a setting of its own.
import { UsageError } from "./errors.ts"
import { commandIn } from "./paths.ts"

/** npm hands its settings on in the environment. It stores --no-open as an empty "open". */
function isSetting(flag: string): boolean {
    return `npm_config_${flag.replace(/^no-/, "").replaceAll("-", "_")}` in process.env
}

/** Refuses a call that has lost any of these flags to npm. Which value went with which is lost too, so it cannot be mended. */
export function refuseLostFlags(flags: string[]): void {
    const { npm_lifecycle_event: script, npm_package_name: owner } = process.env
    if (owner !== "pocket-pac" || (script !== "pac" && script !== "start")) return
    const lost = flags.filter(isSetting).map(flag => (flag.length === 1 ? `-${flag}` : `--${flag}`))
    if (lost.length === 0) return
    const [typed, better] = script === "start" ? ["npm start", `${commandIn()} play`] : ["npm run pac", commandIn()]
    throw new UsageError(
        `npm kept ${new Intl.ListFormat("en-GB").format(lost)} for itself, as it does in PowerShell or with no "--". ` +
            `In place of "${typed} --", type: ${better}`
    )
}
