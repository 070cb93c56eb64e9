import { formatModifier } from '../dice/format.ts';
import { type Die, isPool, type Part, type RolledPool, worthOf } from '../dice/roll.ts';
import { totalOf } from '../rules/ordinary.ts';
import type { Aim, Roll, RollKind } from '../rules/result.ts';
import { OUTCOME_WORDS } from '../rules/words.ts';
import { plain } from './text.ts';

const RULES: Record<Exclude<RollKind, 'dice'>, string> = {
  skill: 'Skill roll: 10s explode',
  plain: 'Plain roll: no explosions',
  mixed: 'Roll code with other dice: its 10s explode',
  damage: 'Damage: never below 0',
  'retro-skill': 'Skill roll: a 10 or a 1 calls for the critical roll',
  'stat-challenge': 'Stat challenge: at or under',
  defence: 'Defence: at or under, and the result comes off the attack',
};

const SIGNS: Record<string, string> = { '*': '×', '/': '÷', '-': '−' };
const FATE_FACES = ['−', '0', '+'];

/** How a medium marks dice and shows people's own words. */
export interface Marks {
  kept(die: string): string;
  dropped(die: string): string;
  note(text: string): string;
}

const MARKDOWN: Marks = {
  kept: (die) => `**${die}**`,
  dropped: (die) => `~~${die}~~`,
  note: (text) => plain(`[${text}]`),
};

/** The headline: 'Yes, but… 20 vs 18', or just the total. */
export function resultText({ kind, total, target, under, outcome }: Roll): string {
  if (outcome === null) return `${total}`;
  const lead = outcome === 'success' || outcome === 'failure' ? `${OUTCOME_WORDS[outcome]}:` : OUTCOME_WORDS[outcome];
  if (kind === 'defence') return `${lead} ${total} off the attack`;
  return target === null ? `${lead} ${total}` : `${lead} ${total} vs ${target}${under ? ' or under' : ''}`;
}

export function ruleOf({ kind, target, under }: Aim): string {
  const direction = under ? 'at or under' : 'meet or beat';
  if (kind === 'dice') return target === null ? 'Ordinary dice' : `Ordinary dice: ${direction}`;
  return kind === 'damage' && target !== null ? `${RULES.damage}, ${direction}` : RULES[kind];
}

/** Every die and the sum, in Discord's Markdown unless other marks are given. */
export function diceLine(roll: Roll, marks: Marks = MARKDOWN): string {
  const dice = partsText(roll.parts, marks);
  const critical = roll.criticalDie === undefined ? '' : `  (critical roll ${roll.criticalDie})`;
  if (roll.kind === 'defence') {
    const bonus = roll.outcome === 'critical' ? `   ${formatModifier(roll.total - roll.sum)} = ${roll.total}` : '';
    return `${dice}${bonus}  (${roll.sum > (roll.target ?? 0) ? 'over' : 'at or under'} ${roll.target})${critical}`;
  }
  let added = '';
  for (const { value, note } of roll.modifiers)
    added += (added ? ' ' : '   ') + signed(value) + (note ? ` ${marks.note(note)}` : '');
  const raised = totalOf(roll) === roll.total ? '' : `  (up from ${totalOf(roll)})`;
  const margin = roll.margin === null ? '' : `  (margin ${formatModifier(roll.margin) || 0})`;
  return `${dice}${added} = ${roll.total}${raised}${margin}${critical}`;
}

function signed(value: number): string {
  return formatModifier(value) || '+0';
}

function partsText(parts: Part[], marks: Marks): string {
  let text = '';
  parts.forEach((part, index) => {
    if (text && part !== ')' && parts[index - 1] !== '(') text += ' ';
    if (typeof part === 'string') text += SIGNS[part] ?? part;
    else if (!isPool(part)) text += marks.note(part.note);
    else
      text +=
        parts.length > 1 && part.dice.length > 1 && needsBrackets(parts, index)
          ? `(${poolText(part, marks)})`
          : poolText(part, marks);
  });
  return text;
}

/** A row of dice that is multiplied or taken away would otherwise look as if only its nearest die were. */
function needsBrackets(parts: Part[], index: number): boolean {
  const before = parts[index - 1];
  const after = parts.find((part, at) => at > index && typeof part === 'string');
  return before === '-' || before === '*' || after === '*' || after === '/';
}

/** Where some dice are dropped, the kept ones come first, from high to low. */
function poolText({ sides, dice }: RolledPool, marks: Marks): string {
  let text = '';
  for (const die of dice.every(({ kept }) => kept) ? dice : ranked(dice)) {
    const { chain, kept, bought } = die;
    const faces =
      sides === 'F' ? `${FATE_FACES[worthOf(die) + 1]}` : chain.length > 1 ? chain.join('→') : `${chain[0]}`;
    text += (text && '  ') + (kept ? marks.kept(faces) : marks.dropped(faces)) + (bought ? ' (bought)' : '');
  }
  return text;
}

function isAhead(die: Die, other: Die): boolean {
  return die.kept === other.kept ? worthOf(die) > worthOf(other) : die.kept;
}

/** By insertion, because for a handful of dice the built-in sort takes longer than rolling them. */
function ranked(dice: Die[]): Die[] {
  const order = dice.slice();
  dice.forEach((die, index) => {
    let place = index;
    for (; place > 0; place--) {
      const before = order[place - 1];
      if (!before || !isAhead(die, before)) break;
      order[place] = before;
    }
    order[place] = die;
  });
  return order;
}
