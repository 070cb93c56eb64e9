// Whose turn it is once something has happened, and what a new round brings.

import {
  type Arena,
  beginRound,
  fighterOf,
  type Stance,
  stanceSchema,
} from '../../../rules/retrofantasy/combat/arena.ts';
import { isUp } from '../../../rules/retrofantasy/condition.ts';
import { fighterIn, settleTurn } from '../../../rules/turns.ts';
import { updateCard } from '../../cards/cards.ts';
import type { Change } from '../../change.ts';
import { line } from '../../line.ts';
import type { Character, Table } from '../../table.ts';
import { conditionOf, letTerrorFade } from '../condition.ts';
import { doorsInRound } from '../harm/door-state.ts';
import { arenaOf, saveBodies } from './combatants.ts';
import { type Fight, type Fighter, fightStore, fightWith } from './state.ts';

export function canAct(table: Table, { id, stance }: Fighter): boolean {
  const character = table.need('characters', id);
  return !character.struck && !character.retired && stance.panic === 0 && isUp(conditionOf(table, character));
}

/** Initiative is rolled once, so a round follows the last without waiting for anyone. */
export function nextRound(passing: Change, fight: Fight): Fight {
  const { table } = passing;
  const afresh = (fighter: Fighter): Fighter => ({ ...fighter, done: false, stance: beginRound(fighter.stance) });
  const fighters = fight.fighters.map(afresh);
  const left = fight.left?.map(afresh) ?? [];
  passing.log(line`Round ${fight.round + 1} begins.`);
  for (const fighter of fighters) letTerrorFade(passing, fighter, 1);
  doorsInRound(
    passing,
    fighters.map(({ id }) => id),
  );
  return settleTurn({ ...fight, round: fight.round + 1, fighters, left }, (fighter: Fighter) => canAct(table, fighter));
}

/** Ends the holds that cannot last, and passes the turn on unless an attack is waiting. */
export function settled(passing: Change, fight: Fight): Fight {
  const { table } = passing;
  const stands = (id: number): boolean => fighterIn(fight, id) !== undefined && isUp(conditionOf(table, { id }));
  const fighters = fight.fighters.map((fighter) => {
    const { hold } = fighter.stance;
    return hold && !(stands(fighter.id) && stands(hold.foeId))
      ? { ...fighter, stance: { ...fighter.stance, hold: null } }
      : fighter;
  });
  if (fight.attackId !== null) return { ...fight, fighters };
  const next: Fight = settleTurn({ ...fight, fighters }, (fighter: Fighter) => canAct(table, fighter));
  return next.turnId === null && fighters.some(({ done }) => done) ? nextRound(passing, next) : next;
}

/** Saves what happened in an arena, and returns the fight as that leaves it. */
export function leaveArena(saving: Change, fight: Fight, arena: Arena): Fight {
  saveBodies(saving, arena);
  const fighters = fight.fighters
    .map((fighter) => ({ ...fighter, stance: stanceSchema.parse(fighterOf(arena, fighter.id)) }))
    .sort((one, other) => arena.last.lastIndexOf(one.id) - arena.last.lastIndexOf(other.id));
  return settled(saving, { ...fight, fighters });
}

/** For something that befalls one character, in a fight or out of one. */
export function befall(changing: Change, character: Character, act: (arena: Arena) => void): void {
  const { table } = changing;
  const arena = arenaOf(table, fightWith(table, character)?.state, changing.faces, character);
  act(arena);
  // Read again, since `act` may have left the fight waiting for a choice.
  const card = fightWith(table, character);
  if (card) updateCard(changing, fightStore, card, leaveArena(changing, card.state, arena));
  else saveBodies(changing, arena);
}

/** Also brings the tracker up to date with the character's pools. It does nothing outside a fight. */
export function setStance(changing: Change, character: Character, values: Partial<Stance>): void {
  befall(changing, character, (arena) => Object.assign(fighterOf(arena, character.id), values));
}
