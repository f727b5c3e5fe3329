import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { Checkbox, Field, Input, Select, TextArea } from '../../ui/index.ts';
import { StartDialog } from './start-dialog.tsx';
import { addressesIn, type SourcesState } from './use-sources.ts';

export function AddDialog({ state, onClose }: { state: SourcesState; onClose(): void }): VNode {
  const [text, setText] = useState('');
  const [domain, setDomain] = useState('');
  const [maxPages, setMaxPages] = useState('');
  const [details, setDetails] = useState(true);
  const addresses = addressesIn(text);
  const body = { addresses, details, domain: domain || undefined, maxPages: Number(maxPages) || undefined };
  const domains = state.domains.map(({ name, label }) => ({ value: name, label }));
  const more = (
    <>
      <Field label={t('sources.maxPages')}>
        <Input type="number" min={1} value={maxPages} onValue={setMaxPages} />
      </Field>
      <Checkbox label={t('sources.details')} checked={details} onValue={setDetails} />
    </>
  );
  return (
    <StartDialog
      title={t('search.addSite')}
      isReady={addresses.length > 0}
      onStart={(pace) => state.change('/api/sources', { body: { ...body, ...pace } })}
      onClose={onClose}
      more={more}
    >
      <Field label={t('sources.addresses')} hint={t('sources.addressesHint')}>
        <TextArea
          dir="ltr"
          rows={3}
          inputMode="url"
          spellcheck={false}
          placeholder="cars.example"
          value={text}
          onValue={setText}
        />
      </Field>
      <Field label={t('common.domain')}>
        <Select
          value={domain}
          onValue={setDomain}
          options={[{ value: '', label: t('common.automatic') }, ...domains]}
        />
      </Field>
    </StartDialog>
  );
}
