import { group } from '../shared/command.ts';
import { award } from './award.ts';
import { correct } from './correct.ts';
import { pending } from './pending.ts';

export const gh = group('gh', 'For the Game Host or GM', [award, correct, pending]);
