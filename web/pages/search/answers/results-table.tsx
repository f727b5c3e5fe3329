import type { VNode } from 'preact';
import type { AttributeView, ListingView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { fieldOf, isNumeric, ownAttributes } from '../../../listings/attributes.ts';
import { Marks, TitleLink, Value } from '../../../listings/values.tsx';
import { type Column, Table } from '../../../ui/index.ts';
import { changeAddress } from '../search-address.ts';
import type { Search } from '../use-search.ts';
import { Reasons } from './cards.tsx';
import { SelectBox } from './selection.tsx';

export function ResultsTable({ search, listings }: { search: Search; listings: ListingView[] }): VNode {
  const { domain, address } = search;
  const title = domain.attributes.find(({ role }) => role === 'title');
  const sortable = ({ name, label }: AttributeView): Omit<Column<ListingView>, 'cell'> => ({
    header: label,
    sorted: address.sort === name ? 'ascending' : address.sort === `-${name}` ? 'descending' : undefined,
    onSort: () => changeAddress({ sort: address.sort === name ? `-${name}` : name, page: undefined }),
  });
  const attributes = ownAttributes(domain).filter(
    (one) => !one.role && !one.many && listings.some((listing) => fieldOf(listing, one)),
  );
  const columns: Column<ListingView>[] = [
    {
      header: t('common.actions'),
      hideHeader: true,
      cell: (listing) => <SelectBox listing={listing} domain={domain} />,
    },
    {
      ...(title ? sortable(title) : { header: t('common.name') }),
      cell: (listing) => (
        <div class="title-cell">
          <TitleLink listing={listing} domain={domain} /> <Marks listing={listing} />
          <Reasons listing={listing} />
        </div>
      ),
    },
    ...attributes.map((attribute) => ({
      ...sortable(attribute),
      numeric: isNumeric(attribute),
      cell: (listing: ListingView) => (
        <div class="value-cell truncate">
          <Value listing={listing} attribute={attribute} />
        </div>
      ),
    })),
    {
      header: t('common.site'),
      cell: ({ site }) => (
        <div class="value-cell truncate muted">
          <bdi>{site}</bdi>
        </div>
      ),
    },
  ];
  return <Table label={domain.label} columns={columns} rows={listings} rowKey={({ id }) => id} />;
}
