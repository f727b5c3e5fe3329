attributes:
  contact:
    keywords: [Tel., WhatsApp, Viber, ☎, ☏, ✆]
  condition:
    # schema.org's OfferItemCondition
    terms:
      new: [NewCondition]
      used: [UsedCondition]
      refurbished: [RefurbishedCondition]
      damaged: [DamagedCondition]
