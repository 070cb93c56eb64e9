import { optional, text } from '../../src/discord/options.ts';
import type { Message } from '../../src/message.ts';
import { fieldOf } from '../../src/play/cards/kind.ts';
import { amendFact, FACT_LIMIT, factNumbered, searchFacts } from '../../src/play/facts.ts';
import { mayHost, requireHost } from '../../src/play/hosts.ts';
import type { Table } from '../../src/play/table.ts';
import { factForm, factsView } from '../../src/views/facts.ts';
import { type Controls, command } from '../shared/command.ts';
import { ask, replace, whisper } from '../shared/reply.ts';

function factsPage(table: Table, search: string, page: number): Message {
  return factsView(searchFacts(table, search), search, page, mayHost(table));
}

export const facts = command({
  name: 'facts',
  description: 'What the table has made true about its world',
  // Short enough to travel in a page button.
  options: { search: optional(text('Words to look for', 35)) },
  run: (table, { search = '' }) => whisper(factsPage(table, search, 0)),
});

export const factsControls: Controls = {
  facts: (table, { args: [page, ...search] }) => replace(factsPage(table, search.join(':'), Number(page))),
  fact(table, press) {
    requireHost(table, 'amend a fact');
    if (!press.submitted) return ask(factForm(factNumbered(table, Number(press.values[0])), FACT_LIMIT));
    amendFact(table, Number(press.args[0]), { text: fieldOf(press, 'text'), note: fieldOf(press, 'note') });
    return replace(factsPage(table, '', 0));
  },
};
