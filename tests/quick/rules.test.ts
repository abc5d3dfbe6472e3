import { CHECK_FILES, suite } from "../support/suite.ts"

/** These play hundreds of games, and tests/long runs them. Every other file is run here. */
const ELSEWHERE = [
    "bot",
    "survival-odds",
    "properties",
    "released-play",
    "reshape",
    "maze-play",
    "paclife-populations",
    "rush-beginner",
    "rush-play",
    "rush-skill"
]

await suite(...CHECK_FILES.filter(name => !ELSEWHERE.includes(name)))
