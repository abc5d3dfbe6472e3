// A static site's service worker. It keeps one whole release, so that the site plays with no network. Saves are elsewhere.
import { CACHE_PREFIX, deleteCachesBut, worker } from "./scope.ts"

/** Filled in by tools/web/site.ts. */
declare const RELEASE: string
declare const FILES: string[]

const CACHE = CACHE_PREFIX + RELEASE

/** If any file fails, so does the install, and the release before stays in use. */
async function keepRelease(): Promise<void> {
    const cache = await caches.open(CACHE)
    const keep = async (name: string): Promise<void> => {
        // The query gets past a host's own cache, which may still hold the last release.
        const response = await fetch(`${name}?release=${RELEASE}`, { cache: "no-cache" })
        if (!response.ok) throw new Error(`${name}: ${response.status}`)
        // Some hosts redirect index.html to its folder, and a browser opens no page from a redirected response.
        await cache.put(name, new Response(response.body, { headers: response.headers }))
    }
    await Promise.all(FILES.map(keep))
    await worker.skipWaiting()
}

worker.addEventListener("install", event => event.waitUntil(keepRelease()))
worker.addEventListener("activate", event => event.waitUntil(deleteCachesBut(CACHE).then(() => worker.clients.claim())))
worker.addEventListener("fetch", event => {
    const { request } = event
    const { scope } = worker.registration
    const address = request.url.split(/[?#]/)[0]
    const name = address === scope ? "index.html" : FILES.find(file => scope + file === address)
    if (!name || request.method !== "GET") return
    event.respondWith(caches.match(name, { cacheName: CACHE }).then(kept => kept ?? fetch(request)))
})
