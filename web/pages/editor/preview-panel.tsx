import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Preview } from '../../../src/author/edit/preview.ts';
import type { CrawledPage } from '../../../src/author/pages/crawled-pages.ts';
import type { PageChoice } from '../../../src/server/routes/editor.ts';
import { PAGE_FILES } from '../../lib/files.ts';
import { t } from '../../lib/messages.ts';
import { settings } from '../../lib/settings.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import { Badge, Button, Card, Crawled, Field, Loaded, Notice, Select, TextArea } from '../../ui/index.ts';
import { FormDialog } from './form-dialog.tsx';
import { languageLabel } from './language-options.ts';
import { readUpload } from './read-upload.ts';
import { Suggestions } from './suggestions.tsx';
import type { PanelProps } from './use-draft.ts';

interface Chosen {
  page: PageChoice;
  label: string;
}

const chosenPages = new Map<string, Chosen>();

/** Sets the page that a domain's preview opens with. */
export const choosePage = (domain: string, chosen: Chosen): void => void chosenPages.set(domain, chosen);

function PasteDialog({ onPage, onClose }: { onPage(html: string): void; onClose(): void }): VNode {
  const [html, setHtml] = useState('');
  return (
    <FormDialog
      wide
      title={t('editor.paste')}
      confirm={t('editor.preview')}
      onSubmit={async () => onPage(html)}
      onClose={onClose}
    >
      <Field label="HTML">
        <TextArea required rows={12} dir="ltr" class="code" spellcheck={false} value={html} onValue={setHtml} />
      </Field>
    </FormDialog>
  );
}

function Result({ preview, ...props }: PanelProps & { preview: Preview }): VNode {
  const { language, isRecognized, count, records, filled } = preview;
  const { attributes } = props.model;
  return (
    <>
      <div class="row" role="status">
        <strong>{t('editor.recordCount', { count })}</strong>
        <Badge>{languageLabel(language)}</Badge>
        {isRecognized && (
          <Badge tone="success" icon="check">
            {t('editor.recognized')}
          </Badge>
        )}
      </div>
      {!isRecognized && <Notice tone="warning">{t('editor.unrecognized')}</Notice>}
      {count > 0 && (
        <ul class="plain-list row fill-rates">
          {attributes.map(({ name, label }) => (
            <li key={name}>
              <Badge tone={filled[name] ? 'accent' : 'neutral'}>
                <bdi>{label}</bdi> {filled[name] ?? 0}
              </Badge>
            </li>
          ))}
        </ul>
      )}
      <Suggestions {...props} suggestions={preview.suggestions} />
      <ol class="plain-list stack tight records">
        {records.map((record) => (
          <li class="tile">
            <dl>
              {attributes
                .filter(({ name, type }) => record[name] && type !== 'image')
                .map(({ name, label, role }) => (
                  <div key={name} class={role}>
                    <dt dir="auto">{label}</dt>
                    <dd>
                      <Crawled>{record[name]}</Crawled>
                    </dd>
                  </div>
                ))}
            </dl>
          </li>
        ))}
      </ol>
    </>
  );
}

export function PreviewPanel(props: PanelProps): VNode {
  const { name, draft } = props;
  const [chosen, setChosen] = useState(chosenPages.get(name));
  const [isPasting, setPasting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const { data: stored = [] } = useData<CrawledPage[]>(`${draft.path}/pages`);
  // While the files are at fault, the last preview stays.
  const changes = useRef(draft.view?.changes);
  if (draft.view?.model) changes.current = draft.view.changes;
  const body = { changes: changes.current, page: chosen?.page, language: settings().language };
  const preview = useData<Preview>(chosen && `${draft.path}/preview`, { body, delayMs: 50 });

  function choose(page: PageChoice, label: string): void {
    choosePage(name, { page, label });
    setChosen({ page, label });
  }
  const upload = useAction(async (file?: File) => file && choose(await readUpload(file), file.name));

  return (
    <Card
      title={t('editor.preview')}
      class="preview"
      actions={preview.loading && <span class="spinner" aria-busy="true" />}
    >
      <div class="row">
        <input
          ref={picker}
          hidden
          type="file"
          accept={PAGE_FILES}
          onChange={(event) => upload.run(event.currentTarget.files?.[0])}
        />
        <Button small icon="upload" onClick={() => picker.current!.click()}>
          {t('editor.upload')}
        </Button>
        <Button small icon="copy" onClick={() => setPasting(true)}>
          {t('editor.paste')}
        </Button>
        {stored.length > 0 && (
          <Select
            aria-label={t('editor.stored')}
            value=""
            options={[
              { value: '', label: t('editor.stored') },
              ...stored.map(({ url }, index) => ({
                value: `${index}`,
                label: url.replace(/^https?:\/\//, '').slice(0, 70),
              })),
            ]}
            onValue={(index) => choose(stored[Number(index)], stored[Number(index)].url)}
          />
        )}
      </div>
      {chosen ? (
        <>
          <p class="muted small truncate" dir="ltr">
            {chosen.label}
          </p>
          <Loaded from={preview}>{(data) => <Result {...props} preview={data} />}</Loaded>
        </>
      ) : (
        <p class="muted">{t('editor.previewHint')}</p>
      )}
      {isPasting && <PasteDialog onPage={(html) => choose({ html }, 'HTML')} onClose={() => setPasting(false)} />}
    </Card>
  );
}
