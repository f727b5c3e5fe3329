import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button, Dialog, Field, Input, Notice } from '../../ui/index.ts';

interface StartProps {
  title: string;
  /** Whether the form says enough. */
  isReady: boolean;
  onStart(pace: { delayMs?: number }): Promise<unknown>;
  onClose(): void;
  /** Stands among the options that few need. */
  more?: ComponentChildren;
  children: ComponentChildren;
}

/** A form that starts a job. */
export function StartDialog({ title, isReady, onStart, onClose, more, children }: StartProps): VNode {
  const [seconds, setSeconds] = useState('1');
  const delayMs = seconds === '' ? undefined : Math.round(1000 * Number(seconds));
  const { run, busy, error } = useAction(() => onStart({ delayMs }).then(onClose), { inline: true });
  const actions = (
    <>
      <Button onClick={onClose}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" icon="play" busy={busy} disabled={!isReady}>
        {t('sources.start')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={run} actions={actions}>
      {children}
      <details class="source-options">
        <summary>{t('sources.options')}</summary>
        <div class="stack">
          <Field label={t('sources.delay')}>
            <Input type="number" min={0} max={120} step="any" value={seconds} onValue={setSeconds} />
          </Field>
          {more}
        </div>
      </details>
      {error && (
        <Notice tone="danger">
          <bdi>{error.message}</bdi>
        </Notice>
      )}
    </Dialog>
  );
}
