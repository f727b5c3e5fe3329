language: ar
locale: ar-AE-u-nu-arab
ui: { home: الرئيسية, next: التالي, previous: السابق, results: "# نتيجة", sort: ترتيب حسب, upTo: "حتى #", details: التفاصيل,
  related: إعلانات مشابهة, featured: مميز, print: طباعة, news: أخبار, forum: المنتدى, calendar: الفعاليات, partners: شركاؤنا,
  comments: تعليقات, by: بقلم, reply: رد, search: بحث, send: إرسال, missing: الصفحة غير موجودة, more: عرض المزيد,
  cookies: يستخدم هذا الموقع ملفات تعريف الارتباط., script: يرجى تفعيل جافاسكريبت., month: شهرياً, year: سنوياً }
sorts: [الأقل سعراً, الأعلى سعراً, الأقدم]
legal: [من نحن, اتصل بنا, سياسة الخصوصية, الشروط والأحكام, تسجيل الدخول, المساعدة]
filler: [لا نشارك بياناتك مع أحد دون موافقتك., يجيب فريقنا عن أسئلتك في كل يوم عمل., من الأفضل قراءة العقد بعناية قبل التوقيع., تغيرت أمور كثيرة منذ الربيع الماضي.]
units: { sqft: قدم مربع }
places: { Dubai: دبي, Abu Dhabi: أبوظبي, Sharjah: الشارقة, Ajman: عجمان }
topics:
  homes:
    section: عقارات
    tagline: عقارات وشقق ومنازل للبيع وللإيجار
    action: تواصل مع الوكيل
    title: "{type} {offer} {variant}"
    variants: [بإطلالة مفتوحة, قرب المترو, في حي هادئ, بتشطيب حديث, قرب المدارس, في وسط المدينة, بسعر مناسب]
    labels: { price: السعر, offer: الغرض, type: نوع العقار, area: المساحة, bedrooms: غرف النوم, bathrooms: الحمامات, location: الموقع }
    brief: { bedrooms: "# غرف نوم" }
    terms: { rent: للإيجار, sale: للبيع, apartment: شقة, house: منزل }
    blurbs: [قريب من المدارس والأسواق., العقار جاهز للسكن فوراً., صيانة كاملة حديثة., صالة واسعة ومضيئة.]
    headlines: ["أسعار العقارات في {subject} عام {year}", "ماذا تجد في {subject} مقابل {amount}؟"]
    prose: ["بلغ المتوسط في {subject} نحو {amount} عام {year}.", يتوقع المحللون استمرار الطلب على الشقق الصغيرة.]
