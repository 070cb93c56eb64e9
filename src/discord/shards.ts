import { ShardClientUtil } from 'discord.js';

/** The shards that one process serves, out of `count` in all. */
export interface Shards {
  ids: number[];
  count: number;
}

export function servedBy({ ids, count }: Shards, guildId: string): boolean {
  return ids.includes(ShardClientUtil.shardIdForGuildId(guildId, count));
}
