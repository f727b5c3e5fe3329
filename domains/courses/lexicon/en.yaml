name: Courses
keywords: [course catalog*, course description*, course code, courses, syllabus, prerequisite*, corequisite*,
  credit hours, credits, semester, undergraduate, lecture, lectures, seminar, tutorial, instructor, department,
  faculty, learning outcomes, assessment, elective*, module, ECTS, academic year, class schedule]
actions: [enroll, enrol, enroll now, enrol now, register for this course, add to schedule, add to planner,
  view sections, view syllabus]
against: [golf course*, main course, race course, credit card*, credit score, university rankings, campus news,
  alumni news, textbooks, faculty directory]
attributes:
  title:
    name: Course title
    keywords: [course title, course name, module title, module name, unit title]
    markers: [introduction to, intro to, principles of, fundamentals of, foundations of, topics in, advanced,
      elementary, intermediate, seminar, theory, methods, laboratory, independent study, practicum]
  code:
    name: Course code
    keywords: [course code, course number, course no., course ID, module code, unit code, subject code, catalog number]
  credits:
    name: Credits
    keywords: [credits, credit, credit hours, credit points, credit value, units, semester hours, ECTS]
    counters: [credits, credit, credit(s), credit hours, credit hour, credit points, cr., cr. hrs, units, unit,
      semester hours, sem. hrs, ECTS]
    rivals: [contact hours, lecture hours, lab hours, hours per week, maximum of, seats, weeks]
    frames:
      # Cr is also a crore, which would multiply the number.
      - extract: '\b(\d{1,2}(?:\.\d)?) ?cr\b'
  prerequisites:
    name: Prerequisites
    keywords: [prerequisites, prerequisite, prerequisite(s), pre-requisite*, prereq, prereqs, pre-req,
      entry requirements, assumed knowledge]
    rivals: [corequisite*, co-requisite*, antirequisite*, exclusions]
  instructor:
    name: Instructor
    keywords: [instructor, instructors, instructor(s), lecturer, teacher, taught by, professor, course coordinator,
      module leader, convenor, convener]
    markers: [Prof., Professor, Dr., Staff]
    rivals: [consent of instructor, permission of instructor, permission of the instructor, instructor approval]
