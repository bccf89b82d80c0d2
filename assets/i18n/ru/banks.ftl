## The library

bank-add = Добавьте свои вопросы
bank-add-formats = Excel, Word, CSV, обычный текст, файлы из Kahoot, Quizizz, Blooket и Moodle.
bank-choose-file = Выбрать файл
bank-drop-hint = или перетащите его сюда. Он останется на устройстве.
bank-one-file = Файлы открываются по одному. Начнём с первого.
bank-reading = Читаем…
bank-paste = Вставить текст
bank-paste-label = Вопросы из документа или ячейки из таблицы
bank-paste-example =
    1. Кто основал Петербург?
    А) Пётр I
    Б) Иван IV
    Ответ: А
bank-new = Новый набор
bank-template = Скачать шаблон
bank-template-file = Шаблон Tessera.csv
# Opens in columns where the language is spoken: Russian Excel expects semicolons.
bank-template-rows =
    Вопрос;Вариант А;Вариант Б;Вариант В;Вариант Г;Ответ;Пояснение;Тема
    Кто основал Петербург?;Иван IV;Пётр I;Павел I;Николай I;Б;Город заложили в 1703 году.;Россия
    Кто из них правил Римом?;Август;Перикл;Адриан;Ганнибал;АВ;Укажите все верные буквы.;Рим
    Мачу-Пикчу построили инки.;Верно;Неверно;;;А;Двух вариантов достаточно.;Америка
bank-yours = Ваши наборы
bank-none-yet = Здесь появятся ваши наборы. Отмечайте те, что нужны для гонки.
bank-built-in = Всемирная история
bank-built-in-detail = Встроенный набор
bank-count = { $count ->
    [one] { $count } вопрос
    [few] { $count } вопроса
   *[other] { $count } вопросов
}
bank-race = Играть
bank-race-chosen = { $count ->
    [one] Играть с { $count } набором
   *[other] Играть с { $count } наборами
}
bank-edit = Изменить
bank-rename = Переименовать
bank-name = Название
bank-default-name = Мои вопросы
bank-save = Сохранить
bank-saved = Набор «{ $name }» сохранён.
bank-deleted = Набор «{ $name }» удалён.
bank-gone = Этого набора больше нет на устройстве.
bank-unreadable-name = Нечитаемый набор
bank-unreadable = Набор повреждён. Мы оставили его как есть.
bank-newer = Набор создан в более новой версии Tessera. Чтобы открыть его, обновите приложение.
bank-export = Экспорт
bank-export-csv = Для правки в Excel и других таблицах
bank-export-json = Для Tessera на другом устройстве
bank-export-gift = Для загрузки в Moodle

## The preview

bank-preview = Предпросмотр
bank-ready = { $count ->
    [0] Готовых вопросов нет
    [one] Готов { $count } вопрос
    [few] Готово { $count } вопроса
   *[other] Готово { $count } вопросов
}
bank-format = { $format ->
    [csv] Таблица
    [xlsx] Excel
    [xls] Excel
    [ods] Таблица
    [docx] Word
    [gift] GIFT
    [moodle-xml] Moodle XML
    [json] JSON
    [jsonl] JSON Lines
   *[other] Текст
}
bank-to-check = Проверить: { $count }
bank-skipped = Пропущено: { $count }
bank-questions = Вопросы и ответы
bank-save-race = Сохранить и играть
bank-is-right = Верный ответ:
bank-previous = Предыдущая страница
bank-next = Следующая страница
bank-range = { $first }–{ $last } из { $count }
bank-at-row = Строка { $number }
bank-at-line = Строка { $number }
bank-at-question = Вопрос { $number }
bank-at-sheet = { $place }, лист «{ $sheet }»
bank-how-read = Настроить чтение файла
bank-column = Столбец { $letter }
bank-role-question = Вопрос
bank-role-option = Вариант
bank-role-key = Ключ
bank-role-right = Верный ответ
bank-role-explanation = Пояснение
bank-role-topic = Тема
bank-role-kind = Тип
bank-role-picture = Картинка
bank-role-unused = Не нужен
bank-keys = Как записаны ответы
bank-keys-guessed = Определить автоматически
bank-keys-letter = Буквами: А — первый
bank-keys-number = Номерами: 1 — первый
bank-keys-from-zero = Номерами: 0 — первый
bank-keys-text = Текстом варианта
bank-encoding = Кодировка, если текст не читается
bank-encoding-name = { $name ->
    [utf-8] Юникод (UTF-8)
    [gbk] Китайская (GBK)
    [big5] Китайская (Big5)
    [windows-1251] Кириллица (Windows-1251)
    [koi8-r] Кириллица (KOI8-R)
    [ibm866] Кириллица (DOS)
    [windows-1252] Западная (Windows-1252)
   *[other] { $name }
}

## The editor

bank-search = Поиск по вопросам
bank-found = { $count ->
    [0] Вопросов с такими словами нет.
   *[other] Найдено: { $count }
}
bank-no-questions = Вопросов пока нет. Добавьте первый!
bank-add-question = Новый вопрос
bank-edit-question = Изменить вопрос
bank-edit-numbered = Изменить вопрос { $number }
bank-remove-numbered = Удалить вопрос { $number }
bank-question-saved = Вопрос сохранён.
bank-question-removed = Вопрос удалён.
bank-not-saved = Вопрос не сохранён.
bank-keep-writing = Вернуться
bank-options-legend = Варианты: отметьте верные
bank-option = Вариант { $number }
bank-option-is-right = Вариант { $number } верный
bank-remove-option = Удалить вариант { $number }
bank-add-option = Добавить вариант
bank-explanation-label = Пояснение (необязательно)
bank-topic-label = Тема (необязательно)
bank-need-text = Напишите вопрос.
bank-need-options = Нужны хотя бы два разных варианта.
bank-need-option-text = Отмечен пустой вариант. Заполните его или снимите отметку.
bank-need-answer = Отметьте верный ответ.

## Why a file is refused: one for each import::Error, and two for the worker

bank-error-empty = Здесь пусто. Выберите файл с вопросами или вставьте текст.
bank-error-binary = Это двоичный файл, а не текст и не таблица. Сохраните вопросы как xlsx, docx, CSV или обычный текст.
bank-error-unsupported = Формат { $name } не поддерживается. Скопируйте вопросы и вставьте их сюда или сохраните как xlsx, docx или CSV.
bank-error-other-xml = Это XML, но не Moodle XML. Экспортируйте вопросы в Moodle XML или сохраните как xlsx, docx или CSV.
bank-error-password = Файл защищён паролем. Сохраните копию без пароля.
bank-error-cut-off = Файл обрывается. Скачайте или сохраните его заново.
bank-error-damaged = Файл повреждён или обрывается. Скачайте или сохраните его заново.
bank-error-syntax = Ошибка { $language } в строке { $line }. Исправьте её или экспортируйте файл заново.
bank-error-too-large = Файл слишком большой: предел — { $limit } МБ. Удалите картинки или разделите его.
bank-error-too-large-unpacked = После распаковки файл слишком большой: предел — { $limit } МБ. Разделите его.
bank-error-too-many-questions = Слишком много вопросов: предел — { $limit }. Разделите файл.
bank-error-too-many-cells = Слишком много ячеек или строк: предел — { $limit }. Перенесите в новый файл только вопросы.
bank-error-too-deep =
    Слишком глубокая вложенность: предел — { $limit } { $limit ->
        [one] уровень
        [few] уровня
       *[many] уровней
    }. Экспортируйте файл заново.
bank-error-newer-version = Набор создан в более новой версии Tessera. Чтобы открыть его, обновите приложение.
bank-error-unknown-encoding = Такой кодировки нет. Выберите другую.
bank-error-no-questions = Вопросы не найдены. У каждого вопроса должны быть текст, хотя бы два варианта и ответ, как в шаблоне.
bank-error-no-answers = Не указаны верные ответы. Добавьте столбец «Ответ» или строку вида «Ответ: Б» после каждого вопроса.
bank-error-nothing-playable = Ни один вопрос не подходит для игры. Причины — ниже.
bank-error-unreadable = Браузер не смог открыть файл. Выберите его ещё раз.
bank-error-no-importer = Не удалось загрузить модуль чтения файлов. Проверьте соединение и повторите.

## Why a record is skipped: one for each import::Reason

bank-skip-no-text = Нет текста вопроса.
bank-skip-too-few-options = Меньше двух вариантов ответа.
bank-skip-too-many-options = Больше восьми вариантов ответа.
bank-skip-empty-option = Верным отмечен пустой вариант.
bank-skip-same-options = Все варианты одинаковые.
bank-skip-no-answer = Не указан верный ответ.
bank-skip-key-past-options = Указан ответ «{ $key }», но такого варианта нет.
bank-skip-unknown-key = Ответ «{ $key }» не совпадает ни с одним вариантом.
bank-skip-picture = В вопросе есть картинка, звук или видео, а в гонке можно показать только текст.
bank-skip-open-answer = Ответ нужно вписать, вариантов на выбор нет.
bank-skip-not-choice = Это не вопрос с выбором ответа, а задание на соответствие, опрос, слайд или что-то подобное.
bank-skip-extra-cells = В строке больше ячеек, чем в заголовке. Возьмите текст с разделителем в кавычки.
bank-skip-malformed = Запись искажена или обрывается.

## What to check: one for each import::Doubt

bank-doubt-damaged-text =
    { $count } { $count ->
        [one] повреждённый символ заменён
        [few] повреждённых символа заменены
       *[many] повреждённых символов заменены
    } знаком �.
bank-doubt-cut-off = Похоже, файл обрывается. Проверьте, на месте ли последний вопрос.
bank-doubt-guessed-columns = Столбцы могли определиться неточно: ответы взяты из столбца { $column }. Проверьте галочки.
bank-doubt-rival-column = Ответы могут быть и в столбце { $column }.
bank-doubt-counted-from = Мы предположили, что варианты нумеруются с { $first }. Проверьте галочки.
bank-doubt-emphasis = Мы сочли верными варианты, выделенные шрифтом или цветом. Проверьте галочки.
bank-doubt-sheet-unread = На листе «{ $sheet }» вопросы не найдены.
bank-doubt-ambiguous-key = Ответ «{ $key }» можно понять по-разному. Тот ли вариант отмечен?
bank-doubt-keys-differ = В файле два ответа: { $used } и { $other }. Взят { $used }.
bank-doubt-labels = Нумерация вариантов сбита. Проверьте варианты и ответ.
bank-doubt-initial = «{ $letter }.» прочитано как буква варианта, но это может быть инициал. Проверьте варианты.
bank-doubt-run-on = «{ $text }» может быть началом вопроса или концом варианта над ним. Проверьте вопрос и варианты.
bank-doubt-extra-cells = В строке больше ячеек, чем в заголовке. Проверьте варианты и ответ.
bank-doubt-repeated-option = Один из неверных вариантов совпадает с верным.
bank-doubt-duplicate = Повтор ({ $first }). Сохраним оба, но в гонке вопрос выпадет один раз.
