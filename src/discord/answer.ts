import type { Message, MessageLocation, Modal } from '../message.ts';

export interface Suggestion {
  name: string;
  value: string;
}

/** A new message. `posted` learns where it landed. */
export interface Post {
  type: 'post';
  message: Message;
  private: boolean;
  posted?: (location: MessageLocation) => Promise<void>;
}

/** An edit of some other public message, through its channel. */
export interface Edit {
  type: 'edit';
  message: Message;
  location: MessageLocation;
}

/** The one response that an interaction gets. */
export type Response =
  | Post
  | { type: 'update'; message: Message }
  | { type: 'modal'; modal: Modal }
  | { type: 'suggest'; suggestions: Suggestion[] }
  /** Slow work. It is deferred at once, which fixes who sees its result. */
  | { type: 'later'; private: boolean; work: () => Promise<Answer> };

export interface Answer {
  response: Response;
  afterwards?: (Post | Edit)[];
}
