import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SavedSearch } from '../../../src/watch/types.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { settings } from '../../lib/settings.ts';
import { Button, LinkButton, toast } from '../../ui/index.ts';
import { SearchDialog, type SearchForm } from './search-dialog.tsx';

interface Props {
  domain: { name: string; label: string };
  /** As the server printed it, in the user's language and with every unit and currency. Missing while it is unread. */
  query?: string;
}

export function SaveSearch({ domain, query }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const [saved, setSaved] = useState<string>();
  const search = `${domain.name} ${query}`;
  async function save(form: SearchForm): Promise<SavedSearch> {
    const body = { ...form, domain: domain.name, query, language: settings().language };
    const made = await api<SavedSearch>('/api/saved-searches', { body });
    setSaved(search);
    toast(t('common.saved'));
    return made;
  }
  return (
    <>
      {saved === search ? (
        <LinkButton small icon="check" href="/saved">
          {t('common.saved')}
        </LinkButton>
      ) : (
        <Button small icon="bell" disabled={query === undefined} onClick={() => setOpen(true)}>
          {t('saved.save')}
        </Button>
      )}
      {isOpen && (
        <SearchDialog
          title={t('saved.save')}
          initial={{ name: query || domain.label }}
          onSave={save}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
