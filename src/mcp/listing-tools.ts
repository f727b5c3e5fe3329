import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { today } from '../common/days.ts';
import type { Ontology } from '../ontology/types.ts';
import { defaultsFor } from '../output/localize.ts';
import { type PrintedRecord, recordOf } from '../output/printed-record.ts';
import { checkLanguage, type ParsedQuery, parseQuery, type QueryOptions } from '../query/parse-query.ts';
import { printQuery } from '../query/print-query.ts';
import { QueryError } from '../query/query-error.ts';
import { searchableAttributes } from '../query/syntax.ts';
import { duplicatesOf } from '../store/duplicates/groups.ts';
import { readHistory } from '../store/history.ts';
import { answer, fitting, nextOffset, paging, READS_ONLY, shortened } from './answer.ts';
import { domainNamed, type Workspace } from './workspace.ts';

const FULL_TEXT = 8000;
const SHOWN_CHANGES = 50;

const SYNTAX = `Conditions: attribute = value (also != < <= > >=), attribute between A and B, attribute in (A, B), \
attribute contains "text", has attribute, or bare words to find anywhere. Join them with AND, OR, NOT and parentheses. \
Amounts and measures are converted: write 9000 EUR, 900 USD per month, 50000 km, 3 days ago. A listing that lacks an \
attribute fails every test of it. Listings that are gone are left out unless the query tests status.`;

const inputSchema = {
  domain: z.string().max(200).describe('A name from list_domains'),
  query: z
    .string()
    .default('')
    .describe('Such as: make = Toyota AND year >= 2015 AND price < 10000 EUR. Empty matches all'),
  sort: z.array(z.string().max(200)).max(5).optional().describe('Attributes, lowest first; "-price" for highest first'),
  language: z.string().max(20).optional().describe('That the query is written in, as a tag. English unless given'),
  currency: z
    .string()
    .max(3)
    .optional()
    .describe('Of amounts that name none. By default that of the language’s country, or EUR'),
  ...paging,
};

/** A fault is told with all that it takes to mend it in one more try. */
function readQuery(ontology: Ontology, name: string, text: string, options: QueryOptions): ParsedQuery {
  const domain = domainNamed(ontology, name);
  try {
    checkLanguage(options.language);
    const { currency, units } = defaultsFor(options.language ?? 'en', ontology);
    return parseQuery(ontology, name, text, {
      ...options,
      currency: options.currency ?? currency,
      units,
      today: today(),
    });
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const { message, start, end, suggestion } = error;
    const around = (middle: string): string => text.slice(0, start) + middle + text.slice(end);
    const attributes = searchableAttributes(domain).map((attribute) => `${attribute.name} (${attribute.type})`);
    const lines = [
      message,
      start >= 0 && `At: ${around(`⟦${text.slice(start, end)}⟧`)}`,
      start >= 0 && suggestion && `Try: ${around(suggestion)}`,
      `Attributes of ${name}: ${attributes.join(', ')}.`,
      !suggestion && SYNTAX,
    ];
    throw new Error(lines.filter(Boolean).join('\n'), { cause: error });
  }
}

export function addListingTools(server: McpServer, workspace: Workspace): void {
  server.registerTool(
    'query_listings',
    {
      title: 'Query listings',
      description: `Searches the stored listings of a domain. ${SYNTAX} Listings with the same "group" offer one thing.`,
      inputSchema,
      annotations: READS_ONLY,
    },
    ({ domain, query: text, limit, offset, ...options }) =>
      workspace.withStore(async (store, { ontology }) => {
        const query = readQuery(ontology, domain, text, options);
        const found: PrintedRecord[] = [];
        for await (const listing of store.find(query, { limit, offset })) found.push(recordOf(listing));
        // A last page tells the count, which spares a second pass over the store.
        const isLast = found.length < limit && (found.length > 0 || offset === 0);
        const [listings, count] = [fitting(found), isLast ? offset + found.length : await store.count(query)];
        return answer({
          understoodAs: printQuery(query),
          ...(query.notes.length > 0 && { notes: query.notes }),
          count,
          listings,
          nextOffset: nextOffset(offset, listings.length, count),
        });
      }),
  );
  server.registerTool(
    'get_listing',
    {
      title: 'Get a listing',
      description:
        'Gives one stored listing with its full texts, its latest changes, and the offers of the same thing elsewhere.',
      inputSchema: { id: z.number().int().min(1).describe('From query_listings') },
      annotations: READS_ONLY,
    },
    ({ id }) =>
      workspace.withStore(async (store) => {
        const offers = (await duplicatesOf(store, id)).map(recordOf);
        const changes = await store.read((db) => readHistory(db, id));
        const latest = changes.slice(-SHOWN_CHANGES).reverse();
        return answer({
          listing: shortened(
            offers.find((offer) => offer.id === id),
            FULL_TEXT,
          ),
          history: fitting(latest.map(({ id: _id, listing: _listing, ...change }) => change)),
          otherOffers: fitting(offers.filter((offer) => offer.id !== id)),
        });
      }),
  );
}
