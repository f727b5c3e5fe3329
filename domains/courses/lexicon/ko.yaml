name: 강좌
keywords: [강의계획서, 교과목, 학점, 학수번호, 담당교수, 선수과목, 이수구분, 전공필수, 전공선택, 교양, 학기, 수강,
  강의실, 교육과정, 평가방법]
actions: [수강신청, 수강하기]
against: [입시, 모집요강, 입학안내, 교수 초빙]
attributes:
  title:
    name: 교과목명
    keywords: [교과목명, 과목명, 강좌명, 강의명]
  code:
    name: 학수번호
    keywords: [학수번호, 과목코드, 교과목번호, 교과목코드, 과목번호]
  credits:
    name: 학점
    keywords: [학점, 이수학점]
    counters: [학점]
    rivals: [시수, 강의시간]
  prerequisites:
    name: 선수과목
    keywords: [선수과목, 선이수과목, 수강요건]
  instructor:
    name: 담당교수
    keywords: [담당교수, 교수명, 담당교원, 교강사, 강사]
  description:
    name: 교과목 개요
    keywords: [교과목개요, 강의개요, 강좌소개, 수업목표]
