// `/harm`, `/heal` and `/gh rest`.

import { refuse } from '../../../refusal.ts';
import { fighterOf } from '../../../rules/retrofantasy/combat/arena.ts';
import { injure, loseIp, riskAmputation } from '../../../rules/retrofantasy/combat/injury.ts';
import { ipHealed, ROUNDS_IN } from '../../../rules/retrofantasy/condition.ts';
import { count, listOf } from '../../../wording.ts';
import { isAll, rollAmount } from '../../amount.ts';
import { type Change, change } from '../../change.ts';
import { characterNamed, isNpc, ownCharacter } from '../../characters.ts';
import { requireHost } from '../../hosts.ts';
import { type Line, line } from '../../line.ts';
import { resolveName } from '../../names.ts';
import { wholeNumberIn } from '../../numbers.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { frighten } from '../check/terror.ts';
import { closeWound, letTerrorFade, marked, setAmount, vitalsOf } from '../condition.ts';
import { gistOf } from '../fight/combatants.ts';
import { lapseFleshWounds } from '../fight/flesh-wound.ts';
import { faceMishap } from '../fight/mishap.ts';
import { befall, setStance } from '../fight/rounds.ts';
import { fightOn } from '../fight/state.ts';
import { heroesFor, requireAlive } from '../hero/sheets.ts';
import { locationNamed } from '../kit.ts';
import { DEAD, IP, LOST, MAD, TERROR, TREATED, USES, WOUND } from '../pool-names.ts';
import { doorOf } from './door-state.ts';
import { mendWounds, restoreIp } from './recovery.ts';

/** An NPC's are the GM's to know. */
function ipText(table: Table, character: Character, ip: number = vitalsOf(table, character).ip): string {
  return isNpc(character) ? '' : `: ${ip}/${vitalsOf(table, character).max}`;
}

interface Harm {
  amount: string;
  character?: string;
  location?: string;
  amputate?: boolean;
  terror?: boolean;
}

/** Armour is not counted. With a location it is one blow, and goes by the injury table. */
export function harm(table: Table, { amount: typed, character: named, location: place, amputate, terror }: Harm): void {
  const character = ownCharacter(table, named, 'harm that character');
  const location = place === undefined ? undefined : locationNamed(table, place);
  requireAlive(table, character);
  if (terror && (location || amputate)) refuse('Terror has no hit location. Leave out one or the other.');
  if (amputate) requireHost(table, 'call for an amputation roll');
  if (amputate && !location) refuse('An amputation needs its location.');
  change(table, 'harm', (harming) => {
    const { amount, dice } = rollAmount(harming, typed);
    if (terror) {
      harming.announce(line`${character} is frightened${dice}.`);
      for (const effect of frighten(harming, character, amount)) harming.log([effect]);
      return;
    }
    befall(harming, character, (arena) => {
      const fighter = fighterOf(arena, character.id);
      const mishap = location ? injure(arena, fighter, null, location, amount) : loseIp(arena, fighter, amount);
      if (location && amputate) riskAmputation(arena, fighter, location);
      if (mishap && !fighter.dead) faceMishap(harming, arena, fighter, mishap);
      harming.announce(
        line`${character} loses ${amount} IP${dice}${location && ` to the ${location.name}`}${ipText(table, character, fighter.ip)}.`,
      );
      if (arena.steps.length > 0) harming.log(gistOf(arena.steps.map((step) => ({ ...step, gist: true }))));
    });
  });
}

export const CURES = {
  ip: 'Injury Points',
  treat: 'Treat wounds, which then heal one a week',
  wounds: 'Close wounds at once, as by magic',
  terror: 'Terror Points',
  madness: 'Madness',
  limbs: 'Lost limbs',
  death: 'Death (GM only)',
} as const;

/** "all", how many, or which. */
function placesIn(typed: string, places: string[], noun: string, none: string): string[] {
  if (places.length === 0) refuse(none);
  const number = wholeNumberIn(typed);
  if (number !== null && number < 1) refuse('Give a number from 1 up, a location, or “all”.');
  if (isAll(typed) || number !== null) return places.slice(0, number ?? undefined);
  const named = places.map((name) => ({ name }));
  return [resolveName(typed, named, noun).name];
}

function cure(healing: Change, character: Character, what: keyof typeof CURES, typed: string): Line {
  const { table } = healing;
  const { name } = character;
  const amountOf = (all: number): { amount: number; dice: string } =>
    isAll(typed) ? { amount: all, dice: '' } : rollAmount(healing, typed);
  const { ip, max, up } = vitalsOf(table, character);
  if (what === 'death') {
    requireHost(table, 'bring back the dead');
    if (amountIn(table, character, DEAD) === 0) refuse(`${name} is not dead.`);
    setAmount(healing, character, DEAD, false);
    setAmount(healing, character, IP, 0);
    restoreIp(healing, character, amountOf(max).amount);
    return line`${character} is alive again${ipText(table, character)}.`;
  }
  if (what === 'ip') {
    if (ip >= max && up) refuse(`${name} has all their Injury Points.`);
    const { amount, dice } = amountOf(max - ip);
    const healed = restoreIp(healing, character, amount);
    return isNpc(character)
      ? line`${character} is healed.`
      : line`${character} gets back ${healed} IP${dice}${ipText(table, character)}.`;
  }
  if (what === 'terror') {
    const { amount, dice } = amountOf(amountIn(table, character, TERROR));
    const faded = -adjustPool(healing, character, TERROR, -amount) || refuse(`${name} is calm already.`);
    return line`${character} sheds ${count(faded, 'Terror Point')}${dice}, and has ${amountIn(table, character, TERROR)}.`;
  }
  if (what === 'madness') {
    if (amountIn(table, character, MAD) === 0) refuse(`${name} is not mad.`);
    setAmount(healing, character, MAD, false);
    return line`${character} is sane again.`;
  }
  if (what === 'limbs') {
    const limbs = placesIn(typed, marked(table, character, LOST), 'lost limb', `${name} has lost no limb.`);
    for (const limb of limbs) setAmount(healing, character, LOST + limb, false);
    return line`${character} has their ${listOf(limbs)} back.`;
  }
  const treated = what === 'treat' ? marked(table, character, TREATED) : [];
  const wounds = placesIn(
    typed,
    marked(table, character, WOUND).filter((place) => !treated.includes(place)),
    what === 'treat' ? 'untreated wound' : 'wound',
    `${name} has no wound that needs that.`,
  );
  for (const place of wounds)
    what === 'treat' ? setAmount(healing, character, TREATED + place, true) : closeWound(healing, character, place);
  return line`${character}’s ${listOf(wounds)} ${wounds.length > 1 ? 'wounds are' : 'wound is'} ${what === 'treat' ? 'treated' : 'healed'}.`;
}

export function heal(
  table: Table,
  { amount, character: named, what = 'ip' }: { amount: string; character?: string; what?: keyof typeof CURES },
): void {
  const character = ownCharacter(table, named, 'heal that character');
  if (what !== 'death') requireAlive(table, character);
  if (what !== 'death' && !vitalsOf(table, character).up && !table.settings.solo)
    requireHost(table, 'heal someone who is dying or unconscious');
  change(table, 'harm.heal', (healing) => {
    healing.announce(cure(healing, character, what, amount));
    setStance(healing, character, what === 'terror' ? { panic: 0 } : {});
  });
}

export const PAUSES = { moment: 'Three rounds', minute: 'A minute', hour: 'An hour' } as const;

interface Rest {
  character?: string;
  days?: number;
  active?: boolean;
  healing?: number;
  pause?: keyof typeof PAUSES;
}

function restOne(resting: Change, hero: Character, { days = 1, active = false, healing = 0, pause }: Rest): Line {
  const { table } = resting;
  if (doorOf(table, hero)) return line`${hero} is at Death’s Door, and cannot rest.`;
  const faded = letTerrorFade(resting, hero, pause ? ROUNDS_IN[pause] : days * ROUNDS_IN.day);
  const calmer = faded > 0 && `${faded} Terror gone`;
  if (pause) return line`${hero}: ${calmer || 'no change'}.`;
  const healed = restoreIp(resting, hero, ipHealed(days, !active, healing));
  const closed = mendWounds(resting, hero, days).map((place) => `${place} wound healed`);
  const untreated = marked(table, hero, WOUND).length - marked(table, hero, TREATED).length;
  setAmount(resting, hero, USES, 0);
  const { ip, max } = vitalsOf(table, hero);
  const news = [
    isNpc(hero) ? 'rested' : `+${healed} IP (${ip}/${max})`,
    ...closed,
    untreated > 0 && `${count(untreated, 'wound')} untreated`,
    calmer,
  ];
  return line`${hero}: ${news.filter(Boolean).join(', ')}.`;
}

export function rest(table: Table, values: Rest): void {
  requireHost(table, 'let time pass');
  const { days, active, healing, pause } = values;
  if (fightOn(table)) refuse('Nobody rests during a fight. End it first with `/fight end`.');
  if (pause && (days ?? active ?? healing) !== undefined)
    refuse('A pause only lets terror fade. Leave out days, active and healing, or leave out the pause.');
  const heroes =
    values.character === undefined ? heroesFor(table, undefined) : [characterNamed(table, values.character)];
  change(table, 'harm.rest', (resting) => {
    resting.announce([
      pause ? `${PAUSES[pause]} went by.` : `${count(days ?? 1, 'day')} went by${active ? '' : ' at rest'}.`,
    ]);
    for (const hero of heroes) {
      requireAlive(table, hero);
      resting.log(restOne(resting, hero, values));
    }
    if (!pause) lapseFleshWounds(resting);
  });
}
