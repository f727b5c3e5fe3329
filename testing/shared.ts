import { inject } from 'vitest';

export type Shared = 'package' | 'postgres';

declare module 'vitest' {
  export interface ProvidedContext {
    hasPostgres: boolean;
    /** Where `global-setup.ts` takes orders. */
    sharedDesk: string;
  }
}

/** The built package's folder or PostgreSQL's address. There is one of each for the whole run. */
export async function shared(name: Shared): Promise<string> {
  const response = await fetch(`${inject('sharedDesk')}/${name}`);
  const text = await response.text();
  if (!response.ok) throw new Error(`The tests' ${name} could not be made: ${text}`);
  return text;
}
