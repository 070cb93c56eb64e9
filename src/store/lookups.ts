import { and, count, desc, eq, gt, isNull, lt, not, sql } from 'drizzle-orm';
import type { MessageLocation } from '../message.ts';
import { type Orm, param, reader, writer } from './prepared.ts';
import type { Row } from './registry.ts';
import { cards, characters, definitions, draws, facts, members, pools, sessions } from './schema.ts';

/** Newest first, from just below the number `before`. */
export interface Backwards {
  before: number;
  limit: number;
}

export type CardStatus = Pick<Row<'cards'>, 'open' | 'awaits' | 'channelId' | 'messageId'>;

/** Ways to find a campaign's rows other than by number. */
export interface Lookups {
  member(campaignId: number, userId: string): Row<'members'> | undefined;
  pool(campaignId: number, ownerId: number, name: string): Row<'pools'> | undefined;
  pools(campaignId: number, ownerId: number): Row<'pools'>[];
  definitions(campaignId: number, kind: string): Row<'definitions'>[];
  definitionsTotal(campaignId: number, kind: string): { count: number; bytes: number };
  factNumbers(campaignId: number): number[];
  openCards(campaignId: number): Row<'cards'>[];
  cardsBefore(campaignId: number, page: Backwards): Row<'cards'>[];
  /** The card that the same member opened next. */
  nextCardOf(card: Pick<Row<'cards'>, 'campaignId' | 'ownerId' | 'id'>): Row<'cards'> | undefined;
  placeCard(campaignId: number, id: number, location: MessageLocation): void;
  /** Whether a card is, without reading its state. */
  isSecret(campaignId: number, cardId: number): boolean;
  /** Whom a card awaits and where it is, without reading its state. */
  cardStatus(campaignId: number, id: number): CardStatus | undefined;
  /** Who a character is, without reading their sheet. */
  identity(campaignId: number, id: number): Pick<Row<'characters'>, 'name' | 'hidden' | 'playerId'> | undefined;
  /** Those whose making stands, without reading their sheets. */
  npcs(campaignId: number): Pick<Row<'characters'>, 'id' | 'name' | 'hidden' | 'retired'>[];
  latestSession(campaignId: number): Row<'sessions'> | undefined;
  /** A session's numbered draws so far, in the order of the log. */
  drawsOf(session: Row<'sessions'>): Pick<Row<'draws'>, 'number' | 'faces'>[];
  /** A person's member rows in every campaign of this installation. */
  memberships(userId: string): Row<'members'>[];
}

export function prepareLookups(orm: Orm): Lookups {
  const id = param('campaignId');
  const member = reader(
    orm,
    orm
      .select()
      .from(members)
      .where(and(eq(members.campaignId, id), eq(members.userId, param('userId')))),
  );
  const owned = and(eq(pools.campaignId, id), eq(pools.ownerId, param('ownerId')));
  const pool = reader(
    orm,
    orm
      .select()
      .from(pools)
      .where(and(owned, eq(pools.name, param('name')))),
  );
  const allPools = reader(orm, orm.select().from(pools).where(owned).orderBy(pools.name));
  const defined = reader(
    orm,
    orm
      .select()
      .from(definitions)
      .where(and(eq(definitions.campaignId, id), eq(definitions.kind, param('kind')))),
  );

  const definedTotal = orm
    .select({ count: count(), bytes: sql<number>`total(octet_length(${definitions.data}))` })
    .from(definitions)
    .where(and(eq(definitions.campaignId, id), eq(definitions.kind, param('kind'))))
    .prepare();
  const factNumbers = reader(
    orm,
    orm.select({ id: facts.id }).from(facts).where(eq(facts.campaignId, id)).orderBy(facts.id),
  );

  const ownCards = eq(cards.campaignId, id);
  // A literal 1, or SQLite cannot tell that the partial index applies.
  const open = reader(
    orm,
    orm
      .select()
      .from(cards)
      .where(and(ownCards, sql`${cards.open} = 1`))
      .orderBy(cards.id),
  );
  const earlier = reader(
    orm,
    orm
      .select()
      .from(cards)
      .where(and(ownCards, lt(cards.id, param('before'))))
      .orderBy(desc(cards.id))
      .limit(param('limit')),
  );
  const next = reader(
    orm,
    orm
      .select()
      .from(cards)
      .where(and(ownCards, gt(cards.id, param('id')), eq(cards.ownerId, param('ownerId'))))
      .orderBy(cards.id),
  );
  const place = writer(
    orm,
    orm
      .update(cards)
      .set({ channelId: sql`${param('channelId')}`, messageId: sql`${param('messageId')}` })
      .where(and(ownCards, eq(cards.id, param('id')))),
  );

  const secrecy = reader(
    orm,
    orm
      .select({ secret: cards.secret })
      .from(cards)
      .where(and(ownCards, eq(cards.id, param('id')))),
  );
  const { awaits, channelId, messageId } = cards;
  const status = reader(
    orm,
    orm
      .select({ open: cards.open, awaits, channelId, messageId })
      .from(cards)
      .where(and(ownCards, eq(cards.id, param('id')))),
  );
  const { name, hidden, playerId } = characters;
  const identity = reader(
    orm,
    orm
      .select({ name, hidden, playerId })
      .from(characters)
      .where(and(eq(characters.campaignId, id), eq(characters.id, param('id')))),
  );
  const npcs = reader(
    orm,
    orm
      .select({ id: characters.id, name, hidden, retired: characters.retired })
      .from(characters)
      .where(and(eq(characters.campaignId, id), isNull(playerId), not(characters.struck))),
  );
  const session = reader(
    orm,
    orm.select().from(sessions).where(eq(sessions.campaignId, id)).orderBy(desc(sessions.id)),
  );
  const drawn = reader(
    orm,
    orm
      .select({ number: draws.number, faces: draws.faces })
      .from(draws)
      .where(and(eq(draws.campaignId, id), gt(draws.id, param('id')), eq(draws.sessionId, param('id'))))
      .orderBy(draws.id),
  );
  const memberships = reader(
    orm,
    orm
      .select()
      .from(members)
      .where(eq(members.userId, param('userId'))),
  );

  return {
    member: (campaignId, userId) => member.get({ campaignId, userId }),
    pool: (campaignId, ownerId, name) => pool.get({ campaignId, ownerId, name }),
    pools: (campaignId, ownerId) => allPools.all({ campaignId, ownerId }),
    definitions: (campaignId, kind) => defined.all({ campaignId, kind }),
    definitionsTotal: (campaignId, kind) => definedTotal.get({ campaignId, kind }) ?? { count: 0, bytes: 0 },
    factNumbers: (campaignId) => factNumbers.all({ campaignId }).map(({ id }) => id),
    openCards: (campaignId) => open.all({ campaignId }),
    cardsBefore: (campaignId, page) => earlier.all({ campaignId, ...page }),
    nextCardOf: (card) => next.get(card),
    placeCard: (campaignId, id, location) => void place({ campaignId, id, ...location }),
    isSecret: (campaignId, id) => secrecy.get({ campaignId, id })?.secret ?? false,
    cardStatus: (campaignId, id) => status.get({ campaignId, id }),
    identity: (campaignId, id) => identity.get({ campaignId, id }),
    npcs: (campaignId) => npcs.all({ campaignId }),
    latestSession: (campaignId) => session.get({ campaignId }),
    drawsOf: (session) => drawn.all(session),
    memberships: (userId) => memberships.all({ userId }),
  };
}
