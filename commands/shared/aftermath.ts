import { messageLink } from 'discord.js';
import type { Edit, Post } from '../../src/discord/answer.ts';
import { placeCard } from '../../src/play/cards/cards.ts';
import { maySeeSecret } from '../../src/play/cards/dispatch.ts';
import { namedHosts } from '../../src/play/hosts.ts';
import { isPublic } from '../../src/play/log.ts';
import type { CardRow, Table } from '../../src/play/table.ts';
import { nudgeView } from '../../src/views/card.ts';
import { type Deck, faceOf } from './card.ts';
import { entriesOf, linesMessage } from './lines.ts';

/** Everything that a request's changes call for, beside its own reply. */
export interface Aftermath {
  /** New cards, then announcements. */
  posts: Post[];
  edits: Edit[];
  nudges: Post[];
}

function postsOf(deck: Deck, table: Table, card: CardRow): Post[] {
  const face = faceOf(deck, card);
  const message = face.draw(table, card);
  if (face.kind.private) return [{ type: 'post', message, private: true }];
  const { world } = table;
  const post: Post = { type: 'post', message, private: false, posted: (location) => placeCard(world, card, location) };
  if (!card.secret || !maySeeSecret(table, card)) return [post];
  return [post, { type: 'post', message: face.drawSecret(table, card), private: true }];
}

function editOf(deck: Deck, table: Table, card: CardRow): Edit[] {
  const { channelId, messageId } = card;
  if (!channelId || !messageId) return [];
  return [{ type: 'edit', location: { channelId, messageId }, message: faceOf(deck, card).draw(table, card) }];
}

/** Mentions only those who must act, and never the person who has just acted. */
function nudgeOf(table: Table, card: CardRow, justPosted: boolean): Post[] {
  const members = card.awaits.who.flatMap((who) =>
    who === 'host' ? namedHosts(table) : (table.get('members', who) ?? []),
  );
  const userIds = [...new Set(members.map(({ userId }) => userId))].filter((id) => id !== table.asker.user.id);
  if (userIds.length === 0 || card.secret) return [];
  const { channelId, messageId } = card;
  const link = !justPosted && channelId && messageId ? messageLink(channelId, messageId, table.asker.guildId) : null;
  return [{ type: 'post', private: false, message: nudgeView(userIds, table.speak(card.awaits.to), link) }];
}

/** `redrawn` is the card that the reply itself brings up to date. */
export function aftermathOf(deck: Deck, table: Table, redrawn?: number): Aftermath {
  const posted = new Set<number>();
  const changed = new Set<number>();
  const nudged = new Set<number>();
  for (const happening of table.happenings) {
    if (happening.type === 'nudge') nudged.add(happening.cardId);
    if (happening.type === 'card') (happening.post ? posted : changed).add(happening.cardId);
  }
  const cards = (ids: Set<number>): CardRow[] => [...ids].map((id) => table.need('cards', id));

  const posts = cards(posted).flatMap((card) => postsOf(deck, table, card));
  const announced = entriesOf(table).filter((logged) => logged.announced && isPublic(table, logged.entry));
  if (announced.length > 0) posts.push({ type: 'post', message: linesMessage(table, announced), private: false });
  return {
    posts,
    edits: cards(changed).flatMap((card) => (card.id === redrawn ? [] : editOf(deck, table, card))),
    nudges: cards(nudged).flatMap((card) => nudgeOf(table, card, posted.has(card.id))),
  };
}
