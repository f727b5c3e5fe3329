/** Pages for the store's tests, as an extractor would give them. */
import type { Fields, Money } from '../../extract/types.ts';
import type { SeenPage } from '../sighted.ts';

type Overrides = Partial<SeenPage['page'] & Pick<SeenPage, 'seenAt'>>;

export const [MAY, JUNE, JULY] = ['05', '06', '07'].map((month) => `2025-${month}-01T00:00:00.000Z`);
export const AD = 'https://autos.example/ad/17';
export const euros = (amount: number): Money => ({ amount, currency: 'EUR' });

export function seen(records: [string | undefined, Fields][], { seenAt = JUNE, ...page }: Overrides = {}): SeenPage {
  const defaults = { source: 'saved.html', url: 'https://autos.example/used', encoding: 'utf-8', language: 'en' };
  const found = records.map(([url, fields]) => ({ url, fields, evidence: {} }));
  return { seenAt, page: { ...defaults, domain: 'cars', confidence: 1, kind: 'list', records: found, ...page } };
}

export const detail = (fields: Fields, page: Overrides = {}): SeenPage =>
  seen([[undefined, fields]], { kind: 'detail', url: AD, ...page });
