import { ClusterError } from './cluster-error.ts';

/** `EL` and `el-GR` are `el`, `zh-TW` is `zh-Hant`, and `zh` is both scripts. */
export function routeTag(typed: string): string {
  if (!/^[a-z]{2,3}([-_][a-z]{4})?([-_][a-z]{2})?$/i.test(typed))
    throw new ClusterError(`"${typed}" is no language tag, such as el or zh-Hant.`);
  const locale = new Intl.Locale(typed.replaceAll('_', '-'));
  return locale.language === 'zh' && locale.baseName !== 'zh' ? `zh-${locale.maximize().script}` : locale.language;
}
