language: pt
locale: pt-BR
ui: { home: Página inicial, next: Avançar, previous: Voltar, results: "# registros", sort: Classificar, upTo: "Até #", details: Ver ficha,
  related: Veja ainda, featured: Destaques, print: Imprimir, news: Mercado de imóveis, forum: Mural, calendar: Plantões,
  partners: Parceiros, comments: recados, by: Enviado por, reply: Responder, search: Pesquisar, send: Enviar, missing: Registro não localizado,
  more: Carregar mais, cookies: Este site guarda cookies., script: Ative o JavaScript., month: por mês, year: por ano }
sorts: [Menor valor, Maior valor, Mais antigos]
legal: [Quem somos, Fale conosco, Privacidade, Termos de uso, Área do cliente, Trabalhe conosco]
filler: [Seus dados ficam só com a gente., Atendemos de segunda a sábado., Leia o contrato com calma., Muita coisa mudou desde o último verão.]
topics:
  homes:
    section: Nossa carteira
    tagline: Casas e apartamentos para comprar ou alugar
    action: Fale com o corretor
    title: "{type} {offer} {variant}"
    variants: [perto da praça, em rua sem saída, com sol da manhã, no bairro alto, junto ao comércio, em condomínio fechado, de esquina]
    labels: { price: Valor, offer: Finalidade, type: Tipo de imóvel, area: Área útil, bedrooms: Quartos, bathrooms: Banheiros, location: Cidade }
    brief: { bedrooms: "# quartos" }
    terms: { rent: para alugar, sale: à venda, apartment: Apartamento, house: Casa }
    blurbs: [Documentação em dia., Pintura nova., Armários na cozinha., Chaves na imobiliária.]
    headlines: ["Imóveis à venda em {subject}: balanço de {year}", "Dá para morar em {subject} com {amount}?", "Apartamento para alugar em {subject}: cuidados"]
    prose: ["Em {year}, o valor médio em {subject} foi de {amount}.", Faltam unidades de 2 quartos., Os juros do financiamento seguram as vendas.]
