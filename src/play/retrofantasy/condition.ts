// A character's condition is kept in pools, so that undo can reverse any one change to it.
import {
  type Condition,
  isUp,
  penaltiesOf,
  terrorBandOf,
  terrorFaded,
  totalOf,
} from '../../rules/retrofantasy/condition.ts';
import type { Change } from '../change.ts';
import { adjustPool, amountIn, poolOf, poolsOf, setPool } from '../pools.ts';
import type { Table } from '../table.ts';
import { CALM, DEAD, IP, LOST, MAD, MENDING, TERROR, TREATED, UNCONSCIOUS, WOUND } from './pool-names.ts';

type Owner = { id: number };

/** Writes nothing, and makes no pool, where the value is already so. */
export function setAmount(setting: Change, owner: Owner, name: string, value: number | boolean): void {
  if (amountIn(setting.table, owner, name) !== Number(value)) setPool(setting, owner, name, { value: Number(value) });
}

/** The hit locations that have a mark of that kind. */
export function marked(table: Table, owner: Owner, prefix: string): string[] {
  return poolsOf(table, owner).flatMap(({ name, value }) =>
    value > 0 && name.startsWith(prefix) ? name.slice(prefix.length) : [],
  );
}

export function conditionOf(table: Table, owner: Owner): Condition {
  return {
    ip: amountIn(table, owner, IP),
    wounds: marked(table, owner, WOUND),
    lost: marked(table, owner, LOST),
    terror: amountIn(table, owner, TERROR),
    unconscious: amountIn(table, owner, UNCONSCIOUS) > 0,
    dead: amountIn(table, owner, DEAD) > 0,
  };
}

export function closeWound(healing: Change, owner: Owner, location: string): void {
  setAmount(healing, owner, WOUND + location, 0);
  setAmount(healing, owner, TREATED + location, 0);
  if (marked(healing.table, owner, TREATED).length === 0) setAmount(healing, owner, MENDING, 0);
}

/** For what a blow can do: it never closes a wound. */
export function saveInjuries(saving: Change, owner: Owner, { ip, wounds, lost, unconscious, dead }: Condition): void {
  setAmount(saving, owner, IP, ip);
  setAmount(saving, owner, UNCONSCIOUS, unconscious);
  setAmount(saving, owner, DEAD, dead);
  for (const location of wounds) setAmount(saving, owner, WOUND + location, 1);
  for (const location of lost) setAmount(saving, owner, LOST + location, 1);
}

/** A higher maximum brings its new points with it, to anyone who is still standing. */
export function resizeIp(resizing: Change, owner: Owner, max: number): void {
  const pool = poolOf(resizing.table, owner, IP);
  const gained = pool && pool.value > 0 ? Math.max(0, max - (pool.max ?? max)) : 0;
  setPool(resizing, owner, IP, { value: pool ? Math.min(pool.value + gained, max) : max, min: null, max });
}

/** Returns the Terror Points that faded in so many rounds. */
export function letTerrorFade(passing: Change, owner: Owner, rounds: number): number {
  const { table } = passing;
  if (amountIn(table, owner, TERROR) === 0) return 0;
  const calm = amountIn(table, owner, CALM);
  const faded = -adjustPool(passing, owner, TERROR, -terrorFaded(calm, calm + rounds));
  setAmount(passing, owner, CALM, amountIn(table, owner, TERROR) > 0 ? calm + rounds : 0);
  return faded;
}

export interface Vitals {
  ip: number;
  max: number;
  up: boolean;
  penalty: number;
  /** Such as "chest wound" or "scared (3 Terror)". */
  marks: string[];
}

export function vitalsOf(table: Table, owner: Owner): Vitals {
  const condition = conditionOf(table, owner);
  const { ip, wounds, lost, terror, unconscious, dead } = condition;
  const treated = marked(table, owner, TREATED);
  const marks = [
    dead ? 'dead' : (unconscious || ip <= 0) && 'unconscious',
    ...wounds.map((location) => `${location} wound${treated.includes(location) ? ' (treated)' : ''}`),
    ...lost.map((location) => `${location} lost`),
    terror > 0 && `${terrorBandOf(terror).name} (${terror} Terror)`,
    amountIn(table, owner, MAD) > 0 && 'mad',
  ];
  return {
    ip,
    max: poolOf(table, owner, IP)?.max ?? ip,
    up: isUp(condition),
    penalty: totalOf(penaltiesOf(condition)),
    marks: marks.filter((mark) => mark !== false),
  };
}
