import { refuse } from '../../refusal.ts';
import { count } from '../../wording.ts';
import { Change } from '../change.ts';
import { mayHost, requireHost, whoHosts } from '../hosts.ts';
import { line } from '../line.ts';
import { entriesBefore, isPublic, type LogEntry, type LogPage, logEntryOf, mayRead, pageOf } from '../log.ts';
import type { Entry, Table } from '../table.ts';
import { planUndo, stands, UNDO_REACH, type UndoPlan } from './plan.ts';
import { reverseRow } from './reverse.ts';

export interface UndoOffer {
  entry: LogEntry;
  dependents: LogEntry[];
  /** Stands for exactly these dependents, so that a click never reverses more than it showed. */
  token: string;
  /** Why the asker may not undo it. */
  obstacle: string | null;
}

const isUndoable = (entry: Entry): boolean => stands(entry) && !entry.permanent;
const tokenOf = ({ dependents }: UndoPlan): string => `${dependents.length}-${dependents.at(-1)?.id ?? 0}`;

function* withinReach(table: Table, before: number): Generator<Entry> {
  let left = UNDO_REACH;
  for (const entry of entriesBefore(table, before)) {
    if (left-- === 0) return;
    yield entry;
  }
}

/** What the asker might undo, newest first: any act of play for a host, their own for a player. */
export function undoChoices(table: Table, before: number, size: number): LogPage {
  const everything = mayHost(table);
  const { myId } = table;
  return pageOf(
    table,
    withinReach(table, before),
    size,
    (entry) => isUndoable(entry) && (everything || entry.actorId === myId),
  );
}

function playerObstacle(table: Table, { entry, dependents, staying }: UndoPlan): string | null {
  const mine = ({ actorId }: Entry): boolean => actorId === table.myId;
  if (!mine(entry)) return 'Someone else did that.';
  if ([entry, ...dependents].some(({ id }) => table.get('draws', id)))
    return 'Dice were rolled, and players cannot take dice back.';
  if (staying.some((later) => mine(later) && !later.permanent && later.audience !== 'nobody'))
    return 'You can undo only your last change.';
  return dependents.every((later) => mine(later) && later.audience === 'nobody') ? null : 'Later play depends on it.';
}

function obstacleTo(table: Table, plan: UndoPlan): string | null {
  if (plan.dependents.some(({ permanent }) => permanent)) {
    return 'Something that is never undone, such as a session or a player joining, depends on it. Set things right by hand.';
  }
  const obstacle = mayHost(table) ? null : playerObstacle(table, plan);
  return obstacle && `${obstacle} Ask ${whoHosts(table)} to undo it.`;
}

function planFor(table: Table, entryId: number): UndoPlan {
  const entry = table.get('journal', entryId);
  if (!entry || !mayRead(table, entry) || !isUndoable(entry))
    refuse('That has already been undone. `/undo` shows what is left.');
  return planUndo(table, entry);
}

export function undoOffer(table: Table, id: number | undefined): UndoOffer {
  if (id === undefined) {
    refuse(
      mayHost(table)
        ? 'There is nothing to undo.'
        : `You have no change of your own to undo. For anything else, ask ${whoHosts(table)}.`,
    );
  }
  const plan = planFor(table, id);
  return {
    entry: logEntryOf(table, plan.entry),
    dependents: plan.dependents.filter((entry) => mayRead(table, entry)).map((entry) => logEntryOf(table, entry)),
    token: tokenOf(plan),
    obstacle: obstacleTo(table, plan),
  };
}

/** False, with nothing done, if other entries depend on it than when `token` was offered. */
export function undo(table: Table, entryId: number, token: string): boolean {
  const plan = planFor(table, entryId);
  const obstacle = obstacleTo(table, plan);
  if (obstacle) refuse(obstacle);
  if (token !== tokenOf(plan)) return false;
  if (playerObstacle(table, plan)) requireHost(table, 'undo that');

  const { entry, dependents, staying } = plan;
  const going = [entry, ...dependents].reverse();
  const undoing = new Change(table, 'undo');
  undoing.permanent = true;
  undoing.cardId = entry.cardId;
  undoing.audience = entry.audience;
  for (const gone of going) for (const row of gone.changes.rows.toReversed()) reverseRow(undoing, row, staying);

  const others = dependents.filter((later) => isPublic(table, later)).length;
  undoing.announce(
    line`${table.me} undid: ${entry.line}${others > 0 && ` With it went ${count(others, 'later entry', 'later entries')}.`}`,
  );
  const undoneBy = undoing.finish()?.id ?? null;
  for (const gone of going) table.store.rows.journal.save({ ...gone, undoneBy });
  return true;
}
