import { useEffect, useRef, useState } from 'preact/hooks';
import type { Edit } from '../../../src/author/edit/edits.ts';
import type { DomainModel } from '../../../src/author/edit/view.ts';
import type { Changes } from '../../../src/author/edit/workspace.ts';
import type { DraftView } from '../../../src/server/routes/editor.ts';
import { api } from '../../lib/api.ts';
import { settings } from '../../lib/settings.ts';

/** What the server is asked to describe. */
interface Focus {
  columns?: string[];
  file?: string;
}

interface Step extends Focus {
  edit?: Edit;
  translate?: string[];
  /** Makes the changes to send out of the present ones. */
  changes?(present: Changes): Changes;
}

export interface DomainDraft {
  path: string;
  view?: DraftView;
  /** The last that was valid. */
  model?: DomainModel;
  error?: Error;
  busy: boolean;
  canUndo: boolean;
  step(step: Step): Promise<DraftView>;
  undo(): Promise<void>;
  save(): Promise<void>;
}

interface Session {
  changes: Changes;
  earlier: Changes[];
  focus: Focus;
}

/** Unsaved changes outlast a visit to another page of the app, and the browser asks before it drops them. */
const sessions = new Map<string, Session>();
addEventListener('beforeunload', (event) => {
  if ([...sessions.values()].some(({ changes }) => Object.keys(changes).length > 0)) event.preventDefault();
});

/** A domain with unsaved changes. Steps run one after another, each on the result of the last. */
export function useDraft(name: string): DomainDraft {
  const path = `/api/editor/${encodeURIComponent(name)}`;
  const { language } = settings();
  const session = sessions.get(name) ?? { changes: {}, earlier: [], focus: {} };
  sessions.set(name, session);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [pending, setPending] = useState(0);
  const [state, setState] = useState<Pick<DomainDraft, 'view' | 'model' | 'error'>>({});

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    setPending((count) => count + 1);
    const result = queue.current.then(work);
    queue.current = result.catch(() => {}).then(() => setPending((count) => count - 1));
    return result;
  }

  async function ask({ edit, translate, changes: change, ...focus }: Step, isUndoable = true): Promise<DraftView> {
    const changes = change?.(session.changes) ?? session.changes;
    const body = { ...session.focus, ...focus, changes, edit, translate, language };
    const view = await api<DraftView>(`${path}/draft`, { body });
    const isChanged = JSON.stringify(view.changes) !== JSON.stringify(session.changes);
    if (isChanged && isUndoable) session.earlier.push(session.changes);
    // Changes that are the same stay one object, so that the preview is not asked again.
    if (isChanged) session.changes = view.changes;
    session.focus = { ...session.focus, ...focus };
    setState(({ model }) => ({ view: { ...view, changes: session.changes }, model: view.model ?? model }));
    return view;
  }

  useEffect(() => {
    inTurn(() => ask({})).catch((error: Error) => setState({ error }));
  }, [language]);

  return {
    ...state,
    path,
    busy: pending > 0,
    canUndo: session.earlier.length > 0,
    step: (step) => inTurn(() => ask(step)),
    undo: () =>
      inTurn(async () => {
        await ask({ changes: (present) => session.earlier.at(-1) ?? present }, false);
        session.earlier.pop();
      }),
    save: () =>
      inTurn(async () => {
        try {
          await api(path, { method: 'PUT', body: { changes: session.changes } });
          Object.assign(session, { changes: {}, earlier: [] });
        } finally {
          await ask({}, false);
        }
      }),
  };
}

/** What each part of the editor gets. */
export interface PanelProps {
  name: string;
  draft: DomainDraft;
  model: DomainModel;
}
