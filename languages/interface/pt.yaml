# The app's text in Portuguese. Model-written.

common:
  add: Adicionar
  back: Voltar
  cancel: Cancelar
  close: Fechar
  copy: Copiar
  copied: Copiado
  delete: Excluir
  edit: Editar
  remove: Remover
  save: Salvar
  saved: Salvo
  retry: Tentar novamente
  loading: Carregando…
  actions: Ações
  name: Nome
  domain: Domínio
  attribute: Atributo
  value: Valor
  site: Site
  search: Buscar
  menu: Menu
  skip: Ir para o conteúdo
  language: Idioma
  currency: Moeda
  units: Unidades
  automatic: Automático
  darkMode: Modo escuro
  signIn: Entrar
  token: Token de acesso
  tokenHint: Este servidor pede o token com que foi iniciado.

errors:
  title: Algo deu errado
  offline: O servidor não responde. Verifique se o Polyglean ainda está em execução.
  notFound: Esta página não existe
  wrongToken: Esse não é o token deste servidor.

search:
  title: Busque em todos os sites no seu idioma
  query: Consulta
  placeholder: "Por exemplo: {example}"
  useSuggestion: Usar “{suggestion}”
  reset: Limpar
  syntax: Como escrever uma consulta
  syntaxText: Compare atributos com valores, una condições com {and}, {or}, {xor} e {not} e agrupe-as entre parênteses. Vale qualquer idioma, moeda ou unidade.
  builder: Busca guiada
  condition: Condição {number}
  comparison: Comparação
  connective: Conectivo
  anyText: Qualquer texto
  hasValue: tem valor
  addCondition: Adicionar condição
  group: Agrupar entre parênteses
  regroup: Mover os parênteses
  about: Sobre {attribute}
  calledOnPages: "Nas páginas aparece como: {words}"
  help:
    text: Texto tal como aparece na página.
    term: Reconhecido em todos os idiomas.
    number: Um número.
    money: Uma quantia. Outras moedas e períodos são convertidos.
    quantity: Uma medida. Outras unidades são convertidas.
    date: Um ano, mês ou dia, como 2025-03-31.
    phone: Um número de telefone.
    place: Uma cidade ou região, pelo nome em qualquer idioma.
    image: Uma imagem.
  prefers: "{stereotype} prefere: {preference}"
  low: valor baixo
  high: valor alto
  shun: evitar {value}
  near: cerca de {value}
  filters: Filtros
  moreFilters: Mais filtros
  min: Mín.
  max: Máx.
  period: Período
  anyPeriod: Qualquer período
  per: { hour: por hora, day: por dia, week: por semana, month: por mês, year: por ano }
  showMore: Ver mais
  showLess: Ver menos
  includeGone: Incluir anúncios removidos
  count: "{count, plural, =0 {# anúncios} one {# anúncio} many {# de anúncios} other {# anúncios}}"
  removeCondition: Remover {condition}
  sort: Ordenar
  sortDefault: Ordem padrão
  sortBest: Melhores para mim
  sortNewest: Mais recentes
  ascending: "{attribute}: do menor ao maior"
  descending: "{attribute}: do maior ao menor"
  needsProfile: Escolha um perfil com preferências para ver o que mais combina com você.
  why: Por que combina com você
  view: Visualização
  cards: Cartões
  table: Tabela
  charts: Gráficos
  export: Exportar
  includeDuplicates: Incluir duplicados
  select: Selecionar {title}
  selected: "{count, plural, one {# selecionado} many {# selecionados} other {# selecionados}}"
  showSelected: Ver selecionados
  differences: Só as diferenças
  pages: Páginas
  previous: Página anterior
  next: Próxima página
  noMatches: Nenhum resultado
  noMatchesText: Remova uma condição ou amplie um intervalo.
  noListings: Ainda não há anúncios
  noListingsText: Adicione um site e o Polyglean reunirá os anúncios dele.
  addSite: Adicionar site
  converted: ≈ indica um valor convertido da moeda ou unidade do anúncio.
  rates: Taxas de câmbio de {date}.

listing:
  untitled: Anúncio sem título
  gone: Removido
  goneSince: Este anúncio não está mais no site de origem desde {date}.
  offers: "{count, plural, one {# oferta} many {# de ofertas} other {# ofertas}}"
  thisOffer: Esta oferta
  notSame: Não é a mesma
  separated: Agora as duas aparecem separadas.
  source: Ver em {site}
  details: Detalhes
  original: Na página
  showOnPage: Ver na página armazenada
  storedPage: Página armazenada
  storedPageText: Tal como foi lida em {date}, com cada valor marcado onde foi encontrado.
  firstSeen: Primeira aparição
  lastSeen: Última aparição
  history: Histórico
  back: Anunciado novamente
  priceHistory: Histórico de preços

market:
  title: Mercado
  by: Agrupar por
  listings: Anúncios
  median: Mediana
  lowerQuartile: Quartil inferior
  upperQuartile: Quartil superior
  rest: Outros ou não informado
  middleHalf: Metade central
  distribution: "{attribute}: distribuição"
  against: "{y} em relação a {x}"
  horizontal: Eixo horizontal
  recurring: Mensal
  once: Pagamento único
  noFigures: Estes anúncios não têm números para mostrar.
  outliers: "Fora do gráfico: {count, number}"
  standing: Avaliação do preço
  low: Abaixo do mercado
  typical: Preço de mercado
  high: Acima do mercado
  cheaperThan: Mais baixo que {share} dos anúncios semelhantes ({count, number} comparados).
  dearerThan: Mais alto que {share} dos anúncios semelhantes ({count, number} comparados).
  comparedBy: Comparado por

sources:
  title: Fontes
  lead: Os sites de onde vêm os seus anúncios.
  files: Arquivos salvos
  addresses: Endereços
  addressesHint: Um por linha. Uma página inicial vale pelo site inteiro; uma busca, pelos seus resultados.
  options: Mais opções
  delay: Segundos entre requisições
  maxPages: Máximo de páginas
  details: Abrir a página de cada anúncio
  start: Iniciar
  stop: Parar
  resume: Retomar
  refresh: Atualizar
  state:
    waiting: Aguardando
    running: Rastreando
    imported: Importado
    complete: Concluído
    partial: Algumas páginas falharam
    unfinished: Interrompido
    blocked: Bloqueado
    unreachable: Inacessível
  progress: "Páginas: {pages, number} · Novos anúncios: {added, number}"
  recordsFell: Os anúncios encontrados caíram de {usual, number} para {now, number} em {date}.
  fieldFell: Os anúncios com “{attribute}” caíram de {usual, number, percent} para {now, number, percent} em {date}.
  fallText: O site pode ter mudado. Nada será marcado como removido até que ele volte ao normal ou você aceite a queda.
  accept: Aceitar
  prune: Excluir anúncios removidos
  deleteTitle: Excluir {site}?
  deleteText: "{count, plural, =0 {# anúncios} one {# anúncio} many {# de anúncios} other {# anúncios}} e seu histórico serão excluídos definitivamente."
  discover: Descobrir sites
  directory: Uma página de diretório
  like: Sites parecidos com esta página
  useSearch: Consultar um buscador
  noSearch: Para isso, defina {one} ou {other} ao iniciar o servidor.
  discovered: Sites descobertos
  checked: "Verificados: {checked, number} de {candidates, number} · Adequados: {fit, number}"
  crawlAll: Rastrear todos

saved:
  title: Buscas salvas
  lead: Fique sabendo de novos anúncios e quedas de preço.
  save: Salvar busca
  none: Ainda não há buscas salvas
  noneText: Faça uma busca e escolha “{button}”.
  whenNews: As novidades chegam quando uma fonte é atualizada. Para que isso seja automático, inicie o servidor com {option}.
  nothingYet: Ainda sem novidades
  match: Novo
  cut: Baixou de preço
  more: Ver mais
  feed: Feed Atom
  webhook: Webhook
  webhookHint: Opcional. Cada alerta também é enviado para este endereço.
  secret: Chave de assinatura
  secretOnce: Copie-a agora. Ela não será mostrada novamente.
  newSecret: Criar uma nova chave de assinatura
  undelivered: "{count, plural, one {# não entregue} many {# não entregues} other {# não entregues}}"
  deleteText: Isso exclui a busca, seu feed e seus alertas.

profiles:
  title: Perfis
  lead: Um perfil guarda seu idioma, sua moeda e seus gostos, e permite ordenar os resultados sob medida para você.
  profile: Perfil
  guest: Visitante
  guestHint: Como visitante, nada é aprendido sobre você. Crie ou escolha um perfil para ter resultados sob medida.
  new: Novo perfil
  taken: Já existe um perfil com esse nome.
  deleteWarning: O perfil será excluído, com tudo o que aprendeu.
  units: Unidades
  systems:
    usual: Conforme o idioma
    metric: Sistema métrico
    imperial: Milhas, pés e libras
  learns: Aprender com minhas buscas e os anúncios que abro
  stereotypes: Tipos de usuário
  stereotypesHint: Comece pelo que pessoas como você preferem. Um tipo de usuário também aprende com os perfis que o escolhem.
  newStereotype: Novo tipo de usuário
  restore: Restaurar o original
  preferences: Minhas preferências
  preferencesHint: Elas pesam mais que o tipo de usuário e o que foi aprendido.
  addPreference: Adicionar preferência
  wish: Desejo
  wishes:
    like: de preferência
    avoid: melhor evitar
    low: quanto menor, melhor
    high: quanto maior, melhor
    near: perto de
  importance: Importância
  learned: O que foi aprendido
  nothingLearned: Nada foi aprendido aqui ainda.
  erase: Apagar o que foi aprendido sobre {attribute}
  eraseAll: Apagar todo o aprendizado

editor:
  title: Domínios
  lead: Um domínio define o que um registro contém e como as páginas chamam isso em cada idioma.
  new: Novo domínio
  create: Criar
  samples: Páginas de exemplo
  samplesHint: Opcional. Os atributos são sugeridos a partir dos registros de páginas da web salvas.
  builtIn: Integrado
  own: Seu
  broken: Com erros
  attributeCount: "{count, plural, =0 {# atributos} one {# atributo} many {# de atributos} other {# atributos}}"
  copyHint: Este domínio é integrado. Ao salvar, você cria uma cópia sua, que o substitui.
  readOnly: A pasta deste domínio não foi informada ao servidor, por isso não é possível salvar alterações.
  unsaved: Alterações não salvas
  undo: Desfazer
  discard: Descartar alterações
  conflict: "Alterações no disco nesse meio-tempo: {files}"
  keepMine: Manter minha versão
  attributes: Atributos
  words: Palavras
  diagram: Diagrama
  files: Arquivos
  addAttribute: Novo atributo
  apply: Aplicar
  type: Tipo
  types:
    text: Texto
    term: Termo
    number: Número
    money: Quantia
    quantity: Medida
    date: Data
    phone: Telefone
    place: Local
    image: Imagem
  like: Baseado em
  likeHint: Usa as configurações de um atributo integrado e suas palavras em todos os idiomas.
  terms: Termos
  newTerm: Novo termo
  termsHint: Um por linha. Recue um termo para colocá-lo sob outro mais amplo.
  names: Os termos são nomes próprios
  many: Um registro pode ter vários
  shared: Uma página pode informá-lo uma vez para todos os registros
  range: Valores plausíveis
  cardinality: Quantas vezes aparece em um registro
  frequency: Frequência
  min: Mínimo
  average: Média
  max: Máximo
  lists:
    topics: Palavras-chave
    actions: Botões
    against: Palavras contra
    keywords: Rótulos
    rivals: Rótulos de valores parecidos
    counters: Palavras após um número
    markers: Palavras dentro de um valor
  wordsHint: Separe as palavras com vírgulas. Um * no final aceita qualquer terminação. As palavras em cinza são herdadas.
  everyLanguage: Todos os idiomas
  addLanguage: Adicionar idioma
  machineMade: Automático
  missing: Ausente
  onlyOpen: Só ausentes e automáticas
  translate: Traduzir
  translateHint: Preenche os outros idiomas automaticamente. O que uma pessoa escreveu é mantido.
  translated: "Traduzidas: {made, number}. Sem tradução: {left, number}."
  has: tem
  legend: Os números indicam quantas vezes um atributo aparece em um registro (mínimo:média:máximo). Uma linha dupla significa vários valores.
  download: Baixar
  preview: Prévia
  previewHint: Escolha uma página para ver o que este domínio extrai enquanto você edita.
  upload: Enviar
  paste: Colar HTML
  stored: Página armazenada
  recordCount: "{count, plural, =0 {# registros} one {# registro} many {# de registros} other {# registros}}"
  recognized: Reconhecida
  unrecognized: Esta página não é reconhecida como parte do domínio. Adicione palavras-chave no idioma dela.
  suggestions: Palavras desconhecidas nesta página

label:
  title: Rotulagem
  lead: Confira o que foi lido de uma página. As correções valem na hora para esse site e treinam o domínio.
  empty: Ainda não há páginas para rotular
  emptyHint: Deixe o Polyglean escolher entre as páginas armazenadas ou envie uma que você salvou.
  choose: Escolher páginas armazenadas
  added: "{count, plural, =0 {Não há mais páginas armazenadas} one {# página adicionada} many {# de páginas adicionadas} other {# páginas adicionadas}}"
  correct: Corrigir esta página
  upload: Enviar uma página
  address: Endereço
  addressHint: De onde a página foi salva. Indica o site e o país.
  page: Página
  doubt: Incerteza
  labelled: Rotulada
  progress: "Rotuladas: {done, number} de {count, number}"
  styles: Estilos da página
  verdict: A página contém anúncios?
  fit: Contém anúncios
  unfit: Sem anúncios
  kind: Tipo de página
  kinds:
    list: Uma lista
    detail: Um só anúncio
  attributes: Atributos
  record: Registro {number, number} de {count, number}
  previous: Registro anterior
  next: Próximo registro
  addRecord: Adicionar registro
  removeRecord: Remover este registro
  corrected: Corrigido
  selectFirst: Selecione um valor na página e clique no atributo dele.
  take: Usar o texto selecionado para {attribute}
  type: Digitar {attribute}
  typeHint: Escreva como apareceria na página, com a unidade ou moeda.
  clear: Limpar {attribute}
  absent: não informado
  noValue: Esse texto não contém um valor para {attribute}.
  apply: Corrigir os outros registros do mesmo modo
  applied: Os outros registros foram lidos novamente.
  teach: Usar minhas correções nas outras páginas deste site
  save: Salvar e continuar
  savedAndUpdated: "{count, plural, =0 {Salvo. Nenhum anúncio armazenado foi atualizado.} one {Salvo. # anúncio armazenado foi atualizado.} many {Salvo. # de anúncios armazenados foram atualizados.} other {Salvo. # anúncios armazenados foram atualizados.}}"
  guidelines: Diretrizes
  rules:
    fit: Uma página contém anúncios se o conteúdo principal for uma ou mais ofertas. Artigos, fóruns e páginas iniciais não contêm.
    records: Em uma lista, cada oferta é um registro. Na página de uma oferta, ignore as ofertas semelhantes.
    stated: Rotule apenas o que a página informa, inclusive em um título acima da lista. Nunca adivinhe.
    selection: Selecione o valor com a unidade ou moeda, mas sem o rótulo.
    price: O preço é o que se pede agora, não um preço antigo, uma parcela ou um preço por metro quadrado.
    complete: Confira todos os registros antes de salvar. Desative os atributos que não vai conferir.
    teach: Corrija dois registros diferentes e deixe o Polyglean corrigir os outros do mesmo modo.
