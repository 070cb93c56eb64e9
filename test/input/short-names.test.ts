import { expect, test } from 'vitest';
import { ShortNames } from '../../src/input/short-names.ts';

const PEOPLE = ['Mara Thornwood', 'Will Turner', 'Brother Odo of the Fens', 'The Miller’s Daughter', 'Éa Ørsted'];
const names = new ShortNames(PEOPLE.map((name) => ({ name })));

test.each([
  ['Then Mara left, in Mara’s Boat.', ['Mara', 'Mara']],
  ['Ask old Thornwood, or Lady Thornwood.', ['Thornwood', 'Thornwood']],
  ['Tom Thornwood slept at Castle Thornwood, in Mara Wood.', []],
  ['Will the bridge hold, Turner?', ['Turner']],
  ['Brother Odo saw Fens, and Brother Cadfael.', ['Odo']],
  ['Miller and mara and Tamara and Maran', []],
  ['Orsted came.', ['Orsted']],
])('“%s” calls someone by %j', (text, expected) => {
  expect(names.find(text).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});
