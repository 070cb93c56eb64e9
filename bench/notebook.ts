// How fast a notebook of 5,000 entries is searched and suggested from.
import { setTimeout as pause } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { GAMES } from '../src/games/index.ts';
import { campaignFor } from '../src/play/campaign/lookup.ts';
import { withChange } from '../src/play/core/change.ts';
import { askerAt, servicesOf } from '../src/play/core/services.ts';
import { addFact } from '../src/play/story/facts.ts';
import { blankNote, NOTE_KINDS, type NoteKind, saveNote } from '../src/play/story/notebook/notes.ts';
import { updateIndex } from '../src/play/story/notebook/search-index.ts';
import { postSpeech } from '../src/play/story/speech/card.ts';
import type { Interaction } from '../src/practice/loopback/interactions.ts';
import { withStore } from '../src/store/store.ts';
import { capitalised } from '../src/wording.ts';
import { playersAt, playHistory } from './played.ts';
import { printProfile } from './profile.ts';
import { median, type Part, percentile, printTable, type Run, verdict, whole } from './report.ts';
import { CHRONICLER, expectAnswer, Rig, timed } from './rig.ts';

/** What is no search or suggestion has only the limit of anything on the main thread. */
const LIMIT_MS = { search: 50, other: 100 };
/** How often each request is timed as the very first that a new process gets. */
const STARTS = 7;
const [SHOW, ADD] = ['Show an entry', 'Add an entry'];
const SYLLABLES = 'ba dor el fen gar hol ith kor lum mar né os pel ran sil tor ul ven wyn zar'.split(' ');
const KINDS = Object.keys(NOTE_KINDS) as NoteKind[];

/**
 * Fifty words an entry, with capitals, accents and curly quotes. A tenth are hidden, a fifth have a secret, and a tenth a fact.
 * Then come the posts, of a hundred words.
 */
function fillNotebook({ path, home }: Rig, entries: number, posts: number): Promise<void> {
  const random = seedrandom('notebook');
  const syllable = (): string => SYLLABLES[Math.floor(random() * SYLLABLES.length)] ?? '';
  const word = (): string => Array.from({ length: 1 + Math.floor(random() * 3) }, syllable).join('');
  const name = (): string => capitalised(word());
  const words = (count: number): string =>
    `${Array.from({ length: count }, (_, at) => (at % 10 ? word() : name())).join(' ')}’s.`;
  return withStore(path, (store) =>
    store.commit.run(() => {
      const campaign = campaignFor(servicesOf(store, GAMES), askerAt(home.guild.id, home.people[0], [home.channel.id]));
      for (let number = 1; number <= entries; number++) {
        withChange(campaign, 'note.add', (change) => {
          saveNote(change, {
            ...blankNote(`${name()} ${name()} ${number}`, KINDS[number % KINDS.length] ?? 'thing'),
            text: [campaign.said(words(30)), campaign.said(words(20))],
            secrets: number % 5 === 0 ? [{ text: campaign.said(words(15)), toldTo: [] }] : [],
            hidden: number % 10 === 0,
          });
          if (number % 10 === 1) addFact(change, campaign.said(words(12)));
        });
        // One at a time, as in play, which leaves the index in more pieces than an import does.
        store.commit.atomically(() => updateIndex(store, campaign.id));
      }
      for (let post = 0; post < posts; post++) postSpeech(campaign, null, words(100));
    }),
  );
}

type Requests = Record<string, (round: number) => Interaction>;

function requestsOf(rig: Rig): Requests {
  const [host, ana] = [rig.app(0), rig.app(1)];
  const typing = (round: number): string => 'tide gate'.slice(0, 3 + (round % 7));
  return {
    'Suggest an entry to show': (round) => ana.suggest(`/note show name:${typing(round)}`),
    'Suggest an entry to add to': (round) => ana.suggest(`/note add name:${typing(round)}`),
    'Suggest a speaker': (round) => host.suggest(`/say as:${typing(round)}`),
    'Search, as a player': () => ana.run('/note list search:smuggling'),
    'Search, as a host': () => host.run('/note list search:smuggling by night'),
    'Search for words that most entries have': () => host.run('/note list search:tide tor mar'),
    'Search with two typos': () => ana.run('/note list search:smuglers nihgt'),
    [SHOW]: () => ana.run('/note show name:Tide Gate'),
    [ADD]: (round) => ana.run(`/note add name:Boat ${round} text:Moored at the Tide Gate.`),
  };
}

async function timeRequests(rig: Rig, { size, profile, isQuick }: Run): Promise<string[][]> {
  const rows: string[][] = [];
  for (const [name, start] of Object.entries(requestsOf(rig))) {
    let round = 0;
    const time = (): Promise<number> => timed(() => expectAnswer(start(round++), /Tide Gate/));
    const firsts: number[] = [];
    while (firsts.length < (isQuick ? 1 : STARTS)) {
      await rig.restart();
      await pause(size(1000));
      firsts.push(await time());
    }
    if (profile) await rig.ask('start profile');
    const times: number[] = [];
    while (times.length < size(60)) times.push(await time());
    if (profile) printProfile(name, (await rig.ask('end profile')).profile);
    const [p95, first] = [percentile(times, 0.95), median(firsts)];
    const limit = LIMIT_MS[name === SHOW || name === ADD ? 'other' : 'search'];
    rows.push([
      name,
      ...[median(times), p95, first, Math.max(...firsts)].map((ms) => `${whole(ms)} ms`),
      `${limit} ms: ${verdict(p95 < limit)}`,
      verdict(first < limit),
    ]);
  }
  return rows;
}

export const notebook: Part = async (run) => {
  const rig = await Rig.open(CHRONICLER, { servers: 1 });
  await expectAnswer(rig.app(0).run('/campaign create name:Saga game:chronicles'), /Saga/);
  const gate = '/note add name:Tide Gate kind:person text:Smugglers land here by night, from Tor to Mar.';
  await expectAnswer(rig.app(1).run(gate), /Tide Gate/);
  const entries = run.size(5000);
  // An entry's page reads back through all these posts and rolls for where it last appeared.
  await fillNotebook(rig, entries, run.size(500));
  await playHistory(rig.path, playersAt(rig.home), run.size(500));

  printTable(
    `A notebook of ${whole(entries)} entries, there and back`,
    ['Request', 'Median', '95th percentile', 'First after a start', 'Slowest first', '95th under', 'First too'],
    await timeRequests(rig, run),
  );
  await rig.ask('watch holds');
  const took = await timed(() => expectAnswer(rig.app(0).run('/privacy action:erase confirm:true'), /erased/i));
  const { longestHoldMs } = await rig.ask('usage');
  printTable(
    'Erasing its author',
    ['Took', 'Longest hold'],
    [[`${(took / 1000).toFixed(1)} s`, `${whole(longestHoldMs)} ms`]],
  );
  await rig.close();
};
