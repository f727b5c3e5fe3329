name: Jobs
keywords: [jobs, job, vacancy, vacancies, careers, hiring, job description, job type, job openings, open positions,
  responsibilities, duties, qualifications, requirements, candidate*, applicant*, recruit*, employer, employment,
  salary, full-time, part-time, benefits, years of experience, years experience, equal opportunity, about the role,
  we are looking for, what we offer, closing date, cover letter, help wanted, situations vacant, key skills,
  notice period]
actions: [apply now, apply, apply online, apply for this job, apply for this position, apply for this role,
  apply today, easy apply, quick apply, apply on company site, apply on company website, how to apply,
  submit application, submit your application, send your CV, send CV, send resume, email resume, fax resume, save job,
  save this job, email this job, I'm interested]
against: [salary guide, salary survey, salary calculator, average salary, median salary, salary comparison, salaries,
  how much does, career advice, career path, how to become, interview questions, interview tips, resume examples,
  resume template*, resume builder, CV template*, CV examples, cover letter examples, job description template,
  candidate profile, job wanted, seeking work, hire me, company reviews, employee reviews, former employee,
  training course*, labour market, labor market, resume, resumes, CVs, curriculum vitae, CV database, CV search,
  find candidates, candidate search, profiles, freelancers, for hire, salary in, pay scale, hourly pay,
  recruitment agencies, staffing agencies, employment agencies, recruiters in, headhunters, reviews, working at, advice,
  tips, how to write, career guide]
attributes:
  title:
    name: Job title
    keywords: [job title, position, position title, role, designation, vacancy, post name]
    markers: [accountant*, actuary, administrator*, admin, adviser*, advisor*, agent, aide, analyst*, apprentice,
      architect, assembler*, assistant*, associate, attendant*, attorney, auditor*, babysitter, baker, banker, barber,
      barista*, bartender*, beautician, bookkeeper, bricklayer*, broker, builder, butcher, buyer, caregiver*, carer,
      carers, caretaker, carpenter*, cashier*, chef, chemist, chief, cleaner, cleaners, clerk, clinician, coach,
      concierge, consultant*, controller, cook, coordinator*, co-ordinator, copywriter, counsel, counsellor, counselor,
      courier, crew, custodian, dentist, designer*, developer*, DevOps, dietitian, director, dishwasher, dispatcher,
      doctor, drafter, draughtsman, driver, drivers, economist, editor, educator, electrician*, engineer, engineers,
      estimator, executive, fabricator, facilitator, fitter, fitters, foreman, gardener, generalist, graduate, guard,
      hairdresser, handler, handyman, head of, helper, hostess, housekeeper*, hygienist, inspector, installer*,
      instructor, intern, internship, interpreter, investigator, janitor, joiner, journalist, laborer*, labourer*,
      lawyer, lead, leader, lecturer, librarian, lifeguard, machinist*, manager, managers, marketer, mechanic,
      mechanics, merchandiser*, midwife, nanny, nurse, nurses, officer*, operative*, operator*, optometrist, packer,
      painter, paralegal, paramedic, pharmacist*, photographer, physician*, physiotherapist, picker, planner,
      plasterer, plumber*, porter, practitioner, president, principal, producer, product owner, professor, programmer*,
      psychologist, radiographer, receptionist*, recruiter, representative*, sales rep, researcher, roofer, salesman,
      salesperson, scaffolder, scientist*, scrum master, secretary, server, solicitor, specialist*, steward,
      storekeeper, strategist, stylist, superintendent, supervisor*, surgeon, surveyor, tailor, teacher*, team member,
      technician*, technologist, telecaller, teller, tester, therapist*, trainee, trainer, translator, tutor, typist,
      underwriter, veterinarian, waiter*, waitress*, welder*, worker, workers, writer, CEO, CFO, CTO, VP, RN, LPN, CNA,
      CDL, m/f, m/f/d, f/m/d, m/f/x, all genders]
  company:
    name: Company
    keywords: [company, company name, employer, organisation, organization, hiring organization, hiring company,
      recruiter, advertiser, posted by, agency, about the company]
    rivals: [company size, company type, company car, industry, company reviews]
    markers: [Ltd., Limited, Inc., Incorporated, LLC, L.L.C., LLP, PLC, Corp., Corporation, Co., Company, Pty, Pty Ltd,
      "(Pty) Ltd", Pvt, Pvt Ltd, Private Limited, Pte, Pte Ltd, Sdn Bhd, FZE, FZCO, FZ-LLC, WLL, Group, Holdings,
      Partners, Associates, Enterprises, Industries, International, Solutions, Services, Systems, Technologies,
      Consulting, Consultancy, Recruitment, Staffing, Resourcing, Bank, Hospital, Healthcare, Clinic, University,
      College, Academy, Institute, Council, Trust, Foundation, Agency, Labs, Logistics, "& Sons"]
  location:
    keywords: [job location, work location, locations, place of work, duty station, primary location, office location]
    markers: [remote, nationwide, anywhere, worldwide, work from home, home based, multiple locations,
      various locations, countrywide]
  salary:
    name: Salary
    keywords: [salary, salary range, base salary, basic salary, starting salary, annual salary, monthly salary,
      offered salary, pay, pay range, pay rate, pay scale, base pay, rate of pay, rate, hourly rate, day rate, wage,
      wages, compensation, remuneration, package, CTC, cost to company, stipend, earn, gross, net, DOE,
      depending on experience, pro rata, plus super, plus benefits]
    rivals: [average salary, median salary, estimated salary, national average, bonus, sign-on bonus, signing bonus,
      joining bonus, referral bonus, allowance, car allowance, relocation, reimbursement, tuition, budget, revenue,
      turnover, capital, funding, raised, valuation, application fee, "401k", "401(k)"]
  employment:
    name: Employment type
    keywords: [employment type, job type, contract type, type of employment, type of contract, work type,
      position type, employment status, hours, schedule]
    terms:
      full-time: [Full-time, fulltime, F/T]
      part-time: [Part-time, parttime, P/T]
      permanent: [Permanent, perm, direct hire, open-ended contract]
      temporary: [Temporary, temp, fixed-term, contract, contractual, seasonal, casual, interim, locum,
        maternity cover, FTC]
      freelance: [Freelance, freelancer, self-employed, contractor, independent contractor]
      internship: [Internship, intern, internships, work placement, industrial placement]
      apprenticeship: [Apprenticeship, apprentice, traineeship, learnership]
    rivals: [contract type, type of contract, contract management, contract manager, permanent resident*]
  workplace:
    name: Workplace
    keywords: [workplace, workplace type, work model, work mode, work arrangement, work setting, location type]
    terms:
      remote: [Remote, fully remote, remote-first, work from home, working from home, WFH, home-based, telecommute,
        telework, work from anywhere]
      hybrid: [Hybrid, hybrid working, hybrid remote, partially remote, partly remote]
      on-site: [On-site, onsite, in-office, office-based, in person, work from office]
  posted:
    name: Posted
    keywords: [posted, date posted, posted on, posting date, post date, published, published on, date published,
      listed, added, added on, advertised, placed on, reposted, updated]
    rivals: [closing date, closes, deadline, application deadline, apply by, apply before, last date, expires,
      expiry date, valid until, start date, starting date, end date, interview date, founded]
  education:
    name: Education
    keywords: [education, education level, qualification, qualifications, minimum qualification, degree,
      educational requirements]
    terms:
      secondary: [High school, high school diploma, secondary school, secondary education, GED, GCSE, GCSEs, A-levels,
        O-levels, matric, grade 12, 12th pass, 10th pass]
      vocational: [Vocational training, vocational, trade certificate, trade school, associate degree,
        associate's degree, NVQ, HND, HNC, BTEC, ITI, Certificate III, Certificate IV, national diploma]
      bachelor: [Bachelor's degree, bachelor's, bachelor, bachelors, undergraduate degree, university degree,
        college degree, BSc, B.Sc., BEng, B.Tech, BTech, B.Com, BCom, BS/BA, BA/BS, any graduate]
      master: [Master's degree, master's, masters, master degree, master of, postgraduate, MSc, M.Sc., M.Tech, MBA]
      doctorate: [Doctorate, doctoral degree, PhD, Ph.D., DPhil]
  experience:
    name: Experience
    keywords: [experience, experience level, seniority, seniority level, career level, job level, work experience, exp.]
    terms:
      entry: [Entry level, no experience, fresher, freshers, fresh graduate, new grad, recent graduate, trainee]
      junior: [Junior, Jnr]
      mid: [Mid-level, intermediate, midweight, mid-senior level, mid career]
      senior: [Senior, Sr., Snr, senior level]
      lead: [Lead, team lead, team leader, tech lead, principal, head of, director level, executive level]
    rivals: [to lead, the lead, will lead, and lead, lead the, lead a, lead and, lead time*,
      senior living, senior care, lead generation, lead to]
    frames:
      # In capitals it is a railway, in most Japanese addresses.
      - extract: '\bJr\b'
        substitute: { Jr: junior }
        ignoreCase: false
  skills:
    name: Skills
    keywords: [skills, key skills, required skills, technical skills, skills required, tech stack, technologies,
      competencies]
