/** CROSSMARC's three ways to find sites. */
export const FORMS = ['directory', 'search', 'similar'] as const;
export type Form = (typeof FORMS)[number];

/** One directory page or category, one query to one provider, or one seed page. */
export interface StartPoint {
  form: Form;
  name: string;
  /** The language that it asks in. */
  language?: string;
  /** Addresses on other sites, best first. */
  urls: string[];
  /** Why it gave nothing. */
  error?: string;
}

/** What the light spider made of one site. */
export interface Verdict {
  /** Its host without `www.`, after any redirect. */
  site: string;
  /** `unknown` where its pages could not be read. */
  outcome: 'fit' | 'unfit' | 'unknown';
  /** Its home page. */
  url: string;
  /** The first page with records of the domain. */
  fitPage?: string;
  language?: string;
  /** How many pages were asked for. */
  pages: number;
  reason?: string;
}

export interface Scores {
  /** The sites that were returned and checked. */
  sites: number;
  fit: number;
  precision: number;
  /** Pooled: of the fit sites that all start points together returned. */
  recall: number;
  fMeasure: number;
}

export interface Evaluation {
  forms: ({ form: Form } & Scores)[];
  startPoints: (Omit<StartPoint, 'urls'> & Scores)[];
  /** For each language of a fit site, the start points that together have the best F-measure on its sites. */
  best: ({ language: string; startPoints: Pick<StartPoint, 'form' | 'name'>[] } & Scores)[];
}

export interface DiscoveryReport extends Evaluation {
  domain: string;
  sites: Verdict[];
  /** Sites past `maxSites`. They count in no score. */
  unchecked: number;
  warnings: string[];
}
