import { callCard } from '../../src/play/retrofantasy/check/call.ts';
import { checkCard } from '../../src/play/retrofantasy/check/check.ts';
import { contestCard } from '../../src/play/retrofantasy/contest.ts';
import { awardsCard } from '../../src/play/retrofantasy/experience.ts';
import { attackCard } from '../../src/play/retrofantasy/fight/attack.ts';
import { fleshCard } from '../../src/play/retrofantasy/fight/flesh-wound.ts';
import { fightCard } from '../../src/play/retrofantasy/fight/tracker.ts';
import { doorCard } from '../../src/play/retrofantasy/harm/door.ts';
import { draftCard } from '../../src/play/retrofantasy/hero/draft.ts';
import { heroEditCard } from '../../src/play/retrofantasy/hero/paper.ts';
import { virtueCard } from '../../src/play/retrofantasy/virtue.ts';
import { wishCard } from '../../src/play/retrofantasy/wish.ts';
import { editView } from '../../src/views/approval.ts';
import { attackView, doorView, fleshView } from '../../src/views/retrofantasy/attack.ts';
import { callForm, callView, checkView } from '../../src/views/retrofantasy/check.ts';
import { contestForm, contestView, virtueView } from '../../src/views/retrofantasy/contest.ts';
import { draftView } from '../../src/views/retrofantasy/draft.ts';
import { draftForms } from '../../src/views/retrofantasy/draft-forms.ts';
import { answerForm, awardsView, wishView } from '../../src/views/retrofantasy/fate.ts';
import { aimForm, fightOrderMenu, fightView, hostMenu } from '../../src/views/retrofantasy/fight.ts';
import { type CardFace, cardFace } from '../shared/card.ts';

export const retrofantasyCards: CardFace[] = [
  cardFace(draftCard, { view: draftView, forms: draftForms }),
  cardFace(heroEditCard, { view: editView }),
  cardFace(checkCard, { view: checkView }),
  cardFace(callCard, { view: callView, forms: { roll: callForm } }),
  cardFace(contestCard, { view: contestView, forms: { other: contestForm } }),
  cardFace(virtueCard, { view: virtueView }),
  cardFace(wishCard, { view: wishView, forms: { answer: answerForm } }),
  cardFace(fightCard, { view: fightView, forms: { aim: aimForm }, menus: { numbers: hostMenu, page: fightOrderMenu } }),
  cardFace(attackCard, { view: attackView }),
  cardFace(doorCard, { view: doorView }),
  cardFace(fleshCard, { view: fleshView }),
  cardFace(awardsCard, { view: awardsView }),
];
