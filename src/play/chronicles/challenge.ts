import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { successesOf } from '../../rules/chronicles/sustained.ts';
import { saidSchema } from '../../store/stored.ts';
import { tidyAmount } from '../amount.ts';
import { dealCard } from '../cards/cards.ts';
import { hostOnly } from '../cards/guards.ts';
import type { Action, CardKind, Input } from '../cards/kind.ts';
import { change } from '../change.ts';
import { activeCharacter, characterNamed, characterNumbered, requireControl } from '../characters.ts';
import { requireHost } from '../hosts.ts';
import { line } from '../line.ts';
import type { Character, Table } from '../table.ts';
import { readTarget } from '../targets.ts';
import { livingParty } from './character/sheets.ts';
import { type Options, optionsOf } from './check/options.ts';
import { beginFromForm } from './check/rolling.ts';
import { rollsOn, type Track, trackSchema } from './tracks.ts';

const challengeSchema = z.object({
  about: saidSchema,
  target: z.int(),
  goal: z.int(),
  /** Everyone has to reach the goal, rather than the party together. */
  each: z.boolean(),
  /** The rolls that each character gets. */
  rounds: z.int().nullable(),
  /** Health lost with each roll: a number or dice. */
  stamina: z.string().nullable(),
  tracks: z.array(trackSchema),
  ended: z.boolean(),
});
type Challenge = z.infer<typeof challengeSchema>;

export interface TrackScene extends Options {
  successes: number;
  rolls: number;
  result: 'won' | 'lost' | null;
}

export interface ChallengeScene extends Omit<Challenge, 'about' | 'tracks'> {
  about: string;
  tracks: TrackScene[];
  total: number;
  finished: boolean;
  /** The asker's own character, for their form. */
  mine: Options | null;
}

/** Worked out from the rolls as they stand, so that a bought die or a correction counts at once. */
function sceneOf(table: Table, challenge: Challenge): ChallengeScene {
  const { goal, each, rounds } = challenge;
  const counted = challenge.tracks.map((track) => {
    const rolls = rollsOn(table, track);
    const successes = rolls.reduce((sum, roll) => sum + (roll === 'waiting' ? 0 : successesOf(roll)), track.extra);
    const spent = rounds !== null && rolls.length >= rounds && !rolls.includes('waiting');
    return { ...optionsOf(table, table.need('characters', track.characterId)), successes, rolls: rolls.length, spent };
  });
  const total = counted.reduce((sum, { successes }) => sum + successes, 0);
  const tracks = counted.map(
    (track): TrackScene => ({
      ...track,
      result: (each ? track.successes : total) >= goal ? 'won' : track.spent ? 'lost' : null,
    }),
  );
  const finished = challenge.ended || (tracks.length > 0 && tracks.every(({ result }) => result !== null));
  const own = activeCharacter(table);
  return {
    ...challenge,
    about: challenge.about.said,
    tracks,
    total,
    finished,
    mine: own ? optionsOf(table, own) : null,
  };
}

function rollerIn(table: Table, { arg, values }: Input): Character {
  const id = Number(arg || values[0]);
  return id ? characterNumbered(table, id) : characterNamed(table, undefined);
}

function withTrack(challenge: Challenge, { id }: Character, edit: (track: Track) => Partial<Track>): Challenge {
  const known = challenge.tracks.some(({ characterId }) => characterId === id);
  const tracks = known ? challenge.tracks : [...challenge.tracks, { characterId: id, cardIds: [], extra: 0 }];
  return {
    ...challenge,
    tracks: tracks.map((track) => (track.characterId === id ? { ...track, ...edit(track) } : track)),
  };
}

const unlessEnded: Action<Challenge>['closed'] = (_table, { state }) =>
  state.ended ? 'That challenge is over.' : null;

export const challengeCard: CardKind<Challenge, ChallengeScene> = {
  name: 'chronicles.challenge',
  logAs: 'challenge',
  state: challengeSchema,
  isOpen: () => false,
  awaits(table, { tracks, ended }) {
    const who = tracks.flatMap(
      ({ characterId, cardIds }) =>
        (!ended && cardIds.length === 0 && table.need('characters', characterId).playerId) || [],
    );
    return { who, to: line`Press Roll to take part.` };
  },
  scene: (table, { state }) => sceneOf(table, state),
  actions: {
    roll: {
      additive: true,
      closed(table, { state }, input) {
        const { finished, tracks } = sceneOf(table, state);
        if (finished) return 'That challenge is over.';
        const { id, name } = rollerIn(table, input);
        const track = tracks.find(({ characterId }) => characterId === id);
        if (track?.result === 'won') return `${name} has made it already.`;
        return track && track.rolls >= (state.rounds ?? Number.POSITIVE_INFINITY)
          ? `${name} has had all ${state.rounds} rounds.`
          : null;
      },
      who: (table, _card, input) => requireControl(table, rollerIn(table, input), 'roll for that character'),
      step(rolling, { id, state }, input) {
        const roller = rollerIn(rolling.table, input);
        const cardId = beginFromForm(rolling, roller, input, {
          target: state.target,
          label: state.about,
          purpose: { type: 'part', cardId: id, stamina: state.stamina ?? undefined },
        });
        return withTrack(state, roller, ({ cardIds }) => ({ cardIds: [...cardIds, cardId] }));
      },
    },
    host: { who: hostOnly('run that challenge'), closed: unlessEnded },
    extra: {
      who: hostOnly('add a success'),
      closed: unlessEnded,
      step(adding, { state }, input) {
        const character = rollerIn(adding.table, input);
        adding.log(line`${adding.table.me} gave ${character} one more success.`);
        return withTrack(state, character, ({ extra }) => ({ extra: extra + 1 }));
      },
    },
    end: {
      who: hostOnly('end a challenge'),
      closed: unlessEnded,
      step(ending, { state }) {
        ending.log(line`${ending.table.me} ended the challenge: ${state.about}`);
        return { ...state, ended: true };
      },
    },
  },
};

export interface ChallengeRequest {
  about: string;
  successes?: number;
  vs?: string;
  each?: boolean;
  rounds?: number;
  stamina?: string;
}

export function setChallenge(
  table: Table,
  { about, successes = 3, vs = 'average', each = false, rounds, stamina }: ChallengeRequest,
): void {
  requireHost(table, 'set a challenge');
  const tracks = livingParty(table).map(({ id }) => ({ characterId: id, cardIds: [], extra: 0 }));
  if (tracks.length === 0) refuse('Nobody in the party has a character yet. `/character quick` makes one at once.');
  const terms = {
    target: readTarget(table, vs),
    goal: successes,
    each,
    rounds: rounds ?? null,
    stamina: stamina ? tidyAmount(table, stamina) : null,
  };
  change(table, 'challenge.set', (setting) => {
    const challenge: Challenge = { about: table.said(about), ...terms, tracks, ended: false };
    dealCard(setting, challengeCard, challenge);
    setting.log(
      line`${table.me} set a challenge of ${successes} successes against ${terms.target}: ${challenge.about}`,
    );
  });
}
