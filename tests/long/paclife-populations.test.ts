import { suite } from "../support/suite.ts"

suite("paclife-populations")
