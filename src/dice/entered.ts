import { refuse, type Spot } from '../refusal.ts';
import type { Faces } from './faces.ts';

/** Rolls with faces read off real dice, which must be exactly the ones that the roll calls for. */
export function drawEntered<Result>(entered: number[], spot: Spot | undefined, roll: (faces: Faces) => Result): Result {
  let used = 0;
  const result = roll((sides) => {
    const face = entered[used++];
    if (face === undefined) {
      const order = 'List every die, then the extra face for each explosion or critical roll.';
      refuse(`This roll needs another d${sides} after the ${entered.length} that you entered. ${order}`, { spot });
    }
    if (face < 1 || face > sides) {
      const zero = face === 0 && (sides === 10 || sides === 100);
      const advice = zero ? `Enter a die that shows 0 as ${sides}.` : `Enter a face from 1 to ${sides}.`;
      refuse(`A d${sides} cannot show ${face}. ${advice}`, { spot });
    }
    return face;
  });
  if (used < entered.length) {
    const extra = entered.slice(used).join(' ');
    refuse(`You entered ${entered.length} faces and this roll uses ${used}. Check the dice, or leave out ${extra}.`, {
      spot,
    });
  }
  return result;
}
