import { refuse } from '../../../refusal.ts';
import { HIGHEST, LOWEST, RACES, withRace } from '../../../rules/chronicles/attributes.ts';
import { pointsSpent, STARTING_DISADVANTAGES } from '../../../rules/chronicles/creation.ts';
import { RANKS } from '../../../rules/chronicles/ranks.ts';
import { isAbility, type Sheet, type Trait } from '../../../rules/chronicles/sheet.ts';
import { ownerOrHost } from '../../cards/guards.ts';
import { type Action, type CardKind, fieldOf, type Input } from '../../cards/kind.ts';
import { requireFreeName } from '../../characters.ts';
import { announceFinish, announceRestart, openDraft } from '../../drafts.ts';
import { entriesIn, linesIn } from '../../forms.ts';
import { line } from '../../line.ts';
import { readNumber } from '../../numbers.ts';
import type { Table } from '../../table.ts';
import {
  boughtIn,
  type Draft,
  type DraftScene,
  draftScene,
  draftSchema,
  listOfTrait,
  listsOf,
  obstacleTo,
} from './draft-state.ts';
import { keeper, requireSound } from './paper.ts';
import { rollPools } from './quick.ts';
import { attributeNamed, namedAttributes } from './sheets.ts';
import { readItem, readName, readUnranked } from './trait-text.ts';

function sheetFrom(table: Table, draft: Draft): Sheet {
  const { race, traits, disadvantages, equipment } = draft;
  return { attributes: withRace(boughtIn(table, draft), race), race, traits, openSlots: [], disadvantages, equipment };
}

function withTraits(table: Table, draft: Draft, input: Input): Draft {
  const typed = RANKS.toReversed().flatMap((rank) =>
    entriesIn(fieldOf(input, rank)).map((entry): Trait => {
      const trait = readUnranked(entry, rank, namedAttributes(table));
      return input.arg === 'abilities' && !isAbility(trait) ? { ...trait, kind: 'ability' } : trait;
    }),
  );
  const next = {
    ...draft,
    traits: [...draft.traits.filter((trait) => listOfTrait(table, trait) !== input.arg), ...typed],
  };
  for (const {
    over: [rank],
    slots,
  } of listsOf(table, next)) {
    if (rank)
      refuse(
        `There is room for ${slots.filter((slot) => slot === rank).length} at ${rank}. A comma or a new line starts the next one.`,
      );
  }
  requireSound(sheetFrom(table, next));
  return next;
}

/** Steps check the phase, not the revision, so that a quick thumb or an open form loses nothing. */
function inPhase(phase: 'attributes' | 'skills', step: NonNullable<Action<Draft>['step']>): Action<Draft> {
  return {
    who: ownerOrHost('change that draft'),
    anyRevision: true,
    closed(_table, { state }) {
      if (state.characterId !== null) return 'That character is finished. Change it with `/character edit`.';
      if (phase === 'attributes')
        return (
          state.pools && 'The attributes are settled once Health and Psyche are rolled. Start over to change them.'
        );
      return state.pools ? null : 'Roll Health and Psyche first.';
    },
    step,
  };
}

/** A character in the making. Its small steps stay out of the log; its dice and restarts are in the open. */
export const draftCard: CardKind<Draft, DraftScene> = {
  name: 'chronicles.draft',
  logAs: 'character.create',
  state: draftSchema,
  private: true,
  isOpen: (draft) => draft.characterId === null,
  scene: (table, { state, ownerId }) => draftScene(table, state, ownerId),
  actions: {
    score: inPhase('attributes', ({ table }, { state }, { arg, values: [score = ''] }) => ({
      ...state,
      bought: { ...state.bought, [attributeNamed(table, arg)]: readNumber(score, arg, LOWEST, HIGHEST) },
    })),
    race: inPhase('attributes', ({ table }, { state }, { values: [race = ''] }) => ({
      ...state,
      race: table.settings.races && Object.hasOwn(RACES, race) ? race : null,
    })),
    page: inPhase('attributes', (_turning, { state }, { arg }) => ({
      ...state,
      page: readNumber(arg, 'The page', 0, 9),
    })),
    roll: inPhase('attributes', (rolling, { state, ownerId }) => {
      const { table } = rolling;
      const { attributePoints } = table.settings;
      const spent = pointsSpent(boughtIn(table, state));
      if (spent > attributePoints)
        refuse(`Those attributes cost ${spent} points, and you have ${attributePoints}. Lower one.`);
      const { shown, ...pools } = rollPools(rolling, sheetFrom(table, state).attributes);
      rolling.announce(line`${{ id: ownerId }} rolled a new character’s ${shown}.`);
      return { ...state, pools };
    }),
    traits: inPhase('skills', ({ table }, { state }, input) => withTraits(table, state, input)),
    extras: inPhase('skills', ({ table }, { state }, input) => {
      const disadvantages = linesIn(fieldOf(input, 'disadvantages')).map(readName);
      if (disadvantages.length > STARTING_DISADVANTAGES)
        refuse(`A new character can have ${STARTING_DISADVANTAGES} disadvantages at most.`);
      const next = {
        ...state,
        name: requireFreeName(table, fieldOf(input, 'name')),
        disadvantages,
        equipment: entriesIn(fieldOf(input, 'equipment')).map(readItem),
      };
      requireSound(sheetFrom(table, next));
      return next;
    }),
    restart: inPhase('skills', (restarting, { state, ownerId }) => {
      announceRestart(restarting, { id: ownerId });
      return { ...state, pools: null, page: 0 };
    }),
    finish: inPhase('skills', (finishing, { state, ownerId }) => {
      const { table } = finishing;
      const obstacle = obstacleTo(table, state);
      if (obstacle || !state.pools) refuse(`${obstacle} first.`);
      const player = table.memberNumbered(ownerId);
      const sheet = { ...sheetFrom(table, state), openSlots: listsOf(table, state)[0]?.open ?? [] };
      const character = keeper.create(finishing, player, { name: state.name, sheet, ...state.pools, tallies: {} });
      announceFinish(finishing, player, character);
      return { ...state, characterId: character.id };
    }),
  },
};

export function beginDraft(table: Table, name: string): void {
  openDraft(table, draftCard, 'character', {
    name,
    bought: {},
    race: null,
    page: 0,
    pools: null,
    traits: [],
    disadvantages: [],
    equipment: [],
    characterId: null,
  });
}
