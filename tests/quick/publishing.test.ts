// The text that a release writes, and the commands that the docs give. tests/browser/publishing.test.ts makes releases.
import assert from "node:assert/strict"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { check, resolveConfig } from "prettier"
import { packageDir } from "../../tools/paths.ts"
import { DOCS_WITH_LINKS, withLinks } from "../../tools/publishing/docs.ts"
import { siteAddress } from "../../tools/publishing/links.ts"
import { nextVersion, parseVersion } from "../../tools/publishing/version.ts"
import { lessonsOf, tiedTo } from "../../tools/teaching/lessons.ts"
import { skillmapFor } from "../../tools/teaching/skillmap.ts"
import { teachersPage } from "../../tools/web/teachers/page.ts"
import { assertRefused, pac } from "../support/cli.ts"

const read = (name: string): string => readFileSync(join(packageDir, name), "utf8")

test("a version is the next patch, or a higher one that is given", () => {
    const known = ["v1.9.0", "v1.10.2", "1.0.0", "v9.0.0-beta", "old", ""]
    assert.equal(nextVersion(known), "1.10.3")
    assert.equal(nextVersion(known, parseVersion("v2.0.0")), "2.0.0")
    for (const low of ["1.10.2", "1.9.9"]) assert.throws(() => nextVersion(known, low), /not above 1\.10\.2/)
    for (const text of ["1.2", "1.2.03", "minor", "1.2.3-rc1"]) assert.throws(() => parseVersion(text), /three numbers/)
})

test("a site is in a folder of its owner's, or at the top", () => {
    assert.equal(siteAddress("School/Pac"), "https://school.github.io/Pac/")
    assert.equal(siteAddress("School/school.github.io"), "https://school.github.io/")
})

test("a lesson has one line for the Pac blocks, and keeps its author's extensions", () => {
    const [first, fork] = [
        { repository: "a/pac", tag: "v1.0.1" },
        { repository: "b/Our.Pac", tag: "v1.0.2" }
    ]
    const tied = tiedTo(first, undefined, "# A\n")
    assert.equal(tied, "# A\n\n```package\npac=github:a/pac#v1.0.1\n```\n")
    assert.equal(tiedTo(first, first, tied), tied)
    const own = tiedTo(first, undefined, "# A\n\n```package\nsnow=github:c/snow#v2.0.0\n```\n\nMore\n")
    assert.equal(
        tiedTo(fork, first, own),
        "# A\n\n```package\nOur.Pac=github:b/Our.Pac#v1.0.2\nsnow=github:c/snow#v2.0.0\n```\n\nMore\n"
    )
})

test("a skillmap follows the repository, and leaves other addresses alone", () => {
    const skillmap = (at: string): string =>
        `* url: github:${at}/docs/lessons/1\n* imageUrl: https://raw.githubusercontent.com/${at}/HEAD/1.png\n` +
        "* url: github:a/pac-2/more\n"
    assert.equal(skillmapFor("a/pac", skillmap("OWNER/NAME")), skillmap("a/pac"))
    assert.equal(skillmapFor("b/ours", skillmap("a/pac")), skillmap("b/ours"))
})

test("a lesson's title and first paragraph come from its file", () => {
    const text =
        "# Go\n\n### @explicitHints true\n\n## Hi @showdialog\n\n![](a.png)\n\nUse **a**\n``||pac:key||``.\n\nMore"
    assert.deepEqual(lessonsOf({ "docs/lessons/a.md": text, "docs/help/b.md": "# B" }), [
        { file: "docs/lessons/a.md", title: "Go", opening: "Use a key." }
    ])
})

test("the docs get each link, follow a fork, and stay as the formatter wants them", async () => {
    const project = { "docs/lessons/1-a.md": "# A [b] $&", "docs/skillmap.md": "" }
    for (const name of DOCS_WITH_LINKS) {
        const linked = withLinks("first/pac", project, name, read(name))
        assert.match(linked, /https:\/\/first\.github\.io\/pac\//, name)
        assert.doesNotMatch(linked, /OWNER|^\[\w+\]: (?!https)/m, name)
        assert.equal(withLinks("b/c", project, name, linked), withLinks("b/c", project, name, read(name)))
        assert.ok(await check(linked, { ...(await resolveConfig(join(packageDir, name))), parser: "markdown" }), name)
    }
})

test("with no address, the teachers' page has no link that needs one, and a name stays text", () => {
    const page = teachersPage({ name: "<b>Ours</b>", lessons: [{ file: "a.md", title: "First", opening: "Go." }] })
    assert.match(page, /1\. First/)
    assert.doesNotMatch(page, /github[:.]|undefined|<b>Ours/)
})

test("no documented command loses its flags in PowerShell", () => {
    // That page is the one that explains it.
    const pages = readdirSync(join(packageDir, "docs")).filter(name => /(?<!command-line)\.md$/.test(name))
    for (const name of ["README.md", ...pages.map(page => `docs/${page}`)]) {
        assert.equal(
            /npm [\w :-]* -- [^`#\n]*(?<![\w/])-\S*/.exec(read(name))?.[0],
            undefined,
            `${name}: use "node pac"`
        )
    }
})

test("a call whose flags npm kept is refused, with what to type", async () => {
    const through = (script: string, settings: Record<string, string>) => ({
        env: { npm_package_name: "pocket-pac", npm_lifecycle_event: script, ...settings }
    })
    const build = await pac(["build", "site"], through("pac", { npm_config_web: "true", npm_config_o: "true" }))
    assertRefused(build, /npm kept --web and -o for itself.*type: node pac /, 2)
    assertRefused(await pac(["play"], through("start", { npm_config_open: "" })), /--no-open.*type: node pac play/, 2)
    const arrived = await pac(["maze", "new", "--seed", "1"], through("pac", { npm_config_o: "true" }))
    assert.equal(arrived.status, 0, arrived.stderr)
})
