name: Coches
keywords: [coche, coches, auto, autos, carro, carros, automóvil*, vehículo*, coches de segunda mano, coches de ocasión,
  autos usados, carros usados, seminuevos, kilometraje, combustible, transmisión, caja de cambios, cilindrada,
  carrocería, puertas, concesionari*, matriculación, único dueño, único propietario, ITV, VTV, libro de mantenimiento,
  etiqueta medioambiental, equipamiento, km 0, "0 km", tracción, papeles al día, factura original]
actions: [contactar con el vendedor, contactar al vendedor, contactar vendedor, ver teléfono, mostrar teléfono,
  me interesa, estoy interesado, solicitar prueba, agendar prueba de manejo, reservar coche, resérvalo, apartar auto,
  calcular financiación, simular crédito, cotizar, solicitar información, hacer una oferta, enviar mensaje, te llamamos]
against: [moto, motos, motocicleta*, ciclomotor*, scooter*, cuatrimoto*, quad, barco*, lancha*, embarcaci*, camión,
  camiones, tractor, tractores, autocaravana*, remolques, recambio*, repuesto*, refacciones, autopartes, despiece,
  desguace*, neumáticos, alquiler de coches, alquiler de autos, renta de autos, arriendo de autos, prueba a fondo,
  comparativa, reseña*, noticias, fotos espía, seguro de coche, prueba, pruebas, probamos, análisis, comparación,
  ranking, mejores coches, mejores autos, novedades, ficha técnica, fichas técnicas, foro, foros, alquiler, alquilar,
  renta de carros, coche compartido, por día, motoneta*, motocarro*]
attributes:
  make:
    name: Marca
    keywords: [marca, fabricante]
  model:
    name: Modelo
    keywords: [modelo, línea]
    rivals: [versión, acabado]
  year:
    name: Año
    keywords: [año, año modelo, año del modelo, modelo, mod., año de fabricación, matriculación, año de matriculación,
      fecha de matriculación, primera matriculación, "1ª matriculación", matriculado, matriculado en, del año]
    rivals: [ITV, ITV hasta, próxima ITV, VTV, revisión técnica, tecnomecánica, verificación, SOAT,
      permiso de circulación, tenencia, publicado, actualizado, miembro desde, usuario desde, garantía, garantía hasta,
      última revisión, vencimiento]
  mileage:
    name: Kilometraje
    keywords: [kilometraje, kilómetros, km, kms., recorrido, millaje, odómetro, km recorridos, km reales]
    rivals: [autonomía, distancia, radio de, a la redonda, garantía, al año, por año, anuales, km/año, consumo, cada,
      velocidad máxima, próxima revisión, correa cambiada, emisiones]
  fuel:
    name: Combustible
    keywords: [combustible, tipo de combustible, carburante, motor, tipo de motor, motorización]
    rivals: [elevalunas eléctrico*, alzavidrios eléctrico*, levantavidrios eléctrico*, vidrios eléctricos,
      cristales eléctricos, espejos eléctricos, retrovisor eléctrico, retrovisores eléctricos, asiento eléctrico,
      asientos eléctricos, techo eléctrico, techo solar eléctrico, quemacocos eléctrico, portón eléctrico,
      maletero eléctrico, seguros eléctricos, dirección eléctrica, dirección asistida eléctrica,
      freno de mano eléctrico, freno de estacionamiento eléctrico, cierre eléctrico, ajuste eléctrico,
      regulación eléctrica, autonomía eléctrica, equipo eléctrico, azul eléctrico, azul petróleo]
    terms:
      petrol: [gasolina, nafta, naftero, naftera, bencina, bencinero, gasolinero, sin plomo]
      diesel: [diésel, gasoil, gasóleo, gasolero, turbodiésel, petróleo, petrolero, ACPM]
      electric: [eléctrico, eléctrica, "100% eléctrico", eléctrico puro]
      hybrid: [híbrido, híbrida, híbrido enchufable, híbrido no enchufable, microhíbrido, híbrido ligero,
        híbrido suave, híbrido gasolina, híbrido diésel, electro/gasolina, electro/diésel, gasolina/eléctrico,
        eléctrico/gasolina, gasolina y eléctrico, híbrido/nafta]
      lpg: [GLP, gas licuado, autogás, gas LP, gasolina/GLP, gasolina y GLP, dual GLP]
      cng: [GNC, GNV, gas natural, gas natural comprimido, nafta/GNC, nafta y GNC, gasolina/GNC, gasolina/GNV, dual GNV]
      flex: [flex, flexifuel, gasolina/etanol, nafta/alcohol]
      hydrogen: [hidrógeno, pila de combustible]
  transmission:
    name: Cambio
    keywords: [cambio, tipo de cambio, transmisión, caja, caja de cambios, tipo de caja, caja de velocidades]
    rivals: [climatizador automático, climatizador manual, clima automático, climatización automática,
      aire acondicionado automático, aire acondicionado manual, encendido automático, luces automáticas,
      faros automáticos, limpiaparabrisas automático*, portón automático, cierre automático, frenado automático,
      aparcamiento automático, ajuste manual, regulación manual, manual de usuario, manual del propietario,
      manual de instrucciones, revisión mecánica, garantía mecánica, buena mecánica, excelente mecánica,
      mecánica al día, equipamiento estándar]
    terms:
      manual: [manual, cambio manual, caja manual, transmisión manual, mecánica, mecánico, caja mecánica, estándar,
        std., sincrónico, sincrónica, T/M]
      automatic: [automático, automática, aut., autom., cambio automático, caja automática, transmisión automática,
        secuencial, automática secuencial, semiautomático, semiautomática, automatizada, manual automatizada,
        manual pilotada, doble embrague, variador continuo, T/A]
  features:
    name: Equipamiento
    labels: { equipment: extras }
    keywords: [equipamiento, extras, equipamiento de serie, accesorios, opcionales, características]
    terms:
      comfort: [confort]
      safety: [seguridad]
      media: [multimedia]
      air-conditioning: [aire acondicionado, aire acond., A/A, A/C]
      climate-control: [climatizador, climatizador automático, climatizador bizona, climatización automática,
        aire acondicionado automático]
      heated-seats: [asientos calefactados, asientos calefactables, asientos térmicos, butacas calefaccionadas,
        calefacción de asientos]
      leather-seats: [asientos de cuero, asientos de piel, tapicería de cuero, tapicería de piel, tapizado de cuero,
        vestiduras de piel, cojinería en cuero]
      sunroof: [techo solar, techo panorámico, techo corredizo, quemacocos, techo solar eléctrico]
      power-windows: [elevalunas eléctricos, vidrios eléctricos, cristales eléctricos, alzavidrios eléctricos,
        levantavidrios, levantacristales]
      power-steering: [dirección asistida, dirección hidráulica, dirección eléctrica]
      keyless-entry: [acceso sin llave, arranque sin llave, entrada sin llave, llave inteligente]
      cruise-control: [control de crucero, control crucero, velocidad crucero, regulador de velocidad,
        control de velocidad]
      abs: [ABS, frenos ABS, frenos antibloqueo]
      airbags: [airbags, airbag, bolsas de aire, bolsa de aire]
      stability-control: [control de estabilidad, control electrónico de estabilidad]
      lane-assist: [asistente de carril, mantenimiento de carril, aviso de cambio de carril, alerta de cambio de carril]
      blind-spot-monitor: [detector de ángulo muerto, ángulo muerto, punto ciego]
      parking-sensors: [sensores de aparcamiento, sensor de aparcamiento, sensores de estacionamiento,
        sensor de estacionamiento, sensores de reversa, sensor de retroceso, sensores de parqueo]
      rear-camera: [cámara trasera, cámara de marcha atrás, cámara de reversa, cámara de retroceso,
        cámara de visión trasera]
      alarm: [alarma, alarma antirrobo]
      navigation: [navegador, sistema de navegación, navegador GPS]
      bluetooth: [Bluetooth, manos libres]
      radio: [radio, autorradio, estéreo]
      cd-player: [reproductor de CD, radio CD, lector de CD, cargador de CD]
      smartphone-mirroring: [integración con smartphone, duplicación de pantalla]
      alloy-wheels: [llantas de aleación, llantas de aluminio, rines de aluminio, rines de lujo, aros de aleación]
      tow-bar: [enganche de remolque, bola de remolque, gancho de remolque, tiro de arrastre]
      four-wheel-drive: [tracción total, tracción integral, tracción 4x4, doble tracción, tracción a las cuatro ruedas]
      led-headlights: [faros LED, luces LED, faros full LED]
      xenon-headlights: [faros de xenón, xenón, bixenón]
  body:
    name: Carrocería
    keywords: [carrocería, tipo de carrocería, tipo de vehículo, segmento]
    terms:
      sedan: [berlina, sedán]
      hatchback: [compacto, utilitario]
      estate: [familiar, ranchera, rural, vagoneta]
      suv: [todoterreno, todo terreno, todocamino, campero, jeepeta]
      coupe: [cupé, coupé]
      convertible: [descapotable, convertible, cabrio]
      minivan: [monovolumen, miniván]
      pickup: [pick-up, doble cabina, cabina simple]
      van: [furgoneta, furgón, vehículo comercial]
  colour:
    name: Color
    keywords: [color, color exterior, pintura]
    rivals: [color interior, tapicería, tapizado, vestiduras]
    terms:
      black: [negro, negra]
      white: [blanco, blanca]
      grey: [gris, antracita, plomo, grafito]
      silver: [plata, plateado, gris plata]
      blue: [azul, celeste]
      red: [rojo, roja, granate, burdeos, bordó, guinda, vinotinto]
      green: [verde]
      yellow: [amarillo, amarilla]
      orange: [naranja, anaranjado]
      brown: [marrón, café]
      beige: [beige, beis, crema]
      gold: [dorado, dorada, champán]
      purple: [morado, violeta, lila, púrpura]
  power:
    name: Potencia
    keywords: [potencia, potencia máxima, potencia del motor]
    rivals: [potencia fiscal, caballos fiscales, potencia de carga, batería]
  condition:
    terms:
      new: [nuevo, "0 km", cero kilómetros]
      used: [usado, vehículo de ocasión, seminuevo]
  seller:
    name: Vendedor
    keywords: [vendedor, tipo de vendedor, anunciante]
    terms:
      dealer: [profesional, concesionario, concesionaria, automotora, agencia, compraventa]
      private: [particular, dueño directo, dueño vende, vendedor particular]
  vin:
    name: Número de bastidor
    keywords: [número de bastidor, bastidor, número de chasis, número de serie, NIV]
