name: 중고차
keywords: [중고차, 자동차, 차량, 국산차, 수입차, 연식, 주행거리, 배기량, 변속기, 무사고, 사고이력, 보험이력, 성능점검,
  성능기록부, 차량번호, 제시번호, 압류, 저당, 매매상사, 매매단지, 실매물, 허위매물, "1인신조", 비흡연, 단순교환,
  인증중고차, 이전등록비, 풀옵션, 최초등록, 년식]
actions: [구매상담, 구매문의, 차량문의, 방문예약, 전화상담, 문자상담, 판매자에게 문의, 할부 계산, 총비용 계산,
  홈서비스 신청, 시승신청, 보험료 조회]
against: [오토바이, 바이크, 스쿠터, 이륜차, 자전거, 보트, 화물차, 덤프트럭, 특장차, 중장비, 굴삭기, 트랙터,
  자동차 부품, 중고부품, 차량용품, 타이어 교체, 렌터카, 렌트카, 카셰어링, 시승기, 시승 후기, 자동차 뉴스, 신차 소식,
  출시 예정, 동호회, 정비 후기, 폐차, 시세표, 시승, 리뷰, 비교 시승, 비교 분석, 순위, 랭킹, 뉴스, 제원, 포럼, 렌트, 렌탈, 대여, 모터사이클, 원동기]
attributes:
  title:
    name: 차량명
    keywords: [차량명, 차명]
  make:
    name: 제조사
    keywords: [제조사, 브랜드, 메이커]
  model:
    name: 모델
    keywords: [모델, 모델명, 차종, 차명]
  year:
    name: 연식
    keywords: [연식, 년식, 최초등록, 최초등록일, 등록연월, 연형, 형식연도, 제작연도]
    counters: [년식, 년형, 년, 연식]
    rivals: [검사유효기간, 보증기간, 매물등록일, 수정일, 가입일, 점검일, 출시일, 만료]
    frames:
      # 21년식, 21년형, 21년 03월, 21/03식, 21/03(22년형)
      - context: "\\b[0-3]\\d(?: ?년 ?(?:식|형|\\d{1,2} ?월)|[/.](?:0?[1-9]|1[0-2]) ?(?:식|\\(\\d{2} ?년?형?\\)))"
        extract: "^\\d{2}"
        substitute:
          "^": "20"
      - context: "\\b[6-9]\\d(?: ?년 ?(?:식|형|\\d{1,2} ?월)|[/.](?:0?[1-9]|1[0-2]) ?(?:식|\\(\\d{2} ?년?형?\\)))"
        extract: "^\\d{2}"
        substitute:
          "^": "19"
  price:
    name: 가격
    keywords: [차량가격, 차량가, 판매금액]
    rivals: [신차가, 신차가격, 출고가, 신차대비, 리스료, 월리스료, 렌트료, 인수금, 승계, 이전비, 이전등록비, 취득세,
      취등록세, 매도비, 보험료, 자동차세, 내차피해, 총비용]
  mileage:
    name: 주행거리
    keywords: [주행거리, 주행, 실주행, 키로수, 킬로수]
    rivals: [주행가능거리, "1회 충전", 연비, 보증, 연평균, 약정거리, 최고속도]
  fuel:
    name: 연료
    keywords: [연료, 유종, 사용연료, 연료타입]
    rivals: [전기간, 전기장치, 전기시트, 전동시트, 전동접이]
    terms:
      petrol: [가솔린, 휘발유]
      diesel: [디젤, 경유]
      electric: [전기, 전기차]
      hybrid: [하이브리드, 가솔린+전기, 디젤+전기, LPG+전기, 플러그인 하이브리드]
      lpg: [LPG, 엘피지, LPi, 가솔린+LPG]
      cng: [천연가스]
      flex: [플렉스 연료]
      hydrogen: [수소, 수소차, 수소전기]
  transmission:
    name: 변속기
    keywords: [변속기, 미션, 기어, 트랜스미션]
    rivals: [성수동, 약수동, 자동차, 자동 에어컨, 풀오토, 오토 에어컨, 오토홀드, 오토라이트, 오토바이, 오토론,
      오토리스, 자동주차, 자동긴급제동, 자동로그인, 수동 에어컨, 수동시트, 수동모드, 오토갤러리]
    terms:
      manual: [수동, 스틱, M/T]
      automatic: [자동, 오토, 오토매틱, 세미오토, 무단변속기, 듀얼클러치, A/T]
  features:
    name: 옵션
    labels: { equipment: 외장·구동 }
    keywords: [옵션, 주요옵션, 옵션정보, 편의사양, 선택옵션]
    terms:
      comfort: [편의장치]
      safety: [안전장치]
      media: [멀티미디어]
      air-conditioning: [에어컨]
      climate-control: [자동 에어컨, 풀오토 에어컨]
      heated-seats: [열선시트]
      leather-seats: [가죽시트]
      sunroof: [선루프, 썬루프]
      power-windows: [파워 윈도우]
      power-steering: [파워 스티어링, 파워핸들]
      keyless-entry: [스마트키, 무선도어잠금]
      cruise-control: [크루즈 컨트롤, 스마트 크루즈]
      abs: [ABS, 브레이크 잠김 방지]
      airbags: [에어백]
      stability-control: [차체자세제어, VDC]
      lane-assist: [차선이탈 경보, 차선이탈, 차로 유지, 차선유지]
      blind-spot-monitor: [후측방 경보, 후측방, 사각지대 감지]
      parking-sensors: [주차감지센서, 주차센서, 후방감지기, 후방센서]
      rear-camera: [후방카메라, 어라운드뷰]
      alarm: [도난경보기, 도난방지]
      navigation: [내비게이션, 네비게이션]
      bluetooth: [블루투스]
      radio: [라디오]
      cd-player: [CD 플레이어]
      smartphone-mirroring: [스마트폰 미러링, 카플레이, 안드로이드 오토]
      alloy-wheels: [알루미늄휠, 알로이휠]
      tow-bar: [견인장치]
      four-wheel-drive: [사륜구동, "4륜"]
      led-headlights: [LED 헤드램프]
      xenon-headlights: [제논 헤드램프, HID]
  contact:
    name: 연락처
    keywords: [판매자 연락처]
  location:
    name: 지역
    keywords: [차량위치, 판매지역, 보관장소]
  body:
    name: 차종
    keywords: [차종, 차체형식, 바디타입]
    terms:
      sedan: [세단]
      hatchback: [해치백]
      estate: [왜건, 웨건]
      suv: [SUV]
      coupe: [쿠페]
      convertible: [컨버터블, 오픈카, 카브리올레]
      minivan: [미니밴, RV]
      pickup: [픽업트럭, 픽업]
      van: [승합차, 화물밴]
  colour:
    name: 색상
    keywords: [색상, 외장색, 외장 색상, 색깔]
    rivals: [내장색, 내장 색상, 시트 색상, 블랙박스, 블루투스, 블루링크]
    terms:
      black: [검정색, 검정, 검은색, 블랙]
      white: [흰색, 백색, 화이트, 진주색]
      grey: [회색, 쥐색, 그레이]
      silver: [은색, 실버, 은회색]
      blue: [파란색, 청색, 남색, 블루, 하늘색]
      red: [빨간색, 빨강, 적색, 레드]
      green: [녹색, 초록색, 연두색]
      yellow: [노란색, 노랑]
      orange: [주황색, 오렌지]
      brown: [갈색, 브라운]
      beige: [베이지]
      gold: [금색, 골드]
      purple: [보라색, 자주색]
  power:
    name: 최고출력
    keywords: [최고출력, 최대출력, 출력, 마력]
    rivals: [충전, 배터리, 최대토크]
  condition:
    name: 상태
    keywords: [차량상태]
  seller:
    name: 판매자 유형
    keywords: [판매자 유형, 판매자구분, 판매구분]
    rivals: [개인정보, 개인신용, 개인회생,
      개인정보, 개인회생]
    terms:
      dealer: [딜러, 매매상사, 상사매물]
      private: [개인, 직거래, 개인매물]
  vin:
    name: 차대번호
    keywords: [차대번호]
    rivals: [차량번호, 제시번호]
  image:
    name: 사진
    keywords: [차량사진]
  description:
    name: 차량 설명
    keywords: [차량설명, 차량소개]
