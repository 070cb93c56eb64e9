// One entry of the notebook, and the list of them.

import type { Message } from '../../message.ts';
import type { LastSeen } from '../../play/story/notebook/last-seen.ts';
import type { Note } from '../../play/story/notebook/notes.ts';
import type { NotePage } from '../../play/story/notebook/read.ts';
import type { FoundNotes, ListedNote } from '../../play/story/notebook/search.ts';
import type { NearEntry } from '../../play/story/notebook/write.ts';
import { capitalised, clip, listOf } from '../../wording.ts';
import { COLOURS, struckLine } from '../card.ts';
import { type Button, button, type Choice, control, type Maybe, rows, select } from '../components.ts';
import { fitLines, type Page, pageAt, pageButtons } from '../paging.ts';
import { bold, clipMarkdown, dotted, lines, plain, spoken, subtext, timestamp } from '../text.ts';
import { paragraphs } from './paragraphs.ts';
import { withPicture } from './picture.ts';

/** What the passages share of an embed's 6,000 characters. Longer ones go on further pages. */
const PAGE_ROOM = 3000;

function clockText({ filled, size }: NonNullable<Note['clock']>): string {
  return `Clock: ${filled} of ${size}`;
}

function aboutText({ kind, closed, clock, hidden }: Note): string {
  return dotted(
    capitalised(kind),
    kind === 'thread' && (closed ? 'closed' : 'open'),
    clock && clockText(clock),
    hidden && 'hidden from the table',
  );
}

function passagePages({ note, told, hosting }: NotePage): string[] {
  const secretHeading = (names: string[]): string =>
    hosting
      ? dotted('**Secret**', names.length > 0 ? `told to ${plain(listOf(names))}` : 'hosts only')
      : '**Told to you in private**';
  const passages = [
    ...note.text.map(({ said }) => paragraphs(said)),
    ...note.secrets.map(({ text }, index) => lines(secretHeading(told[index] ?? []), paragraphs(text.said))),
  ];
  const pages: string[] = [];
  for (const passage of passages) {
    const last = pages.at(-1);
    if (last && last.length + passage.length < PAGE_ROOM) pages[pages.length - 1] = `${last}\n\n${passage}`;
    else pages.push(passage);
  }
  return pages;
}

function lastSeenText({ at, text, place }: LastSeen): string {
  const link =
    place && `[Go there](https://discord.com/channels/${place.guildId}/${place.channelId}/${place.messageId})`;
  return lines(clipMarkdown(spoken(text), 200), subtext(dotted(timestamp(at), link)));
}

function changeChoices({ note, mayChange, mayChangePicture, mayManage, hosting }: NotePage): Choice[] {
  const choices: (Choice | false)[] = [
    note.kind === 'thread' && { label: note.clock ? 'Change its clock…' : 'Give it a clock…', value: 'clock' },
    hosting && !note.hidden && { label: 'Hide it from the table', value: 'hide' },
    mayManage && !note.characterId && { label: 'Rename it, or change its kind…', value: 'rename' },
    mayChangePicture && { label: 'Remove its picture', value: 'unpicture' },
    mayManage &&
      note.id !== note.characterId && { label: 'Delete it', value: 'delete', description: '/undo brings it back' },
    ...note.secrets.map(
      ({ text }, index) => hosting && { label: 'Reword a secret…', value: `secret ${index}`, description: text.said },
    ),
    ...note.text
      .map(({ said }, index) => !!mayChange[index] && { label: 'Reword…', value: `text ${index}`, description: said })
      .reverse(),
  ];
  return choices.filter((choice) => !!choice);
}

function buttonsOf({ note, hosting }: NotePage): Maybe<Button>[] {
  const { id, kind, clock, closed, hidden, secrets } = note;
  const mayMove = kind === 'thread' && (hosting || !hidden);
  return [
    button('Add to it…', control('note', id, 'add'), 'primary'),
    hosting && (hidden || secrets.length > 0) && button('Reveal…', control('note', id, 'reveal')),
    mayMove &&
      !closed &&
      clock &&
      clock.filled < clock.size &&
      button('Advance the clock', control('note', id, 'tick', clock.filled)),
    mayMove &&
      button(closed ? 'Reopen the thread' : 'Close the thread', control('note', id, closed ? 'reopen' : 'close')),
    !hidden && button('Post for everyone', control('note', id, 'post')),
  ];
}

function noteChoices(notes: readonly Note[]): Choice[] {
  return notes.map((note) => ({
    label: note.name,
    value: note.id,
    description: dotted(aboutText(note), note.text[0]?.said),
  }));
}

function nearText({ name, causedHiding }: NearEntry): string {
  return causedHiding
    ? `This new entry starts hidden, because its name is close to the hidden ${bold(name)}. If it is for the table, press Reveal…`
    : `This is a new entry. Did you mean ${bold(name)}?`;
}

/** `near` is for an entry that has just been started. */
export function noteView(model: NotePage, pageIndex: number = 0, near?: NearEntry): Message {
  const { note, facts, linked, lastSeen, knownTo } = model;
  const page = pageAt(passagePages(model), 1, pageIndex);
  const changes = changeChoices(model);
  const fields = [
    {
      name: 'True',
      value: fitLines(
        facts.map((fact) => `- ${plain(clip(fact, 300))}`),
        900,
      ),
    },
    { name: 'See also', value: clip(linked.map(({ name }) => plain(name)).join(', '), 400) },
    { name: 'Last appeared', value: lastSeen ? lastSeenText(lastSeen) : '' },
  ];
  const message = {
    content: lines(
      bold(note.name),
      subtext(dotted(aboutText(note), knownTo.length > 0 && `told to ${plain(listOf(knownTo))}`)),
      near && nearText(near),
    ),
    embeds: [
      {
        color: COLOURS.neutral,
        description: page.items[0] ?? 'Nothing is written yet.',
        fields: fields.filter(({ value }) => value),
      },
    ],
    components: rows(
      [
        near?.mayMove && button(`Add it to ${near.name} instead`, control('note', near.id, 'move', note.id)),
        ...buttonsOf(model),
      ],
      pageButtons(page, (index) => control('note', note.id, 'page', index)),
      select('Open a related entry…', control('note-open'), noteChoices(linked)),
      select('Change…', control('note', note.id, 'change'), changes.slice(0, 25)),
      select('Reword an older passage…', control('note', note.id, 'change', 'older'), changes.slice(25)),
    ),
  };
  return withPicture(message, model.picture, note.name, note.kind === 'person' ? 'thumbnail' : 'image');
}

/** In the channel, its one button opens each reader's own copy. */
export function postedNoteView(model: NotePage): Message {
  return { ...noteView(model), components: rows(button('Open', control('note', model.note.id, 'open'))) };
}

export function toldView(player: { userId: string }, noteId: number): Message {
  return {
    content: `<@${player.userId}>, you have learned something that the others have not.`,
    pings: [player.userId],
    components: rows(button('Read it', control('note', noteId, 'told'), 'primary')),
  };
}

export function untoldView(player: string): Message {
  return { content: struckLine([{ name: player }, ' learned something that the others did not.']) };
}

export function notesView(
  page: Page<ListedNote>,
  { facts, guessed }: FoundNotes,
  search: string,
  kind: string,
): Message {
  const listed = page.items.map(({ note, excerpt, isSecret }) =>
    lines(
      dotted(bold(note.name), aboutText(note)),
      excerpt && subtext(`${isSecret ? 'Secret: ' : ''}${plain(clip(excerpt, 90))}`),
    ),
  );
  const nothing = search ? 'No entry has that.' : 'Nothing is here yet. Anyone can write with `/note add`.';
  const mistyped = listOf(
    guessed.map((word) => `“${plain(word)}”`),
    'or',
  );
  const shownFacts =
    page.index === 0
      ? fitLines(
          facts.best.map((fact) => `- ${plain(clip(fact, 200))}`),
          1000,
          facts.count,
        )
      : '';
  return {
    content: lines(
      dotted('**Notebook**', kind && `${kind}s`.replace('persons', 'people'), search && `“${plain(search)}”`),
      mistyped && subtext(`Nothing has ${mistyped}, so this shows near spellings.`),
    ),
    embeds: [
      {
        color: COLOURS.neutral,
        description: lines(...listed) || (shownFacts ? undefined : nothing),
        fields: shownFacts ? [{ name: 'Facts', value: shownFacts }] : [],
      },
    ],
    components: rows(
      select('Open…', control('note-open'), noteChoices(page.items.map(({ note }) => note))),
      pageButtons(page, (index) => control('notes', index, kind, search)),
    ),
  };
}
