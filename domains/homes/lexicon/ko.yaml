name: 부동산
keywords: [부동산, 매물, 아파트, 오피스텔, 빌라, 원룸, 투룸, 매매, 전세, 월세, 보증금, 관리비, 전용면적, 공급면적,
  해당층, 입주가능일, 즉시입주, 공인중개사, 중개보수, 사용승인일, 준공, 세대수, 남향, 역세권, 난방방식, 현관구조,
  융자금, 매물번호, 건축물 용도, 방수]
actions: [매물 문의, 중개사에게 문의, 문자문의, 전화문의, 연락처 보기, 방문예약, 관심매물 등록, 허위매물 신고,
  상담신청, 방 보러가기]
against: [호텔, 모텔, 펜션, 리조트, 게스트하우스, 숙박, 숙소, "1박", 체크인, 체크아웃, 조식, 객실, 대실, 부동산 뉴스,
  시장 동향, 집값 전망, 청약 일정, 대출 금리, 공시지가, 인테리어 시공, 이사 견적, 사무실 임대, 상가 임대, 권리금, 여행, 휴가, 민박, 풀빌라, 한달살기, 시세 동향, 시세 추이, 실거래가 조회,
  통계, 중개업소 찾기, 중개사무소 찾기, 주택담보대출]
attributes:
  title:
    name: 매물명
    keywords: [매물명, 단지명, 건물명]
    markers: [아파트, 오피스텔, 빌라, 원룸, 투룸, 쓰리룸, 주택, 신축, 풀옵션, 역세권, 급매, 올수리, 리모델링, 남향,
      로얄층, 즉시입주, 채광]
  offer:
    name: 거래 유형
    keywords: [거래유형, 거래종류, 거래방식, 거래구분]
    rivals: [전세대, 전세계, 임대인, 임대차보호법]
    terms:
      rent: [임대, 월세, 전세, 전월세, 반전세, 단기임대, 렌트, wolse, jeonse]
      sale: [매매, 분양, 급매, 매매가, 매도, maemae]
  price:
    name: 가격
    keywords: [매매가, 매매가격, 월세, 전세가, 전세금, 임대료, 분양가, 희망가, 매매, 전세]
    rivals: [보증금, 관리비, 융자금, 융자, 대출, 중개보수, 중개수수료, 권리금, 취득세, 재산세, 평당가, 평당, 평단가,
      실거래가, 공시가격, 기보증금, 주차비]
    frames:
      # 월세 1,000/50: a deposit, then the rent, both in units of 10,000 won
      - context: "월세 ?(?:\\d+억 ?)?[\\d,]*(?:천)?(?:만원?)? ?/ ?\\d{1,3}(?:[^\\d,.만원억]|$)"
        extract: "/ ?(\\d{1,3})"
        substitute:
          "$": "0000"
  area:
    name: 면적
    keywords: [전용면적, 전용, 면적, 실평수, 평수, 공급/전용면적, 연면적, 건물면적]
    rivals: [공급면적, 계약면적, 대지면적, 대지지분, 토지면적, 건축면적, 발코니, 서비스면적]
  rooms:
    name: 전체 방 수
    keywords: [총 방수, 전체 방 수]
    rivals: [세대수]
  bedrooms:
    name: 방 수
    keywords: [방수, 방개수, 침실, 침실수, 방수/욕실수, 방/욕실]
    counters: [룸, 베드룸]
    terms:
      1: [원룸]
      2: [투룸]
      3: [쓰리룸]
      4: [포룸]
    frames:
      # 방 3개, 방3 욕실2: the noun comes first
      - context: "(?:^|[ ,/(·])(?:방|침실) ?[1-9](?:개|칸|[ ,/)]|욕|화|$)"
        extract: "[1-9]"
      - context: "방 ?수? ?/ ?욕실 ?수?[: ]*[1-9]"
        extract: "[1-9]"
  location:
    name: 소재지
    keywords: [소재지, 매물위치]
    rivals: [중개사무소, 중개업소, 주변시설]
  bathrooms:
    name: 욕실 수
    keywords: [욕실수, 욕실, 화장실]
    frames:
      - context: "(?:^|[^/ ] ?)(?:욕실|화장실) ?[1-9](?:개|[ ,)]|$)"
        extract: "(?:욕실|화장실) ?([1-9])"
      - context: "방 ?수? ?/ ?욕실 ?수?[: ]*[1-9]개? ?/ ?[1-9]"
        extract: "[1-9]$"
  type:
    name: 매물 종류
    keywords: [매물종류, 매물유형, 건물유형, 건물형태, 주택유형, 방종류]
    rivals: [토지면적, 토지이용, 대지면적]
    terms:
      apartment: [아파트, 오피스텔, 빌라, 연립, 다세대, 주상복합, 도시형생활주택]
      studio: [원룸]
      penthouse: [펜트하우스]
      maisonette: [복층]
      house: [주택, 다가구, 상가주택, 한옥]
      detached: [단독주택, 전원주택, 농가주택]
      semi-detached: [땅콩주택]
      terraced: [타운하우스]
      villa: [별장]
      bungalow: [단층주택]
      room: [고시원, 고시텔, 쉐어하우스, 셰어하우스, 하숙]
      land: [토지, 임야, 나대지]
  floor:
    name: 층
    keywords: [해당층, 층수, 해당층/총층]
    counters: [층]
    rivals: [총층, 전체층, 건물층수, 최고층, 지하, 층 건물]
    frames:
      # 5/15층: the fifth floor of fifteen
      - context: "\\b\\d{1,2}층? ?/ ?\\d{1,2} ?층"
        extract: "^\\d+"
  features:
    name: 옵션
    labels: { outdoors: 야외, building: 건물, interior: 실내 }
    keywords: [옵션, 시설정보, 생활시설, 내부시설, 매물특징]
    terms:
      balcony: [발코니, 베란다]
      terrace: [테라스]
      garden: [정원, 마당]
      pool: [수영장]
      sea-view: [바다 전망, 오션뷰, 바다조망]
      parking: [주차 가능, 주차장]
      garage: [차고]
      lift: [엘리베이터, 승강기]
      cellar: [지하실, 지하창고]
      step-free: [무장애]
      new-build: [신축]
      furnished: [풀옵션, 가구 포함]
      fitted-kitchen: [빌트인 주방, 빌트인]
      air-conditioning: [에어컨]
      fireplace: [벽난로]
      underfloor-heating: [바닥난방, 온돌]
      pets-allowed: [반려동물 가능, 애완동물 가능]
  contact:
    name: 연락처
    keywords: [중개사 연락처]
  image:
    name: 사진
    keywords: [매물사진, 평면도]
  description:
    name: 매물 설명
    keywords: [매물설명, 매물소개]
