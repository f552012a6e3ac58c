working-solving = Решаем…
working-available = Пробуем все приёмы…
steps-list = К списку
step-size = доказательство из { $size ->
        [one] { $size } части
        [few] { $size } частей
       *[other] { $size } частей
    }

path-usual = Обычный путь
path-usual-means = Каждый раз самый простой шаг, как в подсказках.
path-shortest = Кратчайший путь
path-shortest-means = Как можно меньше шагов сложнее одиночек, запертых кандидатов, пар, троек и четвёрок — насколько удаётся Hence.
path-steps = { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[other] { $count } шагов
    }
path-past-basics = из них сложных: { $count }
path-tally = { $name } × { $count }
path-singles = { $count ->
        [one] { $count } одиночка
        [few] { $count } одиночки
       *[other] { $count } одиночек
    }
path-basics = { $count ->
        [one] { $count } простой шаг
        [few] { $count } простых шага
       *[other] { $count } простых шагов
    }
basics-finish = Простые шаги решают эту головоломку до конца. Применить их все?
basics-none = Здесь нет ни одиночек, ни запертых кандидатов, ни пар, троек или четвёрок.
path-stalls = Этот путь не доходит до решения: включённых приёмов дальше не хватает.
path-stalls-many = Этот путь обрывается: остальное зависит от того, какое из решений вы имеете в виду.
path-stalls-next = Здесь путь обрывается
path-skip = Перейти сюда
path-copy = Копировать для форума

filter-square = Клетка
filter-any-square = Любая клетка
filter-digit = Цифра
filter-any-digit = Любая цифра
filter-technique = Приём
filter-any-technique = Любой приём
available-by-progress = Сначала самые полезные
available-count = { $count ->
        [0] Шагов не найдено.
        [one] Найден { $count } шаг.
        [few] Найдено { $count } шага.
       *[other] Найдено { $count } шагов.
    }
finishes-with-singles = дальше одиночки (stte)
finishes-with-basics = дальше азы
available-placed = даёт { $count ->
        [one] { $count } цифру
        [few] { $count } цифры
       *[other] { $count } цифр
    }
available-gave-up = Поиск был прерван ({ $names }), так что шагов может быть больше.
available-more = Показать ещё
available-rare = Искать и редкие приёмы
