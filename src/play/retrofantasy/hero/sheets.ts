import { z } from 'zod';
import { refuse } from '../../../refusal.ts';
import { STANDING_DEFENCES } from '../../../rules/retrofantasy/combat/arena.ts';
import { BLANK_HERO } from '../../../rules/retrofantasy/creation.ts';
import { heroSchema, type Npc, npcSchema, secondaryOf } from '../../../rules/retrofantasy/hero.ts';
import { saidSchema } from '../../../store/stored.ts';
import type { Change } from '../../change.ts';
import { activeCharacter, isNpc } from '../../characters.ts';
import { partyCharacters } from '../../fights.ts';
import { amountIn } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import type { Person } from '../../world.ts';
import { resizeIp } from '../condition.ts';
import { DEAD } from '../pool-names.ts';

export const NOTES = ['concept', 'appearance', 'favourites'] as const;
export type Note = (typeof NOTES)[number];
export const NOTE_LIMIT = 500;

export const sheetSchema = heroSchema.extend({
  standing: z.enum(STANDING_DEFENCES),
  concept: saidSchema.nullable(),
  appearance: saidSchema.nullable(),
  favourites: saidSchema.nullable(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const BLANK_SHEET: Sheet = { ...BLANK_HERO, standing: 'ask', concept: null, appearance: null, favourites: null };

export function heroOf(character: Character): Sheet {
  if (isNpc(character)) refuse(`${character.name} is an NPC, without a hero’s sheet. \`/gh npc\` changes its numbers.`);
  return sheetSchema.parse(character.sheet);
}

export function npcOf(npc: Character): Npc {
  return npcSchema.parse(npc.sheet);
}

export function saveHero(saving: Change, character: { id: number }, sheet: Sheet): void {
  saving.update('characters', character.id, { sheet });
  resizeIp(saving, character, secondaryOf(sheet, 'IP'));
}

/** Words that have not changed keep their author. */
export function withNotes(table: Table, sheet: Sheet, texts: Partial<Record<Note, string>>): Sheet {
  const noteOf = (note: Note): Sheet[Note] => {
    const text = texts[note];
    return text === undefined || text === sheet[note]?.said ? sheet[note] : table.said(text || undefined);
  };
  return { ...sheet, concept: noteOf('concept'), appearance: noteOf('appearance'), favourites: noteOf('favourites') };
}

export function requireAlive(table: Table, character: Character): void {
  if (amountIn(table, character, DEAD) > 0)
    refuse(`${character.name} is dead. The GM can undo that with \`/undo\`, or with \`/heal\`.`);
}

export function livingHeroes(table: Table): Character[] {
  return partyCharacters(table).filter((hero) => amountIn(table, hero, DEAD) === 0);
}

/** That player's hero, or else the whole party's. */
export function heroesFor(table: Table, player: Person | undefined): Character[] {
  if (player)
    return [
      activeCharacter(table, table.member(player).id) ??
        refuse(`${player.name} has no hero yet. \`/character quick\` makes one.`),
    ];
  const heroes = livingHeroes(table);
  return heroes.length > 0 ? heroes : refuse('The party has no heroes yet. `/character quick` makes one.');
}
