import type { Command, Controls, Group } from './shared/command.ts';

export const recordCommands: (Command | Group)[] = [];
export const recordSubcommands: Command[] = [];
export const recordControls: Controls = {};
