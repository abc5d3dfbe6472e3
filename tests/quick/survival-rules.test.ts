import { suite } from "../support/suite.ts"

suite("fixtures", "survival")
