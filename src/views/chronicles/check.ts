import type { Message } from '../../message.ts';
import type { CheckScene } from '../../play/chronicles/check.ts';
import type { RollOutcome } from '../../rules/roll.ts';
import { action, button, rows } from '../components.ts';
import { againButton, rollMessage } from '../roll.ts';
import { plain } from '../text.ts';

const MEANINGS: Partial<Record<RollOutcome, string>> = {
  'yes-and': 'It works, and something else goes your way.',
  'yes-but': 'It works, but something gets in the way.',
  'no-but': 'It fails, but something softens the blow.',
  'no-and': 'It fails, and things get worse.',
};

export function checkView(scene: CheckScene): Message {
  const { roll, paid } = scene;
  const notes = [
    roll.outcome && MEANINGS[roll.outcome],
    paid.length > 0 && `Points: ${paid.map(({ name, points }) => `${plain(name)} ${points}`).join(', ')}`,
  ];
  return {
    ...rollMessage(scene, [roll], { notes }),
    components: rows(
      scene.mayBuy && button('+1 die (2 points)', action('buy'), 'primary'),
      againButton(scene.mayRollAgain),
    ),
  };
}
