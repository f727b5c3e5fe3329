import { formatDate } from '../../../lib/format.ts';
import { t } from '../../../lib/messages.ts';
import type { Search } from '../use-search.ts';

export const ratesNote = ({ domain }: Search): string =>
  t('search.rates', { date: formatDate(domain.ratesDate, { dateStyle: 'long', timeZone: 'UTC' }) });
