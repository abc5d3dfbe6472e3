// Joins Rush to the web player, in a project that has its source.
namespace pocket.webPlayer {
    openRush = challenge => {
        if (challenge) rush.challenge(challenge.course, challenge.score)
        else rush.start()
    }
    rush.onResults = (course, score) => answer({ result: { course: course, score: score } })
}
