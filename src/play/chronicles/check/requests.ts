// The commands that ask for a check.

import { refuse } from '../../../refusal.ts';
import { tidyAmount } from '../../amount.ts';
import { dealCard } from '../../cards/cards.ts';
import { type Change, change } from '../../change.ts';
import { activeCharacter, isNpc, ownCharacter } from '../../characters.ts';
import { partyCharacters } from '../../fights.ts';
import { requireHost } from '../../hosts.ts';
import { andList, aside, line } from '../../line.ts';
import { findName, type Named } from '../../names.ts';
import { join, partyOf } from '../../party.ts';
import type { Table } from '../../table.ts';
import { readTarget } from '../../targets.ts';
import type { Person } from '../../world.ts';
import { isDead } from '../character/sheets.ts';
import { damageText } from '../harm/amounts.ts';
import { approachOf, claimUse, isDice, requireNoTypo, rollablesOf, type Typed } from './approach.ts';
import { partySkills } from './options.ts';
import { beginCheck, playerOf } from './rolling.ts';
import { callStore, type Plan, type Threat } from './states.ts';

/** Each gets a card of their own, and Discord limits how fast those can be posted. */
const MOST_CALLED = 20;

export interface CheckRequest extends Typed {
  vs?: string;
  spend?: number;
  ask_help?: boolean;
  character?: string;
  secret?: boolean;
  use?: string;
  label?: string;
}

export function makeCheck(table: Table, request: CheckRequest): void {
  const character =
    request.character === undefined
      ? activeCharacter(table)
      : ownCharacter(table, request.character, 'roll for that character');
  const approach = approachOf(table, character, request);
  const player = playerOf(table, character);
  const plan: Plan = {
    rollerId: (character ?? player).id,
    approach,
    target: readTarget(table, request.vs),
    label: table.said(request.label),
    purpose: null,
  };
  if (!character || !isNpc(character)) join(table, player);
  change(table, 'roll', (rolling) => {
    rolling.secret = request.secret || (character?.hidden ?? false);
    const remark = request.use && character ? claimUse(rolling, character, approach, request.use) : undefined;
    beginCheck(rolling, plan, player, { spend: request.spend, askHelp: request.ask_help, remark });
  });
}

/** Posts a roll that someone else is to make. */
export function callFor(calling: Change, plan: Plan, playerId: number): number {
  return dealCard(
    calling,
    callStore,
    { plan, paid: [], open: true, needsApproval: false, checkId: null, cancelled: false },
    playerId,
  ).id;
}

export interface CallRequest extends Typed {
  vs?: string;
  player?: Person;
  label?: string;
  damage?: string;
  sanity?: boolean;
}

/** In full, so that those who lack the skill roll it, and earn their marks, under the same name. */
function calledSkill(table: Table, typed: string, known: Named[]): string {
  const name = findName(typed, known)?.name;
  if (name) return name;
  const theirOwn = partyCharacters(table).flatMap((character) => rollablesOf(table, character));
  requireNoTypo(typed, theirOwn);
  return typed;
}

export function callChecks(table: Table, request: CallRequest): void {
  requireHost(table, 'call for a roll');
  const { player, sanity = false } = request;
  const named = player && table.member(player);
  if (named) join(table, named);
  const known = partySkills(table);
  const asDice = isDice(request.skill ?? '', known);
  const skill = request.skill && !asDice ? calledSkill(table, request.skill, known) : request.skill;
  const members = named
    ? [named]
    : partyOf(table).flatMap(({ member, characterId }) =>
        (characterId === null ? asDice : !isDead(table, { id: characterId })) ? member : [],
      );
  if (members.length === 0)
    refuse('Nobody in the party has a character yet. Name a player, and give dice such as 2K1 as the skill.');
  if (members.length > MOST_CALLED)
    refuse(`A call reaches ${MOST_CALLED} players at most. Name one, or mark some away.`);

  const damage = request.damage ? tidyAmount(table, damageText(request.damage)) : null;
  const purpose: Threat | null =
    sanity || damage ? { type: 'threat', sanity, damage, attack: null, swapped: false } : null;
  const typed = { ...request, skill, attribute: request.attribute ?? (sanity && !skill ? 'Spirit' : undefined) };
  const target = readTarget(table, request.vs);
  if (purpose && target === null) refuse('A roll that can hurt needs a difficulty. Add vs.');
  change(table, 'points.call', (calling) => {
    const label = table.said(request.label);
    const rollers = members.map((member) => {
      const character = activeCharacter(table, member.id);
      if (!character && !asDice) refuse(`${member.name} has no character. Give dice, such as 2K1, as the skill.`);
      const roller = character ?? member;
      callFor(
        calling,
        { rollerId: roller.id, approach: approachOf(table, character, typed, !asDice), target, label, purpose },
        member.id,
      );
      return roller;
    });
    calling.log(line`${table.me} called on ${andList(rollers)} to roll${aside(label)}.`);
  });
}
