name: Productos
keywords: [producto, productos, tienda, tienda online, carrito, cesta, envío gratis, envío gratuito, gastos de envío,
  despacho a domicilio, retiro en tienda, recogida en tienda, devolución, devoluciones, garantía, en stock,
  disponibilidad, cantidad, unidades, talla, talle, IVA incluido, medios de pago, formas de pago, pago seguro,
  cuotas sin interés, meses sin intereses, especificaciones, ficha técnica, más vendidos, plazo de entrega]
actions: [añadir al carrito, agregar al carrito, añadir a la cesta, agregar al carro, añadir al carro,
  agregar a la bolsa, comprar, comprar ahora, comprar ya, cómpralo ya, lo quiero, añadir a la lista de deseos,
  agregar a la lista de deseos, seleccionar opciones, ir a la tienda, calcular envío, avísame cuando esté disponible,
  tramitar pedido, pujar]
against: [análisis, reseña, comparativa, guía de compra, lo hemos probado, pros y contras, veredicto, foro, foros,
  hilo, receta, recetas, tiempo de preparación, hotel, hoteles, por noche, vuelo, vuelos, pasajes, ida y vuelta,
  comprar entradas, boletos, alquiler, noticias, tutorial, probamos, ranking, los 10 mejores, menú del día,
  restaurante*, billetes, entradas para, planes y precios, motos de segunda mano, motos de ocasión, motos usadas,
  barcos de ocasión, barcos en venta, autocaravana*, caravanas de ocasión, tractores usados]
attributes:
  brand:
    name: Marca
    keywords: [marca, fabricante]
  sku:
    name: Referencia
    keywords: [referencia, ref., código, cód., código de producto, código del producto, código de artículo,
      número de artículo, número de parte, clave]
  gtin:
    name: Código de barras
    keywords: [código de barras, código EAN, código universal de producto]
  availability:
    name: Disponibilidad
    keywords: [disponibilidad, existencias, stock]
    terms:
      in-stock: [en stock, disponible, disponibles, en existencia, hay existencias, stock disponible,
        entrega inmediata, últimas unidades, última unidad]
      out-of-stock: [agotado, agotada, sin stock, fuera de stock, sin existencias, no disponible, no está disponible,
        descatalogado, descontinuado]
  seller:
    name: Vendedor
    keywords: [vendedor, vendido por, vendido y enviado por, ofrecido por, tienda oficial]
  shipping:
    name: Envío
    keywords: [envío, gastos de envío, costo de envío, coste de envío, portes, despacho, flete]
    rivals: [envío gratis a partir de, envío gratis desde, pedidos superiores a, compras superiores a,
      compras mayores a, pedido mínimo]
