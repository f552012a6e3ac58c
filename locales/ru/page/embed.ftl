embed-loading = Судоку загружается…
embed-search = Поиск
embed-diagram = Диаграмма судоку
embed-full-page = Открыть в Hence
embed-retry = Повторить
embed-not-printed = К моменту печати эта диаграмма не загрузилась.
embed-play-tip = Выберите клетку, затем цифру. «Подсказка» докажет шаг.
embed-storage-blocked = Эта страница не может сохранять ваши ходы.
embed-storage-full = Хранилище заполнено, ходы не сохраняются.
embed-storage-damaged = Сохранённую партию не удалось прочитать. Она отложена отдельно.

embed-previous-step = Предыдущий шаг
embed-next-step = Следующий шаг
embed-step = Шаг { $step } из { $steps }
embed-step-so-far = Шаг { $step }, найдено { $steps }
embed-solved = Решено
embed-solved-in = Решено за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }.

embed-bad-choice = Атрибут { $attribute } равен «{ $value }». Допустимые значения: { $choices }.
embed-bad-page = Атрибут page равен «{ $value }». В нём должен быть веб-адрес Hence.
embed-no-puzzle = Головоломки нет. Укажите её в атрибуте puzzle или внутри элемента.
embed-many-puzzles = В тексте { $count ->
        [one] { $count } головоломка
        [few] { $count } головоломки
       *[other] { $count } головоломок
    }, а элемент показывает одну.
embed-unreadable = Эту головоломку нельзя показать. { $cause }
embed-mistake = В этой позиции есть ошибка, поэтому из неё ничего нельзя доказать.
embed-no-solution = У этой головоломки нет решения.
embed-many-solutions = У этой головоломки больше одного решения. Вероятно, пропущена исходная цифра.
embed-already-solved = Эта головоломка уже решена.
embed-stuck = В этой позиции не найдено ни одного шага.
embed-no-such-step = В решении из этой позиции нет шага с приёмом «{ $value }».
