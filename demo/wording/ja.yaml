language: ja
locale: ja-JP
ui: { home: ホーム, next: 次へ, previous: 前へ, results: "検索結果 #件", sort: 並び替え, upTo: "#以下", details: 詳細を見る,
  related: この車を見た人におすすめ, featured: 注目, print: 印刷する, news: ニュース, forum: 掲示板, calendar: イベント,
  partners: リンク集, comments: コメント, by: 投稿者, reply: 返信, search: 検索, send: 送信, missing: ページが見つかりません,
  more: もっと見る, cookies: 当サイトはクッキーを使用しています。, script: JavaScriptを有効にしてください。, month: ／月, year: ／年 }
sorts: [安い順, 高い順, 古い順]
legal: [会社概要, お問い合わせ, プライバシーポリシー, 利用規約, ログイン, ヘルプ]
filler: [お客様の情報を同意なく第三者に提供することはありません。, ご質問には平日にお答えしています。, 契約の前に内容をよくお確かめください。, 昨年の春から状況は大きく変わりました。]
topics:
  cars:
    section: 中古車
    tagline: 全国の中古車をメーカーから探せます
    action: 在庫確認・見積依頼
    title: "{make} {model} {variant}"
    labels: { price: 車両本体価格, finance: ローン, make: メーカー, model: 車種, year: 年式, mileage: 走行距離, fuel: 燃料,
      transmission: ミッション, colour: 色, vin: 車台番号, location: 地域 }
    terms: { petrol: ガソリン, diesel: ディーゼル, hybrid: ハイブリッド, manual: MT, automatic: AT, black: ブラック, white: ホワイト,
      blue: ブルー, red: レッド, Toyota: トヨタ, Honda: ホンダ, Volkswagen: フォルクスワーゲン, Ford: フォード, Renault: ルノー }
    blurbs: [ワンオーナーの禁煙車です。, 修復歴はありません。, 記録簿がそろっています。, 車検整備付きでお渡しします。]
    headlines: ["{subject}（{year}年）試乗記", "{amount}の{subject}は買いか", "中古車選びのコツ：{subject}"]
    prose: ["{subject}は{year}年に改良を受けた。", "程度のよい個体の相場は{amount}前後だ。", 乗り心地ではライバルに一歩譲る。]
