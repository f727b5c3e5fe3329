name: 笔记本电脑
keywords: [笔记本电脑, 笔记本, 手提电脑, 便携式电脑, 游戏本, 轻薄本, 商务本, 全能本, 办公本, 超极本, 超级本, 上网本,
  移动工作站]
against: [智能手机, "5G手机", 平板电脑, 台式机, 台式电脑, 一体机, 迷你主机, 电竞显示器, 液晶显示器, 显卡报价, 主板,
  电脑包, 内胆包, 笔记本支架, 笔记本电池, 笔记本内存条, 充电器, 散热器, 散热底座, 键盘膜, 记事本, 打印机, 评测, 跑分, 测评, 横评, 开箱, 上手, 排行榜, 选购指南, 论坛, 新闻]
attributes:
  cpu:
    name: 处理器
    keywords: [处理器, CPU型号, CPU类型, CPU系列, 处理器型号]
    frames:
      - context: "酷睿 ?(?:i[3579]|Ultra ?[3579]|[357]\\b)(?:[ -]?\\d{3,5}[A-Z]{0,2}\\d?)?"
        extract: ".+"
        substitute:
          "^酷睿 ?": "Core "
      - context: "锐龙 ?(?:AI ?)?R?[3579]\\b(?: ?(?:PRO|HX))?(?:[ -]\\d{3,4}[A-Z]{0,3})?"
        extract: ".+"
        substitute:
          "^锐龙 ?R?": "Ryzen "
      - extract: "(?:赛扬|奔腾|速龙|凌动)(?: ?[A-Z]?\\d{3,4}[A-Z]?)?"
        substitute:
          "赛扬 ?": "Celeron "
          "奔腾 ?": "Pentium "
          "速龙 ?": "Athlon "
          "凌动 ?": "Atom "
          " $": ""
  ram:
    name: 内存
    keywords: [内存, 内存容量, 运行内存, 运存, 统一内存]
    rivals: [显存, 显存容量, 独显, 最大内存, 最大支持, 可扩展, 缓存, 硬盘, 固态, 存储]
  storage:
    name: 硬盘
    keywords: [硬盘, 硬盘容量, 固态硬盘, 固态, 机械硬盘, 存储, 存储容量]
    rivals: [内存, 显存, 云存储, 云盘, 移动硬盘]
  screen:
    name: 屏幕尺寸
    keywords: [屏幕尺寸, 屏幕, 显示屏, 屏幕大小]
    rivals: [机身尺寸, 产品尺寸, 厚度]
  cpuSpeed:
    name: 主频
    keywords: [主频, CPU主频, 处理器频率, 基准频率]
    rivals: [内存频率, 刷新率, 总线, 无线]
  gpu:
    name: 显卡
    keywords: [显卡, 显卡型号, 显卡芯片, 显示芯片, 图形处理器]
    frames:
      - extract: "集成显卡|核芯显卡"
  os:
    name: 操作系统
    keywords: [操作系统, 预装系统, 系统]
    terms:
      windows: [Windows, 视窗系统]
      macos: [macOS, 苹果系统]
      linux: [Linux, 统信UOS, 银河麒麟]
      none: [无操作系统, 无系统]
  weight:
    name: 重量
    keywords: [重量, 净重, 机身重量, 产品重量, 轻至]
    rivals: [毛重, 包装重量]
