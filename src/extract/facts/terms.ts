/** What rules and classifiers that must hold on other sites may know of an entity. */

import { tally } from '../../common/statistics.ts';
import { keyOf } from '../assign/values.ts';
import type { Entity, RecognizedRecord, Token } from './types.ts';

const REACH = 2;
const SIZES = [1, 2, 3, 5, 9, 17];
/** These name a place in one site's template. */
const OF_ONE_SITE = /^(path|place|under|at) /;
const LANDMARK = /^(<?@|<h\d>|<\/h\d>)/;

/** A term is a position and a form: `-1 <td>`, `first @money`, `last Word`, `+2 "km"`, or `past @label.price`. */
function termOf(position: string, form: string): string {
  return `${position} ${form}`;
}

const formsOf = (token: Token | undefined, isOwn: boolean): string[] =>
  token?.forms.filter((form) => (isOwn ? !OF_ONE_SITE.test(form) : !form.includes(' ') || form[0] === '<')) ?? ['Edge'];

/** The terms that hold for each of an attribute's entities. */
export function termsOf({ tokens }: RecognizedRecord, entities: Entity[]): string[][] {
  const passed = new Set<string>();
  const counts = tally(entities.map(({ value }) => keyOf(value)));
  let reached = 0;
  return entities.map(({ first, last, value }, index) => {
    const share = counts.get(keyOf(value))! / entities.length;
    const standing = [termOf('value', share === 1 ? 'alone' : share > 0.5 ? 'usual' : 'rivalled')];
    if (first < 0) return [...standing, 'unseen', ...(index === 0 ? ['unseen first'] : [])];
    if (!(entities[index - 1]?.first >= 0)) standing.push('order first');
    if (index === entities.length - 1) standing.push('order last');
    for (; reached < first; reached++)
      for (const form of tokens[reached].forms) if (LANDMARK.test(form)) passed.add(termOf('past', form));
    const size = tokens.slice(first, last + 1).filter(({ text }) => text).length;
    const terms = [
      ...standing,
      ...passed,
      termOf('size', `${SIZES.findLast((least) => size >= least)}`),
      ...formsOf(tokens[first], true).map((form) => termOf('first', form)),
      ...tokens[last].forms
        .filter((form) => !form.includes(' ') || form.startsWith('before '))
        .map((form) => termOf('last', form)),
    ];
    for (let distance = 1; distance <= REACH; distance++) {
      for (const form of formsOf(tokens[first - distance], false)) terms.push(termOf(`-${distance}`, form));
      for (const form of formsOf(tokens[last + distance], false)) terms.push(termOf(`+${distance}`, form));
    }
    return [...new Set(terms)];
  });
}
