### Model-translated from en.ftl.

## Names

language-name = Italiano
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Bianco
side-dark = Nero
name-you = Tu
name-friend = Il tuo amico
name-with-level = { $name }, livello { $number }
name-computer = Computer, { $name }
name-shared = { $name } ({ $side })
name-between = { $title } { $number }
list-and = { $first } e { $last }
list-or = { $first } o { $last }
the-die =
    { $die ->
        [1] l’1
       *[other] il { $die }
    }
place-point = casella { $point }
place-wait = riserva
place-bar = zona «Colpite»
place-off = uscita
short-wait = Riserva
short-bar = Colpite
short-off = Fuori
caption-wait = Riserva
caption-bar = Colpite
caption-off = Fuori

## The first screen

home-greeting = Salve, { $name }!
players-title = Giocatori
players-unnamed = Giocatore { $number }
players-change = Gioca { $name }. Cambia giocatore
players-score = Partite vinte
players-head-start = Ancora, con un vantaggio per { $name }
home-title = Due giochi da tavolo dell’antica Roma
latrunculi-line = Il gioco dei soldatini. Intrappola un nemico tra due dei tuoi. Niente dadi, niente fortuna.
scripta-line = Il gioco dei dodici segni. Tira i dadi, blocca la strada e corri a casa con le tue pedine.
latrunculi-picture = Una tavola quadrata con soldati bianchi e neri
scripta-picture = Una tavola con tre righe di lettere, pedine e dadi
home-continue = Continua
home-continue-detail = { $variant } · { $name }, mossa { $number }
home-computer = Sfida il computer
home-two = Due giocatori
home-learn = Impara
home-daily = Enigma del giorno
home-daily-done = risolto
home-play = Gioca
home-more = Altri modi
home-puzzles = Enigmi
home-history = Storia
home-teachers = Per i docenti
home-offline = Gioca offline
home-embed = Mettilo sul tuo sito
home-quick = Una partita veloce dura { $duration }.

## An unattended screen

kiosk-there = Ci sei ancora?
kiosk-countdown =
    { $count ->
        [one] Il gioco riparte da capo tra 1 secondo.
       *[other] Il gioco riparte da capo tra { $count } secondi.
    }
kiosk-stay = Continua a giocare
kiosk-touch = Tocca per giocare

## An exhibit, and a visitor's first sight of a game

home-title-exhibit = Gioca come i Romani
aim-latrunculi =
    { $goal ->
        [0] Chiudi un nemico tra due tue pedine per catturarlo. Catturali tutti per vincere.
       *[other] Chiudi un nemico tra due tue pedine per catturarlo. Vince chi ne cattura per primo { $goal }.
    }
aim-scripta = Porta per primo tutte le tue pedine in fondo al percorso e fuori dal tabellone.
aim-start = Si gioca

## The roads to Rome, on the first screen and after a game

home-roads = Strade
stop-newstead = Newstead
stop-vindolanda = Vindolanda
stop-stanway = Stanway
stop-poprad = Poprad
stop-athens = Atene
stop-qustul = Qustul
stop-tripolis = Tripolis
stop-timgad = Timgad
stop-ostia = Ostia
stop-rome = Roma
road-where = La strada per Roma, tappa { $number }: { $place }
road-play = Gioca contro { $name }
road-continue = Continua contro { $name }
road-lesson = Impara a vincere
road-puzzles = Risolvi gli enigmi
road-head-start = Gioca con un vantaggio
road-onward = Prossima tappa: { $place }
road-back = Torna a { $place }
road-enter = Entra a Roma!
road-to-map = Alla mappa
road-feat = Impresa: { $feat }
road-won = Tappe vinte sulla strada per Roma: { $count } su { $all }.
road-laurels = Allori: { $count } su { $all }
road-rating = Punteggio { $points }
laurel-lesson = Lezione
laurel-win = Vittoria
laurel-feat = Impresa
laurel-is-new = Nuovo!
laurel-earned = ottenuto
laurel-open = non ancora
laurel-new =
    { $count ->
        [one] Hai ottenuto un alloro!
       *[other] Hai ottenuto { $count } allori!
    }

## Buttons

button-home = Inizio
button-new-game = Nuova partita
button-settings = Opzioni
button-rules = Regole
button-undo = Annulla
button-redo = Rifai
button-hint = Aiuto
button-review = Analisi
button-ranking = Mosse migliori
button-more = Altro
button-close = Chiudi
button-cancel = Annulla
button-ready = Pronto
button-roll = Tira
button-done = Fatto
button-go-on = Avanti
button-read-aloud = Leggi ad alta voce
button-introduce = Mostra sul tavoliere
button-stop = Ferma
button-next-game = Prossima
button-rematch = Rivincita
button-next-opponent = Gioca contro { $name }
button-next-level = Un avversario più forte
button-easier = Un avversario più facile
button-with-dangers = Mostra le pedine in pericolo
button-resign = Arrenditi
button-draw = Offri il pareggio
button-moves = Mosse
button-flip = Gira la tavola
button-full-screen = Schermo intero
button-leave-full-screen = Riduci lo schermo
button-mute = Togli i suoni
button-unmute = Attiva i suoni
button-dice = Dadi usciti
button-keys = Tasti e lettura vocale
button-type = Scrivi la mossa
button-choose-dux = Scegli il tuo dux
button-accept = Accetta
button-finish = Finisci la corsa per me
button-place-rest = Metti le altre per me
button-change-throw = Cambia i dadi
button-try-again = Riprova
button-replay = Rivedi
button-share = Invia o salva
button-send = Invia
button-import = Apri partita
button-backup = Salva un backup
button-export = Salva una copia
button-rename = Rinomina
button-delete = Elimina
button-erase = Cancella tutto dal dispositivo
button-start = Vai all’inizio
button-back = Una mossa indietro
button-forward = Una mossa avanti
button-end = Vai alla fine
button-play = Gioca
button-watch = Riproduci
button-pause = Pausa
button-branch = Gioca da qui
button-editor = Crea una posizione
button-edit = Cambia la posizione
button-make-task = Fanne un compito
menu-play = Questa partita
menu-study = Guarda meglio
menu-screen = Tavola e suono
button-leave-editor = Chiudi la modifica
button-clear = Svuota
button-reset = Da capo
button-die = Il dado segna { $die }

## Beside the board

board = Tavola
your-turn = Tocca a te
to-move = Di turno
standing-captured =
    { $count ->
        [one] 1 cattura
       *[other] { $count } catture
    }
standing-goal = { $count } catture su { $goal }
standing-steps =
    { $count ->
        [one] Ancora 1 passo
       *[other] Ancora { $count } passi
    }
match-points = Punti: { $points }
moves-title = Mosse
moves-none = Ancora nessuna mossa.
list-no-move =
    { $count ->
        [one] nessuna mossa
       *[other] nessuna mossa per { $count } turni
    }
countdown-draw =
    { $moves ->
        [one] Pareggio dopo un’altra mossa senza catture
       *[other] Pareggio dopo altre { $moves } mosse senza catture
    }
countdown-count =
    { $moves ->
        [one] Si contano le pedine dopo un’altra mossa senza catture
       *[other] Si contano le pedine dopo altre { $moves } mosse senza catture
    }
countdown-ground =
    { $moves ->
        [one] La partita finisce dopo un’altra mossa senza catture.
       *[other] La partita finisce dopo altre { $moves } mosse senza catture.
    }
leads-count =
    { $who ->
        [you] Hai più pedine: { $more } a { $fewer }.
       *[other] { $name } ha più pedine: { $more } a { $fewer }.
    }
leads-ground =
    { $who ->
        [you] Hai più pedine oltre la metà: { $more } a { $fewer }.
       *[other] { $name } ha più pedine oltre la metà: { $more } a { $fewer }.
    }
leads-nobody = Nessuno è avanti. Porta pedine oltre la metà!
trouble-blocked = Questo browser non salva le tue partite.
trouble-full = Non c’è più spazio per le tue mosse e il tuo lavoro. Salva una copia o elimina le vecchie partite.
trouble-deleted = Quella partita è stata eliminata in un’altra scheda.
trouble-forked = La partita ha preso due strade in due schede. Sono salvate entrambe.
trouble-save = Una partita salvata non si apre. È rimasta com’era.
trouble-unreadable = Non è stato possibile leggere alcune opzioni o attività salvate. Sono rimaste com’erano, e un backup le contiene.
trouble-computer = Il giocatore del computer ha smesso di funzionare.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] Tocca a te. Prendi una tua pedina.
       *[other] { $name }, prendi una tua pedina.
    }
latrunculi-put-down = Mettila su una casella segnata.
latrunculi-place =
    { $who ->
        [you] Tocca una casella vuota per mettere una pedina.
       *[other] { $name }, tocca una casella vuota per mettere una pedina.
    } In riserva: { $count }.
latrunculi-place-another = Ora metti un secondo soldato.
latrunculi-place-dux =
    { $who ->
        [you] Il tuo dux viene per ultimo. Mettilo su una casella vuota.
       *[other] { $name }, il tuo dux viene per ultimo. Mettilo su una casella vuota.
    }
latrunculi-take-prisoner =
    { $who ->
        [you] Prima tocca un prigioniero per toglierlo: { $from }.
       *[other] { $name }, prima tocca un prigioniero per toglierlo: { $from }.
    }
latrunculi-move-again = Dopo una cattura, la stessa pedina muove ancora. Spostala da { $from }.
latrunculi-would-capture =
    { $count ->
        [one] Vai in { $to } per catturare la pedina in { $places }.
       *[other] Vai in { $to } per catturare le pedine in { $places }.
    }
latrunculi-would-hold =
    Vai in { $to } per imprigionare { $count ->
        [one] la pedina
       *[other] le pedine
    } in { $places }.
scripta-pick-up =
    { $who ->
        [you] Prendi una pedina per giocare { $dice }.
       *[other] { $name }, prendi una pedina per giocare { $dice }.
    }
scripta-put-down =
    { $who ->
        [you] Gioca { $dice }. Porta su un cerchio una pedina che è in { $from }.
       *[other] { $name }, gioca { $dice }. Porta su un cerchio una pedina che è in { $from }.
    }
scripta-enter =
    { $who ->
        [you] La tua pedina è stata colpita. Falla rientrare su un cerchio.
       *[other] { $name }, la tua pedina è stata colpita. Falla rientrare su un cerchio.
    }
scripta-would-capture =
    { $count ->
        [one] Così colpisci la pedina scoperta in { $places }.
       *[other] Così colpisci le pedine scoperte in { $places }.
    }
prompt-dux =
    { $who ->
        [you] Scegli la pedina che sarà il tuo dux, poi premi Pronto.
       *[other] { $name }, scegli la pedina che sarà il tuo dux, poi premi Pronto.
    }
prompt-roll =
    { $who ->
        [you] Tocca a te. Tira i dadi.
       *[other] { $name }, tira i dadi.
    }
prompt-throw =
    { $count ->
        [0]
            { $who ->
                [you] Tira i tuoi dadi e inseriscili uno per uno.
               *[other] Tira i dadi per { $name } e inseriscili uno per uno.
            }
       *[other] Finora: { $dice }. Inserisci il prossimo dado.
    }
prompt-done =
    { $count ->
        [0] Premi Fatto per finire il turno.
       *[other] Nessuna pedina può giocare { $dice }. Premi Fatto per finire il turno.
    }
prompt-opening-roll = Tirate tutti e due. Inizia il totale più alto.
prompt-thinking =
    { $who ->
        [you] Stai pensando…
       *[other] { $name } sta pensando…
    }
prompt-watch =
    { $who ->
        [you] Stai muovendo.
       *[other] { $name } sta muovendo.
    }
prompt-demonstration = L’allenatore mostra che cosa può succedere.
prompt-wait = Nessuna mossa è possibile: il turno passa.
prompt-forced =
    { $who ->
        [you] Non hai scelta: questo turno si gioca da solo.
       *[other] { $name } non ha scelta: questo turno si gioca da solo.
    }
prompt-finishing = Il computer sta finendo la corsa.
prompt-placing = Il computer sta mettendo le pedine.
route-title = Quale strada? Tocca un riquadro di dadi.
route-then = { $first }, poi { $next }
route =
    { $count ->
        [0] Gioca { $dice }
       *[other] Gioca { $dice } e colpisci in { $places }
    }

## What just happened

news-toss =
    { $who ->
        [you] Hai vinto a testa o croce: inizi tu.
       *[other] { $name } ha vinto a testa o croce e inizia.
    }
news-opening-roll =
    { $who ->
        [you] Hai vinto il tiro iniziale, { $high } a { $low }.
       *[other] { $name } ha vinto il tiro iniziale, { $high } a { $low }.
    }
news-blocks-lifted = Nessuno può muovere: in questo turno si possono saltare i blocchi.
latrunculi-captured =
    { $who ->
        [you] Hai catturato
       *[other] { $name } ha catturato
    } { $count ->
        [one] la pedina in { $places }.
       *[other] le pedine in { $places }.
    }
news-held =
    { $count ->
        [one] La pedina in { $places } ora è prigioniera.
       *[other] Le pedine in { $places } ora sono prigioniere.
    }
news-freed =
    { $count ->
        [one] La pedina in { $places } è di nuovo libera.
       *[other] Le pedine in { $places } sono di nuovo libere.
    }
scripta-captured =
    { $who ->
        [you] Hai colpito
       *[other] { $name } ha colpito
    } { $count ->
        [one] la pedina in { $places }.
       *[other] le pedine in { $places }.
    }
forfeit =
    { $who ->
        [you] Hai saltato
       *[other] { $name } ha saltato
    } { $count ->
        [one] il turno.
       *[other] { $count } turni.
    }
forfeit-needs = Servirebbe tirare { $dice }.
forfeit-no-roll-helps = Per ora nessun tiro può servire.
proposes-draw = { $name } non riesce a rompere il tuo muro e offre il pareggio.
proposes-resign = { $name } offre di arrendersi. Accetta o continua a giocare.
declined-draw = { $name } dice no al pareggio e continua.
declined-single = { $name } dice no e punta alla vittoria doppia.

## What a newcomer is shown, praise, and the card at the end

intro-latrunculi = Guarda! Intrappola un nemico tra due dei tuoi soldati per catturarlo.
intro-prisoners = Guarda! Intrappola un nemico tra due dei tuoi soldati. Al turno dopo lo prendi.
intro-scripta = Guarda! Porta tutte le tue pedine lungo la strada e falle uscire alla fine.
explain-captured = Due nemici hanno intrappolato questa pedina, così è stata catturata.
explain-held = Due nemici tengono prigioniero questo soldato. Intrappola uno di loro per liberarlo!
explain-safe = Questa pedina è entrata da sola tra due nemici. Così non viene catturata.
explain-hit = Una pedina era sola e un nemico ci è arrivato sopra. Deve ricominciare.
explain-blocked = Due o più nemici insieme fanno un blocco. Questo ferma la tua pedina.
explain-missed-turn = Nessuna di queste pedine può muovere ora, così tocca all’altra parte.
explain-must-play = Non si salta un dado! Se una pedina può muovere, deve farlo.
explain-wait-at-home = Questa pedina è a casa. Può uscire solo quando tutte le tue pedine sono a casa.
head-start = Vantaggio
news-head-start =
    { $who ->
        [you] Parti in vantaggio.
       *[other] { $name } parte in vantaggio.
    }
head-start-latrunculi =
    { $size ->
        [1] L’altro esercito ha già perso un quarto dei soldati.
        [2] L’altro esercito ha già perso la metà dei soldati.
       *[other] L’altro esercito ha già perso due terzi dei soldati.
    }
head-start-scripta =
    { $size ->
        [1] Un quarto della corsa è già fatto.
        [2] Metà della corsa è già fatta.
       *[other] Tre quarti della corsa sono già fatti.
    }
feat-home-trap = Intrappola un soldato nella tua metà della tavola.
feat-rescue = Salva un soldato che sta per finire in trappola.
feat-trap-back = Se un tuo soldato finisce in trappola, intrappolane subito uno anche tu.
feat-double-trap = Intrappola due soldati con una mossa.
feat-trap-again = Intrappola un soldato per due turni di fila.
feat-far-trap = Intrappola un soldato nella metà avversaria.
feat-first-off = Porta fuori una pedina prima dell’avversario.
feat-hit-again = Colpisci una pedina per due turni di fila.
feat-hit-back = Se una tua pedina viene colpita, colpiscine subito una anche tu.
feat-double-hit = Colpisci due pedine in un solo turno.
feat-wall = Costruisci un muro: due blocchi vicini, davanti a un nemico.
feat-shut-out = Chiudi la strada, così l’avversario salta un turno.
praise-double-trap = Una doppia trappola!
praise-double-hit = Un doppio colpo!
praise-rescue = Bel salvataggio!
end-close = Guarda il tavoliere
end-again = Guarda di nuovo
end-best = Il momento migliore:
moment-taken =
    { $count ->
        [one] una cattura!
       *[other] { $count } catture in una volta!
    }
moment-hit =
    { $count ->
        [one] un nemico rimandato indietro!
       *[other] { $count } nemici rimandati indietro!
    }
moment-off =
    { $count ->
        [one] una pedina al traguardo!
       *[other] { $count } pedine al traguardo!
    }
moment-win = la mossa vincente!
moment-rescue = un soldato salvato!
moment-run = { $count } passi in un turno!
well-taken =
    { $count ->
        [one] Hai catturato un nemico.
       *[other] Hai catturato { $count } nemici.
    }
well-off =
    { $count ->
        [one] Hai portato una pedina al traguardo.
       *[other] Hai portato { $count } pedine al traguardo.
    }
well-hit =
    { $count ->
        [one] Hai rimandato indietro un nemico.
       *[other] Hai rimandato indietro un nemico { $count } volte.
    }
well-rescued =
    { $count ->
        [one] Hai evitato un pericolo.
       *[other] Hai evitato il pericolo { $count } volte.
    }
well-ahead = Per un po’ eri in testa.
well-tried =
    { $count ->
        [0] Ci hai provato.
        [1] Ci hai provato.
       *[other] Hai resistito per { $count } turni.
    }
try-capture = La prossima volta cerca un nemico accanto a un tuo soldato. Poi mettiti dall’altro lato.
try-dux = La prossima volta sposta il tuo dux se i nemici lo stanno circondando.
try-escape = La prossima volta, se un nemico arriva accanto a un tuo soldato, spostalo.
try-together = La prossima volta tieni vicini i tuoi soldati. Così è più difficile intrappolarli.
try-forwards = La prossima volta avanza con due soldati. Ne servono due per chiudere una trappola.
try-hit = La prossima volta arriva su un nemico che è solo. Dovrà ricominciare.
try-pairs = La prossima volta tieni due pedine sulla stessa casella. Così nessuna torna indietro.
try-block = La prossima volta metti due pedine insieme davanti a un nemico. Gli saranno d’intralcio.

## The end. In the reasons, $name is the loser.

verdict-win =
    { $who ->
        [you] Hai vinto!
       *[other] Vince { $name }!
    }
verdict-match =
    { $who ->
        [you] Hai vinto l’incontro!
       *[other] { $name } vince l’incontro!
    }
verdict-draw = È un pareggio.
ended-dux =
    { $who ->
        [you] Hai perso il dux.
       *[other] { $name } ha perso il dux.
    }
ended-capture =
    { $who ->
        [you] Hai perso tutte le pedine.
       *[other] { $name } ha perso tutte le pedine.
    }
ended-goal =
    { $who ->
        [you] Hai perso
       *[other] { $name } ha perso
    } { $goal ->
        [one] 1 pedina
       *[other] { $goal } pedine
    }.
ended-too-few =
    { $who ->
        [you] Hai troppo poche pedine per una trappola.
       *[other] { $name } ha troppo poche pedine per una trappola.
    }
ended-shut-in =
    { $who ->
        [you] Il tuo dux è bloccato.
       *[other] { $name } ha il dux bloccato.
    }
ended-stuck-and-counted = Una parte non poteva muovere, così vince l’esercito più grande: { $more } pedine a { $fewer }.
ended-stuck-and-level = Una parte non poteva muovere, e gli eserciti sono uguali.
ended-blockade =
    { $who ->
        [you] Non avevi più mosse.
       *[other] { $name } non aveva più mosse.
    }
ended-count =
    Dopo { $limit ->
        [one] 1 mossa
       *[other] { $limit } mosse
    } senza catture, vince l’esercito più grande: { $more } pedine a { $fewer }.
ended-ground = Gli eserciti erano uguali, così hanno deciso le pedine oltre la metà: { $more } a { $fewer }.
ended-limit =
    Nessuna cattura per { $limit ->
        [one] 1 mossa.
       *[other] { $limit } mosse.
    }
ended-single = Chi ha portato fuori prima tutte le pedine? { $winner }.
ended-double =
    { $who ->
        [you] Non hai portato fuori nessuna pedina: la partita vale doppio.
       *[other] { $name } non ha portato fuori nessuna pedina: la partita vale doppio.
    }
ended-deadlock = Nessuno dei due potrà più muovere.
ended-resign =
    { $who ->
        [you] Hai scelto di arrenderti.
       *[other] { $name } si arrende.
    }
ended-resign-double =
    { $who ->
        [you] Ti arrendi senza aver portato fuori pedine: la partita vale doppio.
       *[other] { $name } si arrende senza aver portato fuori pedine: la partita vale doppio.
    }
ended-agreed = I giocatori hanno deciso insieme di fermarsi.

## Why something is refused

refused-not-playing = Ora non c’è una partita in corso.
refused-game-over = La partita è finita.
refused-too-many-moves = Una partita può avere al massimo { $count } mosse. Chiudi questa o iniziane un’altra.
refused-computers-turn = Aspetta. Tocca al computer.
refused-friends-turn = Tocca al tuo amico.
refused-nothing-to-undo = Non ci sono mosse da annullare.
refused-nothing-to-redo = Non ci sono mosse da rifare.
refused-no-such-place = Su questa tavola «{ $place }» non c’è.
refused-no-piece = Lì non hai pedine. Prendine una tua.
refused-enemy-piece = Quella pedina è dell’avversario. Prendine una tua.
refused-no-distance = La pedina deve andare da un’altra parte.
refused-no-dice = In questo gioco non ci sono dadi.
refused-no-dux = In questo gioco non c’è il dux.
refused-one-piece-only = Muovi una sola pedina per turno.
refused-not-straight = Le pedine vanno dritte, lungo una riga o una colonna.
refused-piece-in-the-way = La pedina in { $place } chiude la strada.
refused-occupied = C’è una pedina in { $place }. Per catturarla, intrappolala tra due delle tue.
refused-hemmed-in = La pedina in { $place } non ha spazio. Scegline un’altra.
refused-all-hemmed-in = Nessuna pedina ha spazio per muoversi.
refused-must-move = Puoi muovere, quindi devi farlo.
refused-step-too-many = C’è un passo di troppo per questo turno.
refused-place-first = Prima metti tutte le tue pedine. Poi potranno muovere.
refused-place-another = In questo turno metti due soldati.
refused-all-placed = Hai messo tutte le pedine. Ora muovine una.
refused-square-taken = C’è una pedina in { $place }. Scegli una casella vuota.
refused-one-square = Le pedine muovono di una sola casella, in riga o in colonna.
refused-no-leap = Una pedina muove di una casella, o salta le sue compagne.
refused-no-dux-leap = Il dux muove di una casella, o salta un nemico.
refused-straight-back = Quella pedina è appena arrivata da { $place }. Non può tornarci subito.
refused-held = La pedina in { $place } è prigioniera. Intrappola una guardia per liberarla.
refused-prisoner-first = Prima togli uno dei tuoi prigionieri.
refused-one-prisoner = Si toglie un solo prigioniero per turno.
refused-move-again = La pedina in { $place } ha catturato, quindi deve muovere ancora.
refused-dice-count = Questo gioco usa { $count } dadi.
refused-roll-first = Prima tira i dadi.
refused-not-the-roll = I dadi segnano { $dice }.
refused-die-missing = Indica il dado di ogni passo, così: 6:1-7.
refused-die-not-left = Non ti resta nessun { $die } da giocare.
refused-turn-complete = Non hai altri passi in questo turno. Premi Fatto o Annulla.
refused-wrong-distance = Con un { $die }, chi è in { $from } va in { $to }.
refused-backwards = Le pedine vanno solo avanti, verso la casella { $last }.
refused-out-of-reach = Con questi dadi la pedina non può arrivare lì.
refused-already-off = Quella pedina ha finito la corsa.
refused-enter-first = Prima fai rientrare la tua pedina colpita.
refused-block-in-the-way = Un blocco sulla casella { $point } chiude la strada.
refused-block-on-point = C’è un blocco sulla casella { $point }.
refused-no-hits = C’è una pedina sulla casella { $point }, e in questo gioco non si colpisce.
refused-not-all-home = Prima porta tutte le pedine a casa, sulle caselle da { $first } a { $last }.
refused-gate = Prima fai entrare tutte le pedine in riserva. Poi potrai superare la casella { $point }.
refused-must-bear-off = Con un { $die } devi portare fuori la pedina della casella { $point }.
refused-not-rearmost = Quel dado è troppo alto. Prima tocca alla pedina della casella { $point }.
refused-must-play = Puoi giocare un { $die }, quindi devi farlo.
refused-must-finish = Puoi portare fuori l’ultima pedina, quindi devi farlo.
latrunculi-not-a-move = Scrivi dov’è la pedina e dove va, per esempio a2-a5.
scripta-not-a-move = Scrivi dov’è la pedina e dove va, per esempio 1-7, bar-1 o 34-off.

## New game

new-title = Nuova partita
new-game = Gioco
new-opponent = Avversario
new-other-opponent = Oppure gioca contro
new-computer = Il computer
new-level-of = Livello { $number }
new-strength = Quanto forte
new-more = Altre regole e altro
new-sides = Scegli i colori
new-ruleset = Quali regole
new-preset = Modo di giocare
new-player = Chi gioca con il { $side }
new-name = Nome del { $side }
new-name-hint = Nome
new-person = Una persona
new-friend = Un amico, via link
new-friend-hint = Non è una partita in diretta. Mandi ogni mossa come link, e il tuo amico te ne rimanda uno. Aprili sempre in questo browser.
new-friend-single = Via link si gioca una sola partita, non un incontro.
opponent-tertia-who = Una bambina di otto anni, di Ostia
opponent-tertia-style = Gioca con i sassolini e corre avanti.
opponent-bato-who = Una giovane recluta della Pannonia
opponent-bato-style = Attacca appena può.
opponent-hanno-who = Un mercante d’olio dell’Africa
opponent-hanno-style = Ama gli scambi: una sua per una tua.
opponent-belica-who = Una tessitrice della Britannia
opponent-belica-style = Tiene le sue pedine in coppia.
opponent-dion-who = Un vecchio scalpellino della Grecia
opponent-dion-style = Costruisce blocchi, pietra su pietra.
opponent-isidora-who = Una maestra di matematica dell’Egitto
opponent-isidora-style = È la più brava, e non ti lascia spazio.
opponents-are-story = Queste persone sono inventate. Per loro gioca il computer.
new-level = Computer { $number }: { $title }
new-matched = Alla tua altezza
new-levels = Il computer 0 è il più facile, il computer 6 è il più forte.
new-starter = Chi inizia
new-starter-toss = Testa o croce
new-starter-roll = Tiro iniziale
new-length = Quante partite
new-single = Una partita
new-match = Incontro a { $to }
new-double = La vittoria doppia vale due punti
new-options = Cambia le regole una per una
new-start = Inizia
duration-minutes =
    { $count ->
        [one] circa 1 minuto
       *[other] circa { $count } minuti
    }
duration-hours =
    { $count ->
        [one] circa un’ora
       *[other] circa { $count } ore
    }
duration-range = da { $least } a { $most } minuti
ruleset-latrunculi = Standard
ruleset-latrunculi-line = Gli eserciti partono in riga e scorrono quanto vogliono.
ruleset-latrunculi-after = secondo Jaques of London
ruleset-piso = Pisone
ruleset-piso-line = Metti le pedine, poi muovi di una casella alla volta.
ruleset-piso-after = secondo il progetto Locus Ludi
ruleset-seneca = Seneca
ruleset-seneca-line = Come Pisone, con salti e prigionieri da liberare.
ruleset-seneca-after = secondo il progetto Locus Ludi
ruleset-bell = Bell
ruleset-bell-line = Un dux che salta, e un’altra mossa dopo ogni cattura.
ruleset-bell-after = secondo R. C. Bell
ruleset-kowalski = Kowalski
ruleset-kowalski-line = Scorri su una tavola larga e blocca il dux nemico.
ruleset-kowalski-after = secondo W. J. Kowalski
ruleset-scripta = Standard
ruleset-scripta-line = Tre righe, e blocchi che chiudono la strada.
ruleset-scripta-after = secondo Jaques of London
ruleset-ostia = Ostia
ruleset-ostia-line = Segui le lettere dalla A alla E. I blocchi si possono superare.
ruleset-ostia-after = secondo Austin e Murray
ruleset-tabula = Tabula
ruleset-tabula-line = Il gioco più tardo: una corsa più breve su due righe.
ruleset-tabula-after = secondo R. C. Bell
preset-lesson = Lezione
preset-latrunculi-first = Prima partita
preset-latrunculi-short = Veloce
preset-latrunculi-fight = Veloce
preset-latrunculi-quick = Veloce, con conteggio
preset-latrunculi-standard = Partita intera
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Tavola grande 8×12
preset-latrunculi-large = Tavola grande 9×10
preset-latrunculi-unequal = Forze diverse
preset-latrunculi-capture = Vittoria solo per cattura
preset-latrunculi-quick-piso = Pisone veloce
preset-latrunculi-piso = Pisone
preset-latrunculi-seneca = Seneca
preset-latrunculi-bell = Bell
preset-latrunculi-kowalski = Kowalski
preset-scripta-first = Prima partita
preset-scripta-short = Veloce
preset-scripta-quick = Veloce
preset-scripta-standard = Partita intera
preset-scripta-alea = Alea
preset-scripta-two-dice = Due dadi
preset-scripta-no-hit = Senza colpi
preset-scripta-match-5 = Incontro a 5 punti
preset-scripta-match-7 = Incontro a 7 punti
preset-scripta-quick-ostia = Ostia veloce
preset-scripta-ostia = Ostia
preset-scripta-quick-tabula = Tabula veloce
preset-scripta-tabula = Tabula
hint-custom = Hai cambiato le regole qui sotto.
hint-latrunculi-first = Vince chi cattura per primo 3 pedine.
hint-latrunculi-short = Vince chi cattura per primo 6 pedine.
hint-latrunculi-fight = Vince chi cattura per primo 6 pedine.
hint-latrunculi-quick = Finite le catture, vince l’esercito più grande.
hint-latrunculi-standard = Cattura tutti i nemici o lasciali senza mosse.
hint-latrunculi-dux = Ogni esercito ha un capo. Circonda quello nemico per vincere.
hint-latrunculi-wide = Una tavola più larga, con 24 pedine a testa.
hint-latrunculi-large = Una tavola più lunga, con 20 pedine a testa.
hint-latrunculi-unequal = Il Nero ha meno pedine. Dallo a chi è più forte.
hint-latrunculi-capture = Non basta rinchiudere i nemici. Catturali tutti.
hint-latrunculi-quick-piso = Vince chi cattura per primo 8 pedine.
hint-latrunculi-piso = Il gioco intero, con 20 pedine a testa.
hint-scripta-first = Una corsa breve, con 3 pedine a testa.
hint-scripta-short = Una corsa con 5 pedine a testa.
hint-scripta-quick = La stessa corsa, con meno pedine.
hint-scripta-standard = Tre dadi e 15 pedine a testa.
hint-scripta-alea = Le pedine partono fuori dalla tavola ed entrano con i dadi.
hint-scripta-two-dice = Una corsa più lenta, con due dadi.
hint-scripta-no-hit = Nessuno viene rimandato alla partenza.
hint-scripta-match-5 = Vince chi arriva a 5 punti. La vittoria doppia ne vale due.
hint-scripta-match-7 = Vince chi arriva a 7 punti. La vittoria doppia ne vale due.
hint-scripta-quick-ostia = La stessa corsa, con meno pedine.
hint-scripta-ostia = Tre dadi e 15 pedine a testa.
hint-scripta-quick-tabula = La stessa corsa, con meno pedine.
hint-scripta-tabula = Tre dadi e 15 pedine a testa.
option-board = Tavola, righe × colonne
option-dux = Un dux in ogni esercito
option-dux-off = No
option-dux-on = Sì
option-light = Pedine del Bianco
option-dark = Pedine del Nero
option-win = Chi non può muovere
option-win-blockade = Perde
option-win-capture = Salta il turno
option-limit = Limite di mosse senza catture (0: nessun limite)
option-at-limit = Raggiunto il limite
option-at-limit-draw = È un pareggio
option-at-limit-count = Vince l’esercito più grande
option-at-limit-ground = Vince l’esercito più grande, o chi ha più pedine oltre la metà
option-goal = Catture per vincere (0 per nessun traguardo)
option-dice = Dadi
option-dice-3 = Tre
option-dice-2 = Due
option-entry = Le pedine partono
option-entry-stack = Dalla casella 1
option-entry-spread = Fuori dalla tavola
option-bear-off = Se un dado può portare fuori
option-bear-off-strict = Deve farlo
option-bear-off-free = Può anche muovere
option-hits = Le pedine scoperte si possono colpire
option-hits-on = Sì
option-hits-off = No
option-pieces = Pedine a testa
option-blocks = Blocchi
option-blocks-wall = Non si possono superare
option-blocks-open = Si possono superare

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = dux
brief-light = il Bianco ne ha { $light }
brief-dark = il Nero ne ha { $dark }
brief-win = vittoria solo per cattura
brief-limit =
    { $limit ->
        [0] nessun limite
        [one] limite di 1 mossa senza catture
       *[other] limite di { $limit } mosse senza catture
    }
brief-at-limit = vince l’esercito più grande
brief-ground = passare la metà conta
brief-goal = vince chi ne cattura { $goal }
brief-dice = due dadi
brief-entry = partenza fuori dalla tavola
brief-bear-off = uscita libera
brief-hits = senza colpi
brief-pieces =
    { $pieces ->
        [one] 1 pedina a testa
       *[other] { $pieces } pedine a testa
    }
brief-blocks = blocchi superabili

## The rules in full. Each gets the value of every option.

rules-intro = Le regole romane complete sono andate perdute. Queste seguono le regole moderne di Jaques of London.
rules-intro-scholars = Le regole romane complete sono andate perdute. Queste sono moderne, { $after }. Le abbiamo prese da riassunti e da altri programmi, non dai libri stessi.
guide-rules = Le regole, con le figure (in inglese)
guide-players = Guida per chi gioca (in inglese)
guide-offline = C’è anche una guida in inglese, che si può leggere con una connessione a internet.
rules-key = Dove quelle regole non dicono nulla, abbiamo deciso noi: lì trovi scritto «Nostra scelta».
rules-ruling = Nostra scelta
rules-addition = Nostra aggiunta
rules-setting-up = Preparazione
rules-moving = Muovere
rules-capturing = Catturare
rules-blocks = Blocchi e colpi
rules-bearing-off = Portare fuori
rules-the-end = La fine
rules-match = L’incontro
latrunculi-aim = Fai scorrere i tuoi soldati in linea retta. Intrappola un nemico tra due dei tuoi per catturarlo.
scripta-aim = Fai correre tutte le tue pedine lungo le 36 caselle e portale fuori. Due pedine insieme bloccano la strada.
piso-aim = Metti i tuoi soldati, poi muovili di una casella alla volta. Intrappola un nemico tra due dei tuoi per catturarlo.
seneca-aim = Metti i tuoi soldati, poi muovi e salta. Intrappola un nemico per farlo prigioniero, e toglilo prima che lo liberino.
bell-aim = Metti il tuo esercito, poi intrappola i nemici tra due tue pedine. Ogni cattura dà un altro passo.
kowalski-aim = Fai scorrere le pedine in linea retta. Cattura i soldati nemici, o non lasciare spazio al loro dux.
ostia-aim = Fai entrare le pedine sulla A, segui le lettere fino alla E e portale fuori tutte per primo.
tabula-aim = Fai entrare le pedine, percorri le 24 caselle e portale fuori tutte per primo.
latrunculi-diagram = Un soldato bianco arriva accanto a uno nero, che ora è tra due soldati bianchi
ground-diagram = Una tavola con una linea a metà. I soldati che l’hanno superata hanno un numero
ground-caption = Con eserciti uguali vince chi ha più pedine oltre la metà: qui Bianco, { $more } a { $fewer }.
scripta-diagram = Una pedina bianca può avanzare di tre caselle e colpire una pedina nera scoperta, ma non può superare un blocco nero
piso-diagram = Un soldato bianco fa un passo accanto a uno nero, che resta tra due bianchi
seneca-diagram = Un soldato bianco salta un compagno. Un altro è prigioniero di due guardie nere
bell-diagram = Il dux bianco salta un soldato nero e ne intrappola un altro dove arriva
kowalski-diagram = Una tavola larga, con una riga di soldati per parte e un dux davanti
ostia-diagram = Una tavola con le lettere dalla A alla E. Una pedina bianca entra nella riga di mezzo
tabula-diagram = Una tavola di due righe. Una pedina bianca supera un blocco e colpisce una pedina nera scoperta
rule-latrunculi-armies =
    La tavola ha { $board } caselle. Il Bianco ha { $light ->
        [one] 1 pedina
       *[other] { $light } pedine
    } e il Nero ne ha { $dark }. Ogni esercito parte dalle due righe del suo lato.
rule-latrunculi-smaller-army = Un esercito più piccolo ha dei vuoti ai lati della riga davanti.
rule-latrunculi-dux-place = In ogni esercito una pedina è il capo, il dux. Porta una stella e parte dal centro della riga di fondo. Prima della prima mossa puoi scegliere un’altra pedina al suo posto.
rule-latrunculi-first = Inizia il Bianco, a meno che non decidiate diversamente o facciate a testa o croce.
rule-latrunculi-slide = Al tuo turno, fai scorrere una pedina lungo la sua riga o colonna, fin dove vuoi. Non può saltare né andare in diagonale.
rule-latrunculi-must-move = Se puoi muovere, devi farlo.
rule-latrunculi-pass = Se non puoi muovere, salti il turno. Conta come una mossa senza catture.
rule-latrunculi-flank = Vai accanto a un soldato nemico in modo che resti tra due tue pedine, in riga o in colonna. Così lo catturi. Una mossa può catturarne fino a tre.
rule-latrunculi-pair = In una trappola sta un solo soldato. Due in fila tra le tue pedine sono al sicuro.
rule-latrunculi-edge = Il bordo della tavola non aiuta mai a catturare un soldato, nemmeno in un angolo.
rule-latrunculi-between = Puoi metterti tra due nemici senza pericolo.
rule-latrunculi-stays-safe = Lì la tua pedina è al sicuro finché un nemico non le arriva accanto e chiude una nuova trappola.
rule-latrunculi-dux-capture = Per catturare un dux, chiudilo su tutti e quattro i lati. Qui il bordo aiuta. Un compagno accanto al dux lo tiene al sicuro.
rule-latrunculi-dux-flanks = Il dux muove e cattura come un soldato. Chi lo cattura vince sempre.
rule-latrunculi-win-dux = Vinci se catturi il dux nemico.
rule-latrunculi-win-capture = Vinci se catturi tutte le pedine nemiche.
rule-latrunculi-win-blockade = Vinci anche se il nemico non può muovere.
rule-latrunculi-limit =
    Dopo { $limit ->
        [one] 1 mossa
       *[other] { $limit } mosse di fila
    } senza catture, { $at-limit ->
        [count] vince l’esercito più grande. Con eserciti uguali è un pareggio.
       *[draw] la partita finisce in pareggio.
    } Contano le mosse di tutti e due i giocatori.
rule-latrunculi-ground =
    Dopo { $limit ->
        [one] 1 mossa
       *[other] { $limit } mosse di fila
    } senza catture, vince l’esercito più grande. Con eserciti uguali vince chi ha più pedine oltre la metà della tavola. Se anche queste sono pari, è un pareggio. Contano le mosse di tutti e due i giocatori.
rule-latrunculi-no-limit = Non c’è un limite di mosse.
rule-latrunculi-wall = Una riga piena di soldati è un muro che nessuno può rompere. Perciò, se nessuno sbaglia, una partita alla pari finisce in pareggio.
rule-goal =
    Vinci appena hai catturato { $goal ->
        [one] 1 pedina
       *[other] { $goal } pedine
    }.
rule-placed-armies = La tavola ha { $board } caselle e all’inizio è vuota. Ogni parte ha { $pieces } pedine.
rule-place-one = A turno, mettete una pedina su una casella vuota, fino all’ultima. Mettendo non si cattura nulla.
rule-bell-place = A turno, mettete due soldati su caselle vuote. Il dux, con la stella, viene per ultimo, in un turno a sé. Mettendo non si cattura nulla.
rule-kowalski-armies = La tavola ha { $board } caselle. I tuoi soldati riempiono la tua ultima riga. Il tuo dux, con la stella, sta davanti, appena a destra del centro.
rule-one-square = Al tuo turno, muovi una pedina di una casella in riga o in colonna, su una casella vuota.
rule-seneca-leap = Una pedina può invece saltare una compagna vicina, sulla casella vuota dietro, e continuare a saltare.
rule-seneca-leap-turns = Può girare tra un salto e l’altro e fermarsi quando vuole, ma non dov’è partita. Intrappola solo dove si ferma.
rule-bell-leap = Il dux può invece saltare un nemico vicino, sulla casella vuota dietro. Il salto non cattura quel nemico.
rule-not-back = Niente avanti e indietro: una pedina non può tornare sulla casella che ha lasciato al tuo ultimo turno.
rule-seneca-hold = Vai accanto a un nemico in modo che resti tra due tue pedine libere, in riga o in colonna. Ora è prigioniero: resta lì, ma non può muovere né aiutare a intrappolare.
rule-nook = Un soldato in un angolo è intrappolato da due nemici sulle due caselle vicine.
rule-bell-corner = Una casella d’angolo chiude una trappola, come farebbe una tua pedina.
rule-bell-corner-taken = L’angolo aiuta anche se c’è sopra una pedina.
rule-seneca-take = Se hai prigionieri, comincia il turno togliendone uno solo dalla tavola. Poi muovi.
rule-seneca-free = Un prigioniero è libero appena una guardia se ne va o è intrappolata, se non lo tiene un’altra coppia. Se liberi una tua pedina, quella intrappola subito.
rule-seneca-chain = Quella trappola può liberare un’altra pedina, che può chiudere un’altra trappola, e così via.
rule-bell-dux = Il dux intrappola ed è catturato come un soldato. La partita continua senza di lui.
rule-bell-again = La pedina che cattura muove ancora nello stesso turno, e di nuovo dopo ogni altra cattura.
rule-bell-must = Quel passo in più è obbligatorio.
rule-kowalski-dux = Il dux aiuta a intrappolare come un soldato, ma non è mai catturato.
rule-kowalski-win = Perdi se il tuo dux è chiuso quando tocca a te. Vuol dire che tutte le caselle accanto sono occupate, e almeno una da un nemico.
rule-win-last-piece = Vinci se al nemico resta una sola pedina.
rule-stuck-count = Se tocca a te e non puoi muovere, vince l’esercito più grande. Con eserciti uguali è un pareggio.
rule-count-limit =
    Gli eserciti si contano anche dopo { $limit ->
        [one] 1 mossa
       *[other] { $limit } mosse di fila
    } senza mettere né catturare. Contano le mosse di tutti e due i giocatori.
rule-latrunculi-match = I giocatori iniziano una partita per uno.
rule-agreed-draw = Potete accordarvi per il pareggio in ogni momento.
rule-resign = Puoi arrenderti in ogni momento.
rule-scripta-path = I due colori seguono lo stesso percorso di 36 caselle, a forma di S. Le frecce mostrano la strada.
rule-ostia-path = Le due parti seguono lo stesso percorso di 36 caselle: la riga di mezzo verso destra, quella in alto verso sinistra e quella in basso verso destra.
rule-tabula-path = Il percorso ha 24 caselle: la riga in alto verso sinistra, poi quella in basso verso destra.
rule-tabula-same-way = Le due parti vanno nello stesso verso. Alcuni studiosi le fanno andare l’una contro l’altra.
rule-full-army = Ogni parte ha 15 pedine.
rule-gate = Fai entrare tutte le pedine in riserva prima di superare la casella 12. Quelle colpite non contano.
rule-enter-by-number = Una pedina colpita rientra con un dado: con un 1 sulla casella 1, con un 2 sulla 2 e così via.
rule-tabula-home = Le caselle da 19 a 24 sono la tua casa. Con tutte le pedine a casa, puoi toglierle dalla tavola. Si dice «portare fuori».
rule-bear-off-from-end = Un 1 porta fuori dall’ultima casella, un 2 dalla penultima e così via. Se preferisci, puoi usare il dado per muovere una pedina.
rule-race-win = Vince chi porta fuori per primo tutte le pedine.
rule-double-game = Se chi perde non ne ha portata fuori nessuna, la partita vale doppio.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Ognuno ha 1 pedina invece di 15.
       *[other] Ognuno ha { $pieces } pedine invece di 15.
    }
rule-scripta-stack = Tutte le pedine partono dalla casella 1. È l’unica in cui i due colori possono stare insieme.
rule-scripta-spread = Tutte le pedine aspettano in riserva, fuori dalla tavola. Un 1 ne fa entrare una sulla casella 1, un 2 sulla 2 e così via. Puoi muovere le altre anche se qualcuna aspetta ancora.
rule-scripta-opening = Tirano tutti e due i giocatori, e inizia chi fa il totale più alto.
rule-scripta-afresh = Chi inizia tira poi di nuovo per il primo turno.
rule-scripta-steps = Tira { $dice } dadi. Ogni dado fa avanzare una pedina del suo numero, nell’ordine che vuoi. Una pedina può usare più dadi, un passo alla volta. I dadi uguali non danno premi.
rule-scripta-duty = Devi usare più dadi che puoi. Se puoi usarne uno solo, deve essere il più alto possibile. Se non puoi usarne nessuno, salti il turno.
rule-scripta-highest-total = Se puoi usare solo due dadi, usa i due che ti portano più avanti.
rule-scripta-last-piece = Quando l’ultima pedina è fuori, i dadi rimasti non contano.
rule-scripta-block = Due o più tue pedine su una casella fanno un blocco. Il nemico non può fermarsi lì.
rule-scripta-wall = Il nemico non può nemmeno superare un blocco. Ma un blocco sulla tua stessa casella non ti trattiene.
rule-scripta-open = I blocchi si possono superare.
rule-scripta-hit = Se un nemico si ferma su una pedina sola, la colpisce e la rimanda indietro. Quella aspetta accanto alla strada, sulla barra. Devi farla rientrare prima di muoverne un’altra.
rule-scripta-enter =
    { $entry ->
        [spread] Una pedina colpita rientra con un dado: con un 1 sulla casella 1, con un 2 sulla 2 e così via.
       *[stack] Una pedina colpita rientra sulla casella 1. Costa un dado, quello che vuoi. Un blocco nemico sulla casella 1 non la fa rientrare.
    }
rule-scripta-no-hit = Non puoi fermarti su una pedina nemica scoperta, ma puoi superarla.
rule-scripta-stuck = A volte i blocchi fermano tutti e due, con qualsiasi tiro. Allora chi è di turno può saltarli, solo per quel turno.
rule-scripta-home = Le caselle da 31 a 36 sono la tua casa. Con tutte le pedine a casa, puoi toglierle dalla tavola. Si dice «portare fuori».
rule-scripta-bear-off =
    { $bear-off ->
        [free] Un 1 porta fuori dalla casella 36, un 2 dalla 35 e così via. Se preferisci, puoi usare il dado per muovere una pedina.
       *[strict] Un 1 porta fuori dalla casella 36, un 2 dalla 35 e così via. Se lì hai una pedina, devi portarla fuori. Se no, muovine una più indietro.
    }
rule-scripta-large-die = Il dado è troppo alto per tutte le tue pedine? Allora porta fuori quella più indietro.
rule-scripta-lift = Una pedina salta i blocchi quando entra e quando esce.
rule-scripta-win = Vince chi porta fuori per primo tutte le pedine. Se chi perde non ne ha portata fuori nessuna, la partita vale doppio.
rule-scripta-deadlock = Se nessuno dei due potrà più muovere, è un pareggio.
rule-scripta-resign = Se ti arrendi senza pedine fuori, vale doppio. L’avversario può accettare che valga una volta sola.
rule-scripta-match = Ogni partita ha il suo tiro iniziale.
rule-match =
    { $double ->
        [on] Vince l’incontro chi arriva per primo a { $to }. Una vittoria vale un punto, una vittoria doppia due, un pareggio zero.
       *[off] Vince l’incontro chi arriva per primo a { $to }. Una vittoria vale un punto, un pareggio zero.
    }

## Resigning and draws

resign-title = Ti arrendi?
resign-text = L’avversario vince questa partita.
resign-double = Non hai ancora portato fuori pedine, quindi arrenderti vale doppio. Puoi chiedere che valga una volta sola.
resign-now =
    { $who ->
        [you] Sì, mi arrendo
       *[other] { $name } si arrende
    }
resign-single =
    { $who ->
        [you] Chiedi una sconfitta semplice
       *[other] { $name } chiede una sconfitta semplice
    }
offer-draw-title = Pareggio?
offer-draw = Siete d’accordo tutti e due a finire la partita in pareggio?
offer-single-title = Sconfitta semplice?
offer-single = { $name } si arrende se la partita non vale doppio. L’avversario accetta?
offer-accept = Sì, d’accordo
offer-decline = No, si continua

## Settings

settings-title = Opzioni
setting-language = Lingua
setting-material = Tavola
setting-material-stone = Pietra
setting-material-wood = Legno
setting-material-contrast = Alto contrasto
setting-speed = Velocità
setting-speed-slow = Lenta
setting-speed-normal = Normale
setting-speed-fast = Veloce
setting-sound = Suoni
setting-sound-on = Sì
setting-sound-off = No
setting-face-to-face = Due giocatori siedono
setting-face-to-face-off = Fianco a fianco
setting-face-to-face-on = Faccia a faccia
setting-dangers = Segna le pedine in pericolo
setting-dangers-off = No
setting-dangers-on = Sì
setting-lines = Gli avversari parlano
setting-lines-on = Sì
setting-lines-off = No
setting-explanations = Spiega le novità
setting-explanations-on = Sì
setting-explanations-off = No
setting-numerals = Numeri di caselle e punteggi
setting-numerals-arabic = 1, 2, 3
setting-numerals-roman = I, II, III
setting-rolling = Dadi
setting-rolling-automatic = Tira per me
setting-rolling-tap = Tocco per tirare
setting-rolling-real = Usiamo dadi veri
setting-forced-moves = Quando c’è una sola mossa possibile
setting-forced-moves-automatic = Giocala per me
setting-forced-moves-by-hand = La gioco io
setting-end-turn = Dopo il mio ultimo passo
setting-end-turn-by-hand = Premo Fatto
setting-end-turn-automatic = Finisci il turno
setting-inscription = Parole sulla tavola
setting-inscription-venari = Venari
setting-inscription-levate = Levate
setting-inscription-parthi = Parthi
setting-inscription-abemus = Abemus
setting-inscription-plain = Nessuna
setting-inscription-own = Le mie
setting-own-words = Scrivi le mie parole
meaning-own = Queste sono le tue parole.
meaning-venari = «Cacciare, fare il bagno, giocare, ridere: questo è vivere». Da una tavola di Timgad.
meaning-levate = «Alzati e fai posto. Non sai giocare. Vattene, sciocco!»
meaning-parthi = «I Parti sono uccisi, il Britanno è vinto. Giocate, Romani!» Da una tavola di Roma.
meaning-abemus = «Per cena abbiamo pollo, pesce, prosciutto e pavone».
meaning-plain = Ogni casella è un semplice cerchio.

## What the opponents say

opponent-tertia-says-start-1 = Ciao! I miei sassolini sono della spiaggia.
opponent-tertia-says-start-2 = Giochi con me? Evviva!
opponent-tertia-says-catch-1 = Preso! Hai visto?
opponent-tertia-says-catch-2 = Oh! Ha funzionato davvero!
opponent-tertia-says-caught-1 = Ops! Mi hai presa.
opponent-tertia-says-caught-2 = Oh, me lo insegni?
opponent-tertia-says-won = Ho vinto! Giochiamo ancora?
opponent-tertia-says-lost = Hai vinto! Che divertimento.
opponent-tertia-says-drawn = Pari! Così nessuno è triste.
opponent-bato-says-start-1 = Recluta Bato, pronto a giocare!
opponent-bato-says-start-2 = Finita l’esercitazione. Si gioca!
opponent-bato-says-catch-1 = Carica! Come all’esercitazione.
opponent-bato-says-catch-2 = Se mi vedesse il centurione!
opponent-bato-says-caught-1 = Un’imboscata! Ben fatto.
opponent-bato-says-caught-2 = Ahi! Dov’era il mio scudo?
opponent-bato-says-won = Vittoria! Grazie della partita.
opponent-bato-says-lost = Hai vinto. Onore a te!
opponent-bato-says-drawn = Pari. Facciamo la pace!
opponent-hanno-says-start-1 = Accomodati! Facciamo affari?
opponent-hanno-says-start-2 = Il mio olio può aspettare. Giochiamo.
opponent-hanno-says-catch-1 = Lo prendo, e tante grazie.
opponent-hanno-says-catch-2 = È andata liscia come l’olio.
opponent-hanno-says-caught-1 = Sai contrattare, eh!
opponent-hanno-says-caught-2 = Ah, addio al mio guadagno.
opponent-hanno-says-won = Buona giornata per me. Torna presto!
opponent-hanno-says-lost = Hai vinto! Prendi un’anfora d’olio.
opponent-hanno-says-drawn = Pari. È un affare onesto.
opponent-belica-says-start-1 = Entra, che piove, e giochiamo.
opponent-belica-says-start-2 = Vediamo che disegno tessiamo.
opponent-belica-says-catch-1 = Eccoti tra i miei fili!
opponent-belica-says-catch-2 = Ho visto un filo e l’ho tirato.
opponent-belica-says-caught-1 = Hai trovato un buco nella mia tela.
opponent-belica-says-caught-2 = Bel lavoro! Dovrò rammendare.
opponent-belica-says-won = Questa è mia. Ne tessiamo un’altra?
opponent-belica-says-lost = Hai vinto. Che bella trama.
opponent-belica-says-drawn = Pari. Siamo una bella coppia.
opponent-dion-says-start-1 = Siediti. Un buon lavoro vuole tempo.
opponent-dion-says-start-2 = Ogni muro inizia da una pietra.
opponent-dion-says-catch-1 = Un colpetto di scalpello.
opponent-dion-says-catch-2 = Queste vecchie mani ci sanno fare.
opponent-dion-says-caught-1 = Hai trovato la crepa. Buon occhio.
opponent-dion-says-caught-2 = Mah. Anche il marmo si scheggia.
opponent-dion-says-won = Oggi vinco io. Ho imparato perdendo.
opponent-dion-says-lost = Hai vinto. Lo inciderò nella pietra.
opponent-dion-says-drawn = Pari, come un buon pavimento.
opponent-isidora-says-start-1 = Eccoti. Ragioniamo insieme.
opponent-isidora-says-start-2 = Ogni partita è un problema nuovo.
opponent-isidora-says-catch-1 = Una piccola sottrazione.
opponent-isidora-says-catch-2 = Vedi come ho fatto?
opponent-isidora-says-caught-1 = Mi hai presa. Devo rifare i conti.
opponent-isidora-says-caught-2 = Interessante. Hai l’occhio fino.
opponent-isidora-says-won = Vinco io. Ogni prova insegna qualcosa.
opponent-isidora-says-lost = Hai vinto. Oggi imparo io da te.
opponent-isidora-says-drawn = Pari. L’equazione torna.

## The dice so far

dice-title = Dadi usciti
dice-value = Dado
dice-rolled = Usciti
dice-expected = Attesi
dice-expected-count = { $count }
dice-note = Anche con dadi non truccati, in una partita certi numeri escono di più; in tante partite si pareggiano. Il computer non può vedere né scegliere i dadi.

## Keys and screen readers

keys-title = Tasti e lettura vocale
keys-intro = Questi tasti funzionano sulla tavola. I pulsanti fanno lo stesso.
key-seek = Pag su, Pag giù
does-seek = Una mossa indietro o avanti. Fuori dalla tavola lo fanno anche le frecce sinistra e destra.
key-ends = Home, Fine
does-ends = Fuori dalla tavola, vai all’inizio o alla fine della partita.
key-arrows = Frecce
key-enter = Invio o Spazio
key-escape = Esc
does-arrows = Spostati sulla tavola
does-enter = Prendi o posa
does-escape = Rimetti a posto la pedina
does-next = Vai alla prossima pedina che può muovere, o alla sua prossima meta
does-primary = Premi il pulsante principale
does-last-move = Leggi l’ultima mossa
does-dice = Leggi i dadi
does-row = Leggi questa riga
does-light = Leggi le pedine del Bianco
does-dark = Leggi le pedine del Nero
does-moves = Leggi le mosse possibili
does-keys = Mostra questi tasti
board-keys = Premi il punto interrogativo per ascoltare i tasti.
type-title = Scrivi la mossa
type-label = La tua mossa
type-play = Gioca
cell = { $place }, { $contents }
cell-empty = vuota
cell-soldier =
    { $side ->
        [light] soldato bianco
       *[dark] soldato nero
    }
cell-dux =
    { $side ->
        [light] dux bianco
       *[dark] dux nero
    }
cell-held = { $piece }, prigioniero di { $guards }
cell-pieces =
    { $count ->
        [one]
            { $side ->
                [light] 1 pedina bianca
               *[dark] 1 pedina nera
            }
       *[other]
            { $side ->
                [light] { $count } pedine bianche
               *[dark] { $count } pedine nere
            }
    }
cell-wait =
    { $side ->
        [light] riserva del Bianco
       *[dark] riserva del Nero
    }
cell-bar =
    { $side ->
        [light] pedine colpite del Bianco
       *[dark] pedine colpite del Nero
    }
cell-off =
    { $side ->
        [light] uscita del Bianco
       *[dark] uscita del Nero
    }
cell-target =
    { $count ->
        [0] puoi muovere qui
       *[other] puoi muovere qui e prendere in { $places }
    }
cell-target-hold = puoi muovere qui e imprigionare in { $places }
step = Da { $from } a { $to }.
step-place = Messa in { $to }.
step-to-place = Metti una pedina in { $to }.
step-to-take = Togli il prigioniero in { $from }.
step-off = Portata fuori da { $from }.
said-roll =
    { $who ->
        [you] Hai tirato { $dice }.
       *[other] { $name } ha tirato { $dice }.
    }
said-move =
    { $who ->
        [you] Hai mosso. { $steps }
       *[other] { $name } ha mosso. { $steps }
    }
said-picked-up = Pedina in mano. { $moves }
said-can-go = Da { $from }: { $targets }.
said-edited = { $cell }.
said-put-back = Rimessa a posto.
said-took-back = Mossa annullata.
read-no-move = Nessuno ha ancora mosso.
read-dice =
    { $count ->
        [0] I dadi segnano { $dice }. Non ne restano da giocare.
       *[other] I dadi segnano { $dice }. Ancora da giocare: { $left }.
    }
read-stack =
    { $count ->
        [one] { $place }
       *[other] { $place } ({ $count } pedine)
    }
read-dux = il dux in { $place }
read-prisoner = un prigioniero in { $place }
read-army = { $side }: { $army }. { $standing }.

## The library

library-title = Partite
library-empty = Ancora nessuna partita. Ogni partita che giochi resta in questo elenco.
library-players = { $first } – { $second }
library-won =
    { $who ->
        [you] Hai vinto
       *[other] Ha vinto { $name }
    }
library-drawn = Pareggio
library-turn =
    { $who ->
        [you] Tocca a te, mossa { $number }
       *[other] { $name } deve muovere, mossa { $number }
    }
library-unsent = Il tuo link non è ancora partito
library-score = { $state }, punteggio { $first }–{ $second }
library-more = Mostra altre (ancora { $count })
library-name = Un nome per questa partita
library-damaged = Una partita danneggiata
library-newer = Una partita di una versione più recente
library-kept = Qui non si può aprire. Resta così com’era.
library-deleted =
    { $count ->
        [one] Partita eliminata.
       *[other] { $count } partite eliminate.
    }
library-restored = Partita recuperata.
library-backup-restored = Il backup è stato ripristinato.
library-not-stored = Questo browser non è riuscito a salvare tutto. Una parte resta qui solo finché non chiudi questa pagina.
library-imported =
    { $added ->
        [0] Nessuna partita aggiunta.
        [one] 1 partita aggiunta.
       *[other] { $added } partite aggiunte.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 c’era già.
       *[other] { " " }{ $known } c’erano già.
    }
library-erased = È stato cancellato tutto.
library-safe-title = Tieni al sicuro le tue partite
library-safe = Le tue partite sono salvate solo in questo browser. Gli chiediamo di conservarle, ma può cancellarle lo stesso: se ha poco spazio o se non torni per una settimana. Un backup è un file con tutte le tue partite e le tue opzioni.
storage-apple = Su iPad o iPhone, l’app nella schermata Home e Safari tengono ognuno le proprie partite e i propri risultati. I codici inquadrati si aprono in Safari. Un backup porta tutto dall’una all’altro.
shelf-title = Mostra
shelf-all = Tutte
shelf-unfinished = In corso
shelf-finished = Finite
tally-title = I tuoi risultati a { $game }
rating-title = Il tuo punteggio in { $game }
rating-graph = Un grafico del tuo punteggio, da { $first } a { $last }.
rated = Partita valida. Ora il tuo punteggio è { $rating }.
unrated-helped = Non vale per il punteggio: hai avuto aiuto o annullato una mossa.
unrated-elsewhere = Non vale per il punteggio: è cominciata altrove.
unrated-head-start = Non vale per il punteggio: c’era un vantaggio.
unrated-position = Non vale per il punteggio: la partenza non era la solita.
unrated-unequal = Non vale per il punteggio: gli eserciti non erano uguali.
unrated-short = Non vale per il punteggio: non avevano ancora mosso tutti e due.
unrated-wall = Non vale per il punteggio: hai pareggiato dietro il tuo muro.
unrated-no-capture = Non vale per il punteggio: hai pareggiato senza catturare niente.
unrated-race = Non vale per il punteggio: una corsa conta solo se qualcuno vince.
rating-unsure = Il punto di domanda sparisce dopo dieci partite.
rating-note =
    Da { $count ->
        [one] 1 partita
       *[other] { $count } partite
    } contro il computer, senza aiuti né mosse annullate. Il computer { $level } è alla tua altezza.
grade-inaccuracy = Piccola svista
grade-mistake = Errore
grade-blunder = Errore grave
tally-level = { $number }, { $title }
tally-against = Contro
tally-won = Vinte
tally-drawn = Pari
tally-lost = Perse
library-players-added =
    { $count ->
        [one] È stato aggiunto 1 giocatore.
       *[other] Sono stati aggiunti { $count } giocatori.
    }
library-kept-apart = Quello che c’era già su questo dispositivo ora è di Giocatore 1.
players-who = Chi gioca?
players-about = Ogni giocatore ha le sue partite, le sue lezioni e i suoi allori. Non c’è password, e niente esce da questo dispositivo.
players-name-me = Ho già giocato qui
players-add = Nuovo giocatore
players-edit = Modifica
players-edit-name = Modifica: { $name }
players-edit-title = Nome e immagine
players-nickname = Soprannome
players-picture = Immagine
players-save = Sono io
players-keeps = Tutte le partite e le lezioni di questo dispositivo restano tue.
players-double = Un altro giocatore ha questo soprannome e questa immagine. Cambiane uno.
players-remove = Togli questo giocatore
players-removed = Giocatori tolti
players-bring-back = Riporta
players-delete = Elimina per sempre
players-delete-question = Davvero? Spariscono anche partite e allori
players-whose-title = Di chi è questa copia?
players-whose = Non nomina nessun giocatore. Partite e lezioni vanno a chi scegli.
players-somebody-else = Qualcun altro
players-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
players-guest = Ospite
players-head-start-for = Vantaggio
players-no-head-start = Nessuno
picture-owl = Civetta
picture-dolphin = Delfino
picture-horse = Cavallo
picture-lion = Leone
picture-hare = Lepre
picture-dog = Cane
picture-cat = Gatto
picture-peacock = Pavone
picture-bee = Ape
picture-ship = Nave
picture-helmet = Elmo
picture-sun = Sole
erase-title = Cancellare tutto?
erase-text = Così togli da questo browser tutte le partite, i nomi, le opzioni e il lavoro della classe. Non si può tornare indietro.
erase-now = Sì, cancella tutto

## Replays and the editor

replay-move =
    { $number ->
        [0] Prima della prima mossa.
       *[other] Mossa { $number } di { $count }.
    }
replay-game = Partita { $number } di { $count }. { $place }
replay-invitation = Guarda la partita, o muovi una pedina per provare la tua idea.
replay-side-line = La tua idea. { $place }
replay-dice = Scegli i dadi, oppure tirali.
editor-put = Trascina le pedine, o tocca la tavola per metterne una.
editor-take = Tocca una pedina per toglierla.
editor-over =
    { $reason ->
        [dux] Al { $side } serve un dux.
        [capture] Al { $side } serve almeno una pedina.
        [blockade] Il { $side } non può muovere: la partita è già finita.
        [deadlock] Nessuno può muovere: la partita è già finita.
       *[other] A tutti e due serve una pedina non ancora portata fuori.
    }
editor-finished = Con queste pedine, la partita è già finita.
editor-turn = Inizia il { $side }
editor-variant =
    { $game ->
        [scripta] Scripta: { $variant }
       *[latrunculi] Latrunculi: { $variant }
    }
brush-title = Che cosa fa un tocco
brush-light = Bianco
brush-dark = Nero
brush-light-dux = Dux bianco
brush-dark-dux = Dux nero
brush-light-prisoner = Bianco preso
brush-dark-prisoner = Nero preso
brush-none = Togli

## Sending and opening games

share-title = Invia o salva
share-link = Link
share-link-hint = Il link contiene tutta la partita finora. Per giocare con qualcuno lontano, inizia una partita con «Un amico, via link».
share-link-paste = Questa copia del gioco non ha un indirizzo web. Chi lo riceve può incollarlo in «Apri partita».
share-copy-link = Copia il link
share-record = Trascrizione
share-copy-record = Copia la trascrizione
share-file = Salva la trascrizione
share-picture = Salva un’immagine della tavola
share-copied = Copiato.
share-copy-by-hand = Il testo è selezionato. Copialo tu.
import-title = Apri partita
import-intro = Puoi aprire una trascrizione, un link o un backup. Non perdi nessuna delle tue partite.
import-choose = Scegli un file
import-paste = Oppure incolla qui
import-open = Apri
bad-import-empty = Dentro non c’è niente.
bad-import-large = È troppo grande. Un backup può arrivare a 20 MB, una trascrizione a 4 MB.
bad-import-file = Non si riesce a leggere quel file.
bad-not-text = Questo non è un testo. Forse è un’immagine o un altro tipo di file.
bad-import-many = Ci sono troppe partite. Puoi aprirne { $count } alla volta.
bad-two-games = Ci sono una trascrizione e un link, e sono partite diverse. Aprile una alla volta.
bad-backup = Non è un backup, oppure ne manca una parte.
bad-backup-newer = Il backup viene da una versione più recente del gioco. Ricarica la pagina e riprova.
bad-link-short = Questo link è stato tagliato. Chiedi il link intero e copialo tutto.
bad-link = Una parte del link manca o è cambiata. Chiedilo di nuovo e copialo tutto.
bad-link-newer = Il link viene da una versione più recente del gioco. Ricarica la pagina e riprova.
bad-record-long = È troppo lunga. Una partita può arrivare a 4 MB e 100.000 mosse.
bad-line = Riga { $line }: { $why }
bad-no-rules = Le regole vanno prima delle mosse, così: «Rules: latrunculi».
bad-header = «{ $text }» è scritto giusto? Potrebbe essere Position, Result o Match.
bad-stray-move = Ogni mossa va su una riga a sé. Se questo è un nome, mettilo tra virgolette.
bad-stray-option = «{ $text }» è una regola di questa partita? Scrivila nella riga Rules, così: «Rules: latrunculi dux=on».
bad-stray-link = Questo è un link, non una mossa. Apri il link da solo.
bad-numbering = Ora dovrebbe venire la mossa { $expected }, non la mossa { $found }. Manca una riga?
bad-move = «{ $text }» non si può giocare. { $why }
bad-match = Un incontro si scrive così: «to=5 double=on», con un numero da 1 a 99.
bad-match-differs = Tutte le partite di un incontro devono avere la stessa riga «Match».
bad-match-unfinished = La partita prima di questa non ha un risultato.
bad-match-over = L’incontro era già vinto prima di questa partita.
bad-place = «{ $text }» non è un posto della tavola.
bad-roll = «{ $text }» non è un tiro. Scrivi una cifra per ogni dado, per esempio 653.
bad-notation = «{ $text }» non è una mossa. Scrivila come a2-a5, oppure come 65 6:1-7 5:1-6.
bad-steps = Quella mossa ha troppi passi.
bad-result = «{ $text }» non è un risultato. Scrivi prima chi vince: «light resign» vuol dire che il Bianco ha vinto perché il Nero si è arreso. Il pareggio è «draw agreed».
bad-result-differs = Il risultato dice «{ $given }», ma le mosse mostrano «{ $shown }».
bad-result-early = Il risultato dice «{ $given }», ma dopo l’ultima mossa la partita non è finita.
bad-result-double = Può arrendersi con una sconfitta doppia solo chi gioca a Scripta e non ha portato fuori pedine.

## A game with a friend, by link

button-send-move = Invia la mossa
button-send-invitation = Invita l’amico
button-send-offer = Invia la proposta
button-send-result = Invia il risultato
button-send-again = Invia di nuovo
button-code = Codice QR
prompt-send = { $name } deve muovere. Invia il link.
prompt-sent = { $name } deve muovere. Apri il link che ti arriverà.
news-draw-offered = Il tuo link propone il pareggio.
post-title = Il link per il tuo amico
post-how = Incolla il link in un messaggio, o fai inquadrare il codice al tuo amico.
post-code = Un codice QR del link
post-share = Condividi
post-note-invitation = Gioca a { $game } con me! Apri il link, fai la tua mossa e rimandamene uno.
post-note-move = Tocca a te in { $game }.
post-note-offer = Propongo il pareggio in { $game }.
post-invited = { $name } ti invita a giocare a { $game }.
proposes-by-post = { $name } propone il pareggio.
post-note-over = La nostra partita a { $game } è finita.
post-cheating-title = Si può barare con i dadi?
post-cheating = Ogni tiro nasce da un tuo segreto e da uno del tuo amico, e viene controllato. Così nessuno può scegliere un tiro, né conoscerlo prima che l’altro abbia mosso. Ma chi bara può ricominciare finché il primo tiro gli piace, sbirciare i suoi prossimi tiri mentre tu non puoi muovere affatto, o chiedere aiuto a un computer.
doubt-title = Questo link non combacia con la tua partita
doubt-changed = In questo link, la mossa { $number } non è quella che è stata giocata. Vuoi continuare dal link?
doubt-played-for-you = In questo link qualcuno ha giocato per te. Eri tu, in un altro browser?
doubt-dice = Il tiro del tuo amico non è quello che doveva uscire. Forse uno di voi ha usato un altro browser, e così ha avuto altri dadi. Vuoi continuare dal link?
doubt-keep = No, tieni la mia partita
doubt-trust = Sì, continua
doubt-was-me = Sì, ero io
doubt-not-me = No, non ero io
whose-title = Sei { $light } o { $dark }?
whose-link = Questo browser deve sapere quali pedine sono le tue. Puoi cambiare la risposta più tardi, in «Altro».
whose-open = Se cambi posto, una mossa che non hai inviato viene annullata.
whose-answer = Sono { $name }
whose-received = Il link è stato mandato a me.
whose-sent = Ho mandato io questo link.
whose-change = Cambia posto
share-move-first = Tocca a te. Fai la tua mossa, poi mandala al tuo amico.
trouble-friend-behind = Forse il tuo amico non ha la tua ultima mossa. Mandala di nuovo.
doubt-refused = Il tuo amico ha rifiutato il tuo ultimo link, quindi uno di voi deve cedere. Chiedigli perché. Se hai cambiato browser, apri questo link nel primo. Oppure vuoi tornare alla mossa { $number } e continuare da lì?
library-set-aside = Una versione precedente di una partita via link
trouble-kept-game = La tua partita è rimasta com’era. Manda da qui il prossimo link al tuo amico, e chiedigli di continuare da lì.
storage-framed = Qui il gioco è dentro un altro sito. Alcuni browser dimenticano ciò che salva quando vengono chiusi. Un backup conserva tutto.
trouble-old-link = Quel link è vecchio. Ecco la partita com’è adesso.
trouble-changed-link = Questo link cambia mosse già fatte. La tua copia è ancora in «Partite».
trouble-own-link = Quello è il tuo link. È per il tuo amico, sul suo dispositivo.
trouble-other-browser = Hai iniziato questa partita in un altro browser. È meglio aprire il link lì. Se continui qui, il tuo amico saprà che i tuoi dadi sono cambiati.

## Attributes and addresses that cannot be used

bad-title = Il gioco non può partire
bad-attribute = L’impostazione { $name }=“{ $value }” non si può usare. { $why }
bad-player = Un giocatore è «human», un livello del computer da 0 a 6, oppure un avversario come «hanno».
bad-seed = Il seme è un numero intero, per esempio 7.
bad-ui = Deve essere «full», «game» o «board».
bad-language = La lingua è un codice breve, per esempio «en».
bad-language-unknown = Non ci sono testi in questa lingua, solo in: { $known }. Un allestimento può aggiungerne altre.
bad-kiosk = È un numero di secondi, per esempio 90.
bad-inscription = Un’iscrizione deve avere 36 lettere: sei parole da sei. Questa ne ha { $count }.
bad-image-elsewhere = L’immagine deve stare sullo stesso sito di questa pagina o del gioco.
bad-image-unreadable = Da lì non si riesce a caricare un’immagine.
bad-site = Serve l’indirizzo di una pagina web, come https://museum.example/games/.
bad-game = Il gioco deve essere «latrunculi» o «scripta».
bad-option = Queste regole non hanno l’opzione «{ $option }». Le loro opzioni sono: { $known }.
bad-repeated = «{ $text }» compare due volte.
bad-value = L’opzione «{ $option }» può essere: { $values }.
bad-needs-rules = Per una posizione di Scripta serve anche rules=“scripta”.
bad-shape = Una posizione si scrive così: { $example }
bad-unreadable = «{ $text }» non significa niente in una posizione.
bad-size = La tavola deve avere { $rows } righe di { $columns } caselle.
bad-count =
    Il { $side } ha { $found ->
        [one] 1 pedina
       *[other] { $found } pedine
    }, ma le regole gliene danno { $allowed }.
bad-no-pieces = Non c’è nessuna pedina.
bad-unwanted-dux = C’è un dux, ma queste regole non lo prevedono.
bad-second-dux = Il { $side } ha più di un dux.
bad-no-dux = Manca un dux, che queste regole richiedono.
bad-early-dux = Il { $side } ha pedine in riserva, ma il dux si mette per ultimo.
bad-unwanted-prisoner = Queste regole non hanno prigionieri.
bad-not-trapped = Un prigioniero in { $place } deve essere intrappolato da due nemici liberi.
bad-unwanted-barring = Con queste regole, nessun passo indietro è vietato.
bad-nothing-to-bar = Un passo vietato parte da { $place }, ma lì non c’è una pedina.
bad-barred-twice = Il { $side } ha più di un passo vietato.
bad-shared = I due colori non possono stare insieme sulla casella { $point }.
bad-unwanted-wait = Con queste regole nessuna pedina aspetta in riserva.
bad-unwanted-bar = Con queste regole nessuna pedina va sulla barra.
bad-both-finished = Tutte le pedine sono fuori. Ognuno deve averne una in gioco.

## Loading

update-ready = È pronta una nuova versione. Le tue partite restano.
update-now = Aggiorna
load-failed = Il gioco non si è caricato. Controlla la connessione e ricarica la pagina.
load-part-failed = Il caricamento non è riuscito. Controlla la connessione e riprova.
platform-unsaved = Il sito della tua scuola non ha ancora salvato il tuo lavoro. Resta su questa pagina e riprova.
load-no-wasm = Per questo gioco serve un browser più recente, che possa usare WebAssembly.

## Learning

learn-lessons = Lezioni
learn-back = Indietro
learn-to-game = Vai alla partita
learn-progress = Fatto: { $done } su { $count }
learn-done = fatto
learn-start = Inizia la prima lezione
learn-go-on = Continua: { $title }
learn-again = Tutto fatto! Gioca una partita
learn-intro = Ogni lezione è un piccolo compito sulla tavola vera.
bad-lesson = Una lezione ha un nome e un numero, come latrunculi-1, scripta-12 o piso-2.
task-number = { $number } di { $count }
task-of = { $ruleset }: { $title }
task-next = Avanti
task-skip = Salta
task-restart = Da capo
task-analyse = Esplora
print-dice = Dadi: { $dice }
button-show-me = Mostrami
button-show-why = Perché?
task-right = Benissimo!
task-wrong = Non proprio.
task-go-on = Bene. Il Nero ha risposto. E ora?
task-game = Partita: { $variant }
task-against-opponent = contro { $name }
task-against = contro il computer { $number }
task-two = per due giocatori
task-game-over = La partita è finita.
task-given-up = Questa partita è finita troppo presto e non conta.

lesson-latrunculi-1-title = In marcia
lesson-latrunculi-1-idea = I tuoi soldati sono i bianchi. Scorrono in linea retta, fin dove vuoi, ma non saltano mai.
lesson-latrunculi-1-task = Porta un soldato sulla stella.
lesson-latrunculi-1-done = A ogni turno muovi un soldato, e se puoi muovere devi farlo.
lesson-latrunculi-2-title = La trappola
lesson-latrunculi-2-idea = Per catturare un nemico, muovi in modo che resti tra due tuoi soldati.
lesson-latrunculi-2-task = Cattura il soldato in c3.
lesson-latrunculi-2-done = La trappola funziona in riga o in colonna, mai in diagonale.
lesson-latrunculi-3-title = Due in una volta
lesson-latrunculi-3-idea = Una mossa può chiudere più di una trappola.
lesson-latrunculi-3-task = Cattura due soldati con una mossa.
lesson-latrunculi-3-done = Una mossa può catturarne perfino tre.
lesson-latrunculi-4-title = Fianco a fianco
lesson-latrunculi-4-idea = In una trappola sta un solo soldato. Due in fila tra i tuoi sono al sicuro.
lesson-latrunculi-4-task = Trova il soldato che puoi catturare.
lesson-latrunculi-4-done = Tieni i tuoi soldati in coppia, così si proteggono a vicenda.
lesson-latrunculi-5-title = Il bordo
lesson-latrunculi-5-idea = Il bordo non aiuta mai a intrappolare un soldato, nemmeno in un angolo. Servono sempre due dei tuoi.
lesson-latrunculi-5-task = Cattura il soldato in f3.
lesson-latrunculi-5-done = Un soldato solo sul bordo resta facile da catturare lungo quel bordo.
lesson-latrunculi-6-title = Tra due nemici
lesson-latrunculi-6-idea = La trappola funziona solo per chi la chiude. Quindi puoi infilarti tra due nemici.
lesson-latrunculi-6-task = Coraggio: vai sulla stella.
lesson-latrunculi-6-done = Lì il tuo soldato è al sicuro, finché un nemico non arriva a chiudere una nuova trappola.
lesson-latrunculi-7-title = Attenzione!
lesson-latrunculi-7-idea = Prima di ogni mossa, chiediti che cosa può catturare il nemico.
lesson-latrunculi-7-task = Un tuo soldato è in pericolo. Salvalo.
lesson-latrunculi-7-done = Dal centro della tavola i soldati raggiungono quasi ogni scontro.
lesson-latrunculi-8-title = Pensa alla risposta
lesson-latrunculi-8-idea = Dopo una cattura, il tuo soldato può finire in trappola.
lesson-latrunculi-8-task = Cattura un soldato senza perderne nessuno.
lesson-latrunculi-8-done = Prima di catturare, guarda che cosa può riprendere il nemico.
lesson-latrunculi-9-title = Due minacce
lesson-latrunculi-9-idea = I soldati che collaborano possono minacciare due nemici insieme. Solo uno può scappare.
lesson-latrunculi-9-task = Metti in pericolo due nemici con una mossa.
lesson-latrunculi-9-done = Se un soldato scappa, puoi intrappolare l’altro.
lesson-latrunculi-10-title = Il dux
lesson-latrunculi-10-idea = In certe partite ogni esercito ha un capo con la stella, il dux. Per catturarlo, chiudi i quattro lati. Qui il bordo aiuta.
lesson-latrunculi-10-task = Cattura il dux nero.
lesson-latrunculi-10-done = Così vinci la partita. Un compagno accanto al dux lo avrebbe salvato.
lesson-latrunculi-11-title = Vincere
lesson-latrunculi-11-idea = Vinci se catturi tutti i nemici, o se il nemico non può muovere.
lesson-latrunculi-11-task = Lascia il Nero senza mosse.
lesson-latrunculi-11-done = Se per molto tempo nessuno cattura, è un pareggio. Nella partita veloce bastano poche catture per vincere.
lesson-latrunculi-12-title = La tua prima partita
lesson-latrunculi-12-idea = Catturane tre per primo.

lesson-scripta-1-title = La strada
lesson-scripta-1-idea = Le tue pedine sono le bianche. Tutti corrono dalla casella 1 alla 36. Ogni dado fa avanzare una pedina del suo numero.
lesson-scripta-1-task = Usa tutti e tre i dadi per portare una pedina sulla stella.
lesson-scripta-1-done = Tutti partono dalla casella 1, l’unica che si può condividere. Inizia il tiro più alto. I dadi uguali non danno premi.
lesson-scripta-2-title = Fai un blocco
lesson-scripta-2-idea = Puoi dividere i dadi tra le tue pedine. Due pedine su una casella fanno un blocco.
lesson-scripta-2-task = Fai un blocco sulla stella. Poi gioca l’ultimo dado.
lesson-scripta-2-done = Il nemico non può fermarsi sul tuo blocco, né superarlo.
lesson-scripta-3-title = Strada chiusa
lesson-scripta-3-idea = I blocchi nemici fermano anche te. Non puoi finirci sopra, né saltarli.
lesson-scripta-3-task = Solo una tua pedina può arrivare alla stella. Portala lì.
lesson-scripta-3-done = Se non puoi muovere, salti il turno. Se siete fermi tutti e due, chi è di turno può saltare i blocchi.
lesson-scripta-4-title = Colpita!
lesson-scripta-4-idea = Fermati su una pedina sola, e dovrà ripartire. Si dice «colpire una pedina scoperta».
lesson-scripta-4-task = Colpisci la pedina nera scoperta davanti a te. Gioca tutti i dadi.
lesson-scripta-4-done = Quella pedina ha perso tutti i passi che aveva fatto.
lesson-scripta-5-title = Rientrare
lesson-scripta-5-idea = Una pedina colpita aspetta sulla «barra» e deve rientrare subito. Un dado qualsiasi la mette sulla casella 1, e così è usato.
lesson-scripta-5-task = Rientra e arriva alla stella. A quale dado puoi rinunciare?
lesson-scripta-5-done = Rientra con il dado più basso. Un blocco nemico sulla casella 1 non ti fa rientrare.
lesson-scripta-6-title = Non si passa il turno
lesson-scripta-6-idea = Devi giocare più dadi che puoi, anche se non ti va. Qui ne hai solo due.
lesson-scripta-6-task = Gioca tutti e due i dadi. Quale pedina deve usare l’1?
lesson-scripta-6-done = Se non puoi giocare tutti i dadi, devi giocare i più alti possibili.
lesson-scripta-7-title = Al sicuro
lesson-scripta-7-idea = Una pedina scoperta è in pericolo se un nemico da dietro può raggiungerla. Coprila con un’altra o nascondila oltre un blocco.
lesson-scripta-7-task = Gioca in modo che nessun tiro possa colpirti.
lesson-scripta-7-done = Se devi lasciare una pedina scoperta, lasciala dove arrivano pochi tiri.
lesson-scripta-8-title = Costruisci un muro
lesson-scripta-8-idea = I blocchi sulle ultime righe chiudono la strada mentre vai a casa. Uno accanto all’altro, fanno un muro.
lesson-scripta-8-task = Fai un secondo blocco sulla stella. Poi gioca l’ultimo dado.
lesson-scripta-8-done = Quando un blocco deve avanzare, l’altro chiude ancora la strada.
lesson-scripta-9-title = Nessuno resta indietro
lesson-scripta-9-idea = Tutte le pedine devono arrivare. Una pila alta ferma sulla casella 1 ti fa perdere la corsa.
lesson-scripta-9-task = Porta via tutte e tre le pedine dalla casella 1.
lesson-scripta-9-done = Ora sono in viaggio, prima che il Nero possa rinchiuderle.
lesson-scripta-10-title = Di corsa a casa
lesson-scripta-10-idea = Conta a chi mancano meno passi. Se sei indietro, blocca e colpisci. Se sei molto avanti, come qui, corri.
lesson-scripta-10-task = Porta tutte le tue pedine sulle caselle da 31 a 36.
lesson-scripta-10-done = Quelle sei caselle sono la tua casa. Ora puoi portare fuori le pedine.
lesson-scripta-11-title = Portare fuori
lesson-scripta-11-idea = Con tutte le pedine a casa, un 1 porta fuori dalla casella 36, un 2 dalla 35 e così via. Dado troppo alto? Porta fuori quella più indietro.
lesson-scripta-11-task = Porta tutte e tre le pedine sulla stella e vinci.
lesson-scripta-11-done = Vince chi porta fuori per primo tutte le pedine. Se chi perde non ne ha nessuna fuori, la partita vale doppio.
lesson-scripta-12-title = La tua prima partita
lesson-scripta-12-idea = Fai correre tre pedine e portale fuori.
learn-advice = Come vincere
learn-advice-intro = Conosci le regole? Ogni idea ha tre posizioni per imparare, e poi tre enigmi.
task-advice = { $title }: parte { $number }
task-practice = { $title }: enigma { $number }
task-reply = Guarda: il Nero tira { $roll }, e gioca { $reply }.
advice-latrunculi-1-title = Prendi il centro
advice-latrunculi-1-idea = Un soldato al centro arriva in più posti. Da lì può minacciare due trappole.
advice-latrunculi-1-done = Dal centro, un solo soldato arrivava a due trappole. Il Nero non poteva evitarle entrambe.
advice-latrunculi-2-title = Solo sul bordo
advice-latrunculi-2-idea = Un soldato solo sul bordo è una preda facile. Caccia quello del nemico, e porta il tuo da un amico.
advice-latrunculi-2-done = Da solo sul bordo, un soldato ha poche vie di fuga e nessuno che lo aiuti.
advice-latrunculi-3-title = Guarda prima di catturare
advice-latrunculi-3-idea = Una cattura lascia due caselle vuote. Un nemico può usarle per intrappolarti?
advice-latrunculi-3-done = Un’altra cattura avrebbe aperto una linea al Nero. La tua no.
advice-latrunculi-4-title = Meglio in coppia
advice-latrunculi-4-idea = Metti due soldati fianco a fianco. Si proteggono e possono minacciare due nemici insieme.
advice-latrunculi-4-done = La coppia ha fatto ciò che un soldato da solo non poteva.
advice-latrunculi-5-title = Scambia con un piano
advice-latrunculi-5-idea = In uno scambio ognuno perde un soldato. Scambia solo se poi ti aiuta. Se no, cerca una mossa migliore.
advice-latrunculi-5-done = Uno per uno non fa guadagnare nulla. Conta quello che puoi fare dopo.
advice-latrunculi-6-title = Tutte e cinque le idee
advice-latrunculi-6-idea = Qui può servire ognuna delle cinque idee. Quali?
advice-latrunculi-6-done = Ci è voluta più di un’idea, come in una partita vera.
advice-scripta-1-title = Chiudi la strada
advice-scripta-1-idea = Un blocco sulle ultime righe chiude la strada. Due vicini fanno un muro.
advice-scripta-1-done = Chi è dietro il tuo blocco deve aspettare finché resta in piedi.
advice-scripta-2-title = Sola, ma al sicuro
advice-scripta-2-idea = Copri una pedina sola con un’altra. Se non puoi, lasciala dove arrivano pochi tiri.
advice-scripta-2-done = Prima di giocare, chiediti quali tiri possono colpirti.
advice-scripta-3-title = Lascia la partenza
advice-scripta-3-idea = Una pila alta sulla casella 1 ti costa la corsa. Un blocco nero lì davanti le rinchiude tutte.
advice-scripta-3-done = Le pedine che partono presto non restano chiuse alla partenza.
advice-scripta-4-title = Se sei avanti, corri
advice-scripta-4-idea = Sei molto avanti? Lascia il tuo blocco e corri a casa.
advice-scripta-4-done = Prima sono tutte a casa, prima puoi portarle fuori.
advice-scripta-5-title = Conta i passi
advice-scripta-5-idea = Chi ha meno passi da fare? Se sei indietro, colpisci. Se no, non rischiare.
advice-scripta-5-done = Il conto ti dice quando devi colpire e quando no.
advice-scripta-6-title = Tutte e cinque le idee
advice-scripta-6-idea = Qui può servire ognuna delle cinque idee. Quali?
advice-scripta-6-done = Ci è voluta più di un’idea, come in una partita vera.
demand-save = Un tuo soldato è in pericolo. Muovi in modo che nessuno finisca in trappola.
demand-cut = Fai un blocco sulla strada del Nero.
demand-wall = Fai un muro sulla strada del Nero: due blocchi vicini.
demand-risk = Nessuna mossa è del tutto sicura. Trova quella che meno tiri possono colpire.
demand-clear = Porta via dalla casella 1 più pedine che puoi.
demand-steps = Passi da fare: tu { $count }, il Nero { $other }.
demand-run = Portale tutte a casa, al sicuro.
demand-lead = Finisci il turno in testa, rischiando il meno possibile.
lesson-piso-1-title = Mettere
lesson-piso-1-idea = All’inizio la tavola è vuota. A turno si mette una pedina su una casella vuota.
lesson-piso-1-task = Tocca la stella per metterci un soldato.
lesson-piso-1-done = Mettendo non si cattura. Ma quando ci saranno tutte, un passo in d4 chiuderà la trappola.
lesson-piso-2-title = Nell’angolo
lesson-piso-2-idea = Le pedine muovono di una sola casella. Qui l’angolo non è sicuro: due soldati accanto intrappolano chi ci sta.
lesson-piso-2-task = Cattura il soldato in a6.
lesson-piso-2-done = Vinci quando al nemico resta una sola pedina.
lesson-piso-3-title = Non subito indietro
lesson-piso-3-idea = Il tuo soldato in d3 è appena arrivato da d4. Una pedina non può tornare subito indietro.
lesson-piso-3-task = Cattura il soldato in c4.
lesson-piso-3-done = Se per molto nessuno cattura, o una parte non può muovere, vince l’esercito più grande.
lesson-seneca-1-title = Saltare
lesson-seneca-1-idea = Si gioca come in Pisone. Ma un soldato può anche saltare un compagno e continuare, persino girando.
lesson-seneca-1-task = Porta il soldato da a1 alla stella.
lesson-seneca-1-done = Tre salti in una mossa. Un nemico non si salta mai.
lesson-seneca-2-title = Un prigioniero
lesson-seneca-2-idea = Un soldato intrappolato non è catturato subito. Resta sulla tavola come prigioniero, e non può muovere.
lesson-seneca-2-task = Intrappola il soldato in c4.
lesson-seneca-2-done = Le catene indicano le sue due guardie. Lo togli all’inizio del tuo prossimo turno.
lesson-seneca-3-title = Uno alla volta
lesson-seneca-3-idea = Togli un solo prigioniero per turno, e poi muovi. Se una guardia se ne va, il suo prigioniero è libero.
lesson-seneca-3-task = Tocca il prigioniero in b4. Poi vai sulla sua casella.
lesson-seneca-3-done = L’altro prigioniero è ancora sorvegliato, e aspetta il tuo prossimo turno.
lesson-seneca-4-title = Liberalo!
lesson-seneca-4-idea = Il tuo soldato in c4 è prigioniero. Una guardia intrappolata non può tenere nessuno.
lesson-seneca-4-task = Libera il tuo soldato.
lesson-seneca-4-done = Ora la guardia è tua prigioniera. Un soldato liberato può persino chiudere subito una trappola.
lesson-bell-1-title = Due alla volta
lesson-bell-1-idea = All’inizio la tavola è vuota. A ogni turno metti due soldati.
lesson-bell-1-task = Metti un soldato sulla stella e uno dove vuoi.
lesson-bell-1-done = Il dux si mette per ultimo. Poi le pedine muovono di una casella alla volta.
lesson-bell-2-title = Muovi ancora
lesson-bell-2-idea = La pedina che cattura deve muovere ancora, nello stesso turno. Anche quel passo può catturare.
lesson-bell-2-task = Cattura due soldati in un turno.
lesson-bell-2-done = Il turno finisce con un passo che non cattura. Scegline uno sicuro.
lesson-bell-3-title = Il dux salta
lesson-bell-3-idea = Il dux può saltare un nemico. Il salto non cattura, ma l’arrivo può chiudere una trappola.
lesson-bell-3-task = Cattura il soldato in d3 e finisci il turno.
lesson-bell-3-done = Attento al tuo dux: si può catturare come ogni soldato.
lesson-bell-4-title = L’angolo aiuta
lesson-bell-4-idea = Una casella d’angolo chiude una trappola, come un tuo soldato.
lesson-bell-4-task = Cattura il soldato in b6 e finisci il turno.
lesson-bell-4-done = Perciò tieni le tue pedine lontane dalle caselle accanto a un angolo.
lesson-kowalski-1-title = Nell’angolo
lesson-kowalski-1-idea = Le pedine scorrono quanto vogliono. Qui due nemici accanto intrappolano un soldato nell’angolo.
lesson-kowalski-1-task = Cattura il soldato in a6.
lesson-kowalski-1-done = Se catturi tutti i soldati, vinci. Il dux non è mai catturato.
lesson-kowalski-2-title = Bloccato
lesson-kowalski-2-idea = Un dux senza caselle vuote accanto ha perso, se un vicino è nemico. Anche i suoi soldati gli sono d’intralcio.
lesson-kowalski-2-task = Blocca il dux nero.
lesson-kowalski-2-done = È bastato un soldato. Lascia sempre spazio al tuo dux.
lesson-ostia-1-title = Dalla A alla E
lesson-ostia-1-idea = La strada segue le lettere dalla A alla E. Alla fine di una riga, la linea con la freccia mostra dove continua.
lesson-ostia-1-task = Usa tutti e tre i dadi per portare una pedina sulla stella.
lesson-ostia-1-done = Le sei lettere E sono la tua casa. Da lì porti fuori le pedine.
lesson-ostia-2-title = Prima tutte dentro
lesson-ostia-2-idea = Le pedine aspettano fuori. Un 3 ne fa entrare una sulla casella 3, e così via. Devono entrare tutte prima di superare la 12.
lesson-ostia-2-task = Raggiungi la stella. Di quale dado puoi fare a meno?
lesson-ostia-2-done = Quando sono entrate tutte, la strada resta aperta anche se una viene colpita.
lesson-ostia-3-title = Oltre il blocco
lesson-ostia-3-idea = Non puoi fermarti su un blocco nemico. Ma qui puoi superarlo.
lesson-ostia-3-task = Usa tutti e tre i dadi per portare una pedina sulla stella.
lesson-ostia-3-done = Un blocco ferma poco. Tanti di fila sono difficili da superare.
lesson-tabula-1-title = Due righe
lesson-tabula-1-idea = Un 3 fa entrare una pedina sulla 3, e così via. Nessuna supera la casella 12 finché non sono tutte dentro. I blocchi si superano.
lesson-tabula-1-task = Raggiungi la stella. Di quale dado puoi fare a meno?
lesson-tabula-1-done = La strada percorre una riga e torna per l’altra fino alla casella 24.
lesson-tabula-2-title = Più vicino a casa
lesson-tabula-2-idea = La tua casa va dalla casella 19 alla 24. Un 1 porta fuori dalla 24, un 2 dalla 23 e così via.
lesson-tabula-2-task = Porta tutte e tre le pedine sulla stella e vinci.
lesson-tabula-2-done = Qui puoi anche usare un dado per muovere dentro casa, invece di portare fuori.
lesson-tabula-3-title = Il tiro di Zenone
lesson-tabula-3-idea = Una poesia di Agazia racconta che l’imperatore Zenone tirò 2, 5 e 6. Hai le sue pedine, secondo la lettura abituale della poesia.
lesson-tabula-3-task = Trova l’unico modo di giocare tutti e tre i dadi.
lesson-tabula-3-done = Conta gli anelli: otto pedine di Zenone sono scoperte, come dice la poesia. Anche un imperatore obbedisce ai dadi.

## Why a try is wrong. $places is a square, "point 8", or a list of them.

miss-reach = Nessuna tua pedina è arrivata in { $places }.
miss-block = Per un blocco servono due tue pedine in { $places }.
miss-leave =
    { $count ->
        [one] C’è ancora 1 pedina in { $places }.
       *[other] Ci sono ancora { $count } pedine in { $places }.
    }
miss-capture =
    { $count ->
        [0] Questa mossa non chiude trappole. Un nemico da solo deve stare tra due tuoi soldati.
        [one] Così catturi solo 1 soldato. Puoi fare di più.
       *[other] Così catturi solo { $count } soldati. Puoi fare di più.
    }
miss-pair = Il soldato in { $places } ha un amico accanto. Una coppia non si cattura lungo quella linea.
miss-edge = Dietro { $places } c’è solo il bordo, e il bordo non aiuta.
miss-in-corner = Questa mossa non chiude trappole. Per intrappolare un soldato nell’angolo, occupa le due caselle accanto.
miss-by-corner = Questa mossa non chiude trappole. Qui un angolo può essere un lato della trappola.
miss-dux = Il dux è ancora libero dal lato di { $places }.
miss-free = Il tuo soldato è ancora prigioniero. Intrappola una delle guardie incatenate a lui.
miss-hit = Non hai colpito niente. Un tuo passo deve finire proprio sulla pedina scoperta.
miss-more-hits = Così colpisci, ma puoi colpire di più.
miss-threaten =
    { $count ->
        [0] Da lì non minacci nessuno. Vai accanto a un nemico che un compagno può chiudere dall’altro lato.
       *[other] Così minacci un solo soldato, che può scappare.
    }
miss-home = Non tutte le tue pedine sono arrivate alla casella 31.
miss-win = Così non vinci. Il Nero ha ancora una via di scampo.
miss-bear-off =
    Così non vinci. Devi ancora portare fuori { $count ->
        [one] 1 pedina
       *[other] { $count } pedine
    }.
miss-blot = Ora il Nero può colpirti in { $places }, con il { $count }% dei tiri.
miss-blots =
    Così { $count ->
        [one] resta 1 pedina sola
       *[other] restano { $count } pedine sole
    }, e non { $other }.
miss-cut = Nessun tuo blocco chiude la strada al Nero.
miss-wall = Non hai due blocchi vicini davanti al Nero. Un muro regge più di un blocco solo.
miss-risk = Il Nero può colpirti in { $places }, con il { $count }% dei tiri. Puoi scendere al { $other }%.
miss-shut-in =
    { $count ->
        [one] Resta 1 pedina sulla casella 1.
       *[other] Restano { $count } pedine sulla casella 1.
    } Il Nero può chiudere l’uscita.
miss-clear =
    { $count ->
        [one] Resta 1 pedina sulla casella 1.
       *[other] Restano { $count } pedine sulla casella 1.
    } Ne possono partire di più.
miss-run =
    { $count ->
        [one] Manca 1 passo per avere tutte a casa.
       *[other] Mancano { $count } passi per avere tutte a casa.
    }
miss-lead = Ti mancano { $count } passi, e al Nero { $other }. Così non passi in testa.
miss-escapes = Dopo { $move }, il Nero gioca { $reply } e il soldato in { $places } scappa.
miss-defended = Dopo { $move }, il Nero ha tempo per { $reply }, e non riesci più a catturare abbastanza.

## Puzzles

puzzles-grade-1 = Facili
puzzles-grade-2 = Medi
puzzles-grade-3 = Difficili
puzzle-title = Enigma { $number }
puzzle-gain =
    { $count ->
        [one] Guadagna un soldato
       *[other] Guadagna { $count } soldati
    } { $moves ->
        [one] con una mossa.
       *[other] in { $moves } mosse.
    }
puzzle-side = Giochi con il Bianco.
puzzle-gain-note = I soldati che perdi vengono sottratti.
puzzle-win =
    { $moves ->
        [one] Vinci la partita con una mossa.
       *[other] Vinci la partita in { $moves } mosse.
    }
mistake-title = Dalla tua partita
mistake-played = Qui hai giocato { $move }, ma c’era di meglio. Negli enigmi sei sempre il Bianco.
mistakes-title = Impara dai tuoi errori
mistakes-left =
    { $count ->
        [0] Tutti risolti
        [one] 1 da risolvere
       *[other] { $count } da risolvere
    }
mistakes-made =
    { $count ->
        [one] 1 enigma da questa partita
       *[other] { $count } enigmi da questa partita
    }
mistakes-kept = Restano gli ultimi { $count }
puzzle-safe = Muovi in modo che non possano colpirti, qualunque tiro esca.
puzzle-best = Trova la mossa migliore con questi dadi.
puzzle-chances = Con la tua mossa vinci circa il { $own } delle partite. Con la migliore, il { $best }.
daily-note = Uguale per tutti, da uno dei due giochi
daily-done = Risolto oggi
daily-days =
    Finora { $count ->
        [one] 1 giorno
       *[other] { $count } giorni
    }
daily-share = Condividi
daily-result =
    { $count ->
        [one] Risolto al primo tentativo!
       *[other] Risolto in { $count } tentativi.
    }
daily-result-helped =
    { $count ->
        [one] Risolto al primo tentativo,
       *[other] Risolto in { $count } tentativi,
    } { $hints ->
        [one] con un aiuto.
       *[other] con { $hints } aiuti.
    }
puzzles-next = Prossimo enigma
puzzles-fitting = Più migliori, più diventano difficili.
puzzles-rating = Il tuo punteggio negli enigmi
puzzles-rating-guess = Una prima stima
puzzles-rating-is = Il tuo punteggio: { $rating }
puzzles-rating-finding = Cerchiamo il tuo livello
puzzles-tried = Enigmi provati: { $tried } su { $count }
puzzles-guess-note = I primi enigmi ci aiutano a trovare quelli adatti a te, perciò all’inizio il numero fa dei salti. Chiedi un aiuto quando vuoi.
puzzles-rating-note = Il tuo punteggio sale se risolvi un nuovo enigma al primo tentativo, senza aiuto. Se no scende, e l’enigma torna più tardi.
puzzles-in-class = Finché questo dispositivo è in una classe, gli enigmi non danno punteggio.
puzzles-all-tried = Li hai provati tutti! Ora tornano di nuovo.
puzzles-too-hard = Troppo difficile
puzzles-put-off = Non fa niente. Potrai riprovare quell’enigma più tardi.
puzzles-passed-over = L’enigma precedente ha abbassato il tuo punteggio di { $count }. Tornerà più tardi.
puzzles-second-chance = Seconda occasione
puzzles-solved-before = Già risolto
puzzles-missed = sbagliato
puzzles-due =
    { $count ->
        [one] 1 enigma che hai sbagliato
       *[other] { $count } enigmi che hai sbagliato
    }
puzzles-more = Mostra altri
run-title = Corsa di tre minuti
run-invitation = Quanti riesci a risolverne?
run-rules =
    Risolvi più enigmi che puoi. All’inizio sono facili, poi sempre più difficili.
    Una mossa sbagliata o «Troppo difficile» costa { $seconds } secondi.
    Se passi a un’altra app o scheda, l’orologio ti aspetta.
run-start = Via
run-again = Nuova corsa
run-pause = Pausa
run-paused = In pausa
run-go-on = Continua
run-time-left = Tempo rimasto: { $time }
run-solved =
    { $count ->
        [one] risolto
       *[other] risolti
    }
run-missed = Non proprio. Perdi { $seconds } secondi.
run-loading = Il prossimo enigma sta arrivando. L’orologio aspetta.
run-over = Tempo scaduto!
run-last = La tua ultima corsa
run-best = Il tuo record: { $count }
run-new-best = È il tuo nuovo record!
run-look-again = Riguarda un enigma, senza orologio:
themes-title = Allenati su un tema
themes-note = Le barre mostrano quanti ne hai risolti di recente al primo tentativo.
theme-is-weak = Da allenare
theme-is-strong = Il tuo forte
theme-title = Tema
theme-named = Il tema è «{ $name }». { $idea }
theme-all = Tutti gli enigmi
theme-double-trap = Doppia trappola
theme-double-trap-idea = Una sola mossa chiude più di una trappola.
theme-right-capture = La cattura giusta
theme-right-capture-idea = Cattura in modo che il Nero non possa riprendersi un soldato.
theme-chain = Cattura e continua
theme-chain-idea = La prima cattura è solo l’inizio.
theme-fork = Due minacce
theme-fork-idea = Minaccia due soldati insieme. Il Nero non può parare tutto.
theme-hunt = La caccia
theme-hunt-idea = Minaccia un soldato. Qualunque cosa faccia il Nero, ci rimette.
theme-quiet-move = La mossa tranquilla
theme-quiet-move-idea = La prima mossa non cattura e non minaccia niente di nuovo. Prepara.
theme-luring = L’esca
theme-luring-idea = Offri un soldato. Chi lo prende cade in trappola.
theme-rescue = Il salvataggio
theme-rescue-idea = Una tua pedina è in pericolo. Dopo la mossa giusta, nessuna.
theme-shutting-out = Chiudere la strada
theme-shutting-out-idea = Dopo, il Nero non può muovere, qualunque cosa dicano i dadi.
theme-hit = Il colpo
theme-hit-idea = Rimanda una pedina nera alla partenza.
theme-block = Il blocco
theme-block-idea = Fai un blocco dove il Nero deve ancora passare.
theme-safety = Restare al sicuro
theme-safety-idea = Avanza senza lasciare niente che un tiro possa colpire.
theme-bold-play = Giocare con coraggio
theme-bold-play-idea = La mossa migliore lascia una pedina che può essere colpita. Vale il rischio.

## Hints, and why a move is good

hint-thinking = L’allenatore sta pensando…
hint-piece = Guarda la tua pedina in { $place }. Premi ancora Aiuto per vedere la mossa.
hint-clue = La tua pedina in { $place } ha una buona mossa.
hint-clue-wait = Comincia da una pedina in riserva.
hint-clue-bar = Comincia dalla pedina colpita.
hint-no-clue = Qui c’è una buona mossa.
hint-again = Premi ancora Aiuto per vedere la mossa.
hint-one-way = Una buona mossa: { $move }.
hint-rival = Ogni altra mossa è peggiore.
hint-best = La migliore: { $move }.
hint-undo-first = Prima annulla i tuoi passi.
hint-failed = L’allenatore non si è avviato. Riprova.
why-wins =
    Così vinci la partita { $count ->
        [one] subito
       *[other] in { $count } mosse
    }.
why-only = Non ci sono altre mosse.
why-gains =
    Così dovresti guadagnare { $count ->
        [one] un soldato
       *[other] { $count } soldati
    } in { $other ->
        [one] 1 mossa
       *[other] { $other } mosse
    }.
why-bears-off =
    Così porti fuori { $count ->
        [one] una pedina
       *[other] { $count } pedine
    } in più.
why-blocks = Così c’è un blocco sulla loro strada in { $places }.
why-captures =
    { $count ->
        [one] Così catturi il soldato in { $places }.
       *[other] Così catturi { $count } soldati.
    }
why-holds =
    Così imprigioni { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }.
why-threatens =
    { $count ->
        [one] Così minacci la pedina in { $places }.
       *[other] Così minacci le pedine in { $places }.
    }
why-releases =
    Così liberi { $count ->
        [one] il prigioniero
       *[other] i prigionieri
    } in { $places }.
why-saves =
    Così salvi { $count ->
        [one] la pedina
       *[other] le pedine
    } in { $places }, che il { $side } minaccia.
why-parries = Così impedisci che il { $side } vinca un soldato con { $reply }.
why-crosses = Così porti una pedina oltre la metà, il che presto può decidere. Ne avrai { $count }, il { $side } { $other }.
why-besieges = Così stringi il dux in { $places }. Lati ancora liberi: { $count }.
why-guards =
    Così proteggi { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }, dove il { $side } ha mezza trappola.
why-prepares = Così prepari { $next }, che minaccerebbe { $places }.
why-half-traps = Così tendi mezza trappola in { $places }. Un soldato dall’altro lato la chiuderebbe.
why-shuts-in =
    Così chiudi { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }, senza caselle dove andare.
why-frees =
    Così liberi { $count ->
        [one] il soldato bloccato
       *[other] i soldati bloccati
    } in { $places }.
why-screens =
    Così il { $side } non raggiunge più i due lati { $count ->
        [one] del tuo soldato
       *[other] dei tuoi soldati
    } in { $places }.
why-aims =
    Così prendi di mira { $places }. Potrai raggiungere i due lati di { $count ->
        [one] quel soldato
       *[other] quei soldati
    }.
why-cramps = Così le mosse possibili del { $side } scendono da { $other } a { $count }.
why-supports =
    Così dai un amico { $count ->
        [one] al soldato solo
       *[other] ai soldati soli
    } in { $places }.
why-ground = Così il tuo esercito ha più spazio: { $count } caselle, invece di { $other }.
why-room = Così apri linee al tuo esercito: { $count } mosse possibili, invece di { $other }.
why-shields =
    Così metti al sicuro { $count ->
        [one] il tuo soldato
       *[other] i tuoi soldati
    } in { $places }. Gli amici o il bordo impediranno ogni trappola.
why-hunts =
    Così ti avvicini { $count ->
        [one] al soldato solo
       *[other] ai soldati soli
    } in { $places }.
why-forestalls = Così le mosse con cui il { $side } può minacciare scendono da { $other } a { $count }.
why-builds-up = Così prepari un attacco. Avrai { $count } modi di minacciare, invece di { $other }.
why-middle = Così occupi il centro, in { $places }. Da lì un soldato può aiutare da ogni lato.
why-joins = Così avvicini alla lotta il soldato in { $places }. Passi dal nemico: { $count }, invece di { $other }.
why-takes-off =
    Così porti fuori { $count ->
        [one] una pedina
       *[other] { $count } pedine
    }.
why-makes-block = Così fai un blocco in { $places }, davanti a { $count } delle pedine del { $side }.
why-keeps-block = Così tieni il tuo blocco in { $places }, davanti a { $count } delle pedine del { $side }.
why-stays = Così tieni { $count } pedine in { $places }, perché il tuo blocco duri.
why-lets-run = Così lasci correre il { $side }, che dovrà aprire prima il blocco in { $places }. I tuoi blocchi sulla sua strada: { $count }, invece di { $other }.
why-safe = Così il { $side } non può colpire con nessun tiro.
why-rescues = Così metti al sicuro la tua pedina in { $places }. Ora la colpirebbe il { $count }% dei tiri.
why-low-risk = Così limiti il rischio: il { $side } potrà colpire con il { $count }% dei tiri.
why-small-stake = Così rischi poco: nessuna pedina oltre { $places } può essere rimandata indietro.
why-hinders = Così freni il { $side }: il { $count }% dei suoi tiri non si potrà giocare per intero.
why-enters =
    Così fai entrare { $count ->
        [one] una pedina
       *[other] { $count } pedine
    }. Ancora in riserva: { $other }.
why-holds-back =
    Tieni { $count ->
        [one] una pedina
       *[other] { $count } pedine
    } in riserva: lì non si viene colpiti.
why-opens-gate = Così fai entrare l’ultima pedina in riserva, e puoi andare oltre { $places }.
why-spare-moves = Così ti tieni mosse di scorta. Con il { $count }% dei tuoi prossimi tiri, il blocco in { $places } può restare.
why-takes-aim = Così prendi la mira. Se il { $side } resta fermo, colpisci con il { $count }% dei prossimi tiri.
why-builds = Così prepari un blocco: il { $count }% dei tuoi prossimi tiri potrebbe farne uno nuovo.
why-slips-past = Così è più difficile chiuderti. Il { $side } potrà farti un nuovo blocco con il { $count }% dei tiri.
why-stays-free = Così resti in movimento: il { $count }% dei tuoi prossimi tiri si può giocare per intero.
why-few-blots = Così tieni unite le pedine. Restano sole sulla strada del { $side }: { $count }.
why-heads-home = Così affretti verso casa le ultime pedine. Passi finché ci sono tutte: { $count }.
why-fastest = Così ricavi più passi da questo tiro. Passi che mancano: { $count }.
why-brings-up =
    Così fai avanzare { $count ->
        [one] una pedina
       *[other] { $count } pedine
    } da { $places }, il tuo posto più arretrato.
why-waits = Così lasci una pedina in agguato in { $places }, dietro a { $count } delle pedine del { $side }.
why-closes-ranks = Così le pedine non ancora a casa restano vicine, tra { $places }, e possono aiutarsi.
why-unclear = L’allenatore la preferisce, senza un motivo semplice.
why-hits = Così colpisci in { $places }.

## What is wrong with $move. $side is the opponent, and $reply is its answer.

fault-loses-game =
    Dopo { $move }, il { $side } può giocare { $reply } e vincere { $count ->
        [one] subito
       *[other] in { $count } mosse
    }.
fault-misses-win =
    { $move } manca una vittoria in { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }.
fault-taken =
    Dopo { $move }, il { $side } può giocare { $reply } e catturare { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }.
fault-held =
    Dopo { $move }, il { $side } può giocare { $reply } e imprigionare { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }.
fault-loses =
    Dopo { $move }, il { $side } può giocare { $reply } e dovrebbe guadagnare { $count ->
        [one] un soldato
       *[other] { $count } soldati
    } in { $other ->
        [one] 1 mossa
       *[other] { $other } mosse
    }.
fault-misses-capture =
    { $move } perde l’occasione di intrappolare { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }.
fault-misses-gain =
    { $move } manca un modo di guadagnare { $count ->
        [one] un soldato
       *[other] { $count } soldati
    } in { $other ->
        [one] 1 mossa
       *[other] { $other } mosse
    }.
fault-exposed =
    Dopo { $move }, il { $side } può intrappolare { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }.
fault-threatened = Dopo { $move }, il { $side } può giocare { $reply } e minacciare { $places }.
fault-misses-threat = { $move } perde l’occasione di minacciare { $places }.
fault-half-trapped = { $move } lascia { $places } in mezza trappola, con un nemico da un lato e un vuoto dall’altro.
fault-loose =
    { $move } lascia { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places } senza amici accanto.
fault-cramped = { $move } lascia all’esercito { $count } mosse possibili. La mossa migliore ne lascia { $other }.
fault-roomy = Dopo { $move }, il { $side } ha { $count } mosse possibili. Dopo la mossa migliore, solo { $other }.
fault-ground = Presto potrebbero decidere le pedine oltre la metà. { $move } ne lascia { $count }, la mossa migliore { $other }.
fault-bears-off =
    { $move } porta fuori { $count ->
        [one] una pedina
       *[other] { $count } pedine
    } in meno del possibile.
fault-misses-hit = { $move } manca il colpo in { $places }.
fault-risk = Dopo { $move }, il { $side } può colpire con il { $count }% dei tiri. Dopo la mossa migliore, con il { $other }%.
fault-stake = Dopo { $move }, il { $side } può colpire in { $places } con il { $count }% dei tiri. La mossa migliore non rischia pedine così avanti.
fault-frees = Dopo { $move }, il { $side } non può usare tutti i dadi nel { $count }% dei tiri. Dopo la mossa migliore, nel { $other }%.
fault-stuck-side = Così il { $side } si intralcia da solo.
fault-stuck = Dopo { $move }, il { $count }% dei prossimi tiri dello stesso colore non si potrebbe giocare per intero. Dopo la mossa migliore, il { $other }%.
fault-no-block = { $move } non lascia un blocco in { $places }, dove il { $side } deve ancora passare.
fault-loosens = { $move } lascia { $count } pedine in { $places }, dove trattengono l’avversario. La mossa migliore ne tiene { $other }.
fault-opens = Dopo { $move }, il { $count }% dei prossimi tiri costringerebbe ad aprire il blocco in { $places }. Dopo la mossa migliore, il { $other }%.
fault-hurries = { $move } consuma { $count } passi più della mossa migliore, così il blocco in { $places } dovrà aprirsi prima.
fault-idle-blocks =
    Il blocco in { $places } ferma già tutte le pedine del { $side }. { $move } impegna pedine in { $count ->
        [one] un altro blocco
       *[other] altri { $count } blocchi
    }, e la mossa migliore in { $other }.
fault-stand-off =
    Il { $side } lascia il blocco in { $places } solo se deve muovere. { $move } gli lascia davanti { $count ->
        [one] un blocco
       *[other] { $count } blocchi
    }, così il { $side } può aspettare. La mossa migliore ne lascia { $other }.
fault-no-aim = Dopo { $move }, il { $count }% dei prossimi tiri potrebbe colpire, se il { $side } restasse fermo. Dopo la mossa migliore, il { $other }%.
fault-no-builders = Dopo { $move }, il { $count }% dei prossimi tiri potrebbe fare un nuovo blocco davanti al { $side }. Dopo la mossa migliore, il { $other }%.
fault-cut-off = Dopo { $move }, il { $side } può fermare una pedina con un nuovo blocco nel { $count }% dei tiri. Dopo la mossa migliore, nel { $other }%.
fault-gate = { $move } ne lascia { $count } in riserva, e nessuna pedina può andare oltre { $places } finché non entrano tutte. La mossa migliore ne lascia { $other }.
fault-blots =
    { $move } lascia { $count ->
        [one] una pedina sola
       *[other] { $count } pedine sole
    } sulla strada del { $side }, in pericolo più tardi. La mossa migliore ne lascia { $other }.
fault-not-home = { $move } spende passi dentro casa. Mancano { $count } passi perché tutte siano a casa, e dopo la mossa migliore { $other }.
fault-slow = Dopo { $move } mancano { $count } passi. Dopo la mossa migliore, { $other }.
fault-behind =
    { $move } lascia indietro { $count ->
        [one] 1 pedina
       *[other] { $count } pedine
    } in { $places }. La mossa migliore ne lascia { $other }.
fault-unclear = Per l’allenatore { $move } vale meno, ma non c’è un motivo semplice.

## Pieces in danger

dangers-none = Nessuna pedina è in pericolo.
dangers-threatened = Il { $side } può perdere: { $places }.
dangers-chances = Un nuovo tiro può colpire il { $side }: { $places }.
dangers-chance = { $place }, { $ways } su { $throws }

## The best moves of a position

button-to-game = Torna alla partita
ranking-bar = Chi è in vantaggio: il { $side } ha il { $share } della barra
ranking-soldiers = Vantaggio del { $side }, in soldati
ranking-chances = Probabilità che vinca il { $side }, circa
ranking-win = vince in { $count }
ranking-loss = perde in { $count }
ranking-nothing = Qui non ci sono mosse da fare.
ranking-pass = nessuna mossa

## The review of a game

review-title = Analisi della partita
review-working = Guardo la mossa { $number } di { $count }…
review-graph = Un grafico di chi era in vantaggio. Sotto è spiegato a parole.
review-in-words = Il grafico a parole
review-stretch-ahead = Mosse da { $first } a { $last }: il { $side } era in vantaggio.
review-stretch-level = Mosse da { $first } a { $last }: più o meno pari.
review-accuracy = Precisione
review-inaccuracy-count = Piccole sviste
review-mistake-count = Errori
review-blunder-count = Errori gravi
review-next = Prossimo errore
review-report = Resoconto
review-no-slips = Nessun errore
review-tools = Strumenti
review-to-board = Torna alla tavola
review-coming = Mossa seguente:
review-made = Appena giocata:
review-moments = Le mosse che hanno contato di più
review-accuracy-note = La precisione conta anche le perdite troppo piccole per essere segnate.
review-clean-own = Nessuna delle tue mosse era tanto cattiva da segnarla. Le piccole perdite si sommano, e la precisione le conta.
review-clean = Nessuna mossa era tanto cattiva da segnarla. Le piccole perdite si sommano, e la precisione le conta.
review-move = Mossa { $number }: { $name }
review-better = Migliore: { $move }
review-key = La freccia verde continua è la mossa migliore. Quella rossa a puntini è la mossa giocata.
review-again = Riprovala
turning-title = Il punto di svolta
turning-move = La partita è girata contro il { $own } alla mossa { $count }.
turning-stretch = La partita è sfuggita al { $own } tra la mossa { $count } e la { $other }.
turning-bad-roll = La partita è girata alla mossa { $count }, con un brutto tiro del { $own }.
turning-good-roll = La partita è girata alla mossa { $count }, con un tiro fortunato del { $side }.
turning-gave-up = Il { $own } si è arreso dopo la mossa { $count }, prima che la partita girasse. Valeva la pena continuare.
turning-start = Il { $own } era molto indietro fin dalla prima mossa, e non ha mai recuperato.
turning-costliest = La mossa { $number } è costata di più.
turning-go = Vai alla mossa { $number }
lost-soldiers =
    Il { $own } ha perso { $count ->
        [one] il soldato
       *[other] i soldati
    } in { $places }.
lost-trade = Soldati persi: { $count }. Soldati catturati: { $other }.
lost-room = Le mosse possibili dell’esercito sono scese da { $other } a { $count }.
lost-middle = Hanno deciso le pedine oltre la metà: { $count } contro { $other }.
lost-dux = Poi il dux è stato rinchiuso.
lost-chances = La probabilità di vincere del { $own } è scesa da circa { $other }% a { $count }%.
lost-by-plays = La probabilità di vincere è scesa da circa { $other }% a { $count }%, soprattutto per le mosse.
lost-by-dice = La probabilità di vincere è scesa da circa { $other }% a { $count }%, soprattutto per i dadi.
lost-hits =
    { $count ->
        [one] Una pedina è stata colpita
       *[other] { $count } pedine sono state colpite
    }. Passi persi: { $other }.
lost-dice = Passi dei dadi che non si sono potuti giocare: { $count }.
lost-title = Terreno perso, dopo la mossa { $number }
lost-ground = Il { $own } aveva tenuto { $other } caselle, e ora solo { $count }. Quelle perse sono tratteggiate.
lost-key = Tieni una casella se ci stai sopra, o se le sei più vicino del nemico.
lost-road = Il { $own } è stato colpito in { $places }. Quella pedina ha perso tutta la strada tratteggiata.
lost-way = Il blocco in { $places } ha chiuso la strada tratteggiata a { $count } delle pedine del { $own }.
review-luck-title = Fortuna o bravura?
review-player = Giocatore
review-luck = Per i dadi
review-skill = Per gli errori
review-luck-note = Ogni numero somma tutte le salite e le discese della probabilità di vincere, quindi può superare 100. Sono stime dell’allenatore.
review-by-luck = I dadi hanno contato più delle mosse. Hanno aiutato il { $side }.
review-by-skill = Le mosse hanno contato più dei dadi. Il { $side } ha giocato meglio.

## History. Keep every fact as it is, and add none.

history-known = Che cosa sappiamo
history-guessed = Che cosa è un’ipotesi
history-modern = Che cosa è moderno
history-sources = Fonti
history-latrunculi-intro = Il nome significa «il gioco dei soldatini», o dei mercenari. Si giocava in tutto il mondo romano.
history-latrunculi-known = Le regole complete sono andate perdute, ma gli scrittori romani ci danno quattro indizi: una tavola a quadretti, due colori, mosse in linea retta e la cattura tra due nemici.
history-latrunculi-capture = La trappola di Ovidio: una pedina tra due nemici.
history-latrunculi-varro = «…come sulla tavola su cui si gioca ai latrunculi». Varrone sta descrivendo una tabella di parole, disposte in righe e colonne.
history-latrunculi-ars = «…quando una pedina cade per mano di due nemici».
history-latrunculi-tristia = «…come il soldato dell’altro colore marcia in linea retta, quando una pedina nel mezzo cade per mano di due nemici».
history-martial = «Da questo mio lato, il dado si conta con due volte sei punti. Dall’altro, una pedina dell’altro colore cade per mano di due nemici». A parlare è una tavola con un gioco su ogni lato.
history-latrunculi-stories = Seneca racconta che Giulio Cano fu chiamato alla morte nel mezzo di una partita, e prima volle un testimone del fatto che era in vantaggio di una pedina. La descrizione più completa è in una poesia che loda un giocatore di nome Pisone.
history-finds = Ritrovamenti
history-dates = Date
history-latrunculi-dates =
    Verso il 50 d.C.: La tavola di Stanway viene sepolta.
    Quarto secolo: La tavola di Poprad è di quest’epoca.
    1960: Bell pubblica le sue regole.
    1996: Viene trovata la tavola di Stanway.
    2005: Viene trovata la tomba di Poprad.
history-scripta-dates =
    Circa il primo secolo a.C.: Le prime tracce del gioco.
    Tarda antichità: Ci si gioca ancora.
    Età moderna: Murray e Austin ne ricostruiscono le regole.
find-stanway = Stanway
find-poprad = Poprad
find-rome = Roma, Ostia
find-timgad = Timgad
find-qustul = Qustul
drawing-map = Un disegno dei luoghi in cui sono state trovate le tavole di questa pagina.
drawing-stanway = Un disegno di una tavola pieghevole con pedine blu e bianche, come a Stanway. Numero e posizioni sono inventati.
drawing-poprad = Un disegno di una tavola di legno di 17 per 18, come a Poprad.
drawing-qustul = Un disegno di ciò che c’era con la tavola di Qustul. Forme e colori sono inventati.
drawing-ostia = Un disegno: le lettere di Ostia, sulla nostra tavola.
drawing-inscription = Un disegno: le parole di una tavola romana, sulla nostra.
history-play-stanway = Gioca bianco contro blu
history-play-largest = Gioca sulla nostra tavola più grande, 10 per 12
history-play-qustul = Gioca con 15 pedine a testa
history-latrunculi-finds =
    A Stanway, vicino a Colchester, una tavola pieghevole fu sepolta verso il 50 d.C. Fu trovata nel 1996, con pedine di vetro blu e bianche e senza dadi.
    A Poprad, in Slovacchia, una tomba scoperta nel 2005 conteneva una tavola di legno di 17 per 18, del quarto secolo.
    Le tavole ritrovate sono di molte misure diverse.
history-latrunculi-guessed =
    Il gioco potrebbe venire da giochi più antichi della Grecia o del Vicino Oriente.
    Nessuno sa con certezza a quale gioco si giocasse sulle tavole di Stanway e di Poprad.
    Gli studiosi non sono d’accordo sulle regole. Per Schädler e il progetto Locus Ludi, le pedine si posano a turno e si muovono di un passo. Bell aggiunge un dux che salta. Kowalski usa 12 caselle per 8, pedine che scorrono e un re.
history-latrunculi-modern =
    Le regole usate qui sono del tipo in cui le pedine scorrono. Seguono quelle di Jaques of London e sono simili a quelle del Museum Quintana.
    Il nostro dux è una regola moderna.
    Il limite di mosse senza catture è una nostra idea.
history-latrunculi-start = Così partono gli eserciti nel nostro gioco. I Romani non ci hanno detto come partivano i loro.
history-latrunculi-sources = I ritrovamenti e le regole degli studiosi sono presi da resoconti moderni. Le traduzioni sono nostre.
history-scripta-intro = Il nome significa «il gioco delle dodici linee», o dei dodici segni. Si giocò all’incirca dal primo secolo a.C. fino alla tarda antichità.
history-scripta-known = Le tavole venivano incise nei lastricati, da Roma alla Britannia e al Nord Africa. In molte, le 36 caselle formano sei parole di sei lettere.
history-scripta-spelling = La grafia è quella del latino di tutti i giorni. OCCEST è «hoc est», DALOCV è «da locum», ABEMVS INCENA è «habemus in cena» e PAONEM è «pavonem».
history-scripta-stories = Cicerone accenna all’abilità in questo gioco. Quintiliano racconta che Scevola perse una partita, la ripassò tutta a memoria e trovò la mossa in cui aveva sbagliato.
history-scripta-finds =
    A Qustul, in Nubia, è stata trovata una tavola con due serie di 15 pedine, cinque dadi e una torre per i dadi.
    Una tavola di Ostia ha le caselle segnate con lettere.
history-scripta-guessed =
    Le lettere sulla tavola di Ostia sembrano mostrare il percorso delle pedine.
    Il gioco è un antenato o un parente del backgammon. Gli studiosi discutono su quale dei due sia.
    Murray e Austin fanno partire le pedine fuori dalla tavola, le fanno entrare nella riga centrale e lasciano che superino i blocchi.
history-scripta-modern =
    Le regole usate qui seguono quelle di Jaques of London. La partenza comune dalla casella 1 è moderna.
    Lo sono anche la regola per cui un blocco non si può superare e il modo di giocare Alea.
    Le partite con meno pedine sono una nostra idea.
history-scripta-start = Un blocco che non si può superare: una regola moderna.
history-scripta-sources = CIL è il Corpus Inscriptionum Latinarum, la grande raccolta delle iscrizioni latine. Le tavole, i ritrovamenti e le regole degli studiosi sono presi da resoconti moderni. Le traduzioni sono nostre.
compare-title = Le regole moderne a confronto
compare-intro = Le regole romane complete sono perdute, quindi ogni modo di giocare è una ricostruzione: pochi indizi antichi, e ciò che un autore moderno ha aggiunto. Nessuno è il gioco antico.
compare-ancient = Che cosa dicono testi e reperti antichi
compare-latrunculi-questions =
    L’inizio
    Muovere
    Catturare
    Un capo
compare-latrunculi-ancient =
    Una tavola a caselle e due colori. Ci sono tavole di molte misure.
    In linea retta.
    Una pedina è persa tra due nemici.
    Nessun testo antico che conosciamo dà al gioco un dux come pedina.
compare-latrunculi =
    Due righe piene a testa, su 8 caselle per 8.
    A qualsiasi distanza.
    Subito. L’angolo è sicuro.
    Solo se lo scegli.
compare-piso =
    Si mettono a turno 20 pedine a testa, su 8 caselle per 8.
    Una casella, senza avanti e indietro.
    Subito, anche nell’angolo.
    Nessuno.
compare-seneca =
    Come in Pisone.
    Una casella, o salti sopra i compagni.
    La pedina intrappolata resta prigioniera per un turno, e si può liberare.
    Nessuno.
compare-bell =
    Si mettono a due a due 17 pedine a testa, su 7 caselle per 8.
    Una casella.
    Subito, poi la pedina muove ancora. Gli angoli aiutano.
    Un dux che salta i nemici.
compare-kowalski =
    Una riga piena a testa, su 8 caselle per 12.
    A qualsiasi distanza.
    Subito, anche nell’angolo.
    Un dux che non deve restare bloccato.
compare-scripta-questions =
    Le pedine
    La strada
    I blocchi
compare-scripta-ancient =
    Una tavola di Qustul è stata trovata con due serie di 15 pedine, e dadi.
    Molte tavole hanno 36 caselle. Le lettere di una di Ostia sembrano indicare il percorso.
    Mancano regole complete. Una poesia di Agazia (Antologia greca 9.482) descrive un tiro del gioco più tardo, Tabula.
compare-scripta =
    Le due parti partono dalla casella 1.
    Tre righe, a forma di S.
    Un blocco non si supera.
compare-ostia =
    Aspettano fuori dalla tavola. Devono entrare tutte prima che una superi la casella 12.
    La riga di mezzo, quella in alto, poi quella in basso.
    Un blocco si può superare.
compare-tabula =
    Come in Ostia.
    Due righe, con 24 caselle.
    Un blocco si può superare.
compare-sources = Il progetto Locus Ludi è diretto da Véronique Dasen, con Ulrich Schädler. Le regole di R. C. Bell sono del 1960. Ostia segue R. G. Austin e H. J. R. Murray. Abbiamo preso tutto da riassunti e da altri programmi, non dai libri stessi.

## The roads to Rome. Keep every fact of a find as it is, and add none.

road-title = La strada per Roma
road-intro = Vinci in cinque tappe per arrivare a Roma. Puoi andare a ogni tappa quando vuoi.
road-is-story = Anche la strada è inventata, ma in ogni tappa è stata davvero trovata una tavola.
road-map = La mappa
road-list = Le tappe, in elenco
stop-number = Tappa { $number } di { $all }
stop-drawing = Un disegno. I dettagli sono inventati.
stop-learnt = Hai ottenuto l’alloro della lezione!
stop-feat = Fallo qui contro { $name } e gioca fino alla fine. Non serve vincere.
stop-head-start-counts = La vittoria vale comunque l’alloro.
stop-latrunculi-newstead-find = Newstead, in Scozia, era la romana Trimontium. Lì è stata trovata parte di una tavola del primo o del secondo secolo, con pedine di vetro e di ceramica riusata.
stop-latrunculi-vindolanda-find = Vindolanda era un forte poco a sud del Vallo di Adriano. Lì una tavola di pietra del terzo secolo si ruppe, e fu messa nel pavimento di un edificio dietro le terme.
stop-latrunculi-stanway-find = A Stanway, vicino a Colchester, una tavola pieghevole fu sepolta verso il 50 d.C. Fu trovata nel 1996, con pedine di vetro blu e bianche e senza dadi.
stop-latrunculi-poprad-find = A Poprad, in Slovacchia, nel 2005 è stata scoperta una tomba. Conteneva una tavola di legno di 17 per 18, del quarto secolo.
stop-latrunculi-athens-find = Ad Atene ci sono tavole incise nei gradini del Partenone.
stop-latrunculi-rome-find = Proprio a Roma ci sono tavole incise nei gradini della Basilica Giulia.
stop-scripta-qustul-find = A Qustul, in Nubia, è stata trovata una tavola con due serie di 15 pedine, cinque dadi e una torre per i dadi.
stop-scripta-tripolis-find = A Tripolis sul Meandro, in Turchia, è stata trovata parte di una tavola di marmo. La notizia è del 2017.
stop-scripta-athens-find = Ad Atene diverse tavole sono graffite sul basamento della Torre dei Venti.
stop-scripta-timgad-find = Su una tavola di Timgad le 36 caselle formano sei parole di sei lettere. Significano: «Cacciare, fare il bagno, giocare, ridere: questo è vivere».
stop-scripta-ostia-find = Una tavola di Ostia ha le caselle segnate con lettere.
stop-scripta-rome-find = Su una tavola di Roma le 36 caselle formano sei parole di sei lettere. Significano: «I Parti sono uccisi, il Britanno è vinto. Giocate, Romani!»
stop-guess-rules = Non restano regole romane complete, quindi possiamo solo immaginare come si giocava.
stop-guess-game = Possiamo solo immaginare a quale gioco servisse. Forse era Latrunculi.
stop-guess-age = Incisioni così sono molto difficili da datare, quindi possiamo solo immaginarne l’età.
stop-guess-route = Sembrano mostrare il percorso delle pedine, ma è un’ipotesi.
stop-latrunculi-newstead-rules = Una prima partita breve.
stop-latrunculi-vindolanda-rules = Lo stesso gioco, un po’ più lungo.
stop-latrunculi-poprad-rules = Una partita su una tavola più grande.
stop-latrunculi-rome-rules = Ogni parte ha un capo, il dux, e perde se viene circondato.
stop-scripta-qustul-rules = Una prima corsa breve, con tre pedine.
stop-scripta-tripolis-rules = La stessa corsa, con quattro pedine.
stop-scripta-timgad-rules = Alea, un modo moderno di giocare: al traguardo puoi muovere una pedina invece di toglierne una.
stop-scripta-rome-rules = Le due parti partono insieme dalla prima casella.
stop-scholars = { $name }: regole moderne { $after }, accorciate.
arrival-title = Eccoti a Roma!
arrival-waits = I tuoi compagni di viaggio esultano. { $name }, la maestra, ti aspetta per giocare.
arrival-beaten = I tuoi compagni di viaggio esultano. Hai battuto perfino { $name }, la maestra.
arrival-certificate = Il tuo attestato
arrival-name = Il nome sul tuo attestato
arrival-print = Stampa il tuo attestato
arrival-deed = ha raggiunto Roma giocando a { $game }
arrival-deed-master = ha raggiunto Roma e battuto la maestra { $name } a { $game }

## A pupil in a class

class-title = I tuoi compiti
class-nickname = Il tuo soprannome
class-nickname-hint = Scegli un nome che l’insegnante possa riconoscere.
class-nickname-taken = Questo nome è già in uso qui. Se sei tu, tocca il tuo nome qui sopra. Se no, scegline un altro.
class-needs-name = Prima scrivi un nome.
class-someone-else = Qualcun altro
class-partner = Siete in due sul tablet? Il secondo soprannome
class-rival = Tu hai il Bianco. Chi ha il Nero?
class-sure = Confermi? Tocca ancora.
class-start = Inizia
class-go-on = Continua come { $name }
class-new-pupil = Nuovo alunno
class-new-pupil-sure = Tocca a qualcun altro? Tocca ancora.
class-leave = Esci dalla classe
class-leave-sure = Uscire davvero? Tocca ancora.
class-away = I tuoi compiti ti aspettano.
class-return = Torna ai miei compiti
class-finish = Finisci e mostra la mia tessera
class-card = Ottimo lavoro, { $name }!
class-card-most = Buon lavoro fin qui, { $name }!
class-card-some = È un inizio, { $name }.
class-card-none = Nessun compito è ancora finito, { $name }.
class-done = Compiti fatti
class-tries = Tentativi
class-hints = Aiuti
class-card-hint = Mostra questo codice all’insegnante, che lo inquadrerà.
class-card-paste = L’insegnante può incollare questo link in «Classi e risultati».
class-card-code = Un codice QR con i tuoi risultati
class-card-link = Lo stesso, come link
class-bad-link = Una parte del link manca o è cambiata. Chiedilo di nuovo.
task-read = Ho letto
task-page-read = Leggi questa pagina fino in fondo.
task-page-history-latrunculi = La storia dei Latrunculi
task-stop-page = { $place }: il ritrovamento
task-stop-game = { $place }: partita contro { $name }
task-page-history-scripta = La storia di Duodecim Scripta
task-page-lab = Laboratorio dei dadi
task-page-lab-demand = Fai almeno { $count } lanci. Che cosa esce di più?
task-page-hits = Laboratorio dei dadi: colpire
task-page-hits-demand = Dove è più al sicuro una pedina sola? Indovina, poi fai almeno { $count } lanci.
task-page-compose = Scrivi la tua tavola
task-page-compose-demand = Scrivi tutte e sei le parole.
own-heading = Dall’insegnante
goal-latrunculi-capture =
    { $count ->
        [one] Cattura un soldato.
       *[other] Cattura { $count } soldati con una mossa.
    }
goal-latrunculi-gain = Guadagna un soldato in due mosse.
goal-latrunculi-threaten = Minaccia due soldati insieme.
goal-latrunculi-safe = Muovi in modo che nessun tuo soldato possa essere catturato.
goal-latrunculi-reach = Porta un soldato in { $place }.
goal-latrunculi-win = Vinci la partita con una mossa.
goal-scripta-capture =
    { $count ->
        [one] Colpisci una pedina nera.
       *[other] Colpisci { $count } pedine nere.
    }
goal-scripta-safe = Gioca in modo che nessun tiro possa colpirti.
goal-scripta-reach = Porta una pedina su { $place }.
goal-scripta-block = Fai un blocco su { $place }.
goal-scripta-win = Vinci la partita con questo tiro.

## A pair's tablet in a tournament

seat-away = Il tuo torneo ti aspetta.
seat-return = Torna al mio tavolo
seat-pick = Cercate i vostri nomi e toccate il vostro tavolo.
seat-other = Tavolo sbagliato
seat-bell = Tempo scaduto
seat-show = Mostra il risultato
seat-hint = Mostrate questo codice all’insegnante, o ditegli il risultato. Poi inquadrate il codice del turno successivo.
seat-board = Torna alla tavola
seat-leave = Esci dal torneo

## For teachers

guide-teachers = Leggi la guida per insegnanti (in inglese)
teachers-intro = Nessun account e niente da installare. Nessun dato degli alunni esce dall’aula.
teachers-planner = Assegna compiti a una classe
teachers-planner-hint = Scegli lezioni, enigmi e partite. Otterrai un solo link e un codice QR.
teachers-results = Classi e risultati
teachers-results-hint = Tieni i tuoi elenchi di nomi e inquadra la tessera di ogni alunno.
teachers-print = Materiali da stampare
teachers-print-hint = Tavole con pedine, regole, enigmi e fogli partita.
teachers-plans = Piani di lezione, da 40 minuti ciascuno
teachers-tools = Per le lezioni
planner-name = Un nome per questi compiti
planner-ready = Parti da una serie pronta
planner-first = Primi passi: { $game }
planner-add = Aggiungi un compito
planner-choose = Scegli…
planner-games = Partite
planner-pages = Da leggere e da provare
planner-stop = Aggiungi una tappa della strada per Roma
planner-own = Crea un compito da una posizione
planner-empty = Ancora nessun compito.
planner-replaced = Il tuo elenco è stato sostituito.
planner-full = Una serie può avere al massimo { $count } compiti.
planner-up = Sposta su: { $title }
planner-remove = Togli: { $title }
planner-hints = Consenti gli aiuti
planner-undo = Consenti di annullare le mosse in partita
planner-dice = Gli stessi dadi per tutti
planner-language = Lingua degli alunni
planner-language-own = Quella di ogni tablet
planner-share = Assegnati in data { $date }. Mostra questo codice solo a questa classe.
planner-give = A quale classe assegni «{ $title }»?
planner-give-hint = Ogni classe ha un codice tutto suo, così i risultati restano separati.
planner-give-new = Assegna
planner-give-again = Assegna a un’altra classe
planner-collect = Raccogli le schede
planner-code = Un codice QR che apre questi compiti
planner-try = Prova come alunno
planner-private = I tablet non possono raggiungere questa copia del gioco. Scrivi l’indirizzo da cui gli alunni lo aprono, oppure fai incollare il link in «Apri partita».
planner-address = Indirizzo del gioco
results-intro = Nomi e risultati sono salvati solo in questo browser. Anche un backup li contiene.
results-scan = Inquadra le schede
results-stop = Spegni la fotocamera
results-camera-refused = Questa pagina non può usare la fotocamera. Consentilo nelle impostazioni del browser, oppure incolla i link.
results-no-camera = Non è stato possibile avviare una fotocamera. Incolla invece i link.
results-camera-stopped = La fotocamera si è fermata. Avviala di nuovo, oppure incolla i link.
results-reader-failed = Questo browser non è riuscito a leggere i codici dalla fotocamera. Riprova, oppure incolla i link.
results-any-class = Ogni scheda va da sola alla sua classe e ai suoi compiti.
results-no-list = Aggiungi i nomi di questa classe per vedere chi manca.
results-cards =
    { $count ->
        [0] ancora nessuna scheda
        [one] 1 scheda
       *[other] { $count } schede
    }
results-in = consegnate: { $number } su { $count }
results-to-match =
    { $count ->
        [one] 1 nome da controllare
       *[other] { $count } nomi da controllare
    }
results-missing = Mancano ancora ({ $count }): { $names }
results-all-in = Sono tutti nella tabella.
results-who = Chi è «{ $name }»?
results-likely = Più probabili
results-join = { $name } (unisci all’altra sua scheda)
results-new-pupil = Un nuovo alunno: aggiungi { $name } all’elenco
results-not-listed = Un ospite, che non è nell’elenco
results-unmatched = «{ $name }» (da identificare)
results-with-partner = Con { $name }
results-partner-of = In coppia con { $name }
results-played-against = Ha giocato con il Nero contro { $name }
results-correct = Correggi { $name }
results-tap-name = Tocca un nome per correggere la sua riga.
results-correct-title = Correggi una riga
results-correct-hint = Indica a chi corrisponde ogni nome. Due schede dello stesso alunno fanno una sola riga, con il risultato migliore per ogni compito.
results-card-of = La scheda di { $name }
results-belongs = Ha inquadrato il codice sbagliato? Sposta la scheda in
results-move = Sposta
results-remove-card = Togli questa scheda
results-wrong-class = Questi compiti erano per un’altra classe?
results-show-code = Mostra il codice
results-give-again = Riusa questi compiti
results-hardest = Il compito più difficile è stato il numero { $number }, «{ $title }». Risolto subito: { $share }.
results-at-once = { $number } su { $count } subito
results-played = { $number } su { $count } fino alla fine
results-games-key = Nelle partite: 1 vinta, ½ pari, 0 persa, ✕ abbandonata subito, … non finita.
results-task = Compito
results-workbook = Salva come foglio di calcolo
results-empty = Ancora nessun risultato.
results-added = Ora nella tabella: { $name }.
results-added-to = Ora in { $where }: { $name }.
results-open = Apri
results-older = La tabella ha già una scheda più recente di { $name }.
results-held = Non è stato possibile salvare la scheda di { $name }. Resta qui solo finché non chiudi questa pagina.
results-removed = Tolto: { $names }.
results-not-card = Questa non è la scheda di un alunno.
results-too-many = Sono { $count } link. Incollane al massimo { $most } alla volta.
results-rejected-name = La scheda di { $name } non è stata accettata. { $why }
results-rejected-number = Il link numero { $number } non è stato accettato. { $why }
results-paste = Oppure incolla i link degli alunni
results-add = Aggiungi
results-pupil = Alunno
results-set = Serie di compiti
results-tasks = Compiti assegnati
results-date = Data
results-given = Assegnati il
results-handed-in = Consegnati il
results-export = Salva come CSV
results-remove = Togli { $name }
results-clear = Elimina questi compiti e i loro risultati
mark-at-once = risolto subito
mark-helped = risolto dopo tentativi o aiuti
mark-tried = provato, non risolto
mark-skipped = saltato
mark-not-reached = non raggiunto
mark-won = vinta contro { $opponent }; mosse: { $count }
mark-drawn = pari contro { $opponent }; mosse: { $count }
mark-lost = persa contro { $opponent }; mosse: { $count }
mark-given-up = abbandonata subito contro { $opponent }; mosse: { $count }
mark-unfinished = non finita contro { $opponent }; mosse: { $count }
mark-computer = il computer { $number }
classes-title = Una classe e i suoi nomi
classes-class = Classe
classes-none = Nessuna classe
classes-add = Aggiungi la classe
classes-first-names = Aggiungi i nomi
classes-edit = Modifica i nomi
classes-name = Nome della classe
classes-names = Nomi degli alunni
classes-hint = Incollali da un foglio di calcolo, o scrivine uno per riga. Restano su questo dispositivo.
classes-count =
    { $count ->
        [one] 1 nome
       *[other] { $count } nomi
    }
classes-too-many = Un elenco può avere al massimo { $count } nomi. Togline qualcuno e riprova.
classes-remove = Elimina questa classe
classes-remove-sure = Eliminarla con tutti i risultati? Tocca ancora.
classes-new = Una nuova classe, come 2ª A
classes-name-taken = Hai già una classe «{ $name }». Usa quella, oppure dai un altro nome alla nuova.
classes-needs-name = Prima scrivi il nome della classe.
classes-more-names = Altri nomi
classes-add-names =
    { $count ->
        [one] Aggiungi 1 nome
       *[other] Aggiungi { $count } nomi
    }
classes-gone = Non c’è più. Forse è stato eliminato in un’altra scheda del browser.
classes-unfiled = Risultati ancora senza classe
classes-which = Che classe è questa?
classes-which-old = Queste schede vengono da un codice più vecchio, che non indica la classe. Togli la spunta a quelle di un’altra classe.
classes-which-unknown = Questi compiti sono stati assegnati in un altro browser, oppure la loro classe è stata eliminata.
names-preview = Nome
names-check = Controlla i nomi. Togli la spunta alle righe che non sono alunni.
names-check-columns = Controlla i nomi. Togli la spunta alle righe che non sono alunni. Tocca una colonna per usarla nel nome, o per escluderla.
names-column = Colonna { $number }
names-by-cell = Ogni cella è un alunno diverso
names-heading-row = Intestazioni: riga { $number }
names-heading = Intestazioni
names-title = Sopra le intestazioni
names-total = Un totale
names-no-name = Nessun nome
names-known = Già nell’elenco
names-open-quote = Nella riga { $number } ci sono virgolette non chiuse. Controlla quella riga.
names-rename = Nome { $number }
names-namesakes = Due hanno lo stesso nome. Aggiungi un cognome o una lettera per distinguerli.
names-removed = Questi nomi sono stati tolti dall’elenco. I loro risultati restano salvati.
names-put-back = Rimetti: { $name }
year-title = Fine dell’anno scolastico
year-intro = Salva le tue classi in un file, poi eliminale per fare posto al nuovo anno. Puoi riaprire il file quando vuoi.
year-save = Salvale in un file
year-saved = Il file è tra i tuoi download. Controlla che ci sia prima di eliminare qualcosa.
year-remove = Eliminale da questo browser
year-earlier = Apri un anno salvato
year-opened = Le classi e i tornei di quel file sono di nuovo qui.
year-reminder = Alcuni risultati sono senza backup da { $count } settimane. Un browser può perderli.
own-title = Un compito tuo
own-arrange = Prepara la posizione. Muove il Bianco.
own-use = Usa questa posizione
own-goal = L’obiettivo
own-place = Quale casella?
own-question = La tua domanda agli alunni
own-die = Dado { $number }
own-light = Gli alunni hanno il Bianco. Cambia la posizione perché inizi il Bianco.
own-bad-place = Indica una casella, come d4 o 8.
own-unsolvable = Qui nessuna mossa raggiunge questo obiettivo. Scegline un altro, o cambia la posizione.
own-solvable =
    { $count ->
        [one] C’è una soluzione: { $moves }
       *[other] Ci sono { $count } soluzioni: { $moves }
    }
own-add = Aggiungilo ai compiti
own-full = Una serie può avere { $most } compiti, di cui { $count } tuoi. Prima togline uno.
print-button = Stampa
print-intro = Ogni foglio sta su carta A4 e Letter, in bianco e nero. Per avere un PDF, scegli «Salva come PDF» nella finestra di stampa.
print-board = Tavola e pedine
print-rules = Regole in una pagina
print-puzzles = Enigmi: { $grade }
print-answers = Soluzioni: { $grade }
print-score = Foglio partita
print-cut = Ritaglia le pedine.
print-ruling = * Qui le regole pubblicate non dicono nulla, o abbiamo aggiunto qualcosa.
print-name = Nome
print-answer = Soluzione
print-or = o
print-result = Risultato
print-score-latrunculi = Scrivi da dove parte la pedina e dove arriva, per esempio a2-a5. Mettere una pedina è wait-d4, e togliere un prigioniero è d4-off.
print-score-scripta = Scrivi i dadi, poi ogni dado con il suo passo, per esempio 653 6:1-7 5:1-6 3:1-4. Se serve, usa le parole bar (barra), wait (riserva), off (fuori) e pass (turno saltato).
worksheet-title = Scheda di lavoro
worksheet-answers = Soluzioni
worksheet-open = Ogni risposta ben motivata.
worksheet-moves = Disegna la tua mossa con una freccia.

## A tournament

tournament-title = Torneo
tournament-hint = Abbinamenti, orologio, classifica e attestati.
tournament-new = Un nuovo torneo
tournament-name = Nome del torneo
tournament-players = Chi gioca? Un nome per riga
tournament-guests = Gioca anche qualcun altro? Un nome per riga
tournament-rounds = Numero di turni
tournament-rounds-hint = Giocatori: { $count }. Turni che si possono abbinare per intero: al massimo { $most }.
tournament-edit = Rinomina o togli un giocatore
tournament-task = Il gioco
tournament-format = Chi incontra chi
tournament-swiss = Sistema svizzero: a pari punti
tournament-all-play-all = Tutti contro tutti
tournament-minutes = Tempo per un turno
tournament-begin = Inizia il torneo
tournament-too-few = Un torneo richiede almeno due nomi.
tournament-players-tab = Giocatori
tournament-away = Togli la spunta a chi è assente. Conserva i suoi punti e salta i turni successivi finché non la rimetti.
tournament-latecomer = Un ritardatario
tournament-erase = Cancella questo torneo
round-title = Turno { $number }
round-of = Turno { $number } di { $count }
round-table = Tavolo { $number }
round-table-title = Tavolo
round-pair = Abbina il turno { $number }
round-none-left = Il torneo è finito. La classifica è definitiva.
round-stuck = Con i presenti non si possono abbinare altri turni. Se non arrivano altri giocatori, il torneo è finito.
round-damaged = Un turno di questo torneo non si può leggere, quindi non se ne possono abbinare altri. Apri un backup per ripararlo.
round-open =
    { $count ->
        [0] Ci sono tutti i risultati.
        [one] 1 tavolo non ha ancora un risultato.
       *[other] { $count } tavoli non hanno ancora un risultato.
    }
round-time = Tempo!
round-start = Avvia l’orologio
round-pause = Ferma l’orologio
round-more = + 1 minuto
round-code = Un codice QR che avvia questo turno
round-scan = Inquadrate il codice e toccate il vostro tavolo.
round-rule-latrunculi = Allo scadere del tempo vince l’esercito più grande.
round-rule-ground = Allo scadere del tempo vince l’esercito più grande. A parità, vince chi ha più pedine oltre la metà.
round-rule-scripta = Allo scadere del tempo vince chi ha meno passi da fare.
round-bye = Riposa in questo turno: { $names }
round-tap = Tocca chi ha vinto, ½ per un pareggio, o – se la partita non si è giocata. Tocca ancora per annullare.
round-enlarge = Tocca il codice per ingrandirlo.
round-draw = Tavolo { $number }: pareggio
round-void = Tavolo { $number }: non giocata
round-forfeit = Al tavolo { $number } non si è giocato. Chi c’era?
round-forfeit-none = Nessuno prende il punto
round-forfeit-won = Solo { $name }, che prende il punto
round-take-back = Annulla questi abbinamenti
round-scan-results = Inquadra i risultati
round-won = Tavolo { $number }: ha vinto { $name }.
round-drawn = Tavolo { $number }: è un pareggio.
round-differs = Nel turno { $round }, il tavolo { $number } ha già un altro risultato. Per cambiarlo, tocca quello giusto.
round-unknown = Questo browser non conosce quel turno. O gli abbinamenti sono stati rifatti, o il torneo è iniziato in un altro browser.
round-not-outcome = Questo non è il risultato di un tavolo.
standings-title = Classifica
standings-place = Posto
standings-name = Nome
standings-points = Punti
standings-tie-break = Spareggio
standings-wins = Vittorie
standings-played = Partite
standings-swiss = Una vittoria o un turno di riposo vale 1 punto, un pareggio ½. Lo spareggio somma i punti di tutti gli avversari. Per un turno non giocato si sommano i propri punti, fino a un limite. Poi decidono le vittorie.
standings-all-play-all = Una vittoria vale 1 punto, un pareggio ½. Lo spareggio somma i punti degli avversari battuti, e la metà in caso di pareggio. Poi decidono le vittorie.
certificate-print = Stampa gli attestati
certificate-title = Attestato
certificate-place = ha ottenuto il { $number }º posto in un torneo di { $game }
certificate-part = ha giocato in un torneo di { $game }
certificate-points = Punti: { $points }
certificate-teacher = L’insegnante

## Lesson plans. Each line is one item of a list.

plan-aims = Obiettivi
plan-needs = Occorrente
plan-steps = Svolgimento
plan-questions = Domande da porre
plan-minutes = { $count } min
plan-tasks = Assegna a una classe
plan-history-title = Storia: come conosciamo le regole?
plan-history-aims =
    Distinguere le prove dalle ipotesi.
    Capire che cosa dice una breve fonte e che cosa non dice.
plan-history-needs = Un tablet per coppia e la pagina Storia dei Latrunculi su uno schermo grande.
plan-history-steps =
    Mostrare una tavola vuota. Chiedere: se la trovaste in uno scavo, che cosa potreste dire del gioco?
    Gli alunni inquadrano il link della classe e leggono i passi di Varrone, Ovidio e Marziale. Le coppie elencano tutte le regole che vi trovano.
    Gli alunni passano alle lezioni e giocano una partita.
    Le coppie dividono le regole appena usate in «note», «ipotizzate» e «moderne». Poi controllano nella pagina Storia.
    Ogni coppia inventa una regola che si accordi con tutte le fonti. Qualcuno potrebbe dimostrare che è sbagliata?
plan-history-questions =
    Quali regole ci danno gli scrittori? (Una tavola a quadretti, due colori, mosse in linea retta, cattura tra due nemici.)
    A Stanway non sono stati trovati dadi. Questo prova che il gioco non ne aveva? (No. Potrebbero essere andati persi, o non essere mai stati sepolti.)
    Perché un poeta potrebbe tralasciare quasi tutte le regole? (Forse i suoi lettori le conoscevano già.)
    Quale nuovo ritrovamento sarebbe più utile?
plan-maths-title = Matematica: dadi e rischio
plan-maths-aims =
    Contare i modi in cui può uscire un tiro.
    Confrontare le frequenze osservate con quelle esatte e usare una probabilità per scegliere una mossa.
plan-maths-needs = Un tablet per coppia e il laboratorio dei dadi su uno schermo grande.
plan-maths-steps =
    Mettere ai voti: con due dadi, quale totale esce più spesso?
    Gli alunni inquadrano il link della classe, che apre il laboratorio. Tirano due dadi 10, 100 e 1000 volte e disegnano la tabella 6 per 6 dei tiri per spiegare ciò che vedono.
    Gli alunni imparano poi a muovere, bloccare e colpire.
    Nel laboratorio, passare a «Colpire una pedina scoperta». Dov’è più al sicuro? Le coppie fanno una previsione, poi tirano.
    Gli alunni attivano «Segna le pedine in pericolo» nelle Opzioni e iniziano una partita. La mossa più sicura ha sempre funzionato?
plan-maths-questions =
    Perché il 7 è il totale più frequente con due dadi? (Esce in 6 tiri su 36. Nessun altro totale ne ha tanti.)
    Una pedina è 1 casella più avanti. Qual è la probabilità di colpirla con tre dadi? (91 su 216, perché 125 tiri non hanno nessun 1.)
    Il 6 non esce da dieci tiri. Ora è più probabile? (No. I dadi non hanno memoria.)
    Una buona mossa può perdere, e una cattiva vincere?
plan-latin-title = Latino: parole su una tavola
plan-latin-aims =
    Leggere vere iscrizioni e notare la grafia di tutti i giorni.
    Comporre sei parole di sei lettere.
plan-latin-needs = Un tablet per coppia, la pagina Storia di Duodecim Scripta e, se c’è, una stampante.
plan-latin-steps =
    Mostrare VENARI LAVARI LVDERE RIDERE OCCEST VIVERE. Che cosa hanno in comune le sei parole? (Ognuna ha sei lettere.) Quale lettera sta per la U? (La V.)
    Ancora senza tablet, scrivere alla lavagna le altre tre iscrizioni: LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE · PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI · ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM. Tradurle insieme tutte e quattro. Poi gli alunni rispondono alle domande da 1 a 4 della scheda.
    Gli alunni inquadrano il link della classe, che apre la pagina Storia. Lì controllano le traduzioni e le grafie, e in fondo toccano «Ho letto».
    Le coppie compongono una tavola con «Scrivi la tua tavola» e la traducono per un’altra coppia.
    Gli alunni imparano poi le mosse e giocano sulla propria tavola. Per i numeri romani scelgono «I, II, III» sotto «Numeri di caselle e punteggi» nelle Opzioni. Chi finisce presto fa il 5 e il 6 della scheda.
    Leggere ad alta voce le tavole migliori e stamparle.
plan-latin-questions =
    Come sarebbe scritto ABEMVS INCENA in un libro? (Habemus in cena.)
    Che cosa suggerisce la H mancante? (Che spesso non si pronunciava.)
    LEVATE e RECEDE sono imperativi. Quale si rivolge a una sola persona? (Recede.)
    Dove vi aspettereste di trovare la tavola che parla della cena?
plan-tournament-title = Un torneo di classe
plan-tournament-aims =
    Pianificare e cercare la mossa migliore dell’avversario.
    Saper vincere e perdere, e leggere una classifica.
plan-tournament-needs = Un tablet o una tavola stampata per coppia, uno schermo grande e l’elenco dei nomi.
plan-tournament-steps =
    Gli alunni inquadrano il link della classe e ripassano mosse e catture.
    Aprire «Torneo» sullo schermo grande, incollare i nomi e abbinare il primo turno. Spiegare chi vince allo scadere del tempo.
    Turno 1: le coppie inquadrano il codice e toccano il loro tavolo. Avviare l’orologio. Toccare o inquadrare ogni risultato appena arriva.
    Turni 2 e 3, allo stesso modo. Ora chi ha vinto incontra chi ha vinto.
    Mostrare la classifica, spiegare lo spareggio e stampare gli attestati.
plan-tournament-questions =
    Perché due soldati affiancati sono più al sicuro di uno solo? (Lungo quella linea non si possono catturare.)
    Hai più soldati e manca un minuto. Che cosa fai? (Li tengo al sicuro. Vince l’esercito più grande.)
    Se 6 alunni giocano una volta tutti contro tutti, quante partite sono? (15, perché 6 × 5 conta ogni partita due volte.)
    Quale tua mossa ritireresti, e perché?

## The dice laboratory

lab-title = Laboratorio dei dadi
lab-hint = Tira i dadi migliaia di volte e confronta con le probabilità esatte.
lab-question = Che cosa contare
lab-totals = Il totale dei dadi
lab-hits = Colpire una pedina scoperta
lab-totals-note = Ogni tiro ha un solo totale.
lab-hits-note = Una pedina è colpita se un dado, o più dadi insieme, arrivano proprio su di lei con la strada libera. Un tiro può arrivare a più distanze.
lab-dice = Numero di dadi
lab-throw = Tira × { $count }
lab-total = Totale
lab-distance = Caselle avanti
lab-thrown = Uscito
lab-exact = Esatto
lab-ways = { $ways } su { $throws }
lab-key = La barra mostra che cosa è uscito. La linea è la probabilità esatta.
lab-count =
    { $count ->
        [0] Ancora nessun tiro.
        [one] 1 tiro. Ha dato { $dice }.
       *[other] { $count } tiri. L’ultimo ha dato { $dice }.
    }

## A board of one's own

compose-title = Scrivi la tua tavola
compose-hint = Sei parole di sei lettere, su cui giocare e da stampare.
compose-intro = Scrivi sei parole di sei lettere, o toccane qualcuna qui sotto. Incidiamo come i Romani, con la V al posto della U e la I al posto della J.
compose-word = Parola { $number }
compose-missing =
    { $count ->
        [0] La tua tavola è pronta.
        [one] 1 parola non ha ancora sei lettere esatte.
       *[other] { $count } parole non hanno ancora sei lettere esatte.
    }
compose-play = Gioca su questa tavola
compose-use = Usale nella mia partita
compose-bank = Parole latine di sei lettere
word-venari = cacciare
word-lavari = fare il bagno
word-lvdere = giocare
word-ridere = ridere
word-vivere = vivere
word-legere = leggere
word-canere = cantare
word-lvdite = giocate!
word-venite = venite!
word-recede = vattene!
word-amamvs = amiamo
word-lvdvnt = giocano
word-vincit = vince
word-perdit = perde
word-gavdet = si rallegra
word-nescis = non sai
word-romani = i Romani
word-amicvs = un amico
word-pvella = una ragazza
word-victor = il vincitore
word-tabvla = una tavola
word-semper = sempre
word-pvllvm = pollo
word-piscem = pesce

## Playing offline

offline-ready = Ora questo browser ha tutto il gioco. Funziona anche senza connessione.
offline-waiting = Il browser sta salvando il gioco. Resta online ancora un momento.
offline-failed = Non è stato possibile salvare il gioco, perché su questo sito il file «{ $name }» manca o è stato cambiato. Avvisa chi lo gestisce.
offline-unreachable = Una parte del gioco non è salvata in questo browser. Vai online e riprova.
offline-no-room = Questo browser non ha spazio per salvare il gioco.
offline-impossible = Questo browser non può salvare il gioco da questo indirizzo. Usa il file qui sotto.
offline-install-title = Tienilo come app
offline-install = Apri il menu del browser e scegli «Installa» o «Aggiungi a schermata Home».
offline-install-apple = In Safari, tocca il pulsante Condividi e poi «Aggiungi alla schermata Home». Aprilo una volta da lì mentre sei online.
offline-file-title = Portalo con te
offline-file = Un solo file contiene tutto il gioco. Copialo su una chiavetta e aprilo su un computer con un doppio clic.
offline-file-apple = Questo file non funziona su iPad o iPhone. Lì usa «Aggiungi alla schermata Home» nel menu Condividi di Safari.
offline-download = Scarica il file

### Part: exhibit

## Why an exhibit cannot be used

bad-exhibit-unreachable = Da lì non si è potuto caricare nessun allestimento.
bad-exhibit-elsewhere = L’allestimento deve stare sullo stesso sito di questa pagina o del gioco.
bad-exhibit-cors = Il server dell’allestimento non lascia che questa pagina lo legga. Un frame con sandbox, o una pagina di un altro sito, ha bisogno dell’intestazione «Access-Control-Allow-Origin: *» (CORS). Falla aggiungere sul server, o aggiungi allow-same-origin alla sandbox del frame.
bad-exhibit-other = Questo file non è un allestimento.
bad-exhibit-newer = Questo allestimento viene da una versione più recente. Bisogna aggiornare il gioco.
bad-exhibit-json = Il file è rovinato o incompleto: { $why }
bad-exhibit-large = Questo file è troppo grande. Può essere al massimo di { $most } MB.
bad-exhibit-encoding = Le lettere di questo file non si leggono. Va salvato in UTF-8, o in .xlsx se è una tabella.
bad-exhibit-field = Il campo «{ $field }» non va bene. { $why }
bad-exhibit-unknown = Un allestimento non ha questo campo.
bad-exhibit-missing = Manca.
bad-exhibit-value = Non può avere questo valore.
bad-exhibit-long = È troppo lungo. Il massimo è { $most }.
bad-exhibit-twice = La stessa cosa c’è due volte.
bad-exhibit-picture = Serve un’immagine JPEG, PNG o WebP dentro il file, al massimo di 4096 pixel per lato.
bad-exhibit-points = I segni non corrispondono a questo tabellone. Vanno rimessi sulla foto.
bad-exhibit-letters = Un’iscrizione ha 36 lettere: sei parole di sei.
bad-exhibit-colour = Un colore si scrive come #7d2418.
bad-exhibit-pin = Il PIN del personale deve avere da quattro a otto cifre.
bad-exhibit-base = Deve indicare una delle lingue del gioco, per riempire i vuoti.

## A kiosk's counts, for the staff

counts-title = Conteggio delle visite
counts-pin = Solo per il personale. Inserire il PIN.
counts-wrong = Non è il PIN.
counts-no-pin = Personale: scegliere un PIN per i numeri delle visite.
counts-new-pin = Scegli un nuovo PIN
counts-choose = Solo per il personale. Scegliere per questo chiosco un PIN da quattro a otto cifre.
counts-repeat = Inserire di nuovo il nuovo PIN.
counts-differ = I due PIN non sono uguali. Sceglierne di nuovo uno.
counts-delete = Cancella
counts-pin-set = Il PIN è impostato. Per tornare qui, basta toccare cinque volte l’angolo in alto a sinistra.
counts-pin-unsaved = Questo browser non salva il PIN. Va scelto di nuovo al prossimo avvio del chiosco.
counts-day = Giorno
counts-month = Mese
counts-visits = Visite
counts-begun = Partite iniziate
counts-finished = Partite finite
counts-lessons = Lezioni
counts-minutes = Minuti
counts-language = Visite in { $name }
counts-none = Non è stata ancora contata nessuna visita.
counts-note = I numeri stanno solo in questo browser, e non viene inviato nulla. Il file ha una riga per giorno.
counts-unsaved = Questo browser non conserva i numeri. Salvare il file prima di chiuderlo.
counts-damaged = I numeri di alcuni giorni non si leggono, e qui mancano.
counts-save = Salva come CSV
counts-erase = Cancella i numeri
counts-erase-sure = Davvero? Toccare ancora.

### Part: builder

## The page on which an exhibit is made. It is for adults.

builder-title = Crea un allestimento
builder-guide = Leggi la guida per i musei (in inglese)
builder-example = Guarda un esempio in una pagina web (in inglese)
builder-guide-elsewhere = La guida per i musei (in inglese) è in lusoria-site.zip. Estrai il file, e apri museums.html nella cartella «guides».
builder-intro = Scegli che cosa avranno i visitatori, e provalo nell’anteprima. Poi salvalo per il tuo sito o per una sala.
builder-stored = Il lavoro resta in questo browser, e non viene inviato nulla.
builder-not-stored = Questo browser non conserva il tuo lavoro. Salva l’allestimento in un file prima di lasciare questa pagina.
builder-language = Lingua di questo modulo
builder-open = Apri un allestimento
builder-new = Ricomincia
builder-sure = Davvero? Premi ancora.
builder-replaced = Questo ha sostituito ciò a cui stavi lavorando.
builder-bring-back = Recuperalo
builder-preview = Anteprima
builder-section-games = Giochi e tabelloni
builder-section-screen = Avversario e schermate
builder-section-languages = Lingue
builder-section-texts = I tuoi testi
builder-section-words = Le frasi del gioco
builder-section-colours = Colori
builder-section-website = Per il tuo sito
builder-section-gallery = Per una sala
builder-games-hint = Ai visitatori vengono offerti solo questi giochi.
builder-every-game = Offri invece tutti i giochi e tutte le regole
builder-game = Gioco { $number }
builder-changed = modificato
builder-add-game = Aggiungi un gioco
builder-remove-game = Togli questo gioco
builder-add-photo = Usa una foto del tuo tabellone
builder-other-photo = Un’altra foto
builder-remove-photo = Togli la foto
builder-photo = La tua foto
builder-bad-photo = Questo browser non riesce a leggere l’immagine. Salvala in JPEG o PNG.
builder-drag-corners = Trascina i quattro anelli sugli angoli esterni delle caselle incise, finché c’è un punto in ogni casella. Dall’anello 1 al 2 ci sono { $columns } caselle, e dall’1 al 3 ce ne sono { $rows }.
builder-drag-rows = Ognuna delle { $rows } file ha { $columns } caselle, in due gruppi. Trascina i quattro anelli esterni sulle caselle d’angolo, poi gli altri sulla prima e sull’ultima casella di ogni gruppo.
builder-drag-other = Puoi anche toccare un anello e poi il suo posto, o usare i tasti freccia.
builder-handle = Anello { $number }
builder-turn = Gira di un quarto
builder-dark = Avversario
builder-visitor = Un secondo visitatore
builder-level = Computer, livello { $number }
builder-ladder = Computer, prima facile e poi più difficile
builder-ui = Mostra
builder-ui-full = Tutte le schermate
builder-ui-game = Il gioco e il pannello
builder-ui-board = Solo il tabellone
builder-lesson = Inizia con le lezioni
builder-no = No
builder-roads = Mostra le strade per Roma. Le loro tappe hanno regole e avversari propri.
builder-inscription = Iscrizione di Scripta (sei parole di sei lettere)
builder-languages-hint = Due o tre lingue appaiono come pulsanti, di più come elenco.
builder-code = Nome o codice di un’altra lingua, come polacco o pl
builder-unknown-language = Il modulo non conosce questo nome. Serve il codice della lingua, di due o tre lettere. La pagina di Wikipedia sulla lingua lo riporta alla voce «ISO 639».
builder-add-language = Aggiungi la lingua
builder-language-name = Il suo nome
builder-base = Riempi i vuoti con
builder-remove-language = Togli questa lingua
builder-first-language = Un chiosco parte in
builder-edited = Lingua da modificare
builder-texts-hint = Ogni campo può restare vuoto. Se è compilato in un’altra lingua, mostra quel testo in grigio, e i visitatori leggeranno quello.
builder-text-heading = Il tuo titolo
builder-text-introduction = Introduzione
builder-text-name = Il tuo nome per queste regole
builder-text-caption = Didascalia del tabellone
builder-text-credit = Crediti
builder-text-rules = Le regole con parole tue, sopra le nostre
builder-own-primary = Colori tuoi per la barra del titolo e i pulsanti principali
builder-own-table = Colori tuoi intorno al tabellone
builder-own-paper = Colori tuoi per i pannelli
colour-primary = Colore principale
colour-on-primary = Testo sul colore principale
colour-table = Colore del tavolo
colour-on-table = Testo sul tavolo
colour-paper = Colore dei pannelli
colour-ink = Testo dei pannelli
colour-accent = Titoli e link
builder-faint = «{ $name }» sarà difficile da leggere. Il contrasto è { $ratio } a 1, e le WCAG chiedono { $least }.
builder-file-name = Nome del file (uno diverso per ogni allestimento)
builder-save = Salva l’allestimento
builder-saved = { $name } è tra i tuoi download ({ $size } KB).
builder-wordpress = In WordPress, aggiungi il blocco Tabula Lusoria a una pagina, e scegli lì quel file. Il resto non serve.
builder-too-large = Questo allestimento occupa { $size } MB, e molti siti WordPress accettano solo { $most } MB. Togli una fotografia, o chiedi al tuo hosting di permettere file più grandi.
builder-elsewhere = Su altri siti, metti il file nella cartella del gioco sul tuo server, e incolla uno di questi codici nella pagina.
builder-address = Dove sarà la cartella del gioco?
builder-needs-address = Prima indica l’indirizzo della cartella sul tuo sito.
builder-height = Altezza in pixel
builder-script = Due righe per la tua pagina
builder-copy-script = Copia le due righe
builder-frame = Oppure un iframe, se il sito toglie gli script
builder-copy-frame = Copia l’iframe
builder-gallery-hint = Un solo file contiene il gioco e il tuo allestimento. Copialo sul computer della sala e aprilo. Non serve la rete.
builder-idle = Ricomincia per il prossimo visitatore
builder-seconds = Dopo { $count } secondi di inattività
builder-minutes = Dopo { $count } minuti di inattività
builder-never = Mai: non è un chiosco
builder-counts = Conta le visite al chiosco, in forma anonima e solo su quel computer
builder-counts-hint = Al primo avvio, il chiosco chiede al personale di scegliere un PIN. Per vedere i numeri, tocca cinque volte il suo angolo in alto a sinistra, o premi Ctrl+Maiusc+F2.
builder-counts-no-kiosk = Solo un chiosco conta le visite, quindi questo file non conterà nulla. Scegli qui sopra quando ricomincia.
builder-save-page = Salva il file per la sala

## Changing the game's sentences, and the translator's table

words-hint = Cerca una frase per cambiarla, o salvale tutte in una tabella per chi traduce. Una parola tra parentesi graffe viene riempita dal gioco, e deve restare com’è.
words-export = Salva la tabella
words-import = Importa una tabella
words-search = Cerca una frase
words-only-gaps = Elenca i vuoti
words-none = Nessuna frase lo contiene.
words-changed = Frasi cambiate: { $count }.
words-gaps = Ancora da tradurre: { $gaps } su { $count }.
words-note = Solo per: { $cases }
words-note-optional = Da riempire solo se deve cambiare per: { $cases }
words-note-fragment = Questo viene inserito in altre frasi, anche in quelle non ancora tradotte.
words-note-own = { $name }. Fino a { $most } caratteri.
words-taken = Righe prese: { $count }. Righe scartate: { $left }.
words-line = Riga { $line }, { $key }: { $why }
words-unknown = Qui il gioco non può riempire { $name }.
words-missing = Manca { $name }.
words-missing-number = Manca { $name }. In questa lingua, la riga vale per più di un numero.
words-quotes = In questa riga una virgoletta non è chiusa, o è nel posto sbagliato.
words-extra-cells = La riga ha più celle che intestazioni. Metti il suo testo tra virgolette.
words-bracket = Ciò che sta tra parentesi graffe va scritto come nell’originale.
words-no-key = Il gioco non ha una frase con questa chiave.
words-twice = Una riga precedente la traduce in un altro modo.
words-too-long = Questo testo può avere solo { $name } caratteri.
words-not-text = La cella contiene un errore di formula, o troppo testo.
words-not-table = Questa tabella non si legge. Salvala in .xlsx, o in CSV UTF-8.
words-no-headings = Nella tabella mancano le intestazioni «key» e «translation». Devono restare com’erano.
words-other-language = Questa tabella è per la lingua { $found }, ma stai modificando { $tag }.
