name: Ô tô
keywords: [ô tô, ôtô, xe hơi, bán xe, mua bán xe, xe cũ, xe lướt, salon ô tô, hộp số, số tự động, số sàn, nhiên liệu,
  dẫn động, số chỗ ngồi, kiểu dáng, năm sản xuất, km đã đi, lắp ráp trong nước, nhập khẩu nguyên chiếc, đăng kiểm,
  biển số, chính chủ, không đâm đụng, ngập nước, bao test hãng, sang tên]
actions: [liên hệ người bán, gọi người bán, chat với người bán, bấm để hiện số, hiện số điện thoại, đặt lịch xem xe,
  đăng ký lái thử, yêu cầu báo giá, trả giá, báo tin không hợp lệ]
against: [xe máy, mô tô, xe tay ga, xe côn tay, xe đạp, xe tải, xe ben, đầu kéo, máy xúc, du thuyền, ca nô, phụ tùng,
  phụ kiện ô tô, đồ chơi xe, lốp ô tô, lốp xe, thuê xe, cho thuê xe, xe tự lái, đánh giá xe, tin tức xe, ra mắt,
  bảng giá xe, triệu hồi, trải nghiệm, so sánh xe, xếp hạng, tin tức, thông số kỹ thuật, diễn đàn, cho thuê, tự lái,
  theo ngày]
attributes:
  make:
    name: Hãng xe
    keywords: [Hãng xe, hãng sản xuất, thương hiệu, nhãn hiệu]
  model:
    name: Dòng xe
    keywords: [Dòng xe, mẫu xe, tên xe]
  year:
    name: Năm sản xuất
    keywords: [Năm sản xuất, năm SX, sản xuất, sản xuất năm, SX, đời, đời xe, năm, năm đăng ký, đăng ký lần đầu]
    rivals: [đăng kiểm, hạn đăng kiểm, ngày đăng, đăng ngày, tham gia, bảo hành, bảo hiểm, cập nhật]
  price:
    rivals: [giá lăn bánh, lăn bánh, trước bạ, phí biển số, giá xe mới, bảo hiểm, phí đường bộ]
  mileage:
    name: Số km đã đi
    keywords: [Số km đã đi, km đã đi, số km, đã đi, đã chạy, odo, công tơ mét]
    rivals: [phạm vi hoạt động, tầm hoạt động, mỗi lần sạc, một lần sạc, khoảng cách, bảo hành, tiêu thụ, tiêu hao,
      tốc độ tối đa]
  fuel:
    name: Nhiên liệu
    labels: { flex: nhiên liệu linh hoạt, diesel: dầu diesel }
    keywords: [Nhiên liệu, loại nhiên liệu, động cơ]
    terms:
      petrol: [xăng, máy xăng, động cơ xăng]
      diesel: [dầu, máy dầu, động cơ dầu, dầu diesel]
      electric: [điện, xe điện, thuần điện, động cơ điện]
      hybrid: [xăng lai điện, xăng điện, lai điện]
      lpg: [khí hóa lỏng]
      cng: [khí nén thiên nhiên]
      hydrogen: [khí hydro]
    rivals: [điện thoại, ghế điện, chỉnh điện, gập điện, gương điện, kính điện, cốp điện, trợ lực điện, điện tử,
      cửa điện, diện tích, giao diện, đại diện, toàn diện, thay dầu, lần đầu, từ đầu, đầu tiên, bắt đầu, hàng đầu,
      ban đầu, đầu tư, đầu DVD, đầu CD, đầu xe, đấu giá, ở đâu, tiết kiệm xăng, bình xăng]
  transmission:
    name: Hộp số
    keywords: [Hộp số, loại hộp số]
    terms:
      manual: [số sàn, số tay, hộp số sàn]
      automatic: [số tự động, tự động, bán tự động, vô cấp, ly hợp kép, STĐ]
    rivals: [điều hòa tự động, gạt mưa tự động, đèn tự động, đèn pha tự động, cốp tự động, phanh tự động,
      chống chói tự động, tự động gập, tự động bật, khóa cửa tự động, ga tự động]
  features:
    name: Trang bị
    labels: { comfort: tiện nghi, safety: an toàn, media: giải trí, equipment: phụ kiện, bluetooth: Bluetooth }
    keywords: [Trang bị, tiện nghi, tính năng, an toàn]
    terms:
      air-conditioning: [điều hòa, máy lạnh]
      climate-control: [điều hòa tự động]
      heated-seats: [sưởi ghế, ghế sưởi]
      leather-seats: [ghế da, ghế bọc da, nội thất da]
      sunroof: [cửa sổ trời, cửa nóc]
      power-windows: [kính điện, kính chỉnh điện]
      power-steering: [trợ lực lái, tay lái trợ lực]
      keyless-entry: [chìa khóa thông minh]
      cruise-control: [kiểm soát hành trình, ga tự động]
      abs: [chống bó cứng phanh]
      airbags: [túi khí]
      stability-control: [cân bằng điện tử]
      lane-assist: [hỗ trợ giữ làn, cảnh báo lệch làn]
      blind-spot-monitor: [cảnh báo điểm mù]
      parking-sensors: [cảm biến lùi, cảm biến đỗ xe]
      rear-camera: [camera lùi, cam lùi]
      alarm: [báo động chống trộm, chống trộm]
      navigation: [dẫn đường, định vị]
      radio: [đài FM]
      cd-player: [đầu CD]
      smartphone-mirroring: [kết nối điện thoại thông minh]
      alloy-wheels: [mâm đúc, vành đúc, la zăng đúc, mâm hợp kim]
      tow-bar: [móc kéo]
      four-wheel-drive: [dẫn động 4 bánh, hai cầu, "2 cầu"]
      led-headlights: [đèn pha LED, đèn LED]
      xenon-headlights: [đèn xenon]
  body:
    name: Kiểu dáng
    labels: { sedan: sedan, hatchback: hatchback, estate: wagon, coupe: coupe }
    keywords: [Kiểu dáng, kiểu xe, loại xe]
    terms:
      suv: [xe gầm cao, thể thao đa dụng]
      convertible: [mui trần]
      minivan: [xe đa dụng]
      pickup: [bán tải, xe bán tải]
      van: [xe van, tải van]
  colour:
    name: Màu sắc
    keywords: [Màu sắc, màu xe, màu ngoại thất, ngoại thất]
    rivals: [màu nội thất, nội thất]
    terms:
      black: [màu đen]
      white: [màu trắng]
      grey: [xám, màu xám, màu ghi]
      silver: [màu bạc]
      blue: [xanh dương, màu xanh, xanh lam]
      red: [màu đỏ]
      green: [xanh lá, xanh rêu]
      yellow: [màu vàng]
      orange: [màu cam]
      brown: [màu nâu]
      beige: [màu be, màu kem]
      gold: [vàng cát, vàng đồng]
      purple: [màu tím]
  power:
    name: Công suất
    keywords: [Công suất, công suất tối đa, công suất cực đại]
    rivals: [công suất sạc, dung lượng pin]
  condition:
    terms:
      new: [xe mới]
      used: [xe cũ, xe đã dùng, xe lướt]
      damaged: [xe tai nạn]
  seller:
    name: Người bán
    keywords: [Người bán, người đăng]
    terms:
      dealer: [đại lý, salon, bán chuyên]
      private: [cá nhân, chính chủ]
  vin:
    name: Số khung
    keywords: [Số khung, số VIN]
