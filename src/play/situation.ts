import type { Game } from '../rules/game.ts';
import { activeCharacter } from './characters.ts';
import { isHost, isHostless, mayHost } from './hosts.ts';
import type { Spoken } from './line.ts';
import { openSession } from './sessions.ts';
import type { Settings } from './settings.ts';
import type { Table } from './table.ts';

/** Where one person stands in a campaign just now. */
export interface Situation {
  campaign: string;
  game: Game;
  settings: Settings;
  character: string | null;
  hosting: boolean;
  hostless: boolean;
  inSession: boolean;
  inFight: boolean;
  /** What the table is waiting for them to do. */
  awaited: Spoken[];
}

export function situationOf(table: Table): Situation {
  const { myId, game, settings, name } = table;
  const open = table.store.find.openCards(table.id);
  const mine = open.filter(({ awaits }) => awaits.who.some((who) => who === myId || (who === 'host' && isHost(table))));
  return {
    campaign: name,
    game,
    settings,
    character: activeCharacter(table)?.name ?? null,
    hosting: mayHost(table),
    hostless: isHostless(table),
    inSession: openSession(table) !== undefined,
    inFight: open.some(({ kind }) => kind.endsWith('.fight')),
    awaited: mine.slice(-3).map(({ awaits }) => table.speak(awaits.to)),
  };
}
