name: 노트북
keywords: [노트북, 랩탑, 랩톱, 게이밍노트북, 울트라북, 넷북, 크롬북, 맥북, 갤럭시북, 씽크패드, 비보북, 젠북,
  아이디어패드]
against: [스마트폰, 자급제, 태블릿, 데스크탑, 데스크톱, 조립PC, 일체형PC, 미니PC, 게이밍 모니터, 메인보드, 노트북 가방,
  노트북 파우치, 노트북 거치대, 노트북 배터리, 노트북 충전기, 노트북 어댑터, 키스킨, 보호필름, 쿨링패드, 프린터,
  사용기, 벤치마크, 개봉기, 리뷰 기사, 비교 분석, 추천 순위, 구매 가이드, 포럼, 뉴스]
attributes:
  cpu:
    name: CPU
    keywords: [CPU, 프로세서, CPU 종류]
    frames:
      - context: "코어 ?(?:i[3579]|울트라 ?[3579])(?:[ -]\\d{3,5}[A-Z]{1,2}\\d?)?"
        extract: ".+"
        substitute:
          "^코어 ?": "Core "
          "울트라 ?": "Ultra "
      - context: "라이젠 ?(?:AI ?)?[3579](?:[ -]\\d{3,4}[A-Z]{0,3})?"
        extract: ".+"
        substitute:
          "^라이젠 ?": "Ryzen "
      - extract: "(?:셀러론|펜티엄|애슬론)(?: ?[A-Z]?\\d{3,4}[A-Z]?)?"
        substitute:
          "셀러론 ?": "Celeron "
          "펜티엄 ?": "Pentium "
          "애슬론 ?": "Athlon "
          " $": ""
  ram:
    name: 메모리
    keywords: [메모리, 메모리 용량, 램 용량, 통합 메모리]
    rivals: [그래픽 메모리, 비디오 메모리, 최대, 확장, 업그레이드, 캐시, 저장용량, 저장장치]
    frames:
      # 램 alone would also match inside 그램 and 프로그램
      - context: "(?:^|[ ,/(])램[: ]*\\d{1,3} ?(?:GB?|기가)"
        extract: "\\d+"
  storage:
    name: 저장 용량
    keywords: [저장용량, 저장장치, 저장공간, 스토리지, 하드디스크, 하드]
    rivals: [메모리, 클라우드, 외장하드]
  screen:
    name: 화면 크기
    keywords: [화면크기, 화면, 디스플레이, 액정]
    rivals: [두께, 가로, 세로, 제품크기]
  cpuSpeed:
    name: CPU 속도
    keywords: [CPU 속도, 클럭, 동작속도]
    rivals: [메모리 클럭, 램 클럭, 주사율, 무선랜]
  gpu:
    name: 그래픽
    keywords: [그래픽, 그래픽카드, 그래픽 칩셋, 외장그래픽]
    frames:
      - extract: "내장 ?그래픽"
  os:
    name: 운영체제
    keywords: [운영체제, OS]
    terms:
      windows: [윈도우, 윈도우즈]
      windows-11: [윈도우 11, 윈11]
      windows-10: [윈도우 10, 윈10]
      windows-8: [윈도우 8]
      windows-7: [윈도우 7, 윈7]
      windows-xp: [윈도우 XP]
      macos: [맥OS]
      chromeos: [크롬OS]
      linux: [리눅스, 우분투]
      none: [운영체제 미포함, OS미포함, 프리도스]
  weight:
    name: 무게
    keywords: [무게, 중량]
    rivals: [포장 무게, 배송 무게, 어댑터]
