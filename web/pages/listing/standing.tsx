import type { VNode } from 'preact';
import type { StandingView } from '../../../src/server/views/schemas.ts';
import { Quartiles } from '../../charts/quartiles.tsx';
import { formatPercent } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { Badge, Card } from '../../ui/index.ts';

const TONES = { low: 'success', typical: 'neutral', high: 'warning' } as const;

export function Standing({ standing }: { standing: StandingView }): VNode {
  const { own, rank, count, lowerQuartile, upperQuartile, alike } = standing;
  const verdict = own.value < lowerQuartile.value ? 'low' : own.value > upperQuartile.value ? 'high' : 'typical';
  const [least, most] = [Math.min(own.value, lowerQuartile.value), Math.max(own.value, upperQuartile.value)];
  const margin = (most - least) / 4;
  return (
    <Card title={t('market.standing')} actions={<Badge tone={TONES[verdict]}>{t(`market.${verdict}`)}</Badge>}>
      <p>
        {t(rank <= 0.5 ? 'market.cheaperThan' : 'market.dearerThan', {
          share: formatPercent(Math.max(rank, 1 - rank)),
          count,
        })}
      </p>
      <Quartiles summary={standing} scale={[least - margin, most + margin]} own={own.value} />
      <dl class="standing-figures">
        {(['lowerQuartile', 'median', 'upperQuartile'] as const).map((name) => (
          <div key={name}>
            <dt class="muted small">{t(`market.${name}`)}</dt>
            <dd>
              <bdi>{standing[name].text}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {alike.length > 0 && (
        <ul class="facts plain-list" aria-label={t('market.comparedBy')}>
          {alike.map(({ attribute, label, text }) => (
            <li key={attribute}>
              <span class="muted">{label}</span> <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
