name: Acciones
keywords: [acciones, bolsa, cotización, cotizaciones, bursátil*, capitalización, dividendo*, mercado continuo, índices,
  renta variable, cierre anterior, volumen, emisora*, accionista*]
actions: [comprar acciones, añadir a cartera, agregar al portafolio, añadir a mi lista de seguimiento, ver gráfico]
against: [criptomoneda*, divisas, tipo de cambio, fondos de inversión, materias primas, cómo invertir]
attributes:
  name:
    name: Nombre
    keywords: [nombre, empresa, valor, acción, emisora, especie]
  symbol:
    name: Símbolo
    keywords: [símbolo, ticker, nemotécnico, nemo, clave de pizarra]
  price:
    name: Cotización
    keywords: [cotización, último, últ., último precio, precio, cierre]
    rivals: [apertura, máximo, máx., mínimo, mín., anterior, cierre anterior, capitalización, precio objetivo, compra,
      venta, dividendo, efectivo]
  change:
    name: Variación
    keywords: [variación, var., dif., cambio, variación diaria]
    rivals: [variación anual, var. año, rentabilidad por dividendo]
  volume:
    name: Volumen
    keywords: [volumen, vol., títulos, títulos negociados, acciones negociadas]
    rivals: [volumen medio, volumen promedio, efectivo, monto operado]
