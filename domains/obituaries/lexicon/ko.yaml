name: 부고
keywords: [부고, 별세, 타계, 소천, 선종, 영면, 향년, 빈소, 발인, 장지, 장례식장, 부친상, 모친상, 빙부상, 빙모상, 상주,
  유족, 고인, 삼가, 명복]
actions: [조문하기, 근조화환 보내기, 조의금 보내기, 추모글 남기기]
against: [상조 상품, 장례비용, 장례 절차, 조문 예절, 납골당 분양]
attributes:
  name:
    name: 고인
    keywords: [고인, 고인명, 성명]
    markers: [故, 씨, 님]
  age:
    name: 향년
    keywords: [향년, 나이, 연세]
    counters: [세, 살]
  born:
    name: 출생일
    keywords: [출생, 출생일, 생년월일]
  died:
    name: 별세일
    keywords: [별세, 별세일, 사망일, 임종, 타계, 소천]
    rivals: [입력, 등록일]
  funeral:
    name: 발인
    keywords: [발인, 발인일, 발인일시, 영결식, 장례식]
    rivals: [입관]
  location:
    name: 빈소
    keywords: [빈소, 장례식장]
  description:
    name: 내용
    keywords: [약력]
