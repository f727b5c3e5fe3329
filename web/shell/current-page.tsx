import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { t } from '../lib/messages.ts';
import { matchPath, useAddress } from '../lib/router.ts';
import { PAGES, type PageEntry, type PageProps } from '../pages.ts';
import { ErrorState, LinkButton, Loading, Page } from '../ui/index.ts';

const loaded = new Map<PageEntry, ComponentType<PageProps>>();

export function CurrentPage(): VNode {
  const { pathname } = useAddress();
  // A screen reader and the Tab key start again from the new page's top.
  useEffect(() => () => document.getElementById('main')?.focus({ preventScroll: true }), [pathname]);
  for (const entry of PAGES) {
    const params = matchPath(entry.path, pathname);
    if (params) return <LazyPage key={pathname} entry={entry} params={params} />;
  }
  return (
    <Page
      title={t('errors.notFound')}
      actions={
        <LinkButton href="/" icon="search">
          {t('common.search')}
        </LinkButton>
      }
    />
  );
}

function LazyPage({ entry, params }: PageProps & { entry: PageEntry }): VNode {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const [outcome, setOutcome] = useState<{ error?: Error }>({});
  useEffect(() => {
    if (loaded.has(entry)) return;
    entry.load().then(
      (component) => {
        loaded.set(entry, component);
        setOutcome({});
      },
      () => setOutcome({ error: new Error(t('errors.offline')) }),
    );
  }, [entry]);
  const error = crash ?? outcome.error;
  if (error) return <ErrorState error={error} onRetry={() => location.reload()} />;
  const Content = loaded.get(entry);
  return Content ? <Content params={params} /> : <Loading />;
}
