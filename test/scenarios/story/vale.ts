import sharp from 'sharp';
import { type Seat, seatTable } from '../../support/table.ts';

export const GAMES = ['chronicles', 'retrofantasy'];

/** A campaign in which Ana plays Kurg and Ben plays Mira. */
export async function vale(game = 'chronicles') {
  const table = await seatTable();
  await table.host.run(`/campaign create name:Vale game:${game}`);
  await table.ana.run('/character quick name:Kurg');
  await table.ben.run('/character quick name:Mira');
  return table;
}

/** Every message that has reached them, with the options behind it. */
export function heardBy(seat: Seat): string {
  return seat.inbox.map(({ text, header }) => text + JSON.stringify(header)).join('\n');
}

export function canvas(background = 'red', width = 64, height = 64) {
  return sharp({ create: { width, height, channels: 3, background } });
}

export async function png(colour = 'red') {
  return { name: `${colour}.png`, data: await canvas(colour).png().toBuffer() };
}

/** Of the picture that a message shows, if it shows one. */
export async function colourIn({ files }) {
  if (files.length === 0) return undefined;
  const pixel = [...(await sharp(files[0].data).raw().toBuffer()).subarray(0, 3)];
  return ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
}
