import { optional, person, text } from '../src/discord/options.ts';
import { propose } from '../src/play/chronicles/matrix.ts';
import { FACT_LIMIT, suggestFacts } from '../src/play/facts.ts';
import { actingFor } from '../src/play/hosts.ts';
import { command, onlyIn } from './shared/command.ts';
import { playing } from './shared/reply.ts';

export const matrix = command({
  name: 'matrix',
  description: 'Chronicles: pay a point to propose a fact about the world',
  options: {
    statement: text('What you would like to be true', FACT_LIMIT),
    builds_on: optional(text('A fact that makes it likelier')),
    amends: optional(text('A fact that it would change')),
    for: optional(person('Hosts: make it for this player, from their points')),
  },
  suggest: { builds_on: suggestFacts, amends: suggestFacts },
  run: {
    chronicles: playing((table, values) => propose(table, actingFor(table, values.for), values)),
    retrofantasy: onlyIn('chronicles', 'Fate Points add to the story here: see `/points spend`.'),
  },
});
