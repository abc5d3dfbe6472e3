// A tournament's report: one HTML file, with the ranking, each maze's scores, and a player for each entry's best game.
import { createHash } from "node:crypto"
import { basename } from "node:path"
import { gzipSync } from "node:zlib"
import { html, Markup } from "../markup.ts"
import { counted } from "../mazes/maze.ts"
import { fragmentOf } from "../web/links.ts"
import { bundle, licences, runtimeScript } from "../web/site.ts"
import { LIMITS } from "./limits.ts"
import type { Judged } from "./referee.ts"
import { OWN_GAME } from "./steering-only.ts"
import { INTERNALS, meanOf, type Standing, type Tournament } from "./tournament.ts"

function figure(score: number): string {
    return score.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 })
}

/** The editor saves "Dot Hunter" as arcade-Dot-Hunter.png. A name that two files share keeps its folder. */
function nameOf({ entry }: Standing, all: Standing[]): string {
    const short = (path: string): string => basename(path).replace(/^arcade-|\.(png|mkcd)$/gi, "")
    return all.filter(other => short(other.entry) === short(entry)).length > 1 ? entry : short(entry)
}

function remarksOf({ tried, error }: Standing): Markup[] {
    const own = tried.filter(name => OWN_GAME.includes(name))
    const calls = tried
        .filter(name => !own.includes(name))
        .map(name => (name === INTERNALS ? "the engine's insides" : name))
    return [
        ...(error ? [html`<small class="fault">Failed: ${error}</small>`] : []),
        ...(calls.length > 0 ? [html`<small class="fault">Tried, with no effect: ${calls.join(", ")}</small>`] : []),
        ...(own.length > 0 ? [html`<small>Its own game was left out: ${own.join(", ")}</small>`] : [])
    ]
}

function watchButton(name: string, played: Judged[]): Markup | undefined {
    if (played.length === 0) return undefined
    const { run } = played.reduce((best, game) => (game.run.score > best.run.score ? game : best))
    const caption = `${name}: ${counted(run.score, "point")} on ${run.name}, seed ${run.seed}`
    const link = fragmentOf({ run })
    return html`<button class="action" data-link="${link}" data-caption="${caption}" aria-label="Watch ${name}">
        Watch
    </button>`
}

/** Entries with the same figures share a place. The bot stands where its score puts it, and takes none. */
function rowOf(standing: Standing, { standings, bot, games }: Tournament, seeds: number): Markup {
    const { meanScore, wins, played } = standing
    const place = 1 + standings.findIndex(other => other.meanScore === meanScore && other.wins === wins)
    const name = standing === bot ? bot.entry : nameOf(standing, standings)
    const byMaze = Array.from({ length: games.length / seeds }, (_, maze) => {
        const scores = played.slice(maze * seeds, (maze + 1) * seeds).map(({ run }) => run.score)
        const mean = scores.length > 0 ? figure(meanOf(scores, seeds)) : "–"
        return html`<td>${mean}<small>${scores.join(", ")}</small></td>`
    })
    return html`<tr class="${standing === bot ? "bot" : ""}">
        <td class="place">${standing === bot || played.length === 0 ? "" : place}</td>
        <th scope="row">${name}${remarksOf(standing)}</th>
        <td class="mean">${figure(meanScore)}</td>
        <td>${wins} of ${games.length}</td>
        ${byMaze}
        <td>${watchButton(name, played)}</td>
    </tr>`
}

function tableOf(tournament: Tournament, seeds: number): Markup {
    const { standings, bot, games } = tournament
    const rows = [...standings, bot].sort((a, b) => b.meanScore - a.meanScore)
    const mazes = games.filter(({ seed }) => seed === 1).map(({ name }) => name)
    const headings = ["Place", "Robot", "Mean score", "Mazes cleared", ...mazes, "Best game"]
    return html`<table>
        <thead>
            <tr>
                ${headings.map(heading => html`<th scope="col">${heading}</th>`)}
            </tr>
        </thead>
        <tbody>
            ${rows.map(standing => rowOf(standing, tournament, seeds))}
        </tbody>
    </table>`
}

export async function reportOf(tournament: Tournament, seeds: number): Promise<string> {
    const { games, standings, cartridge } = tournament
    // The game and the runtime are 5 MB, which is too much for some schools' mail.
    const packed = gzipSync(JSON.stringify({ ...cartridge, runtime: runtimeScript() })).toString("base64")
    const script = await bundle("../../tournament/page/main.ts")
    const hash = createHash("sha256").update(script).digest("base64")
    const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}' 'unsafe-eval'`
    const style = new Markup(`<style>${await bundle("../../tournament/page/report.css")}</style>`)
    const scripts = new Markup(`<script id="game" type="text/plain">${packed}</script><script>${script}</script>`)
    const times = seeds === 1 ? "once" : `${seeds} times`
    return html`<!doctype html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta http-equiv="Content-Security-Policy" content="${policy}" />
                <title>Pocket Pac tournament</title>
                ${style}
            </head>
            <body>
                <main>
                    <h1>Robot tournament</h1>
                    <p>
                        ${counted(standings.length, "robot")} played ${counted(games.length / seeds, "maze")}, ${times}
                        each, under Classic's rules, for ${LIMITS.playSeconds} seconds at most. Only their steering
                        counted.
                    </p>
                    <div class="scroll" tabindex="0" role="region" aria-label="The ranking">
                        ${tableOf(tournament, seeds)}
                    </div>
                    <details>
                        <summary>Licences</summary>
                        <pre>${licences()}</pre>
                    </details>
                </main>
                ${scripts}
            </body>
        </html>`.text
}
