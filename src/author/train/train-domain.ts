import { modelsOf } from '../../extract/model/models.ts';
import type { Trained } from '../../extract/trained.ts';
import type { PageInput } from '../../extract/types.ts';
import { brandOf, CorpusError, type LabelledPage, readCorpus } from '../../learn/corpus.ts';
import type { Addition } from '../../learn/domain/additions.ts';
import { learnCardinalities } from '../../learn/domain/learn-cardinalities.ts';
import { learnFrames } from '../../learn/domain/learn-frames.ts';
import { learnWords } from '../../learn/domain/learn-words.ts';
import { type Statement, statementsOf } from '../../learn/domain/statements.ts';
import type { Evaluation } from '../../learn/evaluation/evaluate.ts';
import { checkLabels } from '../../learn/evaluation/labels.ts';
import { SHIPPED_WEIGHTS } from '../../learn/load-extractor.ts';
import { FORMAT, readTrained, TRAINED_FILE } from '../../learn/read-trained.ts';
import { readWeights } from '../../learn/read-weights.ts';
import { DomainError } from '../../ontology/domain-error.ts';
import { loadOntology } from '../../ontology/load.ts';
import type { Domain } from '../../ontology/types.ts';
import type { Store } from '../../store/store.ts';
import { AuthorError } from '../errors.ts';
import { Draft } from '../files/draft.ts';
import { saveDraft, writeFiles } from '../files/save.ts';
import { listCrawledPages, readCrawledPages } from '../pages/crawled-pages.ts';
import { type Outcome, tryAdditions, tryFilter, tryLinks, tryRoles } from './parts.ts';
import { type Learner, Trial } from './trial.ts';
import { add, remove, standing, withoutOrphans, writable } from './write-additions.ts';

const MIN_SITES = 3;
/** Of the pages that a store keeps: how many are read for their links, and how many addresses count as fit. */
const [CRAWLED_PAGES, CRAWLED_ADDRESSES] = [100, 2000];

export interface TrainDomainOptions {
  /** Its crawled pages of the domain also teach the link scorer. */
  store?: Store;
  /** A file of weights, in place of the shipped ones. */
  weights?: string;
  /** Only report. */
  dryRun?: boolean;
  onProgress?: (step: string) => void;
}

export type Part = 'words' | 'patterns' | 'cardinalities' | 'roles' | 'page filter' | 'link scorer';

export interface DomainTraining {
  domain: string;
  pages: number;
  unfitPages: number;
  sites: number;
  parts: ({ part: Part } & Outcome)[];
  /** From end to end, on sites left out of training. */
  before: Evaluation;
  after: Evaluation;
  /** The files that changed, within the domain's folder. */
  files: string[];
}

/** `added` stands in the YAML files. `refused` stood there once, and the user changed or deleted it. */
type TrainedFile = Trained & { format: number; added: Addition[]; refused: Addition[] };

const keyOf = (one: Addition): string =>
  JSON.stringify([
    one.kind,
    one.attribute,
    'language' in one && one.language,
    one.kind !== 'average' && one.text.toLowerCase(),
  ]);

/** Fits a user's domain to labelled pages, in place of its last training. Pages of other domains count as unfit. */
export async function trainDomain(
  folder: string,
  corpora: string[],
  options: TrainDomainOptions = {},
): Promise<DomainTraining> {
  const { store, weights = SHIPPED_WEIGHTS, dryRun, onProgress } = options;
  const ontology = await loadOntology([folder]);
  const [{ name, builtIn }] = ontology.domains;
  if (builtIn)
    throw new AuthorError(`${name} is built in. To fit it to your pages, train a folder of your own that extends it.`);
  const pages = corpora
    .flatMap(readCorpus)
    .map((page) => (page.domain === name ? page : { ...page, domain: null, records: [] }));
  checkLabels(pages, ontology);
  const sites = checkSize(pages, name);

  const earlier = readTrained(ontology.domains[0]) as Partial<TrainedFile> | undefined;
  const { draft, kept, refused } = await withoutTraining(folder, earlier);
  const [domain] = (await draft.load()).domains;
  const trial = new Trial(draft, pages, modelsOf(readWeights(weights)));
  onProgress?.(`reading ${pages.length} pages`);
  const before = await trial.score(trial.learners, true);
  const saidBy = async (learner: Learner): Promise<Statement[]> => (await trial.place(learner)).flatMap(statementsOf);
  const refusals = new Set(refused.map(keyOf));
  const tryLearning = (learn: (learner: Learner) => Promise<Addition[]>): Promise<Outcome> =>
    tryAdditions(
      trial,
      domain,
      async (learner) =>
        writable(
          draft,
          domain,
          (await learn(learner)).filter((one) => !refusals.has(keyOf(one))),
        ),
      (all) => withoutOrphans(domain, all),
    );
  const steps: Record<Part, () => Promise<Outcome>> = {
    words: () => tryLearning(async (learner) => learnWords(await saidBy(learner))),
    patterns: () => tryLearning(async (learner) => learnFrames(await saidBy(learner))),
    cardinalities: () => tryLearning(async ({ seen }) => learnCardinalities(seen, domain)),
    roles: () => tryRoles(trial, domain),
    'page filter': () => tryFilter(trial),
    'link scorer': async () => tryLinks(trial, ...(await crawledPages(store, domain))),
  };
  const parts: DomainTraining['parts'] = [];
  for (const [part, step] of Object.entries(steps)) {
    onProgress?.(part);
    parts.push({ part: part as Part, ...(await step()) });
  }
  const after = await trial.score(trial.learners, true);

  const { additions, trained } = trial.final;
  add(draft, additions);
  const files = [...Object.keys(draft.changes).sort(), TRAINED_FILE];
  if (!dryRun) await save(draft, { format: FORMAT, ...trained, added: [...kept, ...additions], refused });
  const unfitPages = pages.filter((page) => !page.domain).length;
  return { domain: name, pages: pages.length, unfitPages, sites, parts, before, after, files: dryRun ? [] : files };
}

function checkSize(pages: LabelledPage[], name: string): number {
  const sites = new Set(pages.filter(({ records }) => records.length > 0).map(brandOf)).size;
  if (sites >= MIN_SITES) return sites;
  throw new CorpusError(
    `There is too little to train on: records of ${name} are labelled on ${sites === 1 ? '1 site' : `${sites} sites`}. ` +
      `Training needs ${MIN_SITES}, to test on one what the others teach, and does well from about 10. Nothing was changed.`,
  );
}

/** What the last training wrote would flatter the figures. It is `kept` only where the user's own entries rest on it. */
async function withoutTraining(
  folder: string,
  { added = [], refused = [] }: Partial<TrainedFile> = {},
): Promise<{ draft: Draft; kept: Addition[]; refused: Addition[] }> {
  const intact = standing(new Draft(folder), added);
  const without = async (kept: Addition[]): ReturnType<typeof withoutTraining> => {
    const draft = new Draft(folder);
    remove(
      draft,
      intact.filter((one) => !kept.includes(one)),
    );
    await draft.load();
    return { draft, kept, refused: [...refused, ...added.filter((one) => !intact.includes(one))] };
  };
  return without([]).catch((error) => {
    if (!(error instanceof DomainError)) throw error;
    return without(intact.filter(({ kind }) => kind === 'name'));
  });
}

async function crawledPages(store: Store | undefined, { name }: Domain): Promise<[PageInput[], string[]]> {
  if (!store) return [[], []];
  const listed = await listCrawledPages(store, CRAWLED_ADDRESSES, name);
  const inputs: PageInput[] = [];
  for await (const input of readCrawledPages(store, listed.slice(0, CRAWLED_PAGES))) inputs.push(input);
  return [inputs, listed.map(({ url }) => url)];
}

async function save(draft: Draft, content: TrainedFile): Promise<void> {
  await saveDraft(draft);
  writeFiles(draft.folder, { [TRAINED_FILE]: `${JSON.stringify(content, null, 1)}\n` });
}
