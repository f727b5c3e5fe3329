name: Viviendas
keywords: [inmueble*, inmobiliari*, vivienda*, propiedades, bienes raíces, finca raíz, pisos, departamento,
  departamentos, apartamento*, chalet*, dormitorio*, habitaciones, recámara*, alcobas, ambientes, baños,
  superficie construida, superficie útil, superficie cubierta, m² construidos, certificado energético,
  gastos de comunidad, expensas, gastos comunes, antigüedad, obra nueva, trastero, cochera, estrato, ascensor,
  armarios empotrados, cocina integral, living comedor, apto crédito]
actions: [contactar con el anunciante, contactar al anunciante, contactar agente, contactar inmobiliaria, ver teléfono,
  solicitar visita, concertar visita, agendar visita, pedir visita, solicitar información, pedir más información,
  me interesa, enviar consulta, enviar mensaje, hacer una contraoferta, avísame si baja, calcular hipoteca]
against: [hotel, hoteles, hostal*, albergue*, casas rurales, alquiler vacacional, alquileres vacacionales,
  renta vacacional, apartamentos turísticos, por noche, noches, huésped, huéspedes, viajeros, desayuno incluido,
  media pensión, todo incluido, cancelación gratuita, fecha de llegada, fecha de salida, informe de precios,
  evolución del precio, mercado inmobiliario, guía de hipotecas, mejores hipotecas, euríbor, noticias,
  ideas de decoración, vacaciones, vacacional*, alojamiento*, hospedaje*, escapada*, casa rural, alquiler temporario,
  precio de la vivienda, precio del metro cuadrado, precio medio, índice de precios, estadísticas, inmobiliarias en,
  agencias inmobiliarias, directorio, hipotecas, crédito hipotecario]
attributes:
  title:
    markers: [piso, departamento, depto., apartamento, casa, chalet, ático, dúplex, estudio, monoambiente, adosado,
      villa, vivienda, en venta, en alquiler, en renta, en arriendo, se vende, se alquila, luminoso, luminosa,
      reformado, amplio, amplia, acogedor, hermoso, hermosa, céntrico, a estrenar, con terraza, con vistas]
  offer:
    name: Operación
    keywords: [operación, tipo de operación, tipo de oferta, tipo de negocio]
    rivals: [renta per cápita, punto de venta, venta de entradas, renta variable]
    terms:
      rent: [alquiler, alquileres, alquilar, en alquiler, se alquila, alquilo, alquila, renta, rentar, en renta,
        se renta, rento, arriendo, arriendos, arrendar, en arriendo, se arrienda, arrendamiento, precio de alquiler,
        renta mensual, canon de arrendamiento]
      sale: [venta, ventas, en venta, a la venta, se vende, vendo, vende, comprar, compra, preventa, precio de venta,
        valor de venta]
  price:
    name: Precio
    keywords: [alquiler, precio de alquiler, alquiler mensual, renta, renta mensual, arriendo, valor arriendo, canon,
      precio de venta, valor de venta]
    rivals: [gastos de comunidad, comunidad, expensas, gastos comunes, G.C., administración, mantenimiento,
      cuota de mantenimiento, alícuota, condominio, fianza, depósito, garantía, honorarios, comisión, IBI, ABL,
      predial, contribuciones, arbitrios, impuestos, hipoteca, dividendo, precio por m², precio/m², precio del m²,
      valor m², por metro cuadrado, garaje opcional, suministros, ahorro aportado]
  area:
    name: Superficie
    keywords: [superficie, sup., superficie construida, superficie útil, superficie cubierta, sup. cubierta, sup. útil,
      superficie habitable, área, área construida, área privada, área techada, construcción, construidos, útiles,
      cubiertos, cub., m² construidos, metros cuadrados, metros, metraje, tamaño]
    rivals: [parcela, terreno, superficie del terreno, superficie de parcela, área del terreno, área de terreno, lote,
      solar, terraza, superficie terraza, balcón, jardín, patio, cocina, salón, garaje, trastero, bodega, descubierta,
      superficie descubierta, semicubierta, frente, fondo]
  rooms:
    name: Ambientes
    keywords: [ambientes, cantidad de ambientes, estancias]
    counters: [ambientes, ambiente, amb., ambs., estancias]
    terms:
      1: [monoambiente, monoambientes]
  bedrooms:
    name: Dormitorios
    keywords: [dormitorios, habitaciones, recámaras, alcobas, cuartos, número de habitaciones, nº de habitaciones,
      nº de dormitorios, hab., dorm.]
    rivals: [camas, plazas, cuarto de servicio, habitación de servicio]
    counters: [dormitorios, dormitorio, dorm., dorms., dor., habitaciones, habitación, hab., habs., habit., recámaras,
      recámara, rec., recs., alcobas, alcoba, alc., cuartos, cuarto, piezas, pieza]
    frames:
      - extract: \b([1-6])D ?[/+-]? ?[1-5]B\b
  bathrooms:
    name: Baños
    keywords: [baños, baño, cuartos de baño, número de baños, nº de baños, baños completos]
    rivals: [medios baños, medio baño, toilette, toilettes]
    counters: [baños, baño, cuartos de baño, cuarto de baño, baños completos, baño completo, aseos, aseo]
    frames:
      - extract: \b[1-6]D ?[/+-]? ?([1-5])B\b
  type:
    name: Tipo de inmueble
    keywords: [tipo de inmueble, tipo de propiedad, tipo de vivienda, tipología]
    rivals: [primer piso, segundo piso, tercer piso, cuarto piso, quinto piso, último piso, piso radiante,
      piso flotante, pisos de madera, piso de madera, número de piso, cantidad de pisos, casa club, energía solar,
      panel solar, calentador solar, superficie del terreno, área de terreno, área del terreno]
    terms:
      apartment: [piso, pisos, apartamento, apartamentos, departamento, departamentos, depto., dpto., depa, apto.]
      studio: [estudio, monoambiente, apartaestudio, loft]
      penthouse: [ático, áticos, sobreático]
      maisonette: [dúplex, tríplex]
      house: [casa, casas, chalet, chalets, chalé, casa de pueblo, casa de campo, casa quinta, masía, cortijo, caserío]
      detached: [casa independiente, chalet independiente, casa sola, unifamiliar, vivienda unifamiliar]
      semi-detached: [pareado, chalet pareado, casa pareada]
      terraced: [adosado, adosados, chalet adosado, casa adosada]
      villa: [villa, villas]
      bungalow: [bungaló, bungalow]
      room: [habitación en piso compartido, habitación en alquiler, alquiler de habitaciones, piso compartido,
        cuarto en renta]
      land: [terreno, terrenos, parcela, solar, lote, finca rústica]
  floor:
    name: Planta
    keywords: [planta, piso, nivel, número de piso, altura]
    rivals: [plantas, pisos, niveles, número de plantas, cantidad de pisos]
    counters: [planta, ª planta, º piso, er piso, do piso, to piso]
    terms:
      0: [planta baja, bajo exterior, bajo interior]
      1: [primera planta, primer piso]
      2: [segunda planta, segundo piso]
      3: [tercera planta, tercer piso]
      4: [cuarta planta, cuarto piso]
      5: [quinta planta, quinto piso]
  features:
    name: Características
    labels: { outdoors: exteriores, building: edificio, interior: interior }
    keywords: [características, características básicas, equipamiento, comodidades, amenidades, extras, instalaciones]
    terms:
      balcony: [balcón, balcones]
      terrace: [terraza, terrazas, azotea]
      garden: [jardín, jardín privado]
      pool: [piscina, alberca, pileta]
      sea-view: [vistas al mar, vista al mar]
      parking: [aparcamiento, estacionamiento, estacionamientos, parqueadero, parqueo, plaza de parking]
      garage: [garaje, plaza de garaje, cochera, cocheras]
      lift: [ascensor, elevador]
      cellar: [trastero, sótano, baulera, bodega]
      step-free: [accesible, acceso adaptado, movilidad reducida, acceso para discapacitados]
      new-build: [obra nueva, nueva construcción, a estrenar, en pozo, sobre planos]
      furnished: [amueblado, amueblada, amoblado, amoblada, con muebles]
      fitted-kitchen: [cocina equipada, cocina amueblada, cocina integral]
      air-conditioning: [aire acondicionado, minisplit]
      fireplace: [chimenea, hogar a leña]
      underfloor-heating: [suelo radiante, losa radiante, piso radiante]
      pets-allowed: [admite mascotas, se admiten mascotas, acepta mascotas, se aceptan mascotas, mascotas permitidas,
        apto mascotas]
