import type { Faces } from '../dice/faces.ts';
import type { Store } from '../store/store.ts';

/** Everything that play needs from outside: where it is kept, its dice and its clock. */
export interface World {
  store: Store;
  dice(seed: string): Faces;
  now(): number;
}

export interface Person {
  id: string;
  name: string;
}

/** Who is asking, and from where. */
export interface Asker {
  guildId: string;
  /** Innermost first: thread, channel, category. */
  channels: readonly string[];
  user: Person;
  roles: readonly string[];
  managesServer: boolean;
  attachmentLimit: number;
}

/** Discord gives up on an interaction long before this. */
const RECEIPT_LIFE_MS = 24 * 60 * 60 * 1000;

/** Does `work` in the next shared commit, or returns null if this interaction has been here before. */
export function once<T>(world: World, interactionId: string, work: () => T): Promise<T | null> {
  return world.store.commit.run(work, () => world.store.servers.takeReceipt(interactionId, world.now()));
}

export function pruneReceipts(world: World): Promise<void> {
  return world.store.commit.run(() => world.store.servers.pruneReceipts(world.now() - RECEIPT_LIFE_MS));
}
