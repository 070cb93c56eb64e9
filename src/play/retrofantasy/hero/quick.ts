import { ARCHETYPES, spendRest } from '../../../rules/retrofantasy/archetypes.ts';
import { build, NO_OUTLAY, withFreeSkills } from '../../../rules/retrofantasy/creation.ts';
import { MOST, VIRTUE_POINTS } from '../../../rules/retrofantasy/hero.ts';
import { arranged, MAX_STAT, rollStats, STATS } from '../../../rules/retrofantasy/stats.ts';
import { type Change, change } from '../../change.ts';
import { allCharacters, freeName, isNpc } from '../../characters.ts';
import { line } from '../../line.ts';
import type { Character, Member, Table } from '../../table.ts';
import { entriesOf } from '../entries.ts';
import { kitOf } from '../kit.ts';
import { readEquipment } from './equipment.ts';
import { keeper } from './paper.ts';
import { BLANK_SHEET, type Sheet } from './sheets.ts';

/** What every new hero at this table begins with. */
export function startingSheet(table: Table): Sheet {
  const { skill, virtue } = entriesOf(table);
  const virtues = virtue.slice(0, MOST.virtues).map((pair) => ({ ...pair, value: VIRTUE_POINTS / 2 }));
  return { ...BLANK_SHEET, skills: withFreeSkills([], skill), virtues };
}

/** The seven totals, with the words that show them to the table. */
export function rollTotals(rolling: Change): { totals: number[]; shown: string } {
  const { settings } = rolling.table;
  const totals = rollStats(settings, rolling.faces);
  return { totals, shown: `${totals.join(', ')} (${settings.statDice === 4 ? 'best three of 4d6' : '3d6'})` };
}

/** The concepts take turns, so that a party of quick heroes is a varied one. A birthday counts as the 10th to the 19th. */
export function quickHero(table: Table, player: Member, name: string | undefined): Character {
  const made = allCharacters(table).filter((character) => !isNpc(character)).length;
  const archetype = ARCHETYPES[made % ARCHETYPES.length] ?? ARCHETYPES[0];
  const { race, occupation } = archetype;
  return change(table, 'character.create', (making) => {
    const { totals, shown } = rollTotals(making);
    const stats = arranged(totals, archetype.stats);
    for (let left = table.settings.bonusStatPoints; left > 0; left--) {
      const stat = [...archetype.stats, ...STATS].find((one) => stats[one] < MAX_STAT);
      if (stat) stats[stat]++;
    }
    const rolled: Sheet = {
      ...startingSheet(table),
      race,
      stats,
      birthday: 1,
      moxieDie: making.faces(6),
      ...readEquipment(kitOf(table), archetype.equipment),
    };
    const { hero } = build(
      rolled,
      spendRest(rolled, { ...NO_OUTLAY, occupation }, entriesOf(table).skill, archetype.skills),
    );
    const character = keeper.create(making, player, {
      name: name ?? freeName(table, archetype.name),
      sheet: hero,
      xp: 0,
    });
    making.announce(
      line`${player} plays ${character}, ${race} ${occupation}, from stat rolls of ${shown} and a Moxie die of ${hero.moxieDie}.`,
    );
    return character;
  });
}
