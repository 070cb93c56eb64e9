// An attack is one card, which advances as its choices are made.
import { refuse } from '../../../refusal.ts';
import { type Arena, fighterOf, type Step } from '../../../rules/retrofantasy/combat/arena.ts';
import {
  advance,
  type Exchange,
  foeOf,
  guardsAgainst,
  slipIn,
  type Task,
} from '../../../rules/retrofantasy/combat/exchange.ts';
import { MOVES, movesOf } from '../../../rules/retrofantasy/combat/grapple.ts';
import { standingGuard } from '../../../rules/retrofantasy/combat/guards.ts';
import { correctRoll } from '../../../rules/roll.ts';
import { dealCard, findCard, updateCard } from '../../cards/cards.ts';
import type { Action, CardKind } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { requireControl } from '../../characters.ts';
import { requireFight } from '../../fights.ts';
import { line, type Spoken } from '../../line.ts';
import { rollRulesOf } from '../../rolls.ts';
import type { Table } from '../../table.ts';
import { heroOf, saveHero } from '../hero/sheets.ts';
import { arenaOf, gistOf } from './combatants.ts';
import { leaveArena } from './rounds.ts';
import { type Attack, attackStore, type Fight, fightOn, fightStore, questionOf } from './state.ts';

export interface AttackScene {
  gist: Spoken;
  steps: (Omit<Step, 'line'> & { line: Spoken })[];
  hit: boolean;
  waiting: {
    name: string;
    question: string;
    isDefence: boolean;
    choices: { key: string; label: string; best: boolean }[];
  } | null;
}

function choicesFor(
  arena: Arena,
  { blow }: Attack,
  { type, who }: Task,
): NonNullable<AttackScene['waiting']>['choices'] {
  const fighter = fighterOf(arena, who);
  if (type === 'move')
    return movesOf(fighter, foeOf(arena, blow, fighter)).map((key) => ({ key, label: MOVES[key], best: false }));
  if (type === 'defence') {
    const guards = guardsAgainst(arena, blow);
    const best = standingGuard(fighter, guards);
    return guards.length > 0
      ? guards.map((guard) => ({ key: guard.key, label: `${guard.name} (${guard.value})`, best: guard === best }))
      : [{ key: 'none', label: 'No defence', best: true }];
  }
  const slip = slipIn({ type, who });
  return [
    { key: 'ignore', label: `Ignore ${slip} (1 Fate)`, best: true },
    { key: 'accept', label: `Take the ${slip}`, best: false },
  ];
}

function logSteps(logging: Change, { steps }: Arena, { hero }: { hero: boolean }): void {
  logging.kind = hero ? 'roll.attack' : 'fight.attack';
  logging.log(gistOf(steps));
}

/** Deals the card, as far on as it gets by itself, and returns the fight after it. */
export function dealAttack(attacking: Change, fight: Fight, arena: Arena, exchange: Exchange, answer?: string): Fight {
  const attacker = fighterOf(arena, exchange.blow.attackerId);
  advance(arena, exchange, answer);
  logSteps(attacking, arena, attacker);
  const card = dealCard(attacking, attackStore, { ...exchange, steps: arena.steps });
  return leaveArena(attacking, { ...fight, attackId: card.open ? card.id : null }, arena);
}

/** When the fight ends, or one of the two leaves it, while a choice is still to be made. */
export function dropAttack(dropping: Change, fight: Fight, leaverId?: number): Fight {
  const card = fight.attackId === null ? undefined : findCard(dropping.table, attackStore, fight.attackId);
  if (card) {
    const { blow, steps } = card.state;
    if (leaverId !== undefined && leaverId !== blow.attackerId && leaverId !== blow.defenderId) return fight;
    updateCard(dropping, attackStore, card, {
      blow,
      tasks: [],
      steps: [...steps, { line: ['The attack is called off.'], gist: true }],
    });
  }
  return { ...fight, attackId: null };
}

function answered(answering: Change, attack: Attack, choose: (arena: Arena) => string): Attack {
  const { table } = answering;
  const card = requireFight(table, fightStore);
  const arena = arenaOf(table, card.state, answering.faces);
  const exchange = structuredClone({ blow: attack.blow, tasks: attack.tasks });
  const chooser = fighterOf(arena, attack.tasks[0]?.who ?? 0);
  advance(arena, exchange, choose(arena));
  logSteps(answering, arena, chooser);
  const attackId = exchange.tasks.length > 0 ? card.state.attackId : null;
  updateCard(answering, fightStore, card, leaveArena(answering, { ...card.state, attackId }, arena));
  return { ...exchange, steps: [...attack.steps, ...arena.steps] };
}

const waiting: Pick<Action<Attack>, 'who' | 'closed'> = {
  who: (table, { state }) => requireControl(table, table.need('characters', state.tasks[0]?.who ?? 0), 'choose that'),
  closed: (_table, { state }) => (state.tasks.length > 0 ? null : 'That attack is over.'),
};

function sceneOf(table: Table, attack: Attack): AttackScene {
  const [task] = attack.tasks;
  const fight = task && fightOn(table);
  return {
    gist: table.speak(gistOf(attack.steps)),
    steps: attack.steps.map((step) => ({ ...step, line: table.speak(step.line) })),
    hit: attack.steps.some(({ gist, working }) => gist && working),
    waiting:
      task && fight
        ? {
            name: table.nameOf(task.who),
            question: questionOf(task),
            isDefence: task.type === 'defence',
            choices: choicesFor(arenaOf(table, fight.state), attack, task),
          }
        : null,
  };
}

export const attackCard: CardKind<Attack, AttackScene> = {
  ...attackStore,
  logAs: 'fight.attack',
  scene: (table, { state }) => sceneOf(table, state),
  actions: {
    answer: { ...waiting, step: (answering, { state }, { arg }) => answered(answering, state, () => arg) },
    always: {
      ...waiting,
      step(answering, { state }) {
        const hero = answering.table.need('characters', state.blow.defenderId);
        saveHero(answering, hero, { ...heroOf(hero), standing: 'best' });
        answering.log(line`${hero} defends without being asked from now on.`);
        return answered(
          answering,
          state,
          (arena) => standingGuard(fighterOf(arena, hero.id), guardsAgainst(arena, state.blow))?.key ?? '',
        );
      },
    },
  },
  rolls: {
    of: ({ blow }) => (blow.attack ? [blow.attack] : []),
    correct(correcting, { state }, { target, modifier }) {
      const { blow, tasks, steps } = state;
      if (!blow.attack || tasks[0]?.type !== 'defence')
        refuse(
          'That attack has landed or missed. Take it back with `/undo`, or set the damage right with `/harm` or `/heal`.',
        );
      if (target !== undefined) refuse('An attack has no difficulty. Give its whole modifier instead.');
      const attack = correctRoll(blow.attack, { modifier }, rollRulesOf(correcting.table));
      correcting.announce(
        line`${correcting.table.me} corrected ${{ id: blow.attackerId }}’s attack to ${attack.total}.`,
      );
      return {
        tasks,
        blow: { ...blow, attack },
        steps: [...steps, { line: [`The GM corrects the attack to ${attack.total}.`] }],
      };
    },
  },
};
