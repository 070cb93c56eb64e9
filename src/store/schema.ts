import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Awaited, Changes, DrawnFaces, Line, Said } from './stored.ts';

const flag = (name: string) => integer(name, { mode: 'boolean' }).notNull();
const json = <T>(name: string) => text(name, { mode: 'json' }).$type<T>().notNull();

// This installation's own tables. They hold Discord's ids and are never exported.

export const servers = sqliteTable('servers', {
  guildId: text('guild_id').primaryKey(),
  defaultCampaignId: integer('default_campaign_id'),
  anyoneCreates: flag('anyone_creates').default(true),
  /** When the server removed the bot, if it has. */
  removedAt: integer('removed_at'),
});

export const campaigns = sqliteTable(
  'campaigns',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    guildId: text('guild_id').notNull(),
    hostRoleId: text('host_role_id'),
    /** When its import began, until all of it is in. 0 while it is being deleted. */
    hiddenAt: integer('hidden_at'),
    /** The last number given to one of its rows. One counter serves all its tables and never rewinds. */
    lastNumber: integer('last_number').notNull().default(0),
  },
  (t) => [index('campaigns_by_guild').on(t.guildId)],
);

const campaignId = () =>
  integer('campaign_id')
    .notNull()
    .references(() => campaigns.id, { onDelete: 'cascade' });

/** A channel, thread or category, and the campaign played there. */
export const bindings = sqliteTable(
  'bindings',
  { guildId: text('guild_id').notNull(), channelId: text('channel_id').notNull(), campaignId: campaignId() },
  (t) => [primaryKey({ columns: [t.guildId, t.channelId] }), index('bindings_by_campaign').on(t.campaignId)],
);

/** Interactions and clicks already dealt with, so that a repeat does nothing twice. */
export const receipts = sqliteTable('receipts', { key: text('key').primaryKey(), at: integer('at').notNull() });

/** Members who have asked to be erased, until the last of their words is gone. It outlasts a restart. */
export const erasures = sqliteTable(
  'erasures',
  {
    campaignId: campaignId(),
    memberId: integer('member_id').notNull(),
    /** The renames that it has settled on, so that it resumes with the same. */
    plan: text('plan', { mode: 'json' }).$type<unknown>(),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.memberId] })],
);

/** A public message that told of journal entries, under the first one's number, so that an undo can strike them. */
export const announcements = sqliteTable(
  'announcements',
  {
    campaignId: campaignId(),
    id: integer('id').notNull(),
    entryIds: json<number[]>('entry_ids'),
    channelId: text('channel_id').notNull(),
    messageId: text('message_id').notNull(),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

/** What hosts have been told once, such as a missing permission. */
export const notices = sqliteTable('notices', { campaignId: campaignId(), key: text('key').notNull() }, (t) => [
  primaryKey({ columns: [t.campaignId, t.key] }),
]);

/** Since when a card has waited for someone, and when they were last asked. */
export const waits = sqliteTable(
  'waits',
  {
    campaignId: campaignId(),
    cardId: integer('card_id').notNull(),
    since: integer('since').notNull(),
    nudgedAt: integer('nudged_at'),
    reminded: flag('reminded'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.cardId] })],
);

/**
 * The rows that the notebook's search covers: entries, facts and characters. Whenever one is written, triggers put it
 * here afresh and drop its words from `search_words`. Drizzle knows neither of those: see `0005_search.sql`.
 */
export const searchRows = sqliteTable(
  'search_rows',
  {
    campaignId: campaignId(),
    id: integer('id').notNull(),
    source: text('source', { enum: ['definitions', 'facts', 'characters'] }).notNull(),
    /** Its rowid in `search_words`. Null while it is stale, as are the columns below. */
    wordsId: integer('words_id'),
    name: text('name'),
    nameKey: text('name_key'),
    /** An entry's, as JSON. */
    listing: text('listing'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] }), index('search_rows_by_words').on(t.wordsId, t.campaignId)],
);

/** Each word that was indexed, once, to find what a typo meant. A word outlasts its rows until the next erasure. */
export const searchVocabulary = sqliteTable(
  'search_vocabulary',
  { campaignId: campaignId(), word: text('word').notNull() },
  (t) => [primaryKey({ columns: [t.campaignId, t.word] })],
);

// A campaign's tables. Each row's key is its campaign and a number within it.

const key = () => ({ campaignId: campaignId(), id: integer('id').notNull() });

/** One row a campaign: what it is called and how it is played. */
export const charters = sqliteTable(
  'charters',
  {
    ...key(),
    name: text('name').notNull(),
    game: text('game').notNull(),
    /** Only the settings that a host has changed. */
    settings: json<Record<string, unknown>>('settings'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

/** The only place with a person's Discord id or name. */
export const members = sqliteTable(
  'members',
  { ...key(), userId: text('user_id').notNull(), name: text('name').notNull() },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] }), uniqueIndex('members_by_user').on(t.userId, t.campaignId)],
);

/** A member's place in the campaign, under the member's own number. */
export const seats = sqliteTable(
  'seats',
  {
    ...key(),
    host: flag('host'),
    /** Null until they join the party. */
    presence: text('presence', { enum: ['in', 'away', 'gone'] }),
    characterId: integer('character_id'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

export const characters = sqliteTable(
  'characters',
  {
    ...key(),
    /** Null for an NPC, which all hosts share. */
    playerId: integer('player_id'),
    name: text('name').notNull(),
    sheet: json<unknown>('sheet'),
    hidden: flag('hidden'),
    retired: flag('retired'),
    struck: flag('struck'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

/** Anything counted up and down: points, Health, tally marks, experience. */
export const pools = sqliteTable(
  'pools',
  {
    ...key(),
    /** A member or a character. */
    ownerId: integer('owner_id').notNull(),
    name: text('name').notNull(),
    value: integer('value').notNull(),
    min: integer('min'),
    max: integer('max'),
  },
  (t) => [
    primaryKey({ columns: [t.campaignId, t.id] }),
    uniqueIndex('pools_by_owner').on(t.campaignId, t.ownerId, t.name),
  ],
);

export const cards = sqliteTable(
  'cards',
  {
    ...key(),
    kind: text('kind').notNull(),
    ownerId: integer('owner_id').notNull(),
    state: json<unknown>('state'),
    open: flag('open'),
    awaits: json<Awaited>('awaits'),
    secret: flag('secret'),
    struck: flag('struck'),
    revision: integer('revision').notNull(),
    /** The numbers of its latest verifiable draws. */
    drawNumbers: json<number[]>('draw_numbers'),
    channelId: text('channel_id'),
    messageId: text('message_id'),
  },
  (t) => [
    primaryKey({ columns: [t.campaignId, t.id] }),
    index('open_cards').on(t.campaignId, t.id).where(sql`${t.open} = 1`),
  ],
);

/** What play has made true about the world. */
export const facts = sqliteTable(
  'facts',
  {
    ...key(),
    text: json<Said>('text'),
    /** Its "and", its "but", and later amendments. */
    notes: json<Said[]>('notes'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

/** Whatever a campaign defines by name, such as a skill, a combat table or a saved roll. */
export const definitions = sqliteTable(
  'definitions',
  {
    ...key(),
    kind: text('kind').notNull(),
    /** A member or a character; null when it belongs to the whole campaign. */
    ownerId: integer('owner_id'),
    name: text('name').notNull(),
    data: json<unknown>('data'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] }), index('definitions_by_kind').on(t.campaignId, t.kind)],
);

/** Small copies of what people attached. The journal holds only their numbers, so they stay when an act is undone. */
export const pictures = sqliteTable(
  'pictures',
  {
    ...key(),
    authorId: integer('author_id').notNull(),
    /** A WebP file in base64. Null once it is erased, or dropped to make room. */
    webp: text('webp'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

export const journal = sqliteTable(
  'journal',
  {
    ...key(),
    at: integer('at').notNull(),
    actorId: integer('actor_id').notNull(),
    kind: text('kind').notNull(),
    line: json<Line>('line'),
    changes: json<Changes>('changes'),
    /** The card it is about, whose secrecy it shares. */
    cardId: integer('card_id'),
    /** `hosts` also shows to the actor; `nobody` is for small steps that would flood the log. */
    audience: text('audience', { enum: ['everyone', 'hosts', 'nobody'] }).notNull(),
    permanent: flag('permanent'),
    undoneBy: integer('undone_by'),
  },
  (t) => [
    primaryKey({ columns: [t.campaignId, t.id] }),
    // For the log's filter. Plain rolls are too common to need it, and so do not pay for it.
    index('journal_by_kind').on(t.campaignId, t.kind, t.id).where(sql`${t.kind} <> 'roll'`),
  ],
);

/** The characters that each journal entry names, for the log's filter. */
export const appearances = sqliteTable(
  'appearances',
  { ...key(), characterId: integer('character_id').notNull(), entryId: integer('entry_id').notNull() },
  (t) => [
    primaryKey({ columns: [t.campaignId, t.id] }),
    index('appearances_by_character').on(t.campaignId, t.characterId, t.entryId),
  ],
);

/** The dice of one journal entry, under that entry's number. */
export const draws = sqliteTable(
  'draws',
  {
    ...key(),
    /** Null for faces entered from real dice. */
    seed: text('seed'),
    faces: json<DrawnFaces>('faces'),
    /** Both set for a verifiable draw: its session, and its place in that session's count. */
    sessionId: integer('session_id'),
    number: integer('number'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);

/** A game session. Its entries are those numbered from its own id to `lastEntryId`. */
export const sessions = sqliteTable(
  'sessions',
  {
    ...key(),
    number: integer('number').notNull(),
    startedAt: integer('started_at').notNull(),
    endedAt: integer('ended_at'),
    lastEntryId: integer('last_entry_id'),
    /** Seeds the session's public draws. Null if it was left out of an export while the session was open. */
    secret: text('secret'),
    commitment: text('commitment').notNull(),
    drawCount: integer('draw_count').notNull(),
    digest: text('digest'),
  },
  (t) => [primaryKey({ columns: [t.campaignId, t.id] })],
);
