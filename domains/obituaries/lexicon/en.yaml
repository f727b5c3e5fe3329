name: Obituaries
keywords: [obituary, obituaries, death notice*, funeral notice*, passed away, passed peacefully, survived by,
  preceded in death, predeceased, in loving memory, in memoriam, beloved, funeral home, funeral service,
  memorial service, visitation, interment, cemetery, crematorium, in lieu of flowers, family flowers only, condolences,
  celebration of life, sadly missed, grandchildren, rest in peace,
  dies at, dead at, has died, is dead, dies aged, died aged, obit]
actions: [send flowers, light a candle, plant a tree, share a memory, sign the guest book, sign guestbook,
  leave a condolence, send condolences, leave a tribute, view obituary]
against: [funeral plans, funeral costs, funeral insurance, caskets, how to write an obituary, wedding announcement*,
  birth announcement*, family tree, biography, death toll]
attributes:
  name:
    name: Name
    keywords: [name, name of deceased, deceased, the late, in loving memory of]
    markers: [née, Jr., Sr., Mr., Mrs., Rev.]
  age:
    name: Age
    keywords: [age, aged, at the age of, at age]
    counters: [years old, years of age, year-old]
    rivals: [married for, years of marriage, wife of, husband of, grandchildren, great-grandchildren, years of service]
    frames:
      # The age between commas after the name: Smith, 84, of …
      - extract: '[a-z.], (\d{1,3}), (?:of|formerly|died|passed|a resident)\b'
  born:
    name: Born
    keywords: [born, born on, was born, date of birth, birth date, DOB, sunrise]
    rivals: [married, graduated, retired]
  died:
    name: Died
    keywords: [died, died on, date of death, passed away, passed away on, passed, peacefully, suddenly,
      departed this life, entered into rest, went home to be with the Lord, date of passing, sunset]
    rivals: [published, posted, married, preceded in death, predeceased]
  funeral:
    name: Funeral
    keywords: [funeral, funeral service, funeral services, funeral mass, requiem mass, Mass of Christian Burial,
      memorial service, service, services, graveside service, celebration of life, burial, interment, cremation,
      will be held]
    rivals: [visitation, viewing, calling hours, friends may call, reposing, published]
  location:
    keywords: [resident of, formerly of, late of, residence, place of death]
