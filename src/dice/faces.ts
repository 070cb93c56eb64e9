import seedrandom from 'seedrandom';

/** Gives the next face of a die, from 1 to `sides`. A Fate die has three sides. */
export type Faces = (sides: number) => number;

export function seededFaces(seed: string): Faces {
  const random = seedrandom(seed);
  return (sides) => 1 + Math.floor(random() * sides);
}

/** Replays known faces. A list that does not fit is a bug here; faces that a person typed go through `drawEntered`. */
export function listedFaces(list: number[]): Faces {
  let used = 0;
  return (sides) => {
    const face = list[used++];
    if (face === undefined) throw new RangeError(`All ${list.length} listed faces are used up`);
    if (face < 1 || face > sides) throw new RangeError(`A d${sides} cannot show the listed face ${face}`);
    return face;
  };
}
