name: Español
numbers:
  1: [un, una, uno]
  2: [dos]
  3: [tres]
  4: [cuatro]
  5: [cinco]
  6: [seis]
  7: [siete]
  8: [ocho]
  9: [nueve]
  10: [diez]
multipliers:
  1000: [mil]
  1000000: [millones, millón, mill., mln., mlls., millones de, millón de]
  1000000000: [mil millones, mil millones de, millardo, millardos]
currencies:
  EUR: [euros, euro, eur.]
  USD: [dólares, dólar, U$S, U$D, US$, U$, u$$, dls., dlls., dólares americanos, dólares estadounidenses]
  MXN: [pesos mexicanos, pesos, M.N., MX$, MXP]
  ARS: [pesos argentinos, pesos, AR$]
  COP: [pesos colombianos, pesos, COL$]
  CLP: [pesos chilenos, pesos, CL$]
  UYU: [pesos uruguayos, pesos, "$U", UY$]
  DOP: [pesos dominicanos, pesos, RD$]
  CUP: [pesos cubanos, pesos]
  PEN: [soles, nuevos soles, S/]
  BOB: [bolivianos, Bs.]
  VES: [bolívares, Bs., Bs.S]
  PYG: [guaraníes, Gs.]
  GTQ: [quetzales]
  CRC: [colones]
  HNL: [lempiras, Lps.]
  NIO: [córdobas]
  PAB: [balboas, B/.]
  ESP: [pesetas, ptas., pta.]
  GBP: [libras esterlinas]
  CHF: [francos suizos]
  JPY: [yenes]
  CLF: [UF, U.F., unidades de fomento]
units:
  km: [kilómetros, kilómetro, kms., klm., klms.]
  mi: [millas]
  m: [metros, metro, mts.]
  cm: [centímetros, cms.]
  in: [pulgadas, pulgada, pulg., plg.]
  m2: [metros cuadrados, metro cuadrado, mts2, mt2, mtrs2, mts. 2, metros2, mts. cuadrados, m. cuadrados,
    metros construidos, metros útiles]
  sqft: [pies cuadrados, pies2, pie2]
  ha: [hectáreas, hectárea, has.]
  acre: [acres, cuerdas]
  MB: [megas, megabytes]
  GB: [gigas, giga, gigabytes]
  TB: [teras, tera, terabytes]
  kW: [kilovatios]
  PS: [CV, C.V., caballos, caballos de vapor]
  hp: [caballos de fuerza]
  GHz: [gigahercios]
  MHz: [megahercios]
  kg: [kilos, kilo, kilogramos, kgs.]
  g: [gramos, gr., grs.]
  lb: [libras]
  l: [litros, litro, lts., lt.]
  cc: [centímetros cúbicos, c.c.]
  percent: [por ciento]
  kmh: [kilómetros por hora, km/hora]
  mph: [millas por hora]
periods:
  hour: [por hora, la hora, x hora, brutos/hora, bruto/hora, salario por hora]
  day: [al día, por día, diarios, diario, por jornada, por noche]
  week: [a la semana, por semana, semanal, semanales]
  month: [al mes, por mes, x mes, mensual, mensuales, mensualmente, bruto/mes, brutos/mes, neto/mes, netos/mes, b/m,
    renta mensual, alquiler mensual, sueldo mensual, salario mensual]
  year: [al año, por año, anual, anuales, anualmente, bruto/año, brutos/año, neto/año, b/a, SBA, salario anual,
    salario bruto anual]
durations:
  minute: [minuto, minutos, min., mins.]
  hour: [hora, horas, h, hr., hrs., hs.]
  day: [día, días]
  week: [semana, semanas, sem.]
  month: [mes, meses]
  year: [año, años]
cues:
  next: [siguiente, página siguiente, siguiente página, siguientes, sig., próxima, próxima página, próximo, cargar más,
    mostrar más resultados, ver más resultados]
  previous: [anterior, página anterior, anteriores, ant., previa]
  results: [ordenar por, ordenar, filtrar, filtros, filtrar por, resultados, resultados de búsqueda,
    resultados por página, anuncios encontrados, avisos encontrados, se encontraron, hemos encontrado, mostrando,
    más recientes, más relevantes, más baratos, menor precio, mayor precio, guardar búsqueda, crear alerta,
    borrar filtros, limpiar filtros, refinar búsqueda, búsqueda avanzada]
  related: [anuncios similares, avisos similares, anuncios relacionados, productos relacionados, productos similares,
    artículos relacionados, publicaciones relacionadas, ofertas similares, ofertas relacionadas, empleos similares,
    inmuebles similares, propiedades similares, viviendas similares, vehículos similares, coches similares,
    autos similares, te puede interesar, te pueden interesar, te podría interesar, le puede interesar,
    quizás te interese, también te puede gustar, vistos recientemente, últimos vistos, también compraron,
    también vieron, te recomendamos, recomendados para ti, otros anuncios, más anuncios de, comprados juntos]
  sponsored: [patrocinado, patrocinada, destacado, destacada, super destacado, promocionado, publicidad,
    anuncio premium, anuncio top]
  article: [comentarios, deja un comentario, deja una respuesta, publicado por, escrito por, responder, citar, autor,
    redacción, minutos de lectura, tiempo de lectura, etiquetas, noticias relacionadas, lee también, foro, nuevo tema,
    último mensaje, fecha de ingreso, escribió, entrada anterior, archivado en, opinión]
  chrome: [iniciar sesión, inicia sesión, ingresar, acceder, registrarse, regístrate, crear cuenta, mi cuenta,
    política de privacidad, aviso de privacidad, política de cookies, aviso legal, términos y condiciones,
    condiciones de uso, quiénes somos, sobre nosotros, ayuda, preguntas frecuentes, mapa del sitio, mapa web,
    todos los derechos reservados, síguenos, suscríbete, publicar anuncio, publicar aviso, inicio,
    trabaja con nosotros, libro de reclamaciones]
  more: [ver más, más información, más info, ver detalles, ver detalle, detalles, más detalles, ver ficha, ver anuncio,
    ver aviso, ver oferta, ver producto, ver propiedad, ver inmueble, leer más, seguir leyendo, guardar, comparar,
    compartir, añadir a favoritos, agregar a favoritos, vista rápida, ver fotos, descartar]
  range: [a, hasta, "y"]
  from: [desde, a partir de, más de, mínimo]
  upTo: [hasta, máximo, máx., menos de]
  per: [por, al, a la, cada, x]
  negation: ["no", sin, ni, no tiene, no dispone de]
  today: [hoy, recién publicado, ahora mismo]
  yesterday: [ayer]
  ago: [hace, atrás]
query:
  operators:
    and: [Y]
    or: [O]
    xor: [O EXCLUSIVO]
    not: [NO]
    "=": [es, igual a]
    "!=": [no es, distinto de]
    "<": [menos de, menor que, antes de]
    "<=": [como máximo, hasta]
    ">": [más de, mayor que, después de]
    ">=": [como mínimo, al menos, desde]
    between: [entre]
    in: [en, es uno de]
    contains: [contiene]
    has: [tiene]
  plainWords: [has]
  linkers: [con, para, de, del, el, la, los, las, un, una]
  placeWords: [en]
  timeWords: [antes de, después de]
  attributes:
    site: [Sitio]
    url: [Enlace]
    country: [País]
    language: [Idioma]
    firstSeen: [Primera aparición]
    lastSeen: [Última aparición]
    status: [Vigencia]
    group: [Grupo de duplicados]
  terms: { active: [activo], gone: [retirado] }
  units:
    in: [pulgadas]
    PS: [CV]
  messages:
    noDomain: No existe el dominio «{text}».
    noAttribute: No existe el atributo «{text}».
    noValue: «{text}» no es un valor de {attribute}.
    unknownName: "{attribute}: «{text}» no es un nombre conocido."
    didYouMean: ¿Quiso decir «{name}»?
    chooseFrom: "Elija entre: {names}."
    noRate: No hay tipo de cambio para «{text}».
    tooLong: Una consulta puede tener {limit} caracteres como máximo.
    tooDeep: Una consulta puede anidar {limit} niveles como máximo.
    tooMany: La consulta tiene demasiadas palabras y valores. Quite algunos.
    notClosed: Este {text} no se cierra.
    notOpened: Este {text} no se abrió.
    misplaced: «{text}» no puede ir aquí. Ponga el texto con signos entre comillas y las listas entre paréntesis.
    missingCondition: Aquí falta una condición.
    missingAttribute: Aquí falta un atributo.
    missingValue: Aquí falta un valor.
    missingWord: Aquí falta «{text}».
    wrongOperator: «{text}» no se aplica a {attribute}.
    expected: "{attribute} necesita un valor como {example}, no «{text}»."
    ambiguous: «{text}» se puede leer de dos formas. Escriba {first} o {second}.
    listOrNumber: ¿Es un número o son varios? Ponga un espacio tras cada coma de una lista.
    backwardRange: Este intervalo termina antes de empezar.
    assumed: "{attribute}: «{text}» se entiende como {value}."
    matches: "Anuncios: {count}"
    converted: ≈ marca los valores convertidos. Tipos de cambio del {date}.
    otherFormats: otros formatos añaden {names}
