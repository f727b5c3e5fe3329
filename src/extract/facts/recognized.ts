/** Between a page's drafts and any fact extractor. */
import type { Candidate } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { type Decided, withChoices } from '../records/assemble.ts';
import { Tokenizer, tokenAt } from './tokens.ts';
import type { Entity, FactExtractor, RecognizedRecord } from './types.ts';

export interface Recognized extends RecognizedRecord {
  candidates: Map<Entity, Candidate>;
}

/** The trained forests. They have weighed every entity by the time that any fact extractor sees it. */
export const DEFAULT_FACTS: FactExtractor = {
  name: 'default',
  extract: (records) =>
    records.map(({ entities }) =>
      Object.fromEntries(
        Object.entries(entities).map(([name, all]) => {
          const entity = all.find(({ weighed }) => weighed > 0);
          return [name, entity && { entity, confidence: entity.weighed }];
        }),
      ),
    ),
};

/** The drafts with these indexes, as fact extractors see them. */
export function recognizedRecords({ around, drafts, choices }: Decided, indexes: number[]): Recognized[] {
  const tokenizer = new Tokenizer(around);
  return indexes.map((index) => {
    const tokens = tokenizer.tokensOf(drafts[index].region);
    const record: Recognized = { tokens, entities: {}, candidates: new Map() };
    for (const rivals of drafts[index].candidates.filter(({ length }) => length > 0)) {
      const { name } = rivals[0].role.attribute;
      const entities = rivals.map((one) => {
        const [first, last] = [tokenAt(tokens, one.start), tokenAt(tokens, one.end - 1)];
        const isShown = one.start >= 0 && last < tokens.length && tokens[first].start < one.end;
        const weighed = choices[index].get(name) === one ? one.confidence : 0;
        const entity = { value: one.value, first: isShown ? first : -1, last: isShown ? last : -1, weighed };
        record.candidates.set(entity, one);
        return entity;
      });
      record.entities[name] = entities.sort((a, b) => a.first - b.first || b.last - a.last);
    }
    return record;
  });
}

/** The same records, with their roles given by this fact extractor. */
export function assignBy(extractor: FactExtractor, decided: Decided): Decided {
  const { reading, roles } = decided.around;
  const records = recognizedRecords(decided, [...decided.drafts.keys()]);
  const facts = extractor.extract(records, reading.knowledge.ontology.domains[roles[0].domain].name);
  const choices = records.map(({ candidates }, index): Choices => {
    const chosen: Choices = new Map();
    for (const [name, fact] of Object.entries(facts[index] ?? {})) {
      if (!fact) continue;
      const one = candidates.get(fact.entity);
      if (one?.role.attribute.name !== name)
        throw new TypeError(
          `The fact extractor "${extractor.name}" gave "${name}" an entity that is not one of its own`,
        );
      chosen.set(
        name,
        fact.confidence === fact.entity.weighed ? one : { ...one, confidence: fact.confidence, reason: extractor.name },
      );
    }
    return chosen;
  });
  return withChoices(decided, choices);
}
