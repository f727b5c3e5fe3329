name: 讣告
keywords: [讣告, 讣闻, 逝世, 去世, 辞世, 病逝, 享年, 医治无效, 遗体告别, 追悼会, 殡仪馆, 治丧, 沉痛悼念, 生平,
  与世长辞, 千古, 安息]
actions: [献花, 点烛, 上香, 留言悼念]
against: [墓地价格, 殡葬服务, 丧葬费, 风水, 骨灰盒]
attributes:
  name:
    name: 姓名
    keywords: [姓名, 逝者, 逝者姓名]
    markers: [同志, 先生, 女士, 教授, 院士]
  age:
    name: 享年
    keywords: [享年, 终年, 享寿, 年龄]
    counters: [岁, 周岁]
  born:
    name: 出生日期
    keywords: [出生日期, 生于, 出生, 生辰]
  died:
    name: 逝世日期
    keywords: [逝世日期, 逝世, 去世, 病逝, 卒于, 忌日]
    rivals: [发布时间]
  funeral:
    name: 告别仪式
    keywords: [告别仪式, 遗体告别, 追悼会, 葬礼, 出殡, 定于]
  location:
    name: 地点
    keywords: [籍贯, 出生地]
  description:
    name: 生平
    keywords: [生平, 生平简介]
