import type { Lane } from '../lanes.ts';
import type { ApiOptions } from '../options.ts';

export interface ThreadData {
  lane: Lane;
  options: ApiOptions;
  /** The files of the plug-ins in use. */
  plugins: string[];
  /** See `Services`. */
  generation: Int32Array;
}

export type ToThread =
  | { kind: 'request'; id: number; url: string; method: string; headers: [string, string][]; body: ArrayBuffer | null }
  | { kind: 'abort'; id: number }
  | { kind: 'close' };

export interface FromThread {
  id: number;
  status: number;
  headers: [string, string][];
  body: ArrayBuffer | ReadableStream | null;
}
