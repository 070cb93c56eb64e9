import { type Command, command, group } from '../src/app/command.ts';
import { takingPicture } from '../src/app/pictures.ts';
import { ask, type Reply, whisper } from '../src/app/reply.ts';
import { choice, flag, optional, secret, text, upload } from '../src/discord/options.ts';
import type { Message } from '../src/message.ts';
import { npcNameIn } from '../src/play/characters/npcs.ts';
import type { Campaign } from '../src/play/core/campaign.ts';
import { mayHost, requireHost } from '../src/play/core/hosts.ts';
import { noteToAddTo } from '../src/play/story/notebook/names.ts';
import { NOTE_KINDS, NOTE_LIMITS, type NoteKind } from '../src/play/story/notebook/notes.ts';
import { joinNpcAndNote, npcInNotebook, personByArticle } from '../src/play/story/notebook/npc.ts';
import { notePage, notePageNamed } from '../src/play/story/notebook/read.ts';
import { findNotes, listedNote, suggestNoteNames, suggestNotes } from '../src/play/story/notebook/search.ts';
import { type NoteInput, writeNote } from '../src/play/story/notebook/write.ts';
import { givingBack } from '../src/refusal.ts';
import { pageAt } from '../src/views/paging.ts';
import { notesView, noteView } from '../src/views/story/note.ts';
import { extendForm, newNoteForm } from '../src/views/story/note-forms.ts';
import { gameOf } from './games.ts';

export function writtenPage(campaign: Campaign, input: NoteInput): Message {
  const { note, near } = writeNote(campaign, input);
  return noteView(notePage(campaign, note.id), 0, near);
}

function write(campaign: Campaign, input: NoteInput): Reply {
  return whisper(writtenPage(campaign, input));
}

const add = command({
  name: 'add',
  description: 'Write an entry, or add to one; a form if you give no text',
  options: {
    name: text('A new name, or an entry to add to', NOTE_LIMITS.name + 30),
    kind: optional(choice('What it is; a thing if left out', NOTE_KINDS)),
    text: optional(text('What the table knows', NOTE_LIMITS.passage)),
    secret: optional(secret(text('Hosts: text for hosts only', NOTE_LIMITS.passage))),
    hidden: optional(secret(flag('Hosts: keep the whole entry from the players'))),
    image: optional(upload('A picture of it: PNG, JPEG, WebP or GIF')),
  },
  suggest: { name: suggestNoteNames },
  run(campaign, { image, ...written }) {
    const typed = [written.text, written.secret].filter(Boolean).join('\n\n');
    if (image)
      return takingPicture(
        campaign,
        image,
        (afterwards, pictureId) => write(afterwards, { ...written, pictureId }),
        typed,
      );
    try {
      if (typed) return write(campaign, written);
    } catch (error) {
      throw givingBack(typed, error);
    }
    if (written.hidden) requireHost(campaign, 'hide an entry');
    const known = noteToAddTo(campaign, written.name);
    const hosting = mayHost(campaign);
    return ask(
      known ? extendForm(known, written, NOTE_LIMITS, hosting) : newNoteForm(written, NOTE_KINDS, NOTE_LIMITS, hosting),
    );
  },
});

const show = command({
  name: 'show',
  description: 'See all that is known of someone or something',
  options: { name: text('Which entry') },
  suggest: { name: suggestNotes },
  run: (campaign, { name }) => whisper(noteView(notePageNamed(campaign, name))),
});

export function listedNotes(
  campaign: Campaign,
  search: string,
  kind: NoteKind | undefined,
  pageIndex: number,
): Message {
  const found = findNotes(campaign, search, kind);
  const page = pageAt(found.listings, 10, pageIndex);
  const items = page.items.map((listing) => listedNote(campaign, listing, found));
  return notesView({ ...page, items }, found, search, kind ?? '');
}

const list = command({
  name: 'list',
  description: 'Browse or search the notebook and the facts',
  options: {
    // Short enough to travel in a page button.
    search: optional(text('Words to look for', 50)),
    kind: optional(choice('Only this kind of entry', NOTE_KINDS)),
  },
  run: (campaign, { search = '', kind }) => whisper(listedNotes(campaign, search, kind, 0)),
});

export const note = group('note', 'The notebook: people, places, factions, things, clues and threads', [
  add,
  show,
  list,
]);

/** For a command that may make an NPC. One that the notebook holds as hidden starts hidden. */
export function keepingNotebook(base: Command): Command {
  return {
    ...base,
    run(campaign, given) {
      const typed = npcNameIn(campaign, String(given.name ?? ''));
      const person = mayHost(campaign) ? personByArticle(campaign, gameOf(campaign).fight.npcs, typed) : undefined;
      // Three of "Guard" are not copies of The Guard, but copies of someone hidden have to be hidden too.
      const isMeant = person && (person.hidden || Number(given.count ?? 1) === 1);
      const name = isMeant ? person.name : typed;
      const asked = isMeant ? { ...given, name } : given;
      const { entry, startsHidden } = npcInNotebook(campaign, name);
      const reply = base.run(campaign, startsHidden ? { hidden: true, ...asked } : asked);
      joinNpcAndNote(campaign, name, entry);
      return reply;
    },
  };
}
