import type { VNode } from 'preact';
import { needsToken } from '../lib/api.ts';
import { t } from '../lib/messages.ts';
import { useSettings } from '../lib/settings.ts';
import { Toasts } from '../ui/toast.tsx';
import { CurrentPage } from './current-page.tsx';
import { Header } from './header.tsx';
import { TokenForm } from './token-form.tsx';

export function App(): VNode {
  useSettings();
  const isLocked = needsToken.use();
  return (
    <>
      <a class="skip-link button primary" href="#main">
        {t('common.skip')}
      </a>
      <Header key={isLocked} />
      <main id="main" tabIndex={-1}>
        {isLocked ? <TokenForm /> : <CurrentPage />}
      </main>
      <Toasts />
    </>
  );
}
