// Taking a picture in, within the campaign's total.

import { refuse } from '../../../refusal.ts';
import { MB } from '../../../units.ts';
import { allCharacters } from '../../characters/characters.ts';
import { storedProfile } from '../../characters/profiles.ts';
import type { Campaign } from '../../core/campaign.ts';
import { allListings } from '../notebook/known.ts';
import { PICTURE_LIMITS } from './limits.ts';
import { dropPicture, type KeptPicture, keptPictures } from './pictures.ts';

const sizeOf = (webp: string): number => Buffer.byteLength(webp, 'base64');

function picturesInUse(campaign: Campaign): Set<number | undefined> {
  const portraits = allCharacters(campaign).map(({ id }) => storedProfile(campaign, id));
  return new Set([...allListings(campaign), ...portraits].map(({ pictureId }) => pictureId));
}

/** Those that were replaced or removed stay for an undo, until their room is needed. */
function makeRoom(campaign: Campaign, kept: KeptPicture[], needed: number): void {
  let over = kept.reduce((total, { webp }) => total + sizeOf(webp), needed) - PICTURE_LIMITS.campaign;
  if (over <= 0) return;
  const inUse = picturesInUse(campaign);
  for (const picture of kept.filter(({ id }) => !inUse.has(id))) {
    dropPicture(campaign.store, picture);
    over -= sizeOf(picture.webp);
    if (over <= 0) return;
  }
  refuse(
    `A campaign keeps ${PICTURE_LIMITS.campaign / MB} MB of pictures, and ${campaign.name} has no room for this one. Remove another first: \`/note show\` has that under Change….`,
  );
}

/** Stores a small copy as its sender's, and returns its number. */
export function keepPicture(campaign: Campaign, webp: string, authorId: number = campaign.me.id): number {
  const kept = keptPictures(campaign.store, campaign.id);
  const same = kept.find((one) => one.authorId === authorId && one.webp === webp);
  if (same) return same.id;
  makeRoom(campaign, kept, sizeOf(webp));
  const id = campaign.nextNumber();
  campaign.store.rows.pictures.save({ campaignId: campaign.id, id, authorId, webp });
  return id;
}
