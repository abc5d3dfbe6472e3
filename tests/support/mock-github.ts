// GitHub, and MakeCode's proxy of it, as far as importing or adding one repository, or opening its lessons, needs. It answers inside the browser.
import { createHash } from "node:crypto"
import { posix } from "node:path"

const COMMIT = "c".repeat(40)

function blobId(text) {
    return createHash("sha1")
        .update(`blob ${Buffer.byteLength(text)}\0${text}`)
        .digest("hex")
}

/**
 * Makes `page` find `files` in the repository `slug`, such as "someone/game". Gives the list of the files fetched.
 * `folders` has the files of each folder that is an extension of its own, by the folder's name.
 */
export async function mockGitHub(page, slug, files, folders = {}) {
    const api = `https://api.github.com/repos/${slug}`
    const tree = Object.entries(files).map(([path, text]) => ({
        path,
        type: "blob",
        mode: "100644",
        sha: blobId(text)
    }))
    const answers = {
        [`${api}/git/refs/heads/main`]: { object: { type: "commit", sha: COMMIT } },
        [`${api}/git/commits/${COMMIT}`]: { sha: COMMIT, parents: [], tree: { url: `${api}/git/trees/${COMMIT}` } },
        [`${api}/git/trees/${COMMIT}`]: { sha: COMMIT, tree }
    }
    const headers = { "access-control-allow-origin": "*" }
    const fetched = []
    await page.route(
        url => url.pathname === `/api/gh/${slug}`,
        route => route.fulfill({ json: { name: slug.split("/")[1], defaultBranch: "main" } })
    )
    await page.route(
        url => url.pathname === `/api/gh/${slug}/refs`,
        route => route.fulfill({ json: { refs: { HEAD: COMMIT, "refs/heads/main": COMMIT } } })
    )
    for (const [folder, json] of Object.entries({ "": files, ...folders })) {
        await page.route(
            url => url.pathname === posix.join("/api/gh", slug, COMMIT, folder, "text"),
            route => route.fulfill({ json })
        )
    }
    await page.route(
        url => url.host === "api.github.com",
        route => {
            const json = answers[route.request().url().split("?")[0]]
            return route.fulfill({ headers, status: json ? 200 : 404, json: json ?? {} })
        }
    )
    const raw = `https://raw.githubusercontent.com/${slug}/${COMMIT}/`
    await page.route(
        url => url.href.startsWith(raw),
        route => {
            const name = route.request().url().slice(raw.length)
            fetched.push(name)
            return route.fulfill({ headers, status: name in files ? 200 : 404, body: files[name] ?? "" })
        }
    )
    return fetched
}

/**
 * Makes `page` find the releases of the repository `slug` through MakeCode's proxy, and only there. `releases` is a Map
 * from each tag to its files, with the highest last, and may grow.
 */
export async function mockReleases(page, slug, releases) {
    const answer = (start, find) =>
        page.route(
            url => url.pathname.startsWith(start),
            route => {
                const json = find(new URL(route.request().url()).pathname.slice(start.length))
                return route.fulfill({ status: json ? 200 : 404, json: json ?? {} })
            }
        )
    await answer(`/api/gh/${slug}`, path => {
        if (path === "") return { name: slug.split("/")[1], defaultBranch: "main" }
        if (path !== "/refs") return releases.get(/^\/(.*)\/text$/.exec(path)?.[1])
        return { refs: Object.fromEntries([...releases.keys()].map(tag => [`refs/tags/${tag}`, blobId(tag)])) }
    })
    // The service sends the whole repository with a lesson. Its answer is pxt's GHTutorialResponse.
    await answer(`/ghtutorial/${slug}/`, path => {
        const [version, files] = [...releases].at(-1)
        const repo = { repo: slug, files, sha: blobId(version), version, latestVersion: version }
        return { markdown: { filename: `${path}.md`, repo }, dependencies: [] }
    })
}
