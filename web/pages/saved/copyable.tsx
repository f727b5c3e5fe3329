import './saved.css';
import type { VNode } from 'preact';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Field, IconButton, Input, toast } from '../../ui/index.ts';

export function Copyable({ label, value }: { label: string; value: string }): VNode {
  const copy = useAction(() => navigator.clipboard.writeText(value).then(() => toast(t('common.copied'))));
  return (
    <div class="copyable">
      <Field label={label}>
        <Input readOnly dir="ltr" value={value} />
      </Field>
      {/* Only a secure origin has a clipboard. */}
      {navigator.clipboard && <IconButton icon="copy" label={`${t('common.copy')}: ${label}`} onClick={copy.run} />}
    </div>
  );
}
