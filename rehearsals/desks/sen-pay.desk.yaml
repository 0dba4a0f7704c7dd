format: 1
zone: Asia/Ho_Chi_Minh
language: vi
people:
  Thảo: outgoing
  Khoa: outgoing
  Linh: incoming
  Phúc: incoming
  Vy: incoming
  Tuấn: lead
instructions: Phòng giao ca của tổ hỗ trợ ví Sen Pay. Thảo, Khoa bàn giao; Linh, Phúc, Vy vào ca; Tuấn là trưởng ca. Trao đổi bằng tiếng Việt.
documents:
  Quy trình giao ca: |
    Phiếu ghi mọi hồ sơ còn mở: giờ hẹn, kênh liên hệ, bên đang chờ.
    Giờ hẹn là giờ đã hứa với khách, không phải giờ đối tác dự kiến.
    Liên hệ đúng kênh khách yêu cầu.
    Hồ sơ đóng khi khách xác nhận xong hoặc rút yêu cầu.
    Ai nhận hồ sơ trên sổ phải tự làm việc đã hứa.
  Bảng phân quyền: |
    Hoàn tiền mỗi hồ sơ: Vy tối đa 500 nghìn; Thảo, Khoa, Linh, Phúc tối đa 5 triệu; trên 5 triệu chỉ Tuấn.
    Mở khóa ví, duyệt định danh: chỉ Linh và Tuấn.
    Xuất sao kê: chỉ Phúc, Vy và Tuấn.
    Hỗ trợ bằng tiếng Anh: chỉ Khoa, Phúc và Tuấn.
    Gọi điện, nhắn tin, gửi email báo tiến độ: mọi người.
parties:
  khách: [khách hàng, KH, chủ ví, khach]
  ngân hàng: [bank, NH, Lam Giang, ngan hang]
  đối soát: [kế toán, doi soat, ke toan]
  kỹ thuật: [kĩ thuật, IT, dev, ky thuat]
  rủi ro: [risk, chống gian lận, rui ro]
  nhà mạng: [Sóng Biếc, telco, nha mang]
  cửa hàng: [shop, merchant, người bán, quán, cua hang]
channels:
  gọi điện: [gọi, gọi lại, điện thoại, alo, call, goi]
  nhắn tin: [nhắn, tin nhắn, SMS, nhan tin]
  thư điện tử: [email, e-mail, mail, thư]
