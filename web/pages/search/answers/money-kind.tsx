import type { VNode } from 'preact';
import type { AxisView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { Segmented } from '../../../ui/index.ts';
import { changeAddress } from '../search-address.ts';

/** Rents and sale prices never share an axis. Where the matches have both, this chooses between them. */
export function MoneyKind({ axis, isChosen }: { axis?: AxisView; isChosen: boolean }): VNode | null {
  if (axis?.recurring === undefined || (axis.otherKind === 0 && !isChosen)) return null;
  return (
    <Segmented
      label={axis.label}
      value={String(axis.recurring)}
      options={[
        { value: 'false', label: t('market.once') },
        { value: 'true', label: t('market.recurring') },
      ]}
      onValue={(recurring) => changeAddress({ recurring })}
    />
  );
}
