import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { saidSchema } from '../../store/stored.ts';
import { awaitsHost, verdictActions, verdictSchema } from '../approval.ts';
import { dealCard } from '../cards/cards.ts';
import type { CardKind } from '../cards/kind.ts';
import { change } from '../change.ts';
import { requireControl } from '../characters.ts';
import { aside, line } from '../line.ts';
import { resolveName } from '../names.ts';
import { readNumber } from '../numbers.ts';
import type { Character, Table } from '../table.ts';
import { sheetOf } from './character/sheets.ts';
import { playerOf } from './check/rolling.ts';
import { award } from './points.ts';

const pleaSchema = z.object({
  characterId: z.int(),
  disadvantage: z.string(),
  how: saidSchema.nullable(),
  granted: z.int(),
  verdict: verdictSchema,
});
type Plea = z.infer<typeof pleaSchema>;

export interface PleaScene extends Pick<Plea, 'disadvantage' | 'granted' | 'verdict'> {
  character: string;
  how: string | null;
}

const actions = verdictActions<Plea>({
  approve(granting, { disadvantage }, ownerId, arg) {
    const granted = readNumber(arg, 'The award', 1, 3);
    award(granting, granted, granting.table.memberNumbered(ownerId), granting.table.said(disadvantage));
    return { granted };
  },
});

/** A player has played a disadvantage, and asks for the points that it earns. */
export const pleaCard: CardKind<Plea, PleaScene> = {
  name: 'chronicles.plea',
  logAs: 'points.award',
  state: pleaSchema,
  awaits: (_table, state) => awaitsHost(state, line`${{ id: state.characterId }} asks for points for a disadvantage.`),
  scene: (table, { state }) => ({ ...state, character: table.nameOf(state.characterId), how: state.how?.said ?? null }),
  actions,
};

export function disadvantagesOf(table: Table, character: Character): string[] {
  requireControl(table, character, `play ${character.name}’s disadvantages`);
  const { disadvantages } = sheetOf(character);
  return disadvantages.length > 0
    ? disadvantages
    : refuse(`${character.name} has no disadvantage to play. Add one with \`/character edit\`.`);
}

export function plead(table: Table, character: Character, typed: string, how: string): void {
  const disadvantage = resolveName(
    typed,
    disadvantagesOf(table, character).map((name) => ({ name })),
    'disadvantage',
  ).name;
  change(table, 'points.plea', (pleading) => {
    const plea: Plea = {
      characterId: character.id,
      disadvantage,
      how: table.said(how || undefined),
      granted: 0,
      verdict: 'waiting',
    };
    dealCard(pleading, pleaCard, plea, playerOf(table, character).id);
    pleading.log(line`${character} played ${disadvantage}${aside(plea.how)}.`);
  });
}
