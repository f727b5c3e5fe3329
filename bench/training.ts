/** What `train` makes of a sparse domain and a small corpus, and how few examples Naive Bayes needs. See docs/accuracy.md. */

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { trainDomain } from '../src/author/train/train-domain.ts';
import { trainingText } from '../src/cli/training-text.ts';
import { groupBy } from '../src/common/group-by.ts';
import { spread } from '../src/common/statistics.ts';
import { seededRandom } from '../src/learn/boost.ts';
import { brandOf, checkedRecord, type LabelledPage, readCorpus } from '../src/learn/corpus.ts';
import { evaluateCorpora } from '../src/learn/evaluation/evaluate-corpora.ts';
import { Tally } from '../src/learn/evaluation/tally.ts';
import { examplesOf, placeRecords } from '../src/learn/facts/examples.ts';
import { answerBy, learnFacts, tallyAnswer } from '../src/learn/facts/learn-facts.ts';
import { foldOf } from '../src/learn/lessons.ts';
import { loadExtractor } from '../src/learn/load-extractor.ts';
import { weightsFrom } from './held-out-weights.ts';
import { withSpans } from './marking.ts';
import { writeSparseDomain } from './sparse-domains.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cache: { type: 'string', default: join(tmpdir(), 'polyglean-bench') },
    domains: { type: 'string', default: 'cars,homes,jobs,laptops' },
    pages: { type: 'string', default: '20' },
    curve: { type: 'boolean' },
  },
});
if (positionals.length !== 1) throw new Error('Name the folder of labelled pages: npm run bench:training -- CORPUS');

const UNFIT_PAGES = 10;
const CURVE = [1, 2, 3, 5, 10, 20];
const DRAWS = 5;
const corpus = readCorpus(positionals[0]);
const { reader, models } = (await loadExtractor()).resources;
const domains = reader.ontology.domains.filter(({ name }) => flags.domains.split(',').includes(name));

const asUnfit = (page: LabelledPage): LabelledPage => ({ ...page, domain: null, kind: 'other', records: [] });

function writeCorpus(pages: LabelledPage[], folder: string): string {
  mkdirSync(folder, { recursive: true });
  for (const page of pages) {
    const { id, url, language, domain, kind, scored, records } = withSpans(page, reader);
    const { bytes, declaredEncoding: encoding } = page.input();
    const written = records.map((record) => ({ ...checkedRecord(record, scored), optional: record.optional }));
    writeFileSync(join(folder, `${basename(id)}.html`), bytes);
    writeFileSync(
      join(folder, `${basename(id)}.json`),
      JSON.stringify({ url, encoding, language, domain, kind, scored, records: written }),
    );
  }
  return folder;
}

/** The weights come from two folds of the sites. The domain is trained on pages of the other three, and tested on the rest of those. */
async function measureTraining(): Promise<void> {
  const weights = await weightsFrom(
    corpus.filter((page) => foldOf(page) > 2),
    join(flags.cache, 'two-folds.json'),
  );
  const unseen = corpus.filter((page) => foldOf(page) <= 2);
  const root = join(flags.cache, 'training');
  rmSync(root, { recursive: true, force: true });
  for (const domain of domains) {
    const folder = writeSparseDomain(domain, corpus, root);
    const fit = spread(
      unseen.filter((page) => page.domain === domain.name),
      Number(flags.pages),
    );
    const unfit = spread(
      unseen.filter((page) => page.domain !== domain.name),
      UNFIT_PAGES,
    ).map(asUnfit);
    const pages = writeCorpus([...fit, ...unfit], join(root, `${domain.name}-pages`));
    const [{ entities }] = await evaluateCorpora([pages], { domains: [folder], weights });
    console.log(`Untrained entity recognition: F1 ${entities?.all.f1.toFixed(3)}`);
    const started = process.cpuUsage();
    const training = await trainDomain(folder, [pages], {
      weights,
    });
    console.log(`${trainingText(training)}\n${(process.cpuUsage(started).user / 1e6).toFixed(1)} s of CPU`);
    const sites = new Set([...fit, ...unfit].map(brandOf));
    const rest = unseen.filter((page) => !sites.has(brandOf(page)));
    const test = writeCorpus(
      rest.map((page) => (page.domain === domain.name ? page : asUnfit(page))),
      join(root, `${domain.name}-rest`),
    );
    for (const [name, path] of [
      ['untrained', writeSparseDomain(domain, corpus, join(root, 'untrained'))],
      ['trained', folder],
    ]) {
      const [{ errors }] = await evaluateCorpora([test], { domains: [path], weights });
      const mistakes = errors.filter(({ stage }) => stage === 'domain');
      const [wanted, missed] = [
        rest.filter((page) => page.domain === domain.name),
        mistakes.filter(({ want }) => want),
      ].map(({ length }) => length);
      console.log(
        `On further sites, ${name}: takes ${wanted - missed} of ${wanted} fit pages, and ${mistakes.length - missed} of ${rest.length - wanted} unfit`,
      );
    }
    console.log();
  }
}

/** One record of each of so many sites teaches, and all other sites test. The built-in lexicons recognize the entities. */
function measureCurve(): void {
  const random = seededRandom(1);
  const rows = domains.map(({ name }) => {
    const examples = corpus
      .filter(({ domain }) => domain === name)
      .flatMap((page) => {
        const placed = placeRecords(page, reader.read(page.input()), models);
        return placed ? examplesOf(placed).map(({ questions }) => questions) : [];
      });
    const sites = [...groupBy(examples, ([{ page }]) => brandOf(page)).values()];
    const scores = CURVE.filter((count) => count < sites.length * 0.8).map((count) => {
      const tally = new Tally();
      for (let draw = 0; draw < DRAWS; draw++) {
        const shuffled = sites
          .map((site) => ({ site, key: random() }))
          .sort((a, b) => a.key - b.key)
          .map(({ site }) => site);
        const model = learnFacts(
          'bayes',
          shuffled.slice(0, count).flatMap(([first]) => first.map((one) => ({ ...one, weight: 1 }))),
        );
        for (const question of shuffled.slice(count).flat(2)) tallyAnswer(tally, question, answerBy(model, question));
      }
      return [count, +tally.score.f1.toFixed(3)];
    });
    return [name, Object.fromEntries(scores)];
  });
  console.table(Object.fromEntries(rows));
}

if (flags.curve) measureCurve();
else await measureTraining();
