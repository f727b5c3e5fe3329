/** Trains the shipped weights on the given folders of real pages, and then on the repository's own. */
import { join, resolve } from 'node:path';
import { exitStatusFor, UsageError } from '../src/cli/failure.ts';
import { runTraining } from '../src/cli/run-learning.ts';
import { SHIPPED_WEIGHTS } from '../src/learn/load-extractor.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

// npm runs a script in the package's folder, and INIT_CWD is where the user typed the command.
const folders = process.argv.slice(2).map((folder) => resolve(process.env.INIT_CWD ?? '.', folder));
try {
  if (folders.length === 0) throw new UsageError('Name the folder of real labelled pages: npm run train -- PATH');
  await runTraining([...folders, join(PACKAGE_ROOT, 'corpus')], { output: SHIPPED_WEIGHTS, format: 'table' });
} catch (error) {
  process.exitCode = exitStatusFor(error);
}
