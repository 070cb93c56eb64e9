import { parseArgs } from 'node:util';
import { refuse } from '../../src/refusal.ts';

interface Arguments<Name extends string> {
  subject: string | undefined;
  options: Partial<Record<Name, string>>;
}

/** One argument at most, and options that each take a value. Null after printing the usage for `--help`. */
export function readArguments<Name extends string>(
  args: string[],
  names: Name[],
  usage: string,
): Arguments<Name> | null {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(usage);
    return null;
  }
  try {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length <= 1) return { subject: positionals[0], options: values as Arguments<Name>['options'] };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  return refuse(usage);
}
