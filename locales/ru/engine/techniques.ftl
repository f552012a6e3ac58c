technique-full-house = Последняя клетка
technique-hidden-single = Скрытая одиночка
technique-naked-single = Голая одиночка
technique-pointing = Указывающие кандидаты
technique-claiming = Сокращение блок-линия
technique-naked-pair = Голая пара
technique-hidden-pair = Скрытая пара
technique-naked-triple = Голая тройка
technique-hidden-triple = Скрытая тройка
technique-naked-quad = Голая четвёрка
technique-hidden-quad = Скрытая четвёрка
technique-x-wing = X-Wing
technique-swordfish = Рыба-меч
technique-jellyfish = Медуза
technique-finned-x-wing = X-Wing с плавником
technique-finned-swordfish = Рыба-меч с плавником
technique-finned-jellyfish = Медуза с плавником
technique-franken-fish = Франкен-рыба
technique-mutant-fish = Рыба-мутант
technique-skyscraper = Небоскрёб
technique-two-string-kite = Воздушный змей
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Пустой прямоугольник
technique-template = Шаблон
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Удалённая пара
technique-chute-remote-pair = Удалённая пара в полосе
technique-simple-colouring = Простая раскраска
technique-multi-colouring = Мультираскраска
technique-3d-medusa = 3D Medusa
technique-unique-rectangle = Уникальный прямоугольник
technique-hidden-rectangle = Скрытый прямоугольник
technique-avoidable-rectangle = Избегаемый прямоугольник
technique-extended-rectangle = Расширенный прямоугольник
technique-unique-loop = Уникальная петля
technique-bug = BUG
technique-x-chain = X-цепочка
technique-xy-chain = XY-цепочка
technique-aic = AIC
technique-grouped-aic = AIC с группами
technique-als-aic = ALS-AIC
technique-x-cycle = X-цикл
technique-y-cycle = Y-цикл
technique-xy-cycle = XY-цикл
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS-цепочка
technique-death-blossom = Цветок смерти
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Совместное исключение
technique-fireworks = Фейерверк
technique-exocet = Junior Exocet
technique-sk-loop = SK-петля
technique-msls = Многосекторный запертый набор
technique-tridagon = Тридагон
technique-cell-forcing = Форсинг по клетке
technique-digit-forcing = Форсинг по цифре
technique-on-off-forcing = Форсинг «да/нет»
technique-contradiction = Противоречие
technique-nested-forcing = Вложенный форсинг
technique-trial-and-error = Перебор

name-sashimi-x-wing = X-Wing сашими
name-sashimi-swordfish = Рыба-меч сашими
name-sashimi-jellyfish = Медуза сашими
name-bug-plus-one = BUG+1
name-m-wing = M-Wing
name-s-wing = S-Wing
name-h-wing = H-Wing
name-h2-wing = H2-Wing
name-h3-wing = H3-Wing
name-l1-wing = X-цепочка (L1-Wing)
name-l2-wing = L2-Wing
name-l3-wing = L3-Wing
name-als-w-wing = ALS-W-Wing
name-m-ring = M-Ring
name-w-ring = W-Ring
name-l2-ring = L2-Ring
name-l3-ring = L3-Ring
name-aic-ring = Кольцо AIC
name-als-ring = Кольцо ALS-AIC
name-double-als-xz = ALS-XZ с двойной связью
name-kraken-cell = Кракен по клетке
name-kraken-house =
    { KIND($house) ->
        [row] Кракен по строке
        [column] Кракен по столбцу
       *[box] Кракен по блоку
    }
name-type = { $name }, тип { $number }
name-form =
    { $form ->
        [chain] { $name } (цепочка)
        [net] { $name } (сеть)
        [fins] { $name } с плавниками
        [double] { $name }, двойной вариант
        [split] { $name }, раздельный двойной вариант
        [trap] { $name }, ловушка
        [wrap] { $name }, конфликт цвета
       *[grouped] { $name } с группами
    }
