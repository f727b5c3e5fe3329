import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { memoize } from '../src/common/memoize.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';
import type { Topic } from './types.ts';

export interface TopicWords {
  section: string;
  tagline: string;
  action: string;
  /** `{name}` stands for a field, as the page writes it. */
  title: string;
  variants?: string[];
  labels: Record<string, string>;
  /** How a list writes a value that would be unclear without its label. */
  brief?: Record<string, string>;
  terms?: Record<string, string>;
  /** Sentences of descriptions. */
  blurbs: string[];
  /** Of articles and threads, which name a `{subject}`, an `{amount}` and a `{year}` as listings do. */
  headlines: string[];
  prose: string[];
}

type Label =
  | 'home'
  | 'next'
  | 'previous'
  | 'results'
  | 'sort'
  | 'upTo'
  | 'details'
  | 'related'
  | 'featured'
  | 'print'
  | 'news'
  | 'forum'
  | 'calendar'
  | 'partners'
  | 'comments'
  | 'by'
  | 'reply'
  | 'search'
  | 'send'
  | 'missing'
  | 'more'
  | 'cookies'
  | 'script'
  | 'month'
  | 'year';

export interface Wording {
  language: string;
  locale: string;
  ui: Record<Label, string>;
  sorts: string[];
  legal: string[];
  filler: string[];
  units?: Record<string, string>;
  places?: Record<string, string>;
  topics: Partial<Record<Topic, TopicWords>>;
}

export const loadWording: (name: string) => Wording = memoize((name) =>
  parse(readFileSync(join(PACKAGE_ROOT, 'demo', 'wording', `${name}.yaml`), 'utf8')),
);

export function fillIn(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
