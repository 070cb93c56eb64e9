import { randomBytes } from 'node:crypto';
import type { APIInteraction } from 'discord.js';
import type { Message } from '../message.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { Answer, Edit, Post } from './answer.ts';
import type { Categories } from './categories.ts';
import { Door, type Doorway } from './door.ts';
import type { Pace } from './pace.ts';
import { type Request, requestOf } from './request.ts';

/** Discord waits three seconds for a first response; this leaves the deferral time to travel. */
const DEFER_AFTER_MS = 1500;

export interface Commands {
  /** Null for an interaction that was already answered. */
  answer(request: Request): Promise<Answer | null>;
  explain(refusal: Refusal, request: Request): Message;
}

/** For the log. A button's later arguments can be a player's own words, so they are left out. */
function askedBy(request: Request): string {
  if ('command' in request) return request.command;
  return request.customId.split(':', request.customId.startsWith('c:') ? 6 : 3).join(':');
}

/** Takes each interaction to its command, and the answer to the door. */
export class Router {
  private readonly inFlight = new Map<string, Promise<unknown>>();
  private readonly commands: Commands;
  private readonly way: Doorway;
  private readonly categories: Categories;
  private readonly pace: Pace | undefined;

  constructor(commands: Commands, way: Doorway, categories: Categories, pace?: Pace) {
    this.commands = commands;
    this.way = way;
    this.categories = categories;
    this.pace = pace;
  }

  receive(packet: APIInteraction): void {
    if (!this.inFlight.has(packet.id)) this.track(packet.id, this.serve(packet));
  }

  /** Counts some work as in flight, so that stopping waits for it. */
  track(id: string, work: Promise<unknown>): void {
    const done = work
      .catch((err: unknown) => this.way.log.error({ err }, 'An interaction could not be served'))
      .finally(() => this.inFlight.delete(id));
    this.inFlight.set(id, done);
  }

  /** Resolves once everything received so far has been answered in full. */
  async idle(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight.values());
  }

  private async serve(packet: APIInteraction): Promise<void> {
    const request = requestOf(packet, this.categories);
    if (!request) return;
    const door = new Door(this.way, {
      id: packet.id,
      token: packet.token,
      applicationId: packet.application_id,
      channelId: request.guildId && (request.channels[0] ?? null),
    });
    const onMessage = 'message' in request && request.message !== null;
    // Private, since the answer may yet be a refusal. Autocomplete cannot be deferred.
    const watchdog = setTimeout(() => {
      if (request.type !== 'autocomplete') door.defer(onMessage ? 'update' : 'private');
    }, DEFER_AFTER_MS);
    let answer = await this.answer(request, () => {
      this.requireRoom(request);
      return this.commands.answer(request);
    });
    clearTimeout(watchdog);

    // Errands wait for the response: a follow-up sent before it would fill the placeholder instead.
    const errands: (Post | Edit)[] = [];
    while (answer) {
      const { response, afterwards = [] } = answer;
      errands.push(...afterwards);
      if (response.type === 'later') door.defer(onMessage ? 'update' : response.private ? 'private' : 'public');
      else await door.respond(response);
      answer = response.type === 'later' ? await this.answer(request, response.work) : null;
    }
    for (const errand of errands)
      await (errand.type === 'edit' ? this.way.channels.edit(errand) : door.followUp(errand));
  }

  /** Typing asks for suggestions at every few keys, so those are counted apart. */
  private requireRoom({ type, user }: Request): void {
    const seconds = this.pace?.take(type === 'autocomplete' ? `${user.id} typing` : user.id);
    if (seconds)
      refuse(
        `I take ${this.pace?.perMinute} commands and clicks a minute from each person. Try again in ${seconds} s.`,
      );
  }

  private async answer(request: Request, work: () => Promise<Answer | null>): Promise<Answer | null> {
    try {
      return await work();
    } catch (error) {
      const refusal = error instanceof Refusal ? error : this.report(error, request);
      this.way.log.debug({ asked: askedBy(request) }, 'Refused');
      if (request.type === 'autocomplete') return { response: { type: 'suggest', suggestions: [] } };
      return { response: { type: 'post', private: true, message: this.commands.explain(refusal, request) } };
    }
  }

  private report(err: unknown, request: Request): Refusal {
    const reference = randomBytes(4).toString('hex');
    this.way.log.error({ err, reference, asked: askedBy(request) }, 'A command failed');
    return new Refusal(`Something went wrong. Tell whoever runs me this reference: ${reference}`);
  }
}
