name: 二手车
keywords: [二手车, 汽车, 轿车, 车源, 车况, 上牌, 首次上牌, 表显里程, 行驶里程, 万公里, 排量, 变速箱, 排放标准, 国五,
  国六, 过户, 过户次数, 年检到期, 交强险, 新车指导价, 车龄, 一手车, 准新车, 原版原漆, 检测报告, 车商, 看车, 手自一体,
  驱动方式, 认证车]
actions: [预约看车, 我要砍价, 询底价, 询问底价, 获取底价, 联系卖家, 联系车主, 咨询车况, 预约试驾, 降价提醒, 分期购车,
  查看电话]
against: [摩托车, 电动自行车, 电瓶车, 三轮车, 游艇, 货车, 卡车, 牵引车, 挖掘机, 拖拉机, 汽车配件, 汽配, 拆车件,
  轮胎规格, 汽车用品, 适用车型, 租车, 汽车租赁, 日租金, 试驾体验, 评测, 车评, 汽车资讯, 谍照, 车主口碑, 提车作业,
  违章查询, 驾校, 车模, 试驾报告, 测评, 实测, 对比测试, 排行榜, 销量排行, 新闻, 参数配置, 论坛, 车友会, 自驾租, 共享汽车, 包车, 摩托, 踏板车]
attributes:
  title:
    name: 标题
    keywords: [车辆名称, 车源名称]
  make:
    name: 品牌
    keywords: [品牌, 厂商, 汽车品牌]
  model:
    name: 车系
    keywords: [车系, 车型, 型号]
  year:
    name: 上牌年份
    keywords: [上牌时间, 首次上牌, 上牌日期, 上牌年份, 初登日期, 注册日期, 初次登记, 年份, 年款, 出厂日期, 出厂年份,
      购车时间]
    counters: [年, 款, 年款, 年上牌]
    rivals: [年检, 年检到期, 年审, 保险到期, 交强险, 商业险, 质保, 发布时间, 更新时间, 上架时间, 上市时间, 入驻,
      有效期]
    frames:
      # 15年上牌, 15款, 15年6月
      - context: "\\b[0-2]\\d(?:款|年上牌|年\\d{1,2}月)"
        extract: "^\\d{2}"
        substitute:
          "^": "20"
  price:
    name: 价格
    keywords: [车主报价, 全款, 全款价, 车价, 裸车价, 零售价, 指导价, 厂商指导价]
    rivals: [新车价, 新车指导价, 厂商指导价, 新车含税价, 比新车省, 购置税, 过户费, 保险费, 估价, 估值, 尾款, 意向金]
  mileage:
    name: 里程
    keywords: [表显里程, 行驶里程, 里程, 公里数, 已行驶]
    rivals: [续航, 续航里程, 纯电续航, 油耗, 百公里, 质保, 距离, 距您, 年均, 保养周期, 最高车速]
  fuel:
    name: 燃料类型
    keywords: [燃料类型, 能源类型, 燃油类型, 燃料形式, 燃料, 能源]
    rivals: [电动座椅, 电动天窗, 电动车窗, 电动后视镜, 电动尾门, 电动助力, 电动调节, 电动后备厢, 电动折叠]
    terms:
      petrol: [汽油, 燃油车]
      diesel: [柴油]
      electric: [纯电动, 纯电, 电动汽车]
      hybrid: [混合动力, 混动, 油电混合, 插电混动, 插电式混合动力, 插混, 轻混, 增程式, 增程, 双擎, DM-i]
      lpg: [液化石油气, 液化气]
      cng: [天然气, 油气两用]
      flex: [灵活燃料]
      hydrogen: [氢燃料, 氢能源]
  transmission:
    name: 变速箱
    keywords: [变速箱, 变速器, 挡位, 档位, 变速方式]
    rivals: [自动空调, 手动空调, 自动驻车, 自动泊车, 自动大灯, 自动头灯, 自动启停, 自动防眩目, 自动驾驶, 自动刹车,
      自动折叠, 自动登录, 手动调节, 手动座椅, 手动防眩目, 手动模式]
    terms:
      manual: [手动, 手动挡, 手动档, 手挡]
      automatic: [自动, 自动挡, 自动档, 手自一体, 无级变速, 双离合, 半自动, 单速变速箱, 固定齿比]
  features:
    name: 配置
    labels: { equipment: 外部配置 }
    keywords: [配置, 车辆配置, 配置亮点, 亮点配置, 主要配置]
    terms:
      comfort: [舒适配置]
      safety: [安全配置]
      media: [多媒体配置]
      air-conditioning: [空调, 手动空调]
      climate-control: [自动空调, 恒温空调, 分区空调]
      heated-seats: [座椅加热, 加热座椅]
      leather-seats: [真皮座椅]
      sunroof: [天窗, 全景天窗, 电动天窗]
      power-windows: [电动车窗]
      power-steering: [助力转向, 转向助力, 电动助力]
      keyless-entry: [无钥匙进入, 无钥匙启动, 智能钥匙]
      cruise-control: [定速巡航, 自适应巡航]
      abs: [防抱死]
      airbags: [安全气囊, 气囊]
      stability-control: [车身稳定控制, 车身稳定系统]
      lane-assist: [车道保持, 车道偏离预警]
      blind-spot-monitor: [并线辅助, 盲区监测]
      parking-sensors: [倒车雷达, 驻车雷达]
      rear-camera: [倒车影像, 全景影像, "360影像"]
      alarm: [防盗报警, 防盗器]
      navigation: [导航系统, GPS导航, 车载导航, 卫星导航]
      bluetooth: [蓝牙]
      radio: [收音机]
      cd-player: [CD播放器, 单碟CD]
      smartphone-mirroring: [手机互联, 手机映射]
      alloy-wheels: [铝合金轮毂, 铝合金轮圈]
      tow-bar: [拖车钩]
      four-wheel-drive: [四驱, 四轮驱动]
      led-headlights: [LED大灯]
      xenon-headlights: [氙气大灯, 疝气大灯]
  contact:
    name: 联系电话
    keywords: [车主电话, 商家电话]
  location:
    name: 所在地
    keywords: [车辆所在地, 看车地点, 看车地址, 车源地]
    rivals: [上牌地, 牌照归属地]
  body:
    name: 车身类型
    keywords: [车身类型, 车身结构, 车辆级别, 车辆类型]
    terms:
      sedan: [三厢车, 三厢, 轿车]
      hatchback: [两厢车, 两厢, 掀背]
      estate: [旅行车, 旅行版]
      suv: [SUV, 越野车]
      coupe: [跑车, 轿跑]
      convertible: [敞篷车, 敞篷]
      minivan: [MPV, 商务车]
      pickup: [皮卡]
      van: [面包车, 微面, 轻客]
  colour:
    name: 颜色
    keywords: [颜色, 车身颜色, 外观颜色, 车辆颜色]
    rivals: [内饰颜色, 内饰]
    terms:
      black: [黑色]
      white: [白色, 珍珠白]
      grey: [灰色, 深灰色]
      silver: [银色, 银灰色]
      blue: [蓝色]
      red: [红色]
      green: [绿色]
      yellow: [黄色]
      orange: [橙色, 橘色]
      brown: [棕色, 咖啡色, 褐色]
      beige: [米色]
      gold: [金色, 香槟色]
      purple: [紫色]
  power:
    name: 功率
    keywords: [最大功率, 功率, 最大马力, 马力]
    rivals: [充电功率, 快充, 电池容量, 扭矩]
  condition:
    name: 车况
    keywords: [车况]
  seller:
    name: 卖家类型
    keywords: [卖家类型, 车源类型]
    rivals: [个人中心, 个人信息]
    terms:
      dealer: [商家, 车商, 经销商, "4S店"]
      private: [个人, 个人车源, 车主直卖]
  vin:
    name: 车架号
    keywords: [车架号, 车辆识别代号, VIN码]
  image:
    name: 图片
    keywords: [车辆图片]
  description:
    name: 车辆描述
    keywords: [车辆描述, 车况介绍, 车主自述, 车主留言]
