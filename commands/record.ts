import { deleteCommand, deleteControls } from './campaign/delete.ts';
import { exportCommand } from './campaign/export.ts';
import { importCommand } from './campaign/import.ts';
import { privacy, privacyControls } from './privacy.ts';
import { sessionControls } from './session.ts';
import type { Command, Controls, Group } from './shared/command.ts';

export const recordCommands: (Command | Group)[] = [privacy];
export const recordSubcommands: Command[] = [exportCommand, importCommand, deleteCommand];
export const recordControls: Controls = { ...sessionControls, ...deleteControls, ...privacyControls };
