import type { Country } from '../ontology/types.ts';
import { MODEL_LANGUAGES, scoreWords } from './ngram-scores.ts';
import { sampleWords } from './text-sample.ts';

export interface LanguageCues {
  /** The visible text, with one line for each block. */
  text: string;
  /** `<html lang>` or `Content-Language`. */
  declared?: string;
  /** The country of the address. */
  country?: Country;
  encoding?: string;
}

export interface IdentifiedLanguage {
  /** BCP 47 without a region. `und` where nothing tells. */
  language: string;
  reason: string;
}

/** What is known before the text is read. */
interface Expectation {
  declared?: string;
  /** The declared language, that of the encoding, then those of the country. */
  all: string[];
}

const OLD_OR_MISTAKEN_TAGS = new Map(
  Object.entries({
    no: 'nb',
    in: 'id',
    iw: 'he',
    fil: 'tl',
    mo: 'ro',
    jp: 'ja',
    kr: 'ko',
    cn: 'zh-Hans',
    tw: 'zh-Hant',
    gr: 'el',
    ua: 'uk',
    cz: 'cs',
    dk: 'da',
    vn: 'vi',
  }),
);
const LANGUAGE_BY_ENCODING = new Map(
  Object.entries({
    shift_jis: 'ja',
    'euc-jp': 'ja',
    'iso-2022-jp': 'ja',
    'euc-kr': 'ko',
    gbk: 'zh-Hans',
    gb18030: 'zh-Hans',
    big5: 'zh-Hant',
  }),
);

/** The languages that the model takes for one of its own. The first is chosen where nothing else tells. */
const LOOKALIKES: Record<string, string[]> = {
  ms: ['id', 'ms'],
  hr: ['hr', 'bs', 'sr'],
  no: ['nb', 'nn'],
  nl: ['nl', 'af'],
  hi: ['hi', 'ne'],
  pt: ['pt', 'gl'],
};
const KNOWN_LANGUAGES = new Set([...MODEL_LANGUAGES, ...Object.values(LOOKALIKES).flat(), 'zh-Hans', 'zh-Hant']);

/** Letters that mark languages which the model lacks, the most telling first. */
const OWN_LETTERS: [language: string, letters: RegExp][] = [
  ['tg', /[ӣӯҷ]/g],
  ['kk', /ұ|[әқғ](?=\S*[ыі])/g],
  ['uz', /[қғҳ]/g],
  ['ky', /ң/g],
  ['mn', /[өү]/g],
  ['mk', /[ѓќѕ]/g],
  ['ps', /[ټډړږښځڅڼ]/g],
  ['mt', /[ħġċ]/g],
];

/** Frequent characters that the two ways of writing Chinese do not share, pair by pair. */
const SIMPLIFIED =
  /[这个们来时为说国发会对过动开关门问间业东车电话网页价产经现实点机区县号楼厅卖买万务员职资热线录册记设计详选择类图书学长与专无联讯论评广东华码货购优质见视应择条标题总单级组统]/g;
const TRADITIONAL =
  /[這個們來時為說國發會對過動開關門問間業東車電話網頁價產經現實點機區縣號樓廳賣買萬務員職資熱線錄冊記設計詳選擇類圖書學長與專無聯訊論評廣華碼貨購優質見視應條標題總單級組統]/g;

/** Pages in every script are full of Latin names and product words, so a small share of another script outweighs them. */
const FOREIGN_SCRIPT_SHARE = { expected: 0.1, unexpected: 0.3 };
/** A character of these scripts says as much as this many letters. */
const SCRIPT_WEIGHTS: Record<string, number> = { Hani: 2.5, ko: 2 };
const DECLARED_BONUS = 1.25;
const COUNTRY_BONUS = 1.15;
/** English words stand on pages in every language, and templates declare English by default. */
const ENGLISH_HANDICAP = 0.85;
/** Below this mean score, the text is in none of the model's languages. */
const POOR_FIT = 28;
const MIN_SAMPLE_LENGTH = { latin: 12, other: 2 };
const SLICES = { glance: 12, full: 48 };
const MIN_GLANCE_LENGTH = 150;
const GLANCE_SHARE = { latin: 1, other: 0.6 };
const JAPANESE_KANA_SHARE = 0.12;
/** A shorter sample of Japanese may have no kana at all. */
const SHORT_HAN_SAMPLE = 200;
const OWN_LETTER_SHARE = { declared: 0.002, undeclared: 0.012 };

export function identifyLanguage({ text, declared: label, country, encoding }: LanguageCues): IdentifiedLanguage {
  const declared = normalizeTag(label ?? '');
  const all = [declared, LANGUAGE_BY_ENCODING.get(encoding ?? ''), ...(country?.languages ?? [])].filter(
    (tag) => tag !== undefined,
  );
  const expected: Expectation = { declared, all };
  const language =
    declared && isPlainlyIn(declared, text) ? declared : languageOf(sampleWords(text, SLICES.full), expected);
  if (!language) {
    return all[0]
      ? { language: all[0], reason: `too little text; ${support(all[0], expected)}` }
      : { language: 'und', reason: 'too little text' };
  }
  const agreement = all.includes(language) ? `, and ${support(language, expected)}` : '';
  const conflict = declared && declared !== language ? `, although the page declares "${label}"` : '';
  return { language, reason: `the text${agreement}${conflict}` };
}

/** Most pages declare their language rightly. A glance confirms that, where it sees one script and needs no help to agree. */
function isPlainlyIn(language: string, text: string): boolean {
  const words = sampleWords(text, SLICES.glance);
  const lengths = [...words.values()].map(({ length }) => length);
  const longest = Math.max(...lengths);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const share = words.get('Latn')?.length === longest ? GLANCE_SHARE.latin : GLANCE_SHARE.other;
  return longest >= MIN_GLANCE_LENGTH && longest >= total * share && languageOf(words, { all: [] }) === language;
}

/** Nothing where the words are too few. */
function languageOf(words: Map<string, string>, expected: Expectation): string | undefined {
  const kana = words.get('Kana') ?? '';
  if (kana) words.set('Hani', (words.get('Hani') ?? '') + kana);
  words.delete('Kana');
  const script = mainScript(words, expected);
  const sample = words.get(script) ?? '';
  if (sample.length < (script === 'Latn' ? MIN_SAMPLE_LENGTH.latin : MIN_SAMPLE_LENGTH.other)) return undefined;
  if (script === 'Hani') return hanLanguage(sample, kana, expected);
  return script.length === 2 ? script : alphabetLanguage(sample, script, expected);
}

function support(language: string, { declared }: Expectation): string {
  return language === declared ? 'the page declares it' : 'its country or encoding suggests it';
}

function normalizeTag(label: string): string | undefined {
  const tag = label.trim().toLowerCase();
  const primary = /^[a-z]{2,3}(?![a-z])/.exec(tag)?.[0];
  if (primary === 'zh') return /hant|cht|^zh[-_](?:tw|hk|mo)/.test(tag) ? 'zh-Hant' : 'zh-Hans';
  return OLD_OR_MISTAKEN_TAGS.get(primary ?? '') ?? (primary?.length === 2 ? primary : undefined);
}

const scriptByLanguage = new Map<string, string>();

function isWrittenIn(language: string, script: string): boolean {
  if (script.length === 2) return language === script;
  if (!scriptByLanguage.has(language)) {
    scriptByLanguage.set(language, new Intl.Locale(language).maximize().script?.replace(/Han[st]|Jpan/, 'Hani') ?? '');
  }
  return scriptByLanguage.get(language) === script;
}

function mainScript(words: Map<string, string>, expected: Expectation): string {
  const sizes = [...words].map(([script, sample]) => ({ script, size: sample.length * (SCRIPT_WEIGHTS[script] ?? 1) }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  const [other] = sizes.filter(({ script }) => script !== 'Latn').sort((a, b) => b.size - a.size);
  if (!other || other.size < total * FOREIGN_SCRIPT_SHARE.expected) return 'Latn';
  if (other.size >= total * FOREIGN_SCRIPT_SHARE.unexpected) return other.script;
  return expected.all[0] && isWrittenIn(expected.all[0], other.script) ? other.script : 'Latn';
}

function countOf(pattern: RegExp, sample: string): number {
  return sample.match(pattern)?.length ?? 0;
}

function hanLanguage(sample: string, kana: string, expected: Expectation): string {
  const usual = expected.all.find((tag) => isWrittenIn(tag, 'Hani'));
  if (kana.length > sample.length * JAPANESE_KANA_SHARE) return 'ja';
  const lead = countOf(TRADITIONAL, sample) - countOf(SIMPLIFIED, sample);
  // Japanese has characters of both kinds, and a table may have hardly any kana.
  if (usual === 'ja' && (kana || sample.length < SHORT_HAN_SAMPLE)) return 'ja';
  return lead === 0 ? (usual ?? 'zh-Hans') : lead > 0 ? 'zh-Hant' : 'zh-Hans';
}

function alphabetLanguage(sample: string, script: string, expected: Expectation): string {
  for (const [language, letters] of OWN_LETTERS) {
    const needed =
      sample.length * (expected.declared === language ? OWN_LETTER_SHARE.declared : OWN_LETTER_SHARE.undeclared);
    if (countOf(letters, sample) > needed) return language;
  }
  const scores = scoreWords(sample);
  let best = { language: 'und', score: 0, weighted: 0 };
  for (const [index, modelled] of MODEL_LANGUAGES.entries()) {
    const score = scores[index] as number;
    if (score * DECLARED_BONUS * COUNTRY_BONUS <= best.weighted) continue;
    const group = LOOKALIKES[modelled] ?? [modelled];
    const language = expected.all.find((tag) => group.includes(tag)) ?? (group[0] as string);
    let weighted = language === 'en' ? score * ENGLISH_HANDICAP : score;
    if (language === expected.declared) weighted *= DECLARED_BONUS;
    if (expected.all.includes(language, expected.declared ? 1 : 0)) weighted *= COUNTRY_BONUS;
    if (weighted > best.weighted) best = { language, score, weighted };
  }
  const unmodelled = expected.all.find((tag) => !KNOWN_LANGUAGES.has(tag) && isWrittenIn(tag, script));
  return unmodelled && best.score < POOR_FIT ? unmodelled : best.language;
}
