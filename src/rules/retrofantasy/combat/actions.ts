// What a fighter can do with a turn, short of attacking.
import { USUAL_DICE } from '../stats.ts';
import { type Arena, type Arm, armsInHand, type Combatant, challenge, holderOf, tell } from './arena.ts';
import { breakFree } from './grapple.ts';

export interface Deed {
  key: string;
  label: string;
  perform(): void;
}

/** Why they cannot attack with that just now, if so. */
export function barToAttack(arena: Pick<Arena, 'fighters'>, fighter: Combatant, weapon: Arm): string | null {
  if (holderOf(arena, fighter)) return 'Someone who is held has to break free before attacking.';
  if (fighter.prone) return 'Someone who is prone has to stand up before attacking.';
  return weapon.missile && !fighter.readied
    ? `The ${weapon.name} has to be readied first, which takes an action.`
    : null;
}

/** The weapon that they attack with unless they say otherwise. */
export function usualArm(fighter: Combatant): Arm {
  return armsInHand(fighter)[0] ?? fighter.unarmed;
}

export function deedsOf(arena: Arena, fighter: Combatant): Deed[] {
  const deed = (key: string, label: string, told: string, values: Partial<Combatant> = {}): Deed => ({
    key,
    label,
    perform() {
      Object.assign(fighter, values);
      tell(arena, [fighter, ` ${told}.`], { gist: true });
    },
  });
  const holder = holderOf(arena, fighter);
  if (holder) return [{ key: 'free', label: 'Break free', perform: () => breakFree(arena, fighter, holder) }];

  const { inHand, dropped, weapons } = fighter;
  const [fallen, ...stillDown] = dropped;
  const pickUp = deed('fetch', `Pick up the ${fallen}`, `picks up the ${fallen}`, {
    inHand: dropped.slice(0, 1),
    dropped: stillDown,
    fetching: false,
  });
  const grope = deed('fetch', '', `needs another round to pick up the ${fallen}`, { fetching: true });
  const fetch = (): void => {
    const quick = fighter.fetching || challenge(arena, fighter, 'pick-up', { stat: 'AGI', dice: USUAL_DICE }) >= 0;
    (quick ? pickUp : grope).perform();
  };
  const handFree = inHand.length === 1 && fighter.shield === null && !usualArm(fighter).missile;
  const draws = weapons.flatMap(({ name, missile }, index) => {
    if (inHand.includes(name) || dropped.includes(name)) return [];
    const draw = deed(`draw${index}`, `Draw the ${name}`, `draws the ${name}`, { inHand: [name], readied: true });
    const second = deed(`also${index}`, `Draw the ${name} as well`, `draws the ${name} as well`, {
      inHand: [...inHand, name],
    });
    return handFree && !missile ? [draw, second] : [draw];
  });
  const unready = armsInHand(fighter).find(({ missile }) => missile && !fighter.readied);
  return [
    ...(fighter.prone ? [deed('stand', 'Stand up', 'stands up', { prone: false })] : []),
    ...(fallen ? [{ ...pickUp, perform: fetch }] : []),
    ...(unready ? [deed('ready', `Ready the ${unready.name}`, `readies the ${unready.name}`, { readied: true })] : []),
    deed('guard', 'Full defence', 'goes on full defence: +3, and twice the blocks', { fullDefence: true }),
    ...(fighter.prone ? [] : [deed('move', 'Move 10 metres', 'moves 10 metres', { hold: null })]),
    ...draws,
  ];
}
