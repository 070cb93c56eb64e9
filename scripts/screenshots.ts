import { fileURLToPath } from 'node:url';
import { startBot } from '../bin/bot.ts';
import { STARTERS } from '../bin/cli/practice.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { photograph, play } from '../test/support/steps.ts';
import { openThrowaway } from '../test/support/throwaway.ts';
import { DESKTOP, PHONE, Visitor } from '../test/support/visitor.ts';

const EVENING = Date.UTC(2026, 0, 16, 20, 15);

const CLIMB = [
  'host: say The tower wall is slick with rain. Climbing it is hard.',
  'faces 5 4 8',
  'ana: /roll 2K2 climb the tower vs hard',
  'ben: click +1 die',
];
const ARROW = ['faces 10 5 3 3', 'cy: /roll 3K2+2 shoot the lookout vs 15'];

const FIGHT = [
  'faces 7 4 6 2 9 5 8 3',
  'ana: /character quick name:Kurg',
  'faces 8',
  'host: /fight start',
  'faces 6 3',
  'host: /fight add name:Goblin count:2 difficulty:8 damage:knife health:12',
  'faces 10 3 4',
  'ana: click Act',
  'ana: submit',
  'faces 5 3',
  'ana: click Deal damage',
  'ana: submit',
];

/** `messages` is how many of the newest fill the picture. With 0 the window keeps its size. */
const PICTURES = [
  {
    name: 'table',
    size: DESKTOP,
    messages: 4,
    steps: [...CLIMB, ...ARROW, 'host: /gh award 1 player:@Ben reason:a timely rope'],
  },
  { name: 'phone', size: PHONE, messages: 2, steps: FIGHT },
  { name: 'welcome', size: DESKTOP, messages: 0, steps: [] },
];

const browser = await launchChromium();
try {
  for (const { name, size, messages, steps } of PICTURES) {
    const table = await openThrowaway(startBot, { starters: STARTERS, now: () => EVENING });
    try {
      const visitor = await Visitor.arrive(browser, table, size, size === PHONE ? 2 : 1.5);
      await visitor.page.clock.setFixedTime(EVENING);
      for (const step of steps) await play(visitor, table, step);
      const troubles = [...table.troubles, ...visitor.troubles];
      if (troubles.length > 0) throw new Error(troubles.join('\n'));
      await visitor.box.blur();
      await photograph(visitor, fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)), messages);
      console.log(`Saved docs/images/${name}.png`);
    } finally {
      await table.close();
    }
  }
} finally {
  await browser.close();
}
