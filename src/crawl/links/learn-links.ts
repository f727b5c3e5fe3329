/** CROSSMARC's learned link scoring: which words of a link's text and address lead to a domain's pages. */

import { mean } from '../../common/statistics.ts';
import type { Reading } from '../../extract/reading.ts';
import { siteOf } from '../../extract/wrappers/template.ts';
import { type Instance, logLikelihoods } from '../../learn/naive-bayes.ts';
import { siteName } from '../../page/site-name.ts';
import { webAddress } from './address.ts';
import { findLinks } from './find-links.ts';
import { learnedScore, linkTerms, scoreLinks } from './link-rules.ts';

export interface LinkExample extends Instance {
  terms: string[];
  /** What the rules alone make of it. */
  score: number;
}

const pathOf = ({ pathname }: URL): string => pathname.replace(/\/?$/, '/');
const sectionOf = ({ pathname }: URL): string => pathname.split('/').find((step) => step.length > 2) ?? '';

/**
 * A page's links within its site. One is right where it leads to one of the `fit` addresses, or to a section above one.
 * It is wrong where it leads out of all their sections. Of the others nothing is known.
 */
export function linkExamples(reading: Reading, fit: URL[]): LinkExample[] {
  const host = siteOf(reading.page);
  const own = fit.filter((url) => siteName(url.host) === host);
  const links = findLinks(reading).flatMap(({ href, nodes }) => {
    const url = webAddress(href, reading.page.base);
    if (!url || siteName(url.host) !== host || sectionOf(url) === '') return [];
    const isRight = own.some((one) => pathOf(one).startsWith(pathOf(url)));
    return isRight || !own.some((one) => sectionOf(one) === sectionOf(url)) ? { url, nodes, isRight } : [];
  });
  const rights = links.filter(({ isRight }) => isRight).length;
  if (rights === 0 || rights === links.length) return [];
  const scores = scoreLinks(reading, links, 1);
  return links.map((link, index) => ({
    ...{ site: host, terms: linkTerms(reading, link), score: scores[index], isRight: link.isRight },
    weight: 1 / (link.isRight ? rights : links.length - rights),
  }));
}

export function learnLinks(pages: LinkExample[][]): Record<string, number> {
  return Object.fromEntries(logLikelihoods(pages.flat()));
}

/** The chance that a right link of the page scores above a wrong one. */
export function rankingOf(examples: LinkExample[], weights: Record<string, number> = {}): number {
  const [right, wrong] = [true, false].map((wanted) =>
    examples
      .filter(({ isRight }) => isRight === wanted)
      .map(({ score, terms }) => score + learnedScore(weights, terms)),
  );
  return mean(right.map((score) => mean(wrong.map((other) => (Math.sign(score - other) + 1) / 2))));
}
