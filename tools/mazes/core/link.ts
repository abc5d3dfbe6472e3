// Under Node. For the web player, tools/web/site.ts bundles the same source in place of this file.
import { runInThisContext } from "node:vm"
import { coreSource } from "./source.ts"

export default runInThisContext(coreSource()) as (arcade: object) => unknown
