import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../../src/ontology/domain-error.ts';
import type { DraftView } from '../../../src/server/routes/editor.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Notice, Select } from '../../ui/index.ts';
import type { DomainDraft } from './use-draft.ts';

const TYPING_PAUSE_MS = 500;

export function FilesTab({
  draft,
  view: { file, files, changes, problems },
}: {
  draft: DomainDraft;
  view: DraftView;
}): VNode {
  const [typed, setTyped] = useState<DraftView['file']>();
  const [marked, setMarked] = useState<Problem>();
  const area = useRef<HTMLTextAreaElement>(null);
  const step = useAction(draft.step);
  const { name, text } = typed ?? file;

  async function commit(): Promise<void> {
    if (!typed) return;
    const { name, ...change } = typed;
    await draft.step({ changes: (present) => ({ ...present, [name]: change }) });
    setTyped((now) => (now === typed ? undefined : now));
  }
  const send = useAction(commit);
  useEffect(() => {
    const timer = typed && setTimeout(send.run, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  useEffect(() => {
    if (marked?.file !== name) return;
    const lines = text.split('\n').slice(0, marked.line ?? 1);
    const end = lines.join('\n').length;
    area.current!.focus({ preventScroll: true });
    area.current!.setSelectionRange(end - lines[lines.length - 1].length, end);
    area.current!.closest('.source')!.querySelector('.faulty')?.scrollIntoView({ block: 'center' });
    setMarked(undefined);
  }, [marked, name]);

  const faulty = new Set(problems.filter((problem) => problem.file === name).map(({ line }) => line));
  const lines = text.split('\n');
  return (
    <div class="stack" aria-busy={typed !== undefined}>
      <div>
        <Select
          dir="ltr"
          aria-label={t('editor.files')}
          value={name}
          options={[...new Set([...files, name])].map((value) => ({
            value,
            label: changes[value] ? `${value} •` : value,
          }))}
          onValue={(file) => step.run({ file })}
        />
      </div>
      <div class="source code" dir="ltr">
        <div class="line-numbers" aria-hidden="true">
          {lines.map((_, index) => (
            <div class={faulty.has(index + 1) ? 'faulty' : undefined}>{index + 1}</div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label={name}
          aria-invalid={faulty.size > 0}
          rows={lines.length + 1}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => setTyped({ ...(typed ?? file), text: event.currentTarget.value })}
          onBlur={() => send.run()}
        />
      </div>
      {problems.length > 0 && (
        <Notice tone="danger">
          <ul class="plain-list problems" dir="ltr">
            {problems.map((problem) => (
              <li>
                <button
                  type="button"
                  disabled={!files.includes(problem.file)}
                  onClick={() => step.run({ file: problem.file }).then(() => setMarked(problem))}
                >
                  {[problem.file, problem.line].filter(Boolean).join(':')}
                </button>{' '}
                {problem.cause}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}
