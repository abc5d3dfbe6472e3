/*
 * PacLife's world: a pure function of a set of settings, a seed and what the player does, in integers. Nothing steers the
 * population. Whirls bring strength in as food, moving uses it up, and the pacs are as many as that balance feeds.
 *
 * A handheld has about 1,000 instructions a frame for each pac of a storm. So pacs are entries in four lists, and though
 * each moves in every step, it eats, tires and steers only in every fourth: its turn. For the same reason the world is
 * a namespace and not an object, whose fields cost time and flash. `start` sets its whole state afresh.
 */
namespace pocket.paclife {
    export const STEPS_PER_SECOND = 30
    export const BYTES_PER_PAC = 8

    /** A pac's pose is a byte: its health, plus its gait, plus its heading. Gait 0 has the mouth wide open. */
    export const enum Pose {
        Heading = 15,
        Narrow = 16,
        Resting = 32,
        /** Straight on with its mouth shut: a newborn flies from its parent, and a starved pac drifts to its end. */
        Gliding = 48,
        Gait = Narrow | Resting,
        Motion = 63,
        Healthy = 64,
        Mega = 128,
        Count = 192
    }
}

namespace pocket.paclife.world {
    /** The mean and the peak start afresh in this step, to leave the first minute out. */
    const FIRST_SETTLED_STEP = 1801
    const MOST_STRENGTH = 30000
    /** Strength for each turn. A Mega Pac pays double. Rests are too rare and short to live on. */
    export const MOVE_COST = 8
    export const REST_GAIN = 3
    /** A green pac with less than this has under a second to live. */
    export const LAST_STRENGTH = 56

    export let set: number[]
    export let random: Random
    export let steps: number
    export let population: number
    /** The most pacs that there can be. */
    export let capacity: number
    export let mean: number
    export let peak: number
    /** The sum of the populations so far, and the number of steps in it, for the mean. */
    export let total: number
    let counted: number
    /** The pacs before this one have yet to move in this step. */
    export let waiting: number
    /** A pac to keep track of, as deaths move others about in the lists. */
    export let picked: number
    /** The square where the player's whirl has been steered for this step, or 0. A pac that is there gets picked. */
    export let touched: number
    /** What each pose adds to a place in a step. */
    let velocities: number[]

    /** Told where a pac is about to have children, and where one has died. They never change the world. */
    export let onBirth: ((place: number) => void) | undefined
    export let onDeath: ((place: number) => void) | undefined

    export let places: number[]
    export let poses: Buffer
    export let meals: Buffer
    /** Two bytes for each pac. */
    let strengths: Buffer

    /** In 32nds of a pixel a step. */
    function speedOf(pose: number): number {
        return pose >= Pose.Mega ? 22 : pose >= Pose.Healthy ? 26 : 20
    }

    /** The settings must keep the laws. `room` says how many pacs the memory holds, once all else has been made. */
    export function start(given: number[], seed: number, room: () => number): void {
        drop()
        set = given
        random = new Random(seed)
        steps = population = peak = total = counted = waiting = picked = touched = 0
        startWhirls()
        // A list that is written from its end is made at its full size, with no spare room and no copies.
        for (let pose = Pose.Count - 1; pose >= 0; pose--) {
            velocities[pose] = stride(pose, (pose & Pose.Gait) == Pose.Resting ? 0 : speedOf(pose))
        }
        capacity = Math.min(set[Setting.MaxEntities], room())
        places[capacity - 1] = 0
        strengths = Buffer.create(2 * capacity)
        poses = Buffer.create(capacity)
        meals = Buffer.create(capacity)
        for (let i = set[Setting.InitialPacs]; i > 0; i--) addPac(randomPlace(random))
    }

    /** Gives the world's memory back. */
    export function drop(): void {
        dropWhirls()
        velocities = []
        places = []
        poses = meals = strengths = hex``
    }

    export function strengthOf(pac: number): number {
        return strengths.getNumber(NumberFormat.UInt16LE, pac << 1)
    }

    /** Sets a pac's strength, and its pose: the health that goes with that strength, and this gait and heading. */
    export function setPac(pac: number, strength: number, motion: number): void {
        strengths.setNumber(NumberFormat.UInt16LE, pac << 1, strength)
        if (strength > set[Setting.MegaLevel]) motion += Pose.Mega
        else if (strength >= set[Setting.GreenLevel]) motion += Pose.Healthy
        poses[pac] = motion
    }

    function addPac(place: number): void {
        if (population == capacity) return
        places[population] = place
        meals[population] = 0
        const strength = set[Setting.GreenLevel] + random.below(set[Setting.BirthStrength] + 1)
        setPac(population++, strength, Pose.Gliding + random.below(16))
    }

    /** The last pac fills the gap. It has moved already, since a step goes from the last to the first. */
    function removePac(pac: number): void {
        if (onDeath) onDeath(places[pac])
        const last = --population
        places[pac] = places[last]
        meals[pac] = meals[last]
        setPac(pac, strengthOf(last), poses[last] & Pose.Motion)
        if (picked == last) picked = pac < last ? pac : 0
    }

    /** Gives the strength in the food of this cell. */
    function eat(pac: number, cell: number): number {
        const worth = Math.idiv(set[Setting.FoodMaxStrength] * freshness[cell], FOOD_LIFE)
        freshness[cell] = 0
        meals[pac] = (meals[pac] + 1) % set[Setting.SpawnLevel]
        if (meals[pac] == 0) {
            if (onBirth) onBirth(places[pac])
            for (let i = set[Setting.BirthSpawns]; i > 0; i--) addPac(places[pac])
        }
        return worth
    }

    /** Between walls, whatever has reached one turns away from it. */
    export function turnedAtWall(place: number, heading: number): number {
        if (set[Setting.WrapEdges] > 0) return heading
        const away = awayFromWall(place)
        return away < 0 ? heading : away + random.below(2)
    }

    /** Which way a pac turns: to food just ahead, or else to a whirl if it is hungry. The fed roam, and so spread out. */
    function steering(pac: number, place: number, pose: number): number {
        if (freshness[cellOf(place + (velocities[(pose + 2) & Pose.Heading] << 3))] > 0) return 2
        if (freshness[cellOf(place + (velocities[(pose - 2) & Pose.Heading] << 3))] > 0) return -2
        const sought = pose < Pose.Healthy ? whirls.length : 0
        if (sought == 0) return random.below(3) - 1
        const whirl = whirls[pac % sought]
        const dx = xOf(whirl) - xOf(place)
        const dy = yOf(whirl) - yOf(place)
        // It aims a little wide, and so goes round the whirl, where the food lands.
        return cosine(pose + 1) * dy > cosine(pose - 3) * dx ? 1 : -1
    }

    function takeTurn(pac: number, place: number, pose: number): void {
        let strength = strengthOf(pac)
        const cell = cellOf(place)
        if (touched > 0) if (squareOf(cell) == touched) picked = pac
        if (freshness[cell] > 0) strength = Math.min(strength + eat(pac, cell), MOST_STRENGTH)
        let heading = pose
        let gait = pose & Pose.Gait
        if (gait == Pose.Resting) {
            strength += REST_GAIN
            if (random.below(5) == 0) gait = 0
        } else {
            strength -= pose < Pose.Mega ? MOVE_COST : MOVE_COST << 1
            if (strength <= 0) return removePac(pac)
            if (gait == Pose.Gliding) {
                if (random.below(4) == 0) gait = 0
            } else if (gait == 0) {
                gait = Pose.Narrow
                heading += steering(pac, place, pose)
            } else gait = random.below(pose < Pose.Healthy ? 12 : 48) == 0 ? Pose.Resting : 0
            if (strength < LAST_STRENGTH) if (pose < Pose.Healthy) gait = Pose.Gliding
        }
        if (set[Setting.WrapEdges] > 0) places[pac] = wrapped(place)
        else heading = turnedAtWall(place, heading)
        setPac(pac, strength, gait + (heading & Pose.Heading))
    }

    /** A step is `beginStep`, then `movePacs` until none is waiting, then `endStep`. */
    export function beginStep(): void {
        stepWhirls()
        waiting = population
    }

    /** Moves the waiting pacs down to number `first`. How a step is split up makes no difference to the world. */
    export function movePacs(first: number): void {
        const turn = steps & 3
        for (let pac = waiting - 1; pac >= first; pac--) {
            const pose = poses[pac]
            const place = places[pac] + velocities[pose]
            places[pac] = place
            if ((pac & 3) == turn) takeTurn(pac, place, pose)
        }
        waiting = first
    }

    export function endStep(): void {
        touched = 0
        if (++steps == FIRST_SETTLED_STEP) total = counted = peak = 0
        // After hours the sum would outgrow a handheld's integers, so the past counts for half from then on.
        if (total > 0x20000000) {
            total >>= 1
            counted >>= 1
        }
        total += population
        counted++
        mean = Math.idiv(total + (counted >> 1), counted)
        peak = Math.max(peak, population)
    }
}
