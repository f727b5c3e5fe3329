/** Pages for tests, without HTML. */
import type { Fields, Money, PageResult } from '../../extract/types.ts';
import type { SeenPage } from '../sighted.ts';

export const money = (amount: number, currency = 'EUR'): Money => ({ amount, currency });

type Particulars = Partial<PageResult> & { day?: number };

/** A list of cars on a site, with each ad under its path. */
export function listPage(site: string, ads: Record<string, Fields>, { day = 1, ...page }: Particulars = {}): SeenPage {
  const url = `https://${site}.example/list/${Object.keys(ads)[0]}`;
  const records = Object.entries(ads).map(([path, fields]) => ({
    url: `https://${site}.example/${path}`,
    fields,
    evidence: {},
  }));
  const usual = { source: url, url, encoding: 'utf-8', language: 'en', domain: 'cars', confidence: 1 };
  return { seenAt: new Date(Date.UTC(2025, 5, day)).toISOString(), page: { ...usual, kind: 'list', records, ...page } };
}

export const GOLF: Fields = {
  title: 'Volkswagen Golf 1.6 Style',
  make: 'Volkswagen',
  model: 'Golf',
  year: 2018,
  price: money(12_490),
  mileage: { value: 84_350, unit: 'km' },
  fuel: 'diesel',
};
