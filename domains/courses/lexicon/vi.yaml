name: Học phần
keywords: [học phần, môn học, tín chỉ, chương trình đào tạo, đề cương, tiên quyết, học kỳ, chuẩn đầu ra, tự chọn,
  số tiết]
actions: [đăng ký học phần, đăng ký môn học]
against: [điểm chuẩn, tin tuyển sinh]
attributes:
  title:
    name: Tên học phần
    keywords: [Tên học phần, tên môn học]
  code:
    name: Mã học phần
    keywords: [Mã học phần, mã môn học, mã HP, mã MH]
  credits:
    name: Số tín chỉ
    keywords: [Số tín chỉ, tín chỉ, số TC, ĐVHT]
    counters: [tín chỉ, TC, đơn vị học trình]
  prerequisites:
    name: Học phần tiên quyết
    keywords: [Học phần tiên quyết, điều kiện tiên quyết, môn học trước, học phần học trước]
  instructor:
    name: Giảng viên
    keywords: [Giảng viên, giảng viên phụ trách, cán bộ giảng dạy]
