name: 房产
keywords: [房源, 二手房, 租房, 新房, 楼盘, 小区, 户型, 建筑面积, 朝向, 楼层, 装修, 精装, 毛坯, 南北通透, 整租, 合租,
  押一付三, 产权, 房龄, 建筑年代, 物业费, 经纪人, 房东, 看房, 满五唯一, 学区房, 近地铁, 拎包入住, 梯户比例, 商品房,
  挂牌时间]
actions: [预约看房, 联系经纪人, 联系房东, 在线咨询, 电话咨询, 查看电话, 关注房源, 我要看房, 咨询底价, 降价通知, 在线问]
against: [酒店, 宾馆, 民宿, 客栈, 每晚, 入住日期, 退房, 离店, 大床房, 含早, 日租房, 度假, 房价走势, 楼市, 成交数据,
  土地拍卖, 房贷利率, 购房指南, 装修效果图, 装修案例, 写字楼出租, 厂房, 商铺转让, 求租, 求购, 住宿, 短租, 旅游, 度假村, 房价网, 房价排名, 价格走势, 房价地图, 统计, 中介公司, 经纪人列表, 找经纪人,
  房贷计算器]
attributes:
  title:
    name: 标题
    keywords: [房源标题, 房源名称, 楼盘名称]
    markers: [整租, 合租, 精装, 南北通透, 急售, 出租, 出售, 拎包入住, 近地铁, 满五, 采光好, 花园, 公寓, 家园, 小区,
      公馆, 两房, 三房, 两居, 三居, 主卧, 次卧, 电梯房, 业主]
  offer:
    name: 租售
    keywords: [租售类型, 供求, 交易类型]
    terms:
      rent: [出租, 租房, 整租, 合租, 转租, 招租, 租金, 月租, 押一付三, 押一付一, zufang, chuzu, hezu]
      sale: [出售, 二手房, 买房, 新房, 在售, 急售, 售价, 总价, ershoufang, chushou, xinfang, loupan]
  price:
    name: 价格
    keywords: [总价, 售价, 租金, 月租, 月租金, 房租, 挂牌价]
    rivals: [单价, 均价, 小区均价, 参考均价, 物业费, 中介费, 佣金, 押金, 契税, 个税, 税费, 参考首付, 参考月供, 水费,
      电费, 取暖费, 车位费]
  area:
    name: 面积
    keywords: [建筑面积, 面积, 建面, 房屋面积, 产权面积, 出租面积]
    rivals: [套内面积, 占地面积, 土地面积, 花园面积, 赠送面积, 公摊, 阳台, 厨房, 客厅, 总建筑面积]
  rooms:
    name: 房间数
    keywords: [房间数, 房间总数]
    counters: [个房间]
    rivals: [总户数, 房屋总数]
  bedrooms:
    name: 卧室
    keywords: [户型, 房型, 房屋户型, 卧室, 居室, 厅室]
    counters: [室, 房, 居, 居室, 卧, 间卧室, 个卧室]
    terms:
      1: [一居室, 单间, 开间, 一室户]
    frames:
      - context: "\\b[1-9] ?[室房] ?\\d ?厅"
        extract: "^\\d"
  location:
    name: 位置
    keywords: [小区, 小区名称, 所在小区, 所属小区, 所在区域, 楼盘地址, 商圈]
    rivals: [门店, 售楼处地址, 周边配套]
    markers: [花园, 小区, 家园, 公馆, 苑, 新村]
  bathrooms:
    name: 卫生间
    keywords: [卫生间, 浴室, 卫浴]
    counters: [卫, 浴, 个卫生间]
  type:
    name: 房屋类型
    keywords: [房屋类型, 物业类型, 房屋用途, 住宅类型]
    rivals: [土地年限, 土地面积, 土地性质]
    terms:
      apartment: [公寓, 普通住宅, 商品房, 单元房, 洋房, 平层, 组屋]
      studio: [开间, 单身公寓, 一室户]
      penthouse: [顶层公寓]
      maisonette: [复式, 跃层]
      house: [独立住宅, 自建房, 四合院, 民房]
      detached: [独栋, 独立屋, 独栋别墅]
      semi-detached: [双拼, 半独立, 双拼别墅]
      terraced: [联排, 排屋, 联排别墅]
      villa: [别墅]
      bungalow: [平房]
      room: [单间, 合租, 床位]
      land: [土地, 地皮, 宅基地]
  floor:
    name: 楼层
    keywords: [楼层, 所在楼层]
    counters: [层, 楼]
    rivals: [共, 总楼层, 总层数, 总高, 层高, 号楼, 地下]
    frames:
      # 5/18层: the fifth floor of eighteen
      - context: "\\b\\d{1,2} ?/ ?\\d{1,2} ?[层楼]"
        extract: "^\\d+"
  features:
    name: 配套设施
    labels: { outdoors: 户外, building: 楼宇, interior: 室内 }
    keywords: [配套设施, 房屋配套, 房屋配置, 房源特色, 房屋设施]
    terms:
      balcony: [阳台]
      terrace: [露台]
      garden: [带花园, 私家花园, 带院子, 庭院]
      pool: [游泳池, 泳池]
      sea-view: [海景]
      parking: [车位, 停车位]
      garage: [车库]
      lift: [电梯]
      cellar: [地下室, 储藏室]
      step-free: [无障碍]
      new-build: [新房, 新盘, 期房]
      furnished: [家具齐全, 拎包入住, 带家具, 家电齐全]
      fitted-kitchen: [整体厨房, 整体橱柜]
      air-conditioning: [空调]
      fireplace: [壁炉]
      underfloor-heating: [地暖]
      pets-allowed: [可养宠物, 允许宠物, 可养宠]
  contact:
    name: 联系电话
    keywords: [经纪人电话, 房东电话]
  image:
    name: 图片
    keywords: [户型图, 房源图片]
  description:
    name: 房源描述
    keywords: [房源描述, 房源介绍, 核心卖点, 房源概况]
