import type { VNode } from 'preact';
import type { AttributeView, DomainView } from '../../../../src/server/views/schemas.ts';
import { formatList } from '../../../lib/format.ts';
import { t } from '../../../lib/messages.ts';
import { preferenceText } from '../../../listings/attributes.ts';
import { Icon, Popover } from '../../../ui/index.ts';

const MAX_KEYWORDS = 8;

export function AttributeHelp({ attribute }: { attribute: AttributeView }): VNode {
  const { label, type, keywords } = attribute;
  return (
    <Popover small iconOnly icon="help" class="help-button" label={t('search.about', { attribute: label })}>
      <p>
        <strong>{label}</strong>
      </p>
      <p>{t(`search.help.${type}`)}</p>
      {keywords.length > 0 && (
        <p class="muted small">{t('search.calledOnPages', { words: formatList(keywords.slice(0, MAX_KEYWORDS)) })}</p>
      )}
    </Popover>
  );
}

export function StereotypeHint({ domain, attribute }: { domain: DomainView; attribute: AttributeView }): VNode | null {
  if (!domain.stereotype || !attribute.preference) return null;
  return (
    <p class="stereotype-hint">
      <Icon name="sparkle" />{' '}
      {t('search.prefers', { stereotype: domain.stereotype.label, preference: preferenceText(attribute.preference) })}
    </p>
  );
}
