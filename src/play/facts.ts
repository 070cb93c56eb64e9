import { refuse } from '../refusal.ts';
import type { Row } from '../store/registry.ts';
import { type Change, change } from './change.ts';
import { requireHost } from './hosts.ts';
import { line, type Said } from './line.ts';
import { foldName, resolveName, suggestNames } from './names.ts';
import type { Table } from './table.ts';

export type Fact = Row<'facts'>;

export const FACT_LIMIT = 500;

export function addFact(adding: Change, text: Said): Fact {
  return adding.insert('facts', { text, notes: [] });
}

/** Does nothing if the fact has been struck since. */
export function noteFact(noting: Change, id: number, note: Said): void {
  const fact = noting.table.get('facts', id);
  if (fact) noting.update('facts', id, { notes: [...fact.notes, note] });
}

/** Those with every word searched for, newest first. */
export function searchFacts(table: Table, search: string = ''): Fact[] {
  const words = foldName(search).split(' ');
  const textOf = ({ text, notes }: Fact): string => foldName([text, ...notes].map(({ said }) => said).join(' '));
  return table
    .list('facts')
    .filter((fact) => words.every((word) => textOf(fact).includes(word)))
    .reverse();
}

const named = (facts: Fact[]): (Fact & { name: string })[] => facts.map((fact) => ({ ...fact, name: fact.text.said }));

export function suggestFacts(table: Table, typed: string): { name: string; value: string }[] {
  return suggestNames('', named(searchFacts(table, typed)));
}

export function factNamed(table: Table, typed: string): Fact {
  return resolveName(typed, named(table.list('facts')), 'fact');
}

export function factNumbered(table: Table, id: number): Fact {
  return table.get('facts', id) ?? refuse('That fact has been struck. `/campaign facts` shows the rest.');
}

/** A host rewords a fact, adds to it, or with no text strikes it. */
export function amendFact(table: Table, id: number, { text, note }: { text: string; note: string }): void {
  requireHost(table, 'amend a fact');
  const fact = factNumbered(table, id);
  if (text === fact.text.said && !note) refuse('That is what the fact says already.');
  change(table, 'fact.amend', (amending) => {
    if (!text) {
      amending.remove('facts', id);
      amending.announce(line`${table.me} struck a fact: ${fact.text}`);
      return;
    }
    const reworded = text === fact.text.said ? fact.text : table.said(text);
    amending.update('facts', id, { text: reworded });
    if (note) noteFact(amending, id, table.said(note));
    amending.announce(line`${table.me} amended a fact: ${reworded}${note && line` (${table.said(note)})`}`);
  });
}
