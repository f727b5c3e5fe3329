import type { VNode } from 'preact';
import type { ReaderView } from '../../src/server/views/schemas.ts';
import { nameOf } from '../lib/format.ts';
import { LANGUAGE_NAMES } from '../lib/languages.ts';
import { t } from '../lib/messages.ts';
import { forReader } from '../lib/reader.ts';
import { changeSettings, settings } from '../lib/settings.ts';
import { useData } from '../lib/use-data.ts';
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

const UNITS = { km: 'km', mi: 'mi', m2: 'm²', sqft: 'ft²', ping: '坪', pyeong: '평' };
const UNIT_CHOICES = ['km,m2', 'mi,sqft', 'mi,m2', 'km,sqft', 'km,ping', 'km,pyeong'];

const unitsLabel = (units: string[]): string =>
  [/^(km|mi)$/, /^(m2|sqft|ping|pyeong)$/]
    .map((kind) => UNITS[units.find((unit) => kind.test(unit)) as keyof typeof UNITS])
    .join(' · ');

/** Currency and units. Until the user chooses, they show what the server takes for this language and profile. */
export function MeasurePickers(): VNode {
  const { currency = '', units = '' } = settings();
  const { data } = useData<ReaderView>(forReader('/api/reader'));
  const automatic = { value: '', label: t('common.automatic') };
  const currencies = (data?.currencies ?? []).map((value) => ({
    value,
    label: `${value} – ${nameOf('currency', value)}`,
  }));
  return (
    <>
      <Picker
        label={t('common.currency')}
        shown={currency || data?.currency}
        value={currency}
        options={[automatic, ...currencies]}
        onValue={(value) => changeSettings({ currency: value || undefined })}
      />
      <Picker
        label={t('common.units')}
        shown={data && unitsLabel(data.units)}
        value={units}
        options={[automatic, ...UNIT_CHOICES.map((value) => ({ value, label: unitsLabel(value.split(',')) }))]}
        onValue={(value) => changeSettings({ units: value || undefined })}
      />
    </>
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
