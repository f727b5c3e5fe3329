import type { VNode } from 'preact';
import type { PreferenceView } from '../../../src/server/views/schemas.ts';
import { t } from '../../lib/messages.ts';
import { preferenceText } from '../../listings/attributes.ts';
import { Badge, IconButton } from '../../ui/index.ts';

interface ChipsProps {
  preferences: PreferenceView[];
  learned?: boolean;
  onErase?(preference: PreferenceView): void;
}

export function PreferenceChips({ preferences, learned, onErase }: ChipsProps): VNode {
  return (
    <ul class="plain-list row chips">
      {preferences.map((preference) => (
        <li>
          <Badge tone={learned ? 'accent' : 'neutral'} icon={learned ? 'sparkle' : undefined}>
            <span>
              {preference.label}: <bdi>{preferenceText(preference)}</bdi>
            </span>
            {onErase && (
              <IconButton
                small
                icon="close"
                label={t('profiles.erase', { attribute: preference.label })}
                onClick={() => onErase(preference)}
              />
            )}
          </Badge>
        </li>
      ))}
    </ul>
  );
}
