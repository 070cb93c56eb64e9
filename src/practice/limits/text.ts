import { z } from 'zod';

/** Discord counts code points, so an emoji is one character. */
export function lengthOf(...texts: (string | null | undefined)[]): number {
  const all = texts.join('');
  return all.length - (all.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);
}

export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => lengthOf(value) <= max && lengthOf(value.trim()) >= min, {
    error: `must be ${min} to ${max} characters long`,
  });
}

export function allDifferent(values: unknown[]): boolean {
  const present = values.filter((value) => value !== undefined);
  return new Set(present).size === present.length;
}

export const snowflake = z.string().regex(/^\d{17,20}$/, 'is not a snowflake');
