import { discover } from '../../crawl/discover/discover.ts';
import { Brave } from '../../crawl/discover/search/brave.ts';
import type { SearchProvider } from '../../crawl/discover/search/search-provider.ts';
import { Searxng } from '../../crawl/discover/search/searxng.ts';
import type { DiscoveryJob } from '../requests.ts';
import { sharedPace } from '../shared-pace.ts';
import type { JobHandler, WorkerContext } from './context.ts';

export function discoverRole(context: WorkerContext): JobHandler<DiscoveryJob> {
  const { store, extractors, log } = context;
  return async ({ data: { about: _, recipe, searxng, brave, ...options } }, signal) => {
    const extractor = await extractors.of(recipe);
    const access = { signal, pace: sharedPace(context, signal) };
    const key = process.env.BRAVE_API_KEY?.trim();
    if (brave && !key) throw new Error('The worker has no BRAVE_API_KEY.');
    const providers: SearchProvider[] = [...extractor.ontology.plugins.searchProviders];
    if (searxng) providers.push(new Searxng(searxng, { ...access, delayMs: options.delayMs }));
    if (brave) providers.push(new Brave({ ...access, key: key!, url: brave.url }));
    try {
      const { domain, sites, startPoints, warnings } = await discover({
        ...options,
        ...access,
        extractor,
        store,
        providers,
      });
      signal.throwIfAborted();
      const errors = startPoints.flatMap(({ error }) => error ?? []);
      for (const message of new Set([...warnings, ...errors])) log.warn(message, { domain });
      if (errors.length > 0 && errors.length === startPoints.length) throw new Error(errors[0]);
      log.info('discovery ended', {
        domain,
        checked: sites.length,
        fit: sites.filter(({ outcome }) => outcome === 'fit').length,
      });
    } finally {
      await Promise.all(providers.map((provider) => provider.close()));
    }
  };
}
