name: 課程
keywords: [課程, 學分, 課程大綱, 授課教師, 開課系所, 必修, 選修, 學期, 先修科目, 評分方式, 上課時間, 課號, 通識,
  指定用書, 修課]
actions: [選課, 加選, 立即報名, 我要報名]
against: [招生簡章, 錄取分數, 大學排名, 徵聘教師]
attributes:
  title:
    name: 課程名稱
    keywords: [課程名稱, 科目名稱, 課名]
  code:
    name: 課號
    keywords: [課號, 課程代碼, 科目代碼, 課程編號, 科目編號, 課程識別碼]
  credits:
    name: 學分
    keywords: [學分, 學分數]
    counters: [學分]
    rivals: [時數, 學時]
  prerequisites:
    name: 先修科目
    keywords: [先修科目, 先修課程, 先備知識, 修課條件, 擋修]
  instructor:
    name: 授課教師
    keywords: [授課教師, 任課教師, 授課老師, 講師, 導師]
  description:
    name: 課程概述
    keywords: [課程概述, 課程簡介, 課程目標, 課程內容]
