/** How many field errors in a list's other records go when a user corrects two. See docs/accuracy.md. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Extractor } from '../src/extract/extractor.ts';
import type { PageResult } from '../src/extract/types.ts';
import { CorpusError, checkedRecord, type LabelledPage, type LabelledRecord, readCorpus } from '../src/learn/corpus.ts';
import { fieldOf, RecordJudge } from '../src/learn/evaluation/record-judge.ts';
import { foldOf } from '../src/learn/lessons.ts';
import { loadReader } from '../src/learn/load-extractor.ts';
import { teach } from '../src/learn/teach.ts';
import { loadOntology } from '../src/ontology/load.ts';
import type { Ontology } from '../src/ontology/types.ts';
import { heldOutModels } from './held-out-weights.ts';
import { withSpans } from './marking.ts';
import { writeSparseDomain } from './sparse-domains.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cache: { type: 'string', default: join(tmpdir(), 'polyglean-bench') },
    records: { type: 'string', default: '2' },
    /** Correct the first records, and not the first that have an error. */
    first: { type: 'boolean' },
    'built-in': { type: 'boolean' },
    folds: { type: 'string', default: '01234' },
    only: { type: 'string', default: '' },
    errors: { type: 'boolean' },
  },
});
if (positionals.length !== 1) throw new Error('Name the folder of labelled pages: npm run bench:corrections -- CORPUS');

/** For each labelled record its wrong, missing and surplus fields, and under `undefined` those of false records. */
function errorsOf(
  page: LabelledPage,
  { records }: PageResult,
  ontology: Ontology,
): Map<LabelledRecord | undefined, string[]> {
  const judge = new RecordJudge(page, ontology.domains[0], ontology);
  const paired = judge.pair(records);
  const names = page.scored.filter((name) => name !== 'url');
  const wrongIn = (label: LabelledRecord | undefined, index: number): string[] =>
    names.flatMap((name) => {
      const [answers, value] = [label?.fields[name] ?? [], fieldOf(records[index], name)];
      const isRight = value === undefined ? answers.length === 0 : judge.agrees(name, answers, value as never);
      return isRight
        ? []
        : `${label && index >= 0 ? name : 'record'}: want ${JSON.stringify(answers[0])}, got ${JSON.stringify(value)}`;
    });
  return new Map([
    ...page.records
      .filter(({ optional }) => !optional)
      .map((label) => [label, wrongIn(label, paired.indexOf(label))] as const),
    [undefined, records.flatMap((_, index) => (paired[index] ? [] : wrongIn(undefined, index)))],
  ]);
}

const corpus = readCorpus(positionals[0]);
const models = await heldOutModels(corpus, flags.cache);
const builtIn = await loadReader(await loadOntology());
const rows: { domain: string; others: number; before: number; after: number }[] = [];
for (const domain of builtIn.ontology.domains) {
  const pages = corpus.filter(
    (page) =>
      page.domain === domain.name &&
      page.kind === 'list' &&
      flags.folds.includes(String(foldOf(page))) &&
      page.id.includes(flags.only),
  );
  if (pages.length === 0) continue;
  const ontology = await loadOntology([
    flags['built-in'] ? domain.name : writeSparseDomain(domain, corpus, flags.cache),
  ]);
  const reader = await loadReader(ontology);
  for (const page of pages.map((one) => withSpans(one, builtIn))) {
    const extractor = new Extractor({ ontology, reader, models: models[foldOf(page)] }, { as: domain.name });
    const untaught = extractor.extract(page.input());
    const before = errorsOf(page, untaught, ontology);
    const labels = page.records.filter(({ optional }) => !optional);
    const isWanted = (label: LabelledRecord): number => +(flags.first || before.get(label)!.length > 0);
    const corrected = labels.toSorted((a, b) => isWanted(b) - isWanted(a)).slice(0, Number(flags.records));
    if (labels.length <= corrected.length) continue;
    const records = corrected.map((label) => checkedRecord(label, page.scored));
    let taught = untaught;
    try {
      const teaching = teach(extractor, page.input(), { domain: domain.name, kind: 'list', records });
      taught = teaching.page;
      if (flags.errors && flags.only) console.log(JSON.stringify(records), JSON.stringify(teaching.wrapper));
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      if (flags.errors) console.log(error.message);
    }
    const [was, is] = [before, errorsOf(page, taught, ontology)].map((errors) =>
      [...errors].flatMap(([label, wrong]) => (corrected.includes(label!) ? [] : wrong)),
    );
    rows.push({ domain: domain.name, others: labels.length - corrected.length, before: was.length, after: is.length });
    if (!flags.errors || is.length === 0) continue;
    console.log(`${page.id}: ${was.length} → ${is.length} in ${rows.at(-1)!.others} records`);
    for (const name of new Set(is.map((error) => error.split(':')[0]))) {
      const [same, earlier] = [is, was].map((errors) => errors.filter((error) => error.startsWith(`${name}:`)));
      console.log(`  ${earlier.length} → ${same.length} ${same[0].slice(0, 150)}`);
    }
  }
}

const summaryOf = (some: typeof rows): object => {
  const sum = (of: (row: (typeof rows)[number]) => number): number => some.reduce((all, row) => all + of(row), 0);
  const [before, after] = [sum((row) => row.before), sum((row) => row.after)];
  return {
    pages: some.length,
    before,
    after,
    removed: +(1 - after / before).toFixed(3),
    'pages alike': +(1 - sum((row) => row.after / row.others) / sum((row) => row.before / row.others)).toFixed(3),
    'pages worse': sum((row) => +(row.after > row.before)),
  };
};
const names = [...new Set(rows.map(({ domain }) => domain))];
console.table({
  ...Object.fromEntries(names.map((name) => [name, summaryOf(rows.filter(({ domain }) => domain === name))])),
  all: summaryOf(rows),
});
