name: 상품
keywords: [쇼핑몰, 상품정보, 상품상세, 상품코드, 장바구니, 무료배송, 배송비, 판매가, 적립금, 수량, 옵션선택, 원산지,
  교환/반품, 반품, 당일발송, 오늘출발, 상품평, 구매후기, 상품문의, 쿠폰, 무이자, 정품, 품절, 총 상품금액, 배송정보]
actions: [장바구니 담기, 장바구니에 담기, 바로구매, 구매하기, 즉시구매, 주문하기, 선물하기, 재입고 알림, 쇼핑백 담기,
  예약구매]
against: [사용기, 개봉기, 체험기, 리뷰 기사, 자유게시판, 커뮤니티 글, 레시피, 만드는 법, 호텔 예약, 항공권, 여행상품,
  공연, 예매, 렌탈료, 대여료, 보도자료, 채용공고, 부동산, 중고차]
attributes:
  title:
    name: 상품명
    keywords: [상품명, 제품명, 품명]
  price:
    name: 가격
    keywords: [상품가격, 상품금액]
  brand:
    name: 브랜드
    keywords: [브랜드, 제조사, 제조원, 제조회사]
  sku:
    name: 상품코드
    keywords: [상품코드, 상품번호, 제품코드, 모델번호, 모델명, 품번]
  gtin:
    name: 바코드
    keywords: [바코드, 표준상품코드]
  availability:
    name: 재고
    keywords: [재고, 재고상태, 재고수량]
    rivals: [품절 제외, 품절시]
    terms:
      in-stock: [재고 있음, 구매가능, 판매중, 품절임박]
      out-of-stock: [품절, 일시품절, 재고 없음, 매진, 판매종료, 단종]
  condition:
    name: 상태
    keywords: [상품등급]
  seller:
    name: 판매자
    keywords: [판매자, 판매처, 판매원, 공급사, 판매업체]
  shipping:
    name: 배송비
    keywords: [배송비, 배송료, 택배비, 운송료]
    rivals: [반품배송비, 교환배송비, 반품비, 도서산간, 추가배송비, 이상 무료]
  image:
    name: 사진
    keywords: [상품이미지]
  description:
    name: 상품 설명
    keywords: [상품설명, 제품설명, 제품소개]
