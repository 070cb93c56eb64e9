// Saving a whole sheet that was edited, typed in or imported, with a host's approval where that is due.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { refuse } from '../refusal.ts';
import { clip } from '../wording.ts';
import { awaitsHost, isTrusted, type Verdict, verdictActions, verdictSchema } from './approval.ts';
import { dealCard } from './cards/cards.ts';
import type { CardKind } from './cards/kind.ts';
import { type Change, change } from './change.ts';
import { allCharacters, characterNumbered, hasRolled, requireFreeName } from './characters.ts';
import { line } from './line.ts';
import { requirePlayer } from './party.ts';
import type { Character, Member, Table } from './table.ts';

/** How a game reads and writes a whole character, as it would stand on paper. */
export interface Keeper<Paper extends { name: string }> {
  /** The name of its kind of approval card. */
  cardName: string;
  schema: z.ZodType<Paper>;
  read(table: Table, character: Character): Paper;
  create(change: Change, player: Member, paper: Paper): Character;
  /** The name is already taken care of. */
  write(change: Change, character: Character, paper: Paper): void;
  /** The parts that a player cannot change alone once the character has rolled. */
  numbersOf(paper: Paper): unknown;
  /** Carries what has since happened in play, such as a tally mark, into a request, so that it does not go stale. */
  catchUp?(before: Paper, paper: Paper, current: Paper): [before: Paper, paper: Paper];
  /** Short phrases, such as "Archery 2K2", from which the differences are found. */
  describe(paper: Paper): string[];
}

export interface EditRequest<Paper> {
  characterId: number | null;
  before: Paper | null;
  paper: Paper;
  verdict: Verdict;
}

export interface Differences {
  added: string[];
  removed: string[];
}

export interface EditScene extends Differences {
  player: string;
  name: string;
  isNew: boolean;
  verdict: Verdict;
}

function differences<Paper extends { name: string }>(
  keeper: Keeper<Paper>,
  before: Paper | null,
  after: Paper,
): Differences {
  const [was, is] = [before ? keeper.describe(before) : [], keeper.describe(after)];
  return { added: is.filter((part) => !was.includes(part)), removed: was.filter((part) => !is.includes(part)) };
}

function apply<Paper extends { name: string }>(
  writing: Change,
  keeper: Keeper<Paper>,
  player: Member,
  request: EditRequest<Paper>,
): Character {
  const { table } = writing;
  const { characterId } = request;
  if (characterId === null) {
    const character = keeper.create(writing, player, request.paper);
    writing.announce(line`${player} brings in ${character}. ${clip(keeper.describe(request.paper).join('; '), 400)}`);
    return character;
  }
  const character = characterNumbered(table, characterId);
  const current = keeper.read(table, character);
  const [before, paper] = (request.before && keeper.catchUp?.(request.before, request.paper, current)) ?? [
    request.before,
    request.paper,
  ];
  if (!isDeepStrictEqual(keeper.describe(current), before && keeper.describe(before))) {
    refuse(
      `${character.name} has changed since that was asked for, and approving it would lose the change. Decline it, and have it sent again.`,
    );
  }
  const name = requireFreeName(table, paper.name, character);
  writing.update('characters', character.id, { name });
  keeper.write(writing, character, paper);
  const { added, removed } = differences(keeper, before, paper);
  const some = (word: string, parts: string[]): string =>
    parts.length > 0 ? ` ${word}: ${parts.slice(0, 8).join('; ')}${parts.length > 8 ? '…' : '.'}` : '';
  writing.announce(
    line`${table.me} ${name === character.name ? 'edited' : line`renamed ${table.said(character.name)} to`} ${character}.${some('Now', added)}${some('Was', removed)}`,
  );
  return table.need('characters', character.id);
}

export function editCard<Paper extends { name: string }>(
  keeper: Keeper<Paper>,
): CardKind<EditRequest<Paper>, EditScene> {
  return {
    name: keeper.cardName,
    logAs: 'character.edit',
    state: z.object({
      characterId: z.int().nullable(),
      before: keeper.schema.nullable(),
      paper: keeper.schema,
      verdict: verdictSchema,
    }),
    awaits: (_table, state, ownerId) =>
      awaitsHost(state, line`${{ id: ownerId }} has a character sheet for you to approve.`),
    scene: (table, { state, ownerId }) => ({
      ...differences(keeper, state.before, state.paper),
      player: table.nameOf(ownerId),
      name: state.characterId === null ? state.paper.name : table.nameOf(state.characterId),
      isNew: state.characterId === null,
      verdict: state.verdict,
    }),
    actions: verdictActions<EditRequest<Paper>>({
      approve: (writing, state, ownerId) => ({
        characterId: apply(writing, keeper, writing.table.memberNumbered(ownerId), state).id,
      }),
    }),
  };
}

/**
 * Saves an edited, typed-in or imported sheet, or asks a host first: for an import always,
 * and for new numbers once the character has rolled. Returns the character unless that has to wait.
 */
export function submitPaper<Paper extends { name: string }>(
  table: Table,
  keeper: Keeper<Paper>,
  { character, paper, imported = false }: { character: Character | null; paper: Paper; imported?: boolean },
): Character | null {
  const before = character && keeper.read(table, character);
  const name = requireFreeName(table, paper.name, character ?? undefined);
  if (before && name === before.name && isDeepStrictEqual(keeper.describe(before), keeper.describe(paper)))
    refuse(`That is just what ${name}’s sheet says already.`);
  if (!character) requirePlayer(table, table.me);
  const newNumbers =
    character &&
    before &&
    hasRolled(table, character) &&
    !isDeepStrictEqual(keeper.numbersOf(before), keeper.numbersOf(paper));
  // Or typing in a second character would be a way round the host.
  const replaces =
    !character && allCharacters(table).some((one) => one.playerId === table.myId && hasRolled(table, one));
  const waits = (imported || newNumbers || replaces) && !isTrusted(table);
  const request: EditRequest<Paper> = {
    characterId: character?.id ?? null,
    before,
    paper: { ...paper, name },
    verdict: 'waiting',
  };
  return change(table, 'character.edit', (writing) => {
    if (!waits) return apply(writing, keeper, table.me, request);
    dealCard(writing, editCard(keeper), request);
    writing.log(
      line`${table.me} asked for approval of ${character ? line`changes to ${character}` : 'a new character'}.`,
    );
    return null;
  });
}
