import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../src/package.ts';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** The real program, in a folder of its own and with no settings but these. */
export function launch(args: string[], cwd: string, env: Record<string, string> = {}) {
  const child = spawn(process.execPath, ['--import', TSX, packagePath('bin/chronicler.ts'), ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (chunk) => {
      output[stream] += chunk;
    });
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    child,
    output,
    exit: once(child, 'close').then(([status]) => status as number | null),
    prints: (text: string) =>
      vi.waitFor(() => expect(output.stdout, output.stderr).toContain(text), { timeout: 45_000 }),
  };
}
