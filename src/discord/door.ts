import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../message.ts';
import type { Edit, Post, Response } from './answer.ts';
import { fitMessage, fitModal, fitSuggestions } from './fit.ts';

/** What Discord may answer through no fault of ours: something expired, vanished, or is closed to the bot. */
const EXPECTED: ReadonlySet<number | string> = new Set([
  Code.UnknownInteraction,
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.UnknownWebhook,
  Code.InvalidWebhookToken,
  Code.UnknownChannel,
  Code.UnknownMessage,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.InvalidActionOnArchivedThread,
  Code.ThreadLocked,
  Code.MessageWasBlockedByAutomaticModeration,
]);

/** Discord's errors carry the request's address and body, so a token and secret rolls: log only the cause. */
function logFailure(log: Logger, what: string, error: unknown): void {
  const code = error instanceof DiscordAPIError ? error.code : undefined;
  const level = code === undefined || EXPECTED.has(code) ? 'warn' : 'error';
  log[level]({ code, reason: error instanceof Error ? error.message : String(error) }, `Could not ${what}`);
}

/** The way out to channels, as the bot. All of it is best effort. */
export class Channels {
  private readonly rest: REST;
  private readonly log: Logger;

  constructor(rest: REST, log: Logger) {
    this.rest = rest;
    this.log = log;
  }

  async edit({ location, message }: Edit): Promise<void> {
    await this.rest
      .patch(Routes.channelMessage(location.channelId, location.messageId), fitMessage(message))
      .catch((error) => logFailure(this.log, 'edit a card', error));
  }

  async send(channelId: string, message: Message): Promise<APIMessage | null> {
    const { body, files } = fitMessage(message);
    // discord.js retries after a 5xx, when the message may have been posted after all.
    const once = { ...body, nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    try {
      return (await this.rest.post(Routes.channelMessages(channelId), { body: once, files })) as APIMessage;
    } catch (error) {
      logFailure(this.log, 'post in a channel', error);
      return null;
    }
  }
}

export interface Doorway {
  /** For interaction routes, which need no token and do not count toward the global rate. */
  rest: REST;
  channels: Channels;
  log: Logger;
}

export interface Address {
  id: string;
  token: string;
  applicationId: string;
  /** Where a lost public reply may be posted instead; null where the bot is not a member. */
  channelId: string | null;
}

/** A placeholder that only the asker sees, one that all see, or a silent promise to edit the clicked message. */
export type Deferral = 'private' | 'public' | 'update';

const flagsOf = (isPrivate: boolean): number => (isPrivate ? MessageFlags.Ephemeral : 0);

/** Every reply to one interaction leaves through here, fitted to Discord's limits. It never throws. */
export class Door {
  private deferral: { as: Deferral; sent: Promise<unknown> } | null = null;
  private readonly way: Doorway;
  private readonly address: Address;

  constructor(way: Doorway, address: Address) {
    this.way = way;
    this.address = address;
  }

  defer(as: Deferral): void {
    const body =
      as === 'update'
        ? { type: Callback.DeferredMessageUpdate }
        : { type: Callback.DeferredChannelMessageWithSource, data: { flags: flagsOf(as === 'private') } };
    this.deferral ??= { as, sent: this.attempt('defer', () => this.callback({ body })) };
  }

  async respond(response: Exclude<Response, { type: 'later' }>): Promise<void> {
    await this.deferral?.sent;
    if (response.type === 'post') return this.deliver(response, () => this.post(response));
    await this.attempt('reply', () => {
      if (response.type === 'update') return this.update(response.message);
      if (response.type === 'suggest') {
        const data = { choices: fitSuggestions(response.suggestions) };
        return this.callback({ body: { type: Callback.ApplicationCommandAutocompleteResult, data } });
      }
      if (!this.deferral) return this.callback({ body: { type: Callback.Modal, data: fitModal(response.modal) } });
      return this.post({
        type: 'post',
        private: true,
        message: { content: 'I was too slow to open that form. Try again.' },
      });
    });
  }

  followUp(post: Post): Promise<void> {
    return this.deliver(post, () => this.webhook(post));
  }

  /** What was committed should be seen: a public reply that cannot get through goes to the channel instead. */
  private async deliver(post: Post, send: () => Promise<APIMessage | undefined>): Promise<void> {
    const { channelId } = this.address;
    const sent = await send().catch((error: unknown) => {
      logFailure(this.way.log, 'reply', error);
      const arrived = error instanceof DiscordAPIError && error.code === Code.InteractionHasAlreadyBeenAcknowledged;
      return post.private || arrived || !channelId ? null : this.way.channels.send(channelId, post.message);
    });
    if (sent && post.posted) {
      await this.attempt('note where a card is', async () =>
        post.posted?.({ channelId: sent.channel_id, messageId: sent.id }),
      );
    }
  }

  private async post(post: Post): Promise<APIMessage | undefined> {
    const as = this.deferral?.as;
    if (!as) {
      const { body, files } = fitMessage(post.message);
      const data = Object.assign(body, { flags: flagsOf(post.private) });
      const query = post.posted && new URLSearchParams({ with_response: 'true' });
      const result = await this.callback({ body: { type: Callback.ChannelMessageWithSource, data }, files, query });
      return post.posted && (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message;
    }
    if (as === 'update') return this.webhook(post);
    if ((as === 'private') === post.private) return this.editOriginal(post.message);
    // The placeholder has the wrong audience, and a follow-up would inherit that until the placeholder is filled.
    await this.editOriginal({ content: '…' });
    const sent = await this.webhook(post);
    await this.attempt('remove a placeholder', () => this.way.rest.delete(this.original, { auth: false }));
    return sent;
  }

  private update(message: Message): Promise<unknown> {
    if (this.deferral) return this.editOriginal(message);
    const { body, files } = fitMessage(message);
    return this.callback({ body: { type: Callback.UpdateMessage, data: body }, files });
  }

  private get original(): `/${string}` {
    return Routes.webhookMessage(this.address.applicationId, this.address.token);
  }

  private callback(request: Parameters<REST['post']>[1]): Promise<unknown> {
    return this.way.rest.post(Routes.interactionCallback(this.address.id, this.address.token), {
      auth: false,
      ...request,
    });
  }

  private async editOriginal(message: Message): Promise<APIMessage> {
    return (await this.way.rest.patch(this.original, { ...fitMessage(message), auth: false })) as APIMessage;
  }

  private async webhook(post: Post): Promise<APIMessage> {
    const { body, files } = fitMessage(post.message);
    const route = Routes.webhook(this.address.applicationId, this.address.token);
    const request = { body: { ...body, flags: flagsOf(post.private) }, files, auth: false };
    return (await this.way.rest.post(route, request)) as APIMessage;
  }

  private async attempt(what: string, send: () => Promise<unknown>): Promise<void> {
    await send().catch((error: unknown) => logFailure(this.way.log, what, error));
  }
}
