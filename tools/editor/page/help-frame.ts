// Runs in the frames that show a help page and play its example, before MakeCode's own code: sets them up for no network.

declare const pxt: { localWebConfig(): object }
declare const pxtTargetBundle: { appTheme: object; bundledpkgs: Record<string, unknown> }
/** The library's files. The server puts them before this script. */
declare const pacLibrary: unknown

pxtTargetBundle.bundledpkgs["pocket-pac"] = pacLibrary
Object.assign(pxtTargetBundle.appTheme, { disableLiveTranslations: true })
// A getter, since MakeCode's code is yet to load.
Object.defineProperty(window, "pxtWebConfig", {
    get: () => ({ ...pxt.localWebConfig(), isStatic: true, relprefix: "/", cdnUrl: "", runUrl: "/run.html" })
})

export {}
