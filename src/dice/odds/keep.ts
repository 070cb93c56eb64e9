/**
 * The chances of each sum of the best `keep` of `count` dice, up to the sum `cap`. Both tables are indexed by value.
 *
 * It splits the rolls by the value of the worst kept die. Each kept die is worth that much, and those that beat it add
 * an excess, so no combination of dice is ever listed.
 */
export function keepHighest(die: Float64Array, count: number, keep: number, cap: number): Float64Array {
  const sums = new Float64Array(cap + 1);
  let below = 0;
  for (let worst = 0; worst < die.length && worst * keep <= cap; worst++) {
    const tie = die[worst] ?? 0;
    if (tie === 0) continue;
    const room = cap - worst * keep;
    const better = die.subarray(worst + 1);
    // Horner's rule over the number of better dice: one convolution for each.
    let excess: Float64Array = new Float64Array(0);
    for (let above = keep - 1; above >= 0; above--) {
      excess = addDie(excess, better, room);
      excess[0] = choose(count, above) * tiesAtLeast(keep - above, count - above, tie, below);
    }
    for (let extra = 0; extra < excess.length; extra++) {
      sums[worst * keep + extra] = (sums[worst * keep + extra] ?? 0) + (excess[extra] ?? 0);
    }
    below += tie;
  }
  return sums;
}

/** An upper estimate of the steps that `keepHighest` takes. */
export function keepWork(top: number, count: number, keep: number, cap: number): number {
  let work = cap;
  for (let worst = 0; worst <= top && worst * keep <= cap; worst++) {
    const room = cap - worst * keep;
    const better = Math.min(top - worst, room);
    const meanLength = Math.min(room, (better * Math.max(0, keep - 2)) / 2 + 1);
    work += keep * (4 * count + 50) + (keep - 1) * meanLength * better;
  }
  return work;
}

/** Adds a die whose table starts at 1, and forgets sums past `room`. */
function addDie(sums: Float64Array, die: Float64Array, room: number): Float64Array {
  const next = new Float64Array(sums.length === 0 ? 1 : Math.min(sums.length + die.length, room + 1));
  for (let sum = 0; sum < sums.length; sum++) {
    const chance = sums[sum] ?? 0;
    const faces = Math.min(die.length, room - sum);
    for (let face = 0; face < faces; face++) {
      next[sum + face + 1] = (next[sum + face + 1] ?? 0) + chance * (die[face] ?? 0);
    }
  }
  return next;
}

/** The chance that at least `needed` of `dice` dice tie with a value and the rest fall below it. */
function tiesAtLeast(needed: number, dice: number, tie: number, below: number): number {
  let chance = 0;
  let ways = 1;
  let belowAll = 1;
  for (let ties = dice; ties >= needed; ties--) {
    chance = chance * tie + ways * belowAll;
    ways *= ties / (dice - ties + 1);
    belowAll *= below;
  }
  return chance * tie ** needed;
}

function choose(from: number, taken: number): number {
  let ways = 1;
  for (let step = 1; step <= taken; step++) ways *= (from - taken + step) / step;
  return ways;
}
