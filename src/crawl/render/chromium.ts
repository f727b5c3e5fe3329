import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';

/** A page needs a browser, and none can be started. */
export class BrowserError extends Error {
  override readonly name = 'BrowserError';
}

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** The browser gets no network of its own: no name or address resolves, and WebRTC may use no socket. */
const OFFLINE = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findChromium(setting: string | undefined = process.env.POLYGLEAN_CHROMIUM): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (setting ? [setting] : NAMES).flatMap((name) => folders.map((folder) => join(folder, name)));
  return (setting ? [setting, ...onPath] : [...onPath, ...INSTALLED]).find(isProgram);
}

export async function launchChromium(setting: string | false | undefined): Promise<Browser> {
  const need = 'it is empty without JavaScript';
  if (setting === false) throw new BrowserError(`${need}, and rendering is turned off`);
  const executablePath = findChromium(setting);
  if (!executablePath) {
    throw new BrowserError(`${need}, and Chromium was not found. Install it, or name it with --browser`);
  }
  const { chromium } = await import('playwright-core');
  // Chromium refuses to start its sandbox as root.
  const chromiumSandbox = process.getuid?.() !== 0 && !process.env.POLYGLEAN_NO_SANDBOX;
  try {
    return await chromium.launch({
      executablePath,
      args: OFFLINE,
      chromiumSandbox,
      handleSIGINT: false,
      handleSIGTERM: false,
    });
  } catch (error) {
    const { message } = error as Error;
    const cause = /sandboxing failed/i.test(message)
      ? 'its sandbox is not available here. POLYGLEAN_NO_SANDBOX=1 runs it without one'
      : message.split('\n')[0];
    throw new BrowserError(`${need}, and ${executablePath} did not start: ${cause}`);
  }
}
