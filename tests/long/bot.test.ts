import { suite } from "../support/suite.ts"

await suite("bot", "survival-odds")
