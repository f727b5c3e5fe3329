# The app's text in Japanese. Model-written.

common:
  add: 追加
  back: 戻る
  cancel: キャンセル
  close: 閉じる
  copy: コピー
  copied: コピーしました
  delete: 削除
  edit: 編集
  remove: 削除
  save: 保存
  saved: 保存しました
  retry: 再試行
  loading: 読み込み中…
  actions: 操作
  name: 名前
  domain: カテゴリ
  attribute: 項目
  value: 値
  site: サイト
  search: 検索
  menu: メニュー
  skip: 本文へスキップ
  language: 言語
  currency: 通貨
  units: 単位
  automatic: 自動
  darkMode: ダークモード
  signIn: ログイン
  token: アクセストークン
  tokenHint: サーバーの起動時に設定したトークンを入力してください。

errors:
  title: エラーが発生しました
  offline: サーバーが応答しません。Polyglean が起動しているか確認してください。
  notFound: ページが見つかりません
  wrongToken: トークンが正しくありません。

search:
  title: あらゆるサイトを、あなたの言葉で検索
  query: 検索条件
  placeholder: 例：{example}
  useSuggestion: 「{suggestion}」を使う
  reset: リセット
  syntax: 検索条件の書き方
  syntaxText: 項目と値を比較し、条件を「{and}」「{or}」「{xor}」「{not}」でつなぎ、かっこでまとめます。言語、通貨、単位は問いません。
  builder: 条件ビルダー
  condition: 条件{number}
  comparison: 比較方法
  connective: 論理演算子
  anyText: フリーワード
  hasValue: 記載あり
  addCondition: 条件を追加
  group: かっこでまとめる
  regroup: かっこを移動
  about: "{attribute}について"
  calledOnPages: ページでの表記：{words}
  help:
    text: ページに書かれたままのテキストです。
    term: どの言語でも一致します。
    number: 数値です。
    money: 金額です。通貨や期間の違いは換算されます。
    quantity: 数量です。単位の違いは換算されます。
    date: 年、月、日のいずれかです（例：2025-03-31）。
    phone: 電話番号です。
    place: 市区町村や地域です。どの言語の地名でも使えます。
    image: 画像です。
  prefers: "{stereotype}の好み：{preference}"
  low: 低め
  high: 高め
  shun: "{value}以外"
  near: "{value}前後"
  filters: 絞り込み
  moreFilters: その他の条件
  min: 下限
  max: 上限
  period: 期間
  anyPeriod: 指定なし
  per: { hour: 1時間あたり, day: 1日あたり, week: 1週間あたり, month: 1か月あたり, year: 1年あたり }
  showMore: もっと見る
  showLess: 閉じる
  includeGone: 掲載終了を含める
  count: "{count, plural, other {#件}}"
  removeCondition: "{condition}を解除"
  sort: 並べ替え
  sortDefault: 標準
  sortBest: おすすめ順
  sortNewest: 新着順
  ascending: "{attribute}：昇順"
  descending: "{attribute}：降順"
  needsProfile: 好みを設定したプロフィールを選ぶと、おすすめを表示できます。
  why: おすすめの理由
  view: 表示
  cards: カード
  table: 表
  charts: グラフ
  export: エクスポート
  includeDuplicates: 重複を含める
  select: "{title}を選択"
  selected: "{count, number}件を選択中"
  showSelected: 選択分を表示
  differences: 違いのみ
  pages: ページ
  previous: 前のページ
  next: 次のページ
  noMatches: 該当する情報がありません
  noMatchesText: 条件を減らすか、範囲を広げてください。
  noListings: 掲載情報はまだありません
  noListingsText: サイトを追加すると、Polyglean が掲載情報を集めます。
  addSite: サイトを追加
  converted: ≈ は、掲載元の通貨や単位から換算した値です。
  rates: 為替レートは {date} 時点のものです。

listing:
  untitled: タイトルなし
  gone: 掲載終了
  goneSince: この情報は{date}に掲載が終了しました。
  offers: "{count, plural, other {#件の掲載}}"
  thisOffer: この掲載
  notSame: 別のものとして扱う
  separated: 2件を別々に表示します。
  source: "{site}で見る"
  details: 詳細
  original: ページの表記
  showOnPage: 保存済みページで表示
  storedPage: 保存済みページ
  storedPageText: "{date}時点のページです。各値の取得箇所を強調しています。"
  firstSeen: 初回確認
  lastSeen: 最終確認
  history: 履歴
  back: 再掲載
  priceHistory: 価格の推移

market:
  title: 相場
  by: 集計単位
  listings: 掲載数
  median: 中央値
  lowerQuartile: 第1四分位数
  upperQuartile: 第3四分位数
  rest: その他・記載なし
  middleHalf: 中央の50%
  distribution: "{attribute}の分布"
  against: "{y}と{x}の関係"
  horizontal: 横軸
  recurring: 月額
  once: 一括
  noFigures: 表示できる数値がありません。
  outliers: グラフの範囲外：{count, number}件
  standing: 相場との比較
  low: 相場より低い
  typical: 相場並み
  high: 相場より高い
  cheaperThan: 類似する掲載の{share}より低い価格です（{count, number}件と比較）。
  dearerThan: 類似する掲載の{share}より高い価格です（{count, number}件と比較）。
  comparedBy: 比較条件

sources:
  title: 収集元
  lead: 掲載情報を集めるサイトです。
  files: 保存したファイル
  addresses: URL
  addressesHint: 1行に1つ入力します。トップページならサイト全体、検索ページならその結果が対象です。
  options: 詳細設定
  delay: リクエスト間隔（秒）
  maxPages: 取得ページ数の上限
  details: 各掲載の詳細ページも開く
  start: 開始
  stop: 停止
  resume: 再開
  refresh: 更新
  state:
    waiting: 待機中
    running: クロール中
    imported: インポート済み
    complete: 完了
    partial: 一部のページで失敗
    unfinished: 停止済み
    blocked: アクセス拒否
    unreachable: 接続不可
  progress: ページ：{pages, number} · 新着：{added, number}
  recordsFell: "{date}に、取得件数が{usual, number}件から{now, number}件に減りました。"
  fieldFell: "{date}に、{attribute}のある掲載が{usual, number, percent}から{now, number, percent}に減りました。"
  fallText: サイトが変更された可能性があります。回復するか承認するまで、掲載終了の判定は行いません。
  accept: 承認
  prune: 掲載終了分を削除
  deleteTitle: "{site}を削除しますか？"
  deleteText: "{count, plural, other {#件の掲載情報とその履歴}}が完全に削除されます。"
  discover: サイトを探す
  directory: リンク集のページ
  like: このページに似たサイト
  useSearch: 検索エンジンを使う
  noSearch: 使用するには、{one} または {other} を設定してサーバーを起動してください。
  discovered: 見つかったサイト
  checked: "{candidates, number}件中{checked, number}件を確認、{fit, number}件が該当"
  crawlAll: すべてクロール

saved:
  title: 保存した条件
  lead: 新着や値下げをお知らせします。
  save: この条件を保存
  none: 保存した条件はありません
  noneText: 検索してから「{button}」を選んでください。
  whenNews: 新着は情報源を更新したときに届きます。自動で更新するには、{option} を付けてサーバーを起動してください。
  nothingYet: 新着はまだありません
  match: 新着
  cut: 値下げ
  more: もっと見る
  feed: Atom フィード
  webhook: Webhook
  webhookHint: 任意。通知をこの URL にも送信します。
  secret: 署名シークレット
  secretOnce: 今すぐコピーしてください。再表示はできません。
  newSecret: 新しい署名シークレットを作成
  undelivered: 未配信{count, number}件
  deleteText: この検索条件と、そのフィード、通知を削除します。

profiles:
  title: プロフィール
  lead: 言語、通貨、好みを記憶し、あなたに合う順に結果を並べます。
  profile: プロフィール
  guest: ゲスト
  guestHint: ゲストの好みは学習されません。自分に合う結果を見るには、プロフィールを作成または選択してください。
  new: 新しいプロフィール
  taken: 同じ名前のプロフィールがすでにあります。
  deleteWarning: プロフィールと学習内容がすべて削除されます。
  units: 単位
  systems:
    usual: 言語に合わせる
    metric: メートル法
    imperial: ヤード・ポンド法
  learns: 検索や閲覧の履歴から学習する
  stereotypes: ユーザータイプ
  stereotypesHint: 似た人の好みを出発点にします。ユーザータイプも、それを選んだプロフィールから学習します。
  newStereotype: 新しいタイプ
  restore: 初期状態に戻す
  preferences: 自分の好み
  preferencesHint: ユーザータイプや学習内容より重視されます。
  addPreference: 好みを追加
  wish: 希望
  wishes:
    like: できれば
    avoid: 避けたい
    low: 低いほどよい
    high: 高いほどよい
    near: 目安
  importance: 重要度
  learned: 学習内容
  nothingLearned: まだ何も学習していません。
  erase: "{attribute}の学習内容を消去"
  eraseAll: 学習内容をすべて消去

editor:
  title: カテゴリ
  lead: カテゴリは、レコードが持つ項目と、各言語のページでの表記を定義します。
  new: 新しいカテゴリ
  create: 作成
  samples: サンプルページ
  samplesHint: 任意。保存したウェブページのレコードから項目を提案します。
  builtIn: 標準
  own: カスタム
  broken: エラーあり
  attributeCount: "{count, plural, other {#項目}}"
  copyHint: これは標準のカテゴリです。保存すると自分用のコピーが作られ、代わりに使われます。
  readOnly: このカテゴリのフォルダーがサーバーに指定されていないため、変更を保存できません。
  unsaved: 未保存の変更
  undo: 元に戻す
  discard: 変更を破棄
  conflict: 編集中にディスク上で変更されました：{files}
  keepMine: 自分の変更を残す
  attributes: 項目
  words: 語句
  diagram: 構成図
  files: ファイル
  addAttribute: 新しい項目
  apply: 適用
  type: 種類
  types:
    text: テキスト
    term: 選択肢
    number: 数値
    money: 金額
    quantity: 数量
    date: 日付
    phone: 電話番号
    place: 場所
    image: 画像
  like: 継承元
  likeHint: 標準の項目の設定と、全言語の語句を引き継ぎます。
  terms: 選択肢
  newTerm: 新しい選択肢
  termsHint: 1行に1つ入力します。字下げすると上位の選択肢の下に入ります。
  names: 選択肢は固有名詞
  many: 1レコードに複数の値を許可
  shared: ページ内の1か所の記載を全レコードに適用可
  range: 妥当な範囲
  cardinality: 1レコードでの出現回数
  frequency: 出現回数
  min: 最小
  average: 平均
  max: 最大
  lists:
    topics: キーワード
    actions: ボタン
    against: 除外語
    keywords: ラベル
    rivals: 紛らわしいラベル
    counters: 数値に続く語
    markers: 値に含まれる語
  wordsHint: カンマで区切ります。末尾の * は任意の語尾に一致します。灰色の語は継承されたものです。
  everyLanguage: すべての言語
  addLanguage: 言語を追加
  machineMade: 自動生成
  missing: 未入力
  onlyOpen: 未入力と自動生成のみ
  translate: 翻訳
  translateHint: 他の言語を機械翻訳で補います。人が書いた内容は残ります。
  translated: 翻訳済み：{made, number}件。未翻訳：{left, number}件。
  has: 持つ
  legend: 数字は1レコードでの項目の出現回数（最小:平均:最大）、二重線は複数の値を表します。
  download: ダウンロード
  preview: プレビュー
  previewHint: ページを選ぶと、編集しながら抽出結果を確認できます。
  upload: アップロード
  paste: HTML を貼り付け
  stored: 保存済みページ
  recordCount: "{count, plural, other {#件のレコード}}"
  recognized: 認識済み
  unrecognized: このカテゴリのページとして認識されません。ページの言語でキーワードを追加してください。
  suggestions: このページの未登録語

label:
  title: ラベル付け
  lead: ページから読み取った内容を確認します。修正はそのサイトにすぐ反映され、カテゴリの学習にも使われます。
  empty: ラベル付けするページはまだありません
  emptyHint: 保存済みページから Polyglean に選ばせるか、手元のページをアップロードしてください。
  choose: 保存済みページから選ぶ
  added: "{count, plural, =0 {保存済みページはほかにありません} other {#ページを追加しました}}"
  correct: このページを修正
  upload: ページをアップロード
  address: URL
  addressHint: ページの保存元です。サイトと国の判定に使います。
  page: ページ
  doubt: 不確かさ
  labelled: ラベル付け済み
  progress: "{count, number}件中{done, number}件完了"
  styles: ページ本来のスタイル
  verdict: このページに掲載情報はありますか？
  fit: 掲載情報あり
  unfit: 掲載情報なし
  kind: ページの種類
  kinds:
    list: 一覧
    detail: 詳細
  attributes: 項目
  record: レコード {number, number}/{count, number}
  previous: 前のレコード
  next: 次のレコード
  addRecord: レコードを追加
  removeRecord: このレコードを削除
  corrected: 修正済み
  selectFirst: ページ内の値を選択し、対応する項目をクリックしてください。
  take: 選択したテキストを{attribute}に使う
  type: "{attribute}を入力"
  typeHint: ページの表記どおりに、単位や通貨を付けて入力します。
  clear: "{attribute}をクリア"
  absent: 記載なし
  noValue: このテキストには{attribute}の値がありません。
  apply: 他のレコードも同様に修正
  applied: 他のレコードを読み取り直しました。
  teach: このサイトの他のページにも修正を適用
  save: 保存して次へ
  savedAndUpdated: "{count, plural, other {保存しました。#件の掲載情報を更新しました。}}"
  guidelines: ガイドライン
  rules:
    fit: 主な内容が1件以上の掲載であれば「掲載情報あり」です。記事、掲示板、トップページは該当しません。
    records: 一覧では、掲載1件が1レコードです。詳細ページでは、類似の掲載を含めません。
    stated: ページに書かれた内容（一覧の見出しを含む）だけにラベルを付けます。推測はしません。
    selection: 値は単位や通貨を含め、ラベルを除いて選択します。
    price: 価格は現在の提示額です。旧価格、分割払いの額、平米単価は該当しません。
    complete: 保存前にすべてのレコードを確認します。確認しない項目はオフにします。
    teach: 内容の異なるレコードを2件修正し、残りは Polyglean に任せます。
