// `npm run generate`: remakes the files that are made from others and kept in the repository.
import { InputError } from "./errors.ts"
import { packageDir } from "./paths.ts"
import { repositoryOf } from "./project-files/repository.ts"
import { generate, Renewal } from "./publishing/renew.ts"
import { publishedIn } from "./teaching/generated.ts"

const renewal = new Renewal(packageDir)
try {
    // Only a release moves the pages to another tag or address. Before the first, help can use the remote's newest commit.
    const repository = publishedIn(packageDir)?.tag ? undefined : repositoryOf(packageDir)
    await generate(renewal, repository === undefined ? undefined : { repository })
} catch (error) {
    if (!(error instanceof InputError)) throw error
    console.error(error.message)
    process.exitCode = 1
}
renewal.report()
