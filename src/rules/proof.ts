import { createHash, createHmac } from 'node:crypto';
import { seededFaces } from '../dice/faces.ts';
import { LIMITS } from '../dice/limits.ts';

/** Each die of a draw, in order, as its sides and its face. */
type Dice = readonly (readonly [sides: number, face: number])[];

export interface NumberedDraw {
  number: number | null;
  faces: Dice;
}

export interface RecordedDraw extends NumberedDraw {
  /** Its place in the log. */
  id: number;
  number: number;
  seed: string | null;
}

/** What a session publishes. */
export interface Seal {
  commitment: string;
  secret: string;
  drawCount: number;
  digest: string;
}

/** Draw numbers from one to another. */
export type Run = [first: number, last: number];

export interface Findings {
  secretFits: boolean;
  digestFits: boolean;
  altered: Run[];
  missing: Run[];
  reordered: Run[];
  /** There twice, or past the final count. */
  added: Run[];
}

/** Published when a session starts: it binds the bot to the secret without giving it away. */
export function commitmentTo(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** The seed of a session's numbered draw. */
export function seedOf(secret: string, number: number): string {
  return createHmac('sha256', secret).update(String(number)).digest('hex');
}

/** A line a draw, such as `2 d10=5 d10=4`. It holds no name or label, so erasing a person leaves it true. */
export function digestOf(draws: readonly NumberedDraw[]): string {
  const hash = createHash('sha256');
  for (const { number, faces } of draws)
    hash.update(`${number}${faces.map(([sides, face]) => ` d${sides}=${face}`).join('')}\n`);
  return hash.digest('hex');
}

function comesFrom(seed: string, dice: Dice): boolean {
  const faces = seededFaces(seed);
  return dice.length > 0 && dice.every(([sides, face]) => faces(sides) === face);
}

export function runsOf(numbers: Iterable<number>): Run[] {
  const runs: Run[] = [];
  for (const number of [...new Set(numbers)].sort((one, other) => one - other)) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

function gapsIn(numbers: Iterable<number>, count: number): Run[] {
  const gaps: Run[] = [];
  let next = 1;
  for (const [first, last] of [...runsOf(numbers), [count + 1, count + 1] satisfies Run]) {
    if (first > next) gaps.push([next, first - 1]);
    next = last + 1;
  }
  return gaps;
}

/** Recomputes every face of a session's draws, which come in the order that they were recorded. */
export function audit({ commitment, secret, drawCount, digest }: Seal, draws: readonly RecordedDraw[]): Findings {
  const secretFits = commitmentTo(secret) === commitment;
  const digestFits = digestOf(draws) === digest;
  const seeds = new Set(draws.map(({ number }) => seedOf(secret, number)));
  const [altered, reordered, added]: [number[], number[], number[]] = [[], [], []];
  const seen = new Set<number>();

  draws.forEach(({ id, number, seed, faces }, index) => {
    if (number > drawCount || seen.has(number)) added.push(number);
    else seen.add(number);

    // With the wrong secret every draw would look altered, though none need be.
    const ownSeed = seedOf(secret, number);
    if (secretFits && !(seed === ownSeed && comesFrom(ownSeed, faces))) {
      const isAnothers = seed !== null && seed !== ownSeed && seeds.has(seed) && comesFrom(seed, faces);
      (isAnothers ? reordered : altered).push(number);
    }

    // An act that contains another is logged after it, so a falling number is a fault only if the digest disagrees.
    const previous = draws[index - 1];
    if (previous && (id < previous.id || (number < previous.number && !digestFits)))
      reordered.push(previous.number, number);
  });

  const missing = gapsIn(seen, drawCount);
  return {
    secretFits,
    digestFits,
    altered: runsOf(altered),
    missing,
    reordered: runsOf(reordered),
    added: runsOf(added),
  };
}

export function isSound({ secretFits, digestFits, altered, missing, reordered, added }: Findings): boolean {
  return secretFits && digestFits && [altered, missing, reordered, added].every((runs) => runs.length === 0);
}

export interface FaceCount {
  sides: number;
  rolled: number;
  /** How often each face came up, from 1. */
  counts: number[];
}

/** The most rolled kind of die comes first. */
export function countFaces(draws: readonly NumberedDraw[]): FaceCount[] {
  const bySides = new Map<number, FaceCount>();
  for (const [sides, face] of draws.flatMap(({ faces }) => faces)) {
    if (face < 1 || face > sides || sides > LIMITS.sides) continue;
    const kind = bySides.get(sides) ?? { sides, rolled: 0, counts: Array<number>(sides).fill(0) };
    bySides.set(sides, kind);
    kind.rolled++;
    kind.counts[face - 1] = (kind.counts[face - 1] ?? 0) + 1;
  }
  return [...bySides.values()].sort((one, other) => other.rolled - one.rolled || one.sides - other.sides);
}
