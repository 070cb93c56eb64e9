import { type Client, GatewayDispatchEvents as Event, type GatewayGuildCreateDispatchData } from 'discord.js';

interface Placed {
  id: string;
  guild_id?: string;
  parent_id?: string | null;
}

/**
 * Which category each channel is in. That is all that play needs to know about a server, since every interaction
 * brings its own channel and roles, and discord.js's objects for the rest would be most of a large bot's memory.
 */
export class Categories {
  private readonly servers = new Map<string, Map<string, string>>();

  /** These listeners run before discord.js itself reads each packet. */
  constructor(client: Client) {
    client.ws.on(Event.GuildCreate, (guild: GatewayGuildCreateDispatchData) => {
      if (guild.unavailable) return;
      this.servers.set(guild.id, new Map());
      for (const channel of guild.channels) this.place(guild.id, channel);
      // A server that has just invited the bot stays whole, to be searched for a channel to greet it in.
      if (!client.guilds.cache.has(guild.id)) return;
      Object.assign(guild, { channels: [], threads: [], roles: guild.roles.filter(({ id }) => id === guild.id) });
    });
    client.ws.on(Event.GuildDelete, ({ id }: Placed) => this.servers.delete(id));
    for (const event of [Event.ChannelCreate, Event.ChannelUpdate])
      client.ws.on(event, (channel: Placed) => this.place(channel.guild_id ?? '', channel));
    client.ws.on(Event.ChannelDelete, ({ id, guild_id = '' }: Placed) => this.place(guild_id, { id }));
  }

  of(guildId: string, channelId: string): string | undefined {
    return this.servers.get(guildId)?.get(channelId);
  }

  private place(guildId: string, { id, parent_id }: Placed): void {
    const channels = this.servers.get(guildId);
    if (parent_id) channels?.set(id, parent_id);
    else channels?.delete(id);
  }
}
