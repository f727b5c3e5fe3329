name: 课程
keywords: [课程, 学分, 学时, 教学大纲, 先修课程, 授课教师, 开课院系, 必修, 选修, 学期, 考核方式, 教材, 课程代码,
  培养方案]
actions: [选课, 立即报名, 加入课程, 立即参加]
against: [招生简章, 录取分数线, 大学排名, 教师招聘]
attributes:
  title:
    name: 课程名称
    keywords: [课程名称, 课程名, 中文名称]
  code:
    name: 课程代码
    keywords: [课程代码, 课程编号, 课程号, 课号, 课程编码]
    frames:
      - context: "课程(?:代码|编号|编码|号)[: ]*[A-Z0-9][A-Z0-9.-]{3,15}"
        extract: "[A-Z0-9][A-Z0-9.-]{3,15}"
  credits:
    name: 学分
    keywords: [学分, 学分数]
    counters: [学分]
    rivals: [学时, 总学时, 周学时, 课时]
  prerequisites:
    name: 先修课程
    keywords: [先修课程, 先修要求, 预修课程, 预备知识]
  instructor:
    name: 授课教师
    keywords: [授课教师, 任课教师, 主讲教师, 主讲人, 课程负责人, 讲师]
  description:
    name: 课程简介
    keywords: [课程简介, 课程介绍, 课程描述, 课程概述]
