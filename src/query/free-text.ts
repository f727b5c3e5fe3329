/** Listings hold a term by its id and a place by its English name, so a word that names one must also ask for that. */
import { type Attribute, NEUTRAL_LANGUAGE } from '../ontology/types.ts';
import { foldName } from './comparable.ts';
import { type NamedPlace, namedPlace } from './place-name.ts';
import { JOINED, scriptOf, wordBoundaries } from './scripts.ts';
import { type Condition, LISTING_ATTRIBUTES, searchableAttributes, type Test } from './syntax.ts';
import type { Writer } from './writer.ts';

const MAX_TERM_WORDS = 5;
/** Longer text without spaces is a quotation rather than a few words. */
const MAX_PARTED_LENGTH = 40;

function termOf(text: string, attribute: Attribute, writer: Writer): string | undefined {
  if (writer.isOtherScript(text)) return writer.all.term(attribute, text);
  // Codes that hold in every language are narrower than their term: not every diesel is a TDI, nor every 3 Series a 320d.
  const takesNeutral = attribute.names && (!attribute.within || scriptOf(text) !== 'latin');
  return writer
    .vocabularyOf(writer.wording.language, ...(takesNeutral ? [NEUTRAL_LANGUAGE] : []))
    .term(attribute, text);
}

/** The terms that a text names, but for those whose id it spells: plain search finds these. */
export function namedTerms(text: string, writer: Writer): { attribute: string; id: string }[] {
  return writer.domain.attributes.flatMap((attribute) => {
    const id = attribute.type === 'term' ? termOf(text, attribute, writer) : undefined;
    return id && foldName(id) !== foldName(text) ? [{ attribute: attribute.name, id }] : [];
  });
}

export const namesTerm = (text: string, writer: Writer): boolean =>
  writer.domain.attributes.some((attribute) => attribute.type === 'term' && termOf(text, attribute, writer));

/** Undefined where the domain has nothing to hold the place against. */
export function placeTest(text: string, { name, country }: NamedPlace, { domain }: Writer): Test | undefined {
  const attributes = searchableAttributes(domain);
  if (!name) {
    const values = [{ kind: 'term', value: country } as const];
    return attributes.includes(LISTING_ATTRIBUTES.country)
      ? { kind: 'equals', attribute: 'country', values }
      : undefined;
  }
  const location = attributes.find(({ type }) => type === 'place');
  const names = foldName(name) === foldName(text) ? [name] : [text, name];
  return (
    location && { kind: 'equals', attribute: location.name, values: names.map((value) => ({ kind: 'text', value })) }
  );
}

/** What a text names, and plain search would not find. */
function namedTests(text: string, writer: Writer): Test[] {
  if (namesTerm(text, writer))
    return namedTerms(text, writer).map(({ attribute, id }) => ({
      kind: 'equals',
      attribute,
      values: [{ kind: 'term', value: id }],
    }));
  const place = namedPlace(text, writer.ontology.gazetteer());
  const test = place?.isWellKnown && foldName(place.name ?? '') !== foldName(text) && placeTest(text, place, writer);
  return test ? [test] : [];
}

function search(text: string, writer: Writer): Condition {
  // Without `has`, a listing that lacks the attribute would be unknown, and NOT would drop it.
  const terms = namedTests(text, writer).map(
    (test): Condition => ({ kind: 'and', operands: [{ kind: 'has', attribute: test.attribute }, test] }),
  );
  return terms.length > 0 ? { kind: 'or', operands: [{ kind: 'search', text }, ...terms] } : { kind: 'search', text };
}

/** Takes the terms out of text without spaces: トヨタのディーゼル. */
function pieces(text: string, writer: Writer): string[] {
  if (!JOINED.test(text) || text.length > MAX_PARTED_LENGTH || namedTerms(text, writer).length > 0) return [text];
  const boundaries = [...wordBoundaries(text)];
  const found: string[] = [];
  let done = 0;
  for (const [index, start] of boundaries.entries()) {
    if (start < done) continue;
    const end = boundaries
      .slice(index, index + MAX_TERM_WORDS + 1)
      .findLast((end) => end - start > 1 && namedTerms(text.slice(start, end), writer).length > 0);
    if (end === undefined) continue;
    found.push(text.slice(done, start), text.slice(start, end));
    done = end;
  }
  const { ontology } = writer;
  const isLinker = (piece: string): boolean =>
    [...piece].length === 1 &&
    ontology.languages.some((tag) => ontology.language(tag)?.query?.linkers?.includes(piece));
  return done === 0 ? [text] : [...found, text.slice(done)].filter((piece) => piece && !isLinker(piece));
}

/** The condition for words that were typed without quotes. */
export function freeText(text: string, writer: Writer): Condition {
  const operands = pieces(text, writer).map((piece) => search(piece, writer));
  return operands.length === 1 ? operands[0]! : { kind: 'and', operands };
}
