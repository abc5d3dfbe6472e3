import { test } from "node:test"
import { suite } from "../support/suite.ts"

await suite("rush-play")
// Fewer seeds show nothing, since one lost train outweighs the difference.
if (process.env.POCKET_PAC_THOROUGH) await suite("rush-skill")
else test("rush-skill", { skip: "its 540 games run with POCKET_PAC_THOROUGH=1" })
