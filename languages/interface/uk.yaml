# The app's text in Ukrainian. Model-written.

common:
  add: Додати
  back: Назад
  cancel: Скасувати
  close: Закрити
  copy: Копіювати
  copied: Скопійовано
  delete: Видалити
  edit: Редагувати
  remove: Прибрати
  save: Зберегти
  saved: Збережено
  retry: Повторити
  loading: Завантаження…
  actions: Дії
  name: Назва
  domain: Категорія
  attribute: Параметр
  value: Значення
  site: Сайт
  search: Пошук
  menu: Меню
  skip: Перейти до вмісту
  language: Мова
  currency: Валюта
  units: Одиниці
  automatic: Автоматично
  darkMode: Темна тема
  signIn: Увійти
  token: Токен доступу
  tokenHint: Введіть токен, з яким запущено сервер.

errors:
  title: Сталася помилка
  offline: Сервер не відповідає. Перевірте, чи працює Polyglean.
  notFound: Такої сторінки немає
  wrongToken: Токен не підходить до цього сервера.

search:
  title: Шукайте на всіх сайтах своєю мовою
  query: Запит
  placeholder: "Наприклад: {example}"
  useSuggestion: Замінити на «{suggestion}»
  reset: Скинути
  syntax: Як скласти запит
  syntaxText: Порівнюйте параметри зі значеннями, поєднуйте умови словами {and}, {or}, {xor} та {not} і групуйте їх дужками. Мова, валюта й одиниці можуть бути будь-якими.
  builder: Конструктор запиту
  condition: Умова {number}
  comparison: Порівняння
  connective: Сполучник
  anyText: Будь-який текст
  hasValue: вказано
  addCondition: Додати умову
  group: Узяти в дужки
  regroup: Перенести дужки
  about: Про параметр «{attribute}»
  calledOnPages: "На сайтах пишуть: {words}"
  help:
    text: Текст, як його подано на сторінці.
    term: Пошук усіма мовами.
    number: Число.
    money: Сума. Інші валюти й періоди перераховуються.
    quantity: Величина. Інші одиниці перераховуються.
    date: Рік, місяць або день, наприклад 2025-03-31.
    phone: Номер телефону.
    place: Місто чи регіон будь-якою мовою.
    image: Зображення.
  prefers: "Уподобання типу «{stereotype}»: {preference}"
  low: якнайменше
  high: якнайбільше
  shun: не {value}
  near: близько {value}
  filters: Фільтри
  moreFilters: Більше фільтрів
  min: Від
  max: До
  period: Період
  anyPeriod: Будь-який період
  per: { hour: за годину, day: за день, week: за тиждень, month: за місяць, year: за рік }
  showMore: Показати ще
  showLess: Згорнути
  includeGone: Показувати зняті оголошення
  count: "{count, plural, one {# оголошення} few {# оголошення} many {# оголошень} other {# оголошення}}"
  removeCondition: Прибрати «{condition}»
  sort: Сортування
  sortDefault: За замовчуванням
  sortBest: Найкращі для мене
  sortNewest: Спочатку нові
  ascending: "{attribute}: за зростанням"
  descending: "{attribute}: за спаданням"
  needsProfile: Виберіть профіль з уподобаннями, щоб побачити, що підходить вам найкраще.
  why: Чому вам підходить
  view: Вигляд
  cards: Картки
  table: Таблиця
  charts: Графіки
  export: Експорт
  includeDuplicates: Включити дублікати
  select: Вибрати «{title}»
  selected: "Вибрано: {count, number}"
  showSelected: Показати вибрані
  differences: Лише відмінності
  pages: Сторінки
  previous: Попередня сторінка
  next: Наступна сторінка
  noMatches: Нічого не знайдено
  noMatchesText: Приберіть умову або розширте діапазон.
  noListings: Оголошень поки немає
  noListingsText: Додайте сайт, і Polyglean збере з нього оголошення.
  addSite: Додати сайт
  converted: Знак ≈ позначає значення, перераховані з валюти чи одиниць оголошення.
  rates: Курси на {date}.

listing:
  untitled: Без назви
  gone: Знято
  goneSince: Оголошення знято із сайту {date}
  offers: "{count, plural, one {# пропозиція} few {# пропозиції} many {# пропозицій} other {# пропозиції}}"
  thisOffer: Ця пропозиція
  notSame: Це не дублікат
  separated: Тепер їх показано окремо.
  source: Відкрити на {site}
  details: Характеристики
  original: На сторінці
  showOnPage: Показати у збереженій копії
  storedPage: Збережена копія
  storedPageText: Сторінка станом на {date}; значення позначено там, де їх знайдено.
  firstSeen: Уперше знайдено
  lastSeen: Востаннє знайдено
  history: Історія
  back: Знову опубліковано
  priceHistory: Історія ціни

market:
  title: Ринок
  by: Групування
  listings: Оголошення
  median: Медіана
  lowerQuartile: Нижній квартиль
  upperQuartile: Верхній квартиль
  rest: Інше або не вказано
  middleHalf: Середні 50%
  distribution: "{attribute}: розподіл"
  against: "Залежність: {y} і {x}"
  horizontal: Горизонтальна вісь
  recurring: Щомісяця
  once: Одноразово
  noFigures: У цих оголошеннях немає числових даних.
  outliers: "Поза графіком: {count, number}"
  standing: Оцінка ціни
  low: Нижча за ринкову
  typical: Ринкова ціна
  high: Вища за ринкову
  cheaperThan: "Нижча, ніж у {share} схожих оголошень (у вибірці: {count, number})."
  dearerThan: "Вища, ніж у {share} схожих оголошень (у вибірці: {count, number})."
  comparedBy: Критерії порівняння

sources:
  title: Джерела
  lead: Сайти, з яких надходять оголошення.
  files: Збережені файли
  addresses: Адреси
  addressesHint: По одній у рядку. Головна сторінка означає весь сайт, сторінка пошуку — його результати.
  options: Додатково
  delay: Пауза між запитами, с
  maxPages: Максимум сторінок
  details: Відкривати сторінку кожного оголошення
  start: Запустити
  stop: Зупинити
  resume: Продовжити
  refresh: Оновити
  state:
    waiting: У черзі
    running: Сканування
    imported: Імпортовано
    complete: Готово
    partial: Частина сторінок із помилками
    unfinished: Зупинено
    blocked: Заблоковано
    unreachable: Недоступно
  progress: "Сторінок: {pages, number} · Нових оголошень: {added, number}"
  recordsFell: "{date} кількість знайдених оголошень впала з {usual, number} до {now, number}."
  fieldFell: "{date} частка оголошень із параметром «{attribute}» впала з {usual, number, percent} до {now, number, percent}."
  fallText: Можливо, сайт змінився. Оголошення не позначатимуться як зняті, доки все не відновиться або ви не приймете зміну.
  accept: Прийняти
  prune: Видалити зняті оголошення
  deleteTitle: Видалити {site}?
  deleteText: "{count, plural, one {# оголошення} few {# оголошення} many {# оголошень} other {# оголошення}} разом з історією буде видалено назавжди."
  discover: Знайти сайти
  directory: Сторінка каталогу
  like: Сайти, схожі на цю сторінку
  useSearch: Скористатися пошуковиком
  noSearch: Для цього запустіть сервер, задавши {one} або {other}.
  discovered: Знайдені сайти
  checked: "Перевірено {checked, number} з {candidates, number}, придатних: {fit, number}"
  crawlAll: Сканувати всі

saved:
  title: Мої пошуки
  lead: Дізнавайтеся про нові оголошення та зниження цін.
  save: Зберегти пошук
  none: Збережених пошуків поки немає
  noneText: Виконайте пошук і натисніть «{button}».
  whenNews: Нове з’являється після оновлення джерела. Щоб це відбувалося само, запустіть сервер із {option}.
  nothingYet: Поки нічого нового
  match: Нове
  cut: Ціну знижено
  more: Показати ще
  feed: Стрічка Atom
  webhook: Вебхук
  webhookHint: Необов’язково. Кожне сповіщення надсилається й на цю адресу.
  secret: Ключ підпису
  secretOnce: Скопіюйте його зараз. Більше його не буде показано.
  newSecret: Створити новий ключ підпису
  undelivered: "Не доставлено: {count, number}"
  deleteText: Пошук, його стрічку та сповіщення буде видалено.

profiles:
  title: Профілі
  lead: Профіль зберігає вашу мову, валюту й смаки та допомагає показувати спершу найкраще для вас.
  profile: Профіль
  guest: Гість
  guestHint: Інтереси гостя не запам’ятовуються. Створіть або виберіть профіль, щоб отримувати персональні результати.
  new: Новий профіль
  taken: Профіль із такою назвою вже є.
  deleteWarning: Профіль буде видалено разом з усіма виявленими інтересами.
  units: Одиниці
  systems:
    usual: Звичні для мови
    metric: Метричні
    imperial: Милі, фути й фунти
  learns: Враховувати мої пошуки та переглянуті оголошення
  stereotypes: Типи користувачів
  stereotypesHint: Почніть з уподобань схожих на вас людей. Тип також навчається на профілях, які його вибрали.
  newStereotype: Новий тип
  restore: Відновити початковий
  preferences: Мої вподобання
  preferencesHint: Вони важать більше, ніж тип користувача й виявлені інтереси.
  addPreference: Додати вподобання
  wish: Побажання
  wishes:
    like: бажано
    avoid: небажано
    low: що менше, то краще
    high: що більше, то краще
    near: близько
  importance: Важливість
  learned: Виявлені інтереси
  nothingLearned: Інтересів поки не виявлено.
  erase: Стерти інтереси щодо параметра «{attribute}»
  eraseAll: Стерти всі інтереси

editor:
  title: Категорії
  lead: Категорія описує, що містить запис і як це називають на сайтах кожною мовою.
  new: Нова категорія
  create: Створити
  samples: Зразки сторінок
  samplesHint: Необов’язково. Параметри буде запропоновано за записами на збережених вебсторінках.
  builtIn: Вбудована
  own: Ваша
  broken: Є помилки
  attributeCount: "{count, plural, one {# параметр} few {# параметри} many {# параметрів} other {# параметра}}"
  copyHint: Це вбудована категорія. Після збереження її замінить ваша копія.
  readOnly: Серверу не вказано папку цієї категорії, тому зберегти зміни неможливо.
  unsaved: Незбережені зміни
  undo: Скасувати дію
  discard: Відкинути зміни
  conflict: "Тим часом змінено на диску: {files}"
  keepMine: Залишити мою версію
  attributes: Параметри
  words: Слова
  diagram: Схема
  files: Файли
  addAttribute: Новий параметр
  apply: Застосувати
  type: Тип
  types:
    text: Текст
    term: Варіант зі списку
    number: Число
    money: Сума
    quantity: Величина
    date: Дата
    phone: Телефон
    place: Місце
    image: Зображення
  like: На основі
  likeHint: Успадковує налаштування вбудованого параметра та його слова всіма мовами.
  terms: Варіанти
  newTerm: Новий варіант
  termsHint: По одному в рядку. Відступ вкладає варіант у загальніший.
  names: Варіанти — власні назви
  many: У записі може бути кілька
  shared: Може бути вказаний один раз для всіх записів сторінки
  range: Правдоподібні значення
  cardinality: Скільки разів трапляється в записі
  frequency: Частота
  min: Мінімум
  average: Середнє
  max: Максимум
  lists:
    topics: Ключові слова
    actions: Кнопки
    against: Мінус-слова
    keywords: Підписи
    rivals: Підписи схожих значень
    counters: Слова після числа
    markers: Слова всередині значення
  wordsHint: Розділяйте слова комами. Знак * у кінці допускає будь-яке закінчення. Сірі слова успадковано.
  everyLanguage: Усі мови
  addLanguage: Додати мову
  machineMade: Автопереклад
  missing: Не заповнено
  onlyOpen: Лише пропуски й автопереклад
  translate: Перекласти
  translateHint: Заповнює інші мови машинним перекладом. Написане людиною зберігається.
  translated: "Перекладено: {made, number}. Без перекладу: {left, number}."
  has: має
  legend: Числа показують, скільки разів параметр трапляється в записі (мінімум:середнє:максимум). Подвійна лінія — кілька значень.
  download: Завантажити
  preview: Перегляд
  previewHint: Виберіть сторінку, щоб під час редагування бачити, що з неї видобувається.
  upload: Додати файл
  paste: Вставити HTML
  stored: Збережена копія
  recordCount: "{count, plural, one {# запис} few {# записи} many {# записів} other {# запису}}"
  recognized: Розпізнано
  unrecognized: Сторінку не розпізнано як належну до категорії. Додайте ключові слова її мовою.
  suggestions: Невідомі слова на сторінці

label:
  title: Розмітка
  lead: Перевірте, що зчитано зі сторінки. Виправлення одразу діють для цього сайту й навчають категорію.
  empty: Сторінок для розмітки поки немає
  emptyHint: Доручіть Polyglean вибрати зі збережених сторінок або завантажте свою.
  choose: Вибрати зі збережених
  added: "{count, plural, =0 {Інших збережених сторінок немає} one {Додано # сторінку} few {Додано # сторінки} many {Додано # сторінок} other {Додано # сторінки}}"
  correct: Виправити сторінку
  upload: Завантажити сторінку
  address: Адреса
  addressHint: Звідки збережено сторінку. За адресою визначаються сайт і країна.
  page: Сторінка
  doubt: Невпевненість
  labelled: Розмічено
  progress: Розмічено {done, number} з {count, number}
  styles: Стилі сторінки
  verdict: Чи є на сторінці оголошення?
  fit: Є оголошення
  unfit: Немає оголошень
  kind: Тип сторінки
  kinds:
    list: Список
    detail: Одне оголошення
  attributes: Параметри
  record: Запис {number, number} з {count, number}
  previous: Попередній запис
  next: Наступний запис
  addRecord: Додати запис
  removeRecord: Прибрати цей запис
  corrected: Виправлено
  selectFirst: Виділіть значення на сторінці й натисніть його параметр.
  take: Підставити виділений текст у «{attribute}»
  type: Ввести «{attribute}»
  typeHint: Пишіть як на сторінці, з одиницею чи валютою.
  clear: Очистити «{attribute}»
  absent: не вказано
  noValue: У цьому тексті немає значення параметра «{attribute}».
  apply: Так само виправити інші записи
  applied: Інші записи зчитано заново.
  teach: Застосовувати мої виправлення до інших сторінок сайту
  save: Зберегти й продовжити
  savedAndUpdated: "Збережено. Оновлено {count, plural, one {# оголошення} few {# оголошення} many {# оголошень} other {# оголошення}}."
  guidelines: Правила
  rules:
    fit: На сторінці є оголошення, якщо її основний вміст — одна чи кілька пропозицій. Статті, форуми й головні сторінки не враховуються.
    records: У списку кожна пропозиція — один запис. На сторінці пропозиції пропускайте схожі.
    stated: Розмічайте лише те, що вказано на сторінці, зокрема в заголовку над списком. Не вгадуйте.
    selection: Виділяйте значення з одиницею чи валютою, але без підпису.
    price: Ціна — це те, що просять зараз, а не стара ціна, платіж частинами чи ціна за квадратний метр.
    complete: Перед збереженням перевірте кожен запис. Вимкніть параметри, яких не перевірятимете.
    teach: Виправте два несхожі записи, а решту Polyglean виправить так само.
