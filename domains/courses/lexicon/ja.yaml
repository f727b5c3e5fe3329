name: 授業科目
keywords: [シラバス, 授業科目, 講義, 履修, 単位数, 担当教員, 開講, 学期, 曜日・時限, 授業計画, 到達目標, 成績評価,
  教科書, 必修, 配当年次]
actions: [履修登録, 受講申込, 受講する]
against: [入試情報, 偏差値, オープンキャンパス, 教員公募]
attributes:
  title:
    name: 科目名
    keywords: [科目名, 授業科目名, 講義名, 授業名, 講座名]
  code:
    name: 科目コード
    keywords: [科目コード, 科目番号, 授業コード, 時間割コード, 講義コード, 科目ナンバリング]
    frames:
      - context: "(?:科目|授業|講義|時間割)(?:コード|番号)[: ]*[A-Z0-9][A-Z0-9-]{3,15}"
        extract: "[A-Z0-9][A-Z0-9-]{3,15}"
  credits:
    name: 単位数
    keywords: [単位数, 単位]
    counters: [単位]
  prerequisites:
    name: 履修条件
    keywords: [履修条件, 履修要件, 前提科目, 先修科目, 前提知識]
  instructor:
    name: 担当教員
    keywords: [担当教員, 教員名, 担当者, 担当講師, 講師]
  description:
    name: 授業概要
    keywords: [授業概要, 授業の概要, 講義概要, 授業内容]
