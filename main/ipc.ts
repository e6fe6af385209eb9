import type { BrowserWindow } from 'electron';
import { mayAsk } from './page-policy';

/** Answers a channel for the page at `url` in this window, and for nobody else. */
export function answerPage(
  window: BrowserWindow,
  url: string,
  channel: string,
  answer: (request: unknown[]) => Promise<unknown>,
): void {
  window.webContents.ipc.handle(channel, ({ senderFrame }, ...request: unknown[]) => {
    if (!mayAsk(senderFrame, url)) throw new Error(`${channel} is not open to that page.`);
    return answer(request);
  });
}
