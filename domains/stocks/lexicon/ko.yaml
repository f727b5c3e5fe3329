name: 주식
keywords: [주가, 주식, 종목, 코스피, 코스닥, 시가총액, 거래량, 거래대금, 등락률, 전일대비, 상한가, 하한가, 외국인,
  배당수익률, 호가, 증시]
actions: [매수, 매도, 관심종목 추가]
against: [가상화폐, 암호화폐, 펀드 기준가, 환율 계산, 주식회사 설립]
attributes:
  name:
    name: 종목명
    keywords: [종목명, 종목, 회사명]
  symbol:
    name: 종목코드
    keywords: [종목코드, 단축코드, 티커]
    frames:
      - extract: "\\b[0-4]\\d{4}[05]\\b"
  price:
    name: 현재가
    keywords: [현재가, 주가, 종가, 체결가]
    rivals: [시가, 고가, 저가, 전일가, 전일종가, 시가총액, 거래대금, 목표주가, 상한가, 하한가, 액면가, "52주"]
  change:
    name: 등락률
    keywords: [등락률, 등락율, 전일대비, 전일비, 변동률]
    rivals: [외국인비율, 배당수익률, 소진율]
  volume:
    name: 거래량
    keywords: [거래량]
    counters: [주]
    rivals: [거래대금, 상장주식수, 전일거래량, 평균거래량]
  description:
    name: 기업 개요
    keywords: [기업개요, 주요사업]
