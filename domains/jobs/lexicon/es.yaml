name: Empleos
keywords: [empleo, empleos, oferta de empleo, ofertas de empleo, oferta de trabajo, ofertas de trabajo,
  bolsa de trabajo, bolsa de empleo, vacante*, puesto, requisitos, requisitos mínimos, funciones, responsabilidades,
  se ofrece, ofrecemos, buscamos, se busca, se necesita, se solicita, se precisa, experiencia mínima, estudios mínimos,
  tipo de contrato, jornada, salario, sueldo, incorporación inmediata, prestaciones de ley, candidat*, postulantes,
  inscritos, proceso de selección, importante empresa]
actions: [inscribirme, inscríbete, inscribirse, inscribirme en esta oferta, postular, postularme, postularse,
  postúlate, postula ahora, aplicar ahora, aplica ahora, solicitar empleo, enviar CV, envía tu CV, enviar currículum,
  enviar hoja de vida, enviar candidatura, guardar oferta, guardar empleo, solicitud sencilla]
against: [cuánto gana, cuánto cobra, salario medio, salario promedio, sueldo medio, sueldo promedio, guía salarial,
  calculadora de sueldo, plantillas de currículum, modelo de currículum, ejemplo de currículum,
  cómo hacer un currículum, busco trabajo, busco empleo, me ofrezco, perfil del profesional, consejos de carrera,
  orientación laboral, preguntas de entrevista, opiniones de empleados, evaluaciones de la empresa,
  cómo es trabajar en, tasa de paro, noticias, temario, currículums, currículum de, hojas de vida, buscar candidatos,
  perfiles, sueldos, salarios, sueldo de, agencias de empleo, empresas de trabajo temporal, trabajar en, opiniones,
  evaluaciones, consejos]
attributes:
  title:
    name: Puesto
    keywords: [puesto, cargo, nombre del puesto, puesto vacante, posición]
    markers: [h/m, m/f, h/m/x, m/h, abogad*, administrador*, administrativ*, agente, albañil*, almacenista,
      almacenero*, analista*, animador*, aprendiz, arquitect*, asesor*, asistente*, auditor*, auxiliar*, ayudante*,
      azafat*, bachero, barista, becari*, bodeguero*, cajero*, cajera*, camarer*, capataz, carnicer*, carpinter*,
      carretiller*, celador*, chef, chófer*, cobrador*, cocinero*, cocinera*, comercial, comprador*, conductor*,
      conserje, consultor*, contable*, contador*, coordinador*, costurer*, cuidador*, delineante, dentista,
      dependient*, desarrollador*, director, directora, diseñador*, docente*, educador*, ejecutivo*, ejecutiva*,
      electricista*, electromecánic*, empacador*, empleado*, empleada*, encargad*, encofrador*, enfermer*, entrenador*,
      especialista*, esteticista, farmacéutic*, fisioterapeuta*, fontaner*, formador*, fresador*, frigorista, garzón,
      gerente*, gerocultor*, gestor*, guardia, higienista, ingenier*, inspector*, instalador*, instructor*, jardiner*,
      jefe, jefa, lavaplatos, líder, limpiador*, logopeda, maestro, maestra, maquinista, mecánico*, médico*,
      mensajero*, meser*, monitor, monitora, montacarguista*, montador*, mozo, moza, mucama, niñera, nutricionista,
      odontólog*, oficial, operador*, operari*, panader*, pasante, pasteler*, peluquer*, peón, pinche, pintor*,
      planificador*, plomer*, practicante*, preparador*, preventista, profesor*, programador*, promotor*, psicólog*,
      químico, recepcionista*, reclutador*, redactor*, repartidor*, reponedor*, repositor*, representante*,
      responsable, secretari*, socorrista, soldador*, subgerente, supervisor*, técnico*, técnica, teleoperador*,
      terapeuta, tesorer*, topógraf*, tornero*, trabajador social, traductor*, transportista, vendedor*, veterinari*,
      vigilante*, atención al cliente, personal de]
  company:
    name: Empresa
    keywords: [empresa, compañía, empleador, nombre de la empresa, razón social, organización, acerca de la empresa,
      sobre la empresa, entidad]
    markers: [S.A., S.L., S.L.U., S.A.U., S.A.S., S.R.L., S.A.C., E.I.R.L., S.A. de C.V., S. de R.L., SpA, Ltda., Cía.,
      C.A., S. Coop., ETT, grupo, corporación, banco, hospital, clínica, fundación, universidad, instituto,
      ayuntamiento, municipalidad, consultores, consultora, asociados, servicios, soluciones, industrias, laboratorios,
      constructora, distribuidora, empresa confidencial, importante empresa]
  location:
    name: Ubicación
    keywords: [lugar de trabajo, centro de trabajo, ubicación del empleo, zona de trabajo]
    markers: [remoto, en remoto, teletrabajo, desde casa, toda España, todo el país, a nivel nacional,
      varias ubicaciones]
  salary:
    name: Salario
    keywords: [salario, sueldo, remuneración, retribución, salario bruto, salario neto, sueldo bruto, sueldo neto,
      sueldo base, sueldo líquido, renta líquida, rango salarial, banda salarial, compensación, bruto, brutos, neto,
      netos]
    rivals: [salario medio, salario promedio, sueldo medio, sueldo promedio, salario estimado, bono, bonos,
      bonificación, comisiones, incentivos, variable, dietas, viáticos, plus, vales de despensa, auxilio de transporte,
      capital social, facturación, inversión]
  employment:
    name: Tipo de contrato
    keywords: [tipo de contrato, contrato, jornada, tipo de jornada, jornada laboral, tipo de empleo, contratación,
      dedicación]
    terms:
      full-time: [jornada completa, tiempo completo]
      part-time: [jornada parcial, media jornada, tiempo parcial, medio tiempo, por horas]
      permanent: [indefinido, contrato indefinido, término indefinido, tiempo indeterminado, contrato fijo, permanente]
      temporary: [temporal, duración determinada, tiempo determinado, término fijo, plazo fijo, eventual, obra o labor,
        obra y servicio, interinidad, temporario]
      freelance: [autónomo, por cuenta propia, prestación de servicios, por honorarios, monotributista,
        contrato mercantil]
      internship: [prácticas, pasantía, pasantías, beca, becario, práctica profesional, practicante]
      apprenticeship: [aprendiz, contrato de aprendizaje, contrato formativo, formación dual]
  workplace:
    name: Modalidad
    keywords: [modalidad, modalidad de trabajo]
    terms:
      remote: [remoto, remota, en remoto, teletrabajo, solo teletrabajo, desde casa, trabajo a distancia]
      hybrid: [híbrido, híbrida, semipresencial, presencial y remoto, teletrabajo parcial]
      on-site: [presencial, en oficina]
  posted:
    name: Fecha de publicación
    keywords: [fecha de publicación, publicado, publicada, publicado el, publicada el, fecha de la oferta, fecha,
      actualizado, actualizada]
    rivals: [fecha límite, fecha de cierre, plazo, vence, caduca, expira, válida hasta, fecha de inicio,
      fecha de incorporación, fecha de contratación, fecha de finalización]
  education:
    name: Estudios
    keywords: [estudios, estudios mínimos, formación, educación mínima, nivel de estudios, escolaridad, titulación]
    terms:
      secondary: [secundaria, bachillerato, educación secundaria, secundario completo, preparatoria, enseñanza media,
        graduado escolar, E.S.O.]
      vocational: [formación profesional, ciclo formativo, FP, grado medio, grado superior, carrera técnica,
        tecnicatura, tecnólogo, terciario]
      bachelor: [licenciatura, grado universitario, grado en, diplomatura, título universitario,
        titulación universitaria, universitario, licenciado, pregrado]
      master: [máster, maestría, magíster, posgrado, postgrado]
      doctorate: [doctorado]
  experience:
    name: Experiencia
    keywords: [experiencia, experiencia mínima, experiencia requerida, años de experiencia, nivel de experiencia]
    terms:
      entry: [sin experiencia, primer empleo, recién titulado, recién egresado, no se requiere experiencia]
      junior: [júnior, jr.]
      mid: [semi sénior, semisénior, ssr., nivel intermedio]
      senior: [sénior]
      lead: [jefe de equipo, líder de equipo, líder técnico, jefatura]
  skills:
    name: Conocimientos
    keywords: [conocimientos, conocimientos necesarios, habilidades, competencias, aptitudes, tecnologías]
