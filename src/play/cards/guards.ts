import { requireHost, requireSelfOrHost } from '../hosts.ts';
import type { Table } from '../table.ts';

type Guard = (table: Table, card: { ownerId: number }) => void;

export const anyone: Guard = () => {};

/** `deed` completes "Only the Game Host can …". */
export function hostOnly(deed: string): Guard {
  return (table) => requireHost(table, deed);
}

/** For what a host decides, and so anyone who plays solo. */
export function hostOrSolo(deed: string): Guard {
  return (table) => table.settings.solo || requireHost(table, deed);
}

export function ownerOrHost(deed: string): Guard {
  return (table, card) => requireSelfOrHost(table, card.ownerId, deed);
}
