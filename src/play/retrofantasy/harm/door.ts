import { refuse } from '../../../refusal.ts';
import { isSuccess } from '../../../rules/ordinary.ts';
import { isUp, ROUNDS_FOR_AID } from '../../../rules/retrofantasy/condition.ts';
import { AID_SKILLS, sameName } from '../../../rules/retrofantasy/entries.ts';
import { anyone, hostOrSolo, ownerOrHost } from '../../cards/guards.ts';
import type { Action, CardKind } from '../../cards/kind.ts';
import { characterNamed } from '../../characters.ts';
import { line } from '../../line.ts';
import type { Character, Table } from '../../table.ts';
import { dealCheck } from '../check/check.ts';
import { type Trial, trialsOf } from '../check/trials.ts';
import { conditionOf, setAmount } from '../condition.ts';
import { fightWith, redrawFight } from '../fight/state.ts';
import { DEAD } from '../pool-names.ts';
import { type Door, doorStore, rollAtDoor } from './door-state.ts';

export interface DoorScene extends Door {
  name: string;
}

/** The better of the two, since the best skills are listed first. */
function aidSkillOf(table: Table, helper: Character): Trial {
  return (
    trialsOf(table, helper).find(
      ({ kind, name }) => kind === 'skill' && AID_SKILLS.some((aid) => sameName(aid, name)),
    ) ?? refuse('Aid takes First Aid or Healer, and this table has neither. The GM can rule that they live.')
  );
}

const SETTLED = 'That is settled.';

function ruling(phase: 'saved' | 'dead'): Action<Door> {
  return {
    who: hostOrSolo('rule on that'),
    anyRevision: true,
    closed: (_table, { open }) => (open ? null : SETTLED),
    step(deciding, { state }) {
      const hero = { id: state.characterId };
      setAmount(deciding, hero, DEAD, phase === 'dead');
      deciding.log(line`${deciding.table.me} ruled that ${hero} ${phase === 'dead' ? 'dies' : 'lives'}.`);
      redrawFight(deciding.table);
      return { ...state, phase };
    },
  };
}

export const doorCard: CardKind<Door, DoorScene> = {
  ...doorStore,
  logAs: 'harm.door',
  follows: true,
  scene: (table, { state }) => ({ ...state, name: table.nameOf(state.characterId) }),
  actions: {
    roll: {
      who: ownerOrHost('roll that'),
      logAs: 'roll.door',
      closed(table, { state }) {
        if (state.phase !== 'rolling') return SETTLED;
        return fightWith(table, { id: state.characterId })
          ? 'During a fight this roll makes itself, as each round begins.'
          : null;
      },
      step: (rolling, { state }) => rollAtDoor(rolling, state, 'log'),
    },
    aid: {
      who: anyone,
      additive: true,
      logAs: 'roll.aid',
      closed(_table, { state: { phase, waited } }) {
        if (phase !== 'stable') return phase === 'rolling' ? 'They have to become stable first.' : SETTLED;
        return waited < ROUNDS_FOR_AID ? null : 'It is too late for aid. The GM decides whether they live.';
      },
      step(aiding, { id, state }) {
        const { table } = aiding;
        const helper = characterNamed(table, undefined);
        if (helper.id === state.characterId || !isUp(conditionOf(table, helper)))
          refuse(`${helper.name} is in no state to give aid.`);
        const purpose = { type: 'aid', cardId: id } as const;
        const check = dealCheck(aiding, helper, aidSkillOf(table, helper), { label: null, purpose });
        const saved = isSuccess(check.state.roll.outcome);
        if (saved) aiding.log(line`${{ id: state.characterId }} will live.`);
        redrawFight(table);
        // A try takes a round, which a fight counts by itself.
        return saved
          ? { ...state, phase: 'saved' }
          : { ...state, waited: state.waited + (fightWith(table, { id: state.characterId }) ? 0 : 1) };
      },
    },
    live: ruling('saved'),
    die: ruling('dead'),
  },
};
