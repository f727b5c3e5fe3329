import { type Evaluation, FORMS, type Scores, type StartPoint, type Verdict } from './types.ts';

/** A start point with the checked sites that it returned. One site has one verdict. */
export interface Harvest extends Omit<StartPoint, 'urls'> {
  verdicts: Verdict[];
}

/** Wide enough to try every combination of ten start points. */
const BEAM_WIDTH = 256;

const isFit = ({ outcome }: Verdict): boolean => outcome === 'fit';
const unionOf = (harvests: Harvest[]): Verdict[] => [...new Set(harvests.flatMap(({ verdicts }) => verdicts))];

function scores(sites: number, fit: number, pool: number): Scores {
  return {
    sites,
    fit,
    precision: fit && fit / sites,
    recall: fit && fit / pool,
    fMeasure: fit && (2 * fit) / (sites + pool),
  };
}

function scoresOf(verdicts: Verdict[], pool: number): Scores {
  return scores(verdicts.length, verdicts.filter(isFit).length, pool);
}

/** Each start point's sites in a language. A site that could not be read is taken to have the start point's. */
function inLanguage(harvests: Harvest[], language: string): Harvest[] {
  return harvests.map((harvest) => ({
    ...harvest,
    verdicts: harvest.verdicts.filter((verdict) => (verdict.language ?? harvest.language) === language),
  }));
}

/** Nobody can count the web's fit sites, so recall assumes, as CROSSMARC does, that the pooled output holds them all. */
export function evaluate(harvests: Harvest[]): Evaluation {
  const pool = unionOf(harvests).filter(isFit);
  const forms = FORMS.filter((form) => harvests.some((harvest) => harvest.form === form));
  return {
    forms: forms.map((form) => ({
      form,
      ...scoresOf(unionOf(harvests.filter((one) => one.form === form)), pool.length),
    })),
    startPoints: harvests.map(({ verdicts, ...startPoint }) => ({ ...startPoint, ...scoresOf(verdicts, pool.length) })),
    best: [...new Set(pool.flatMap(({ language }) => language ?? []))].sort().map((language) => {
      const useful = inLanguage(harvests, language).filter(({ verdicts }) => verdicts.some(isFit));
      const { members, ...best } = bestCombination(useful);
      return {
        language,
        startPoints: members.map((index) => ({ form: useful[index].form, name: useful[index].name })),
        ...best,
      };
    }),
  };
}

interface Combination extends Scores {
  /** Ascending indexes of start points. */
  members: number[];
}

/** A beam search that grows combinations by one start point at a time. Of equals, the smallest wins. */
function bestCombination(harvests: Harvest[]): Combination {
  const pool = unionOf(harvests).filter(isFit).length;
  let best: Combination = { members: [], ...scores(0, 0, pool) };
  let beam = [best];
  while (beam.length > 0 && best.fMeasure < 1) {
    const grown = new Map<string, Combination>();
    for (const { members, sites, fit } of beam) {
      const held = new Set(unionOf(members.map((index) => harvests[index])));
      for (const [index, { verdicts }] of harvests.entries()) {
        const added = verdicts.filter((verdict) => !held.has(verdict));
        const gain = added.filter(isFit).length;
        if (gain === 0) continue;
        const more = [...members, index].sort((a, b) => a - b);
        grown.set(more.join(), { members: more, ...scores(sites + added.length, fit + gain, pool) });
      }
    }
    beam = [...grown.values()].sort((a, b) => b.fMeasure - a.fMeasure).slice(0, BEAM_WIDTH);
    if (beam[0]?.fMeasure > best.fMeasure) best = beam[0];
  }
  return best;
}
