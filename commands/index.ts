import { campaign, campaignControls } from './campaign/index.ts';
import { deck } from './deck.ts';
import { gh } from './gh/index.ts';
import { pendingControls } from './gh/pending.ts';
import { points, pointsControls } from './points.ts';
import { recordCommands, recordControls } from './record.ts';
import { roll } from './roll.ts';
import { session } from './session.ts';
import type { Contents } from './shared/catalogue.ts';
import { undo, undoControls } from './undo.ts';

export const contents: Contents = {
  commands: [roll, points, gh, campaign, session, undo, ...recordCommands],
  controls: { ...campaignControls, ...pendingControls, ...pointsControls, ...undoControls, ...recordControls },
  deck,
};
