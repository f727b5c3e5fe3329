import type { ComponentChildren, VNode } from 'preact';
import type { ApiError } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button, Dialog, Notice } from '../../ui/index.ts';

interface FormDialogProps {
  title: string;
  /** The button's text. */
  confirm: string;
  wide?: boolean;
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Closes once its work is done, and else says why not. */
export function FormDialog({ confirm, onSubmit, children, ...dialog }: FormDialogProps): VNode {
  const { run, busy, error } = useAction(() => onSubmit().then(dialog.onClose), { inline: true });
  const causes = (error as ApiError | undefined)?.failure?.problems?.map(({ cause }) => cause);
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" busy={busy}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onSubmit={run} actions={actions}>
      {children}
      {error && (
        <Notice tone="danger">
          {(causes ?? [error.message]).map((cause) => (
            <p dir="auto">{cause}</p>
          ))}
        </Notice>
      )}
    </Dialog>
  );
}
