// One player holds another's hero to a virtue.
import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { VIRTUE_XP } from '../../rules/retrofantasy/rewards.ts';
import { saidSchema } from '../../store/stored.ts';
import { dealCard } from '../cards/cards.ts';
import { hostOrSolo, ownerOrHost } from '../cards/guards.ts';
import type { Action, CardKind } from '../cards/kind.ts';
import { change } from '../change.ts';
import { activeCharacter, characterNamed, isNpc, ownCharacter, requireControl } from '../characters.ts';
import { mayHost, requireHost } from '../hosts.ts';
import { andList, aside, line } from '../line.ts';
import { resolveName } from '../names.ts';
import { adjustPool } from '../pools.ts';
import type { Table } from '../table.ts';
import { requireAble, trialsOf } from './check/trials.ts';
import { XP } from './pool-names.ts';

const virtueSchema = z.object({
  /** A hero, or the GM, who gains nothing. */
  challengerId: z.int(),
  heroId: z.int(),
  virtue: z.string(),
  value: z.int(),
  about: saidSchema.nullable(),
  face: z.int().nullable(),
  phase: z.enum(['asked', 'free', 'compelled', 'rewarded', 'unrewarded', 'withdrawn']),
});
type Challenge = z.infer<typeof virtueSchema>;

export interface VirtueScene extends Omit<Challenge, 'about'> {
  challenger: string;
  hero: string;
  about: string | null;
}

function inPhase(
  phase: Challenge['phase'],
  who: Action<Challenge>['who'],
  step: Action<Challenge>['step'],
): Action<Challenge> {
  return { who, step, closed: (_table, { state }) => (state.phase === phase ? null : 'That challenge has moved on.') };
}

const challenged: Action<Challenge>['who'] = (table, { state }) =>
  requireControl(table, table.need('characters', state.heroId), 'answer that');

export const virtueCard: CardKind<Challenge, VirtueScene> = {
  name: 'retrofantasy.virtue',
  logAs: 'challenge.virtue',
  state: virtueSchema,
  awaits(table, { phase, heroId, virtue }) {
    const hero = table.need('characters', heroId);
    if (phase === 'asked') return { who: [hero.playerId ?? 'host'], to: line`${hero} is challenged to be ${virtue}.` };
    return phase === 'compelled' ? { who: ['host'], to: line`Did ${hero} act true to ${virtue}?` } : null;
  },
  scene: (table, { state }) => ({
    ...state,
    challenger: table.nameOf(state.challengerId),
    hero: table.nameOf(state.heroId),
    about: state.about?.said ?? null,
  }),
  actions: {
    roll: inPhase('asked', challenged, (rolling, { state }) => {
      const face = rolling.faces(10);
      const compelled = face < state.value;
      rolling.kind = 'roll.virtue';
      rolling.log(
        line`${{ id: state.heroId }} rolled ${face} against ${state.virtue} ${state.value}, and ${compelled ? 'must act on it' : 'is free to choose'}.`,
      );
      return { ...state, face, phase: compelled ? 'compelled' : 'free' };
    }),
    yield: inPhase('asked', challenged, (yielding, { state }) => {
      yielding.log(line`${{ id: state.heroId }} gave in to ${state.virtue} without a roll.`);
      return { ...state, phase: 'compelled' };
    }),
    withdraw: inPhase('asked', ownerOrHost('withdraw that'), (withdrawing, { state }) => {
      withdrawing.log(line`${withdrawing.table.me} withdrew a virtue challenge.`);
      return { ...state, phase: 'withdrawn' };
    }),
    reward: inPhase('compelled', hostOrSolo('confirm that'), (awarding, { state }) => {
      const heroes = [state.challengerId, state.heroId]
        .flatMap((id) => awarding.table.get('characters', id) ?? [])
        .filter((one) => !isNpc(one));
      for (const hero of heroes) adjustPool(awarding, hero, XP, VIRTUE_XP);
      awarding.kind = 'points.award';
      awarding.log(line`${andList(heroes)} gained ${VIRTUE_XP} XP from a challenge to ${state.virtue}.`);
      return { ...state, phase: 'rewarded' };
    }),
    deny: inPhase('compelled', hostOrSolo('decide that'), (denying, { state }) => {
      denying.log(line`${denying.table.me} gave no XP for a challenge to ${state.virtue}.`);
      return { ...state, phase: 'unrewarded' };
    }),
  },
};

export function challengeVirtue(
  table: Table,
  values: { opponent: string; virtue: string; character?: string; about?: string },
): void {
  const hero = characterNamed(table, values.opponent);
  const asHost = values.character === undefined && !activeCharacter(table) && mayHost(table);
  if (asHost) requireHost(table, 'challenge a virtue');
  const own = asHost ? undefined : ownCharacter(table, values.character, 'challenge in that character’s name');
  // The card is public, so the GM stands in for a hidden NPC.
  const challenger = own && !own.hidden ? own : table.me;
  if (isNpc(hero)) refuse(`${hero.name} is an NPC, and has no virtues.`);
  if (challenger.id === hero.id) refuse('It takes another player to challenge a virtue. Roll your own with `/check`.');
  requireAble(table, hero, null);
  const { name, base } = resolveName(
    values.virtue,
    trialsOf(table, hero).filter(({ kind }) => kind === 'virtue'),
    `virtue of ${hero.name}’s`,
  );
  change(table, 'challenge.virtue', (challenging) => {
    const about = table.said(values.about);
    dealCard(challenging, virtueCard, {
      challengerId: challenger.id,
      heroId: hero.id,
      virtue: name,
      value: base.amount,
      about,
      face: null,
      phase: 'asked',
    });
    challenging.log(line`${challenger} challenged ${hero} to be ${name}${aside(about)}.`);
  });
}
