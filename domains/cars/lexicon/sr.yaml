name: Аутомобили
keywords: [аутомобил*, возило, возила, половни, километража, годиште, мењач]
against: [тест, вести, форум, изнајмљивање, мотоцикл*, скутер*]
attributes:
  year:
    name: Годиште
    keywords: [годиште, година производње]
    counters: [годиште, год.]
    rivals: [регистрован до]
  mileage:
    name: Километража
    keywords: [километража, прешао]
  fuel:
    name: Гориво
    keywords: [гориво]
    terms:
      petrol: [бензин]
      diesel: [дизел]
      electric: [електрични погон]
      hybrid: [хибрид]
      lpg: [ТНГ, плин]
      cng: [метан]
  transmission:
    name: Мењач
    keywords: [мењач]
    terms:
      manual: [мануелни, ручни]
      automatic: [аутоматски, аутоматик]
