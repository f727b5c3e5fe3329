# The app's text in Korean. Model-written.

common:
  add: 추가
  back: 뒤로
  cancel: 취소
  close: 닫기
  copy: 복사
  copied: 복사됨
  delete: 삭제
  edit: 수정
  remove: 제거
  save: 저장
  saved: 저장됨
  retry: 다시 시도
  loading: 불러오는 중…
  actions: 작업
  name: 이름
  domain: 카테고리
  attribute: 속성
  value: 값
  site: 사이트
  search: 검색
  menu: 메뉴
  skip: 본문 바로가기
  language: 언어
  currency: 통화
  units: 단위
  automatic: 자동
  darkMode: 다크 모드
  signIn: 로그인
  token: 액세스 토큰
  tokenHint: 서버를 시작할 때 설정한 토큰을 입력하세요.

errors:
  title: 문제가 발생했습니다
  offline: 서버가 응답하지 않습니다. Polyglean이 실행 중인지 확인하세요.
  notFound: 페이지를 찾을 수 없습니다
  wrongToken: 이 서버의 토큰이 아닙니다.

search:
  title: 모든 사이트를 내 언어로 검색하세요
  query: 검색어
  placeholder: "예: {example}"
  useSuggestion: ‘{suggestion}’ 사용
  reset: 초기화
  syntax: 검색어 작성법
  syntaxText: 속성과 값을 비교하고, ‘{and}’, ‘{or}’, ‘{xor}’, ‘{not}’ 연산자로 조건을 연결하고, 괄호로 묶으세요. 어떤 언어, 통화, 단위든 쓸 수 있습니다.
  builder: 조건 만들기
  condition: 조건 {number}
  comparison: 비교 방식
  connective: 논리 연산자
  anyText: 모든 텍스트
  hasValue: 값 있음
  addCondition: 조건 추가
  group: 괄호로 묶기
  regroup: 괄호 옮기기
  about: "{attribute} 안내"
  calledOnPages: "페이지 표기: {words}"
  help:
    text: 페이지에 적힌 그대로의 텍스트입니다.
    term: 모든 언어에서 검색됩니다.
    number: 숫자입니다.
    money: 금액입니다. 다른 통화와 기간은 환산됩니다.
    quantity: 측정값입니다. 다른 단위는 환산됩니다.
    date: "연, 월 또는 일입니다(예: 2025-03-31)."
    phone: 전화번호입니다.
    place: 도시나 지역입니다. 어떤 언어의 지명이든 됩니다.
    image: 이미지입니다.
  prefers: "{stereotype} 선호: {preference}"
  low: 낮음
  high: 높음
  shun: "{value} 제외"
  near: "{value} 안팎"
  filters: 필터
  moreFilters: 필터 더보기
  min: 최소
  max: 최대
  period: 기간
  anyPeriod: 전체 기간
  per: { hour: 시간당, day: 일당, week: 주당, month: 월간, year: 연간 }
  showMore: 더보기
  showLess: 접기
  includeGone: 종료된 게시물 포함
  count: "{count, plural, other {게시물 #건}}"
  removeCondition: "{condition} 해제"
  sort: 정렬
  sortDefault: 기본순
  sortBest: 맞춤 추천순
  sortNewest: 최신순
  ascending: "{attribute} 낮은 순"
  descending: "{attribute} 높은 순"
  needsProfile: 선호 조건이 있는 프로필을 선택하면 맞춤 결과를 볼 수 있습니다.
  why: 추천 이유
  view: 보기
  cards: 카드
  table: 표
  charts: 차트
  export: 내보내기
  includeDuplicates: 중복 포함
  select: "{title} 선택"
  selected: "{count, number}건 선택됨"
  showSelected: 선택 항목 보기
  differences: 차이점만
  pages: 페이지
  previous: 이전 페이지
  next: 다음 페이지
  noMatches: 검색 결과가 없습니다
  noMatchesText: 조건을 줄이거나 범위를 넓혀 보세요.
  noListings: 아직 게시물이 없습니다
  noListingsText: 사이트를 추가하면 Polyglean이 게시물을 수집합니다.
  addSite: 사이트 추가
  converted: ≈ 표시는 원래 통화나 단위에서 환산한 값입니다.
  rates: "환율 기준일: {date}."

listing:
  untitled: 제목 없음
  gone: 게시 종료
  goneSince: "{date}부터 원본 사이트에서 내려간 게시물입니다."
  offers: "{count, plural, other {게시물 #건}}"
  thisOffer: 현재 게시물
  notSame: 서로 다름
  separated: 이제 두 게시물이 따로 표시됩니다.
  source: "{site}에서 보기"
  details: 상세 정보
  original: 페이지 원문
  showOnPage: 저장된 페이지에서 보기
  storedPage: 저장된 페이지
  storedPageText: "{date}에 수집한 페이지이며, 각 값을 찾은 위치가 표시되어 있습니다."
  firstSeen: 최초 확인
  lastSeen: 최근 확인
  history: 이력
  back: 재등록
  priceHistory: 가격 변동

market:
  title: 시세
  by: 그룹 기준
  listings: 게시물 수
  median: 중앙값
  lowerQuartile: 1사분위수
  upperQuartile: 3사분위수
  rest: 기타 또는 미기재
  middleHalf: 중간 50%
  distribution: "{attribute} 분포"
  against: "{x} 대비 {y}"
  horizontal: 가로축
  recurring: 월 단위
  once: 일시불
  noFigures: 표시할 수치가 없습니다.
  outliers: "차트 범위 밖: {count, number}건"
  standing: 시세 비교
  low: 시세보다 낮음
  typical: 시세 수준
  high: 시세보다 높음
  cheaperThan: 비슷한 게시물의 {share}보다 낮습니다({count, number}건 비교).
  dearerThan: 비슷한 게시물의 {share}보다 높습니다({count, number}건 비교).
  comparedBy: 비교 기준

sources:
  title: 출처
  lead: 게시물을 가져오는 사이트입니다.
  files: 저장한 파일
  addresses: 주소
  addressesHint: 한 줄에 하나씩 입력하세요. 첫 페이지는 사이트 전체를, 검색 페이지는 그 결과를 뜻합니다.
  options: 옵션 더보기
  delay: 요청 간격(초)
  maxPages: 최대 수집 페이지 수
  details: 각 게시물의 상세 페이지 열기
  start: 시작
  stop: 중지
  resume: 재개
  refresh: 업데이트
  state:
    waiting: 대기 중
    running: 수집 중
    imported: 가져옴
    complete: 완료
    partial: 일부 페이지 실패
    unfinished: 중지됨
    blocked: 차단됨
    unreachable: 연결 불가
  progress: "페이지: {pages, number} · 새 게시물: {added, number}"
  recordsFell: "{date}에 수집된 게시물이 {usual, number}건에서 {now, number}건으로 줄었습니다."
  fieldFell: "{date}에 {attribute} 값이 있는 게시물이 {usual, number, percent}에서 {now, number, percent}로 줄었습니다."
  fallText: 사이트가 바뀌었을 수 있습니다. 회복되거나 승인하기 전에는 게시 종료로 표시하지 않습니다.
  accept: 승인
  prune: 종료된 게시물 삭제
  deleteTitle: "{site} 사이트를 삭제할까요?"
  deleteText: "{count, plural, other {게시물 #건과 그 이력}}이 영구 삭제됩니다."
  discover: 사이트 찾기
  directory: 디렉터리 페이지
  like: 이 페이지와 비슷한 사이트
  useSearch: 검색 엔진 사용
  noSearch: 사용하려면 {one} 또는 {other} 값을 설정하고 서버를 시작하세요.
  discovered: 찾은 사이트
  checked: "{candidates, number}곳 중 {checked, number}곳 확인, {fit, number}곳 적합"
  crawlAll: 모두 수집

saved:
  title: 저장한 검색
  lead: 새 게시물과 가격 인하 소식을 받아 보세요.
  save: 이 검색 저장
  none: 저장한 검색이 없습니다
  noneText: 검색한 뒤 ‘{button}’ 버튼을 누르세요.
  whenNews: 새 소식은 출처를 새로 고칠 때 도착합니다. 자동으로 하려면 {option} 옵션으로 서버를 시작하세요.
  nothingYet: 아직 새 소식이 없습니다
  match: 신규
  cut: 가격 인하
  more: 더보기
  feed: Atom 피드
  webhook: 웹훅
  webhookHint: 선택 사항입니다. 알림을 이 주소로도 보냅니다.
  secret: 서명 비밀 키
  secretOnce: 지금 복사하세요. 다시 표시되지 않습니다.
  newSecret: 새 서명 비밀 키 만들기
  undelivered: "{count, number}건 미전송"
  deleteText: 이 검색과 피드, 알림이 삭제됩니다.

profiles:
  title: 프로필
  lead: 프로필은 언어, 통화, 취향을 기억해 나에게 맞는 순서로 결과를 보여 줍니다.
  profile: 프로필
  guest: 게스트
  guestHint: 게스트의 취향은 학습하지 않습니다. 맞춤 결과를 보려면 프로필을 만들거나 선택하세요.
  new: 새 프로필
  taken: 같은 이름의 프로필이 이미 있습니다.
  deleteWarning: 프로필과 학습한 내용이 모두 삭제됩니다.
  units: 단위
  systems:
    usual: 언어에 맞춤
    metric: 미터법
    imperial: 마일, 피트, 파운드
  learns: 내 검색과 열어 본 게시물로 학습
  stereotypes: 사용자 유형
  stereotypesHint: 나와 비슷한 사람들의 취향에서 시작하세요. 사용자 유형도 이를 선택한 프로필로부터 학습합니다.
  newStereotype: 새 유형
  restore: 기본값 복원
  preferences: 내 선호 조건
  preferencesHint: 사용자 유형이나 학습한 내용보다 더 크게 반영됩니다.
  addPreference: 선호 조건 추가
  wish: 희망 사항
  wishes:
    like: 선호
    avoid: 비선호
    low: 낮을수록 좋음
    high: 높을수록 좋음
    near: 목표값
  importance: 중요도
  learned: 학습한 내용
  nothingLearned: 아직 학습한 내용이 없습니다.
  erase: "{attribute} 학습 내용 지우기"
  eraseAll: 학습 내용 모두 지우기

editor:
  title: 카테고리
  lead: 카테고리는 레코드에 담기는 내용과 언어별 페이지 표기를 정의합니다.
  new: 새 카테고리
  create: 만들기
  samples: 샘플 페이지
  samplesHint: 선택 사항입니다. 저장한 웹페이지의 레코드를 바탕으로 속성을 제안합니다.
  builtIn: 기본 제공
  own: 사용자 지정
  broken: 오류 있음
  attributeCount: "{count, plural, other {속성 #개}}"
  copyHint: 기본 제공 카테고리입니다. 저장하면 내 사본이 만들어져 대신 사용됩니다.
  readOnly: 서버에 이 카테고리의 폴더가 지정되지 않아 변경 사항을 저장할 수 없습니다.
  unsaved: 저장하지 않은 변경 사항
  undo: 실행 취소
  discard: 변경 취소
  conflict: "편집 중 디스크에서 변경됨: {files}"
  keepMine: 내 버전 유지
  attributes: 속성
  words: 단어
  diagram: 다이어그램
  files: 파일
  addAttribute: 새 속성
  apply: 적용
  type: 유형
  types:
    text: 텍스트
    term: 선택지
    number: 숫자
    money: 금액
    quantity: 측정값
    date: 날짜
    phone: 전화번호
    place: 장소
    image: 이미지
  like: 기반 속성
  likeHint: 기본 제공 속성의 설정과 모든 언어의 단어를 가져옵니다.
  terms: 선택지
  newTerm: 새 선택지
  termsHint: 한 줄에 하나씩 입력하세요. 들여 쓰면 상위 선택지 아래로 들어갑니다.
  names: 선택지가 고유 명사임
  many: 레코드 하나에 여러 값 허용
  shared: 페이지에 한 번 적힌 값을 모든 레코드에 적용 가능
  range: 타당한 범위
  cardinality: 레코드당 등장 횟수
  frequency: 등장 횟수
  min: 최소
  average: 평균
  max: 최대
  lists:
    topics: 키워드
    actions: 버튼
    against: 제외어
    keywords: 라벨
    rivals: 혼동하기 쉬운 라벨
    counters: 숫자 뒤 단어
    markers: 값 안의 단어
  wordsHint: 쉼표로 구분하세요. 끝에 *를 붙이면 모든 어미와 일치합니다. 회색 단어는 상속된 것입니다.
  everyLanguage: 모든 언어
  addLanguage: 언어 추가
  machineMade: 자동 생성
  missing: 누락
  onlyOpen: 누락 및 자동 생성만
  translate: 번역
  translateHint: 다른 언어를 기계 번역으로 채웁니다. 사람이 쓴 내용은 유지됩니다.
  translated: 번역 {made, number}개, 미번역 {left, number}개.
  has: 가짐
  legend: 숫자는 레코드당 속성의 등장 횟수(최소:평균:최대)이고, 이중선은 여러 값을 뜻합니다.
  download: 다운로드
  preview: 미리보기
  previewHint: 페이지를 선택하면 편집하면서 추출 결과를 볼 수 있습니다.
  upload: 업로드
  paste: HTML 붙여넣기
  stored: 저장된 페이지
  recordCount: "{count, plural, other {레코드 #개}}"
  recognized: 인식됨
  unrecognized: 이 카테고리의 페이지로 인식되지 않습니다. 페이지의 언어로 키워드를 추가하세요.
  suggestions: 이 페이지의 미등록 단어

label:
  title: 라벨링
  lead: 페이지에서 읽은 내용을 확인하세요. 수정 사항은 해당 사이트에 바로 반영되고 카테고리 학습에도 쓰입니다.
  empty: 아직 라벨링할 페이지가 없습니다
  emptyHint: Polyglean이 저장된 페이지에서 고르게 하거나 직접 저장한 페이지를 업로드하세요.
  choose: 저장된 페이지 고르기
  added: "{count, plural, =0 {저장된 페이지가 더 없습니다} other {페이지 #개를 추가했습니다}}"
  correct: 이 페이지 수정
  upload: 페이지 업로드
  address: 주소
  addressHint: 페이지의 원래 주소입니다. 사이트와 국가를 파악하는 데 쓰입니다.
  page: 페이지
  doubt: 불확실성
  labelled: 라벨링 완료
  progress: "{count, number}개 중 {done, number}개 완료"
  styles: 페이지 원래 스타일
  verdict: 이 페이지에 게시물이 있나요?
  fit: 게시물 있음
  unfit: 게시물 없음
  kind: 페이지 종류
  kinds:
    list: 목록
    detail: 상세
  attributes: 속성
  record: 레코드 {number, number}/{count, number}
  previous: 이전 레코드
  next: 다음 레코드
  addRecord: 레코드 추가
  removeRecord: 이 레코드 제거
  corrected: 수정됨
  selectFirst: 페이지에서 값을 선택한 뒤 해당 속성을 클릭하세요.
  take: 선택한 텍스트를 {attribute}에 사용
  type: "{attribute} 입력"
  typeHint: 페이지의 표기대로 단위나 통화와 함께 입력하세요.
  clear: "{attribute} 지우기"
  absent: 기재 안 됨
  noValue: 이 텍스트에는 {attribute} 값이 없습니다.
  apply: 다른 레코드도 똑같이 수정
  applied: 다른 레코드를 다시 읽었습니다.
  teach: 이 사이트의 다른 페이지에도 수정 사항 적용
  save: 저장 후 계속
  savedAndUpdated: "{count, plural, other {저장했습니다. 기존 게시물 #건이 업데이트되었습니다.}}"
  guidelines: 가이드라인
  rules:
    fit: 주된 내용이 하나 이상의 매물, 상품 또는 공고이면 게시물이 있는 페이지입니다. 기사, 포럼, 첫 페이지는 해당하지 않습니다.
    records: 목록에서는 게시물 하나가 레코드 하나입니다. 상세 페이지에서는 비슷한 게시물을 제외하세요.
    stated: 목록 위 제목을 포함해 페이지에 적힌 내용만 라벨링하세요. 추측하지 마세요.
    selection: 값은 단위나 통화를 포함하고 라벨은 빼고 선택하세요.
    price: 가격은 현재 제시된 금액입니다. 이전 가격, 할부금, 제곱미터당 가격은 아닙니다.
    complete: 저장하기 전에 모든 레코드를 확인하세요. 확인하지 않을 속성은 끄세요.
    teach: 서로 다른 레코드 두 개를 수정하고 나머지는 Polyglean에 맡기세요.
