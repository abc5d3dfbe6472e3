// Checks a page with axe, the accessibility checker.
import assert from "node:assert/strict"
import axe from "axe-core"
import type { Page } from "playwright-core"

/** Fails if axe finds anything in the page as it is now, and lists each rule that is broken and where. */
export async function expectAccessible(page: Page): Promise<void> {
    // The page's content security policy would refuse a script tag.
    await page.evaluate(axe.source)
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`)
    const findings = violations.flatMap(rule =>
        rule.nodes.map(node => `${rule.id} at ${node.target.join(" ")}: ${node.failureSummary}`)
    )
    assert.deepEqual(findings, [])
}
