import { rollUnderLoad } from './load.ts';
import type { Usage } from './probe.ts';
import { megabytes, type Part, printTable, verdict, whole } from './report.ts';
import { BARE_BOT, CHRONICLER, Rig } from './rig.ts';

const STEPS = 5;
/** What counts as level, between the first fifth of the interactions and the last. */
const DRIFT = 1.05;

interface Course {
  heaps: number[];
  first: Usage;
  last: Usage;
}

async function follow(program: URL, servers: number, interactions: number): Promise<Course> {
  const rig = await Rig.open(program, { servers, channels: 30, roles: 25, emojis: 30 });
  const step = async (): Promise<Usage> => {
    await rollUnderLoad(rig, interactions / STEPS);
    return rig.ask('collect');
  };
  const first = await step();
  const course = { heaps: [first.heap], first, last: first };
  while (course.heaps.length < STEPS) {
    course.last = await step();
    course.heaps.push(course.last.heap);
  }
  await rig.close();
  return course;
}

export const memory: Part = async ({ size }) => {
  const [servers, interactions] = [size(2500), size(100_000)];
  const bare = await follow(BARE_BOT, servers, interactions);
  const ours = await follow(CHRONICLER, servers, interactions);
  printTable(
    `Memory with ${whole(servers)} servers, after ${whole(interactions)} interactions`,
    ['Bot', 'Resident', 'Peak', 'Heap after collection, at each fifth'],
    Object.entries({ Baseline: bare, Chronicler: ours }).map(([name, { last, heaps }]) => [
      name,
      megabytes(last.rss),
      megabytes(last.peak),
      heaps.map(megabytes).join(', '),
    ]),
  );
  const isSmaller = ours.last.rss <= bare.last.rss && ours.last.heap <= bare.last.heap;
  console.log(`\nNo more than the baseline: ${verdict(isSmaller)}.`);
  console.log(`A level heap: ${verdict(ours.last.heap <= ours.first.heap * DRIFT)}.`);
};
