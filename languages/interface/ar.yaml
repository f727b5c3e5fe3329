# The app's text in Arabic. Model-written.

common:
  add: إضافة
  back: رجوع
  cancel: إلغاء
  close: إغلاق
  copy: نسخ
  copied: تم النسخ
  delete: حذف
  edit: تعديل
  remove: إزالة
  save: حفظ
  saved: تم الحفظ
  retry: إعادة المحاولة
  loading: جارٍ التحميل…
  actions: إجراءات
  name: الاسم
  domain: الفئة
  attribute: الخاصية
  value: القيمة
  site: الموقع
  search: بحث
  menu: القائمة
  skip: الانتقال إلى المحتوى
  language: اللغة
  currency: العملة
  units: الوحدات
  automatic: تلقائي
  darkMode: الوضع الداكن
  signIn: تسجيل الدخول
  token: رمز الوصول
  tokenHint: أدخل الرمز الذي شُغِّل به هذا الخادم.

errors:
  title: حدث خطأ
  offline: الخادم لا يستجيب. تأكد من أن Polyglean ما زال يعمل.
  notFound: الصفحة غير موجودة
  wrongToken: هذا ليس رمز هذا الخادم.

search:
  title: ابحث في كل المواقع بلغتك
  query: الاستعلام
  placeholder: "مثال: {example}"
  useSuggestion: استخدام «{suggestion}»
  reset: إعادة ضبط
  syntax: كيف تكتب استعلامًا
  syntaxText: قارن الخصائص بالقيم، واربط الشروط بالكلمات «{and}»، «{or}»، «{xor}»، «{not}»، واجمعها بين قوسين. يمكنك استخدام أي لغة أو عملة أو وحدة.
  builder: منشئ الاستعلام
  condition: الشرط {number}
  comparison: المقارنة
  connective: أداة الربط
  anyText: أي نص
  hasValue: له قيمة
  addCondition: إضافة شرط
  group: تجميع بين قوسين
  regroup: نقل القوسين
  about: حول {attribute}
  calledOnPages: "التسمية في الصفحات: {words}"
  help:
    text: نص كما ورد في الصفحة.
    term: يُطابَق بكل اللغات.
    number: رقم.
    money: مبلغ. تُحوَّل العملات والفترات الأخرى.
    quantity: قياس. تُحوَّل الوحدات الأخرى.
    date: "سنة أو شهر أو يوم، مثل \u20662025-03-31\u2069."
    phone: رقم هاتف.
    place: مدينة أو منطقة، باسمها في أي لغة.
    image: صورة.
  prefers: "تفضيل نمط «{stereotype}»: {preference}"
  low: الأقل
  high: الأعلى
  shun: ليس {value}
  near: نحو {value}
  filters: الفلاتر
  moreFilters: فلاتر أخرى
  min: من
  max: إلى
  period: الفترة
  anyPeriod: أي فترة
  per: { hour: في الساعة, day: يوميًا, week: أسبوعيًا, month: شهريًا, year: سنويًا }
  showMore: عرض المزيد
  showLess: عرض أقل
  includeGone: تضمين الإعلانات المنتهية
  count: "{count, plural, zero {لا إعلانات} one {إعلان واحد} two {إعلانان} few {# إعلانات} many {# إعلانًا} other {# إعلان}}"
  removeCondition: إزالة {condition}
  sort: الترتيب
  sortDefault: الترتيب الافتراضي
  sortBest: الأنسب لي
  sortNewest: الأحدث أولًا
  ascending: "{attribute}: من الأقل إلى الأعلى"
  descending: "{attribute}: من الأعلى إلى الأقل"
  needsProfile: اختر ملفًا شخصيًا فيه تفضيلات لترى الأنسب لك.
  why: لماذا يناسبك
  view: العرض
  cards: بطاقات
  table: جدول
  charts: رسوم بيانية
  export: تصدير
  includeDuplicates: تضمين الإعلانات المكررة
  select: تحديد {title}
  selected: "المحدد: {count, number}"
  showSelected: عرض المحدد
  differences: الفروق فقط
  pages: الصفحات
  previous: الصفحة السابقة
  next: الصفحة التالية
  noMatches: لا توجد نتائج
  noMatchesText: أزل شرطًا أو وسّع النطاق.
  noListings: لا توجد إعلانات بعد
  noListingsText: أضف موقعًا ليجمع Polyglean إعلاناته.
  addSite: إضافة موقع
  converted: تشير ≈ إلى قيمة محوّلة من عملة الإعلان أو وحدته الأصلية.
  rates: أسعار الصرف بتاريخ {date}.

listing:
  untitled: إعلان بلا عنوان
  gone: منتهٍ
  goneSince: لم يعد هذا الإعلان على موقعه منذ {date}.
  offers: "{count, plural, zero {لا عروض} one {عرض واحد} two {عرضان} few {# عروض} many {# عرضًا} other {# عرض}}"
  thisOffer: هذا العرض
  notSame: ليس نفسه
  separated: يظهر الإعلانان الآن منفصلين.
  source: عرض على {site}
  details: التفاصيل
  original: في الصفحة
  showOnPage: إظهار في الصفحة المخزنة
  storedPage: الصفحة المخزنة
  storedPageText: كما قُرئت في {date}، مع تمييز كل قيمة في موضعها.
  firstSeen: أول ظهور
  lastSeen: آخر ظهور
  history: التغييرات
  back: أُعيد نشره
  priceHistory: تغيّر السعر

market:
  title: السوق
  by: تجميع حسب
  listings: الإعلانات
  median: الوسيط
  lowerQuartile: الربيع الأدنى
  upperQuartile: الربيع الأعلى
  rest: أخرى أو غير مذكورة
  middleHalf: النصف الأوسط
  distribution: توزيع {attribute}
  against: "{y} مقابل {x}"
  horizontal: المحور الأفقي
  recurring: شهريًا
  once: دفعة واحدة
  noFigures: لا توجد أرقام لعرضها في هذه الإعلانات.
  outliers: "خارج الرسم: {count, number}"
  standing: تقييم السعر
  low: أقل من السوق
  typical: سعر معتاد
  high: أعلى من السوق
  cheaperThan: "أقل من {share} من الإعلانات المماثلة (حجم العينة: {count, number})."
  dearerThan: "أعلى من {share} من الإعلانات المماثلة (حجم العينة: {count, number})."
  comparedBy: معايير المقارنة

sources:
  title: المصادر
  lead: المواقع التي تأتي منها إعلاناتك.
  files: ملفات محفوظة
  addresses: الروابط
  addressesHint: رابط في كل سطر. الصفحة الرئيسية تعني الموقع كله، وصفحة البحث تعني نتائجها.
  options: خيارات أخرى
  delay: الثواني بين الطلبات
  maxPages: أقصى عدد للصفحات
  details: فتح صفحة كل إعلان
  start: بدء
  stop: إيقاف
  resume: استئناف
  refresh: تحديث
  state:
    waiting: في الانتظار
    running: جارٍ الجمع
    imported: مستورد
    complete: مكتمل
    partial: تعذّر جلب بعض الصفحات
    unfinished: متوقف
    blocked: محظور
    unreachable: تعذّر الوصول
  progress: "الصفحات: {pages, number} · الإعلانات الجديدة: {added, number}"
  recordsFell: انخفض عدد الإعلانات من {usual, number} إلى {now, number} في {date}.
  fieldFell: انخفضت نسبة الإعلانات التي تذكر {attribute} من {usual, number, percent} إلى {now, number, percent} في {date}.
  fallText: ربما تغيّر الموقع. لن يُعدّ أي إعلان منتهيًا حتى يعود إلى طبيعته أو تقبل هذا التغيّر.
  accept: قبول
  prune: حذف الإعلانات المنتهية
  deleteTitle: حذف {site}؟
  deleteText: "{count, plural, zero {لن يُحذف أي إعلان} one {سيُحذف نهائيًا إعلان واحد مع تغييراته} two {سيُحذف نهائيًا إعلانان مع تغييراتهما} few {ستُحذف نهائيًا # إعلانات مع تغييراتها} many {سيُحذف نهائيًا # إعلانًا مع تغييراتها} other {سيُحذف نهائيًا # إعلان مع تغييراتها}}."
  discover: اكتشاف مواقع
  directory: صفحة دليل مواقع
  like: مواقع تشبه هذه الصفحة
  useSearch: استخدام محرك بحث
  noSearch: لاستخدامه، شغّل الخادم مع ضبط {one} أو {other}.
  discovered: المواقع المكتشفة
  checked: "فُحص {checked, number} من {candidates, number}، المناسب: {fit, number}"
  crawlAll: الجمع من الكل

saved:
  title: البحوث المحفوظة
  lead: تابع الإعلانات الجديدة وتخفيضات الأسعار.
  save: حفظ البحث
  none: لا توجد بحوث محفوظة بعد
  noneText: ابحث عن شيء، ثم اختر «{button}».
  whenNews: تصل المستجدات عند تحديث أحد المصادر. ولكي يحدث ذلك تلقائيًا، شغّل الخادم بالخيار {option}.
  nothingYet: لا جديد بعد
  match: جديد
  cut: تخفيض
  more: عرض المزيد
  feed: خلاصة Atom
  webhook: Webhook
  webhookHint: اختياري. يُرسل كل تنبيه إلى هذا الرابط أيضًا.
  secret: مفتاح التوقيع
  secretOnce: انسخه الآن، فلن يُعرض مرة أخرى.
  newSecret: إنشاء مفتاح توقيع جديد
  undelivered: "لم يُسلَّم: {count, number}"
  deleteText: سيُحذف البحث وخلاصته وتنبيهاته.

profiles:
  title: الملفات الشخصية
  lead: يحفظ الملف الشخصي لغتك وعملتك وذوقك، ويتيح ترتيب النتائج بما يناسبك.
  profile: الملف الشخصي
  guest: ضيف
  guestHint: لا يُستنتج شيء عنك وأنت ضيف. أنشئ ملفًا شخصيًا أو اختر واحدًا لنتائج تناسبك.
  new: ملف شخصي جديد
  taken: يوجد ملف شخصي بهذا الاسم.
  deleteWarning: سيُحذف الملف الشخصي مع كل ما تعلّمه.
  units: الوحدات
  systems:
    usual: حسب اللغة
    metric: النظام المتري
    imperial: الميل والقدم والرطل
  learns: التعلّم من بحوثي والإعلانات التي أفتحها
  stereotypes: أنماط المستخدمين
  stereotypesHint: ابدأ بما يفضّله من يشبهونك. يتعلّم النمط أيضًا من الملفات الشخصية التي تختاره.
  newStereotype: نمط جديد
  restore: استعادة الأصل
  preferences: تفضيلاتي
  preferencesHint: وزنها أكبر من النمط ومن التفضيلات المستنتجة.
  addPreference: إضافة تفضيل
  wish: الرغبة
  wishes:
    like: يُفضَّل
    avoid: لا يُفضَّل
    low: الأقل أفضل
    high: الأعلى أفضل
    near: قريب من
  importance: الأهمية
  learned: التفضيلات المستنتجة
  nothingLearned: لم يُستنتج شيء هنا بعد.
  erase: مسح ما استُنتج عن {attribute}
  eraseAll: مسح كل ما استُنتج

editor:
  title: الفئات
  lead: تحدد الفئة ما يحتويه السجل، وما تسميه به الصفحات في كل لغة.
  new: فئة جديدة
  create: إنشاء
  samples: صفحات نموذجية
  samplesHint: اختياري. تُقترح الخصائص من السجلات في صفحات الويب المحفوظة.
  builtIn: مدمجة
  own: خاصة بك
  broken: فيها أخطاء
  attributeCount: "{count, plural, zero {لا خصائص} one {خاصية واحدة} two {خاصيتان} few {# خصائص} many {# خاصية} other {# خاصية}}"
  copyHint: هذه فئة مدمجة. يُنشئ الحفظ نسخة خاصة بك تحل محلها.
  readOnly: لم يُحدَّد للخادم مجلد هذه الفئة، لذا لا يمكن حفظ التغييرات.
  unsaved: تغييرات غير محفوظة
  undo: تراجع
  discard: تجاهل التغييرات
  conflict: "تغيّر على القرص أثناء التعديل: {files}"
  keepMine: الاحتفاظ بنسختي
  attributes: الخصائص
  words: الكلمات
  diagram: المخطط
  files: الملفات
  addAttribute: خاصية جديدة
  apply: تطبيق
  type: النوع
  types:
    text: نص
    term: خيار
    number: رقم
    money: مبلغ
    quantity: قياس
    date: تاريخ
    phone: هاتف
    place: مكان
    image: صورة
  like: مبنية على
  likeHint: تأخذ إعدادات خاصية مدمجة وكلماتها بكل اللغات.
  terms: الخيارات
  newTerm: خيار جديد
  termsHint: خيار في كل سطر. أضف مسافة بادئة لإدراجه تحت خيار أعم.
  names: الخيارات أسماء أعلام
  many: قد يكون للسجل عدة قيم
  shared: قد تذكرها الصفحة مرة واحدة لكل سجلاتها
  range: القيم المعقولة
  cardinality: عدد مرات ذكرها في السجل
  frequency: التكرار
  min: الحد الأدنى
  average: المتوسط
  max: الحد الأقصى
  lists:
    topics: كلمات مفتاحية
    actions: أزرار
    against: كلمات استبعاد
    keywords: تسميات
    rivals: تسميات قيم مشابهة
    counters: كلمات بعد الرقم
    markers: كلمات داخل القيمة
  wordsHint: افصل بين الكلمات بفواصل. تسمح * في آخر الكلمة بأي نهاية. الكلمات الرمادية موروثة.
  everyLanguage: كل اللغات
  addLanguage: إضافة لغة
  machineMade: ترجمة آلية
  missing: ناقص
  onlyOpen: الناقص والمترجم آليًا فقط
  translate: ترجمة
  translateHint: تُملأ اللغات الأخرى آليًا، ويبقى ما كُتب يدويًا.
  translated: "تُرجم: {made, number}. بقي دون ترجمة: {left, number}."
  has: لديه
  legend: تبيّن الأرقام عدد مرات ذكر الخاصية في السجل (الأدنى:المتوسط:الأقصى). الخط المزدوج يعني عدة قيم.
  download: تنزيل
  preview: معاينة
  previewHint: اختر صفحة لترى ما تستخرجه هذه الفئة أثناء التعديل.
  upload: رفع
  paste: لصق HTML
  stored: صفحة مخزنة
  recordCount: "{count, plural, zero {لا سجلات} one {سجل واحد} two {سجلان} few {# سجلات} many {# سجلًا} other {# سجل}}"
  recognized: تم التعرف عليها
  unrecognized: لم يُتعرَّف على هذه الصفحة ضمن الفئة. أضف كلمات مفتاحية بلغتها.
  suggestions: كلمات غير معروفة في الصفحة

label:
  title: الوسم
  lead: راجع ما قُرئ من الصفحة. تسري التصحيحات على الموقع فورًا، وتدرّب الفئة.
  empty: لا توجد صفحات للوسم بعد
  emptyHint: دع Polyglean يختار من الصفحات المخزنة، أو ارفع صفحة حفظتها.
  choose: اختيار صفحات مخزنة
  added: "{count, plural, =0 {لا توجد صفحات مخزنة أخرى} zero {لم تُضف صفحات} one {أُضيفت صفحة واحدة} two {أُضيفت صفحتان} few {أُضيفت # صفحات} many {أُضيفت # صفحة} other {أُضيفت # صفحة}}"
  correct: تصحيح هذه الصفحة
  upload: رفع صفحة
  address: الرابط
  addressHint: الرابط الذي حُفظت منه الصفحة، ومنه يُعرف الموقع والبلد.
  page: الصفحة
  doubt: درجة الشك
  labelled: موسومة
  progress: وُسم {done, number} من {count, number}
  styles: أنماط الصفحة الأصلية
  verdict: هل في الصفحة إعلانات؟
  fit: فيها إعلانات
  unfit: بلا إعلانات
  kind: نوع الصفحة
  kinds:
    list: قائمة
    detail: إعلان واحد
  attributes: الخصائص
  record: السجل {number, number} من {count, number}
  previous: السجل السابق
  next: السجل التالي
  addRecord: إضافة سجل
  removeRecord: إزالة هذا السجل
  corrected: مصحَّح
  selectFirst: حدد قيمة في الصفحة، ثم انقر على خاصيتها.
  take: استخدام النص المحدد في {attribute}
  type: كتابة {attribute}
  typeHint: اكتب القيمة كما تكتبها الصفحة، مع وحدتها أو عملتها.
  clear: مسح {attribute}
  absent: غير مذكور
  noValue: لا يتضمن هذا النص قيمة للخاصية «{attribute}».
  apply: تصحيح بقية السجلات بالمثل
  applied: أُعيدت قراءة بقية السجلات.
  teach: تطبيق تصحيحاتي على بقية صفحات الموقع
  save: حفظ ومتابعة
  savedAndUpdated: "تم الحفظ. {count, plural, zero {لم يُحدَّث أي إعلان} one {حُدِّث إعلان واحد} two {حُدِّث إعلانان} few {حُدِّثت # إعلانات} many {حُدِّث # إعلانًا} other {حُدِّث # إعلان}}."
  guidelines: الإرشادات
  rules:
    fit: تضم الصفحة إعلانات إذا كان محتواها الرئيسي عرضًا أو أكثر. لا تُحسب المقالات والمنتديات والصفحات الرئيسية.
    records: في القائمة، كل عرض سجل واحد. في صفحة العرض، تجاهل العروض المشابهة.
    stated: ضع الوسم على ما تذكره الصفحة فقط، ولو في عنوان فوق القائمة. لا تخمّن.
    selection: حدد القيمة مع وحدتها أو عملتها، دون تسميتها.
    price: السعر هو المطلوب الآن، لا السعر القديم ولا القسط ولا سعر المتر المربع.
    complete: راجع كل سجل قبل الحفظ. عطّل أي خاصية لن تراجعها.
    teach: صحّح سجلين مختلفين، ودع Polyglean يصحّح البقية بالمثل.
