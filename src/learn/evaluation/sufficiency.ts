/** Tells a corpus that is too small to train on. */
import { isChosen } from '../../extract/assign/drafts.ts';
import { type CandidateDecision, decisionFor } from '../../extract/assign/weigh.ts';
import { DECISIONS, type Decision } from '../../extract/model/models.ts';
import type { Reader } from '../../extract/reader.ts';
import { CorpusError, type LabelledPage } from '../corpus.ts';
import { foldOf } from '../lessons.ts';
import { isForest } from '../read-weights.ts';
import type { Training } from '../train.ts';
import { readLabelled } from './labels.ts';

type Need = LabelledPage['kind'] | CandidateDecision;

const NEEDS: Record<Need, string> = {
  list: 'lists',
  detail: 'detail pages',
  other: 'pages of no domain',
  titles: 'labelled titles',
  places: 'labelled places',
  words: 'labelled free text such as a company',
  money: 'labelled prices',
  amounts: 'labelled numbers and quantities',
  terms: 'labelled terms',
};

function refuse(lacking: string[]): void {
  if (lacking.length === 0) return;
  const list = new Intl.ListFormat('en').format(lacking);
  throw new CorpusError(
    `The corpus is too small to train on: too few sites give ${list}. Label more, or add another corpus.`,
  );
}

/** Each fold's models learn from the other folds, so every kind of example must stand in two. */
export function checkExamples(pages: LabelledPage[], reader: Reader): void {
  const given = pages.map((page) => ({ fold: foldOf(page), needs: needsMetBy(page, reader) }));
  const foldsWith = (need: Need): number =>
    new Set(given.filter(({ needs }) => needs.includes(need)).map(({ fold }) => fold)).size;
  refuse(Object.entries(NEEDS).flatMap(([need, words]) => (foldsWith(need as Need) < 2 ? words : [])));
}

function needsMetBy(page: LabelledPage, reader: Reader): Need[] {
  const reading = readLabelled(page, reader);
  const domain = reader.ontology.domains.findIndex(({ name }) => name === page.domain);
  const isLabelled = (name: string): boolean =>
    page.scored.includes(name) && page.records.some(({ fields }) => name in fields);
  const roles =
    domain < 0 ? [] : reading.rolesOf(domain).filter((role) => isChosen(role) && isLabelled(role.attribute.name));
  return [page.kind, ...roles.map((role) => decisionFor(role, reading))];
}

/** Labels that match nothing on their pages give no examples, and a decision without any has no finite weights. */
export function checkLearned({ weights, heldOutWeights }: Training): void {
  const isLearned = (decision: Decision): boolean =>
    [weights, ...heldOutWeights].every((one) => isForest(one[decision]));
  refuse(
    (Object.keys(DECISIONS) as Decision[]).flatMap((decision) =>
      isLearned(decision) ? [] : `usable examples of "${decision}"`,
    ),
  );
}
