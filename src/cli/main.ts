#!/usr/bin/env node
import { exitStatusFor } from './failure.ts';
import { createProgram } from './program.ts';

// `print` handles a write that fails, and a message that cannot be told has no other way out.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitStatusFor(error) || process.exitCode;
}
