name: Máy tính xách tay
keywords: [máy tính xách tay, laptop, MTXT, laptop gaming, laptop văn phòng, laptop đồ họa, máy trạm di động]
against: [điện thoại thông minh, điện thoại di động, máy tính bảng, máy tính để bàn, máy tính bàn, máy bộ,
  màn hình máy tính, bo mạch chủ, balo laptop, túi chống sốc, cặp laptop, pin laptop, sạc laptop, bàn phím laptop,
  màn hình laptop, RAM laptop, giá đỡ laptop, đế tản nhiệt, linh kiện laptop, sửa laptop, máy in, đánh giá chi tiết,
  trên tay, so sánh laptop, top laptop, tốt nhất, diễn đàn, tin tức]
attributes:
  cpu:
    name: Bộ vi xử lý
    keywords: [Bộ vi xử lý, bộ xử lý, vi xử lý, công nghệ CPU, loại CPU, chip]
  ram:
    name: Dung lượng RAM
    keywords: [Dung lượng RAM, bộ nhớ RAM, bộ nhớ, bộ nhớ trong]
    rivals: [card đồ họa, card màn hình, bộ nhớ đồ họa, tối đa, hỗ trợ RAM tối đa, nâng cấp, bộ nhớ đệm, ổ cứng,
      lưu trữ]
  storage:
    name: Ổ cứng
    keywords: [Ổ cứng, dung lượng ổ cứng, lưu trữ, ổ lưu trữ, ổ đĩa cứng]
    rivals: [dung lượng RAM, bộ nhớ RAM, đám mây, nâng cấp, tối đa]
  screen:
    name: Màn hình
    keywords: [Màn hình, kích thước màn hình, kích cỡ màn hình]
  cpuSpeed:
    name: Tốc độ CPU
    keywords: [Tốc độ CPU, xung nhịp, tốc độ xử lý]
    rivals: [tốc độ bus, bus RAM, tốc độ RAM]
  gpu:
    name: Card đồ họa
    keywords: [Card đồ họa, card màn hình, đồ họa, chip đồ họa, VGA]
  os:
    name: Hệ điều hành
    keywords: [Hệ điều hành, HĐH]
    terms:
      none: [không có hệ điều hành, không kèm hệ điều hành]
  weight:
    name: Trọng lượng
    keywords: [Trọng lượng, khối lượng, cân nặng]
    rivals: [trọng lượng đóng gói]
