import { fieldOf } from '../../src/play/cards/kind.ts';
import { characterNumbered } from '../../src/play/characters.ts';
import { propose } from '../../src/play/chronicles/matrix.ts';
import { disadvantagesOf, plead } from '../../src/play/chronicles/plea.ts';
import { FACT_LIMIT } from '../../src/play/facts.ts';
import { refuse } from '../../src/refusal.ts';
import { statementForm } from '../../src/views/chronicles/matrix.ts';
import { pleaForm } from '../../src/views/chronicles/sheet-forms.ts';
import type { Controls } from '../shared/command.ts';
import { ask, happened } from '../shared/reply.ts';
import { sheetControls } from './sheet.ts';

export const chroniclesControls: Controls = {
  ...sheetControls,

  plea(table, press) {
    const character = characterNumbered(table, Number(press.args[0]));
    if (!press.submitted) return ask(pleaForm(character.id, disadvantagesOf(table, character)));
    plead(table, character, fieldOf(press, 'disadvantage'), fieldOf(press, 'how'));
    return happened();
  },

  statement(table, press) {
    if (!press.submitted) return ask(statementForm(FACT_LIMIT));
    propose(table, table.me, {
      statement: fieldOf(press, 'statement') || refuse('Write what you would like to be true.'),
    });
    return happened();
  },
};
