name: Cổ phiếu
keywords: [cổ phiếu, chứng khoán, khớp lệnh, vốn hóa, cổ tức, giá tham chiếu, khối ngoại, phiên giao dịch, dư mua,
  dư bán, HOSE, HNX, UPCOM]
actions: [đặt lệnh, thêm vào danh mục]
against: [tiền ảo, tiền điện tử, tỷ giá, giá vàng]
attributes:
  name:
    name: Tên công ty
    keywords: [Tên công ty, doanh nghiệp]
  symbol:
    name: Mã chứng khoán
    keywords: [Mã chứng khoán, mã CK, mã cổ phiếu, mã CP]
  price:
    name: Giá
    keywords: [Giá, giá khớp, giá hiện tại, giá đóng cửa]
    rivals: [mở cửa, giá mở cửa, cao nhất, thấp nhất, tham chiếu, giá trần, giá sàn, vốn hóa, giá mục tiêu]
  change:
    name: Thay đổi
    keywords: [Thay đổi, tăng/giảm, biến động]
  volume:
    name: Khối lượng
    keywords: [Khối lượng, KLGD, tổng KL, KL]
    rivals: [KL trung bình, KLGD trung bình, KL niêm yết, lưu hành, giá trị giao dịch]
