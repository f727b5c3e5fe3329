name: Sản phẩm
keywords: [sản phẩm, giỏ hàng, chính hãng, bảo hành, khuyến mãi, khuyến mại, miễn phí vận chuyển, giao hàng miễn phí,
  giao hàng toàn quốc, đổi trả, còn hàng, hết hàng, số lượng, đã bán, mã sản phẩm, thông số kỹ thuật, mô tả sản phẩm,
  thương hiệu, bán chạy, thanh toán khi nhận hàng, trả góp 0%, đơn hàng]
actions: [thêm vào giỏ, thêm vào giỏ hàng, cho vào giỏ, mua ngay, chọn mua, đặt mua, đặt hàng, đặt hàng ngay,
  mua trả góp, đặt trước, báo khi có hàng, tới nơi bán]
against: [đánh giá chi tiết, trên tay, ưu nhược điểm, có nên mua, diễn đàn, công thức nấu, cách nấu, cách làm,
  khách sạn, đặt phòng, vé máy bay, chuyến bay, đặt vé, tour du lịch, cho thuê, tuyển dụng, tin đồn, rò rỉ, thực đơn,
  nhà hàng, gói cước, bảng giá dịch vụ, xe máy cũ, mô tô cũ, bán cano, máy cày, máy kéo]
attributes:
  brand:
    name: Thương hiệu
    keywords: [Thương hiệu, hãng sản xuất, nhà sản xuất, nhãn hiệu]
  sku:
    name: Mã sản phẩm
    keywords: [Mã sản phẩm, mã SP, mã hàng, MSP, mã kho]
  gtin:
    name: Mã vạch
    keywords: [Mã vạch]
  availability:
    name: Tình trạng hàng
    keywords: [Tình trạng hàng, tình trạng, kho hàng, trạng thái]
    terms:
      in-stock: [còn hàng, có hàng, sẵn hàng, có sẵn]
      out-of-stock: [hết hàng, tạm hết hàng, cháy hàng, ngừng kinh doanh, hàng sắp về, ngừng bán]
  seller:
    name: Người bán
    keywords: [Người bán, nhà bán, bán bởi, cung cấp bởi, nhà cung cấp, gian hàng]
  shipping:
    name: Phí vận chuyển
    keywords: [Phí vận chuyển, phí giao hàng, phí ship, vận chuyển]
    rivals: [đơn hàng từ, đơn từ, đơn hàng trên, đơn tối thiểu]
