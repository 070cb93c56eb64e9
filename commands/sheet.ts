import type { Message } from '../src/message.ts';
import { characterNamed, charactersEver, knownCharacters, suggestCharacters } from '../src/play/characters.ts';
import { exactName } from '../src/play/names.ts';
import type { Character, Table } from '../src/play/table.ts';
import { sheetOf as chroniclesSheet } from './chronicles/sheet.ts';
import { sheetOf as retrofantasySheet } from './retrofantasy/sheet.ts';
import { byGame, command } from './shared/command.ts';
import { whisper } from './shared/reply.ts';
import { characterOption } from './shared/suggest.ts';

export const sheetOf = byGame<[Character], Message>({
  chronicles: chroniclesSheet,
  retrofantasy: retrofantasySheet,
});

/** Retired characters count too, but one in play comes before a retired namesake. */
export function anyoneNamed(table: Table, typed: string | undefined): Character {
  return (typed && exactName(typed, knownCharacters(table))) || characterNamed(table, typed, charactersEver(table));
}

export const sheet = command({
  name: 'sheet',
  description: 'See a character’s card, and roll from it',
  options: { character: characterOption },
  suggest: { character: (table, typed) => suggestCharacters(table, typed, charactersEver(table)) },
  run: (table, { character }) => whisper(sheetOf(table, anyoneNamed(table, character))),
});
