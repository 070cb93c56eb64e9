import { choice, optional, text } from '../../src/discord/options.ts';
import type { Message } from '../../src/message.ts';
import { TOPICS, type Topic } from '../../src/play/change.ts';
import { characterNamed, characterNumbered, charactersEver, suggestCharacters } from '../../src/play/characters.ts';
import { entriesBefore, type LogFilter, NEWEST, pageOf } from '../../src/play/log.ts';
import type { Table } from '../../src/play/table.ts';
import { control } from '../../src/views/components.ts';
import { logView } from '../../src/views/log.ts';
import { bold, dotted } from '../../src/views/text.ts';
import { type Controls, command } from '../shared/command.ts';
import { replace, whisper } from '../shared/reply.ts';

const PAGE_SIZE = 10;

const isTopic = (text: string | undefined): text is Topic => Object.hasOwn(TOPICS, text ?? '');

/** Private, because what it shows depends on who is reading. */
function logPage(table: Table, filter: LogFilter, before: number): Message {
  const { topic, characterId } = filter;
  const title = dotted(
    `Log of ${bold(table.name)}`,
    characterId !== undefined && bold(characterNumbered(table, characterId).name),
    topic && TOPICS[topic],
  );
  const page = pageOf(table, entriesBefore(table, before || NEWEST, filter), PAGE_SIZE);
  return logView(title, page, before === 0, (from) => control('log', from, topic ?? '', characterId ?? ''));
}

export const log = command({
  name: 'log',
  description: 'Everything that has happened, newest first',
  options: {
    character: optional(text('Only this character')),
    kind: optional(choice('Only this kind of entry', TOPICS)),
  },
  suggest: { character: (table, typed) => suggestCharacters(table, typed, charactersEver(table)) },
  run(table, { character, kind }) {
    const characterId =
      character === undefined ? undefined : characterNamed(table, character, charactersEver(table)).id;
    return whisper(logPage(table, { topic: kind, characterId }, 0));
  },
});

export const logControls: Controls = {
  log: (table, { args: [before, topic, id] }) =>
    replace(
      logPage(
        table,
        { topic: isTopic(topic) ? topic : undefined, characterId: id ? Number(id) : undefined },
        Number(before),
      ),
    ),
};
