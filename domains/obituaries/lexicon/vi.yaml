name: Cáo phó
keywords: [cáo phó, tin buồn, phân ưu, vô cùng thương tiếc, từ trần, tạ thế, hưởng thọ, hưởng dương, lễ viếng, tang lễ,
  an táng, hỏa táng, linh cữu, tang gia, nhà tang lễ, nghĩa trang]
actions: [gửi lời chia buồn, gửi vòng hoa, viết sổ tang]
against: [tỷ lệ tử vong, dịch vụ mai táng, giấy chứng tử]
attributes:
  name:
    name: Họ và tên
    keywords: [Họ và tên, họ tên]
  age:
    name: Tuổi
    keywords: [Tuổi, hưởng thọ, hưởng dương, thượng thọ]
    counters: [tuổi]
  born:
    name: Ngày sinh
    keywords: [Ngày sinh, sinh ngày, sinh năm]
  died:
    name: Ngày mất
    keywords: [Ngày mất, từ trần, tạ thế, qua đời, mất ngày]
  funeral:
    name: Lễ tang
    keywords: [Lễ tang, tang lễ, lễ viếng, lễ truy điệu, an táng, hỏa táng, di quan]
