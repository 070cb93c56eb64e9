// Damage that comes of a check: dealt by a Direct action that succeeds, or taken after a failed reaction.

import { refuse } from '../../../refusal.ts';
import { formatCode, type RollCode } from '../../../rules/chronicles/code.ts';
import { FISTS, TWEAKS, type Tweak, tweaked } from '../../../rules/chronicles/damage.ts';
import { rankCode } from '../../../rules/chronicles/ranks.ts';
import { type Card, fieldOf, type Input } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { isNpc, setHidden } from '../../characters.ts';
import { mayHost, requireHost, requireSelfOrHost } from '../../hosts.ts';
import { type Line, line } from '../../line.ts';
import { resolveName } from '../../names.ts';
import { readNumber } from '../../numbers.ts';
import type { Character, Table } from '../../table.ts';
import { npcSheetOf, sheetOf, traitCalled } from '../character/sheets.ts';
import { endDirect, fightOn, foesIn } from '../fight/state.ts';
import { harmOf } from '../harm/amounts.ts';
import { inflict } from '../harm/inflict.ts';
import { HEALTH, PSYCHE } from '../pool-names.ts';
import { type Check, foeOf, hasFailed, type Threat, threatens } from './states.ts';

interface Weapon {
  name: string;
  code: RollCode;
}

export interface StrikeScene {
  foes: { id: number; name: string }[];
  foeId: number | null;
  weapons: Weapon[];
  system: Table['settings']['damage'];
  /** The asker may adjust the damage. */
  hosting: boolean;
}

export interface ThreatScene {
  sanity: boolean;
  /** What one tap deals. Null if the host has to name it. */
  damage: string | null;
}

/** A reaction deals no damage, and an ability deals its own. */
export function mayStrike(table: Table, check: Check): boolean {
  const { direct, applied, purpose, fightId } = check;
  if (!direct || applied || purpose?.type === 'power' || hasFailed(check)) return false;
  return fightOn(table)?.id === fightId;
}

export function requireStriker(table: Table, { ownerId }: Card<Check>): void {
  if (table.settings.damage === 'flat') requireHost(table, 'name the damage, which is flat in this campaign');
  requireSelfOrHost(table, ownerId, 'deal that damage');
}

function weaponsOf(table: Table, { rollerId, skill }: Check): Weapon[] {
  const character = table.need('characters', rollerId);
  if (isNpc(character)) return [{ name: 'Its attack', code: npcSheetOf(character).damage }];
  const sheet = sheetOf(character);
  const art = table.settings.martialArts ? traitCalled(sheet, skill?.name ?? '') : undefined;
  const carried = sheet.equipment.flatMap(({ name, damage }) => (damage ? [{ name, code: damage }] : []));
  const all = art?.unarmed
    ? [{ name: art.name, code: rankCode(art.rank) }, ...carried]
    : [...carried, { name: 'Fists', code: FISTS }];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/** Players change no pools but their own, so their targets are NPCs. */
function targetsFor(table: Table, { rollerId }: Check): Character[] {
  return foesIn(table).filter((foe) => foe.id !== rollerId && (isNpc(foe) || mayHost(table)));
}

export function strikeScene(table: Table, check: Check): StrikeScene {
  return {
    foes: targetsFor(table, check).map(({ id, name }) => ({ id, name })),
    foeId: foeOf(check.purpose),
    weapons: weaponsOf(table, check),
    system: table.settings.damage,
    hosting: mayHost(table),
  };
}

export function strike(striking: Change, check: Check, input: Input): Line {
  const { table } = striking;
  const targets = targetsFor(table, check);
  if (targets.length === 0) refuse('Nobody is left to hit. A host adds opponents with `/fight add`.');
  const target = resolveName(fieldOf(input, 'foe'), targets, 'opponent');
  const weapon =
    table.settings.damage === 'rolled'
      ? resolveName(fieldOf(input, 'weapon'), weaponsOf(table, check), 'weapon')
      : null;
  const tweak = (Object.keys(TWEAKS) as Tweak[]).find((one) => one === fieldOf(input, 'tweak')) ?? 'none';
  const flat = readNumber(fieldOf(input, 'flat') || '0', 'The change to the damage', -99, 99);
  if (tweak !== 'none' || flat !== 0 || fieldOf(input, 'amount') || !isNpc(target)) requireHost(table, 'adjust damage');

  setHidden(striking, target, false);
  const adjusted = weapon && tweaked(weapon.code, tweak, flat);
  const { amount, dice } = harmOf(
    striking,
    target,
    HEALTH,
    adjusted ? formatCode(adjusted.code) : fieldOf(input, 'amount') || '1',
    true,
  );
  const blow = {
    vital: HEALTH,
    amount: amount * (adjusted?.times ?? 1),
    lethal: fieldOf(input, 'kind') !== 'non-lethal',
  } as const;
  const applied = line`${weapon && `${weapon.name}: `}${inflict(striking, target, blow, tweak === 'double' ? `${dice}, doubled` : dice)}`;
  striking.log(line`${{ id: check.rollerId }} hits. ${applied}`);
  endDirect(striking, check);
  return applied;
}

export function threatScene({ settings }: Table, { sanity, damage }: Threat): ThreatScene {
  if (settings.damage === 'hits') return { sanity, damage: damage && /^\d+$/.test(damage) ? damage : '1' };
  return { sanity, damage: settings.damage === 'flat' && !/^\d+$/.test(damage ?? '') ? null : damage };
}

export function suffer(harming: Change, check: Check, input: Input): Line {
  const { table } = harming;
  const threat = threatens(check) ?? refuse('That roll did not fail.');
  const victim =
    table.get('characters', check.rollerId) ??
    refuse('That was rolled without a character, so there is no pool to harm.');
  const vital = threat.sanity ? PSYCHE : HEALTH;
  const typed =
    fieldOf(input, 'amount') || (threatScene(table, threat).damage ?? refuse('Say how much damage it does.'));
  const { amount, dice } = harmOf(harming, victim, vital, typed, !threat.sanity);
  const blow = {
    vital,
    amount,
    lethal: fieldOf(input, 'kind') !== 'non-lethal',
    lasting: threat.sanity && table.settings.permanentSanity,
  } as const;
  const applied = inflict(harming, victim, blow, dice);
  harming.log(applied);
  return applied;
}
