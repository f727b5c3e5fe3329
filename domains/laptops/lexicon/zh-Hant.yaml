name: 筆記型電腦
keywords: [筆記型電腦, 筆電, 手提電腦, 筆記簿型電腦, 筆記本電腦, 電競筆電, 輕薄筆電, 商務筆電, 文書筆電, 小筆電,
  行動工作站]
against: [智慧型手機, 智能手機, 平板電腦, 桌上型電腦, 桌機, 桌面電腦, 迷你電腦, 電競螢幕, 液晶顯示器, 主機板, 底板,
  筆電包, 電腦包, 電腦袋, 筆電支架, 筆電架, 筆電電池, 筆電記憶體, 充電器, 散熱墊, 鍵盤膜, 保護貼, 印表機, 評測, 開箱文,
  跑分]
attributes:
  cpu:
    name: 處理器
    keywords: [處理器, 中央處理器, CPU型號, 處理器型號]
  ram:
    name: 記憶體
    keywords: [記憶體, 主記憶體, 記憶體容量, 統一記憶體, 內存]
    rivals: [顯示記憶體, 顯存, 獨顯, 最大支援, 最高支援, 可擴充, 快取, 硬碟, 儲存]
  storage:
    name: 儲存容量
    keywords: [儲存容量, 儲存空間, 儲存裝置, 硬碟, 固態硬碟, 硬碟容量]
    rivals: [記憶體, 雲端, 外接硬碟, 行動硬碟]
  screen:
    name: 螢幕尺寸
    keywords: [螢幕尺寸, 螢幕, 屏幕, 顯示屏, 熒幕, 面板]
    rivals: [機身尺寸, 產品尺寸, 厚度]
  cpuSpeed:
    name: 處理器時脈
    keywords: [時脈, 處理器時脈, 處理器速度, 基本頻率]
    rivals: [記憶體時脈, 更新率, 無線]
  gpu:
    name: 顯示卡
    keywords: [顯示卡, 顯卡, 顯示晶片, 繪圖晶片, 圖像處理器]
    frames:
      - extract: "內建顯示晶片|內顯"
  os:
    name: 作業系統
    keywords: [作業系統, 操作系統]
    terms:
      windows: [Windows, 視窗系統]
      none: [無作業系統, 不含作業系統, 無系統]
  weight:
    name: 重量
    keywords: [重量, 淨重, 機身重量]
    rivals: [毛重, 包裝重量]
