import { describeVotes } from '../extract/assign/votes.ts';
import { CANDIDATE_DECISIONS, weighCandidates } from '../extract/assign/weigh.ts';
import { Forest } from '../extract/model/forest.ts';
import { DECISIONS, type Decision, type Models, type Weights } from '../extract/model/models.ts';
import type { Reader } from '../extract/reader.ts';
import { rankLists } from '../extract/segment/lists.ts';
import { binExamples, type Contest } from './binning.ts';
import { boost } from './boost.ts';
import { CorpusError, type LabelledPage } from './corpus.ts';
import { FOLDS, prepareLessons } from './lessons.ts';
import { domainContests, kindContests, listContests, verdictContests } from './page-contests.ts';
import { fieldContests, memberContests, study, voteContests } from './record-contests.ts';
import { SETTINGS } from './settings.ts';

const RECORDS_A_PAGE = 10;

export interface Training {
  weights: Weights;
  /** For each fold, the models that never saw its sites. */
  heldOutWeights: Weights[];
}

/**
 * Trains each decision in turn. A later one learns from the scores that earlier ones give to sites they never saw,
 * so that it knows how far to trust them, and its confidences hold on new sites.
 */
export function train(pages: LabelledPage[], reader: Reader, report: (step: string) => void = () => {}): Training {
  const weights = {} as Weights;
  const heldOut = Array.from({ length: FOLDS }, () => ({}) as Models);
  const heldOutWeights = heldOut.map(() => ({}) as Weights);
  const learn = (decision: Decision, contests: Contest[]): void => {
    report(`${decision}: ${contests.length} decisions`);
    if (heldOut.some((_, fold) => contests.every((contest) => contest.fold === fold))) {
      throw new CorpusError(
        `too few sites to learn the ${decision} from: their labels must match what stands on their pages`,
      );
    }
    const [features, settings] = [DECISIONS[decision], SETTINGS[decision]];
    const binned = binExamples(contests, features, settings.priors);
    const without = (fold: number): number[] =>
      contests.flatMap((contest, index) => (contest.fold === fold ? [] : index));
    weights[decision] = boost(binned, without(-1), features, settings);
    heldOut.forEach((models, fold) => {
      heldOutWeights[fold][decision] = boost(binned, without(fold), features, settings);
      models[decision] = new Forest(heldOutWeights[fold][decision], features);
    });
  };
  const lessons = prepareLessons(pages, reader);
  learn('lists', lessons.flatMap(listContests));
  for (const lesson of lessons) lesson.lists = rankLists(lesson.lists, heldOut[lesson.fold].lists);
  learn('kinds', lessons.flatMap(kindContests));
  learn('pages', lessons.flatMap(domainContests));

  const studies = lessons.flatMap(
    (lesson) => study(lesson, lesson.isAltered ? RECORDS_A_PAGE / 2 : RECORDS_A_PAGE) ?? [],
  );
  const fields = studies.flatMap(fieldContests);
  for (const decision of CANDIDATE_DECISIONS) {
    learn(
      decision,
      fields.filter((contest) => contest.decision === decision),
    );
    for (const { lesson, assembly } of studies)
      weighCandidates(assembly.around, assembly.drafts, decision, heldOut[lesson.fold]);
  }
  for (const { assembly } of studies) describeVotes(assembly.around, assembly.drafts);
  learn('votes', fields.flatMap(voteContests));
  learn(
    'members',
    lessons.flatMap((lesson) => memberContests(lesson, heldOut[lesson.fold])),
  );
  learn(
    'verdicts',
    lessons.flatMap((lesson) => verdictContests(lesson, heldOut[lesson.fold])),
  );
  return { weights, heldOutWeights };
}
