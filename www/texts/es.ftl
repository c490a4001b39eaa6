### Model-translated from en.ftl.

## Names

language-name = Español
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Claro
side-dark = Oscuro
name-you = Tú
name-friend = Tu amigo
name-with-level = { $name }, nivel { $number }
name-computer = Máquina, { $name }
name-shared = { $name } ({ $side })
name-between = { $title } { $number }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
the-die = el { $die }
place-point = la casilla { $point }
place-wait = la zona de espera
place-bar = la zona «Devueltas»
place-off = la meta
short-wait = Espera
short-bar = Devueltas
short-off = Meta
caption-wait = Espera
caption-bar = Devueltas
caption-off = Meta

## The first screen

home-greeting = Salve, { $name }!
players-title = Jugadores
players-unnamed = Jugador { $number }
players-change = Juega { $name }. Cambiar de jugador
players-score = Partidas ganadas
players-head-start = Otra vez, con ventaja para { $name }
home-title = Dos juegos de mesa de la antigua Roma
latrunculi-line = El juego de los soldaditos. Atrapa a un enemigo entre dos de los tuyos. Sin dados ni suerte.
scripta-line = El juego de las doce marcas. Tira los dados, corta el paso y corre con tus fichas a casa.
latrunculi-picture = Un tablero cuadrado con soldados claros y oscuros
scripta-picture = Un tablero de tres filas de letras, con fichas y dados
home-continue = Continuar
home-continue-detail = { $variant } · { $name }, jugada { $number }
home-computer = Contra la máquina
home-two = Dos jugadores
home-learn = Aprender
home-daily = Reto del día
home-daily-done = resuelto
home-play = Jugar
home-more = Más formas
home-puzzles = Retos
home-history = Historia
home-teachers = Para docentes
home-offline = Sin conexión
home-embed = Ponlo en tu web
home-quick = Una partida rápida dura { $duration }.

## An unattended screen

kiosk-there = ¿Sigues ahí?
kiosk-countdown =
    { $count ->
        [one] El juego vuelve a empezar en 1 segundo.
       *[other] El juego vuelve a empezar en { $count } segundos.
    }
kiosk-stay = Seguir jugando
kiosk-touch = Toca para jugar

## An exhibit, and a visitor's first sight of a game

home-title-exhibit = Juega como los romanos
aim-latrunculi =
    { $goal ->
        [0] Atrapa a un enemigo entre dos fichas tuyas para capturarlo. Captúralos a todos y ganas.
       *[other] Atrapa a un enemigo entre dos fichas tuyas para capturarlo. Gana quien capture antes { $goal }.
    }
aim-scripta = Sé el primero en llevar todas tus fichas por el camino y sacarlas del tablero.
aim-start = ¡A jugar!

## The roads to Rome, on the first screen and after a game

home-roads = Caminos
stop-newstead = Newstead
stop-vindolanda = Vindolanda
stop-stanway = Stanway
stop-poprad = Poprad
stop-athens = Atenas
stop-qustul = Qustul
stop-tripolis = Trípolis
stop-timgad = Timgad
stop-ostia = Ostia
stop-rome = Roma
road-where = El camino a Roma, parada { $number }: { $place }
road-play = Juega contra { $name }
road-continue = Sigue jugando contra { $name }
road-lesson = Aprende a ganar
road-puzzles = Resuelve los retos
road-head-start = Jugar con ventaja
road-onward = Próxima parada: { $place }
road-back = Volver a { $place }
road-enter = ¡Entra en Roma!
road-to-map = Al mapa
road-feat = Hazaña: { $feat }
road-won = Paradas ganadas en el camino a Roma: { $count } de { $all }.
road-laurels = { $count } de { $all } laureles
road-rating = Puntuación { $points }
laurel-lesson = Lección
laurel-win = Victoria
laurel-feat = Hazaña
laurel-is-new = ¡Nuevo!
laurel-earned = conseguido
laurel-open = todavía no
laurel-new =
    { $count ->
        [one] ¡Has ganado un laurel!
       *[other] ¡Has ganado { $count } laureles!
    }

## Buttons

button-home = Inicio
button-new-game = Nueva partida
button-settings = Ajustes
button-rules = Reglas
button-undo = Deshacer
button-redo = Rehacer
button-hint = Pista
button-review = Repasar
button-ranking = Mejores jugadas
button-more = Más
button-close = Cerrar
button-cancel = Cancelar
button-ready = Listo
button-roll = Tirar
button-done = Hecho
button-go-on = Seguir
button-read-aloud = Leer en voz alta
button-introduce = Verlo en el tablero
button-stop = Parar
button-next-game = Siguiente
button-rematch = Revancha
button-next-opponent = Jugar contra { $name }
button-next-level = Probar un rival más fuerte
button-easier = Probar un rival más fácil
button-with-dangers = Ver las fichas en peligro
button-resign = Rendirse
button-draw = Ofrecer empate
button-moves = Jugadas
button-flip = Girar el tablero
button-full-screen = Pantalla completa
button-leave-full-screen = Pantalla normal
button-mute = Silenciar
button-unmute = Activar sonido
button-dice = Dados tirados
button-keys = Teclas y lectura en voz alta
button-type = Escribir jugada
button-choose-dux = Elige tu dux
button-accept = Aceptar
button-finish = Termina la carrera por mí
button-place-rest = Coloca el resto por mí
button-change-throw = Cambiar los dados
button-try-again = Reintentar
button-replay = Repetición
button-share = Enviar o guardar
button-send = Enviar
button-import = Abrir partida
button-backup = Copia de seguridad
button-export = Guardar copia
button-rename = Renombrar
button-delete = Borrar
button-erase = Borrar todo en este dispositivo
button-start = Ir al principio
button-back = Jugada anterior
button-forward = Jugada siguiente
button-end = Ir al final
button-play = Jugar
button-watch = Reproducir
button-pause = Pausa
button-branch = Jugar desde aquí
button-editor = Crear una posición
button-edit = Cambiar esta posición
button-make-task = Hacer de ella una tarea
menu-play = Esta partida
menu-study = Mirar de cerca
menu-screen = Tablero y sonido
button-leave-editor = Dejar de colocar
button-clear = Vaciar
button-reset = Reiniciar
button-die = El dado marca { $die }

## Beside the board

board = Tablero
your-turn = Te toca
to-move = Le toca
standing-captured =
    { $count ->
        [one] 1 captura
       *[other] { $count } capturas
    }
standing-goal = { $count } de { $goal } capturas
standing-steps =
    { $count ->
        [one] Falta 1 paso
       *[other] Faltan { $count } pasos
    }
match-points = Puntos: { $points }
moves-title = Jugadas
moves-none = Aún no hay jugadas.
list-no-move =
    { $count ->
        [one] no mueve
       *[other] { $count } turnos sin mover
    }
countdown-draw =
    { $moves ->
        [one] Empate tras 1 jugada más sin capturas
       *[other] Empate tras { $moves } jugadas más sin capturas
    }
countdown-count =
    { $moves ->
        [one] Se cuentan las fichas tras 1 jugada más sin capturas
       *[other] Se cuentan las fichas tras { $moves } jugadas más sin capturas
    }
countdown-ground =
    { $moves ->
        [one] La partida acaba tras 1 jugada más sin capturas.
       *[other] La partida acaba tras { $moves } jugadas más sin capturas.
    }
leads-count =
    { $who ->
        [you] Tienes más fichas: { $more } a { $fewer }.
       *[other] { $name } tiene más fichas: { $more } a { $fewer }.
    }
leads-ground =
    { $who ->
        [you] Tienes más fichas pasada la mitad: { $more } a { $fewer }.
       *[other] { $name } tiene más fichas pasada la mitad: { $more } a { $fewer }.
    }
leads-nobody = Nadie va delante. ¡Pasa fichas de la mitad!
trouble-blocked = Este navegador no está guardando tus partidas.
trouble-full = No queda espacio para guardar tus jugadas y tu trabajo. Guarda una copia o borra partidas antiguas.
trouble-deleted = Esa partida se ha borrado en otra pestaña.
trouble-forked = Esta partida ha seguido dos caminos en dos pestañas. Se guardan los dos.
trouble-save = No se ha podido abrir una partida guardada. Se queda como estaba.
trouble-unreadable = No se han podido leer algunos ajustes o trabajos guardados. Se han dejado como estaban, y una copia de seguridad los incluye.
trouble-computer = La máquina ha dejado de funcionar.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] Te toca. Elige una de tus fichas.
       *[other] Juega { $name }. Elige una de tus fichas.
    }
latrunculi-put-down = Ponla en una casilla marcada.
latrunculi-place =
    { $who ->
        [you] Toca una casilla vacía para colocar una ficha.
       *[other] Juega { $name }. Toca una casilla vacía para colocar una ficha.
    } Por colocar: { $count }.
latrunculi-place-another = Ahora coloca un segundo soldado.
latrunculi-place-dux =
    { $who ->
        [you] Tu dux va el último. Toca una casilla vacía para él.
       *[other] Juega { $name }. Tu dux va el último. Toca una casilla vacía para él.
    }
latrunculi-take-prisoner =
    { $who ->
        [you] Primero toca un prisionero para retirarlo: { $from }.
       *[other] Juega { $name }. Primero toca un prisionero para retirarlo: { $from }.
    }
latrunculi-move-again = Tras capturar, la misma ficha vuelve a mover. Muévela desde { $from }.
latrunculi-would-capture =
    { $count ->
        [one] Ve a { $to } para capturar la ficha de { $places }.
       *[other] Ve a { $to } para capturar las fichas de { $places }.
    }
latrunculi-would-hold =
    Ve a { $to } para apresar { $count ->
        [one] la ficha
       *[other] las fichas
    } de { $places }.
scripta-pick-up =
    { $who ->
        [you] Elige una ficha para jugar { $dice }.
       *[other] { $name }: elige una ficha para jugar { $dice }.
    }
scripta-put-down =
    { $who ->
        [you] Juega { $dice }. Mueve una ficha de { $from } a un aro.
       *[other] { $name }: juega { $dice }. Mueve una ficha de { $from } a un aro.
    }
scripta-enter =
    { $who ->
        [you] Te han comido una ficha. Hazla entrar de nuevo en un aro.
       *[other] { $name }: te han comido una ficha. Hazla entrar de nuevo en un aro.
    }
scripta-would-capture =
    { $count ->
        [one] Así comes la ficha suelta de { $places }.
       *[other] Así comes las fichas sueltas de { $places }.
    }
prompt-dux =
    { $who ->
        [you] Elige la ficha que será tu dux y pulsa Listo.
       *[other] { $name }: elige la ficha que será tu dux y pulsa Listo.
    }
prompt-roll =
    { $who ->
        [you] Te toca. Tira los dados.
       *[other] { $name }: tira los dados.
    }
prompt-throw =
    { $count ->
        [0]
            { $who ->
                [you] Tira tus dados y anota cada uno.
               *[other] Tira los dados de { $name } y anota cada uno.
            }
       *[other] Por ahora: { $dice }. Anota el siguiente dado.
    }
prompt-done =
    { $count ->
        [0] Pulsa Hecho para terminar tu turno.
       *[other] Ninguna ficha puede jugar { $dice }. Pulsa Hecho para terminar.
    }
prompt-opening-roll = Tiran los dos. Empieza el total más alto.
prompt-thinking =
    { $who ->
        [you] Estás pensando…
       *[other] { $name } está pensando…
    }
prompt-watch =
    { $who ->
        [you] Estás moviendo.
       *[other] { $name } está moviendo.
    }
prompt-demonstration = El entrenador muestra lo que podría pasar.
prompt-wait = No hay jugada posible, así que pasa el turno.
prompt-forced =
    { $who ->
        [you] No tienes elección: este turno se juega solo.
       *[other] { $name } no tiene elección: este turno se juega solo.
    }
prompt-finishing = La máquina está terminando la carrera.
prompt-placing = La máquina está colocando las fichas.
route-title = ¿Por dónde? Toca un recuadro de dados.
route-then = { $first }, luego { $next }
route =
    { $count ->
        [0] Jugar { $dice }
       *[other] Jugar { $dice } y comer en { $places }
    }

## What just happened

news-toss =
    { $who ->
        [you] Has ganado el sorteo y empiezas tú.
       *[other] { $name } ha ganado el sorteo y empieza.
    }
news-opening-roll =
    { $who ->
        [you] Has ganado la tirada inicial por { $high } a { $low }.
       *[other] { $name } ha ganado la tirada inicial por { $high } a { $low }.
    }
news-blocks-lifted = Los dos bandos están atascados: en este turno se pueden saltar las barreras.
latrunculi-captured =
    { $who ->
        [you] Has capturado
       *[other] { $name } ha capturado
    } { $count ->
        [one] la ficha de { $places }.
       *[other] las fichas de { $places }.
    }
news-held =
    { $count ->
        [one] La ficha de { $places } ha caído prisionera.
       *[other] Las fichas de { $places } han caído prisioneras.
    }
news-freed =
    { $count ->
        [one] La ficha de { $places } vuelve a estar libre.
       *[other] Las fichas de { $places } vuelven a estar libres.
    }
scripta-captured =
    { $who ->
        [you] Has comido
       *[other] { $name } ha comido
    } { $count ->
        [one] la ficha de { $places }.
       *[other] las fichas de { $places }.
    }
forfeit =
    { $count ->
        [one]
            { $who ->
                [you] No has podido mover.
               *[other] { $name } no ha podido mover.
            }
       *[other]
            { $who ->
                [you] Has perdido { $count } turnos.
               *[other] { $name } ha perdido { $count } turnos.
            }
    }
forfeit-needs = Haría falta un { $dice }.
forfeit-no-roll-helps = Por ahora no sirve ninguna tirada.
proposes-draw = { $name } no puede romper tu muro y ofrece un empate.
proposes-resign = { $name } quiere rendirse. Acepta o sigue jugando.
declined-draw = { $name } no quiere empatar y sigue jugando.
declined-single = { $name } dice que no y sigue: busca una partida doble.

## What a newcomer is shown, praise, and the card at the end

intro-latrunculi = ¡Mira! Atrapa a un enemigo entre dos de tus soldados para capturarlo.
intro-prisoners = ¡Mira! Atrapa a un enemigo entre dos de tus soldados. En tu próximo turno te lo llevas.
intro-scripta = ¡Mira! Lleva todas tus fichas por el camino y sácalas al final.
explain-captured = Dos enemigos encerraron esta ficha, y por eso fue capturada.
explain-held = Dos enemigos tienen preso a este soldado. ¡Atrapa a uno de ellos para liberarlo!
explain-safe = Esta ficha se metió sola entre dos enemigos. Eso no le hace daño.
explain-hit = Una ficha estaba sola y un enemigo cayó sobre ella. Debe empezar de nuevo.
explain-blocked = Dos o más enemigos juntos forman una barrera. Esta detiene tu ficha.
explain-missed-turn = Ninguna de estas fichas puede moverse ahora, así que le toca al otro bando.
explain-must-play = ¡No vale saltarse un dado! Si una ficha puede moverse, debe hacerlo.
explain-wait-at-home = Esta ficha está en casa. No puede salir hasta que todas tus fichas estén en casa.
head-start = Ventaja
news-head-start =
    { $who ->
        [you] Sales con ventaja.
       *[other] { $name } sale con ventaja.
    }
head-start-latrunculi =
    { $size ->
        [1] El otro ejército ya ha perdido un cuarto de sus soldados.
        [2] El otro ejército ya ha perdido la mitad de sus soldados.
       *[other] El otro ejército ya ha perdido dos tercios de sus soldados.
    }
head-start-scripta =
    { $size ->
        [1] Ya está hecho un cuarto de la carrera.
        [2] Ya está hecha la mitad de la carrera.
       *[other] Ya están hechos tres cuartos de la carrera.
    }
feat-home-trap = Atrapa a un soldado en tu mitad del tablero.
feat-rescue = Salva a un soldado que está a punto de ser atrapado.
feat-trap-back = Si atrapan a un soldado tuyo, atrapa tú a otro enseguida.
feat-double-trap = Atrapa a dos soldados con una jugada.
feat-trap-again = Atrapa a un soldado en dos turnos seguidos.
feat-far-trap = Atrapa a un soldado en la mitad del rival.
feat-first-off = Saca una ficha por la meta antes que tu rival.
feat-hit-again = Come una ficha en dos turnos seguidos.
feat-hit-back = Si te comen una ficha, come tú otra enseguida.
feat-double-hit = Come dos fichas en un solo turno.
feat-wall = Levanta un muro: dos barreras juntas delante de un enemigo.
feat-shut-out = Corta el paso para que tu rival pierda un turno.
praise-double-trap = ¡Una trampa doble!
praise-double-hit = ¡Un golpe doble!
praise-rescue = ¡Buen rescate!
end-close = Ver el tablero
end-again = Verlo otra vez
end-best = El mejor momento:
moment-taken =
    { $count ->
        [one] ¡una captura!
       *[other] ¡{ $count } capturas a la vez!
    }
moment-hit =
    { $count ->
        [one] ¡un enemigo vuelve al inicio!
       *[other] ¡{ $count } enemigos vuelven al inicio!
    }
moment-off =
    { $count ->
        [one] ¡una ficha cruza la meta!
       *[other] ¡{ $count } fichas cruzan la meta!
    }
moment-win = ¡la jugada ganadora!
moment-rescue = ¡un soldado salvado!
moment-run = ¡{ $count } pasos en un turno!
well-taken =
    { $count ->
        [one] Capturaste a un enemigo.
       *[other] Capturaste a { $count } enemigos.
    }
well-off =
    { $count ->
        [one] Llevaste una ficha a la meta.
       *[other] Llevaste { $count } fichas a la meta.
    }
well-hit =
    { $count ->
        [one] Mandaste a un enemigo al inicio.
       *[other] Mandaste a un enemigo al inicio { $count } veces.
    }
well-rescued =
    { $count ->
        [one] Escapaste del peligro una vez.
       *[other] Escapaste del peligro { $count } veces.
    }
well-ahead = Durante un rato ibas por delante.
well-tried =
    { $count ->
        [0] Lo has intentado.
        [1] Lo has intentado.
       *[other] Aguantaste { $count } turnos.
    }
try-capture = La próxima vez, busca un enemigo junto a un soldado tuyo. Luego ponte a su otro lado.
try-dux = La próxima vez, aparta a tu dux si los enemigos lo van rodeando.
try-escape = La próxima vez, si un enemigo se pone junto a tu soldado, aparta a ese soldado.
try-together = La próxima vez, mantén juntos a tus soldados. Así cuesta más atraparlos.
try-forwards = La próxima vez, avanza con dos soldados. Hacen falta dos para cerrar una trampa.
try-hit = La próxima vez, cae sobre un enemigo que esté solo. Tendrá que empezar de nuevo.
try-pairs = La próxima vez, pon dos fichas en la misma casilla. Así ninguna vuelve al inicio.
try-block = La próxima vez, junta dos fichas justo delante de un enemigo. Le estorbarán.

## The end. In the reasons, $name is the loser.

verdict-win =
    { $who ->
        [you] ¡Has ganado!
       *[other] ¡Gana { $name }!
    }
verdict-match =
    { $who ->
        [you] ¡Has ganado el torneo!
       *[other] ¡{ $name } gana el torneo!
    }
verdict-draw = Es un empate.
ended-dux =
    { $who ->
        [you] Has perdido tu dux.
       *[other] { $name } ha perdido su dux.
    }
ended-capture =
    { $who ->
        [you] Has perdido todas tus fichas.
       *[other] { $name } ha perdido todas sus fichas.
    }
ended-goal =
    { $who ->
        [you] Has perdido
       *[other] { $name } ha perdido
    } { $goal ->
        [one] 1 ficha
       *[other] { $goal } fichas
    }.
ended-too-few =
    { $who ->
        [you] Ya no tienes fichas bastantes para atrapar.
       *[other] { $name } ya no tiene fichas bastantes para atrapar.
    }
ended-shut-in =
    { $who ->
        [you] Tu dux está encerrado.
       *[other] El dux de { $name } está encerrado.
    }
ended-stuck-and-counted = Un bando no podía mover, así que gana el ejército más grande: { $more } fichas contra { $fewer }.
ended-stuck-and-level = Un bando no podía mover, y los ejércitos son iguales.
ended-blockade =
    { $who ->
        [you] Ya no podías mover.
       *[other] { $name } ya no podía mover.
    }
ended-count =
    Tras { $limit ->
        [one] 1 jugada
       *[other] { $limit } jugadas
    } sin capturas, gana el ejército más grande: { $more } fichas contra { $fewer }.
ended-ground = Los ejércitos eran iguales, así que decidieron las fichas pasada la mitad: { $more } a { $fewer }.
ended-limit =
    { $limit ->
        [one] Ha pasado 1 jugada sin capturas.
       *[other] Han pasado { $limit } jugadas sin capturas.
    }
ended-single = ¿Quién ha sacado antes todas sus fichas? { $winner }.
ended-double =
    { $who ->
        [you] No has sacado ninguna ficha, así que es partida doble.
       *[other] { $name } no ha sacado ninguna ficha, así que es partida doble.
    }
ended-deadlock = Ningún bando puede volver a mover.
ended-resign =
    { $who ->
        [you] Te has rendido.
       *[other] { $name } se ha rendido.
    }
ended-resign-double =
    { $who ->
        [you] Te has rendido sin sacar ninguna ficha, así que es partida doble.
       *[other] { $name } se ha rendido sin sacar ninguna ficha, así que es partida doble.
    }
ended-agreed = Los dos jugadores han acordado parar.

## Why something is refused

refused-not-playing = Ahora no hay ninguna partida en juego.
refused-game-over = La partida ha terminado.
refused-too-many-moves = Una partida puede tener { $count } jugadas como máximo. Termina esta o empieza otra.
refused-computers-turn = Espera. Le toca a la máquina.
refused-friends-turn = Le toca a tu amigo.
refused-nothing-to-undo = No hay ninguna jugada que deshacer.
refused-nothing-to-redo = No hay ninguna jugada que rehacer.
refused-no-such-place = En este tablero no existe { $place }.
refused-no-piece = Ahí no tienes ninguna ficha. Elige una tuya.
refused-enemy-piece = Esa ficha es del otro bando. Elige una tuya.
refused-no-distance = La ficha tiene que ir a otro sitio.
refused-no-dice = Este juego no tiene dados.
refused-no-dux = En esta partida no hay dux.
refused-one-piece-only = Mueve solo una ficha en cada turno.
refused-not-straight = Las fichas van en línea recta, por una fila o una columna.
refused-piece-in-the-way = La ficha de { $place } corta el paso.
refused-occupied = Hay una ficha en { $place }. Para capturarla, atrápala entre dos tuyas.
refused-hemmed-in = La ficha de { $place } no tiene sitio para moverse. Elige otra.
refused-all-hemmed-in = Ninguna ficha tiene sitio para moverse.
refused-must-move = Puedes mover, así que debes hacerlo.
refused-step-too-many = Sobra un paso en este turno.
refused-place-first = Coloca primero todas tus fichas. Después podrán moverse.
refused-place-another = En este turno colocas dos soldados.
refused-all-placed = Ya has colocado todas tus fichas. Ahora mueve una.
refused-square-taken = Hay una ficha en { $place }. Elige una casilla vacía.
refused-one-square = Las fichas avanzan solo una casilla, por una fila o una columna.
refused-no-leap = Una ficha avanza una casilla o salta sobre fichas de su color.
refused-no-dux-leap = El dux avanza una casilla o salta sobre un enemigo.
refused-straight-back = Esa ficha acaba de venir de { $place }. No puede volver enseguida.
refused-held = La ficha de { $place } es prisionera. Atrapa a un guardia para liberarla.
refused-prisoner-first = Retira primero a uno de tus prisioneros.
refused-one-prisoner = Solo se retira un prisionero por turno.
refused-move-again = La ficha de { $place } ha capturado, y debe volver a mover.
refused-dice-count = Esta partida se juega con { $count } dados.
refused-roll-first = Primero tira los dados.
refused-not-the-roll = Los dados marcan { $dice }.
refused-die-missing = Indica qué dado usa cada paso, así: 6:1-7.
refused-die-not-left = No te queda ningún { $die } por jugar.
refused-turn-complete = No te quedan pasos en este turno. Pulsa Hecho o Deshacer.
refused-wrong-distance = Un { $die } lleva de { $from } a { $to }.
refused-backwards = Las fichas solo avanzan, hacia la casilla { $last }.
refused-out-of-reach = Con tus dados, esa ficha no puede llegar ahí.
refused-already-off = Esa ficha ya ha terminado la carrera.
refused-enter-first = Primero haz entrar la ficha que te han comido.
refused-block-in-the-way = Una barrera en la casilla { $point } corta el paso.
refused-block-on-point = Hay una barrera en la casilla { $point }.
refused-no-hits = Hay una ficha en la casilla { $point }, y en esta partida no se come.
refused-not-all-home = Primero lleva todas tus fichas a casa, a las casillas { $first } a { $last }.
refused-gate = Primero haz entrar todas las fichas que esperan. Luego podrás pasar de la casilla { $point }.
refused-must-bear-off = El { $die } tiene que sacar la ficha de la casilla { $point }.
refused-not-rearmost = Ese dado es muy alto. Antes debe ir la ficha de la casilla { $point }.
refused-must-play = Aún puedes jugar el { $die }, así que debes hacerlo.
refused-must-finish = Puedes sacar tu última ficha, así que debes hacerlo.
latrunculi-not-a-move = Escribe dónde está la ficha y adónde va, así: a2-a5.
scripta-not-a-move = Escribe dónde está la ficha y adónde va, así: 1-7, bar-1 o 34-off.

## New game

new-title = Nueva partida
new-game = Juego
new-opponent = Rival
new-other-opponent = O juega contra
new-computer = La máquina
new-level-of = Nivel { $number }
new-strength = Qué nivel
new-more = Otras reglas y más
new-sides = Elegir bandos
new-ruleset = Reglas de quién
new-preset = Forma de jugar
new-player = Con el bando { $side } juega
new-name = Nombre de { $side }
new-name-hint = Nombre
new-person = Una persona
new-friend = Un amigo, por enlace
new-friend-hint = No es una partida en directo. Envías cada jugada en un enlace, y tu amigo te devuelve otro. Ábrelos siempre en este navegador.
new-friend-single = Por enlace se juega una sola partida, no un encuentro.
opponent-tertia-who = Una niña de ocho años, de Ostia
opponent-tertia-style = Juega con piedrecitas y echa a correr.
opponent-bato-who = Un joven recluta de Panonia
opponent-bato-style = Ataca siempre que puede.
opponent-hanno-who = Un mercader de aceite de África
opponent-hanno-style = Le encanta cambiar: una suya por una tuya.
opponent-belica-who = Una tejedora de Britania
opponent-belica-style = Mantiene sus fichas en parejas.
opponent-dion-who = Un viejo cantero de Grecia
opponent-dion-style = Construye bloques, piedra a piedra.
opponent-isidora-who = Una maestra de matemáticas de Egipto
opponent-isidora-style = Es la mejor de todos, y no te deja sitio.
opponents-are-story = Estas personas son inventadas. El ordenador juega por ellas.
new-level = Máquina { $number }: { $title }
new-matched = A tu medida
new-levels = La máquina 0 es la más fácil y la 6 es la más fuerte.
new-starter = Quién empieza
new-starter-toss = Lanzar una moneda
new-starter-roll = Tirada inicial
new-length = Cuántas partidas
new-single = Una partida
new-match = Torneo a { $to }
new-double = Una partida doble vale por dos
new-options = Cambiar las reglas una a una
new-start = Empezar
duration-minutes =
    { $count ->
        [one] cerca de 1 minuto
       *[other] unos { $count } minutos
    }
duration-hours =
    { $count ->
        [one] cerca de 1 hora
       *[other] unas { $count } horas
    }
duration-range = de { $least } a { $most } minutos
ruleset-latrunculi = Normal
ruleset-latrunculi-line = Los ejércitos empiezan en filas y se deslizan lo que quieran.
ruleset-latrunculi-after = según Jaques of London
ruleset-piso = Pisón
ruleset-piso-line = Coloca tus fichas y muévelas de casilla en casilla.
ruleset-piso-after = según el proyecto Locus Ludi
ruleset-seneca = Séneca
ruleset-seneca-line = Como Pisón, con saltos y prisioneros que rescatar.
ruleset-seneca-after = según el proyecto Locus Ludi
ruleset-bell = Bell
ruleset-bell-line = Un dux que salta, y otra jugada tras cada captura.
ruleset-bell-after = según R. C. Bell
ruleset-kowalski = Kowalski
ruleset-kowalski-line = Deslízate por un tablero ancho y encierra al dux enemigo.
ruleset-kowalski-after = según W. J. Kowalski
ruleset-scripta = Normal
ruleset-scripta-line = Tres filas, y barreras que cierran el camino.
ruleset-scripta-after = según Jaques of London
ruleset-ostia = Ostia
ruleset-ostia-line = Sigue las letras de la A a la E. Las barreras se pueden saltar.
ruleset-ostia-after = según Austin y Murray
ruleset-tabula = Tabula
ruleset-tabula-line = El juego posterior: una carrera más corta en dos filas.
ruleset-tabula-after = según R. C. Bell
preset-lesson = Lección
preset-latrunculi-first = Primera partida
preset-latrunculi-short = Rápida
preset-latrunculi-fight = Rápida
preset-latrunculi-quick = Rápida, con recuento
preset-latrunculi-standard = Partida completa
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Tablero grande 8×12
preset-latrunculi-large = Tablero grande 9×10
preset-latrunculi-unequal = Fuerzas desiguales
preset-latrunculi-capture = Victoria solo por captura
preset-latrunculi-quick-piso = Pisón rápido
preset-latrunculi-piso = Pisón
preset-latrunculi-seneca = Séneca
preset-latrunculi-bell = Bell
preset-latrunculi-kowalski = Kowalski
preset-scripta-first = Primera partida
preset-scripta-short = Rápida
preset-scripta-quick = Rápida
preset-scripta-standard = Partida completa
preset-scripta-alea = Alea
preset-scripta-two-dice = Dos dados
preset-scripta-no-hit = Sin comer
preset-scripta-match-5 = Torneo a 5 puntos
preset-scripta-match-7 = Torneo a 7 puntos
preset-scripta-quick-ostia = Ostia rápida
preset-scripta-ostia = Ostia
preset-scripta-quick-tabula = Tabula rápida
preset-scripta-tabula = Tabula
hint-custom = Has cambiado las reglas de abajo.
hint-latrunculi-first = Gana quien captura primero 3 fichas.
hint-latrunculi-short = Gana quien captura primero 6 fichas.
hint-latrunculi-fight = Gana quien captura primero 6 fichas.
hint-latrunculi-quick = Cuando se acaban las capturas, gana el ejército más grande.
hint-latrunculi-standard = Captura a todos los enemigos o déjalos sin jugadas.
hint-latrunculi-dux = Cada ejército tiene un jefe. Rodea al del rival para ganar.
hint-latrunculi-wide = Un tablero más ancho, con 24 fichas por bando.
hint-latrunculi-large = Un tablero más largo, con 20 fichas por bando.
hint-latrunculi-unequal = Oscuro tiene menos fichas. Que lo lleve quien juegue mejor.
hint-latrunculi-capture = No basta con encerrar a los enemigos. Captúralos a todos.
hint-latrunculi-quick-piso = Gana quien captura primero 8 fichas.
hint-latrunculi-piso = El juego completo, con 20 fichas por bando.
hint-scripta-first = Una carrera corta, con 3 fichas cada uno.
hint-scripta-short = Una carrera con 5 fichas cada uno.
hint-scripta-quick = La misma carrera, con menos fichas.
hint-scripta-standard = Tres dados y 15 fichas por bando.
hint-scripta-alea = Las fichas empiezan fuera del tablero y entran con los dados.
hint-scripta-two-dice = Una carrera más lenta, con dos dados.
hint-scripta-no-hit = Nadie tiene que volver al principio.
hint-scripta-match-5 = Gana quien llega a 5 puntos. Una partida doble vale dos.
hint-scripta-match-7 = Gana quien llega a 7 puntos. Una partida doble vale dos.
hint-scripta-quick-ostia = La misma carrera, con menos fichas.
hint-scripta-ostia = Tres dados y 15 fichas por bando.
hint-scripta-quick-tabula = La misma carrera, con menos fichas.
hint-scripta-tabula = Tres dados y 15 fichas por bando.
option-board = Tablero, filas × columnas
option-dux = Un dux en cada ejército
option-dux-off = No
option-dux-on = Sí
option-light = Fichas de Claro
option-dark = Fichas de Oscuro
option-win = Quien no puede mover
option-win-blockade = Pierde la partida
option-win-capture = Pierde el turno
option-limit = Límite de jugadas sin capturas (0: sin límite)
option-at-limit = Al llegar al límite
option-at-limit-draw = Hay empate
option-at-limit-count = Gana el ejército más grande
option-at-limit-ground = Gana el ejército más grande o, si no, más fichas pasada la mitad
option-goal = Capturas para ganar (0 si no hay meta)
option-dice = Dados
option-dice-3 = Tres
option-dice-2 = Dos
option-entry = Las fichas empiezan
option-entry-stack = En la casilla 1
option-entry-spread = Fuera del tablero
option-bear-off = Si un dado puede sacar ficha
option-bear-off-strict = Debe sacarla
option-bear-off-free = También puede mover
option-hits = Se pueden comer fichas sueltas
option-hits-on = Sí
option-hits-off = No
option-pieces = Fichas por bando
option-blocks = Barreras
option-blocks-wall = No se pueden saltar
option-blocks-open = Se pueden saltar

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = dux
brief-light = Claro tiene { $light }
brief-dark = Oscuro tiene { $dark }
brief-win = victoria solo por captura
brief-limit =
    { $limit ->
        [0] sin límite
        [one] límite de 1 jugada sin capturas
       *[other] límite de { $limit } jugadas sin capturas
    }
brief-at-limit = gana el ejército más grande
brief-ground = pasar de la mitad cuenta
brief-goal = gana quien captura { $goal }
brief-dice = dos dados
brief-entry = se empieza fuera del tablero
brief-bear-off = sacar es opcional
brief-hits = sin comer
brief-pieces =
    { $pieces ->
        [one] 1 ficha por bando
       *[other] { $pieces } fichas por bando
    }
brief-blocks = las barreras se pueden saltar

## The rules in full. Each gets the value of every option.

rules-intro = No se conservan las reglas romanas completas. Estas siguen las reglas modernas de Jaques of London.
rules-intro-scholars = No se conservan las reglas romanas completas. Estas son modernas, { $after }. Las tomamos de resúmenes y de otros programas, no de los propios libros.
guide-rules = Las reglas, con dibujos (en inglés)
guide-players = Guía para jugar (en inglés)
guide-offline = También hay una guía en inglés, que se puede leer con conexión a internet.
rules-key = Donde esas reglas dejan dudas, hemos decidido nosotros: esas líneas llevan la marca «Decisión».
rules-ruling = Decisión
rules-addition = Añadido nuestro
rules-setting-up = Preparación
rules-moving = Cómo mover
rules-capturing = Cómo capturar
rules-blocks = Hacer barreras y comer
rules-bearing-off = Sacar fichas
rules-the-end = El final
rules-match = El torneo
latrunculi-aim = Desliza tus soldados en línea recta. Atrapa a un enemigo entre dos de los tuyos para capturarlo.
scripta-aim = Recorre las 36 casillas con todas tus fichas y sácalas del tablero. Dos fichas juntas cortan el paso.
piso-aim = Coloca tus soldados y muévelos de casilla en casilla. Atrapa a un enemigo entre dos tuyos para capturarlo.
seneca-aim = Coloca tus soldados, y luego avanza y salta. Atrapa a un enemigo para apresarlo, y retíralo antes de que lo rescaten.
bell-aim = Coloca tu ejército y atrapa enemigos entre dos fichas tuyas. Cada captura te da otro paso.
kowalski-aim = Desliza tus fichas en línea recta. Captura a los soldados enemigos o deja a su dux sin sitio para moverse.
ostia-aim = Haz entrar tus fichas por la A, sigue las letras hasta la E y sácalas todas antes que el rival.
tabula-aim = Haz entrar tus fichas, recorre las 24 casillas y sácalas todas antes que el rival.
latrunculi-diagram = Un soldado claro se desliza junto a uno oscuro, que queda entre dos soldados claros
ground-diagram = Un tablero con una línea en la mitad. Los soldados que la han cruzado llevan un número
ground-caption = Con ejércitos iguales, gana quien tiene más fichas pasada la mitad: aquí, Claro por { $more } a { $fewer }.
scripta-diagram = Una ficha clara puede avanzar tres casillas y comer una ficha oscura suelta, pero no puede saltar una barrera oscura
piso-diagram = Un soldado claro da un paso junto a uno oscuro, que queda entre dos claros
seneca-diagram = Un soldado claro salta sobre un amigo. Otro es prisionero de dos guardias oscuros
bell-diagram = El dux claro salta sobre un soldado oscuro y atrapa a otro al caer
kowalski-diagram = Un tablero ancho, con una fila de soldados a cada lado y un dux delante
ostia-diagram = Un tablero con las letras de la A a la E. Una ficha clara entra por la fila central
tabula-diagram = Un tablero de dos filas. Una ficha clara salta una barrera y come una ficha oscura suelta
rule-latrunculi-armies =
    El tablero tiene { $board } casillas. Claro tiene { $light ->
        [one] 1 ficha
       *[other] { $light } fichas
    } y Oscuro tiene { $dark }. Cada ejército empieza en las dos filas de su lado.
rule-latrunculi-smaller-army = Un ejército más pequeño tiene huecos en los extremos de su fila delantera.
rule-latrunculi-dux-place = Una ficha de cada ejército es su jefe, el dux. Lleva una estrella y empieza en el centro de la fila de atrás. Antes de la primera jugada puedes elegir otra ficha en su lugar.
rule-latrunculi-first = Empieza Claro, salvo que se acuerde otra cosa o se lance una moneda.
rule-latrunculi-slide = En tu turno, desliza una ficha por su fila o su columna, tan lejos como quieras. No puede saltar ni ir en diagonal.
rule-latrunculi-must-move = Si puedes mover, debes hacerlo.
rule-latrunculi-pass = Si no puedes mover, pierdes el turno. Eso cuenta como una jugada sin captura.
rule-latrunculi-flank = Ponte junto a un soldado enemigo para que quede entre dos fichas tuyas, en una fila o una columna. Así lo capturas. Con una jugada puedes capturar hasta tres.
rule-latrunculi-pair = En una trampa cabe un solo soldado. Dos en línea entre tus fichas están a salvo.
rule-latrunculi-edge = El borde del tablero nunca ayuda a capturar a un soldado, ni siquiera en una esquina.
rule-latrunculi-between = Puedes meterte entre dos enemigos sin peligro.
rule-latrunculi-stays-safe = Ahí tu ficha sigue a salvo hasta que un enemigo llegue a su lado y cierre una trampa nueva.
rule-latrunculi-dux-capture = Para capturar a un dux, rodéalo por los cuatro lados. Aquí el borde sí ayuda. Si el dux tiene un compañero al lado, está a salvo.
rule-latrunculi-dux-flanks = El dux se mueve y captura como un soldado. Capturarlo siempre da la victoria.
rule-latrunculi-win-dux = Ganas si capturas al dux enemigo.
rule-latrunculi-win-capture = Ganas si capturas todas las fichas enemigas.
rule-latrunculi-win-blockade = También ganas si el enemigo no puede mover.
rule-latrunculi-limit =
    Tras { $limit ->
        [one] 1 jugada
       *[other] { $limit } jugadas seguidas
    } sin capturas, { $at-limit ->
        [count] gana el ejército más grande. Si son iguales, hay empate.
       *[draw] la partida acaba en empate.
    } Cuentan las jugadas de los dos jugadores.
rule-latrunculi-ground =
    Tras { $limit ->
        [one] 1 jugada
       *[other] { $limit } jugadas seguidas
    } sin capturas, gana el ejército más grande. Si son iguales, gana quien tiene más fichas pasada la mitad del tablero. Si también son iguales, hay empate. Cuentan las jugadas de los dos jugadores.
rule-latrunculi-no-limit = No hay límite de jugadas.
rule-latrunculi-wall = Una fila llena de soldados es un muro que nadie puede romper. Por eso, si nadie falla, una partida igualada acaba en empate.
rule-goal =
    Ganas en cuanto capturas { $goal ->
        [one] 1 ficha
       *[other] { $goal } fichas
    }.
rule-placed-armies = El tablero tiene { $board } casillas y empieza vacío. Cada bando tiene { $pieces } fichas.
rule-place-one = Colocad por turnos una ficha en una casilla vacía, hasta colocarlas todas. Al colocar no se atrapa nada.
rule-bell-place = Colocad por turnos dos soldados en casillas vacías. El dux, con la estrella, va el último, en un turno aparte. Al colocar no se atrapa nada.
rule-kowalski-armies = El tablero tiene { $board } casillas. Tus soldados llenan tu última fila. Tu dux, con la estrella, va delante, justo a la derecha del centro.
rule-one-square = En tu turno, mueve una ficha una casilla por su fila o su columna, a una casilla vacía.
rule-seneca-leap = Una ficha también puede saltar sobre una amiga vecina, a la casilla vacía de detrás, y seguir saltando.
rule-seneca-leap-turns = Puede girar entre saltos y parar tras cualquiera, pero no donde empezó. Solo atrapa en la casilla donde para.
rule-bell-leap = El dux también puede saltar sobre un enemigo vecino, a la casilla vacía de detrás. El salto no captura a ese enemigo.
rule-not-back = Nada de ir y venir: una ficha no puede volver a la casilla que dejó en tu último turno.
rule-seneca-hold = Ponte junto a un enemigo para que quede entre dos fichas tuyas libres, en una fila o una columna. Ahora es prisionero: se queda, pero no puede moverse ni ayudar a atrapar.
rule-nook = Un soldado en una esquina queda atrapado por dos enemigos en las dos casillas vecinas.
rule-bell-corner = Una casilla de esquina cierra una trampa, igual que una ficha tuya.
rule-bell-corner-taken = La esquina ayuda aunque haya una ficha en ella.
rule-seneca-take = Si tienes prisioneros, empieza tu turno retirando solo uno del tablero. Después mueve.
rule-seneca-free = Un prisionero queda libre en cuanto un guardia se va o es atrapado, salvo que otra pareja lo retenga. Si liberas una ficha tuya, esa ficha atrapa enseguida.
rule-seneca-chain = Esa trampa puede liberar otra ficha, que puede cerrar otra trampa, y así sucesivamente.
rule-bell-dux = El dux atrapa y es capturado como un soldado. La partida sigue sin él.
rule-bell-again = La ficha que captura vuelve a mover en el mismo turno, y otra vez tras cada nueva captura.
rule-bell-must = Ese paso de más es obligatorio.
rule-kowalski-dux = El dux ayuda a atrapar como un soldado, pero nunca es capturado.
rule-kowalski-win = Pierdes si tu dux está encerrado cuando te toca. Eso pasa si todas las casillas a su lado están ocupadas, y al menos una por un enemigo.
rule-win-last-piece = Ganas si al enemigo le queda una sola ficha.
rule-stuck-count = Si te toca y no puedes mover, gana el ejército más grande. Si son iguales, hay empate.
rule-count-limit =
    También se cuentan los ejércitos tras { $limit ->
        [one] 1 jugada
       *[other] { $limit } jugadas seguidas
    } sin colocar ni capturar. Cuentan las jugadas de los dos jugadores.
rule-latrunculi-match = Los jugadores se turnan para empezar las partidas.
rule-agreed-draw = Se puede acordar un empate en cualquier momento.
rule-resign = Puedes rendirte en cualquier momento.
rule-scripta-path = Los dos bandos siguen el mismo camino de 36 casillas, en forma de S. Las flechas indican por dónde ir.
rule-ostia-path = Los dos bandos siguen el mismo camino de 36 casillas: la fila central hacia la derecha, la de arriba hacia la izquierda y la de abajo hacia la derecha.
rule-tabula-path = El camino tiene 24 casillas: la fila de arriba hacia la izquierda y luego la de abajo hacia la derecha.
rule-tabula-same-way = Los dos bandos van en el mismo sentido. Algunos estudiosos los hacen ir en sentidos opuestos.
rule-full-army = Cada bando tiene 15 fichas.
rule-gate = Haz entrar todas las fichas que esperan antes de pasar de la casilla 12. Las que te han comido no cuentan.
rule-enter-by-number = Una ficha comida vuelve a entrar con un dado: con un 1 en la casilla 1, con un 2 en la 2, y así con los demás.
rule-tabula-home = Las casillas 19 a 24 son tu casa. Con todas tus fichas en casa, puedes llevarlas a la meta, fuera del tablero. Eso se llama sacar fichas.
rule-bear-off-from-end = Un 1 saca una ficha de la última casilla, un 2 de la penúltima, y así con los demás. Si lo prefieres, puedes usar el dado para mover una ficha.
rule-race-win = Gana quien saca primero todas sus fichas.
rule-double-game = Si quien pierde no ha sacado ninguna, es partida doble.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Cada bando tiene 1 ficha, en vez de 15.
       *[other] Cada bando tiene { $pieces } fichas, en vez de 15.
    }
rule-scripta-stack = Todas las fichas empiezan en la casilla 1. Es la única que pueden compartir los dos colores.
rule-scripta-spread = Todas las fichas esperan fuera del tablero. Un 1 hace entrar una en la casilla 1, un 2 en la 2, y así con los demás. Puedes mover otras fichas aunque queden algunas esperando.
rule-scripta-opening = Los dos jugadores tiran, y empieza quien tenga el total más alto.
rule-scripta-afresh = Quien empieza vuelve a tirar para su primer turno.
rule-scripta-steps = Tira { $dice } dados. Cada dado hace avanzar una ficha tantas casillas como marca, en el orden que quieras. Una ficha puede usar varios dados, paso a paso. Los dados iguales no dan premio.
rule-scripta-duty = Debes usar todos los dados que puedas. Si solo puedes usar uno, tiene que ser el más alto posible. Si no puedes usar ninguno, pierdes el turno.
rule-scripta-highest-total = Si solo puedes usar dos dados, usa los dos que más te hagan avanzar.
rule-scripta-last-piece = Cuando sacas tu última ficha, los dados que sobran no importan.
rule-scripta-block = Dos o más fichas tuyas en una casilla forman una barrera. El enemigo no puede caer en ella.
rule-scripta-wall = El enemigo tampoco puede saltar una barrera. Pero una barrera en tu misma casilla no te detiene.
rule-scripta-open = Las barreras se pueden saltar.
rule-scripta-hit = Si un enemigo cae en una ficha que está sola, la come. Esa ficha espera junto al camino, en la barra. Debes hacerla entrar de nuevo antes de mover otra.
rule-scripta-enter =
    { $entry ->
        [spread] Una ficha comida vuelve a entrar con un dado: con un 1 en la casilla 1, con un 2 en la 2, y así con los demás.
       *[stack] Una ficha comida vuelve a entrar por la casilla 1. Eso gasta un dado, el que quieras. Una barrera enemiga en la casilla 1 le impide entrar.
    }
rule-scripta-no-hit = No puedes caer en una ficha enemiga suelta, pero sí saltarla.
rule-scripta-stuck = A veces las barreras paran a los dos bandos, saquen lo que saquen. Entonces quien tiene el turno puede saltarlas, solo en ese turno.
rule-scripta-home = Las casillas 31 a 36 son tu casa. Con todas tus fichas en casa, puedes llevarlas a la meta, fuera del tablero. Eso se llama sacar fichas.
rule-scripta-bear-off =
    { $bear-off ->
        [free] Un 1 saca una ficha de la casilla 36, un 2 de la 35, y así con los demás. Si lo prefieres, puedes usar el dado para mover una ficha.
       *[strict] Un 1 saca una ficha de la casilla 36, un 2 de la 35, y así con los demás. Si tienes una ficha ahí, debes sacarla. Si no, mueve una de más atrás.
    }
rule-scripta-large-die = ¿Te ha salido más de lo que necesita cualquiera de tus fichas? Entonces saca la que va más atrás.
rule-scripta-lift = Una ficha salta las barreras cuando entra y cuando la sacas.
rule-scripta-win = Gana quien saca primero todas sus fichas. Si quien pierde no ha sacado ninguna, es partida doble.
rule-scripta-deadlock = Si ningún bando puede volver a mover, hay empate.
rule-scripta-resign = Si te rindes sin haber sacado ninguna ficha, cuenta doble. Tu rival puede aceptar que cuente solo una vez.
rule-scripta-match = Cada partida tiene su propia tirada inicial.
rule-match =
    { $double ->
        [on] Gana el torneo quien llega primero a { $to }. Una victoria vale un punto; una partida doble, dos; y un empate, nada.
       *[off] Gana el torneo quien llega primero a { $to }. Una victoria vale un punto, y un empate, nada.
    }

## Resigning and draws

resign-title = ¿Te rindes?
resign-text = El otro bando gana esta partida.
resign-double = Aún no has sacado ninguna ficha, así que rendirte cuenta doble. Puedes pedir que cuente solo una vez.
resign-now =
    { $who ->
        [you] Sí, me rindo
       *[other] { $name } se rinde
    }
resign-single =
    { $who ->
        [you] Pedir que sea partida simple
       *[other] { $name } pide que sea partida simple
    }
offer-draw-title = ¿Empate?
offer-draw = ¿Aceptan los dos jugadores que la partida acabe en empate?
offer-single-title = ¿Partida simple?
offer-single = { $name } se rinde si cuenta como partida simple. ¿Acepta su rival?
offer-accept = Sí, de acuerdo
offer-decline = No, seguimos

## Settings

settings-title = Ajustes
setting-language = Idioma
setting-material = Tablero
setting-material-stone = Piedra
setting-material-wood = Madera
setting-material-contrast = Alto contraste
setting-speed = Velocidad
setting-speed-slow = Lenta
setting-speed-normal = Normal
setting-speed-fast = Rápida
setting-sound = Sonido
setting-sound-on = Sí
setting-sound-off = No
setting-face-to-face = Dos jugadores se sientan
setting-face-to-face-off = Lado a lado
setting-face-to-face-on = Frente a frente
setting-dangers = Marcar fichas en peligro
setting-dangers-off = No
setting-dangers-on = Sí
setting-lines = Los rivales hablan
setting-lines-on = Sí
setting-lines-off = No
setting-explanations = Explicar lo nuevo
setting-explanations-on = Sí
setting-explanations-off = No
setting-numerals = Números de casillas y puntos
setting-numerals-arabic = 1, 2, 3
setting-numerals-roman = I, II, III
setting-rolling = Dados
setting-rolling-automatic = Tira por mí
setting-rolling-tap = Toco para tirar
setting-rolling-real = Dados de verdad
setting-forced-moves = Si solo hay una jugada posible
setting-forced-moves-automatic = Juégala por mí
setting-forced-moves-by-hand = La juego yo
setting-end-turn = Tras mi último paso
setting-end-turn-by-hand = Pulso Hecho
setting-end-turn-automatic = Termina mi turno
setting-inscription = Palabras del tablero
setting-inscription-venari = Venari
setting-inscription-levate = Levate
setting-inscription-parthi = Parthi
setting-inscription-abemus = Abemus
setting-inscription-plain = Sin palabras
setting-inscription-own = Las mías
setting-own-words = Escribir mis palabras
meaning-own = Estas son tus propias palabras.
meaning-venari = «Cazar, bañarse, jugar, reír: eso es vivir». De un tablero de Timgad.
meaning-levate = «Levántate y deja sitio. No sabes jugar. ¡Vete, tonto!».
meaning-parthi = «Los partos están muertos; el britano, vencido. ¡A jugar, romanos!». De un tablero de Roma.
meaning-abemus = «Para cenar tenemos pollo, pescado, jamón y pavo real».
meaning-plain = Cada casilla es un simple aro.

## What the opponents say

opponent-tertia-says-start-1 = ¡Hola! Mis piedrecitas son de la playa.
opponent-tertia-says-start-2 = ¿Juegas conmigo? ¡Bien!
opponent-tertia-says-catch-1 = ¡Te pillé! ¿Lo has visto?
opponent-tertia-says-catch-2 = ¡Anda! ¡Me ha salido!
opponent-tertia-says-caught-1 = ¡Uy! Me has pillado.
opponent-tertia-says-caught-2 = ¡Hala! ¿Me enseñas a hacerlo?
opponent-tertia-says-won = ¡He ganado! ¿Jugamos otra vez?
opponent-tertia-says-lost = ¡Has ganado! Qué divertido.
opponent-tertia-says-drawn = ¡Empate! Así nadie está triste.
opponent-bato-says-start-1 = ¡Recluta Bato, listo para jugar!
opponent-bato-says-start-2 = Se acabó la instrucción. ¡A jugar!
opponent-bato-says-catch-1 = ¡A la carga! Como en la instrucción.
opponent-bato-says-catch-2 = ¡Ojalá lo viera mi centurión!
opponent-bato-says-caught-1 = ¡Una emboscada! Bien hecho.
opponent-bato-says-caught-2 = ¡Ay! ¿Dónde estaba mi escudo?
opponent-bato-says-won = ¡Victoria! Gracias, camarada.
opponent-bato-says-lost = Tú ganas. ¡Te saludo!
opponent-bato-says-drawn = Empate. ¡Firmemos la paz!
opponent-hanno-says-start-1 = ¡Adelante! ¿Hacemos negocios?
opponent-hanno-says-start-2 = Mi aceite puede esperar. Juguemos.
opponent-hanno-says-catch-1 = Me lo quedo, muchas gracias.
opponent-hanno-says-catch-2 = Ha ido suave como el aceite.
opponent-hanno-says-caught-1 = ¡Qué bien regateas!
opponent-hanno-says-caught-2 = Ay, adiós a mis ganancias.
opponent-hanno-says-won = Buen día para mí. ¡Vuelve pronto!
opponent-hanno-says-lost = ¡Ganas! Toma un jarro de mi aceite.
opponent-hanno-says-drawn = Empate. Es un trato justo.
opponent-belica-says-start-1 = Entra, que llueve, y juguemos.
opponent-belica-says-start-2 = A ver qué dibujo tejemos.
opponent-belica-says-catch-1 = ¡Has caído en mis hilos!
opponent-belica-says-catch-2 = Vi un hilo suelto y tiré.
opponent-belica-says-caught-1 = Has visto un agujero en mi tela.
opponent-belica-says-caught-2 = ¡Buen trabajo! Toca remendar.
opponent-belica-says-won = Esta es mía. ¿Tejemos otra?
opponent-belica-says-lost = Tú ganas. Qué bien tejido.
opponent-belica-says-drawn = Empate. Hacemos buena pareja.
opponent-dion-says-start-1 = Siéntate. Lo bueno lleva tiempo.
opponent-dion-says-start-2 = Todo muro empieza por una piedra.
opponent-dion-says-catch-1 = Un golpecito de cincel.
opponent-dion-says-catch-2 = Estas viejas manos aún saben.
opponent-dion-says-caught-1 = Has visto la grieta. Buen ojo.
opponent-dion-says-caught-2 = Hum. Hasta el mármol se mella.
opponent-dion-says-won = Hoy gano yo. Perdiendo aprendí.
opponent-dion-says-lost = Tú ganas. Lo grabaré en piedra.
opponent-dion-says-drawn = Empate, nivelado como un buen suelo.
opponent-isidora-says-start-1 = Te doy la bienvenida. Pensemos.
opponent-isidora-says-start-2 = Cada partida es un problema nuevo.
opponent-isidora-says-catch-1 = Una pequeña resta.
opponent-isidora-says-catch-2 = ¿Ves cómo lo he hecho?
opponent-isidora-says-caught-1 = Me has pillado. Volveré a contar.
opponent-isidora-says-caught-2 = Interesante. Tienes buen ojo.
opponent-isidora-says-won = Gano yo. Cada intento enseña algo.
opponent-isidora-says-lost = Tú ganas. Hoy aprendo yo de ti.
opponent-isidora-says-drawn = Empate. La ecuación cuadra.

## The dice so far

dice-title = Dados tirados
dice-value = Dado
dice-rolled = Ha salido
dice-expected = Se esperaba
dice-expected-count = { $count }
dice-note = Con dados sin truco, unos números salen más que otros en una partida, pero se igualan al jugar muchas. La máquina no puede ver ni elegir los dados.

## Keys and screen readers

keys-title = Teclas y lectura en voz alta
keys-intro = Estas teclas funcionan en el tablero. Los botones hacen lo mismo.
key-seek = Re Pág, Av Pág
does-seek = Jugada anterior o siguiente. Fuera del tablero, las flechas izquierda y derecha hacen lo mismo.
key-ends = Inicio, Fin
does-ends = Fuera del tablero, ir al principio o al final de la partida.
key-arrows = Flechas
key-enter = Intro o Espacio
key-escape = Escape
does-arrows = Moverse por el tablero
does-enter = Elegir o soltar una ficha
does-escape = Devolver la ficha a su sitio
does-next = Ir a la siguiente ficha que puede moverse, o a su siguiente destino
does-primary = Pulsar el botón principal
does-last-move = Leer la última jugada
does-dice = Leer los dados
does-row = Leer esta fila
does-light = Leer las fichas de Claro
does-dark = Leer las fichas de Oscuro
does-moves = Leer las jugadas posibles
does-keys = Mostrar estas teclas
board-keys = Pulsa el signo de cierre de interrogación para oír las teclas.
type-title = Escribir jugada
type-label = Tu jugada
type-play = Jugar
cell = { $place }, { $contents }
cell-empty = vacía
cell-soldier =
    { $side ->
        [light] soldado claro
       *[dark] soldado oscuro
    }
cell-dux =
    { $side ->
        [light] dux claro
       *[dark] dux oscuro
    }
cell-held = { $piece }, prisionero de { $guards }
cell-pieces =
    { $count ->
        [one]
            { $side ->
                [light] una ficha clara
               *[dark] una ficha oscura
            }
       *[other]
            { $side ->
                [light] { $count } fichas claras
               *[dark] { $count } fichas oscuras
            }
    }
cell-wait =
    { $side ->
        [light] zona de espera de Claro
       *[dark] zona de espera de Oscuro
    }
cell-bar =
    { $side ->
        [light] fichas devueltas de Claro
       *[dark] fichas devueltas de Oscuro
    }
cell-off =
    { $side ->
        [light] meta de Claro
       *[dark] meta de Oscuro
    }
cell-target =
    { $count ->
        [0] puede venir aquí
       *[other] puede venir aquí y capturar en { $places }
    }
cell-target-hold = puede venir aquí y apresar en { $places }
step = De { $from } a { $to }.
step-place = Colocada en { $to }.
step-to-place = Coloca una ficha en { $to }.
step-to-take = Retira al prisionero de { $from }.
step-off = Ficha sacada desde { $from }.
said-roll =
    { $who ->
        [you] Has tirado: { $dice }.
       *[other] { $name } ha tirado: { $dice }.
    }
said-move =
    { $who ->
        [you] Has movido. { $steps }
       *[other] { $name } ha movido. { $steps }
    }
said-picked-up = Ficha elegida. { $moves }
said-can-go = Desde { $from }: { $targets }.
said-edited = { $cell }.
said-put-back = Devuelta a su sitio.
said-took-back = Jugada deshecha.
read-no-move = Nadie ha movido todavía.
read-dice =
    { $count ->
        [0] Los dados marcan { $dice }. No queda ninguno por jugar.
       *[other] Los dados marcan { $dice }. Falta jugar: { $left }.
    }
read-stack =
    { $count ->
        [one] { $place }
       *[other] { $place } ({ $count } fichas)
    }
read-dux = el dux en { $place }
read-prisoner = un prisionero en { $place }
read-army = { $side }: { $army }. { $standing }.

## The library

library-title = Partidas
library-empty = Aún no hay partidas. Todas las que juegues se guardarán en esta lista.
library-players = { $first } vs. { $second }
library-won =
    { $who ->
        [you] Ganaste
       *[other] Ganó { $name }
    }
library-drawn = Empate
library-turn =
    { $who ->
        [you] Te toca, jugada { $number }
       *[other] { $name } debe mover, jugada { $number }
    }
library-unsent = Aún no has enviado tu enlace
library-score = { $state }, marcador { $first }–{ $second }
library-more =
    { $count ->
        [one] Ver más (queda 1)
       *[other] Ver más (quedan { $count })
    }
library-name = Un nombre para esta partida
library-damaged = Una partida dañada
library-newer = Una partida de una versión más nueva
library-kept = No se puede abrir aquí. Se guarda tal como estaba.
library-deleted =
    { $count ->
        [one] Se ha borrado la partida.
       *[other] Se han borrado { $count } partidas.
    }
library-restored = Se ha recuperado la partida.
library-backup-restored = La copia de seguridad se ha restaurado.
library-not-stored = Este navegador no ha podido guardarlo todo. Una parte solo estará aquí hasta que cierres esta página.
library-imported =
    { $added ->
        [0] No se ha añadido ninguna partida.
        [one] Se ha añadido 1 partida.
       *[other] Se han añadido { $added } partidas.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 ya estaba aquí.
       *[other] { " " }{ $known } ya estaban aquí.
    }
library-erased = Se ha borrado todo.
library-safe-title = Pon tus partidas a salvo
library-safe = Tus partidas solo se guardan en este navegador. Le pedimos que las conserve, pero aun así puede borrarlas: si le falta espacio o si pasas una semana sin entrar. Una copia de seguridad es un archivo con todas tus partidas y tus ajustes.
storage-apple = En un iPad o iPhone, la app de la pantalla de inicio y Safari guardan sus partidas y resultados por separado. Los códigos escaneados se abren en Safari. Una copia de seguridad lo pasa todo de uno a otro.
shelf-title = Mostrar
shelf-all = Todas
shelf-unfinished = Sin terminar
shelf-finished = Terminadas
tally-title = Tus resultados en { $game }
rating-title = Tu puntuación en { $game }
rating-graph = Una gráfica de tu puntuación, de { $first } a { $last }.
rated = Puntúa. Tu puntuación es ahora { $rating }.
unrated-helped = No puntúa: tuviste ayuda o deshiciste una jugada.
unrated-elsewhere = No puntúa: la partida empezó en otro sitio.
unrated-head-start = No puntúa: empezó con ventaja.
unrated-position = No puntúa: no empezó en la posición de siempre.
unrated-unequal = No puntúa: los ejércitos no eran iguales.
unrated-short = No puntúa: acabó antes de que movieran los dos.
unrated-wall = No puntúa: empataste detrás de tu propio muro.
unrated-no-capture = No puntúa: empataste sin capturar nada.
unrated-race = No puntúa: una carrera solo cuenta si alguien gana.
rating-unsure = El signo de interrogación desaparece tras diez partidas.
rating-note =
    De { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    } contra la máquina, sin pistas ni deshacer. La máquina { $level } está a tu medida.
grade-inaccuracy = Fallo leve
grade-mistake = Error
grade-blunder = Error grave
tally-level = { $number }, { $title }
tally-against = Contra
tally-won = Ganadas
tally-drawn = Empates
tally-lost = Perdidas
library-players-added =
    { $count ->
        [one] Se ha añadido 1 jugador.
       *[other] Se han añadido { $count } jugadores.
    }
library-kept-apart = Lo que ya había en este dispositivo es ahora de Jugador 1.
players-who = ¿Quién juega?
players-about = Cada jugador tiene sus propias partidas, lecciones y laureles. No hay contraseña, y nada sale de este dispositivo.
players-name-me = Ya he jugado aquí
players-add = Nuevo jugador
players-edit = Cambiar
players-edit-name = Cambiar: { $name }
players-edit-title = Nombre e imagen
players-nickname = Apodo
players-picture = Imagen
players-save = Soy yo
players-keeps = Todas las partidas y lecciones de este dispositivo siguen siendo tuyas.
players-double = Otro jugador tiene este apodo y esta imagen. Cambia uno de los dos.
players-remove = Quitar a este jugador
players-removed = Jugadores quitados
players-bring-back = Recuperar
players-delete = Borrar para siempre
players-delete-question = ¿Seguro? También se borran sus partidas y laureles
players-whose-title = ¿De quién es esta copia?
players-whose = No nombra a ningún jugador. Sus partidas y lecciones serán de quien elijas.
players-somebody-else = Otra persona
players-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
players-guest = Invitado
players-head-start-for = Ventaja
players-no-head-start = Ninguna
picture-owl = Búho
picture-dolphin = Delfín
picture-horse = Caballo
picture-lion = León
picture-hare = Liebre
picture-dog = Perro
picture-cat = Gato
picture-peacock = Pavo real
picture-bee = Abeja
picture-ship = Barco
picture-helmet = Casco
picture-sun = Sol
erase-title = ¿Borrar todo?
erase-text = Se borrarán de este navegador todas las partidas, los nombres, los ajustes y el trabajo de la clase. No se puede deshacer.
erase-now = Sí, borrar todo

## Replays and the editor

replay-move =
    { $number ->
        [0] Antes de la primera jugada.
       *[other] Jugada { $number } de { $count }.
    }
replay-game = Partida { $number } de { $count }. { $place }
replay-invitation = Mira la partida, o mueve una ficha para probar tu idea.
replay-side-line = Tu propia idea. { $place }
replay-dice = Elige los dados o tíralos.
editor-put = Arrastra las fichas o toca el tablero para poner una.
editor-take = Toca una ficha para quitarla.
editor-over =
    { $reason ->
        [dux] { $side } necesita un dux.
        [capture] { $side } necesita al menos una ficha.
        [blockade] { $side } no puede mover, así que la partida ya ha terminado.
        [deadlock] Nadie puede mover, así que la partida ya ha terminado.
       *[other] Cada bando necesita al menos una ficha sin sacar.
    }
editor-finished = Con estas fichas, la partida ya ha terminado.
editor-turn = Empieza { $side }
editor-variant =
    { $game ->
        [scripta] Scripta: { $variant }
       *[latrunculi] Latrunculi: { $variant }
    }
brush-title = Qué pasa al tocar
brush-light = Claro
brush-dark = Oscuro
brush-light-dux = Dux claro
brush-dark-dux = Dux oscuro
brush-light-prisoner = Claro preso
brush-dark-prisoner = Oscuro preso
brush-none = Quitar

## Sending and opening games

share-title = Enviar o guardar
share-link = Enlace
share-link-hint = El enlace contiene toda la partida hasta ahora. Para jugar con alguien que está lejos, empieza una partida con «Un amigo, por enlace».
share-link-paste = Esta copia del juego no tiene dirección web. Quien lo reciba puede pegarlo en «Abrir partida».
share-copy-link = Copiar el enlace
share-record = Registro
share-copy-record = Copiar el registro
share-file = Guardar el registro
share-picture = Guardar una imagen del tablero
share-copied = Copiado.
share-copy-by-hand = El texto está seleccionado. Cópialo tú, por favor.
import-title = Abrir partida
import-intro = Puedes abrir un registro, un enlace o una copia de seguridad. No perderás ninguna de tus partidas.
import-choose = Elige un archivo
import-paste = O pégalo aquí
import-open = Abrir
bad-import-empty = No contiene nada.
bad-import-large = Es demasiado grande. Una copia de seguridad puede ocupar 20 MB como máximo, y un registro, 4 MB.
bad-import-file = No se ha podido leer ese archivo.
bad-not-text = Eso no es un texto. Puede que sea una imagen u otro tipo de archivo.
bad-import-many = Hay demasiadas partidas. Puedes abrir { $count } cada vez.
bad-two-games = Hay un registro y un enlace, y son partidas distintas. Ábrelas de una en una.
bad-backup = Eso no es una copia de seguridad, o le falta una parte.
bad-backup-newer = Esa copia de seguridad es de una versión más nueva del juego. Recarga la página y prueba otra vez.
bad-link-short = Este enlace está cortado. Pide el enlace completo y cópialo entero.
bad-link = Una parte de este enlace falta o ha cambiado. Pídelo otra vez y cópialo entero.
bad-link-newer = Este enlace es de una versión más nueva del juego. Recarga la página y prueba otra vez.
bad-record-long = Es demasiado largo. Una partida puede tener 4 MB y 100 000 jugadas como máximo.
bad-line = Línea { $line }: { $why }
bad-no-rules = Las reglas deben ir antes de las jugadas, así: «Rules: latrunculi».
bad-header = ¿Está bien escrito «{ $text }»? Podría ser Position, Result o Match.
bad-stray-move = Cada jugada necesita su propia línea. Si esto es un nombre, ponlo entre comillas.
bad-stray-option = ¿«{ $text }» es una regla de esta partida? Escríbela en la línea Rules, así: «Rules: latrunculi dux=on».
bad-stray-link = Esto es un enlace, no una jugada. Abre el enlace por separado.
bad-numbering = Ahora debería venir la jugada { $expected }, no la { $found }. ¿Falta una línea?
bad-move = No se puede jugar «{ $text }». { $why }
bad-match = Un torneo se escribe así: «to=5 double=on», con un número del 1 al 99.
bad-match-differs = Todas las partidas de un torneo necesitan la misma línea «Match».
bad-match-unfinished = La partida anterior a esta no tiene resultado.
bad-match-over = El torneo ya se había ganado antes de esta partida.
bad-place = «{ $text }» no es un lugar del tablero.
bad-roll = «{ $text }» no es una tirada. Escribe cada dado con una cifra, así: 653.
bad-notation = «{ $text }» no es una jugada. Escríbela como a2-a5, o como 65 6:1-7 5:1-6.
bad-steps = Esa jugada tiene demasiados pasos.
bad-result = «{ $text }» no es un resultado. Pon primero a quien gana: «light resign» significa que ganó Claro porque Oscuro se rindió. Un empate es «draw agreed».
bad-result-differs = El resultado dice «{ $given }», pero las jugadas dan «{ $shown }».
bad-result-early = El resultado dice «{ $given }», pero la partida no termina con la última jugada.
bad-result-double = Solo pierde una partida doble al rendirse quien juega a Scripta y no ha sacado ninguna ficha.

## A game with a friend, by link

button-send-move = Enviar tu jugada
button-send-invitation = Invitar a tu amigo
button-send-offer = Enviar tu oferta
button-send-result = Enviar el resultado
button-send-again = Enviar otra vez
button-code = Código QR
prompt-send = { $name } debe mover. Envía el enlace.
prompt-sent = { $name } debe mover. Abre el enlace que te llegue.
news-draw-offered = Tu enlace ofrece tablas.
post-title = El enlace para tu amigo
post-how = Pega el enlace en un mensaje, o deja que tu amigo escanee el código.
post-code = Un código QR del enlace
post-share = Compartir
post-note-invitation = ¡Juega a { $game } conmigo! Abre el enlace, haz tu jugada y devuélveme otro.
post-note-move = Te toca en { $game }.
post-note-offer = Ofrezco tablas en { $game }.
post-invited = { $name } te invita a jugar a { $game }.
proposes-by-post = { $name } ofrece tablas.
post-note-over = Nuestra partida de { $game } ha terminado.
post-cheating-title = ¿Se puede hacer trampa con los dados?
post-cheating = Cada tirada sale de un secreto tuyo y otro de tu amigo, y se comprueba. Así nadie puede elegir una tirada, ni conocerla antes de que el otro mueva. Pero un tramposo puede empezar de nuevo hasta que le guste su primera tirada, mirar sus próximas tiradas mientras tú no puedes mover nada, o pedir ayuda a un ordenador.
doubt-title = Este enlace no encaja con tu partida
doubt-changed = En este enlace, la jugada { $number } no es la que se jugó. ¿Quieres seguir desde el enlace?
doubt-played-for-you = En este enlace alguien ha jugado por ti. ¿Fuiste tú, en otro navegador?
doubt-dice = La tirada de tu amigo no es la que tocaba. Quizá uno de los dos usó otro navegador, y por eso tuvo otros dados. ¿Quieres seguir desde el enlace?
doubt-keep = No, dejar mi partida
doubt-trust = Sí, seguir
doubt-was-me = Sí, fui yo
doubt-not-me = No, no fui yo
whose-title = ¿Eres { $light } o { $dark }?
whose-link = Este navegador necesita saber qué fichas son las tuyas. Puedes cambiar tu respuesta más tarde, en «Más».
whose-open = Si cambias de sitio, se deshace la jugada que no hayas enviado.
whose-answer = Soy { $name }
whose-received = Me enviaron el enlace.
whose-sent = Yo envié este enlace.
whose-change = Cambiar de sitio
share-move-first = Te toca. Haz tu jugada y luego envíasela a tu amigo.
trouble-friend-behind = Quizá tu amigo no tenga tu última jugada. Envíala otra vez.
doubt-refused = Tu amigo rechazó tu último enlace, así que uno de los dos debe ceder. Pregúntale por qué. Si cambiaste de navegador, abre este enlace en el primero. ¿O quieres volver a la jugada { $number } y seguir desde ahí?
library-set-aside = Una versión anterior de una partida por enlace
trouble-kept-game = Tu partida sigue como estaba. Envía desde aquí tu próximo enlace a tu amigo, y pídele que siga desde él.
storage-framed = Aquí el juego está dentro de otra web. Algunos navegadores olvidan lo que guarda cuando se cierran. Una copia de seguridad lo conserva todo.
trouble-old-link = Ese enlace es antiguo. Aquí está la partida tal como va ahora.
trouble-changed-link = Este enlace cambia jugadas anteriores. Tu copia sigue en «Partidas».
trouble-own-link = Ese es tu propio enlace. Es para tu amigo, en su dispositivo.
trouble-other-browser = Empezaste esta partida en otro navegador. Es mejor abrir el enlace allí. Si sigues aquí, tu amigo sabrá que tus dados han cambiado.

## Attributes and addresses that cannot be used

bad-title = Esta partida no puede empezar
bad-attribute = No se puede usar el ajuste { $name }=«{ $value }». { $why }
bad-player = Un jugador es «human», un nivel de la máquina del 0 al 6 o un rival como «hanno».
bad-seed = Una semilla es un número entero, como 7.
bad-ui = Debe ser «full», «game» o «board».
bad-language = Un idioma es un código corto, como «es».
bad-language-unknown = No hay textos en ese idioma, solo en: { $known }. Una exposición puede añadir otros.
bad-kiosk = Es un número de segundos, como 90.
bad-inscription = Una inscripción necesita 36 letras: seis palabras de seis. Esta tiene { $count }.
bad-image-elsewhere = La imagen debe estar en el mismo sitio web que esta página o que el juego.
bad-image-unreadable = No se ha podido cargar ninguna imagen de ahí.
bad-site = Debe ser la dirección de una página web, como https://museum.example/games/.
bad-game = El juego debe ser «latrunculi» o «scripta».
bad-option = Estas reglas no tienen la opción «{ $option }». Sus opciones son: { $known }.
bad-repeated = «{ $text }» aparece dos veces.
bad-value = La opción «{ $option }» puede ser: { $values }.
bad-needs-rules = Una posición de Scripta necesita también rules="scripta".
bad-shape = Una posición se escribe así: { $example }
bad-unreadable = «{ $text }» no significa nada en una posición.
bad-size = El tablero debe tener { $rows } filas de { $columns } casillas.
bad-count =
    { $side } tiene { $found ->
        [one] 1 ficha
       *[other] { $found } fichas
    }, pero las reglas le dan { $allowed }.
bad-no-pieces = No hay ninguna ficha.
bad-unwanted-dux = Hay un dux, pero estas reglas no lo tienen.
bad-second-dux = { $side } tiene más de un dux.
bad-no-dux = Falta un dux, y estas reglas lo necesitan.
bad-early-dux = { $side } tiene fichas en espera, pero el dux se coloca el último.
bad-unwanted-prisoner = Estas reglas no tienen prisioneros.
bad-not-trapped = Un prisionero en { $place } debe estar atrapado por dos enemigos libres.
bad-unwanted-barring = Con estas reglas, ningún paso atrás está prohibido.
bad-nothing-to-bar = Un paso prohibido sale de { $place }, pero ahí no hay ficha.
bad-barred-twice = { $side } tiene más de un paso prohibido.
bad-shared = Los dos colores no pueden compartir la casilla { $point }.
bad-unwanted-wait = Con estas reglas, ninguna ficha espera fuera del tablero.
bad-unwanted-bar = Con estas reglas, ninguna ficha va a la barra.
bad-both-finished = Se han sacado todas las fichas. Cada bando necesita una en juego.

## Loading

update-ready = Hay una versión nueva. No perderás tus partidas.
update-now = Actualizar
load-failed = No se ha podido cargar el juego. Comprueba tu conexión y recarga la página.
load-part-failed = No se ha podido cargar. Comprueba tu conexión y prueba otra vez.
platform-unsaved = La web de tu colegio aún no ha guardado tu trabajo. Quédate en esta página y vuelve a intentarlo.
load-no-wasm = Este juego necesita un navegador más nuevo, que funcione con WebAssembly.

## Learning

learn-lessons = Lecciones
learn-back = Volver
learn-to-game = Ir a la partida
learn-progress = Llevas { $done } de { $count }
learn-done = hecho
learn-start = Empezar la primera lección
learn-go-on = Seguir: { $title }
learn-again = ¡Todo hecho! Juega una partida
learn-intro = Cada lección es una pequeña tarea en el tablero de verdad.
bad-lesson = Una lección tiene un nombre y un número, como latrunculi-1, scripta-12 o piso-2.
task-number = { $number } de { $count }
task-of = { $ruleset }: { $title }
task-next = Seguir
task-skip = Saltar
task-restart = Repetir
task-analyse = Explorar
print-dice = Dados: { $dice }
button-show-me = Ver
button-show-why = ¿Por qué?
task-right = ¡Muy bien!
task-wrong = Casi.
task-go-on = Bien. Oscuro ha respondido. ¿Y ahora?
task-game = Partida: { $variant }
task-against-opponent = contra { $name }
task-against = contra la máquina { $number }
task-two = para dos jugadores
task-game-over = La partida ha terminado.
task-given-up = Esa partida terminó demasiado pronto y no cuenta.

lesson-latrunculi-1-title = En marcha
lesson-latrunculi-1-idea = Tus soldados son los claros. Van en línea recta, tan lejos como quieras, pero nunca saltan.
lesson-latrunculi-1-task = Lleva un soldado a la estrella.
lesson-latrunculi-1-done = En cada turno mueves un soldado. Si puedes mover, debes hacerlo.
lesson-latrunculi-2-title = La trampa
lesson-latrunculi-2-idea = Para capturar a un enemigo, haz que quede entre dos soldados tuyos.
lesson-latrunculi-2-task = Captura al soldado de c3.
lesson-latrunculi-2-done = La trampa funciona en una fila o una columna, pero nunca en diagonal.
lesson-latrunculi-3-title = Dos a la vez
lesson-latrunculi-3-idea = Una jugada puede cerrar más de una trampa.
lesson-latrunculi-3-task = Captura a dos soldados con una jugada.
lesson-latrunculi-3-done = Con una jugada puedes capturar hasta tres.
lesson-latrunculi-4-title = Codo con codo
lesson-latrunculi-4-idea = En una trampa cabe un solo soldado. Dos en línea entre los tuyos están a salvo.
lesson-latrunculi-4-task = Busca al soldado que puedes capturar.
lesson-latrunculi-4-done = Lleva a tus soldados en parejas, para que se protejan entre sí.
lesson-latrunculi-5-title = El borde
lesson-latrunculi-5-idea = El borde nunca ayuda a atrapar a un soldado, ni en una esquina. Siempre necesitas dos de los tuyos.
lesson-latrunculi-5-task = Captura al soldado de f3.
lesson-latrunculi-5-done = Aun así, a un soldado solo en el borde es fácil atraparlo a lo largo de ese borde.
lesson-latrunculi-6-title = Entre dos enemigos
lesson-latrunculi-6-idea = Una trampa solo le sirve a quien la cierra. Por eso puedes meterte entre dos enemigos.
lesson-latrunculi-6-task = Sé valiente: ve a la estrella.
lesson-latrunculi-6-done = Ahí tu soldado está a salvo, hasta que un enemigo llegue a su lado y cierre otra trampa.
lesson-latrunculi-7-title = ¡Cuidado!
lesson-latrunculi-7-idea = Antes de cada jugada, piensa qué podría capturar el enemigo.
lesson-latrunculi-7-task = Un soldado tuyo está en peligro. Sálvalo.
lesson-latrunculi-7-done = Los soldados cercanos al centro llegan a casi todos los combates.
lesson-latrunculi-8-title = Piensa en la respuesta
lesson-latrunculi-8-idea = Al capturar, tu soldado puede acabar en una trampa.
lesson-latrunculi-8-task = Captura a un soldado sin perder ninguno.
lesson-latrunculi-8-done = Antes de capturar, mira qué puede capturar luego el enemigo.
lesson-latrunculi-9-title = Dos amenazas
lesson-latrunculi-9-idea = En equipo, los soldados pueden amenazar a dos enemigos a la vez. Solo uno podrá huir.
lesson-latrunculi-9-task = Pon en peligro a dos enemigos con una jugada.
lesson-latrunculi-9-done = Huya el que huya, podrás atrapar al otro.
lesson-latrunculi-10-title = El dux
lesson-latrunculi-10-idea = A veces cada ejército tiene un jefe con una estrella: el dux. Para capturarlo, cierra sus cuatro lados. Aquí el borde sí ayuda.
lesson-latrunculi-10-task = Captura al dux oscuro.
lesson-latrunculi-10-done = Así ganas la partida. Con un compañero al lado, el dux se habría salvado.
lesson-latrunculi-11-title = La victoria
lesson-latrunculi-11-idea = Ganas si capturas a todos los enemigos, o si no pueden mover.
lesson-latrunculi-11-task = Deja a Oscuro sin jugadas.
lesson-latrunculi-11-done = Si nadie captura en mucho tiempo, hay empate. En una partida rápida bastan unas pocas capturas para ganar.
lesson-latrunculi-12-title = Tu primera partida
lesson-latrunculi-12-idea = Sé el primero en capturar tres.

lesson-scripta-1-title = El camino
lesson-scripta-1-idea = Tus fichas son las claras. Los dos bandos corren de la casilla 1 a la 36. Con cada dado, una ficha avanza lo que marca.
lesson-scripta-1-task = Usa los tres dados para llevar una ficha a la estrella.
lesson-scripta-1-done = Todos salen de la casilla 1, la única que se comparte. Empieza la tirada más alta. Los dados iguales no dan premio.
lesson-scripta-2-title = Haz una barrera
lesson-scripta-2-idea = Puedes repartir los dados entre tus fichas. Dos fichas en una casilla forman una barrera.
lesson-scripta-2-task = Haz una barrera en la estrella. Luego juega el último dado.
lesson-scripta-2-done = El enemigo no puede caer en tu barrera ni saltarla.
lesson-scripta-3-title = Camino cerrado
lesson-scripta-3-idea = Las barreras enemigas también te paran. No puedes caer en ellas ni saltarlas.
lesson-scripta-3-task = Solo una de tus fichas puede llegar a la estrella. Llévala.
lesson-scripta-3-done = Si no puedes mover, pierdes el turno. Si los dos bandos se atascan, quien tiene el turno puede saltar las barreras.
lesson-scripta-4-title = ¡A comer!
lesson-scripta-4-idea = Cae en una ficha que está sola, y tendrá que empezar de nuevo. Eso se llama «comer una ficha suelta».
lesson-scripta-4-task = Come la ficha suelta oscura que tienes delante. Juega todos los dados.
lesson-scripta-4-done = Esa ficha ha perdido todos los pasos que había dado.
lesson-scripta-5-title = Volver a entrar
lesson-scripta-5-idea = Una ficha comida espera en «la barra» y debe entrar primero. Cualquier dado la lleva a la casilla 1, y así se gasta.
lesson-scripta-5-task = Entra y llega a la estrella. ¿Qué dado te sobra?
lesson-scripta-5-done = Entra con tu dado más bajo. Una barrera enemiga en la casilla 1 no te deja entrar.
lesson-scripta-6-title = No vale pasar
lesson-scripta-6-idea = Debes jugar todos los dados que puedas, aunque no quieras. Aquí solo tienes dos.
lesson-scripta-6-task = Juega los dos dados. ¿Qué ficha tiene que usar el 1?
lesson-scripta-6-done = Si no puedes jugar todos los dados, debes jugar los más altos que puedas.
lesson-scripta-7-title = Ponte a salvo
lesson-scripta-7-idea = Una ficha suelta peligra si un enemigo puede alcanzarla por detrás. Cúbrela con otra o escóndela más allá de una barrera.
lesson-scripta-7-task = Juega para que no te coman con ninguna tirada.
lesson-scripta-7-done = Si tienes que dejar una ficha suelta, déjala donde pocas tiradas la alcancen.
lesson-scripta-8-title = Levanta un muro
lesson-scripta-8-idea = Las barreras de las últimas filas cortan el paso mientras llegas a casa. Juntas forman un muro.
lesson-scripta-8-task = Haz otra barrera en la estrella. Luego juega el último dado.
lesson-scripta-8-done = Cuando una barrera tiene que avanzar, la otra sigue cortando el paso.
lesson-scripta-9-title = Nadie se queda atrás
lesson-scripta-9-idea = Todas las fichas deben llegar. Si dejas un montón en la casilla 1, perderás la carrera.
lesson-scripta-9-task = Haz que las tres fichas dejen la casilla 1.
lesson-scripta-9-done = Ya están en camino, antes de que Oscuro pueda encerrarlas.
lesson-scripta-10-title = Corre a casa
lesson-scripta-10-idea = Mira a quién le faltan menos pasos. Si vas detrás, haz barreras y come. Si vas muy por delante, como aquí, corre.
lesson-scripta-10-task = Lleva todas tus fichas a las casillas 31 a 36.
lesson-scripta-10-done = Esas seis casillas son tu casa. Ya puedes sacar fichas.
lesson-scripta-11-title = Sacar fichas
lesson-scripta-11-idea = Con todas en casa, un 1 saca una ficha de la casilla 36, un 2 de la 35, etc. ¿Te sobra? Saca la que va más atrás.
lesson-scripta-11-task = Lleva las tres fichas a la estrella y gana.
lesson-scripta-11-done = Gana quien saca antes todas sus fichas. Si su rival no ha sacado ninguna, es partida doble.
lesson-scripta-12-title = Tu primera partida
lesson-scripta-12-idea = Corre con tres fichas hasta la meta.
learn-advice = Cómo ganar
learn-advice-intro = ¿Ya sabes las reglas? Cada idea tiene tres posiciones para aprender y luego tres retos.
task-advice = { $title }: parte { $number }
task-practice = { $title }: reto { $number }
task-reply = Mira: Oscuro saca { $roll }, y juega { $reply }.
advice-latrunculi-1-title = Toma el centro
advice-latrunculi-1-idea = Un soldado en el centro llega a más sitios. Desde allí amenaza con dos trampas.
advice-latrunculi-1-done = Desde el centro, un soldado llegaba a dos trampas. Oscuro no podía evitar las dos.
advice-latrunculi-2-title = Solo en el borde
advice-latrunculi-2-idea = Un soldado solo en el borde es presa fácil. Caza al del enemigo, y lleva el tuyo junto a un amigo.
advice-latrunculi-2-done = Solo en el borde, un soldado tiene pocas salidas y nadie que lo ayude.
advice-latrunculi-3-title = Mira antes de capturar
advice-latrunculi-3-idea = Una captura deja dos casillas vacías. ¿Podría usarlas un enemigo para atraparte?
advice-latrunculi-3-done = Otra captura le habría abierto una línea a Oscuro. La tuya, no.
advice-latrunculi-4-title = Mejor en pareja
advice-latrunculi-4-idea = Pon a dos soldados juntos. Se protegen entre sí y pueden amenazar a dos enemigos a la vez.
advice-latrunculi-4-done = La pareja logró lo que un soldado solo no podía.
advice-latrunculi-5-title = Cambia con un plan
advice-latrunculi-5-idea = En un cambio, cada bando pierde un soldado. Cambia solo si después te ayuda. Si no, busca algo mejor.
advice-latrunculi-5-done = Uno por uno no gana nada. Lo que cuenta es lo que puedes hacer después.
advice-latrunculi-6-title = Las cinco ideas
advice-latrunculi-6-idea = Aquí puede servir cualquiera de las cinco ideas. ¿Cuáles?
advice-latrunculi-6-done = Hizo falta más de una idea, como en una partida de verdad.
advice-scripta-1-title = Corta el paso
advice-scripta-1-idea = Una barrera en las últimas filas corta el paso. Dos juntas forman un muro.
advice-scripta-1-done = Quien esté detrás de tu barrera tendrá que esperar mientras siga en pie.
advice-scripta-2-title = Suelta, pero a salvo
advice-scripta-2-idea = Cubre una ficha suelta con otra. Si no puedes, déjala donde pocas tiradas la alcancen.
advice-scripta-2-done = Antes de jugar, piensa con qué tiradas podrían comerte.
advice-scripta-3-title = Deja la salida
advice-scripta-3-idea = Un montón en la casilla 1 te cuesta la carrera. Una barrera oscura delante las encierra a todas.
advice-scripta-3-done = A las fichas que salen pronto nadie las encierra en la salida.
advice-scripta-4-title = Si vas delante, corre
advice-scripta-4-idea = ¿Vas muy por delante? Deja tu barrera y corre a casa.
advice-scripta-4-done = Cuanto antes estén todas en casa, antes podrás sacarlas.
advice-scripta-5-title = Cuenta los pasos
advice-scripta-5-idea = ¿A quién le faltan menos pasos? Si vas detrás, come. Si no, no te arriesgues.
advice-scripta-5-done = La cuenta te dice cuándo necesitas comer y cuándo no.
advice-scripta-6-title = Las cinco ideas
advice-scripta-6-idea = Aquí puede servir cualquiera de las cinco ideas. ¿Cuáles?
advice-scripta-6-done = Hizo falta más de una idea, como en una partida de verdad.
demand-save = Un soldado tuyo está en peligro. Juega para que no puedan atrapar a ninguno.
demand-cut = Haz una barrera en el camino de Oscuro.
demand-wall = Haz un muro en el camino de Oscuro: dos barreras juntas.
demand-risk = Ninguna jugada es del todo segura. Busca la que menos tiradas puedan comer.
demand-clear = Saca de la casilla 1 todas las fichas que puedas.
demand-steps = Pasos que faltan: tú { $count }, Oscuro { $other }.
demand-run = Lleva todas a casa, a salvo.
demand-lead = Acaba el turno por delante, con el menor riesgo posible.
lesson-piso-1-title = Colocar
lesson-piso-1-idea = El tablero empieza vacío. Se coloca por turnos una ficha en cualquier casilla vacía.
lesson-piso-1-task = Toca la estrella para colocar ahí un soldado.
lesson-piso-1-done = Al colocar no se captura. Pero cuando estén todas, un paso a d4 cerrará la trampa.
lesson-piso-2-title = En la esquina
lesson-piso-2-idea = Las fichas avanzan solo una casilla. Aquí la esquina no es segura: dos soldados al lado atrapan a quien esté en ella.
lesson-piso-2-task = Captura al soldado de a6.
lesson-piso-2-done = Ganas cuando al enemigo le queda una sola ficha.
lesson-piso-3-title = Sin volver atrás
lesson-piso-3-idea = Tu soldado de d3 acaba de venir de d4. Una ficha no puede volver enseguida.
lesson-piso-3-task = Captura al soldado de c4.
lesson-piso-3-done = Si nadie captura en mucho tiempo, o un bando no puede mover, gana el ejército más grande.
lesson-seneca-1-title = Saltar
lesson-seneca-1-idea = Se juega como en Pisón. Pero un soldado también puede saltar sobre un amigo y seguir saltando, incluso girando.
lesson-seneca-1-task = Lleva al soldado de a1 a la estrella.
lesson-seneca-1-done = Tres saltos en una jugada. Nunca se salta sobre un enemigo.
lesson-seneca-2-title = Un prisionero
lesson-seneca-2-idea = Un soldado atrapado no se captura enseguida. Se queda en el tablero como prisionero, sin poder moverse.
lesson-seneca-2-task = Atrapa al soldado de c4.
lesson-seneca-2-done = Las cadenas señalan a sus dos guardias. Lo retiras al empezar tu próximo turno.
lesson-seneca-3-title = De uno en uno
lesson-seneca-3-idea = Retiras un solo prisionero por turno, y después mueves. Si un guardia se va, su prisionero queda libre.
lesson-seneca-3-task = Toca al prisionero de b4. Luego ve a su casilla.
lesson-seneca-3-done = El otro prisionero sigue vigilado, y espera a tu próximo turno.
lesson-seneca-4-title = ¡Al rescate!
lesson-seneca-4-idea = Tu soldado de c4 es prisionero. Un guardia que está atrapado no puede retener a nadie.
lesson-seneca-4-task = Libera a tu soldado.
lesson-seneca-4-done = Ahora el guardia es tu prisionero. Un soldado liberado puede incluso cerrar una trampa enseguida.
lesson-bell-1-title = De dos en dos
lesson-bell-1-idea = El tablero empieza vacío. En cada turno colocas dos soldados.
lesson-bell-1-task = Coloca un soldado en la estrella y otro donde quieras.
lesson-bell-1-done = El dux se coloca el último. Después, las fichas avanzan de casilla en casilla.
lesson-bell-2-title = Otra vez
lesson-bell-2-idea = La ficha que captura debe volver a mover en el mismo turno. Ese paso también puede capturar.
lesson-bell-2-task = Captura dos soldados en un turno.
lesson-bell-2-done = El turno acaba con un paso que no captura. Procura que sea seguro.
lesson-bell-3-title = El dux salta
lesson-bell-3-idea = El dux puede saltar sobre un enemigo. El salto no captura, pero al caer puede cerrar una trampa.
lesson-bell-3-task = Captura al soldado de d3 y termina tu turno.
lesson-bell-3-done = Cuida de tu dux: se le puede capturar como a cualquier soldado.
lesson-bell-4-title = La esquina ayuda
lesson-bell-4-idea = Una casilla de esquina cierra una trampa, igual que un soldado tuyo.
lesson-bell-4-task = Captura al soldado de b6 y termina tu turno.
lesson-bell-4-done = Así que aleja tus fichas de las casillas junto a una esquina.
lesson-kowalski-1-title = En la esquina
lesson-kowalski-1-idea = Las fichas se deslizan lo que quieran. Aquí, dos enemigos al lado atrapan a un soldado en la esquina.
lesson-kowalski-1-task = Captura al soldado de a6.
lesson-kowalski-1-done = Si capturas a todos los soldados, ganas. Al dux nunca se le captura.
lesson-kowalski-2-title = Encerrado
lesson-kowalski-2-idea = Un dux sin casillas vacías al lado pierde, si uno de sus vecinos es enemigo. Sus propios soldados también le estorban.
lesson-kowalski-2-task = Encierra al dux oscuro.
lesson-kowalski-2-done = Ha bastado un soldado. Deja siempre sitio a tu propio dux.
lesson-ostia-1-title = De la A a la E
lesson-ostia-1-idea = El camino sigue las letras de la A a la E. Al final de una fila, la línea con la flecha indica por dónde sigue.
lesson-ostia-1-task = Usa los tres dados para llevar una ficha a la estrella.
lesson-ostia-1-done = Las seis letras E son tu casa. Desde ahí sacas las fichas.
lesson-ostia-2-title = Primero, todas dentro
lesson-ostia-2-idea = Las fichas esperan fuera. Un 3 hace entrar una en la casilla 3, etc. Todas deben entrar antes de pasar de la 12.
lesson-ostia-2-task = Llega a la estrella. ¿Qué dado te sobra?
lesson-ostia-2-done = Cuando ya han entrado todas, el camino sigue abierto aunque te coman una.
lesson-ostia-3-title = Saltar la barrera
lesson-ostia-3-idea = Sigues sin poder caer en una barrera enemiga. Pero aquí puedes saltarla.
lesson-ostia-3-task = Usa los tres dados para llevar una ficha a la estrella.
lesson-ostia-3-done = Una barrera frena poco. Varias seguidas son difíciles de saltar.
lesson-tabula-1-title = Dos filas
lesson-tabula-1-idea = Un 3 hace entrar una ficha en la casilla 3, etc. Ninguna pasa de la casilla 12 hasta que entren todas. Las barreras se pueden saltar.
lesson-tabula-1-task = Llega a la estrella. ¿Qué dado te sobra?
lesson-tabula-1-done = El camino va por una fila y vuelve por la otra hasta la casilla 24.
lesson-tabula-2-title = Más cerca de casa
lesson-tabula-2-idea = Tu casa son las casillas 19 a 24. Un 1 saca una ficha de la 24, un 2 de la 23, y así con los demás.
lesson-tabula-2-task = Lleva las tres fichas a la estrella y gana.
lesson-tabula-2-done = Aquí también puedes usar un dado para mover dentro de casa, en vez de sacar.
lesson-tabula-3-title = La tirada de Zenón
lesson-tabula-3-idea = Un poema de Agatías cuenta que el emperador Zenón sacó 2, 5 y 6. Tienes sus fichas, según la lectura habitual del poema.
lesson-tabula-3-task = Encuentra la única forma de jugar los tres dados.
lesson-tabula-3-done = Cuenta los aros: ocho fichas de Zenón quedan sueltas, como dice el poema. Hasta un emperador obedece a los dados.

## Why a try is wrong. $places is a square, "point 8", or a list of them.

miss-reach = Ninguna ficha tuya ha llegado a { $places }.
miss-block = Para una barrera necesitas dos fichas tuyas en { $places }.
miss-leave =
    { $count ->
        [one] Aún queda 1 ficha en { $places }.
       *[other] Aún quedan { $count } fichas en { $places }.
    }
miss-capture =
    { $count ->
        [0] Así no cierras ninguna trampa. Un solo enemigo debe quedar entre dos soldados tuyos.
        [one] Así solo capturas 1 soldado. Puedes lograr más.
       *[other] Así solo capturas { $count } soldados. Puedes lograr más.
    }
miss-pair = El soldado de { $places } tiene un amigo al lado. A una pareja no se la atrapa en esa línea.
miss-edge = Detrás de { $places } solo está el borde, y el borde no ayuda.
miss-in-corner = Así no cierras ninguna trampa. Para atrapar a un soldado en la esquina, ocupa las dos casillas de al lado.
miss-by-corner = Así no cierras ninguna trampa. Aquí una esquina puede ser un lado de la trampa.
miss-dux = El dux sigue libre por el lado de { $places }.
miss-free = Tu soldado sigue prisionero. Atrapa a uno de los guardias encadenados a él.
miss-hit = No has comido nada. Un paso debe acabar justo en la ficha suelta.
miss-more-hits = Así comes, pero puedes comer más.
miss-threaten =
    { $count ->
        [0] Ahí no amenazas a nadie. Ponte junto a un enemigo al que un compañero pueda llegar por el otro lado.
       *[other] Así solo amenazas a un soldado, y puede huir.
    }
miss-home = No todas tus fichas han llegado a la casilla 31.
miss-win = Así no ganas. Oscuro aún tiene una salida.
miss-bear-off =
    Así no ganas. Aún tienes que sacar { $count ->
        [one] 1 ficha
       *[other] { $count } fichas
    }.
miss-blot = Ahora Oscuro podría comerte en { $places }, con el { $count } % de las tiradas.
miss-blots =
    Así { $count ->
        [one] queda 1 ficha sola
       *[other] quedan { $count } fichas solas
    }, y no { $other }.
miss-cut = Ninguna barrera tuya corta el paso a Oscuro.
miss-wall = No tienes dos barreras juntas delante de Oscuro. Un muro aguanta más que una barrera sola.
miss-risk = Oscuro podría comerte en { $places }, con el { $count } % de las tiradas. Puedes bajarlo al { $other } %.
miss-shut-in =
    { $count ->
        [one] Aún queda 1 ficha en la casilla 1.
       *[other] Aún quedan { $count } fichas en la casilla 1.
    } Oscuro puede cerrar la salida.
miss-clear =
    { $count ->
        [one] Aún queda 1 ficha en la casilla 1.
       *[other] Aún quedan { $count } fichas en la casilla 1.
    } Pueden salir más.
miss-run =
    { $count ->
        [one] Falta 1 paso para tener todas en casa.
       *[other] Faltan { $count } pasos para tener todas en casa.
    }
miss-lead = Te faltan { $count } pasos, y a Oscuro { $other }. Así no te pones delante.
miss-escapes = Tras { $move }, Oscuro juega { $reply } y el soldado de { $places } escapa.
miss-defended = Tras { $move }, Oscuro tiene tiempo para { $reply }, y ya no puedes capturar suficientes.

## Puzzles

puzzles-grade-1 = Fácil
puzzles-grade-2 = Difícil
puzzles-grade-3 = Muy difícil
puzzle-title = Reto { $number }
puzzle-gain =
    { $count ->
        [one] Gana un soldado
       *[other] Gana { $count } soldados
    } { $moves ->
        [one] en una jugada.
       *[other] en { $moves } jugadas.
    }
puzzle-side = Juegas con las claras.
puzzle-gain-note = Los soldados que pierdas se restan.
puzzle-win =
    { $moves ->
        [one] Gana la partida en una jugada.
       *[other] Gana la partida en { $moves } jugadas.
    }
mistake-title = De tu partida
mistake-played = Aquí jugaste { $move }, y había algo mejor. En los retos siempre llevas el bando Claro.
mistakes-title = Aprende de tus errores
mistakes-left =
    { $count ->
        [0] Todos resueltos
        [one] 1 por resolver
       *[other] { $count } por resolver
    }
mistakes-made =
    { $count ->
        [one] 1 reto de esta partida
       *[other] { $count } retos de esta partida
    }
mistakes-kept = Se guardan los últimos { $count }
puzzle-safe = Mueve para que no te puedan comer, salga lo que salga en los dados.
puzzle-best = Busca la mejor jugada con estos dados.
puzzle-chances = Con tu jugada ganas cerca del { $own } de las partidas. Con la mejor, el { $best }.
daily-note = El mismo para todos, de uno de los dos juegos
daily-done = Resuelto hoy
daily-days =
    Ya { $count ->
        [one] 1 día
       *[other] { $count } días
    }
daily-share = Compartir
daily-result =
    { $count ->
        [one] ¡Resuelto al primer intento!
       *[other] Resuelto en { $count } intentos.
    }
daily-result-helped =
    { $count ->
        [one] Resuelto al primer intento,
       *[other] Resuelto en { $count } intentos,
    } { $hints ->
        [one] con una pista.
       *[other] con { $hints } pistas.
    }
puzzles-next = Siguiente reto
puzzles-fitting = Cuanto más mejoras, más difíciles son.
puzzles-rating = Tu puntuación en los retos
puzzles-rating-guess = Una primera estimación
puzzles-rating-is = Tu puntuación: { $rating }
puzzles-rating-finding = Buscando tu nivel
puzzles-tried = Retos intentados: { $tried } de { $count }
puzzles-guess-note = Tus primeros retos nos ayudan a encontrar los que van contigo, así que al principio el número da saltos. Pide una pista cuando quieras.
puzzles-rating-note = Tu puntuación sube si resuelves un reto nuevo al primer intento y sin pista. Si no, baja, y el reto vuelve más tarde.
puzzles-in-class = Mientras este aparato esté en una clase, los retos no dan puntuación.
puzzles-all-tried = ¡Ya los has probado todos! Ahora vuelven a salir.
puzzles-too-hard = Muy difícil
puzzles-put-off = No pasa nada. Podrás intentar ese reto más tarde.
puzzles-passed-over = El reto anterior ha bajado tu puntuación en { $count }. Volverá más tarde.
puzzles-second-chance = Otra oportunidad
puzzles-solved-before = Ya resuelto
puzzles-missed = fallado
puzzles-due =
    { $count ->
        [one] 1 reto que fallaste
       *[other] { $count } retos que fallaste
    }
puzzles-more = Ver más
run-title = Carrera de tres minutos
run-invitation = ¿Cuántos puedes resolver?
run-rules =
    Resuelve todos los retos que puedas. Empiezan fáciles y se van complicando.
    Una jugada equivocada o «Muy difícil» cuesta { $seconds } segundos.
    Si cambias de aplicación o de pestaña, el reloj te espera.
run-start = Empezar
run-again = Nueva carrera
run-pause = Pausa
run-paused = En pausa
run-go-on = Seguir
run-time-left = Tiempo restante: { $time }
run-solved =
    { $count ->
        [one] resuelto
       *[other] resueltos
    }
run-missed = Casi. Pierdes { $seconds } segundos.
run-loading = El siguiente reto está en camino. El reloj espera.
run-over = ¡Se acabó el tiempo!
run-last = Tu última carrera
run-best = Tu récord: { $count }
run-new-best = ¡Es tu nuevo récord!
run-look-again = Vuelve a mirar un reto, sin reloj:
themes-title = Practica un tema
themes-note = Las barras muestran cuántos has resuelto últimamente al primer intento.
theme-is-weak = Para practicar
theme-is-strong = Tu fuerte
theme-title = Tema
theme-named = El tema es «{ $name }». { $idea }
theme-all = Todos los retos
theme-double-trap = Trampa doble
theme-double-trap-idea = Una sola jugada cierra más de una trampa.
theme-right-capture = La captura correcta
theme-right-capture-idea = Captura sin que Oscuro pueda recuperar un soldado.
theme-chain = Capturar y seguir
theme-chain-idea = La primera captura es solo el principio.
theme-fork = Dos amenazas
theme-fork-idea = Amenaza a dos soldados a la vez. Oscuro no puede pararlo todo.
theme-hunt = La caza
theme-hunt-idea = Amenaza a un soldado. Haga lo que haga Oscuro, sale perdiendo.
theme-quiet-move = La jugada tranquila
theme-quiet-move-idea = La primera jugada no captura ni amenaza nada nuevo. Prepara.
theme-luring = El cebo
theme-luring-idea = Ofrece un soldado. Quien lo capture cae en una trampa.
theme-rescue = El rescate
theme-rescue-idea = Una ficha tuya está en peligro. Tras la jugada correcta, ninguna.
theme-shutting-out = Cerrar el paso
theme-shutting-out-idea = Después Oscuro no puede mover, salga lo que salga.
theme-hit = Comer
theme-hit-idea = Manda una ficha oscura a la salida.
theme-block = La barrera
theme-block-idea = Haz una barrera por donde Oscuro aún tiene que pasar.
theme-safety = Seguir a salvo
theme-safety-idea = Avanza sin dejar nada que una tirada pueda comer.
theme-bold-play = Jugar con valentía
theme-bold-play-idea = La mejor jugada deja una ficha que te pueden comer. Vale el riesgo.

## Hints, and why a move is good

hint-thinking = El entrenador está pensando…
hint-piece = Mira tu ficha de { $place }. Pulsa Pista otra vez para ver la jugada.
hint-clue = Tu ficha de { $place } tiene una buena jugada.
hint-clue-wait = Empieza por una ficha que espera.
hint-clue-bar = Empieza por la ficha devuelta.
hint-no-clue = Aquí hay una buena jugada.
hint-again = Pulsa Pista otra vez para ver la jugada.
hint-one-way = Una buena jugada: { $move }.
hint-rival = Cualquier otra jugada es peor.
hint-best = La mejor: { $move }.
hint-undo-first = Primero deshaz tus pasos.
hint-failed = El entrenador no ha podido empezar. Prueba otra vez.
why-wins =
    Así ganas la partida { $count ->
        [one] al momento
       *[other] en { $count } jugadas
    }.
why-only = No hay otra jugada.
why-gains =
    Así deberías ganar { $count ->
        [one] un soldado
       *[other] { $count } soldados
    } en { $other ->
        [one] 1 jugada
       *[other] { $other } jugadas
    }.
why-bears-off =
    Así sacas { $count ->
        [one] una ficha
       *[other] { $count } fichas
    } más.
why-blocks = Así queda una barrera en su camino en { $places }.
why-captures =
    { $count ->
        [one] Así capturas al soldado de { $places }.
       *[other] Así capturas { $count } soldados.
    }
why-holds =
    Así apresas { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }.
why-threatens =
    { $count ->
        [one] Así amenazas la ficha de { $places }.
       *[other] Así amenazas las fichas de { $places }.
    }
why-releases =
    Así liberas { $count ->
        [one] al prisionero
       *[other] a los prisioneros
    } de { $places }.
why-saves =
    Así salvas { $count ->
        [one] la ficha
       *[other] las fichas
    } de { $places }, que { $side } amenaza.
why-parries = Así impides que { $side } gane un soldado con { $reply }.
why-crosses = Así pasas una ficha de la mitad, lo que puede decidir pronto. Tendrás allí { $count }, y { $side } { $other }.
why-besieges = Así cercas al dux de { $places }. Lados que le quedan libres: { $count }.
why-guards =
    Así proteges { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }, donde { $side } tiene media trampa.
why-prepares = Así preparas { $next }, que amenazaría { $places }.
why-half-traps = Así pones media trampa en { $places }. Un soldado al otro lado la cerraría.
why-shuts-in =
    Así encierras { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }, sin casilla adonde ir.
why-frees =
    Así liberas { $count ->
        [one] al soldado atascado
       *[other] a los soldados atascados
    } de { $places }.
why-screens =
    Así { $side } ya no llega a los dos lados de { $count ->
        [one] tu soldado
       *[other] tus soldados
    } de { $places }.
why-aims =
    Así apuntas a { $places }. Podrás llegar a los dos lados de { $count ->
        [one] ese soldado
       *[other] esos soldados
    }.
why-cramps = Así las jugadas posibles de { $side } bajan de { $other } a { $count }.
why-supports =
    Así das un amigo { $count ->
        [one] al soldado solo
       *[other] a los soldados solos
    } de { $places }.
why-ground = Así tu ejército gana espacio: { $count } casillas, en vez de { $other }.
why-room = Así abres líneas a tu ejército: { $count } jugadas posibles, en vez de { $other }.
why-shields =
    Así aseguras a { $count ->
        [one] tu soldado
       *[other] tus soldados
    } de { $places }. Los amigos o el borde impedirán toda trampa.
why-hunts =
    Así te acercas { $count ->
        [one] al soldado solo
       *[other] a los soldados solos
    } de { $places }.
why-forestalls = Así las jugadas con que { $side } puede amenazar bajan de { $other } a { $count }.
why-builds-up = Así preparas un ataque. Tendrás { $count } maneras de amenazar, en vez de { $other }.
why-middle = Así ocupas el centro, en { $places }. Desde allí un soldado puede ayudar por todos lados.
why-joins = Así acercas a la lucha al soldado de { $places }. Pasos hasta el enemigo: { $count }, en vez de { $other }.
why-takes-off =
    Así sacas { $count ->
        [one] una ficha
       *[other] { $count } fichas
    }.
why-makes-block = Así haces una barrera en { $places }, delante de { $count } de las fichas de { $side }.
why-keeps-block = Así mantienes tu barrera de { $places }, delante de { $count } de las fichas de { $side }.
why-stays = Así dejas { $count } fichas en { $places }, para que tu barrera dure.
why-lets-run = Así dejas correr a { $side }, para que tenga que abrir antes la barrera de { $places }. Tus barreras en su camino: { $count }, en vez de { $other }.
why-safe = Así { $side } no puede comer con ninguna tirada.
why-rescues = Así pones a salvo tu ficha de { $places }. Ahora la comería el { $count } % de las tiradas.
why-low-risk = Así limitas el riesgo: { $side } podrá comer con el { $count } % de las tiradas.
why-small-stake = Así arriesgas poco: no pueden hacer volver a ninguna ficha más allá de { $places }.
why-hinders = Así frenas a { $side }: el { $count } % de sus tiradas no se podrá jugar entero.
why-enters =
    Así metes { $count ->
        [one] una ficha
       *[other] { $count } fichas
    }. Quedan esperando: { $other }.
why-holds-back =
    Guarda { $count ->
        [one] una ficha
       *[other] { $count } fichas
    }: las que esperan no corren peligro.
why-opens-gate = Así metes tu última ficha en espera, y ya puedes pasar { $places }.
why-spare-moves = Así te guardas jugadas. Con el { $count } % de tus próximas tiradas, tu barrera de { $places } puede quedarse.
why-takes-aim = Así apuntas. Si { $side } no se mueve, comes con el { $count } % de tus próximas tiradas.
why-builds = Así preparas una barrera: el { $count } % de tus próximas tiradas podría hacer una nueva.
why-slips-past = Así cuesta más encerrarte. { $side } podrá ponerte una barrera nueva con el { $count } % de las tiradas.
why-stays-free = Así sigues en marcha: el { $count } % de tus próximas tiradas se puede jugar entero.
why-few-blots = Así mantienes juntas tus fichas. Quedan solas en el camino de { $side }: { $count }.
why-heads-home = Así llevas deprisa a casa tus últimas fichas. Pasos hasta que estén todas: { $count }.
why-fastest = Así aprovechas más pasos de esta tirada. Pasos que faltan: { $count }.
why-brings-up =
    Así adelantas { $count ->
        [one] una ficha
       *[other] { $count } fichas
    } desde { $places }, tu puesto más atrasado.
why-waits = Así dejas una ficha al acecho en { $places }, detrás de { $count } de las fichas de { $side }.
why-closes-ranks = Así las fichas que no están en casa quedan cerca, entre { $places }, y pueden ayudarse.
why-unclear = El entrenador la prefiere, sin una razón sencilla.
why-hits = Así comes en { $places }.

## What is wrong with $move. $side is the opponent, and $reply is its answer.

fault-loses-game =
    Tras { $move }, { $side } puede jugar { $reply } y ganar { $count ->
        [one] al momento
       *[other] en { $count } jugadas
    }.
fault-misses-win =
    { $move } deja pasar una victoria en { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }.
fault-taken =
    Tras { $move }, { $side } puede jugar { $reply } y capturar { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }.
fault-held =
    Tras { $move }, { $side } puede jugar { $reply } y apresar { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }.
fault-loses =
    Tras { $move }, { $side } puede jugar { $reply } y debería ganar { $count ->
        [one] un soldado
       *[other] { $count } soldados
    } en { $other ->
        [one] 1 jugada
       *[other] { $other } jugadas
    }.
fault-misses-capture =
    { $move } deja pasar la ocasión de atrapar { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }.
fault-misses-gain =
    { $move } deja pasar una forma de ganar { $count ->
        [one] un soldado
       *[other] { $count } soldados
    } en { $other ->
        [one] 1 jugada
       *[other] { $other } jugadas
    }.
fault-exposed =
    Tras { $move }, { $side } podría atrapar { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places }.
fault-threatened = Tras { $move }, { $side } puede jugar { $reply } y amenazar { $places }.
fault-misses-threat = { $move } deja pasar la ocasión de amenazar { $places }.
fault-half-trapped = { $move } deja { $places } en media trampa, con un enemigo a un lado y un hueco al otro.
fault-loose =
    { $move } deja { $count ->
        [one] al soldado
       *[other] a los soldados
    } de { $places } sin amigos al lado.
fault-cramped = { $move } deja al ejército { $count } jugadas posibles. La jugada mejor deja { $other }.
fault-roomy = Tras { $move }, { $side } tiene { $count } jugadas posibles. Tras la jugada mejor, solo { $other }.
fault-ground = Las fichas pasada la mitad pueden decidir pronto. { $move } deja allí { $count }, y la jugada mejor, { $other }.
fault-bears-off =
    { $move } saca { $count ->
        [one] una ficha
       *[other] { $count } fichas
    } menos de lo posible.
fault-misses-hit = { $move } deja sin comer en { $places }.
fault-risk = Tras { $move }, { $side } puede comer con el { $count } % de las tiradas. Tras la jugada mejor, con el { $other } %.
fault-stake = Tras { $move }, { $side } puede comer en { $places } con el { $count } % de las tiradas. La jugada mejor no arriesga ninguna ficha tan avanzada.
fault-frees = Tras { $move }, { $side } no puede usar todos los dados en el { $count } % de las tiradas. Tras la jugada mejor, en el { $other } %.
fault-stuck-side = Así { $side } se estorba a sí mismo.
fault-stuck = Tras { $move }, el { $count } % de las próximas tiradas del mismo bando no se podría jugar entero. Tras la jugada mejor, el { $other } %.
fault-no-block = { $move } no deja barrera en { $places }, por donde { $side } aún tiene que pasar.
fault-loosens = { $move } deja { $count } fichas en { $places }, donde frenan al rival. La mejor jugada mantiene { $other } allí.
fault-opens = Tras { $move }, el { $count } % de las próximas tiradas obligaría a abrir la barrera de { $places }. Tras la jugada mejor, el { $other } %.
fault-hurries = { $move } gasta { $count } pasos más que la jugada mejor, así que la barrera de { $places } tendrá que abrirse antes.
fault-idle-blocks =
    La barrera de { $places } ya frena todas las fichas de { $side }. { $move } ata fichas en { $count ->
        [one] una barrera más
       *[other] { $count } barreras más
    }, y la jugada mejor en { $other }.
fault-stand-off =
    { $side } solo deja la barrera de { $places } si tiene que mover. { $move } le deja { $count ->
        [one] una barrera
       *[other] { $count } barreras
    } delante, y así { $side } puede esperar. La jugada mejor deja { $other }.
fault-no-aim = Tras { $move }, el { $count } % de las próximas tiradas podría comer, si { $side } no se moviera. Tras la jugada mejor, el { $other } %.
fault-no-builders = Tras { $move }, el { $count } % de las próximas tiradas podría hacer una barrera nueva ante { $side }. Tras la jugada mejor, el { $other } %.
fault-cut-off = Tras { $move }, { $side } puede frenar una ficha con una barrera nueva en el { $count } % de las tiradas. Tras la jugada mejor, en el { $other } %.
fault-gate = { $move } deja { $count } en espera, y ninguna ficha puede pasar { $places } hasta que entren todas. La jugada mejor deja { $other }.
fault-blots =
    { $move } deja { $count ->
        [one] una ficha sola
       *[other] { $count } fichas solas
    } en el camino de { $side }, en peligro más tarde. La jugada mejor deja { $other }.
fault-not-home = { $move } gasta pasos dentro de casa. Faltan { $count } pasos para que todas estén en casa, y tras la jugada mejor, { $other }.
fault-slow = Tras { $move } faltan { $count } pasos. Tras la jugada mejor, { $other }.
fault-behind =
    { $move } deja atrás { $count ->
        [one] 1 ficha
       *[other] { $count } fichas
    } en { $places }. La jugada mejor deja { $other }.
fault-unclear = Para el entrenador { $move } vale menos, pero no hay una razón sencilla.

## Pieces in danger

dangers-none = Ninguna ficha está en peligro.
dangers-threatened = { $side } podría perder: { $places }.
dangers-chances = Riesgo de que coman a { $side } en otra tirada: { $places }.
dangers-chance = { $place }, { $ways } de { $throws }

## The best moves of a position

button-to-game = Volver a la partida
ranking-bar = Quién va ganando: { $side } tiene el { $share } de la barra
ranking-soldiers = Ventaja de { $side }, en soldados
ranking-chances = Probabilidad aproximada de que gane { $side }
ranking-win = gana en { $count }
ranking-loss = pierde en { $count }
ranking-nothing = Aquí no hay ninguna jugada que hacer.
ranking-pass = no mueve

## The review of a game

review-title = Repaso de la partida
review-working = Mirando la jugada { $number } de { $count }…
review-graph = Una gráfica de quién iba ganando. Debajo se explica con palabras.
review-in-words = La gráfica en palabras
review-stretch-ahead = Jugadas { $first } a { $last }: iba ganando { $side }.
review-stretch-level = Jugadas { $first } a { $last }: casi igualados.
review-accuracy = Precisión
review-inaccuracy-count = Fallos leves
review-mistake-count = Errores
review-blunder-count = Errores graves
review-next = Siguiente error
review-report = Informe
review-no-slips = Sin errores
review-tools = Herramientas
review-to-board = Volver al tablero
review-coming = Ahora se jugó:
review-made = Recién jugado:
review-moments = Las jugadas más importantes
review-accuracy-note = La precisión también cuenta las pérdidas demasiado pequeñas para llevar marca.
review-clean-own = Ninguna de tus jugadas fue tan mala como para marcarla. Las pérdidas pequeñas se suman, y la precisión las cuenta.
review-clean = Ninguna jugada fue tan mala como para marcarla. Las pérdidas pequeñas se suman, y la precisión las cuenta.
review-move = Jugada { $number }: { $name }
review-better = Mejor: { $move }
review-key = La flecha verde continua es la jugada mejor. La roja de puntos es la que se jugó.
review-again = Probar otra vez
turning-title = El momento decisivo
turning-move = La partida se torció para { $own } en la jugada { $count }.
turning-stretch = A { $own } se le escapó la partida entre la jugada { $count } y la { $other }.
turning-bad-roll = La partida cambió en la jugada { $count }, con una mala tirada de { $own }.
turning-good-roll = La partida cambió en la jugada { $count }, con una tirada afortunada de { $side }.
turning-gave-up = { $own } se rindió tras la jugada { $count }, antes de que la partida se torciera. Valía la pena seguir.
turning-start = { $own } iba muy por detrás desde la primera jugada, y nunca remontó.
turning-costliest = La jugada { $number } fue la más cara.
turning-go = Ir a la jugada { $number }
lost-soldiers =
    { $own } perdió { $count ->
        [one] el soldado
       *[other] los soldados
    } de { $places }.
lost-trade = Soldados perdidos: { $count }. Soldados capturados: { $other }.
lost-room = Las jugadas posibles del ejército bajaron de { $other } a { $count }.
lost-middle = Decidieron las fichas pasada la mitad: { $count } contra { $other }.
lost-dux = Después, el dux quedó encerrado.
lost-chances = La probabilidad de ganar de { $own } bajó de un { $other } % a un { $count } %.
lost-by-plays = La probabilidad de ganar bajó de un { $other } % a un { $count } %, sobre todo por las jugadas.
lost-by-dice = La probabilidad de ganar bajó de un { $other } % a un { $count } %, sobre todo por los dados.
lost-hits =
    { $count ->
        [one] Una ficha fue comida
       *[other] { $count } fichas fueron comidas
    }. Pasos perdidos: { $other }.
lost-dice = Pasos de los dados que no se pudieron jugar: { $count }.
lost-title = Terreno perdido, tras la jugada { $number }
lost-ground = { $own } había tenido { $other } casillas, y ahora solo { $count }. Las perdidas están rayadas.
lost-key = Una casilla es tuya si estás en ella, o más cerca de ella que el enemigo.
lost-road = A { $own } le comieron en { $places }. Esa ficha perdió todo el camino rayado.
lost-way = La barrera de { $places } cerró el camino rayado a { $count } de las fichas de { $own }.
review-luck-title = ¿Suerte o habilidad?
review-player = Jugador
review-luck = Por los dados
review-skill = Por errores
review-luck-note = Cada número suma todas las subidas y bajadas de la probabilidad de ganar, así que puede pasar de 100. Son estimaciones del entrenador.
review-by-luck = Los dados influyeron más que las jugadas. Ayudaron a { $side }.
review-by-skill = Las jugadas influyeron más que los dados. { $side } jugó mejor.

## History. Keep every fact as it is, and add none.

history-known = Lo que sabemos
history-guessed = Lo que suponemos
history-modern = Lo que es moderno
history-sources = Fuentes
history-latrunculi-intro = Su nombre significa «el juego de los soldaditos», o de los soldados a sueldo. Se jugaba en todo el mundo romano.
history-latrunculi-known = No se conservan las reglas completas, pero los escritores romanos nos dan cuatro pistas: un tablero cuadriculado, dos colores, movimientos en línea recta y captura entre dos enemigos.
history-latrunculi-capture = La trampa de Ovidio: una ficha entre dos enemigos.
history-latrunculi-varro = «… como en el tablero en el que se juega a los latrunculi». Varrón describe una tabla de palabras ordenadas en filas y columnas.
history-latrunculi-ars = «… cuando una ficha cae ante dos enemigos».
history-latrunculi-tristia = «… cómo marcha en línea recta el soldado del otro color, cuando una ficha que está en medio cae ante dos enemigos».
history-martial = «Por este lado mío, el dado se cuenta con dos veces seis puntos. Por aquel, una ficha del otro color cae ante dos enemigos». Quien habla es un tablero con un juego en cada cara.
history-latrunculi-stories = Séneca cuenta que a Julio Cano lo llamaron para llevarlo a la muerte en plena partida, y que antes hizo constar ante testigos que llevaba una ficha de ventaja. La descripción más completa está en un poema que elogia a un jugador llamado Pisón.
history-finds = Hallazgos
history-dates = Fechas
history-latrunculi-dates =
    Hacia el año 50: Se entierra el tablero de Stanway.
    Siglo IV: De esta época es el tablero de Poprad.
    1960: Bell publica sus reglas.
    1996: Se encuentra el tablero de Stanway.
    2005: Se encuentra la tumba de Poprad.
history-scripta-dates =
    Hacia el siglo I a. C.: Las primeras huellas del juego.
    Antigüedad tardía: Todavía se juega.
    Época moderna: Murray y Austin proponen reglas para él.
find-stanway = Stanway
find-poprad = Poprad
find-rome = Roma, Ostia
find-timgad = Timgad
find-qustul = Qustul
drawing-map = Un dibujo de los lugares donde se hallaron los tableros de esta página.
drawing-stanway = Un dibujo de un tablero plegable con fichas azules y blancas, como en Stanway. Su número y su lugar son inventados.
drawing-poprad = Un dibujo de un tablero de madera de 17 por 18, como en Poprad.
drawing-qustul = Un dibujo de lo que había junto al tablero de Qustul. Las formas y los colores son inventados.
drawing-ostia = Un dibujo: las letras de Ostia, en nuestro tablero.
drawing-inscription = Un dibujo: las palabras de un tablero romano, en el nuestro.
history-play-stanway = Jugar blancas contra azules
history-play-largest = Jugar en nuestro tablero más grande, 10 por 12
history-play-qustul = Jugar con 15 fichas cada uno
history-latrunculi-finds =
    En Stanway, cerca de Colchester, se enterró un tablero plegable hacia el año 50 d. C. Se encontró en 1996, con fichas de vidrio azules y blancas, y sin dados.
    En Poprad, Eslovaquia, una tumba hallada en 2005 contenía un tablero de madera de 17 por 18, del siglo IV.
    Los tableros encontrados son de muchos tamaños.
history-latrunculi-guessed =
    Puede que el juego venga de otros más antiguos de Grecia o de Oriente Próximo.
    Nadie sabe con certeza a qué se jugaba en los tableros de Stanway y Poprad.
    Los expertos no se ponen de acuerdo sobre las reglas. Según Schädler y el proyecto Locus Ludi, las fichas se colocan por turnos y se mueven un solo paso. Bell añade un dux que salta. Kowalski usa 12 por 8 casillas, fichas que se deslizan y un rey.
history-latrunculi-modern =
    En estas reglas, las fichas se deslizan. Siguen las de Jaques of London y se parecen a las del Museo Quintana.
    Nuestro dux es una regla moderna.
    El límite de jugadas sin capturas es idea nuestra.
history-latrunculi-start = Así empiezan los ejércitos en nuestro juego. Los romanos no nos contaron cómo empezaban los suyos.
history-latrunculi-sources = Los hallazgos y las reglas de los expertos proceden de obras modernas. Las traducciones son nuestras.
history-scripta-intro = Su nombre significa «el juego de las doce líneas», o marcas. Se jugó más o menos desde el siglo I a. C. hasta la Antigüedad tardía.
history-scripta-known = Se grababan tableros en los pavimentos, desde Roma hasta Britania y el norte de África. En muchos, las 36 casillas forman seis palabras de seis letras.
history-scripta-spelling = La ortografía es la del latín cotidiano. OCCEST es «hoc est», DALOCV es «da locum», ABEMVS INCENA es «habemus in cena» y PAONEM es «pavonem».
history-scripta-stories = Cicerón menciona la habilidad en este juego. Quintiliano cuenta que Escévola perdió una partida, la repasó entera de memoria y encontró la jugada en la que se había equivocado.
history-scripta-finds =
    En Qustul, Nubia, se encontró un tablero con dos grupos de 15 fichas, cinco dados y una torre de dados.
    Un tablero de Ostia marca sus casillas con letras.
history-scripta-guessed =
    Las letras del tablero de Ostia parecen indicar el recorrido de las fichas.
    El juego es un antepasado o un pariente del backgammon. Los expertos discuten cuál de las dos cosas.
    Según Murray y Austin, las fichas empiezan fuera del tablero, entran por la fila central y pueden saltar las barreras.
history-scripta-modern =
    Estas reglas siguen las de Jaques of London. La salida compartida en la casilla 1 es moderna.
    También lo son la regla de que no se puede saltar una barrera y la forma de jugar Alea.
    Las partidas con menos fichas son idea nuestra.
history-scripta-start = Una barrera que no se puede saltar: una regla moderna.
history-scripta-sources = CIL es el Corpus Inscriptionum Latinarum, la gran colección de inscripciones latinas. Los tableros, los hallazgos y las reglas de los expertos proceden de obras modernas. Las traducciones son nuestras.
compare-title = Las reglas modernas, comparadas
compare-intro = No se conservan las reglas romanas completas, así que cada forma de jugar es una reconstrucción: unas pocas pistas antiguas, y lo que añadió un autor moderno. Ninguna es el juego antiguo.
compare-ancient = Lo que dicen los textos y hallazgos antiguos
compare-latrunculi-questions =
    El comienzo
    Mover
    Capturar
    Un jefe
compare-latrunculi-ancient =
    Un tablero de casillas y dos colores. Hay tableros de muchos tamaños.
    En línea recta.
    Una ficha se pierde entre dos enemigos.
    Ningún texto antiguo que conozcamos da al juego un dux como ficha.
compare-latrunculi =
    Dos filas llenas por bando, en 8 por 8 casillas.
    Cualquier distancia.
    Enseguida. La esquina es segura.
    Solo si lo eliges.
compare-piso =
    Se colocan por turnos 20 fichas por bando, en 8 por 8 casillas.
    Una casilla, sin ir y venir.
    Enseguida, también en la esquina.
    Ninguno.
compare-seneca =
    Como en Pisón.
    Una casilla, o saltos sobre los amigos.
    La ficha atrapada queda presa un turno, y se la puede rescatar.
    Ninguno.
compare-bell =
    Se colocan de dos en dos 17 fichas por bando, en 7 por 8 casillas.
    Una casilla.
    Enseguida, y la ficha vuelve a mover. Las esquinas ayudan.
    Un dux que salta sobre los enemigos.
compare-kowalski =
    Una fila llena por bando, en 8 por 12 casillas.
    Cualquier distancia.
    Enseguida, también en la esquina.
    Un dux que no debe quedar encerrado.
compare-scripta-questions =
    Las fichas
    El camino
    Las barreras
compare-scripta-ancient =
    Un tablero de Qustul apareció con dos juegos de 15 fichas, y dados.
    Muchos tableros tienen 36 casillas. Las letras de uno de Ostia parecen marcar el camino.
    No hay reglas completas. Un poema de Agatías (Antología griega 9.482) describe una tirada del juego posterior, Tabula.
compare-scripta =
    Los dos bandos salen de la casilla 1.
    Tres filas, en forma de S.
    Una barrera no se puede saltar.
compare-ostia =
    Esperan fuera del tablero. Deben entrar todas antes de que una pase de la casilla 12.
    La fila central, la de arriba y luego la de abajo.
    Una barrera se puede saltar.
compare-tabula =
    Como en Ostia.
    Dos filas, con 24 casillas.
    Una barrera se puede saltar.
compare-sources = El proyecto Locus Ludi lo dirige Véronique Dasen, con Ulrich Schädler. Las reglas de R. C. Bell son de 1960. Ostia sigue a R. G. Austin y H. J. R. Murray. Lo tomamos todo de resúmenes y de otros programas, no de los propios libros.

## The roads to Rome. Keep every fact of a find as it is, and add none.

road-title = El camino a Roma
road-intro = Gana en cinco paradas para llegar a Roma. Puedes ir a cualquier parada cuando quieras.
road-is-story = El camino también es inventado, pero en cada parada se encontró un tablero de verdad.
road-map = El mapa
road-list = Las paradas, en una lista
stop-number = Parada { $number } de { $all }
stop-drawing = Un dibujo. Los detalles son inventados.
stop-learnt = ¡Has ganado el laurel de la lección!
stop-feat = Hazlo aquí contra { $name } y juega hasta el final. No hace falta ganar.
stop-head-start-counts = La victoria da su laurel igualmente.
stop-latrunculi-newstead-find = Newstead, en Escocia, era la Trimontium romana. Allí se encontró parte de un tablero del siglo I o II, con fichas de vidrio y de cerámica reutilizada.
stop-latrunculi-vindolanda-find = Vindolanda era un fuerte justo al sur del Muro de Adriano. Allí se rompió un tablero de piedra del siglo III, y lo pusieron en el suelo de un edificio detrás de las termas.
stop-latrunculi-stanway-find = En Stanway, cerca de Colchester, se enterró un tablero plegable hacia el año 50 d. C. Se encontró en 1996, con fichas de vidrio azules y blancas, y sin dados.
stop-latrunculi-poprad-find = En Poprad, Eslovaquia, se halló una tumba en 2005. Contenía un tablero de madera de 17 por 18, del siglo IV.
stop-latrunculi-athens-find = En Atenas hay tableros grabados en los escalones del Partenón.
stop-latrunculi-rome-find = En la propia Roma hay tableros grabados en los escalones de la Basílica Julia.
stop-scripta-qustul-find = En Qustul, Nubia, se encontró un tablero con dos grupos de 15 fichas, cinco dados y una torre de dados.
stop-scripta-tripolis-find = En Trípolis del Meandro, en Turquía, se encontró parte de un tablero de mármol. Se dio a conocer en 2017.
stop-scripta-athens-find = En Atenas hay varios tableros rayados en la plataforma de la Torre de los Vientos.
stop-scripta-timgad-find = En un tablero de Timgad, las 36 casillas forman seis palabras de seis letras. Significan: «Cazar, bañarse, jugar, reír: eso es vivir».
stop-scripta-ostia-find = Un tablero de Ostia marca sus casillas con letras.
stop-scripta-rome-find = En un tablero de Roma, las 36 casillas forman seis palabras de seis letras. Significan: «Los partos están muertos; el britano, vencido. ¡A jugar, romanos!».
stop-guess-rules = No se conservan reglas romanas completas, así que solo podemos suponer cómo se jugaba.
stop-guess-game = Solo podemos suponer a qué se jugaba en él. Quizá era Latrunculi.
stop-guess-age = Estos grabados son muy difíciles de fechar, así que solo podemos suponer su edad.
stop-guess-route = Parecen mostrar el camino de las fichas, pero es una suposición.
stop-latrunculi-newstead-rules = Una primera partida corta.
stop-latrunculi-vindolanda-rules = El mismo juego, un poco más largo.
stop-latrunculi-poprad-rules = Una partida en un tablero más grande.
stop-latrunculi-rome-rules = Cada bando tiene un jefe, el dux, y pierde si se lo encierran.
stop-scripta-qustul-rules = Una primera carrera corta, con tres fichas.
stop-scripta-tripolis-rules = La misma carrera, con cuatro fichas.
stop-scripta-timgad-rules = Alea, una forma moderna de jugar: en la meta puedes mover una ficha en vez de sacar una.
stop-scripta-rome-rules = Los dos bandos salen juntos de la primera casilla.
stop-scholars = { $name }: reglas modernas { $after }, acortadas.
arrival-title = ¡Has llegado a Roma!
arrival-waits = Tus compañeros de viaje te aplauden. { $name }, la maestra, te espera para jugar.
arrival-beaten = Tus compañeros de viaje te aplauden. Has vencido incluso a { $name }, la maestra.
arrival-certificate = Tu diploma
arrival-name = El nombre en tu diploma
arrival-print = Imprimir tu diploma
arrival-deed = ha llegado a Roma jugando a { $game }
arrival-deed-master = ha llegado a Roma y ha vencido a la maestra { $name } en { $game }

## A pupil in a class

class-title = Tus tareas
class-nickname = Tu apodo
class-nickname-hint = Elige un nombre que tu profe reconozca.
class-nickname-taken = Este nombre ya se usa aquí. Si eres tú, toca tu nombre arriba. Si no, elige otro.
class-needs-name = Escribe primero un nombre.
class-someone-else = Otra persona
class-partner = ¿Sois dos en la tableta? El segundo apodo
class-rival = Tú juegas con Claro. ¿Quién juega con Oscuro?
class-sure = ¿Seguro? Toca otra vez.
class-start = Empezar
class-go-on = Seguir como { $name }
class-new-pupil = Nuevo alumno
class-new-pupil-sure = ¿Le toca a otra persona? Toca otra vez.
class-leave = Salir de la clase
class-leave-sure = ¿Salir de verdad? Toca otra vez.
class-away = Tus tareas te esperan.
class-return = Volver a mis tareas
class-finish = Terminar y ver mi tarjeta
class-card = ¡Muy bien, { $name }!
class-card-most = ¡Buen trabajo hasta ahora, { $name }!
class-card-some = Es un comienzo, { $name }.
class-card-none = Aún no hay ninguna tarea hecha, { $name }.
class-done = Tareas hechas
class-tries = Intentos
class-hints = Pistas
class-card-hint = Muestra este código a tu profe para que lo escanee.
class-card-paste = Tu profe puede pegar este enlace en «Clases y resultados».
class-card-code = Un código QR con tus resultados
class-card-link = Lo mismo, en un enlace
class-bad-link = Una parte de este enlace falta o ha cambiado. Pídelo otra vez.
task-read = Ya lo he leído
task-page-read = Lee esta página hasta el final.
task-page-history-latrunculi = La historia de Latrunculi
task-stop-page = { $place }: el hallazgo
task-stop-game = { $place }: partida contra { $name }
task-page-history-scripta = La historia de Duodecim Scripta
task-page-lab = Laboratorio de dados
task-page-lab-demand = Haz al menos { $count } tiradas. ¿Qué sale más?
task-page-hits = Laboratorio de dados: comer
task-page-hits-demand = ¿Dónde está más segura una ficha suelta? Adivina, y luego haz al menos { $count } tiradas.
task-page-compose = Escribe tu tablero
task-page-compose-demand = Escribe las seis palabras.
own-heading = De tu profe
goal-latrunculi-capture =
    { $count ->
        [one] Captura a un soldado.
       *[other] Captura a { $count } soldados con una jugada.
    }
goal-latrunculi-gain = Gana un soldado en dos jugadas.
goal-latrunculi-threaten = Amenaza a dos soldados a la vez.
goal-latrunculi-safe = Mueve para que no puedan capturar a ningún soldado tuyo.
goal-latrunculi-reach = Lleva un soldado a { $place }.
goal-latrunculi-win = Gana la partida con una jugada.
goal-scripta-capture =
    { $count ->
        [one] Come una ficha oscura.
       *[other] Come { $count } fichas oscuras.
    }
goal-scripta-safe = Juega para que no te coman con ninguna tirada.
goal-scripta-reach = Lleva una ficha a { $place }.
goal-scripta-block = Haz una barrera en { $place }.
goal-scripta-win = Gana la partida con esta tirada.

## A pair's tablet in a tournament

seat-away = Tu torneo te espera.
seat-return = Volver a mi mesa
seat-pick = Buscad vuestros nombres y tocad vuestra mesa.
seat-other = No es nuestra mesa
seat-bell = Se acabó el tiempo
seat-show = Mostrar el resultado
seat-hint = Mostrad este código a vuestro profe, o decidle el resultado. Luego escanead el código de la siguiente ronda.
seat-board = Volver al tablero
seat-leave = Salir del torneo

## For teachers

guide-teachers = Leer la guía para docentes (en inglés)
teachers-intro = Sin cuentas y sin instalar nada. Ningún dato de tu alumnado sale del aula.
teachers-planner = Asignar tareas a una clase
teachers-planner-hint = Elige lecciones, retos y partidas. Obtendrás un enlace y un código QR.
teachers-results = Clases y resultados
teachers-results-hint = Guarda tus listas de nombres y escanea la tarjeta de cada alumno.
teachers-print = Material para imprimir
teachers-print-hint = Tableros con fichas, reglas, retos y hojas de anotación.
teachers-plans = Planes de clase, de 40 minutos cada uno
teachers-tools = Para las clases
planner-name = Un nombre para estas tareas
planner-ready = Partir de una lista ya hecha
planner-first = Primeros pasos: { $game }
planner-add = Añadir una tarea
planner-choose = Elegir…
planner-games = Partidas
planner-pages = Para leer y probar
planner-stop = Añadir una parada del camino a Roma
planner-own = Crear una tarea con una posición
planner-empty = Aún no hay tareas.
planner-replaced = Tu lista se ha sustituido.
planner-full = Una lista puede tener { $count } tareas como máximo.
planner-up = Subir: { $title }
planner-remove = Quitar: { $title }
planner-hints = Permitir pistas
planner-undo = Permitir deshacer en las partidas
planner-dice = Los mismos dados para todos
planner-language = Idioma del alumnado
planner-language-own = El de cada tableta
planner-share = Asignadas el { $date }. Muestra este código solo a esta clase.
planner-give = ¿A qué clase asignas «{ $title }»?
planner-give-hint = Cada clase recibe su propio código, así sus resultados no se mezclan.
planner-give-new = Asignar
planner-give-again = Asignar a otra clase
planner-collect = Recoger las tarjetas
planner-code = Un código QR que abre estas tareas
planner-try = Probar como alumno
planner-private = Las tabletas no pueden acceder a esta copia del juego. Escribe la dirección en la que tus alumnos lo abren, o pídeles que peguen el enlace en «Abrir partida».
planner-address = Dirección del juego
results-intro = Los nombres y los resultados solo se guardan en este navegador. Una copia de seguridad también los incluye.
results-scan = Escanear las tarjetas
results-stop = Apagar la cámara
results-camera-refused = Esta página no tiene permiso para usar la cámara. Dáselo en los ajustes del navegador, o pega los enlaces.
results-no-camera = No se pudo encender ninguna cámara. Pega los enlaces.
results-camera-stopped = La cámara se ha parado. Enciéndela otra vez, o pega los enlaces.
results-reader-failed = Este navegador no ha podido leer códigos con la cámara. Prueba otra vez, o pega los enlaces.
results-any-class = Cada tarjeta va sola a su clase y a sus tareas.
results-no-list = Añade los nombres de esta clase para ver quién falta.
results-cards =
    { $count ->
        [0] aún no hay tarjetas
        [one] 1 tarjeta
       *[other] { $count } tarjetas
    }
results-in = entregadas: { $number } de { $count }
results-to-match =
    { $count ->
        [one] 1 nombre por revisar
       *[other] { $count } nombres por revisar
    }
results-missing = Aún faltan ({ $count }): { $names }
results-all-in = Ya están todos en la tabla.
results-who = ¿Quién es «{ $name }»?
results-likely = Lo más probable
results-join = { $name } (unir con su otra tarjeta)
results-new-pupil = Un alumno nuevo: añadir a { $name } a la lista
results-not-listed = Un invitado, que no está en la lista
results-unmatched = «{ $name }» (sin identificar)
results-with-partner = Con { $name }
results-partner-of = En pareja con { $name }
results-played-against = Jugó con Oscuro contra { $name }
results-correct = Corregir la fila de { $name }
results-tap-name = Toca un nombre para corregir su fila.
results-correct-title = Corregir una fila
results-correct-hint = Indica de quién es cada nombre. Dos tarjetas del mismo alumno forman una sola fila, con el mejor resultado de cada tarea.
results-card-of = La tarjeta de { $name }
results-belongs = ¿Escaneó el código equivocado? Mover la tarjeta a
results-move = Mover
results-remove-card = Quitar esta tarjeta
results-wrong-class = ¿Estas tareas eran para otra clase?
results-show-code = Mostrar el código
results-give-again = Reutilizar estas tareas
results-hardest = La tarea más difícil fue la { $number }, «{ $title }». Resuelta a la primera: { $share }.
results-at-once = { $number } de { $count } a la primera
results-played = { $number } de { $count } hasta el final
results-games-key = En las partidas: 1 ganada, ½ tablas, 0 perdida, ✕ abandonada enseguida, … sin terminar.
results-task = Tarea
results-workbook = Guardar como hoja de cálculo
results-empty = Aún no hay resultados.
results-added = Ya en la tabla: { $name }.
results-added-to = Ya en { $where }: { $name }.
results-open = Abrir
results-older = La tabla ya tiene una tarjeta más reciente de { $name }.
results-held = No se ha podido guardar la tarjeta de { $name }. Solo estará aquí hasta que cierres esta página.
results-removed = Se ha quitado: { $names }.
results-not-card = Eso no es la tarjeta de un alumno.
results-too-many = Son { $count } enlaces. Pega { $most } como máximo cada vez.
results-rejected-name = No se ha aceptado la tarjeta de { $name }. { $why }
results-rejected-number = No se ha aceptado el enlace número { $number }. { $why }
results-paste = O pega los enlaces de los alumnos
results-add = Añadir
results-pupil = Alumno
results-set = Lista de tareas
results-tasks = Tareas asignadas
results-date = Fecha
results-given = Fecha de asignación
results-handed-in = Fecha de entrega
results-export = Guardar como CSV
results-remove = Quitar a { $name }
results-clear = Quitar estas tareas y sus resultados
mark-at-once = resuelta a la primera
mark-helped = resuelta tras intentos o pistas
mark-tried = intentada, sin resolver
mark-skipped = saltada
mark-not-reached = no alcanzada
mark-won = ganada contra { $opponent }; jugadas: { $count }
mark-drawn = tablas contra { $opponent }; jugadas: { $count }
mark-lost = perdida contra { $opponent }; jugadas: { $count }
mark-given-up = abandonada enseguida contra { $opponent }; jugadas: { $count }
mark-unfinished = sin terminar contra { $opponent }; jugadas: { $count }
mark-computer = la máquina { $number }
classes-title = Una clase y sus nombres
classes-class = Clase
classes-none = Ninguna clase
classes-add = Añadir la clase
classes-first-names = Añadir los nombres
classes-edit = Cambiar los nombres
classes-name = Nombre de la clase
classes-names = Nombres de los alumnos
classes-hint = Pégalos desde una hoja de cálculo, o escribe uno en cada línea. Se quedan en este dispositivo.
classes-count =
    { $count ->
        [one] 1 nombre
       *[other] { $count } nombres
    }
classes-too-many = Una lista puede tener { $count } nombres como máximo. Quita algunos y prueba otra vez.
classes-remove = Quitar esta clase
classes-remove-sure = ¿Quitarla con todos sus resultados? Toca otra vez.
classes-new = Una clase nueva, como 1.º A
classes-name-taken = Ya tienes una clase llamada «{ $name }». Usa esa, o ponle otro nombre a la nueva.
classes-needs-name = Escribe primero el nombre de la clase.
classes-more-names = Más nombres
classes-add-names =
    { $count ->
        [one] Añadir 1 nombre
       *[other] Añadir { $count } nombres
    }
classes-gone = Eso ya no está aquí. Puede que se haya quitado en otra pestaña.
classes-unfiled = Resultados aún sin clase
classes-which = ¿Qué clase es esta?
classes-which-old = Estas tarjetas vienen de un código más antiguo, que no indica su clase. Desmarca las que sean de otra clase.
classes-which-unknown = Estas tareas se asignaron en otro navegador, o se ha quitado su clase.
names-preview = Nombre
names-check = Revisa los nombres. Desmarca las filas que no sean alumnos.
names-check-columns = Revisa los nombres. Desmarca las filas que no sean alumnos. Toca una columna para usarla en el nombre, o para dejarla fuera.
names-column = Columna { $number }
names-by-cell = Cada celda es un alumno distinto
names-heading-row = Encabezados: fila { $number }
names-heading = Encabezados
names-title = Encima de los encabezados
names-total = Un total
names-no-name = Sin nombre
names-known = Ya está en la lista
names-open-quote = En la fila { $number } hay unas comillas sin cerrar. Revisa esa fila.
names-rename = Nombre { $number }
names-namesakes = Hay dos con el mismo nombre. Añade un apellido o una letra para distinguirlos.
names-removed = Estos nombres se han quitado de la lista. Sus resultados se conservan.
names-put-back = Recuperar: { $name }
year-title = Fin de curso
year-intro = Guarda tus clases en un archivo, y luego quítalas para dejar sitio al curso siguiente. Puedes volver a abrir el archivo cuando quieras.
year-save = Guardarlas en un archivo
year-saved = El archivo está en tus descargas. Comprueba que está ahí antes de quitar nada.
year-remove = Quitarlas de este navegador
year-earlier = Abrir un curso guardado
year-opened = Las clases y los torneos de ese archivo vuelven a estar aquí.
year-reminder = Algunos resultados llevan { $count } semanas sin copia de seguridad. Un navegador puede perderlos.
own-title = Una tarea propia
own-arrange = Prepara la posición. Mueve Claro.
own-use = Usar esta posición
own-goal = El objetivo
own-place = ¿Qué casilla?
own-question = Tu pregunta a los alumnos
own-die = Dado { $number }
own-light = Los alumnos juegan con Claro. Cambia la posición para que empiece Claro.
own-bad-place = Indica una casilla, como d4 u 8.
own-unsolvable = Aquí ninguna jugada logra este objetivo. Elige otro, o cambia la posición.
own-solvable =
    { $count ->
        [one] Hay una solución: { $moves }
       *[other] Hay { $count } soluciones: { $moves }
    }
own-add = Añadirla a las tareas
own-full = Una serie puede tener { $most } tareas, y { $count } de ellas propias. Quita una primero.
print-button = Imprimir
print-intro = Todas las hojas caben en papel A4 y carta, en blanco y negro. Para obtener un PDF, elige «Guardar como PDF» en la ventana de impresión.
print-board = Tablero y fichas
print-rules = Reglas en una página
print-puzzles = Retos: { $grade }
print-answers = Soluciones: { $grade }
print-score = Hoja de anotación
print-cut = Recorta las fichas.
print-ruling = * Aquí las reglas publicadas dejan dudas, o hemos añadido algo.
print-name = Nombre
print-answer = Solución
print-or = o
print-result = Resultado
print-score-latrunculi = Escribe de dónde sale la ficha y adónde llega, así: a2-a5. Colocar una ficha es wait-d4, y retirar un prisionero es d4-off.
print-score-scripta = Escribe los dados y luego cada dado con su paso, así: 653 6:1-7 5:1-6 3:1-4. Si hace falta, usa bar (barra), wait (espera), off (meta) y pass (no mueve).
worksheet-title = Ficha de trabajo
worksheet-answers = Soluciones
worksheet-open = Cualquier respuesta bien razonada.
worksheet-moves = Dibuja tu jugada con una flecha.

## A tournament

tournament-title = Torneo
tournament-hint = Emparejamientos, reloj, clasificación y diplomas.
tournament-new = Un torneo nuevo
tournament-name = Nombre del torneo
tournament-players = ¿Quién juega? Un nombre en cada línea
tournament-guests = ¿Juega alguien más? Un nombre en cada línea
tournament-rounds = Número de rondas
tournament-rounds-hint = Jugadores: { $count }. Rondas que se pueden emparejar por completo: { $most } como máximo.
tournament-edit = Renombrar o quitar a un jugador
tournament-task = El juego
tournament-format = Quién juega con quién
tournament-swiss = Sistema suizo: con los mismos puntos
tournament-all-play-all = Todos contra todos
tournament-minutes = Tiempo de una ronda
tournament-begin = Empezar el torneo
tournament-too-few = Un torneo necesita al menos dos nombres.
tournament-players-tab = Jugadores
tournament-away = Desmarca a quien falte. Conserva sus puntos y no juega las siguientes rondas hasta que lo marques de nuevo.
tournament-latecomer = Alguien que llegó tarde
tournament-erase = Borrar este torneo
round-title = Ronda { $number }
round-of = Ronda { $number } de { $count }
round-table = Mesa { $number }
round-table-title = Mesa
round-pair = Emparejar la ronda { $number }
round-none-left = El torneo ha terminado. La clasificación es definitiva.
round-stuck = No se pueden emparejar más rondas con los que están. Si no llegan más jugadores, el torneo ha terminado.
round-damaged = No se puede leer una ronda de este torneo, así que no se pueden emparejar más. Abre una copia de seguridad para arreglarlo.
round-open =
    { $count ->
        [0] Ya están todos los resultados.
        [one] 1 mesa aún no tiene resultado.
       *[other] { $count } mesas aún no tienen resultado.
    }
round-time = ¡Tiempo!
round-start = Poner el reloj
round-pause = Parar el reloj
round-more = + 1 minuto
round-code = Un código QR que inicia esta ronda
round-scan = Escanead el código y tocad vuestra mesa.
round-rule-latrunculi = Al acabarse el tiempo, gana el ejército más grande.
round-rule-ground = Al acabarse el tiempo, gana el ejército más grande. Si son iguales, gana quien tiene más fichas pasada la mitad.
round-rule-scripta = Al acabarse el tiempo, gana quien tenga menos pasos por dar.
round-bye = Descansa en esta ronda: { $names }
round-tap = Toca a quien ganó, ½ para tablas, o – si no se jugó. Toca otra vez para deshacerlo.
round-enlarge = Toca el código para ampliarlo.
round-draw = Mesa { $number }: tablas
round-void = Mesa { $number }: no se jugó
round-forfeit = En la mesa { $number } no se jugó. ¿Quién vino?
round-forfeit-none = Nadie se lleva el punto
round-forfeit-won = Solo { $name }, que se lleva el punto
round-take-back = Deshacer este emparejamiento
round-scan-results = Escanear los resultados
round-won = Mesa { $number }: ha ganado { $name }.
round-drawn = Mesa { $number }: son tablas.
round-differs = En la ronda { $round }, la mesa { $number } ya tiene otro resultado. Para cambiarlo, toca el correcto.
round-unknown = Este navegador no conoce esa ronda. O se emparejó de nuevo, o el torneo empezó en otro navegador.
round-not-outcome = Eso no es el resultado de una mesa.
standings-title = Clasificación
standings-place = Puesto
standings-name = Nombre
standings-points = Puntos
standings-tie-break = Desempate
standings-wins = Victorias
standings-played = Partidas
standings-swiss = Una victoria o una ronda de descanso vale 1 punto, y las tablas ½. El desempate suma los puntos de todos los rivales. Por una ronda no jugada se suman los puntos propios, hasta un límite. Después deciden las victorias.
standings-all-play-all = Una victoria vale 1 punto, y las tablas ½. El desempate suma los puntos de los rivales vencidos, y la mitad si hubo tablas. Después deciden las victorias.
certificate-print = Imprimir los diplomas
certificate-title = Diploma
certificate-place = ha quedado en el puesto { $number } en un torneo de { $game }
certificate-part = ha jugado en un torneo de { $game }
certificate-points = Puntos: { $points }
certificate-teacher = Firma del docente

## Lesson plans. Each line is one item of a list.

plan-aims = Objetivos
plan-needs = Material
plan-steps = Desarrollo
plan-questions = Preguntas para la clase
plan-minutes = { $count } min
plan-tasks = Asignar a una clase
plan-history-title = Historia: ¿cómo conocemos las reglas?
plan-history-aims =
    Distinguir las pruebas de las suposiciones.
    Deducir qué dice una fuente breve y qué no dice.
plan-history-needs = Una tableta por pareja y la página de historia de Latrunculi en una pantalla grande.
plan-history-steps =
    Muestra un tablero vacío. Pregunta: si alguien lo desenterrara, ¿qué podría saber del juego?
    Los alumnos escanean el enlace de la clase y leen los pasajes de Varrón, Ovidio y Marcial. Cada pareja anota todas las reglas que encuentre en ellos.
    Los alumnos siguen con las lecciones y juegan una partida.
    Las parejas clasifican las reglas que acaban de usar en «conocidas», «supuestas» y «modernas». Después lo comprueban en la página de historia.
    Cada pareja inventa una regla que encaje con todas las fuentes. ¿Podría alguien demostrar que es falsa?
plan-history-questions =
    ¿Qué reglas nos dan los escritores? (Un tablero cuadriculado, dos colores, movimientos rectos y captura entre dos enemigos).
    En Stanway no se encontraron dados. ¿Demuestra eso que el juego no los tenía? (No. Pudieron perderse, o quizá nunca se enterraron).
    ¿Por qué omitiría un poeta casi todas las reglas? (Puede que sus lectores ya las conocieran).
    ¿Qué nuevo hallazgo sería el más útil?
plan-maths-title = Matemáticas: dados y riesgo
plan-maths-aims =
    Contar de cuántas formas puede salir una tirada.
    Comparar las frecuencias obtenidas con las exactas y usar una probabilidad para elegir una jugada.
plan-maths-needs = Una tableta por pareja y el laboratorio de dados en una pantalla grande.
plan-maths-steps =
    Haz una votación: con dos dados, ¿qué total sale más veces?
    Los alumnos escanean el enlace de la clase, que abre el laboratorio. Tiran dos dados 10, 100 y 1000 veces y dibujan la tabla de tiradas de 6 por 6 para explicar lo que ven.
    Los alumnos aprenden después a mover, bloquear y comer.
    En el laboratorio, cambia a «Comer una ficha suelta». ¿Dónde está más segura una ficha suelta? Las parejas predicen y luego tiran.
    Los alumnos activan «Marcar fichas en peligro» en Ajustes y empiezan una partida. ¿Funcionó siempre la jugada más segura?
plan-maths-questions =
    ¿Por qué el 7 es el total más frecuente con dos dados? (Sale en 6 de las 36 tiradas. Ningún otro total sale en tantas).
    Una ficha está 1 casilla por delante. ¿Qué probabilidad hay de comerla con tres dados? (91 de 216, porque en 125 tiradas no sale ningún 1).
    No ha salido ningún 6 en diez tiradas. ¿Es más probable que salga ahora? (No. Los dados no tienen memoria).
    ¿Se puede perder con una buena jugada y ganar con una mala?
plan-latin-title = Latín: palabras en un tablero
plan-latin-aims =
    Leer inscripciones reales y fijarse en la ortografía cotidiana.
    Componer seis palabras de seis letras.
plan-latin-needs = Una tableta por pareja, la página de historia de Duodecim Scripta y, si la hay, una impresora.
plan-latin-steps =
    Muestra VENARI LAVARI LVDERE RIDERE OCCEST VIVERE. ¿Qué tienen en común las seis palabras? (Cada una tiene seis letras.) ¿Qué letra hace de U? (La V.)
    Aún sin tabletas, escribe en la pizarra las otras tres inscripciones: LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE · PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI · ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM. Traducid juntos las cuatro. Después, los alumnos responden a las preguntas 1 a 4 de la ficha.
    Los alumnos escanean el enlace de la clase, que abre la página de historia. Allí comprueban sus traducciones y las grafías, y al final tocan «Ya lo he leído».
    Cada pareja compone un tablero con «Escribe tu tablero» y se lo traduce a otra pareja.
    Los alumnos aprenden después a mover y juegan en su propio tablero. Para ver números romanos, eligen «I, II, III» en «Números de casillas y puntos», en Ajustes. Quien acabe pronto hace el 5 y el 6 de la ficha.
    Lee en voz alta los mejores tableros e imprímelos.
plan-latin-questions =
    ¿Cómo se escribiría ABEMVS INCENA en un libro? (Habemus in cena).
    ¿Qué sugiere la falta de la H? (Que muchas veces no se pronunciaba).
    LEVATE y RECEDE son órdenes. ¿Cuál se dirige a una sola persona? (Recede).
    ¿Dónde cabría encontrar el tablero que habla de la cena?
plan-tournament-title = Un torneo de clase
plan-tournament-aims =
    Planear y buscar la mejor jugada del rival.
    Saber ganar y perder, y leer una clasificación.
plan-tournament-needs = Una tableta o un tablero impreso por pareja, una pantalla grande y la lista de nombres.
plan-tournament-steps =
    Los alumnos escanean el enlace de la clase y repasan cómo mover y capturar.
    Abre «Torneo» en la pantalla grande, pega los nombres y empareja la primera ronda. Explica quién gana al acabarse el tiempo.
    Ronda 1: las parejas escanean el código y tocan su mesa. Pon el reloj. Toca o escanea cada resultado según llegue.
    Rondas 2 y 3, de la misma forma. Ahora los ganadores juegan entre sí.
    Muestra la clasificación, explica el desempate e imprime los diplomas.
plan-tournament-questions =
    ¿Por qué dos soldados juntos están más seguros que uno solo? (No se les puede capturar en esa línea.)
    Tienes más soldados y queda un minuto. ¿Qué haces? (Mantenerlos a salvo. Gana el ejército más grande.)
    Si 6 alumnos juegan una vez todos contra todos, ¿cuántas partidas son? (15, porque 6 × 5 cuenta cada partida dos veces.)
    ¿Qué jugada tuya desharías, y por qué?

## The dice laboratory

lab-title = Laboratorio de dados
lab-hint = Tira los dados miles de veces y compara con las probabilidades exactas.
lab-question = Qué contar
lab-totals = El total de los dados
lab-hits = Comer una ficha suelta
lab-totals-note = Cada tirada tiene un solo total.
lab-hits-note = Comes una ficha si un dado, o varios juntos, llegan justo a ella con el camino libre. Una tirada puede alcanzar varias distancias.
lab-dice = Número de dados
lab-throw = Tirar { $count }
lab-total = Total
lab-distance = Casillas por delante
lab-thrown = Obtenido
lab-exact = Exacto
lab-ways = { $ways } de { $throws }
lab-key = La barra es lo que ha salido. La línea es la probabilidad exacta.
lab-count =
    { $count ->
        [0] Aún no hay tiradas.
        [one] 1 tirada. Ha salido { $dice }.
       *[other] { $count } tiradas. En la última ha salido { $dice }.
    }

## A board of one's own

compose-title = Escribe tu tablero
compose-hint = Seis palabras de seis letras, para jugar sobre ellas y para imprimir.
compose-intro = Escribe seis palabras de seis letras, o toca algunas de abajo. Las grabamos como los romanos: con V en vez de U, y con I en vez de J.
compose-word = Palabra { $number }
compose-missing =
    { $count ->
        [0] Tu tablero está listo.
        [one] Falta 1 palabra de seis letras justas.
       *[other] Faltan { $count } palabras de seis letras justas.
    }
compose-play = Jugar en este tablero
compose-use = Usarlas en mi partida
compose-bank = Palabras latinas de seis letras
word-venari = cazar
word-lavari = bañarse
word-lvdere = jugar
word-ridere = reír
word-vivere = vivir
word-legere = leer
word-canere = cantar
word-lvdite = ¡jugad!
word-venite = ¡venid!
word-recede = ¡vete!
word-amamvs = amamos
word-lvdvnt = juegan
word-vincit = gana
word-perdit = pierde
word-gavdet = se alegra
word-nescis = no sabes
word-romani = romanos
word-amicvs = un amigo
word-pvella = una niña
word-victor = el ganador
word-tabvla = un tablero
word-semper = siempre
word-pvllvm = pollo
word-piscem = pescado

## Playing offline

offline-ready = Este navegador ya tiene el juego completo. Funciona sin ninguna conexión.
offline-waiting = El juego se está guardando en este navegador. No te desconectes todavía.
offline-failed = No se ha podido guardar el juego, porque el archivo «{ $name }» falta o ha cambiado en este sitio web. Avisa a quienes lo llevan.
offline-unreachable = Una parte del juego no está guardada en este navegador. Conéctate y vuelve a intentarlo.
offline-no-room = Este navegador no tiene espacio para guardar el juego.
offline-impossible = Este navegador no puede guardar el juego desde esta dirección. Usa el archivo de abajo.
offline-install-title = Guárdalo como aplicación
offline-install = Abre el menú del navegador y elige «Instalar» o «Añadir a pantalla de inicio».
offline-install-apple = En Safari, toca el botón Compartir y luego «Añadir a pantalla de inicio». Ábrelo una vez desde ahí mientras tengas conexión.
offline-file-title = Llévalo contigo
offline-file = Todo el juego cabe en un archivo. Cópialo en una memoria USB y ábrelo con doble clic en un equipo portátil o de escritorio.
offline-file-apple = Este archivo no funciona en un iPad ni en un iPhone. Ahí, usa «Añadir a pantalla de inicio» en el menú Compartir de Safari.
offline-download = Descargar el archivo

### Part: exhibit

## Why an exhibit cannot be used

bad-exhibit-unreachable = No se pudo cargar ninguna exposición desde ahí.
bad-exhibit-elsewhere = La exposición debe estar en la misma web que esta página o que el juego.
bad-exhibit-cors = El servidor de la exposición no deja que esta página la lea. Un marco con sandbox, o una página de otra web, necesita la cabecera «Access-Control-Allow-Origin: *» (CORS). Pida que la añadan en el servidor, o añada allow-same-origin al sandbox del marco.
bad-exhibit-other = Ese archivo no es una exposición.
bad-exhibit-newer = Esa exposición es de una versión más nueva. Hay que actualizar el juego.
bad-exhibit-json = El archivo está dañado o incompleto: { $why }
bad-exhibit-large = Ese archivo es demasiado grande. Puede tener { $most } MB como mucho.
bad-exhibit-encoding = Las letras de ese archivo no se pueden leer. Hay que guardarlo en UTF-8, o como .xlsx si es una tabla.
bad-exhibit-field = Algo va mal en el campo «{ $field }». { $why }
bad-exhibit-unknown = Una exposición no tiene ese campo.
bad-exhibit-missing = Falta.
bad-exhibit-value = No puede tener ese valor.
bad-exhibit-long = Es demasiado largo. El máximo es { $most }.
bad-exhibit-twice = Lo mismo está dos veces.
bad-exhibit-picture = Debe ser una imagen JPEG, PNG o WebP dentro del archivo, de 4096 píxeles por lado como mucho.
bad-exhibit-points = Las marcas no encajan con este tablero. Hay que colocarlas de nuevo en la foto.
bad-exhibit-letters = Una inscripción necesita 36 letras: seis palabras de seis.
bad-exhibit-colour = Un color se escribe como #7d2418.
bad-exhibit-pin = El PIN del personal debe tener de cuatro a ocho cifras.
bad-exhibit-base = Debe nombrar uno de los idiomas del juego, para llenar los huecos.

## A kiosk's counts, for the staff

counts-title = Recuento de visitas
counts-pin = Solo para el personal. Introduzca el PIN.
counts-wrong = Ese no es el PIN.
counts-no-pin = Personal: elija un PIN para las cifras de visitas.
counts-new-pin = Elegir un PIN nuevo
counts-choose = Solo para el personal. Elija para este quiosco un PIN de cuatro a ocho cifras.
counts-repeat = Introduzca otra vez el PIN nuevo.
counts-differ = Los dos no coinciden. Elija un PIN otra vez.
counts-delete = Borrar
counts-pin-set = El PIN está fijado. Para volver aquí, toque cinco veces la esquina superior izquierda.
counts-pin-unsaved = Este navegador no guarda el PIN. Elíjalo de nuevo la próxima vez que arranque el quiosco.
counts-day = Día
counts-month = Mes
counts-visits = Visitas
counts-begun = Partidas empezadas
counts-finished = Partidas terminadas
counts-lessons = Lecciones
counts-minutes = Minutos
counts-language = Visitas en { $name }
counts-none = Todavía no se ha contado ninguna visita.
counts-note = Las cifras solo están en este navegador, y no se envía nada. El archivo tiene una fila por día.
counts-unsaved = Este navegador no guarda las cifras. Guarde el archivo antes de cerrarlo.
counts-damaged = Las cifras de algunos días no se pueden leer, y faltan aquí.
counts-save = Guardar como CSV
counts-erase = Borrar las cifras
counts-erase-sure = ¿De verdad? Toque otra vez.

### Part: builder

## The page on which an exhibit is made. It is for adults.

builder-title = Crear una exposición
builder-guide = Leer la guía para museos (en inglés)
builder-example = Ver un ejemplo en una página web (en inglés)
builder-guide-elsewhere = La guía para museos (en inglés) está en lusoria-site.zip. Descomprima ese archivo, y abra museums.html en la carpeta «guides».
builder-intro = Elija lo que verán sus visitantes, y pruébelo en la vista previa. Luego guárdelo para su web o para una sala.
builder-stored = Su trabajo se queda en este navegador, y no se envía nada.
builder-not-stored = Este navegador no guarda su trabajo. Guarde la exposición en un archivo antes de salir de esta página.
builder-language = Idioma de este formulario
builder-open = Abrir una exposición
builder-new = Empezar de nuevo
builder-sure = ¿De verdad? Pulse otra vez.
builder-replaced = Esto ha sustituido a lo que estabas haciendo.
builder-bring-back = Recuperarlo
builder-preview = Vista previa
builder-section-games = Juegos y tableros
builder-section-screen = Rival y pantallas
builder-section-languages = Idiomas
builder-section-texts = Sus propios textos
builder-section-words = Las frases del juego
builder-section-colours = Colores
builder-section-website = Para su web
builder-section-gallery = Para una sala
builder-games-hint = A los visitantes solo se les ofrecen estos juegos.
builder-every-game = Ofrecer en su lugar todos los juegos y reglas
builder-game = Juego { $number }
builder-changed = modificado
builder-add-game = Añadir un juego
builder-remove-game = Quitar este juego
builder-add-photo = Usar una foto de su tablero
builder-other-photo = Otra foto
builder-remove-photo = Quitar la foto
builder-photo = Su foto
builder-bad-photo = Este navegador no puede leer esa imagen. Guárdela como JPEG o PNG.
builder-drag-corners = Arrastre los cuatro anillos a las esquinas exteriores de las casillas grabadas, hasta que haya un punto en cada una. Del anillo 1 al 2 hay { $columns } casillas, y del 1 al 3 hay { $rows }.
builder-drag-rows = Cada una de las { $rows } filas tiene { $columns } casillas, en dos grupos. Arrastre los cuatro anillos exteriores a las casillas de las esquinas, y luego los demás a la primera y la última de cada grupo.
builder-drag-other = También puede tocar un anillo y luego su sitio, o usar las teclas de flecha.
builder-handle = Anillo { $number }
builder-turn = Girar un cuarto
builder-dark = Rival
builder-visitor = Un segundo visitante
builder-level = Máquina, nivel { $number }
builder-ladder = Máquina, primero fácil y luego más difícil
builder-ui = Mostrar
builder-ui-full = Todas las pantallas
builder-ui-game = El juego y su panel
builder-ui-board = Solo el tablero
builder-lesson = Empezar con las lecciones
builder-no = No
builder-roads = Mostrar los caminos a Roma. Sus paradas tienen sus propias reglas y rivales.
builder-inscription = Inscripción de Scripta (seis palabras de seis letras)
builder-languages-hint = Dos o tres idiomas se muestran como botones, y más como lista.
builder-code = Nombre o código de otro idioma, como polaco o pl
builder-unknown-language = El formulario no conoce ese nombre. Escriba el código del idioma, de dos o tres letras. La página de Wikipedia sobre el idioma lo da en «ISO 639».
builder-add-language = Añadir el idioma
builder-language-name = Su propio nombre
builder-base = Llenar sus huecos con
builder-remove-language = Quitar este idioma
builder-first-language = Un quiosco empieza en
builder-edited = Idioma que se edita
builder-texts-hint = Puede dejar vacío cualquier campo. Si lo ha rellenado en otro idioma, muestra ese texto en gris, y es el que leerán los visitantes.
builder-text-heading = Su propio título
builder-text-introduction = Introducción
builder-text-name = Su nombre para estas reglas
builder-text-caption = Pie de foto del tablero
builder-text-credit = Créditos
builder-text-rules = Las reglas con sus palabras, encima de las nuestras
builder-own-primary = Colores propios para la barra del título y los botones principales
builder-own-table = Colores propios alrededor del tablero
builder-own-paper = Colores propios para los paneles
colour-primary = Color principal
colour-on-primary = Texto sobre el color principal
colour-table = Color de la mesa
colour-on-table = Texto sobre la mesa
colour-paper = Color de los paneles
colour-ink = Texto de los paneles
colour-accent = Títulos y enlaces
builder-faint = «{ $name }» se leerá mal. El contraste es de { $ratio } a 1, y las WCAG piden { $least }.
builder-file-name = Nombre del archivo (uno distinto para cada exposición)
builder-save = Guardar la exposición
builder-saved = { $name } está en sus descargas ({ $size } KB).
builder-wordpress = En WordPress, añada el bloque Tabula Lusoria a una página, y elija ahí ese archivo. Lo de abajo no hace falta.
builder-too-large = Esta exposición ocupa { $size } MB, y muchas webs de WordPress solo aceptan { $most } MB. Quite una fotografía, o pida a su proveedor que permita archivos más grandes.
builder-elsewhere = En otras webs, ponga el archivo en la carpeta del juego en su servidor, y pegue uno de estos códigos en su página.
builder-address = ¿Dónde estará la carpeta del juego?
builder-needs-address = Primero indique la dirección de la carpeta en su web.
builder-height = Altura en píxeles
builder-script = Dos líneas para su página
builder-copy-script = Copiar las dos líneas
builder-frame = O un iframe, si su web quita los scripts
builder-copy-frame = Copiar el iframe
builder-gallery-hint = Un solo archivo contiene el juego y su exposición. Cópielo al ordenador de la sala y ábralo. No necesita red.
builder-idle = Reiniciar para el siguiente visitante
builder-seconds = Tras { $count } segundos sin uso
builder-minutes = Tras { $count } minutos sin uso
builder-never = Nunca: no es un quiosco
builder-counts = Contar las visitas del quiosco, de forma anónima y solo en ese ordenador
builder-counts-hint = La primera vez que arranca, el quiosco pide al personal que elija un PIN. Para ver las cifras, toque cinco veces su esquina superior izquierda, o pulse Ctrl+Mayús+F2.
builder-counts-no-kiosk = Solo un quiosco cuenta las visitas, así que este archivo no contará nada. Elija arriba cuándo vuelve a empezar.
builder-save-page = Guardar el archivo para la sala

## Changing the game's sentences, and the translator's table

words-hint = Busque una frase para cambiarla, o guárdelas todas en una tabla para traducir. Una palabra entre llaves la rellena el juego, y debe quedar igual.
words-export = Guardar la tabla
words-import = Importar una tabla
words-search = Buscar una frase
words-only-gaps = Listar los huecos
words-none = Ninguna frase contiene eso.
words-changed = Frases cambiadas: { $count }.
words-gaps = Faltan por traducir: { $gaps } de { $count }.
words-note = Solo para: { $cases }
words-note-optional = Rellenar solo si debe cambiar para: { $cases }
words-note-fragment = Esto se inserta en otras frases, también en las que aún no están traducidas.
words-note-own = { $name }. Hasta { $most } caracteres.
words-taken = Filas tomadas: { $count }. Filas descartadas: { $left }.
words-line = Fila { $line }, { $key }: { $why }
words-unknown = El juego no puede rellenar { $name } aquí.
words-missing = Falta { $name }.
words-missing-number = Falta { $name }. En este idioma, la fila se usa para más de un número.
words-quotes = En esta fila hay unas comillas sin cerrar, o mal colocadas.
words-extra-cells = La fila tiene más celdas que encabezados. Ponga su texto entre comillas.
words-bracket = Lo que va entre llaves debe escribirse como en el original.
words-no-key = El juego no tiene ninguna frase con esta clave.
words-twice = Una fila anterior la traduce de otra forma.
words-too-long = Este texto solo puede tener { $name } caracteres.
words-not-text = La celda contiene un error de fórmula, o demasiado texto.
words-not-table = Esa tabla no se puede leer. Guárdela como .xlsx, o como CSV en UTF-8.
words-no-headings = A esa tabla le faltan los encabezados «key» y «translation». Deben quedar como estaban.
words-other-language = Esa tabla es del idioma { $found }, pero está editando { $tag }.
