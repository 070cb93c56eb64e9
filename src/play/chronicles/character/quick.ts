import { ARCHETYPES, quickSheet } from '../../../rules/chronicles/archetypes.ts';
import type { Attributes } from '../../../rules/chronicles/attributes.ts';
import { rollPool } from '../../../rules/chronicles/creation.ts';
import { type Change, change } from '../../change.ts';
import { allCharacters, freeName, isNpc } from '../../characters.ts';
import { line } from '../../line.ts';
import { facesOf } from '../../rolls.ts';
import type { Character, Member, Table } from '../../table.ts';
import { keeper } from './paper.ts';
import { attributeNames, startingSlots } from './sheets.ts';

/** Health and Psyche, with the sentence that shows the table their dice. */
export function rollPools(rolling: Change, attributes: Attributes): { health: number; psyche: number; shown: string } {
  const level = rolling.table.settings.cinematicLevel;
  const health = rollPool(attributes, 'health', level, rolling.faces);
  const psyche = rollPool(attributes, 'psyche', level, rolling.faces);
  const shown = `Health ${health.size} (${facesOf(health.roll)}) and Psyche ${psyche.size} (${facesOf(psyche.roll)}), at Cinematic Level ${level}`;
  return { health: health.size, psyche: psyche.size, shown };
}

/** The concepts take turns, so that a party of quick characters is a varied one. */
export function quickCharacter(table: Table, player: Member, name: string | undefined): Character {
  const made = allCharacters(table).filter((character) => !isNpc(character)).length;
  const archetype = ARCHETYPES[made % ARCHETYPES.length] ?? ARCHETYPES[0];
  const { attributePoints: points, style, openSlots: mayLeaveOpen } = table.settings;
  const sheet = quickSheet(archetype, {
    attributeNames: attributeNames(table),
    points,
    style,
    slots: startingSlots(table),
    mayLeaveOpen,
  });
  const earlier = allCharacters(table).filter(({ playerId }) => playerId === player.id).length;
  return change(table, 'character.create', (making) => {
    const { health, psyche, shown } = rollPools(making, sheet.attributes);
    const character = keeper.create(making, player, {
      name: name ?? freeName(table, archetype.name),
      sheet,
      health,
      psyche,
      tallies: {},
    });
    making.announce(
      line`${player} plays ${character}, with ${shown}.${earlier > 0 && ` It is their character number ${earlier + 1}.`}`,
    );
    return character;
  });
}
