import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classes } from '../lib/classes.ts';
import { t } from '../lib/messages.ts';
import { useAddress } from '../lib/router.ts';
import { PAGES } from '../pages.ts';
import { Icon, IconButton } from '../ui/index.ts';
import { LanguagePicker, MeasurePickers, ThemeSwitch } from './pickers.tsx';
import { ProfilePicker } from './profile-picker.tsx';

export function Header(): VNode {
  const { pathname } = useAddress();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => setOpen(false), [pathname]);
  const isAt = (path: string): boolean => pathname === path || pathname.startsWith(`${path}/`);
  return (
    <header class={classes('header', isOpen && 'open')}>
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width="30" height="30" />
        Polyglean
      </a>
      <IconButton
        class="menu-switch"
        icon={isOpen ? 'close' : 'menu'}
        label={t('common.menu')}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      <nav aria-label={t('common.menu')}>
        {PAGES.map(
          ({ path, nav }) =>
            nav && (
              <a key={path} href={path} aria-current={isAt(path) ? 'page' : undefined}>
                <Icon name={nav.icon} />
                {t(nav.label)}
              </a>
            ),
        )}
      </nav>
      <div class="pickers">
        <ProfilePicker />
        <LanguagePicker />
        <MeasurePickers />
        <ThemeSwitch />
      </div>
    </header>
  );
}
