// Reads the amount from each price string of a JSON Lines file. Usage: npm run bench:prices -- FILE [--errors]
// A line holds `text` and `amount`, which is null where the text gives no price. Nothing else in it is used.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadOntology } from '../src/ontology/load.ts';
import { parseHtml } from '../src/page/parse.ts';
import type { Amount } from '../src/recognize/amounts.ts';
import { Dictionary } from '../src/recognize/dictionary.ts';
import { Mentions } from '../src/recognize/mentions.ts';
import { Vocabulary } from '../src/recognize/vocabulary.ts';

interface Example {
  text: string;
  amount: number | null;
}

const GOAL = 0.97;

const { values: options, positionals } = parseArgs({
  options: { errors: { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals.length !== 1) {
  console.error('Usage: npm run bench:prices -- FILE [--errors]');
  process.exit(2);
}

/** The strings come without their pages, so neither language nor country is known. */
const vocabulary = new Vocabulary(new Dictionary(await loadOntology()), 'und');

/** The first amount with a currency or, failing that, the first that measures nothing else. */
function readPrice(text: string): Amount | undefined {
  const visible = parseHtml(text).text;
  const { amounts } = new Mentions(visible, vocabulary, { local: [], countryIsCertain: false, order: 'dmy' });
  return amounts.values.find(({ currency }) => currency) ?? amounts.values.find(({ units }) => units.length === 0);
}

const examples = readFileSync(positionals[0], 'utf8')
  .split('\n')
  .filter((line) => line.trim())
  .map((line): Example => JSON.parse(line))
  .filter(({ text }) => /\p{Nd}/u.test(text ?? ''));
const misses = examples
  .map(({ text, amount }) => ({ text, expected: amount, read: readPrice(text)?.value ?? null }))
  .filter(({ expected, read }) => expected !== read);

if (options.errors) for (const miss of misses) console.log(JSON.stringify(miss));
const right = examples.length - misses.length;
const share = right / examples.length;
console.log(`${right} of ${examples.length} strings with digits: ${(share * 100).toFixed(1)}% (goal: ${GOAL * 100}%)`);
process.exitCode = share >= GOAL ? 0 : 1;
