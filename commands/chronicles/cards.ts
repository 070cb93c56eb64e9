import { checkCard } from '../../src/play/chronicles/check.ts';
import { sessionAwardsCard } from '../../src/play/chronicles/session-awards.ts';
import { checkView } from '../../src/views/chronicles/check.ts';
import { sessionAwardsView } from '../../src/views/chronicles/points.ts';
import { type CardFace, cardFace } from '../shared/card.ts';

export const chroniclesCards: CardFace[] = [
  cardFace(checkCard, { view: checkView }),
  cardFace(sessionAwardsCard, { view: sessionAwardsView }),
];
