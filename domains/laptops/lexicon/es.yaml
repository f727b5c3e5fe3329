name: Portátiles
keywords: [portátil, portátiles, ordenador portátil, ordenadores portátiles, computadora portátil, computador portátil,
  computadores portátiles, PC portátil, portátil gaming, ultraportátil*, laptop*, notebook*, convertible 2 en 1]
against: [móvil, móviles, celular, celulares, teléfono móvil, tableta*, sobremesa, de escritorio, todo en uno,
  monitores, tarjetas gráficas, placas de video, funda, fundas, mochila*, maletín, batería para, cargador para,
  pantalla para, teclado para, soporte para, base refrigeradora, altavoz portátil, parlante portátil, consola portátil,
  disco duro externo, impresora*, análisis, reseña, comparativa, probamos, mejores portátiles, mejores laptops, ranking,
  guía de compra, foro, noticias]
attributes:
  cpu:
    name: Procesador
    keywords: [procesador, microprocesador, modelo de procesador, modelo del procesador, tipo de procesador,
      familia de procesador]
  ram:
    name: Memoria RAM
    keywords: [memoria RAM, memoria, de RAM, memoria interna, memoria instalada, memoria del sistema,
      capacidad de memoria]
    rivals: [memoria gráfica, memoria de vídeo, tarjeta gráfica, dedicados, dedicada, memoria máxima,
      memoria interna máxima, RAM máxima, ampliable, expandible, hasta, caché, memoria caché, disco duro,
      almacenamiento, tarjeta de memoria]
  storage:
    name: Almacenamiento
    keywords: [almacenamiento, disco duro, disco rígido, disco, disco sólido, unidad de estado sólido,
      capacidad de disco, capacidad de almacenamiento, capacidad total de almacenaje]
    rivals: [memoria RAM, de RAM, memoria gráfica, en la nube, almacenamiento en la nube, ampliable, caché]
  screen:
    name: Pantalla
    keywords: [pantalla, tamaño de pantalla, tamaño de la pantalla, diagonal de la pantalla, pulgadas]
    rivals: [dimensiones, ancho, alto, profundidad, grosor]
  cpuSpeed:
    name: Velocidad del procesador
    keywords: [velocidad del procesador, frecuencia del procesador, frecuencia, frecuencia base, velocidad de reloj]
    rivals: [velocidad de memoria, frecuencia de memoria, bus, wifi, banda]
  gpu:
    name: Tarjeta gráfica
    keywords: [tarjeta gráfica, gráfica, gráficos, tarjeta de video, placa de video, controlador gráfico,
      adaptador gráfico, procesador gráfico, coprocesador gráfico]
  os:
    name: Sistema operativo
    keywords: [sistema operativo, S.O., sistema operativo instalado]
    terms:
      none: [sin sistema operativo, sin S.O., sin SO, sin sistema]
  weight:
    name: Peso
    keywords: [peso, peso del producto, peso neto]
    rivals: [peso del paquete, peso con embalaje, peso bruto, peso de envío]
