# The app's text in Vietnamese. Model-written.

common:
  add: Thêm
  back: Quay lại
  cancel: Hủy
  close: Đóng
  copy: Sao chép
  copied: Đã sao chép
  delete: Xóa
  edit: Sửa
  remove: Bỏ
  save: Lưu
  saved: Đã lưu
  retry: Thử lại
  loading: Đang tải…
  actions: Thao tác
  name: Tên
  domain: Danh mục
  attribute: Thuộc tính
  value: Giá trị
  site: Website
  search: Tìm kiếm
  menu: Menu
  skip: Chuyển đến nội dung
  language: Ngôn ngữ
  currency: Tiền tệ
  units: Đơn vị
  automatic: Tự động
  darkMode: Giao diện tối
  signIn: Đăng nhập
  token: Mã truy cập
  tokenHint: Nhập mã đã dùng khi khởi động máy chủ này.

errors:
  title: Đã xảy ra lỗi
  offline: Máy chủ không phản hồi. Hãy kiểm tra xem Polyglean còn chạy không.
  notFound: Không tìm thấy trang
  wrongToken: Mã không đúng với máy chủ này.

search:
  title: Tìm trên mọi website bằng ngôn ngữ của bạn
  query: Truy vấn
  placeholder: "Ví dụ: {example}"
  useSuggestion: Dùng “{suggestion}”
  reset: Đặt lại
  syntax: Cách viết truy vấn
  syntaxText: So sánh thuộc tính với giá trị, nối các điều kiện bằng {and}, {or}, {xor}, {not} và nhóm lại bằng dấu ngoặc. Dùng ngôn ngữ, tiền tệ hay đơn vị nào cũng được.
  builder: Tạo truy vấn
  condition: Điều kiện {number}
  comparison: Phép so sánh
  connective: Phép nối
  anyText: Văn bản bất kỳ
  hasValue: có giá trị
  addCondition: Thêm điều kiện
  group: Nhóm trong ngoặc
  regroup: Dời dấu ngoặc
  about: Về {attribute}
  calledOnPages: "Các trang gọi là: {words}"
  help:
    text: Nguyên văn trên trang.
    term: Khớp ở mọi ngôn ngữ.
    number: Một con số.
    money: Số tiền. Tiền tệ và kỳ hạn khác sẽ được quy đổi.
    quantity: Số đo. Đơn vị khác sẽ được quy đổi.
    date: Năm, tháng hoặc ngày, ví dụ 2025-03-31.
    phone: Số điện thoại.
    place: Tên thành phố hoặc khu vực, bằng bất kỳ ngôn ngữ nào.
    image: Hình ảnh.
  prefers: "{stereotype} ưu tiên: {preference}"
  low: thấp
  high: cao
  shun: không phải {value}
  near: khoảng {value}
  filters: Bộ lọc
  moreFilters: Lọc thêm
  min: Từ
  max: Đến
  period: Kỳ hạn
  anyPeriod: Mọi kỳ hạn
  per: { hour: mỗi giờ, day: mỗi ngày, week: mỗi tuần, month: mỗi tháng, year: mỗi năm }
  showMore: Xem thêm
  showLess: Thu gọn
  includeGone: Gồm cả tin đã gỡ
  count: "{count, plural, other {# tin đăng}}"
  removeCondition: Bỏ {condition}
  sort: Sắp xếp
  sortDefault: Mặc định
  sortBest: Hợp với tôi nhất
  sortNewest: Mới nhất
  ascending: "{attribute}: thấp đến cao"
  descending: "{attribute}: cao đến thấp"
  needsProfile: Chọn hồ sơ có sở thích để xem tin hợp với bạn nhất.
  why: Vì sao hợp với bạn
  view: Kiểu xem
  cards: Thẻ
  table: Bảng
  charts: Biểu đồ
  export: Xuất
  includeDuplicates: Gồm cả tin trùng lặp
  select: Chọn {title}
  selected: Đã chọn {count, number}
  showSelected: Xem tin đã chọn
  differences: Chỉ điểm khác biệt
  pages: Trang
  previous: Trang trước
  next: Trang sau
  noMatches: Không có kết quả
  noMatchesText: Hãy bỏ bớt điều kiện hoặc nới rộng khoảng tìm.
  noListings: Chưa có tin đăng
  noListingsText: Thêm một website để Polyglean thu thập tin đăng.
  addSite: Thêm website
  converted: Dấu ≈ chỉ giá trị quy đổi từ tiền tệ hoặc đơn vị gốc của tin.
  rates: Tỷ giá ngày {date}.

listing:
  untitled: Tin không có tiêu đề
  gone: Đã gỡ
  goneSince: Tin này không còn trên website gốc từ {date}.
  offers: "{count, plural, other {# tin rao}}"
  thisOffer: Tin này
  notSame: Không trùng
  separated: Hai tin giờ được hiển thị riêng.
  source: Xem trên {site}
  details: Chi tiết
  original: Trên trang
  showOnPage: Xem trên trang đã lưu
  storedPage: Trang đã lưu
  storedPageText: Bản đọc ngày {date}, mỗi giá trị được đánh dấu tại nơi tìm thấy.
  firstSeen: Thấy lần đầu
  lastSeen: Thấy lần cuối
  history: Lịch sử
  back: Đăng lại
  priceHistory: Lịch sử giá

market:
  title: Thị trường
  by: Nhóm theo
  listings: Tin đăng
  median: Trung vị
  lowerQuartile: Tứ phân vị dưới
  upperQuartile: Tứ phân vị trên
  rest: Khác hoặc không nêu
  middleHalf: 50% ở giữa
  distribution: "{attribute}: phân bố"
  against: "{y} theo {x}"
  horizontal: Trục ngang
  recurring: Theo tháng
  once: Một lần
  noFigures: Các tin này không có số liệu để hiển thị.
  outliers: "Ngoài biểu đồ: {count, number}"
  standing: Đánh giá mức giá
  low: Thấp hơn thị trường
  typical: Giá phổ biến
  high: Cao hơn thị trường
  cheaperThan: Thấp hơn {share} số tin tương tự (so với {count, number} tin).
  dearerThan: Cao hơn {share} số tin tương tự (so với {count, number} tin).
  comparedBy: So sánh theo

sources:
  title: Nguồn
  lead: Các website cung cấp tin đăng cho bạn.
  files: Tệp đã lưu
  addresses: Địa chỉ
  addressesHint: Mỗi dòng một địa chỉ. Trang chủ ứng với cả website, trang tìm kiếm ứng với các kết quả của nó.
  options: Tùy chọn khác
  delay: Số giây giữa các yêu cầu
  maxPages: Số trang tối đa
  details: Mở trang chi tiết của từng tin
  start: Bắt đầu
  stop: Dừng
  resume: Tiếp tục
  refresh: Làm mới
  state:
    waiting: Đang chờ
    running: Đang thu thập
    imported: Đã nhập
    complete: Hoàn tất
    partial: Một số trang lỗi
    unfinished: Đã dừng
    blocked: Bị chặn
    unreachable: Không truy cập được
  progress: "Trang: {pages, number} · Tin mới: {added, number}"
  recordsFell: Số tin tìm thấy giảm từ {usual, number} xuống {now, number} vào {date}.
  fieldFell: Tỷ lệ tin có {attribute} giảm từ {usual, number, percent} xuống {now, number, percent} vào {date}.
  fallText: Website có thể đã thay đổi. Không tin nào bị đánh dấu đã gỡ cho đến khi website phục hồi hoặc bạn chấp nhận.
  accept: Chấp nhận
  prune: Xóa tin đã gỡ
  deleteTitle: Xóa {site}?
  deleteText: "{count, plural, other {# tin đăng cùng lịch sử}} sẽ bị xóa vĩnh viễn."
  discover: Tìm website
  directory: Trang danh bạ web
  like: Website giống trang này
  useSearch: Dùng công cụ tìm kiếm
  noSearch: Để dùng, hãy đặt {one} hoặc {other} khi khởi động máy chủ.
  discovered: Website đã tìm thấy
  checked: Đã kiểm tra {checked, number}/{candidates, number}, {fit, number} phù hợp
  crawlAll: Thu thập tất cả

saved:
  title: Tìm kiếm đã lưu
  lead: Nhận thông báo khi có tin mới hoặc giảm giá.
  save: Lưu tìm kiếm
  none: Chưa lưu tìm kiếm nào
  noneText: Hãy tìm kiếm rồi chọn “{button}”.
  whenNews: Tin mới đến khi một nguồn được làm mới. Để việc này tự diễn ra, hãy khởi động máy chủ với {option}.
  nothingYet: Chưa có gì mới
  match: Mới
  cut: Giảm giá
  more: Xem thêm
  feed: Nguồn cấp Atom
  webhook: Webhook
  webhookHint: Không bắt buộc. Mỗi thông báo cũng được gửi đến địa chỉ này.
  secret: Khóa ký
  secretOnce: Hãy sao chép ngay. Mã này sẽ không hiển thị lại.
  newSecret: Tạo khóa ký mới
  undelivered: "{count, number} chưa gửi được"
  deleteText: Tìm kiếm này cùng nguồn cấp và thông báo sẽ bị xóa.

profiles:
  title: Hồ sơ
  lead: Hồ sơ ghi nhớ ngôn ngữ, tiền tệ và sở thích để xếp kết quả hợp với bạn lên trước.
  profile: Hồ sơ
  guest: Khách
  guestHint: Ở chế độ khách, sở thích của bạn không được ghi nhận. Hãy tạo hoặc chọn hồ sơ để có kết quả phù hợp.
  new: Hồ sơ mới
  taken: Đã có hồ sơ mang tên này.
  deleteWarning: Hồ sơ cùng mọi điều đã học sẽ bị xóa.
  units: Đơn vị
  systems:
    usual: Theo ngôn ngữ
    metric: Hệ mét
    imperial: Dặm, foot và pound
  learns: Học từ các tìm kiếm và tin tôi đã xem
  stereotypes: Nhóm người dùng
  stereotypesHint: Bắt đầu từ sở thích của những người giống bạn. Mỗi nhóm cũng học từ các hồ sơ chọn nhóm đó.
  newStereotype: Nhóm mới
  restore: Khôi phục bản gốc
  preferences: Sở thích của tôi
  preferencesHint: Được ưu tiên hơn nhóm người dùng và những điều đã học.
  addPreference: Thêm sở thích
  wish: Mong muốn
  wishes:
    like: ưu tiên
    avoid: nên tránh
    low: càng thấp càng tốt
    high: càng cao càng tốt
    near: gần với
  importance: Mức quan trọng
  learned: Điều đã học
  nothingLearned: Chưa học được gì ở đây.
  erase: Xóa điều đã học về {attribute}
  eraseAll: Xóa mọi điều đã học

editor:
  title: Danh mục
  lead: Danh mục quy định bản ghi gồm những gì và cách các trang gọi chúng ở từng ngôn ngữ.
  new: Danh mục mới
  create: Tạo
  samples: Trang mẫu
  samplesHint: Không bắt buộc. Thuộc tính được đề xuất từ bản ghi trên các trang web đã lưu.
  builtIn: Có sẵn
  own: Của bạn
  broken: Có lỗi
  attributeCount: "{count, plural, other {# thuộc tính}}"
  copyHint: Đây là danh mục có sẵn. Khi lưu, bản sao của bạn sẽ được tạo để thay thế.
  readOnly: Máy chủ chưa được chỉ định thư mục của danh mục này nên không thể lưu thay đổi.
  unsaved: Thay đổi chưa lưu
  undo: Hoàn tác
  discard: Hủy thay đổi
  conflict: "Vừa bị thay đổi trên ổ đĩa: {files}"
  keepMine: Giữ bản của tôi
  attributes: Thuộc tính
  words: Từ ngữ
  diagram: Sơ đồ
  files: Tệp
  addAttribute: Thuộc tính mới
  apply: Áp dụng
  type: Kiểu
  types:
    text: Văn bản
    term: Lựa chọn
    number: Số
    money: Số tiền
    quantity: Số đo
    date: Ngày
    phone: Điện thoại
    place: Địa điểm
    image: Hình ảnh
  like: Dựa trên
  likeHint: Dùng cài đặt của một thuộc tính có sẵn cùng từ ngữ của nó ở mọi ngôn ngữ.
  terms: Các lựa chọn
  newTerm: Lựa chọn mới
  termsHint: Mỗi dòng một lựa chọn. Thụt lề để xếp dưới lựa chọn rộng hơn.
  names: Các lựa chọn là tên riêng
  many: Một bản ghi có thể có nhiều giá trị
  shared: Trang có thể nêu một lần cho mọi bản ghi
  range: Giá trị hợp lý
  cardinality: Số lần xuất hiện trong một bản ghi
  frequency: Tần suất
  min: Tối thiểu
  average: Trung bình
  max: Tối đa
  lists:
    topics: Từ khóa
    actions: Nút
    against: Từ loại trừ
    keywords: Nhãn
    rivals: Nhãn dễ nhầm
    counters: Từ đứng sau số
    markers: Từ trong giá trị
  wordsHint: Ngăn cách các từ bằng dấu phẩy. Dấu * ở cuối khớp mọi phần đuôi. Từ màu xám là từ kế thừa.
  everyLanguage: Mọi ngôn ngữ
  addLanguage: Thêm ngôn ngữ
  machineMade: Máy dịch
  missing: Còn thiếu
  onlyOpen: Chỉ mục còn thiếu và máy dịch
  translate: Dịch
  translateHint: Điền các ngôn ngữ khác bằng máy dịch. Nội dung do người viết được giữ nguyên.
  translated: "Đã dịch: {made, number}. Chưa dịch: {left, number}."
  has: có
  legend: Các số cho biết thuộc tính xuất hiện mấy lần trong một bản ghi (tối thiểu:trung bình:tối đa). Đường đôi nghĩa là nhiều giá trị.
  download: Tải xuống
  preview: Xem trước
  previewHint: Chọn một trang để xem kết quả trích xuất ngay khi sửa.
  upload: Tải lên
  paste: Dán HTML
  stored: Trang đã lưu
  recordCount: "{count, plural, other {# bản ghi}}"
  recognized: Đã nhận diện
  unrecognized: Trang này không được nhận diện là thuộc danh mục. Hãy thêm từ khóa bằng ngôn ngữ của trang.
  suggestions: Từ chưa biết trên trang này

label:
  title: Gán nhãn
  lead: Kiểm tra nội dung đọc được từ trang. Chỉnh sửa có hiệu lực ngay cho website đó và giúp huấn luyện danh mục.
  empty: Chưa có trang cần gán nhãn
  emptyHint: Để Polyglean chọn trong các trang đã lưu, hoặc tải lên trang của bạn.
  choose: Chọn trang đã lưu
  added: "{count, plural, =0 {Không còn trang đã lưu nào khác} other {Đã thêm # trang}}"
  correct: Sửa trang này
  upload: Tải trang lên
  address: Địa chỉ
  addressHint: Địa chỉ gốc của trang, dùng để xác định website và quốc gia.
  page: Trang
  doubt: Độ không chắc chắn
  labelled: Đã gán nhãn
  progress: Đã gán nhãn {done, number}/{count, number}
  styles: Kiểu gốc của trang
  verdict: Trang này có tin đăng không?
  fit: Có tin đăng
  unfit: Không có tin đăng
  kind: Loại trang
  kinds:
    list: Danh sách
    detail: Một tin đăng
  attributes: Thuộc tính
  record: Bản ghi {number, number}/{count, number}
  previous: Bản ghi trước
  next: Bản ghi sau
  addRecord: Thêm bản ghi
  removeRecord: Bỏ bản ghi này
  corrected: Đã sửa
  selectFirst: Bôi đen một giá trị trên trang rồi nhấp vào thuộc tính tương ứng.
  take: Dùng đoạn đã chọn cho {attribute}
  type: Nhập {attribute}
  typeHint: Viết như trên trang, kèm đơn vị hoặc tiền tệ.
  clear: Xóa {attribute}
  absent: không nêu
  noValue: Đoạn này không có giá trị cho {attribute}.
  apply: Sửa tương tự các bản ghi khác
  applied: Đã đọc lại các bản ghi khác.
  teach: Áp dụng chỉnh sửa cho các trang khác của website này
  save: Lưu và tiếp tục
  savedAndUpdated: "{count, plural, other {Đã lưu và cập nhật # tin đăng.}}"
  guidelines: Hướng dẫn
  rules:
    fit: Trang có tin đăng khi nội dung chính là một hoặc nhiều tin rao. Bài viết, diễn đàn và trang chủ không tính.
    records: Trong danh sách, mỗi tin là một bản ghi. Ở trang chi tiết, bỏ qua các tin tương tự.
    stated: Chỉ gán nhãn điều trang nêu rõ, kể cả trong tiêu đề phía trên danh sách. Đừng đoán.
    selection: Chọn giá trị kèm đơn vị hoặc tiền tệ, không kèm nhãn.
    price: Giá là mức đang rao, không phải giá cũ, tiền trả góp hay giá mỗi mét vuông.
    complete: Kiểm tra mọi bản ghi trước khi lưu. Tắt thuộc tính mà bạn không kiểm tra.
    teach: Sửa hai bản ghi khác nhau rồi để Polyglean sửa tương tự phần còn lại.
