name: Notebooks
keywords: [notebook, notebooks, portátil, portáteis, computador portátil, computadores portáteis, PC portátil,
  notebook gamer, portátil gaming, ultraportátil, laptop*, conversível 2 em 1]
against: [celular, celulares, telemóvel, telemóveis, smartphone*, tablet*, computador de mesa,
  computadores de secretária, PC gamer, monitores, placas de vídeo, placas gráficas, capa para, mala para, mochila*,
  bateria para, carregador para, fonte para, tela para, teclado para, suporte para, coluna portátil, consola portátil,
  HD externo, impressora*, análise, resenha, comparativo, testamos, melhores notebooks, melhores portáteis, ranking,
  vale a pena, fórum, notícias]
attributes:
  cpu:
    name: Processador
    keywords: [processador, modelo do processador, tipo de processador, família do processador]
  ram:
    name: Memória RAM
    keywords: [memória RAM, memória, de RAM, memória instalada, memória do sistema, capacidade da memória]
    rivals: [memória de vídeo, memória gráfica, placa de vídeo, placa gráfica, dedicada, dedicados, memória máxima,
      expansível, expansão, até, cache, memória cache, armazenamento, disco rígido, cartão de memória]
  storage:
    name: Armazenamento
    keywords: [armazenamento, capacidade de armazenamento, disco rígido, disco, HD, capacidade do HD,
      capacidade do SSD, capacidade do disco]
    rivals: [memória RAM, de RAM, memória de vídeo, na nuvem, em nuvem, expansível]
  screen:
    name: Tela
    keywords: [tela, tamanho da tela, ecrã, tamanho do ecrã, dimensão do ecrã, diagonal, polegadas]
    rivals: [dimensões, largura, altura, profundidade, espessura]
  cpuSpeed:
    name: Velocidade do processador
    keywords: [velocidade do processador, frequência do processador, frequência, frequência base, clock]
    rivals: [velocidade da memória, frequência da memória, barramento, banda]
  gpu:
    name: Placa de vídeo
    keywords: [placa de vídeo, placa gráfica, gráficos, gráfica, processador gráfico, controlador gráfico]
  os:
    name: Sistema operacional
    keywords: [sistema operacional, sistema operativo, S.O.]
    terms:
      none: [sem sistema operacional, sem sistema operativo, sem S.O., sem sistema]
  weight:
    name: Peso
    keywords: [peso, peso do produto, peso líquido, peso aproximado]
    rivals: [peso com embalagem, peso da embalagem, peso bruto]
