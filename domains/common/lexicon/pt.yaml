attributes:
  title:
    name: Título
    keywords: [título, título do anúncio]
  description:
    name: Descrição
    keywords: [descrição, descrição completa, observações, observações do vendedor, informações adicionais, resumo]
  image:
    name: Imagem
    keywords: [imagem, imagens, foto, fotos, fotografias, galeria]
  price:
    name: Preço
    keywords: [preço, valor, preço de venda, valor de venda, preço final, preço atual, preço promocional,
      preço especial, preço à vista, à vista, a pronto, por, por apenas, agora, nosso preço, PVP, IVA incluído,
      com IVA, c/ IVA, negociável, bruto, IVA incl., impostos incluídos]
    rivals: [antes, preço anterior, preço antigo, preço original, preço normal, preço de tabela, preço recomendado,
      preço sugerido, PVPR, PVP recomendado, economize, economia de, poupe, poupa, poupança, desconto, parcela,
      parcelas, parcelado, x de, em até, sem juros, com juros, a prazo, prestação, prestações, mensalidade,
      financiamento, entrada, sinal, caução, taxa, taxas, sem IVA, s/ IVA, acresce IVA, frete, portes, cupom, cupão,
      pontos, cashback, preço médio, preço de mercado, preço por unidade, preço líquido, mais IVA, IVA não incluído,
      sem impostos]
  location:
    name: Localização
    keywords: [localização, endereço, morada, local, localidade, cidade, bairro, município, concelho, freguesia,
      distrito, região, zona, localizado em, situado em]
    markers: [rua, avenida, av., travessa, tv., alameda, praça, praceta, largo, estrada, estr., rodovia, rod., beco,
      calçada, quadra, bairro, jardim, jd., vila, vl., parque, setor, conjunto, loteamento, urbanização, urb.,
      freguesia, concelho, distrito de, zona sul, zona norte, zona leste, zona oeste, CEP, s/n]
  contact:
    name: Telefone
    keywords: [telefone, telefones, tel., telef., tlf., fone, celular, cel., telemóvel, tlm., telem., contato,
      contacto, ligue, ligar, WhatsApp]
    rivals: [fax, CNPJ, CPF, NIF, CEP, CRECI, AMI, referência]
  condition:
    name: Condição
    keywords: [condição, estado, estado de conservação]
    terms:
      new: [novo, nova, lacrado, selado, nunca usado, a estrear]
      used: [usado, usada, seminovo, seminova, semi-novo, segunda mão, como novo, como nova, pouco uso]
      refurbished: [recondicionado, recondicionada, remanufaturado]
      damaged: [avariado, avariada, danificado, com defeito, batido, sinistrado, acidentado, salvado, para peças,
        sucata]
