name: Imóveis
keywords: [imóvel, imóveis, imobiliári*, apartamento*, moradia*, sobrado*, quartos, dormitório*, suíte, suítes,
  banheiro*, casas de banho, assoalhadas, área útil, área privativa, área bruta, área construída, vagas de garagem,
  condomínio, IPTU, certificado energético, tipologia, corretor*, CRECI, licença AMI, varanda, sacada, área de serviço,
  arrecadação, churrasqueira, portaria, aceita financiamento, ano de construção]
actions: [falar com o corretor, falar com corretor, contatar anunciante, contactar anunciante, contactar agência,
  ver telefone, agendar visita, agende uma visita, marcar visita, pedir visita, pedir informações, pedir contacto,
  tenho interesse, enviar mensagem, fazer proposta, simular financiamento, simular crédito]
against: [hotel, hotéis, pousada*, hostel, alojamento local, aluguel de temporada, aluguel por temporada,
  casas de férias, por noite, noites, diárias, hóspede*, café da manhã incluído, pequeno-almoço incluído, meia pensão,
  cancelamento grátis, data de chegada, mercado imobiliário, índice de preços, evolução dos preços, guia do crédito,
  como financiar, euribor, notícias, dicas de decoração, férias, temporada, hospedagem, estadia*,
  preço do metro quadrado, preço médio, preços das casas, estatísticas, imobiliárias em, agências imobiliárias,
  corretores de imóveis, crédito habitação, financiamento imobiliário]
attributes:
  title:
    markers: [apartamento, apto., casa, moradia, sobrado, cobertura, kitnet, studio, vivenda, chácara, à venda,
      para venda, para alugar, para arrendar, vende-se, aluga-se, arrenda-se, lindo, linda, amplo, ampla, excelente,
      remodelado, reformado, mobiliado, em condomínio, com vista]
  offer:
    name: Negócio
    keywords: [negócio, tipo de negócio, finalidade, transação, objetivo, operação]
    rivals: [ponto de venda, renda familiar, renda mínima]
    terms:
      rent: [aluguel, alugar, para alugar, aluga-se, alugo, aluga, aluguer, locação, para locação, arrendamento,
        arrendar, para arrendar, arrenda-se, arrendo, renda mensal, valor do aluguel]
      sale: [venda, vendas, à venda, para venda, vende-se, vendo, vende, comprar, para comprar, compra, preço de venda,
        valor de venda]
  price:
    name: Preço
    keywords: [aluguel, valor do aluguel, valor de locação, locação, renda, renda mensal, venda, valor do imóvel]
    rivals: [condomínio, cond., valor do condomínio, IPTU, IMI, IMT, ITBI, total, valor total, pacote, seguro incêndio,
      seguro fiança, taxa de serviço, caução, comissão, despesas, crédito habitação, preço por m², preço/m²,
      valor do m², valor/m², por metro quadrado, renda familiar]
  area:
    name: Área
    keywords: [área, área útil, área privativa, área construída, área bruta, área bruta privativa, área habitável,
      área interna, metragem, tamanho, úteis, privativos, construídos]
    rivals: [terreno, área do terreno, área de terreno, lote, área do lote, área de implantação, área comum,
      área externa, área bruta dependente, varanda, terraço, quintal, jardim, logradouro, cozinha, sala, garagem,
      arrecadação]
  rooms:
    name: Cômodos
    keywords: [cômodos, assoalhadas, divisões]
    counters: [cômodos, cômodo, assoalhadas, assoalhada, assoalh., divisões]
  bedrooms:
    name: Quartos
    keywords: [quartos, quarto, dormitórios, dormitório, dorms., número de quartos, nº de quartos, tipologia]
    rivals: [suítes, suíte, vagas, vaga, camas, quarto de empregada]
    counters: [quartos, quarto, qtos., qto., qts., dormitórios, dormitório, dorms., dorm., dormit.]
    terms:
      1: [quarto e sala]
    frames:
      - extract: "\\b[TV] ?(\\d)(?: ?\\+ ?\\d)?\\b"
        ignoreCase: false
      - extract: \b(?:[Aa]partamento|[Mm]oradia|[Vv]ivenda|[Cc]asa|[Aa]ndar|[Dd]uplex)[ -]t(\d)\b
        ignoreCase: false
      - extract: \b([1-6])/4 (?:sendo|com|c/)
  bathrooms:
    name: Banheiros
    keywords: [banheiros, banheiro, casas de banho, casa de banho, quartos de banho, WC]
    rivals: [lavabo, lavabos]
    counters: [banheiros, banheiro, banh., banhos, casas de banho, casa de banho, quartos de banho, quarto de banho,
      WC, WCs]
  type:
    name: Tipo de imóvel
    keywords: [tipo de imóvel, tipo do imóvel, natureza, tipo de propriedade]
    rivals: [casa de banho, casas de banho, casa das máquinas, casa de máquinas, casa própria, minha casa minha vida,
      área do terreno, área de terreno, área do lote]
    terms:
      apartment: [apartamento, apartamentos, apto., apart., apê, flat]
      studio: [estúdio, studio, kitnet, kitinete, quitinete, conjugado, loft, T0]
      penthouse: [cobertura, coberturas]
      maisonette: [duplex, triplex]
      house: [casa, casas, moradia, moradias, sobrado, sobrados, casa de condomínio, chácara, casa de campo]
      detached: [moradia isolada, moradia independente, moradia unifamiliar]
      semi-detached: [moradia geminada, casa geminada, geminada]
      terraced: [moradia em banda, casa de vila]
      villa: [vivenda, mansão]
      bungalow: [casa térrea, moradia térrea, bangalô]
      room: [quarto individual, quarto para alugar, quarto para arrendar, aluga-se quarto, arrenda-se quarto]
      land: [terreno, terrenos, lote, lotes]
  floor:
    name: Andar
    keywords: [andar, piso, pavimento]
    rivals: [andares, pisos, pavimentos, por andar, número de andares]
    counters: [andar, º andar, "° andar", º piso]
    terms:
      0: [térreo, rés-do-chão, r/c]
      1: [primeiro andar]
      2: [segundo andar]
      3: [terceiro andar]
      4: [quarto andar]
      5: [quinto andar]
  features:
    name: Características
    labels: { outdoors: área externa, building: edifício, interior: interior }
    keywords: [características, comodidades, equipamento, infraestrutura, diferenciais, lazer]
    terms:
      balcony: [varanda, varandas, sacada]
      terrace: [terraço]
      garden: [jardim, quintal]
      pool: [piscina]
      sea-view: [vista para o mar, vista mar, vista de mar]
      parking: [estacionamento, parqueamento, vaga de garagem, vagas de garagem]
      garage: [garagem, garagem box]
      lift: [elevador, elevadores]
      cellar: [arrecadação, cave, porão, depósito privativo]
      step-free: [acessibilidade, mobilidade reduzida, acesso para deficientes]
      new-build: [nova construção, construção nova, lançamento, na planta, em construção]
      furnished: [mobiliado, mobiliada, mobilado, mobilada]
      fitted-kitchen: [cozinha equipada, cozinha planejada, armários na cozinha]
      air-conditioning: [ar condicionado]
      fireplace: [lareira, recuperador de calor]
      underfloor-heating: [piso radiante, piso aquecido, chão radiante]
      pets-allowed: [aceita animais, aceita pet, aceita pets, permite animais, animais permitidos]
