// What `npm start` shows: the sample pages are extracted, stored in a scratch file, and searched.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const STEPS = [
  ['extract', 'samples/pages'],
  ['import', 'samples/pages'],
  ['query', 'cars', 'make = Toyota AND (year >= 2015 OR NOT price > 10000 EUR)', '--sort', 'price'],
  ['query', 'homes', 'area > 700 sqft', '--sort', '-area'],
];

const scratch = mkdtempSync(join(tmpdir(), 'polyglean-tour-'));
const env = { ...process.env, POLYGLEAN_DB: join(scratch, 'samples.sqlite') };
for (const step of STEPS) {
  console.log(`\n$ npx polyglean ${step.map((word) => (word.includes(' ') ? `'${word}'` : word)).join(' ')}`);
  const format = step[0] === 'import' ? [] : ['--format', 'table'];
  const { status } = spawnSync(process.execPath, ['dist/cli.js', ...step, ...format], { env, stdio: 'inherit' });
  if (status === 0) continue;
  process.exitCode = status ?? 1;
  break;
}
rmSync(scratch, { recursive: true });
