import type { VNode } from 'preact';
import { LANGUAGE_NAMES } from '../lib/languages.ts';
import { t } from '../lib/messages.ts';
import { changeSettings, settings } from '../lib/settings.ts';
import { Icon, IconButton, type IconName, type Option, Select, toast } from '../ui/index.ts';

interface PickerProps {
  label: string;
  icon?: IconName;
  /** What the closed picker shows, if not the chosen option's label. */
  shown?: string;
  value: string;
  options: Option[];
  onValue(value: string): void;
}

/** A menu of the header: the system's own, unseen, over a short label. */
export function Picker({ label, icon, shown, ...select }: PickerProps): VNode {
  return (
    <div class="picker">
      {icon && <Icon name={icon} />}
      <span aria-hidden="true">{shown ?? select.options.find(({ value }) => value === select.value)?.label}</span>
      <Icon name="down" />
      <Select aria-label={label} title={label} {...select} />
    </div>
  );
}

export function LanguagePicker(): VNode {
  return (
    <Picker
      label={t('common.language')}
      icon="globe"
      value={settings().language}
      options={Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label, lang: value }))}
      onValue={(language) => changeSettings({ language }).catch(() => toast(t('errors.offline'), 'danger'))}
    />
  );
}

export function CurrencyPicker(): VNode {
  const { currency = 'EUR' } = settings();
  return (
    <Picker
      label={t('common.currency')}
      value={currency}
      options={Intl.supportedValuesOf('currency').map((value) => ({ value, label: value }))}
      onValue={(currency) => changeSettings({ currency })}
    />
  );
}

export function ThemeSwitch(): VNode {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const isDark = (settings().theme ?? system) === 'dark';
  const other = isDark ? 'light' : 'dark';
  return (
    <IconButton
      icon={isDark ? 'sun' : 'moon'}
      label={t('common.darkMode')}
      aria-pressed={isDark}
      onClick={() => changeSettings({ theme: other === system ? undefined : other })}
    />
  );
}
