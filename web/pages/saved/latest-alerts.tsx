import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AlertView } from '../../../src/server/routes/saved-searches.ts';
import type { SavedSearch } from '../../../src/watch/types.ts';
import { formatAgo } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { withParams } from '../../lib/router.ts';
import { settings } from '../../lib/settings.ts';
import { useData } from '../../lib/use-data.ts';
import { Badge, Button, Crawled, Loaded } from '../../ui/index.ts';

const [FEW, MANY] = [5, 100];

export function LatestAlerts({ search }: { search: SavedSearch }): VNode {
  const [limit, setLimit] = useState(FEW);
  const asked = { limit: String(limit), language: settings().language };
  const alerts = useData<AlertView[]>(withParams(`/api/saved-searches/${search.id}/alerts`, asked));
  return (
    <Loaded from={alerts}>
      {(found) => (
        <div>
          <ul class="plain-list alert-list">
            {found.map((alert) => (
              <AlertRow key={alert.id} alert={alert} />
            ))}
          </ul>
          {limit === FEW && search.alerts > FEW && (
            <Button small variant="quiet" icon="down" onClick={() => setLimit(MANY)}>
              {t('saved.more')}
            </Button>
          )}
        </div>
      )}
    </Loaded>
  );
}

function AlertRow({ alert }: { alert: AlertView }): VNode {
  const isCut = alert.type === 'listing.price_cut';
  return (
    <li>
      <span>
        <Badge tone={isCut ? 'success' : 'accent'}>{t(isCut ? 'saved.cut' : 'saved.match')}</Badge>
      </span>
      <a href={`/listings/${alert.listing}`}>
        <Crawled lang={alert.language}>{alert.title}</Crawled>
      </a>
      <span>
        {alert.formerPrice && <del class="muted">{alert.formerPrice}</del>} <strong>{alert.price}</strong>
      </span>
      <span class="muted small">
        {alert.site && (
          <>
            <bdi>{alert.site}</bdi> ·{' '}
          </>
        )}
        <time dateTime={alert.timestamp}>{formatAgo(alert.timestamp)}</time>
      </span>
    </li>
  );
}
