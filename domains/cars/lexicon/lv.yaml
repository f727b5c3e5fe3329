name: Automašīnas
keywords: [automašīn*, vieglie auto, lietoti auto, nobraukums, ātrumkārba, dzinējs, virsbūves tips, tehniskā apskate,
  izlaiduma gads, piedziņa, motora tilpums]
actions: [sazināties ar pārdevēju, parādīt tālruni, pieteikt testa braucienu, pieteikties līzingam]
against: [motocikl*, motoroller*, kravas auto, laivas, rezerves daļas, riepas, auto noma, autonoma, auto ziņas, apskats,
  tests, ziņas, tehniskie dati, forums, noma]
attributes:
  make:
    name: Marka
    keywords: [Marka, ražotājs]
  model:
    name: Modelis
    keywords: [Modelis]
  year:
    name: Izlaiduma gads
    keywords: [Izlaiduma gads, gads, ražošanas gads, pirmā reģistrācija]
    counters: [g., gada, gads]
    rivals: [tehniskā apskate, TA līdz, garantija, datums, publicēts]
  price:
    rivals: [nodoklis, OCTA, KASKO, jauna auto cena]
  mileage:
    name: Nobraukums
    keywords: [Nobraukums, nobrauk.]
    rivals: [sniedzamība, attālums, patēriņš, garantija]
  fuel:
    name: Degviela
    keywords: [Degviela, degvielas tips, dzinēja tips, motors, dzinējs]
    terms:
      petrol: [benzīns, benzīna]
      diesel: [dīzelis, dīzeļdegviela, dīzeļa]
      electric: [elektrība, elektro, elektriskais, elektroauto]
      hybrid: [hibrīds, hibrīda]
      lpg: [gāze, benzīns/gāze]
      cng: [dabasgāze]
      hydrogen: [ūdeņradis]
    rivals: [elektro logi, elektro spoguļi, elektro sēdekļi, elektriskais bagāžnieks]
  transmission:
    name: Ātrumkārba
    keywords: [Ātrumkārba, ātr. kārba, pārnesumkārba]
    terms:
      manual: [manuāla, mehāniskā, mehānika]
      automatic: [automāts, automātiskā, pusautomāts]
    rivals: [automātiskā klimata, automātiskā parkošanās, automātiskā bremzēšana]
  power:
    name: Jauda
    keywords: [Jauda]
