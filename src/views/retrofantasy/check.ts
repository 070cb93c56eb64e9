import type { Message, Modal } from '../../message.ts';
import type { CallScene } from '../../play/retrofantasy/check/call.ts';
import type { CheckScene } from '../../play/retrofantasy/check/check.ts';
import { isSuccess } from '../../rules/ordinary.ts';
import { signed } from '../../wording.ts';
import { COLOURS } from '../card.ts';
import { action, button, rows } from '../components.ts';
import { resultText } from '../dice.ts';
import { modal, pickField } from '../modals.ts';
import { fitLines } from '../paging.ts';
import { againButton, rollMessage } from '../roll.ts';
import { bold, dotted, plain } from '../text.ts';

/** What the result means, where "Success" alone would not say. */
function meaningOf({ kind, name, roll, fated }: CheckScene): string | null {
  const passed = isSuccess(roll.outcome);
  if (kind === 'luck') return fated ? 'Lucky, for 1 Fate.' : passed ? 'Lucky.' : 'Unlucky.';
  if (kind === 'virtue') return passed ? `Must act on it: ${name}.` : 'Free to choose.';
  if (kind === 'power') return `${name} ${passed ? 'works' : 'does not work'}.`;
  if (kind === 'terror') return passed ? 'Stands firm.' : null;
  if (kind === 'resist')
    return passed ? `Resists by ${roll.margin}.` : `The ${name?.split(' ')[0]?.toLowerCase()} takes hold.`;
  return fated ? 'Fumble ignored, for 1 Fate.' : null;
}

export function checkView(scene: CheckScene): Message {
  const { kind, name, roll, working, effects, offer } = scene;
  const resisted = kind === 'resist' && isSuccess(roll.outcome);
  const message = rollMessage(scene, [roll], {
    title: working.startsWith(`${name} `) ? working : dotted(name, working),
    notes: [...effects.map(plain), resisted && 'The GM may add a minor effect: the wider the margin, the smaller.'],
  });
  const meaning = meaningOf(scene) ?? effects[0];
  return {
    ...message,
    content: dotted(`${bold(scene.roller)}: ${resultText(roll)}`, meaning && plain(meaning)),
    components: rows(
      offer && button(offer === 'lucky' ? 'Be lucky (1 Fate)' : 'Ignore fumble (1 Fate)', action('fate'), 'primary'),
      againButton(scene.mayRollAgain),
    ),
  };
}

export function callView({ name, target, dice, modifier, label, heroes, closed }: CallScene): Message {
  const open = !closed && heroes.some(({ result }) => result === null);
  const how = [
    target !== null && `vs ${target}`,
    dice !== null && `with ${dice}d6`,
    modifier !== 0 && `at ${signed(modifier)}`,
  ]
    .filter(Boolean)
    .join(' ');
  const results = heroes.map(
    ({ name: hero, result }) => `${bold(hero)}: ${result ?? (closed ? 'did not roll' : 'waiting')}`,
  );
  return {
    content: dotted(
      `The GM calls for ${name ? bold(name) : 'a roll of your choice'} ${how}`.trim(),
      label && plain(label),
    ),
    embeds: [{ color: open ? COLOURS.waiting : COLOURS.over, description: fitLines(results, 4000) }],
    components: open
      ? rows(
          button('Roll', action('roll'), 'primary'),
          name !== null && button('GM: roll the rest', action('rest')),
          button('GM: close', action('close')),
        )
      : [],
  };
}

export function callForm({ choices }: CallScene): Modal | null {
  return choices.length > 0
    ? modal(
        'Your roll',
        action('roll'),
        pickField(
          'skill',
          'Skill or stat',
          choices.map(({ name }) => ({ name })),
        ),
      )
    : null;
}
