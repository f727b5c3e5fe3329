name: Ações
keywords: [ações, acções, bolsa de valores, cotação, cotações, pregão, capitalização, valor de mercado, dividendo*,
  índices, renda variável, fechamento anterior, maiores altas, maiores baixas, acionista*]
actions: [comprar ações, adicionar à carteira, seguir ativo, ver gráfico]
against: [criptomoeda*, moedas, taxa de câmbio, fundos de investimento, renda fixa, matérias-primas, como investir]
attributes:
  name:
    name: Nome
    keywords: [nome, empresa, ação, título]
  symbol:
    name: Código
    keywords: [código, código de negociação, símbolo, ticker, ativo, papel]
  price:
    name: Cotação
    keywords: [cotação, último, última, últ., último preço, preço, valor atual]
    rivals: [abertura, máxima, máximo, máx., mínima, mínimo, mín., fechamento anterior, fecho anterior,
      valor de mercado, capitalização, preço-alvo, compra, venda, dividendo]
  change:
    name: Variação
    keywords: [variação, var., oscilação, variação do dia]
    rivals: [variação no ano, var. ano, "12 meses", no mês]
  volume:
    name: Volume
    keywords: [volume, vol., quantidade negociada]
    rivals: [volume médio, volume financeiro, negócios]
