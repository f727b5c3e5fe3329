name: Nhà đất
keywords: [nhà đất, bất động sản, BĐS, căn hộ, chung cư, bán nhà, cho thuê nhà, nhà riêng, nhà phố, biệt thự, phòng trọ,
  diện tích, phòng ngủ, pháp lý, sổ đỏ, sổ hồng, mặt tiền, hướng nhà, hướng ban công, đường vào, số tầng, môi giới,
  chủ đầu tư, thổ cư, hẻm xe hơi, bàn giao]
actions: [liên hệ người bán, liên hệ môi giới, liên hệ chủ nhà, đặt lịch xem nhà, liên hệ xem nhà, yêu cầu liên hệ lại,
  yêu cầu gọi lại, hiện số, bấm để hiện số, báo cáo tin đăng]
against: [khách sạn, nhà nghỉ, khu nghỉ dưỡng, homestay, mỗi đêm, một đêm, đặt phòng, nhận phòng, trả phòng, số khách,
  hủy miễn phí, bao gồm bữa sáng, báo cáo thị trường, phân tích thị trường, tin thị trường, lãi suất vay, mẫu nhà đẹp,
  thiết kế nội thất, cần mua, cần thuê, du lịch, kỳ nghỉ, lưu trú, chỗ nghỉ, biến động giá, lịch sử giá, bảng giá đất,
  thống kê, danh bạ môi giới, danh sách môi giới, vay mua nhà]
attributes:
  title:
    markers: [bán nhà, bán căn, bán đất, cần bán, bán gấp, cho thuê, chính chủ, căn hộ, chung cư, biệt thự, mặt tiền,
      mặt phố, phòng trọ, full nội thất, giá rẻ, giá tốt, sổ hồng, lô góc, HXH]
  offer:
    name: Loại tin
    keywords: [Loại tin, hình thức, nhu cầu, loại giao dịch]
    terms:
      rent: [cho thuê, giá thuê, tiền thuê, thuê nhà, thuê căn hộ, thuê phòng]
      sale: [cần bán, mua bán, bán nhà, bán căn, bán đất, bán gấp, bán chung cư, bán biệt thự, nhà đất bán, giá bán,
        rao bán, chuyển nhượng]
  price:
    keywords: [giá thuê, giá cho thuê, tiền thuê, tổng giá, khoảng giá]
    rivals: [giá/m², giá/m2, đơn giá, phí quản lý, phí dịch vụ, phí bảo trì, phí gửi xe, tiền điện, tiền nước, hoa hồng,
      số tiền cọc, thuế phí, dòng tiền, đang cho thuê, vay ngân hàng]
  area:
    name: Diện tích
    keywords: [Diện tích, DT, diện tích sử dụng, DTSD, diện tích sàn, diện tích thông thủy, diện tích tim tường,
      diện tích xây dựng]
    rivals: [diện tích đất, DT đất, khuôn viên, sân vườn, ban công, mặt tiền, đường vào, chiều ngang, chiều dài, quy mô]
  rooms:
    name: Số phòng
    keywords: [Số phòng, tổng số phòng]
  bedrooms:
    name: Phòng ngủ
    keywords: [Phòng ngủ, số phòng ngủ, PN]
    counters: [phòng ngủ, PN, ngủ, P.ngủ]
    terms:
      0: [căn studio, căn hộ studio]
    frames:
      - extract: "\\b([1-6])N[1-4](?:K|VS|WC)\\b"
  bathrooms:
    name: Phòng tắm
    keywords: [Phòng tắm, số phòng tắm, số phòng vệ sinh, số toilet, nhà vệ sinh, toilet, WC]
    counters: [phòng tắm, phòng vệ sinh, nhà vệ sinh, vệ sinh, toilet, tolet, WC, VS]
  type:
    name: Loại bất động sản
    labels: { bungalow: nhà trệt }
    keywords: [Loại bất động sản, loại BĐS, loại hình, loại nhà, loại hình căn hộ, loại hình nhà ở]
    terms:
      apartment: [căn hộ, chung cư, CHCC, nhà tập thể]
      studio: [căn hộ studio, căn studio]
      penthouse: [căn hộ áp mái]
      maisonette: [căn hộ thông tầng, duplex]
      house: [nhà riêng, nhà ở, nhà nguyên căn, nhà mặt phố, nhà mặt tiền, nhà hẻm, nhà cấp 4]
      detached: [biệt thự đơn lập]
      semi-detached: [biệt thự song lập, song lập]
      terraced: [nhà liền kề, liền kề, nhà phố]
      villa: [biệt thự]
      room: [phòng trọ, nhà trọ, ở ghép, phòng cho thuê]
      land: [đất nền, lô đất, bán đất, đất thổ cư, mảnh đất]
  floor:
    name: Tầng
    keywords: [Tầng, tầng số, ở tầng, lầu]
    rivals: [số tầng, tổng số tầng, số lầu, tầng hầm]
    terms:
      0: [tầng trệt]
  features:
    name: Tiện ích
    labels: { outdoors: ngoài trời, building: tòa nhà, interior: bên trong }
    keywords: [Tiện ích, tiện nghi, đặc điểm]
    terms:
      balcony: [ban công, lô gia, logia]
      terrace: [sân thượng]
      garden: [sân vườn]
      pool: [hồ bơi, bể bơi]
      sea-view: [view biển, hướng biển]
      parking: [chỗ đậu xe, chỗ đỗ xe, chỗ để xe, bãi đỗ xe]
      garage: [gara, ga ra]
      lift: [thang máy]
      cellar: [tầng hầm, hầm rượu]
      step-free: [lối đi cho xe lăn]
      new-build: [mới xây, xây mới]
      furnished: [đầy đủ nội thất, nội thất đầy đủ, full nội thất, đủ đồ, full đồ]
      fitted-kitchen: [tủ bếp]
      air-conditioning: [điều hòa, máy lạnh]
      fireplace: [lò sưởi]
      underfloor-heating: [sưởi sàn]
      pets-allowed: [cho nuôi thú cưng, được nuôi thú cưng]
