import { resolve } from 'node:path';
import type { DiscoveryRequest } from '../cluster/requests.ts';
import { CURLIE_CREDIT } from '../crawl/discover/curlie.ts';
import { type DiscoveryProgress, discover } from '../crawl/discover/discover.ts';
import { searchLanguages } from '../crawl/discover/queries.ts';
import type { Engines } from '../crawl/discover/search/engines.ts';
import type { DiscoveryReport } from '../crawl/discover/types.ts';
import { Fetcher } from '../crawl/fetch/fetcher.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import type { Domain } from '../ontology/types.ts';
import { pluginsInUse } from '../plugins/plugins.ts';
import { discoveryText } from './discovery-summary.ts';
import { EXIT_FAILED, tell, UsageError } from './failure.ts';
import type { QueueFlags, StoreFlags, WeightsFlags } from './options.ts';
import { print } from './print.ts';
import { Progress } from './progress.ts';
import { addressOf } from './typed-address.ts';
import { tellQueued, withCluster } from './with-cluster.ts';
import { openStore } from './with-store.ts';
import { counted } from './wording.ts';

export interface DiscoverFlags extends QueueFlags, StoreFlags, WeightsFlags {
  domain: string[];
  directory?: string[];
  curlie?: string;
  category?: string[];
  searxng?: string;
  brave?: boolean;
  braveUrl?: string;
  language?: string[];
  queries?: number;
  query?: string[];
  searchPages?: number;
  like?: string[];
  maxSites?: number;
  maxPages?: number;
  delay?: number;
  allowHost?: string[];
  browser?: string | false;
  json?: boolean;
}

export async function runDiscovery(flags: DiscoverFlags): Promise<void> {
  await checkUsage(flags);
  const directories = flags.directory?.map((text) => addressOf('--directory', text));
  const seeds = flags.like?.map((text) => addressOf('--like', text));
  const engines = flags.queue ? {} : enginesOf(flags);
  const extractor = await loadExtractor({ domains: flags.domain, weights: flags.weights });
  const plans = extractor.ontology.domains.map((domain) => ({
    domain: domain.name,
    languages: flags.language && [...new Set(flags.language.flatMap((tag) => languagesFor(tag, domain)))],
    ...{ directories, seeds, queries: flags.query, queriesPerLanguage: flags.queries, searchPages: flags.searchPages },
    ...{ maxSites: flags.maxSites, maxSitePages: flags.maxPages, delayMs: flags.delay, allowHosts: flags.allowHost },
    curlie:
      flags.curlie === undefined
        ? undefined
        : { dump: flags.queue ? resolve(flags.curlie) : flags.curlie, categories: flags.category! },
  }));
  if (flags.queue) return queueDiscovery(plans, flags);
  const store = await openStore(flags.db, true);
  try {
    for (const plan of plans) {
      const progress = new Progress();
      const report = await discover({
        ...{ ...plan, ...engines, extractor, store, browser: flags.browser },
        onProgress: (state) => show(progress, state),
      }).finally(() => progress.clear());
      printReport(report, flags);
    }
    if (flags.curlie) tell(CURLIE_CREDIT);
  } finally {
    await store.close();
  }
}

function queueDiscovery(plans: DiscoveryRequest[], flags: DiscoverFlags): Promise<void> {
  const { domain: domains, weights, browser, searxng, braveUrl } = flags;
  const shared = {
    ...{ domains, weights, ...(browser === false && { browser }) },
    searxng: searxng && searxngAddress(searxng),
    brave: flags.brave ? { url: braveUrl && addressOf('--brave-url', braveUrl) } : undefined,
  };
  return withCluster(flags.db, true, async (cluster) => {
    for (const plan of plans) {
      const { schedule } = await cluster.discover({ ...plan, ...shared }, { everyMs: flags.every });
      await tellQueued(cluster, 'discover', `the discovery of ${plan.domain}`, schedule);
    }
  });
}

/** Wrong usage must not leave an empty store behind. */
async function checkUsage({
  directory,
  curlie,
  category,
  searxng,
  brave,
  like,
  query,
  language,
}: DiscoverFlags): Promise<void> {
  if (curlie !== undefined && !category)
    throw new UsageError('--curlie needs a --category, such as Shopping/Vehicles.');
  if (category && curlie === undefined) throw new UsageError("--category needs --curlie, the path of Curlie's dump.");
  const hasEngine = searxng || brave || pluginsInUse().searchProviders.length > 0;
  if ((query || language) && !hasEngine) {
    throw new UsageError(`${query ? '--query' : '--language'} needs a search engine: --searxng or --brave.`);
  }
  if (!directory && !category && !hasEngine && !like) {
    throw new UsageError('Say where to look: --directory, --curlie, --searxng, --brave or --like.');
  }
  try {
    await new Fetcher({}).close();
  } catch {
    throw new UsageError('The address of the proxy is not valid.');
  }
}

/** As typed, where it holds a password. */
function searxngAddress(text: string): string {
  const address = addressOf('--searxng', text);
  return URL.parse(text)?.username ? text : address;
}

function enginesOf({ searxng, brave, braveUrl }: DiscoverFlags): Engines {
  const key = process.env.BRAVE_API_KEY?.trim();
  if (brave && !key) throw new UsageError('--brave needs an API key in BRAVE_API_KEY.');
  return {
    searxng: searxng && searxngAddress(searxng),
    brave: brave ? { key: key!, url: braveUrl ? addressOf('--brave-url', braveUrl) : undefined } : undefined,
  };
}

/** `DE`, `de_AT` and `de-CH` are `de`; `zh-TW` is `zh-Hant`; `zh` is both scripts. */
function languagesFor(typed: string, domain: Domain): string[] {
  const known = searchLanguages(domain);
  const [language, ...rest] = typed.toLowerCase().split(/[-_]/);
  const matches = known.filter((tag) => tag.split('-')[0] === language);
  if (matches.length === 0)
    throw new UsageError(`${domain.name} has no words in "${typed}". It has: ${known.join(', ')}.`);
  const isVariant = /^([a-z]{2}|[a-z]{4})$/.test(rest[0] ?? '');
  const exact = isVariant && `${language}-${new Intl.Locale(`${language}-${rest[0]}`).maximize().script}`;
  return exact && matches.includes(exact) ? [exact] : matches;
}

function show(progress: Progress, { waiting, candidates, checked, fit }: DiscoveryProgress): void {
  progress.say(
    waiting > 0
      ? `Waiting for ${counted(waiting, 'start point')}`
      : `${checked} of ${counted(candidates, 'site')} checked, ${fit} fit`,
  );
}

function printReport(report: DiscoveryReport, { json }: DiscoverFlags): void {
  print(json ? `${JSON.stringify(report)}\n` : `${discoveryText(report)}\n`);
  const errors = report.startPoints.flatMap(({ error }) => error ?? []);
  for (const message of new Set([...report.warnings, ...errors])) tell(message);
  if (errors.length > 0) process.exitCode = EXIT_FAILED;
}
