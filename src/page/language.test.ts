import { eld } from 'eld/extrasmall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { identifyLanguage } from './language.ts';
import { MODEL_LANGUAGES, scoreWords } from './ngram-scores.ts';

const { countries } = await loadOntology(['stocks']);

const ADS = {
  en: 'Well kept family car for sale with full service history and two keys. Call the owner to arrange a viewing.',
  de: 'Gepflegter Wagen aus erster Hand zu verkaufen. Besichtigung und Probefahrt sind nach Absprache jederzeit möglich.',
  fr: 'Vends voiture familiale en très bon état, entretien à jour. Visible tous les jours sur rendez-vous.',
  es: 'Se vende coche familiar en muy buen estado, con todas las revisiones hechas y un solo propietario.',
  pt: 'Vendo carro em ótimo estado de conservação, com todas as revisões feitas e pneus novos. Não aceito trocas.',
  it: 'Vendo auto in ottime condizioni, sempre tagliandata e tenuta in garage. Prezzo leggermente trattabile.',
  nl: 'Goed onderhouden gezinsauto te koop, van de eerste eigenaar. Een proefrit is op afspraak altijd mogelijk.',
  pl: 'Sprzedam zadbany samochód od pierwszego właściciela, regularnie serwisowany. Cena do niewielkiej negocjacji.',
  cs: 'Prodám zachovalé auto po prvním majiteli, pravidelně udržované. Prohlídka je možná kdykoliv po předchozí domluvě.',
  sk: 'Predám zachovalé auto po prvom majiteľovi, pravidelne udržiavané. Obhliadka je možná kedykoľvek po dohode.',
  tr: 'Sahibinden satılık temiz aile arabası. Bakımları zamanında yapılmıştır, değişen parçası yoktur.',
  vi: 'Cần bán xe gia đình còn rất mới, bảo dưỡng đầy đủ tại hãng, giá có thương lượng.',
  id: 'Dijual mobil keluarga dalam kondisi sangat terawat, surat lengkap dan pajak masih hidup. Harga bisa nego.',
  ru: 'Продаю семейный автомобиль в отличном состоянии. Один владелец, вложений не требует, возможен торг.',
  uk: 'Продаю сімейний автомобіль у відмінному стані. Один власник, вкладень не потребує, можливий торг.',
  kk: 'Отбасылық көлік сатылады, жағдайы өте жақсы. Құжаттары дұрыс, бағасын келісуге болады.',
  el: 'Πωλείται οικογενειακό αυτοκίνητο σε άριστη κατάσταση.',
  ar: 'سيارة عائلية للبيع بحالة ممتازة، الصيانة منتظمة في الوكالة والسعر قابل للتفاوض.',
  fa: 'خودرو خانوادگی بسیار تمیز و بدون رنگ به فروش می‌رسد. برای بازدید لطفا تماس بگیرید.',
  ja: 'ワンオーナーの中古車です。車検整備付きで、すぐにお乗りいただけます。',
  ko: '무사고 중고차 판매합니다. 편하게 연락 주세요.',
  'zh-Hans': '个人一手车转让，车况良好，价格面议，欢迎来电看车。',
  'zh-Hant': '自售一手車，車況良好，價格可議，歡迎來電賞車。',
  th: 'ขายรถบ้านมือเดียว สภาพดีมาก',
};

test.each(Object.entries(ADS))('%s, among product words and under a template that declares English', (language, ad) => {
  const text = `Toyota Corolla\n125000 km\n${ad}\n`.repeat(3);
  expect(identifyLanguage({ text }).language).toBe(language);
  expect(identifyLanguage({ text, declared: 'en-US' }).language).toBe(language);
});

test("the packed model gives eld's own scores", () => {
  for (const ad of [ADS.de, ADS.ru, ADS.vi, ADS.ar]) {
    const words = `${ad
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.join(' ')} `;
    const { language, getScores } = eld.detect(words);
    const score = scoreWords(words)[MODEL_LANGUAGES.indexOf(language)]!;
    expect(score / (score + 25)).toBeCloseTo(getScores()[language]!, 5);
  }
});

test('the label and the country settle close languages, and those that the model lacks', () => {
  const slavic =
    'Prodajem porodični automobil u odličnom stanju, redovno održavan. Cijena nije fiksna, moguća je zamjena.';
  const swahili =
    'Gari linauzwa likiwa katika hali nzuri. Wasiliana nasi kwa maelezo zaidi kuhusu bei na mahali lilipo.';
  const norwegian =
    'Pent brukt familiebil selges. Bilen har nylig vært på service og er godkjent. Ta gjerne kontakt for visning.';
  expect(identifyLanguage({ text: slavic, country: countries.BA }).language).toBe('bs');
  expect(identifyLanguage({ text: slavic, declared: 'sr-Latn-RS' }).language).toBe('sr');
  expect(identifyLanguage({ text: ADS.id, country: countries.MY }).language).toBe('ms');
  expect(identifyLanguage({ text: swahili, country: countries.TZ }).language).toBe('sw');
  expect(identifyLanguage({ text: ADS.en, country: countries.TZ }).language).toBe('en');
  expect(identifyLanguage({ text: norwegian, declared: 'no' }).language).toBe('nb');
  expect(identifyLanguage({ text: '東京都新宿区 賃料 管理費', encoding: 'shift_jis' }).language).toBe('ja');
});

test('with no text, the other cues decide', () => {
  expect(identifyLanguage({ text: '12 500', declared: 'zh_TW' }).language).toBe('zh-Hant');
  expect(identifyLanguage({ text: '', declared: '{{lang}}', country: countries.PL }).language).toBe('pl');
  expect(identifyLanguage({ text: '' }).language).toBe('und');
});

test('any text and label give a well-formed tag', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300 }), fc.string({ maxLength: 5 }), (text, declared) => {
      expect(identifyLanguage({ text, declared }).language).toMatch(/^(?:[a-z]{2}|und|zh-Han[st])$/);
    }),
    { seed: 1 },
  );
});
