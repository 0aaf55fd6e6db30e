<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Label</name>
    <message>
        <source>Turn left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Тяга</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation>Гиперпрыжок</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>Крен влево</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>Крен вправо</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Нос вверх</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>Нос вниз</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Лазер</translation>
    </message>
    <message>
        <source>Cruise drive</source>
        <translation>Маршевый ход</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Next destination</source>
        <translation>Следующая цель</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Компас</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>Сменить вид</translation>
    </message>
    <message>
        <source>Front view</source>
        <translation>Вид вперёд</translation>
    </message>
    <message>
        <source>Rear view</source>
        <translation>Вид назад</translation>
    </message>
    <message>
        <source>Left view</source>
        <translation>Вид влево</translation>
    </message>
    <message>
        <source>Right view</source>
        <translation>Вид вправо</translation>
    </message>
    <message>
        <source>Chase view</source>
        <translation>Вид снаружи</translation>
    </message>
    <message>
        <source>Opens the studio, in which you edit a vector arcade game while it runs.</source>
        <translation>Открывает студию, в которой векторную аркаду можно править прямо на ходу.</translation>
    </message>
    <message>
        <source>Opens the game alone.</source>
        <translation>Открывает только игру.</translation>
    </message>
    <message>
        <source>Validates project files.</source>
        <translation>Проверяет файлы проектов.</translation>
    </message>
    <message>
        <source>Plays a replay, and checks that it goes as it was recorded.</source>
        <translation>Воспроизводит запись и проверяет, что игра идёт так же.</translation>
    </message>
    <message>
        <source>Lets simulated players play, and prints a CSV row for each game.</source>
        <translation>Даёт сыграть ботам и выводит по строке CSV на игру.</translation>
    </message>
    <message>
        <source>Prints galaxy N of Dangerous, from 1 to 8, as CSV.</source>
        <translation>Выводит галактику N из Dangerous (от 1 до 8) в CSV.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of a project file.</source>
        <translation>Выводит JSON Schema файла проекта.</translation>
    </message>
    <message>
        <source>A False Circle Hit</source>
        <translation>Ложное касание кругов</translation>
    </message>
    <message>
        <source>The circles overlap, and the shapes do not. Circles are only good for ruling pairs out.</source>
        <translation>Круги пересекаются, а фигуры — нет. Круги годятся лишь на то, чтобы отсеять лишние пары.</translation>
    </message>
    <message>
        <source>Containment</source>
        <translation>Одна внутри другой</translation>
    </message>
    <message>
        <source>No edges cross, and yet it is a hit. A test of segments must also ask whether one shape is inside the other.</source>
        <translation>Рёбра не пересекаются, и всё же это столкновение. Мало проверить отрезки: надо узнать, не лежит ли одна фигура внутри другой.</translation>
    </message>
    <message>
        <source>Tunnelling</source>
        <translation>Пролёт насквозь</translation>
    </message>
    <message>
        <source>The bullet is clear of the rock before this tick and after it. Only a sweep along its move finds the hit.</source>
        <translation>Пуля не касается астероида ни до такта, ни после. Попадание видно, только если проверить весь её путь.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>астероиды</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>стены</translation>
    </message>
    <message>
        <source>saucers</source>
        <translation>тарелки</translation>
    </message>
    <message>
        <source>enemy shots</source>
        <translation>вражеские пули</translation>
    </message>
    <message>
        <source>hyperspace</source>
        <translation>гиперпрыжок</translation>
    </message>
    <message>
        <source>the ship&apos;s lifetime</source>
        <translation>срок жизни</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Rock count</source>
        <translation>Число астероидов</translation>
    </message>
    <message>
        <source>How many rocks a top-up keeps on the field, or a wave brings.</source>
        <translation>Сколько астероидов держится на поле при пополнении или приходит с волной.</translation>
    </message>
    <message>
        <source>Rock speed</source>
        <translation>Скорость астероидов</translation>
    </message>
    <message>
        <source>Multiplies the speed of every rock that a level did not place.</source>
        <translation>Множитель скорости всех астероидов, кроме расставленных на уровне.</translation>
    </message>
    <message>
        <source>Saucer frequency</source>
        <translation>Частота тарелок</translation>
    </message>
    <message>
        <source>Sets the gap between one saucer leaving and the next coming. 0 sends none.</source>
        <translation>Задаёт перерыв между уходом одной тарелки и приходом следующей. При 0 их нет.</translation>
    </message>
    <message>
        <source>Saucer aim</source>
        <translation>Разброс тарелок</translation>
    </message>
    <message>
        <source>How far to either side a small saucer&apos;s shot may miss.</source>
        <translation>На сколько выстрел малой тарелки может уйти в сторону.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Ship&apos;s drag</source>
        <translation>Трение корабля</translation>
    </message>
    <message>
        <source>Multiplies the part of the ship&apos;s drag that is above 1.</source>
        <translation>Множитель той части трения корабля, что больше 1.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Плавно</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Ступенька</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <translation>Астероиды</translation>
    </message>
    <message>
        <source>Dangerous</source>
        <translation>Dangerous</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Корабль</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Астероид</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Пуля</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Тарелка</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Без цели</translation>
    </message>
    <message>
        <source>Clear the field</source>
        <translation>Очистите поле</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>волн</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Продержаться</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Набрать очки</translation>
    </message>
    <message>
        <source>Space junk</source>
        <translation>Космический мусор</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Станция</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Не используется</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text; save it as UTF-8</source>
        <translation>файл не в кодировке UTF-8; сохраните его в UTF-8</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>this is not a Starwright project, which has &quot;format&quot;: &quot;starwright&quot;</source>
        <translation>это не проект Starwright: в проекте есть &quot;format&quot;: &quot;starwright&quot;</translation>
    </message>
    <message>
        <source>the file has format version %1, but this Starwright reads up to version %2</source>
        <translation>версия формата файла — %1, а этот Starwright читает версии до %2</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>ожидалось: %1, а найдено: %2</translation>
    </message>
    <message>
        <source>this value is missing</source>
        <translation>это значение не указано</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>«%1» нет среди допустимых значений: %2</translation>
    </message>
    <message>
        <source>%1 is outside the range from %2 to %3</source>
        <translation>%1 вне диапазона от %2 до %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 — не целое число</translation>
    </message>
    <message>
        <source>too many %1: %2, where the limit is %3</source>
        <translation>слишком много %1: %2 при пределе %3</translation>
    </message>
    <message>
        <source>too few %1: %2, where the least is %3</source>
        <translation>слишком мало %1: %2, а нужно хотя бы %3</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice</source>
        <translation>имя «%1» встречается дважды</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>имя пусто</translation>
    </message>
    <message>
        <source>the point (%1, %2) of &quot;%3&quot; lies outside [-1..1]</source>
        <translation>точка (%1, %2) фигуры «%3» лежит вне [-1..1]</translation>
    </message>
    <message>
        <source>a curve&apos;s points go from left to right, but %1 comes after %2</source>
        <translation>точки кривой идут слева направо, а здесь %1 стоит после %2</translation>
    </message>
    <message>
        <source>this is a replay and not a project; open it in the studio, or use &quot;starwright verify&quot;</source>
        <translation>это запись игры, а не проект; откройте её в студии или командой «starwright verify»</translation>
    </message>
    <message>
        <source>this is not a Starwright replay, which has &quot;format&quot;: &quot;starwright-replay&quot;</source>
        <translation>это не запись Starwright: в записи должно быть &quot;format&quot;: &quot;starwright-replay&quot;</translation>
    </message>
    <message>
        <source>there is no level named &quot;%1&quot;</source>
        <translation>уровня с именем «%1» нет</translation>
    </message>
    <message>
        <source>the replay has been cut or altered: this list comes to %1 %3, where the replay&apos;s length needs %2</source>
        <translation>запись обрезана или изменена: %3 в этом списке — %1, а по длине записи нужно %2</translation>
    </message>
    <message>
        <source>too many %1: the limit is %2</source>
        <translation>слишком много %1: предел — %2</translation>
    </message>
    <message>
        <source>a vertex of &quot;%1&quot; lies outside [-1..1]</source>
        <translation>вершина модели «%1» лежит вне [-1..1]</translation>
    </message>
    <message>
        <source>there is no vertex %1: they count from %2 to %3</source>
        <translation>вершины %1 нет: их номера идут от %2 до %3</translation>
    </message>
    <message>
        <source>this is not an SVG drawing that can be read</source>
        <translation>это не рисунок SVG, или его не удаётся прочитать</translation>
    </message>
    <message>
        <source>the element &quot;%1&quot; uses itself</source>
        <translation>элемент «%1» ссылается сам на себя</translation>
    </message>
    <message>
        <source>the drawing has no visible lines or shapes</source>
        <translation>в рисунке нет видимых линий и фигур</translation>
    </message>
    <message>
        <source>the model has no faces</source>
        <translation>в модели нет граней</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>embedded and linked pictures are left out; trace them into paths first</source>
        <translation>встроенные и внешние картинки пропущены; сначала переведите их в контуры</translation>
    </message>
    <message>
        <source>this key is unknown; it is kept, but has no effect. Did you mean &quot;%1&quot;?</source>
        <translation>неизвестный ключ; он сохранится, но ни на что не влияет. Может быть, «%1»?</translation>
    </message>
    <message>
        <source>the points lay outside [-1..1], so the shape was scaled to fit</source>
        <translation>точки выходили за [-1..1], поэтому фигура уменьшена</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no solid path, so it never collides</source>
        <translation>у фигуры «%1» нет твёрдых контуров, и она ни с чем не столкнётся</translation>
    </message>
    <message>
        <source>line %1: the key %2 is used twice in one object, and only the last counts</source>
        <translation>строка %1: ключ %2 встречается в объекте дважды, и действует только последний</translation>
    </message>
    <message>
        <source>the level has nothing to shoot and spawns nothing, so it cannot be won</source>
        <translation>на уровне не во что стрелять и ничего не появляется, так что пройти его нельзя</translation>
    </message>
    <message>
        <source>Dangerous has no levels, so this has no effect here; set it for the whole game</source>
        <translation>в Dangerous нет уровней, и здесь это ни на что не влияет; задайте значение для всей игры</translation>
    </message>
    <message>
        <source>this is less than %1, which is used instead</source>
        <translation>это меньше, чем %1, поэтому берётся то значение</translation>
    </message>
    <message>
        <source>units</source>
        <translation>ед.</translation>
    </message>
    <message>
        <source>units/s</source>
        <translation>ед./с</translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation>ед./с²</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/с</translation>
    </message>
    <message>
        <source>points</source>
        <translation>точек</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>в сек.</translation>
    </message>
    <message>
        <source>a minute</source>
        <translation>в мин.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>px</source>
        <translation>пикс.</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Гц</translation>
    </message>
    <message>
        <source>octaves</source>
        <translation>окт.</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Пламя</translation>
    </message>
    <message>
        <source>Thrusting ship</source>
        <translation>Корабль с тягой</translation>
    </message>
    <message>
        <source>Large saucer</source>
        <translation>Большая тарелка</translation>
    </message>
    <message>
        <source>Small saucer</source>
        <translation>Малая тарелка</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круги</translation>
    </message>
    <message>
        <source>Endless top-up</source>
        <translation>Пополнение</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Where it started</source>
        <translation>На старте</translation>
    </message>
    <message>
        <source>Where it was hit</source>
        <translation>На месте гибели</translation>
    </message>
    <message>
        <source>By the rock&apos;s size</source>
        <translation>По размеру</translation>
    </message>
    <message>
        <source>By the number of rocks</source>
        <translation>По их числу</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Столкновения</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>Возрождение</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Пули</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Астероиды</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Раскол</translation>
    </message>
    <message>
        <source>New rocks</source>
        <translation>Новые астероиды</translation>
    </message>
    <message>
        <source>Saucers</source>
        <translation>Тарелки</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Заливки</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>The field&apos;s width. One unit is one pixel of the collision buffer.</source>
        <translation>Ширина поля. Одна единица — один пиксель буфера столкновений.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>The field&apos;s height. One unit is one pixel of the collision buffer.</source>
        <translation>Высота поля. Одна единица — один пиксель буфера столкновений.</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Края поля</translation>
    </message>
    <message>
        <source>Classic: a body leaves entirely before it comes back. Portal: it is on both sides at once.</source>
        <translation>Классика: тело целиком уходит за край и лишь затем возвращается. Портал: оно видно с обеих сторон сразу.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>What decides a hit once two bounding circles touch.</source>
        <translation>Что решает, было ли столкновение, когда ограничивающие круги соприкоснулись.</translation>
    </message>
    <message>
        <source>Rocks bounce</source>
        <translation>Отскоки</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Scales the difficulty curves: more and faster rocks, more saucers with a better aim.</source>
        <translation>Масштабирует кривые сложности: астероидов больше и они быстрее, тарелки чаще и метче.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>The ships that a game starts with.</source>
        <translation>Сколько кораблей даётся в начале игры.</translation>
    </message>
    <message>
        <source>Extra life every</source>
        <translation>Новая жизнь каждые</translation>
    </message>
    <message>
        <source>The score between extra lives. 0 gives none.</source>
        <translation>Сколько очков нужно для очередной жизни. При 0 их не дают.</translation>
    </message>
    <message>
        <source>Ship size</source>
        <translation>Размер корабля</translation>
    </message>
    <message>
        <source>What the points of the ship&apos;s shape are multiplied by.</source>
        <translation>На что умножаются точки фигуры корабля.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>How fast the ship turns.</source>
        <translation>Как быстро поворачивает корабль.</translation>
    </message>
    <message>
        <source>How fast the engine gains speed.</source>
        <translation>Как быстро двигатель разгоняет корабль.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Предел скорости</translation>
    </message>
    <message>
        <source>Thrust takes the ship no faster than this.</source>
        <translation>Быстрее этого двигатель корабль не разгонит.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Трение</translation>
    </message>
    <message>
        <source>Divides the ship&apos;s velocity 60 times a second; 1 is none. It scales the drag curve.</source>
        <translation>На это число скорость корабля делится 60 раз в секунду; 1 — трения нет. Масштабирует кривую трения.</translation>
    </message>
    <message>
        <source>Points at the mouse</source>
        <translation>Смотрит на мышь</translation>
    </message>
    <message>
        <source>The ship faces the mouse at once, and a click fires.</source>
        <translation>Корабль мгновенно поворачивается к указателю, а щелчок стреляет.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Where the next ship appears.</source>
        <translation>Где появляется следующий корабль.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>The pause between losing a ship and getting the next.</source>
        <translation>Пауза между гибелью корабля и появлением следующего.</translation>
    </message>
    <message>
        <source>God mode</source>
        <translation>Неуязвимость</translation>
    </message>
    <message>
        <source>How long a new ship blinks and cannot be hit.</source>
        <translation>Сколько времени новый корабль мигает и неуязвим.</translation>
    </message>
    <message>
        <source>Wait for clear space</source>
        <translation>Свободное место</translation>
    </message>
    <message>
        <source>The next ship waits until nothing is this near. 0 does not wait.</source>
        <translation>Новый корабль ждёт, пока в этом радиусе не станет пусто. При 0 не ждёт.</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Ждать не дольше</translation>
    </message>
    <message>
        <source>After waiting this long, the ship takes the nearest clear place instead.</source>
        <translation>Прождав столько, корабль займёт ближайшее свободное место.</translation>
    </message>
    <message>
        <source>The player may jump to a random place.</source>
        <translation>Игрок может прыгнуть в случайное место.</translation>
    </message>
    <message>
        <source>Time away</source>
        <translation>Время прыжка</translation>
    </message>
    <message>
        <source>How long a jump takes.</source>
        <translation>Сколько длится прыжок.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Риск</translation>
    </message>
    <message>
        <source>Bullet size</source>
        <translation>Размер пули</translation>
    </message>
    <message>
        <source>What the points of the bullet&apos;s shape are multiplied by.</source>
        <translation>На что умножаются точки фигуры пули.</translation>
    </message>
    <message>
        <source>Bullet speed</source>
        <translation>Скорость пули</translation>
    </message>
    <message>
        <source>How fast a bullet leaves the ship.</source>
        <translation>С какой скоростью пуля вылетает из корабля.</translation>
    </message>
    <message>
        <source>Add the ship&apos;s velocity</source>
        <translation>Учитывать ход корабля</translation>
    </message>
    <message>
        <source>A bullet also takes on the velocity of the ship.</source>
        <translation>К скорости пули прибавляется скорость корабля.</translation>
    </message>
    <message>
        <source>Bullet lifetime</source>
        <translation>Время полёта</translation>
    </message>
    <message>
        <source>How long a bullet flies.</source>
        <translation>Сколько времени летит пуля.</translation>
    </message>
    <message>
        <source>Bullet drag</source>
        <translation>Трение пули</translation>
    </message>
    <message>
        <source>Divides a bullet&apos;s velocity 60 times a second; 1 is none.</source>
        <translation>На это число скорость пули делится 60 раз в секунду; 1 — трения нет.</translation>
    </message>
    <message>
        <source>Bullet spin</source>
        <translation>Вращение пули</translation>
    </message>
    <message>
        <source>How fast a bullet turns as it flies.</source>
        <translation>Как быстро пуля вращается в полёте.</translation>
    </message>
    <message>
        <source>Bullets at once</source>
        <translation>Пуль в полёте</translation>
    </message>
    <message>
        <source>The gun is silent while this many of its bullets are in flight.</source>
        <translation>Пока столько пуль в полёте, пушка молчит.</translation>
    </message>
    <message>
        <source>Auto-fire</source>
        <translation>Автоогонь</translation>
    </message>
    <message>
        <source>Holding the fire key keeps firing. Otherwise each press is one shot.</source>
        <translation>Пока клавиша нажата, пушка стреляет. Иначе одно нажатие — один выстрел.</translation>
    </message>
    <message>
        <source>Auto-fire rate</source>
        <translation>Темп огня</translation>
    </message>
    <message>
        <source>How often the gun fires while the key is held.</source>
        <translation>Как часто стреляет пушка, пока клавиша нажата.</translation>
    </message>
    <message>
        <source>Smallest new rock</source>
        <translation>Размер от</translation>
    </message>
    <message>
        <source>The least size of a rock that enters the field.</source>
        <translation>Наименьший размер астероида, влетающего на поле.</translation>
    </message>
    <message>
        <source>Largest new rock</source>
        <translation>Размер до</translation>
    </message>
    <message>
        <source>The greatest size of a rock that enters the field, and the size of a placed rock.</source>
        <translation>Наибольший размер влетающего астероида. Он же — размер астероида, поставленного на уровне.</translation>
    </message>
    <message>
        <source>Size step</source>
        <translation>Шаг размера</translation>
    </message>
    <message>
        <source>New sizes, and what a piece loses, come in steps of this. 0 allows any.</source>
        <translation>С таким шагом идут размеры новых астероидов и потери осколков. При 0 годится любой размер.</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>Скорость от</translation>
    </message>
    <message>
        <source>On each axis, so that no rock hides along an edge.</source>
        <translation>По каждой оси, чтобы астероид не прятался за краем.</translation>
    </message>
    <message>
        <source>Entry speed</source>
        <translation>Скорость на входе</translation>
    </message>
    <message>
        <source>The most that a new rock has on each axis.</source>
        <translation>Наибольшая скорость нового астероида по каждой оси.</translation>
    </message>
    <message>
        <source>Top speed of pieces</source>
        <translation>Скорость осколков</translation>
    </message>
    <message>
        <source>The most that a piece has on each axis.</source>
        <translation>Наибольшая скорость осколка по каждой оси.</translation>
    </message>
    <message>
        <source>Rock spin</source>
        <translation>Вращение астероидов</translation>
    </message>
    <message>
        <source>New rocks and pieces turn at up to this rate, either way.</source>
        <translation>Новые астероиды и осколки вращаются не быстрее этого, в любую сторону.</translation>
    </message>
    <message>
        <source>Rock drag</source>
        <translation>Трение астероидов</translation>
    </message>
    <message>
        <source>Divides a rock&apos;s velocity 60 times a second; 1 is none.</source>
        <translation>На это число скорость астероида делится 60 раз в секунду; 1 — трения нет.</translation>
    </message>
    <message>
        <source>Rock lifetime</source>
        <translation>Срок жизни</translation>
    </message>
    <message>
        <source>A rock vanishes after this long. 0 keeps it for ever.</source>
        <translation>Через столько времени астероид исчезает. При 0 он вечен.</translation>
    </message>
    <message>
        <source>Fewest pieces</source>
        <translation>Осколков от</translation>
    </message>
    <message>
        <source>The least number of pieces that a rock breaks into.</source>
        <translation>Наименьшее число осколков, на которые раскалывается астероид.</translation>
    </message>
    <message>
        <source>Most pieces</source>
        <translation>Осколков до</translation>
    </message>
    <message>
        <source>The greatest number of pieces that a rock breaks into.</source>
        <translation>Наибольшее число осколков, на которые раскалывается астероид.</translation>
    </message>
    <message>
        <source>Size of a piece</source>
        <translation>Размер осколка</translation>
    </message>
    <message>
        <source>A piece&apos;s size as a share of its rock&apos;s, before it loses anything more.</source>
        <translation>Доля от размера астероида, до вычета потери.</translation>
    </message>
    <message>
        <source>Least loss</source>
        <translation>Потеря от</translation>
    </message>
    <message>
        <source>The least that is then taken off a piece&apos;s size.</source>
        <translation>Не меньше этого затем вычитается из размера осколка.</translation>
    </message>
    <message>
        <source>Most loss</source>
        <translation>Потеря до</translation>
    </message>
    <message>
        <source>The most that is then taken off a piece&apos;s size.</source>
        <translation>Не больше этого затем вычитается из размера осколка.</translation>
    </message>
    <message>
        <source>Smallest piece</source>
        <translation>Самый мелкий</translation>
    </message>
    <message>
        <source>A piece under this size is not made.</source>
        <translation>Осколки меньше этого не появляются.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Разлёт</translation>
    </message>
    <message>
        <source>Pieces fly apart at up to this speed.</source>
        <translation>Осколки разлетаются не быстрее этого.</translation>
    </message>
    <message>
        <source>Rocks come as</source>
        <translation>Как приходят</translation>
    </message>
    <message>
        <source>Top-up keeps the field at the rock count. A wave brings that many once the field is clear.</source>
        <translation>Пополнение держит на поле заданное число астероидов. Волна приносит столько же, когда поле очищено.</translation>
    </message>
    <message>
        <source>The wait before each later wave, or before each rock of a top-up.</source>
        <translation>Ожидание перед каждой следующей волной или перед каждым астероидом при пополнении.</translation>
    </message>
    <message>
        <source>Growth of waves</source>
        <translation>Рост волн</translation>
    </message>
    <message>
        <source>Each wave has this many more rocks than the one before.</source>
        <translation>На столько астероидов каждая волна больше предыдущей.</translation>
    </message>
    <message>
        <source>Most rocks</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>A ceiling on the rock count, before difficulty scales it. 0 sets none.</source>
        <translation>Потолок числа астероидов до учёта сложности. При 0 его нет.</translation>
    </message>
    <message>
        <source>Large saucer&apos;s size</source>
        <translation>Большая тарелка</translation>
    </message>
    <message>
        <source>A large saucer fires at random.</source>
        <translation>Большая тарелка стреляет наугад.</translation>
    </message>
    <message>
        <source>Small saucer&apos;s size</source>
        <translation>Малая тарелка</translation>
    </message>
    <message>
        <source>A small saucer aims at the ship.</source>
        <translation>Малая тарелка целится в корабль.</translation>
    </message>
    <message>
        <source>Saucer speed</source>
        <translation>Скорость тарелки</translation>
    </message>
    <message>
        <source>How fast a saucer crosses the field.</source>
        <translation>Как быстро тарелка пересекает поле.</translation>
    </message>
    <message>
        <source>Swerves every</source>
        <translation>Манёвр каждые</translation>
    </message>
    <message>
        <source>How often a saucer chooses to climb, dive or fly level.</source>
        <translation>Как часто тарелка решает, лететь ли вверх, вниз или прямо.</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>Выстрел каждые</translation>
    </message>
    <message>
        <source>The time between a saucer&apos;s shots.</source>
        <translation>Время между выстрелами тарелки.</translation>
    </message>
    <message>
        <source>Speed of its bullets</source>
        <translation>Скорость её пуль</translation>
    </message>
    <message>
        <source>How fast a saucer&apos;s bullet flies.</source>
        <translation>Как быстро летит пуля тарелки.</translation>
    </message>
    <message>
        <source>Lifetime of its bullets</source>
        <translation>Время полёта её пуль</translation>
    </message>
    <message>
        <source>How long a saucer&apos;s bullet flies.</source>
        <translation>Сколько времени летит пуля тарелки.</translation>
    </message>
    <message>
        <source>Small ones from</source>
        <translation>Малые со счёта</translation>
    </message>
    <message>
        <source>Below this score every saucer is large.</source>
        <translation>Пока очков меньше, все тарелки большие.</translation>
    </message>
    <message>
        <source>All small from</source>
        <translation>Только малые со счёта</translation>
    </message>
    <message>
        <source>From this score every saucer is small.</source>
        <translation>Начиная с этого счёта все тарелки малые.</translation>
    </message>
    <message>
        <source>Rocks score</source>
        <translation>За астероиды</translation>
    </message>
    <message>
        <source>What a broken rock is worth.</source>
        <translation>От чего зависят очки за разбитый астероид.</translation>
    </message>
    <message>
        <source>Large rock</source>
        <translation>За крупный</translation>
    </message>
    <message>
        <source>By size: for a rock over 60 % of the largest new rock.</source>
        <translation>По размеру: за астероид больше 60 % от самого крупного нового.</translation>
    </message>
    <message>
        <source>Medium rock</source>
        <translation>За средний</translation>
    </message>
    <message>
        <source>By size: for a rock between 30 and 60 % of the largest new rock.</source>
        <translation>По размеру: за астероид от 30 до 60 % от самого крупного нового.</translation>
    </message>
    <message>
        <source>Small rock</source>
        <translation>За мелкий</translation>
    </message>
    <message>
        <source>By size: for a rock up to 30 % of the largest new rock.</source>
        <translation>По размеру: за астероид до 30 % от самого крупного нового.</translation>
    </message>
    <message>
        <source>Rocks for a point</source>
        <translation>Астероидов на очко</translation>
    </message>
    <message>
        <source>By number: a hit gives a point for every so many live rocks, and at least one.</source>
        <translation>По числу: попадание даёт по очку за каждые столько астероидов на поле, но не меньше одного.</translation>
    </message>
    <message>
        <source>For shooting a large saucer.</source>
        <translation>За сбитую большую тарелку.</translation>
    </message>
    <message>
        <source>For shooting a small saucer.</source>
        <translation>За сбитую малую тарелку.</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Толщина линий</translation>
    </message>
    <message>
        <source>The weight of every line in a view 768 pixels high. Other sizes scale it.</source>
        <translation>Толщина всех линий при высоте окна 768 пикселей. В других окнах она масштабируется.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>The strength of the halo around lines.</source>
        <translation>Яркость ореола вокруг линий.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>The colour of empty space.</source>
        <translation>Цвет пустого космоса.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The colour of the score, the lives and messages.</source>
        <translation>Цвет счёта, жизней и сообщений.</translation>
    </message>
    <message>
        <source>The colour of the ship&apos;s lines.</source>
        <translation>Цвет линий корабля.</translation>
    </message>
    <message>
        <source>The colour of the flame&apos;s lines.</source>
        <translation>Цвет линий пламени.</translation>
    </message>
    <message>
        <source>The colour of the player&apos;s bullets.</source>
        <translation>Цвет пуль игрока.</translation>
    </message>
    <message>
        <source>The colour of the rocks&apos; lines.</source>
        <translation>Цвет линий астероидов.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>The colour of saucers and their bullets.</source>
        <translation>Цвет тарелок и их пуль.</translation>
    </message>
    <message>
        <source>The colour inside the ship&apos;s closed paths.</source>
        <translation>Цвет внутри замкнутых контуров корабля.</translation>
    </message>
    <message>
        <source>The colour inside the flame&apos;s closed paths.</source>
        <translation>Цвет внутри замкнутых контуров пламени.</translation>
    </message>
    <message>
        <source>The colour inside the player&apos;s bullets.</source>
        <translation>Цвет внутри пуль игрока.</translation>
    </message>
    <message>
        <source>The colour inside the rocks&apos; closed paths.</source>
        <translation>Цвет внутри замкнутых контуров астероидов.</translation>
    </message>
    <message>
        <source>The colour inside saucers and their bullets.</source>
        <translation>Цвет внутри тарелок и их пуль.</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>Скорость крена</translation>
    </message>
    <message>
        <source>How fast the ship rolls in Dangerous.</source>
        <translation>Как быстро корабль кренится в Dangerous.</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>Скорость тангажа</translation>
    </message>
    <message>
        <source>How fast the ship climbs and dives in Dangerous.</source>
        <translation>Как быстро корабль поднимает и опускает нос в Dangerous.</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Отклик</translation>
    </message>
    <message>
        <source>How long a turn takes to reach its full rate.</source>
        <translation>За какое время поворот набирает полную скорость.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Затухание</translation>
    </message>
    <message>
        <source>Divides a turn&apos;s rate 60 times a second once you let go. At 1 the ship turns on.</source>
        <translation>На это число скорость поворота делится 60 раз в секунду, когда управление отпущено. При 1 корабль вращается дальше.</translation>
    </message>
    <message>
        <source>Flight speed</source>
        <translation>Скорость полёта</translation>
    </message>
    <message>
        <source>The ship&apos;s top speed. Backwards it reaches half of this.</source>
        <translation>Наибольшая скорость корабля. Задним ходом она вдвое меньше.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>How fast the throttle changes the speed.</source>
        <translation>Как быстро газ меняет скорость.</translation>
    </message>
    <message>
        <source>Multiplies the speed far from planets and the station.</source>
        <translation>Множитель скорости вдали от планет и станции.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Угол обзора</translation>
    </message>
    <message>
        <source>The angle from the top of the view to its bottom.</source>
        <translation>Угол от верхнего края обзора до нижнего.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>The near stars that drift past. They fill a box 2 km wide around the camera.</source>
        <translation>Ближние звёзды, проплывающие мимо. Они заполняют куб со стороной 2 км вокруг камеры.</translation>
    </message>
    <message>
        <source>The pieces of junk where you arrive in a system.</source>
        <translation>Сколько обломков в точке прибытия в систему.</translation>
    </message>
    <message>
        <source>Universe&apos;s seed</source>
        <translation>Зерно вселенной</translation>
    </message>
    <message>
        <source>Decides every system&apos;s planets, sky and junk. The chart stays as it is.</source>
        <translation>Определяет планеты, небо и мусор во всех системах. Карта не меняется.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>How loud the sound is. 0 turns it off.</source>
        <translation>Громкость звука. При 0 он выключен.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>The tone that the sound starts on. It also sets how bright its noise is.</source>
        <translation>Тон, с которого начинается звук. От него же зависит яркость шума.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Сдвиг высоты</translation>
    </message>
    <message>
        <source>How far the pitch moves during the sound. A lasting sound swings this far and back.</source>
        <translation>Насколько меняется высота за время звука. Долгий звук колеблется на столько туда и обратно.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>How long the sound takes. For a lasting sound, how long one swing takes.</source>
        <translation>Сколько длится звук. Для долгого звука — одно колебание.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>How much of the sound is a hiss or a rumble rather than a tone.</source>
        <translation>Какую долю звука составляет не тон, а шипение или гул.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>Saucer&apos;s shot</source>
        <translation>Выстрел тарелки</translation>
    </message>
    <message>
        <source>Saucer&apos;s warble</source>
        <translation>Вой тарелки</translation>
    </message>
    <message>
        <source>Small explosion</source>
        <translation>Малый взрыв</translation>
    </message>
    <message>
        <source>Medium explosion</source>
        <translation>Средний взрыв</translation>
    </message>
    <message>
        <source>Large explosion</source>
        <translation>Большой взрыв</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Пульс</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Новая жизнь</translation>
    </message>
    <message>
        <source>Level won</source>
        <translation>Уровень пройден</translation>
    </message>
    <message>
        <source>Laser, in Dangerous</source>
        <translation>Лазер в Dangerous</translation>
    </message>
    <message>
        <source>Engine, in Dangerous</source>
        <translation>Двигатель в Dangerous</translation>
    </message>
    <message>
        <source>Collision, in Dangerous</source>
        <translation>Удар в Dangerous</translation>
    </message>
    <message>
        <source>Docking, in Dangerous</source>
        <translation>Стыковка в Dangerous</translation>
    </message>
    <message>
        <source>Warning, in Dangerous</source>
        <translation>Тревога в Dangerous</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>контуров</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>граней</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>углов</translation>
    </message>
    <message>
        <source>Anarchy</source>
        <translation>Анархия</translation>
    </message>
    <message>
        <source>Feudal</source>
        <translation>Феодализм</translation>
    </message>
    <message>
        <source>Multi-government</source>
        <translation>Многовластие</translation>
    </message>
    <message>
        <source>Dictatorship</source>
        <translation>Диктатура</translation>
    </message>
    <message>
        <source>Communist</source>
        <translation>Коммунизм</translation>
    </message>
    <message>
        <source>Confederacy</source>
        <translation>Конфедерация</translation>
    </message>
    <message>
        <source>Democracy</source>
        <translation>Демократия</translation>
    </message>
    <message>
        <source>Corporate state</source>
        <translation>Власть корпораций</translation>
    </message>
    <message>
        <source>Rich industrial</source>
        <translation>Богатая промышленная</translation>
    </message>
    <message>
        <source>Average industrial</source>
        <translation>Средняя промышленная</translation>
    </message>
    <message>
        <source>Poor industrial</source>
        <translation>Бедная промышленная</translation>
    </message>
    <message>
        <source>Mainly industrial</source>
        <translation>В основном промышленная</translation>
    </message>
    <message>
        <source>Mainly agricultural</source>
        <translation>В основном аграрная</translation>
    </message>
    <message>
        <source>Rich agricultural</source>
        <translation>Богатая аграрная</translation>
    </message>
    <message>
        <source>Average agricultural</source>
        <translation>Средняя аграрная</translation>
    </message>
    <message>
        <source>Poor agricultural</source>
        <translation>Бедная аграрная</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>байтов</translation>
    </message>
    <message>
        <source>Starwright JSON</source>
        <translation>Starwright JSON</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Рисунок SVG</translation>
    </message>
    <message>
        <source>OBJ model</source>
        <translation>Модель OBJ</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Картинка PNG</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>a pair [x, y]</source>
        <translation>пара [x, y]</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>чисел</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>фигур</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>моделей</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>вершин</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>уровней</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>тел</translation>
    </message>
    <message>
        <source>values</source>
        <translation>значений</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>ключей</translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation>в JSON не бывает комментариев</translation>
    </message>
    <message>
        <source>JSON does not allow a comma before a closing bracket</source>
        <translation>в JSON нельзя ставить запятую перед закрывающей скобкой</translation>
    </message>
    <message>
        <source>JSON takes only straight double quotes</source>
        <translation>в JSON допустимы только прямые двойные кавычки</translation>
    </message>
    <message>
        <source>the file ends before its brackets or quotes are closed</source>
        <translation>файл кончается, а скобки или кавычки не закрыты</translation>
    </message>
    <message>
        <source>a comma, a closing bracket or the quotes around a key are missing</source>
        <translation>пропущена запятая, закрывающая скобка или кавычки вокруг ключа</translation>
    </message>
    <message>
        <source>a pair [face, colour]</source>
        <translation>пара [грань, цвет]</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>цветов</translation>
    </message>
    <message>
        <source>a vertex needs three numbers, with a point as the decimal mark</source>
        <translation>вершине нужны три числа, с точкой в качестве десятичного разделителя</translation>
    </message>
    <message>
        <source>a face needs three or more whole numbers</source>
        <translation>грани нужны хотя бы три целых числа</translation>
    </message>
    <message>
        <source>a face names a vertex that the file does not have</source>
        <translation>грань ссылается на вершину, которой нет в файле</translation>
    </message>
    <message>
        <source>digits in quotes</source>
        <translation>цифры в кавычках</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>команд</translation>
    </message>
    <message>
        <source>hashes</source>
        <translation>хешей</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>тактов</translation>
    </message>
    <message>
        <source>JavaScript array</source>
        <translation>Массив JavaScript</translation>
    </message>
    <message>
        <source>Godot PackedVector2Array</source>
        <translation>PackedVector2Array для Godot</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>элементов</translation>
    </message>
    <message>
        <source>characters of geometry</source>
        <translation>символов геометрии</translation>
    </message>
    <message>
        <source>letters of text</source>
        <translation>букв текста</translation>
    </message>
    <message>
        <source>nested elements</source>
        <translation>вложенных элементов</translation>
    </message>
    <message>
        <source>style rules times elements</source>
        <translation>сочетаний стилевых правил с элементами</translation>
    </message>
    <message>
        <source>points</source>
        <comment>of a score</comment>
        <translation>очк.</translation>
    </message>
    <message>
        <source>line %1: JSON has no escape %2, so this text is taken as typed; write a backslash as \\</source>
        <translation>строка %1: в JSON нет экранирования %2, поэтому текст взят как набран; обратную косую черту пишите как \\</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: ошибка: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: предупреждение: %2</translation>
    </message>
    <message>
        <source>Cruise %1 m/s</source>
        <translation>Марш %1 м/с</translation>
    </message>
    <message>
        <source>Speed %1 m/s</source>
        <translation>Скорость %1 м/с</translation>
    </message>
    <message>
        <source>Out of range: %1, %2</source>
        <translation>Слишком далеко: %1, %2</translation>
    </message>
    <message>
        <source>Destination: %1, %2</source>
        <translation>Цель: %1, %2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Студия</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Ember Reach</source>
        <translation>Тлеющий рубеж</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Рассвет</translation>
    </message>
    <message>
        <source>The Belt</source>
        <translation>Пояс</translation>
    </message>
    <message>
        <source>Two streams, and a calm lane between them</source>
        <translation>Два потока и тихая полоса между ними</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>The walls do not break. Fly gently</source>
        <translation>Стены не пробить. Летите осторожно</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Бильярд</translation>
    </message>
    <message>
        <source>Pot the reds. The cue ball does not break</source>
        <translation>Разбейте красные. Биток не бьётся</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Six saucers, four pillars, and two slow bullets</source>
        <translation>Шесть тарелок, четыре колонны и две медленные пули</translation>
    </message>
    <message>
        <source>Meteor Storm</source>
        <translation>Метеорный дождь</translation>
    </message>
    <message>
        <source>They keep coming. Stay alive</source>
        <translation>Им нет конца. Продержитесь</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>The sails throw whatever they touch</source>
        <translation>Крылья отшвыривают всё, что заденут</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Турель</translation>
    </message>
    <message>
        <source>The engine is dead. The gun is not</source>
        <translation>Двигатель заглох. Пушка — нет</translation>
    </message>
    <message>
        <source>Black Ice</source>
        <translation>Гололёд</translation>
    </message>
    <message>
        <source>No gun, and hardly any drag</source>
        <translation>Пушки нет, трения почти тоже</translation>
    </message>
    <message>
        <source>Motherlode</source>
        <translation>Золотая жила</translation>
    </message>
    <message>
        <source>One rock, and a guard</source>
        <translation>Один астероид и его охрана</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Рой</translation>
    </message>
    <message>
        <source>Hold fire, and keep your clearing open</source>
        <translation>Держите огонь и не давайте кольцу сомкнуться</translation>
    </message>
    <message>
        <source>%1: and many more</source>
        <translation>%1: и ещё много других</translation>
    </message>
    <message numerus="yes">
        <source>%1: and %n more</source>
        <translation>
            <numerusform>%1: и ещё %n замечание</numerusform>
            <numerusform>%1: и ещё %n замечания</numerusform>
            <numerusform>%1: и ещё %n замечаний</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear wave %1 of %2: %n left</source>
        <translation>
            <numerusform>Волна %1 из %2: осталась %n цель</numerusform>
            <numerusform>Волна %1 из %2: осталось %n цели</numerusform>
            <numerusform>Волна %1 из %2: осталось %n целей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the field: %n left</source>
        <translation>
            <numerusform>Очистите поле: осталась %n цель</numerusform>
            <numerusform>Очистите поле: осталось %n цели</numerusform>
            <numerusform>Очистите поле: осталось %n целей</numerusform>
        </translation>
    </message>
    <message>
        <source>Survive: %1</source>
        <translation>Продержитесь: %1</translation>
    </message>
    <message numerus="yes">
        <source>Score %n more</source>
        <translation>
            <numerusform>Наберите ещё %n очко</numerusform>
            <numerusform>Наберите ещё %n очка</numerusform>
            <numerusform>Наберите ещё %n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Волна %1</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n waves</source>
        <translation>
            <numerusform>Отбейте %n волну</numerusform>
            <numerusform>Отбейте %n волны</numerusform>
            <numerusform>Отбейте %n волн</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive for %n s</source>
        <translation>
            <numerusform>Продержитесь %n секунду</numerusform>
            <numerusform>Продержитесь %n секунды</numerusform>
            <numerusform>Продержитесь %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Reach a score of %1</source>
        <translation>Наберите очки: %1</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>Уровень пройден</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Fuel %1</source>
        <translation>Топливо %1</translation>
    </message>
    <message>
        <source>Laser heat</source>
        <translation>Нагрев лазера</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Крен</translation>
    </message>
    <message>
        <source>Pitch</source>
        <comment>of a ship</comment>
        <translation>Тангаж</translation>
    </message>
    <message>
        <source>Heading %1°</source>
        <translation>Курс %1°</translation>
    </message>
    <message>
        <source>Altitude %1 km</source>
        <translation>Высота %1 км</translation>
    </message>
    <message>
        <source>Compass: station, %1 km</source>
        <translation>Компас: станция, %1 км</translation>
    </message>
    <message>
        <source>Compass: sun, %1 km</source>
        <translation>Компас: солнце, %1 км</translation>
    </message>
    <message>
        <source>Compass: planet %1, %2 km</source>
        <translation>Компас: планета %1, %2 км</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Разбито: %1</translation>
    </message>
    <message>
        <source>%1 LY</source>
        <translation>%1 св. г.</translation>
    </message>
    <message>
        <source>Your shield is gone, and so is your ship</source>
        <translation>Щит пробит, корабль погиб</translation>
    </message>
    <message>
        <source>Refuelled and repaired</source>
        <translation>Корабль заправлен и починен</translation>
    </message>
    <message>
        <source>You were picked up, and given a new ship</source>
        <translation>Вас подобрали и дали новый корабль</translation>
    </message>
    <message>
        <source>Hyperspace to %1</source>
        <translation>Прыжок в систему %1</translation>
    </message>
    <message>
        <source>Welcome to %1</source>
        <translation>Вы в системе %1</translation>
    </message>
    <message>
        <source>The laser has overheated</source>
        <translation>Лазер перегрелся</translation>
    </message>
    <message>
        <source>Fly straight in, with your wings along the slot</source>
        <translation>Влетайте прямо, крыльями вдоль щели</translation>
    </message>
    <message>
        <source>Choose a destination first</source>
        <translation>Сначала выберите цель</translation>
    </message>
    <message>
        <source>Too little fuel. The station has more</source>
        <translation>Мало топлива. Заправьтесь на станции</translation>
    </message>
    <message>
        <source>Launch before you jump</source>
        <translation>Сначала покиньте станцию</translation>
    </message>
    <message numerus="yes">
        <source>Too much to draw: %n bodies are not shown</source>
        <translation>
            <numerusform>Слишком много линий: не показано %n тело</numerusform>
            <numerusform>Слишком много линий: не показаны %n тела</numerusform>
            <numerusform>Слишком много линий: не показаны %n тел</numerusform>
        </translation>
    </message>
    <message>
        <source>Pixel or Exact?</source>
        <translation>Пиксели или точно?</translation>
    </message>
    <message>
        <source>the next ship is lost too, in %1 s</source>
        <translation>следующий корабль тоже гибнет, через %1 с</translation>
    </message>
    <message>
        <source>the ship is lost in %1 s</source>
        <translation>корабль гибнет через %1 с</translation>
    </message>
    <message>
        <source>the ship survives these %1 s</source>
        <translation>корабль цел все %1 с</translation>
    </message>
    <message>
        <source>As it was: %1</source>
        <translation>Как было: %1</translation>
    </message>
    <message>
        <source>With your edits: %1</source>
        <translation>С правками: %1</translation>
    </message>
    <message>
        <source>Press Enter to start</source>
        <translation>Enter — начать игру</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Игра: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Уровень: %1</translation>
    </message>
    <message>
        <source>Level: %1 (win it to open the next)</source>
        <translation>Уровень: %1 (пройдите, чтобы открыть следующий)</translation>
    </message>
    <message>
        <source>Fly Dangerous, in 3D</source>
        <translation>Полёт в 3D: Dangerous</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Главный экран</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>on a small round button</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Try this level again</source>
        <translation>Повторить этот уровень</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Перемотать назад</translation>
    </message>
    <message>
        <source>A heap used up the collision budget: circles decide</source>
        <translation>Скопление тел исчерпало бюджет столкновений: решают круги</translation>
    </message>
    <message>
        <source>Edited during play: no high score</source>
        <translation>Игру правили на ходу: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Flown by the autopilot: no high score</source>
        <translation>Летал автопилот: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Started with points: no high score</source>
        <translation>Старт с очками: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Practice: no high score</source>
        <translation>Тренировка: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Rewound: no high score</source>
        <translation>Была перемотка: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Played at another speed: no high score</source>
        <translation>Другая скорость игры: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Played in single steps: no high score</source>
        <translation>Игра шла по тактам: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Десятка лучших</translation>
    </message>
    <message>
        <source>F11: studio     Ctrl+Q: quit</source>
        <translation>F11: студия     Ctrl+Q: выход</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Счёт: %1</translation>
    </message>
    <message>
        <source>Place %1 in the top ten. Your initials:</source>
        <translation>%1-е место в десятке. Ваши инициалы:</translation>
    </message>
    <message>
        <source>Type them, or choose them with the arrows</source>
        <translation>Введите их или выберите стрелками</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>а виновник — %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Enter: take over     Esc: title screen</source>
        <translation>Enter: взять управление     Esc: главный экран</translation>
    </message>
    <message>
        <source>Enter: resume here     Esc: back to the present</source>
        <translation>Enter: играть отсюда     Esc: вернуться в настоящее</translation>
    </message>
    <message>
        <source>Repeating your moves until you take over</source>
        <translation>Корабль повторяет ваши действия, пока вы не вмешаетесь</translation>
    </message>
    <message>
        <source>Demo: click here and press Enter to play</source>
        <translation>Демо: щёлкните здесь и нажмите Enter</translation>
    </message>
    <message>
        <source>Demo: press Enter to play</source>
        <translation>Демо: Enter — начать игру</translation>
    </message>
    <message>
        <source>Autopilot: no high score</source>
        <translation>Автопилот: рекорд не засчитывается</translation>
    </message>
    <message>
        <source>The keys go to the editor: click here to fly</source>
        <translation>Клавиатура в редакторе: щёлкните здесь, чтобы лететь</translation>
    </message>
    <message>
        <source>Paused at tick %1</source>
        <translation>Пауза на такте %1</translation>
    </message>
    <message>
        <source>Restart at Lave</source>
        <translation>Заново с Lave</translation>
    </message>
    <message>
        <source>Play Asteroids</source>
        <translation>Играть в «Астероиды»</translation>
    </message>
    <message>
        <source>right</source>
        <translation>вправо</translation>
    </message>
    <message>
        <source>up</source>
        <translation>вверх</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>вперёд</translation>
    </message>
    <message>
        <source>Stick: roll and pitch</source>
        <translation>Стик: крен и тангаж</translation>
    </message>
    <message>
        <source>Mouse: point to steer, click to fire, wheel for speed</source>
        <translation>Мышь: указатель — руль, щелчок — огонь, колесо — скорость</translation>
    </message>
    <message>
        <source>Mouse: hold the right button to steer, click to fire, wheel for speed</source>
        <translation>Мышь: правая кнопка — руль, щелчок — огонь, колесо — скорость</translation>
    </message>
    <message>
        <source>Docked at %1</source>
        <translation>Станция в системе %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>Левый стик</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>Правый стик</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Кнопка %1</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Bodies: %1</source>
        <translation>Тел: %1</translation>
    </message>
    <message>
        <source>All pairs: %1</source>
        <translation>Всего пар: %1</translation>
    </message>
    <message>
        <source>Pairs left: %1</source>
        <translation>Осталось пар: %1</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>Столкновений: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1: warning: in tick %2 a heap used up the collision budget, so circles decided some hits</source>
        <translation>%1: предупреждение: на такте %2 скопление тел исчерпало бюджет столкновений, и часть попаданий решили круги</translation>
    </message>
    <message>
        <source>Rules, seeks and pulls used up their budget: some are left out</source>
        <translation>Правила, наведение и притяжение исчерпали бюджет: часть пропущена</translation>
    </message>
    <message>
        <source>%1: warning: in tick %2 rules, seeks and pulls used up their budget, so some were left out</source>
        <translation>%1: предупреждение: на такте %2 правила, наведение и притяжение исчерпали бюджет, и часть была пропущена</translation>
    </message>
    <message>
        <source>The field is at its limit of bodies: spawning has stopped</source>
        <translation>На поле предельное число тел: новые не создаются</translation>
    </message>
    <message>
        <source>%1: warning: in tick %2 the field reached its limit of bodies, so spawning stopped</source>
        <translation>%1: предупреждение: на такте %2 число тел на поле достигло предела, и новые перестали создаваться</translation>
    </message>
    <message>
        <source>other bodies</source>
        <translation>другие тела</translation>
    </message>
    <message>
        <source>rules and edges</source>
        <translation>правила и края поля</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2. Did you mean &quot;%3&quot;?</source>
        <translation>«%1» нет среди допустимых значений: %2. Может быть, «%3»?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known %2; the nearest is &quot;%3&quot;</source>
        <translation>имя «%1» неизвестно: здесь нужен %2; ближе всего «%3»</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; already means something else in a rule</source>
        <translation>имя «%1» в правилах уже означает другое</translation>
    </message>
    <message>
        <source>no shape is named &quot;%1&quot; as this kind is; draw one, or name another under &quot;shape&quot;</source>
        <translation>нет фигуры с именем «%1», как у этого вида; нарисуйте её или укажите другую в &quot;shape&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a body, and only a kind&apos;s rules have one</source>
        <translation>для «%1» нужно тело, а оно есть только у правил вида</translation>
    </message>
    <message>
        <source>there is no other body here: only &quot;touch&quot; and &quot;destroyed&quot; rules have one</source>
        <translation>здесь нет второго тела: оно есть только в правилах &quot;touch&quot; и &quot;destroyed&quot;</translation>
    </message>
    <message>
        <source>a body can bounce only in a &quot;touch&quot; rule</source>
        <translation>тело может отскочить только в правиле &quot;touch&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are two effects; give each an object of its own</source>
        <translation>«%1» и «%2» — два действия; запишите каждое отдельным объектом</translation>
    </message>
    <message>
        <source>the least, %1, is above the most, %2</source>
        <translation>наименьшее значение, %1, больше наибольшего, %2</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>вид</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>звук</translation>
    </message>
    <message>
        <source>counter or quantity</source>
        <translation>счётчик или величина</translation>
    </message>
    <message>
        <source>kind or tag</source>
        <translation>вид или метка</translation>
    </message>
    <message>
        <source>effects</source>
        <translation>действий</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>букв</translation>
    </message>
    <message>
        <source>Turn and thrust</source>
        <translation>Поворот и тяга</translation>
    </message>
    <message>
        <source>Move and aim</source>
        <translation>Движение и прицел</translation>
    </message>
    <message>
        <source>Scrolling view</source>
        <translation>Прокрутка</translation>
    </message>
    <message>
        <source>Gravity to the right</source>
        <translation>Тяготение вправо</translation>
    </message>
    <message>
        <source>Accelerates every body that is not fixed.</source>
        <translation>Ускоряет все незакреплённые тела.</translation>
    </message>
    <message>
        <source>Gravity downwards</source>
        <translation>Тяготение вниз</translation>
    </message>
    <message>
        <source>View&apos;s width</source>
        <translation>Ширина обзора</translation>
    </message>
    <message>
        <source>A view that is smaller than the field follows the ship. 0 shows the whole width.</source>
        <translation>Обзор, который меньше поля, следует за кораблём. При 0 видна вся ширина.</translation>
    </message>
    <message>
        <source>View&apos;s height</source>
        <translation>Высота обзора</translation>
    </message>
    <message>
        <source>A view that is smaller than the field follows the ship. 0 shows the whole height.</source>
        <translation>Обзор, который меньше поля, следует за кораблём. При 0 видна вся высота.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>How many the title screen offers first. A game that is under way keeps its players.</source>
        <translation>Сколько игроков заставка предлагает сначала. В начатой игре их число не меняется.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Two players&apos; ships and shots hit each other&apos;s. When one is out, the other has won.</source>
        <translation>Корабли и выстрелы двух игроков поражают друг друга. Когда один выбывает, второй побеждает.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Move and aim: one stick, or WASD, moves the ship. The other, the arrows or the mouse aims.</source>
        <translation>Движение и прицел: один стик или WASD двигает корабль. Другой стик, стрелки или мышь целятся.</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>The colour of the second player&apos;s ship, bullets and score.</source>
        <translation>Цвет корабля, пуль и счёта второго игрока.</translation>
    </message>
    <message>
        <source>kinds</source>
        <translation>видов</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>меток</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>звуков</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>вид действия</translation>
    </message>
    <message>
        <source>picks inside picks</source>
        <translation>вложенных &quot;pick&quot;</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>правил</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>триггер</translation>
    </message>
    <message>
        <source>conditions</source>
        <translation>условий</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>счётчиков</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Прицел</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Player %1 wins</source>
        <translation>Победил игрок %1</translation>
    </message>
    <message>
        <source>Score %1 : %2</source>
        <translation>Счёт %1 : %2</translation>
    </message>
    <message>
        <source>Score %1 + %2 = %3</source>
        <translation>Счёт %1 + %2 = %3</translation>
    </message>
    <message>
        <source>Players: 1</source>
        <translation>Игроки: 1</translation>
    </message>
    <message>
        <source>Players: 2</source>
        <translation>Игроки: 2</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Двигаться влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Двигаться вправо</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Двигаться вверх</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Двигаться вниз</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Целиться влево</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Целиться вправо</translation>
    </message>
    <message>
        <source>Aim up</source>
        <translation>Целиться вверх</translation>
    </message>
    <message>
        <source>Aim down</source>
        <translation>Целиться вниз</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Особое</translation>
    </message>
    <message>
        <source>One player: turn and thrust</source>
        <translation>Один игрок: поворот и тяга</translation>
    </message>
    <message>
        <source>One player: move and aim</source>
        <translation>Один игрок: движение и прицел</translation>
    </message>
    <message>
        <source>First of two: turn and thrust</source>
        <translation>Первый из двух: поворот и тяга</translation>
    </message>
    <message>
        <source>Second of two: turn and thrust</source>
        <translation>Второй из двух: поворот и тяга</translation>
    </message>
    <message>
        <source>First of two: move and aim</source>
        <translation>Первый из двух: движение и прицел</translation>
    </message>
    <message>
        <source>Second of two: move and aim</source>
        <translation>Второй из двух: движение и прицел</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 с</translation>
    </message>
    <message>
        <source>The outlines do not touch, but both reach into the same pixels. Pixel calls that a hit, and Exact a miss.</source>
        <translation>Контуры не касаются, но оба заходят в одни и те же пиксели. Для метода «Пиксели» это попадание, для «Точно» — промах.</translation>
    </message>
    <message>
        <source>the next ship survives these %1 s</source>
        <translation>следующий корабль переживёт эти %1 с</translation>
    </message>
    <message>
        <source>Too few bodies to need the grid</source>
        <translation>Тел так мало, что сетка не нужна</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>key</comment>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>key</comment>
        <translation>Запятая</translation>
    </message>
    <message>
        <source>in a game for %1, no player flies this ship, so it drifts</source>
        <translation>при числе игроков %1 этим кораблём никто не управляет, и он дрейфует</translation>
    </message>
    <message>
        <source>Converts between JSON, SVG, OBJ and PNG, or writes a game as a web page.</source>
        <translation>Преобразует файлы JSON, SVG, OBJ и PNG или записывает игру как веб-страницу.</translation>
    </message>
    <message>
        <source>The browser has not kept that replay.</source>
        <translation>Браузер не сохранил эту запись.</translation>
    </message>
    <message>
        <source>this web page holds no Starwright game</source>
        <translation>на этой веб-странице нет игры Starwright</translation>
    </message>
    <message>
        <source>The replay has been altered or damaged: the game first differs from it at tick %1.</source>
        <translation>Запись изменена или повреждена: игра впервые расходится с ней на такте %1.</translation>
    </message>
    <message>
        <source>The replay was recorded under revision %1 of the rules, and these are revision %2: the game first differs from it at tick %3.</source>
        <translation>Запись сделана по редакции правил %1, а сейчас действует редакция %2: игра впервые расходится с ней на такте %3.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Mouse steers</source>
        <translation>Управление мышью</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Сохранить запись</translation>
    </message>
    <message>
        <source>Click to play</source>
        <translation>Нажмите, чтобы играть</translation>
    </message>
    <message>
        <source>A replay holds up to four hours, and this game is longer.</source>
        <translation>Запись вмещает до четырёх часов, а эта игра длиннее.</translation>
    </message>
    <message>
        <source>Scores will not be kept: the browser’s storage is denied or full.</source>
        <translation>Рекорды не сохранятся: хранилище браузера недоступно или заполнено.</translation>
    </message>
    <message>
        <source>The game cannot run. %1</source>
        <translation>Игру не запустить. %1</translation>
    </message>
    <message>
        <source>This game needs WebAssembly, which is turned off or too old in this browser.</source>
        <translation>Для этой игры нужен WebAssembly, а в этом браузере он выключен или устарел.</translation>
    </message>
    <message>
        <source>Wait for starwright.ready first.</source>
        <translation>Сначала дождитесь starwright.ready.</translation>
    </message>
    <message>
        <source>Tap here to start</source>
        <translation>Коснитесь здесь, чтобы начать</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Взять управление</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Монета</translation>
    </message>
    <message>
        <source>A ship that touches it scores.</source>
        <translation>Корабль, который её коснётся, получает очки.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Усилитель</translation>
    </message>
    <message>
        <source>A ship that touches it fires big shots for a while.</source>
        <translation>Корабль, который его коснётся, какое-то время стреляет большими пулями.</translation>
    </message>
    <message>
        <source>Homing Mine</source>
        <translation>Самонаводящаяся мина</translation>
    </message>
    <message>
        <source>It chases a ship that comes near.</source>
        <translation>Преследует корабль, который подлетел близко.</translation>
    </message>
    <message>
        <source>It turns towards a ship in its range, and fires.</source>
        <translation>Поворачивается к кораблю в пределах дальности и стреляет.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Босс</translation>
    </message>
    <message>
        <source>It takes many hits, and fires rings. Destroying it wins the level.</source>
        <translation>Выдерживает много попаданий и стреляет кольцами. Его гибель — победа на уровне.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>It pulls everything in, and burns what touches it.</source>
        <translation>Притягивает всё и сжигает то, что его коснётся.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Отбойник</translation>
    </message>
    <message>
        <source>Key and Door</source>
        <translation>Ключ и дверь</translation>
    </message>
    <message>
        <source>The door opens for a ship that has a key. Its rule is among the ship&apos;s.</source>
        <translation>Дверь открывается кораблю с ключом. Это правило — среди правил корабля.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>A ship that touches it wins the level.</source>
        <translation>Корабль, который его коснётся, проходит уровень.</translation>
    </message>
    <message>
        <source>Landing Pad</source>
        <translation>Посадочная площадка</translation>
    </message>
    <message>
        <source>Touch down slowly and upright to win. Its rule is among the ship&apos;s.</source>
        <translation>Для победы сядьте медленно и ровно. Это правило — среди правил корабля.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Гнездо</translation>
    </message>
    <message>
        <source>It sends out homing mines until it is destroyed.</source>
        <translation>Выпускает самонаводящиеся мины, пока не будет уничтожено.</translation>
    </message>
    <message>
        <source>Blank Kind</source>
        <translation>Пустой вид</translation>
    </message>
    <message>
        <source>A harmless body with no rules.</source>
        <translation>Безвредное тело без правил.</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>монета</translation>
    </message>
    <message>
        <source>power-up</source>
        <translation>усилитель</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>turret</source>
        <translation>турель</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>босс</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>солнце</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>отбойник</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>door</source>
        <translation>дверь</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>выход</translation>
    </message>
    <message>
        <source>pad</source>
        <translation>площадка</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>предмет</translation>
    </message>
    <message>
        <source>chime</source>
        <translation>звон</translation>
    </message>
    <message>
        <source>boing</source>
        <translation>пружина</translation>
    </message>
    <message>
        <source>Big shots</source>
        <translation>Большие пули</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Находка</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Взрыв</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Тревога</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>корабль</translation>
    </message>
    <message>
        <source>a rock</source>
        <translation>астероид</translation>
    </message>
    <message>
        <source>a bullet</source>
        <translation>пуля</translation>
    </message>
    <message>
        <source>a saucer</source>
        <translation>тарелка</translation>
    </message>
    <message>
        <source>Level&apos;s time</source>
        <translation>Время уровня</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>безвредное тело</translation>
    </message>
    <message>
        <source>on the player&apos;s side</source>
        <translation>союзник игрока</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>враг</translation>
    </message>
    <message>
        <source>a hazard</source>
        <translation>опасность</translation>
    </message>
    <message>
        <source>wraps</source>
        <translation>проходит насквозь</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>отскакивает</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>останавливается</translation>
    </message>
    <message>
        <source>is removed</source>
        <translation>исчезает</translation>
    </message>
    <message>
        <source>each player</source>
        <translation>каждого игрока</translation>
    </message>
    <message>
        <source>the whole game</source>
        <translation>всей игры</translation>
    </message>
    <message>
        <source>each game</source>
        <translation>каждой игрой</translation>
    </message>
    <message>
        <source>each level</source>
        <translation>каждым уровнем</translation>
    </message>
    <message>
        <source>each life</source>
        <translation>каждой жизнью</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>скрыт</translation>
    </message>
    <message>
        <source>shown as a number</source>
        <translation>показан числом</translation>
    </message>
    <message>
        <source>shown as a bar</source>
        <translation>показан полосой</translation>
    </message>
    <message>
        <source>here</source>
        <translation>здесь</translation>
    </message>
    <message>
        <source>at the edge</source>
        <translation>у края</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>где угодно</translation>
    </message>
    <message>
        <source>a win</source>
        <translation>победой</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>поражением</translation>
    </message>
    <message>
        <source>buzz</source>
        <translation>жужжание</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>синус</translation>
    </message>
    <message>
        <source>square</source>
        <translation>меандр</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>пила</translation>
    </message>
    <message>
        <source>a slide</source>
        <translation>скольжение</translation>
    </message>
    <message>
        <source>a chord</source>
        <translation>аккорд</translation>
    </message>
    <message>
        <source>a siren</source>
        <translation>сирена</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>размер %1</translation>
    </message>
    <message>
        <source>Multiplies the shape&apos;s points.</source>
        <translation>Множитель для точек фигуры.</translation>
    </message>
    <message>
        <source>spins at %1°/s</source>
        <translation>вращение %1°/с</translation>
    </message>
    <message>
        <source>Degrees a second.</source>
        <translation>Градусов в секунду.</translation>
    </message>
    <message>
        <source>drag %1</source>
        <translation>трение %1</translation>
    </message>
    <message>
        <source>Divides the velocity 60 times a second.</source>
        <translation>Скорость делится на него 60 раз в секунду.</translation>
    </message>
    <message>
        <source>lasts %1 s</source>
        <translation>живёт %1 с</translation>
    </message>
    <message>
        <source>Seconds. Without it, the body lasts.</source>
        <translation>В секундах. Без этого тело живёт вечно.</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>цвет %1</translation>
    </message>
    <message>
        <source>Of its lines. The default is the HUD&apos;s.</source>
        <translation>Цвет линий. По умолчанию — как у надписей на экране.</translation>
    </message>
    <message>
        <source>fill %1</source>
        <translation>заливка %1</translation>
    </message>
    <message>
        <source>Inside its closed paths.</source>
        <translation>Внутри замкнутых контуров.</translation>
    </message>
    <message>
        <source>it is %1</source>
        <translation>это %1</translation>
    </message>
    <message>
        <source>Bodies of two different sides hit each other. One with no side is harmless.</source>
        <translation>Тела разных сторон наносят друг другу удары. Тело без стороны безвредно.</translation>
    </message>
    <message>
        <source>scores %1</source>
        <translation>даёт очков: %1</translation>
    </message>
    <message>
        <source>For the player who destroys it.</source>
        <translation>Игроку, который его уничтожит.</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>неподвижно</translation>
    </message>
    <message>
        <source>It stays where it is, though it may spin.</source>
        <translation>Остаётся на месте, хотя может вращаться.</translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation>неразрушимое тело</translation>
    </message>
    <message>
        <source>It survives every hit.</source>
        <translation>Выдерживает любой удар.</translation>
    </message>
    <message>
        <source>turns towards %1</source>
        <translation>наводится на: %1</translation>
    </message>
    <message>
        <source>It turns towards the nearest body of this kind or tag.</source>
        <translation>Поворачивается к ближайшему телу этого вида или с этой меткой.</translation>
    </message>
    <message>
        <source>turn rate %1°/s</source>
        <translation>скорость поворота %1°/с</translation>
    </message>
    <message>
        <source>Along its nose, while it has a target. With none it is a turret.</source>
        <translation>Носом вперёд, пока есть цель. Без тяги получается турель.</translation>
    </message>
    <message>
        <source>top speed %1</source>
        <translation>предел скорости %1</translation>
    </message>
    <message>
        <source>Thrust takes it no faster than this.</source>
        <translation>Тяга не разгоняет его сильнее.</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>дальность %1</translation>
    </message>
    <message>
        <source>It ignores what is farther off.</source>
        <translation>Того, что дальше, оно не замечает.</translation>
    </message>
    <message>
        <source>health %1</source>
        <translation>здоровье %1</translation>
    </message>
    <message>
        <source>A hit takes one. At 0 the body is destroyed.</source>
        <translation>Удар отнимает единицу. При 0 тело уничтожается.</translation>
    </message>
    <message>
        <source>at the sides it %1, at the top and bottom it %2</source>
        <translation>по бокам %1, вверху и внизу %2</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>вес %1</translation>
    </message>
    <message>
        <source>A factor on gravity and on every pull.</source>
        <translation>Множитель для силы тяжести и любого притяжения.</translation>
    </message>
    <message>
        <source>pulls with strength %1</source>
        <translation>притягивает с силой %1</translation>
    </message>
    <message>
        <source>The acceleration towards it at a distance of 100. It falls off by the square.</source>
        <translation>Ускорение к нему на расстоянии 100. Убывает как квадрат расстояния.</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>вначале %1</translation>
    </message>
    <message>
        <source>Its first value.</source>
        <translation>Начальное значение.</translation>
    </message>
    <message>
        <source>never under %1</source>
        <translation>не меньше %1</translation>
    </message>
    <message>
        <source>A change is cut to this.</source>
        <translation>Изменение не выходит за этот предел.</translation>
    </message>
    <message>
        <source>never over %1</source>
        <translation>не больше %1</translation>
    </message>
    <message>
        <source>one for %1</source>
        <translation>один для %1</translation>
    </message>
    <message>
        <source>starts afresh with %1</source>
        <translation>начинается заново с %1</translation>
    </message>
    <message>
        <source>It goes back to its start with each of these.</source>
        <translation>Когда он возвращается к начальному значению.</translation>
    </message>
    <message>
        <source>on the screen it is %1</source>
        <translation>на экране %1</translation>
    </message>
    <message>
        <source>How the HUD shows it.</source>
        <translation>Как он показан на экране игры.</translation>
    </message>
    <message>
        <source>volume %1 %</source>
        <translation>громкость %1 %</translation>
    </message>
    <message>
        <source>pitch %1 Hz</source>
        <translation>высота %1 Гц</translation>
    </message>
    <message>
        <source>moves by %1 octaves</source>
        <translation>сдвиг в октавах %1</translation>
    </message>
    <message>
        <source>length %1 s</source>
        <translation>длительность %1 с</translation>
    </message>
    <message>
        <source>noise %1 %</source>
        <translation>шум %1 %</translation>
    </message>
    <message>
        <source>waveform %1</source>
        <translation>форма волны — %1</translation>
    </message>
    <message>
        <source>The shape of the tone.</source>
        <translation>Форма колебания тона.</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>как %1</translation>
    </message>
    <message>
        <source>How the pitch moves: smoothly, in the notes of a chord, or up and down three times.</source>
        <translation>Как меняется высота: плавно, по нотам аккорда или трижды вверх и вниз.</translation>
    </message>
    <message>
        <source>The kind or tag of the other body.</source>
        <translation>Вид или метка второго тела.</translation>
    </message>
    <message>
        <source>The time from one run to the next.</source>
        <translation>Время между срабатываниями.</translation>
    </message>
    <message>
        <source>with a chance of %1 %</source>
        <translation>с вероятностью %1 %</translation>
    </message>
    <message>
        <source>In per cent. It is drawn after the conditions have held.</source>
        <translation>В процентах. Разыгрывается, когда условия уже выполнены.</translation>
    </message>
    <message>
        <source>at most every %1 s</source>
        <translation>не чаще раза в %1 с</translation>
    </message>
    <message>
        <source>The seconds for which the rule rests after it has run.</source>
        <translation>Сколько секунд правило отдыхает после срабатывания.</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>только один раз</translation>
    </message>
    <message>
        <source>After it has run, the rule rests for good, in that body or level.</source>
        <translation>Сработав, правило больше не действует в этом теле или на этом уровне.</translation>
    </message>
    <message>
        <source>The rule is kept, and never runs.</source>
        <translation>Правило сохраняется, но не действует.</translation>
    </message>
    <message>
        <source>spawn %1</source>
        <translation>создать: %1</translation>
    </message>
    <message>
        <source>Makes bodies of a kind.</source>
        <translation>Создаёт тела какого-либо вида.</translation>
    </message>
    <message>
        <source>destroy %1</source>
        <translation>уничтожить %1</translation>
    </message>
    <message>
        <source>With a blast, points and destroyed rules. It spares the indestructible.</source>
        <translation>Со взрывом, очками и правилами уничтожения. Неразрушимых не трогает.</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>убрать %1</translation>
    </message>
    <message>
        <source>Takes bodies away without a trace.</source>
        <translation>Убирает тела бесследно.</translation>
    </message>
    <message>
        <source>add %2 to %1</source>
        <translation>изменить %1 на %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>установить «%1» = %2</translation>
    </message>
    <message>
        <source>bounce off with %1 of the speed</source>
        <translation>отскочить с упругостью %1</translation>
    </message>
    <message>
        <source>Bounces off the other body, and keeps this share of the speed.</source>
        <translation>Отскакивает от второго тела и сохраняет эту долю скорости.</translation>
    </message>
    <message>
        <source>do one of (%1)</source>
        <translation>сделать одно из (%1)</translation>
    </message>
    <message>
        <source>One of these effects, at random.</source>
        <translation>Одно из этих действий, наугад.</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>включить звук %1</translation>
    </message>
    <message>
        <source>Plays a built-in sound, or one that the project adds.</source>
        <translation>Проигрывает встроенный звук или звук проекта.</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>сказать %1</translation>
    </message>
    <message>
        <source>Shows a line for a moment.</source>
        <translation>Ненадолго показывает строку.</translation>
    </message>
    <message>
        <source>finish with %1</source>
        <translation>закончить %1</translation>
    </message>
    <message>
        <source>Wins the level, or ends the game.</source>
        <translation>Даёт победу на уровне или заканчивает игру.</translation>
    </message>
    <message>
        <source>%1 of them</source>
        <translation>%1 шт.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Сколько их.</translation>
    </message>
    <message>
        <source>at speed %1</source>
        <translation>со скоростью %1</translation>
    </message>
    <message>
        <source>turned by %1°</source>
        <translation>с поворотом на %1°</translation>
    </message>
    <message>
        <source>From the spawner&apos;s nose, or from the aim.</source>
        <translation>От носа создателя или от направления на цель.</translation>
    </message>
    <message>
        <source>aimed at %1</source>
        <translation>цель — %1</translation>
    </message>
    <message>
        <source>They face the nearest body of this kind or tag.</source>
        <translation>Они смотрят на ближайшее тело этого вида или с этой меткой.</translation>
    </message>
    <message>
        <source>fanned over %1°</source>
        <translation>веером в %1°</translation>
    </message>
    <message>
        <source>They are fanned over this many degrees. 360 is a ring.</source>
        <translation>Они расходятся веером на столько градусов. 360 — это кольцо.</translation>
    </message>
    <message>
        <source>appearing %1</source>
        <translation>место — %1</translation>
    </message>
    <message>
        <source>Where they appear: at the spawner, at the edge, anywhere, or at a point of the field.</source>
        <translation>Где они появляются: у создателя, у края, где угодно или в точке поля.</translation>
    </message>
    <message>
        <source>offset by %1 and %2</source>
        <translation>со смещением %1 и %2</translation>
    </message>
    <message>
        <source>From there, in each new body&apos;s own frame.</source>
        <translation>От этого места, в осях каждого нового тела.</translation>
    </message>
    <message>
        <source>They take on the spawner&apos;s velocity too.</source>
        <translation>Они получают и скорость создателя.</translation>
    </message>
    <message>
        <source>attached</source>
        <translation>прикрепив к себе</translation>
    </message>
    <message>
        <source>They move and turn with the spawner, and are removed with it.</source>
        <translation>Они движутся, вращаются и исчезают вместе с создателем.</translation>
    </message>
    <message>
        <source>What is added.</source>
        <translation>Сколько прибавить.</translation>
    </message>
    <message>
        <source>times %1</source>
        <translation>умножив на %1</translation>
    </message>
    <message>
        <source>Multiplies what is added.</source>
        <translation>Множитель для прибавки.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>затронув %1</translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation>на %1 с</translation>
    </message>
    <message>
        <source>After this many seconds it has the value from before.</source>
        <translation>Через столько секунд вернётся прежнее значение.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>При старте</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>Каждые %1 с</translation>
    </message>
    <message>
        <source>As soon as</source>
        <translation>Как только</translation>
    </message>
    <message>
        <source>When it touches %1</source>
        <translation>Когда его касается %1</translation>
    </message>
    <message>
        <source>When it is destroyed</source>
        <translation>Когда его уничтожают</translation>
    </message>
    <message>
        <source>When it fires</source>
        <translation>Когда он стреляет</translation>
    </message>
    <message>
        <source>While it thrusts</source>
        <translation>Пока включена тяга</translation>
    </message>
    <message>
        <source>When the special key is pressed</source>
        <translation>Когда нажата особая клавиша</translation>
    </message>
    <message>
        <source>When the level is won</source>
        <translation>Когда уровень пройден</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>счёт</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>жизни</translation>
    </message>
    <message>
        <source>god mode</source>
        <translation>неуязвимость</translation>
    </message>
    <message>
        <source>health</source>
        <translation>здоровье</translation>
    </message>
    <message>
        <source>the special key</source>
        <translation>особая клавиша</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>tilt</source>
        <translation>наклон</translation>
    </message>
    <message>
        <source>the level&apos;s time</source>
        <translation>время уровня</translation>
    </message>
    <message>
        <source>the %1 count</source>
        <translation>число тел «%1»</translation>
    </message>
    <message>
        <source>the distance to %1</source>
        <translation>расстояние до тела «%1»</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>не больше</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>ровно</translation>
    </message>
    <message>
        <source>other than</source>
        <translation>не ровно</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>keys</source>
        <comment>of doors</comment>
        <translation>ключи</translation>
    </message>
    <message>
        <source>by %1</source>
        <comment>an author</comment>
        <translation>автор: %1</translation>
    </message>
    <message>
        <source>Finds the value of a setting that gives a wanted length of game or rate of wins.</source>
        <translation>Находит значение настройки, которое даёт нужную длину игры или долю побед.</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>преграда</translation>
    </message>
    <message>
        <source>the extension names no known format; Starwright reads .json, .svg, .svgz, .obj and .txt</source>
        <translation>расширение незнакомо; Starwright читает .json, .svg, .svgz, .obj и .txt</translation>
    </message>
    <message>
        <source>the result may look different, since this is ignored: %1</source>
        <translation>результат может выглядеть иначе, потому что не учитывается следующее: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not beside the model, or cannot be read as UTF-8 text, so its colours are missing</source>
        <translation>файла «%1» нет рядом с моделью или он не читается как текст UTF-8, поэтому она осталась без своих цветов</translation>
    </message>
    <message>
        <source>the model has only edges and is not flat. Dangerous draws faces and no wireframes, so fill the faces for a mesh, or flatten the model for a shape</source>
        <translation>в модели есть только рёбра, и она не плоская. Dangerous рисует грани, а не каркасы: заполните грани, чтобы получить модель, или сделайте её плоской, чтобы получить фигуру</translation>
    </message>
    <message>
        <source>an edge needs two or more whole numbers</source>
        <translation>ребру нужно не меньше двух целых чисел</translation>
    </message>
    <message>
        <source>an edge names a vertex that the file does not have</source>
        <translation>ребро ссылается на вершину, которой нет в файле</translation>
    </message>
    <message>
        <source>edges that belong to no face</source>
        <translation>рёбра вне граней</translation>
    </message>
    <message>
        <source>its compressed data is damaged or cut short</source>
        <translation>сжатые данные повреждены или обрываются</translation>
    </message>
    <message>
        <source>places where a path crosses itself</source>
        <translation>самопересечений контуров</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>скобка не закрыта</translation>
    </message>
    <message>
        <source>it holds no list of points</source>
        <translation>в нём нет списка точек</translation>
    </message>
    <message>
        <source>the brackets are nested too deeply</source>
        <translation>скобки вложены слишком глубоко</translation>
    </message>
    <message>
        <source>a bracket is closed that was not opened</source>
        <translation>закрыта скобка, которая не была открыта</translation>
    </message>
    <message>
        <source>only plain decimal numbers can be read, and no arithmetic</source>
        <translation>читаются только обычные десятичные числа, без арифметики</translation>
    </message>
    <message>
        <source>a second list begins; take one at a time</source>
        <translation>начинается второй список; берите их по одному</translation>
    </message>
    <message>
        <source>each point needs two numbers, x and y</source>
        <translation>каждой точке нужны два числа, x и y</translation>
    </message>
    <message>
        <source>a point stands outside the list</source>
        <translation>точка стоит вне списка</translation>
    </message>
    <message>
        <source>Few rocks</source>
        <translation>Мало астероидов</translation>
    </message>
    <message>
        <source>Many rocks</source>
        <translation>Много астероидов</translation>
    </message>
    <message>
        <source>Drag while thrusting</source>
        <translation>Трение при тяге</translation>
    </message>
    <message>
        <source>Without it, drag slows the ship only while its engine is off.</source>
        <translation>Если выключить, трение замедляет корабль только при выключенном двигателе.</translation>
    </message>
    <message>
        <source>The chance of exploding on arrival, where it is greatest.</source>
        <translation>Наибольшая вероятность взорваться при выходе из прыжка.</translation>
    </message>
    <message>
        <source>Safer among</source>
        <translation>Безопаснее, когда</translation>
    </message>
    <message>
        <source>Few: the risk grows with the rocks, up to 20. Many: it falls from 4 rocks to none at 19.</source>
        <translation>Мало: риск растёт с числом астероидов, до 20. Много: он падает начиная с 4 астероидов и исчезает при 19.</translation>
    </message>
    <message>
        <source>Your best yet</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Время %1</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Точность %1</translation>
    </message>
    <message>
        <source>A shot pushes a ball. Pot the reds, and keep out of their way</source>
        <translation>Выстрел толкает шар. Загоните красные в лузы и не стойте у них на пути</translation>
    </message>
    <message>
        <source>Some are aimed at you. Stay alive</source>
        <translation>Некоторые летят прямо в вас. Продержитесь</translation>
    </message>
    <message>
        <source>No gun, and hardly any drag. Gather the embers</source>
        <translation>Пушки нет, трения почти нет. Соберите угольки</translation>
    </message>
    <message>
        <source>One rock, and its guards</source>
        <translation>Один астероид и его охрана</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Утиль</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>Свалка</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Минное поле</translation>
    </message>
    <message>
        <source>Mines follow you. The special key raises a shield</source>
        <translation>Мины летят за вами. Особая клавиша включает щит</translation>
    </message>
    <message>
        <source>Claim Jumpers</source>
        <translation>Мародёры</translation>
    </message>
    <message>
        <source>They want your scrap, and they shoot back</source>
        <translation>Им нужна ваша добыча, и они стреляют</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Кладбище кораблей</translation>
    </message>
    <message>
        <source>Everything at once. A bomb clears a space</source>
        <translation>Всё сразу. Бомба расчистит место</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>Крушитель</translation>
    </message>
    <message>
        <source>Shoot off its guns, and then break it open</source>
        <translation>Отстрелите ему пушки, а потом вскройте корпус</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Множитель</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Бонус</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>Веер</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Скорострел</translation>
    </message>
    <message>
        <source>Its heart breaks loose</source>
        <translation>Ядро вырвалось наружу</translation>
    </message>
    <message>
        <source>Lander</source>
        <translation>Посадка</translation>
    </message>
    <message>
        <source>Soft Landing</source>
        <translation>Мягкая посадка</translation>
    </message>
    <message>
        <source>Sea of Calm</source>
        <translation>Море Покоя</translation>
    </message>
    <message>
        <source>Land upright, under speed 35. The green arc says you are safe</source>
        <translation>Садитесь ровно, на скорости меньше 35. Зелёная дуга — можно садиться</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>Предгорья</translation>
    </message>
    <message>
        <source>A narrow pad pays more, and so does spare fuel</source>
        <translation>Узкая площадка и остаток топлива дают больше очков</translation>
    </message>
    <message>
        <source>Crosswind</source>
        <translation>Боковой ветер</translation>
    </message>
    <message>
        <source>The wind blows from the left. Lean into it</source>
        <translation>Ветер дует слева. Наклонитесь ему навстречу</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Колодец</translation>
    </message>
    <message>
        <source>Wait for the vent to rest, and then go down</source>
        <translation>Дождитесь, пока вулкан утихнет, и спускайтесь</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Камнепад</translation>
    </message>
    <message>
        <source>Watch the sky as well as the ground</source>
        <translation>Следите и за землёй, и за небом</translation>
    </message>
    <message>
        <source>Under the Ledge</source>
        <translation>Под уступом</translation>
    </message>
    <message>
        <source>A heavy world. The pads are out of the rain</source>
        <translation>Тяжёлая планета. Площадки укрыты от камней</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Топливо</translation>
    </message>
    <message>
        <source>Out of fuel</source>
        <translation>Топливо кончилось</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>Слишком быстро</translation>
    </message>
    <message>
        <source>Not upright</source>
        <translation>Слишком большой наклон</translation>
    </message>
    <message>
        <source>Star Duel</source>
        <translation>Звёздная дуэль</translation>
    </message>
    <message>
        <source>Yellow Dwarf</source>
        <translation>Жёлтый карлик</translation>
    </message>
    <message>
        <source>The star pulls ships and shots. Five hits take the round</source>
        <translation>Звезда притягивает корабли и выстрелы. Пять попаданий — и раунд ваш</translation>
    </message>
    <message>
        <source>Three Moons</source>
        <translation>Три луны</translation>
    </message>
    <message>
        <source>Hide behind a moon. The special key leaves a mine</source>
        <translation>Прячьтесь за луной. Особая клавиша ставит мину</translation>
    </message>
    <message>
        <source>Twin Suns</source>
        <translation>Два солнца</translation>
    </message>
    <message>
        <source>There is a way between them, for the brave</source>
        <translation>Смелый пролетит между ними</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Пульсар</translation>
    </message>
    <message>
        <source>Its beams stop shots, and burn ships</source>
        <translation>Его лучи гасят выстрелы и жгут корабли</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Чёрная дыра</translation>
    </message>
    <message>
        <source>Keep your speed up, or fall in</source>
        <translation>Держите скорость, иначе затянет</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Ring Fortress</source>
        <translation>Кольцевая крепость</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Застава</translation>
    </message>
    <message>
        <source>Hatchery</source>
        <translation>Инкубатор</translation>
    </message>
    <message>
        <source>A green pod bursts into gnats</source>
        <translation>Из зелёного кокона вылетает мошкара</translation>
    </message>
    <message>
        <source>Wasp Nest</source>
        <translation>Осиное гнездо</translation>
    </message>
    <message>
        <source>Wasps shoot. Keep moving</source>
        <translation>Осы стреляют. Не стойте на месте</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Цитадель</translation>
    </message>
    <message>
        <source>Three rings, and all of them grow back</source>
        <translation>Три кольца, и все они отрастают</translation>
    </message>
    <message>
        <source>Last Bastion</source>
        <translation>Последний бастион</translation>
    </message>
    <message>
        <source>The cannon has three barrels. Slip between its shots</source>
        <translation>У пушки три ствола. Проскользните между выстрелами</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>Пещеры</translation>
    </message>
    <message>
        <source>Deep Caverns</source>
        <translation>Глубокие пещеры</translation>
    </message>
    <message>
        <source>The Shaft</source>
        <translation>Шахта</translation>
    </message>
    <message>
        <source>Shoot the reactor, and get back here before it blows</source>
        <translation>Расстреляйте реактор и вернитесь сюда до взрыва</translation>
    </message>
    <message>
        <source>Guard Post</source>
        <translation>Пост охраны</translation>
    </message>
    <message>
        <source>Turrets turn slowly. Green cans are fuel</source>
        <translation>Турели поворачиваются медленно. В зелёных канистрах топливо</translation>
    </message>
    <message>
        <source>Locked Vault</source>
        <translation>Хранилище</translation>
    </message>
    <message>
        <source>The key is down the other passage</source>
        <translation>Ключ лежит в другом проходе</translation>
    </message>
    <message>
        <source>Roost</source>
        <translation>Логово</translation>
    </message>
    <message>
        <source>Bats wake when you come near</source>
        <translation>Летучие мыши просыпаются, когда вы рядом</translation>
    </message>
    <message>
        <source>The Core</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>It is a long way back. Clear it on the way down</source>
        <translation>Обратный путь долог. Расчистите его по дороге вниз</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Побег</translation>
    </message>
    <message>
        <source>It needs a key</source>
        <translation>Нужен ключ</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Поздно</translation>
    </message>
    <message>
        <source>Get out!</source>
        <translation>Уходите!</translation>
    </message>
    <message>
        <source>The round goes to player %1</source>
        <translation>Раунд за игроком %1</translation>
    </message>
    <message>
        <source>You have the key</source>
        <translation>Ключ у вас</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>Скорее!</translation>
    </message>
    <message>
        <source>Plays a game without a window, and prints the last tick as JSON.</source>
        <translation>Играет без окна и выводит последний такт в JSON.</translation>
    </message>
    <message>
        <source>This is a replay of Dangerous, and this page plays only Asteroids.</source>
        <translation>Это запись Dangerous, а на этой странице есть только «Астероиды».</translation>
    </message>
    <message>
        <source>cr</source>
        <translation>кр.</translation>
    </message>
    <message>
        <source>t</source>
        <translation>т</translation>
    </message>
    <message>
        <source>Docking speed</source>
        <translation>Скорость стыковки</translation>
    </message>
    <message>
        <source>A ship that enters the station&apos;s slot faster than this crashes.</source>
        <translation>Корабль, входящий в щель станции быстрее, врезается.</translation>
    </message>
    <message>
        <source>Starting credits</source>
        <translation>Начальные кредиты</translation>
    </message>
    <message>
        <source>What a new voyage starts with.</source>
        <translation>С чем начинается новое странствие.</translation>
    </message>
    <message>
        <source>Cargo hold</source>
        <translation>Трюм</translation>
    </message>
    <message>
        <source>How much a new ship carries. Each larger hold adds as much again.</source>
        <translation>Сколько везёт новый корабль. Каждое расширение добавляет столько же.</translation>
    </message>
    <message>
        <source>Price spread</source>
        <translation>Разброс цен</translation>
    </message>
    <message>
        <source>How far a system&apos;s economy moves the prices of goods.</source>
        <translation>Насколько экономика системы меняет цены товаров.</translation>
    </message>
    <message>
        <source>Price of fuel</source>
        <translation>Цена топлива</translation>
    </message>
    <message>
        <source>For one light year, at a middling tech level.</source>
        <translation>За один световой год при среднем уровне техники.</translation>
    </message>
    <message>
        <source>Price of repairs</source>
        <translation>Цена ремонта</translation>
    </message>
    <message>
        <source>For a whole shield, at a middling tech level.</source>
        <translation>За весь щит при среднем уровне техники.</translation>
    </message>
    <message>
        <source>Contract&apos;s reward</source>
        <translation>Плата за контракт</translation>
    </message>
    <message>
        <source>For the easiest contract. Distance and pirates add to it.</source>
        <translation>За самый лёгкий контракт. Расстояние и пираты её увеличивают.</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Награда</translation>
    </message>
    <message>
        <source>What each pirate is worth.</source>
        <translation>Сколько платят за каждого пирата.</translation>
    </message>
    <message>
        <source>Pirates</source>
        <translation>Пираты</translation>
    </message>
    <message>
        <source>How many an anarchy has. Firmer governments have fewer, and a corporate state has none.</source>
        <translation>Сколько их при анархии. При твёрдой власти их меньше, а в корпоративном государстве нет совсем.</translation>
    </message>
    <message>
        <source>Pirates&apos; agility</source>
        <translation>Ловкость пиратов</translation>
    </message>
    <message>
        <source>Their speed and their rates of turn, as a share of yours.</source>
        <translation>Их скорость и быстрота поворотов в долях от ваших.</translation>
    </message>
    <message>
        <source>Pirates&apos; strength</source>
        <translation>Прочность пиратов</translation>
    </message>
    <message>
        <source>How many hits of the first laser destroy a pirate.</source>
        <translation>Сколько попаданий первого лазера уничтожают пирата.</translation>
    </message>
    <message>
        <source>Pirates&apos; damage</source>
        <translation>Урон от пиратов</translation>
    </message>
    <message>
        <source>How much of the first shield one hit takes.</source>
        <translation>Какую часть первого щита снимает одно попадание.</translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation>Пассажир</translation>
    </message>
    <message>
        <source>Deckhand</source>
        <translation>Матрос</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Дозорный</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Стрелок</translation>
    </message>
    <message>
        <source>Outrider</source>
        <translation>Конвоир</translation>
    </message>
    <message>
        <source>Warden</source>
        <translation>Страж</translation>
    </message>
    <message>
        <source>Marshal</source>
        <translation>Маршал</translation>
    </message>
    <message>
        <source>Lodestar</source>
        <translation>Путеводная звезда</translation>
    </message>
    <message>
        <source>Kelp meal</source>
        <translation>Морская мука</translation>
    </message>
    <message>
        <source>Amber tea</source>
        <translation>Янтарный чай</translation>
    </message>
    <message>
        <source>Moth silk</source>
        <translation>Дикий шёлк</translation>
    </message>
    <message>
        <source>Hull plate</source>
        <translation>Листы обшивки</translation>
    </message>
    <message>
        <source>Logic glass</source>
        <translation>Умное стекло</translation>
    </message>
    <message>
        <source>Larger hold</source>
        <translation>Большой трюм</translation>
    </message>
    <message>
        <source>Carries twice as much, and then three times</source>
        <translation>Везёт вдвое больше, а затем втрое</translation>
    </message>
    <message>
        <source>Hotter laser</source>
        <translation>Мощный лазер</translation>
    </message>
    <message>
        <source>Hits twice as hard, and then three times</source>
        <translation>Бьёт вдвое сильнее, а затем втрое</translation>
    </message>
    <message>
        <source>Thicker shield</source>
        <translation>Прочный щит</translation>
    </message>
    <message>
        <source>Lasts twice as long, and then three times</source>
        <translation>Держит вдвое дольше, а затем втрое</translation>
    </message>
    <message>
        <source>Docking computer</source>
        <translation>Автостыковка</translation>
    </message>
    <message>
        <source>Foundries light its night side.</source>
        <translation>Ночью светят литейные заводы.</translation>
    </message>
    <message>
        <source>Shipyards and ore barges.</source>
        <translation>Верфи и баржи с рудой.</translation>
    </message>
    <message>
        <source>Tired mines and cheap metal.</source>
        <translation>Старые шахты и дешёвый металл.</translation>
    </message>
    <message>
        <source>Workshops among the fields.</source>
        <translation>Мастерские среди полей.</translation>
    </message>
    <message>
        <source>Farms, and a few mills.</source>
        <translation>Фермы и несколько фабрик.</translation>
    </message>
    <message>
        <source>Deep seas and tea gardens.</source>
        <translation>Глубокие моря и чайные сады.</translation>
    </message>
    <message>
        <source>Kelp farms from pole to pole.</source>
        <translation>Водоросли от полюса до полюса.</translation>
    </message>
    <message>
        <source>Thin soil and cheap harvests.</source>
        <translation>Тощая земля и дешёвый урожай.</translation>
    </message>
    <message>
        <source>Old tools.</source>
        <translation>Техника старая.</translation>
    </message>
    <message>
        <source>Sound tools.</source>
        <translation>Техника добротная.</translation>
    </message>
    <message>
        <source>The latest tools.</source>
        <translation>Техника новейшая.</translation>
    </message>
    <message>
        <source>No law at all.</source>
        <translation>Законов нет.</translation>
    </message>
    <message>
        <source>Pirates pay the barons.</source>
        <translation>Пираты платят баронам.</translation>
    </message>
    <message>
        <source>Its rulers only quarrel.</source>
        <translation>Правители только ссорятся.</translation>
    </message>
    <message>
        <source>The patrols take bribes.</source>
        <translation>Патрули берут взятки.</translation>
    </message>
    <message>
        <source>The patrols stay near home.</source>
        <translation>Патрули не отходят от дома.</translation>
    </message>
    <message>
        <source>Pirates are rare.</source>
        <translation>Пираты редки.</translation>
    </message>
    <message>
        <source>The lanes are mostly safe.</source>
        <translation>Трассы почти безопасны.</translation>
    </message>
    <message>
        <source>No pirate dares come here.</source>
        <translation>Пираты сюда не суются.</translation>
    </message>
    <message>
        <source>You have too few credits</source>
        <translation>Не хватает кредитов</translation>
    </message>
    <message>
        <source>The tank is full</source>
        <translation>Бак полон</translation>
    </message>
    <message>
        <source>You have none to sell</source>
        <translation>Продавать нечего</translation>
    </message>
    <message>
        <source>The hold is full</source>
        <translation>Трюм полон</translation>
    </message>
    <message>
        <source>You have the best there is</source>
        <translation>Лучше уже не бывает</translation>
    </message>
    <message>
        <source>This system&apos;s tech level is too low</source>
        <translation>Здесь слишком низкий уровень техники</translation>
    </message>
    <message>
        <source>This station has no such thing</source>
        <translation>На этой станции такого нет</translation>
    </message>
    <message>
        <source>The shield is whole</source>
        <translation>Щит цел</translation>
    </message>
    <message>
        <source>You already have a contract</source>
        <translation>У вас уже есть контракт</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Вы здесь</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Не хватит топлива</translation>
    </message>
    <message>
        <source>Another galaxy takes a full tank</source>
        <translation>В другую галактику — с полным баком</translation>
    </message>
    <message>
        <source>You cannot change course now</source>
        <translation>Сейчас курс менять нельзя</translation>
    </message>
    <message>
        <source>Stay at %1</source>
        <translation>Остаться у %1</translation>
    </message>
    <message>
        <source>Set course for %1</source>
        <translation>Взять курс на %1</translation>
    </message>
    <message>
        <source>Jump to %1</source>
        <translation>Прыгнуть к %1</translation>
    </message>
    <message>
        <source>Galaxy %1</source>
        <translation>Галактика %1</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Whole galaxy</source>
        <translation>Вся галактика</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Tech level: %1</source>
        <translation>Уровень техники: %1</translation>
    </message>
    <message>
        <source>Population: %1 billion</source>
        <translation>Население: %1 млрд</translation>
    </message>
    <message>
        <source>Productivity: %1</source>
        <translation>Производство: %1</translation>
    </message>
    <message>
        <source>Radius: %1 km</source>
        <translation>Радиус: %1 км</translation>
    </message>
    <message>
        <source>Pirates: %1</source>
        <translation>Пиратов: %1</translation>
    </message>
    <message>
        <source>Fuel needed: %1</source>
        <translation>Нужно топлива: %1</translation>
    </message>
    <message>
        <source>Fuel aboard: %1</source>
        <translation>Топлива в баке: %1</translation>
    </message>
    <message>
        <source>No such system in this galaxy</source>
        <translation>В этой галактике такой системы нет</translation>
    </message>
    <message>
        <source>Type a name to search</source>
        <translation>Для поиска введите название</translation>
    </message>
    <message>
        <source>Search: %1_</source>
        <translation>Поиск: %1_</translation>
    </message>
    <message>
        <source>Bounty: %1</source>
        <translation>Награда: %1</translation>
    </message>
    <message>
        <source>Your rank is now %1</source>
        <translation>Ваше новое звание: %1</translation>
    </message>
    <message>
        <source>Contract done: %1</source>
        <translation>Контракт выполнен: %1</translation>
    </message>
    <message>
        <source>Too fast to dock</source>
        <translation>Слишком быстро для стыковки</translation>
    </message>
    <message>
        <source>You have no docking computer</source>
        <translation>У вас нет автостыковки</translation>
    </message>
    <message>
        <source>The station is too far for the docking computer</source>
        <translation>Станция слишком далеко для автостыковки</translation>
    </message>
    <message>
        <source>Turn towards the red marker, and fire with %1</source>
        <translation>Повернитесь к красной метке и стреляйте: %1</translation>
    </message>
    <message>
        <source>Jump to %1 with %2</source>
        <translation>Прыжок к %1: %2</translation>
    </message>
    <message>
        <source>Follow the compass and the green frames into the station</source>
        <translation>Летите к станции по компасу и зелёным рамкам</translation>
    </message>
    <message>
        <source>Keep the saved voyage</source>
        <translation>Оставить сохранённое странствие</translation>
    </message>
    <message>
        <source>Replace it with a new one</source>
        <translation>Заменить его новым</translation>
    </message>
    <message>
        <source>Continue at %1, with %2</source>
        <translation>Продолжить: %1, %2</translation>
    </message>
    <message>
        <source>Start a voyage</source>
        <translation>Начать странствие</translation>
    </message>
    <message>
        <source>New voyage</source>
        <translation>Новое странствие</translation>
    </message>
    <message>
        <source>Free flight</source>
        <translation>Свободный полёт</translation>
    </message>
    <message>
        <source>Back to the saved voyage</source>
        <translation>Вернуться к сохранению</translation>
    </message>
    <message>
        <source>Enter: free flight</source>
        <translation>Enter: свободный полёт</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Контракты</translation>
    </message>
    <message>
        <source>Earn a reward for a delivery or a hunt</source>
        <translation>Заработайте на доставке или охоте</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Рынок</translation>
    </message>
    <message>
        <source>Buy what is cheap here, and sell it where it is dear</source>
        <translation>Купите то, что здесь дёшево, и продайте там, где дорого</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Spend your credits on a better ship</source>
        <translation>Потратьте кредиты на корабль</translation>
    </message>
    <message>
        <source>Refuel for %1</source>
        <translation>Заправка за %1</translation>
    </message>
    <message>
        <source>Adds %1</source>
        <translation>Добавит %1</translation>
    </message>
    <message>
        <source>Repair for %1</source>
        <translation>Ремонт за %1</translation>
    </message>
    <message>
        <source>A shield does not mend by itself</source>
        <translation>Щит сам не восстанавливается</translation>
    </message>
    <message>
        <source>Choose where to go next</source>
        <translation>Выберите, куда лететь дальше</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Вылет</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1 за %2</translation>
    </message>
    <message>
        <source>Give up this contract</source>
        <translation>Отказаться от контракта</translation>
    </message>
    <message>
        <source>Nobody has work for you here</source>
        <translation>Здесь для вас нет работы</translation>
    </message>
    <message>
        <source>Take one contract at a time</source>
        <translation>Можно взять один контракт</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Здесь</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>Трюм</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1 т</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Есть</translation>
    </message>
    <message>
        <source>Tech level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>in a menu</comment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Hold: %1 of %2 t</source>
        <translation>Трюм: %1 из %2 т</translation>
    </message>
    <message>
        <source>%1 cr</source>
        <translation>%1 кр.</translation>
    </message>
    <message>
        <source>Destroy pirates at %1: %2</source>
        <translation>Сбить пиратов у %1 (%2)</translation>
    </message>
    <message>
        <source>Deliver a parcel to %1</source>
        <translation>Доставить посылку на %1</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 км</translation>
    </message>
    <message>
        <source>On the slot</source>
        <translation>В щель</translation>
    </message>
    <message>
        <source>Off the slot</source>
        <translation>Мимо щели</translation>
    </message>
    <message>
        <source>Speed %1, safe %2</source>
        <translation>Скорость %1, предел %2</translation>
    </message>
    <message>
        <source>Hit from behind</source>
        <translation>Попадание сзади</translation>
    </message>
    <message>
        <source>with its spawner&apos;s velocity</source>
        <translation>со скоростью создателя</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>The usual price of a tonne.</source>
        <translation>Обычная цена тонны.</translation>
    </message>
    <message>
        <source>The price of this upgrade. A second level costs twice as much.</source>
        <translation>Цена этого улучшения. Вторая ступень стоит вдвое дороже.</translation>
    </message>
    <message>
        <source>The tech level that sells this upgrade. A second level needs four more.</source>
        <translation>Уровень техники, с которого продаётся это улучшение. Для второй ступени нужен на четыре выше.</translation>
    </message>
    <message>
        <source>Tech for holds</source>
        <translation>Техуровень: трюм</translation>
    </message>
    <message>
        <source>Tech for lasers</source>
        <translation>Техуровень: лазер</translation>
    </message>
    <message>
        <source>Tech for shields</source>
        <translation>Техуровень: щит</translation>
    </message>
    <message>
        <source>Tech for computers</source>
        <translation>Техуровень: компьютер</translation>
    </message>
    <message>
        <source>Pirates&apos; accuracy</source>
        <translation>Меткость пиратов</translation>
    </message>
    <message>
        <source>How many of their shots hit a ship that does not cross their line of fire.</source>
        <translation>Какая доля выстрелов попадает в корабль, который не пересекает линию огня.</translation>
    </message>
    <message>
        <source>Pirates&apos; range</source>
        <translation>Дальность пиратов</translation>
    </message>
    <message>
        <source>How near a pirate comes before it fires.</source>
        <translation>С какого расстояния пират открывает огонь.</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Нападающие</translation>
    </message>
    <message>
        <source>How many pirates attack at a time. The others wait for their turn.</source>
        <translation>Сколько пиратов нападает одновременно. Остальные ждут своей очереди.</translation>
    </message>
    <message>
        <source>Laser&apos;s rate</source>
        <translation>Темп лазера</translation>
    </message>
    <message>
        <source>How often the laser fires while you hold its key.</source>
        <translation>Как часто стреляет лазер, пока нажата его клавиша.</translation>
    </message>
    <message>
        <source>Laser&apos;s heat</source>
        <translation>Нагрев лазера</translation>
    </message>
    <message>
        <source>What each shot adds. At 100% the laser stops until it has cooled to half.</source>
        <translation>Сколько добавляет каждый выстрел. При 100% лазер молчит, пока не остынет наполовину.</translation>
    </message>
    <message>
        <source>Kills for the top rank</source>
        <translation>Побед до высшего звания</translation>
    </message>
    <message>
        <source>Each lower rank needs about half as many as the one above it.</source>
        <translation>Для каждого младшего звания нужно примерно вдвое меньше, чем для следующего.</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Соперник: %1</translation>
    </message>
    <message>
        <source>Cargo and contract are lost. The new ship cost %1</source>
        <translation>Груз и контракт потеряны. Новый корабль стоил %1</translation>
    </message>
    <message>
        <source>The saved voyage is damaged, or from a newer Starwright. It is kept in the settings, as %1</source>
        <translation>Сохранение повреждено или сделано в более новой версии. Оно осталось в настройках: %1</translation>
    </message>
    <message>
        <source>Roll right %1°</source>
        <translation>Крен вправо %1°</translation>
    </message>
    <message>
        <source>Roll left %1°</source>
        <translation>Крен влево %1°</translation>
    </message>
    <message>
        <source>On arrival</source>
        <translation>При подлёте</translation>
    </message>
    <message>
        <source>Follow the compass to the station, or choose another system with %1</source>
        <translation>Летите к станции по компасу или выберите другую систему: %1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>В этом раунде ничья</translation>
    </message>
    <message>
        <source>This game and its score will be lost</source>
        <translation>Эта игра и её счёт будут потеряны</translation>
    </message>
    <message>
        <source>The game is over: let go of the controls</source>
        <translation>Игра окончена: отпустите управление</translation>
    </message>
    <message>
        <source>All since the voyage was last saved will be lost</source>
        <translation>Всё, что было после сохранения, будет потеряно</translation>
    </message>
    <message>
        <source>A new voyage takes the place of the saved one</source>
        <translation>Новое странствие заменит сохранённое</translation>
    </message>
    <message>
        <source>The voyage has gone on in another window</source>
        <translation>Странствие продолжилось в другом окне</translation>
    </message>
    <message>
        <source>Replace it with the one here</source>
        <translation>Заменить его странствием из этого окна</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>It is solid, and throws back whatever runs into it.</source>
        <translation>Он твёрдый и отбрасывает всё, что в него врезается.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>стена</translation>
    </message>
    <message>
        <source>a small saucer</source>
        <translation>малая тарелка</translation>
    </message>
    <message>
        <source>Saucer&apos;s bullet</source>
        <translation>Пуля тарелки</translation>
    </message>
    <message>
        <source>a saucer&apos;s bullet</source>
        <translation>пуля тарелки</translation>
    </message>
    <message>
        <source>this is not a list of objects</source>
        <translation>это не список объектов</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a tag, and only one kind can stand here; &quot;pick&quot; chooses among several spawns</source>
        <translation>«%1» — метка, а здесь может стоять только один вид; выбрать одно из нескольких появлений позволяет «pick»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; happens only to a kind that a player flies: the ship, or one with a &quot;control&quot;</source>
        <translation>«%1» бывает только у вида, которым управляет игрок: у корабля или у вида с «control»</translation>
    </message>
    <message>
        <source>only a &quot;touch&quot; rule has an impact</source>
        <translation>скорость удара есть только в правиле «touch»</translation>
    </message>
    <message>
        <source>give one word for all edges, two for x and y, or four for left, right, top and bottom</source>
        <translation>укажите одно слово для всех краёв, два для x и y или четыре для левого, правого, верхнего и нижнего</translation>
    </message>
    <message>
        <source>%1. The file&apos;s own version ignored this key, so it is kept as &quot;%2&quot; and has no effect</source>
        <translation>%1. В версии этого файла ключ не читался, поэтому он сохранён как «%2» и ни на что не влияет</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is now built in, so the project&apos;s own has become &quot;%2&quot;</source>
        <translation>имя «%1» теперь встроенное, поэтому в проекте оно заменено на «%2»</translation>
    </message>
    <message>
        <source>flown by turning and thrusting</source>
        <translation>корабль с поворотом и тягой</translation>
    </message>
    <message>
        <source>flown by moving and aiming</source>
        <translation>корабль с движением и прицеливанием</translation>
    </message>
    <message>
        <source>flown by nobody</source>
        <translation>тело без управления</translation>
    </message>
    <message>
        <source>does not raid</source>
        <translation>не совершает налётов</translation>
    </message>
    <message>
        <source>raids and fires at random</source>
        <translation>совершает налёт и стреляет наугад</translation>
    </message>
    <message>
        <source>raids and aims</source>
        <translation>совершает налёт и целится</translation>
    </message>
    <message>
        <source>A level&apos;s first such bodies are the players&apos;, and losing one costs a life.</source>
        <translation>Первые такие тела уровня достаются игрокам, и потеря такого тела стоит жизни.</translation>
    </message>
    <message>
        <source>fires %1</source>
        <translation>снаряд: %1</translation>
    </message>
    <message>
        <source>The kind that it shoots, when a player fires or when it raids.</source>
        <translation>Вид, которым тело стреляет по команде игрока или во время налёта.</translation>
    </message>
    <message>
        <source>it %1</source>
        <translation>оно %1</translation>
    </message>
    <message>
        <source>A raider crosses the field, swerves and fires its gun, by the settings of the saucers.</source>
        <translation>Налётчик пересекает поле, виляет и стреляет по настройкам тарелок.</translation>
    </message>
    <message>
        <source>splitting</source>
        <translation>раскалывается</translation>
    </message>
    <message>
        <source>It breaks into smaller ones of its kind, as a rock does.</source>
        <translation>Оно распадается на меньшие тела своего вида, как астероид.</translation>
    </message>
    <message>
        <source>a shot</source>
        <translation>снаряд</translation>
    </message>
    <message>
        <source>It looks and sounds like a shot, passes other shots, and need not be cleared.</source>
        <translation>Оно выглядит и звучит как снаряд, пролетает сквозь другие снаряды, и его не нужно уничтожать.</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>твёрдое</translation>
    </message>
    <message>
        <source>Nothing but a ghost moves through it.</source>
        <translation>Сквозь него проходят только призраки.</translation>
    </message>
    <message>
        <source>a ghost</source>
        <translation>призрак</translation>
    </message>
    <message>
        <source>It moves through solid bodies, and still hits and touches them.</source>
        <translation>Оно проходит сквозь твёрдые тела, но сталкивается с ними и касается их.</translation>
    </message>
    <message>
        <source>bounciness %1</source>
        <translation>упругость %1</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps on meeting a solid body. The greater counts.</source>
        <translation>Доля скорости, которая остаётся после встречи с твёрдым телом. Из двух значений берётся большее.</translation>
    </message>
    <message>
        <source>friction %1</source>
        <translation>трение %1</translation>
    </message>
    <message>
        <source>How much it is slowed along a solid body. The mean of the two counts.</source>
        <translation>Насколько оно тормозится вдоль твёрдого тела. Из двух значений берётся среднее.</translation>
    </message>
    <message>
        <source>mass %1</source>
        <translation>масса %1</translation>
    </message>
    <message>
        <source>A heavier body gives way less. The default is its size squared.</source>
        <translation>Тяжёлое тело труднее сдвинуть. По умолчанию это квадрат его размера.</translation>
    </message>
    <message>
        <source>What happens where its centre crosses the field&apos;s edge.</source>
        <translation>Что происходит, когда его центр пересекает край поля.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Форма волны</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>скорость удара</translation>
    </message>
    <message>
        <source>Rocks bounce off each other&apos;s outlines instead of passing through. Walls stop them either way.</source>
        <translation>Астероиды отскакивают друг от друга по контурам, а не пролетают насквозь. Стены останавливают их в любом случае.</translation>
    </message>
    <message>
        <source>What arrives</source>
        <translation>Что прилетает</translation>
    </message>
    <message>
        <source>The kind that comes in waves, or that a top-up keeps on the field.</source>
        <translation>Вид, который прилетает волнами или которым пополняется поле.</translation>
    </message>
    <message>
        <source>The colour of the walls&apos; lines.</source>
        <translation>Цвет линий стен.</translation>
    </message>
    <message>
        <source>The colour inside the walls&apos; closed paths.</source>
        <translation>Цвет внутри замкнутых контуров стен.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Отскок</translation>
    </message>
    <message>
        <source>side</source>
        <translation>сторона</translation>
    </message>
    <message>
        <source>player&apos;s control</source>
        <translation>управление игроком</translation>
    </message>
    <message>
        <source>raiding</source>
        <translation>налёт</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Any number in a rule can follow this curve. Click the number, and type the curve&apos;s name.</source>
        <translation>Любое число в правиле может следовать этой кривой. Щёлкните число и введите имя кривой.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Кирпич</translation>
    </message>
    <message>
        <source>It is solid, and one hit breaks it.</source>
        <translation>Он твёрдый и разбивается с одного удара.</translation>
    </message>
    <message>
        <source>hive</source>
        <translation>гнездо</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>кирпич</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>изменение высоты</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Change Lift</source>
        <translation>изменение подъёма</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Полёт</translation>
    </message>
    <message>
        <source>The universe</source>
        <translation>Вселенная</translation>
    </message>
    <message>
        <source>Pirates and the laser</source>
        <translation>Пираты и лазер</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Торговля</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>кривых</translation>
    </message>
    <message>
        <source>states</source>
        <translation>состояний</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>столбец %1: %2</translation>
    </message>
    <message>
        <source>the formula ends where it needs %1</source>
        <translation>формула кончается там, где ожидалось: %1</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>ожидалось: %1, а найдено: «%2»</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>эта кавычка не закрыта</translation>
    </message>
    <message>
        <source>formulas have no %1; write %2</source>
        <translation>в формулах нет %1; пишите %2</translation>
    </message>
    <message>
        <source>write a decimal with a point, as in 0.5</source>
        <translation>пишите дробь через точку, например 0.5</translation>
    </message>
    <message>
        <source>%1 is above the greatest number, 1000000000000</source>
        <translation>%1 больше наибольшего числа, 1000000000000</translation>
    </message>
    <message>
        <source>comparisons cannot be chained; join two with &quot;and&quot;, as in 0 &lt; x and x &lt; 9</source>
        <translation>сравнения нельзя писать цепочкой; соедините два словом &quot;and&quot;, например 0 &lt; x and x &lt; 9</translation>
    </message>
    <message>
        <source>the number of arguments to &quot;%1&quot; must be %2, not %3</source>
        <translation>число аргументов у «%1» должно быть %2, а не %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a function, and needs its arguments in brackets</source>
        <translation>«%1» — функция, и ей нужны аргументы в скобках</translation>
    </message>
    <message>
        <source>within a formula, the name &quot;%1&quot; needs single quotes: %2</source>
        <translation>внутри формулы имя «%1» пишется в одинарных кавычках: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a body and not a number; say what of it you mean, as in %2.x</source>
        <translation>«%1» — тело, а не число; укажите, что именно нужно, например %2.x</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so a formula cannot read it</source>
        <translation>«%1» — не число, поэтому формула не может это прочесть</translation>
    </message>
    <message>
        <source>a state is not a number; compare it with a state&apos;s name, by == or !=</source>
        <translation>состояние — не число; сравните его с именем состояния через == или !=</translation>
    </message>
    <message>
        <source>this brace is never closed; write {{ for a brace itself</source>
        <translation>эта фигурная скобка не закрыта; чтобы показать саму скобку, пишите {{</translation>
    </message>
    <message>
        <source>this brace was never opened; write }} for a brace itself</source>
        <translation>эта фигурная скобка не была открыта; чтобы показать саму скобку, пишите }}</translation>
    </message>
    <message>
        <source>&quot;it&quot; is the body that a &quot;set&quot; or an &quot;add&quot; changes, and there is none here</source>
        <translation>&quot;it&quot; — это тело, которое меняет &quot;set&quot; или &quot;add&quot;, а здесь такого нет</translation>
    </message>
    <message>
        <source>only a &quot;spawn&quot; has an index, which counts its new bodies</source>
        <translation>index есть только у &quot;spawn&quot;: это номер нового тела</translation>
    </message>
    <message>
        <source>parts in a formula</source>
        <translation>частей в формуле</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>знак действия</translation>
    </message>
    <message>
        <source>a number or a name</source>
        <translation>число или имя</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>закрывающая скобка</translation>
    </message>
    <message>
        <source>a kind or a tag</source>
        <translation>вид или метка</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>speed to the right</source>
        <translation>скорость вправо</translation>
    </message>
    <message>
        <source>speed downwards</source>
        <translation>скорость вниз</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>курс</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>угол</translation>
    </message>
    <message>
        <source>age</source>
        <translation>возраст</translation>
    </message>
    <message>
        <source>state</source>
        <translation>состояние</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>фигура</translation>
    </message>
    <message>
        <source>the new body&apos;s number</source>
        <translation>номер нового тела</translation>
    </message>
    <message>
        <source>the number of players</source>
        <translation>число игроков</translation>
    </message>
    <message>
        <source>the view&apos;s x</source>
        <translation>x обзора</translation>
    </message>
    <message>
        <source>the view&apos;s y</source>
        <translation>y обзора</translation>
    </message>
    <message>
        <source>the view&apos;s zoom</source>
        <translation>масштаб обзора</translation>
    </message>
    <message>
        <source>the aim, to the right</source>
        <translation>прицел вправо</translation>
    </message>
    <message>
        <source>the aim, downwards</source>
        <translation>прицел вниз</translation>
    </message>
    <message>
        <source>the pointer&apos;s x</source>
        <translation>x указателя</translation>
    </message>
    <message>
        <source>the pointer&apos;s y</source>
        <translation>y указателя</translation>
    </message>
    <message>
        <source>the fire key</source>
        <translation>клавиша огня</translation>
    </message>
    <message>
        <source>the direction of %1</source>
        <translation>направление на тело «%1»</translation>
    </message>
    <message>
        <source>thing that a rule can change</source>
        <translation>то, что может изменить правило</translation>
    </message>
    <message>
        <source>function</source>
        <translation>функция</translation>
    </message>
    <message>
        <source>quantity of a body</source>
        <translation>величина тела</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>себя</translation>
    </message>
    <message>
        <source>the other</source>
        <translation>второе тело</translation>
    </message>
    <message>
        <source>its spawner</source>
        <translation>породившее его тело</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>игрок</translation>
    </message>
    <message>
        <source>the first player</source>
        <translation>первый игрок</translation>
    </message>
    <message>
        <source>the second player</source>
        <translation>второй игрок</translation>
    </message>
    <message>
        <source>it</source>
        <comment>an effect&apos;s target</comment>
        <translation>оно</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>ближайшее тело «%1»</translation>
    </message>
    <message>
        <source>a random %1</source>
        <translation>случайное тело «%1»</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>все тела «%1»</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Указатель</translation>
    </message>
    <message>
        <source>there is no shape named &quot;%1&quot;; choose from: %2</source>
        <translation>фигуры с именем «%1» нет; выберите из: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known %2; choose from: %3</source>
        <translation>имя «%1» неизвестно: здесь нужен %2; выберите из: %3</translation>
    </message>
    <message>
        <source>a rule cannot change &quot;%1&quot;; it can change a body&apos;s motion, state and most properties, counters, score, lives, godMode, the view, and &quot;ship.&quot; and &quot;bullets.&quot; settings</source>
        <translation>правило не может изменить «%1»; ему доступны движение, состояние и большинство свойств тела, счётчики, score, lives, godMode, обзор и настройки &quot;ship.&quot; и &quot;bullets.&quot;</translation>
    </message>
    <message>
        <source>there is only one &quot;%1&quot; in the game, so it takes no &quot;of&quot;</source>
        <translation>«%1» в игре только одно, поэтому &quot;of&quot; здесь не нужно</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a player&apos;s, so &quot;of&quot; must name a player, &quot;self&quot;, &quot;other&quot; or &quot;spawner&quot;</source>
        <translation>«%1» принадлежит игроку, поэтому в &quot;of&quot; должен быть игрок, &quot;self&quot;, &quot;other&quot; или &quot;spawner&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already says whose it is, so it takes no &quot;of&quot;</source>
        <translation>в «%1» уже сказано, чьё это, поэтому &quot;of&quot; здесь не нужно</translation>
    </message>
    <message>
        <source>a spawn sets only what its new bodies have, and &quot;%1&quot; is not such a thing</source>
        <translation>spawn задаёт только то, что есть у новых тел, а «%1» к этому не относится</translation>
    </message>
    <message>
        <source>only a property, a shape, a setting or the view can be set to null</source>
        <translation>в null можно установить только свойство, фигуру, настройку или обзор</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so only &quot;set&quot; can change it</source>
        <translation>«%1» — не число, поэтому изменить это может только &quot;set&quot;</translation>
    </message>
    <message>
        <source>only a number or a colour can change over time, and &quot;%1&quot; is neither</source>
        <translation>постепенно меняется только число или цвет, а «%1» — ни то ни другое</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as &quot;#ff8800&quot;</source>
        <translation>«%1» — не цвет вида &quot;#ff8800&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so give its value as text</source>
        <translation>«%1» — не число, поэтому значение задаётся текстом</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;: list the kind&apos;s states under &quot;states&quot;</source>
        <translation>состояния «%1» нет: перечислите состояния вида в &quot;states&quot;</translation>
    </message>
    <message>
        <source>a level can only change a curve that the whole game has, and there is no &quot;%1&quot;</source>
        <translation>уровень может изменить только кривую, которая есть у всей игры, а кривой «%1» нет</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a counter with &quot;per&quot;: &quot;body&quot;</source>
        <translation>«%1» — не счётчик с &quot;per&quot;: &quot;body&quot;</translation>
    </message>
    <message>
        <source>the replay has been cut or altered: this text cannot be read near letter %1</source>
        <translation>запись обрезана или изменена: этот текст не читается около знака %1</translation>
    </message>
    <message>
        <source>this hole cuts nothing: it must be closed, and come after a closed path</source>
        <translation>это отверстие ничего не вырезает: оно должно быть замкнутым и идти после замкнутого контура</translation>
    </message>
    <message>
        <source>the holes of &quot;%1&quot; cross too many edges, so not all are cut; simplify its paths</source>
        <translation>отверстия фигуры «%1» пересекают слишком много рёбер, и вырезаны не все; упростите её контуры</translation>
    </message>
    <message>
        <source>no body begins in the state &quot;%1&quot;, and no rule sets it, so its rules never run</source>
        <translation>ни одно тело не начинает в состоянии «%1» и ни одно правило его не задаёт, поэтому его правила не выполняются</translation>
    </message>
    <message>
        <source>this kind has no gun, so it never fires; for the key itself, write &quot;on&quot;: &quot;press&quot; and &quot;key&quot;: &quot;fire&quot;</source>
        <translation>у этого вида нет оружия, и он не стреляет; для самой клавиши пишите &quot;on&quot;: &quot;press&quot; и &quot;key&quot;: &quot;fire&quot;</translation>
    </message>
    <message>
        <source>no formula reads this curve. Did you mean &quot;%1&quot;?</source>
        <translation>эту кривую не читает ни одна формула. Возможно, имелось в виду «%1»?</translation>
    </message>
    <message>
        <source>the goal of &quot;%1&quot; is to clear the field, but nothing there counts: place or spawn an enemy or a hazard that can be destroyed</source>
        <translation>цель уровня «%1» — очистить поле, но очищать его не от чего: поставьте или создайте правилом врага или опасность, которые можно уничтожить</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, &quot;%2&quot; starts inside &quot;%3&quot;, which is solid</source>
        <translation>на уровне «%1» тело «%2» начинает внутри твёрдого тела «%3»</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, &quot;%2&quot; starts outside the field</source>
        <translation>на уровне «%1» тело «%2» начинает за пределами поля</translation>
    </message>
    <message>
        <source>the player&apos;s, and moved by its rules</source>
        <translation>тело игрока, движимое своими правилами</translation>
    </message>
    <message>
        <source>starts again</source>
        <translation>начинает сначала</translation>
    </message>
    <message>
        <source>turns back</source>
        <translation>поворачивает назад</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a key</comment>
        <translation>влево</translation>
    </message>
    <message>
        <source>right</source>
        <comment>a key</comment>
        <translation>вправо</translation>
    </message>
    <message>
        <source>up</source>
        <comment>a key</comment>
        <translation>вверх</translation>
    </message>
    <message>
        <source>down</source>
        <comment>a key</comment>
        <translation>вниз</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>a key</comment>
        <translation>огонь</translation>
    </message>
    <message>
        <source>special</source>
        <comment>a key</comment>
        <translation>особая</translation>
    </message>
    <message>
        <source>each body</source>
        <translation>каждого тела</translation>
    </message>
    <message>
        <source>Nothing pulls or pushes it. It stops at a solid body that cannot be pushed either.</source>
        <translation>Его ничто не притягивает и не толкает. Оно останавливается у твёрдого тела, которое тоже нельзя сдвинуть.</translation>
    </message>
    <message>
        <source>moves along %1</source>
        <translation>движется по дорожке %1</translation>
    </message>
    <message>
        <source>It moves along the first path of the nearest body of this kind or tag.</source>
        <translation>Движется по первому контуру ближайшего тела этого вида или с этой меткой.</translation>
    </message>
    <message>
        <source>speed on the track %1</source>
        <translation>скорость на дорожке %1</translation>
    </message>
    <message>
        <source>Along the track. Below 0 it goes backwards.</source>
        <translation>Вдоль дорожки. При значении меньше 0 движется назад.</translation>
    </message>
    <message>
        <source>end of the track</source>
        <translation>конец трассы</translation>
    </message>
    <message>
        <source>at the track&apos;s end it %1</source>
        <translation>в конце дорожки %1</translation>
    </message>
    <message>
        <source>What it does at the end of an open path.</source>
        <translation>Что оно делает в конце незамкнутого контура.</translation>
    </message>
    <message>
        <source>turning with the track</source>
        <translation>поворот по трассе</translation>
    </message>
    <message>
        <source>Its nose points the way that it goes along the track.</source>
        <translation>Его нос смотрит по ходу движения вдоль дорожки.</translation>
    </message>
    <message>
        <source>begins in %1</source>
        <translation>начинает в состоянии %1</translation>
    </message>
    <message>
        <source>The state that it begins in. The default is the first of its kind&apos;s.</source>
        <translation>Состояние, в котором оно начинает. По умолчанию — первое у его вида.</translation>
    </message>
    <message>
        <source>Whether each player has one, or each body, or the game.</source>
        <translation>Есть ли он у каждого игрока, у каждого тела или один на всю игру.</translation>
    </message>
    <message>
        <source>Which of the player&apos;s keys.</source>
        <translation>Какая из клавиш игрока.</translation>
    </message>
    <message>
        <source>in the state %1</source>
        <translation>в состоянии %1</translation>
    </message>
    <message>
        <source>The rule runs only in this state, and begins afresh when the body enters it.</source>
        <translation>Правило работает только в этом состоянии и начинается заново, когда тело в него входит.</translation>
    </message>
    <message>
        <source>Adds to a body&apos;s motion or property, a counter, the score, lives or god mode.</source>
        <translation>Прибавляет к движению или свойству тела, счётчику, счёту, жизням или неуязвимости.</translation>
    </message>
    <message>
        <source>Sets a body&apos;s motion, property or state, a counter, what a player has, or the view.</source>
        <translation>Задаёт движение, свойство или состояние тела, счётчик, то, что есть у игрока, или обзор.</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>подождать %1 с</translation>
    </message>
    <message>
        <source>The rest of the list runs this much later. The rule is not triggered meanwhile.</source>
        <translation>Остаток списка выполнится настолько позже. До тех пор правило не срабатывает.</translation>
    </message>
    <message>
        <source>tie a rod to %1</source>
        <translation>связать стержнем: %1</translation>
    </message>
    <message>
        <source>A rod, by which the two pull on each other. With no body it cuts this body&apos;s rods.</source>
        <translation>Стержень, которым два тела тянут друг друга. Если тело не указано, стержни этого тела убираются.</translation>
    </message>
    <message>
        <source>The new value. With null, a property, a setting or the view goes back to the project&apos;s.</source>
        <translation>Новое значение. При null свойство, настройка или обзор возвращаются к заданным в проекте.</translation>
    </message>
    <message>
        <source>Whose. The default is the body&apos;s own, or the player&apos;s.</source>
        <translation>Чьё. По умолчанию — самого тела или игрока.</translation>
    </message>
    <message>
        <source>over %1 s</source>
        <translation>за %1 с</translation>
    </message>
    <message>
        <source>It gets there in even steps. A change of place or angle is then a move.</source>
        <translation>Значение меняется равными шагами. Изменение места или угла тогда считается движением.</translation>
    </message>
    <message>
        <source>saying %1</source>
        <translation>со словами %1</translation>
    </message>
    <message>
        <source>The words of the end screen.</source>
        <translation>Слова на экране конца игры.</translation>
    </message>
    <message>
        <source>of length %1</source>
        <translation>длиной %1</translation>
    </message>
    <message>
        <source>The default is the distance between the two.</source>
        <translation>По умолчанию — расстояние между двумя телами.</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Всё время</translation>
    </message>
    <message>
        <source>When %1 is pressed</source>
        <translation>Когда нажата клавиша %1</translation>
    </message>
    <message>
        <source>When %1 is let go</source>
        <translation>Когда отпущена клавиша %1</translation>
    </message>
    <message>
        <source>counters for each body</source>
        <translation>счётчиков у каждого тела</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Пират</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Торговец</translation>
    </message>
    <message>
        <source>divisor</source>
        <comment>a number that divides a speed</comment>
        <translation>делитель</translation>
    </message>
    <message>
        <source>JSON writes true, false and null just so, in small letters</source>
        <translation>в JSON true, false и null пишутся именно так, строчными буквами</translation>
    </message>
    <message>
        <source>JSON takes only finite numbers</source>
        <translation>в JSON допустимы только конечные числа</translation>
    </message>
    <message>
        <source>a key or a text needs double quotes around it</source>
        <translation>ключ или текст нужно взять в двойные кавычки</translation>
    </message>
    <message>
        <source>this is a no-break or invisible space, and JSON takes only plain ones</source>
        <translation>здесь неразрывный или невидимый пробел, а в JSON допустимы только обычные</translation>
    </message>
    <message>
        <source>players</source>
        <translation>игроков</translation>
    </message>
    <message>
        <source>a number or a formula</source>
        <translation>число или формула</translation>
    </message>
    <message>
        <source>a formula, or a list [value, comparison, value]</source>
        <translation>формула или список [значение, сравнение, значение]</translation>
    </message>
    <message>
        <source>a number, a formula or [least, most]</source>
        <translation>число, формула или [наименьшее, наибольшее]</translation>
    </message>
    <message>
        <source>Mouse, with its button down</source>
        <translation>Мышь с нажатой кнопкой</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Click</source>
        <comment>of a mouse</comment>
        <translation>Щелчок</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Правый щелчок</translation>
    </message>
    <message>
        <source>Left thumb</source>
        <translation>Левый палец</translation>
    </message>
    <message>
        <source>Right thumb</source>
        <translation>Правый палец</translation>
    </message>
    <message>
        <source>Touch the picture</source>
        <translation>Касание поля</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Player 1 has the left side, and player 2 the right</source>
        <translation>Игроку 1 — левая сторона, игроку 2 — правая</translation>
    </message>
    <message>
        <source>One player: move</source>
        <translation>Один игрок: движение</translation>
    </message>
    <message>
        <source>That would not be valid here.</source>
        <translation>Здесь так нельзя.</translation>
    </message>
    <message>
        <source>move %2 at speed %1</source>
        <translation>двигаться %2 со скоростью %1</translation>
    </message>
    <message>
        <source>push %2 by %1</source>
        <translation>ускориться %2 на %1</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a way to move</comment>
        <translation>влево</translation>
    </message>
    <message>
        <source>right</source>
        <comment>a way to move</comment>
        <translation>вправо</translation>
    </message>
    <message>
        <source>up</source>
        <comment>a way to move</comment>
        <translation>вверх</translation>
    </message>
    <message>
        <source>down</source>
        <comment>a way to move</comment>
        <translation>вниз</translation>
    </message>
    <message>
        <source>forwards</source>
        <translation>вперёд</translation>
    </message>
    <message>
        <source>left and right</source>
        <translation>влево и вправо</translation>
    </message>
    <message>
        <source>up and down</source>
        <translation>вверх и вниз</translation>
    </message>
    <message>
        <source>move %2 with the stick at speed %1</source>
        <translation>двигаться %2 по стику со скоростью %1</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>развернуться</translation>
    </message>
    <message>
        <source>grow by %1</source>
        <translation>вырасти на %1</translation>
    </message>
    <message>
        <source>grow to %1 times its size</source>
        <translation>вырасти: размер × %1</translation>
    </message>
    <message>
        <source>move left and right with the pointer</source>
        <translation>двигаться влево и вправо за указателем</translation>
    </message>
    <message>
        <source>move up and down with the pointer</source>
        <translation>двигаться вверх и вниз за указателем</translation>
    </message>
    <message>
        <source>move along %1</source>
        <translation>двигаться по трассе: %1</translation>
    </message>
    <message>
        <source>leave the track</source>
        <translation>сойти с трассы</translation>
    </message>
    <message>
        <source>turn towards %1</source>
        <translation>повернуть на цель: %1</translation>
    </message>
    <message>
        <source>turn away from %1</source>
        <translation>повернуть прочь от цели: %1</translation>
    </message>
    <message>
        <source>point its nose at %1</source>
        <translation>навести нос на цель: %1</translation>
    </message>
    <message>
        <source>turn by %1°</source>
        <translation>повернуть на %1°</translation>
    </message>
    <message>
        <source>reverse left and right</source>
        <translation>развернуться по горизонтали</translation>
    </message>
    <message>
        <source>reverse up and down</source>
        <translation>развернуться по вертикали</translation>
    </message>
    <message>
        <source>shrink by %1</source>
        <translation>уменьшиться на %1</translation>
    </message>
    <message>
        <source>change its colour to %1</source>
        <translation>сменить цвет на %1</translation>
    </message>
    <message>
        <source>change its shape to %1</source>
        <translation>сменить фигуру на %1</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>остановиться</translation>
    </message>
    <message>
        <source>stop moving left and right</source>
        <translation>остановиться по горизонтали</translation>
    </message>
    <message>
        <source>stop moving up and down</source>
        <translation>остановиться по вертикали</translation>
    </message>
    <message>
        <source>go to the state %1</source>
        <translation>перейти в состояние %1</translation>
    </message>
    <message>
        <source>off</source>
        <comment>a switch</comment>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>on</source>
        <comment>a switch</comment>
        <translation>вкл.</translation>
    </message>
    <message>
        <source>The player&apos;s score.</source>
        <translation>Счёт игрока.</translation>
    </message>
    <message>
        <source>How many lives the player has.</source>
        <translation>Сколько жизней у игрока.</translation>
    </message>
    <message>
        <source>The seconds for which the player cannot be hurt.</source>
        <translation>Сколько секунд игрок ещё неуязвим.</translation>
    </message>
    <message>
        <source>How many more hits the body can take.</source>
        <translation>Сколько ещё попаданий выдержит тело.</translation>
    </message>
    <message>
        <source>The body&apos;s place, to the right of the field&apos;s centre.</source>
        <translation>Положение тела: вправо от центра поля.</translation>
    </message>
    <message>
        <source>The body&apos;s place, down from the field&apos;s centre.</source>
        <translation>Положение тела: вниз от центра поля.</translation>
    </message>
    <message>
        <source>The body&apos;s speed to the right. Below 0 it goes left.</source>
        <translation>Скорость тела вправо. Меньше 0 — влево.</translation>
    </message>
    <message>
        <source>The body&apos;s speed downwards. Below 0 it goes up.</source>
        <translation>Скорость тела вниз. Меньше 0 — вверх.</translation>
    </message>
    <message>
        <source>How fast the body moves, in any direction.</source>
        <translation>Как быстро движется тело, в любую сторону.</translation>
    </message>
    <message>
        <source>The direction in which the body moves, in degrees. 0 is up, and 90 is right.</source>
        <translation>Направление движения тела в градусах. 0 — вверх, 90 — вправо.</translation>
    </message>
    <message>
        <source>The direction of the body&apos;s nose, in degrees. 0 is up, and 90 is right.</source>
        <translation>Направление носа тела в градусах. 0 — вверх, 90 — вправо.</translation>
    </message>
    <message>
        <source>The seconds since the body appeared.</source>
        <translation>Сколько секунд назад появилось тело.</translation>
    </message>
    <message>
        <source>How many degrees the body&apos;s nose is from straight up.</source>
        <translation>На сколько градусов нос тела отклонён от вертикали.</translation>
    </message>
    <message>
        <source>The body&apos;s state. Compare it with a name, as in state == angry.</source>
        <translation>Состояние тела. Его сравнивают с именем: state == злой.</translation>
    </message>
    <message>
        <source>The body&apos;s shape. A rule can set it, but not read it.</source>
        <translation>Фигура тела. Правило может её задать, но не прочитать.</translation>
    </message>
    <message>
        <source>In a touch, the speed at which the two bodies closed.</source>
        <translation>При касании: скорость, с которой сблизились два тела.</translation>
    </message>
    <message>
        <source>In a spawn, the number of the new body, counted from 0.</source>
        <translation>При создании тел: номер нового тела, начиная с 0.</translation>
    </message>
    <message>
        <source>The seconds since the level began.</source>
        <translation>Секунды с начала уровня.</translation>
    </message>
    <message>
        <source>How many people play: 1 or 2.</source>
        <translation>Сколько человек играет: 1 или 2.</translation>
    </message>
    <message>
        <source>The centre of the view, to the right of the field&apos;s.</source>
        <translation>Центр обзора: вправо от центра поля.</translation>
    </message>
    <message>
        <source>The centre of the view, down from the field&apos;s.</source>
        <translation>Центр обзора: вниз от центра поля.</translation>
    </message>
    <message>
        <source>The scale of the view. At 2, things are twice as large.</source>
        <translation>Масштаб обзора. При 2 всё вдвое крупнее.</translation>
    </message>
    <message>
        <source>The stick or the arrow keys: -1 is left, and 1 is right.</source>
        <translation>Стик или стрелки: -1 — влево, 1 — вправо.</translation>
    </message>
    <message>
        <source>The stick or the arrow keys: -1 is up, and 1 is down.</source>
        <translation>Стик или стрелки: -1 — вверх, 1 — вниз.</translation>
    </message>
    <message>
        <source>The second stick: -1 is left, and 1 is right.</source>
        <translation>Второй стик: -1 — влево, 1 — вправо.</translation>
    </message>
    <message>
        <source>The second stick: -1 is up, and 1 is down.</source>
        <translation>Второй стик: -1 — вверх, 1 — вниз.</translation>
    </message>
    <message>
        <source>The mouse or the finger, to the right of the field&apos;s centre.</source>
        <translation>Мышь или палец: вправо от центра поля.</translation>
    </message>
    <message>
        <source>The mouse or the finger, down from the field&apos;s centre.</source>
        <translation>Мышь или палец: вниз от центра поля.</translation>
    </message>
    <message>
        <source>1 while the fire key is down, and otherwise 0. A click or a tap counts too.</source>
        <translation>1, пока нажата клавиша огня, иначе 0. Щелчок и касание тоже считаются.</translation>
    </message>
    <message>
        <source>1 while the special key is down, and otherwise 0.</source>
        <translation>1, пока нажата особая клавиша, иначе 0.</translation>
    </message>
    <message>
        <source>count(KIND): how many bodies of the kind there are.</source>
        <translation>count(ВИД): сколько есть тел этого вида.</translation>
    </message>
    <message>
        <source>distance(KIND): how far away the nearest other body of the kind is.</source>
        <translation>distance(ВИД): расстояние до ближайшего другого тела этого вида.</translation>
    </message>
    <message>
        <source>direction(KIND): the angle towards the nearest other body of the kind.</source>
        <translation>direction(ВИД): угол на ближайшее другое тело этого вида.</translation>
    </message>
    <message>
        <source>at(KIND, X, Y): how many other bodies of the kind cover that point.</source>
        <translation>at(ВИД, X, Y): сколько других тел этого вида накрывают эту точку.</translation>
    </message>
    <message>
        <source>angleTo(X, Y): the angle from the body to that point.</source>
        <translation>angleTo(X, Y): угол от тела на эту точку.</translation>
    </message>
    <message>
        <source>random(A, B): a random number between the two.</source>
        <translation>random(A, B): случайное число между этими двумя.</translation>
    </message>
    <message>
        <source>abs(A): the number without its sign.</source>
        <translation>abs(A): число без знака.</translation>
    </message>
    <message>
        <source>sign(A): -1, 0 or 1, by the number&apos;s sign.</source>
        <translation>sign(A): -1, 0 или 1, по знаку числа.</translation>
    </message>
    <message>
        <source>floor(A): rounded down to a whole number.</source>
        <translation>floor(A): округление вниз до целого.</translation>
    </message>
    <message>
        <source>round(A): rounded to the nearest whole number.</source>
        <translation>round(A): округление до ближайшего целого.</translation>
    </message>
    <message>
        <source>sqrt(A): the square root.</source>
        <translation>sqrt(A): квадратный корень.</translation>
    </message>
    <message>
        <source>min(A, B): the smaller of the two.</source>
        <translation>min(A, B): меньшее из двух.</translation>
    </message>
    <message>
        <source>max(A, B): the greater of the two.</source>
        <translation>max(A, B): большее из двух.</translation>
    </message>
    <message>
        <source>clamp(A, LEAST, MOST): A, kept between the other two.</source>
        <translation>clamp(A, ОТ, ДО): A, удержанное в этих пределах.</translation>
    </message>
    <message>
        <source>sin(DEGREES): a wave from -1 to 1, which starts at 0.</source>
        <translation>sin(ГРАДУСЫ): волна от -1 до 1, которая начинается с 0.</translation>
    </message>
    <message>
        <source>cos(DEGREES): a wave from -1 to 1, which starts at 1.</source>
        <translation>cos(ГРАДУСЫ): волна от -1 до 1, которая начинается с 1.</translation>
    </message>
    <message>
        <source>if(TEST, A, B): A if the test holds, and otherwise B.</source>
        <translation>if(УСЛОВИЕ, A, B): A, если условие выполнено, иначе B.</translation>
    </message>
    <message>
        <source>turn(A, B): the short way from one angle to another, from -180 to 180.</source>
        <translation>turn(A, B): кратчайший поворот от одного угла к другому, от -180 до 180.</translation>
    </message>
    <message>
        <source>A and B: 1 if both hold, and otherwise 0.</source>
        <translation>A and B: 1, если выполнено и то и другое, иначе 0.</translation>
    </message>
    <message>
        <source>A or B: 1 if either holds, and otherwise 0.</source>
        <translation>A or B: 1, если выполнено хотя бы одно, иначе 0.</translation>
    </message>
    <message>
        <source>not A: 1 if it does not hold, and otherwise 0.</source>
        <translation>not A: 1, если не выполнено, иначе 0.</translation>
    </message>
    <message>
        <source>The body whose rule this is.</source>
        <translation>Тело, которому принадлежит правило.</translation>
    </message>
    <message>
        <source>The body that it touches, or that destroyed it.</source>
        <translation>Тело, которого оно коснулось или которое его уничтожило.</translation>
    </message>
    <message>
        <source>The body that spawned it.</source>
        <translation>Тело, которое его создало.</translation>
    </message>
    <message>
        <source>The player for whom the rule runs, and that player&apos;s body.</source>
        <translation>Игрок, для которого выполняется правило, и его тело.</translation>
    </message>
    <message>
        <source>The first player, and that player&apos;s body.</source>
        <translation>Первый игрок и его тело.</translation>
    </message>
    <message>
        <source>The second player, and that player&apos;s body.</source>
        <translation>Второй игрок и его тело.</translation>
    </message>
    <message>
        <source>The body that this effect changes.</source>
        <translation>Тело, которое меняет это действие.</translation>
    </message>
    <message>
        <source>The nearest other body of this kind or tag.</source>
        <translation>Ближайшее другое тело этого вида или с этой меткой.</translation>
    </message>
    <message>
        <source>One body of this kind or tag, drawn at random.</source>
        <translation>Одно случайное тело этого вида или с этой меткой.</translation>
    </message>
    <message>
        <source>All bodies of this kind or tag.</source>
        <translation>Все тела этого вида или с этой меткой.</translation>
    </message>
    <message>
        <source>size</source>
        <translation>размер</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>вращение</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>сопротивление</translation>
    </message>
    <message>
        <source>lifetime</source>
        <translation>время жизни</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>цвет</translation>
    </message>
    <message>
        <source>fill</source>
        <translation>заливка</translation>
    </message>
    <message>
        <source>worth in points</source>
        <translation>цена в очках</translation>
    </message>
    <message>
        <source>being fixed</source>
        <translation>неподвижность</translation>
    </message>
    <message>
        <source>being indestructible</source>
        <translation>неразрушимость</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>оружие</translation>
    </message>
    <message>
        <source>being a shot</source>
        <translation>признак снаряда</translation>
    </message>
    <message>
        <source>being solid</source>
        <translation>твёрдость</translation>
    </message>
    <message>
        <source>being a ghost</source>
        <translation>призрачность</translation>
    </message>
    <message>
        <source>being kinematic</source>
        <translation>кинематичность</translation>
    </message>
    <message>
        <source>bounciness</source>
        <translation>упругость</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>трение</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>масса</translation>
    </message>
    <message>
        <source>target</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>turn rate</source>
        <translation>скорость поворота</translation>
    </message>
    <message>
        <source>top speed</source>
        <translation>предельная скорость</translation>
    </message>
    <message>
        <source>range</source>
        <translation>дальность</translation>
    </message>
    <message>
        <source>track</source>
        <translation>трасса</translation>
    </message>
    <message>
        <source>speed on the track</source>
        <translation>скорость на трассе</translation>
    </message>
    <message>
        <source>way at the edges</source>
        <translation>поведение у края</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>вес</translation>
    </message>
    <message>
        <source>pull</source>
        <translation>притяжение</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Ракетка</translation>
    </message>
    <message>
        <source>It slides left and right. Add a ball and a wall of bricks.</source>
        <translation>Скользит влево и вправо. Добавьте мяч и стену из кирпичей.</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Подача</translation>
    </message>
    <message>
        <source>Crosshair</source>
        <translation>Прицел</translation>
    </message>
    <message>
        <source>It follows the mouse or a finger, and a click hits what is under it.</source>
        <translation>Следует за мышью или пальцем; щелчок поражает то, что под ним.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>It drives forwards and backwards, and steers while it rolls. Walls only stop it.</source>
        <translation>Едет вперёд и назад, поворачивает на ходу. Стены её лишь останавливают.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Ехать</translation>
    </message>
    <message>
        <source>Flapper</source>
        <translation>Птица</translation>
    </message>
    <message>
        <source>It falls, and one key throws it upwards. Add pipes.</source>
        <translation>Падает, а одна клавиша подбрасывает её вверх. Добавьте трубы.</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>Взмах</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Пешеход</translation>
    </message>
    <message>
        <source>It walks on walls, bricks and platforms, and jumps.</source>
        <translation>Ходит по стенам, кирпичам и платформам и прыгает.</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>a walker&apos;s key</comment>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Идти</translation>
    </message>
    <message>
        <source>Mover in Cells</source>
        <translation>Ход по клеткам</translation>
    </message>
    <message>
        <source>It steps from cell to cell, but not into a closed wall or a brick.</source>
        <translation>Шагает из клетки в клетку, но не в замкнутую стену и не в кирпич.</translation>
    </message>
    <message>
        <source>Take a step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Falling Power-up</source>
        <translation>Падающий усилитель</translation>
    </message>
    <message>
        <source>It falls, and a player who catches it grows for a while.</source>
        <translation>Падает; поймавший его игрок на время вырастает.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Мяч</translation>
    </message>
    <message>
        <source>The player serves it, and it breaks what it hits. A miss costs a life.</source>
        <translation>Игрок подаёт его, и он разбивает то, во что попадёт. Промах стоит жизни.</translation>
    </message>
    <message>
        <source>Wall of Bricks</source>
        <translation>Стена из кирпичей</translation>
    </message>
    <message>
        <source>Rows of bricks. Breaking them all wins the level.</source>
        <translation>Ряды кирпичей. Разбейте все, чтобы пройти уровень.</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Трубы</translation>
    </message>
    <message>
        <source>They come from the right, and each gap that is passed scores.</source>
        <translation>Идут справа; каждый пройденный просвет приносит очко.</translation>
    </message>
    <message>
        <source>Moving Platform</source>
        <translation>Движущаяся платформа</translation>
    </message>
    <message>
        <source>It goes to and fro on a rail, and carries what stands on it.</source>
        <translation>Ходит по рельсу туда и обратно и везёт то, что на ней стоит.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Патруль</translation>
    </message>
    <message>
        <source>An enemy that goes round a track, which you can reshape.</source>
        <translation>Враг, который обходит трассу. Её форму можно менять.</translation>
    </message>
    <message>
        <source>Marching Formation</source>
        <translation>Марширующий строй</translation>
    </message>
    <message>
        <source>It marches from side to side, steps down at each edge, and drops bombs.</source>
        <translation>Марширует из стороны в сторону, у края спускается и сбрасывает бомбы.</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>ракетка</translation>
    </message>
    <message>
        <source>crosshair</source>
        <translation>прицел</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>вспышка</translation>
    </message>
    <message>
        <source>car</source>
        <translation>машина</translation>
    </message>
    <message>
        <source>flapper</source>
        <translation>птица</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>пешеход</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>пол</translation>
    </message>
    <message>
        <source>stepper</source>
        <translation>фишка</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>мяч</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>капсула</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>труба</translation>
    </message>
    <message>
        <source>marcher</source>
        <translation>солдат</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>бомба</translation>
    </message>
    <message>
        <source>guard</source>
        <translation>страж</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>платформа</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>рельс</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>опора</translation>
    </message>
    <message>
        <source>throttle</source>
        <translation>газ</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>снос</translation>
    </message>
    <message>
        <source>fall</source>
        <translation>падение</translation>
    </message>
    <message>
        <source>course</source>
        <translation>направление</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>готовность</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>полёт</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>покой</translation>
    </message>
    <message>
        <source>stepping</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>held</source>
        <translation>подача</translation>
    </message>
    <message>
        <source>loose</source>
        <translation>игра</translation>
    </message>
    <message>
        <source>patrolling</source>
        <translation>дозор</translation>
    </message>
    <message>
        <source>too many of the drawing&apos;s paths overlap; unite or simplify them in a drawing program</source>
        <translation>слишком много контуров рисунка перекрываются; объедините или упростите их в графическом редакторе</translation>
    </message>
    <message>
        <source>this key is unknown; it is kept, but has no effect. The keys here are: %1</source>
        <translation>неизвестный ключ; он сохранится, но ни на что не влияет. Здесь допустимы ключи: %1</translation>
    </message>
    <message>
        <source>the black or white rectangle that fills the page is taken for a background, and left out</source>
        <translation>чёрный или белый прямоугольник во всю страницу принят за фон и пропущен</translation>
    </message>
    <message>
        <source>the shape differs from the drawing&apos;s picture in %1 % of its area</source>
        <translation>фигура отличается от рисунка на %1 % площади</translation>
    </message>
    <message>
        <source>a cell is empty, or holds no plain number</source>
        <translation>ячейка пуста или содержит не число</translation>
    </message>
    <message>
        <source>it is unclear what the comma means; write decimal points, and no other marks within a number</source>
        <translation>неясно, что означает запятая; отделяйте дробную часть точкой и не ставьте в числе других знаков</translation>
    </message>
    <message>
        <source>masked elements</source>
        <translation>элементов с маской</translation>
    </message>
    <message>
        <source>a life is lost in %1 s</source>
        <translation>жизнь будет потеряна через %1 с</translation>
    </message>
    <message>
        <source>your path for the next %1 s</source>
        <translation>ваш путь на ближайшие %1 с</translation>
    </message>
    <message>
        <source>The keys go to the editor: click here to play</source>
        <translation>Клавиатура в редакторе: щёлкните здесь, чтобы играть</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by doing nothing: %2.</source>
        <translation>«%1» можно пройти, ничего не делая: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding Left: %2.</source>
        <translation>«%1» можно пройти, удерживая «влево»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding Right: %2.</source>
        <translation>«%1» можно пройти, удерживая «вправо»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding Up: %2.</source>
        <translation>«%1» можно пройти, удерживая «вверх»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding Down: %2.</source>
        <translation>«%1» можно пройти, удерживая «вниз»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding Fire: %2.</source>
        <translation>«%1» можно пройти, удерживая «огонь»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding the special key: %2.</source>
        <translation>«%1» можно пройти, удерживая особую клавишу: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by holding the mouse still, with its button down: %2.</source>
        <translation>«%1» можно пройти, не двигая мышь и удерживая её кнопку: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by hiding in a corner: %2.</source>
        <translation>«%1» можно пройти, спрятавшись в углу: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is won by mashing the keys: %2.</source>
        <translation>«%1» можно пройти, нажимая клавиши наугад: %2.</translation>
    </message>
    <message>
        <source>That is a replay of another game, or of another version of this one.</source>
        <translation>Это запись другой игры или другой версии этой игры.</translation>
    </message>
    <message>
        <source>That is not a replay, or it is damaged.</source>
        <translation>Это не запись игры, или она повреждена.</translation>
    </message>
    <message>
        <source>That replay has been altered or damaged, so its score does not count.</source>
        <translation>Запись изменена или повреждена, поэтому её счёт не засчитывается.</translation>
    </message>
    <message>
        <source>Open the replay</source>
        <translation>Открыть запись</translation>
    </message>
    <message>
        <source>far stars</source>
        <translation>дальние звёзды</translation>
    </message>
    <message>
        <source>middle stars</source>
        <translation>средние звёзды</translation>
    </message>
    <message>
        <source>near stars</source>
        <translation>ближние звёзды</translation>
    </message>
    <message>
        <source>grid</source>
        <comment>a background</comment>
        <translation>сетка</translation>
    </message>
    <message>
        <source>far hills</source>
        <translation>дальние холмы</translation>
    </message>
    <message>
        <source>near hills</source>
        <translation>ближние холмы</translation>
    </message>
    <message>
        <source>Star Field</source>
        <translation>Звёздное небо</translation>
    </message>
    <message>
        <source>Three layers of stars. The far ones lag as the view scrolls.</source>
        <translation>Три слоя звёзд. При прокрутке дальние отстают.</translation>
    </message>
    <message>
        <source>Grid</source>
        <comment>a background</comment>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Faint lines over the whole field.</source>
        <translation>Неяркие линии по всему полю.</translation>
    </message>
    <message>
        <source>Far Hills</source>
        <translation>Дальние холмы</translation>
    </message>
    <message>
        <source>Two ranges at the foot of the field, which cover the stars.</source>
        <translation>Две гряды внизу поля, которые закрывают звёзды.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Words on the field. A formula in braces shows its value.</source>
        <translation>Слова на поле. Формула в фигурных скобках показывает своё значение.</translation>
    </message>
    <message>
        <source>signpost</source>
        <translation>надпись</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Ваши слова</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>непрозрачность</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>слой</translation>
    </message>
    <message>
        <source>parallax</source>
        <translation>параллакс</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>animation&apos;s frames</source>
        <translation>кадры анимации</translation>
    </message>
    <message>
        <source>time of the loop</source>
        <translation>длительность цикла</translation>
    </message>
    <message>
        <source>blending its frames</source>
        <translation>плавная смена кадров</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>след</translation>
    </message>
    <message>
        <source>tunes</source>
        <translation>мелодий</translation>
    </message>
    <message>
        <source>cheerful</source>
        <translation>весёлое</translation>
    </message>
    <message>
        <source>heroic</source>
        <translation>героическое</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>напористое</translation>
    </message>
    <message>
        <source>tense</source>
        <translation>тревожное</translation>
    </message>
    <message>
        <source>mysterious</source>
        <translation>таинственное</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>спокойное</translation>
    </message>
    <message>
        <source>a label shows only while the time of a &quot;for&quot; runs</source>
        <translation>подпись видна, только пока идёт время &quot;for&quot;</translation>
    </message>
    <message>
        <source>Another number gives this voice other notes over the same chords.</source>
        <translation>Другое число даёт этому голосу другие ноты на тех же аккордах.</translation>
    </message>
    <message>
        <source>This voice is left out.</source>
        <translation>Этот голос не звучит.</translation>
    </message>
    <message>
        <source>opacity %1</source>
        <translation>непрозрачность %1</translation>
    </message>
    <message>
        <source>At 1 it shows in full, and at 0 not at all. It collides all the same.</source>
        <translation>При 1 тело видно полностью, при 0 не видно совсем. Сталкивается оно по-прежнему.</translation>
    </message>
    <message>
        <source>in layer %1</source>
        <translation>в слое %1</translation>
    </message>
    <message>
        <source>A higher layer covers a lower one. Most bodies are in layer 0.</source>
        <translation>Верхний слой закрывает нижний. Обычно тела лежат в слое 0.</translation>
    </message>
    <message>
        <source>parallax %1</source>
        <translation>параллакс %1</translation>
    </message>
    <message>
        <source>How far it seems to move as the view scrolls. At 0 it stays with the view.</source>
        <translation>Насколько тело смещается на экране при прокрутке. При 0 оно остаётся на месте.</translation>
    </message>
    <message>
        <source>showing the text %1</source>
        <translation>с текстом %1</translation>
    </message>
    <message>
        <source>It is drawn in place of the shape, as high as the size, and collides with nothing.</source>
        <translation>Рисуется вместо формы, высотой в размер тела, и ни с чем не сталкивается.</translation>
    </message>
    <message>
        <source>animated by the frames %1</source>
        <translation>анимация из кадров %1</translation>
    </message>
    <message>
        <source>These shapes are drawn in turn. The body&apos;s own shape still collides.</source>
        <translation>Эти формы рисуются по очереди. Сталкивается по-прежнему форма самого тела.</translation>
    </message>
    <message>
        <source>a loop of %1 s</source>
        <translation>цикл %1 с</translation>
    </message>
    <message>
        <source>The time that all of its frames take together.</source>
        <translation>Время, за которое проходят все кадры.</translation>
    </message>
    <message>
        <source>The points glide from each frame to the next.</source>
        <translation>Точки плавно переходят от кадра к кадру.</translation>
    </message>
    <message>
        <source>a trail of %1 s</source>
        <translation>след %1 с</translation>
    </message>
    <message>
        <source>A fading line shows where it was in these last seconds.</source>
        <translation>Гаснущая линия показывает, где тело было в эти последние секунды.</translation>
    </message>
    <message>
        <source>mood %1</source>
        <translation>настроение %1</translation>
    </message>
    <message>
        <source>It decides the scale, the rhythms and the instruments.</source>
        <translation>От него зависят лад, ритмы и инструменты.</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>темп %1</translation>
    </message>
    <message>
        <source>How fast the tune is played, in beats a minute.</source>
        <translation>Как быстро играет мелодия, в ударах в минуту.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>зерно %1</translation>
    </message>
    <message>
        <source>Another number gives another tune. The same mood and seed always give the same notes.</source>
        <translation>Другое число даёт другую мелодию. Те же настроение и зерно всегда дают те же ноты.</translation>
    </message>
    <message>
        <source>How loud the tune is beside the sounds.</source>
        <translation>Насколько громка мелодия рядом со звуками.</translation>
    </message>
    <message>
        <source>change the music to %1</source>
        <translation>сменить музыку на %1</translation>
    </message>
    <message>
        <source>Another tune, or silence, from the next beat until the level ends.</source>
        <translation>Другая мелодия или тишина, со следующей доли и до конца уровня.</translation>
    </message>
    <message>
        <source>throw %1 sparks</source>
        <translation>выбросить искры: %1</translation>
    </message>
    <message>
        <source>Sparks fly from the body, or from the player&apos;s in a rule with none. They hit nothing.</source>
        <translation>Искры летят от тела, а в правиле без тела — от тела игрока. Они ни во что не попадают.</translation>
    </message>
    <message>
        <source>shake the view by %1</source>
        <translation>встряхнуть экран на %1</translation>
    </message>
    <message>
        <source>A jolt of this many pixels, which soon dies down. Players can turn it off.</source>
        <translation>Толчок на столько пикселей, который быстро затухает. Игрок может его отключить.</translation>
    </message>
    <message>
        <source>Bodies go the way that they face, and sparks go outwards.</source>
        <translation>Тела летят туда, куда смотрят, а искры — во все стороны.</translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation>с подписью %1</translation>
    </message>
    <message>
        <source>Its name on the screen while its time runs. With an empty one it is not shown.</source>
        <translation>Название на экране, пока идёт время. С пустой подписью ничего не показывается.</translation>
    </message>
    <message>
        <source>Of the sparks. The default is the body&apos;s.</source>
        <translation>Цвет искр. По умолчанию — цвет тела.</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>Show the score</source>
        <translation>Показывать счёт</translation>
    </message>
    <message>
        <source>Turn it off for a game that keeps no score.</source>
        <translation>Выключите для игры без счёта.</translation>
    </message>
    <message>
        <source>Show the lives</source>
        <translation>Показывать жизни</translation>
    </message>
    <message>
        <source>Turn it off for a game in which lives do not matter.</source>
        <translation>Выключите для игры, где жизни не важны.</translation>
    </message>
    <message>
        <source>tune</source>
        <translation>мелодия</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>кадров</translation>
    </message>
    <message>
        <source>Flies you into the station by itself</source>
        <translation>Сама заводит корабль на станцию</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Ещё игры</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Share the replay</source>
        <translation>Отправить запись</translation>
    </message>
    <message>
        <source>Race a friend</source>
        <translation>Обогнать друга</translation>
    </message>
    <message>
        <source>Choose the replay that a friend has sent you from this game.</source>
        <translation>Выберите запись, которую друг прислал вам из этой игры.</translation>
    </message>
    <message>
        <source>This site’s Content-Security-Policy forbids WebAssembly. It must allow “wasm-unsafe-eval”.</source>
        <translation>Content-Security-Policy этого сайта запрещает WebAssembly. В ней нужно разрешить «wasm-unsafe-eval».</translation>
    </message>
    <message>
        <source>This game needs JavaScript, which does not run here. A phone’s preview of a file runs none, so open the game at a web address. A site’s Content-Security-Policy must allow inline scripts.</source>
        <translation>Этой игре нужен JavaScript, а здесь он не работает. При просмотре файла на телефоне он не запускается, поэтому откройте игру по веб-адресу. Content-Security-Policy сайта должна разрешать встроенные скрипты.</translation>
    </message>
    <message>
        <source>With the same moves, %1</source>
        <translation>При тех же действиях %1</translation>
    </message>
    <message>
        <source>Tap here to continue</source>
        <translation>Коснитесь, чтобы продолжить</translation>
    </message>
    <message>
        <source>Press Enter to continue</source>
        <translation>Нажмите Enter, чтобы продолжить</translation>
    </message>
    <message>
        <source>Replay of place %1: %2, %3</source>
        <translation>Запись места %1: %2, %3</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Ещё одна гонка</translation>
    </message>
    <message>
        <source>Race your friend</source>
        <translation>Обогнать друга</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Friend %1</source>
        <translation>Друг %1</translation>
    </message>
    <message>
        <source>Played with the computer: no high score</source>
        <translation>Игра с компьютером: без рекорда</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>Your rival wins</source>
        <translation>Победил соперник</translation>
    </message>
    <message>
        <source>Turn the phone for a larger picture</source>
        <translation>Поверните телефон: игра станет крупнее</translation>
    </message>
    <message>
        <source>You have beaten your friend’s %1</source>
        <translation>Вы побили счёт друга: %1</translation>
    </message>
    <message>
        <source>Your friend scored %1</source>
        <translation>Счёт друга: %1</translation>
    </message>
    <message>
        <source>The score is checked. Race it from the same start</source>
        <translation>Счёт проверен. Попробуйте побить его с того же старта</translation>
    </message>
    <message>
        <source>Players: you and the computer</source>
        <translation>Игроки: вы и компьютер</translation>
    </message>
    <message>
        <source>Players: the computer and you</source>
        <translation>Игроки: компьютер и вы</translation>
    </message>
    <message>
        <source>Your contract is here</source>
        <translation>Здесь цель контракта</translation>
    </message>
    <message>
        <source>Turn towards the red marker, and hold Laser</source>
        <translation>Поверните к красной метке и держите «Лазер»</translation>
    </message>
    <message>
        <source>Tap Jump to go to %1</source>
        <translation>Нажмите «Прыжок», чтобы лететь к %1</translation>
    </message>
    <message>
        <source>Follow the compass to the station, or tap Chart</source>
        <translation>Летите по компасу к станции или нажмите «Карта»</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Марш</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Dock</source>
        <comment>a ship</comment>
        <translation>Стык.</translation>
    </message>
    <message>
        <source>View</source>
        <comment>from a ship</comment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>The saved voyage is damaged, or from a newer version of the game</source>
        <translation>Сохранённое странствие повреждено или записано более новой версией игры</translation>
    </message>
    <message>
        <source>Tap again to confirm</source>
        <translation>Коснитесь ещё раз</translation>
    </message>
    <message>
        <source>You lose %1</source>
        <translation>Убыток %1</translation>
    </message>
    <message>
        <source>You gain %1</source>
        <translation>Прибыль %1</translation>
    </message>
    <message>
        <source>Sell %1 t for %2</source>
        <translation>Продать %1 т за %2</translation>
    </message>
    <message>
        <source>Buy %1 t for %2</source>
        <translation>Купить %1 т за %2</translation>
    </message>
    <message>
        <source>At %1 you would lose %2</source>
        <translation>Убыток в %1: %2</translation>
    </message>
    <message>
        <source>At %1 you would gain %2</source>
        <translation>Прибыль в %1: %2</translation>
    </message>
    <message>
        <source>Credits a tonne</source>
        <translation>Кредитов за тонну</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Брали</translation>
    </message>
    <message>
        <source>The arrows trade one tonne</source>
        <translation>Стрелки — по одной тонне</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Go on watching</source>
        <translation>Смотреть дальше</translation>
    </message>
    <message>
        <source>Watch from the start</source>
        <translation>Смотреть с начала</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>The round goes to your rival</source>
        <translation>Раунд за соперником</translation>
    </message>
    <message>
        <source>The round goes to you</source>
        <translation>Раунд за вами</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Нагрев</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 м/с</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Армада</translation>
    </message>
    <message>
        <source>Stop the armada before it lands. The fewer there are, the faster they march. A faint line shows where a wasp will dive.</source>
        <translation>Остановите армаду, пока она не высадилась. Чем их меньше, тем быстрее они идут. Бледная линия показывает, куда спикирует оса.</translation>
    </message>
    <message>
        <source>The armada has landed</source>
        <translation>Армада высадилась</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Веер</translation>
    </message>
    <message>
        <source>The flagship is burning</source>
        <translation>Флагман горит</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Разведчики</translation>
    </message>
    <message>
        <source>Shelters stop bombs, for a while</source>
        <translation>Укрытия какое-то время держат бомбы</translation>
    </message>
    <message>
        <source>Wasps</source>
        <translation>Осы</translation>
    </message>
    <message>
        <source>Step out of the line of a dive</source>
        <translation>Уходите с линии пике</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Фаланга</translation>
    </message>
    <message>
        <source>The front rank takes three hits</source>
        <translation>Первому ряду нужно три попадания</translation>
    </message>
    <message>
        <source>Husks</source>
        <translation>Коконы</translation>
    </message>
    <message>
        <source>A husk bursts into mites. Do not stand under it</source>
        <translation>Из кокона вылетают клещи. Не стойте под ним</translation>
    </message>
    <message>
        <source>Marksmen</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>The red ones aim. Keep moving</source>
        <translation>Красные целятся. Не стойте на месте</translation>
    </message>
    <message>
        <source>Ballet</source>
        <translation>Балет</translation>
    </message>
    <message>
        <source>Wait where the dancers cross</source>
        <translation>Ждите там, где пересекаются пути</translation>
    </message>
    <message>
        <source>Stones stop your shots, and you</source>
        <translation>Камни остановят и выстрел, и вас</translation>
    </message>
    <message>
        <source>Phantoms</source>
        <translation>Призраки</translation>
    </message>
    <message>
        <source>They fade. Remember where they were</source>
        <translation>Они исчезают. Запомните, где они были</translation>
    </message>
    <message>
        <source>Hornet&apos;s Nest</source>
        <translation>Осиное гнездо</translation>
    </message>
    <message>
        <source>All of them dive</source>
        <translation>Пикируют все</translation>
    </message>
    <message>
        <source>The Flagship</source>
        <translation>Флагман</translation>
    </message>
    <message>
        <source>When it turns white, get out from under it</source>
        <translation>Когда он побелеет, уходите из-под него</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Кирпичи</translation>
    </message>
    <message>
        <source>Break every brick. Where the ball meets the paddle sets its angle. Catch the capsules, and dodge the red sparks.</source>
        <translation>Разбейте все кирпичи. Угол отскока зависит от того, каким местом ракетки вы отбили мяч. Ловите капсулы и уклоняйтесь от красных искр.</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>The Warden is enraged</source>
        <translation>Надзиратель в ярости</translation>
    </message>
    <message>
        <source>First Wall</source>
        <translation>Первая стена</translation>
    </message>
    <message>
        <source>The ends of the paddle send the ball sideways</source>
        <translation>Края ракетки отправляют мяч вбок</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>A white brick takes two hits</source>
        <translation>Белому кирпичу нужно два удара</translation>
    </message>
    <message>
        <source>Powder Kegs</source>
        <translation>Пороховые бочки</translation>
    </message>
    <message>
        <source>A keg takes its neighbours with it</source>
        <translation>Бочка взрывает соседей</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Столбы</translation>
    </message>
    <message>
        <source>Steel does not break. Get the ball in behind it</source>
        <translation>Сталь не бьётся. Заведите мяч за неё</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Вольер</translation>
    </message>
    <message>
        <source>Each cage holds another ball</source>
        <translation>В каждой клетке ещё один мяч</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Конвейер</translation>
    </message>
    <message>
        <source>Aim where the bricks will be</source>
        <translation>Цельтесь туда, где кирпичи окажутся</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Воронка</translation>
    </message>
    <message>
        <source>It bends the path of the ball</source>
        <translation>Она искривляет путь мяча</translation>
    </message>
    <message>
        <source>Carousels</source>
        <translation>Карусели</translation>
    </message>
    <message>
        <source>Break into a ring to reach its keg</source>
        <translation>Пробейте кольцо, чтобы достать бочку</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Бастионы</translation>
    </message>
    <message>
        <source>The red ones shoot back</source>
        <translation>Красные стреляют в ответ</translation>
    </message>
    <message>
        <source>The Warden</source>
        <translation>Надзиратель</translation>
    </message>
    <message>
        <source>When it turns yellow, find a gap</source>
        <translation>Когда он пожелтеет, ищите просвет</translation>
    </message>
    <message>
        <source>Fly out through the Reach, one field of rocks at a time</source>
        <translation>Пройдите Рубеж, одно поле астероидов за другим</translation>
    </message>
    <message>
        <source>Find the reactor, shoot it, and get out before it blows</source>
        <translation>Найдите реактор, разбейте его и выберитесь до взрыва</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Beat the red car over three laps. Your car slides, so turn early. The lit gate is your next.</source>
        <translation>Обгоните красную машину за три круга. Вашу машину заносит, так что поворачивайте заранее. Следующие ворота подсвечены.</translation>
    </message>
    <message>
        <source>The red car wins</source>
        <translation>Побеждает красная машина</translation>
    </message>
    <message>
        <source>Lap {min(floor(passed / 4) + 1, 3)} of 3</source>
        <translation>Круг {min(floor(passed / 4) + 1, 3)} из 3</translation>
    </message>
    <message>
        <source>Three Laps</source>
        <translation>Три круга</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Переправа</translation>
    </message>
    <message>
        <source>Hop over the road, and ride the logs across the river. Reach all three lilies. You cannot swim.</source>
        <translation>Перескочите дорогу и переплывите реку на брёвнах. Доберитесь до всех трёх кувшинок. Плавать вы не умеете.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Час пик</translation>
    </message>
    <message>
        <source>Two ships and one star. Let its pull bend your shots</source>
        <translation>Два корабля и одна звезда. Пусть она искривляет ваши выстрелы</translation>
    </message>
    <message>
        <source>One key keeps you in the air. Fly through thirty gaps without touching a thing.</source>
        <translation>Одна клавиша держит вас в воздухе. Пролетите тридцать проёмов, ничего не задев.</translation>
    </message>
    <message>
        <source>Thirty Gaps</source>
        <translation>Тридцать проёмов</translation>
    </message>
    <message>
        <source>Cut through the rings, and silence the cannon at their heart</source>
        <translation>Пробейте кольца и заставьте замолчать пушку в их центре</translation>
    </message>
    <message>
        <source>Come out from behind the rampart, and shoot the cannon through its ring</source>
        <translation>Выйдите из-за вала и стреляйте в пушку сквозь её кольцо</translation>
    </message>
    <message>
        <source>Set down gently and upright, before the fuel runs out</source>
        <translation>Сядьте мягко и ровно, пока не кончилось топливо</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Уступы</translation>
    </message>
    <message>
        <source>Collect every gem, and stay off the spikes. Hold the key for a higher jump, and ride the platform over the gap.</source>
        <translation>Соберите все самоцветы и не упадите на шипы. Удерживайте клавишу, чтобы прыгнуть выше, а через пропасть переезжайте на платформе.</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Хранилище</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Eat every seed before the owls catch you. A gem makes you strong for a while, and then it is they who flee.</source>
        <translation>Съешьте все зёрна, пока вас не поймали совы. Самоцвет ненадолго придаёт сил, и тогда убегают уже они.</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation>Изгороди</translation>
    </message>
    <message>
        <source>Putt</source>
        <translation>Патт</translation>
    </message>
    <message>
        <source>Aim, hold the key to charge, and let go. You have six strokes for each of three holes. A fast ball rolls over the cup.</source>
        <translation>Прицельтесь, удерживайте клавишу для замаха и отпустите. На каждую из трёх лунок даётся шесть ударов. Быстрый мяч проскочит над лункой.</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Удары</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Сила удара</translation>
    </message>
    <message>
        <source>Out of strokes</source>
        <translation>Удары кончились</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Бункер</translation>
    </message>
    <message>
        <source>Sand slows the ball</source>
        <translation>Песок тормозит мяч</translation>
    </message>
    <message>
        <source>Dogleg</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Play it off the bank</source>
        <translation>Сыграйте от борта</translation>
    </message>
    <message>
        <source>Wait for the gap</source>
        <translation>Дождитесь просвета</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Обмен ударами</translation>
    </message>
    <message>
        <source>Send the ball past the other paddle. The first to five wins. Choose two players to take on a friend.</source>
        <translation>Проведите мяч мимо чужой ракетки. Игра идёт до пяти очков. Выберите двух игроков, чтобы сразиться с другом.</translation>
    </message>
    <message>
        <source>{left}   {right}</source>
        <translation>{left}   {right}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>Break up the wrecks. The ore that they drop multiplies your score</source>
        <translation>Разбивайте обломки. Руда из них умножает очки</translation>
    </message>
    <message>
        <source>Ore: {lumps} of 5</source>
        <translation>Руда: {lumps} из 5</translation>
    </message>
    <message>
        <source>Break up the wrecks, and collect five lumps of ore</source>
        <translation>Разбивайте обломки и соберите пять кусков руды</translation>
    </message>
    <message>
        <source>Sentinel</source>
        <translation>Страж</translation>
    </message>
    <message>
        <source>Meteors are falling on your towns. Point ahead of one and fire: the blast grows where the rocket arrives. Hold out for ninety seconds.</source>
        <translation>На ваши города падают метеоры. Цельтесь с упреждением: взрыв растёт там, куда прилетела ракета. Продержитесь девяносто секунд.</translation>
    </message>
    <message>
        <source>The last town has fallen</source>
        <translation>Последний город пал</translation>
    </message>
    <message>
        <source>Long Night</source>
        <translation>Долгая ночь</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Змей</translation>
    </message>
    <message>
        <source>Each apple makes you longer. Eat fifteen, and keep clear of the fence and of your own tail.</source>
        <translation>С каждым яблоком вы длиннее. Съешьте пятнадцать и не врежьтесь в забор или в свой хвост.</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Two thousand rocks, and one small clearing</source>
        <translation>Две тысячи астероидов и один маленький просвет</translation>
    </message>
    <message>
        <source>Tow</source>
        <translation>Буксир</translation>
    </message>
    <message>
        <source>Fly down to the pod, and a rod hooks on. Lift the pod above the dashed line. It is heavy, it swings, and it breaks on rock.</source>
        <translation>Спуститесь к капсуле, и штанга зацепит её. Поднимите капсулу выше пунктира. Она тяжела, раскачивается и бьётся о скалы.</translation>
    </message>
    <message>
        <source>No fuel</source>
        <translation>Нет топлива</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Кратер</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Hold to charge</source>
        <translation>Замах</translation>
    </message>
    <message>
        <source>the push of the stick to the right</source>
        <translation>наклон стика вправо</translation>
    </message>
    <message>
        <source>the push of the stick downwards</source>
        <translation>наклон стика вниз</translation>
    </message>
    <message>
        <source>held</source>
        <comment>a key</comment>
        <translation>нажата</translation>
    </message>
    <message>
        <source>not held</source>
        <translation>не нажата</translation>
    </message>
    <message>
        <source>ahead</source>
        <comment>a place near a body</comment>
        <translation>впереди</translation>
    </message>
    <message>
        <source>to its left</source>
        <translation>слева</translation>
    </message>
    <message>
        <source>to its right</source>
        <translation>справа</translation>
    </message>
    <message>
        <source>above it</source>
        <translation>сверху</translation>
    </message>
    <message>
        <source>below it</source>
        <translation>снизу</translation>
    </message>
    <message>
        <source>where it is</source>
        <translation>на своём месте</translation>
    </message>
    <message>
        <source>finds</source>
        <translation>найдено</translation>
    </message>
    <message>
        <source>does not find</source>
        <translation>не найдено</translation>
    </message>
    <message>
        <source>step %2 by %1</source>
        <translation>шагнуть %2 на %1</translation>
    </message>
    <message>
        <source>keep the player safe for %1 s</source>
        <translation>защитить игрока на %1 с</translation>
    </message>
    <message>
        <source>two rows may be two outlines, or the x and the y of one; start them with x and y, or put each point in a row of its own</source>
        <translation>две строки могут быть двумя контурами или координатами x и y одного; начните их с x и y или запишите каждую точку в своей строке</translation>
    </message>
    <message>
        <source>Turn, thrust and fire. Only two shots fly at once, so aim</source>
        <translation>Поворот, тяга, огонь. В полёте лишь два выстрела, так что цельтесь</translation>
    </message>
    <message>
        <source>Blank Player</source>
        <translation>Пустой игрок</translation>
    </message>
    <message>
        <source>It does nothing until you give it rules.</source>
        <translation>Ничего не делает, пока вы не дадите ему правила.</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>герой</translation>
    </message>
    <message>
        <source>to the left of its nose</source>
        <translation>слева по курсу</translation>
    </message>
    <message>
        <source>to the right of its nose</source>
        <translation>справа по курсу</translation>
    </message>
    <message>
        <source>where its nose points</source>
        <translation>туда, куда смотрит нос,</translation>
    </message>
    <message>
        <source>turn its nose %2 by %1°</source>
        <translation>повернуть нос %2 на %1°</translation>
    </message>
    <message>
        <source>point its nose %2</source>
        <translation>направить нос %2</translation>
    </message>
    <message>
        <source>move %2 with the other</source>
        <translation>двигаться %2 вместе с другим телом</translation>
    </message>
    <message>
        <source>go to %1</source>
        <comment>a kind</comment>
        <translation>перенестись к цели: %1</translation>
    </message>
    <message>
        <source>go to the centre</source>
        <translation>перенестись в центр</translation>
    </message>
    <message>
        <source>go to the pointer</source>
        <translation>перенестись к указателю</translation>
    </message>
    <message>
        <source>slow down by %1</source>
        <translation>замедлиться на %1</translation>
    </message>
    <message>
        <source>turn towards the pointer</source>
        <translation>повернуть на указатель</translation>
    </message>
    <message>
        <source>turn to where its nose points</source>
        <translation>повернуть туда, куда смотрит нос</translation>
    </message>
    <message>
        <source>point its nose at the pointer</source>
        <translation>навести нос на указатель</translation>
    </message>
    <message>
        <source>turn its nose with the stick by %1°</source>
        <translation>повернуть нос по стику на %1°</translation>
    </message>
    <message>
        <source>change its size to %1</source>
        <translation>сменить размер на %1</translation>
    </message>
    <message>
        <source>change its colour back</source>
        <translation>вернуть свой цвет</translation>
    </message>
    <message>
        <source>animate with the frames %1</source>
        <translation>включить анимацию из кадров %1</translation>
    </message>
    <message>
        <source>stop animating</source>
        <translation>выключить анимацию</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>скрыться</translation>
    </message>
    <message>
        <source>show</source>
        <translation>показаться</translation>
    </message>
    <message>
        <source>never pushed (kinematic)</source>
        <translation>нельзя сдвинуть (кинематическое тело)</translation>
    </message>
    <message>
        <source>chasing thrust %1</source>
        <translation>тяга в погоне %1</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>chasing thrust</source>
        <translation>тяга в погоне</translation>
    </message>
    <message>
        <source>blending of frames</source>
        <translation>плавная смена кадров</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>A project file, or one of: %1.</source>
        <translation>Файл проекта или одно из: %1.</translation>
    </message>
    <message>
        <source>Too few arguments: expected %1.</source>
        <translation>Не хватает аргументов: ожидается %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 принимает целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 принимает одно из значений %2, а не «%3».</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Подробнее: «%1 --help».</translation>
    </message>
    <message>
        <source>The result cannot be written: %1</source>
        <translation>Не удаётся вывести результат: %1</translation>
    </message>
    <message>
        <source>%1: open it in the studio to have such shapes fitted</source>
        <translation>%1: откройте файл в студии, чтобы вписать такие фигуры в квадрат</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>The bodies of &quot;%1&quot; lie in too deep a heap to list: the limit is about a million pairs.</source>
        <translation>Тела на уровне «%1» лежат слишком плотной кучей: перечислить можно около миллиона пар.</translation>
    </message>
    <message>
        <source>Print which placed bodies touch at the start of each level. Takes one file.</source>
        <translation>Вывести, какие тела соприкасаются в начале каждого уровня. Принимает один файл.</translation>
    </message>
    <message>
        <source>Decide overlaps by pixel, exact or circle, whatever the project says.</source>
        <translation>Проверять касания методом pixel, exact или circle, что бы ни стояло в проекте.</translation>
    </message>
    <message>
        <source>--overlaps takes one file.</source>
        <translation>--overlaps принимает один файл.</translation>
    </message>
    <message>
        <source>There is no shape or mesh named &quot;%1&quot;.</source>
        <translation>Нет ни фигуры, ни модели с именем «%1».</translation>
    </message>
    <message>
        <source>Take only this shape or mesh. The default is all of them.</source>
        <translation>Взять только эту фигуру или модель. По умолчанию берутся все.</translation>
    </message>
    <message>
        <source>The side of each shape&apos;s square in a PNG. The default is %1.</source>
        <translation>Сторона квадрата для каждой фигуры в PNG. По умолчанию %1.</translation>
    </message>
    <message>
        <source>%1 has no shapes to write. A mesh goes only into .json or .obj.</source>
        <translation>В %1 нет фигур. Модель можно записать только в .json или .obj.</translation>
    </message>
    <message>
        <source>Which galaxy.</source>
        <translation>Номер галактики.</translation>
    </message>
    <message>
        <source>There are galaxies 1 to %1, and no &quot;%2&quot;.</source>
        <translation>Галактики «%2» нет: допустимы номера от 1 до %1.</translation>
    </message>
    <message>
        <source>How many games each pilot plays. The default is 200.</source>
        <translation>Сколько игр сыграет каждый пилот. По умолчанию 200.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed. The next ones count up from it. The default is 1.</source>
        <translation>Зерно первой игры; у следующих оно растёт на единицу. По умолчанию 1.</translation>
    </message>
    <message>
        <source>Who flies: novice, average or expert. The default is all three.</source>
        <translation>Кто летит: novice, average или expert. По умолчанию все трое.</translation>
    </message>
    <message>
        <source>How many threads play. The default is one for each core.</source>
        <translation>Число потоков. По умолчанию по одному на ядро.</translation>
    </message>
    <message>
        <source>A game is cut off after this long in one level. The default is %1.</source>
        <translation>Через столько секунд на одном уровне игра прерывается. По умолчанию %1.</translation>
    </message>
    <message>
        <source>%1 has no level named &quot;%2&quot;.</source>
        <translation>В %1 нет уровня «%2».</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Есть такие: %1.</translation>
    </message>
    <message>
        <source>The level to start with. The default is the first.</source>
        <translation>С какого уровня начать. По умолчанию с первого.</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>Зерно случайных чисел. По умолчанию 1.</translation>
    </message>
    <message>
        <source>How many sixtieths of a second to play at most. The default is 3600.</source>
        <translation>Наибольшее число тактов по 1/60 секунды. По умолчанию 3600.</translation>
    </message>
    <message>
        <source>Who flies: none, novice, average or expert. The default is none.</source>
        <translation>Кто летит: none, novice, average или expert. По умолчанию none.</translation>
    </message>
    <message>
        <source>Save the game as a replay.</source>
        <translation>Сохранить запись игры.</translation>
    </message>
    <message>
        <source>Save a picture of the last tick.</source>
        <translation>Сохранить снимок последнего такта.</translation>
    </message>
    <message>
        <source>A replay holds up to %1 ticks, and this game is longer.</source>
        <translation>Эта игра длиннее, чем вмещает запись (тактов не больше %1).</translation>
    </message>
    <message>
        <source>A replay file.</source>
        <translation>Файл записи.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Only the studio and play need one.</source>
        <translation>Нет дисплея, чтобы открыть окно. Он нужен только студии и команде play.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file.</source>
        <translation>«%1» — не команда и не файл.</translation>
    </message>
    <message>
        <source>Which game to play: asteroids, which is the default, or dangerous.</source>
        <translation>Какую игру открыть: asteroids (по умолчанию) или dangerous.</translation>
    </message>
    <message>
        <source>There is no display that a window can be opened on: %1</source>
        <translation>Нет дисплея, на котором можно открыть окно: %1</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Команды (у каждой есть своя --help):</translation>
    </message>
    <message numerus="yes">
        <source>%n shared</source>
        <translation>
            <numerusform>%n общий</numerusform>
            <numerusform>%n общих</numerusform>
            <numerusform>%n общих</numerusform>
        </translation>
    </message>
    <message>
        <source>touch</source>
        <translation>касание</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>врозь</translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation>Круче</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>Положе</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Ровно</translation>
    </message>
    <message>
        <source>Straight Ramp</source>
        <translation>Равномерный рост</translation>
    </message>
    <message>
        <source>Slow Start</source>
        <translation>Медленный старт</translation>
    </message>
    <message>
        <source>Fast Start</source>
        <translation>Быстрый старт</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Surges and Lulls</source>
        <translation>Всплески и затишья</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>Пилоты-боты</translation>
    </message>
    <message>
        <source>Median length</source>
        <translation>Длительность, медиана</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>Счёт, медиана</translation>
    </message>
    <message>
        <source>Cut off by the time cap</source>
        <translation>Прервано по времени</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Пройден: %1</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>не дошли</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Гибель</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Time up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Пилот</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Level &quot;%1&quot;</source>
        <translation>Уровень «%1»</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>Не удалось сохранить %1: %2</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Файл %1 уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>не спрошен</translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 takes some of %2, not &quot;%3&quot;.</source>
        <translation>--%1 принимает значения из списка %2, а не «%3».</translation>
    </message>
    <message>
        <source>How many play: 1 or 2. The default is the project&apos;s.</source>
        <translation>Сколько игроков: 1 или 2. По умолчанию — как в проекте.</translation>
    </message>
    <message>
        <source>Kind &quot;%1&quot;</source>
        <translation>Вид «%1»</translation>
    </message>
    <message>
        <source>A web page holds a whole game, so --shape and --size do not go with it.</source>
        <translation>Веб-страница содержит игру целиком, поэтому --shape и --size к ней не относятся.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: предупреждение: %2</translation>
    </message>
    <message>
        <source>Which game a web page plays: asteroids, which is the default, or dangerous.</source>
        <translation>Какая игра будет на веб-странице: asteroids (по умолчанию) или dangerous.</translation>
    </message>
    <message>
        <source>Save the last ten seconds as a looping GIF.</source>
        <translation>Сохранить последние десять секунд как зацикленный GIF.</translation>
    </message>
    <message>
        <source>It has over %1 bodies at once.</source>
        <translation>Число тел в ней превышает %1.</translation>
    </message>
    <message>
        <source>Its bodies have over %1 points in all.</source>
        <translation>Общее число точек в её телах превышает %1.</translation>
    </message>
    <message>
        <source>The page takes over %1 MB.</source>
        <translation>Страница занимает больше %1 МБ.</translation>
    </message>
    <message>
        <source>This game may be slow in a browser, above all on a phone. %1</source>
        <translation>В браузере эта игра может идти медленно, особенно на телефоне. %1</translation>
    </message>
    <message>
        <source>This Starwright was built without its WebAssembly player, so it cannot write web pages. Install these packages, and build it again: %1.</source>
        <translation>Starwright собран без проигрывателя на WebAssembly и потому не может записывать веб-страницы. Установите эти пакеты и соберите его заново: %1.</translation>
    </message>
    <message>
        <source>The page would take over %1 MiB, and so could not be opened again. Delete a mesh or a level first.</source>
        <translation>Страница заняла бы больше %1 МиБ, и её нельзя было бы открыть снова. Сначала удалите модель или уровень.</translation>
    </message>
    <message>
        <source>The last project was not reopened.
%1</source>
        <translation>Последний проект не открылся.
%1</translation>
    </message>
    <message>
        <source>A rule has paused the game. F5 goes on.</source>
        <translation>Правило поставило игру на паузу. F5 — продолжить.</translation>
    </message>
    <message>
        <source>The timeline holds no earlier firing of this rule.</source>
        <translation>На шкале времени нет более ранних срабатываний этого правила.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Топливо</translation>
    </message>
    <message>
        <source>From 100 down to 0, as a bar.</source>
        <translation>От 100 до 0, полосой.</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Боезапас</translation>
    </message>
    <message>
        <source>From 20 down to 0, as a number.</source>
        <translation>От 20 до 0, числом.</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>From 0 up, as a number.</source>
        <translation>От 0 и выше, числом.</translation>
    </message>
    <message>
        <source>zap</source>
        <translation>залп</translation>
    </message>
    <message>
        <source>pickup</source>
        <translation>находка</translation>
    </message>
    <message>
        <source>blast</source>
        <translation>взрыв</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>тревога</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Нужно имя.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already means something else in the rules.</source>
        <translation>«%1» уже означает в правилах что-то другое.</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>turns towards it</source>
        <translation>поворачивается к нему</translation>
    </message>
    <message numerus="yes">
        <source>%n placed bodies</source>
        <translation>
            <numerusform>поставлено %n тело</numerusform>
            <numerusform>поставлено %n тела</numerusform>
            <numerusform>поставлено %n тел</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>range</source>
        <translation>дальность</translation>
    </message>
    <message>
        <source>pull</source>
        <translation>притяжение</translation>
    </message>
    <message>
        <source>beats thrust</source>
        <translation>здесь не вырваться</translation>
    </message>
    <message>
        <source>view</source>
        <translation>обзор</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>стена</translation>
    </message>
    <message>
        <source>Add a Detail</source>
        <translation>Уточнить</translation>
    </message>
    <message>
        <source>Do It Earlier</source>
        <translation>Выполнять раньше</translation>
    </message>
    <message>
        <source>Do It Later</source>
        <translation>Выполнять позже</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>an effect and its details</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>do what?</source>
        <translation>что сделать?</translation>
    </message>
    <message>
        <source>Adds an effect, a condition or a limit to the rule.</source>
        <translation>Добавляет к правилу действие, условие или ограничение.</translation>
    </message>
    <message>
        <source>Adds an effect.</source>
        <translation>Добавляет действие.</translation>
    </message>
    <message>
        <source>ship: %1</source>
        <translation>корабль: %1</translation>
    </message>
    <message>
        <source>bullets: %1</source>
        <translation>пули: %1</translation>
    </message>
    <message>
        <source>Built-in Sounds</source>
        <translation>Встроенные звуки</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>New Counter</source>
        <translation>Новый счётчик</translation>
    </message>
    <message>
        <source>New Sound</source>
        <translation>Новый звук</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Новый вид</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>at a point</source>
        <translation>в точке</translation>
    </message>
    <message>
        <source>A Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>A Random Number</source>
        <translation>Случайное число</translation>
    </message>
    <message>
        <source>The Value Of</source>
        <translation>Значение величины</translation>
    </message>
    <message>
        <source>The Project&apos;s Value</source>
        <translation>Значение проекта</translation>
    </message>
    <message>
        <source>the project&apos;s value</source>
        <translation>значение проекта</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Отлично</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <comment>a quantity, a comparison and a number</comment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Only If</source>
        <translation>Только если</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Иначе</translation>
    </message>
    <message>
        <source>What sets the rule off.</source>
        <translation>Что запускает правило.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>&quot;As soon as&quot; and its conditions</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, если %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a rule&apos;s trigger and its effects</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2; otherwise %3</source>
        <translation>%1: %2; иначе %3</translation>
    </message>
    <message>
        <source>%1 was %2, not %3 %4</source>
        <comment>a quantity, its value, a comparison and a number</comment>
        <translation>%1: было %2, а нужно %3 %4</translation>
    </message>
    <message>
        <source>Adds a property.</source>
        <translation>Добавляет свойство.</translation>
    </message>
    <message>
        <source>A tag. In a rule it stands for every kind that has it.</source>
        <translation>Метка. В правиле она означает все виды, у которых она есть.</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>с меткой %1</translation>
    </message>
    <message>
        <source>New Tag</source>
        <translation>Новая метка</translation>
    </message>
    <message>
        <source>group</source>
        <translation>группа</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>Фигура %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in use:

%2

%3</source>
        <translation>«%1» используется:

%2

%3</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Give either --length or --wins.</source>
        <translation>Укажите либо --length, либо --wins.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 принимает число от %2 до %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a numeric setting of Asteroids nor a number in a kind. The nearest is &quot;%2&quot;.</source>
        <translation>«%1» — не числовая настройка «Астероидов» и не числовое свойство одного из видов. Ближе всего «%2».</translation>
    </message>
    <message>
        <source>The number to find, such as game.difficulty or boss.health.</source>
        <translation>Искомое число, например game.difficulty или boss.health.</translation>
    </message>
    <message>
        <source>The median length of a game that is wanted.</source>
        <translation>Нужная медианная длительность игры.</translation>
    </message>
    <message>
        <source>The share of games that should be won.</source>
        <translation>Нужная доля выигранных игр.</translation>
    </message>
    <message>
        <source>Play this level alone. A setting becomes its override.</source>
        <translation>Играть только этот уровень. Настройка переопределяется для него.</translation>
    </message>
    <message>
        <source>Who flies: novice, average or expert. The default is average.</source>
        <translation>Кто летит: novice, average или expert. По умолчанию average.</translation>
    </message>
    <message>
        <source>Write the project with the value that was found.</source>
        <translation>Записать проект с найденным значением.</translation>
    </message>
    <message>
        <source>Give --vary, with the number to find.</source>
        <translation>Укажите --vary с искомым числом.</translation>
    </message>
    <message>
        <source>Play this level alone.</source>
        <translation>Играть только этот уровень.</translation>
    </message>
    <message>
        <source>%1: %2 lost</source>
        <translation>%1: потерь — %2</translation>
    </message>
    <message>
        <source>the run before</source>
        <translation>прошлый прогон</translation>
    </message>
    <message>
        <source>%1: a real change</source>
        <translation>%1: разница значима</translation>
    </message>
    <message>
        <source>%1: within chance</source>
        <translation>%1: не значимо</translation>
    </message>
    <message>
        <source>Ships lost to: %1</source>
        <translation>Причина потерь: %1</translation>
    </message>
    <message>
        <source>%1 of %2 (%3 %)</source>
        <translation>%1 из %2 (%3 %)</translation>
    </message>
    <message>
        <source>its own %1</source>
        <translation>его %1</translation>
    </message>
    <message>
        <source>it would have over %1 bytes, and so could not be opened again</source>
        <translation>его размер в байтах превысил бы %1, и файл нельзя было бы открыть</translation>
    </message>
    <message>
        <source>To run on Wayland, install Qt&apos;s plugin for it. On Debian and Ubuntu, that is the package qt6-wayland.</source>
        <translation>Для работы в Wayland установите соответствующий модуль Qt. В Debian и Ubuntu это пакет qt6-wayland.</translation>
    </message>
    <message>
        <source>%1 is a replay of %2.</source>
        <translation>%1 — запись игры «%2».</translation>
    </message>
    <message>
        <source>--%1 is for Asteroids, and does not go with --game dangerous.</source>
        <translation>--%1 относится к «Астероидам» и не сочетается с --game dangerous.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Its rotation R, with its size</source>
        <translation>Поворот R и размер</translation>
    </message>
    <message>
        <source>Place t</source>
        <translation>Сдвиг t</translation>
    </message>
    <message>
        <source>Eye −c</source>
        <translation>Камера −c</translation>
    </message>
    <message>
        <source>Camera&apos;s rotation C</source>
        <translation>Поворот камеры C</translation>
    </message>
    <message>
        <source>All four in one 4×3 matrix</source>
        <translation>Всё в одной матрице 4×3</translation>
    </message>
    <message>
        <source>÷ z</source>
        <translation>÷ z</translation>
    </message>
    <message>
        <source>× focal length</source>
        <translation>× фокус. расст.</translation>
    </message>
    <message>
        <source>+ centre: pixel</source>
        <translation>+ центр: пиксель</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: IN must end in .json, .svg, .svgz, .obj, .txt, .csv, .tsv or .html, or be a preset such as preset:lander.</source>
        <translation>«%1» не прочитать: имя IN должно кончаться на .json, .svg, .svgz, .obj, .txt, .csv, .tsv или .html либо называть шаблон, например preset:lander.</translation>
    </message>
    <message>
        <source>the other player</source>
        <translation>другой игрок</translation>
    </message>
    <message>
        <source>Won by player %1</source>
        <translation>Победы игрока %1</translation>
    </message>
    <message>
        <source>Round decided: %1</source>
        <translation>Раунд доигран: %1</translation>
    </message>
    <message>
        <source>A Detail of “%1”</source>
        <translation>Уточнить «%1»</translation>
    </message>
    <message>
        <source>No such file. The preset is preset:%1</source>
        <translation>Такого файла нет. Шаблон называется preset:%1</translation>
    </message>
    <message>
        <source>Export a Clip</source>
        <translation>Экспорт ролика</translation>
    </message>
    <message>
        <source>Plain Asteroids</source>
        <translation>Простые «Астероиды»</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>A looping GIF of %1 s, at true speed.</source>
        <translation>Зацикленный GIF длиной %1 с, с настоящей скоростью.</translation>
    </message>
    <message>
        <source>A clip must end after it starts, and may last up to %1 s.</source>
        <translation>Ролик должен кончаться после начала и длиться не больше %1 с.</translation>
    </message>
    <message>
        <source>From second</source>
        <translation>С секунды</translation>
    </message>
    <message>
        <source>To second</source>
        <translation>До секунды</translation>
    </message>
    <message>
        <source>Copy As</source>
        <translation>Копировать как</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Nose points</source>
        <translation>Нос смотрит</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>What the points, which lie in [-1..1], are multiplied by</source>
        <translation>На что умножаются точки, лежащие в [-1..1]</translation>
    </message>
    <message>
        <source>What is copied</source>
        <translation>Что будет скопировано</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Все фигуры</translation>
    </message>
    <message>
        <source>All shapes and meshes</source>
        <translation>Все фигуры и модели</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Pixels a side</source>
        <translation>Сторона в пикселях</translation>
    </message>
    <message>
        <source>For another project, or for a game of your own.</source>
        <translation>Для другого проекта или вашей собственной игры.</translation>
    </message>
    <message>
        <source>For a drawing program. It imports back to the same points.</source>
        <translation>Для графического редактора. При импорте обратно получатся те же точки.</translation>
    </message>
    <message>
        <source>For a 3D program. A shape becomes the solid that it is in Dangerous. Colours go into an .mtl file beside it.</source>
        <translation>Для 3D-редактора. Фигура станет объёмной, как в Dangerous. Цвета попадут в файл .mtl рядом.</translation>
    </message>
    <message>
        <source>The game&apos;s colours on a transparent background, with a square for each shape.</source>
        <translation>Цвета игры на прозрачном фоне, по квадрату на фигуру.</translation>
    </message>
    <message>
        <source>A mesh goes only into JSON or OBJ.</source>
        <translation>Модель можно записать только в JSON или OBJ.</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>фигуры</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Game controls</source>
        <translation>Управление в играх</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выделить всё</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Сдвинуть на шаг</translation>
    </message>
    <message>
        <source>In a rule: the next part, a number&apos;s value</source>
        <translation>В правиле: соседняя часть, значение числа</translation>
    </message>
    <message>
        <source>In a rule: a part&apos;s menu</source>
        <translation>В правиле: меню части</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Показать целиком</translation>
    </message>
    <message>
        <source>Cancel, or back to the game</source>
        <translation>Отмена или возврат в игру</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Перемотать назад</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Move Curve Points</source>
        <translation>сдвиг точек кривой</translation>
    </message>
    <message>
        <source>Insert Curve Point</source>
        <translation>вставка точки кривой</translation>
    </message>
    <message>
        <source>Delete Curve Points</source>
        <translation>удаление точек кривой</translation>
    </message>
    <message>
        <source>Drag to move the point. Shift+click adds it to the selection, Delete removes it, arrows nudge it.</source>
        <translation>Перетащите точку. Shift+щелчок добавит её к выделению, Delete удалит, стрелки сдвинут.</translation>
    </message>
    <message>
        <source>Double-click inserts a point. Drag to select several. The wheel zooms; with Shift, only from side to side.</source>
        <translation>Двойной щелчок вставляет точку, рамка выделяет несколько. Колесо меняет масштаб, с Shift — только по горизонтали.</translation>
    </message>
    <message>
        <source>A curve keeps at least one point.</source>
        <translation>У кривой должна остаться хотя бы одна точка.</translation>
    </message>
    <message>
        <source>Move Bodies</source>
        <translation>сдвиг тел</translation>
    </message>
    <message>
        <source>Place Body</source>
        <translation>добавление тела</translation>
    </message>
    <message>
        <source>Delete Bodies</source>
        <translation>удаление тел</translation>
    </message>
    <message>
        <source>Drag to move the body. Click for its grips, and again for the body below. Shift+click adds to the selection.</source>
        <translation>Тяните тело. Щелчок — маркеры, ещё один — тело под ним. Shift+щелчок добавляет к выделению.</translation>
    </message>
    <message>
        <source>Double-click places another like the last. Drag to select several. The wheel zooms, and right-click opens a menu.</source>
        <translation>Двойной щелчок ставит тело, такое же, как последнее. Тяните, чтобы выделить несколько. Колесо меняет масштаб, правая кнопка открывает меню.</translation>
    </message>
    <message>
        <source>Move Vertices</source>
        <translation>сдвиг вершин</translation>
    </message>
    <message>
        <source>Insert Vertex</source>
        <translation>вставка вершины</translation>
    </message>
    <message>
        <source>Delete Vertices</source>
        <translation>удаление вершин</translation>
    </message>
    <message>
        <source>Drag to move the vertex. Shift+click adds it to the selection, Delete removes it, arrows nudge it.</source>
        <translation>Перетащите вершину. Shift+щелчок добавит её к выделению, Delete удалит, стрелки сдвинут.</translation>
    </message>
    <message>
        <source>Double-click inserts a vertex. Drag to select several. The wheel zooms, and right-click opens a menu.</source>
        <translation>Двойной щелчок вставляет вершину, рамка выделяет несколько. Колесо меняет масштаб, правая кнопка открывает меню.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Прервать игру</translation>
    </message>
    <message>
        <source>fires it</source>
        <translation>стреляет им</translation>
    </message>
    <message>
        <source>it arrives in waves</source>
        <translation>он прилетает волнами</translation>
    </message>
    <message>
        <source>One More</source>
        <translation>Ещё один</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>At the Left Alone</source>
        <translation>Только слева</translation>
    </message>
    <message>
        <source>At the Right Alone</source>
        <translation>Только справа</translation>
    </message>
    <message>
        <source>At the Top Alone</source>
        <translation>Только вверху</translation>
    </message>
    <message>
        <source>At the Bottom Alone</source>
        <translation>Только внизу</translation>
    </message>
    <message>
        <source>without “%1”</source>
        <translation>без свойства «%1»</translation>
    </message>
    <message>
        <source>at the left it %1, at the right it %2, at the top it %3, at the bottom it %4</source>
        <translation>слева %1, справа %2, вверху %3, внизу %4</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>фигура %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind and what a level changes of it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change a kind here…</source>
        <translation>Изменить вид здесь…</translation>
    </message>
    <message>
        <source>Gives a kind another property in this level alone.</source>
        <translation>Даёт виду другое свойство только на этом уровне.</translation>
    </message>
    <message>
        <source>--hold takes a key with the tick in which it goes down and a later one in which it is up, as in fire@40-41, not &quot;%1&quot;.</source>
        <translation>--hold принимает клавишу с тактом, на котором она нажата, и более поздним, на котором отпущена, например fire@40-41, а не «%1».</translation>
    </message>
    <message>
        <source>--pointer takes two numbers from -%1 to %1, as in 120,-40, not &quot;%2&quot;.</source>
        <translation>--pointer принимает два числа от -%1 до %1, например 120,-40, а не «%2».</translation>
    </message>
    <message>
        <source>Keys that the first player holds: some of left,right,up,down,thrust,fire,special. Dangerous has climb,dive,brake,cruise in place of up,down,special. A key such as fire@40-45 is down from tick 40 until just before tick 45.</source>
        <translation>Клавиши, которые держит первый игрок: любые из left,right,up,down,thrust,fire,special. В Dangerous вместо up,down,special есть climb,dive,brake,cruise. Клавиша вида fire@40-45 нажата с такта 40 и отпущена на такте 45.</translation>
    </message>
    <message>
        <source>Where the first player points, on the field.</source>
        <translation>Куда на поле указывает первый игрок.</translation>
    </message>
    <message>
        <source>No hit: these two do not hurt each other.</source>
        <translation>Попадания нет: они друг другу не вредят.</translation>
    </message>
    <message>
        <source>No hit: the ship is in god mode.</source>
        <translation>Попадания нет: корабль неуязвим.</translation>
    </message>
    <message>
        <source>No hit: the level is over.</source>
        <translation>Попадания нет: уровень окончен.</translation>
    </message>
    <message>
        <source>No hit: this was god mode&apos;s last tick.</source>
        <translation>Попадания нет: последний такт неуязвимости.</translation>
    </message>
    <message>
        <source>No hit yet: one has only just appeared.</source>
        <translation>Попадания ещё нет: тело только появилось.</translation>
    </message>
    <message>
        <source>pace</source>
        <comment>the name of a new curve</comment>
        <translation>темп</translation>
    </message>
    <message>
        <source>If you delete it, each of these loses the part that needs it. A rule that cannot do without it goes altogether.</source>
        <translation>При удалении всё перечисленное лишится зависящей от этого части. Правило, которому без неё не обойтись, исчезнет целиком.</translation>
    </message>
    <message>
        <source>moves along it</source>
        <translation>движется по нему</translation>
    </message>
    <message>
        <source>Paint Bodies</source>
        <translation>расстановка кистью</translation>
    </message>
    <message>
        <source>The outlines cross each other too often.</source>
        <translation>Контуры слишком часто пересекаются.</translation>
    </message>
    <message>
        <source>A wall reaches no farther than %1 units from its centre.</source>
        <translation>Стена не может отходить от своего центра дальше чем на %1 единиц.</translation>
    </message>
    <message>
        <source>Rocks and saucers could not get into the cave, so they no longer arrive by themselves.</source>
        <translation>Астероиды и тарелки не смогли бы попасть в пещеру, поэтому сами они больше не прилетают.</translation>
    </message>
    <message>
        <source>Nothing would be left of the wall.</source>
        <translation>От стены ничего бы не осталось.</translation>
    </message>
    <message>
        <source>There is no closed wall there to cut. Turn Cut Out off to draw one.</source>
        <translation>Здесь нет замкнутой стены, из которой можно вырезать. Чтобы нарисовать её, выключите «Вырез».</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Path %1 of %2</source>
        <translation>Контур %1 из %2</translation>
    </message>
    <message>
        <source>Path counter</source>
        <translation>Счётчик контуров</translation>
    </message>
    <message>
        <source>Select two or more closed paths first. Shift+click adds one.</source>
        <translation>Сначала выделите хотя бы два замкнутых контура. Shift+щелчок добавляет контур.</translation>
    </message>
    <message>
        <source>At most %1 paths can be combined at once.</source>
        <translation>За один раз можно обработать не больше %1 контуров.</translation>
    </message>
    <message>
        <source>These paths cross too often to be combined.</source>
        <translation>У этих контуров слишком много пересечений.</translation>
    </message>
    <message>
        <source>Nothing would be left of these paths.</source>
        <translation>От этих контуров ничего не останется.</translation>
    </message>
    <message>
        <source>That would leave an island inside a hole. Draw the island as a path of its own.</source>
        <translation>Внутри выреза остался бы островок. Нарисуйте его отдельным контуром.</translation>
    </message>
    <message>
        <source>Click to select the path, and drag to move it. Shift+click adds it, and Shift+drag boxes vertices.</source>
        <translation>Щелчок выделяет контур, перетаскивание двигает его. С Shift щелчок добавляет контур, а рамка выделяет вершины.</translation>
    </message>
    <message>
        <source>A shape keeps at least two points. To start afresh, use Redraw in the Modify menu above the canvas.</source>
        <translation>В фигуре остаётся не меньше двух точек. Чтобы начать заново, выберите «Перерисовать» в меню «Изменить» над холстом.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than %2 pixels wide or high.</source>
        <translation>Ширина или высота «%1» больше %2 пикселей.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture: %2</source>
        <translation>Не удалось прочитать «%1» как картинку: %2</translation>
    </message>
    <message>
        <source>state%1</source>
        <comment>the name of a new state</comment>
        <translation>состояние%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a state of that name already.</source>
        <translation>У вида «%1» уже есть состояние с таким именем.</translation>
    </message>
    <message>
        <source>A kind, or a tag.</source>
        <translation>Вид или метка.</translation>
    </message>
    <message>
        <source>A state.</source>
        <translation>Состояние.</translation>
    </message>
    <message>
        <source>What is tested. You can also type a whole test here, such as y &gt; 300 or y &lt; -300.</source>
        <translation>Что проверяется. Сюда можно ввести и всё условие, например y &gt; 300 or y &lt; -300.</translation>
    </message>
    <message>
        <source>cut its rods</source>
        <translation>убрать свои стержни</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Set in Each New Body</source>
        <translation>Задать каждому новому телу</translation>
    </message>
    <message>
        <source>It is worked out for each new body. In a formula, index counts those from 0.</source>
        <translation>Вычисляется для каждого нового тела. В формуле index — его номер, начиная с 0.</translation>
    </message>
    <message>
        <source>A Detail Of</source>
        <translation>Уточнить действие</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Players and View</source>
        <translation>Игроки и обзор</translation>
    </message>
    <message>
        <source>New State</source>
        <translation>Новое состояние</translation>
    </message>
    <message>
        <source>Adds %2 to %1.</source>
        <translation>Прибавляет %2 к %1.</translation>
    </message>
    <message>
        <source>Sets %1 to %2.</source>
        <translation>Задаёт %1 = %2.</translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <comment>a body, and what it is to do</comment>
        <translation>заставить %1 %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>Turn or Reverse</source>
        <translation>Поворот или разворот</translation>
    </message>
    <message>
        <source>Size, Colour or Shape</source>
        <translation>Размер, цвет или фигура</translation>
    </message>
    <message>
        <source>Go to a State</source>
        <translation>Перейти в состояние</translation>
    </message>
    <message>
        <source>every way</source>
        <translation>во все стороны</translation>
    </message>
    <message>
        <source>Move with the Stick or the Arrows</source>
        <translation>Двигаться по стику или стрелкам</translation>
    </message>
    <message>
        <source>Move with the Pointer</source>
        <translation>Двигаться за указателем</translation>
    </message>
    <message>
        <source>%1 was %2, not %3</source>
        <comment>a state&apos;s name, and two states</comment>
        <translation>%1: было %2, а нужно %3</translation>
    </message>
    <message>
        <source>the body for “%1” is not there</source>
        <translation>нет тела, которое означает «%1»</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <comment>a kind</comment>
        <translation>нет ни одного тела «%1»</translation>
    </message>
    <message>
        <source>a body that it reads is not there</source>
        <translation>нет тела, которое оно читает</translation>
    </message>
    <message>
        <source>On entering</source>
        <comment>a state</comment>
        <translation>При входе в состояние</translation>
    </message>
    <message>
        <source>Limit the Rule</source>
        <translation>Ограничить правило</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без цвета</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The value of this curve now. The Curves tab shapes it.</source>
        <translation>Текущее значение этой кривой. Её меняют на вкладке «Кривые».</translation>
    </message>
    <message>
        <source>A counter of which each body has its own.</source>
        <translation>Счётчик, который у каждого тела свой.</translation>
    </message>
    <message>
        <source>One of the project&apos;s counters.</source>
        <translation>Один из счётчиков проекта.</translation>
    </message>
    <message>
        <source>Let the number change its sign.</source>
        <translation>Разрешить числу сменить знак.</translation>
    </message>
    <message>
        <source>%1 has no effect: the games went alike at every value from %2 to %3.</source>
        <translation>%1 ни на что не влияет: при всех значениях от %2 до %3 игры шли одинаково.</translation>
    </message>
    <message>
        <source>The target is out of reach from %4 to %5. The nearest result was %1, with %2 at %3.</source>
        <translation>При значениях от %4 до %5 цель недостижима. Ближайший результат — %1, когда %2 равно %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (in %n games)</source>
        <translation>
            <numerusform>%1 (в %n игре)</numerusform>
            <numerusform>%1 (в %n играх)</numerusform>
            <numerusform>%1 (в %n играх)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: warning: the pilots found no control that changes anything</source>
        <translation>%1: предупреждение: пилоты не нашли управления, которое на что-то влияет</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Корабль</translation>
    </message>
    <message>
        <source>It turns, thrusts and fires.</source>
        <translation>Поворачивает, разгоняется и стреляет.</translation>
    </message>
    <message>
        <source>A copy of the whole game, to change as you like.</source>
        <translation>Копия всей игры: меняйте её как хотите.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>What is the player?</source>
        <translation>Кем управляет игрок?</translation>
    </message>
    <message>
        <source>Or start from a whole game:</source>
        <translation>Или начните с готовой игры:</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта игра</translation>
    </message>
    <message>
        <source>waits</source>
        <comment>a body&apos;s rule</comment>
        <translation>ждёт</translation>
    </message>
    <message>
        <source>%1 s more</source>
        <translation>ещё %1 с</translation>
    </message>
    <message>
        <source>Player, in Place of the Ship</source>
        <translation>Игрок вместо корабля</translation>
    </message>
    <message>
        <source>Enemy</source>
        <comment>a submenu of kinds</comment>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Hatched: never reached</source>
        <translation>Штриховка: сюда добраться не удалось</translation>
    </message>
    <message>
        <source>track</source>
        <translation>трасса</translation>
    </message>
    <message>
        <source>To put a body on it, add “move along” to one of its kind&apos;s rules.</source>
        <translation>Чтобы поставить на неё тело, добавьте в правило его вида «двигаться по трассе».</translation>
    </message>
    <message>
        <source>What was selected now follows this track.</source>
        <translation>Выделенное теперь движется по этой трассе.</translation>
    </message>
    <message>
        <source>%1–%2 %</source>
        <translation>%1–%2 %</translation>
    </message>
    <message>
        <source>charge at …</source>
        <translation>броситься на …</translation>
    </message>
    <message>
        <source>It leaves any track, turns towards the nearest of a kind, and moves forwards.</source>
        <translation>Сходит с трассы, поворачивает к ближайшему телу вида и движется вперёд.</translation>
    </message>
    <message>
        <source>flee from …</source>
        <translation>убегать от …</translation>
    </message>
    <message>
        <source>It leaves any track, turns away from the nearest of a kind, and moves forwards.</source>
        <translation>Сходит с трассы, отворачивает от ближайшего тела вида и движется вперёд.</translation>
    </message>
    <message>
        <source>likely between</source>
        <translation>вероятно, в пределах</translation>
    </message>
    <message>
        <source>The middle half</source>
        <translation>Средняя половина</translation>
    </message>
    <message>
        <source>IN is a .json, .svg, .svgz, .obj, .txt, .csv, .tsv or .html file, or a preset. OUT is .json, .svg, .obj, .png, .html, or .zip for a web page with a cover picture. For a web page, IN may be a replay.</source>
        <translation>IN — файл .json, .svg, .svgz, .obj, .txt, .csv, .tsv или .html либо шаблон. OUT — .json, .svg, .obj, .png, .html или .zip для веб-страницы с обложкой. Для веб-страницы IN может быть записью.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: OUT must end in .json, .svg, .obj, .png, .html or .zip.</source>
        <translation>«%1» нельзя записать: OUT должен оканчиваться на .json, .svg, .obj, .png, .html или .zip.</translation>
    </message>
    <message>
        <source>--game is for a web page: OUT must end in .html or .zip.</source>
        <translation>--game нужен для веб-страницы: OUT должен оканчиваться на .html или .zip.</translation>
    </message>
    <message>
        <source>Groups of games</source>
        <translation>Группы игр</translation>
    </message>
    <message>
        <source>Background</source>
        <comment>a submenu of kinds</comment>
        <translation>Фон</translation>
    </message>
    <message>
        <source>it is the music there</source>
        <translation>там играет эта мелодия</translation>
    </message>
    <message>
        <source>Cheerful</source>
        <comment>a tune</comment>
        <translation>Весёлая</translation>
    </message>
    <message>
        <source>Bright and bouncy, in a major key.</source>
        <translation>Светлая и задорная, в мажоре.</translation>
    </message>
    <message>
        <source>Heroic</source>
        <comment>a tune</comment>
        <translation>Героическая</translation>
    </message>
    <message>
        <source>A march for brass and a snare drum.</source>
        <translation>Марш для духовых и малого барабана.</translation>
    </message>
    <message>
        <source>Driving</source>
        <comment>a tune</comment>
        <translation>Напористая</translation>
    </message>
    <message>
        <source>Fast and in a minor key, over a running bass.</source>
        <translation>Быстрая, в миноре, с бегущим басом.</translation>
    </message>
    <message>
        <source>Tense</source>
        <comment>a tune</comment>
        <translation>Тревожная</translation>
    </message>
    <message>
        <source>Dark and halting, for danger.</source>
        <translation>Мрачная и отрывистая, для опасных мест.</translation>
    </message>
    <message>
        <source>Mysterious</source>
        <comment>a tune</comment>
        <translation>Таинственная</translation>
    </message>
    <message>
        <source>Slow bells with an echo.</source>
        <translation>Медленные колокольчики с эхом.</translation>
    </message>
    <message>
        <source>Calm</source>
        <comment>a tune</comment>
        <translation>Спокойная</translation>
    </message>
    <message>
        <source>Slow and soft, in a major key.</source>
        <translation>Медленная и мягкая, в мажоре.</translation>
    </message>
    <message>
        <source>tune</source>
        <translation>мелодия</translation>
    </message>
    <message>
        <source>It is the game&apos;s music.</source>
        <translation>Это музыка всей игры.</translation>
    </message>
    <message>
        <source>It plays in %1.</source>
        <translation>Она играет на уровнях: %1.</translation>
    </message>
    <message>
        <source>It plays when a rule changes the music to it.</source>
        <translation>Она играет, когда её включает правило.</translation>
    </message>
    <message>
        <source>It plays nowhere in the game yet. Choose a place, or let a rule change the music.</source>
        <translation>В игре она пока не звучит. Выберите, где ей играть, или включите её правилом.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>New Tune</source>
        <translation>Новая мелодия</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>тишину</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Усилитель</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <comment>a quantity, and its value</comment>
        <translation>%1: было %2</translation>
    </message>
    <message>
        <source>Add a Frame After It</source>
        <translation>Добавить кадр после него</translation>
    </message>
    <message>
        <source>An animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Play as many games where they are slow, for a narrower interval.</source>
        <translation>Играть столько же игр, даже если они медленные, чтобы сузить интервал.</translation>
    </message>
    <message>
        <source>the %1 key is %2</source>
        <comment>a key, and whether it is held</comment>
        <translation>клавиша «%1» %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a distance, and a place near a body</comment>
        <translation>в %1 %2</translation>
    </message>
    <message>
        <source>it %1 %2 %3</source>
        <comment>finds or does not find; a kind; a place</comment>
        <translation>%3 %1: %2</translation>
    </message>
    <message>
        <source>A Key Is Held</source>
        <translation>Клавиша нажата</translation>
    </message>
    <message>
        <source>It Finds a Body</source>
        <translation>Рядом есть тело</translation>
    </message>
    <message>
        <source>the %1 key was held</source>
        <translation>клавиша «%1» была нажата</translation>
    </message>
    <message>
        <source>the %1 key was not held</source>
        <translation>клавиша «%1» не была нажата</translation>
    </message>
    <message>
        <source>it found %1 %2</source>
        <comment>a kind, and a place near a body</comment>
        <translation>%2 найдено: %1</translation>
    </message>
    <message>
        <source>it did not find %1 %2</source>
        <comment>a kind, and a place near a body</comment>
        <translation>%2 не найдено: %1</translation>
    </message>
    <message>
        <source>A Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Then type any test in place of the 1.</source>
        <translation>Затем впишите любую проверку вместо 1.</translation>
    </message>
    <message>
        <source>From %4 to %5 there are results on both sides of the target, but no try met it. The nearest result was %1, with %2 at %3.</source>
        <translation>При значениях от %4 до %5 есть результаты по обе стороны от цели, но ни одна попытка в неё не попала. Ближайший результат: %1, при %2, равном %3.</translation>
    </message>
    <message>
        <source>%1 at (%2, %3)</source>
        <comment>a kind, and a body&apos;s x and y</comment>
        <translation>%1 в точке (%2; %3)</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Правило %1</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>From 60 down to 0. A rule of the game takes 1 each second.</source>
        <translation>От 60 до 0. Правило игры отнимает по 1 в секунду.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>A hidden number. Each body has its own.</source>
        <translation>Скрытое число. У каждого тела оно своё.</translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>В другой раз повезёт</translation>
    </message>
    <message>
        <source>Alt+← does this too.</source>
        <translation>То же делает Alt+←.</translation>
    </message>
    <message>
        <source>Alt+→ does this too.</source>
        <translation>То же делает Alt+→.</translation>
    </message>
    <message>
        <source>Duplicate the Effect</source>
        <translation>Дублировать действие</translation>
    </message>
    <message>
        <source>Rename the tag in every kind and rule:</source>
        <translation>Переименовать метку во всех видах и правилах:</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>картинка</translation>
    </message>
    <message>
        <source>The game&apos;s picture</source>
        <translation>Картинка игры</translation>
    </message>
    <message>
        <source>Nothing matches “%1”</source>
        <translation>Ничего не найдено: «%1»</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Поиск: %1</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Печатайте для поиска</translation>
    </message>
    <message>
        <source>Set a Value To</source>
        <translation>Задать значение</translation>
    </message>
    <message>
        <source>Add to a Value</source>
        <translation>Прибавить к значению</translation>
    </message>
</context>
<context>
    <name>sw::ArrangeCommands</name>
    <message>
        <source>Select the bodies to repeat first.</source>
        <translation>Сначала выделите тела, которые нужно повторить.</translation>
    </message>
    <message>
        <source>Each player has a ship already. Select something else to repeat.</source>
        <translation>У каждого игрока уже есть корабль. Выделите для повтора что-нибудь другое.</translation>
    </message>
    <message>
        <source>Repeat in Rows and Columns</source>
        <translation>Повтор рядами и столбцами</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>Шаг столбцов</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>Шаг рядов</translation>
    </message>
    <message>
        <source>Stagger, %</source>
        <translation>Сдвиг рядов, %</translation>
    </message>
    <message>
        <source>Repeat Round a Centre</source>
        <translation>Повтор по кругу</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Arc, degrees</source>
        <translation>Дуга, градусы</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>Центр x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>Центр y</translation>
    </message>
    <message>
        <source>A level holds up to %L1 bodies, so nothing is added.</source>
        <translation>На уровне может быть до %L1 тел, поэтому ничего не добавлено.</translation>
    </message>
    <message numerus="yes">
        <source>%n bodies in all.</source>
        <translation>
            <numerusform>Всего %n тело.</numerusform>
            <numerusform>Всего %n тела.</numerusform>
            <numerusform>Всего %n тел.</numerusform>
        </translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>По левому краю</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>По правому краю</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>По верхнему краю</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>По середине</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>По нижнему краю</translation>
    </message>
    <message>
        <source>Distribute Across</source>
        <translation>Распределить по горизонтали</translation>
    </message>
    <message>
        <source>Distribute Down</source>
        <translation>Распределить по вертикали</translation>
    </message>
    <message>
        <source>Centre Across the Field</source>
        <translation>В центр поля по горизонтали</translation>
    </message>
    <message>
        <source>Centre Down the Field</source>
        <translation>В центр поля по вертикали</translation>
    </message>
</context>
<context>
    <name>sw::BalanceDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>правило %1</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Пилот</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Target&apos;s value</source>
        <translation>Значение цели</translation>
    </message>
    <message>
        <source>Number to vary</source>
        <translation>Подбираемое число</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>should last this many seconds</source>
        <translation>должен продержаться, секунд:</translation>
    </message>
    <message>
        <source>should win this many games in 100</source>
        <translation>должен выигрывать, игр из 100:</translation>
    </message>
    <message>
        <source>Play the whole game, or one level alone</source>
        <translation>Играть всю игру или только один уровень</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Подбирать</translation>
    </message>
    <message>
        <source>These players are simulated: people will differ.</source>
        <translation>Это боты: люди сыграют иначе.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1 (сейчас %2)</translation>
    </message>
    <message>
        <source>Find the Value</source>
        <translation>Найти значение</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>At %1, the median of %2 fresh games was %3 s. The true one is likely between %4 and %5 s.</source>
        <translation>При значении %1 медиана — %3 с (новых игр: %2). Истинная, скорее всего, от %4 до %5 с.</translation>
    </message>
    <message>
        <source>At %1, %3 % of %2 fresh games were won. The true share is likely between %4 and %5 %.</source>
        <translation>При значении %1 доля побед — %3 % (новых игр: %2). Истинная доля, скорее всего, от %4 до %5 %.</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>условие</translation>
    </message>
    <message>
        <source>This number has no effect: the games went alike at every value from %1 to %2.</source>
        <translation>Это число ни на что не влияет: при всех значениях от %1 до %2 игры шли одинаково.</translation>
    </message>
    <message>
        <source>%1 Values from %2 to %3 were tried.</source>
        <translation>%1 Испробованы значения от %2 до %3.</translation>
    </message>
    <message>
        <source>The target is out of reach from %2 to %3, and this came nearest. %1</source>
        <translation>При значениях от %2 до %3 цель недостижима. Вот ближайший результат. %1</translation>
    </message>
    <message>
        <source>It may change its sign</source>
        <translation>Может сменить знак</translation>
    </message>
    <message>
        <source>Otherwise it plays fewer games where they are slow, to be done within about a minute</source>
        <translation>Иначе медленных игр будет сыграно меньше, чтобы уложиться примерно в минуту</translation>
    </message>
    <message>
        <source>Take longer, for a narrower interval</source>
        <translation>Искать дольше, чтобы сузить интервал</translation>
    </message>
    <message>
        <source>From %2 to %3 there are results on both sides of the target, but no try met it. This came nearest. %1</source>
        <translation>При значениях от %2 до %3 есть результаты по обе стороны от цели, но ни одна попытка в неё не попала. Вот ближайший результат. %1</translation>
    </message>
</context>
<context>
    <name>sw::BalancePlot</name>
    <message>
        <source>Result against value</source>
        <translation>Зависимость результата от значения</translation>
    </message>
    <message>
        <source>Median length, s</source>
        <translation>Медианная длительность, с</translation>
    </message>
    <message>
        <source>Games won, %</source>
        <translation>Выиграно игр, %</translation>
    </message>
</context>
<context>
    <name>sw::BindingsDialog</name>
    <message>
        <source>Controls of %1</source>
        <translation>Управление: %1</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Gamepad (none connected)</source>
        <translation>Геймпад (не подключён)</translation>
    </message>
    <message>
        <source>That key is taken by the menus. Press another.</source>
        <translation>Эта клавиша занята в меню. Нажмите другую.</translation>
    </message>
    <message>
        <source>%1 was taken from &quot;%2&quot;.</source>
        <translation>%1 больше не отвечает за «%2».</translation>
    </message>
    <message>
        <source>Press…</source>
        <translation>Нажмите…</translation>
    </message>
    <message>
        <source>Press a key or a button. Backspace leaves the place empty, and Esc keeps it as it is.</source>
        <translation>Нажмите клавишу или кнопку. Backspace очистит ячейку, Esc оставит как есть.</translation>
    </message>
    <message>
        <source>Click a place to change it. Letters go by their place on the keyboard, in any layout. The left stick always steers.</source>
        <translation>Щёлкните ячейку, чтобы изменить её. Буквы определяются по месту на клавиатуре, в любой раскладке. Левый стик рулит всегда.</translation>
    </message>
    <message>
        <source>Whose controls</source>
        <translation>Чьё управление</translation>
    </message>
</context>
<context>
    <name>sw::BoardTools</name>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Turning Symmetry</source>
        <translation>Поворотная симметрия</translation>
    </message>
    <message>
        <source>Mirror: whatever is done on one side is done on the other</source>
        <translation>Зеркало: всё, что делается с одной стороны, повторяется с другой</translation>
    </message>
    <message>
        <source>Whatever is done is repeated round the centre.</source>
        <translation>Всё, что вы делаете, повторяется вокруг центра.</translation>
    </message>
    <message>
        <source>Snap to the grid. Ctrl inverts it</source>
        <translation>Привязка к сетке. Ctrl переключает её</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Подложка</translation>
    </message>
    <message>
        <source>Shows a picture to trace, or another shape, behind this one.</source>
        <translation>Показывает под фигурой картинку для обводки или другую фигуру.</translation>
    </message>
    <message>
        <source>No Turning Symmetry</source>
        <translation>Без поворотной симметрии</translation>
    </message>
    <message numerus="yes">
        <source>%n Times Round the Centre</source>
        <translation>
            <numerusform>%n раз вокруг центра</numerusform>
            <numerusform>%n раза вокруг центра</numerusform>
            <numerusform>%n раз вокруг центра</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Number…</source>
        <translation>Другое число…</translation>
    </message>
    <message>
        <source>Times round the centre</source>
        <translation>Повторов вокруг центра</translation>
    </message>
    <message>
        <source>Trace a Picture…</source>
        <translation>Обвести картинку…</translation>
    </message>
    <message>
        <source>Turn the Picture</source>
        <translation>Повернуть картинку</translation>
    </message>
    <message>
        <source>Remove the Picture</source>
        <translation>Убрать картинку</translation>
    </message>
    <message>
        <source>The Ship under Its Flame</source>
        <translation>Корабль под его пламенем</translation>
    </message>
    <message>
        <source>No Other Shape</source>
        <translation>Без другой фигуры</translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation>Обвести картинку</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Картинки (%1)</translation>
    </message>
</context>
<context>
    <name>sw::BodyForm</name>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Место, x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>Место, y</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Скорость, x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Скорость, y</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Трение</translation>
    </message>
    <message>
        <source>Angle, degrees</source>
        <translation>Угол в градусах</translation>
    </message>
    <message>
        <source>Spin, degrees a second</source>
        <translation>Вращение, градусов в секунду</translation>
    </message>
    <message>
        <source>Angle, spin</source>
        <translation>Угол, вращ.</translation>
    </message>
    <message>
        <source>Lifetime, s</source>
        <translation>Срок, с</translation>
    </message>
    <message>
        <source>Change Bodies</source>
        <translation>изменение тел</translation>
    </message>
    <message>
        <source>default</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Its kind&apos;s shape</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>разные</translation>
    </message>
    <message>
        <source>Leave it empty for the value that the body&apos;s kind has.</source>
        <translation>Оставьте пустым, чтобы взять значение у вида этого тела.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Неуязвимо</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>More properties…</source>
        <translation>Другие свойства…</translation>
    </message>
    <message>
        <source>More properties</source>
        <translation>Другие свойства</translation>
    </message>
    <message>
        <source>its %1 starts at %2</source>
        <comment>a body&apos;s own counter</comment>
        <translation>счётчик %1 начинается с %2</translation>
    </message>
</context>
<context>
    <name>sw::BodyInspector</name>
    <message>
        <source>The chosen body</source>
        <translation>Выбранное тело</translation>
    </message>
    <message>
        <source>The body&apos;s values</source>
        <translation>Значения тела</translation>
    </message>
    <message>
        <source>Beside each value is the rule that last set it. A click on that, or Enter, rewinds to then.</source>
        <translation>Рядом со значением — правило, задавшее его последним. Щелчок по нему или Enter перематывает туда.</translation>
    </message>
    <message>
        <source>Back to All Bodies</source>
        <translation>Ко всем телам</translation>
    </message>
    <message>
        <source>Lets all bodies light the rules again.</source>
        <translation>Правила снова подсвечиваются от всех тел.</translation>
    </message>
    <message>
        <source>It is not on the field now</source>
        <translation>Тела сейчас нет на поле</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <comment>a kind, and which of its bodies</comment>
        <translation>%1, %2 из %3</translation>
    </message>
    <message>
        <source>%1: reading its past…</source>
        <translation>%1: читается прошлое…</translation>
    </message>
    <message>
        <source>a rule that has been deleted</source>
        <translation>удалённое правило</translation>
    </message>
</context>
<context>
    <name>sw::BufferView</name>
    <message>
        <source>Collision buffer</source>
        <translation>Буфер столкновений</translation>
    </message>
    <message>
        <source>A white pixel belongs to both bodies, and is a hit. Rings mark crossings, and pink a fast body&apos;s move.</source>
        <translation>Белый пиксель принадлежит обоим телам: это столкновение. Кольца — пересечения рёбер, розовым показан путь быстрого тела.</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>%1, gap cut</source>
        <translation>%1, зазор сокращён</translation>
    </message>
</context>
<context>
    <name>sw::CollisionPanel</name>
    <message>
        <source>Sandbox</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Opens a large window in which you drag and turn two shapes by hand.</source>
        <translation>Открывает большое окно, где две фигуры можно двигать и вращать вручную.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>On Any Hit</source>
        <translation>При любом столкновении</translation>
    </message>
    <message>
        <source>When the Ship Is Lost</source>
        <translation>При гибели корабля</translation>
    </message>
    <message>
        <source>On a Near Miss: Circles Touch, Pixels Do Not</source>
        <translation>На волоске: круги касаются, пиксели — нет</translation>
    </message>
    <message>
        <source>The Whole Field as a Buffer</source>
        <translation>Всё поле как буфер</translation>
    </message>
    <message>
        <source>Orange and Blue</source>
        <translation>Оранжевый и синий</translation>
    </message>
    <message>
        <source>Save the Raw Buffer as a PNG…</source>
        <translation>Сохранить буфер как есть в PNG…</translation>
    </message>
    <message>
        <source>Save the Magnified View as a PNG…</source>
        <translation>Сохранить увеличенный вид в PNG…</translation>
    </message>
    <message>
        <source>Save the Picture</source>
        <translation>Сохранение картинки</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>буфер</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Картинки PNG (*.png)</translation>
    </message>
    <message>
        <source>Change Collision Method</source>
        <translation>смена метода столкновений</translation>
    </message>
    <message>
        <source>Where the ship last was</source>
        <translation>Где был корабль</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Зазор: %1</translation>
    </message>
    <message>
        <source>Close, in god mode</source>
        <translation>Рядом, неуязвим</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>%1, followed</source>
        <translation>%1 (следим)</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Крупно</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Что произошло</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Что решает</translation>
    </message>
    <message>
        <source>Makes the chosen method the project&apos;s, as an edit.</source>
        <translation>Делает выбранный метод методом проекта. Это правка.</translation>
    </message>
    <message>
        <source>Gives this view half of the window, with letters that a whole room can read.</source>
        <translation>Отдаёт этой панели половину окна, с буквами, которые видно всему классу.</translation>
    </message>
    <message>
        <source>The Broad Phase&apos;s Grid</source>
        <translation>Сетка широкой фазы</translation>
    </message>
    <message>
        <source>Two 50 % Colours, Blended</source>
        <translation>Два цвета по 50 %, со смешением</translation>
    </message>
    <message>
        <source>%1, at tick %2</source>
        <translation>%1, такт %2</translation>
    </message>
    <message>
        <source>%1 would hit. The game uses %2.</source>
        <translation>«%1»: попадание. В игре — «%2».</translation>
    </message>
    <message>
        <source>%1 would miss. The game uses %2.</source>
        <translation>«%1»: промах. В игре — «%2».</translation>
    </message>
    <message>
        <source>%1 decided this hit.</source>
        <translation>Попадание решил метод «%1».</translation>
    </message>
    <message>
        <source>The game uses %1.</source>
        <translation>В игре метод «%1».</translation>
    </message>
    <message>
        <source>Over budget: circles decided this hit.</source>
        <translation>Бюджет исчерпан: это попадание решили круги.</translation>
    </message>
    <message>
        <source>Over budget: circles decided some hits.</source>
        <translation>Бюджет исчерпан: часть попаданий решили круги.</translation>
    </message>
    <message>
        <source>On a Touch That a Rule Looks For</source>
        <translation>При касании, которого ждёт правило</translation>
    </message>
    <message>
        <source>%1 decided this touch.</source>
        <translation>Касание решил метод «%1».</translation>
    </message>
    <message>
        <source>When the Ship or the Followed Body Bounces</source>
        <translation>При отскоке корабля или отслеживаемого тела</translation>
    </message>
    <message>
        <source>These two can stop each other, so their outlines decided.</source>
        <translation>Эти тела могут остановить друг друга, поэтому решили их контуры.</translation>
    </message>
    <message>
        <source>%1 decided this bounce.</source>
        <translation>Отскок решил метод «%1».</translation>
    </message>
    <message>
        <source>a deleted kind</source>
        <translation>удалённый вид</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>Пара</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>New ticks use %1. This one used %2.</source>
        <translation>В новых тактах — «%1». В этом был «%2».</translation>
    </message>
</context>
<context>
    <name>sw::ColourPicker</name>
    <message>
        <source>Shades</source>
        <translation>Оттенки</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>смена цвета</translation>
    </message>
    <message>
        <source>Colour code</source>
        <translation>Код цвета</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #40c0ff.</source>
        <translation>«%1» — не цвет вида #40c0ff.</translation>
    </message>
</context>
<context>
    <name>sw::ContactStrip</name>
    <message>
        <source>Near miss</source>
        <translation>На волоске</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Столкновение</translation>
    </message>
    <message>
        <source>Ship lost</source>
        <translation>Корабль погиб</translation>
    </message>
    <message>
        <source>Recent contacts</source>
        <translation>Недавние касания</translation>
    </message>
    <message>
        <source>Recent contacts, newest first. Click one to rewind to it. A frame marks a lost ship, and a dashed one a near miss.</source>
        <translation>Недавние касания, начиная с последнего. Щелчок перематывает к касанию. Рамка — гибель корабля, пунктир — «на волоске».</translation>
    </message>
    <message>
        <source>%1, at tick %2</source>
        <translation>%1, такт %2</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Касание</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Отскок</translation>
    </message>
</context>
<context>
    <name>sw::CurveCanvas</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Curve canvas</source>
        <translation>График кривой</translation>
    </message>
    <message>
        <source>dashed: at difficulty %1</source>
        <translation>пунктир: при сложности %1</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Simulated games still alive; dotted, the run before:</source>
        <translation>Доля живых ботов; точками — прошлый прогон:</translation>
    </message>
    <message>
        <source>Simulated games still alive:</source>
        <translation>Доля живых ботов:</translation>
    </message>
    <message>
        <source>now %1 at %2</source>
        <translation>сейчас %1 при %2</translation>
    </message>
    <message>
        <source>Games end about here. Zoom to Fit shows the rest.</source>
        <translation>Игры кончаются примерно здесь. Клавиша Home покажет остальное.</translation>
    </message>
</context>
<context>
    <name>sw::CurveChooser</name>
    <message>
        <source>Type here to rename it. Every formula follows.</source>
        <translation>Введите здесь новое имя. Оно сменится во всех формулах.</translation>
    </message>
    <message>
        <source>New Curve</source>
        <translation>Новая кривая</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>удаление: %1</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Add a curve for your rules to read</source>
        <translation>Добавить кривую для своих правил</translation>
    </message>
    <message>
        <source>Curve&apos;s name</source>
        <translation>Имя кривой</translation>
    </message>
    <message>
        <source>Delete the curve</source>
        <translation>Удалить кривую</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>Нет кривой</translation>
    </message>
</context>
<context>
    <name>sw::CurvesPanel</name>
    <message>
        <source>&quot;%1&quot; ignores this curve: it has its own.</source>
        <translation>На уровне «%1» эта кривая не действует: у него своя.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ignores this curve: nothing arrives there by itself.</source>
        <translation>На уровне «%1» эта кривая не действует: там ничего не появляется само.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ignores this curve for its placed rocks. Only their pieces follow it.</source>
        <translation>На уровне «%1» эта кривая действует не на расставленные астероиды, а только на их осколки.</translation>
    </message>
    <message>
        <source>This curve is ignored: there are no small saucers here.</source>
        <translation>Эта кривая не действует: здесь нет малых тарелок.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ignores this curve: its ship has a drag of its own.</source>
        <translation>На уровне «%1» эта кривая не действует: у его корабля своё трение.</translation>
    </message>
    <message>
        <source>This curve is ignored: the ship&apos;s drag is 1, which is none.</source>
        <translation>Эта кривая не действует: трение корабля равно 1, то есть его нет.</translation>
    </message>
    <message>
        <source>Point&apos;s x</source>
        <translation>x точки</translation>
    </message>
    <message>
        <source>Point&apos;s y</source>
        <translation>y точки</translation>
    </message>
    <message>
        <source>Segment after the point</source>
        <translation>Участок после точки</translation>
    </message>
    <message>
        <source>Past the last point</source>
        <translation>После последней точки</translation>
    </message>
    <message>
        <source>Hold the last value</source>
        <translation>Держать значение</translation>
    </message>
    <message>
        <source>Extend the last slope</source>
        <translation>Продлить наклон</translation>
    </message>
    <message>
        <source>What the curve does past its last point.</source>
        <translation>Как кривая ведёт себя после последней точки.</translation>
    </message>
    <message>
        <source>Starts a game at the selected point&apos;s score, or at the last point&apos;s.</source>
        <translation>Начинает игру со счётом выбранной точки или последней.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Шаблоны</translation>
    </message>
    <message>
        <source>Playtest: simulated players try this project</source>
        <translation>Плейтест: боты пробуют этот проект</translation>
    </message>
    <message>
        <source>Play from This Score (%1)</source>
        <translation>Играть с этого счёта (%1)</translation>
    </message>
    <message>
        <source>A point cannot pass its neighbour, so it stopped beside it.</source>
        <translation>Точка не может обогнать соседнюю и остановилась рядом с ней.</translation>
    </message>
    <message>
        <source>How the curve goes from the selected points to the next.</source>
        <translation>Как кривая идёт от выбранных точек к следующим.</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>is</source>
        <translation>→</translation>
    </message>
    <message>
        <source>then</source>
        <translation>далее</translation>
    </message>
    <message>
        <source>As the Project Was Opened</source>
        <translation>Как при открытии проекта</translation>
    </message>
    <message>
        <source>Use the Whole Game&apos;s Curve</source>
        <translation>Взять кривую всей игры</translation>
    </message>
    <message>
        <source>Change Curve</source>
        <translation>изменение кривой</translation>
    </message>
    <message>
        <source>Play from Score %1</source>
        <translation>Играть со счёта %1</translation>
    </message>
    <message>
        <source>Dangerous ignores the curves. They are for Asteroids.</source>
        <translation>В Dangerous кривые не действуют: они для «Астероидов».</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Зависит от</translation>
    </message>
    <message>
        <source>Follow the score</source>
        <translation>По счёту</translation>
    </message>
    <message>
        <source>Follow the level&apos;s time</source>
        <translation>По времени уровня</translation>
    </message>
    <message>
        <source>A curve makes a game harder as it goes on. + adds one, and any number in a rule can then follow it, such as a speed that rises with time.</source>
        <translation>Кривая усложняет игру по её ходу. Кнопка + добавляет кривую, и за ней может следовать любое число в правиле, например скорость, которая растёт со временем.</translation>
    </message>
</context>
<context>
    <name>sw::DragPlot</name>
    <message>
        <source>Speed against time</source>
        <translation>Скорость во времени</translation>
    </message>
    <message>
        <source>Half-life %1 s</source>
        <translation>Вдвое за %1 с</translation>
    </message>
    <message>
        <source>The ship coasts on</source>
        <translation>Корабль не тормозит</translation>
    </message>
    <message>
        <source>thrust for 3 s</source>
        <translation>3 с тяги</translation>
    </message>
    <message>
        <source>coast for 4 s</source>
        <translation>4 с по инерции</translation>
    </message>
    <message>
        <source>Speed, up to %1</source>
        <translation>Скорость, до %1</translation>
    </message>
</context>
<context>
    <name>sw::Editor</name>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Кривые</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Виды</translation>
    </message>
</context>
<context>
    <name>sw::Exports</name>
    <message>
        <source>my-game</source>
        <translation>моя-игра</translation>
    </message>
    <message>
        <source>Export as a Web Page</source>
        <translation>Экспорт веб-страницы</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Веб-страницы (*.html)</translation>
    </message>
    <message>
        <source>Open in the Browser</source>
        <translation>Открыть в браузере</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one yourself.</source>
        <translation>Браузер не запустился. Откройте в нём %1 сами.</translation>
    </message>
    <message>
        <source>The timeline is empty. Let the game run first.</source>
        <translation>Шкала времени пуста. Сначала дайте игре поработать.</translation>
    </message>
    <message>
        <source>Drawing the clip…</source>
        <translation>Ролик рисуется…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Анимации GIF (*.gif)</translation>
    </message>
    <message>
        <source>%1 is the whole game, in %2. A computer can open it as a file. A phone needs it at a web address, so upload it as it is.</source>
        <translation>%1 — это вся игра, %2. На компьютере её можно открыть как файл. Телефону нужен веб-адрес, поэтому выложите файл как есть.</translation>
    </message>
    <message>
        <source>Export as a Zip</source>
        <translation>Экспорт в zip</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Архивы zip (*.zip)</translation>
    </message>
    <message>
        <source>Upload %1 as a game that is played in the browser. It holds the game as index.html, and cover.png for the site’s listing.</source>
        <translation>Загрузите %1 как игру для браузера. В архиве игра под именем index.html и обложка cover.png для каталога сайта.</translation>
    </message>
</context>
<context>
    <name>sw::FindingList</name>
    <message>
        <source>The pilots found no control that changes anything, so these figures are those of a game that nobody plays.</source>
        <translation>Пилоты не нашли управления, которое на что-то влияет, поэтому эти цифры описывают игру, в которую никто не играет.</translation>
    </message>
    <message>
        <source>Nobody won &quot;%1&quot;: %2.</source>
        <translation>«%1» никто не прошёл: %2.</translation>
    </message>
    <message>
        <source>Nobody won &quot;%1&quot;: %2. But it can be won: a search with no human limits did. Click to watch how.</source>
        <translation>«%1» никто не прошёл: %2. Но пройти можно: это удалось поиску без человеческих ограничений. Щёлкните, чтобы посмотреть.</translation>
    </message>
    <message>
        <source>Nobody won &quot;%1&quot;: %2. Nor did a search with no human limits. Click to see where it never got to.</source>
        <translation>«%1» никто не прошёл: %2. Не удалось это и поиску без человеческих ограничений. Щёлкните, чтобы увидеть, куда он не добрался.</translation>
    </message>
    <message>
        <source>A rule of &quot;%1&quot; never fired: %2</source>
        <translation>Правило у «%1» ни разу не сработало: %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Click a finding to go to its level or rule.</source>
        <translation>Щёлкните по выводу, чтобы перейти к его уровню или правилу.</translation>
    </message>
</context>
<context>
    <name>sw::FormulaEditor</name>
    <message>
        <source>Help on the formula</source>
        <translation>Справка по формуле</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>A number, or a formula such as 2 * speed. Ctrl+Space lists the words.</source>
        <translation>Число или формула, например 2 * speed. Ctrl+Пробел покажет слова.</translation>
    </message>
    <message>
        <source>A formula in braces shows its value, as in {score}. Shift+Enter starts a new line.</source>
        <translation>Формула в фигурных скобках показывает своё значение, например {score}. Shift+Enter начинает новую строку.</translation>
    </message>
</context>
<context>
    <name>sw::FrameBar</name>
    <message>
        <source>Previous frame</source>
        <translation>Предыдущий кадр</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Следующий кадр</translation>
    </message>
    <message>
        <source>Duplicate as Next Frame</source>
        <translation>Дублировать как следующий кадр</translation>
    </message>
    <message>
        <source>Loop, s</source>
        <translation>Цикл, с</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Кадр %1 из %2</translation>
    </message>
    <message>
        <source>These frames animate the kind &quot;%1&quot;.</source>
        <translation>Эти кадры — анимация вида «%1».</translation>
    </message>
    <message>
        <source>Change Animation</source>
        <translation>Изменить анимацию</translation>
    </message>
    <message>
        <source>Seconds of the loop</source>
        <translation>Длительность цикла в секундах</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Плавно</translation>
    </message>
</context>
<context>
    <name>sw::GameCanvas</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
</context>
<context>
    <name>sw::HandleCanvas</name>
    <message>
        <source>Drag to pan.</source>
        <translation>Перетащите, чтобы сдвинуть вид.</translation>
    </message>
    <message>
        <source>Insert Here</source>
        <translation>Вставить здесь</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Выделить всё</translation>
    </message>
    <message>
        <source>Snap to Grid</source>
        <translation>Привязка к сетке</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Показать целиком</translation>
    </message>
</context>
<context>
    <name>sw::HandleTool</name>
    <message>
        <source>Release to select what is in the box. Esc cancels.</source>
        <translation>Отпустите, чтобы выделить то, что в рамке. Esc — отмена.</translation>
    </message>
    <message>
        <source>Shift locks an axis, Ctrl inverts snapping, Esc cancels.</source>
        <translation>Shift держит ось, Ctrl переключает привязку, Esc — отмена.</translation>
    </message>
    <message>
        <source>Drag to set the velocity: the arrow&apos;s length is one second&apos;s travel. Shift locks an axis.</source>
        <translation>Перетащите, чтобы задать скорость: длина стрелки — путь за секунду. Shift держит ось.</translation>
    </message>
    <message>
        <source>Drag to turn. Ctrl inverts snapping.</source>
        <translation>Перетащите, чтобы повернуть. Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Drag to resize. Ctrl inverts snapping.</source>
        <translation>Перетащите, чтобы изменить размер. Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>изменение размера</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation>изменение скорости</translation>
    </message>
    <message>
        <source>Nothing can be inserted there.</source>
        <translation>Сюда ничего вставить нельзя.</translation>
    </message>
    <message>
        <source>Drag to move the vertex. A double-click removes it, and one on an edge adds another.</source>
        <translation>Тяните, чтобы сдвинуть вершину. Двойной щелчок удаляет её, а на ребре — добавляет новую.</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>перемещение вершины</translation>
    </message>
    <message>
        <source>Drag to bend the edge. A double-click inserts a vertex.</source>
        <translation>Потяните, чтобы изогнуть сторону. Двойной щелчок вставляет вершину.</translation>
    </message>
    <message>
        <source>Bend Edge</source>
        <translation>Изогнуть сторону</translation>
    </message>
</context>
<context>
    <name>sw::ImportDialog</name>
    <message>
        <source>Use as</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Пока без роли</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Детальность</translation>
    </message>
    <message>
        <source>In the file the nose points</source>
        <translation>В файле нос смотрит</translation>
    </message>
    <message>
        <source>Use in Dangerous as</source>
        <translation>Роль в Dangerous</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Paths to keep</source>
        <translation>Какие контуры оставить</translation>
    </message>
    <message>
        <source>What to import</source>
        <translation>Что импортировать</translation>
    </message>
    <message>
        <source>Outline %1</source>
        <translation>Контур %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Линия %1</translation>
    </message>
    <message>
        <source>Tick what to import.</source>
        <translation>Отметьте, что импортировать.</translation>
    </message>
    <message numerus="yes">
        <source>A project has at most %n shapes.</source>
        <translation>
            <numerusform>В проекте может быть не больше %n фигуры.</numerusform>
            <numerusform>В проекте может быть не больше %n фигур.</numerusform>
            <numerusform>В проекте может быть не больше %n фигур.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A project has at most %n meshes.</source>
        <translation>
            <numerusform>В проекте может быть не больше %n модели.</numerusform>
            <numerusform>В проекте может быть не больше %n моделей.</numerusform>
            <numerusform>В проекте может быть не больше %n моделей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes: %1. Meshes: %2.</source>
        <translation>Фигур: %1. Моделей: %2.</translation>
    </message>
    <message>
        <source>Keep the drawing&apos;s colours</source>
        <translation>Сохранить цвета рисунка</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message numerus="yes">
        <source>A shape has at most %n vertices.</source>
        <translation>
            <numerusform>В фигуре может быть не больше %n вершины.</numerusform>
            <numerusform>В фигуре может быть не больше %n вершин.</numerusform>
            <numerusform>В фигуре может быть не больше %n вершин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Vertices: %1. Solid paths, with blue vertices: %2. Decoration, with grey ones: %3.</source>
        <translation>Вершин: %1. Твёрдых контуров (голубые вершины): %2. Декоративных (серые): %3.</translation>
    </message>
    <message>
        <source>The shape differs from the drawing&apos;s picture in %1 % of its area, which is marked in red.</source>
        <translation>Фигура отличается от рисунка на %1 % площади. Эти места отмечены красным.</translation>
    </message>
</context>
<context>
    <name>sw::Imports</name>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Open %1, or import its shapes into this project?</source>
        <translation>Открыть %1 или импортировать фигуры оттуда в этот проект?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импортировать…</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>вставка</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>%1 has no shapes or meshes of its own.</source>
        <translation>В %1 нет собственных фигур и моделей.</translation>
    </message>
    <message>
        <source>The clipboard holds no SVG, OBJ, JSON or vertex list, and no file.</source>
        <translation>В буфере обмена нет ни SVG, OBJ, JSON или списка вершин, ни файла.</translation>
    </message>
    <message>
        <source>Drawings, models, vertex lists and projects (*.svg *.svgz *.obj *.txt *.csv *.tsv *.json *.SVG *.SVGZ *.OBJ *.TXT *.CSV *.TSV *.JSON);;All files (*)</source>
        <translation>Рисунки, модели, списки вершин и проекты (*.svg *.svgz *.obj *.txt *.csv *.tsv *.json *.SVG *.SVGZ *.OBJ *.TXT *.CSV *.TSV *.JSON);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>sw::JourneyView</name>
    <message>
        <source>Pipeline</source>
        <translation>Конвейер</translation>
    </message>
    <message>
        <source>Each step&apos;s matrix or vector, and below it the vertex after that step. The product does all four at once.</source>
        <translation>Матрица или вектор каждого шага, а ниже — вершина после него. Произведение делает все четыре шага сразу.</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>сзади</translation>
    </message>
</context>
<context>
    <name>sw::KindsPanel</name>
    <message>
        <source>Kinds, counters and sounds</source>
        <translation>Виды, счётчики и звуки</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>Edit its shape</source>
        <translation>Изменить фигуру</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Type here to rename it. Every rule and level follows.</source>
        <translation>Введите новое имя. Оно сменится во всех правилах и уровнях.</translation>
    </message>
    <message>
        <source>Puts one more in the level.</source>
        <translation>Ставит на уровень ещё одно такое тело.</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>создание: %1</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Счётчик</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>удаление: %1</translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation>изменение свойства</translation>
    </message>
    <message>
        <source>In the game it is %1 now.</source>
        <translation>Сейчас в игре: %1.</translation>
    </message>
    <message>
        <source>What happens when a ship touches it is among the rules of Ship.</source>
        <translation>Что бывает, когда его касается корабль, сказано в правилах корабля.</translation>
    </message>
    <message>
        <source>These rules hold in every level.</source>
        <translation>Эти правила действуют на всех уровнях.</translation>
    </message>
    <message>
        <source>These rules hold in this level.</source>
        <translation>Эти правила действуют на этом уровне.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>These rules hold in every level. Some levels have more: choose one above.</source>
        <translation>Эти правила действуют на всех уровнях. У некоторых уровней есть и свои: выберите уровень выше.</translation>
    </message>
    <message>
        <source>It is built in, and its speeds are in Tuning. For a kind of your own, press New, or duplicate this one.</source>
        <translation>Это встроенный вид, его скорости — в настройках. Чтобы получить свой вид, нажмите «Создать» или продублируйте этот.</translation>
    </message>
    <message>
        <source>Each body has its own. Point at it in a rule to see its value.</source>
        <translation>У каждого тела он свой. Наведите на него указатель в правиле, чтобы увидеть значение.</translation>
    </message>
    <message>
        <source>The running game has no body of this kind.</source>
        <translation>В идущей игре нет тел этого вида.</translation>
    </message>
    <message>
        <source>Look into a body of this kind, or the next one</source>
        <translation>Заглянуть в тело этого вида или в следующее</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Мелодия</translation>
    </message>
    <message>
        <source>Blank Kind, Not Placed</source>
        <translation>Пустой вид, без размещения</translation>
    </message>
    <message>
        <source>For something that only rules spawn, such as a shot.</source>
        <translation>Для того, что создают только правила, например для выстрела.</translation>
    </message>
</context>
<context>
    <name>sw::LevelCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Поле уровня</translation>
    </message>
    <message>
        <source>×: a hit soon after the start, if the player does nothing.</source>
        <translation>×: столкновение вскоре после старта, если игрок бездействует.</translation>
    </message>
    <message>
        <source>Delete Vertex</source>
        <translation>удаление вершины</translation>
    </message>
    <message>
        <source>Insert Vertex</source>
        <translation>вставка вершины</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>поворот</translation>
    </message>
    <message>
        <source>size</source>
        <translation>размер</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>A level holds up to %L1 bodies.</source>
        <translation>На уровне может быть до %L1 тел.</translation>
    </message>
    <message>
        <source>Drag to lay bodies; the palette chooses their kind. Shift keeps to a line, and Ctrl inverts snapping.</source>
        <translation>Ведите мышью, чтобы ставить тела; вид выбирается в палитре. Shift держит линию, Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>The game starts the ship here. Drag it to start somewhere else.</source>
        <translation>Здесь игра ставит корабль. Перетащите его, чтобы начать в другом месте.</translation>
    </message>
    <message>
        <source>grid %1</source>
        <translation>сетка %1</translation>
    </message>
    <message>
        <source>player 1</source>
        <translation>игрок 1</translation>
    </message>
    <message>
        <source>player 2</source>
        <translation>игрок 2</translation>
    </message>
</context>
<context>
    <name>sw::LevelForm</name>
    <message>
        <source>Level name</source>
        <translation>Имя уровня</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Goal&apos;s target</source>
        <translation>Величина цели</translation>
    </message>
    <message>
        <source>Rocks and saucers arrive by themselves</source>
        <translation>Астероиды и тарелки прилетают сами</translation>
    </message>
    <message>
        <source>A line shown as the level starts</source>
        <translation>Строка, видимая в начале уровня</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>изменение подсказки</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>изменение цели</translation>
    </message>
    <message>
        <source>Change Spawning</source>
        <translation>изменение прилёта тел</translation>
    </message>
    <message>
        <source>A level needs a name.</source>
        <translation>Уровню нужно имя.</translation>
    </message>
    <message>
        <source>Another level is named &quot;%1&quot;.</source>
        <translation>Уровень «%1» уже есть.</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>переименование уровня</translation>
    </message>
    <message>
        <source>Settings and Colours…</source>
        <translation>Параметры и цвета…</translation>
    </message>
    <message>
        <source>Curves…</source>
        <translation>Кривые…</translation>
    </message>
    <message>
        <source>Rock Shapes</source>
        <translation>Фигуры астероидов</translation>
    </message>
    <message>
        <source>Remove All Overrides</source>
        <translation>Убрать всё особое</translation>
    </message>
    <message>
        <source>Remove Overrides</source>
        <translation>сброс особых настроек</translation>
    </message>
    <message>
        <source>Change Rock Shapes</source>
        <translation>смена фигур астероидов</translation>
    </message>
    <message>
        <source>The Whole Game&apos;s</source>
        <translation>Как во всей игре</translation>
    </message>
    <message>
        <source>Settings: %1, curves: %2, roles: %3</source>
        <translation>Параметров: %1, кривых: %2, ролей: %3</translation>
    </message>
    <message>
        <source>The Level&apos;s Rules: %1</source>
        <translation>Правила уровня: %1</translation>
    </message>
    <message>
        <source>Change Override</source>
        <translation>изменение особых свойств</translation>
    </message>
    <message>
        <source>Overrides of kinds</source>
        <translation>Особые свойства видов</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>смена музыки</translation>
    </message>
    <message>
        <source>The whole game&apos;s</source>
        <comment>music</comment>
        <translation>Как во всей игре</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Тишина</translation>
    </message>
</context>
<context>
    <name>sw::LevelList</name>
    <message>
        <source>Copy the level</source>
        <translation>Копировать уровень</translation>
    </message>
    <message>
        <source>Play the level earlier</source>
        <translation>Переместить уровень выше</translation>
    </message>
    <message>
        <source>Play the level later</source>
        <translation>Переместить уровень ниже</translation>
    </message>
    <message>
        <source>Delete the level</source>
        <translation>Удалить уровень</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Copy Level</source>
        <translation>копирование уровня</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>перестановка уровней</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>удаление уровня</translation>
    </message>
</context>
<context>
    <name>sw::LevelView</name>
    <message>
        <source>Play (F2)</source>
        <translation>Играть (F2)</translation>
    </message>
    <message>
        <source>Plays this level. F2 comes back here.</source>
        <translation>Запускает этот уровень. F2 возвращает сюда.</translation>
    </message>
    <message>
        <source>Cut Bodies</source>
        <translation>Вырезать тела</translation>
    </message>
    <message>
        <source>Copy Bodies</source>
        <translation>Копировать тела</translation>
    </message>
    <message>
        <source>Duplicate Bodies</source>
        <translation>Дублировать тела</translation>
    </message>
    <message>
        <source>Paste Bodies</source>
        <translation>Вставить тела</translation>
    </message>
    <message>
        <source>The clipboard holds no bodies.</source>
        <translation>В буфере обмена нет тел.</translation>
    </message>
    <message>
        <source>Place Here</source>
        <translation>Поставить здесь</translation>
    </message>
    <message>
        <source>Each player has a ship already. Drag it to where it should start.</source>
        <translation>У каждого игрока уже есть корабль. Перетащите его на место старта.</translation>
    </message>
    <message>
        <source>Place Body</source>
        <translation>добавление тела</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>создание: %1</translation>
    </message>
    <message>
        <source>Place or draw something to make the first level</source>
        <translation>Поставьте или нарисуйте что-нибудь — появится первый уровень</translation>
    </message>
    <message>
        <source>Editing: %1</source>
        <translation>Правка: %1</translation>
    </message>
    <message>
        <source>Too many bodies to flag overlaps here. &quot;starwright check --overlaps&quot; lists them.</source>
        <translation>Тел слишком много, чтобы отмечать наложения. Их покажет «starwright check --overlaps».</translation>
    </message>
    <message numerus="yes">
        <source>%n bodies overlap at the start.</source>
        <translation>
            <numerusform>На старте с другими пересекается %n тело.</numerusform>
            <numerusform>На старте пересекаются %n тела.</numerusform>
            <numerusform>На старте пересекаются %n тел.</numerusform>
        </translation>
    </message>
    <message>
        <source>While it is on, what you draw is cut out of the walls: a hole, a tunnel or a bay.</source>
        <translation>Пока он включён, нарисованное вырезается из стен: отверстие, туннель или ниша.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Lays bodies along a drag: like the last one selected, or of the kind that you click.</source>
        <translation>Ставит тела вдоль штриха: как последнее выделенное или того вида, который вы щёлкнете.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Copies the selected bodies in rows and columns, or round a centre.</source>
        <translation>Копирует выделенные тела рядами и столбцами или по кругу.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>Lines the selected bodies up with each other, or a single one with the field.</source>
        <translation>Выравнивает выделенные тела между собой, а одно тело — по полю.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Unites, subtracts, rounds or smooths the selected walls.</source>
        <translation>Объединяет, вычитает, скругляет или сглаживает выделенные стены.</translation>
    </message>
    <message>
        <source>Repeat in Rows and Columns…</source>
        <translation>Повторить рядами и столбцами…</translation>
    </message>
    <message>
        <source>Repeat Round This Point…</source>
        <translation>Повторить вокруг этой точки…</translation>
    </message>
    <message>
        <source>Repeat Round a Centre…</source>
        <translation>Повторить по кругу…</translation>
    </message>
    <message>
        <source>Cut Out</source>
        <translation>Вырез</translation>
    </message>
    <message>
        <source>While it is on, what you draw is an unseen track. The selected body will follow it.</source>
        <translation>Пока включено, вы рисуете невидимую трассу. Выделенное тело будет двигаться по ней.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Трасса</translation>
    </message>
</context>
<context>
    <name>sw::LevelsPanel</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Places one on the field. A double-click on the field then places more.</source>
        <translation>Ставит тело на поле. Двойной щелчок по полю поставит ещё.</translation>
    </message>
    <message numerus="yes">
        <source>%n Bodies</source>
        <translation>
            <numerusform>%n тело</numerusform>
            <numerusform>%n тела</numerusform>
            <numerusform>%n тел</numerusform>
        </translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Новый вид</translation>
    </message>
    <message>
        <source>Click a kind, or drag it to the field</source>
        <translation>Щёлкните по виду или перетащите его на поле</translation>
    </message>
</context>
<context>
    <name>sw::LibraryBar</name>
    <message>
        <source>Shape name</source>
        <translation>Имя фигуры</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Duplicate the shape</source>
        <translation>Дублировать фигуру</translation>
    </message>
    <message>
        <source>Delete the shape</source>
        <translation>Удалить фигуру</translation>
    </message>
    <message>
        <source>Type here to rename the shape. Whatever uses it follows.</source>
        <translation>Здесь фигуру можно переименовать. Все ссылки на неё обновятся.</translation>
    </message>
    <message>
        <source>Choose the roles that this shape plays in the game.</source>
        <translation>Выберите роли, которые эта фигура играет в игре.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Used as: %1</source>
        <translation>Роль: %1</translation>
    </message>
    <message>
        <source>Draw a Ship</source>
        <translation>Нарисовать корабль</translation>
    </message>
    <message>
        <source>Draw a Flame</source>
        <translation>Нарисовать пламя</translation>
    </message>
    <message>
        <source>Draw a Rock</source>
        <translation>Нарисовать астероид</translation>
    </message>
    <message>
        <source>Draw Another Shape</source>
        <translation>Нарисовать другую фигуру</translation>
    </message>
    <message>
        <source>Generate a Rock…</source>
        <translation>Сгенерировать астероид…</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>смена роли</translation>
    </message>
    <message numerus="yes">
        <source>A project has at most %n shapes.</source>
        <translation>
            <numerusform>В проекте может быть не больше %n фигуры.</numerusform>
            <numerusform>В проекте может быть не больше %n фигур.</numerusform>
            <numerusform>В проекте может быть не больше %n фигур.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Изрезанность</translation>
    </message>
    <message>
        <source>Unevenness</source>
        <translation>Неровность</translation>
    </message>
    <message>
        <source>It joins the game&apos;s rocks.</source>
        <translation>Он добавится к астероидам игры.</translation>
    </message>
    <message>
        <source>Generate a Rock</source>
        <translation>Генерация астероида</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>дублирование фигуры</translation>
    </message>
    <message>
        <source>A shape needs a name.</source>
        <translation>Фигуре нужно имя.</translation>
    </message>
    <message>
        <source>Another shape is named &quot;%1&quot;.</source>
        <translation>Фигура «%1» уже есть.</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>переименование фигуры</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete Shape</source>
        <translation>удаление фигуры</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>It replaces the stock rocks.</source>
        <translation>Он заменит стандартные астероиды.</translation>
    </message>
    <message>
        <source>If you delete it, other shapes take its place.</source>
        <translation>Если её удалить, её место займут другие фигуры.</translation>
    </message>
    <message>
        <source>Your first rock replaces the stock ones. Later ones join it.</source>
        <translation>Ваш первый астероид заменит стандартные. Следующие добавятся к нему.</translation>
    </message>
    <message>
        <source>%1 (not used)</source>
        <translation>%1 (не используется)</translation>
    </message>
    <message>
        <source>Open Another Shape</source>
        <translation>Открыть другую фигуру</translation>
    </message>
    <message>
        <source>Duplicate as Next Frame</source>
        <translation>Дублировать как следующий кадр</translation>
    </message>
    <message>
        <source>Animates the shape. Move the points of the copy, and they glide there and back.</source>
        <translation>Анимирует форму. Сдвиньте точки копии, и они будут плавно ходить туда и обратно.</translation>
    </message>
    <message numerus="yes">
        <source>An animation has at most %n frames.</source>
        <translation>
            <numerusform>В анимации не больше %n кадра.</numerusform>
            <numerusform>В анимации не больше %n кадров.</numerusform>
            <numerusform>В анимации не больше %n кадров.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Добавить кадр</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>The game&apos;s picture</source>
        <translation>Картинка игры</translation>
    </message>
    <message>
        <source>It stands for the game on the title screen. The shape, or a copy if the game uses it, is named &quot;cover&quot;.</source>
        <translation>Представляет игру на заставке. Фигура получает имя «cover», а если игра её использует, имя получает копия.</translation>
    </message>
</context>
<context>
    <name>sw::LoopPreview</name>
    <message>
        <source>The loop</source>
        <translation>Цикл</translation>
    </message>
    <message>
        <source>The animation that this shape is a frame of.</source>
        <translation>Анимация, в которую входит эта форма.</translation>
    </message>
</context>
<context>
    <name>sw::MainWindow</name>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Collision Buffer</source>
        <translation>Буфер</translation>
    </message>
    <message>
        <source>3D Pipeline</source>
        <translation>3D-конвейер</translation>
    </message>
    <message>
        <source>Playtest Report</source>
        <translation>Отчёт плейтеста</translation>
    </message>
    <message>
        <source>The sound is muted.</source>
        <translation>Звук выключен.</translation>
    </message>
    <message>
        <source>%1 fps, tick %2 ms</source>
        <translation>%1 к/с, такт %2 мс</translation>
    </message>
    <message>
        <source>Keys: editor (Esc for the game)</source>
        <translation>Клавиши: редактор (Esc — в игру)</translation>
    </message>
    <message>
        <source>Keys: game</source>
        <translation>Клавиши: игра</translation>
    </message>
    <message>
        <source>Keys: editor (F2 to play)</source>
        <translation>Клавиши: редактор (F2 — играть)</translation>
    </message>
    <message>
        <source>Keys: game (F2 to edit the level)</source>
        <translation>Клавиши: игра (F2 — править уровень)</translation>
    </message>
    <message>
        <source>Playing from here ends the game that you are playing.</source>
        <translation>Запуск с этого места прервёт игру, в которую вы сейчас играете.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The music&apos;s volume is 0.</source>
        <translation>Громкость музыки равна 0.</translation>
    </message>
</context>
<context>
    <name>sw::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве</translation>
    </message>
    <message>
        <source>Search; Enter finds the next</source>
        <translation>Поиск; Enter — далее</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>The manual, which is in English, does not have &quot;%1&quot;.</source>
        <translation>В руководстве (оно на английском) нет «%1».</translation>
    </message>
</context>
<context>
    <name>sw::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>Open a &amp;Preset</source>
        <translation>Открыть &amp;шаблон</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Edits…</source>
        <translation>Восстановить несохранённые &amp;правки…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>Open a Rep&amp;lay…</source>
        <translation>Открыть &amp;запись игры…</translation>
    </message>
    <message>
        <source>Save the Repla&amp;y…</source>
        <translation>Сохранить запись и&amp;гры…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Copy the Shape As…</source>
        <translation>&amp;Копировать фигуру как…</translation>
    </message>
    <message>
        <source>&amp;Paste as a New Shape…</source>
        <translation>&amp;Вставить как новую фигуру…</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить: %1</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Шаг</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Шаг &amp;назад</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>&amp;Главный экран</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>&amp;Карта</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>&amp;Автопилот</translation>
    </message>
    <message>
        <source>A simulated player flies while you edit.</source>
        <translation>Пока вы правите, летает бот.</translation>
    </message>
    <message>
        <source>Pla&amp;ytest</source>
        <translation>Плей&amp;тест</translation>
    </message>
    <message>
        <source>Autopilot&apos;s S&amp;kill</source>
        <translation>&amp;Мастерство автопилота</translation>
    </message>
    <message>
        <source>&amp;Controls…</source>
        <translation>&amp;Управление…</translation>
    </message>
    <message>
        <source>Aim with the M&amp;ouse</source>
        <translation>&amp;Целиться мышью</translation>
    </message>
    <message>
        <source>The ship turns towards the mouse, and a click fires. Some projects always do this.</source>
        <translation>Корабль поворачивается к указателю, а щелчок стреляет. В некоторых проектах так всегда.</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>&amp;Game Alone</source>
        <translation>Только &amp;игра</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Сбросить расположение панелей</translation>
    </message>
    <message>
        <source>&amp;Plain Lines</source>
        <translation>&amp;Простые линии</translation>
    </message>
    <message>
        <source>&amp;Afterglow</source>
        <translation>Послес&amp;вечение</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Каркас</translation>
    </message>
    <message>
        <source>No &amp;Shake or Flashing</source>
        <translation>&amp;Без тряски и вспышек</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>Take the &amp;Tour</source>
        <translation>Пройти &amp;обучение</translation>
    </message>
    <message>
        <source>&amp;About Starwright</source>
        <translation>О &amp;программе</translation>
    </message>
    <message>
        <source>Starwright %1

A studio for vector arcade games: draw a ship, and the running game flies it on the next tick.

Runs on Qt %2.</source>
        <translation>Starwright %1

Студия векторных аркад: нарисуйте корабль, и уже в следующем такте он полетит в игре.

Работает на Qt %2.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>&amp;Shapes…</source>
        <translation>&amp;Фигуры…</translation>
    </message>
    <message>
        <source>&amp;Clip…</source>
        <translation>&amp;Ролик…</translation>
    </message>
    <message>
        <source>Export as a &amp;Web Page…</source>
        <translation>Экспорт в&amp;еб-страницы…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Создать…</translation>
    </message>
    <message>
        <source>&amp;Edit the Level</source>
        <translation>Править &amp;уровень</translation>
    </message>
    <message>
        <source>Goes between editing the level and playing it.</source>
        <translation>Переключает между правкой уровня и игрой на нём.</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Моя игра</translation>
    </message>
    <message>
        <source>&amp;Shape in the Large View</source>
        <translation>&amp;Фигура крупно</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство (на английском)</translation>
    </message>
    <message>
        <source>&amp;Zip for a Game Jam…</source>
        <translation>&amp;Zip для геймджема…</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Громкость музыки</translation>
    </message>
</context>
<context>
    <name>sw::MeshesPanel</name>
    <message>
        <source>Vertices: %1. Faces: %2.</source>
        <translation>Вершин: %1. Граней: %2.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Delete the mesh</source>
        <translation>Удалить модель</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Тангаж</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Крен</translation>
    </message>
    <message>
        <source>Turns the mesh by a quarter. In Dangerous, the chase view shows which way a ship faces.</source>
        <translation>Поворачивает модель на четверть оборота. Куда смотрит корабль, в Dangerous покажет вид снаружи.</translation>
    </message>
    <message>
        <source>Turn Mesh</source>
        <translation>поворот модели</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>смена роли</translation>
    </message>
    <message>
        <source>Delete Mesh</source>
        <translation>удаление модели</translation>
    </message>
    <message>
        <source>A mesh needs a name of its own.</source>
        <translation>Модели нужно собственное имя.</translation>
    </message>
    <message>
        <source>Rename Mesh</source>
        <translation>переименование модели</translation>
    </message>
    <message>
        <source>Meshes fly in Dangerous.</source>
        <translation>Модели летают в Dangerous.</translation>
    </message>
</context>
<context>
    <name>sw::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>sw::NumberField</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Type one of those.</source>
        <translation>«%1» — это %2 или %3? Введите одно из двух.</translation>
    </message>
    <message>
        <source>%1 is outside the range from %2 to %3.</source>
        <translation>%1 вне диапазона от %2 до %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 — не целое число.</translation>
    </message>
</context>
<context>
    <name>sw::PathBar</name>
    <message>
        <source>Closed</source>
        <translation>Замкнут</translation>
    </message>
    <message>
        <source>A closed path joins its last point to its first.</source>
        <translation>У замкнутого контура последняя точка соединена с первой.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдый</translation>
    </message>
    <message>
        <source>A solid path collides. Any other is decoration.</source>
        <translation>Твёрдый контур участвует в столкновениях. Остальные — украшение.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Change Path</source>
        <translation>изменение контура</translation>
    </message>
    <message>
        <source>Use the Role&apos;s</source>
        <translation>Как у роли</translation>
    </message>
    <message>
        <source>Gives this path a colour of its own, in place of its role&apos;s.</source>
        <translation>Задаёт контуру собственный цвет вместо цвета роли.</translation>
    </message>
    <message>
        <source>The project&apos;s colours. A click fills the path, and Shift+click colours its line.</source>
        <translation>Цвета проекта. Щелчок заливает контур, Shift+щелчок красит его линию.</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>смена цвета</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Толщина линий</translation>
    </message>
    <message>
        <source>A factor on the line&apos;s weight. At 0 the fill is drawn alone.</source>
        <translation>Множитель толщины линии. При 0 рисуется только заливка.</translation>
    </message>
    <message>
        <source>Change Line Width</source>
        <translation>Изменить толщину линии</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Вырез</translation>
    </message>
    <message>
        <source>A hole is cut out of the closed paths below it in the list.</source>
        <translation>Вырез делается в замкнутых контурах, которые стоят в списке ниже.</translation>
    </message>
</context>
<context>
    <name>sw::PathCommands</name>
    <message>
        <source>Round Corners…</source>
        <translation>Скруглить углы…</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Copy by Symmetry</source>
        <translation>Копировать по симметрии</translation>
    </message>
    <message>
        <source>Unite</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Вычесть</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Пересечь</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Duplicate Path</source>
        <translation>Дублировать контур</translation>
    </message>
    <message>
        <source>Reorder Paths</source>
        <translation>Изменить порядок контуров</translation>
    </message>
    <message>
        <source>The shape would have too many points.</source>
        <translation>В фигуре стало бы слишком много точек.</translation>
    </message>
    <message>
        <source>No corner is selected.</source>
        <translation>Не выделен ни один угол.</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>Скругление углов</translation>
    </message>
    <message>
        <source>Radius, %</source>
        <translation>Радиус, %</translation>
    </message>
</context>
<context>
    <name>sw::PathList</name>
    <message numerus="yes">
        <source>%n paths</source>
        <translation>
            <numerusform>%n контур</numerusform>
            <numerusform>%n контура</numerusform>
            <numerusform>%n контуров</numerusform>
        </translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Контуры</translation>
    </message>
    <message>
        <source>The paths, with the one in front at the top. Drag one to change the order.</source>
        <translation>Контуры: передний стоит вверху. Перетащите контур, чтобы изменить порядок.</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>Контур %1</translation>
    </message>
    <message>
        <source>Hide it on the canvas. The game still shows it.</source>
        <translation>Скрыть на холсте. В игре контур останется виден.</translation>
    </message>
    <message>
        <source>Lock it against changes.</source>
        <translation>Защитить от изменений.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Заблокировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n paths</source>
        <translation>
            <numerusform>%1 из %n контура</numerusform>
            <numerusform>%1 из %n контуров</numerusform>
            <numerusform>%1 из %n контуров</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PenCanvas</name>
    <message>
        <source>Finish as an Open Line</source>
        <translation>Закончить открытой линией</translation>
    </message>
    <message>
        <source>Close the Outline</source>
        <translation>Замкнуть контур</translation>
    </message>
    <message>
        <source>Take Back a Corner</source>
        <translation>Убрать последний угол</translation>
    </message>
    <message>
        <source>Stop Drawing</source>
        <translation>Прекратить рисование</translation>
    </message>
    <message>
        <source>Hold the button and draw. End near the start to close the outline.</source>
        <translation>Рисуйте, удерживая кнопку. Закончите возле начала, и контур замкнётся.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Polygon or Star</source>
        <translation>Многоугольник или звезда</translation>
    </message>
    <message>
        <source>Arrows move, Space places a corner, and arrows with Space held bend it. Enter ends the path.</source>
        <translation>Стрелки двигают, пробел ставит угол, стрелки с зажатым пробелом изгибают. Enter завершает контур.</translation>
    </message>
    <message>
        <source>Arrows move. Space starts the figure, and Space again ends it.</source>
        <translation>Стрелки двигают. Пробел начинает фигуру, второй пробел завершает её.</translation>
    </message>
    <message>
        <source>Click for a corner, drag for a curve. A double-click or Enter ends the line, and its start closes it.</source>
        <translation>Щелчок — угол, протяжка — кривая. Двойной щелчок или Enter завершает линию, её начало замыкает.</translation>
    </message>
    <message>
        <source>Start on the centre line, go down one side, and end on the line. Click for a corner, drag for a curve.</source>
        <translation>Начните на оси, пройдите одну сторону и закончите на оси. Щелчок — угол, протяжка — кривая.</translation>
    </message>
    <message>
        <source>Click for a corner, drag for a curve. The first corner, Enter or a double-click closes the outline.</source>
        <translation>Щелчок — угол, протяжка — кривая. Первый угол, Enter или двойной щелчок замыкает контур.</translation>
    </message>
    <message>
        <source>Drag from the centre to a corner. Shift keeps it upright. A click or Esc goes back to Select.</source>
        <translation>Тяните от центра к углу. Shift не даёт фигуре наклониться. Щелчок или Esc возвращает к выбору.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a circle or a square, and Alt starts at the centre. A click or Esc goes back to Select.</source>
        <translation>Тяните от угла к углу. Shift даёт круг или квадрат, Alt начинает от центра. Щелчок или Esc возвращает к выбору.</translation>
    </message>
</context>
<context>
    <name>sw::PipelinePanel</name>
    <message>
        <source>Vertex</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Steer by fixed axes</source>
        <translation>Оси вселенной</translation>
    </message>
    <message>
        <source>Roll a quarter turn, and then try to climb: the universe&apos;s axes are no longer the ship&apos;s.</source>
        <translation>Накренитесь на четверть оборота и поднимите нос: оси вселенной больше не совпадают с осями корабля.</translation>
    </message>
    <message>
        <source>Wrap the stars</source>
        <translation>Зациклить звёзды</translation>
    </message>
    <message>
        <source>Without the wrap the box of stars stays behind. Fly on, and look back at it.</source>
        <translation>Без зацикливания куб со звёздами остаётся позади. Отлетите и оглянитесь на него.</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Ориентация</translation>
    </message>
    <message>
        <source>The ship&apos;s orientation, and its three axes. The canvas draws them in red, green and blue, at its top left.</source>
        <translation>Ориентация корабля и три его оси. Слева вверху на экране они показаны красным, зелёным и синим.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Работа</translation>
    </message>
    <message>
        <source>Concatenating costs 36 multiplications an object and then 9 a vertex. Rotating twice costs 18 a vertex.</source>
        <translation>Объединение матриц стоит 36 умножений на объект и затем 9 на вершину. Два поворота подряд — 18 на вершину.</translation>
    </message>
    <message>
        <source>a piece of junk</source>
        <translation>обломок</translation>
    </message>
    <message>
        <source>a rock</source>
        <translation>астероид</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>корабль</translation>
    </message>
    <message>
        <source>a saucer</source>
        <translation>тарелка</translation>
    </message>
    <message>
        <source>the station</source>
        <translation>станция</translation>
    </message>
    <message>
        <source>of %1, on %2. Click another object to pick it.</source>
        <translation>из %1, объект: %2. Щелчок выберет другой.</translation>
    </message>
    <message>
        <source>Quaternion %1    right %2    up %3    forward %4</source>
        <translation>Кватернион %1    вправо %2    вверх %3    вперёд %4</translation>
    </message>
    <message>
        <source>Objects: %1 drawn, %2 culled    Faces: %3 drawn, %4 culled    Multiplications: %5, or %6 rotating twice</source>
        <translation>Объектов видно: %1, отсечено: %2    Граней: %3, отсечено: %4    Умножений: %5 (при двух поворотах %6)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>From the camera</source>
        <translation>Из камеры</translation>
    </message>
    <message>
        <source>From outside</source>
        <translation>Со стороны</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Буфер глубины</translation>
    </message>
    <message>
        <source>From outside, the frustum is white and what it culls is red. In the depth buffer, white is near.</source>
        <translation>Со стороны пирамида видимости белая, а отсечённое ею — красное. В буфере глубины белое ближе.</translation>
    </message>
    <message>
        <source>Cull back faces</source>
        <translation>Отсекать задние грани</translation>
    </message>
    <message>
        <source>Without this, twice the faces are drawn, and the depth test hides half of them.</source>
        <translation>Без этого рисуется вдвое больше граней, и половину скрывает тест глубины.</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Тест глубины</translation>
    </message>
    <message>
        <source>Without this, each face covers those before it. Turn off the culling too, and look at a rock.</source>
        <translation>Без этого каждая грань закрывает предыдущие. Отключите и отсечение и посмотрите на астероид.</translation>
    </message>
    <message>
        <source>a barge</source>
        <translation>баржа</translation>
    </message>
    <message>
        <source>a pirate</source>
        <translation>пират</translation>
    </message>
    <message>
        <source>Shows one step at a time, in digits that a whole room can read.</source>
        <translation>Показывает по одному шагу, цифрами, которые видны всему классу.</translation>
    </message>
    <message>
        <source>Step of the pipeline</source>
        <translation>Шаг конвейера</translation>
    </message>
    <message>
        <source>your ship</source>
        <translation>ваш корабль</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Крупно</translation>
    </message>
</context>
<context>
    <name>sw::PlaytestPanel</name>
    <message>
        <source>Time cap</source>
        <translation>Предел времени</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>A game is cut off after this many seconds in one level.</source>
        <translation>Через столько секунд на одном уровне игра прерывается.</translation>
    </message>
    <message>
        <source>Click a game to open it in the timeline, or a heading to sort.</source>
        <translation>Щелчок по игре откроет её на шкале времени, по заголовку — отсортирует список.</translation>
    </message>
    <message>
        <source>Time cap, s</source>
        <translation>Предел, с</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>These players are simulated: people will differ.</source>
        <translation>Это боты: люди сыграют иначе.</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %n games, in %1 s.</source>
        <translation>
            <numerusform>Отменено после %n игры, за %1 с.</numerusform>
            <numerusform>Отменено после %n игр, за %1 с.</numerusform>
            <numerusform>Отменено после %n игр, за %1 с.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games in %1 s.</source>
        <translation>
            <numerusform>%n игра за %1 с.</numerusform>
            <numerusform>%n игры за %1 с.</numerusform>
            <numerusform>%n игр за %1 с.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited since.</source>
        <translation>С тех пор были правки.</translation>
    </message>
    <message>
        <source>Map of Deaths</source>
        <translation>Карта потерь</translation>
    </message>
    <message>
        <source>Balance…</source>
        <translation>Баланс…</translation>
    </message>
    <message>
        <source>Level to playtest</source>
        <translation>Уровень для прогона</translation>
    </message>
    <message>
        <source>Play the whole game, or one level alone</source>
        <translation>Играть всю игру или только один уровень</translation>
    </message>
    <message>
        <source>Marks on the level where ships were lost, and to what.</source>
        <translation>Отмечает на уровне, где и от чего гибли корабли.</translation>
    </message>
    <message>
        <source>Finds the value of a setting that gives a wanted length of game or rate of wins.</source>
        <translation>Находит значение настройки, которое даёт нужную длину игры или долю побед.</translation>
    </message>
    <message>
        <source>Start a Playtest</source>
        <translation>Начать плейтест</translation>
    </message>
    <message numerus="yes">
        <source>%n games so far.</source>
        <translation>
            <numerusform>Пока %n игра.</numerusform>
            <numerusform>Пока %n игры.</numerusform>
            <numerusform>Пока %n игр.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PolygonOptions</name>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Внутренний радиус</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
</context>
<context>
    <name>sw::ProjectFiles</name>
    <message>
        <source>Starwright projects (*.json *.JSON);;All files (*)</source>
        <translation>Проекты Starwright (*.json *.JSON);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>The recovery copy cannot be written, so save often: %1</source>
        <translation>Не удаётся записать резервную копию, поэтому сохраняйтесь почаще: %1</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Открытие проекта</translation>
    </message>
    <message>
        <source>%1 cannot be opened.

%2</source>
        <translation>Не удаётся открыть %1.

%2</translation>
    </message>
    <message>
        <source>%1

Scale such shapes to fit [-1..1]? The file changes only when you save.</source>
        <translation>%1

Вписать такие фигуры в [-1..1]? Файл изменится, только когда вы его сохраните.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Вписать</translation>
    </message>
    <message>
        <source>my-game</source>
        <translation>моя-игра</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Сохранение проекта</translation>
    </message>
    <message>
        <source>The project would take over %1 MiB, and so could not be opened again. Delete a mesh or a level first.</source>
        <translation>Проект занял бы больше %1 МиБ, и его нельзя было бы открыть. Сначала удалите модель или уровень.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2

The file is as it was, and your edits are still here.</source>
        <translation>Не удалось сохранить %1: %2

Файл остался прежним, а ваши правки никуда не делись.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>Сохранить изменения в проекте «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits here.

If you reload it, Undo brings your edits back.</source>
        <translation>Файл %1 изменился на диске, а здесь есть несохранённые правки.

Если перечитать его, правки можно будет вернуть командой «Отменить».</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мои</translation>
    </message>
    <message>
        <source>%1 has changed on disk, but was not reloaded:
%2</source>
        <translation>Файл %1 изменился на диске, но не перечитан:
%2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Starwright did not close properly. It kept your unsaved edits to %1, from %2.</source>
        <translation>Starwright завершился аварийно. Несохранённые правки в «%1» от %2 уцелели.</translation>
    </message>
    <message>
        <source>The file has changed since then. If you restore the edits, Undo goes back to the file as it is now.</source>
        <translation>С тех пор файл изменился. Если восстановить правки, команда «Отменить» вернёт файл в нынешнем виде.</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Спросить позже</translation>
    </message>
    <message>
        <source>Another window&apos;s edits were kept too. They are under File &gt; Recover Unsaved Edits.</source>
        <translation>Уцелели и правки из другого окна. Они в меню «Файл &gt; Восстановить несохранённые правки».</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was loaded.

If you overwrite it, those changes are lost.</source>
        <translation>Файл %1 изменился на диске после загрузки.

Если перезаписать его, эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to keep the project.</source>
        <translation>Файл %1 перемещён или удалён. Сохраните проект, чтобы не потерять его.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reloading waits until you finish what you are doing.</source>
        <translation>Файл %1 изменился на диске. Он загрузится заново, когда вы закончите начатое.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save it again?</source>
        <translation>Файл %1 перемещён или удалён. Сохранить его заново?</translation>
    </message>
    <message>
        <source>Starwright projects and web pages (*.json *.html *.JSON *.HTML);;All files (*)</source>
        <translation>Проекты и веб-страницы Starwright (*.json *.html *.JSON *.HTML);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>sw::ReplayFiles</name>
    <message>
        <source>Starwright replays (*.json *.JSON);;All files (*)</source>
        <translation>Записи Starwright (*.json *.JSON);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Сохранение записи</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>запись</translation>
    </message>
    <message>
        <source>A replay holds up to four hours, and this game is longer.</source>
        <translation>Запись вмещает до четырёх часов, а эта игра длиннее.</translation>
    </message>
    <message>
        <source>A replay holds one version of a project, and this game was edited while it ran. Restart, and the new game can be saved.</source>
        <translation>Запись хранит одну версию проекта, а эту игру правили на ходу. Начните заново, и новую игру можно будет сохранить.</translation>
    </message>
    <message>
        <source>Open a Replay</source>
        <translation>Открытие записи</translation>
    </message>
    <message>
        <source>Watching this ends the game that you are playing.</source>
        <translation>Просмотр прервёт игру, в которую вы сейчас играете.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Playing the replay through…</source>
        <translation>Запись просчитывается…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>sw::RuleCard</name>
    <message>
        <source>Rule %1</source>
        <translation>Правило %1</translation>
    </message>
    <message>
        <source>Pause the game when this rule fires</source>
        <translation>Ставить игру на паузу, когда правило срабатывает</translation>
    </message>
    <message>
        <source>Rewind to this rule&apos;s last firing</source>
        <translation>Перемотать к последнему срабатыванию правила</translation>
    </message>
    <message>
        <source>The rule is on</source>
        <translation>Правило включено</translation>
    </message>
    <message>
        <source>What the rule did</source>
        <translation>Что сделало правило</translation>
    </message>
    <message>
        <source>Move, copy or delete the rule</source>
        <translation>Переместить, скопировать или удалить правило</translation>
    </message>
    <message>
        <source>Switch Rule On</source>
        <translation>включение правила</translation>
    </message>
    <message>
        <source>Switch Rule Off</source>
        <translation>выключение правила</translation>
    </message>
    <message>
        <source>Move the Rule Up</source>
        <translation>Поднять правило</translation>
    </message>
    <message>
        <source>Move the Rule Down</source>
        <translation>Опустить правило</translation>
    </message>
    <message>
        <source>Duplicate the Rule</source>
        <translation>Дублировать правило</translation>
    </message>
    <message>
        <source>Delete the Rule</source>
        <translation>Удалить правило</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>удаление правила</translation>
    </message>
    <message>
        <source>Copy the Rule To</source>
        <translation>Копировать правило в</translation>
    </message>
    <message>
        <source>Reorder Rules</source>
        <translation>перестановка правил</translation>
    </message>
    <message>
        <source>Copy Rule</source>
        <translation>копирование правила</translation>
    </message>
    <message>
        <source>Copied to %1.</source>
        <translation>Скопировано: %1.</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>изменение правила</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Выключено</translation>
    </message>
    <message>
        <source>Not triggered yet</source>
        <translation>Ещё не срабатывало</translation>
    </message>
    <message>
        <source>Missed its chance</source>
        <translation>Шанс не выпал</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Отказ: %1</translation>
    </message>
    <message>
        <source>Fired at %1</source>
        <translation>Сработало в %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Пропущено: %1</translation>
    </message>
    <message>
        <source>%1 has a value only as the rule runs</source>
        <translation>%1 имеет значение, только пока правило выполняется</translation>
    </message>
    <message>
        <source>%1 reads a body that is not there</source>
        <translation>%1 читает тело, которого нет</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>a formula and its value</comment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>in all %1</source>
        <translation>всего %1</translation>
    </message>
</context>
<context>
    <name>sw::RuleList</name>
    <message>
        <source>Add Rule</source>
        <translation>Добавить правило</translation>
    </message>
    <message>
        <source>A body is in one of its kind&apos;s states at a time, and each state has rules of its own.</source>
        <translation>Тело всегда находится в одном из состояний своего вида, и у каждого состояния свои правила.</translation>
    </message>
    <message>
        <source>Add a rule to state %1</source>
        <translation>Добавить правило в состояние %1</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>Добавить состояние</translation>
    </message>
</context>
<context>
    <name>sw::Sandbox</name>
    <message>
        <source>Collision Sandbox</source>
        <translation>Песочница столкновений</translation>
    </message>
    <message>
        <source>First shape</source>
        <translation>Первая фигура</translation>
    </message>
    <message>
        <source>Second shape</source>
        <translation>Вторая фигура</translation>
    </message>
    <message>
        <source>Drag a shape to move it, its arrow to turn it, and the pink diamond to give the first a move. The wheel resizes.</source>
        <translation>Тяните фигуру, чтобы сдвинуть её, стрелку — чтобы повернуть, розовый ромб — чтобы задать первой фигуре движение. Колесо меняет размер.</translation>
    </message>
    <message>
        <source>An example&apos;s ship</source>
        <translation>Корабль из примера</translation>
    </message>
    <message>
        <source>An example&apos;s rock</source>
        <translation>Астероид из примера</translation>
    </message>
    <message>
        <source>An example&apos;s bullet</source>
        <translation>Пуля из примера</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>По пути</translation>
    </message>
    <message>
        <source>hit
at %1 %</source>
        <translation>удар
на %1 %</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
</context>
<context>
    <name>sw::SandboxCanvas</name>
    <message>
        <source>Sandbox canvas</source>
        <translation>Поле песочницы</translation>
    </message>
</context>
<context>
    <name>sw::ScopeBox</name>
    <message>
        <source>Applies to</source>
        <translation>Где действует</translation>
    </message>
    <message>
        <source>Change the whole game, or override it in one level</source>
        <translation>Менять для всей игры или только для одного уровня</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>Вся игра</translation>
    </message>
    <message>
        <source>Only in: %1</source>
        <translation>Только на уровне: %1</translation>
    </message>
</context>
<context>
    <name>sw::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Drag to rewind, or turn the wheel for a tenth of a second. Short marks are hits, crosses lost ships, triangles a rule&apos;s firings, and diamonds changes of state.</source>
        <translation>Тяните, чтобы перемотать; колесо сдвигает на десятую долю секунды. Штрихи — попадания, крестики — потерянные корабли, треугольники — срабатывания правила, ромбы — смены состояния.</translation>
    </message>
</context>
<context>
    <name>sw::SentenceView</name>
    <message>
        <source>That would not be valid here.</source>
        <translation>Здесь так нельзя.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без цвета</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Drag it sideways, or click it.</source>
        <translation>Тяните вбок или щёлкните.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Drag it sideways, or click it and type a number or a formula.</source>
        <translation>Тяните его в сторону или щёлкните и введите число или формулу.</translation>
    </message>
    <message>
        <source>%1. What you typed is kept at the underlined part.</source>
        <translation>%1. Набранное сохранено в подчёркнутой части.</translation>
    </message>
    <message>
        <source>“%1” has a mistake, and is not in force. Click here to mend it.</source>
        <translation>В «%1» ошибка, и эта формула не действует. Щёлкните здесь, чтобы исправить.</translation>
    </message>
</context>
<context>
    <name>sw::SettingRow</name>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>No Fill</source>
        <translation>Без заливки</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>изменение «%1»</translation>
    </message>
    <message>
        <source>Use the whole game&apos;s value</source>
        <translation>Взять значение всей игры</translation>
    </message>
    <message>
        <source>Back to the value that the project was opened with</source>
        <translation>Вернуть значение, с которым проект был открыт</translation>
    </message>
    <message>
        <source>Back to the file format&apos;s default</source>
        <translation>Вернуть значение по умолчанию для формата файла</translation>
    </message>
</context>
<context>
    <name>sw::SettingsStorage</name>
    <message>
        <source>Scores, voyages and settings will not be kept, because %1 cannot be written.</source>
        <translation>Рекорды, странствия и настройки не сохранятся: не удаётся записать %1.</translation>
    </message>
    <message>
        <source>The replays of high scores will not be kept, because %1 cannot be written.</source>
        <translation>Записи рекордных игр не сохранятся: папка %1 недоступна для записи.</translation>
    </message>
</context>
<context>
    <name>sw::ShapeCanvas</name>
    <message>
        <source>Shape canvas</source>
        <translation>Холст фигуры</translation>
    </message>
    <message>
        <source>↑ nose</source>
        <translation>↑ нос</translation>
    </message>
    <message>
        <source>There is no colour here.</source>
        <translation>Здесь нет цвета.</translation>
    </message>
    <message>
        <source>Click a colour to fill the selected path with it. Shift+click colours its line.</source>
        <translation>Щёлкните цвет, чтобы залить им выделенный контур. Shift+щелчок красит линию.</translation>
    </message>
</context>
<context>
    <name>sw::ShapeCommands</name>
    <message>
        <source>Select Whole Path</source>
        <translation>Выделить весь контур</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Копировать как JSON</translation>
    </message>
    <message>
        <source>Copy As…</source>
        <translation>Копировать как…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Отразить слева направо</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Отразить сверху вниз</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Повернуть по часовой стрелке</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>Повернуть против часовой стрелки</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центрировать</translation>
    </message>
    <message>
        <source>Fit to [-1..1]</source>
        <translation>Вписать в [-1..1]</translation>
    </message>
    <message>
        <source>Simplify…</source>
        <translation>Упростить…</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Вписать</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n points stay.</source>
        <translation>
            <numerusform>Останется %1 из %n точки.</numerusform>
            <numerusform>Останется %1 из %n точек.</numerusform>
            <numerusform>Останется %1 из %n точек.</numerusform>
        </translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Упрощение</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>The pasted points lay outside [-1..1], and were scaled to fit.</source>
        <translation>Вставленные точки выходили за [-1..1] и были вписаны в квадрат.</translation>
    </message>
</context>
<context>
    <name>sw::ShapesPanel</name>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Fix Shape</source>
        <translation>исправление фигуры</translation>
    </message>
    <message>
        <source>Stop Drawing</source>
        <translation>Прекратить рисование</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Перерисовать</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>рисование контура</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>рисование фигуры</translation>
    </message>
    <message>
        <source>Click from the centre line down one side, and back to it.</source>
        <translation>Щёлкайте от оси вдоль одной стороны и обратно к оси.</translation>
    </message>
    <message>
        <source>Click each corner, and then the first again.</source>
        <translation>Щёлкните каждый угол, а затем снова первый.</translation>
    </message>
    <message>
        <source>The outline crosses itself.</source>
        <translation>Контур пересекает сам себя.</translation>
    </message>
    <message>
        <source>A point repeats its neighbour.</source>
        <translation>Точка повторяет соседнюю.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Large View (F12)</source>
        <translation>Крупно (F12)</translation>
    </message>
    <message>
        <source>Draws in the large view, with the game small beside it.</source>
        <translation>Холст занимает большую область, а игра идёт рядом.</translation>
    </message>
    <message>
        <source>Modify</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Show the vertices&apos; coordinates</source>
        <translation>Показать координаты вершин</translation>
    </message>
    <message>
        <source>The shape would have too many points.</source>
        <translation>В фигуре стало бы слишком много точек.</translation>
    </message>
    <message>
        <source>Large View</source>
        <translation>Крупно</translation>
    </message>
</context>
<context>
    <name>sw::SizePreview</name>
    <message>
        <source>At game size</source>
        <translation>Как в игре</translation>
    </message>
    <message>
        <source>The shape as large as it is in the game.</source>
        <translation>Фигура в том размере, в каком она видна в игре.</translation>
    </message>
    <message>
        <source>%1 % size</source>
        <translation>Масштаб %1 %</translation>
    </message>
</context>
<context>
    <name>sw::SlabCanvas</name>
    <message>
        <source>Click a part, and drag its handles</source>
        <translation>Выберите деталь и тяните за ручки</translation>
    </message>
    <message>
        <source>A drag anywhere else turns the solid, and the wheel zooms.</source>
        <translation>Потяните в любом другом месте, чтобы повернуть модель. Колесо меняет масштаб.</translation>
    </message>
</context>
<context>
    <name>sw::SlabPanel</name>
    <message>
        <source>In the shape&apos;s units. While the field is empty, it follows from what the path lies on.</source>
        <translation>В единицах фигуры. Пока поле пусто, значение зависит от того, на чём лежит контур.</translation>
    </message>
    <message>
        <source>Reset the height and the lift</source>
        <translation>Сбросить высоту и подъём</translation>
    </message>
    <message>
        <source>Changes the path&apos;s mirror image and its turned copies with it.</source>
        <translation>Вместе с контуром меняет его отражение и повёрнутые копии.</translation>
    </message>
    <message>
        <source>Back to 2D</source>
        <translation>Назад в 2D</translation>
    </message>
    <message>
        <source>Reset Height and Lift</source>
        <translation>сброс высоты и подъёма</translation>
    </message>
    <message>
        <source>Its copies too</source>
        <translation>И её копии</translation>
    </message>
</context>
<context>
    <name>sw::SolidEditor</name>
    <message>
        <source>The solid, as it flies in Dangerous. Drag to turn it, or click to set its parts&apos; heights.</source>
        <translation>Объёмная модель, какой она летает в Dangerous. Потяните, чтобы повернуть, или щёлкните, чтобы задать высоту деталей.</translation>
    </message>
    <message>
        <source>Enlarge the 3D view</source>
        <translation>Увеличить объёмный вид</translation>
    </message>
</context>
<context>
    <name>sw::SolidPreview</name>
    <message>
        <source>In 3D</source>
        <translation>В 3D</translation>
    </message>
    <message>
        <source>The solid, as it flies in Dangerous. Drag to turn it.</source>
        <translation>Объёмная модель, какой она летает в Dangerous. Потяните, чтобы повернуть.</translation>
    </message>
</context>
<context>
    <name>sw::SoundPane</name>
    <message>
        <source>Play</source>
        <translation>Послушать</translation>
    </message>
    <message>
        <source>Roll a new:</source>
        <translation>Наугад:</translation>
    </message>
    <message>
        <source>Roll Sound</source>
        <translation>случайный звук</translation>
    </message>
</context>
<context>
    <name>sw::StateHeader</name>
    <message>
        <source>Type here to rename it. Every rule and level follows.</source>
        <translation>Введите новое имя. Оно сменится во всех правилах и уровнях.</translation>
    </message>
    <message>
        <source>Delete the State</source>
        <translation>Удалить состояние</translation>
    </message>
    <message>
        <source>First state</source>
        <translation>Начальное</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>The body is in this state now.</source>
        <translation>Сейчас тело в этом состоянии.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Reorder States</source>
        <translation>Порядок состояний</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>удаление: %1</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Состояние %1</translation>
    </message>
    <message>
        <source>Move or delete the state</source>
        <translation>Переместить или удалить состояние</translation>
    </message>
    <message>
        <source>Move the State Up</source>
        <translation>Переместить состояние выше</translation>
    </message>
    <message>
        <source>Move the State Down</source>
        <translation>Переместить состояние ниже</translation>
    </message>
    <message>
        <source>Note on the state</source>
        <translation>Примечание к состоянию</translation>
    </message>
    <message>
        <source>Nothing leads here yet. Add “Go to a State” to another rule.</source>
        <translation>Сюда пока ничто не ведёт. Добавьте в другое правило «Перейти в состояние».</translation>
    </message>
</context>
<context>
    <name>sw::Swatches</name>
    <message>
        <source>The project&apos;s colours</source>
        <translation>Цвета проекта</translation>
    </message>
</context>
<context>
    <name>sw::ThumbnailList</name>
    <message>
        <source>The game uses it.</source>
        <translation>Используется в игре.</translation>
    </message>
    <message>
        <source>The game does not use it.</source>
        <translation>Не используется в игре.</translation>
    </message>
</context>
<context>
    <name>sw::TimelineBar</name>
    <message>
        <source>Play or pause (F5)</source>
        <translation>Пуск или пауза (F5)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Resume Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>One tick back (Shift+F6)</source>
        <translation>На такт назад (Shift+F6)</translation>
    </message>
    <message>
        <source>One tick on (F6)</source>
        <translation>На такт вперёд (F6)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 of %2–%3</source>
        <translation>%1 из %2–%3</translation>
    </message>
    <message>
        <source>The game&apos;s time, and the span that the history holds.</source>
        <translation>Время игры и отрезок, который хранится в истории.</translation>
    </message>
    <message>
        <source>Plays on from here under the current project, and drops what came after (Enter).</source>
        <translation>Продолжает игру отсюда по нынешнему проекту и забывает то, что было дальше (Enter).</translation>
    </message>
</context>
<context>
    <name>sw::Tour</name>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Press Enter to play. The arrows fly the ship, and Space fires.</source>
        <translation>Нажмите Enter, чтобы играть. Стрелки ведут корабль, пробел стреляет.</translation>
    </message>
    <message>
        <source>Drag a vertex of the ship in the editor, and the flying ship changes at once.</source>
        <translation>Потяните вершину корабля в редакторе — и летящий корабль сразу изменится.</translation>
    </message>
    <message>
        <source>Press F3 to see the red and green pixels that decide each collision.</source>
        <translation>Нажмите F3 и посмотрите на красные и зелёные пиксели, которые решают, было ли столкновение.</translation>
    </message>
    <message>
        <source>Drag the bar below the game back in time, or click the game and press Backspace.</source>
        <translation>Отмотайте время ползунком под игрой или щёлкните по игре и нажмите Backspace.</translation>
    </message>
    <message>
        <source>%1 of %2. %3</source>
        <translation>%1 из %2. %3</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Skip the Tour</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>That is the tour. Kinds makes a game of your own, and F1 lists the keys.</source>
        <translation>Вот и всё. На вкладке «Виды» можно сделать свою игру, а F1 покажет клавиши.</translation>
    </message>
    <message>
        <source>Press Enter to play. The game names its keys.</source>
        <translation>Нажмите Enter, чтобы играть. Игра сама подскажет клавиши.</translation>
    </message>
    <message>
        <source>Drag a vertex of a shape in the editor, and the running game changes at once.</source>
        <translation>Потяните вершину фигуры в редакторе — и идущая игра сразу изменится.</translation>
    </message>
</context>
<context>
    <name>sw::TracePreview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>▲ It flies this way</source>
        <translation>▲ Летит сюда</translation>
    </message>
</context>
<context>
    <name>sw::TunePane</name>
    <message>
        <source>Listen</source>
        <translation>Послушать</translation>
    </message>
    <message>
        <source>Roll Another</source>
        <translation>Сочинить другую</translation>
    </message>
    <message>
        <source>Roll Tune</source>
        <translation>другая мелодия</translation>
    </message>
    <message>
        <source>Composes another tune in this mood. Undo brings back the one before.</source>
        <translation>Сочиняет другую мелодию в том же настроении. Отмена вернёт прежнюю.</translation>
    </message>
    <message>
        <source>Plays In</source>
        <translation>Где играет</translation>
    </message>
    <message>
        <source>Makes it the music of the whole game, or of some levels.</source>
        <translation>Делает её музыкой всей игры или отдельных уровней.</translation>
    </message>
    <message>
        <source>Theme</source>
        <comment>of a tune</comment>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Вариация</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>of a tune</comment>
        <translation>Середина</translation>
    </message>
    <message>
        <source>Reprise</source>
        <translation>Реприза</translation>
    </message>
    <message>
        <source>Goes to these eight bars of the tune.</source>
        <translation>Переходит к этим восьми тактам.</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Бас</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Ударные</translation>
    </message>
    <message>
        <source>Mute: %1</source>
        <translation>Заглушить: %1</translation>
    </message>
    <message>
        <source>Roll: %1</source>
        <translation>Сочинить заново: %1</translation>
    </message>
    <message>
        <source>Gives this voice other notes, and leaves the other voices as they are.</source>
        <translation>Даёт этому голосу другие ноты, а остальные голоса не трогает.</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>смена музыки</translation>
    </message>
    <message>
        <source>The Whole Game</source>
        <translation>Во всей игре</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
</context>
<context>
    <name>sw::TuningPanel</name>
    <message>
        <source>Feel</source>
        <translation>Главное</translation>
    </message>
    <message>
        <source>All Settings</source>
        <translation>Все параметры</translation>
    </message>
    <message>
        <source>Search the settings</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Point at a setting to read what it does.</source>
        <translation>Наведите указатель на параметр, чтобы узнать, что он делает.</translation>
    </message>
    <message>
        <source>Play this sound</source>
        <translation>Прослушать</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>изменение «%1»</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Sound: %1</source>
        <translation>Звук: %1</translation>
    </message>
    <message>
        <source>No setting matches the search.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Влево и вправо</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Вверх и вниз</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Прицел</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Указатель</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Особое</translation>
    </message>
    <message>
        <source>Intro</source>
        <translation>Вступление</translation>
    </message>
    <message>
        <source>A few words for the title screen</source>
        <translation>Несколько слов для заставки</translation>
    </message>
    <message>
        <source>Rules steer this game&apos;s player. To tune it, drag their numbers in the Kinds tab.</source>
        <translation>Игроком в этой игре управляют правила. Чтобы настроить его, тяните их числа на вкладке «Виды».</translation>
    </message>
    <message>
        <source>What the game calls its keys and other controls</source>
        <translation>Как игра называет клавиши и другое управление</translation>
    </message>
</context>
<context>
    <name>sw::VerdictBoard</name>
    <message>
        <source>Bounding circles alone decide: quick, and often wrong.</source>
        <translation>Решают одни ограничивающие круги: быстро и часто неверно.</translation>
    </message>
    <message>
        <source>After the circles, a pixel that is both red and green decides.</source>
        <translation>После кругов решает пиксель, который сразу и красный, и зелёный.</translation>
    </message>
    <message>
        <source>After the circles, the outlines&apos; segments decide.</source>
        <translation>После кругов решают отрезки контуров.</translation>
    </message>
    <message>
        <source>What the verdict cost. A step is about one test of two circles or two edges.</source>
        <translation>Цена вердикта. Шаг — это примерно одна проверка двух кругов или двух рёбер.</translation>
    </message>
</context>
<context>
    <name>sw::VertexTable</name>
    <message>
        <source>Vertices</source>
        <translation>Вершины</translation>
    </message>
    <message>
        <source>Click a row to select its vertex, and type to set a coordinate.</source>
        <translation>Щёлкните строку, чтобы выделить вершину, и введите координату.</translation>
    </message>
</context>
<context>
    <name>sw::WallCommands</name>
    <message>
        <source>Cut Out</source>
        <translation>Вырез</translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation>рисование стены</translation>
    </message>
    <message>
        <source>That would take more points or shapes than a project can hold.</source>
        <translation>Для этого нужно больше точек или фигур, чем вмещает проект.</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>Скругление углов</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Unite</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Makes one wall of the selected closed walls.</source>
        <translation>Делает из выделенных замкнутых стен одну.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Вычесть</translation>
    </message>
    <message>
        <source>Cuts the other selected walls out of the one that was placed first.</source>
        <translation>Вырезает остальные выделенные стены из той, что поставлена первой.</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Пересечь</translation>
    </message>
    <message>
        <source>Keeps only what all the selected walls cover.</source>
        <translation>Оставляет только общую часть выделенных стен.</translation>
    </message>
    <message>
        <source>Round Corners…</source>
        <translation>Скруглить углы…</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Draw Track</source>
        <translation>Нарисовать трассу</translation>
    </message>
    <message>
        <source>Reverse the Track</source>
        <translation>Развернуть трассу</translation>
    </message>
</context>
<context>
    <name>sw::WarningBar</name>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Все %1</translation>
    </message>
</context>
</TS>
