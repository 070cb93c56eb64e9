import { chroniclesCards } from './chronicles/cards.ts';
import { retrofantasyCards } from './retrofantasy/cards.ts';
import { diceFace } from './roll.ts';
import type { Deck } from './shared/card.ts';

/** Every kind of card. One that a release has stored stays here for good. */
export const deck: Deck = new Map(
  [diceFace, ...chroniclesCards, ...retrofantasyCards].map((face) => [face.kind.name, face]),
);
