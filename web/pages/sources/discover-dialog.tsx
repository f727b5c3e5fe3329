import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { Checkbox, Field, Input, Select } from '../../ui/index.ts';
import { StartDialog } from './start-dialog.tsx';
import { addressesIn, type SourcesState } from './use-sources.ts';

export function DiscoverDialog({ state, onClose }: { state: SourcesState; onClose(): void }): VNode {
  const canSearch = state.sources.data?.canSearch === true;
  const [chosen, setDomain] = useState<string>();
  const [directory, setDirectory] = useState('');
  const [like, setLike] = useState('');
  const [wantsSearch, setSearch] = useState(true);
  const domain = chosen ?? state.domains[0]?.name ?? '';
  const body = {
    domain,
    directories: addressesIn(directory),
    like: addressesIn(like),
    search: canSearch && wantsSearch,
  };
  const address = { dir: 'ltr', inputMode: 'url', spellcheck: false } as const;
  return (
    <StartDialog
      title={t('sources.discover')}
      isReady={body.search || body.directories.length + body.like.length > 0}
      onStart={(pace) => state.change('/api/sources/discover', { body: { ...body, ...pace } })}
      onClose={onClose}
    >
      <Field label={t('common.domain')}>
        <Select
          value={domain}
          onValue={setDomain}
          options={state.domains.map(({ name, label }) => ({ value: name, label }))}
        />
      </Field>
      <Field label={t('sources.directory')}>
        <Input {...address} placeholder="directory.example/cars" value={directory} onValue={setDirectory} />
      </Field>
      <Field label={t('sources.like')}>
        <Input {...address} placeholder="cars.example/used" value={like} onValue={setLike} />
      </Field>
      <div class="field">
        <Checkbox label={t('sources.useSearch')} checked={body.search} disabled={!canSearch} onValue={setSearch} />
        {!canSearch && (
          <p class="field-hint">{t('sources.noSearch', { one: 'SEARXNG_URL', other: 'BRAVE_API_KEY' })}</p>
        )}
      </div>
    </StartDialog>
  );
}
