attributes:
  title:
    name: Tiêu đề
    keywords: [Tiêu đề]
  description:
    name: Mô tả
    keywords: [Mô tả, mô tả chi tiết, thông tin mô tả, thông tin chi tiết, nội dung, nội dung tin đăng]
  image:
    name: Hình ảnh
    keywords: [Hình ảnh, thư viện ảnh]
  price:
    name: Giá
    keywords: [Giá, giá bán, mức giá, giá tiền, đơn giá, giá khuyến mãi, giá khuyến mại, giá KM, giá ưu đãi,
      giá hiện tại, giá chỉ, giá online, đã bao gồm VAT, đã có VAT, đã gồm VAT, đã bao gồm thuế]
    rivals: [đánh giá, giá gốc, giá cũ, giá niêm yết, giá thị trường, giá hãng, giá đề xuất, giá trung bình, tiết kiệm,
      giảm, giảm giá, giảm ngay, giảm thêm, trả góp, góp mỗi tháng, trả trước, khoản vay, đặt cọc, tiền cọc, lệ phí,
      chưa VAT, chưa bao gồm VAT, phí vận chuyển, phí ship, mã giảm giá, phiếu mua hàng, trị giá, quà tặng, hoàn tiền,
      điểm thưởng, tích điểm, trợ giá, chưa có VAT, chưa gồm VAT, chưa bao gồm thuế]
  location:
    name: Địa chỉ
    keywords: [Địa chỉ, địa điểm, khu vực, vị trí, tỉnh thành, tỉnh/thành phố, quận/huyện, nơi bán, Đ/c]
    markers: [đường, phố, ngõ, ngách, hẻm, đại lộ, quốc lộ, phường, xã, quận, huyện, thị xã, thị trấn, thành phố, tỉnh,
      TP., TPHCM, TX., khu đô thị, KĐT, khu công nghiệp, KCN, khu dân cư, KDC, tòa nhà]
  contact:
    name: Điện thoại
    keywords: [Điện thoại, số điện thoại, SĐT, ĐT, di động, liên hệ, LH, đường dây nóng]
  condition:
    name: Tình trạng
    keywords: [Tình trạng]
    rivals: [môi giới, môi trường, mới nhất, mới đăng, tin mới, mọi người, mỗi ngày, mỗi tháng, xin mời, làm mới]
    terms:
      new: [mới, hàng mới, mới 100%, nguyên seal, chưa sử dụng, chưa qua sử dụng]
      used: [đã qua sử dụng, đã sử dụng, đã dùng, hàng cũ, máy cũ, như mới, mới 99%]
      refurbished: [tân trang]
      damaged: [hư hỏng, bị hỏng]
