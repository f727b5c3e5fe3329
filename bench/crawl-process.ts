import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export interface Usage {
  cpuSeconds: number;
  /** Those of them that came after the process was sent `SIGUSR2`. */
  lateCpuSeconds: number;
  peakMb: number;
  stdout: string;
}

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
export const CLI: string = process.env.POLYGLEAN_CLI ?? here('../dist/cli.js');

/** On Linux `maxRSS` starts from the parent's, so the kernel's figure for the program itself is read instead. */
const PROBE = `import { existsSync, readFileSync, writeSync } from 'node:fs';
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
let early = 0;
process.on('SIGUSR2', () => (early = cpuSeconds()));
process.on('exit', () => {
  const { maxRSS } = process.resourceUsage();
  const status = '/proc/self/status';
  const peak = existsSync(status) ? /VmHWM:\\s*(\\d+)/.exec(readFileSync(status, 'utf8'))?.[1] : undefined;
  writeSync(3, JSON.stringify({ cpuSeconds: cpuSeconds(), lateCpuSeconds: cpuSeconds() - early, peakMb: (peak ?? maxRSS) / 1024 }));
});`;

/** Runs Node from start to exit, while this process goes on serving. */
export const measure = (...words: string[]): Promise<Usage> => measureWith(() => {}, words);

export async function measureWith(onStart: (child: ChildProcess) => void, words: string[]): Promise<Usage> {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const child = spawn(process.execPath, ['--import', probe, ...words], {
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  onStart(child);
  const [stdout, usage] = await Promise.all([
    text(child.stdout!),
    text(child.stdio[3] as Readable),
    once(child, 'close'),
  ]);
  if (!usage || !(child.exitCode === 0 || stdout)) throw new Error(`node ${words.join(' ')} failed`);
  return { ...JSON.parse(usage), stdout };
}

/** Serves on a free loopback port for as long as the process has other work. */
export async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).unref();
  // On a busy machine an idle connection would be closed just as a crawler uses it again, which loses a page.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export const row = (label: string, ...cells: (string | number)[]): void =>
  console.log(label.padEnd(14) + cells.map((cell) => String(cell).padStart(10)).join(''));
