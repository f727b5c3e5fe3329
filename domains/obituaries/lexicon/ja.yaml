name: 訃報
keywords: [訃報, お悔やみ, おくやみ, 死去, 逝去, 永眠, 他界, 享年, 行年, 喪主, 通夜, 告別式, 葬儀, 故人, 近親者,
  謹んで, 生前, お別れの会, 家族葬, 斎場]
actions: [弔電を送る, 供花を送る, 供花を注文, 香典を送る]
against: [葬儀費用, 葬儀プラン, 葬儀のマナー, 香典の相場, 墓石, 終活, 相続]
attributes:
  name:
    name: 氏名
    keywords: [氏名, 故人名, お名前]
    markers: [さん, 氏, 様, 儀]
  age:
    name: 年齢
    keywords: [享年, 行年, 年齢, 没年齢]
    counters: [歳, 才]
  born:
    name: 生年月日
    keywords: [生年月日, 生まれ, 出生]
  died:
    name: 死亡日
    keywords: [死亡日, 死去, 逝去, 永眠, 没年月日, 命日]
    rivals: [掲載日, 配信]
  funeral:
    name: 葬儀
    keywords: [葬儀, 告別式, 葬儀・告別式, 葬儀日時, お別れの会]
    rivals: [通夜]
  location:
    name: 住所
    keywords: [自宅, 出身, 式場]
  description:
    name: 本文
    keywords: [略歴]
