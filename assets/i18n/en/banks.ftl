## The library

bank-add = Bring your own questions
bank-add-formats = Excel, Word, CSV or plain text, and files from Kahoot, Quizizz, Blooket or Moodle.
bank-choose-file = Choose a file
bank-drop-hint = or drop it here. It stays on this device.
bank-one-file = One file at a time: opening the first.
bank-reading = Reading…
bank-paste = Paste text
bank-paste-label = Questions from a document, or cells from a spreadsheet
bank-paste-example =
    1. Which river runs through Cairo?
    A. The Nile
    B. The Congo
    Answer: A
bank-new = New bank
bank-template = Template
bank-template-file = Tessera template.csv
# Opens in columns where the language is spoken: Russian Excel expects semicolons.
bank-template-rows =
    Question,Option A,Option B,Option C,Option D,Answer,Explanation,Topic
    Which river runs through Cairo?,The Congo,The Nile,The Niger,The Tigris,B,Egypt grew up along the Nile.,Egypt
    Which of these were Roman emperors?,Augustus,Pericles,Hadrian,Hannibal,AC,Give every right letter.,Rome
    The Inca built Machu Picchu.,True,False,,,A,Two options are enough.,Americas
bank-yours = Your banks
bank-none-yet = Your own banks will appear here. Tick the ones to race with.
bank-built-in = World history
bank-built-in-detail = Comes with Tessera
bank-count = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
bank-race = Race
bank-race-chosen = { $count ->
    [one] Race with the ticked bank
   *[other] Race with { $count } ticked banks
}
bank-edit = Edit
bank-rename = Rename
bank-name = Name
bank-default-name = My questions
bank-save = Save
bank-saved = Saved “{ $name }”.
bank-deleted = Deleted “{ $name }”.
bank-gone = That bank is no longer on this device.
bank-unreadable-name = Unreadable bank
bank-unreadable = This bank is damaged. It has been kept as it is.
bank-newer = This bank is from a newer Tessera. Update to open it.
bank-export = Export
bank-export-csv = To edit in Excel or another spreadsheet
bank-export-json = To share with Tessera on another device
bank-export-gift = To import into Moodle

## The preview

bank-preview = Preview
bank-ready = { $count ->
    [0] Nothing to play yet
    [one] { $count } question is ready
   *[other] { $count } questions are ready
}
bank-format = { $format ->
    [csv] Table
    [xlsx] Excel
    [xls] Excel
    [ods] Spreadsheet
    [docx] Word
    [gift] GIFT
    [moodle-xml] Moodle XML
    [json] JSON
    [jsonl] JSON Lines
   *[other] Text
}
bank-to-check = { $count } to check
bank-skipped = { $count } skipped
bank-questions = Questions and answers
bank-save-race = Save and race
bank-is-right = Right answer:
bank-previous = Previous page
bank-next = Next page
bank-range = { $first }–{ $last } of { $count }
bank-at-row = Row { $number }
bank-at-line = Line { $number }
bank-at-question = Question { $number }
bank-at-sheet = { $place }, sheet “{ $sheet }”
bank-how-read = Change how the file is read
bank-column = Column { $letter }
bank-role-question = Question
bank-role-option = Option
bank-role-key = Answer key
bank-role-right = Right option
bank-role-explanation = Explanation
bank-role-topic = Topic
bank-role-kind = Type
bank-role-picture = Picture
bank-role-unused = Not used
bank-keys = Answers are given as
bank-keys-guessed = Work it out
bank-keys-letter = Letters: A is the first option
bank-keys-number = Numbers: 1 is the first option
bank-keys-from-zero = Numbers: 0 is the first option
bank-keys-text = The option’s own text
bank-encoding = Encoding, if letters look wrong
bank-encoding-name = { $name ->
    [utf-8] Unicode (UTF-8)
    [gbk] Simplified Chinese (GBK)
    [big5] Traditional Chinese (Big5)
    [windows-1251] Cyrillic (Windows-1251)
    [koi8-r] Cyrillic (KOI8-R)
    [ibm866] Cyrillic (DOS)
    [windows-1252] Western (Windows-1252)
   *[other] { $name }
}

## The editor

bank-search = Search the questions
bank-found = { $count ->
    [0] No question has those words.
   *[other] { $count } found
}
bank-no-questions = No questions yet. Add the first one!
bank-add-question = Add a question
bank-edit-question = Edit the question
bank-edit-numbered = Edit question { $number }
bank-remove-numbered = Remove question { $number }
bank-question-saved = Question saved.
bank-question-removed = Question removed.
bank-not-saved = The question was not saved.
bank-keep-writing = Keep writing
bank-options-legend = Options: tick the right ones
bank-option = Option { $number }
bank-option-is-right = Option { $number } is right
bank-remove-option = Remove option { $number }
bank-add-option = Add an option
bank-explanation-label = Explanation (optional)
bank-topic-label = Topic (optional)
bank-need-text = Write the question.
bank-need-options = Give at least two different options.
bank-need-option-text = A ticked option is empty. Write it, or untick it.
bank-need-answer = Tick the right answer.

## Why a file is refused: one for each import::Error, and two for the worker

bank-error-empty = It is empty. Choose a file with questions in it, or paste some.
bank-error-binary = This file is binary data, not text or a table. Save the questions as xlsx, docx, CSV or plain text.
bank-error-unsupported = { $name } files can’t be read. Copy the questions and paste them here, or save them as xlsx, docx or CSV.
bank-error-other-xml = This file is XML, but not Moodle XML. Export the questions as Moodle XML, or save them as xlsx, docx or CSV.
bank-error-password = This file is password-protected. Save a copy without the password.
bank-error-cut-off = This file is cut off. Download or save it again.
bank-error-damaged = This file is damaged or cut off. Download or save it again.
bank-error-syntax = This file’s { $language } has a mistake at line { $line }. Mend it, or export the file again.
bank-error-too-large = This file is too large: the limit is { $limit } MB. Remove its pictures, or split it.
bank-error-too-large-unpacked = This file is too large once unpacked: the limit is { $limit } MB. Split it.
bank-error-too-many-questions = This file has too many questions: the limit is { $limit }. Split it.
bank-error-too-many-cells = This file has too many cells or lines: the limit is { $limit }. Copy only the questions into a new file.
bank-error-too-deep = This file is nested too deeply: the limit is { $limit } levels. Export it again.
bank-error-newer-version = This bank is from a newer Tessera. Update to open it.
bank-error-unknown-encoding = There is no such encoding. Choose another.
bank-error-no-questions = No questions were found. Each needs its text, two or more options and the answer, as in the template.
bank-error-no-answers = The answers are missing. Add an “Answer” column, or a line such as “Answer: B” after each question.
bank-error-nothing-playable = None of these questions can be played. The reasons are below.
bank-error-unreadable = The browser could not open this file. Choose it again.
bank-error-no-importer = The file reader could not load. Check the connection and try again.

## Why a record is skipped: one for each import::Reason

bank-skip-no-text = The question has no text.
bank-skip-too-few-options = It has fewer than two options.
bank-skip-too-many-options = It has more than eight options.
bank-skip-empty-option = Its right answer is an empty option.
bank-skip-same-options = Its options are all the same.
bank-skip-no-answer = It has no right answer.
bank-skip-key-past-options = The answer is “{ $key }”, but there is no such option.
bank-skip-unknown-key = The answer “{ $key }” matches no option.
bank-skip-picture = It holds an image or other media, which a race can’t show.
bank-skip-open-answer = It asks for a written answer, with no options to choose from.
bank-skip-not-choice = It is not multiple choice, but matching, a poll, a slide or the like.
bank-skip-extra-cells = The row has more cells than the header. Put quotes round text that holds a comma.
bank-skip-malformed = It is malformed or cut off.

## What to check: one for each import::Doubt

bank-doubt-damaged-text = { $count ->
    [one] { $count } damaged character is shown as �.
   *[other] { $count } damaged characters are shown as �.
}
bank-doubt-cut-off = The file seems to be cut off. Check that the last question is here.
bank-doubt-guessed-columns = The columns are a guess, with the answers in column { $column }. Check the ticks.
bank-doubt-rival-column = Column { $column } could hold the answers too.
bank-doubt-counted-from = The answers were counted from { $first }, which is a guess. Check the ticks.
bank-doubt-emphasis = Options in bold, underlined or in colour were taken as right. Check the ticks.
bank-doubt-sheet-unread = No questions were read from the sheet “{ $sheet }”.
bank-doubt-ambiguous-key = The answer “{ $key }” can be read in two ways. Is the right option ticked?
bank-doubt-keys-differ = The file gives two answers, { $used } and { $other }. { $used } was used.
bank-doubt-labels = An option’s label is missing or repeated. Check the options and the answer.
bank-doubt-initial = “{ $letter }.” was read as an option’s label, but may be an initial in a name. Check the options.
bank-doubt-run-on = “{ $text }” may start a question or end the option above it. Check the question and its options.
bank-doubt-extra-cells = The row has more cells than the header. Check the options and the answer.
bank-doubt-repeated-option = A wrong option reads the same as the right one.
bank-doubt-duplicate = A duplicate ({ $first }). Both are kept, and a race asks it once.
