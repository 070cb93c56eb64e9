import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'chrome.exe'];

/** Starts the browser named by CHROMIUM_PATH, or else the first one on PATH. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM_PATH to a Chrome binary.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
