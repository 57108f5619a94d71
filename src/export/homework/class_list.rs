//! Takes the names, and nothing else, from a class list: a name on each line, or the table that a
//! course system exports.
//!
//! A name goes on a sheet that is handed out. So where a line may hold more than a name and no heading
//! tells which part that is, the teacher is asked.

use csv::ReaderBuilder;

use super::error::ClassListError;

/// Each is tried. If two fit the list equally well, the later one wins.
const DELIMITERS: [u8; 4] = *b"|,;\t";
/// A title and a date may stand above the heading.
const MOST_ROWS_TO_HEADING: usize = 10;

// All of these are as `simplified` leaves them.
const FULL_NAME: &[&str] = &[
    "name",
    "names",
    "fullname",
    "displayname",
    "sortablename",
    "student",
    "students",
    "studentname",
    "studentnames",
    "nameofstudent",
    "learner",
    "participant",
    "pupil",
];
const FIRST_NAME: &[&str] =
    &["firstname", "first", "givenname", "forename", "vorname", "prénom", "nombre"];
const LAST_NAME: &[&str] = &[
    "lastname",
    "last",
    "familyname",
    "surname",
    "nachname",
    "nom",
    "nomdefamille",
    "apellido",
    "apellidos",
];
const OTHER_HEADINGS: &[&str] =
    &["email", "emailaddress", "id", "idnumber", "studentid", "username", "grade"];
/// What Canvas, Google Classroom and spreadsheets put among the names.
const NOT_STUDENTS: &[&str] =
    &["pointspossible", "studenttest", "points", "date", "classaverage", "average", "total"];

/// A line of the list that is not blank.
struct ClassListRow {
    line: usize,
    /// Empty fields at the end are left out.
    fields: Vec<String>,
    /// How many fields the line has, with the empty ones.
    width: usize,
    delimiter: u8,
}

/// `wanted` has the headings, or the numbers from 1, of the columns that make up a name. With none,
/// they are found by their headings.
pub(super) fn names(text: &str, wanted: &[String]) -> Result<Vec<String>, ClassListError> {
    let fit = |rows: &Vec<ClassListRow>| {
        let is_split = |row: &ClassListRow| row.fields.len() > 1;
        let has_headings = find_heading(rows, wanted).is_some_and(|place| is_split(&rows[place]));
        (has_headings, rows.iter().filter(|row| is_split(row)).count())
    };
    let readings = DELIMITERS.into_iter().map(|delimiter| rows(text, delimiter));
    let rows = readings.max_by_key(fit).unwrap_or_default();
    let place = find_heading(&rows, wanted).or_else(|| starts_with_a_heading(&rows).then_some(0));
    let heading = place.map(|place| &rows[place]);
    let students = &rows[place.map_or(0, |place| place + 1)..];
    let table_heading = heading.filter(|it| it.filled().count() > 1);
    let columns = match table_heading {
        _ if !wanted.is_empty() => {
            wanted.iter().map(|it| column(heading, it)).collect::<Result<_, _>>()?
        }
        Some(heading) => heading.name_columns()?,
        None => {
            // After a whole name on every line, a comma is followed by something else.
            let has_a_whole_name = |row: &ClassListRow| row.fields[0].trim().contains(' ');
            let may_invert = !students.iter().all(has_a_whole_name);
            return students.iter().map(|row| row.as_one_name(may_invert)).collect();
        }
    };

    let mut names = Vec::new();
    for row in students.iter().filter(|row| heading.is_none_or(|it| it.fields != row.fields)) {
        let line = row.line;
        if table_heading.is_some_and(|it| row.fields.len() > it.width) {
            return Err(ClassListError::TooManyColumns { line });
        }
        let parts: Vec<_> = columns.iter().filter_map(|&it| row.fields.get(it).cloned()).collect();
        let name = row.checked(&parts.join(" "), wanted.is_empty())?;
        // Rows of dates and settings, which have no name, stand above the students.
        let is_a_student = !names.is_empty() || row.filled().any(has_email);
        if name.is_empty() && is_a_student {
            return Err(ClassListError::NoName { line });
        } else if !name.is_empty() && !is_among(&name, NOT_STUDENTS) {
            if wanted.is_empty() && !name.contains(char::is_alphabetic) {
                return Err(ClassListError::NameIsNumber { line });
            }
            names.push(name);
        }
    }
    Ok(names)
}

fn rows(text: &str, delimiter: u8) -> Vec<ClassListRow> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    // The reader counts lines by line feeds, which a spreadsheet on the Mac may not write.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Reading text from memory, with rows of any length, does not fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let row = |record: csv::StringRecord| {
        let start = record.position()?;
        let blank_lines =
            text.as_bytes().get(start.byte() as usize..)?.iter().take_while(|&&it| it == b'\n');
        let mut fields: Vec<_> = record.iter().map(String::from).collect();
        fields.truncate(fields.iter().rposition(|field| !field.trim().is_empty())? + 1);
        let line = start.line() as usize + blank_lines.count();
        Some(ClassListRow { line, fields, width: record.len(), delimiter })
    };
    records.filter_map(row).collect()
}

fn find_heading(rows: &[ClassListRow], wanted: &[String]) -> Option<usize> {
    let wanted: Vec<_> = wanted.iter().map(|it| simplified(it)).collect();
    let mut known = [FULL_NAME, FIRST_NAME, LAST_NAME, OTHER_HEADINGS].concat();
    known.extend(wanted.iter().map(String::as_str).filter(|it| it.contains(char::is_alphabetic)));
    rows.iter().enumerate().take(MOST_ROWS_TO_HEADING).position(|(place, row)| {
        // The rows above a heading are dropped, so a line of a plain list must not pass for one.
        let is_plain = row.filled().count() == 1 && row.columns(FULL_NAME).next().is_none();
        let may_be_a_name = place > 0 && (is_plain || row.is_inverted_name());
        // A column of roles says `Student` again and again.
        let is_unique = |column| {
            let is_alike =
                |other: &&ClassListRow| other.fields.get(column) == row.fields.get(column);
            rows.iter().filter(is_alike).all(|other| other.fields == row.fields)
        };
        !may_be_a_name && row.columns(&known).any(is_unique)
    })
}

/// This works in any language: a column has a number or an address in every row but the first.
fn starts_with_a_heading(rows: &[ClassListRow]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_data = |field: &String| field.contains(char::is_numeric) || has_email(field);
    let is_words = |field: &str| field.contains(char::is_alphabetic) && !has_email(field);
    let heads_data = |(column, field): (usize, &String)| {
        is_words(field)
            && !is_data(field)
            && rest.iter().all(|row| row.fields.get(column).is_some_and(is_data))
    };
    first.fields.len() > 1
        && !rest.is_empty()
        && first.filled().all(is_words)
        && first.fields.iter().enumerate().any(heads_data)
}

fn column(heading: Option<&ClassListRow>, wanted: &str) -> Result<usize, ClassListError> {
    let by_number = wanted.trim().parse().ok().and_then(|number: usize| number.checked_sub(1));
    let by_heading = || heading?.columns(&[&simplified(wanted)]).next();
    by_number.or_else(by_heading).ok_or_else(|| {
        let headings = heading.map(ClassListRow::headings).unwrap_or_default();
        ClassListError::UnknownColumn { wanted: wanted.into(), headings }
    })
}

impl ClassListRow {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty())
    }

    fn columns(&self, headings: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(move |&column| is_among(&self.fields[column], headings))
    }

    fn name_columns(&self) -> Result<Vec<usize>, ClassListError> {
        let [full, first, last] =
            [FULL_NAME, FIRST_NAME, LAST_NAME].map(|it| self.columns(it).collect::<Vec<_>>());
        match (&full[..], &first[..], &last[..]) {
            (_, &[first], &[last]) => Ok(vec![first, last]),
            (&[only], [], []) | ([], &[only], []) | ([], [], &[only]) => Ok(vec![only]),
            _ => Err(ClassListError::UnclearNameColumn { headings: self.headings() }),
        }
    }

    fn headings(&self) -> Vec<String> {
        self.filled().map(String::from).collect()
    }

    /// Whether it is written as `Li, Wei`, where the comma parts no columns. What follows a comma
    /// must look like a name, and not like a grade, a number or a login.
    fn is_inverted_name(&self) -> bool {
        let is_given_name = |field: &String| {
            let is_in_a_name =
                |it: char| !it.is_ascii() || it.is_alphabetic() || " .'-".contains(it);
            let letters = field.matches(char::is_alphabetic).count();
            field.strip_prefix(' ').is_some_and(|name| !name.starts_with(char::is_lowercase))
                && field.chars().all(is_in_a_name)
                && (letters > 1 || field.ends_with('.') || !field.is_ascii())
        };
        self.delimiter == b','
            && self.fields.len() > 1
            && self.fields[1..].iter().all(is_given_name)
    }

    /// The name on a line of a list that has no columns.
    fn as_one_name(&self, may_invert: bool) -> Result<String, ClassListError> {
        let fields: Vec<_> = self.filled().collect();
        if fields.len() > 1 && !(may_invert && self.is_inverted_name()) {
            return Err(ClassListError::NoHeading { line: self.line, columns: fields.len() });
        }
        let name = self.checked(&fields.join(", "), true)?;
        let is_a_number =
            |word: &str| !word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
        if name.contains(char::is_alphabetic) && name.split(' ').any(is_a_number) {
            return Err(ClassListError::NameHasNumber { line: self.line });
        }
        Ok(name)
    }

    /// Returns the name with single spaces. Only a column that the teacher picked may hold addresses.
    fn checked(&self, name: &str, is_guessed: bool) -> Result<String, ClassListError> {
        if name.contains('\n') {
            Err(ClassListError::UnclosedQuote { line: self.line })
        } else if is_guessed && has_email(name) {
            Err(ClassListError::NameHasEmail { line: self.line })
        } else {
            Ok(name.split_whitespace().collect::<Vec<_>>().join(" "))
        }
    }
}

fn has_email(text: &str) -> bool {
    text.split_whitespace().any(|word| word.trim_matches('@').contains('@'))
}

fn is_among(field: &str, known: &[&str]) -> bool {
    known.contains(&&*simplified(field))
}

/// `First name`, `first_name` and `FirstName` are one heading.
fn simplified(heading: &str) -> String {
    heading.to_lowercase().matches(char::is_alphanumeric).collect()
}
