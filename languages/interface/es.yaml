# The app's text in Spanish. Model-written.

common:
  add: Añadir
  back: Volver
  cancel: Cancelar
  close: Cerrar
  copy: Copiar
  copied: Copiado
  delete: Eliminar
  edit: Editar
  remove: Quitar
  save: Guardar
  saved: Guardado
  retry: Reintentar
  loading: Cargando…
  actions: Acciones
  name: Nombre
  domain: Dominio
  attribute: Atributo
  value: Valor
  site: Sitio
  search: Buscar
  menu: Menú
  skip: Saltar al contenido
  language: Idioma
  currency: Moneda
  units: Unidades
  automatic: Automático
  darkMode: Modo oscuro
  signIn: Iniciar sesión
  token: Token de acceso
  tokenHint: Este servidor pide el token con el que se inició.

errors:
  title: Algo salió mal
  offline: El servidor no responde. Compruebe que Polyglean sigue en marcha.
  notFound: Esta página no existe
  wrongToken: Ese no es el token de este servidor.

search:
  title: Busque en todos los sitios en su idioma
  query: Consulta
  placeholder: "Por ejemplo: {example}"
  useSuggestion: Usar «{suggestion}»
  reset: Restablecer
  syntax: Cómo escribir una consulta
  syntaxText: Compare atributos con valores, combine condiciones con {and}, {or}, {xor} y {not}, y agrúpelas entre paréntesis. Sirve cualquier idioma, moneda o unidad.
  builder: Búsqueda guiada
  condition: Condición {number}
  comparison: Comparación
  connective: Conector
  anyText: Cualquier texto
  hasValue: tiene valor
  addCondition: Añadir condición
  group: Agrupar entre paréntesis
  regroup: Mover los paréntesis
  about: Acerca de {attribute}
  calledOnPages: "En las páginas aparece como: {words}"
  help:
    text: Texto tal como aparece en la página.
    term: Se reconoce en todos los idiomas.
    number: Un número.
    money: Un importe. Las demás monedas y periodos se convierten.
    quantity: Una medida. Las demás unidades se convierten.
    date: Un año, mes o día, como 2025-03-31.
    phone: Un número de teléfono.
    place: Una localidad o región, por su nombre en cualquier idioma.
    image: Una imagen.
  prefers: "{stereotype} prefiere: {preference}"
  low: valor bajo
  high: valor alto
  shun: evitar {value}
  near: cerca de {value}
  filters: Filtros
  moreFilters: Más filtros
  min: Mín.
  max: Máx.
  period: Periodo
  anyPeriod: Cualquier periodo
  per: { hour: por hora, day: al día, week: a la semana, month: al mes, year: al año }
  showMore: Ver más
  showLess: Ver menos
  includeGone: Incluir anuncios retirados
  count: "{count, plural, one {# anuncio} many {# de anuncios} other {# anuncios}}"
  removeCondition: Quitar {condition}
  sort: Ordenar
  sortDefault: Orden predeterminado
  sortBest: Lo mejor para mí
  sortNewest: Más recientes
  ascending: "{attribute}: de menor a mayor"
  descending: "{attribute}: de mayor a menor"
  needsProfile: Elija un perfil con preferencias para ver lo que más le conviene.
  why: Por qué le conviene
  view: Vista
  cards: Tarjetas
  table: Tabla
  charts: Gráficos
  export: Exportar
  includeDuplicates: Incluir duplicados
  select: Seleccionar {title}
  selected: "{count, plural, one {# seleccionado} many {# seleccionados} other {# seleccionados}}"
  showSelected: Ver selección
  differences: Solo diferencias
  pages: Páginas
  previous: Página anterior
  next: Página siguiente
  noMatches: Sin resultados
  noMatchesText: Quite una condición o amplíe un intervalo.
  noListings: Aún no hay anuncios
  noListingsText: Añada un sitio y Polyglean recopilará sus anuncios.
  addSite: Añadir sitio
  converted: ≈ indica un valor convertido desde la moneda o unidad del anuncio.
  rates: Tipos de cambio del {date}.

listing:
  untitled: Anuncio sin título
  gone: Retirado
  goneSince: Este anuncio no aparece en su sitio desde el {date}.
  offers: "{count, plural, one {# oferta} many {# de ofertas} other {# ofertas}}"
  thisOffer: Esta oferta
  notSame: No es la misma
  separated: Ahora las dos se muestran por separado.
  source: Ver en {site}
  details: Detalles
  original: En la página
  showOnPage: Ver en la página almacenada
  storedPage: Página almacenada
  storedPageText: Tal como se leyó el {date}, con cada valor marcado donde se encontró.
  firstSeen: Primera aparición
  lastSeen: Última aparición
  history: Historial
  back: Publicado de nuevo
  priceHistory: Historial de precios

market:
  title: Mercado
  by: Agrupar por
  listings: Anuncios
  median: Mediana
  lowerQuartile: Cuartil inferior
  upperQuartile: Cuartil superior
  rest: Otros o sin indicar
  middleHalf: Mitad central
  distribution: "{attribute}: distribución"
  against: "{y} frente a {x}"
  horizontal: Eje horizontal
  recurring: Mensual
  once: Pago único
  noFigures: Estos anuncios no tienen cifras que mostrar.
  outliers: "Fuera del gráfico: {count, number}"
  standing: Valoración del precio
  low: Por debajo del mercado
  typical: Precio habitual
  high: Por encima del mercado
  cheaperThan: Más bajo que el {share} de los anuncios comparables ({count, number} comparados).
  dearerThan: Más alto que el {share} de los anuncios comparables ({count, number} comparados).
  comparedBy: Comparado por

sources:
  title: Fuentes
  lead: Los sitios de los que proceden sus anuncios.
  files: Archivos guardados
  addresses: Direcciones
  addressesHint: Una por línea. Una página de inicio abarca todo su sitio; una búsqueda, sus resultados.
  options: Más opciones
  delay: Segundos entre solicitudes
  maxPages: Máximo de páginas
  details: Abrir la página de cada anuncio
  start: Iniciar
  stop: Detener
  resume: Reanudar
  refresh: Actualizar
  state:
    waiting: En espera
    running: Rastreando
    imported: Importado
    complete: Completado
    partial: Fallaron algunas páginas
    unfinished: Detenido
    blocked: Bloqueado
    unreachable: Inaccesible
  progress: "Páginas: {pages, number} · Anuncios nuevos: {added, number}"
  recordsFell: Los anuncios encontrados bajaron de {usual, number} a {now, number} el {date}.
  fieldFell: Los anuncios con «{attribute}» bajaron del {usual, number, percent} al {now, number, percent} el {date}.
  fallText: Puede que el sitio haya cambiado. Nada se marcará como retirado hasta que se recupere o usted lo acepte.
  accept: Aceptar
  prune: Eliminar anuncios retirados
  deleteTitle: ¿Eliminar {site}?
  deleteText: "Se eliminarán definitivamente {count, plural, one {# anuncio} many {# de anuncios} other {# anuncios}} y su historial."
  discover: Descubrir sitios
  directory: Una página de directorio
  like: Sitios parecidos a esta página
  useSearch: Consultar un buscador
  noSearch: Para ello, defina {one} o {other} al iniciar el servidor.
  discovered: Sitios descubiertos
  checked: "Comprobados: {checked, number} de {candidates, number} · Aptos: {fit, number}"
  crawlAll: Rastrear todos

saved:
  title: Mis búsquedas
  lead: Entérese de nuevos anuncios y bajadas de precio.
  save: Guardar búsqueda
  none: Aún no hay búsquedas guardadas
  noneText: Haga una búsqueda y elija «{button}».
  whenNews: Las novedades llegan al actualizar una fuente. Para que ocurra automáticamente, inicia el servidor con {option}.
  nothingYet: Aún no hay novedades
  match: Nuevo
  cut: Bajada de precio
  more: Ver más
  feed: Feed Atom
  webhook: Webhook
  webhookHint: Opcional. Cada alerta se envía también a esta dirección.
  secret: Clave de firma
  secretOnce: Cópiela ahora. No se volverá a mostrar.
  newSecret: Crear una nueva clave de firma
  undelivered: "{count, number} sin entregar"
  deleteText: Se eliminarán la búsqueda, su feed y sus alertas.

profiles:
  title: Perfiles
  lead: Un perfil guarda su idioma, su moneda y sus gustos, y permite ordenar los resultados a su medida.
  profile: Perfil
  guest: Invitado
  guestHint: Como invitado, no se aprende nada sobre usted. Cree o elija un perfil para obtener resultados a su medida.
  new: Nuevo perfil
  taken: Ya existe un perfil con ese nombre.
  deleteWarning: Se eliminará el perfil con todo lo que ha aprendido.
  units: Unidades
  systems:
    usual: Las habituales del idioma
    metric: Sistema métrico
    imperial: Millas, pies y libras
  learns: Aprender de mis búsquedas y de los anuncios que abro
  stereotypes: Tipos de usuario
  stereotypesHint: Parta de lo que prefieren las personas como usted. Un tipo de usuario también aprende de los perfiles que lo eligen.
  newStereotype: Nuevo tipo de usuario
  restore: Restaurar el original
  preferences: Mis preferencias
  preferencesHint: Pesan más que el tipo de usuario y que lo aprendido.
  addPreference: Añadir preferencia
  wish: Deseo
  wishes:
    like: preferiblemente
    avoid: mejor no
    low: cuanto menos, mejor
    high: cuanto más, mejor
    near: cerca de
  importance: Importancia
  learned: Lo aprendido
  nothingLearned: Aquí aún no se ha aprendido nada.
  erase: Borrar lo aprendido sobre {attribute}
  eraseAll: Borrar todo lo aprendido

editor:
  title: Dominios
  lead: Un dominio define qué contiene un registro y cómo lo llaman las páginas en cada idioma.
  new: Nuevo dominio
  create: Crear
  samples: Páginas de ejemplo
  samplesHint: Opcional. Se proponen atributos a partir de los registros de páginas web guardadas.
  builtIn: Integrado
  own: Propio
  broken: Con errores
  attributeCount: "{count, plural, one {# atributo} many {# de atributos} other {# atributos}}"
  copyHint: Este dominio viene integrado. Al guardar se crea una copia propia que lo sustituye.
  readOnly: No se indicó al servidor la carpeta de este dominio, así que no se pueden guardar los cambios.
  unsaved: Cambios sin guardar
  undo: Deshacer
  discard: Descartar cambios
  conflict: "Cambios en el disco mientras tanto: {files}"
  keepMine: Conservar mi versión
  attributes: Atributos
  words: Palabras
  diagram: Diagrama
  files: Archivos
  addAttribute: Nuevo atributo
  apply: Aplicar
  type: Tipo
  types:
    text: Texto
    term: Término
    number: Número
    money: Importe
    quantity: Medida
    date: Fecha
    phone: Teléfono
    place: Lugar
    image: Imagen
  like: Basado en
  likeHint: Toma los ajustes de un atributo integrado y sus palabras en todos los idiomas.
  terms: Términos
  newTerm: Nuevo término
  termsHint: Uno por línea. Añada sangría a un término para situarlo bajo otro más general.
  names: Los términos son nombres propios
  many: Un registro puede tener varios
  shared: Una página puede indicarlo una vez para todos sus registros
  range: Valores plausibles
  cardinality: Cuántas veces lo indica un registro
  frequency: Frecuencia
  min: Mínimo
  average: Media
  max: Máximo
  lists:
    topics: Palabras clave
    actions: Botones
    against: Palabras en contra
    keywords: Etiquetas
    rivals: Etiquetas de valores parecidos
    counters: Palabras tras un número
    markers: Palabras dentro de un valor
  wordsHint: Separe las palabras con comas. Un * final admite cualquier terminación. Las palabras en gris son heredadas.
  everyLanguage: Todos los idiomas
  addLanguage: Añadir idioma
  machineMade: Automático
  missing: Falta
  onlyOpen: Solo pendientes y automáticas
  translate: Traducir
  translateHint: Completa los demás idiomas automáticamente. Se conserva lo escrito por personas.
  translated: "Traducidas: {made, number}. Sin traducir: {left, number}."
  has: tiene
  legend: Los números muestran cuántas veces indica un registro un atributo (mínimo:media:máximo). Una línea doble significa varios valores.
  download: Descargar
  preview: Vista previa
  previewHint: Elija una página para ver qué extrae este dominio mientras lo edita.
  upload: Subir
  paste: Pegar HTML
  stored: Página almacenada
  recordCount: "{count, plural, one {# registro} many {# de registros} other {# registros}}"
  recognized: Reconocida
  unrecognized: Esta página no se reconoce como parte del dominio. Añada palabras clave en su idioma.
  suggestions: Palabras desconocidas en esta página

label:
  title: Etiquetado
  lead: Revise lo que se leyó de una página. Las correcciones se aplican al instante a ese sitio y entrenan el dominio.
  empty: Aún no hay páginas que etiquetar
  emptyHint: Deje que Polyglean elija entre las páginas almacenadas o suba una que haya guardado.
  choose: Elegir páginas almacenadas
  added: "{count, plural, =0 {No hay más páginas almacenadas} one {# página añadida} many {# de páginas añadidas} other {# páginas añadidas}}"
  correct: Corregir esta página
  upload: Subir una página
  address: Dirección
  addressHint: De dónde se guardó la página. Indica el sitio y el país.
  page: Página
  doubt: Incertidumbre
  labelled: Etiquetada
  progress: "Etiquetadas: {done, number} de {count, number}"
  styles: Estilos de la página
  verdict: ¿La página contiene anuncios?
  fit: Contiene anuncios
  unfit: Sin anuncios
  kind: Tipo de página
  kinds:
    list: Una lista
    detail: Un solo anuncio
  attributes: Atributos
  record: Registro {number, number} de {count, number}
  previous: Registro anterior
  next: Registro siguiente
  addRecord: Añadir registro
  removeRecord: Quitar este registro
  corrected: Corregido
  selectFirst: Seleccione un valor en la página y haga clic en su atributo.
  take: Usar el texto seleccionado para {attribute}
  type: Escribir {attribute}
  typeHint: Escríbalo como aparecería en la página, con su unidad o moneda.
  clear: Borrar {attribute}
  absent: no se indica
  noValue: Ese texto no contiene ningún valor de {attribute}.
  apply: Corregir igual los demás registros
  applied: Se han vuelto a leer los demás registros.
  teach: Aplicar mis correcciones a las demás páginas de este sitio
  save: Guardar y continuar
  savedAndUpdated: "{count, plural, one {Guardado. Se actualizó # anuncio almacenado.} many {Guardado. Se actualizaron # de anuncios almacenados.} other {Guardado. Se actualizaron # anuncios almacenados.}}"
  guidelines: Pautas
  rules:
    fit: Una página contiene anuncios si su contenido principal es una o varias ofertas. Los artículos, los foros y las páginas de inicio no los contienen.
    records: En una lista, cada oferta es un registro. En la página de una oferta, omita las ofertas similares.
    stated: Etiquete solo lo que indica la página, también en un encabezado sobre la lista. No suponga nada.
    selection: Seleccione el valor con su unidad o moneda, y sin su etiqueta.
    price: El precio es lo que se pide ahora, no un precio anterior, una cuota ni un precio por metro cuadrado.
    complete: Revise todos los registros antes de guardar. Desactive los atributos que no vaya a revisar.
    teach: Corrija dos registros distintos y deje que Polyglean corrija igual los demás.
