// What `play` serves as its service worker. If a static site was once at the same address, this ends that site's worker,
// which would go on showing its own game.
import { deleteCachesBut, worker } from "./scope.ts"

async function retire(): Promise<void> {
    await deleteCachesBut()
    const pages = await worker.clients.matchAll()
    await worker.registration.unregister()
    for (const page of pages) void page.navigate(page.url.split("#")[0])
}

worker.addEventListener("install", event => event.waitUntil(worker.skipWaiting()))
worker.addEventListener("activate", event => event.waitUntil(retire()))
