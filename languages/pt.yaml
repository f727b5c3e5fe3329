name: Português
numbers:
  1: [um, uma]
  2: [dois, duas]
  3: [três]
  4: [quatro]
  5: [cinco]
  6: [seis]
  7: [sete]
  8: [oito]
  9: [nove]
  10: [dez]
multipliers:
  1000: [mil]
  1000000: [milhões, milhão, milhões de, milhão de, mi]
  1000000000: [bilhões, bilhão, bilhões de, mil milhões]
currencies:
  BRL: [reais, R$]
  EUR: [euros, euro]
  PTE: [escudos, esc.]
  CVE: [escudos cabo-verdianos, escudos]
  AOA: [kwanzas, Kz, AKZ]
  MZN: [meticais, MTn]
  USD: [dólares, dólar, US$, U$]
  GBP: [libras esterlinas]
  CHF: [francos suíços]
units:
  km: [quilômetros, quilômetro, kms.]
  mi: [milhas]
  m: [metros, metro, mts.]
  cm: [centímetros]
  in: [polegadas, polegada, pol.]
  m2: [metros quadrados, metro quadrado, mts2, mt2]
  sqft: [pés quadrados]
  ha: [hectares, hectare]
  acre: [acres]
  MB: [megas, megabytes]
  GB: [gigas, giga, gigabytes]
  TB: [teras, tera, terabytes]
  kW: [quilowatts]
  PS: [cv, cavalos, cvs]
  kg: [quilos, quilo, quilogramas, kgs.]
  g: [gramas, gr., grs.]
  lb: [libras]
  l: [litros, litro, lts., lt.]
  cc: [centímetros cúbicos, cilindradas, c.c.]
  percent: [por cento]
  kmh: [quilômetros por hora, km/hora]
periods:
  hour: [por hora, à hora, valor hora, hora/aula]
  day: [por dia, ao dia, diária, diários, por noite]
  week: [por semana, semanal, semanais]
  month: [por mês, ao mês, mensal, mensais, mensalmente, p/mês, renda mensal, aluguel mensal, salário mensal, bruto/mês]
  year: [por ano, ao ano, anual, anuais, anualmente, salário anual, bruto/ano]
durations:
  minute: [minuto, minutos, min.]
  hour: [hora, horas, h, hs., hrs.]
  day: [dia, dias]
  week: [semana, semanas]
  month: [mês, meses]
  year: [ano, anos]
cues:
  next: [próxima, próximo, próxima página, seguinte, página seguinte, próximos, avançar, carregar mais,
    ver mais resultados, mostrar mais resultados]
  previous: [anterior, página anterior, anteriores]
  results: [ordenar por, ordenar, classificar por, filtrar, filtros, filtrar por, resultados, resultados da busca,
    resultados da pesquisa, itens por página, anúncios encontrados, imóveis encontrados, produtos encontrados,
    vagas encontradas, encontramos, exibindo, mais recentes, mais relevantes, menor preço, maior preço, salvar busca,
    guardar pesquisa, criar alerta, limpar filtros, refinar busca, busca avançada, pesquisa avançada]
  related: [anúncios semelhantes, anúncios similares, anúncios relacionados, produtos relacionados, produtos similares,
    produtos semelhantes, imóveis semelhantes, imóveis similares, veículos semelhantes, veículos similares,
    viaturas semelhantes, vagas semelhantes, vagas similares, vagas relacionadas, ofertas semelhantes,
    ofertas relacionadas, você também pode gostar, também poderá gostar, pode te interessar, também pode interessar,
    veja também, vistos recentemente, quem viu também viu, quem viu este, quem comprou, compre junto, aproveite também,
    recomendados para você, outros anúncios, mais anúncios]
  sponsored: [patrocinado, patrocinada, destaque, em destaque, super destaque, destacado, promovido, publicidade,
    impulsionado]
  article: [comentários, deixe um comentário, deixe uma resposta, publicado por, postado por, escrito por, responder,
    citar, autor, redação, minutos de leitura, tempo de leitura, leia também, notícias relacionadas, fórum,
    novo tópico, última mensagem, escreveu, marcadores, post anterior]
  chrome: [entrar, iniciar sessão, cadastre-se, registar, criar conta, minha conta, meus pedidos,
    política de privacidade, política de cookies, termos de uso, termos e condições, quem somos, sobre nós,
    fale conosco, contactos, ajuda, central de atendimento, perguntas frequentes, mapa do site,
    todos os direitos reservados, siga-nos, anunciar, anuncie grátis, página inicial, trabalhe conosco,
    livro de reclamações, CNPJ]
  more: [ver mais, veja mais, saiba mais, saber mais, mais informações, detalhes, ver detalhes, mais detalhes,
    ver anúncio, ver oferta, ver vaga, ver imóvel, ver produto, leia mais, ler mais, continuar lendo, salvar, guardar,
    comparar, compartilhar, partilhar, favoritar, adicionar aos favoritos, espiar]
  range: [a, até, e]
  from: [a partir de, desde, acima de, mais de, mínimo]
  upTo: [até, máximo, máx., menos de]
  per: [por, ao, p/, cada]
  negation: [não, sem, nem, não possui, não tem]
  today: [hoje, agora mesmo]
  yesterday: [ontem]
  ago: [há, atrás, faz]
query:
  operators:
    and: [E]
    or: [OU]
    xor: [OU EXCLUSIVO]
    not: [NÃO]
    "=": [é, igual a]
    "!=": [não é, diferente de]
    "<": [menos de, menor que, abaixo de, antes de]
    "<=": [no máximo, até]
    ">": [mais de, maior que, acima de, depois de]
    ">=": [no mínimo, pelo menos, desde, a partir de]
    between: [entre]
    in: [em, é um de]
    contains: [contém]
    has: [tem, possui]
  linkers: [com, para, de, do, da, um, uma]
  placeWords: [em, na]
  timeWords: [antes de, depois de]
  attributes:
    site: [Site]
    url: [Link]
    country: [País]
    language: [Idioma]
    firstSeen: [Primeira aparição]
    lastSeen: [Última aparição]
    status: [Situação]
    group: [Grupo de duplicados]
  terms: { active: [ativo], gone: [removido] }
  units:
    in: [polegadas]
    PS: [cv]
  messages:
    noDomain: O domínio “{text}” não existe.
    noAttribute: O atributo “{text}” não existe.
    noValue: “{text}” não é um valor de {attribute}.
    unknownName: "{attribute}: “{text}” não é um nome conhecido."
    didYouMean: Você quis dizer “{name}”?
    chooseFrom: "Escolha entre: {names}."
    noRate: Não há taxa de câmbio para “{text}”.
    tooLong: Uma consulta pode ter no máximo {limit} caracteres.
    tooDeep: Uma consulta pode ter no máximo {limit} níveis.
    tooMany: A consulta tem palavras e valores demais. Retire alguns.
    notClosed: Este {text} não é fechado.
    notOpened: Este {text} não foi aberto.
    misplaced: “{text}” não pode ficar aqui. Ponha texto com sinais entre aspas e listas entre parênteses.
    missingCondition: Falta uma condição aqui.
    missingAttribute: Falta um atributo aqui.
    missingValue: Falta um valor aqui.
    missingWord: Falta “{text}” aqui.
    wrongOperator: “{text}” não se aplica a {attribute}.
    expected: "{attribute} precisa de um valor como {example}, não “{text}”."
    ambiguous: “{text}” pode ser lido de duas formas. Escreva {first} ou {second}.
    listOrNumber: É um número ou são vários? Ponha um espaço após cada vírgula de uma lista.
    backwardRange: Este intervalo termina antes de começar.
    assumed: "{attribute}: “{text}” é entendido como {value}."
    matches: "Anúncios: {count}"
    converted: ≈ marca valores convertidos. Taxas de câmbio de {date}.
    otherFormats: outros formatos incluem {names}
