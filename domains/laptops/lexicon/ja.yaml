name: ノートパソコン
keywords: [ノートパソコン, ノートPC, ラップトップ, モバイルノート, ゲーミングノート, ビジネスノート, ノートブック,
  モバイルPC, ウルトラブック, ネットブック, クロームブック, 中古ノート, A4ノート, B5ノート]
against: [スマートフォン, スマホ本体, タブレット, デスクトップパソコン, デスクトップPC, 一体型パソコン, ミニPC,
  液晶モニター, ゲーミングモニター, グラフィックボード, ビデオカード, マザーボード, パソコンバッグ, パソコンケース,
  PCスタンド, 交換用バッテリー, 互換バッテリー, 互換ACアダプター, 保護フィルム, 増設メモリ, プリンター, 実機レビュー,
  ベンチマーク]
attributes:
  cpu:
    name: CPU
    keywords: [CPU, プロセッサー, プロセッサ, CPU種類]
    frames:
      - context: "コア ?i[3579](?:[ -]\\d{4,5}[A-Z]{0,2}\\d?)?"
        extract: ".+"
        substitute:
          "^コア ?": "Core "
      - extract: "セレロン|ペンティアム|ライゼン ?[3579]"
        substitute:
          "セレロン": "Celeron"
          "ペンティアム": "Pentium"
          "ライゼン ?": "Ryzen "
  ram:
    name: メモリ
    keywords: [メモリ, メモリー, メモリ容量, メインメモリ, 搭載メモリ, 標準メモリ, ユニファイドメモリ]
    rivals: [ビデオメモリ, グラフィックスメモリ, 最大, 最大メモリ, 増設, キャッシュ, ストレージ, ハードディスク,
      メモリーカード]
  storage:
    name: ストレージ
    keywords: [ストレージ, ストレージ容量, SSD容量, HDD容量, ハードディスク, 記憶容量, 記憶装置]
    rivals: [メモリ, メモリー, クラウド, オンラインストレージ, 外付け]
  screen:
    name: 画面サイズ
    keywords: [画面サイズ, 液晶サイズ, ディスプレイ, 液晶, 画面, モニターサイズ]
    rivals: [外形寸法, 本体サイズ, 奥行, 厚さ]
  cpuSpeed:
    name: CPU周波数
    keywords: [CPU周波数, 動作周波数, クロック周波数, クロック]
    rivals: [メモリ, 無線LAN, リフレッシュレート]
  gpu:
    name: グラフィックス
    keywords: [グラフィックス, グラフィック, ビデオチップ]
  os:
    name: OS
    keywords: [OS, 搭載OS, オペレーティングシステム, 基本ソフト]
    terms:
      windows: [Windows, ウィンドウズ]
      chromeos: [ChromeOS, クロームOS]
      linux: [Linux, リナックス]
      none: [OSなし, OS無し, OS非搭載]
  weight:
    name: 重量
    keywords: [重量, 質量, 重さ, 本体重量, 本体質量]
    rivals: [梱包重量, 発送重量, ACアダプター]
