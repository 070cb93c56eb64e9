import { challengeCard } from '../../src/play/chronicles/challenge.ts';
import { advanceCard } from '../../src/play/chronicles/character/advance.ts';
import { draftCard } from '../../src/play/chronicles/character/draft.ts';
import { sheetEditCard } from '../../src/play/chronicles/character/paper.ts';
import { callCard } from '../../src/play/chronicles/check/call.ts';
import { checkCard } from '../../src/play/chronicles/check/check.ts';
import { contestCard } from '../../src/play/chronicles/contest.ts';
import { fightCard } from '../../src/play/chronicles/fight/tracker.ts';
import { poisonCard } from '../../src/play/chronicles/harm/poison.ts';
import { zeroCard } from '../../src/play/chronicles/harm/zero.ts';
import { matrixCard } from '../../src/play/chronicles/matrix.ts';
import { pleaCard } from '../../src/play/chronicles/plea.ts';
import { sessionAwardsCard } from '../../src/play/chronicles/session-awards.ts';
import { editView } from '../../src/views/approval.ts';
import { adjustForm, callView, otherSkillForm } from '../../src/views/chronicles/call.ts';
import {
  challengeForm,
  challengeMenu,
  challengeView,
  contestForm,
  contestView,
} from '../../src/views/chronicles/challenge.ts';
import { castForm, checkView, storyForm, strikeForm, sufferForm } from '../../src/views/chronicles/check.ts';
import { draftView, extrasForm, traitsForm } from '../../src/views/chronicles/draft.ts';
import { actForm, fightOrderMenu, fightView, hostMenu, moveForm } from '../../src/views/chronicles/fight.ts';
import { poisonView, zeroView } from '../../src/views/chronicles/harm.ts';
import { matrixView, twistForm } from '../../src/views/chronicles/matrix.ts';
import { sessionAwardsView } from '../../src/views/chronicles/points.ts';
import { advanceView, pleaView } from '../../src/views/chronicles/sheet-forms.ts';
import { type CardFace, cardFace } from '../shared/card.ts';

export const chroniclesCards: CardFace[] = [
  cardFace(checkCard, {
    view: checkView,
    forms: { advance: storyForm, cast: castForm, strike: strikeForm, suffer: sufferForm },
  }),
  cardFace(callCard, { view: callView, forms: { skill: otherSkillForm, adjust: adjustForm } }),
  cardFace(draftCard, { view: draftView, forms: { traits: traitsForm, extras: extrasForm } }),
  cardFace(sheetEditCard, { view: editView }),
  cardFace(advanceCard, { view: advanceView }),
  cardFace(pleaCard, { view: pleaView }),
  cardFace(matrixCard, { view: matrixView, forms: { word: twistForm } }),
  cardFace(contestCard, { view: contestView, forms: { roll: contestForm } }),
  cardFace(challengeCard, { view: challengeView, forms: { roll: challengeForm }, menus: { host: challengeMenu } }),
  cardFace(zeroCard, { view: zeroView }),
  cardFace(poisonCard, { view: poisonView }),
  cardFace(fightCard, {
    view: fightView,
    forms: { act: actForm, adjust: moveForm },
    menus: { numbers: hostMenu, page: fightOrderMenu },
  }),
  cardFace(sessionAwardsCard, { view: sessionAwardsView }),
];
