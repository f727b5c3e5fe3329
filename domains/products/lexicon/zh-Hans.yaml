name: 商品
keywords: [商城, 商品详情, 商品介绍, 规格参数, 商品编号, 购物车, 包邮, 正品, 现货, 库存, 销量, 已售, 月销, 配送至,
  发货, 七天无理由, 退换货, 售后保障, 旗舰店, 自营, 优惠券, 促销, 货到付款, 购买数量, 包装清单, 累计评价]
actions: [加入购物车, 放入购物车, 加入购物袋, 立即购买, 马上购买, 立即抢购, 立即下单, 立即订购, 到货通知, 收藏商品,
  去结算, 一键购, 立即询价]
against: [评测, 测评, 开箱, 上手体验, 导购文章, 论坛, 帖子, 菜谱, 做法, 酒店预订, 机票, 航班, 门票, 演出, 旅游线路,
  租赁, 新闻资讯, 招聘, 二手房, 二手车, 驱动下载, 横评, 排行榜, 十大品牌, 选购指南, 菜单价格, 餐厅, 套餐价格, 定价方案, 二手摩托, 二手游艇, 二手船, 房车, 二手拖拉机, 二手农机]
attributes:
  title:
    name: 商品名称
    keywords: [商品名称, 产品名称, 品名]
  price:
    name: 价格
    keywords: [商品价格, 零售价]
  brand:
    name: 品牌
    keywords: [品牌, 品牌名称, 制造商, 生产厂家]
  sku:
    name: 商品编号
    keywords: [商品编号, 商品编码, 货号, 商品货号, 产品编号, 型号, 款号]
  gtin:
    name: 条形码
    keywords: [条形码, 商品条码, 条码, 国际条码]
  availability:
    name: 库存
    keywords: [库存, 库存状态, 供货情况]
    terms:
      in-stock: [有货, 现货, 库存充足, 有库存]
      out-of-stock: [无货, 缺货, 售罄, 已售完, 已下架, 暂无库存, 补货中, 没有货]
  condition:
    name: 成色
    keywords: [商品成色]
  seller:
    name: 卖家
    keywords: [卖家, 商家, 店铺名称, 销售商, 供应商, 掌柜]
  shipping:
    name: 运费
    keywords: [运费, 邮费, 快递费, 配送费, 快递]
    rivals: [运费险, 免运费门槛]
  image:
    name: 图片
    keywords: [商品图片]
  description:
    name: 商品介绍
    keywords: [商品介绍, 商品描述, 产品介绍, 产品描述]
