// MakeCode's own skillmap app, served beside our editor. Both find the repository in mocks of MakeCode's service.
import { readMakecodeFile } from "../../tools/makecode/pxt.ts"
import { mockGitHub } from "./mock-github.ts"

/** Makes the app ask its own host for the service, and open that host's editor in its frame. */
const OWN_HOST = `
    var pxtConfig = { ...pxt.localWebConfig(), isStatic: true, relprefix: "/---", targetUrl: location.origin, cdnUrl: "" }
    Object.defineProperty(pxt.Cloud, "apiRoot", { get: () => "/api/", set() {} })
    pxt.auth.enableAuth(false)`

/** The service sends the whole repository with a lesson. Its answer is pxt's GHTutorialResponse. */
export function mockLessonService(page, slug, files) {
    const repo = { repo: slug, files, sha: "c".repeat(40), version: "v1.0.0", latestVersion: "v1.0.0" }
    const start = `/ghtutorial/${slug}/`
    return page.route(
        url => url.pathname.startsWith(start),
        route => {
            const filename = `${new URL(route.request().url()).pathname.slice(start.length)}.md`
            return route.fulfill({ json: { markdown: { filename, repo }, dependencies: [] } })
        }
    )
}

/** Makes `page` find the app at /--skillmap, and `files` in the repository `slug`. */
export async function mockSkillmap(page, slug, files) {
    const body = readMakecodeFile("pxt-core/webapp/public/skillmap.html")
        .replace("@locale@", "en")
        .replace(/<!-- begin usabilla[^]*<!-- end usabilla[^>]*>/, "")
        .replace("var pxtConfig=null", OWN_HOST)
    await page.route("**/--skillmap", route => route.fulfill({ contentType: "text/html", body }))
    await page.route("**/---targetconfig.json", route => route.fulfill({ json: { packages: {} } }))
    await mockGitHub(page, slug, files)
    await mockLessonService(page, slug, files)
}
