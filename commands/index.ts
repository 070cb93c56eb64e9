import { campaign, campaignControls } from './campaign/index.ts';
import { character } from './character.ts';
import { check } from './check.ts';
import { chroniclesControls } from './chronicles/controls.ts';
import { contest } from './contest.ts';
import { deck } from './deck.ts';
import { fight } from './fight.ts';
import { gh } from './gh/index.ts';
import { pendingControls } from './gh/pending.ts';
import { harm, heal } from './harm.ts';
import { matrix } from './matrix.ts';
import { points, pointsControls } from './points.ts';
import { power } from './power.ts';
import { recordCommands, recordControls } from './record.ts';
import { roll } from './roll.ts';
import { session } from './session.ts';
import type { Contents } from './shared/catalogue.ts';
import { sheet } from './sheet.ts';
import { undo, undoControls } from './undo.ts';

export const contents: Contents = {
  commands: [
    roll,
    check,
    sheet,
    character,
    points,
    matrix,
    power,
    contest,
    harm,
    heal,
    fight,
    gh,
    campaign,
    session,
    undo,
    ...recordCommands,
  ],
  controls: {
    ...campaignControls,
    ...chroniclesControls,
    ...pendingControls,
    ...pointsControls,
    ...undoControls,
    ...recordControls,
  },
  deck,
};
