import { z } from 'zod';
import { hostOrSolo, ownerOrHost } from './cards/guards.ts';
import type { Action, Awaited } from './cards/kind.ts';
import type { Change } from './change.ts';
import { mayHost, requireHost } from './hosts.ts';
import { type Line, line } from './line.ts';
import type { Table } from './table.ts';

/** A host needs nobody's approval, and nor does anyone playing solo. */
export function isTrusted(table: Table): boolean {
  if (table.settings.solo) return true;
  if (!mayHost(table)) return false;
  requireHost(table, 'approve that');
  return true;
}

export const verdictSchema = z.enum(['waiting', 'approved', 'declined', 'withdrawn']);
export type Verdict = z.infer<typeof verdictSchema>;

export function awaitsHost({ verdict }: { verdict: Verdict }, to: Line): Awaited | null {
  return verdict === 'waiting' ? { who: ['host'], to } : null;
}

interface Ruling<State> {
  approve(change: Change, state: State, ownerId: number, arg: string): Partial<State> | undefined;
  /** Hands back whatever the request cost. */
  drop?(change: Change, state: State, ownerId: number): void;
}

/** The three ends of any request to a host. */
export function verdictActions<State extends { verdict: Verdict }>({
  approve,
  drop,
}: Ruling<State>): Record<string, Action<State>> {
  const closed: Action<State>['closed'] = (_table, { state }) =>
    state.verdict === 'waiting' ? null : `That was already ${state.verdict}.`;
  const dropping =
    (verdict: 'declined' | 'withdrawn'): Action<State>['step'] =>
    (ruling, { state, ownerId }) => {
      const { me } = ruling.table;
      ruling.log(line`${me} ${verdict === 'declined' ? 'declined' : 'withdrew'} ${{ id: ownerId }}’s request.`);
      ruling.kind = 'character.request';
      drop?.(ruling, state, ownerId);
      return { ...state, verdict };
    };
  return {
    approve: {
      who: hostOrSolo('approve that'),
      closed,
      step: (ruling, { state, ownerId }, { arg }) => ({
        ...state,
        ...approve(ruling, state, ownerId, arg),
        verdict: 'approved',
      }),
    },
    decline: { who: hostOrSolo('decline that'), closed, step: dropping('declined') },
    withdraw: { who: ownerOrHost('withdraw that'), closed, step: dropping('withdrawn') },
  };
}
