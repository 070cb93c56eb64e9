// Follows a Dockerfile without Docker: each stage is a folder, and this machine stands in for the base image.
import { chmodSync, chownSync, cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from '../../support/scratch.ts';
import { sh } from './support.ts';

/** The `node` user of the official images. Only root can become it. */
export const NODE_USER = process.getuid?.() === 0 ? { uid: 1000, gid: 1000 } : undefined;

export interface Image {
  root: string;
  workdir: string;
  env: Record<string, string>;
  /** What the instructions that only describe the image were given, such as `USER`. */
  says: Record<string, string>;
}

const DESCRIBING = ['USER', 'VOLUME', 'HEALTHCHECK', 'ENTRYPOINT', 'CMD'];

function copy(words: string[], image: Image, stages: Map<string, Image>, context: string): void {
  const flags = Object.fromEntries(words.flatMap((word) => (word.startsWith('--') ? [word.slice(2).split('=')] : [])));
  const sources = words.filter((word) => !word.startsWith('--'));
  const target = sources.pop();
  const allowed = readFileSync(join(context, '.dockerignore'), 'utf8').split('\n');
  for (const source of sources) {
    if (!flags.from) expect(allowed, 'what .dockerignore lets through').toContain(`!${source}`);
    const from = join(flags.from ? stages.get(flags.from).root : context, source);
    const to = join(image.workdir, target, target.endsWith('/') && statSync(from).isFile() ? source : '');
    cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    if (flags.chown && NODE_USER) chownSync(to, NODE_USER.uid, NODE_USER.gid);
  }
}

export async function replay(context: string, shell: Record<string, string>): Promise<Image> {
  const stages = new Map<string, Image>();
  let image: Image;
  for (const line of readFileSync(join(context, 'Dockerfile'), 'utf8').match(/^[^#\n].*/gm)) {
    const [instruction, ...words] = line.split(' ');
    const rest = words.join(' ');
    if (instruction === 'FROM') {
      const root = scratchFolder();
      chmodSync(root, 0o755);
      const version = await sh('node --version', root, shell);
      expect(words[0], 'the base image').toMatch(new RegExp(`^node:${Number.parseInt(version.slice(1), 10)}-`));
      image = { root, workdir: root, env: {}, says: {} };
      stages.set(words[2], image);
    } else if (instruction === 'WORKDIR') {
      image.workdir = join(image.root, rest);
      mkdirSync(image.workdir, { recursive: true });
    } else if (instruction === 'ENV')
      Object.assign(image.env, Object.fromEntries(words.map((pair) => pair.split('='))));
    else if (instruction === 'COPY') copy(words, image, stages, context);
    else if (instruction === 'RUN') await sh(rest, image.workdir, { ...shell, ...image.env });
    else if (DESCRIBING.includes(instruction)) image.says[instruction] = rest;
    else throw new Error(`The replay does not know ${instruction}`);
  }
  return image;
}
