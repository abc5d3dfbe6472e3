import { suite } from "../support/suite.ts"

await suite("paclife-populations")
