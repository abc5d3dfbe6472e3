// Prints how long a tournament of 30 entries takes, with 10 games each and an empty cache.
// Run it with `node --import tsx tests/bench/tournament.ts`. It is no test, because its figure depends on the machine.
import { folderWith, pacProcess, scratch } from "../support/cli.ts"
import { CHEAT, ENDLESS_LOOP, ROBOT } from "../support/robots.ts"

// No two are the same program, or one compile would serve both.
const robots = Array.from({ length: 28 }, (_, i) => ROBOT.replace("> 2", `> ${i % 10}`).replace("1000", 1000 + i))
const entries = [...robots, ROBOT + CHEAT, ENDLESS_LOOP].map((main, i) => [`class/pupil-${i + 1}.ts`, main])
const cwd = folderWith(Object.fromEntries(entries))
for (const seed of ["1", "2"])
    await pacProcess(["maze", "new", "--seed", seed, "--to", "picture", "-o", `maze-${seed}.txt`], { cwd })

const start = performance.now()
const call = ["tournament", "class", "--mazes", "maze-1.txt,maze-2.txt", "--seeds", "5"]
const { stdout, stderr } = await pacProcess(call, { cwd, env: { POCKET_PAC_CACHE: scratch() } })
console.log(stdout || stderr, `${Math.round((performance.now() - start) / 1000)} s in ${cwd}`)
