import { refuse } from '../../../refusal.ts';
import { pairCode } from '../../../rules/chronicles/attributes.ts';
import { formatCode } from '../../../rules/chronicles/code.ts';
import { type Gauge, SURVIVAL_DIFFICULTY } from '../../../rules/chronicles/harm.ts';
import { isSuccess } from '../../../rules/ordinary.ts';
import { hostOnly, ownerOrHost } from '../../cards/guards.ts';
import type { Action, CardKind } from '../../cards/kind.ts';
import { line } from '../../line.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import type { Table } from '../../table.ts';
import { gaugeOf, sheetOf } from '../character/sheets.ts';
import { beginCheck } from '../check/rolling.ts';
import { rollOn } from '../check/states.ts';
import { keepUp, refreshFight } from '../fight/state.ts';
import { payPoints } from '../points.ts';
import { CHEATED_DEATH, DEAD } from '../pool-names.ts';
import { type Zero, zeroStore } from './states.ts';

const PRICE = 1;

export interface ZeroScene extends Pick<Zero, 'vital' | 'fate' | 'stayedUp'> {
  name: string;
  gauge: Gauge;
  /** Lethal damage that has not been dealt with yet. */
  dying: boolean;
  lethal: boolean;
  code: string;
  roll: 'none' | 'waiting' | 'lives' | 'failed';
  hasCheated: boolean;
}

function rollToLive(table: Table, { rollId }: Zero): ZeroScene['roll'] {
  const roll = rollId === null ? null : rollOn(table, rollId);
  return roll === null ? 'none' : roll === 'waiting' ? roll : isSuccess(roll.outcome) ? 'lives' : 'failed';
}

export function isDying(table: Table, zero: Zero): boolean {
  return zero.lethal && (zero.fate === 'dead' || (zero.fate === 'undecided' && rollToLive(table, zero) !== 'lives'));
}

export function mayStayUp({ fate }: Zero): boolean {
  return fate === 'undecided' || fate === 'unconscious';
}

const whileDying: Action<Zero>['closed'] = (table, { state }) =>
  isDying(table, state) ? null : 'That danger is past.';

function ruling(fate: 'unconscious' | 'dead', words: string): Action<Zero> {
  return {
    who: hostOnly('decide that'),
    closed: whileDying,
    step(deciding, { state }) {
      const character = { id: state.characterId };
      adjustPool(deciding, character, DEAD, Number(fate === 'dead') - amountIn(deciding.table, character, DEAD));
      refreshFight(deciding, character.id);
      deciding.log(line`${character} ${words}.`);
      return { ...state, fate };
    },
  };
}

/** The choices when a pool reaches zero. */
export const zeroCard: CardKind<Zero, ZeroScene> = {
  ...zeroStore,
  logAs: 'harm.zero',
  scene(table, { state }) {
    const character = table.need('characters', state.characterId);
    return {
      ...state,
      name: character.name,
      gauge: gaugeOf(table, character, state.vital),
      dying: isDying(table, state),
      code: formatCode(pairCode(sheetOf(character).attributes, 'Body', 'Spirit')),
      roll: rollToLive(table, state),
      hasCheated: amountIn(table, character, CHEATED_DEATH) > 0,
    };
  },
  actions: {
    live: {
      who: ownerOrHost('make that roll'),
      closed: (table, { state }) =>
        state.lethal && state.fate === 'undecided' && rollToLive(table, state) === 'none'
          ? null
          : 'That roll is no longer due.',
      step(rolling, { id, state, ownerId }) {
        const { table } = rolling;
        const code = pairCode(sheetOf(table.need('characters', state.characterId)).attributes, 'Body', 'Spirit');
        const plan = {
          rollerId: state.characterId,
          approach: { skill: null, attribute: null, code, modifier: 0 },
          target: SURVIVAL_DIFFICULTY,
          label: table.said('Body + Spirit, to stay alive'),
          purpose: { type: 'part', cardId: id } as const,
        };
        return { ...state, rollId: beginCheck(rolling, plan, table.memberNumbered(ownerId), { askHelp: true }) };
      },
    },
    up: {
      who: ownerOrHost('keep that character up'),
      closed: (_table, { state }) => (mayStayUp(state) ? null : 'It is too late for that.'),
      logAs: 'points.up',
      step(paying, { state, ownerId }) {
        payPoints(paying, paying.table.memberNumbered(ownerId), PRICE, 'staying up');
        keepUp(paying, state.characterId);
        paying.log(line`${{ id: state.characterId }} pays a point to keep going for one more round.`);
        return { ...state, stayedUp: state.stayedUp + 1 };
      },
    },
    cheat: {
      who: ownerOrHost('cheat that death'),
      closed: whileDying,
      logAs: 'points.cheat',
      step(paying, { state, ownerId }) {
        const { table } = paying;
        const character = table.need('characters', state.characterId);
        if (amountIn(table, character, CHEATED_DEATH) > 0)
          refuse(
            `${character.name} has cheated death once already. Only the Game Host can allow it again, with \`/gh rest\`.`,
          );
        payPoints(paying, table.memberNumbered(ownerId), PRICE, 'cheating death');
        adjustPool(paying, character, CHEATED_DEATH, 1);
        adjustPool(paying, character, DEAD, -1);
        refreshFight(paying, character.id);
        paying.log(line`${character} pays a point to cheat death, and is only knocked out.`);
        return { ...state, fate: 'cheated' };
      },
    },
    spare: ruling('unconscious', 'lives, unconscious'),
    die: ruling('dead', 'dies'),
  },
};
