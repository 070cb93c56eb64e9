// People are mostly called by a part of their name: Mara, Odo, the Baron.

import { sameName } from './names.ts';
import { foldText } from './words.ts';

const NAME_WORD = String.raw`\p{Lu}[\p{L}\p{M}'’-]+`;
/** With a capital, or "black" and "smith" would be someone. Any such word on either side of it is looked at too. */
const CAPITALISED = new RegExp(
  String.raw`(?<![\p{L}\p{N}'’-])(?=\p{Lu})(?<=(?:(${NAME_WORD}) )?)${NAME_WORD}(?=(?: (${NAME_WORD}))?)`,
  'gu',
);
/** What follows one of these describes the person: Odo of the North. */
const DESCRIPTION = / (?:of|the|with|from|in|who) .*/i;

/** Sentences begin with these, and strangers are called them. */
const ANYONE = new Set(
  `the old young little big great mad poor black white red grey gray green blue dark pale first second one two man
  woman boy girl sir lady lord mrs miss master mistress brother sister father mother aunt uncle saint captain who what
  that this her his our will may dawn hope mark north south east west`.split(/\s+/),
);
const SHORTEST = 3;

const POSSESSIVE = /['’]s?$/;

const partOf = (word: string): string => foldText(word.replace(POSSESSIVE, ''));

/** The Miller's Daughter is not the miller. */
function partsOf(name: string): string[] {
  const words = name.replace(DESCRIPTION, '').match(CAPITALISED) ?? [];
  const parts = words.filter((word) => !POSSESSIVE.test(word)).map(partOf);
  return parts.filter((part) => part.length >= SHORTEST && !ANYONE.has(part));
}

/** Mara Jade, Tom Thornwood and Thornwood Manor are not Mara Thornwood. Before her first name any word may stand. */
function fitsBetween(name: string, before: string | undefined, word: string, after: string | undefined): boolean {
  const own = name.match(CAPITALISED)?.map(partOf) ?? [];
  const fitsBefore =
    !before || own.includes(partOf(before)) || ANYONE.has(partOf(before)) || partsOf(name)[0] === partOf(word);
  return fitsBefore && (!after || POSSESSIVE.test(word) || own.includes(partOf(after)));
}

export interface Called<Person> {
  item: Person;
  start: number;
  end: number;
}

export class ShortNames<Person extends { name: string }> {
  /** Null for a part that several have. Of namesakes, the first has it. */
  private readonly byPart = new Map<string, Person | null>();

  /** Only those whom the reader knows, or a part that went unlinked would show that someone hidden shares it. */
  constructor(people: readonly Person[]) {
    for (const person of people) {
      for (const part of partsOf(person.name)) {
        const owner = this.byPart.get(part);
        if (owner === undefined) this.byPart.set(part, person);
        else if (owner && !sameName(owner.name, person.name)) this.byPart.set(part, null);
      }
    }
  }

  /** Folded. */
  of(person: Person): string[] {
    return [...this.byPart].flatMap(([part, owner]) => (owner === person ? part : []));
  }

  find(text: string): Called<Person>[] {
    if (this.byPart.size === 0) return [];
    return [...text.matchAll(CAPITALISED)].flatMap(({ 0: word, 1: before, 2: after, index: start }) => {
      const item = this.byPart.get(partOf(word));
      if (!item || !fitsBetween(item.name, before, word, after)) return [];
      return { item, start, end: start + word.replace(POSSESSIVE, '').length };
    });
  }
}
