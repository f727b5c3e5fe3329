import { printable } from '../output/value-text.ts';
import { printQuery } from '../query/print-query.ts';
import { withStoredDomains } from '../store/stored-domains.ts';
import { alertWriter, headlineOf } from '../watch/alert-text.ts';
import { atomFeed, FEED_LENGTH } from '../watch/feed.ts';
import { SavedSearches } from '../watch/saved-searches.ts';
import type { SavedSearch, SearchSettings } from '../watch/types.ts';
import { checkWebhook } from '../watch/webhook.ts';
import { EXIT_FAILED, tell } from './failure.ts';
import type { StoreFlags } from './options.ts';
import { print, printJsonLines } from './print.ts';
import { type ReaderFlags, readQuery } from './read-query.ts';
import { keepUpAloud } from './tell-upkeep.ts';
import { withStore } from './with-store.ts';
import { counted } from './wording.ts';

interface SettingFlags extends StoreFlags {
  name?: string;
  webhook?: string | false;
  allowHost?: string[];
  newSecret?: boolean;
}

const settingsOf = ({ name, webhook, allowHost, newSecret }: SettingFlags): SearchSettings => ({
  name,
  newSecret,
  webhook: webhook === false ? null : webhook,
  allowHosts: allowHost,
});

function searchText({ id, name, domain, query, feed, alerts, webhook, problem }: SavedSearch): string {
  const lines = [
    `${id}  ${name}`,
    `   ${domain}: ${query || 'every listing'}`,
    `   ${counted(alerts, 'alert')}, in ${feed}`,
  ];
  if (problem) lines.push(`   Its query cannot be read: ${problem}`);
  if (webhook) {
    const { origin, waiting, failed, error, stopped } = webhook;
    const state = `${waiting} waiting, ${failed} failed${error ? ` (${error})` : ''}${stopped ? ', stopped' : ''}`;
    lines.push(`   Webhook on ${new URL(origin).host}: ${state}`);
  }
  return `${lines.map(printable).join('\n')}\n`;
}

export async function addSearch(reference: string, words: string[], flags: SettingFlags & ReaderFlags): Promise<void> {
  // Wrong usage must not leave an empty store behind.
  const query = words.join(' ');
  const { query: read } = await readQuery(reference, query, flags);
  const { ontology, domain, notes } = read;
  if (flags.webhook) await checkWebhook(flags.webhook, flags.allowHost);
  const asked = {
    ...settingsOf(flags),
    domain: domain.name,
    query,
    language: flags.language,
    currency: flags.currency,
  };
  const search = await withStore(flags, (store) => new SavedSearches(store).add(asked, ontology), true);
  for (const note of notes) tell(note);
  tell(`Saved as search ${search.id}: ${printQuery(read, flags.language) || 'every listing'}`);
  tell(
    search.matching
      ? `${counted(search.matching, 'stored listing')} matched already. Only new matches and price cuts are told.`
      : 'No stored listing matches it yet.',
  );
  tell(`"polyglean serve" serves its feed at ${search.feed}`);
  printSearch(search);
}

function printSearch(search: SavedSearch): void {
  if (search.webhook?.secret) tell("Keep the webhook's secret: it is not shown again.");
  printJsonLines([search]);
}

export async function listSearches({ db, json }: StoreFlags & { json?: boolean }): Promise<void> {
  const searches = await withStore({ db }, (store) => new SavedSearches(store).list());
  if (json) printJsonLines(searches);
  else if (searches.length === 0) tell('No search is saved. "polyglean watch add" saves one.');
  else print(searches.map(searchText).join('\n'));
}

export async function editSearch(id: number, flags: SettingFlags): Promise<void> {
  printSearch(await withStore(flags, (store) => new SavedSearches(store).change(id, settingsOf(flags))));
}

export async function removeSearch(id: number, { db }: StoreFlags): Promise<void> {
  await withStore({ db }, (store) => new SavedSearches(store).remove(id));
  tell(`Removed search ${id}.`);
}

export function runSearches({ db }: StoreFlags): Promise<void> {
  return withStore({ db }, async (store) => {
    const { matches, cuts, delivered, failures } = await keepUpAloud(store);
    const broken = (await new SavedSearches(store).list()).filter(({ problem }) => problem);
    for (const { name, problem } of broken) tell(`The query of "${name}" cannot be read: ${problem}`);
    if (failures.length + broken.length > 0) process.exitCode = EXIT_FAILED;
    else if (matches + cuts + delivered === 0) tell('Nothing is new, and no delivery is due.');
  });
}

export async function retrySearch(id: number, flags: StoreFlags): Promise<void> {
  await withStore(flags, (store) => new SavedSearches(store).retry(id));
  await runSearches(flags);
}

export function printAlerts(
  id: number,
  { db, json, limit = Number.MAX_SAFE_INTEGER }: StoreFlags & { json?: boolean; limit?: number },
): Promise<unknown> {
  return withStore({ db }, async (store) => {
    const searches = new SavedSearches(store);
    const alerts = await searches.alerts(id, limit);
    if (json) return printJsonLines(alerts);
    if (alerts.length === 0) return tell('Nothing is new yet. News comes when a site is crawled or imported again.');
    const write = alertWriter(await withStoredDomains(store), (await searches.get(id)).language);
    const entries = alerts.map((alert) => {
      const text = write(alert);
      const details = [text.facts.join(' · '), text.link].flatMap((line) => (line ? `   ${line}` : []));
      return `${[`${alert.timestamp.slice(0, 10)}  ${headlineOf(text)}`, ...details].map(printable).join('\n')}\n`;
    });
    return print(entries.join('\n'));
  });
}

export function printFeed(id: number, { db }: StoreFlags): Promise<void> {
  return withStore({ db }, async (store) => {
    const searches = new SavedSearches(store);
    const [search, alerts] = [await searches.get(id), await searches.alerts(id, FEED_LENGTH)];
    print(atomFeed(search, alerts, await withStoredDomains(store)));
  });
}
