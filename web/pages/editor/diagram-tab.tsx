import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { DraftView } from '../../../src/server/routes/editor.ts';
import { messagesOf, t } from '../../lib/messages.ts';
import { settings } from '../../lib/settings.ts';
import { useData } from '../../lib/use-data.ts';
import { Button, Loaded, Select } from '../../ui/index.ts';
import { Diagram } from './diagram.tsx';
import { languageOptions } from './language-options.ts';
import type { PanelProps } from './use-draft.ts';

export function DiagramTab({ name, draft, model }: PanelProps): VNode {
  const [language, setLanguage] = useState(settings().language);
  const [has, setHas] = useState('');
  const frame = useRef<HTMLDivElement>(null);
  const view = useData<DraftView>(`${draft.path}/draft`, {
    body: { changes: draft.view?.changes, language, columns: [] },
  });
  useEffect(() => {
    messagesOf(language).then((messages) => setHas(messages['editor.has'] ?? ''));
  }, [language]);

  function download(): void {
    const svg = new XMLSerializer().serializeToString(frame.current!.querySelector('svg')!);
    const href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    Object.assign(document.createElement('a'), { href, download: `${name}-${language}.svg` }).click();
  }

  return (
    <div class="stack" aria-busy={view.loading}>
      <div class="row spread">
        <Select
          aria-label={t('common.language')}
          value={language}
          options={languageOptions(model.languages.filter((tag) => tag !== 'mul'))}
          onValue={setLanguage}
        />
        <Button icon="download" disabled={!view.data} onClick={download}>
          {t('editor.download')}
        </Button>
      </div>
      <div ref={frame} dir="ltr">
        <Loaded from={view}>{(data) => <Diagram model={data.model ?? model} language={language} has={has} />}</Loaded>
      </div>
      <p class="muted small">{t('editor.legend')}</p>
    </div>
  );
}
