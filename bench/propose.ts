/**
 * How good a proposed domain is: `npm run bench:propose -- CORPUS`. Each labelled list page is the one sample of a
 * proposal, with its own shipped domain and that domain's kin withheld, and the unedited proposal then extracts it.
 */
import { Draft } from '../src/author/files/draft.ts';
import { proposeDomain } from '../src/author/start/propose.ts';
import { mean } from '../src/common/statistics.ts';
import { Extractor } from '../src/extract/extractor.ts';
import { modelsOf } from '../src/extract/model/models.ts';
import { Reader } from '../src/extract/reader.ts';
import type { Value } from '../src/extract/types.ts';
import { agreement } from '../src/learn/agreement.ts';
import { type LabelledPage, readCorpus } from '../src/learn/corpus.ts';
import { SHIPPED_WEIGHTS } from '../src/learn/load-extractor.ts';
import { readWeights } from '../src/learn/read-weights.ts';
import { loadOntology } from '../src/ontology/load.ts';
import type { Attribute, Domain } from '../src/ontology/types.ts';
import { essence } from '../src/recognize/characters.ts';

const [corpus, only] = process.argv.slice(2);
const shipped = await loadOntology();
const models = modelsOf(readWeights(SHIPPED_WEIGHTS));

/** A proposal has its own ids for terms, so a term is right where the withheld lexicons spell it so. */
function isRight(domain: Domain, attribute: Attribute, answers: Value[], value: Value, language: string): boolean {
  const spellings = (id: Value): string[] =>
    [language, 'en', 'mul'].flatMap(
      (tag) => domain.lexicon(tag)?.attributes[attribute.name]?.terms[id as string] ?? [],
    );
  const isSpelled = (id: Value): boolean => spellings(id).some((one) => essence(one) === essence(String(value)));
  const isSameShape =
    typeof value === typeof answers[0] && (typeof value !== 'object' || Object.keys(answers[0])[0] in value);
  return (
    (attribute.type === 'term' && answers.some(isSpelled)) ||
    (isSameShape && agreement(attribute, answers, value, shipped) === 1)
  );
}

/** For each labelled attribute, the share of its values that the best proposed attribute yields. */
async function score(page: LabelledPage): Promise<{ recalls: [string, number][]; proposed: number }> {
  const domain = shipped.domains.find(({ name }) => name === page.domain)!;
  const others = shipped.domains.filter(
    (other) => ![other.name, other.parent].includes(domain.name) && other.name !== domain.parent,
  );
  const proposal = await proposeDomain('sample', [page.input()], { ...shipped, domains: others }).catch((error) => {
    if (error.name !== 'AuthorError') throw error;
  });
  const ontology = proposal && (await new Draft('unsaved', proposal.files).load());
  const reader =
    ontology && new Reader({ ...ontology, domains: [...ontology.domains, ...others] }, shipped.gazetteer());
  const records = reader
    ? new Extractor({ ontology, reader, models }, { as: 'sample' }).extract(page.input()).records
    : [];
  const recalls = domain.attributes.flatMap((attribute): [string, number][] => {
    const wanted = page.records.flatMap(({ fields, optional }) =>
      !optional && fields[attribute.name] ? [fields[attribute.name]] : [],
    );
    if (wanted.length < page.records.length / 4 || wanted.length === 0) return [];
    const found = (proposal?.attributes ?? []).map(({ name }) => {
      const values = records.flatMap(({ fields }) => fields[name] ?? []);
      return wanted.filter((answers) => {
        const at = values.findIndex((value) => isRight(domain, attribute, answers, value, page.language));
        return at >= 0 && values.splice(at, 1);
      }).length;
    });
    return [[attribute.name, Math.max(0, ...found) / wanted.length]];
  });
  if (only)
    console.log(
      page.id,
      recalls.map(([name, recall]) => `${name} ${recall.toFixed(1)}`).join(', '),
      '\n',
      proposal?.attributes
        .map((one) => `   ${one.name} ${one.like ?? one.type}: ${one.examples.join(' | ')}`)
        .join('\n'),
    );
  return { recalls, proposed: proposal?.attributes.length ?? 0 };
}

const pages = readCorpus(corpus).filter(
  ({ id, kind, domain }) => kind === 'list' && domain && id.startsWith(only ?? ''),
);
const scores: (Awaited<ReturnType<typeof score>> & { domain: string })[] = [];
for (const page of pages) scores.push({ domain: page.domain!, ...(await score(page)) });
const rows = [...new Set(scores.map(({ domain }) => domain)), 'all'].map((name) => {
  const own = scores.filter(({ domain }) => name === 'all' || domain === name);
  const recalls = own.flatMap((one) => one.recalls);
  const meanOf = (chosen: [string, number][]): string => mean(chosen.map(([, recall]) => recall)).toFixed(2);
  if (name !== 'all')
    console.log(
      `${name}: ${[...new Set(recalls.map(([key]) => key))].map((key) => `${key} ${meanOf(recalls.filter(([other]) => other === key))}`).join(', ')}`,
    );
  return {
    domain: name,
    pages: own.length,
    'attributes proposed': mean(own.map(({ proposed }) => proposed)).toFixed(1),
    'labelled attributes found': mean(recalls.map(([, recall]) => +(recall >= 0.5))).toFixed(2),
    'values extracted': meanOf(recalls),
  };
});
console.table(rows);
