import type { VNode } from 'preact';
import type { DomainView, ListingPage } from '../../../src/server/views/schemas.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Marks, Price, TitleLink } from '../../listings/values.tsx';
import { Badge, Button, Card, ExternalLink, toast } from '../../ui/index.ts';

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
  const separate = useAction(async (id: number) => {
    await api(`/api/duplicates/${id}/separate`, { method: 'POST' });
    toast(t('listing.separated'));
    onChanged();
  });
  const offers = [listing, ...listing.others];
  return (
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
  );
}
