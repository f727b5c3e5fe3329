import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorHome } from '../../../src/server/routes/editor.ts';
import { api } from '../../lib/api.ts';
import { PAGE_FILES } from '../../lib/files.ts';
import { t } from '../../lib/messages.ts';
import { navigate, withParams } from '../../lib/router.ts';
import { settings } from '../../lib/settings.ts';
import { useData } from '../../lib/use-data.ts';
import { Badge, Button, Field, Input, Loaded, Page, Select } from '../../ui/index.ts';
import { FormDialog } from './form-dialog.tsx';
import { languageOptions } from './language-options.ts';
import { choosePage } from './preview-panel.tsx';
import { readUpload } from './read-upload.ts';
import './editor.css';

const addressOf = (name: string): string => `/domains/${encodeURIComponent(name)}`;

function NewDomainDialog({ onClose }: { onClose(): void }): VNode {
  const [name, setName] = useState('');
  const [language, setLanguage] = useState(settings().language);
  const [files, setFiles] = useState<File[]>([]);
  async function create(): Promise<void> {
    const pages = await Promise.all(files.map(readUpload));
    const made = await api<{ name: string }>('/api/editor', { body: { name, language, pages } });
    if (pages.length > 0) choosePage(made.name, { page: pages[0], label: files[0].name });
    navigate(addressOf(made.name));
  }
  return (
    <FormDialog title={t('editor.new')} confirm={t('editor.create')} onSubmit={create} onClose={onClose}>
      <Field label={t('common.name')}>
        <Input required dir="auto" maxLength={60} value={name} onValue={setName} />
      </Field>
      <Field label={t('editor.samples')} hint={t('editor.samplesHint')}>
        <Input
          type="file"
          multiple
          accept={PAGE_FILES}
          onChange={(event) => setFiles([...(event.currentTarget.files ?? [])])}
        />
      </Field>
      {files.length === 0 && (
        <Field label={t('common.language')}>
          <Select value={language} options={languageOptions()} onValue={setLanguage} />
        </Field>
      )}
    </FormDialog>
  );
}

export function DomainsPage(): VNode {
  const home = useData<EditorHome>(withParams('/api/editor', { language: settings().language }));
  const [isCreating, setCreating] = useState(false);
  const create = home.data?.canCreate && (
    <Button variant="primary" icon="plus" onClick={() => setCreating(true)}>
      {t('editor.new')}
    </Button>
  );
  return (
    <Page title={t('editor.title')} lead={t('editor.lead')} actions={create}>
      <Loaded from={home}>
        {({ domains }) => (
          <ul class="plain-list grid">
            {domains
              .toSorted((a, b) => Number(a.builtIn) - Number(b.builtIn))
              .map(({ name, label, builtIn, attributes }) => (
                <li key={name}>
                  <a class="card stack tight domain-card" href={addressOf(name)}>
                    <span class="row spread">
                      <h2 dir="auto">{label}</h2>
                      <Badge tone={builtIn ? 'neutral' : 'accent'}>
                        {t(builtIn ? 'editor.builtIn' : 'editor.own')}
                      </Badge>
                    </span>
                    <span class="row muted small">
                      <code>{name}</code>
                      {attributes === undefined ? (
                        <Badge tone="danger">{t('editor.broken')}</Badge>
                      ) : (
                        t('editor.attributeCount', { count: attributes })
                      )}
                    </span>
                  </a>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      {isCreating && <NewDomainDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
