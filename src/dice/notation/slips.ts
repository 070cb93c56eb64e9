// Whatever is not notation becomes a label, so a slip of the thumb would change a roll without a word.
// These checks catch text that was probably meant to count.
import { refuse } from '../../refusal.ts';
import { seesLabelDash } from './arithmetic.ts';
import { refuseAt, type Scanner } from './scanner.ts';
import { DICE, KEYWORDS, nearest, numberNamed, OPERAND, sticky, WORD_END } from './words.ts';

export const OR_LABEL = 'If it is only a label, put # before it.';

/** Where a label's word stands in the roll. */
export interface Surroundings {
  /** Where the dice begin and end. */
  dice: { start: number; end: number };
  /** No word of the label stands between this and the last piece of notation. */
  first: boolean;
  hasTarget: boolean;
  /** A modifier after the target would as likely be meant for the target. */
  rollsUnder: boolean;
}

const STUCK = sticky(String.raw`(?!vs|(?:${KEYWORDS})${WORD_END}|x ?\d)(?:[a-z\p{N}]+|[%^])`);
const MODIFIER = sticky(String.raw`[-+*/^] ?(?=${OPERAND})[-+ ]*(?:\([^)]*\)|\(|[\d.]*(?:[dk][\d%f][\dkhld!]*)?)`);
const TIMES = /x ?(\d+)(?![\da-z])|(\d+) ?(?:x|times)(?![a-z])/y;
const STRICT = /([<>]|=+) ?(-?\d+)/y;
const POINTS = /(?:with |using )?(\d+) ?(?:points?|pts?|cp)$/y;
const SPELLED_SPEND = /spend ([a-z]+)(?=$| points?\b| cp\b| vs\b)/y;
const SECRET = /secret: ?(?:true|false)/y;
const BEFORE_NUMBER = /([a-z]+)[.:=]? ?(?=\d)/y;
const MORE_DICE = sticky(`(?:(?:and|plus|&) )?(?=${DICE})`);
const NUMBER = /\.?\p{N}+/uy;
const FIRST_WORD = /[a-z]+/y;
const IN_WORDS =
  /(?:with )?(?:dis)?adv(?:antage)?$|(?:keep|drop) (?:the )?(?:high|low|best|worst|\d)\w*|explod(?:e|ing)$/y;
const SPELLED_MODIFIER = /(?:plus|minus) ([a-z]+)/y;
const LONE_COMPARISON = /[<>](?= ?[a-z]+(?![a-z:])|$)/y;
const OR_LESS = /or (?:less|lower|under|below)\b/y;

const KEYWORD_TYPOS = ['versus', 'against', 'under', 'spend', 'rolled'];
const MEANT = new Map(
  Object.entries({
    'vs ': 'sv vd va vz vx cs bs vss vrs verses diff difficulty target beat',
    'spend ': 'spending spends cp',
    'rolled ': 'roll rolls',
    '+': 'plus add mod modifier bonus',
    '-': 'minus penalty',
  }).flatMap(([keyword, words]) => words.split(' ').map((word) => [word, keyword] as const)),
);
/** Everyday words that compare only when they come straight after the dice. */
const MEANT_FIRST = new Map(Object.entries({ over: 'vs ', above: 'vs ', below: 'under ', and: '+' }));

/** Refuses letters or digits that run on from a number, as in `2d6r1` and `vs 1O`. */
export function checkEnd(scanner: Scanner): void {
  if (/[\])]/.test(scanner.text.charAt(scanner.at - 1))) return;
  const stuck = scanner.sees(STUCK, scanner.at);
  if (!stuck) return;
  const spot = scanner.spotOf(stuck);
  const typed = scanner.typed.slice(spot.start, spot.end);
  const fix = /^[o\d]+$/.test(stuck[0])
    ? stuck[0].replaceAll('o', '0')
    : /^[a-z]{3,}$/.test(stuck[0])
      ? ` ${typed}`
      : '';
  refuseAt(spot, `I cannot read “${typed}” here. Mend it, or put a space before a label.`, fix);
}

/** Checks what follows the dice directly. */
export function checkAfterDice(scanner: Scanner): void {
  checkEnd(scanner);
  const sign = scanner.spot(scanner.next, scanner.next + 1);
  if (scanner.peek() === ')') refuseAt(sign, 'This bracket was never opened. Remove it, or add its partner.', '');
  if (scanner.peek() === '!') refuseAt(sign, 'A ! makes dice explode and goes straight after them, as in 2d6!+1.', '');
  const inWords = scanner.sees(IN_WORDS);
  if (inWords) {
    const how = 'Write it on the dice: 2d20kh1 keeps the highest, 2d20kl1 the lowest, 4d6dl1 drops one, d6! explodes.';
    refuseAt(scanner.spotOf(inWords), `${how} ${OR_LABEL}`);
  }
  const word = scanner.sees(FIRST_WORD);
  if (word && !word[0].startsWith('damage') && nearest(word[0], ['damage'])) {
    refuseAt(scanner.spotOf(word), `Is this a damage roll? ${OR_LABEL}`, 'damage');
  }
}

/** Checks the next word or sign of a label. */
export function checkLabel(scanner: Scanner, around: Surroundings): void {
  checkArithmetic(scanner, around);
  checkKeywords(scanner, around);
  if (around.first) checkFirst(scanner, around);
}

function checkArithmetic(scanner: Scanner, { dice, hasTarget, rollsUnder }: Surroundings): void {
  const { typed } = scanner;
  const modifier = scanner.sees(MODIFIER);
  const match = modifier ?? scanner.sees(TIMES);
  if (!match) return;
  const spot = scanner.spotOf(match);
  const rest = typed.slice(dice.end, spot.start).trimEnd() + typed.slice(spot.end);
  if (!modifier) {
    const times = match[1] ?? match[2];
    const fix = `${times}x ${typed.slice(dice.start, dice.end)}${rest}`;
    refuse(`To roll ${times} times, put ${times}x first. To multiply, use *${times}. ${OR_LABEL}`, {
      spot: { ...spot, fix },
    });
  }
  const moved = typed.slice(0, dice.end) + match[0].replaceAll(' ', '') + rest.replace(/ ?\(\)/, '');
  const fix = (hasTarget && rollsUnder) || match[0].startsWith('^') ? undefined : moved;
  const message = `A modifier goes straight after the dice${hasTarget ? ', and the target is one number' : ''}.`;
  refuse(`${message} ${OR_LABEL}`, { spot: { ...spot, fix } });
}

function checkKeywords(scanner: Scanner, { first }: Surroundings): void {
  const strict = scanner.sees(STRICT);
  // A heart at the end of a label is not a comparison.
  if (strict && (first || strict[0] !== '<3')) {
    const fix = `${strict[1] === '<' ? '<=' : '>='} ${strict[2]}`;
    refuseAt(scanner.spotOf(strict), 'Use >= for “meet or beat” or <= for “at or under”.', fix);
  }
  const points = scanner.sees(POINTS);
  if (points) refuseAt(scanner.spotOf(points), `Say “spend” to buy dice. ${OR_LABEL}`, `spend ${points[1]}`);
  const spelled = scanner.sees(SPELLED_SPEND);
  const spend = numberNamed(spelled?.[1] ?? '');
  if (spelled && spend) refuseAt(scanner.spotOf(spelled), 'Type the points in digits.', `spend ${spend}`);
  const secret = scanner.sees(SECRET);
  if (secret) refuseAt(scanner.spotOf(secret), '“secret” is an option of its own: pick it after the dice box.');

  const before = scanner.sees(BEFORE_NUMBER);
  const word = before?.[1];
  if (!before || !word) return;
  const typo = word.length > 3 ? nearest(word, KEYWORD_TYPOS) : undefined;
  const meant = MEANT.get(word) ?? (first ? MEANT_FIRST.get(word) : undefined) ?? (typo && `${typo} `);
  if (meant) refuseAt(scanner.spotOf(before), `Did you mean “${meant.trim()}”? ${OR_LABEL}`, meant);
}

function checkFirst(scanner: Scanner, { dice, hasTarget }: Surroundings): void {
  const { typed, next } = scanner;
  const afterDice = /^[ ,;]*$/.test(scanner.text.slice(dice.end, next));
  const more = scanner.sees(MORE_DICE);
  if (more) {
    const end = typed.indexOf(' ', next + more[0].length);
    const spot = scanner.spot(next, end < 0 ? typed.length : end);
    const fix = afterDice ? `${typed.slice(0, dice.end)}+${typed.slice(next + more[0].length)}` : undefined;
    refuse(`Join dice with + to add them up, or roll them one at a time. ${OR_LABEL}`, { spot: { ...spot, fix } });
  }
  const number = scanner.sees(NUMBER);
  if (number) {
    const spot = scanner.spotOf(number);
    const aimless =
      !hasTarget && /^\d+$/.test(number[0]) && !/\b(?:vs|under)\b|^\d+ ?\p{L}/u.test(scanner.text.slice(next));
    const fix = aimless ? 'vs ' : /^\d+ vs\b/.test(scanner.text.slice(next)) && afterDice ? '+' : '# ';
    const message = `What is ${number[0]} for? Put vs before a target, + before a modifier, or # before a label.`;
    refuseAt(spot, message, fix + typed.slice(spot.start, spot.end));
  }
  const spelled = scanner.sees(SPELLED_MODIFIER);
  const modifier = numberNamed(spelled?.[1] ?? '');
  if (spelled && modifier) {
    const fix = `${spelled[0].startsWith('plus') ? '+' : '-'}${modifier}`;
    refuseAt(scanner.spotOf(spelled), `Type a modifier in digits. ${OR_LABEL}`, fix);
  }
  const lone = scanner.sees(LONE_COMPARISON);
  if (lone)
    refuseAt(scanner.spotOf(lone), `Use vs or under before a target. ${OR_LABEL}`, lone[0] === '>' ? 'vs ' : 'under ');
  const less = scanner.sees(OR_LESS);
  if (less) refuseAt(scanner.spotOf(less), 'To roll at or under a number, write it like this: 3d6 under 12.');
  if (scanner.peek() === '+' || (scanner.peek() === '-' && !seesLabelDash(scanner))) {
    refuseAt(
      scanner.spot(next, next + 1),
      `Only numbers and dice can be added, straight after the dice. ${OR_LABEL}`,
      ' ',
    );
  }
}
