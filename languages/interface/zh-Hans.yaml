# The app's text in Simplified Chinese. Model-written.

common:
  add: 添加
  back: 返回
  cancel: 取消
  close: 关闭
  copy: 复制
  copied: 已复制
  delete: 删除
  edit: 编辑
  remove: 移除
  save: 保存
  saved: 已保存
  retry: 重试
  loading: 加载中…
  actions: 操作
  name: 名称
  domain: 品类
  attribute: 属性
  value: 值
  site: 网站
  search: 搜索
  menu: 菜单
  skip: 跳到正文
  language: 语言
  currency: 货币
  units: 单位
  automatic: 自动
  darkMode: 深色模式
  signIn: 登录
  token: 访问令牌
  tokenHint: 请输入启动此服务器时设置的令牌。

errors:
  title: 操作失败
  offline: 服务器无响应，请确认 Polyglean 仍在运行。
  notFound: 页面不存在
  wrongToken: 令牌与此服务器不匹配。

search:
  title: 用你的语言，搜遍所有网站
  query: 查询
  placeholder: 例如：{example}
  useSuggestion: 改用“{suggestion}”
  reset: 重置
  syntax: 查询怎么写
  syntaxText: 将属性与值比较，用“{and}”“{or}”“{xor}”“{not}”连接条件，用括号分组。语言、货币和单位不限。
  builder: 查询生成器
  condition: 条件 {number}
  comparison: 比较方式
  connective: 逻辑关系
  anyText: 任意文本
  hasValue: 不为空
  addCondition: 添加条件
  group: 用括号分组
  regroup: 移动括号
  about: 关于{attribute}
  calledOnPages: 网页上的叫法：{words}
  help:
    text: 网页上的原文。
    term: 可跨语言匹配。
    number: 数字。
    money: 金额。不同货币和周期会自动换算。
    quantity: 度量值。不同单位会自动换算。
    date: 年、月或日，如 2025-03-31。
    phone: 电话号码。
    place: 城市或地区，可用任何语言的名称。
    image: 图片。
  prefers: "{stereotype}偏好：{preference}"
  low: 较低
  high: 较高
  shun: 不要{value}
  near: "{value} 左右"
  filters: 筛选
  moreFilters: 更多筛选
  min: 最低
  max: 最高
  period: 周期
  anyPeriod: 周期不限
  per: { hour: 每小时, day: 每天, week: 每周, month: 每月, year: 每年 }
  showMore: 展开
  showLess: 收起
  includeGone: 包含已下架信息
  count: "{count, plural, other {# 条信息}}"
  removeCondition: 移除{condition}
  sort: 排序
  sortDefault: 默认排序
  sortBest: 最适合我
  sortNewest: 最新优先
  ascending: "{attribute}从低到高"
  descending: "{attribute}从高到低"
  needsProfile: 选择设有偏好的档案，即可查看最适合你的结果。
  why: 推荐理由
  view: 视图
  cards: 卡片
  table: 表格
  charts: 图表
  export: 导出
  includeDuplicates: 包含重复信息
  select: 选择{title}
  selected: 已选 {count, number} 条
  showSelected: 查看已选
  differences: 只看差异
  pages: 分页
  previous: 上一页
  next: 下一页
  noMatches: 没有匹配的结果
  noMatchesText: 试试减少条件或放宽范围。
  noListings: 暂无信息
  noListingsText: 添加网站后，Polyglean 会收集其中的信息。
  addSite: 添加网站
  converted: ≈ 表示该值由原始货币或单位换算而来。
  rates: 汇率日期：{date}。

listing:
  untitled: 无标题
  gone: 已下架
  goneSince: 此信息已于 {date}从原网站下架。
  offers: "{count, plural, other {# 个报价}}"
  thisOffer: 当前报价
  notSame: 并非同一个
  separated: 两者已分开显示。
  source: 前往 {site} 查看
  details: 详情
  original: 网页原文
  showOnPage: 在网页快照中查看
  storedPage: 网页快照
  storedPageText: 抓取于 {date}，各项值已在原位置标出。
  firstSeen: 首次发现
  lastSeen: 最近发现
  history: 历史记录
  back: 重新上架
  priceHistory: 价格走势

market:
  title: 行情
  by: 分组依据
  listings: 信息数
  median: 中位数
  lowerQuartile: 下四分位数
  upperQuartile: 上四分位数
  rest: 其他或未注明
  middleHalf: 中间 50%
  distribution: "{attribute}分布"
  against: "{y}与{x}的关系"
  horizontal: 横轴
  recurring: 按月
  once: 一次性
  noFigures: 这些信息没有可显示的数据。
  outliers: 超出图表范围：{count, number}
  standing: 价格水平
  low: 低于市场价
  typical: 价格适中
  high: 高于市场价
  cheaperThan: 低于 {share} 的同类信息（共比较 {count, number} 条）。
  dearerThan: 高于 {share} 的同类信息（共比较 {count, number} 条）。
  comparedBy: 比较依据

sources:
  title: 来源
  lead: 你的信息来自这些网站。
  files: 本地文件
  addresses: 网址
  addressesHint: 每行一个。首页代表整个网站，搜索页代表其搜索结果。
  options: 更多选项
  delay: 请求间隔（秒）
  maxPages: 最多抓取页数
  details: 打开每条信息的详情页
  start: 开始
  stop: 停止
  resume: 继续
  refresh: 更新
  state:
    waiting: 等待中
    running: 抓取中
    imported: 已导入
    complete: 已完成
    partial: 部分页面失败
    unfinished: 已停止
    blocked: 被拦截
    unreachable: 无法访问
  progress: 页面：{pages, number} · 新信息：{added, number}
  recordsFell: "{date}，找到的信息从 {usual, number} 条降至 {now, number} 条。"
  fieldFell: "{date}，含{attribute}的信息从 {usual, number, percent} 降至 {now, number, percent}。"
  fallText: 网站可能已改版。在恢复正常或你确认之前，不会将任何信息标为已下架。
  accept: 确认
  prune: 删除已下架信息
  deleteTitle: 删除 {site}？
  deleteText: 将永久删除 {count, plural, other {# 条信息及其历史记录}}。
  discover: 发现网站
  directory: 网址目录页
  like: 与此页面相似的网站
  useSearch: 使用搜索引擎
  noSearch: 如需使用，请在启动服务器时设置 {one} 或 {other}。
  discovered: 发现的网站
  checked: 已检查 {checked, number}/{candidates, number} 个，{fit, number} 个符合
  crawlAll: 全部抓取

saved:
  title: 搜索订阅
  lead: 有新结果或降价时提醒你。
  save: 订阅此搜索
  none: 暂无订阅
  noneText: 先搜索，再点击“{button}”。
  whenNews: 刷新来源后才会有新消息。如需自动刷新，请用 {option} 启动服务器。
  nothingYet: 暂无新动态
  match: 新上架
  cut: 降价
  more: 查看更多
  feed: Atom 订阅源
  webhook: Webhook
  webhookHint: 选填。每条提醒也会发送到此地址。
  secret: 签名密钥
  secretOnce: 请立即复制，之后不会再显示。
  newSecret: 生成新的签名密钥
  undelivered: "{count, number} 条未送达"
  deleteText: 将删除此搜索及其订阅源和提醒。

profiles:
  title: 档案
  lead: 档案会记住你的语言、货币和喜好，把最适合你的结果排在前面。
  profile: 档案
  guest: 访客
  guestHint: 访客模式不会学习你的喜好。创建或选择档案，即可获得个性化结果。
  new: 新建档案
  taken: 已有同名档案。
  deleteWarning: 将删除此档案及其学到的全部偏好。
  units: 单位
  systems:
    usual: 跟随语言
    metric: 公制
    imperial: 英里、英尺和磅
  learns: 根据我的搜索和浏览学习偏好
  stereotypes: 用户类型
  stereotypesHint: 以同类用户的偏好为起点。用户类型也会向选择它的档案学习。
  newStereotype: 新建用户类型
  restore: 恢复默认
  preferences: 我的偏好
  preferencesHint: 其权重高于用户类型和学到的偏好。
  addPreference: 添加偏好
  wish: 期望
  wishes:
    like: 最好是
    avoid: 尽量不要
    low: 越低越好
    high: 越高越好
    near: 接近
  importance: 重要程度
  learned: 学到的偏好
  nothingLearned: 尚未学到任何偏好。
  erase: 清除学到的{attribute}偏好
  eraseAll: 清除全部学习结果

editor:
  title: 品类
  lead: 品类定义一条记录包含哪些内容，以及各语言网页对它们的叫法。
  new: 新建品类
  create: 创建
  samples: 示例网页
  samplesHint: 选填。将根据已保存网页中的记录推荐属性。
  builtIn: 内置
  own: 自定义
  broken: 有错误
  attributeCount: "{count, plural, other {# 个属性}}"
  copyHint: 这是内置品类。保存后会生成你自己的副本来取代它。
  readOnly: 未向服务器指定此品类的文件夹，无法保存更改。
  unsaved: 有未保存的更改
  undo: 撤销
  discard: 放弃更改
  conflict: 磁盘上的文件已被修改：{files}
  keepMine: 保留我的版本
  attributes: 属性
  words: 词汇
  diagram: 结构图
  files: 文件
  addAttribute: 新建属性
  apply: 应用
  type: 类型
  types:
    text: 文本
    term: 选项
    number: 数字
    money: 金额
    quantity: 度量
    date: 日期
    phone: 电话
    place: 地点
    image: 图片
  like: 基于
  likeHint: 沿用某个内置属性的设置及其各语言词汇。
  terms: 选项
  newTerm: 新建选项
  termsHint: 每行一个。缩进可将其归入上级选项。
  names: 选项为专有名称
  many: 一条记录可有多个值
  shared: 网页可只写一次，适用于全部记录
  range: 合理范围
  cardinality: 每条记录中的出现次数
  frequency: 出现次数
  min: 最小值
  average: 平均值
  max: 最大值
  lists:
    topics: 关键词
    actions: 按钮
    against: 排除词
    keywords: 标签
    rivals: 易混淆标签
    counters: 数字后的词
    markers: 值中的词
  wordsHint: 用逗号分隔。末尾加 * 可匹配任意词尾。灰色的词为继承所得。
  everyLanguage: 所有语言
  addLanguage: 添加语言
  machineMade: 机器生成
  missing: 缺失
  onlyOpen: 只看缺失和机器生成的
  translate: 翻译
  translateHint: 用机器翻译补全其他语言，人工填写的内容会保留。
  translated: 已翻译：{made, number}。未翻译：{left, number}。
  has: 具有
  legend: 数字表示属性在一条记录中的出现次数（最小:平均:最大）。双线表示多个值。
  download: 下载
  preview: 预览
  previewHint: 选择一个网页，边编辑边查看提取结果。
  upload: 上传
  paste: 粘贴 HTML
  stored: 网页快照
  recordCount: "{count, plural, other {# 条记录}}"
  recognized: 已识别
  unrecognized: 此网页未被识别为该品类。请添加网页所用语言的关键词。
  suggestions: 此网页中的未知词

label:
  title: 标注
  lead: 核对从网页读取的内容。修正会立即用于该网站，也会用于训练该品类。
  empty: 暂无待标注网页
  emptyHint: 让 Polyglean 从网页快照中挑选，或上传你保存的网页。
  choose: 挑选网页快照
  added: "{count, plural, =0 {没有更多网页快照} other {已添加 # 个网页}}"
  correct: 修正此网页
  upload: 上传网页
  address: 网址
  addressHint: 网页的原始地址，用于判断网站和国家或地区。
  page: 网页
  doubt: 不确定度
  labelled: 已标注
  progress: 已标注 {done, number}/{count, number}
  styles: 页面原有样式
  verdict: 此网页包含发布信息吗？
  fit: 包含信息
  unfit: 不含信息
  kind: 网页类型
  kinds:
    list: 列表页
    detail: 详情页
  attributes: 属性
  record: 第 {number, number} 条，共 {count, number} 条
  previous: 上一条记录
  next: 下一条记录
  addRecord: 添加记录
  removeRecord: 移除此记录
  corrected: 已修正
  selectFirst: 先在网页中选中一个值，再点击对应属性。
  take: 将所选文本用作{attribute}
  type: 输入{attribute}
  typeHint: 按网页上的写法输入，带上单位或货币。
  clear: 清除{attribute}
  absent: 未注明
  noValue: 该文本不含{attribute}的值。
  apply: 照此修正其他记录
  applied: 已重新读取其他记录。
  teach: 将我的修正用于此网站的其他网页
  save: 保存并继续
  savedAndUpdated: "{count, plural, other {已保存，并更新了 # 条已存信息。}}"
  guidelines: 标注指南
  rules:
    fit: 主体内容为一条或多条供应信息的网页才算包含信息。文章、论坛和首页不算。
    records: 列表页中，每条信息是一条记录。详情页中，不要标注相似推荐。
    stated: 只标注网页写明的内容，包括列表上方的标题。不要猜测。
    selection: 选中值及其单位或货币，不含标签。
    price: 价格指当前要价，不是原价、分期金额或每平方米单价。
    complete: 保存前请核对每条记录。不打算核对的属性请关闭。
    teach: 修正两条不同的记录，再让 Polyglean 照此修正其余记录。
