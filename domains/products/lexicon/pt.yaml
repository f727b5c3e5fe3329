name: Produtos
keywords: [produto, produtos, loja, loja online, loja virtual, carrinho, sacola, frete grátis, portes grátis,
  envio grátis, prazo de entrega, retire na loja, levantamento em loja, trocas e devoluções, devolução, garantia,
  em estoque, em stock, disponibilidade, quantidade, unidades, tamanho, sem juros, no Pix, no boleto,
  formas de pagamento, compra segura, IVA incluído, ficha técnica, especificações, mais vendidos]
actions: [adicionar ao carrinho, colocar no carrinho, adicionar à sacola, adicionar ao cesto, comprar, comprar agora,
  compre agora, comprar já, eu quero, encomendar, calcular frete, calcule o frete, avise-me quando chegar, avise-me,
  adicionar à lista de desejos, ir à loja, ir para a loja, finalizar compra, licitar]
against: [análise, resenha, comparativo, guia de compra, testamos, prós e contras, veredito, vale a pena, fórum,
  tópico, receita, receitas, modo de preparo, hotel, hotéis, por noite, voo, voos, passagens, ida e volta, ingressos,
  bilhetes, aluguel, aluguer, notícias, tutorial, os 10 melhores, cardápio, ementa, restaurante*, planos e preços,
  motos usadas, motas usadas, barcos usados, lanchas usadas, autocaravana*, tratores usados]
attributes:
  price:
    name: Preço
    keywords: [no Pix, no boleto, à vista no Pix]
  brand:
    name: Marca
    keywords: [marca, fabricante]
  sku:
    name: Referência
    keywords: [referência, ref., código, cód., código do produto, cód. do produto, código do artigo, código do item]
  gtin:
    name: Código de barras
    keywords: [código de barras, código EAN]
  availability:
    name: Disponibilidade
    keywords: [disponibilidade, estoque, stock]
    terms:
      in-stock: [em estoque, em stock, disponível, disponíveis, estoque disponível, pronta entrega, envio imediato,
        entrega imediata, últimas unidades]
      out-of-stock: [esgotado, esgotada, indisponível, não disponível, não está disponível, sem estoque,
        fora de estoque, sem stock, fora de stock, rutura de stock, descontinuado]
  seller:
    name: Vendedor
    keywords: [vendedor, vendido por, vendido e entregue por, vendido e enviado por, loja oficial]
  shipping:
    name: Frete
    keywords: [frete, valor do frete, portes, portes de envio, envio, custos de envio, taxa de entrega]
    rivals: [frete grátis acima de, portes grátis a partir de, compras acima de, compras superiores a, pedido mínimo]
