// The subcommands of /gh by which a table makes up for the book's missing lists and tables.
import { download, requireSize } from '../../src/discord/download.ts';
import { choice, flag, integer, optional, text, upload } from '../../src/discord/options.ts';
import type { Message } from '../../src/message.ts';
import { EDITED_FILE_LIMIT } from '../../src/play/edited-file.ts';
import { requireHost } from '../../src/play/hosts.ts';
import { suggestNames } from '../../src/play/names.ts';
import { defineAttribute, defineSkill, defineStatus, defineVirtue } from '../../src/play/retrofantasy/define.ts';
import { type EntryKind, entriesOf } from '../../src/play/retrofantasy/entries.ts';
import { ATTRIBUTE_USES, entryTexts, GROUP_NAMES, STAT_NAMES } from '../../src/play/retrofantasy/entry-text.ts';
import { kitFile, kitOf, readKitFile, replaceKit } from '../../src/play/retrofantasy/kit.ts';
import type { Table } from '../../src/play/table.ts';
import { refuse } from '../../src/refusal.ts';
import { kitView } from '../../src/views/retrofantasy/kit.ts';
import { entriesView } from '../../src/views/retrofantasy/sheet-forms.ts';
import { type Command, type Controls, command, onlyIn, type Suggester } from '../shared/command.ts';
import { happened, later, type Reply, replace, whisper } from '../shared/reply.ts';

const TITLES: Record<EntryKind, string> = {
  skill: 'Skills',
  virtue: 'Virtues',
  attribute: 'Hero Attributes',
  status: 'Status and reputation',
};

const notHere = onlyIn('retrofantasy', 'Characters bring their own skills here: see `/character edit`.');

function listOf(table: Table, kind: EntryKind, page: number): Message {
  return entriesView(TITLES[kind], kind, entryTexts(table, kind), page);
}

function names(kind: EntryKind): Suggester {
  return (table, typed) => (table.game === 'retrofantasy' ? suggestNames(typed, entriesOf(table)[kind]) : []);
}

const naming = { name: optional(text('Its name; leave all out to see the list', 40)) };
const removing = { remove: optional(flag('Take it off the list; heroes keep it')) };
const prices = {
  cp: optional(integer('Its price in creation points', 0, 999)),
  xp: optional(integer('Its price in XP', 0, 999)),
};

/** Without a name, anyone gets the list. */
function defining<Values extends { name: string }>(
  kind: EntryKind,
  define: (table: Table, values: Values) => void,
): Record<Table['game'], (table: Table, values: Omit<Values, 'name'> & { name?: string }) => Reply> {
  return {
    chronicles: notHere,
    retrofantasy(table, values) {
      const { name } = values;
      if (name === undefined && Object.keys(values).length > 0) refuse('Fill in the name option too.');
      if (name === undefined) return whisper(listOf(table, kind, 0));
      define(table, { ...values, name } as Values);
      return happened();
    },
  };
}

const skill = command({
  name: 'skill',
  description: 'RetroFantasy: list or define the table’s skills',
  options: {
    ...naming,
    stat: optional(choice('The stat that gives its base', STAT_NAMES)),
    group: optional(choice('Its group, for monopolies', GROUP_NAMES)),
    free: optional(flag('Every hero has it, at base + 1')),
    ...removing,
  },
  suggest: { name: names('skill') },
  run: defining('skill', defineSkill),
});

const virtue = command({
  name: 'virtue',
  description: 'RetroFantasy: list or define pairs of virtues',
  options: { ...naming, opposite: optional(text('The other of the pair', 40)), ...removing },
  suggest: { name: names('virtue') },
  run: defining('virtue', defineVirtue),
});

const attribute = command({
  name: 'attribute',
  description: 'RetroFantasy: list or define Hero Attributes',
  options: {
    ...naming,
    ...prices,
    bonus: optional(text('A passive bonus, such as “Moxie +1”')),
    use: optional(choice('How it is used; an action unless it has a bonus', ATTRIBUTE_USES)),
    level: optional(integer('The lowest level that can buy it', 1, 999)),
    after: optional(text('The one before it in its chain')),
    ...removing,
  },
  suggest: { name: names('attribute'), after: names('attribute') },
  run: defining('attribute', defineAttribute),
});

const status = command({
  name: 'status',
  description: 'RetroFantasy: list or define titles and reputations',
  options: { ...naming, ...prices, ...removing },
  suggest: { name: names('status') },
  run: defining('status', defineStatus),
});

const kit = command({
  name: 'kit',
  description: 'RetroFantasy: download the house combat tables, or replace them',
  options: { file: optional(upload('Your edited tables')), reset: optional(flag('Go back to the usual ones')) },
  run: {
    chronicles: onlyIn('retrofantasy', 'Its combat options are in `/campaign settings`.'),
    retrofantasy(table, { file, reset }) {
      if (file && reset) refuse('Send a file or reset the kit, not both.');
      if (!file && !reset) return whisper(kitView(kitOf(table), kitFile(kitOf(table))));
      if (!file) {
        replaceKit(table);
        return happened();
      }
      requireHost(table, 'replace the combat kit');
      requireSize(file, EDITED_FILE_LIMIT);
      return later('private', async () => {
        const bytes = await download(file, EDITED_FILE_LIMIT);
        return (again) => {
          replaceKit(again, readKitFile(bytes));
          return happened();
        };
      });
    },
  },
});

export const entryCommands: Command[] = [skill, virtue, attribute, status, kit];

export const entryControls: Controls = {
  'retro-entries': (table, { args: [kind, page] }) =>
    replace(
      listOf(table, kind === 'virtue' || kind === 'attribute' || kind === 'status' ? kind : 'skill', Number(page)),
    ),
};
