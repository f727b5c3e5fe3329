import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttributeView, DomainView, ListingView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { forReader } from '../../../lib/reader.ts';
import { useData } from '../../../lib/use-data.ts';
import { fieldOf, ownAttributes, priceOf } from '../../../listings/attributes.ts';
import { Picture } from '../../../listings/picture.tsx';
import { Marks, Price, TitleLink, Value } from '../../../listings/values.tsx';
import { Checkbox, Dialog, ExternalLink, Loaded } from '../../../ui/index.ts';
import { changeAddress } from '../search-address.ts';

/** The selected listings side by side. */
export function Comparison({ domain, ids }: { domain: DomainView; ids: string }): VNode {
  const listings = useData<ListingView[]>(forReader('/api/listings', { ids }));
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  return (
    <Dialog
      wide
      title={t('search.selected', { count: ids.split(',').length })}
      onClose={() => changeAddress({ compare: undefined })}
    >
      <Checkbox label={t('search.differences')} checked={onlyDifferences} onValue={setOnlyDifferences} />
      <Loaded from={listings}>
        {(data) => <SideBySide domain={domain} listings={data} onlyDifferences={onlyDifferences} />}
      </Loaded>
    </Dialog>
  );
}

interface SideBySideProps {
  domain: DomainView;
  listings: ListingView[];
  onlyDifferences: boolean;
}

function SideBySide({ domain, listings, onlyDifferences }: SideBySideProps): VNode {
  const isShown = (attribute: AttributeView): boolean => {
    const texts = listings.map((listing) => fieldOf(listing, attribute)?.text);
    return texts.some((text) => (onlyDifferences ? text !== texts[0] : text));
  };
  const attributes = ownAttributes(domain).filter(
    (attribute) => !attribute.role && attribute !== priceOf(domain) && isShown(attribute),
  );
  return (
    <div class="table comparison">
      <table>
        <thead>
          <tr>
            <td />
            {listings.map((listing) => (
              <th key={listing.id} scope="col">
                <div class="stack tight">
                  <Picture listing={listing} />
                  <TitleLink listing={listing} domain={domain} />
                  <Price listing={listing} domain={domain} />
                  <div>
                    <Marks listing={listing} />
                  </div>
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {attributes.map((attribute) => (
            <tr key={attribute.name}>
              <th scope="row">{attribute.label}</th>
              {listings.map((listing) => (
                <td key={listing.id}>
                  <Value listing={listing} attribute={attribute} />
                </td>
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row">{t('common.site')}</th>
            {listings.map(({ id, url, site }) => (
              <td key={id}>
                <ExternalLink href={url}>
                  <bdi>{site}</bdi>
                </ExternalLink>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
