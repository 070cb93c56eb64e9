import type { Message } from '../message.ts';
import type { Session } from '../play/sessions.ts';
import { bold, lines, subtext } from './text.ts';

export function sessionStartedView(campaign: string, { number, commitment }: Session): Message {
  return {
    content: lines(
      `Session ${number} of ${bold(campaign)} begins.`,
      subtext(`Its dice come from a secret that is published at the end. The secret’s SHA-256: \`${commitment}\``),
    ),
  };
}

export function sessionEndedView(campaign: string, { number, secret }: Session): Message {
  return { content: lines(`Session ${number} of ${bold(campaign)} is over.`, subtext(`Its secret: \`${secret}\``)) };
}
