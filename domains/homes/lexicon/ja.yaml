name: 不動産
keywords: [不動産, 物件, 賃貸, マンション, アパート, 一戸建て, 間取り, 専有面積, 築年数, 築年月, 敷金, 礼金, 管理費,
  共益費, 所在階, 徒歩, 最寄駅, 取引態様, 仲介, 入居可能, 引渡し, 現況, 建物構造, 鉄筋コンクリート, 修繕積立金,
  土地権利, 用途地域, 建ぺい率, 総戸数, バス・トイレ別, 南向き]
actions: [空室状況を問い合わせ, 空室確認, 内見予約, 見学予約, 内覧予約, 資料請求, 物件を問い合わせ,
  この物件にお問い合わせ, 見学したい, 初期費用を知りたい, 来店予約]
against: [ホテル, 旅館, 民泊, 宿泊, "1泊", 素泊まり, チェックイン, チェックアウト, 朝食付, 大人2名, 貸別荘,
  ゲストハウス, 客室, 家賃相場情報, 地価公示, 路線価, 市場動向, 住宅ローン比較, 住宅ローン控除, リフォーム事例,
  施工事例, 引越し見積, 売却査定, 月極駐車場, 貸会議室, 貸事務所, 旅行, 宿泊予約, 民宿, ペンション, コテージ, バケーションレンタル, 家賃相場, 価格相場, 売却相場, 価格推移, 地価, 統計, 不動産会社一覧,
  不動産会社を探す, 住宅ローン金利]
attributes:
  title:
    name: 物件名
    keywords: [物件名, 建物名, マンション名, 物件名称]
    markers: [マンション, アパート, ハイツ, コーポ, メゾン, レジデンス, ハウス, コート, ヒルズ, タワー, パレス, ハイム,
      ヴィラ, グラン, パーク, テラス, 号室, 号棟, 戸建, 新築, 中古, 売地, 貸家]
  offer:
    name: 取引種別
    keywords: [取引種別, 賃貸・売買]
    terms:
      rent: [賃貸, 借りる, 貸家, 貸間, 賃料, 家賃, 貸マンション, 貸アパート, 分譲賃貸, chintai]
      sale: [売買, 買う, 購入, 分譲, 販売価格, 売地, 売家, 売マンション, 中古マンション, 新築マンション, 中古一戸建,
        新築一戸建, 中古住宅, 建売, baibai, bunjo, chuko, shinchiku]
  price:
    name: 価格
    keywords: [賃料, 家賃, 月額賃料, 物件価格, 販売価格, 売買価格, 分譲価格]
    rivals: [管理費, 共益費, 敷金, 礼金, 保証金, 敷引, 償却, 更新料, 仲介手数料, 修繕積立金, 修繕積立基金, 駐車場,
      火災保険, 保険料, 鍵交換, クリーニング, 初期費用, 坪単価, 平米単価, m2単価, 固定資産税, 返済, 支払例, 支払い目安,
      地代, 町会費, 想定年間収入, 家賃相場]
  area:
    name: 面積
    keywords: [専有面積, 建物面積, 面積, 延床面積, 延べ床面積, 使用部分面積, 床面積, 広さ, 壁芯, 内法]
    rivals: [土地面積, 敷地面積, バルコニー面積, バルコニー, テラス面積, 専用庭, 私道面積, 私道負担, 建築面積,
      その他面積, セットバック]
  rooms:
    name: 部屋数
    keywords: [部屋数, 居室数]
    counters: [部屋]
    rivals: [総戸数, 販売戸数, 空室, 空き部屋]
  bedrooms:
    name: 寝室数
    keywords: [間取り, 間取, 寝室数, 寝室]
    rivals: [間取り図, 枚]
    counters: [ベッドルーム, 寝室]
    terms:
      1: [ワンルーム]
    frames:
      # 3LDK, 2SDK, 1K, 1R: the figure counts the rooms besides the living room and kitchen
      - context: "\\b[1-9] ?S{0,2}(?:L{0,2}D{1,2}K{1,2}|LK|LD|K|R)S?\\b"
        extract: "[1-9]"
        ignoreCase: false
  location:
    name: 所在地
    keywords: [物件所在地, 住居表示]
    rivals: [取扱店舗, 取り扱い店舗, 情報提供元, 周辺環境]
  bathrooms:
    name: 浴室数
    keywords: [浴室数, バスルーム数]
    counters: [バスルーム]
  type:
    name: 物件種別
    keywords: [物件種別, 物件種目, 建物種別, 種別, 種目, 物件タイプ]
    rivals: [土地面積, 土地権利, 土地の権利]
    terms:
      apartment: [マンション, アパート, 集合住宅, 団地]
      studio: [ワンルーム, "1R"]
      penthouse: [ペントハウス]
      maisonette: [メゾネット]
      house: [一戸建て, 戸建, 一戸建, 一軒家, 貸家, 売家, 古民家, 中古住宅, kodate, ikkodate]
      detached: [独立住宅]
      semi-detached: [二戸一, ニコイチ]
      terraced: [テラスハウス, タウンハウス, 長屋]
      villa: [別荘]
      bungalow: [平屋, 平家]
      room: [シェアハウス, ルームシェア, 貸間, 下宿]
      land: [土地, 売地, 分譲地, 宅地, tochi]
  floor:
    name: 所在階
    keywords: [所在階, 階数, フロア]
    counters: [階, 階部分, F]
    rivals: [階建, 階建て, 地下, 地上, 総階数, 階以上]
  features:
    name: 設備
    labels: { outdoors: 屋外, building: 建物, interior: 室内 }
    keywords: [設備, 特徴, 設備・条件, こだわり条件, 部屋の特徴]
    terms:
      balcony: [バルコニー, ベランダ]
      terrace: [テラス, ウッドデッキ]
      garden: [庭付き, 専用庭, 庭あり]
      pool: [プール]
      sea-view: [オーシャンビュー, 海が見える, 海一望]
      parking: [駐車場, 駐車スペース, カースペース]
      garage: [ガレージ, 車庫]
      lift: [エレベーター, エレベータ]
      cellar: [地下室, トランクルーム]
      step-free: [バリアフリー]
      new-build: [新築]
      furnished: [家具付き, 家具家電付, 家具付]
      fitted-kitchen: [システムキッチン]
      air-conditioning: [エアコン, 冷暖房]
      fireplace: [暖炉, 薪ストーブ]
      underfloor-heating: [床暖房]
      pets-allowed: [ペット可, ペット相談, ペット飼育可]
  contact:
    name: 電話番号
    keywords: [お問合せ先]
  image:
    name: 画像
    keywords: [外観写真, 間取り図, 室内写真]
  description:
    name: 説明
    keywords: [おすすめポイント, 物件の特徴, 物件紹介, 担当者コメント]
