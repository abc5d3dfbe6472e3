// The site's page for teachers. It has no script, and each of its routes holds for a class behind one address.
import type { Published } from "../../project-files/repository.ts"
import { STARTER } from "../../project-files/starter.ts"
import { EDITOR, PROJECT_FILE } from "../../publishing/links.ts"
import type { Lesson } from "../../teaching/lessons.ts"
import { html, type Markup } from "../../markup.ts"

export const TEACHERS_STYLE = "teachers.css"

type LessonCard = Lesson & { picture?: string; address?: string }

interface Contents {
    name: string
    lessons: LessonCard[]
    published?: Published
    skillmap?: string
    /** The starter that holds the blocks' source, where the usual one does not. */
    offlineStarter?: string
}

function lessonCard({ title, opening, picture, address }: LessonCard, index: number): Markup {
    const heading = `${index + 1}. ${title}`
    return html`<li class="card">
        ${picture && html`<img src="${picture}" alt="" width="320" height="240" />`}
        <h3>${address ? html`<a href="${address}">${heading}</a>` : heading}</h3>
        <p>${opening}</p>
    </li>`
}

function lessonsSection({ lessons, published, skillmap }: Contents): Markup {
    const how = published
        ? html`Each opens in MakeCode Arcade, with no account and nothing to install. Give the class this page, or copy
          a lesson's link. The editor says "Unapproved content", as it does for any lesson that Microsoft has not
          reviewed.`
        : html`They open online once the project is on GitHub. Until then, <code>node pac editor</code> in a copy of its
              source has them on its home screen.`
    return html`<section>
        <h2>Lessons</h2>
        <p>${how}</p>
        ${
            skillmap &&
            html`<p class="route">
                <a class="action main" href="${skillmap}">Open the skillmap</a>
                It has the lessons in order, and keeps each pupil's progress in their browser.
            </p>`
        }
        <ol class="cards lessons">
            ${lessons.map(lessonCard)}
        </ol>
    </section>`
}

function fileCard(file: string, title: string, about: string): Markup {
    return html`<li class="card">
        <h3>${title}</h3>
        <p>${about}</p>
        <a class="action" href="${file}" download>Download ${file}</a>
    </li>`
}

function filesSection({ offlineStarter }: Contents): Markup {
    const mayNotShare = "Share may find it too big: then sign in, or press Save."
    const starter = offlineStarter ? "It fetches the Pac blocks, and is small enough to Share." : mayNotShare
    return html`<section>
        <h2>Projects to change</h2>
        <p>
            Download one. Then, in <a href="${EDITOR}">MakeCode Arcade</a>, press <b>Import</b> and choose
            <b>Import File</b>. Do not give a class Import URL: GitHub allows a school about ten of those an hour.
        </p>
        <ul class="cards">
            ${fileCard(STARTER, "The starter", `A small game in Blocks, with mazes to paint. ${starter}`)}
            ${
                offlineStarter &&
                fileCard(offlineStarter, "The starter, offline", `The same, with the Pac blocks in it. ${mayNotShare}`)
            }
            ${fileCard(PROJECT_FILE, "The whole project", `All of this site's game, in JavaScript. ${mayNotShare}`)}
        </ul>
    </section>`
}

function adviceSection({ published }: Contents): Markup {
    const guide = published && `https://github.com/${published.repository}/blob/HEAD/docs/teachers.md`
    return html`<section>
        <h2>Before the class</h2>
        <ul class="advice">
            <li>
                Try a lesson and Share on a pupil's computer and the school's network. They were tested in MakeCode's
                editor on a local server, and never on its live site.
            </li>
            <li>
                Work stays in the browser. A guest session loses it, and so does Safari after a week away.
                <b>Save</b> downloads a picture that holds the game.
            </li>
            <li>
                <code>node pac tournament FOLDER</code>, in a copy of the source, ranks the robots that pupils hand in.
            </li>
            ${guide && html`<li><a href="${guide}">The teachers' guide</a> says what usually goes wrong.</li>`}
        </ul>
    </section>`
}

export function teachersPage(contents: Contents): string {
    const title = `${contents.name} for teachers`
    return html`<!doctype html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="theme-color" content="#090a22" />
                <meta http-equiv="Content-Security-Policy" content="default-src 'self'" />
                <title>${title}</title>
                <link rel="icon" href="icon.svg" />
                <link rel="stylesheet" href="${TEACHERS_STYLE}" />
            </head>
            <body>
                <header>
                    <h1><img src="icon.svg" alt="" />${title}</h1>
                    <a class="action" href="index.html">Play the game</a>
                </header>
                <main>${lessonsSection(contents)} ${filesSection(contents)} ${adviceSection(contents)}</main>
                <footer>${contents.published?.tag} <a href="licences.txt">Licences</a></footer>
            </body>
        </html>`.text
}
