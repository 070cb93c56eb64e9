import { optional, text } from '../../src/discord/options.ts';
import { activeCharacter, isNpc, knownCharacters, suggestCharacters } from '../../src/play/characters.ts';
import { isHost } from '../../src/play/hosts.ts';
import { matchesOf } from '../../src/play/names.ts';
import type { Character, Table } from '../../src/play/table.ts';
import type { Suggester } from './command.ts';

export const characterOption = optional(text('Which character; your active one if left out'));

export const anyCharacter: Suggester = (table, typed) => suggestCharacters(table, typed);

/** Those that the asker may act for. */
export const ownCharacters: Suggester = (table, typed) =>
  suggestCharacters(
    table,
    typed,
    knownCharacters(table).filter(({ playerId }) => isHost(table) || playerId === table.myId),
  );

export const npcs: Suggester = (table, typed) =>
  suggestCharacters(table, typed, isHost(table) ? knownCharacters(table).filter(isNpc) : []);

/** Whose sheet a half-typed command is about. */
export function characterSoFar(table: Table, { character }: Record<string, unknown>): Character | undefined {
  return typeof character === 'string' ? matchesOf(character, knownCharacters(table))[0] : activeCharacter(table);
}
