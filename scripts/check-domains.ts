// Validates the built-in domains and languages and prints every problem. Language tags as arguments narrow the check.
import { DomainError } from '../src/ontology/domain-error.ts';
import { readCatalog } from '../src/ontology/read-catalog.ts';

const problems = new Set<string>();

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    problems.add(error.message);
    return undefined;
  }
}

const tags = process.argv.slice(2);
const isWanted = (tag: string): boolean => tags.length === 0 || tags.includes(tag);
const catalog = await readCatalog();
for (const tag of catalog.languages.filter(isWanted)) attempt(() => catalog.language(tag));
for (const name of catalog.domainNames) {
  const domain = attempt(() => catalog.domain(name));
  for (const tag of domain?.languages.filter(isWanted) ?? []) attempt(() => domain?.lexicon(tag));
}
console.log(problems.size > 0 ? [...problems].join('\n') : 'The built-in domains and languages are valid.');
process.exitCode = problems.size > 0 ? 1 : 0;
