language: ru
locale: ru-RU
ui: { home: Главная, next: Далее, previous: Назад, results: "Найдено объявлений: #", sort: Сортировка, upTo: "до #", details: Подробнее,
  related: Похожие объявления, featured: Спецпредложения, print: Версия для печати, news: Статьи, forum: Форум, calendar: Календарь,
  partners: Партнёры, comments: комментариев, by: Автор, reply: Ответить, search: Найти, send: Отправить,
  missing: Страница не найдена, more: Показать ещё, cookies: Сайт использует файлы cookie., script: Включите JavaScript.,
  month: в месяц, year: в год }
sorts: [Сначала дешёвые, Сначала дорогие, Сначала старые]
legal: [О компании, Контакты, Политика конфиденциальности, Правила, Войти, Помощь]
filler: [Мы не передаём ваши данные без вашего согласия., Мы отвечаем на вопросы каждый рабочий день.,
  Не спешите и внимательно читайте договор., С прошлой весны многое изменилось.]
units: { km: км }
places: { Berlin: Берлин, München: Мюнхен, Köln: Кёльн, Hamburg: Гамбург, Leipzig: Лейпциг, Düsseldorf: Дюссельдорф }
topics:
  cars:
    section: Автомобили с пробегом
    tagline: Продажа автомобилей с пробегом из Германии
    action: Написать продавцу
    title: "{make} {model} {variant}"
    labels: { price: Цена, finance: В кредит от, make: Марка, model: Модель, year: Год выпуска, mileage: Пробег, fuel: Топливо,
      transmission: Коробка передач, colour: Цвет, vin: VIN, location: Город }
    brief: { year: "# г." }
    terms: { petrol: бензин, diesel: дизель, hybrid: гибрид, manual: механика, automatic: автомат, black: чёрный,
      white: белый, blue: синий, red: красный }
    blurbs: [Один владелец., Есть сервисная книжка., "Не битый, не крашеный.", Возможен обмен.]
    headlines: ["Тест-драйв {subject} {year} года", "Стоит ли брать {subject} за {amount}?", "{subject} с пробегом: слабые места"]
    prose: ["{subject} обновили в {year} году.", "За ухоженный экземпляр просят около {amount}.", "Дизель экономичнее, зато бензиновый мотор тише."]
