/** Listings hold a term by its id, so a word that names one in the writer's language must also ask for the term. */
import { type Attribute, NEUTRAL_LANGUAGE } from '../ontology/types.ts';
import { foldName } from './comparable.ts';
import { JOINED, scriptOf, wordBoundaries } from './scripts.ts';
import type { Condition } from './syntax.ts';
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

function search(text: string, writer: Writer): Condition {
  // Without `has`, a listing that lacks the attribute would be unknown, and NOT would drop it.
  const terms = namedTerms(text, writer).map(
    ({ attribute, id }): Condition => ({
      kind: 'and',
      operands: [
        { kind: 'has', attribute },
        { kind: 'equals', attribute, values: [{ kind: 'term', value: id }] },
      ],
    }),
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
