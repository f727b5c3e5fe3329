keywords: [ECTS]
attributes:
  code:
    frames:
      # COMP 251, CS101, MATH-2010A
      - extract: '\b[A-Z]{2,5}[ -]?\d{3,5}[A-Z]?\b'
        ignoreCase: false
      # 6.006 and 15-213 look like numbers, so they count only where they open a title.
      - extract: '(?:^|\n)(\d{1,2}[A-Z]?[.-]\d{2,4}[A-Z]?):? [A-Z][a-z]{4}'
        ignoreCase: false
  credits:
    keywords: [ECTS]
    counters: [ECTS]
