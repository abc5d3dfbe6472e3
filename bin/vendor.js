// Unpacks MakeCode's packages into vendor/. They are not dependencies, because the tools use only their files, and
// their own dependencies would download a browser and clone a repository. The user's npm fetches the versions that
// makecode.json pins, from the user's registry, and each must match its hash.
import { spawnSync } from "node:child_process"
import { createHash } from "node:crypto"
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs"
import { join } from "node:path"
import { extract } from "tar"
import { isVendored, PINS, root, VENDORED_PINS } from "./setup.js"

function download(spec, folder) {
    // An outer `npm pack --dry-run` or `--pack-destination` reaches this call through the environment.
    const command = `npm pack ${spec} --prefer-offline --loglevel=error --dry-run=false --pack-destination=.`
    // On Windows npm is a .cmd file, which needs a shell.
    const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ["ignore", "ignore", 2] })
    if (status !== 0) throw new Error(`npm could not fetch ${spec}: check the network, and try again`)
    return join(folder, `${spec.replace("@", "-")}.tgz`)
}

function unpack(name, { version, integrity }, folder) {
    const file = download(`${name}@${version}`, folder)
    const found = `sha512-${createHash("sha512").update(readFileSync(file)).digest("base64")}`
    if (found !== integrity) {
        throw new Error(`the registry's ${name}@${version} has the hash ${found}, not the one in ${PINS}`)
    }
    const cwd = join(folder, name)
    mkdirSync(cwd)
    extract({ file, cwd, strip: 1, sync: true, strict: true, preserveOwner: false })
    rmSync(file)
}

/** The new vendor/ is made apart, so a failure leaves the old one as it was. */
function vendor() {
    mkdirSync(join(root, "built"), { recursive: true })
    const work = mkdtempSync(join(root, "built", "vendor-"))
    // Unlike the temporary folder, this one is readable by other users.
    const folder = join(work, "vendor")
    mkdirSync(folder)
    try {
        for (const [name, pin] of Object.entries(JSON.parse(readFileSync(PINS, "utf8")))) unpack(name, pin, folder)
        rmSync(join(root, "vendor"), { recursive: true, force: true })
        renameSync(folder, join(root, "vendor"))
        copyFileSync(PINS, VENDORED_PINS)
    } finally {
        rmSync(work, { recursive: true, force: true })
    }
}

try {
    if (!isVendored()) vendor()
} catch (error) {
    console.error(`pocket-pac: cannot install MakeCode: ${error.message}`)
    process.exitCode = 1
}
