language: es
locale: es-ES
ui: { home: Inicio, next: Siguiente, previous: Anterior, results: "# resultados", sort: Ordenar por, upTo: "Hasta #", details: Ver detalles,
  related: Anuncios similares, featured: Destacado, print: Imprimir, news: Blog, forum: Foro, calendar: Calendario,
  partners: Colaboradores, comments: comentarios, by: Publicado por, reply: Responder, search: Buscar, send: Enviar,
  missing: Página no encontrada, more: Cargar más, cookies: Este sitio utiliza cookies., script: Activa JavaScript.,
  month: al mes, year: al año }
sorts: [Más baratos, Más caros, Más antiguos]
legal: [Quiénes somos, Contacto, Política de privacidad, Aviso legal, Iniciar sesión, Ayuda]
filler: [Nunca cedemos tus datos sin tu permiso., Nuestro equipo responde todos los días laborables.,
  Conviene leer con calma la letra pequeña., Muchas cosas han cambiado desde la primavera pasada.]
topics:
  homes:
    section: Viviendas
    tagline: Pisos y casas en venta y en alquiler
    action: Solicitar visita
    title: "{type} {offer} {variant}"
    variants: [en el centro, junto al parque, con vistas, en zona tranquila, cerca del metro, para entrar a vivir, con mucha luz]
    labels: { price: Precio, offer: Operación, type: Tipo de inmueble, area: Superficie, bedrooms: Dormitorios, bathrooms: Baños, floor: Planta, location: Ubicación }
    brief: { bedrooms: "# dormitorios" }
    terms: { rent: en alquiler, sale: en venta, apartment: Piso, house: Casa }
    blurbs: [Cerca de colegios y comercios., Vivienda recién reformada., Disponible de inmediato., Con certificado energético.]
    headlines: ["El precio de la vivienda en {subject} en {year}", "Qué se consigue en {subject} por {amount}", "Pisos en alquiler en {subject}: guía"]
    prose: ["La media en {subject} llegó a {amount} en {year}.", Los pisos de 2 dormitorios siguen siendo escasos., Las hipotecas marcan el ritmo del mercado.]
  hotels:
    section: Hoteles
    tagline: Hoteles y apartamentos turísticos en alquiler por noches
    action: Reservar ahora
    title: "Hotel {variant} {location}"
    labels: { price: Precio por noche, guests: Huéspedes, rating: Puntuación, location: Destino }
    brief: { guests: "por noche, # huéspedes" }
    terms: { beach: Playa, town: Ciudad }
    blurbs: [Desayuno incluido., Cancelación gratuita., Habitación doble con baño privado., Recepción abierta toda la noche.]
    headlines: ["Un fin de semana en {subject} por {amount}", "Dónde dormir en {subject} en {year}"]
    prose: ["Una noche de hotel en {subject} cuesta unos {amount}.", En agosto conviene reservar con tiempo.]
