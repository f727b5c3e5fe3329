import { buildApp } from '../build.ts';

/** Vitest runs this once, before the first of the app's tests. */
export const setup = (): Promise<void> => buildApp();
