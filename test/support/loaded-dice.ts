import seedrandom from 'seedrandom';

/** Rolls the faces in `queue`, then from a seeded generator. A face that does not fit its die goes in `mistakes`. */
export function loadedDice(faces: number[]) {
  const queue = [...faces];
  const mistakes: string[] = [];
  const random = seedrandom('table');
  const roll = (sides: number): number => {
    const face = queue.shift() ?? 1 + Math.floor(random() * sides);
    if (face < 1 || face > sides) mistakes.push(`The face ${face} was given to a d${sides}.`);
    return Math.max(1, Math.min(face, sides));
  };
  return { queue, roll, mistakes };
}
