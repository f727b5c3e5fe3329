name: 한국어
numbers:
  1: [한, 하나, 원]
  2: [두, 둘, 투]
  3: [세, 셋, 쓰리]
  4: [네, 넷, 포]
  5: [다섯]
  6: [여섯]
  7: [일곱]
  8: [여덟]
  9: [아홉]
  10: [열]
multipliers:
  1000: [천]
  10000: [만]
  1000000: [백만]
  10000000: [천만]
  100000000: [억]
  1000000000000: [조]
currencies:
  KRW: [원, 원화]
  USD: [달러, 미국 달러]
  EUR: [유로]
  JPY: [엔화]
  CNY: [위안]
  GBP: [영국 파운드]
units:
  km: [킬로미터, 킬로, 키로]
  mi: [마일]
  m: [미터]
  cm: [센티미터, 센티, 센치]
  in: [인치, 형]
  m2: [제곱미터, 평방미터]
  sqft: [제곱피트, 평방피트]
  pyeong: [평, 평형, py]
  ha: [헥타르]
  acre: [에이커]
  MB: [메가바이트, 메가]
  GB: [기가바이트, 기가, G]
  TB: [테라바이트, 테라]
  kW: [킬로와트]
  PS: [마력]
  GHz: [기가헤르츠]
  MHz: [메가헤르츠]
  kg: [킬로그램]
  g: [그램]
  lb: [파운드]
  l: [리터]
  cc: [씨씨]
  percent: [퍼센트]
periods:
  hour: [시급, 시간당]
  day: [일급, 일당, 하루당]
  week: [주급, 매주]
  month: [월급, 월세, 매월, 매달, 월급여, 월 임대료, 월평균]
  year: [연봉, 매년, 연간]
durations:
  minute: [분]
  hour: [시간]
  day: [일, 일간]
  week: [주, 주일, 주간]
  month: [개월, 달, 월]
  year: [년, 년간]
cues:
  next: [다음, 다음 페이지, 다음으로]
  previous: [이전, 이전 페이지, 이전으로]
  results: [검색결과, 정렬, 필터, 상세검색, 검색조건, 조건 초기화, 선택 초기화, 최신순, 인기순, 추천순, 정확도순,
    등록일순, 낮은가격순, 높은가격순, 판매량순, 마감일순, 개씩 보기, 결과 내 검색, 개의 상품, 개의 매물]
  related: [추천 상품, 관련 상품, 연관 상품, 비슷한 상품, 함께 본, 함께 구매한, 최근 본, 오늘 본, 비슷한 매물,
    추천 매물, 주변 매물, 다른 매물, 동급매물, 비슷한 차량, 추천 차량, 다른 차량, 비슷한 공고, 유사 공고, 추천 공고,
    다른 공고, 추천 채용, 이런 상품은 어때요, 판매자의 다른, 다른 고객이]
  sponsored: [광고, 스폰서, 프리미엄, 우대등록, 파워링크, 스페셜, 파워클릭]
  article: [댓글, 답글, 댓글쓰기, 작성자, 글쓴이, 기자, 기사입력, 관련기사, 이전글, 다음글, 게시판, 게시글, 글쓰기,
    추천수, 트랙백, 무단전재, 재배포 금지, 포스팅, 목차]
  chrome: [로그인, 로그아웃, 회원가입, 마이페이지, 고객센터, 이용약관, 개인정보처리방침, 개인정보취급방침,
    청소년보호정책, 회사소개, 사이트맵, 공지사항, 자주 묻는 질문, 제휴문의, 광고문의, 사업자등록번호, 통신판매업,
    이메일무단수집거부, 전체메뉴, 본문 바로가기, 맨위로, 앱 다운로드, 이용안내]
  more: [상세보기, 자세히 보기, 더보기, 상세정보, 미리보기, 새창보기, 찜하기, 관심상품, 관심매물, 관심등록, 스크랩,
    비교하기, 공유하기, 즐겨찾기]
  range: ["~", 에서, 부터]
  from: [부터, 이상, 최저, 최소]
  upTo: [까지, 이하, 이내, 미만, 최대]
  per: [당, 마다]
  negation: [없음, 불가, 미포함, 미장착, 미탑재, 미지원, 안됨]
  today: [오늘, 금일, 방금]
  yesterday: [어제]
  ago: [전]
query:
  operators:
    and: [그리고, 및, 이고]
    or: [또는, 혹은, 이거나]
    xor: [배타적 또는]
    not: [부정]
    "=": [같음]
    "!=": [같지 않음]
    "<": [보다 작음]
    "<=": [최대]
    ">": [보다 큼]
    ">=": [최소]
    between: [범위]
    in: [중 하나]
    contains: [포함]
    has: [값 있음]
  afterValue:
    "!=": [아님, 제외, 이 아님, 가 아님]
    "<": [미만]
    "<=": [이하, 이내, 이전, 까지]
    ">": [초과]
    ">=": [이상, 이후]
    between: [사이]
    contains: [포함, 을 포함, 를 포함]
  particles: [은, 는, 이, 가, 에]
  timeWords: [이전, 이후]
  attributes:
    site: [사이트]
    url: [링크]
    country: [국가]
    language: [언어]
    firstSeen: [최초 확인일]
    lastSeen: [최종 확인일]
    status: [게시 상태]
    group: [중복 그룹]
  terms: { active: [게시 중], gone: [게시 종료] }
  units:
    mi: [마일]
    in: [인치]
    sqft: [제곱피트]
    pyeong: [평]
    PS: [마력]
  multipliers: { 10: [십], 100: [백] }
  messages:
    noDomain: “{text}” 분야가 없습니다.
    noAttribute: “{text}” 항목이 없습니다.
    noValue: “{text}”은(는) {attribute}의 값이 아닙니다.
    unknownName: "{attribute}: “{text}”은(는) 알려진 이름이 아닙니다."
    didYouMean: “{name}”을(를) 찾으셨나요?
    chooseFrom: "선택 가능: {names}."
    noRate: “{text}”의 환율이 없습니다.
    tooLong: 검색식은 최대 {limit}자입니다.
    tooDeep: 중첩은 최대 {limit}단계입니다.
    tooMany: 검색식에 단어와 값이 너무 많습니다. 일부를 빼 주세요.
    notClosed: 이 {text} 기호가 닫히지 않았습니다.
    notOpened: 이 {text} 기호가 열린 적이 없습니다.
    misplaced: “{text}”은(는) 여기에 올 수 없습니다. 기호가 든 글은 따옴표로, 목록은 괄호로 묶으세요.
    missingCondition: 여기에 조건이 필요합니다.
    missingAttribute: 여기에 항목이 필요합니다.
    missingValue: 여기에 값이 필요합니다.
    missingWord: 여기에 “{text}”이(가) 필요합니다.
    wrongOperator: “{text}”은(는) {attribute}에 쓸 수 없습니다.
    expected: "{attribute}에는 “{text}” 대신 {example} 같은 값이 필요합니다."
    ambiguous: “{text}”은(는) 두 가지로 읽힙니다. {first} 또는 {second}(으)로 쓰세요.
    listOrNumber: 숫자 하나인가요, 여러 개인가요? 목록에서는 쉼표 뒤를 띄어 쓰세요.
    backwardRange: 이 범위는 시작보다 먼저 끝납니다.
    assumed: "{attribute}: “{text}”을(를) {value}(으)로 해석했습니다."
    matches: "건수: {count}"
    converted: "≈ 표시는 환산한 값입니다. 환율 기준일: {date}."
    otherFormats: 다른 형식에는 {names} 포함
