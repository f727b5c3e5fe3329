name: 简体中文
numbers:
  1: [一, 单]
  2: [二, 两, 双]
  3: [三]
  4: [四]
  5: [五]
  6: [六]
  7: [七]
  8: [八]
  9: [九]
  10: [十]
multipliers:
  1000: [千]
  10000: [万]
  1000000: [百万]
  10000000: [千万]
  100000000: [亿]
  1000000000000: [万亿]
currencies:
  CNY: [元, 人民币, 块, 块钱, 圆, RMB]
  USD: [美元, 美金]
  EUR: [欧元]
  GBP: [英镑]
  JPY: [日元]
  HKD: [港元, 港币]
  TWD: [新台币, 台币]
  KRW: [韩元]
  SGD: [新币, 新元, 新加坡元]
  MYR: [令吉, 马币]
  AUD: [澳元, 澳币]
  CAD: [加元, 加币]
  NZD: [纽币]
  THB: [泰铢]
units:
  km: [公里, 千米]
  mi: [英里]
  m: [米]
  cm: [厘米, 公分]
  in: [英寸, 寸, 吋]
  m2: [平方米, 平米, 平方, 平, 平方公尺]
  sqft: [平方英尺, 平方尺, 平尺]
  ping: [坪]
  ha: [公顷]
  acre: [英亩]
  MB: [兆, 兆字节]
  GB: [G]
  TB: [T]
  kW: [千瓦]
  PS: [马力, 匹]
  GHz: [吉赫]
  MHz: [兆赫, 兆赫兹]
  kg: [千克, 公斤]
  g: [克]
  lb: [磅]
  l: [升, 公升]
  cc: [毫升]
  kmh: [公里/小时, 千米/小时, 公里每小时]
  mph: [英里/小时]
periods:
  hour: [每小时, 时薪]
  day: [每天, 每日, 日薪, 日租, 日结]
  week: [每周, 周薪, 周租]
  month: [每月, 月薪, 月租, 月租金, 月工资, 月收入, 月付, 月入]
  year: [每年, 年薪, 年租, 年租金, 年收入]
durations:
  minute: [分钟]
  hour: [小时, 个小时, 时]
  day: [天, 日]
  week: [周, 星期, 个星期]
  month: [个月, 月]
  year: [年]
cues:
  next: [下一页, 下页, 后一页, 后页]
  previous: [上一页, 上页, 前一页, 前页]
  results: [搜索结果, 筛选, 筛选条件, 排序, 默认排序, 综合排序, 智能排序, 最新发布, 价格最低, 从低到高, 从高到低,
    共找到, 为您找到, 条结果, 条记录, 个结果, 已选条件, 清空条件, 清除条件, 更多筛选, 每页显示, 跳转到, 符合条件, 尾页,
    末页]
  related: [猜你喜欢, 为您推荐, 为你推荐, 相关推荐, 热门推荐, 相似职位, 相关职位, 推荐职位, 相似房源, 推荐房源,
    同小区房源, 周边房源, 附近房源, 相似车源, 推荐车源, 同价位, 同车系, 相关商品, 同类商品, 看了又看, 看了还看,
    买了还买, 最近浏览, 浏览记录, 您可能感兴趣, 你可能感兴趣, 您可能还喜欢, 其他职位, 店长推荐, 其他车源]
  sponsored: [广告, 推广, 置顶, 赞助, 精选, 急聘, 优选, 热推]
  article: [评论, 发表评论, 网友评论, 回复, 作者, 责任编辑, "来源:", 发表于, 楼主, 沙发, 只看该作者, 发帖, 跟帖,
    阅读量, 上一篇, 下一篇, 相关文章, 相关阅读, 本文, 转载, 原标题, 记者, 导读, 原文链接]
  chrome: [登录, 注册, 免费注册, 退出登录, 首页, 关于我们, 联系我们, 隐私政策, 用户协议, 服务条款, 法律声明, 免责声明,
    帮助中心, 网站地图, 网站导航, 友情链接, 版权所有, ICP备, 公网安备, 意见反馈, 返回顶部, 下载APP, 手机版, 切换城市,
    个人中心, 设为首页, 营业执照]
  more: [查看详情, 详情, 详细信息, 了解更多, 查看更多, 阅读全文, 点击查看, 立即查看, 去看看, 收藏, 加入收藏, 关注,
    对比, 加入对比, 分享, 展开, 查看全部]
  range: [至, 到, "~"]
  from: [起, 以上, 最低, 低至, 起价]
  upTo: [以下, 以内, 最高, 不超过, 高达]
  per: [每]
  negation: [无, 没有, 不含, 不带, 不可, 不支持, 未配]
  today: [今天, 今日, 刚刚]
  yesterday: [昨天, 昨日]
  ago: [前, 以前, 之前]
query:
  operators:
    and: [和, 且, 并且, 而且, 与]
    or: [或, 或者]
    xor: [异或]
    not: [非]
    "=": [等于, 是, 为]
    "!=": [不等于, 不是]
    "<": [小于, 低于, 少于, 早于]
    "<=": [不超过, 小于等于, 至多, 不大于, 不高于]
    ">": [大于, 高于, 超过, 多于, 晚于]
    ">=": [不低于, 大于等于, 至少, 不小于, 不少于]
    between: [介于]
    in: [属于]
    contains: [包含, 含有]
    has: [具有]
  afterValue:
    "!=": [以外, 除外]
    "<=": [以下, 以内, 以前]
    ">=": [以上, 以后]
    between: [之间]
  particles: [在]
  linkers: [的]
  timeWords: [早于, 晚于, 以前, 以后]
  attributes:
    site: [网站]
    url: [链接]
    country: [国家]
    language: [语言]
    firstSeen: [首次发现]
    lastSeen: [最近发现]
    status: [发布状态]
    group: [重复组]
  terms: { active: [有效], gone: [已下架] }
  units:
    km: [公里]
    mi: [英里]
    m: [米]
    cm: [厘米]
    in: [英寸]
    m2: [平方米]
    sqft: [平方英尺]
    ping: [坪]
    kW: [千瓦]
    PS: [马力]
    kg: [千克]
    g: [克]
    lb: [磅]
  multipliers: { 100: [百] }
  messages:
    noDomain: 没有“{text}”这个领域。
    noAttribute: 没有“{text}”这个属性。
    noValue: “{text}”不是{attribute}的值。
    unknownName: "{attribute}：“{text}”不是已知的名称。"
    didYouMean: 您是指“{name}”吗？
    chooseFrom: 可选：{names}。
    noRate: 没有“{text}”的汇率。
    tooLong: 查询最多 {limit} 个字符。
    tooDeep: 查询最多嵌套 {limit} 层。
    tooMany: 查询中的词和值太多，请删去一些。
    notClosed: 这个 {text} 没有闭合。
    notOpened: 这个 {text} 没有对应的左括号。
    misplaced: “{text}”不能放在这里。含符号的文字请加引号，列表请加括号。
    missingCondition: 这里缺少条件。
    missingAttribute: 这里缺少属性。
    missingValue: 这里缺少值。
    missingWord: 这里缺少“{text}”。
    wrongOperator: “{text}”不适用于{attribute}。
    expected: "{attribute}需要 {example} 这样的值，而不是“{text}”。"
    ambiguous: “{text}”有两种读法。请写成 {first} 或 {second}。
    listOrNumber: 这是一个数还是几个数？请在列表的每个逗号后加空格。
    backwardRange: 这个范围的终点在起点之前。
    assumed: "{attribute}：“{text}”按 {value} 理解。"
    matches: 信息数：{count}
    converted: ≈ 表示换算后的值。汇率日期：{date}。
    otherFormats: 其他格式还包含 {names}
