import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DraftView } from '../../../src/server/routes/editor.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import type { PageProps } from '../../pages.ts';
import { Badge, Button, ErrorState, type IconName, Loading, Notice, Page, Tabs, toast } from '../../ui/index.ts';
import { AttributesTab } from './attributes-tab.tsx';
import { DiagramTab } from './diagram-tab.tsx';
import { FilesTab } from './files-tab.tsx';
import { PreviewPanel } from './preview-panel.tsx';
import { StereotypesTab } from './stereotypes-tab.tsx';
import { type DomainDraft, useDraft } from './use-draft.ts';
import { WordsTab } from './words-tab.tsx';
import './editor.css';

const TABS = {
  attributes: { label: 'editor.attributes', icon: 'rows', Panel: AttributesTab },
  words: { label: 'editor.words', icon: 'globe', Panel: WordsTab },
  stereotypes: { label: 'profiles.stereotypes', icon: 'user', Panel: StereotypesTab },
  diagram: { label: 'editor.diagram', icon: 'layers', Panel: DiagramTab },
  files: { label: 'editor.files', icon: 'file', Panel: undefined },
} as const;
type Tab = keyof typeof TABS;

function Notices({ draft, view }: { draft: DomainDraft; view: DraftView }): VNode {
  const { conflicts, access, changes } = view;
  const files = Object.keys(conflicts);
  const settle = useAction((keepsMine: boolean) =>
    draft.step({
      changes: (present) =>
        Object.fromEntries(
          Object.entries(present)
            .filter(([file]) => keepsMine || !conflicts[file])
            .map(([file, change]) => [file, { ...change, version: conflicts[file] ?? change.version }]),
        ),
    }),
  );
  return (
    <>
      {access === 'none' && <Notice tone="warning">{t('editor.readOnly')}</Notice>}
      {access === 'copy' && Object.keys(changes).length > 0 && <Notice>{t('editor.copyHint')}</Notice>}
      {files.length > 0 && (
        <Notice tone="warning">
          <div class="row">
            {t('editor.conflict', { files: files.join(', ') })}
            <Button small onClick={() => settle.run(false)}>
              {t('editor.discard')}
            </Button>
            <Button small onClick={() => settle.run(true)}>
              {t('editor.keepMine')}
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}

function Editor({ name }: { name: string }): VNode {
  const draft = useDraft(name);
  const [chosen, setTab] = useState<Tab>('attributes');
  const save = useAction(() => draft.save().then(() => toast(t('common.saved'))));
  const undo = useAction(draft.undo);
  const discard = useAction(() => draft.step({ changes: () => ({}) }));
  const { view, model, error } = draft;
  if (error) return <ErrorState error={error} />;
  if (!view) return <Loading />;

  const isChanged = Object.keys(view.changes).length > 0;
  // Files that are at fault can only be mended as text.
  const tabs = (view.model ? Object.keys(TABS) : ['files']) as Tab[];
  const tab = view.model ? chosen : 'files';
  const { Panel } = TABS[tab];
  const actions = (
    <>
      {isChanged && <Badge tone="warning">{t('editor.unsaved')}</Badge>}
      <Button variant="quiet" icon="back" disabled={!draft.canUndo} onClick={undo.run}>
        {t('editor.undo')}
      </Button>
      <Button variant="quiet" disabled={!isChanged} onClick={discard.run}>
        {t('editor.discard')}
      </Button>
      <Button variant="primary" icon="check" busy={save.busy} disabled={view.access === 'none'} onClick={save.run}>
        {t('common.save')}
      </Button>
    </>
  );
  return (
    <Page title={model?.label ?? name} actions={actions} class="editor-page">
      <Notices draft={draft} view={view} />
      <div class="editor" aria-busy={draft.busy}>
        <div class="card" onFocusIn={() => setTab(tab)}>
          <Tabs<Tab>
            label={t('common.domain')}
            value={tab}
            options={tabs.map((value) => ({ value, label: t(TABS[value].label), icon: TABS[value].icon as IconName }))}
            onValue={setTab}
          >
            {Panel ? <Panel name={name} draft={draft} model={model!} /> : <FilesTab draft={draft} view={view} />}
          </Tabs>
        </div>
        {model && <PreviewPanel name={name} draft={draft} model={model} />}
      </div>
    </Page>
  );
}

export function EditorPage({ params: { name } }: PageProps): VNode {
  return <Editor key={name} name={name} />;
}
