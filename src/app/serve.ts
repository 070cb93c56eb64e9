import type { Obstacle } from '../discord/access.ts';
import type { Answer, FollowUp, Post, Response } from '../discord/answer.ts';
import type { Message, MessageLocation } from '../message.ts';
import { campaignNumbered } from '../play/campaign/lookup.ts';
import { settleWaits } from '../play/campaign/waiting/stand-in.ts';
import type { Campaign } from '../play/core/campaign.ts';
import { indexWhatWasWritten } from '../play/story/notebook/search-index.ts';
import { prose } from '../views/text.ts';
import { liveTelling } from './announcements.ts';
import { liveCard, redrawsElsewhere } from './card-messages.ts';
import { addressed, addressedModal } from './custom-id.ts';
import { followUpsOf } from './follow-ups.ts';
import { postImportedCards } from './imported-cards.ts';
import { loggedLines } from './lines.ts';
import { obstacleNotice } from './obstacles.ts';
import { wordedAnswer } from './plain-words.ts';
import type { CardRegistry } from './presenter.ts';
import type { InCampaign, Reply } from './reply.ts';

/** What is known of a request, whichever handler takes it. */
export interface Circumstances {
  cards: CardRegistry;
  /** The public message that was clicked, and the card whose own message it is. */
  clicked?: { location: MessageLocation; cardId?: number };
  obstacle: Obstacle | null;
  hasSecretOptions?(campaign: Campaign): boolean;
}

export const post = (message: Message, isPrivate: boolean): Post => ({ type: 'post', message, private: isPrivate });

function responseTo(campaign: Campaign, reply: Reply, circumstances: Circumstances): Response {
  const { cards, clicked } = circumstances;
  switch (reply.type) {
    case 'happened':
      return post(loggedLines(campaign), true);
    case 'say':
      return { ...post(addressed(reply.message, campaign.id), false), live: liveTelling(campaign) };
    case 'whisper':
      return post(addressed(reply.message, campaign.id), true);
    case 'replace':
      return { type: 'update', message: addressed(reply.message, campaign.id) };
    case 'redraw':
      return { type: 'acknowledge' };
    case 'ask': {
      const live = clicked?.cardId === undefined ? undefined : liveCard(cards, campaign, clicked.cardId);
      return { type: 'modal', modal: addressedModal(reply.modal, campaign.id), live };
    }
    case 'later': {
      const { services, asker, id } = campaign;
      const inCampaign: InCampaign = (work) =>
        services.store.commit.run(() => work(campaignNumbered(services, asker, id)));
      const work = async (): Promise<Answer> => {
        const finish = await reply.work(inCampaign);
        return inCampaign((again) => serve(again, finish, circumstances));
      };
      return { type: 'later', private: reply.private, work };
    }
  }
}

function importedCards(cards: CardRegistry, { services, asker }: Campaign, campaignId: number): Post[] {
  const imported = campaignNumbered(services, asker, campaignId);
  postImportedCards(cards, imported);
  return followUpsOf(cards, imported).posts.filter((post) => !post.private);
}

/** Runs a handler, and turns its reply and all else that happened into Discord's answer. */
export function serve(campaign: Campaign, handle: (campaign: Campaign) => Reply, circumstances: Circumstances): Answer {
  const { cards, clicked, obstacle, hasSecretOptions } = circumstances;
  const reply = handle(campaign);
  settleWaits(campaign);
  indexWhatWasWritten(campaign);
  const { update, posts, rest } = followUpsOf(cards, campaign, reply.type === 'redraw' ? clicked?.cardId : undefined);
  const first = reply.type === 'happened' ? posts.shift() : update;
  const response = first ?? responseTo(campaign, reply, circumstances);

  const followUps: FollowUp[] = posts;
  if ('aside' in reply && reply.aside) followUps.unshift(post({ content: prose(reply.aside) }, true));
  if (reply.type === 'say' && reply.importedId) followUps.push(...importedCards(cards, campaign, reply.importedId));
  if (reply.type === 'replace' && reply.followedBy) {
    followUps.push(post(addressed(reply.followedBy, campaign.id), false));
    if (clicked) followUps.push({ type: 'delete', location: clicked.location });
  }
  rest.push(...redrawsElsewhere(cards, campaign.services, reply.redraws));
  // A form would cover the notice.
  const notice = obstacle && reply.type !== 'ask' && obstacleNotice(campaign, obstacle);
  if (notice) followUps.push(post(notice, true));
  const isPublic = 'private' in response && !response.private;
  const secretOptions = isPublic && hasSecretOptions?.(campaign);
  return wordedAnswer(campaign, { response, followUps: [...followUps, ...rest], secretOptions });
}
