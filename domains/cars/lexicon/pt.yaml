name: Carros
keywords: [carro, carros, automóvel, automóveis, veículo, veículos, viatura*, carros usados, seminovos, quilometragem,
  quilómetros, combustível, câmbio, caixa de velocidades, cilindrada, carroceria, carroçaria, portas, concessionári*,
  revenda, stand, único dono, IPVA pago, licenciado, final de placa, final da placa, aceita troca, aceita retoma,
  livro de revisões, laudo cautelar, opcionais, "0 km", mês de registo, IUC]
actions: [falar com o vendedor, contactar vendedor, contactar o vendedor, ver telefone, mostrar número,
  tenho interesse, estou interessado, enviar proposta, faça uma proposta, simular financiamento,
  simule seu financiamento, ver parcelas, agendar visita, agendar test drive, pedir informações, pedir contacto,
  enviar mensagem, reservar viatura]
against: [moto, motos, mota, motas, motocicl*, scooter*, quadriciclo*, barco*, lancha*, caminhão, caminhões, camião,
  camiões, ônibus, trator, tratores, autocaravana*, peças, autopeças, desmanche, pneus, aluguel de carros,
  aluguer de carros, aluguer de automóveis, locadora, ensaio, comparativo, primeiras impressões, notícias, flagra,
  seguro auto, teste, testes, testamos, avaliação, análise, ranking, melhores carros, ficha técnica, fórum, aluguel,
  aluguer, alugar, por dia, motoneta*]
attributes:
  make:
    name: Marca
    keywords: [marca, fabricante, montadora]
  model:
    name: Modelo
    keywords: [modelo]
    rivals: [versão]
  year:
    name: Ano
    keywords: [ano, ano/modelo, ano modelo, ano do modelo, ano de fabricação, ano de fabrico, ano fab., ano de registo,
      primeiro registo, "1º registo", data de registo, data da matrícula, mês/ano, matrícula]
    rivals: [IPVA, licenciado, licenciamento, inspeção, inspecção, inspeção válida até, IPO, IUC, última revisão,
      garantia, publicado, atualizado, membro desde, anunciante desde]
  mileage:
    name: Quilometragem
    keywords: [quilometragem, kilometragem, quilômetros, km, kms., km rodados, rodados, hodômetro]
    rivals: [autonomia, distância, raio, de você, garantia, por ano, km/ano, franquia, consumo, a cada,
      velocidade máxima, próxima revisão, emissões]
  fuel:
    name: Combustível
    keywords: [combustível, tipo de combustível, comb., motor]
    rivals: [vidro elétrico, vidros elétricos, vidros eléctricos, trava elétrica, travas elétricas, trio elétrico,
      retrovisor elétrico, retrovisores elétricos, retrovisores eléctricos, espelhos elétricos, espelhos eléctricos,
      banco elétrico, bancos elétricos, direção elétrica, teto solar elétrico, teto de abrir elétrico, ajuste elétrico,
      regulação elétrica, mala elétrica, porta-malas elétrico, travão de mão elétrico, autonomia elétrica,
      parte elétrica]
    terms:
      petrol: [gasolina, gasol.]
      diesel: [diesel, gasóleo, turbodiesel]
      electric: [elétrico, eléctrico, elétrica, "100% elétrico"]
      hybrid: [híbrido, híbrida, híbrido plug-in, híbrido leve, híbrido (gasolina), híbrido (diesel), híbrido gasolina,
        híbrido diesel, híbrido flex, gasolina e elétrico, gasolina/elétrico, elétrico/gasolina]
      lpg: [GPL, GLP, gasolina/GPL, gasolina e GPL, gasolina + GPL]
      cng: [GNV, GNC, gás natural, kit gás, flex e GNV, flex/GNV, gasolina e gás natural, gasolina/GNV]
      flex: [flex, bicombustível, total flex, totalflex, flexpower, flexone, flexstart, econoflex, hi-flex,
        gasolina e álcool, álcool e gasolina, álcool/gasolina, gasolina/álcool, gasolina/etanol, etanol/gasolina,
        gasolina e etanol]
      hydrogen: [hidrogênio]
  transmission:
    name: Câmbio
    keywords: [câmbio, tipo de câmbio, transmissão, caixa, tipo de caixa, caixa de velocidades]
    rivals: [ar condicionado automático, ar condicionado manual, AC automático, AC manual, climatização automática,
      acendimento automático, faróis automáticos, luzes automáticas, piloto automático, fecho automático,
      travamento automático, frenagem automática, travagem automática, ajuste manual, regulação manual,
      manual do proprietário, manual e chave reserva, manual de instruções, com manual, possui manual]
    terms:
      manual: [manual, câmbio manual, caixa manual, mecânico, mec.]
      automatic: [automático, automática, aut., autom., câmbio automático, caixa automática, automatizado,
        automatizada, manual automatizado, semiautomático, semi-automático, semi-automática, sequencial,
        dupla embreagem, dupla embraiagem]
  features:
    name: Equipamento
    labels: { equipment: acessórios }
    keywords: [equipamento, equipamentos, opcionais, itens de série, itens do veículo, acessórios, extras]
    terms:
      comfort: [conforto]
      safety: [segurança]
      media: [multimídia, multimédia]
      air-conditioning: [ar condicionado, ar cond., A/C]
      climate-control: [ar condicionado automático, ar condicionado digital, ar digital, AC automático,
        climatização automática]
      heated-seats: [bancos aquecidos, bancos dianteiros aquecidos, bancos com aquecimento]
      leather-seats: [bancos de couro, bancos em couro, estofos em pele, bancos em pele]
      sunroof: [teto solar, teto panorâmico, teto de abrir, tecto de abrir, tecto panorâmico]
      power-windows: [vidros elétricos, vidro elétrico, vidros eléctricos, trio elétrico]
      power-steering: [direção assistida, direção hidráulica, direção elétrica, direcção assistida]
      keyless-entry: [chave presencial, acesso sem chave, partida sem chave]
      cruise-control: [piloto automático, controle de cruzeiro, controle automático de velocidade,
        regulador de velocidade]
      abs: [ABS, freios ABS, freio ABS]
      airbags: [airbags, airbag, air bag]
      stability-control: [controle de estabilidade, controlo de estabilidade]
      lane-assist: [assistente de faixa, permanência em faixa, aviso de saída de faixa]
      blind-spot-monitor: [sensor de ponto cego, ponto cego, ângulo morto]
      parking-sensors: [sensores de estacionamento, sensor de estacionamento, sensor de ré]
      rear-camera: [câmera de ré, câmera traseira, câmara de marcha-atrás, câmara traseira]
      alarm: [alarme]
      navigation: [sistema de navegação, navegador GPS]
      bluetooth: [Bluetooth, mãos livres, viva-voz]
      radio: [rádio, auto-rádio]
      cd-player: [leitor de CD, CD player, toca-CD]
      smartphone-mirroring: [espelhamento de celular, espelhamento]
      alloy-wheels: [rodas de liga leve, jantes de liga leve, jantes especiais]
      tow-bar: [engate, gancho de reboque, bola de reboque]
      four-wheel-drive: [tração integral, tração 4x4, tração às quatro rodas, tração nas quatro rodas]
      led-headlights: [faróis de LED, faróis LED, farol de LED]
      xenon-headlights: [faróis de xenônio, faróis de xénon, farol de xenônio, faróis xénon]
  body:
    name: Carroceria
    keywords: [carroceria, carroçaria, segmento, tipo de veículo]
    terms:
      sedan: [sedã, sedan, berlina]
      hatchback: [hatch, citadino, utilitário]
      estate: [perua, carrinha]
      suv: [utilitário esportivo, todo-o-terreno, SUV/TT, jipe]
      coupe: [cupê, coupé]
      convertible: [conversível, descapotável, cabrio]
      minivan: [minivan, monovolume]
      pickup: [picape, pick-up, caminhonete, cabine dupla]
      van: [furgão, comercial ligeiro]
  colour:
    name: Cor
    keywords: [cor, cor exterior, cor externa, pintura]
    rivals: [cor interior, cor interna, estofos, estofamento]
    terms:
      black: [preto, preta]
      white: [branco, branca]
      grey: [cinza, cinzento, grafite, chumbo]
      silver: [prata, prateado, cinza prata]
      blue: [azul]
      red: [vermelho, vermelha, vinho, bordô]
      green: [verde]
      yellow: [amarelo, amarela]
      orange: [laranja]
      brown: [marrom, castanho]
      beige: [bege]
      gold: [dourado, dourada]
      purple: [roxo, roxa, violeta, lilás]
  power:
    name: Potência
    keywords: [potência, potência máxima]
    rivals: [potência de carregamento, bateria]
  price:
    rivals: [tabela FIPE, FIPE, preço FIPE, preço em novo, IPVA, IUC, ISV, assinatura, renting, valor de retoma, seguro]
  condition:
    terms:
      new: [novo, "0 km", zero km]
  seller:
    name: Vendedor
    keywords: [vendedor, tipo de vendedor, anunciante]
    terms:
      dealer: [profissional, concessionária, concessionário, loja, revenda, stand]
      private: [particular, pessoa física]
  vin:
    name: Chassi
    keywords: [chassi, número do chassi, número de chassis, número de quadro]
