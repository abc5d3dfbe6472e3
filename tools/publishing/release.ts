// Makes a release: one commit and its tag, in which every page and starter names that tag. It pushes nothing.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"
import { comesWithArcade } from "../makecode/extensions.ts"
import { configOf, isTeaching, readProject } from "../makecode/project.ts"
import { packOnce } from "../project-files/archive.ts"
import { repositoryOf, type Published } from "../project-files/repository.ts"
import { STARTER_FOLDER, startersOf } from "../project-files/starter.ts"
import { publishedIn } from "../teaching/generated.ts"
import { Clone } from "./clone.ts"
import { DOCS_WITH_LINKS, withLinks } from "./docs.ts"
import { siteAddress, TEACHERS_PAGE } from "./links.ts"
import { generate, Renewal } from "./renew.ts"
import { nextVersion, versionFiles } from "./version.ts"

async function renewStarters(renewal: Renewal, published: Published | undefined): Promise<void> {
    for (const [name, starter] of Object.entries(startersOf(readProject(renewal.dir), published))) {
        renewal.write({ [`${STARTER_FOLDER}/${name}`]: await packOnce(starter) })
    }
}

async function renewWithoutAddress(dir: string): Promise<void> {
    const renewal = new Renewal(dir)
    await generate(renewal)
    await renewStarters(renewal, publishedIn(dir))
    renewal.report()
    console.log(`The starter and the generated files are current. No version was made, as the remote "origin" is not on GitHub.
To publish, see "Publishing" in docs/teaching-files.md.`)
}

async function writeRelease(renewal: Renewal, repository: string, version: string): Promise<void> {
    const { dir } = renewal
    const read = (name: string): string => readUserText(join(dir, name))
    const published = { repository, tag: `v${version}` }
    renewal.write(versionFiles(version, read))
    await generate(renewal, published)
    const project = readProject(dir)
    for (const name of DOCS_WITH_LINKS.filter(name => existsSync(join(dir, name)))) {
        renewal.write({ [name]: withLinks(repository, project, name, read(name)) })
    }
    await renewStarters(renewal, published)
}

/** If anything fails before the commit is made, the clone is left as it was. */
async function commitRelease(clone: Clone, dir: string, repository: string, version: string): Promise<void> {
    const renewal = new Renewal(dir)
    const message = `Release ${version}`
    try {
        await writeRelease(renewal, repository, version)
        clone.commit([...renewal.written], message)
    } catch (error) {
        clone.restore([...renewal.written])
        throw error
    }
    clone.tag(`v${version}`, message)
}

function tellNextSteps(clone: Clone, repository: string, tag: string): void {
    const branch = clone.branch()
    const published = clone.defaultBranch() ?? branch
    const site = siteAddress(repository)
    const when = branch === published ? "A few minutes later" : `Once ${branch} is merged into ${published}`
    // A lesson that arrived without its tag would name blocks that are not there. --atomic sends both or neither.
    console.log(`This command pushes nothing. To publish:

    git push --atomic origin ${branch} ${tag}

The repository has to be public, with the source "GitHub Actions" at https://github.com/${repository}/settings/pages
${when}, the game is at ${site} and the links for a class are at ${site}${TEACHERS_PAGE}`)
}

/** Releases the clone in `dir`, as the version that is `wanted` or the next patch. */
export async function release(dir: string, wanted?: string): Promise<void> {
    const repository = repositoryOf(dir)
    if (repository === undefined) {
        if (wanted === undefined) return renewWithoutAddress(dir)
        throw new InputError('a version needs an address: run "git remote add origin URL", with a URL on github.com')
    }
    const [, name] = repository.split("/")
    // A lesson's project lists the blocks under the repository's name.
    if (comesWithArcade(name)) throw new InputError(`Arcade has a package named "${name}": rename the repository`)

    const clone = new Clone(dir)
    const config = configOf({ "pxt.json": readUserText(join(dir, "pxt.json")) })
    clone.checkReady(file => isTeaching(file) || [...config.files, ...(config.testFiles ?? [])].includes(file))

    const last = publishedIn(dir)
    const isWanted = wanted === undefined || last?.tag === `v${wanted}`
    if (last?.tag && last.repository === repository && clone.isAt(last.tag) && isWanted) {
        console.log(`Nothing has changed since ${last.tag}, so there is no new release.`)
        return tellNextSteps(clone, repository, last.tag)
    }
    // A clone may lack the tags, so pxt.json counts too. Until the first release only package.json has a version.
    const released = [...clone.tags(), String(config.version)]
    const { version: own } = JSON.parse(readUserText(join(dir, "package.json"))) as { version: string }
    const version = nextVersion(wanted === undefined ? [...released, own] : released, wanted)
    await commitRelease(clone, dir, repository, version)
    console.log(`Committed and tagged v${version} for ${repository}: the version, links, lessons, help and starters.`)
    tellNextSteps(clone, repository, `v${version}`)
}
