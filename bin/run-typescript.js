// Runs one of the tools' TypeScript files as a process of its own.
import { pathToFileURL } from "node:url"
import { register } from "tsx/esm/api"

register({ tsconfig: false })
await import(pathToFileURL(process.argv[2]).href)
