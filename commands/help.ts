import { optional, text } from '../src/discord/options.ts';
import type { Message } from '../src/message.ts';
import { nearestTo } from '../src/play/names.ts';
import { search } from '../src/play/search.ts';
import { situationOf } from '../src/play/situation.ts';
import type { Table } from '../src/play/table.ts';
import { refuse } from '../src/refusal.ts';
import { homeView, pagesFor, pageView } from '../src/views/help/pages.ts';
import type { Usage } from '../src/views/help/usage.ts';
import { type Command, type Controls, command, type Group } from './shared/command.ts';
import { replace, whisper } from './shared/reply.ts';

export function usagesOf(commands: (Command | Group)[]): Usage[] {
  return commands.flatMap((entry) =>
    'subcommands' in entry ? entry.subcommands.map((sub) => ({ ...sub, name: `${entry.name} ${sub.name}` })) : entry,
  );
}

/** Help is about the other commands, so it is made once they are known. */
export function helpFor(commands: (Command | Group)[]): { help: Command; helpControls: Controls } {
  const usages = usagesOf(commands);
  const about = (table: Table, typed: string): Message => {
    const pages = pagesFor(table, usages);
    const [best = nearestTo(typed, pages), ...others] = search(pages, typed);
    return pageView(
      table.game,
      best ?? refuse(`I found nothing about “${typed}”. \`/help\` alone lists the topics.`),
      others,
    );
  };

  const help = command({
    name: 'help',
    description: 'What you can do now, and how the rules work',
    options: { topic: optional(text('A rule or a command to look up')) },
    suggest: {
      topic: (table, typed) => search(pagesFor(table, usages), typed).map(({ name }) => ({ name, value: name })),
    },
    run: (table, { topic }) => whisper(topic ? about(table, topic) : homeView(situationOf(table))),
  });
  return { help, helpControls: { help: (table, { values: [picked = ''] }) => replace(about(table, picked)) } };
}
