attributes:
  title:
    name: Título
    keywords: [título, título del anuncio]
  description:
    name: Descripción
    keywords: [descripción, descripción general, descripción del anuncio, observaciones, comentario del anunciante,
      comentarios del vendedor, información adicional, resumen]
  image:
    name: Imagen
    keywords: [imagen, imágenes, foto, fotos, galería]
  price:
    name: Precio
    keywords: [precio, precio de venta, precio final, precio actual, precio al contado, precio contado, al contado,
      de contado, precio oferta, precio de oferta, precio especial, precio rebajado, precio internet, precio online,
      nuestro precio, ahora, por solo, valor, importe, PVP, IVA incluido, IVA incl., con IVA, negociable, conversable,
      bruto, precio bruto, impuestos incluidos]
    rivals: [antes, precio anterior, precio original, precio habitual, precio normal, precio regular, precio de lista,
      precio lista, precio recomendado, PVP recomendado, PVPR, precio sugerido, ahorra, ahorras, ahorro, descuento,
      dto., ha bajado, cuota, cuotas, cuota mensual, cuota inicial, mensualidad*, meses sin intereses, MSI, financiado,
      precio financiado, financiación, financiamiento, fináncialo, a plazos, entrada, enganche, anticipo, pago inicial,
      depósito, fianza, comisión, gastos, sin IVA, IVA no incluido, más IVA, precio sin impuestos, precio neto, envío,
      gastos de envío, cupón, puntos, precio medio, precio promedio, precio de mercado, precio por unidad,
      precio con tarjeta, total adeudado, neto, IVA excluido, sin impuestos]
  location:
    name: Ubicación
    keywords: [ubicación, localización, dirección, domicilio, localidad, población, ciudad, provincia, municipio, zona,
      barrio, distrito, comuna, colonia, región, lugar, ubicado en, ubicada en, situado en, situada en]
    markers: [calle, c/, cl., avenida, av., avda., plaza, pza., paseo, carretera, ctra., camino, ronda, travesía,
      rambla, carrer, rúa, pasaje, bulevar, boulevard, blvd., calzada, carrera, cra., diagonal, transversal, jirón,
      jr., urbanización, urb., fraccionamiento, fracc., colonia, col., barrio, distrito, comuna, alcaldía, delegación,
      municipio, provincia, partido de, región metropolitana, capital federal, CABA, CDMX, D.F., edo., estado de, C.P.,
      s/n, polígono, casco antiguo]
  contact:
    name: Teléfono
    keywords: [teléfono, teléfonos, tel., telf., tlf., tfno., fono, móvil, celular, cel., contacto, llamar, llame al,
      llámanos, WhatsApp, informes]
    rivals: [fax, NIF, CIF, RUT, CUIT, RFC, RUC, referencia]
  condition:
    name: Estado
    keywords: [estado, condición, estado de conservación, estado del artículo]
    terms:
      new: [nuevo, nueva, a estrenar, sin estrenar, sin usar, precintado, nuevo con etiquetas]
      used: [usado, usada, segunda mano, de ocasión, seminuevo, seminueva, como nuevo, como nueva, poco uso, de segunda]
      refurbished: [reacondicionado, reacondicionada, remanufacturado, reconstruido]
      damaged: [averiado, averiada, dañado, dañada, accidentado, siniestrado, chocado, para piezas, para repuestos,
        para despiece, no funciona]
