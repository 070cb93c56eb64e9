import { messageLink } from 'discord.js';
import type { Edit, Post } from '../../src/discord/answer.ts';
import type { Message } from '../../src/message.ts';
import { placeCard, readCard } from '../../src/play/cards/cards.ts';
import { maySeeSecret } from '../../src/play/cards/dispatch.ts';
import { hasScrolledAway } from '../../src/play/cards/scrolling.ts';
import { namedHosts } from '../../src/play/hosts.ts';
import { isPublic } from '../../src/play/log.ts';
import type { CardRow, Table } from '../../src/play/table.ts';
import { movedView, nudgeView, withNudge } from '../../src/views/card.ts';
import { type Deck, faceOf } from './card.ts';
import { entriesOf, linesMessage } from './lines.ts';

/** Everything that a request's changes call for, beside its own reply. */
export interface Aftermath {
  /** New cards and announcements. */
  posts: Post[];
  edits: Edit[];
  nudges: Post[];
  /** The card that the reply redraws has been posted again. */
  moved: boolean;
}

/** Mentions only those who must act, and never the person who has just acted. */
function nudgeOf(table: Table, card: CardRow, link: boolean): Message | null {
  const members = card.awaits.who.flatMap((who) =>
    who === 'host' ? namedHosts(table) : (table.get('members', who) ?? []),
  );
  const userIds = [...new Set(members.map(({ userId }) => userId))].filter((id) => id !== table.asker.user.id);
  if (userIds.length === 0 || card.secret) return null;
  const { channelId, messageId } = card;
  return nudgeView(
    userIds,
    table.speak(card.awaits.to),
    link && channelId && messageId ? messageLink(channelId, messageId, table.asker.guildId) : null,
  );
}

function postsOf(deck: Deck, table: Table, card: CardRow, nudged: boolean): Post[] {
  const face = faceOf(deck, card);
  const drawn = face.draw(table, card);
  if (face.kind.private) return [{ type: 'post', message: drawn, private: true }];
  const { world } = table;
  const nudge = nudged && nudgeOf(table, card, false);
  const message = nudge ? withNudge(drawn, nudge) : drawn;
  const post: Post = { type: 'post', message, private: false, posted: (location) => placeCard(world, card, location) };
  if (!card.secret || !maySeeSecret(table, card)) return [post];
  return [post, { type: 'post', message: face.drawSecret(table, card), private: true }];
}

/** The cards that a request has touched, by what each now needs. */
function touchedCards(deck: Deck, table: Table): Record<'posted' | 'changed' | 'nudged', Map<number, CardRow>> {
  const touched = {
    posted: new Map<number, CardRow>(),
    changed: new Map<number, CardRow>(),
    nudged: new Map<number, CardRow>(),
  };
  for (const happening of table.happenings) {
    if (happening.type === 'entry') continue;
    const card = table.need('cards', happening.cardId);
    touched[happening.type === 'nudge' ? 'nudged' : happening.post ? 'posted' : 'changed'].set(card.id, card);
  }
  // An undo may have changed a pool that a tracker shows.
  if (entriesOf(table).some(({ entry }) => entry.kind === 'undo')) {
    for (const card of table.store.find.openCards(table.id))
      if (faceOf(deck, card).kind.follows) touched.changed.set(card.id, card);
  }
  for (const card of touched.changed.values()) {
    const { kind } = faceOf(deck, card);
    const parentId = kind.shownOn?.(readCard(kind, card).state);
    if (parentId) touched.changed.set(parentId, table.need('cards', parentId));
    if (!kind.follows || !card.open) continue;
    const mentions = touched.nudged.has(card.id) && nudgeOf(table, card, false) !== null;
    if (hasScrolledAway(table, card, mentions)) touched.posted.set(card.id, card);
  }
  return touched;
}

/** `redrawn` is the card that the reply itself brings up to date. */
export function aftermathOf(deck: Deck, table: Table, redrawn?: number): Aftermath {
  const { posted, changed, nudged } = touchedCards(deck, table);

  const posts = [...posted.values()].flatMap((card) => postsOf(deck, table, card, nudged.has(card.id)));
  const announced = entriesOf(table).filter((logged) => logged.announced && isPublic(table, logged.entry));
  // What happened comes before the cards that it led to. That someone is now a host is only an aside.
  const place = announced.every(({ entry }) => entry.kind === 'campaign.host') ? posts.length : 0;
  if (announced.length > 0)
    posts.splice(place, 0, { type: 'post', message: linesMessage(table, announced), private: false });

  const edits = [...new Map([...changed, ...posted]).values()].flatMap((card): Edit[] => {
    const { id, channelId, messageId } = card;
    if (id === redrawn || !channelId || !messageId) return [];
    return [
      {
        type: 'edit',
        location: { channelId, messageId },
        message: posted.has(id) ? movedView() : faceOf(deck, card).draw(table, card),
      },
    ];
  });
  const nudges = [...nudged.values()].flatMap((card): Post[] => {
    const message = posted.has(card.id) ? null : nudgeOf(table, card, true);
    return message ? [{ type: 'post', message, private: false }] : [];
  });
  return { posts, edits, nudges, moved: redrawn !== undefined && posted.has(redrawn) };
}
