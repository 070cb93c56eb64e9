import type { ComponentRequest } from '../../src/discord/request.ts';
import type { Message, Modal } from '../../src/message.ts';
import { readCard } from '../../src/play/cards/cards.ts';
import { dispatch, maySeeSecret, requireInOnSecret, reveal } from '../../src/play/cards/dispatch.ts';
import type { CardKind, Input } from '../../src/play/cards/kind.ts';
import { dealingOf, isPublic } from '../../src/play/log.ts';
import type { CardRow, Table } from '../../src/play/table.ts';
import { secretCopy, secretNotice, struckView, withDraws } from '../../src/views/card.ts';
import { prose } from '../../src/views/text.ts';
import { type Address, addressed, addressedModal } from './custom-id.ts';
import { loggedLines } from './lines.ts';
import { ask, type Reply, replace, whisper } from './reply.ts';

/** `arg` is the button's argument, or what was picked in a select. */
type View<Scene, Shown> = (scene: Scene, arg: string) => Shown;

interface Views<Scene> {
  view(scene: Scene): Message;
  /** By action: a click opens the modal, and its answer takes the step. Null takes the step at once. */
  forms?: Record<string, View<Scene, Modal | null>>;
  /** By action: a click opens a private message with more of the card's actions. A step then closes it. */
  menus?: Record<string, View<Scene, Message>>;
}

type CardAddress = Extract<Address, { to: 'card' }>;

/** A kind of card joined to its views. */
export interface CardFace {
  kind: CardKind<unknown>;
  /** As the channel sees it. */
  draw(table: Table, row: CardRow): Message;
  /** As those in on its secret see it. */
  drawSecret(table: Table, row: CardRow): Message;
  press(table: Table, row: CardRow, address: CardAddress, request: ComponentRequest): Reply;
}

// The two actions that every secret card has.
const PEEK = 'peek';
const REVEAL = 'reveal';

class Face<State, Scene> implements CardFace {
  readonly kind: CardKind<State, Scene>;
  private readonly views: Views<Scene>;

  constructor(kind: CardKind<State, Scene>, views: Views<Scene>) {
    this.kind = kind;
    this.views = views;
  }

  draw(table: Table, row: CardRow): Message {
    if (row.struck) {
      const entry = dealingOf(table, row);
      return withDraws(struckView(entry && isPublic(table, entry) ? table.speak(entry.line) : null), row.drawNumbers);
    }
    return this.address(row, '', row.secret ? secretNotice(table.nameOf(row.ownerId)) : this.open(table, row));
  }

  drawSecret(table: Table, row: CardRow): Message {
    return row.secret && !row.struck
      ? this.address(row, PEEK, secretCopy(this.open(table, row)))
      : this.draw(table, row);
  }

  press(table: Table, row: CardRow, address: CardAddress, request: ComponentRequest): Reply {
    if (address.action === PEEK) {
      if (row.secret) requireInOnSecret(table, row);
      return whisper(this.drawSecret(table, row));
    }
    if (address.action !== REVEAL) return this.act(table, row, address, request);
    if (row.secret && !row.struck) reveal(table, this.kind, row);
    return this.redraw(table, address, request);
  }

  private act(table: Table, row: CardRow, address: CardAddress, request: ComponentRequest): Reply {
    const { action, menu, revision } = address;
    const input: Input = { arg: address.arg, values: request.values, fields: request.fields };
    const arg = request.values[0] ?? address.arg;
    const mayOpen = request.type === 'click' && !row.struck;
    const form = mayOpen && this.views.forms?.[action]?.(this.scene(table, row), arg);
    const opensMenu = mayOpen && this.views.menus?.[action] !== undefined;
    const inMenu = menu !== '' && menu !== PEEK;

    const late = dispatch(table, this.kind, row, { action, revision, input, looking: !!form || opensMenu });
    if (late) return inMenu ? this.reopen(table, row, menu, late) : this.redraw(table, address, request, late);
    if (form) return ask(addressedModal(form, table.id, { cardId: row.id, revision: row.revision, menu }));
    // A menu turns into the next one, so that a phone shows one message at a time.
    if (opensMenu) return (inMenu ? replace : whisper)(this.drawMenu(table, row, action, arg));
    return inMenu ? replace(loggedLines(table)) : this.redraw(table, address, request);
  }

  /** A late click brings its menu up to date. Where the menu would no longer open, only the reason is left. */
  private reopen(table: Table, row: CardRow, menu: string, reason: string): Reply {
    const input: Input = { arg: '', values: [], fields: {} };
    const closed = dispatch(table, this.kind, row, { action: menu, revision: row.revision, input, looking: true });
    if (closed) return replace({ content: prose(closed) });
    return { type: 'replace', message: this.drawMenu(table, row, menu, ''), aside: reason };
  }

  private drawMenu(table: Table, row: CardRow, menu: string, arg: string): Message {
    const view = this.views.menus?.[menu];
    return view ? this.address(row, menu, view(this.scene(table, row), arg)) : this.drawSecret(table, row);
  }

  /** Brings the clicked message up to date. Only a private one may show more than the channel sees. */
  private redraw(table: Table, { cardId, menu }: CardAddress, request: ComponentRequest, aside?: string): Reply {
    const row = table.need('cards', cardId);
    const clicked = request.message;
    if (clicked?.private) {
      const inOnIt = menu === PEEK && maySeeSecret(table, row);
      return { type: 'replace', message: inOnIt ? this.drawSecret(table, row) : this.draw(table, row), aside };
    }
    // A crash can leave a card without its message. A click on it finds it again.
    const [channelId] = request.channels;
    if (clicked && channelId && row.messageId === null) {
      table.store.find.placeCard(table.id, cardId, { channelId, messageId: clicked.id });
    }
    const isHome = row.messageId === null || row.messageId === clicked?.id;
    return { type: 'replace', message: this.draw(table, row), aside, cardId: isHome ? cardId : undefined };
  }

  private scene(table: Table, row: CardRow): Scene {
    return this.kind.scene(table, readCard(this.kind, row));
  }

  private open(table: Table, row: CardRow): Message {
    return withDraws(this.views.view(this.scene(table, row)), row.drawNumbers);
  }

  private address(row: CardRow, menu: string, message: Message): Message {
    return addressed(message, row.campaignId, { cardId: row.id, revision: row.revision, menu });
  }
}

export function cardFace<State, Scene>(kind: CardKind<State, Scene>, views: Views<Scene>): CardFace {
  return new Face(kind, views);
}

/** The faces of all kinds of card, by the name that a card is stored under. */
export type Deck = ReadonlyMap<string, CardFace>;

export function faceOf(deck: Deck, row: CardRow): CardFace {
  const face = deck.get(row.kind);
  if (!face) throw new Error(`No kind of card is called ${row.kind}`);
  return face;
}
