// The editor draws a help page's blocks in a frame of its own, which knows only the package that the page names.
import type { Published } from "../project-files/repository.ts"

const PACKAGE = /\n```package\n(.*)\n```\n/
const CODE_FENCE = /^```(typescript|blocks)$/gm

/** Where a page takes its blocks from, if it names a repository. */
export function sourceOfBlocks(page: string): Published | undefined {
    const [repository, tag] = PACKAGE.exec(page)?.[1].split("=github:")[1]?.split("#") ?? []
    return repository === undefined ? undefined : { repository, tag }
}

/**
 * The page with its code drawn as blocks, which come from this version of the package: "github:owner/name", or "*" where
 * the editor has it built in. With no version the code is text, since every block would be grey.
 */
export function withBlocksFrom(version: string | undefined, page: string): string {
    const bare = page.replace(PACKAGE, "")
    if (version === undefined) return bare.replace(CODE_FENCE, "```typescript")
    return `${bare.replace(CODE_FENCE, "```blocks")}\n\`\`\`package\npocket-pac=${version}\n\`\`\`\n`
}
