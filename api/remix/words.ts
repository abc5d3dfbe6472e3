// The game's words in a remixer's own language.
namespace pocket.remix {
    const PHRASE_BYTES = 60
    /** The small capitals have no accents, so each of these letters is shown as the one below it. */
    const ACCENTED = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ"
    const UNACCENTED = "AAAAAACEEEEIIIINOOOOOOUUUUYYSAAAAAACEEEEIIIINOOOOOOUUUUY"
    /** What is printed in every frame is translated once. */
    const MOST_REMEMBERED = 4

    /** In small letters, the longest first, so that "Game over" goes before "game". */
    const phrases: string[] = []
    const replacements: string[] = []
    let lately: string[] = []
    let latelyAs: string[] = []

    /** Each text may be a list, with a | between its phrases. */
    export function setWords(english: string, mine: string): void {
        const from = splitAt(english, "|")
        const to = from.length > 1 ? splitAt(mine, "|") : [mine]
        if (from.length != to.length) return warn(`The words differ:\n${from.length} English, ${to.length} yours`)
        for (let i = 0; i < from.length; i++) setPhrase(from[i].toLowerCase(), to[i])
        inOwnWords = translate
    }

    function setPhrase(phrase: string, mine: string): void {
        let place = phrases.indexOf(phrase)
        if (phrase == "" || (place >= 0 && replacements[place] == mine)) return
        if (place < 0) {
            if (!keepInSetUp(PHRASE_BYTES + phrase.length + mine.length, "more words")) return
            for (place = 0; place < phrases.length && phrases[place].length > phrase.length;) place++
            phrases.insertAt(place, phrase)
            replacements.insertAt(place, mine)
        }
        replacements[place] = mine
        if (phrase == "best" || phrase == "level") setMark(hud.marks[phrase == "best" ? 0 : 1], mine)
        lately = []
        latelyAs = []
        shell.redraw()
    }

    /** The bar has pictures for these words, with room for one letter. */
    function setMark(mark: Image, mine: string): void {
        mark.fill(Colour.Black)
        mark.print(inCapitals(mine.substr(0, 1)), 1, 0, Colour.Grey, image.font5)
    }

    export function inCapitals(words: string): string {
        let capitals = ""
        for (const letter of words) {
            if (letter == "¡" || letter == "¿") continue
            const accent = ACCENTED.indexOf(letter)
            const isSmall = letter >= "a" && letter <= "z"
            capitals +=
                accent >= 0 ? UNACCENTED[accent] : isSmall ? String.fromCharCode(letter.charCodeAt(0) - 32) : letter
        }
        return capitals
    }

    function isLetterAt(small: string, at: number): boolean {
        const code = small.charCodeAt(at)
        return code >= 97 && code <= 122
    }

    /** Replaces whole words, in any letter case. Where the game has capitals, so do the new words. */
    function translate(words: string): string {
        const known = lately.indexOf(words)
        if (known >= 0) return latelyAs[known]
        const small = words.toLowerCase()
        const isCapitals = inCapitals(words) == words
        let result = ""
        let done = 0
        for (let at = 0; at < small.length; at++) {
            if (at > 0 && isLetterAt(small, at - 1)) continue
            const place = phraseAt(small, at)
            if (place < 0) continue
            result +=
                words.substr(done, at - done) + (isCapitals ? inCapitals(replacements[place]) : replacements[place])
            done = at + phrases[place].length
            at = done - 1
        }
        lately = [words].concat(lately.slice(0, MOST_REMEMBERED))
        latelyAs = [result + words.substr(done)].concat(latelyAs.slice(0, MOST_REMEMBERED))
        return latelyAs[0]
    }

    function phraseAt(small: string, at: number): number {
        const code = small.charCodeAt(at)
        for (let place = 0; place < phrases.length; place++) {
            const phrase = phrases[place]
            if (phrase.charCodeAt(0) != code) continue
            if (small.substr(at, phrase.length) == phrase && !isLetterAt(small, at + phrase.length)) return place
        }
        return NOWHERE
    }
}
