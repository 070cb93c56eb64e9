import type { RESTPutAPIApplicationCommandsJSONBody } from 'discord.js';
import type { Answer, Post, Response } from '../../src/discord/answer.ts';
import type { CommandRequest, ComponentRequest, Request } from '../../src/discord/request.ts';
import type { Commands } from '../../src/discord/router.ts';
import type { Message } from '../../src/message.ts';
import type { Table } from '../../src/play/table.ts';
import { tableFor, tableNumbered } from '../../src/play/tables.ts';
import { type Asker, once, type World } from '../../src/play/world.ts';
import { type Refusal, refuse } from '../../src/refusal.ts';
import { movedView } from '../../src/views/card.ts';
import { refusalView } from '../../src/views/refusal.ts';
import { prose } from '../../src/views/text.ts';
import { aftermathOf } from './aftermath.ts';
import { type Deck, faceOf } from './card.ts';
import { type Command, type Controls, definitionOf, type Group } from './command.ts';
import { addressed, addressedModal, HERE, parseCustomId } from './custom-id.ts';
import { loggedLines } from './lines.ts';
import type { AtTable, Reply } from './reply.ts';

export interface Contents {
  commands: (Command | Group)[];
  controls: Controls;
  deck: Deck;
}

const post = (message: Message, isPrivate: boolean): Post => ({ type: 'post', message, private: isPrivate });

function unknown(): never {
  refuse('I do not know that one. If I was just updated, reload Discord and try again.');
}

/** All that the bot offers. It seats each request at its campaign's table, inside the shared commit. */
export class Catalogue implements Commands {
  readonly definitions: RESTPutAPIApplicationCommandsJSONBody;
  private readonly world: World;
  private readonly commands: Map<string, Command>;
  private readonly controls: Map<string, Controls[string]>;
  private readonly deck: Deck;

  constructor(world: World, { commands, controls, deck }: Contents) {
    this.world = world;
    this.deck = deck;
    this.definitions = commands.map(definitionOf);
    this.controls = new Map(Object.entries(controls));
    this.commands = new Map(
      commands.flatMap((entry): [string, Command][] =>
        'subcommands' in entry
          ? entry.subcommands.map((sub) => [`${entry.name} ${sub.name}`, sub])
          : [[entry.name, entry]],
      ),
    );
  }

  answer(request: Request): Promise<Answer | null> {
    const { guildId } = request;
    if (request.type === 'autocomplete') return this.world.store.commit.run(() => this.suggest(request));
    return once(this.world, request.id, () => {
      if (guildId === null) return this.runAnywhere(request);
      const asker = { ...request, guildId };
      return 'command' in request ? this.run(asker, request) : this.press(asker, request);
    });
  }

  explain(refusal: Refusal, request: Request): Message {
    // Not by number: on a server's first use, the refusal has rolled back the campaign itself.
    return addressed(refusalView(refusal, 'typed' in request ? request.typed : []), HERE);
  }

  private suggest({ command, focused, options, ...request }: CommandRequest): Answer {
    const { guildId } = request;
    const suggester = focused === null ? undefined : this.commands.get(command)?.suggest[focused];
    const typed = String(options[focused ?? ''] ?? '');
    const suggestions =
      guildId && suggester ? suggester(tableFor(this.world, { ...request, guildId }), typed, options) : [];
    return { response: { type: 'suggest', suggestions } };
  }

  private runAnywhere(request: Request): Answer {
    const loose =
      'command' in request &&
      this.commands.get(request.command)?.runAnywhere?.(this.world, request.user, request.options);
    if (!loose)
      refuse('That needs a campaign, so use it on a server that I have been invited to. `/roll` works anywhere.');
    if ('message' in loose) return { response: post(loose.message, loose.private) };
    const work = async (): Promise<Answer> => ({ response: post(await loose.later(), loose.private) });
    return { response: { type: 'later', private: loose.private, work } };
  }

  private run(asker: Asker, request: CommandRequest): Answer {
    const command = this.commands.get(request.command) ?? unknown();
    return this.serve(tableFor(this.world, asker), (table) => command.run(table, request.options));
  }

  private press(asker: Asker, request: ComponentRequest): Answer {
    const address = parseCustomId(request.customId) ?? unknown();
    const { campaignId } = address;
    const seated = campaignId === HERE ? tableFor(this.world, asker) : tableNumbered(this.world, asker, campaignId);
    return this.serve(seated, (table) => {
      if (address.to === 'control') {
        const press = {
          ...request,
          args: address.args,
          submitted: request.type === 'submit',
          onPrivate: !!request.message?.private,
        };
        return (this.controls.get(address.name) ?? unknown())(table, press);
      }
      const card = table.get('cards', address.cardId) ?? unknown();
      return faceOf(this.deck, card).press(table, card, address, request);
    });
  }

  private serve(table: Table, handle: (table: Table) => Reply): Answer {
    const reply = handle(table);
    const redrawn = reply.type === 'replace' ? reply.cardId : undefined;
    const { posts, edits, nudges, moved } = aftermathOf(this.deck, table, redrawn);
    if (reply.type === 'replace' && moved) reply.message = movedView();
    if (reply.type === 'replace' && reply.aside) posts.unshift(post({ content: prose(reply.aside) }, true));
    if (reply.type === 'replace' && reply.followedBy) posts.push(post(addressed(reply.followedBy, table.id), false));
    const response =
      reply.type === 'happened' ? (posts.shift() ?? post(loggedLines(table), true)) : this.responseTo(table, reply);
    return { response, afterwards: [...posts, ...nudges, ...edits] };
  }

  private responseTo(table: Table, reply: Exclude<Reply, { type: 'happened' }>): Response {
    if (reply.type === 'ask') return { type: 'modal', modal: addressedModal(reply.modal, table.id) };
    if (reply.type === 'replace') return { type: 'update', message: addressed(reply.message, table.id) };
    if (reply.type !== 'later') return post(addressed(reply.message, table.id), reply.type === 'whisper');

    const atTable: AtTable = (work) =>
      this.world.store.commit.run(() => work(tableNumbered(this.world, table.asker, table.id)));
    const work = async (): Promise<Answer> => {
      const finish = await reply.work(atTable);
      return atTable((again) => this.serve(again, finish));
    };
    return { type: 'later', private: reply.private, work };
  }
}
