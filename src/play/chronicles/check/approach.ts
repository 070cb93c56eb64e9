import { startsWithDice } from '../../../dice/notation/phrase.ts';
import { refuse } from '../../../refusal.ts';
import { scoreOf } from '../../../rules/chronicles/attributes.ts';
import { type Approach, OVERREACHES } from '../../../rules/chronicles/check.ts';
import { parseCode } from '../../../rules/chronicles/code.ts';
import type { Rank } from '../../../rules/chronicles/ranks.ts';
import { MOST, type Sheet } from '../../../rules/chronicles/sheet.ts';
import { capitalised, signed } from '../../../wording.ts';
import type { Change } from '../../change.ts';
import { partyCharacters } from '../../fights.ts';
import { line } from '../../line.ts';
import { exactName, findName, foldName, type Named, nearestTo, suggestNames } from '../../names.ts';
import type { Character, Table } from '../../table.ts';
import { progressOf } from '../character/scene.ts';
import {
  attributeNamed,
  attributeNames,
  editSheet,
  isNpc,
  namedAttributes,
  sheetOf,
  traitCalled,
} from '../character/sheets.ts';
import { readName } from '../character/trait-text.ts';

export { OVERREACHES };

export interface Typed extends Partial<Pick<Approach, 'unskilled' | 'modifier' | 'overreach'>> {
  skill?: string;
  attribute?: string;
}

/** Something that a character can roll by name. */
export interface Rollable extends Named {
  isAttribute: boolean;
}

const UNSKILLED = / \(unskilled\)$/i;

/** Its skills, those that it is learning, and its attributes. */
export function rollablesOf(table: Table, character: Character): Rollable[] {
  if (isNpc(character)) return [];
  const { attributes } = sheetOf(character);
  return [
    ...progressOf(table, character).map(({ name, rank, trait }) => ({
      name,
      label: `${name} (${rank ?? 'unskilled'})`,
      aliases: trait?.uses,
      isAttribute: false,
    })),
    ...namedAttributes(table).map((named) => ({
      ...named,
      label: `${named.name} (${signed(scoreOf(attributes, named.name))})`,
      isAttribute: true,
    })),
  ];
}

/** Ends with what was typed, as an unskilled roll. */
export function suggestSkills(
  table: Table,
  character: Character | undefined,
  typed: string,
): { name: string; value: string }[] {
  const text = typed.trim();
  if (text && startsWithDice(text)) return [{ name: text, value: text }];
  const known = character ? rollablesOf(table, character) : namedAttributes(table);
  const unskilled = `${capitalised(text)} (unskilled)`;
  const novel = text && !exactName(text, known) ? [{ name: unskilled, value: unskilled }] : [];
  return [...suggestNames(text, known).slice(0, 24), ...novel];
}

/** A name that is not on the sheet is rolled unskilled, but only when that is clearly what was meant. */
function requireMeant(character: Character, typed: Typed, skill: string, known: Rollable[]): void {
  const nearest = nearestTo(skill, known);
  if (nearest)
    refuse(
      `${character.name} has no “${skill}”. Did you mean ${nearest.name}? If not, write “${skill} (unskilled)” in \`/check\`.`,
    );
  if (typed.attribute) return;
  const slot = sheetOf(character).openSlots.length > 0 ? ', or fill an open slot with it from `/sheet`' : '';
  refuse(`${character.name} has no “${skill}”. Name an attribute to roll it unskilled${slot}.`);
}

/** `lenient` is for a call to the whole party, where some will not have the skill. */
export function approachOf(
  table: Table,
  character: Character | undefined,
  typed: Typed,
  lenient: boolean = false,
): Approach {
  const { unskilled, overreach, modifier = 0 } = typed;
  const attribute = typed.attribute ? attributeNamed(table, typed.attribute) : null;
  const base: Approach = {
    skill: null,
    attribute,
    modifier,
    ...(unskilled !== undefined && { unskilled }),
    ...(overreach && { overreach }),
  };
  if (typed.skill && startsWithDice(typed.skill)) return { ...base, code: parseCode(typed.skill) };
  if (!character) refuse('That takes a character: make one with `/character quick`, or give dice such as 2K1+1.');
  const sheet = sheetOf(character);
  if (!typed.skill) return base;

  const skill = typed.skill.replace(UNSKILLED, '');
  const onPurpose = skill !== typed.skill;
  const known = rollablesOf(table, character);
  const found = onPurpose ? exactName(skill, known) : findName(skill, known);
  if (found?.isAttribute) {
    if (attribute && attribute !== found.name)
      refuse(`A check takes one attribute, not both ${found.name} and ${attribute}.`);
    return { ...base, attribute: found.name };
  }
  if (!found && !onPurpose && !lenient && unskilled === undefined) requireMeant(character, typed, skill, known);
  const name = found?.name ?? capitalised(readName(skill));
  const trait = traitCalled(sheet, name);
  if (!trait && !attribute && !lenient)
    refuse(`${name} is unskilled, so it rolls an attribute. Name one, such as Body or Agility.`);
  const chosen = trait && onPurpose && { unskilled: unskilled ?? table.settings.unskilledPenalty };
  return { ...base, skill: name, attribute: attribute ?? trait?.attribute ?? null, ...chosen };
}

/** Writes what a skillset is being stretched to cover under it, so that the host can see the list grow. */
export function claimUse(claiming: Change, character: Character, { skill }: Approach, typed: string): string {
  const trait =
    traitCalled(sheetOf(character), skill ?? '') ?? refuse('Only a skillset on the sheet can be claimed for a use.');
  const use = readName(typed.replace(/[,;:]/g, ' '));
  const { uses = [] } = trait;
  // Everyone can read the sheet, so a secret roll's use stays on its card.
  if (claiming.secret || uses.some((one) => foldName(one) === foldName(use))) return `Used for ${use}`;
  if (uses.length >= MOST.uses)
    refuse(`${trait.name} already covers ${MOST.uses} things. Trim the list with \`/character edit\`.`);
  editSheet(claiming, character.id, ({ traits }) => ({
    traits: traits.map((one) => (one.name === trait.name ? { ...one, uses: [...uses, use] } : one)),
  }));
  claiming.log(line`${character} claims that ${trait.name} covers ${use}.`);
  return `New use: ${use}${uses.length > 0 ? `, beside ${uses.join(', ')}` : ''}`;
}

/** What a form or a select offers a character to roll. */
export interface Options {
  characterId: number;
  name: string;
  skills: { name: string; rank: Rank }[];
  attributes: { name: string; score: number }[];
}

export function optionsOf(table: Table, character: Character, sheet: Sheet = sheetOf(character)): Options {
  const attributes = attributeNames(table).map((name) => ({ name, score: scoreOf(sheet.attributes, name) }));
  return {
    characterId: character.id,
    name: character.name,
    skills: sheet.traits.map(({ name, rank }) => ({ name, rank })),
    attributes,
  };
}

/** For a call: whatever anyone in the party has. */
export function suggestPartySkills(table: Table, typed: string): { name: string; value: string }[] {
  const skills = partyCharacters(table).flatMap((character) => sheetOf(character).traits.map(({ name }) => name));
  const known = [...new Set([...skills, ...attributeNames(table)])].map((name) => ({ name }));
  const text = typed.trim();
  return [
    ...suggestNames(text, known).slice(0, 24),
    ...(text && !exactName(text, known) ? [{ name: text, value: text }] : []),
  ];
}
