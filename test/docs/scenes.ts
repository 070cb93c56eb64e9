import { KURG, typeIn } from '../scenarios/chronicles/party.ts';
import type { Table } from '../support/table.ts';

/** The people and things that each game's examples speak of. The host types them all, and plays the hero. */
export const SCENES = {
  async chronicles({ host, ana }: Table) {
    await host.run('/campaign host add:@host');
    await typeIn(host, { ...KURG, 'Skills, perks and abilities': 'Archery 2K2\nFireball 2K1 (ability)' });
    await ana.run('/character quick name:Wren');
    for (const npc of ['Smith', 'Troll']) await host.run(`/gh npc name:${npc}`);
    await host.run('/harm amount:10');
    await host.run('/roll 2K1 vs 7');
  },

  async retrofantasy({ host, ana }: Table) {
    await host.run('/campaign edit game:retrofantasy');
    await host.run('/character quick');
    await ana.run('/character quick name:Wren');
    await host.run('/gh virtue name:Kind opposite:Cruel');
    await host.run('/harm amount:20 location:right leg');
  },
};
