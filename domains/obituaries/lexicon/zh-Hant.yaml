name: 訃聞
keywords: [訃聞, 訃告, 逝世, 辭世, 往生, 病逝, 享壽, 享年, 壽終正寢, 壽終內寢, 安息主懷, 告別式, 公祭, 家祭, 奠禮,
  殯儀館, 治喪, 設靈, 出殯, 追思, 泣啟]
actions: [線上追思, 致贈花籃, 獻花, 留言悼念]
against: [生前契約, 喪葬費用, 塔位, 殯葬服務, 喪禮禁忌]
attributes:
  name:
    name: 姓名
    keywords: [姓名, 往生者, 亡者姓名, 先人]
    markers: [先生, 女士, 老先生, 老夫人, 府君, 太夫人]
  age:
    name: 享年
    keywords: [享年, 享壽, 得年, 積閏, 年齡]
    counters: [歲]
  born:
    name: 出生日期
    keywords: [出生日期, 生於, 出生]
  died:
    name: 逝世日期
    keywords: [逝世日期, 逝世, 辭世, 卒於, 慟於, 痛於, 終於, 歿於]
    rivals: [刊登日期]
  funeral:
    name: 告別式
    keywords: [告別式, 公祭, 奠禮, 出殯, 安息禮拜, 謹擇於, 謹訂於]
    rivals: [設靈]
  location:
    name: 地點
    keywords: [禮廳, 靈堂, 籍貫]
  description:
    name: 生平
    keywords: [生平, 生平事略]
