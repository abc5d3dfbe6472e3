import { suite } from "../support/suite.ts"

suite("fixtures", "arcade-tables", "arcade")
