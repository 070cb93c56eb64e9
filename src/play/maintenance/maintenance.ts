import { setTimeout as pause } from 'node:timers/promises';
import { takeTurn } from '../../store/turn.ts';
import type { Erasure } from '../../store/upkeep.ts';
import { HOUR_MS } from '../../units.ts';
import { purge } from '../campaign/deletion.ts';
import { pruneReceipts, type Services } from '../core/services.ts';
import { updateIndexInTurns } from '../story/notebook/search-index.ts';
import { deleteDeparted, notePresence } from './servers.ts';

/** No import takes this long, so one that began earlier was cut short. */
const ABANDONED_MS = HOUR_MS;
const ASK_AGAIN_MS = 250;

type Covers = (guildId: string) => boolean;
export type FinishErasure = (erasure: Erasure, goOn: () => boolean) => Promise<void>;

/**
 * Indexes what search has yet to see, which after an upgrade is everything. Then it erases what is due: servers that
 * removed the bot, and whatever a crash left half imported, deleted or erased.
 */
export class Maintenance {
  private readonly services: Services;
  private readonly onFault: (error: unknown) => void;
  private readonly finishErasure: FinishErasure;
  /** Of the shards that have connected here. Only they know whether their servers have come back. */
  private readonly shards = new Map<number, Covers>();
  private readonly pending = new Set<Promise<unknown>>();
  private runs: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(services: Services, onFault: (error: unknown) => void, finishErasure: FinishErasure) {
    this.finishErasure = finishErasure;
    this.services = services;
    this.onFault = onFault;
  }

  joined(guildId: string): void {
    this.write(() => notePresence(this.services, guildId, true));
  }

  removed(guildId: string): void {
    this.write(() => notePresence(this.services, guildId, false));
  }

  listed({ shard, covers, present }: { shard: number; covers: Covers; present: ReadonlySet<string> }): void {
    this.write(() => {
      for (const { guildId } of this.services.store.upkeep.allServers())
        if (covers(guildId)) notePresence(this.services, guildId, present.has(guildId));
      this.shards.set(shard, covers);
    });
  }

  /** Whether a server is the business of a shard that has connected here. */
  readonly covers: Covers = (guildId) => [...this.shards.values()].some((covers) => covers(guildId));

  /** Starts a run, after any that is under way. */
  run(): void {
    this.runs = this.runs.then(() => this.tidyInTurn()).catch(this.onFault);
    this.track(this.runs);
  }

  async idle(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  /** What is unfinished is taken up again at the next start. */
  stop(): Promise<void> {
    this.stopped = true;
    return this.idle();
  }

  private track(work: Promise<unknown>): void {
    this.pending.add(work);
    void work.then(() => this.pending.delete(work));
  }

  private write(work: () => void): void {
    if (!this.stopped) this.track(this.services.store.commit.run(work).catch(this.onFault));
  }

  /** Processes that share a database take turns. Each still makes its own run, for its own shards' servers. */
  private async tidyInTurn(): Promise<void> {
    for (; !this.stopped; await pause(ASK_AGAIN_MS)) {
      const endTurn = takeTurn(this.services.store.path, 'tidy');
      if (endTurn) return this.tidy().finally(endTurn);
    }
  }

  private async tidy(): Promise<void> {
    const { store, now } = this.services;
    const goOn = (): boolean => !this.stopped;
    for (const id of store.search.campaignsWithStaleRows()) await updateIndexInTurns(store, id, goOn);
    await pruneReceipts(this.services);
    await store.commit.run(() => deleteDeparted(this.services, this.covers));
    for (const erasure of store.upkeep.erasures()) await this.finishErasure(erasure, goOn);
    for (const { id } of store.upkeep.hiddenBy(now() - ABANDONED_MS)) await purge(store, id, goOn);
  }
}
