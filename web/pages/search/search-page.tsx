import './search-page.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { DomainSummary, DomainView, FacetView } from '../../../src/server/views/schemas.ts';
import { formatNumber } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { useAddress, withParams } from '../../lib/router.ts';
import { useData } from '../../lib/use-data.ts';
import { domainIcon } from '../../listings/attributes.ts';
import { lastSearch } from '../../listings/last-search.ts';
import { Icon, Loaded } from '../../ui/index.ts';
import { useTitle } from '../../ui/page.tsx';
import { AnswerPanel } from './answers/answer-panel.tsx';
import { Filters } from './filters/filters.tsx';
import { QueryPanel } from './query/query-panel.tsx';
import { readAddress, type SearchAddress } from './search-address.ts';
import { useSearch } from './use-search.ts';

export function SearchPage(): VNode {
  const url = useAddress();
  const address = readAddress(url);
  const domains = useData<DomainSummary[]>(forReader('/api/domains'), { remember: true });
  return (
    <Loaded from={domains}>
      {(all) => {
        const name = address.domain || all[0].name;
        lastSearch.set(name, withParams('/', { ...address, domain: name }));
        return (
          <div class="search-page page stack">
            <h1>{t('search.title')}</h1>
            <DomainLinks domains={all} chosen={name} />
            <DomainSearch key={name} name={name} address={address} />
          </div>
        );
      }}
    </Loaded>
  );
}

function DomainLinks({ domains, chosen }: { domains: DomainSummary[]; chosen: string }): VNode {
  const links = useRef<HTMLElement>(null);
  useEffect(() => {
    const { left = 0, width = 0 } = links.current!.querySelector('[aria-current]')?.getBoundingClientRect() ?? {};
    links.current!.scrollBy(left + (width - innerWidth) / 2, 0);
  }, [chosen]);
  return (
    <nav ref={links} class="domains" aria-label={t('common.domain')}>
      {domains.map(({ name, label, count }) => (
        <a key={name} href={withParams('/', { domain: name })} aria-current={name === chosen ? 'true' : undefined}>
          <Icon name={domainIcon(name)} />
          {label}
          {count > 0 && <span>{formatNumber(count, { notation: 'compact' })}</span>}
        </a>
      ))}
    </nav>
  );
}

function DomainSearch({ name, address }: { name: string; address: SearchAddress }): VNode {
  const domain = useData<DomainView>(forReader(`/api/domains/${encodeURIComponent(name)}`), { remember: true });
  return <Loaded from={domain}>{(data) => <Panels domain={data} address={address} />}</Loaded>;
}

function Panels({ domain, address }: { domain: DomainView; address: SearchAddress }): VNode {
  const search = useSearch(domain, address);
  const facets = useData<FacetView[]>(search.path('/facets'), { remember: true });
  useTitle([search.query?.text, domain.label].filter(Boolean).join(' · '));
  return (
    <>
      <QueryPanel search={search} facets={facets.data} />
      <div class="search-body" aria-busy={facets.loading}>
        <Filters search={search} facets={facets.data} />
        <AnswerPanel search={search} />
      </div>
    </>
  );
}
