share-grid-copied = Поле скопировано как текст.
share-picture-puzzle = Судоку
share-picture-proof = Доказательство в судоку: { $name }
share-forms = Вид
share-form-link = Ссылка
share-form-picture = Картинка
share-form-text = Текст
share-form-embed = Код
share-help-link = Открывает именно это поле со всеми записями.
share-help-step = Открывает именно этот шаг со всем доказательством.
share-help-picture = PNG открывается везде. SVG остаётся чётким при любом размере.
share-help-text = Остальные форматы нужны для других программ судоку.
share-help-element = Вставьте в страницу или в Markdown, чтобы получить живую диаграмму. Без JavaScript будут видны картинка и текст.
share-local = Этот адрес работает только на этом компьютере: замените его адресом, где у вас размещён Hence.
share-needs-script = Эта копия Hence состоит из одного файла, поэтому в коде нет скрипта. Ваша страница должна загрузить embed.js или импортировать hence-sudoku/element.
share-proof-marks = Доказательство нарисовано на его собственных кандидатах. Ваши кандидаты и заметки вернутся, если открыть ссылку в Hence.
share-caption = Подпись
share-annotations = С моими цветами и рисунком
share-theme = Тема
share-theme-light = Светлая
share-theme-dark = Тёмная
share-theme-auto = Как у читателя
share-stacked = Поля одно под другим
share-iframe = Как iframe, для сайтов, которые вырезают скрипты
share-mode = Показать как
share-mode-play = Судоку для решения
share-mode-diagram = Статичную диаграмму
share-mode-walkthrough = Решение по шагам
share-save = Сохранить { $type }
share-send = Отправить…
share-no-png = Браузер не смог создать PNG. Попробуйте SVG.
share-no-copy = Браузер не смог скопировать картинку. Сохраните её в файл.
share-no-send = Браузер не смог отправить ссылку. Скопируйте её.

share-text-placed = Уже поставлено: { $list }
share-text-marks = Вписанные кандидаты: { $list }
share-text-notes = Заметки: { $list }
share-text-colour = Цвет { $colour }: { $list }
share-text-strong = Нарисованы как сильные связи: { $list }
share-text-weak = Нарисованы как слабые связи: { $list }
share-text-sets = В контуре: { $list }
share-text-rings = В кружках: { $list }
share-text-labels = Метки: { $list }

share-format = Формат
share-format-post = Форум или чат
share-format-line = Одна строка
share-format-grid = Поле
share-format-marks = Поле с кандидатами
share-format-sukaku = Сукаку
share-format-hodoku = Строка HoDoKu
share-format-sudokuwiki = Ссылка SudokuWiki
export-save = Сохранить в файл
export-loses-proof = Этот формат сохраняет поле, но не доказательство.
export-loses-givens = Этот формат не отличает исходные цифры от ваших.
export-loses-marks = В этом формате нет кандидатов, поэтому ваши не попадут в него.
export-fills-marks = В этом формате кандидаты нужны в каждой пустой клетке. В { $count ->
        [1] клетку
        [one] { $count } клетку
        [few] { $count } клетки
       *[other] { $count } клеток
    } без ваших пометок вписаны все возможные.
export-drops-seen = Кандидаты, которых исключает поставленная цифра, опущены.
export-loses-notes = В этом формате нет заметок, поэтому ваши не попадут в него.
export-loses-annotations = В этом формате нет цветов и рисунков.
export-use-link = Ссылка сохраняет всё.
