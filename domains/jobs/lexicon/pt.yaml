name: Empregos
keywords: [emprego, empregos, vaga de emprego, vagas de emprego, vagas abertas, descrição da vaga, oferta de emprego,
  ofertas de emprego, recrutamento, candidat*, requisitos, responsabilidades, atribuições, qualificações, benefícios,
  oferecemos, oferece-se, procuramos, precisa-se, admite-se, contrata-se, estamos contratando, salário, remuneração,
  CLT, regime de contratação, vale transporte, vale refeição, subsídio de alimentação, escolaridade, habilitações,
  processo seletivo, entrada imediata, pretensão salarial]
actions: [candidatar-se, candidatar-me, candidate-se, candidatar, quero me candidatar, candidatura fácil,
  candidatura simplificada, enviar candidatura, enviar currículo, envie seu currículo, enviar CV, inscreva-se na vaga,
  responder à oferta, salvar vaga, guardar oferta]
against: [quanto ganha, média salarial, salário médio, guia salarial, pesquisa salarial, calculadora de salário,
  modelo de currículo, modelos de currículo, como fazer um currículo, procuro emprego, procuro trabalho, ofereço-me,
  dicas de carreira, guia de profissões, perguntas de entrevista, avaliações de funcionários, avaliações da empresa,
  como é trabalhar, taxa de desemprego, notícias, apostila, currículos, currículo de, buscar candidatos, perfis,
  salários, agências de emprego, empresas de recrutamento, trabalhar na, avaliações, dicas]
attributes:
  title:
    name: Cargo
    keywords: [cargo, função, título da vaga, posição]
    markers: [m/f, f/m, m/f/d, açougueir*, administrador*, administrativ*, advogad*, agente, ajudante*, almoxarife,
      analista*, aprendiz, arquitet*, assessor*, assistente*, atendente*, auditor*, auxiliar*, babá, balconista*,
      barista, cabeleireir*, camareir*, canalizador*, carpinteir*, chefe, colaborador*, comercial, comprador*,
      conferente, consultor*, contabilista, contador*, controlador*, coordenador*, copeir*, corretor*, costureir*,
      cozinheir*, cuidador*, dentista, desenhador*, desenhista, desenvolvedor*, diarista, diretor, diretora, director,
      distribuidor, educador*, eletricista*, electricista*, eletromecânic*, embalador*, empregad*, encanador*,
      encarregad*, enfermeir*, engenheir*, entregador*, escriturári*, especialista*, estagiári*, esteticista,
      estoquista*, executivo, executiva, farmacêutic*, faturista, faxineir*, fiel de armazém, fiscal, fisioterapeuta*,
      fonoaudiólog*, formador*, frentista, fresador*, funileir*, garçom, garçonete, gerente*, gestor*, inspetor*,
      instalador*, instrutor*, jardineir*, líder, lojista, manicure, manobrador*, manobrista, marceneir*, mecânico*,
      médico*, mestre de obras, montador*, motoboy, motorista*, nutricionista, oficial, operador*, operári*,
      orçamentista, padeir*, pasteleir*, pedreir*, pintor*, pizzaiolo, porteir*, preparador*, professor*, programador*,
      projetista, promotor*, psicólog*, recepcionista*, rececionista*, recrutador*, redator*, repositor*,
      representante*, responsável, secretári*, serralheir*, servente*, serviços gerais, soldador*, subgerente,
      supervisor*, talhante, técnico*, técnica, terapeuta, tesoureir*, torneiro, tradutor*, vendedor*, veterinári*,
      vigia, vigilante*, zelador*]
  company:
    name: Empresa
    keywords: [empresa, empregador, nome da empresa, contratante, entidade, sobre a empresa, razão social, anunciante]
    markers: [Ltda., Lda., S.A., S/A, EIRELI, EPP, Unipessoal, SGPS, Cia., grupo, banco, hospital, clínica, fundação,
      universidade, instituto, prefeitura, câmara municipal, consultoria, recursos humanos, trabalho temporário,
      associados, serviços, soluções, indústria, comércio, construtora, transportes, empresa confidencial]
  location:
    name: Local de trabalho
    keywords: [local de trabalho, local da vaga, localização da vaga]
    markers: [remoto, teletrabalho, home office, todo o Brasil, todo Brasil, todo o país, várias localidades,
      estrangeiro]
  salary:
    name: Salário
    keywords: [salário, remuneração, faixa salarial, vencimento, vencimento base, ordenado, salário base,
      salário bruto, salário líquido, bolsa auxílio, bolsa, bruto, brutos, líquido, líquidos]
    rivals: [média salarial, salário médio, salário estimado, bônus, prêmio, prémios, comissão, comissões,
      vale refeição, vale alimentação, vale transporte, VR, VT, subsídio, ajuda de custo, cesta básica, capital social,
      faturamento, volume de negócios]
  employment:
    name: Tipo de contrato
    keywords: [tipo de contrato, regime de contratação, regime, contrato, tipo de vaga, tipo de emprego, jornada,
      horário]
    terms:
      full-time: [tempo integral, período integral, tempo inteiro, horário completo]
      part-time: [meio período, tempo parcial, período parcial]
      permanent: [efetivo, efectivo, CLT, sem termo, prazo indeterminado, tempo indeterminado, permanente]
      temporary: [temporário, temporária, a termo, termo certo, termo incerto, prazo determinado, sazonal, intermitente]
      freelance: [autônomo, PJ, pessoa jurídica, prestador de serviços, prestação de serviços, recibos verdes,
        trabalhador independente]
      internship: [estágio, estagiário, estagiária, estágio profissional]
      apprenticeship: [aprendiz, jovem aprendiz, menor aprendiz]
  workplace:
    name: Modelo de trabalho
    keywords: [modelo de trabalho, modalidade, regime de trabalho]
    terms:
      remote: [remoto, remota, trabalho remoto, teletrabalho, home office]
      hybrid: [híbrido, híbrida, semipresencial, parcialmente remoto]
      on-site: [presencial, no escritório]
  posted:
    name: Data de publicação
    keywords: [data de publicação, publicada, publicado, publicada em, publicado em, anunciada, postada, data,
      atualizada em]
    rivals: [inscrições até, candidaturas até, data limite, prazo, válida até, expira, encerra em, data de início]
  education:
    name: Escolaridade
    keywords: [escolaridade, escolaridade mínima, formação, formação acadêmica, habilitações, habilitações literárias]
    terms:
      secondary: [ensino médio, ensino secundário, "12º ano", "2º grau", segundo grau]
      vocational: [curso técnico, ensino técnico, curso profissional, profissionalizante]
      bachelor: [ensino superior, superior completo, graduação, licenciatura, bacharelado, tecnólogo]
      master: [mestrado, pós-graduação]
      doctorate: [doutorado, doutoramento]
  experience:
    name: Experiência
    keywords: [experiência, experiência mínima, experiência profissional, nível hierárquico, senioridade]
    terms:
      entry: [sem experiência, primeiro emprego, recém-formado, recém-licenciado]
      junior: [júnior, jr.]
      mid: [pleno, nível intermédio]
      senior: [sênior]
      lead: [líder de equipe, líder técnico, chefe de equipa]
  skills:
    name: Competências
    keywords: [competências, habilidades, conhecimentos, tecnologias]
