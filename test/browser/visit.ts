import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { openThrowaway } from '../support/throwaway.ts';
import { DESKTOP, Visitor } from '../support/visitor.ts';

type Opening = Parameters<typeof openThrowaway>;

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens a fresh table in a fresh page. The test fails on a script error or a request to anywhere else. */
export async function visit(start: Opening[0], options?: Opening[1], viewport = DESKTOP) {
  const table = await openThrowaway(start, options);
  const visitor = await Visitor.arrive(browser, table, viewport);
  onTestFinished(async () => {
    await visitor.page.close();
    await table.close();
    expect([...table.troubles, ...visitor.troubles]).toEqual([]);
  });
  const { page, messages } = visitor;
  return { table, visitor, page, messages, keys: page.keyboard, newest: () => messages.last().innerText() };
}

/** Waits until what `read` gives passes the matcher. */
export function eventually<Value>(read: () => Promise<Value>) {
  return expect.poll(read, { timeout: 20_000 });
}
