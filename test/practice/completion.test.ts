import { expect, test } from 'vitest';
import { runnablesOf } from '../../src/practice/app/command-line.ts';
import { guide } from '../../src/practice/app/completion.ts';

const option = (type: number, name: string, more = {}) => ({ type, name, description: name, ...more });
const runnables = runnablesOf([
  {
    id: '1',
    ...option(1, 'gh', { options: [option(1, 'award', { options: [option(4, 'amount'), option(6, 'player')] })] }),
  },
  { id: '2', ...option(1, 'roll', { options: [option(3, 'dice'), option(5, 'secret')] }) },
  { id: '3', ...option(1, 'check', { options: [option(3, 'skill', { autocomplete: true })] }) },
]);
const people = ['Ana', 'Ben'].map((name) => ({ kind: 'user' as const, id: name, name }));

test.each([
  ['hello', []],
  ['/', ['/gh award ', '/roll ', '/check ']],
  ['/R', ['/roll ', '/gh award ']],
  ['/gh ', ['/gh award ']],
  ['/roll ', ['/roll dice:', '/roll secret:']],
  ['/roll 2K1', []],
  ['/roll 2K1 s', ['/roll 2K1 secret:']],
  ['/roll 2K1 secret:', ['/roll 2K1 secret:true ', '/roll 2K1 secret:false ']],
  ['/gh award player:@b', ['/gh award player:@Ben ']],
  ['/gh award player:@Ben ', ['/gh award player:@Ben amount:']],
  ['/check ar', ['/check Archery ']],
])('“%s” can be completed to %j', (text, expected) => {
  const { completions } = guide(text, text.length, runnables, people, { skill: [{ name: 'Archery', value: '1' }] });
  expect(completions.map(({ start, end, insert }) => text.slice(0, start) + insert + text.slice(end))).toEqual(
    expected,
  );
});
