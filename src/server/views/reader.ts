import { z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { today } from '../../common/days.ts';
import type { Attribute, Domain, Ontology } from '../../ontology/types.ts';
import { defaultsFor, Localizer } from '../../output/localize.ts';
import type { Profile } from '../../personalize/profile.ts';
import { type ParsedQuery, parseQuery } from '../../query/parse-query.ts';
import { searchableAttributes } from '../../query/syntax.ts';
import type { Wording } from '../../query/wording.ts';
import { commaList, languageTag } from '../route.ts';
import type { Services } from '../services.ts';

export const readerParameters = z.object({
  language: languageTag.optional(),
  currency: z.string().length(3).toUpperCase().optional(),
  units: commaList.optional().describe('Preferred units, such as mi,sqft'),
  profile: z.string().optional().describe("Gives what is left out here. The rest is the language's custom"),
});

export type ReaderParameters = z.infer<typeof readerParameters>;

export const queryParameters = readerParameters.extend({
  q: z.string().default('').describe('The query. An empty one matches every listing'),
  written: languageTag.optional().describe("The language that the query is written in, if not the reader's"),
});

export interface Settings {
  language: string;
  currency: string;
  units: string[];
}

/** Someone who reads about one domain, in their own language, currency and units. */
export class Reader {
  readonly ontology: Ontology;
  readonly domain: Domain;
  readonly settings: Settings;
  readonly profile: Profile | undefined;
  readonly localizer: Localizer;
  readonly wording: Wording;

  constructor(ontology: Ontology, domain: Domain, settings: Settings, profile?: Profile) {
    this.ontology = ontology;
    this.domain = domain;
    this.settings = settings;
    this.profile = profile;
    this.localizer = new Localizer(domain, ontology, settings);
    this.wording = this.localizer.wording;
  }

  /** A profile that is not there counts as none: a link that names it still works. */
  static async of(services: Services, domainName: string, asked: ReaderParameters): Promise<Reader> {
    const [ontology, domain] = await Promise.all([services.ontology(), services.domain(domainName)]);
    const profile = asked.profile ? await services.profiles.find(asked.profile) : undefined;
    const language = asked.language ?? profile?.language ?? 'en';
    const custom = defaultsFor(language, ontology);
    const currency = asked.currency ?? profile?.currency ?? custom.currency;
    if (!Object.hasOwn(ontology.rates, currency)) {
      throw new HTTPException(400, { message: `There is no exchange rate for "${currency}".` });
    }
    const units = [...new Set([...(asked.units ?? profile?.units ?? []), ...custom.units])];
    return new Reader(ontology, domain, { language, currency, units }, profile);
  }

  /** The same reader, for a listing that may be of a narrower domain. */
  in(domainName: string): Reader {
    const domain = this.ontology.domains.find(({ name }) => name === domainName) ?? this.domain;
    return domain === this.domain ? this : new Reader(this.ontology, domain, this.settings, this.profile);
  }

  /** `best` is no attribute, and is left out of the order. */
  parse({ q, written }: { q: string; written?: string }, sort?: string[]): ParsedQuery {
    const { language, currency, units } = this.settings;
    return parseQuery(this.ontology, this.domain.name, q, {
      language: written ?? language,
      currency,
      units,
      sort: sort?.filter((key) => key !== 'best'),
      today: today(),
    });
  }

  /** Answers 400 where the domain has no such attribute, or it does not fit. */
  attribute(name: string | undefined, fits: (attribute: Attribute) => boolean = () => true): Attribute {
    const choices = searchableAttributes(this.domain).filter(fits);
    const attribute = choices.find((choice) => choice.name === name);
    if (attribute) return attribute;
    throw new HTTPException(400, {
      message: `Choose an attribute from: ${choices.map((one) => one.name).join(', ')}.`,
    });
  }
}
