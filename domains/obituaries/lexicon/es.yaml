name: Esquelas
keywords: [esquela*, obituario*, necrológica*, avisos fúnebres, defunción, defunciones, falleció, ha fallecido,
  fallecimiento, D.E.P., Q.E.P.D., descanse en paz, santos sacramentos, bendición apostólica, ruegan una oración,
  y demás familia, sus hijos, viuda de, viudo de, le sobreviven, tanatorio, velatorio, capilla ardiente, sepelio,
  funeraria, sus restos, participan su fallecimiento,
  muere, ha muerto, murió, fallece]
actions: [enviar condolencias, dar el pésame, enviar flores, encender una vela, libro de condolencias]
against: [nacimientos, bodas, biografía, seguro de decesos, precios de funerales, sucesos]
attributes:
  name:
    name: Nombre
    keywords: [nombre, fallecido, fallecida, difunto, difunta]
    markers: [don, doña, dña., sr., sra., el señor, la señora]
  age:
    name: Edad
    keywords: [edad, a los, a la edad de]
    counters: [años, años de edad]
  born:
    name: Nacimiento
    keywords: [nacimiento, fecha de nacimiento, nació, nació el, nacido el, nacida el]
  died:
    name: Fallecimiento
    keywords: [fallecimiento, fecha de fallecimiento, fecha de defunción, falleció, falleció el, ha fallecido, murió,
      fallecido el, fallecida el]
    rivals: [publicado, fecha de publicación]
  funeral:
    name: Funeral
    keywords: [funeral, entierro, sepelio, exequias, misa, inhumación, incineración, cremación, conducción, ceremonia]
