import type { VNode } from 'preact';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button } from '../../ui/index.ts';
import { addAndOpen } from './addresses.ts';

/** Opens a listing's stored page for labelling. */
export function CorrectButton({ listing, sighting }: { listing: number; sighting: number }): VNode {
  const { run, busy } = useAction(() => addAndOpen({ listing, sighting }));
  return (
    <Button small icon="edit" busy={busy} onClick={run}>
      {t('label.correct')}
    </Button>
  );
}
