attributes:
  company:
    # Legal forms. Those that are also words (AS, SE, SpA, Co) are left to their languages.
    markers: [Ltd, LLC, LLP, Inc., Corp., PLC, "Co., Ltd.", Pty Ltd, Pvt Ltd, Pte Ltd, Sdn Bhd, GmbH, mbH, AG, KGaA, S.A.,
      S.A.S., SARL, S.à r.l., S.L., S.L.U., S.A.U., S.A. de C.V., S.A.C., S.r.l., Srl, S.p.A., Ltda., Lda., B.V., BV, N.V.,
      BVBA, A/S, ApS, Oy, Oyj, Sp. z o.o., s.r.o., d.o.o., Kft., Zrt., UAB, A.Ş., Ltd. Şti., JSC, PJSC, FZE, FZCO, FZ-LLC,
      W.L.L., Tbk, K.K., ООО, ㈱, ㈜]
  # Values in capitals are those of schema.org's JobPosting.
  employment:
    terms:
      full-time: [FULL_TIME, fulltime]
      part-time: [PART_TIME, parttime]
      temporary: [TEMPORARY, PER_DIEM]
      freelance: [CONTRACTOR]
  workplace:
    terms:
      remote: [TELECOMMUTE]
  skills:
    terms:
      .NET: [dotnet]
      Angular: [AngularJS]
      AWS: [Amazon Web Services]
      Adobe Creative Cloud: [Adobe Creative Suite, Adobe CC]
      Elasticsearch: [Elastic Search]
      GCP: [Google Cloud]
      Kubernetes: [K8s]
      Microsoft Access: [MS Access]
      Microsoft Office: [MS Office, Office 365, Microsoft 365]
      Microsoft Outlook: [MS Outlook]
      Microsoft Project: [MS Project]
      Microsoft Word: [MS Word]
      Next.js: [NextJS]
      Node.js: [NodeJS]
      PostgreSQL: [Postgres]
      Power BI: [PowerBI]
      PowerPoint: [Power Point]
      React: [ReactJS, React.js]
      REST API: [RESTful, REST APIs]
      Sass: [SCSS]
      Spring Boot: [SpringBoot, Spring Framework]
      SQL Server: [MSSQL, MS SQL]
      Vue.js: [VueJS]
