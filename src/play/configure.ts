import { refuse } from '../refusal.ts';
import { type Change, change } from './change.ts';
import { closeOpenSlots } from './chronicles/character/open-slots.ts';
import { recapPools } from './chronicles/points.ts';
import { requireHost } from './hosts.ts';
import { line } from './line.ts';
import { resolveName } from './names.ts';
import { readNumber } from './numbers.ts';
import type { Setting, SettingValue } from './setting.ts';
import { SETTINGS_OF } from './settings.ts';
import { CHARTER_ID, type Table } from './table.ts';

export interface SettingNow extends Setting {
  id: string;
  name: string;
  value: SettingValue;
  /** The value as people read it. */
  shown: string;
}

/** What else has to follow a setting. */
const CONSEQUENCES: Record<string, (change: Change) => void> = { pointCap: recapPools, openSlots: closeOpenSlots };

export function settingsNow(table: Table): SettingNow[] {
  const values: Record<string, SettingValue> = table.settings;
  return Object.entries(SETTINGS_OF[table.game]).map(([id, setting]) => {
    const value = values[id] ?? setting.default;
    const choice = 'choices' in setting.input && setting.input.choices.find((option) => option.value === value);
    return { ...setting, id, name: setting.label, value, shown: choice ? choice.label : String(value) };
  });
}

export function settingNamed(table: Table, typed: string): SettingNow {
  return resolveName(typed, settingsNow(table), 'setting');
}

function readValue({ input, label }: Setting, typed: string): SettingValue {
  if ('tidy' in input) return input.tidy(typed);
  if ('min' in input) return readNumber(typed, label, input.min, input.max);
  const alsoMeans = (value: SettingValue): string[] => (value === true ? ['yes'] : value === false ? ['no'] : []);
  const choices = input.choices.map(({ value, label: name }) => ({
    value,
    name,
    aliases: [String(value), ...alsoMeans(value)],
  }));
  return resolveName(typed, choices, `choice for ${label}`).value;
}

export function changeSetting(table: Table, name: string, typed: string): void {
  requireHost(table, 'change settings');
  const setting = settingNamed(table, name);
  const value = readValue(setting, typed);
  if (value === setting.value) refuse(`${setting.label} is already ${setting.shown}.`);
  change(table, 'campaign.setting', (changing) => {
    const { settings } = table.need('charters', CHARTER_ID);
    changing.update('charters', CHARTER_ID, { settings: { ...settings, [setting.id]: value } });
    CONSEQUENCES[setting.id]?.(changing);
    changing.announce(line`${table.me} set “${setting.label}” to ${settingNamed(table, setting.id).shown}.`);
  });
}
