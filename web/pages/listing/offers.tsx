import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DomainView, ListingPage } from '../../../src/server/views/schemas.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Marks, Price, TitleLink } from '../../listings/values.tsx';
import { Badge, Button, Card, ExternalLink, Notice } from '../../ui/index.ts';

/** The same thing, as each site offers it. */
export function Offers({
  listing,
  domain,
  onChanged,
}: {
  listing: ListingPage;
  domain: DomainView;
  onChanged(): void;
}): VNode {
  const [separated, setSeparated] = useState<number[]>([]);
  const separate = useAction(async (id: number) => {
    await api(`/api/duplicates/${id}/separate`, { method: 'POST' });
    setSeparated([...separated, id]);
    onChanged();
  });
  const rejoin = useAction(async () => {
    await api(`/api/duplicates/${separated.at(-1)}/rejoin`, { method: 'POST' });
    setSeparated(separated.slice(0, -1));
    onChanged();
  });
  const offers = [listing, ...listing.others];
  return (
    <>
      {separated.length > 0 && (
        <Notice>
          <span class="row spread">
            {t('listing.separated')}
            <Button small busy={rejoin.busy} onClick={rejoin.run}>
              {t('editor.undo')}
            </Button>
          </span>
        </Notice>
      )}
      {offers.length > 1 && (
        <Card title={t('listing.offers', { count: offers.length })}>
          <ul class="offers plain-list">
            {offers.map((offer) => (
              <li key={offer.id}>
                <div>
                  <TitleLink listing={offer} domain={domain} /> <Marks listing={{ ...offer, offers: 1 }} />
                  <Price listing={offer} domain={domain} />
                  <ExternalLink class="small" href={offer.url}>
                    <bdi>{offer.site}</bdi>
                  </ExternalLink>
                </div>
                {offer === listing ? (
                  <Badge>{t('listing.thisOffer')}</Badge>
                ) : (
                  <Button small busy={separate.busy} onClick={() => separate.run(offer.id)}>
                    {t('listing.notSame')}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
