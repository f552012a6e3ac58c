draw-key-strong = Сильная
draw-key-weak = Слабая
draw-key-group = Группа
draw-key-set = Контур
draw-key-ring = Кружок
draw-key-label = Метка
draw-key-aids = Подсветка
draw-key-text = Eureka
draw-key-erase = Стереть
draw-key-clear = Очистить

draw-help-link = Нажимайте кандидатов: сильные и слабые связи чередуются и проверяются. Для группы ведите по клеткам.
draw-help-group = Нажмите остальные клетки группы, затем снова кнопку «Группа».
draw-help-set = Нажимайте клетки или ведите по ним. Для нового набора снова нажмите «Контур».
draw-help-ring = Нажмите кандидата, чтобы обвести его.
draw-help-label = Нажмите клетку, чтобы подписать её.
draw-help-erase = Нажмите кандидата, чтобы стереть его связи, или клетку, чтобы стереть нарисованное в ней.
draw-help-keys = Клавиши: стрелки перемещают, цифра выбирает кандидата, а с Shift добавляет его в группу. S и W задают следующую связь, Enter завершает линию, H нажимает главную кнопку.
draw-from-strong = Выберите второй конец сильной связи от { $digit } в { $squares }.
draw-from-weak = Выберите второй конец слабой связи от { $digit } в { $squares }.
draw-no-mark = В { $square } нет кандидата { $digit }.

draw-failing = { $count ->
        [1] Одна связь неверна
        [one] { $count } связь неверна
        [few] { $count } связи неверны
       *[other] { $count } связей неверны
    }
draw-link = От { $digit } в { $squares } к { $other } в { $others }
draw-result = Значит, { $outcome }.
draw-explain = Объяснить
draw-copy = Копировать Eureka
draw-copied = Цепочка скопирована.
draw-changed = Рисунок изменён.
draw-cleared = Рисунок стёрт.

label-title = Метка для { $square }
label-help = До { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[other] { $most } символов
    }. Оставьте пустым, чтобы убрать метку.

chain-help = Введите или вставьте цепочку в нотации Eureka. Hence нарисует её на поле и проверит каждую связь.
chain-field = Цепочка
chain-draw = Нарисовать и проверить
chain-not-here = Похоже на цепочку. Проверить её можно только в головоломке, которую вы сейчас решаете.

aids-help = Нажмите цифры, которые хотите видеть.
aids-help-no-marks = Нажмите цифры, которые хотите видеть. Если вписать кандидатов, можно показать ещё пары и сильные связи.
aids-pairs = Два кандидата
aids-links = Сильные связи

what-if-choose = Это черновик. Выберите начальную клетку, лучше всего с двумя кандидатами.
what-if-square = Проследите каждого кандидата { $square } на отдельном поле или нажмите цифру, чтобы начать с неё.
what-if-candidate = Допустите, что в { $square } стоит { $digit } или нет. Либо переберите места { $digit } в строке, столбце или блоке.
what-if-each-candidate = Каждый кандидат
what-if-suppose = Допустим, { $digit }
what-if-suppose-not = Не { $digit }
what-if-row = Строка
what-if-column = Столбец
what-if-box = Блок
what-if-tab = Если { $option }
what-if-broken-case = { $title }: невозможно
what-if-suggest = Показать ход
what-if-play-out = Показать все ходы
what-if-next-case = Другой случай
what-if-make-step = Сделать шагом
what-if-adopt = Вписать { $digit }
what-if-restart = Заново
