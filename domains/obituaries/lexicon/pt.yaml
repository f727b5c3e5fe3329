name: Obituários
keywords: [obituário*, necrologia, nota de falecimento, notas de falecimento, falecimento*, faleceu, óbito*, funeral,
  funerária, velório, sepultamento, cemitério, capela mortuária, casa mortuária, missa de sétimo dia, missa do 7º dia,
  descanse em paz, paz à sua alma, família enlutada, restante família, deixa os filhos, deixa esposa, pesar,
  condolências]
actions: [enviar condolências, deixar condolências, enviar flores, acender uma vela, prestar homenagem,
  livro de condolências]
against: [nascimentos, casamentos, biografia, plano funerário, preço de funeral]
attributes:
  name:
    name: Nome
    keywords: [nome, falecido, falecida]
    markers: [sr., sra., dona, senhor, senhora]
  age:
    name: Idade
    keywords: [idade, aos, com a idade de]
    counters: [anos, anos de idade]
  born:
    name: Nascimento
    keywords: [nascimento, data de nascimento, nasceu, nascido em, nascida em]
  died:
    name: Falecimento
    keywords: [falecimento, data de falecimento, data do falecimento, data do óbito, faleceu, falecido em, falecida em,
      morreu]
    rivals: [publicado em, data de publicação]
  funeral:
    name: Funeral
    keywords: [funeral, sepultamento, data do sepultamento, enterro, cremação, exéquias, cerimónias fúnebres,
      missa de corpo presente]
