import { discover } from '../../crawl/discover/discover.ts';
import type { DiscoveryJob } from '../requests.ts';
import { sharedPace } from '../shared-pace.ts';
import type { JobHandler, WorkerContext } from './context.ts';

export function discoverRole(context: WorkerContext): JobHandler<DiscoveryJob> {
  const { store, extractors, log } = context;
  return async ({ data: { about: _, recipe, brave, ...options } }, signal) => {
    const extractor = await extractors.of(recipe);
    const key = process.env.BRAVE_API_KEY?.trim();
    if (brave && !key) throw new Error('The worker has no BRAVE_API_KEY.');
    const { domain, sites, startPoints, warnings } = await discover({
      ...options,
      extractor,
      store,
      signal,
      pace: sharedPace(context, signal),
      brave: brave && { ...brave, key: key! },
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
  };
}
