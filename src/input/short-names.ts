// People are mostly called by a part of their name: Mara, Odo, the Baron.

import { sameName } from './names.ts';
import { foldText } from './words.ts';

/** With a capital, or "black" and "smith" would be someone. The word that follows it is looked at too. */
const CAPITALISED = /(?<![\p{L}\p{N}'’-])(\p{Lu}[\p{L}\p{M}'’-]{2,})(?=(?: (\p{Lu}[\p{L}\p{M}'’-]+))?)/gu;

/** Sentences begin with these, and strangers are called them. */
const ANYONE = new Set(
  `the old young little big great mad poor black white red grey gray green blue dark pale first second one two man
  woman boy girl sir lady lord mrs miss master mistress brother sister father mother aunt uncle saint who what that
  this her his our`.split(/\s+/),
);

const POSSESSIVE = /['’]s?$/;

const partOf = (word: string): string => foldText(word.replace(POSSESSIVE, ''));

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
      // The Miller's Daughter is not the miller.
      const words = person.name.match(CAPITALISED)?.filter((word) => !POSSESSIVE.test(word));
      for (const part of words?.map(partOf) ?? []) {
        const owner = this.byPart.get(part);
        if (owner === undefined && !ANYONE.has(part)) this.byPart.set(part, person);
        else if (owner && !sameName(owner.name, person.name)) this.byPart.set(part, null);
      }
    }
  }

  /** Folded. */
  of(person: Person): string[] {
    return [...this.byPart].flatMap(([part, owner]) => (owner === person ? part : []));
  }

  /** Mara Jade and Thornwood Manor are not Mara Thornwood. */
  find(text: string): Called<Person>[] {
    if (this.byPart.size === 0) return [];
    return [...text.matchAll(CAPITALISED)].flatMap(({ 0: word, 2: next, index: start }) => {
      const item = this.byPart.get(partOf(word));
      const isOwner = item && (!next || POSSESSIVE.test(word) || foldText(item.name).includes(partOf(next)));
      return isOwner ? { item, start, end: start + word.replace(POSSESSIVE, '').length } : [];
    });
  }
}
