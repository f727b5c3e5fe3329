import { PageError } from '../page/page-error.ts';

/** A plug-in does not load, or failed. Where that was on a page, only that page is given up. */
export class PluginError extends PageError {
  override readonly name = 'PluginError';

  constructor(plugin: string, cause: unknown) {
    super(`the plug-in "${plugin}" failed: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/** Runs a plug-in's code, and gives what it returned where that is `expected`. */
export function callPlugin<Result>(
  plugin: string,
  call: () => Result,
  expected: string,
  isExpected: (result: Result) => boolean,
): Result {
  let result: Result;
  try {
    result = call();
  } catch (error) {
    throw new PluginError(plugin, error);
  }
  if (result instanceof Promise) {
    // Unheard, its rejection would end the process.
    result.catch(() => {});
    throw new PluginError(plugin, `expected ${expected}, not a promise`);
  }
  if (!isExpected(result)) throw new PluginError(plugin, `expected ${expected}`);
  return result;
}
