name: Việc làm
keywords: [việc làm, tuyển dụng, cần tuyển, tuyển gấp, nhà tuyển dụng, mô tả công việc, yêu cầu công việc,
  yêu cầu ứng viên, ứng viên, quyền lợi, phúc lợi, mức lương, hạn nộp hồ sơ, số lượng tuyển, cấp bậc, ngành nghề,
  hình thức làm việc, địa điểm làm việc, thời gian làm việc, thử việc, toàn thời gian, BHXH, lương tháng 13, phụ cấp]
actions: [ứng tuyển, ứng tuyển ngay, nộp đơn, nộp đơn ứng tuyển, nộp hồ sơ, gửi hồ sơ, gửi CV, lưu việc làm,
  lưu công việc, cách thức ứng tuyển]
against: [báo cáo lương, khảo sát lương, tra cứu lương, lương trung bình, tính lương, mẫu CV, cách viết CV,
  mẫu đơn xin việc, hồ sơ ứng viên, người tìm việc, cần tìm việc, mục tiêu nghề nghiệp, cẩm nang nghề nghiệp,
  tư vấn nghề nghiệp, câu hỏi phỏng vấn, đánh giá công ty, review công ty, luật lao động, khóa học, học phí,
  tìm ứng viên, mức lương trung bình, công ty headhunt, cẩm nang, bí quyết]
attributes:
  title:
    name: Chức danh
    keywords: [Chức danh, vị trí tuyển dụng, chức vụ, tên công việc]
    markers: [nhân viên, NV, chuyên viên, chuyên gia, kỹ sư, kĩ sư, kỹ thuật viên, KTV, trưởng phòng, phó phòng,
      trưởng nhóm, trưởng ca, trưởng bộ phận, tổ trưởng, cửa hàng trưởng, chỉ huy trưởng, giám đốc, quản lý, quản đốc,
      giám sát, trợ lý, thư ký, thực tập sinh, cộng tác viên, CTV, cán bộ, kế toán, kiểm toán, thủ kho, thủ quỹ,
      thu ngân, lễ tân, bảo vệ, tạp vụ, giúp việc, công nhân, lao động phổ thông, lái xe, tài xế, phụ xe, phụ kho,
      giao hàng, bốc xếp, đóng gói, bán hàng, kinh doanh, tư vấn viên, chăm sóc khách hàng, CSKH, tổng đài viên,
      giao dịch viên, điều phối viên, trình dược viên, lập trình viên, kiểm thử, quản trị viên, thiết kế, kiến trúc sư,
      họa viên, biên tập viên, phóng viên, biên dịch, phiên dịch, giáo viên, giảng viên, trợ giảng, gia sư, bảo mẫu,
      huấn luyện viên, hướng dẫn viên, bác sĩ, bác sỹ, y tá, y sĩ, điều dưỡng, dược sĩ, nha sĩ, luật sư, pháp chế,
      nhân sự, hành chính, mua hàng, xuất nhập khẩu, đầu bếp, bếp trưởng, phụ bếp, pha chế, phục vụ, buồng phòng,
      thợ điện, thợ hàn, thợ may, thợ mộc, thợ sơn, thợ phụ, thợ cơ khí, thợ bánh, thợ sửa chữa, bảo trì, vận hành,
      tuyển, nam/nữ]
  company:
    name: Công ty
    keywords: [Công ty, tên công ty, nhà tuyển dụng, doanh nghiệp, đơn vị tuyển dụng]
    markers: [công ty, Cty, CTCP, TNHH, cổ phần, MTV, TMCP, TMDV, JSC, tập đoàn, tổng công ty, chi nhánh, ngân hàng,
      bệnh viện, phòng khám, trung tâm, hệ thống, nhà máy, nhà hàng, hộ kinh doanh, văn phòng đại diện, DNTN]
  location:
    keywords: [địa điểm làm việc, nơi làm việc, khu vực tuyển]
    markers: [toàn quốc, từ xa, nước ngoài, miền Bắc, miền Nam, miền Trung]
  salary:
    name: Mức lương
    keywords: [Mức lương, lương, thu nhập, lương cơ bản, lương cứng, LCB, tổng thu nhập, lương khởi điểm, lương gross,
      lương net]
    rivals: [lương trung bình, tiền thưởng, thưởng nóng, phụ cấp, trợ cấp, hoa hồng, ăn trưa, chuyên cần, vốn điều lệ,
      doanh thu, doanh số, số lượng]
  employment:
    name: Hình thức làm việc
    keywords: [Hình thức làm việc, loại công việc, loại hình công việc, hình thức, loại hợp đồng]
    terms:
      full-time: [toàn thời gian, giờ hành chính]
      part-time: [bán thời gian, làm thêm]
      permanent: [nhân viên chính thức, dài hạn, không xác định thời hạn]
      temporary: [thời vụ, tạm thời, ngắn hạn]
      freelance: [làm tự do, nghề tự do, cộng tác viên]
      internship: [thực tập, thực tập sinh]
      apprenticeship: [học việc, học nghề]
  workplace:
    name: Mô hình làm việc
    keywords: [Mô hình làm việc, phương thức làm việc]
    terms:
      remote: [làm từ xa, từ xa, làm tại nhà, làm việc tại nhà]
      hybrid: [làm việc kết hợp]
      on-site: [tại văn phòng]
  posted:
    name: Ngày đăng
    keywords: [Ngày đăng, ngày đăng tuyển, đăng ngày, đăng lúc, ngày cập nhật, cập nhật]
    rivals: [hạn nộp, hạn nộp hồ sơ, hạn ứng tuyển, hạn chót, hết hạn, ngày hết hạn, ngày bắt đầu, thành lập]
  education:
    name: Học vấn
    keywords: [Học vấn, trình độ, bằng cấp, trình độ học vấn, yêu cầu bằng cấp]
    terms:
      secondary: [trung học phổ thông, THPT, trung học, cấp 3]
      vocational: [trung cấp, cao đẳng, chứng chỉ nghề]
      bachelor: [đại học, cử nhân]
      master: [thạc sĩ, thạc sỹ, cao học]
      doctorate: [tiến sĩ, tiến sỹ]
  experience:
    name: Kinh nghiệm
    keywords: [Kinh nghiệm, cấp bậc, số năm kinh nghiệm]
    terms:
      entry: [mới tốt nghiệp, mới ra trường, chưa có kinh nghiệm, không yêu cầu kinh nghiệm, không cần kinh nghiệm]
      junior: [ít kinh nghiệm]
      mid: [có kinh nghiệm]
      senior: [cấp cao, chuyên viên cao cấp, chuyên viên chính]
      lead: [trưởng nhóm, trưởng phòng]
  skills:
    name: Kỹ năng
    keywords: [Kỹ năng, kĩ năng, kỹ năng cần có]
  description:
    keywords: [mô tả công việc, chi tiết công việc]
