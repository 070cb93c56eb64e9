import { optional, text } from '../../src/discord/options.ts';
import type { Message } from '../../src/message.ts';
import { changeSetting, settingNamed, settingsNow } from '../../src/play/configure.ts';
import { mayHost, requireHost } from '../../src/play/hosts.ts';
import { matchesOf, suggestNames } from '../../src/play/names.ts';
import type { Table } from '../../src/play/table.ts';
import { refuse } from '../../src/refusal.ts';
import { settingForm, settingsView } from '../../src/views/settings.ts';
import { type Controls, command } from '../shared/command.ts';
import { ask, happened, type Reply, replace, whisper } from '../shared/reply.ts';

function overview(table: Table): Message {
  return settingsView(table.name, settingsNow(table), mayHost(table));
}

function askFor(table: Table, name: string): Reply {
  requireHost(table, 'change settings');
  return ask(settingForm(settingNamed(table, name)));
}

export const settings = command({
  name: 'settings',
  description: 'See the campaign’s settings; hosts can change them',
  options: { setting: optional(text('The setting to change')), value: optional(text('Its new value')) },
  suggest: {
    setting: (table, typed) => suggestNames(typed, settingsNow(table)),
    value(table, typed, { setting }) {
      const input = matchesOf(String(setting ?? ''), settingsNow(table))[0]?.input;
      return suggestNames(
        typed,
        input && 'choices' in input ? input.choices.map(({ label }) => ({ name: label })) : [],
      );
    },
  },
  run(table, { setting, value }) {
    if (!setting) return value ? refuse('Say which setting gets that value.') : whisper(overview(table));
    if (!value) return askFor(table, setting);
    changeSetting(table, setting, value);
    return happened();
  },
});

export const settingsControls: Controls = {
  setting(table, { args: [id], values: [picked], fields, onPrivate }) {
    if (!id) return askFor(table, picked ?? '');
    changeSetting(table, id, fields.value?.[0] ?? '');
    return onPrivate ? replace(overview(table)) : happened();
  },
};
