name: Tiếng Việt
numbers:
  1: [một]
  2: [hai]
  3: [ba]
  4: [bốn]
  5: [năm]
  6: [sáu]
  7: [bảy]
  8: [tám]
  9: [chín]
  10: [mười]
multipliers:
  1000: [nghìn, ngàn]
  10000: [vạn]
  1000000: [triệu, tr]
  1000000000: [tỷ, tỉ]
currencies:
  VND: [đồng, đ, VNĐ, Việt Nam đồng]
  USD: [đô la, đô la Mỹ, Mỹ kim]
  EUR: [euro]
  JPY: [yên Nhật]
  CNY: [nhân dân tệ]
  GBP: [bảng Anh]
units:
  km: [kilômét, ki lô mét, cây số]
  mi: [dặm]
  m: [mét]
  cm: [xentimét]
  m2: [mét vuông, m vuông]
  ha: [héc ta, hecta]
  PS: [mã lực]
  kg: [kilôgam, kí lô]
  g: [gam, gr]
  l: [lít]
  cc: [phân khối]
  percent: [phần trăm]
  kmh: [km/giờ]
periods:
  hour: [mỗi giờ, theo giờ, lương giờ]
  day: [mỗi ngày, theo ngày, hàng ngày, mỗi đêm]
  week: [mỗi tuần, hàng tuần, theo tuần]
  month: [mỗi tháng, hàng tháng, hằng tháng, theo tháng, một tháng, lương tháng]
  year: [mỗi năm, hàng năm, hằng năm, theo năm, lương năm]
durations:
  minute: [phút]
  hour: [giờ, tiếng]
  day: [ngày]
  week: [tuần]
  month: [tháng, th]
  year: [năm]
cues:
  next: [trang sau, trang tiếp, trang kế, tiếp theo, kế tiếp, tiếp, sau, tải thêm]
  previous: [trang trước, trước]
  range: [đến, tới]
  from: [từ, chỉ từ, giá từ, trên, trở lên, tối thiểu, ít nhất]
  upTo: [lên đến, lên tới, tới, đến, dưới, tối đa]
  per: [mỗi]
  negation: [không, không có, chưa, chưa có]
  today: [hôm nay, vừa xong, vừa đăng]
  yesterday: [hôm qua]
  ago: [trước, cách đây]
  results: [kết quả, kết quả tìm kiếm, tìm thấy, hiện có, sắp xếp, sắp xếp theo, bộ lọc, lọc theo, xóa lọc, xóa bộ lọc,
    tìm kiếm nâng cao, lưu tìm kiếm, giá thấp đến cao, giá cao đến thấp, giá tăng dần, giá giảm dần, tin mới nhất,
    tin mới trước, hiển thị, khoảng giá]
  related: [tin đăng tương tự, tin tương tự, tin rao tương tự, sản phẩm tương tự, sản phẩm liên quan,
    sản phẩm cùng loại, xe tương tự, xe cùng loại, xe cùng tầm giá, việc làm tương tự, việc làm liên quan,
    bất động sản tương tự, bất động sản cùng khu vực, có thể bạn quan tâm, có thể bạn thích, có thể bạn cũng thích,
    dành cho bạn, gợi ý cho bạn, đã xem gần đây, sản phẩm đã xem, tin đã xem, tin đăng đã xem, tin rao khác,
    thường mua cùng]
  sponsored: [tài trợ, được tài trợ, quảng cáo, tin VIP, tin ưu tiên, tin nổi bật, VIP kim cương]
  article: [bình luận, viết bình luận, gửi bình luận, trả lời, trích dẫn, tác giả, đăng bởi, bài viết liên quan,
    bài viết mới, tin liên quan, đọc nhiều, phút đọc, mục lục, chuyên mục, ý kiến bạn đọc, chia sẻ bài viết, diễn đàn,
    phóng viên]
  chrome: [đăng nhập, đăng ký, đăng xuất, tài khoản, trang chủ, về chúng tôi, chính sách bảo mật, điều khoản sử dụng,
    quy chế hoạt động, giải quyết tranh chấp, câu hỏi thường gặp, trợ giúp, hỗ trợ khách hàng, sơ đồ trang, bản quyền,
    tải ứng dụng, đăng tin, quên mật khẩu, kết nối với chúng tôi, chịu trách nhiệm nội dung, giấy phép ĐKKD]
  more: [chi tiết, xem chi tiết, xem thêm, xem tiếp, xem ngay, xem nhanh, đọc thêm, đọc tiếp, tìm hiểu thêm, lưu tin,
    lưu lại, so sánh, thêm vào so sánh, yêu thích, thêm vào yêu thích, chia sẻ]
query:
  operators:
    and: [VÀ]
    or: [HOẶC]
    xor: [HOẶC LOẠI TRỪ]
    not: [KHÔNG, KHÔNG PHẢI]
    "=": [là, bằng]
    "!=": [khác, không phải là]
    "<": [nhỏ hơn, dưới, trước]
    "<=": [tối đa, không quá]
    ">": [lớn hơn, trên, sau]
    ">=": [tối thiểu, ít nhất, từ]
    between: [trong khoảng, giữa]
    in: [thuộc, là một trong]
    contains: [chứa]
    has: [có giá trị]
  linkers: [với, cho]
  placeWords: [ở, tại]
  timeWords: [trước, sau]
  attributes:
    site: [Trang web]
    url: [Liên kết]
    country: [Quốc gia]
    language: [Ngôn ngữ]
    firstSeen: [Thấy lần đầu]
    lastSeen: [Thấy lần cuối]
    status: [Trạng thái]
    group: [Nhóm trùng lặp]
  terms: { active: [đang đăng], gone: [đã gỡ] }
  units:
    in: [inch]
    mi: [dặm]
    PS: [mã lực]
  messages:
    noDomain: Không có lĩnh vực “{text}”.
    noAttribute: Không có thuộc tính “{text}”.
    noValue: “{text}” không phải là giá trị của {attribute}.
    unknownName: "{attribute}: “{text}” không phải là tên đã biết."
    didYouMean: Có phải ý bạn là “{name}”?
    chooseFrom: "Hãy chọn trong: {names}."
    noRate: Không có tỷ giá cho “{text}”.
    tooLong: Truy vấn có tối đa {limit} ký tự.
    tooDeep: Truy vấn lồng tối đa {limit} cấp.
    tooMany: Truy vấn có quá nhiều từ và giá trị. Hãy bỏ bớt.
    notClosed: Dấu {text} này chưa được đóng.
    notOpened: Dấu {text} này chưa được mở.
    misplaced: “{text}” không thể đứng ở đây. Hãy đặt văn bản có ký hiệu trong ngoặc kép và danh sách trong ngoặc đơn.
    missingCondition: Ở đây thiếu một điều kiện.
    missingAttribute: Ở đây thiếu một thuộc tính.
    missingValue: Ở đây thiếu một giá trị.
    missingWord: Ở đây thiếu “{text}”.
    wrongOperator: “{text}” không dùng được với {attribute}.
    expected: "{attribute} cần giá trị như {example}, không phải “{text}”."
    ambiguous: “{text}” có hai cách hiểu. Hãy viết {first} hoặc {second}.
    listOrNumber: Đây là một số hay nhiều số? Hãy thêm dấu cách sau mỗi dấu phẩy trong danh sách.
    backwardRange: Khoảng này kết thúc trước khi bắt đầu.
    assumed: "{attribute}: “{text}” được hiểu là {value}."
    matches: "Số tin: {count}"
    converted: ≈ đánh dấu giá trị đã quy đổi. Tỷ giá ngày {date}.
    otherFormats: các định dạng khác có thêm {names}
