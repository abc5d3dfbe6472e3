// What the two service workers use of their global object. TypeScript's own types for it cannot be mixed with the page's.

interface WorkerEvent {
    request: Request
    waitUntil(work: Promise<unknown>): void
    respondWith(response: Promise<Response>): void
}

interface WorkerScope {
    registration: ServiceWorkerRegistration
    clients: { claim(): Promise<void>; matchAll(): Promise<{ url: string; navigate(url: string): Promise<unknown> }[]> }
    skipWaiting(): Promise<void>
    addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void
}

export const worker = self as unknown as WorkerScope

/** Every site of one GitHub Pages user has the same caches, so ours carry the site's address. */
export const CACHE_PREFIX = `pocket-pac ${worker.registration.scope} `

export async function deleteCachesBut(kept?: string): Promise<void> {
    const names = (await caches.keys()).filter(name => name.startsWith(CACHE_PREFIX) && name !== kept)
    await Promise.all(names.map(name => caches.delete(name)))
}
