name: Oferty pracy
keywords: [praca, oferta pracy, oferty pracy, pracodawc*, rekrutacj*, stanowisk*, obowiązki, zakres obowiązków,
  wymagania, oczekujemy, oferujemy, mile widziane, wynagrodzenie, umowa o pracę, umowa zlecenie, etat, benefity,
  zatrudnimy, zatrudnię, poszukujemy, prywatna opieka medyczna, karta sportowa, wymiar pracy, tryb pracy]
actions: [aplikuj, aplikuj teraz, aplikuj szybko, wyślij CV, prześlij CV, załącz CV, odpowiedz na ogłoszenie,
  złóż aplikację, zapisz ofertę, formularz aplikacyjny]
against: [szukam pracy, podejmę pracę, wzór CV, wzory CV, jak napisać, list motywacyjny wzór, baza CV, profil kandydata,
  raport płacowy, mediana zarobków, ile zarabia, średnie zarobki, kalkulator wynagrodzeń, opinie o pracodawcy,
  opinie pracowników, ranking pracodawców, porady zawodowe, opis zawodu, kodeks pracy, pytania rekrutacyjne, zarobki,
  agencje pracy, agencje zatrudnienia, porady, poradnik]
attributes:
  title:
    name: Stanowisko
    keywords: [stanowisko, nazwa stanowiska, na stanowisko, zawód]
    markers: [specjalist*, kierownik, kierowniczka, menedżer*, dyrektor*, koordynator*, asystent*, inżynier,
      programist*, analityk, analityczka, tester, administrator, architekt, projektant*, konstruktor, technolog,
      technik, informatyk, grafik, księgow*, kadrow*, kontroler, audytor, prawnik, radca prawny, referent*, inspektor,
      sekretar*, recepcjonist*, doradca, doradczyni, konsultant*, przedstawiciel*, handlowiec, sprzedawca,
      sprzedawczyni, kasjer*, ekspedient*, opiekun*, agent, telemarketer*, pracownik, pracownica, pomocnik,
      pomoc kuchenna, robotnik, operator, operatorka, monter, elektromonter, serwisant, mechanik, elektromechanik,
      elektryk, automatyk, hydraulik, spawacz, ślusarz, tokarz, frezer, lakiernik, blacharz, stolarz, cieśla, murarz,
      zbrojarz, dekarz, malarz, brukarz, tynkarz, brygadzist*, mistrz, majster, konserwator, kierowca, kurier, dostawca,
      spedytor*, logistyk, dyspozytor*, magazynier*, pakowacz*, kompletator, planist*, kupiec, kucharz, kucharka,
      kelner*, barman*, barist*, piekarz, cukiernik, rzeźnik, sprzątacz*, osoba sprzątająca, pokojowa, ochroniarz,
      portier, lekarz, pielęgniar*, położna, fizjoterapeut*, farmaceut*, ratownik, stomatolog, weterynarz, laborant*,
      psycholog, nauczyciel*, lektor*, wychowawca, trener*, instruktor*, niania, fryzjer*, kosmetyczka, kosmetolog,
      krawcowa, szwaczka, tłumacz, redaktor*, rekruter*, ekspert*, lider, liderka, stażyst*, praktykant*, geodeta,
      kosztorysant, ogrodnik, młodszy, młodsza, starszy, starsza, główny, zastępca, ds., k/m, m/k, k/m/x, k/m/n]
  company:
    name: Firma
    keywords: [firma, pracodawca, nazwa firmy, nazwa pracodawcy, ogłoszeniodawca]
    markers: [sp. z o.o., spółka z o.o., spółka z ograniczoną odpowiedzialnością, S.A., spółka akcyjna, sp. j., sp. k.,
      s.c., spółka, PPHU, P.P.H.U., PHU, P.H.U., FHU, F.H.U., grupa, Polska, bank, szpital, urząd, zakład, zakłady,
      przedsiębiorstwo, fundacja, agencja, uniwersytet, spółdzielnia, kancelaria]
  location:
    name: Miejsce pracy
    keywords: [miejsce pracy, miejsce wykonywania pracy, lokalizacja pracy]
    markers: [cała Polska, zdalnie, praca zdalna, zagranica, za granicą]
  salary:
    name: Wynagrodzenie
    keywords: [wynagrodzenie, pensja, płaca, zarobki, stawka, widełki, brutto, netto, na rękę, wynagrodzenie zasadnicze]
    rivals: [średnie wynagrodzenie, mediana, premia, bonus, dodatek, dieta, dofinansowanie, kapitał zakładowy,
      przychody, obroty, zakwaterowanie, za polecenie]
  employment:
    name: Rodzaj zatrudnienia
    keywords: [rodzaj umowy, typ umowy, forma zatrudnienia, wymiar pracy, wymiar etatu]
    terms:
      full-time: [pełny etat, pełen etat, cały etat, pełny wymiar]
      part-time: [część etatu, niepełny etat, pół etatu, 1/2 etatu, 3/4 etatu, praca dodatkowa]
      permanent: [umowa o pracę, na czas nieokreślony, praca stała, UoP]
      temporary: [praca tymczasowa, na czas określony, praca sezonowa, na zastępstwo, umowa o pracę tymczasową]
      freelance: [kontrakt B2B, B2B, samozatrudnienie, umowa o dzieło, umowa zlecenie, umowa zlecenia]
      internship: [staż, praktyki, praktyka]
      apprenticeship: [przyuczenie do zawodu, nauka zawodu]
  workplace:
    name: Tryb pracy
    keywords: [tryb pracy, model pracy]
    terms:
      remote: [praca zdalna, zdalna, zdalnie]
      hybrid: [praca hybrydowa, hybrydowa, hybrydowo]
      on-site: [praca stacjonarna, stacjonarna, stacjonarnie, w siedzibie firmy]
  posted:
    name: Data publikacji
    keywords: [opublikowano, opublikowana, data publikacji, dodano, dodane, data dodania, odświeżono, aktualizacja]
    rivals: [ważna do, ważne do, ważna jeszcze, wygasa, termin składania, aplikuj do, data rozpoczęcia,
      rozpoczęcie pracy, praca od]
  education:
    name: Wykształcenie
    keywords: [wykształcenie]
    terms:
      secondary: [wykształcenie średnie, matura]
      vocational: [zawodowe, zasadnicze zawodowe, branżowe]
      bachelor: [wykształcenie wyższe, wyższe, licencjat]
      master: [magister, magisterskie]
      doctorate: [doktorat, stopień doktora]
  experience:
    name: Doświadczenie
    keywords: [doświadczenie, poziom stanowiska, staż pracy]
    terms:
      entry: [bez doświadczenia, doświadczenie niewymagane]
      junior: [młodszy specjalista, młodszy]
      mid: [mid, regular]
      senior: [starszy specjalista, starszy, ekspert]
      lead: [lider zespołu, kierownik zespołu]
  skills:
    name: Umiejętności
    keywords: [umiejętności, technologie, kompetencje]
