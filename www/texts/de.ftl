### Model-translated from en.ftl.

## Names

language-name = Deutsch
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Hell
side-dark = Dunkel
name-you = Du
name-friend = Dein Freund
name-with-level = { $name }, Stufe { $number }
name-computer = Computer, { $name }
name-shared = { $name } ({ $side })
name-between = { $title } { $number }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
the-die = die { $die }
place-point = Feld { $point }
place-wait = der Wartezone
place-bar = dem Platz „Geschlagen“
place-off = dem Zielplatz
short-wait = Warten
short-bar = Geschlagen
short-off = Ziel
caption-wait = Warten
caption-bar = Geschlagen
caption-off = Im Ziel

## The first screen

home-greeting = Salve, { $name }!
players-title = Spieler
players-unnamed = Spieler { $number }
players-change = { $name } spielt. Spieler wechseln
players-score = Gewonnene Spiele
players-head-start = Noch einmal, mit Vorsprung für { $name }
home-title = Zwei Brettspiele aus dem alten Rom
latrunculi-line = Das Spiel der kleinen Soldaten. Fang einen Gegner zwischen zwei von deinen. Ohne Würfel, ohne Zufall.
scripta-line = Das Spiel der zwölf Zeichen. Würfle, versperre den Weg und bring deine Steine ins Ziel.
latrunculi-picture = Ein quadratisches Brett mit hellen und dunklen Soldaten
scripta-picture = Ein Brett aus drei Reihen Buchstaben, mit Steinen und Würfeln
home-continue = Fortsetzen
home-continue-detail = { $variant } · { $name }, Zug { $number }
home-computer = Gegen Computer
home-two = Zu zweit
home-learn = Lernen
home-daily = Rätsel des Tages
home-daily-done = gelöst
home-play = Spielen
home-more = Gegner wählen
home-puzzles = Rätsel
home-history = Geschichte
home-teachers = Für Lehrkräfte
home-offline = Offline spielen
home-embed = In Website einbauen
home-quick = Eine schnelle Partie dauert { $duration }.

## An unattended screen

kiosk-there = Bist du noch da?
kiosk-countdown =
    { $count ->
        [one] In 1 Sekunde beginnt das Spiel von vorn.
       *[other] In { $count } Sekunden beginnt das Spiel von vorn.
    }
kiosk-stay = Weiterspielen
kiosk-touch = Zum Spielen berühren

## An exhibit, and a visitor's first sight of a game

home-title-exhibit = Spiel wie die Römer
aim-latrunculi =
    { $goal ->
        [0] Fang einen Gegner zwischen zwei deiner Steine. Wer alle fängt, gewinnt.
       *[other] Fang einen Gegner zwischen zwei deiner Steine. Wer zuerst { $goal } fängt, gewinnt.
    }
aim-scripta = Bring zuerst alle deine Steine über die ganze Bahn ins Ziel.
aim-start = Los geht’s

## The roads to Rome, on the first screen and after a game

home-roads = Wege
stop-newstead = Newstead
stop-vindolanda = Vindolanda
stop-stanway = Stanway
stop-poprad = Poprad
stop-athens = Athen
stop-qustul = Qustul
stop-tripolis = Tripolis
stop-timgad = Timgad
stop-ostia = Ostia
stop-rome = Rom
road-where = Der Weg nach Rom, Station { $number }: { $place }
road-play = Spiel gegen { $name }
road-continue = Spiel weiter gegen { $name }
road-lesson = Lerne, wie man gewinnt
road-puzzles = Löse die Rätsel
road-head-start = Mit Vorsprung spielen
road-onward = Nächste Station: { $place }
road-back = Zurück nach { $place }
road-enter = Zieh in Rom ein!
road-to-map = Zur Karte
road-feat = Kunststück: { $feat }
road-won = Gewonnene Stationen auf dem Weg nach Rom: { $count } von { $all }.
road-laurels = { $count } von { $all } Kränzen
road-rating = Wertung { $points }
laurel-lesson = Lektion
laurel-win = Sieg
laurel-feat = Kunststück
laurel-is-new = Neu!
laurel-earned = geschafft
laurel-open = noch nicht
laurel-new =
    { $count ->
        [one] Du bekommst einen Lorbeerkranz!
       *[other] Du bekommst { $count } Lorbeerkränze!
    }

## Buttons

button-home = Startseite
button-new-game = Neue Partie
button-settings = Optionen
button-rules = Regeln
button-undo = Rückgängig
button-redo = Vor
button-hint = Tipp
button-review = Rückblick
button-ranking = Beste Züge
button-more = Mehr
button-close = Schließen
button-cancel = Abbrechen
button-ready = Bereit
button-roll = Würfeln
button-done = Fertig
button-go-on = Weiter
button-read-aloud = Vorlesen
button-introduce = Auf dem Brett zeigen
button-stop = Stopp
button-next-game = Nächste Partie
button-rematch = Revanche
button-next-opponent = Gegen { $name } spielen
button-next-level = Stärkerer Gegner
button-easier = Leichterer Gegner
button-with-dangers = Steine in Gefahr zeigen
button-resign = Aufgeben
button-draw = Unentschieden?
button-moves = Züge
button-flip = Brett drehen
button-full-screen = Vollbild
button-leave-full-screen = Vollbild beenden
button-mute = Ton aus
button-unmute = Ton an
button-dice = Würfe bisher
button-keys = Tasten und Vorlesen
button-type = Zug eingeben
button-choose-dux = Dux wählen
button-accept = Annehmen
button-finish = Für mich zu Ende spielen
button-place-rest = Den Rest für mich setzen
button-change-throw = Wurf ändern
button-try-again = Noch mal
button-replay = Abspielen
button-share = Senden, sichern
button-send = Senden
button-import = Partie öffnen
button-backup = Sicherung anlegen
button-export = Kopie speichern
button-rename = Umbenennen
button-delete = Löschen
button-erase = Alles auf diesem Gerät löschen
button-start = Zum Anfang
button-back = Einen Zug zurück
button-forward = Einen Zug vor
button-end = Zum Ende
button-play = Spielen
button-watch = Abspielen
button-pause = Pause
button-branch = Ab hier spielen
button-editor = Stellung aufbauen
button-edit = Stellung ändern
button-make-task = Als Aufgabe für eine Klasse
menu-play = Diese Partie
menu-study = Genauer ansehen
menu-screen = Brett und Ton
button-leave-editor = Aufbau beenden
button-clear = Leeren
button-reset = Von vorn
button-die = Würfel zeigt { $die }

## Beside the board

board = Brett
your-turn = Du bist dran
to-move = Ist dran
standing-captured = { $count } gefangen
standing-goal = { $count } von { $goal } gefangen
standing-steps =
    { $count ->
        [one] noch 1 Schritt
       *[other] noch { $count } Schritte
    }
match-points = Punkte: { $points }
moves-title = Züge
moves-none = Noch keine Züge.
list-no-move =
    { $count ->
        [one] kein Zug
       *[other] { $count }-mal kein Zug
    }
countdown-draw =
    { $moves ->
        [one] Noch 1 Zug ohne Fang, dann unentschieden
       *[other] Noch { $moves } Züge ohne Fang, dann unentschieden
    }
countdown-count =
    { $moves ->
        [one] Noch 1 Zug ohne Fang, dann werden die Steine gezählt
       *[other] Noch { $moves } Züge ohne Fang, dann werden die Steine gezählt
    }
countdown-ground =
    { $moves ->
        [one] Noch 1 Zug ohne Fang, dann ist Schluss.
       *[other] Noch { $moves } Züge ohne Fang, dann ist Schluss.
    }
leads-count =
    { $who ->
        [you] Du führst mit { $more } zu { $fewer } Steinen.
       *[other] { $name } führt mit { $more } zu { $fewer } Steinen.
    }
leads-ground =
    { $who ->
        [you] Du hast mehr Steine über der Mitte: { $more } zu { $fewer }.
       *[other] { $name } hat mehr Steine über der Mitte: { $more } zu { $fewer }.
    }
leads-nobody = Niemand führt. Zieh Steine über die Mitte!
trouble-blocked = Dieser Browser speichert deine Partien nicht.
trouble-full = Für deine Züge und Ergebnisse ist kein Platz mehr. Speichere eine Kopie oder lösche alte Partien.
trouble-deleted = Diese Partie wurde in einem anderen Tab gelöscht.
trouble-forked = Diese Partie ging in zwei Tabs verschieden weiter. Beide bleiben erhalten.
trouble-save = Eine gespeicherte Partie ließ sich nicht öffnen. Sie bleibt, wie sie war.
trouble-unreadable = Einige gespeicherte Optionen oder Ergebnisse ließen sich nicht lesen. Sie bleiben, wie sie waren, und eine Sicherung enthält sie.
trouble-computer = Der Computergegner funktioniert nicht mehr.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] Du bist dran. Nimm einen deiner Steine.
       *[other] { $name }, nimm einen deiner Steine.
    }
latrunculi-put-down = Setz ihn auf ein markiertes Feld.
latrunculi-place =
    { $who ->
        [you] Setz einen Stein auf ein freies Feld.
       *[other] { $name }, setz einen Stein auf ein freies Feld.
    } Noch übrig: { $count }.
latrunculi-place-another = Setz jetzt einen zweiten Soldaten.
latrunculi-place-dux =
    { $who ->
        [you] Zuletzt kommt dein Dux. Setz ihn auf ein freies Feld.
       *[other] { $name }, zuletzt kommt dein Dux. Setz ihn auf ein freies Feld.
    }
latrunculi-take-prisoner =
    { $who ->
        [you] Nimm zuerst einen gefesselten Stein vom Brett: { $from }.
       *[other] { $name }, nimm zuerst einen gefesselten Stein vom Brett: { $from }.
    }
latrunculi-move-again = Nach einem Fang zieht derselbe Stein noch einmal. Zieh von { $from } weiter.
latrunculi-would-capture =
    { $count ->
        [one] Auf { $to } fängst du den Stein auf { $places }.
       *[other] Auf { $to } fängst du die Steine auf { $places }.
    }
latrunculi-would-hold =
    Auf { $to } fesselst du { $count ->
        [one] den Stein
       *[other] die Steine
    } auf { $places }.
scripta-pick-up =
    { $who ->
        [you] Nimm einen Stein und spiel { $dice }.
       *[other] { $name }, nimm einen Stein und spiel { $dice }.
    }
scripta-put-down =
    { $who ->
        [you] Spiel { $dice }. Zieh von { $from } auf einen Ring.
       *[other] { $name }, spiel { $dice }. Zieh von { $from } auf einen Ring.
    }
scripta-enter =
    { $who ->
        [you] Dein Stein wurde geschlagen. Setz ihn auf einem Ring wieder ein.
       *[other] { $name }, dein Stein wurde geschlagen. Setz ihn auf einem Ring wieder ein.
    }
scripta-would-capture =
    { $count ->
        [one] Das schlägt den Einzelstein auf { $places }.
       *[other] Das schlägt die Einzelsteine auf { $places }.
    }
prompt-dux =
    { $who ->
        [you] Wähle einen Stein als deinen Dux und drück dann „Bereit“.
       *[other] { $name }, wähle einen Stein als deinen Dux und drück dann „Bereit“.
    }
prompt-roll =
    { $who ->
        [you] Du bist dran. Würfle!
       *[other] { $name }, würfle!
    }
prompt-throw =
    { $count ->
        [0]
            { $who ->
                [you] Wirf deine Würfel und gib jede Zahl ein.
               *[other] Würfle für { $name } und gib jede Zahl ein.
            }
       *[other] Bisher: { $dice }. Gib den nächsten Würfel ein.
    }
prompt-done =
    { $count ->
        [0] Beende deinen Zug mit „Fertig“.
       *[other] Kein Stein kann { $dice } spielen. Beende deinen Zug mit „Fertig“.
    }
prompt-opening-roll = Beide würfeln. Die höhere Summe beginnt.
prompt-thinking =
    { $who ->
        [you] Du denkst nach …
       *[other] { $name } denkt nach …
    }
prompt-watch =
    { $who ->
        [you] Du ziehst.
       *[other] { $name } zieht.
    }
prompt-demonstration = Der Trainer zeigt, was passieren könnte.
prompt-wait = Kein Zug ist möglich, also ist die andere Seite dran.
prompt-forced =
    { $who ->
        [you] Du hast keine Wahl, der Zug spielt sich von selbst.
       *[other] { $name } hat keine Wahl, der Zug spielt sich von selbst.
    }
prompt-finishing = Der Computer spielt das Rennen zu Ende.
prompt-placing = Der Computer setzt die Steine.
route-title = Welcher Weg? Tipp auf einen Kasten mit Würfeln.
route-then = { $first }, dann { $next }
route =
    { $count ->
        [0] Spiel { $dice }
       *[other] Spiel { $dice } und schlag auf { $places }
    }

## What just happened

news-toss =
    { $who ->
        [you] Du hast den Münzwurf gewonnen und beginnst.
       *[other] { $name } hat den Münzwurf gewonnen und beginnt.
    }
news-opening-roll =
    { $who ->
        [you] Du gewinnst den Startwurf mit { $high } zu { $low }.
       *[other] { $name } gewinnt den Startwurf mit { $high } zu { $low }.
    }
news-blocks-lifted = Beide sitzen fest. In diesem Zug dürfen Steine über Blöcke springen.
latrunculi-captured =
    { $who ->
        [you] Du hast
       *[other] { $name } hat
    } { $count ->
        [one] den Stein
       *[other] die Steine
    } auf { $places } gefangen.
news-held =
    { $count ->
        [one] Der Stein auf { $places } ist jetzt gefesselt.
       *[other] Die Steine auf { $places } sind jetzt gefesselt.
    }
news-freed =
    { $count ->
        [one] Der Stein auf { $places } ist wieder frei.
       *[other] Die Steine auf { $places } sind wieder frei.
    }
scripta-captured =
    { $who ->
        [you] Du hast
       *[other] { $name } hat
    } { $count ->
        [one] den Stein
       *[other] die Steine
    } auf { $places } geschlagen.
forfeit =
    { $count ->
        [one]
            { $who ->
                [you] Du konntest nicht ziehen.
               *[other] { $name } konnte nicht ziehen.
            }
       *[other]
            { $who ->
                [you] Du hast { $count }-mal ausgesetzt.
               *[other] { $name } hat { $count }-mal ausgesetzt.
            }
    }
forfeit-needs = Eine { $dice } würde helfen.
forfeit-no-roll-helps = Noch hilft kein Wurf.
proposes-draw = { $name } kommt nicht durch deine Mauer und bietet ein Unentschieden an.
proposes-resign = { $name } möchte aufgeben. Nimm an oder spiel weiter.
declined-draw = { $name } will kein Unentschieden und spielt weiter.
declined-single = { $name } sagt Nein und spielt weiter, um doppelt zu gewinnen.

## What a newcomer is shown, praise, and the card at the end

intro-latrunculi = Schau! Schließ einen Gegner zwischen zwei deiner Soldaten ein. So fängst du ihn.
intro-prisoners = Schau! Schließ einen Gegner zwischen zwei deiner Soldaten ein. Im nächsten Zug nimmst du ihn.
intro-scripta = Schau! Lauf mit allen deinen Steinen die Straße entlang und am Ende hinaus.
explain-captured = Zwei Gegner haben diesen Stein eingeschlossen. Darum wurde er gefangen.
explain-held = Zwei Gegner halten diesen Soldaten gefangen. Schließ einen von ihnen ein, dann ist er frei!
explain-safe = Dieser Stein ist selbst zwischen zwei Gegner gegangen. Das schadet ihm nicht.
explain-hit = Ein Stein stand allein, und ein Gegner ist auf ihm gelandet. Er muss neu anfangen.
explain-blocked = Zwei oder mehr Gegner zusammen bilden einen Block. Dieser hier hält deinen Stein auf.
explain-missed-turn = Keiner dieser Steine kann jetzt ziehen. Darum ist die andere Seite dran.
explain-must-play = Keinen Würfel auslassen! Kann ein Stein ziehen, dann muss er.
explain-wait-at-home = Dieser Stein ist daheim. Er darf erst hinaus, wenn alle deine Steine daheim sind.
head-start = Vorsprung
news-head-start =
    { $who ->
        [you] Du hast einen Vorsprung.
       *[other] { $name } hat einen Vorsprung.
    }
head-start-latrunculi =
    { $size ->
        [1] Ein Viertel des anderen Heeres ist schon gefangen.
        [2] Die Hälfte des anderen Heeres ist schon gefangen.
       *[other] Zwei Drittel des anderen Heeres sind schon gefangen.
    }
head-start-scripta =
    { $size ->
        [1] Ein Viertel des Rennens ist schon geschafft.
        [2] Die Hälfte des Rennens ist schon geschafft.
       *[other] Drei Viertel des Rennens sind schon geschafft.
    }
feat-home-trap = Fang einen Stein in deiner Hälfte des Bretts.
feat-rescue = Rette einen Stein, der gleich gefangen würde.
feat-trap-back = Wird ein Stein von dir gefangen, fang sofort einen zurück.
feat-double-trap = Fang zwei Steine mit einem Zug.
feat-trap-again = Fang in zwei Zügen hintereinander je einen Stein.
feat-far-trap = Fang einen Stein in der Hälfte des Gegners.
feat-first-off = Bring vor dem Gegner einen Stein ins Ziel.
feat-hit-again = Schlag in zwei Zügen hintereinander je einen Stein.
feat-hit-back = Wird ein Stein von dir geschlagen, schlag sofort zurück.
feat-double-hit = Schlag zwei Steine in einem Zug.
feat-wall = Bau eine Mauer: zwei Blöcke nebeneinander, vor einem Gegner.
feat-shut-out = Sperr den Weg, sodass der Gegner aussetzen muss.
praise-double-trap = Eine Doppelfalle!
praise-double-hit = Ein Doppeltreffer!
praise-rescue = Gut gerettet!
end-close = Das Brett ansehen
end-again = Noch einmal ansehen
end-best = Bester Moment:
moment-taken =
    { $count ->
        [one] ein Stein gefangen!
       *[other] { $count } Steine auf einmal gefangen!
    }
moment-hit =
    { $count ->
        [one] ein Gegner geschlagen!
       *[other] { $count } Gegner geschlagen!
    }
moment-off =
    { $count ->
        [one] ein Stein im Ziel!
       *[other] { $count } Steine im Ziel!
    }
moment-win = der Zug zum Sieg!
moment-rescue = ein Stein gerettet!
moment-run = { $count } Schritte in einem Zug!
well-taken =
    { $count ->
        [one] Du hast einen Gegner gefangen.
       *[other] Du hast { $count } Gegner gefangen.
    }
well-off =
    { $count ->
        [one] Du hast einen Stein ins Ziel gebracht.
       *[other] Du hast { $count } Steine ins Ziel gebracht.
    }
well-hit =
    { $count ->
        [one] Du hast einen Gegner geschlagen.
       *[other] Du hast { $count }-mal einen Gegner geschlagen.
    }
well-rescued =
    { $count ->
        [one] Du bist einmal der Gefahr entkommen.
       *[other] Du bist { $count }-mal der Gefahr entkommen.
    }
well-ahead = Eine Weile lagst du vorn.
well-tried =
    { $count ->
        [0] Du hast es versucht.
        [1] Du hast es versucht.
       *[other] Du hast { $count } Züge lang durchgehalten.
    }
try-capture = Suche nächstes Mal einen Gegner neben einem deiner Steine. Zieh dann auf seine andere Seite.
try-dux = Zieh nächstes Mal deinen Dux weg, wenn sich Gegner um ihn sammeln.
try-escape = Wenn nächstes Mal ein Gegner neben deinen Stein zieht, bring den Stein weg.
try-together = Halte deine Steine nächstes Mal dicht zusammen. So sind sie schwerer zu fangen.
try-forwards = Geh nächstes Mal mit zwei Steinen nach vorn. Für eine Falle braucht es zwei.
try-hit = Lande nächstes Mal auf einem Gegner, der allein steht. Dann muss er neu anfangen.
try-pairs = Stell nächstes Mal zwei Steine auf ein Feld. Dann kann keiner geschlagen werden.
try-block = Stell nächstes Mal zwei Steine zusammen dicht vor einen Gegner. Dann sind sie ihm im Weg.

## The end. In the reasons, $name is the loser.

verdict-win =
    { $who ->
        [you] Du gewinnst!
       *[other] { $name } gewinnt!
    }
verdict-match =
    { $who ->
        [you] Du gewinnst das Match!
       *[other] { $name } gewinnt das Match!
    }
verdict-draw = Unentschieden.
ended-dux =
    { $who ->
        [you] Du hast den Dux verloren.
       *[other] { $name } hat den Dux verloren.
    }
ended-capture =
    { $who ->
        [you] Du hast alle Steine verloren.
       *[other] { $name } hat alle Steine verloren.
    }
ended-goal =
    { $who ->
        [you] Du hast
       *[other] { $name } hat
    } { $goal ->
        [one] 1 Stein
       *[other] { $goal } Steine
    } verloren.
ended-too-few =
    { $who ->
        [you] Du hast zu wenige Steine für eine Falle.
       *[other] { $name } hat zu wenige Steine für eine Falle.
    }
ended-shut-in =
    { $who ->
        [you] Dein Dux ist eingeschlossen.
       *[other] Der Dux von { $name } ist eingeschlossen.
    }
ended-stuck-and-counted = Eine Seite konnte nicht ziehen, also gewinnt das größere Heer: { $more } zu { $fewer } Steine.
ended-stuck-and-level = Eine Seite konnte nicht ziehen, und die Heere sind gleich groß.
ended-blockade =
    { $who ->
        [you] Du konntest nicht mehr ziehen.
       *[other] { $name } konnte nicht mehr ziehen.
    }
ended-count =
    Nach { $limit ->
        [one] 1 Zug
       *[other] { $limit } Zügen
    } ohne Fang gewinnt das größere Heer: { $more } zu { $fewer } Steine.
ended-ground = Die Heere waren gleich groß, also zählten die Steine über der Mitte: { $more } zu { $fewer }.
ended-limit =
    { $limit ->
        [one] 1 Zug lang wurde nichts gefangen.
       *[other] { $limit } Züge lang wurde nichts gefangen.
    }
ended-single = Zuerst mit allen Steinen im Ziel: { $winner }.
ended-double =
    { $who ->
        [you] Du hast keinen Stein im Ziel, also zählt die Partie doppelt.
       *[other] { $name } hat keinen Stein im Ziel, also zählt die Partie doppelt.
    }
ended-deadlock = Keine Seite kann je wieder ziehen.
ended-resign =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
ended-resign-double =
    { $who ->
        [you] Du hast ohne einen Stein im Ziel aufgegeben, also zählt die Partie doppelt.
       *[other] { $name } hat ohne einen Stein im Ziel aufgegeben, also zählt die Partie doppelt.
    }
ended-agreed = Beide haben sich geeinigt aufzuhören.

## Why something is refused

refused-not-playing = Gerade läuft keine Partie.
refused-game-over = Die Partie ist zu Ende.
refused-too-many-moves = Eine Partie darf höchstens { $count } Züge haben. Beende sie oder fang eine neue an.
refused-computers-turn = Warte. Der Computer ist dran.
refused-friends-turn = Dein Gegenüber ist am Zug.
refused-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
refused-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
refused-no-such-place = Auf { $place } kann bei diesem Brett kein Stein stehen.
refused-no-piece = Dort hast du keinen Stein. Nimm einen von deinen.
refused-enemy-piece = Dieser Stein gehört der anderen Seite. Nimm einen von deinen.
refused-no-distance = Der Stein muss woandershin.
refused-no-dice = Dieses Spiel hat keine Würfel.
refused-no-dux = Dieses Spiel hat keinen Dux.
refused-one-piece-only = Bewege in jedem Zug nur einen Stein.
refused-not-straight = Steine ziehen geradeaus, in einer Reihe oder Spalte.
refused-piece-in-the-way = Der Stein auf { $place } steht im Weg.
refused-occupied = Auf { $place } steht ein Stein. Fang ihn zwischen zwei von deinen.
refused-hemmed-in = Der Stein auf { $place } hat keinen Platz. Nimm einen anderen.
refused-all-hemmed-in = Kein Stein hat Platz zum Ziehen.
refused-must-move = Du kannst ziehen, also musst du.
refused-step-too-many = Das ist ein Schritt zu viel für diesen Zug.
refused-place-first = Setz zuerst alle deine Steine. Dann dürfen sie ziehen.
refused-place-another = In diesem Zug setzt du zwei Soldaten.
refused-all-placed = Alle deine Steine sind gesetzt. Zieh jetzt einen.
refused-square-taken = Auf { $place } steht ein Stein. Wähl ein freies Feld.
refused-one-square = Steine ziehen nur ein Feld weit, in einer Reihe oder Spalte.
refused-no-leap = Ein Stein zieht ein Feld weit oder springt über eigene Steine.
refused-no-dux-leap = Der Dux zieht ein Feld weit oder springt über einen Gegner.
refused-straight-back = Dieser Stein kommt gerade von { $place }. Er darf nicht gleich zurück.
refused-held = Der Stein auf { $place } ist gefesselt. Fessle einen Wächter, um ihn zu befreien.
refused-prisoner-first = Nimm zuerst einen gefesselten Gegner vom Brett.
refused-one-prisoner = Pro Zug kommt nur ein gefesselter Stein vom Brett.
refused-move-again = Der Stein auf { $place } hat gefangen und muss noch einmal ziehen.
refused-dice-count = Dieses Spiel hat { $count } Würfel.
refused-roll-first = Würfle zuerst.
refused-not-the-roll = Die Würfel zeigen { $dice }.
refused-die-missing = Nenne zu jedem Schritt den Würfel, etwa 6:1-7.
refused-die-not-left = Du hast keine { $die } mehr übrig.
refused-turn-complete = Du hast keinen Schritt mehr. Drück „Fertig“ oder „Rückgängig“.
refused-wrong-distance = Eine { $die } führt von { $from } zu { $to }.
refused-backwards = Steine ziehen nur vorwärts, Richtung Feld { $last }.
refused-out-of-reach = Mit deinen Würfeln kommt der Stein nicht dorthin.
refused-already-off = Dieser Stein ist schon im Ziel.
refused-enter-first = Setz zuerst deinen geschlagenen Stein wieder ein.
refused-block-in-the-way = Ein Block auf Feld { $point } steht im Weg.
refused-block-on-point = Auf Feld { $point } steht ein Block.
refused-no-hits = Auf Feld { $point } steht ein Stein, und hier wird nicht geschlagen.
refused-not-all-home = Bring zuerst alle deine Steine nach Hause, auf Feld { $first } bis { $last }.
refused-gate = Bring zuerst alle wartenden Steine herein. Dann darfst du über Feld { $point } hinaus.
refused-must-bear-off = Die { $die } muss den Stein von Feld { $point } ins Ziel bringen.
refused-not-rearmost = Die Zahl ist zu hoch. Erst muss der Stein auf Feld { $point } ziehen.
refused-must-play = Du kannst die { $die } spielen, also musst du.
refused-must-finish = Du kannst deinen letzten Stein ins Ziel bringen, also musst du.
latrunculi-not-a-move = Gib ein, wo der Stein steht und wohin er zieht, etwa a2-a5.
scripta-not-a-move = Gib ein, wo der Stein steht und wohin er zieht, etwa 1-7, bar-1 oder 34-off.

## New game

new-title = Neue Partie
new-game = Spiel
new-opponent = Gegner
new-other-opponent = Oder ein anderer Gegner
new-computer = Der Computer
new-level-of = Stufe { $number }
new-strength = Wie stark
new-more = Andere Regeln und mehr
new-sides = Seiten wählen
new-ruleset = Wessen Regeln
new-preset = Spielart
new-player = Für { $side } spielt
new-name = Name für { $side }
new-name-hint = Name
new-person = Ein Mensch
new-friend = Per Link spielen
new-friend-hint = Ihr spielt nicht gleichzeitig. Du schickst jeden Zug als Link und bekommst einen zurück. Öffne die Links immer in diesem Browser.
new-friend-single = Per Link spielt ihr eine einzelne Partie, kein Match.
opponent-tertia-who = Ein Mädchen aus Ostia, acht Jahre alt
opponent-tertia-style = Sie spielt mit Kieseln und rennt voraus.
opponent-bato-who = Ein junger Rekrut aus Pannonien
opponent-bato-style = Er greift an, wo er nur kann.
opponent-hanno-who = Ein Ölhändler aus Afrika
opponent-hanno-style = Er tauscht gern: seinen Stein gegen deinen.
opponent-belica-who = Eine Weberin aus Britannien
opponent-belica-style = Sie hält ihre Steine paarweise zusammen.
opponent-dion-who = Ein alter Steinmetz aus Griechenland
opponent-dion-style = Er baut Blöcke, Stein für Stein.
opponent-isidora-who = Eine Lehrerin für Mathematik aus Ägypten
opponent-isidora-style = Sie ist die Meisterin und lässt dir keinen Platz.
opponents-are-story = Diese Menschen sind erfunden. Der Computer spielt für sie.
new-level = Computer { $number }: { $title }
new-matched = Passend zu dir
new-levels = Computer 0 ist der leichteste, Computer 6 ist der stärkste.
new-starter = Wer beginnt
new-starter-toss = Münzwurf
new-starter-roll = Startwurf
new-length = Wie viele Partien
new-single = Eine Partie
new-match = Match bis { $to }
new-double = Doppelte Partien zählen zwei Punkte
new-options = Regeln einzeln ändern
new-start = Los
duration-minutes =
    { $count ->
        [one] etwa 1 Minute
       *[other] etwa { $count } Minuten
    }
duration-hours =
    { $count ->
        [one] etwa 1 Stunde
       *[other] etwa { $count } Stunden
    }
duration-range = { $least } bis { $most } Minuten
ruleset-latrunculi = Standard
ruleset-latrunculi-line = Die Heere starten in Reihen und gleiten beliebig weit.
ruleset-latrunculi-after = nach Jaques of London
ruleset-piso = Piso
ruleset-piso-line = Setz deine Steine und zieh dann Feld für Feld.
ruleset-piso-after = nach dem Projekt Locus Ludi
ruleset-seneca = Seneca
ruleset-seneca-line = Wie Piso, mit Sprüngen und Fesseln, die man lösen kann.
ruleset-seneca-after = nach dem Projekt Locus Ludi
ruleset-bell = Bell
ruleset-bell-line = Ein springender Dux, und nach jedem Fang ein Zug mehr.
ruleset-bell-after = nach R. C. Bell
ruleset-kowalski = Kowalski
ruleset-kowalski-line = Gleite über ein breites Brett und schließ den Dux ein.
ruleset-kowalski-after = nach W. J. Kowalski
ruleset-scripta = Standard
ruleset-scripta-line = Drei Reihen, und Blöcke versperren den Weg.
ruleset-scripta-after = nach Jaques of London
ruleset-ostia = Ostia
ruleset-ostia-line = Folge den Buchstaben von A bis E. An Blöcken kommt man vorbei.
ruleset-ostia-after = nach Austin und Murray
ruleset-tabula = Tabula
ruleset-tabula-line = Das spätere Spiel: ein kürzeres Rennen auf zwei Reihen.
ruleset-tabula-after = nach R. C. Bell
preset-lesson = Lektion
preset-latrunculi-first = Erste Partie
preset-latrunculi-short = Schnell
preset-latrunculi-fight = Schnell
preset-latrunculi-quick = Schnell, mit Zählen
preset-latrunculi-standard = Ganze Partie
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Großes Brett 8×12
preset-latrunculi-large = Großes Brett 9×10
preset-latrunculi-unequal = Ungleiche Heere
preset-latrunculi-capture = Sieg nur durch Fangen
preset-latrunculi-quick-piso = Piso, schnell
preset-latrunculi-piso = Piso
preset-latrunculi-seneca = Seneca
preset-latrunculi-bell = Bell
preset-latrunculi-kowalski = Kowalski
preset-scripta-first = Erste Partie
preset-scripta-short = Schnell
preset-scripta-quick = Schnell
preset-scripta-standard = Ganze Partie
preset-scripta-alea = Alea
preset-scripta-two-dice = Zwei Würfel
preset-scripta-no-hit = Ohne Schlagen
preset-scripta-match-5 = Match bis 5 Punkte
preset-scripta-match-7 = Match bis 7 Punkte
preset-scripta-quick-ostia = Ostia, schnell
preset-scripta-ostia = Ostia
preset-scripta-quick-tabula = Tabula, schnell
preset-scripta-tabula = Tabula
hint-custom = Du hast die Regeln unten geändert.
hint-latrunculi-first = Wer zuerst 3 Steine fängt, gewinnt.
hint-latrunculi-short = Wer zuerst 6 Steine fängt, gewinnt.
hint-latrunculi-fight = Wer zuerst 6 Steine fängt, gewinnt.
hint-latrunculi-quick = Fängt niemand mehr, gewinnt das größere Heer.
hint-latrunculi-standard = Fang alle Gegner oder lass ihnen keinen Zug.
hint-latrunculi-dux = Jedes Heer hat einen Anführer. Umzingle den des Gegners.
hint-latrunculi-wide = Ein breiteres Brett mit je 24 Steinen.
hint-latrunculi-large = Ein längeres Brett mit je 20 Steinen.
hint-latrunculi-unequal = Dunkel hat weniger Steine. Wer besser spielt, nimmt Dunkel.
hint-latrunculi-capture = Einsperren reicht nicht. Fang alle Gegner.
hint-latrunculi-quick-piso = Wer zuerst 8 Steine fängt, gewinnt.
hint-latrunculi-piso = Das ganze Spiel, mit je 20 Steinen.
hint-scripta-first = Ein kurzes Rennen mit je 3 Steinen.
hint-scripta-short = Ein Rennen mit je 5 Steinen.
hint-scripta-quick = Dasselbe Rennen mit weniger Steinen.
hint-scripta-standard = Drei Würfel und je 15 Steine.
hint-scripta-alea = Die Steine starten neben dem Brett und werden hereingewürfelt.
hint-scripta-two-dice = Ein langsameres Rennen mit zwei Würfeln.
hint-scripta-no-hit = Niemand muss zurück zum Start.
hint-scripta-match-5 = Wer hat zuerst 5 Punkte? Eine doppelte Partie bringt zwei.
hint-scripta-match-7 = Wer hat zuerst 7 Punkte? Eine doppelte Partie bringt zwei.
hint-scripta-quick-ostia = Dasselbe Rennen, mit weniger Steinen.
hint-scripta-ostia = Drei Würfel und je 15 Steine.
hint-scripta-quick-tabula = Dasselbe Rennen, mit weniger Steinen.
hint-scripta-tabula = Drei Würfel und je 15 Steine.
option-board = Brett, Reihen × Spalten
option-dux = Ein Dux in jedem Heer
option-dux-off = Nein
option-dux-on = Ja
option-light = Steine für Hell
option-dark = Steine für Dunkel
option-win = Wer nicht ziehen kann
option-win-blockade = Verliert
option-win-capture = Setzt aus
option-limit = Grenze: Züge ohne Fang (0 für keine Grenze)
option-at-limit = Ist die Grenze erreicht
option-at-limit-draw = Unentschieden
option-at-limit-count = Größeres Heer gewinnt
option-at-limit-ground = Größeres Heer gewinnt, sonst mehr Steine über der Mitte
option-goal = Fänge zum Sieg (0 für kein Ziel)
option-dice = Würfel
option-dice-3 = Drei
option-dice-2 = Zwei
option-entry = Die Steine starten
option-entry-stack = Auf Feld 1
option-entry-spread = Neben dem Brett
option-bear-off = Wenn ein Würfel ins Ziel führt
option-bear-off-strict = Muss der Stein ins Ziel
option-bear-off-free = Darfst du auch anders ziehen
option-hits = Einzelsteine schlagen erlaubt
option-hits-on = Ja
option-hits-off = Nein
option-pieces = Steine pro Seite
option-blocks = Blöcke
option-blocks-wall = Nicht überspringbar
option-blocks-open = Überspringbar

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = Dux
brief-light = Hell hat { $light }
brief-dark = Dunkel hat { $dark }
brief-win = Sieg nur durch Fangen
brief-limit =
    { $limit ->
        [0] keine Grenze
        [one] Grenze bei 1 Zug ohne Fang
       *[other] Grenze bei { $limit } Zügen ohne Fang
    }
brief-at-limit = größeres Heer gewinnt
brief-ground = über die Mitte zählt
brief-goal =
    { $goal ->
        [one] 1 Fang gewinnt
       *[other] { $goal } Fänge gewinnen
    }
brief-dice = zwei Würfel
brief-entry = Start neben dem Brett
brief-bear-off = ohne Zwang ins Ziel
brief-hits = ohne Schlagen
brief-pieces =
    { $pieces ->
        [one] je 1 Stein
       *[other] je { $pieces } Steine
    }
brief-blocks = Blöcke überspringbar

## The rules in full. Each gets the value of every option.

rules-intro = Von den Römern sind keine vollständigen Regeln erhalten. Diese hier folgen den modernen Regeln von Jaques of London.
rules-intro-scholars = Von den Römern sind keine vollständigen Regeln erhalten. Diese hier sind modern, { $after }. Wir haben sie aus Zusammenfassungen und anderen Programmen, nicht aus den Büchern selbst.
guide-rules = Die Regeln mit Bildern (auf Englisch)
guide-players = Anleitung zum Spielen (auf Englisch)
guide-offline = Es gibt auch eine Anleitung auf Englisch. Dafür ist eine Internetverbindung nötig.
rules-key = Wo jene Regeln eine Lücke lassen, haben wir entschieden: An solchen Zeilen steht „Festlegung“.
rules-ruling = Festlegung
rules-addition = Unser Zusatz
rules-setting-up = Aufbau
rules-moving = Ziehen
rules-capturing = Fangen
rules-blocks = Blöcke und Schlagen
rules-bearing-off = Ins Ziel bringen
rules-the-end = Das Ende
rules-match = Das Match
latrunculi-aim = Schieb deine Soldaten geradeaus. Schließ einen Gegner zwischen zwei von deinen ein, dann ist er gefangen.
scripta-aim = Bring alle deine Steine über die 36 Felder ins Ziel. Zwei Steine zusammen versperren den Weg.
piso-aim = Setz deine Soldaten und zieh sie dann Feld für Feld. Fang einen Gegner zwischen zwei von deinen.
seneca-aim = Setz deine Soldaten, dann zieh und spring. Fessle einen Gegner in einer Falle und nimm ihn, bevor er befreit wird.
bell-aim = Setz dein Heer und fang dann Gegner zwischen zwei deiner Steine. Jeder Fang bringt einen Schritt mehr.
kowalski-aim = Lass deine Steine geradeaus gleiten. Fang die gegnerischen Soldaten oder lass ihrem Dux keinen Platz.
ostia-aim = Bring deine Steine bei A herein, folge den Buchstaben bis E und bring als Erster alle ins Ziel.
tabula-aim = Bring deine Steine herein, lauf mit ihnen über die 24 Felder und bring als Erster alle ins Ziel.
latrunculi-diagram = Ein heller Soldat zieht neben einen dunklen, der nun zwischen zwei hellen Soldaten steht
ground-diagram = Ein Brett mit einer Linie in der Mitte. Die Soldaten, die sie überquert haben, tragen Nummern
ground-caption = Bei gleichen Heeren gewinnt, wer mehr Steine über der Mitte hat: hier Hell mit { $more } zu { $fewer }.
scripta-diagram = Ein heller Stein kann drei Felder ziehen und einen dunklen Einzelstein schlagen, kommt aber nicht an einem dunklen Block vorbei
piso-diagram = Ein heller Soldat tritt neben einen dunklen, der nun zwischen zwei hellen steht
seneca-diagram = Ein heller Soldat springt über einen Freund. Ein anderer ist von zwei dunklen Wächtern gefesselt
bell-diagram = Der helle Dux springt über einen dunklen Soldaten und fängt bei der Landung einen anderen
kowalski-diagram = Ein breites Brett, auf jeder Seite eine Reihe Soldaten und davor ein Dux
ostia-diagram = Ein Brett mit den Buchstaben A bis E. Ein heller Stein kommt in der mittleren Reihe herein
tabula-diagram = Ein Brett mit zwei Reihen. Ein heller Stein zieht an einem Block vorbei und schlägt einen dunklen Einzelstein
rule-latrunculi-armies =
    Das Brett hat { $board } Felder. Hell hat { $light ->
        [one] 1 Stein
       *[other] { $light } Steine
    } und Dunkel hat { $dark }. Jedes Heer startet auf den zwei Reihen an seinem Rand.
rule-latrunculi-smaller-army = Ein kleineres Heer hat Lücken an den Enden seiner vorderen Reihe.
rule-latrunculi-dux-place = Ein Stein in jedem Heer ist der Anführer, der Dux. Er trägt einen Stern und startet in der Mitte der hinteren Reihe. Vor dem ersten Zug darfst du stattdessen einen anderen Stein wählen.
rule-latrunculi-first = Hell beginnt, außer ihr macht etwas anderes aus oder werft eine Münze.
rule-latrunculi-slide = Wenn du dran bist, schiebst du einen Stein in seiner Reihe oder Spalte, so weit du willst. Er darf nicht springen und nicht schräg ziehen.
rule-latrunculi-must-move = Wenn du ziehen kannst, musst du ziehen.
rule-latrunculi-pass = Wenn du nicht ziehen kannst, setzt du aus. Das zählt als Zug ohne Fang.
rule-latrunculi-flank = Zieh so neben einen gegnerischen Soldaten, dass er in einer Reihe oder Spalte zwischen zwei deiner Steine steht. Dann ist er gefangen. Ein Zug kann bis zu drei fangen.
rule-latrunculi-pair = In eine Falle passt nur ein Soldat. Zwei in einer Linie zwischen deinen Steinen sind sicher.
rule-latrunculi-edge = Der Rand des Bretts hilft nie, einen Soldaten zu fangen, auch nicht in der Ecke.
rule-latrunculi-between = Du darfst ohne Gefahr zwischen zwei Gegner ziehen.
rule-latrunculi-stays-safe = Dein Stein bleibt dort sicher, bis ein Gegner neben ihn zieht und eine neue Falle schließt.
rule-latrunculi-dux-capture = Um einen Dux zu fangen, schließ ihn von allen vier Seiten ein. Hier hilft der Rand mit. Ein Freund neben dem Dux schützt ihn.
rule-latrunculi-dux-flanks = Ein Dux zieht und fängt wie ein Soldat. Wer ihn fängt, gewinnt immer.
rule-latrunculi-win-dux = Du gewinnst, wenn du den gegnerischen Dux fängst.
rule-latrunculi-win-capture = Du gewinnst, wenn du alle gegnerischen Steine fängst.
rule-latrunculi-win-blockade = Du gewinnst auch, wenn der Gegner nicht ziehen kann.
rule-latrunculi-limit =
    Nach { $limit ->
        [one] 1 Zug
       *[other] { $limit } Zügen hintereinander
    } ohne Fang { $at-limit ->
        [count] gewinnt das größere Heer. Sind beide gleich groß, ist es unentschieden.
       *[draw] endet die Partie unentschieden.
    } Die Züge beider Seiten zählen.
rule-latrunculi-ground =
    Nach { $limit ->
        [one] 1 Zug
       *[other] { $limit } Zügen hintereinander
    } ohne Fang gewinnt das größere Heer. Sind beide gleich groß, gewinnt, wer mehr Steine über der Mitte des Bretts hat. Ist auch das gleich, ist es unentschieden. Die Züge beider Seiten zählen.
rule-latrunculi-no-limit = Für die Zahl der Züge gibt es keine Grenze.
rule-latrunculi-wall = Eine volle Reihe Soldaten ist eine Mauer, durch die niemand kommt. Macht niemand einen Fehler, endet eine ausgeglichene Partie also unentschieden.
rule-goal =
    Du gewinnst, sobald du { $goal ->
        [one] 1 Stein
       *[other] { $goal } Steine
    } gefangen hast.
rule-placed-armies = Das Brett hat { $board } Felder und ist am Anfang leer. Jede Seite hat { $pieces } Steine.
rule-place-one = Setzt abwechselnd einen Stein auf ein freies Feld, bis alle gesetzt sind. Beim Setzen wird nichts gefangen.
rule-bell-place = Setzt abwechselnd zwei Soldaten auf freie Felder. Der Dux mit dem Stern kommt zuletzt, in einem eigenen Zug. Beim Setzen wird nichts gefangen.
rule-kowalski-armies = Das Brett hat { $board } Felder. Deine Soldaten füllen deine hinterste Reihe. Dein Dux mit dem Stern steht vor ihnen, gleich rechts von der Mitte.
rule-one-square = Wenn du dran bist, zieh einen Stein in seiner Reihe oder Spalte ein Feld weit, auf ein freies Feld.
rule-seneca-leap = Ein Stein darf stattdessen über einen eigenen Nachbarn auf das freie Feld dahinter springen, und dann weiter.
rule-seneca-leap-turns = Er darf zwischen den Sprüngen abbiegen und nach jedem anhalten, nur nicht am Start. Nur das letzte Feld schließt eine Falle.
rule-bell-leap = Der Dux darf stattdessen über einen Gegner neben ihm auf das freie Feld dahinter springen. Der Sprung fängt diesen Gegner nicht.
rule-not-back = Kein Hin und Her: Ein Stein darf nicht gleich auf das Feld zurück, das er in deinem letzten Zug verlassen hat.
rule-seneca-hold = Zieh so neben einen Gegner, dass er in einer Reihe oder Spalte zwischen zwei deiner freien Steine steht. Er ist nun gefesselt: Er bleibt stehen, kann aber weder ziehen noch bei einer Falle helfen.
rule-nook = Ein Soldat in einer Ecke sitzt in der Falle, wenn zwei Gegner die beiden Felder neben ihm besetzen.
rule-bell-corner = Ein Eckfeld schließt eine Falle so, wie es einer deiner Steine täte.
rule-bell-corner-taken = Die Ecke hilft auch, wenn ein Stein darauf steht.
rule-seneca-take = Hast du Gegner gefesselt, nimm zu Beginn deines Zuges genau einen vom Brett. Dann zieh.
rule-seneca-free = Ein gefesselter Stein braucht zwei Wächter. Zieht einer weg oder wird gefesselt, und hält ihn kein anderes Paar, ist er frei. Befreist du deinen Stein, kann er sofort eine Falle schließen.
rule-seneca-chain = Diese Falle kann noch einen Stein befreien, der wieder eine Falle schließt, und so weiter.
rule-bell-dux = Der Dux fängt und wird gefangen wie ein Soldat. Die Partie geht auch ohne ihn weiter.
rule-bell-again = Ein Stein, der fängt, zieht im selben Zug noch einmal, und nach jedem weiteren Fang wieder.
rule-bell-must = Dieser zusätzliche Schritt ist Pflicht.
rule-kowalski-dux = Der Dux hilft bei Fallen wie ein Soldat, wird aber nie gefangen.
rule-kowalski-win = Du verlierst, wenn du dran bist und dein Dux eingeschlossen ist. Das heißt: Alle Felder neben ihm sind besetzt, mindestens eins von einem Gegner.
rule-win-last-piece = Du gewinnst, wenn der Gegner nur noch einen Stein hat.
rule-stuck-count = Bist du dran und kannst nicht ziehen, gewinnt das größere Heer. Sind beide gleich groß, ist es unentschieden.
rule-count-limit =
    Gezählt wird auch nach { $limit ->
        [one] 1 Zug
       *[other] { $limit } Zügen hintereinander
    } ohne Setzen und ohne Fang. Die Züge beider Seiten zählen.
rule-latrunculi-match = Ihr beginnt die Partien abwechselnd.
rule-agreed-draw = Ihr könnt euch jederzeit auf ein Unentschieden einigen.
rule-resign = Du kannst jederzeit aufgeben.
rule-scripta-path = Beide Seiten gehen denselben Weg aus 36 Feldern. Er hat die Form eines S. Die Pfeile zeigen die Richtung.
rule-ostia-path = Beide Seiten folgen demselben Weg aus 36 Feldern: die mittlere Reihe nach rechts, die obere nach links und die untere nach rechts.
rule-tabula-path = Der Weg hat 24 Felder: die obere Reihe nach links und dann die untere nach rechts.
rule-tabula-same-way = Beide Seiten laufen in dieselbe Richtung. Manche Forscher lassen sie gegeneinander laufen.
rule-full-army = Jede Seite hat 15 Steine.
rule-gate = Bring alle wartenden Steine herein, bevor einer über Feld 12 hinauszieht. Geschlagene Steine zählen dabei nicht.
rule-enter-by-number = Ein geschlagener Stein kommt mit einem Würfel herein: mit einer 1 auf Feld 1, mit einer 2 auf Feld 2 und so weiter.
rule-tabula-home = Feld 19 bis 24 ist dein Haus. Sind alle deine Steine dort, kannst du sie vom Brett ziehen. So bringst du sie ins Ziel.
rule-bear-off-from-end = Eine 1 bringt einen Stein vom letzten Feld ins Ziel, eine 2 vom vorletzten und so weiter. Du darfst mit dem Würfel stattdessen auch einen Stein vorrücken.
rule-race-win = Wer zuerst alle Steine ins Ziel bringt, gewinnt.
rule-double-game = Hat der Verlierer keinen im Ziel, zählt die Partie doppelt.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Jede Seite hat 1 Stein statt 15.
       *[other] Jede Seite hat { $pieces } Steine statt 15.
    }
rule-scripta-stack = Alle Steine starten auf Feld 1. Nur dieses Feld können sich beide Farben teilen.
rule-scripta-spread = Alle Steine warten neben dem Brett. Eine 1 bringt einen auf Feld 1, eine 2 auf Feld 2 und so weiter. Du darfst andere Steine ziehen, auch wenn noch welche warten.
rule-scripta-opening = Beide würfeln, und die höhere Summe beginnt.
rule-scripta-afresh = Wer beginnt, würfelt für den ersten Zug noch einmal.
rule-scripta-steps = Wirf { $dice } Würfel. Jeder Würfel bringt einen Stein um seine Zahl vorwärts. Die Reihenfolge wählst du. Ein Stein darf mehrere Würfel nutzen, Schritt für Schritt. Für gleiche Zahlen gibt es nichts extra.
rule-scripta-duty = Du musst so viele Würfel nutzen, wie du kannst. Geht nur einer, muss es der höchste mögliche sein. Geht keiner, setzt du aus.
rule-scripta-highest-total = Gehen nur zwei Würfel, spiel die zwei, die dich am weitesten bringen.
rule-scripta-last-piece = Ist dein letzter Stein im Ziel, sind übrige Würfel egal.
rule-scripta-block = Zwei oder mehr deiner Steine auf einem Feld bilden einen Block. Dort darf der Gegner nicht landen.
rule-scripta-wall = Der Gegner darf einen Block auch nicht überspringen. Ein Block auf demselben Feld hält dich aber nicht fest.
rule-scripta-open = Blöcke dürfen übersprungen werden.
rule-scripta-hit = Landet ein Gegner auf einem Stein, der allein steht, ist dieser geschlagen. Er wartet neben dem Weg, auf der Bar. Du musst ihn wieder einsetzen, bevor du einen anderen Stein ziehst.
rule-scripta-enter =
    { $entry ->
        [spread] Ein geschlagener Stein kommt mit einem Würfel herein: mit einer 1 auf Feld 1, mit einer 2 auf Feld 2 und so weiter.
       *[stack] Ein geschlagener Stein kommt auf Feld 1 herein. Das kostet einen Würfel, egal welchen. Steht ein gegnerischer Block auf Feld 1, bleibt der Stein draußen.
    }
rule-scripta-no-hit = Auf einem gegnerischen Einzelstein darfst du nicht landen, aber du darfst ihn überspringen.
rule-scripta-stuck = Manchmal halten Blöcke beide Seiten auf, egal was sie würfeln. Wer dann dran ist, darf in diesem einen Zug über Blöcke springen.
rule-scripta-home = Feld 31 bis 36 ist dein Haus. Sind alle deine Steine dort, kannst du sie vom Brett ziehen. So bringst du sie ins Ziel.
rule-scripta-bear-off =
    { $bear-off ->
        [free] Eine 1 bringt einen Stein von Feld 36 ins Ziel, eine 2 von Feld 35 und so weiter. Du darfst mit dem Würfel stattdessen auch einen Stein vorrücken.
       *[strict] Eine 1 bringt einen Stein von Feld 36 ins Ziel, eine 2 von Feld 35 und so weiter. Hast du dort einen Stein, muss er ins Ziel. Wenn nicht, rückt einer von weiter hinten vor.
    }
rule-scripta-large-die = Hast du mehr gewürfelt, als jeder deiner Steine braucht? Dann bring den hintersten ins Ziel.
rule-scripta-lift = Ein Stein springt über Blöcke, wenn er hereinkommt oder ins Ziel geht.
rule-scripta-win = Wer zuerst alle Steine ins Ziel bringt, gewinnt. Hat der Verlierer keinen im Ziel, zählt die Partie doppelt.
rule-scripta-deadlock = Wenn keine Seite je wieder ziehen kann, ist es unentschieden.
rule-scripta-resign = Gibst du ohne einen Stein im Ziel auf, zählt das doppelt. Die andere Seite kann es auch nur einfach zählen lassen.
rule-scripta-match = Jede Partie hat ihren eigenen Startwurf.
rule-match =
    Wer zuerst { $to ->
        [one] 1 Punkt
       *[other] { $to } Punkte
    } hat, gewinnt das Match. { $double ->
        [on] Ein Sieg bringt einen Punkt, eine doppelte Partie zwei, ein Unentschieden keinen.
       *[off] Ein Sieg bringt einen Punkt, ein Unentschieden keinen.
    }

## Resigning and draws

resign-title = Aufgeben?
resign-text = Die andere Seite gewinnt diese Partie.
resign-double = Du hast noch keinen Stein im Ziel. Aufgeben zählt darum doppelt. Du kannst fragen, ob es nur einfach zählt.
resign-now =
    { $who ->
        [you] Ja, aufgeben
       *[other] { $name } gibt auf
    }
resign-single =
    { $who ->
        [you] Bitten, nicht doppelt zu verlieren
       *[other] { $name } bittet, nicht doppelt zu verlieren
    }
offer-draw-title = Unentschieden?
offer-draw = Wollt ihr beide diese Partie unentschieden beenden?
offer-single-title = Einfach statt doppelt?
offer-single = { $name } gibt auf, wenn die Partie nur einfach zählt. Ist die andere Seite einverstanden?
offer-accept = Ja, einverstanden
offer-decline = Nein, weiterspielen

## Settings

settings-title = Optionen
setting-language = Sprache
setting-material = Brett
setting-material-stone = Stein
setting-material-wood = Holz
setting-material-contrast = Hoher Kontrast
setting-speed = Tempo
setting-speed-slow = Langsam
setting-speed-normal = Normal
setting-speed-fast = Schnell
setting-sound = Ton
setting-sound-on = An
setting-sound-off = Aus
setting-face-to-face = Zu zweit sitzen wir
setting-face-to-face-off = Nebeneinander
setting-face-to-face-on = Gegenüber
setting-dangers = Steine in Gefahr markieren
setting-dangers-off = Nein
setting-dangers-on = Ja
setting-lines = Gegner sprechen
setting-lines-on = Ja
setting-lines-off = Nein
setting-explanations = Neues erklären
setting-explanations-on = Ja
setting-explanations-off = Nein
setting-numerals = Zahlen für Felder und Punkte
setting-numerals-arabic = 1, 2, 3
setting-numerals-roman = I, II, III
setting-rolling = Würfel
setting-rolling-automatic = Für mich würfeln
setting-rolling-tap = Ich tippe selbst
setting-rolling-real = Echte Würfel
setting-forced-moves = Wenn nur ein Zug möglich ist
setting-forced-moves-automatic = Für mich ziehen
setting-forced-moves-by-hand = Ich ziehe selbst
setting-end-turn = Nach meinem letzten Schritt
setting-end-turn-by-hand = Ich drücke „Fertig“
setting-end-turn-automatic = Zug beenden
setting-inscription = Wörter auf dem Brett
setting-inscription-venari = Venari
setting-inscription-levate = Levate
setting-inscription-parthi = Parthi
setting-inscription-abemus = Abemus
setting-inscription-plain = Keine Wörter
setting-inscription-own = Eigene
setting-own-words = Eigene Wörter schreiben
meaning-own = Das sind deine eigenen Wörter.
meaning-venari = „Jagen, baden, spielen, lachen: Das ist Leben.“ Von einem Brett in Timgad.
meaning-levate = „Steh auf und mach Platz. Du kannst nicht spielen. Geh weg, Dummkopf!“
meaning-parthi = „Die Parther sind getötet, der Britannier ist besiegt. Spielt, Römer!“ Von einem Brett in Rom.
meaning-abemus = „Zum Abendessen haben wir Huhn, Fisch, Schinken und Pfau.“
meaning-plain = Jedes Feld ist ein einfacher Ring.

## What the opponents say

opponent-tertia-says-start-1 = Hallo! Meine Kiesel sind vom Strand.
opponent-tertia-says-start-2 = Spielst du mit mir? Hurra!
opponent-tertia-says-catch-1 = Hab dich! Hast du das gesehen?
opponent-tertia-says-catch-2 = Oh! Das hat ja geklappt!
opponent-tertia-says-caught-1 = Hoppla! Du hast mich erwischt.
opponent-tertia-says-caught-2 = Oh, bringst du mir das bei?
opponent-tertia-says-won = Gewonnen! Spielen wir noch mal?
opponent-tertia-says-lost = Du hast gewonnen! Das war lustig.
opponent-tertia-says-drawn = Unentschieden! Keiner ist traurig.
opponent-bato-says-start-1 = Rekrut Bato, bereit zum Spiel!
opponent-bato-says-start-2 = Der Drill ist aus. Zeit für ein Spiel!
opponent-bato-says-catch-1 = Attacke! Genau wie geübt.
opponent-bato-says-catch-2 = Hätte das mein Zenturio gesehen!
opponent-bato-says-caught-1 = Ein Hinterhalt! Gut gemacht.
opponent-bato-says-caught-2 = Autsch! Wo war mein Schild?
opponent-bato-says-won = Sieg! Danke für das Spiel.
opponent-bato-says-lost = Du gewinnst. Ich salutiere!
opponent-bato-says-drawn = Unentschieden. Schließen wir Frieden!
opponent-hanno-says-start-1 = Willkommen! Kommen wir ins Geschäft?
opponent-hanno-says-start-2 = Mein Öl kann warten. Spielen wir.
opponent-hanno-says-catch-1 = Das nehme ich, besten Dank.
opponent-hanno-says-catch-2 = Das lief wie geölt.
opponent-hanno-says-caught-1 = Du verhandelst aber hart!
opponent-hanno-says-caught-2 = Ach, da geht mein Gewinn dahin.
opponent-hanno-says-won = Ein guter Tag für mich. Komm wieder!
opponent-hanno-says-lost = Du gewinnst! Nimm einen Krug Öl.
opponent-hanno-says-drawn = Unentschieden. Ein fairer Handel.
opponent-belica-says-start-1 = Komm aus dem Regen und spiel mit.
opponent-belica-says-start-2 = Mal sehen, welches Muster wir weben.
opponent-belica-says-catch-1 = In meinen Fäden verfangen!
opponent-belica-says-catch-2 = Ein loser Faden, und ich zog daran.
opponent-belica-says-caught-1 = Du hast ein Loch im Tuch gefunden.
opponent-belica-says-caught-2 = Saubere Arbeit! Das muss ich flicken.
opponent-belica-says-won = Das ist meins. Weben wir noch eins?
opponent-belica-says-lost = Du gewinnst. Das war fein gewebt.
opponent-belica-says-drawn = Unentschieden. Wir sind ein gutes Paar.
opponent-dion-says-start-1 = Setz dich. Gute Arbeit braucht Zeit.
opponent-dion-says-start-2 = Jede Mauer beginnt mit einem Stein.
opponent-dion-says-catch-1 = Ein Schlag mit dem Meißel.
opponent-dion-says-catch-2 = Die alten Hände können es noch.
opponent-dion-says-caught-1 = Du hast den Riss entdeckt. Gute Augen.
opponent-dion-says-caught-2 = Hm. Auch Marmor splittert.
opponent-dion-says-won = Heute gewinne ich. Verlieren lehrt viel.
opponent-dion-says-lost = Du gewinnst. Das meißle ich in Stein.
opponent-dion-says-drawn = Unentschieden. Alles im Lot.
opponent-isidora-says-start-1 = Willkommen. Denken wir gemeinsam nach.
opponent-isidora-says-start-2 = Jedes Spiel ist eine neue Aufgabe.
opponent-isidora-says-catch-1 = Eine kleine Subtraktion.
opponent-isidora-says-catch-2 = Siehst du, wie das ging?
opponent-isidora-says-caught-1 = Erwischt. Ich muss neu rechnen.
opponent-isidora-says-caught-2 = Interessant. Du hast ein scharfes Auge.
opponent-isidora-says-won = Ich gewinne. Jeder Versuch macht klüger.
opponent-isidora-says-lost = Du gewinnst. Heute lerne ich von dir.
opponent-isidora-says-drawn = Unentschieden. Die Gleichung geht auf.

## The dice so far

dice-title = Würfe bisher
dice-value = Zahl
dice-rolled = Gewürfelt
dice-expected = Erwartet
dice-expected-count = { $count }
dice-note = Faire Würfel fallen in einer Partie ungleich, über viele Partien gleicht es sich aus. Der Computer kann die Würfe weder vorhersehen noch aussuchen.

## Keys and screen readers

keys-title = Tasten und Vorlesen
keys-intro = Diese Tasten gelten auf dem Brett. Die Knöpfe tun dasselbe.
key-seek = Bild auf, Bild ab
does-seek = Einen Zug zurück oder vor. Außerhalb des Bretts geht das auch mit Pfeil links und rechts.
key-ends = Pos1, Ende
does-ends = Außerhalb des Bretts: zum Anfang oder Ende der Partie.
key-arrows = Pfeiltasten
key-enter = Enter oder Leertaste
key-escape = Esc
does-arrows = Auf dem Brett bewegen
does-enter = Stein nehmen oder absetzen
does-escape = Stein zurückstellen
does-next = Zum nächsten Stein, der ziehen kann, oder zu seinem nächsten möglichen Feld
does-primary = Den Hauptknopf drücken
does-last-move = Letzten Zug vorlesen
does-dice = Würfel vorlesen
does-row = Diese Reihe vorlesen
does-light = Steine von Hell vorlesen
does-dark = Steine von Dunkel vorlesen
does-moves = Erlaubte Züge vorlesen
does-keys = Diese Tasten zeigen
board-keys = Drück das Fragezeichen, um die Tasten zu hören.
type-title = Zug eingeben
type-label = Dein Zug
type-play = Ziehen
cell = { $place }, { $contents }
cell-empty = leer
cell-soldier =
    { $side ->
        [light] heller Soldat
       *[dark] dunkler Soldat
    }
cell-dux =
    { $side ->
        [light] heller Dux
       *[dark] dunkler Dux
    }
cell-held = { $piece }, gefesselt von { $guards }
cell-pieces =
    { $side ->
        [light]
            { $count ->
                [one] 1 heller Stein
               *[other] { $count } helle Steine
            }
       *[dark]
            { $count ->
                [one] 1 dunkler Stein
               *[other] { $count } dunkle Steine
            }
    }
cell-wait =
    { $side ->
        [light] Wartezone von Hell
       *[dark] Wartezone von Dunkel
    }
cell-bar =
    { $side ->
        [light] geschlagene Steine von Hell
       *[dark] geschlagene Steine von Dunkel
    }
cell-off =
    { $side ->
        [light] Zielplatz von Hell
       *[dark] Zielplatz von Dunkel
    }
cell-target =
    { $count ->
        [0] Zug hierher möglich
        [one] Zug hierher möglich, nimmt den Stein auf { $places }
       *[other] Zug hierher möglich, nimmt die Steine auf { $places }
    }
cell-target-hold = Zug hierher möglich, fesselt { $places }
step = Von { $from } zu { $to }.
step-place = Auf { $to } gesetzt.
step-to-place = Setz einen Stein auf { $to }.
step-to-take = Nimm den gefesselten Stein auf { $from }.
step-off = Von { $from } ins Ziel.
said-roll =
    { $who ->
        [you] Du hast { $dice } gewürfelt.
       *[other] { $name } hat { $dice } gewürfelt.
    }
said-move =
    { $who ->
        [you] Du hast gezogen. { $steps }
       *[other] { $name } hat gezogen. { $steps }
    }
said-picked-up = Genommen. { $moves }
said-can-go = Von { $from } zu { $targets }.
said-edited = { $cell }.
said-put-back = Zurückgestellt.
said-took-back = Zurückgenommen.
read-no-move = Noch hat niemand gezogen.
read-dice =
    { $count ->
        [0] Die Würfel zeigen { $dice }. Keiner ist mehr übrig.
       *[other] Die Würfel zeigen { $dice }. Noch zu spielen: { $left }.
    }
read-stack =
    { $count ->
        [one] auf { $place }
       *[other] auf { $place } ({ $count } Steine)
    }
read-dux = der Dux auf { $place }
read-prisoner = ein gefesselter Stein auf { $place }
read-army = { $side }: { $army }. { $standing }.

## The library

library-title = Partien
library-empty = Noch keine Partien. Jede Partie, die du spielst, kommt in diese Liste.
library-players = { $first } vs. { $second }
library-won =
    { $who ->
        [you] Du hast gewonnen
       *[other] { $name } hat gewonnen
    }
library-drawn = Unentschieden
library-turn =
    { $who ->
        [you] Du bist dran, Zug { $number }
       *[other] { $name } ist dran, Zug { $number }
    }
library-unsent = Dein Link ist noch nicht verschickt
library-score = { $state }, Stand { $first }:{ $second }
library-more = Mehr zeigen (noch { $count })
library-name = Ein Name für diese Partie
library-damaged = Eine beschädigte Partie
library-newer = Eine Partie aus einer neueren Version
library-kept = Sie lässt sich hier nicht öffnen. Sie bleibt genau so, wie sie war.
library-deleted =
    { $count ->
        [one] Die Partie ist gelöscht.
       *[other] { $count } Partien sind gelöscht.
    }
library-restored = Die Partie ist wieder da.
library-backup-restored = Die Sicherung ist wiederhergestellt.
library-not-stored = Dieser Browser konnte nicht alles speichern. Ein Teil ist nur da, bis du diese Seite schließt.
library-imported =
    { $added ->
        [0] Keine Partie wurde hinzugefügt.
        [one] 1 Partie wurde hinzugefügt.
       *[other] { $added } Partien wurden hinzugefügt.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 war schon da.
       *[other] { " " }{ $known } waren schon da.
    }
library-erased = Alles wurde gelöscht.
library-safe-title = Sichere deine Partien
library-safe = Deine Partien sind nur in diesem Browser gespeichert. Wir bitten ihn, sie zu behalten. Trotzdem kann er sie löschen: wenn der Platz knapp wird oder wenn du eine Woche wegbleibst. Eine Sicherung ist eine Datei mit all deinen Partien und Optionen.
storage-apple = Auf dem iPad oder iPhone speichern die App auf dem Home-Bildschirm und Safari ihre Partien und Ergebnisse getrennt. Gescannte Codes öffnen sich in Safari. Mit einer Sicherung nimmst du alles mit.
shelf-title = Zeigen
shelf-all = Alle
shelf-unfinished = Laufende
shelf-finished = Beendete
tally-title = Deine Ergebnisse in { $game }
rating-title = Deine Wertung in { $game }
rating-graph = Eine Kurve deiner Wertung, von { $first } bis { $last }.
rated = Gewertet. Deine Wertung ist jetzt { $rating }.
unrated-helped = Nicht gewertet: Du hattest Hilfe oder hast einen Zug zurückgenommen.
unrated-elsewhere = Nicht gewertet: Die Partie wurde woanders begonnen.
unrated-head-start = Nicht gewertet: Es gab einen Vorsprung.
unrated-position = Nicht gewertet: Die Startstellung war nicht die übliche.
unrated-unequal = Nicht gewertet: Die Heere waren nicht gleich groß.
unrated-short = Nicht gewertet: Es hatten noch nicht beide gezogen.
unrated-wall = Nicht gewertet: unentschieden hinter deiner eigenen Mauer.
unrated-no-capture = Nicht gewertet: unentschieden, ohne dass du etwas gefangen hast.
unrated-race = Nicht gewertet: Ein Rennen zählt nur, wenn jemand gewinnt.
rating-unsure = Nach zehn Partien verschwindet das Fragezeichen.
rating-note =
    Aus { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    } gegen den Computer, ohne Tipp und ohne Zurücknehmen. Computer { $level } passt zu dir.
grade-inaccuracy = Kleiner Fehler
grade-mistake = Fehler
grade-blunder = Grober Fehler
tally-level = { $number }, { $title }
tally-against = Gegen
tally-won = Gewonnen
tally-drawn = Unentsch.
tally-lost = Verloren
library-players-added =
    { $count ->
        [one] 1 Spieler wurde hinzugefügt.
       *[other] { $count } Spieler wurden hinzugefügt.
    }
library-kept-apart = Was vorher auf diesem Gerät war, gehört jetzt Spieler 1.
players-who = Wer spielt?
players-about = Jeder Spieler hat seine eigenen Spiele, Lektionen und Kränze. Es gibt kein Passwort, und nichts verlässt dieses Gerät.
players-name-me = Ich habe hier schon gespielt
players-add = Neuer Spieler
players-edit = Ändern
players-edit-name = Ändern: { $name }
players-edit-title = Name und Bild
players-nickname = Spitzname
players-picture = Bild
players-save = Das bin ich
players-keeps = Alle Spiele und Lektionen auf diesem Gerät bleiben deine.
players-double = Ein anderer Spieler hat diesen Spitznamen und dieses Bild. Ändere eins davon.
players-remove = Diesen Spieler entfernen
players-removed = Entfernte Spieler
players-bring-back = Zurückholen
players-delete = Für immer löschen
players-delete-question = Wirklich? Auch Spiele und Kränze sind dann weg
players-whose-title = Wem gehört diese Sicherung?
players-whose = Sie nennt keinen Spieler. Ihre Spiele und Lektionen bekommt, wen du wählst.
players-somebody-else = Jemand anderes
players-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
players-guest = Gast
players-head-start-for = Vorsprung
players-no-head-start = Keiner
picture-owl = Eule
picture-dolphin = Delfin
picture-horse = Pferd
picture-lion = Löwe
picture-hare = Hase
picture-dog = Hund
picture-cat = Katze
picture-peacock = Pfau
picture-bee = Biene
picture-ship = Schiff
picture-helmet = Helm
picture-sun = Sonne
erase-title = Alles löschen?
erase-text = Das entfernt alle Partien, Namen, Optionen und Ergebnisse der Klasse aus diesem Browser. Es lässt sich nicht rückgängig machen.
erase-now = Ja, alles löschen

## Replays and the editor

replay-move =
    { $number ->
        [0] Vor dem ersten Zug.
       *[other] Zug { $number } von { $count }.
    }
replay-game = Partie { $number } von { $count }. { $place }
replay-invitation = Sieh dir die Partie an, oder zieh einen Stein und probier etwas aus.
replay-side-line = Deine eigene Idee. { $place }
replay-dice = Wähl die Würfel, oder würfle.
editor-put = Verschieb die Steine oder tipp aufs Brett, um einen zu setzen.
editor-take = Tipp auf einen Stein, um ihn wegzunehmen.
editor-over =
    { $reason ->
        [dux] { $side } braucht einen Dux.
        [capture] { $side } braucht mindestens einen Stein.
        [blockade] { $side } kann nicht ziehen, die Partie ist also schon zu Ende.
        [deadlock] Niemand kann ziehen, die Partie ist also schon zu Ende.
       *[other] Beide Seiten brauchen einen Stein, der nicht im Ziel ist.
    }
editor-finished = Mit diesen Steinen ist die Partie schon zu Ende.
editor-turn = { $side } beginnt
editor-variant =
    { $game ->
        [scripta] Scripta: { $variant }
       *[latrunculi] Latrunculi: { $variant }
    }
brush-title = Das macht ein Antippen
brush-light = Hell
brush-dark = Dunkel
brush-light-dux = Heller Dux
brush-dark-dux = Dunkler Dux
brush-light-prisoner = Hell, gefesselt
brush-dark-prisoner = Dunkel, gefesselt
brush-none = Wegnehmen

## Sending and opening games

share-title = Senden oder sichern
share-link = Link
share-link-hint = Im Link steckt die ganze bisherige Partie. Um mit jemandem zu spielen, der weit weg ist, beginne eine neue Partie mit „Per Link spielen“.
share-link-paste = Diese Kopie des Spiels hat keine Webadresse. Wer das bekommt, kann es bei „Partie öffnen“ einfügen.
share-copy-link = Link kopieren
share-record = Protokoll
share-copy-record = Protokoll kopieren
share-file = Protokoll speichern
share-picture = Bild vom Brett speichern
share-copied = Kopiert.
share-copy-by-hand = Der Text ist markiert. Bitte kopiere ihn selbst.
import-title = Partie öffnen
import-intro = Du kannst ein Protokoll, einen Link oder eine Sicherung öffnen. Keine deiner Partien geht verloren.
import-choose = Datei wählen
import-paste = Oder hier einfügen
import-open = Öffnen
bad-import-empty = Da steht nichts drin.
bad-import-large = Das ist zu groß. Eine Sicherung darf höchstens 20 MB haben, ein Protokoll 4 MB.
bad-import-file = Diese Datei ließ sich nicht lesen.
bad-not-text = Das ist kein Text. Vielleicht ist es ein Bild oder eine andere Art von Datei.
bad-import-many = Das sind zu viele Partien. Du kannst { $count } auf einmal öffnen.
bad-two-games = Darin stehen ein Protokoll und ein Link, und es sind verschiedene Partien. Öffne sie einzeln.
bad-backup = Das ist keine Sicherung, oder ein Teil davon fehlt.
bad-backup-newer = Diese Sicherung stammt aus einer neueren Version des Spiels. Lade die Seite neu und versuch es noch einmal.
bad-link-short = Dieser Link ist abgeschnitten. Bitte um den ganzen Link und kopiere ihn vollständig.
bad-link = Ein Teil dieses Links fehlt oder ist verändert. Bitte noch einmal darum und kopiere ihn vollständig.
bad-link-newer = Dieser Link stammt aus einer neueren Version des Spiels. Lade die Seite neu und versuch es noch einmal.
bad-record-long = Das ist zu lang. Eine Partie darf höchstens 4 MB und 100.000 Züge haben.
bad-line = Zeile { $line }: { $why }
bad-no-rules = Die Regeln müssen vor den Zügen stehen, etwa so: „Rules: latrunculi“.
bad-header = Ist „{ $text }“ richtig geschrieben? Es könnte Position, Result oder Match heißen.
bad-stray-move = Ein Zug braucht eine eigene Zeile. Wenn das ein Name ist, setz ihn in Anführungszeichen.
bad-stray-option = Ist „{ $text }“ eine Regel dieser Partie? Schreib sie so in die Zeile Rules: „Rules: latrunculi dux=on“.
bad-stray-link = Das ist ein Link und kein Zug. Öffne den Link für sich allein.
bad-numbering = Als Nächstes müsste Zug { $expected } kommen, nicht Zug { $found }. Fehlt eine Zeile?
bad-move = „{ $text }“ kann nicht gespielt werden. { $why }
bad-match = Ein Match schreibt man so: „to=5 double=on“, mit einer Zahl von 1 bis 99.
bad-match-differs = Jede Partie eines Matches braucht dieselbe „Match“-Zeile.
bad-match-unfinished = Die Partie vor dieser hat kein Ergebnis.
bad-match-over = Das Match war schon vor dieser Partie gewonnen.
bad-place = „{ $text }“ ist kein Platz auf dem Brett.
bad-roll = „{ $text }“ ist kein Wurf. Schreib jeden Würfel als Ziffer, etwa 653.
bad-notation = „{ $text }“ ist kein Zug. Schreib ihn wie a2-a5 oder wie 65 6:1-7 5:1-6.
bad-steps = Dieser Zug hat zu viele Schritte.
bad-result = „{ $text }“ ist kein Ergebnis. Nenne zuerst den Sieger: „light resign“ heißt, Hell hat gewonnen, weil Dunkel aufgegeben hat. Ein Unentschieden ist „draw agreed“.
bad-result-differs = Als Ergebnis steht da „{ $given }“, aber die Züge ergeben „{ $shown }“.
bad-result-early = Als Ergebnis steht da „{ $given }“, aber nach dem letzten Zug ist die Partie nicht zu Ende.
bad-result-double = Durch Aufgeben doppelt verlieren kann nur, wer bei Scripta noch keinen Stein im Ziel hat.

## A game with a friend, by link

button-send-move = Zug senden
button-send-invitation = Einladung senden
button-send-offer = Angebot senden
button-send-result = Ergebnis senden
button-send-again = Erneut senden
button-code = QR-Code
prompt-send = { $name } ist dran. Sende den Link.
prompt-sent = { $name } ist dran. Öffne den Link, der zurückkommt.
news-draw-offered = Dein Link bietet ein Unentschieden an.
post-title = Der Link für dein Gegenüber
post-how = Füge den Link in eine Nachricht ein oder lass den Code scannen.
post-code = Ein QR-Code des Links
post-share = Teilen
post-note-invitation = Spiel { $game } mit mir! Öffne den Link, mach deinen Zug und schick einen zurück.
post-note-move = Du bist dran in { $game }.
post-note-offer = Ich biete in { $game } ein Unentschieden an.
post-invited = { $name } lädt dich zu { $game } ein.
proposes-by-post = { $name } bietet ein Unentschieden an.
post-note-over = Unsere Partie { $game } ist zu Ende.
post-cheating-title = Kann jemand beim Würfeln schummeln?
post-cheating = Jeder Wurf entsteht aus je einem Geheimnis von euch beiden und wird geprüft. So kann niemand einen Wurf aussuchen oder ihn kennen, bevor der andere gezogen hat. Wer schummelt, kann aber neu anfangen, bis der erste Wurf gefällt, die nächsten Würfe ansehen, solange du gar nicht ziehen kannst, oder einen Computer fragen.
doubt-title = Dieser Link passt nicht zu deiner Partie
doubt-changed = In diesem Link ist Zug { $number } ein anderer als der gespielte. Willst du mit dem Link weiterspielen?
doubt-played-for-you = In diesem Link hat jemand für dich gespielt. Warst du das, in einem anderen Browser?
doubt-dice = Der Wurf deines Gegenübers ist nicht der, der an der Reihe war. Vielleicht hat einer von euch einen anderen Browser benutzt und so andere Würfel bekommen. Willst du mit dem Link weiterspielen?
doubt-keep = Nein, meine Partie behalten
doubt-trust = Ja, weiterspielen
doubt-was-me = Ja, das war ich
doubt-not-me = Nein, das war ich nicht
whose-title = Bist du { $light } oder { $dark }?
whose-link = Dieser Browser muss wissen, welche Steine deine sind. Du kannst deine Antwort später unter „Mehr“ ändern.
whose-open = Wenn du den Platz wechselst, wird ein Zug zurückgenommen, den du noch nicht gesendet hast.
whose-answer = Ich bin { $name }
whose-received = Der Link wurde mir geschickt.
whose-sent = Ich habe diesen Link geschickt.
whose-change = Platz wechseln
share-move-first = Du bist dran. Mach deinen Zug und schick ihn dann deinem Gegenüber.
trouble-friend-behind = Vielleicht hat dein Gegenüber deinen letzten Zug nicht. Bitte schick ihn noch einmal.
doubt-refused = Dein Gegenüber hat deinen letzten Link abgelehnt, also muss einer von euch nachgeben. Frag nach dem Grund. Wenn du den Browser gewechselt hast, öffne diesen Link im ersten. Oder willst du zu Zug { $number } zurückgehen und von dort weiterspielen?
library-set-aside = Eine frühere Fassung einer Partie per Link
trouble-kept-game = Deine Partie ist geblieben, wie sie war. Schick deinem Gegenüber von hier den nächsten Link, und bitte darum, damit weiterzuspielen.
storage-framed = Das Spiel steckt hier in einer anderen Website. Manche Browser vergessen beim Schließen, was es speichert. Eine Sicherung bewahrt alles auf.
trouble-old-link = Dieser Link ist alt. Hier ist die Partie, wie sie jetzt steht.
trouble-changed-link = Dieser Link ändert frühere Züge. Deine eigene Fassung steht noch unter „Partien“.
trouble-own-link = Das ist dein eigener Link. Er ist für das Gerät deines Gegenübers.
trouble-other-browser = Du hast diese Partie in einem anderen Browser begonnen. Öffne den Link am besten dort. Spielst du hier weiter, erfährt dein Gegenüber, dass du andere Würfel hast.

## Attributes and addresses that cannot be used

bad-title = Dieses Spiel kann nicht starten
bad-attribute = Die Angabe { $name }="{ $value }" lässt sich nicht verwenden. { $why }
bad-player = Ein Spieler ist „human“, eine Computerstufe von 0 bis 6 oder ein Gegner wie „hanno“.
bad-seed = Ein Startwert (seed) ist eine ganze Zahl, etwa 7.
bad-ui = Es muss „full“, „game“ oder „board“ heißen.
bad-language = Eine Sprache ist ein Kürzel wie „de“.
bad-language-unknown = In dieser Sprache gibt es keine Texte, nur in: { $known }. Eine Ausstellung kann weitere hinzufügen.
bad-kiosk = Es muss eine Zahl von Sekunden sein, etwa 90.
bad-inscription = Eine Inschrift braucht 36 Buchstaben: sechs Wörter mit je sechs. Diese hat { $count }.
bad-image-elsewhere = Das Bild muss auf derselben Website liegen wie diese Seite oder wie das Spiel.
bad-image-unreadable = Von dort ließ sich kein Bild laden.
bad-site = Es muss die Adresse einer Webseite sein, etwa https://museum.example/games/.
bad-game = Das Spiel muss „latrunculi“ oder „scripta“ sein.
bad-option = Diese Regeln haben keine Option „{ $option }“. Ihre Optionen sind: { $known }.
bad-repeated = „{ $text }“ ist zweimal angegeben.
bad-value = Für die Option „{ $option }“ ist möglich: { $values }.
bad-needs-rules = Eine Scripta-Stellung braucht auch rules="scripta".
bad-shape = Eine Stellung schreibt man so: { $example }
bad-unreadable = „{ $text }“ hat in einer Stellung keine Bedeutung.
bad-size = Das Brett muss { $rows } Reihen mit je { $columns } Feldern haben.
bad-count =
    { $side } hat { $found ->
        [one] 1 Stein
       *[other] { $found } Steine
    }, aber die Regeln sehen { $allowed } vor.
bad-no-pieces = Es gibt überhaupt keine Steine.
bad-unwanted-dux = Da steht ein Dux, aber diese Regeln haben keinen.
bad-second-dux = { $side } hat mehr als einen Dux.
bad-no-dux = Es fehlt ein Dux, den diese Regeln brauchen.
bad-early-dux = { $side } hat wartende Steine, aber der Dux wird zuletzt gesetzt.
bad-unwanted-prisoner = In diesen Regeln wird niemand gefesselt.
bad-not-trapped = Ein gefesselter Stein auf { $place } braucht zwei freie Gegner als Wächter.
bad-unwanted-barring = In diesen Regeln ist kein Schritt zurück gesperrt.
bad-nothing-to-bar = Ein gesperrter Schritt beginnt auf { $place }, aber dort steht kein Stein.
bad-barred-twice = { $side } hat mehr als einen gesperrten Schritt.
bad-shared = Auf Feld { $point } können nicht beide Farben stehen.
bad-unwanted-wait = Bei diesen Regeln warten keine Steine neben dem Brett.
bad-unwanted-bar = Bei diesen Regeln kommen keine Steine auf die Bar.
bad-both-finished = Alle Steine sind im Ziel. Jede Seite braucht einen im Spiel.

## Loading

update-ready = Eine neue Version ist da. Deine Partien bleiben erhalten.
update-now = Aktualisieren
load-failed = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
load-part-failed = Das ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
platform-unsaved = Die Website deiner Schule hat deine Arbeit noch nicht gespeichert. Bleib auf dieser Seite und versuch es noch einmal.
load-no-wasm = Dieses Spiel braucht einen neueren Browser, der WebAssembly ausführen kann.

## Learning

learn-lessons = Lektionen
learn-back = Zurück
learn-to-game = Zum Spiel
learn-progress = { $done } von { $count } geschafft
learn-done = geschafft
learn-start = Erste Lektion starten
learn-go-on = Weiter: { $title }
learn-again = Geschafft! Spiel eine Partie
learn-intro = Jede Lektion ist eine kleine Aufgabe auf dem echten Brett.
bad-lesson = Eine Lektion hat einen Namen und eine Nummer, etwa latrunculi-1, scripta-12 oder piso-2.
task-number = { $number } von { $count }
task-of = { $ruleset }: { $title }
task-next = Weiter
task-skip = Auslassen
task-restart = Von vorn
task-analyse = Erkunden
print-dice = Würfel: { $dice }
button-show-me = Zeig es
button-show-why = Warum?
task-right = Gut gemacht!
task-wrong = Nicht ganz.
task-go-on = Gut. Dunkel hat geantwortet. Und jetzt?
task-game = Eine Partie: { $variant }
task-against-opponent = gegen { $name }
task-against = gegen Computer { $number }
task-two = zu zweit
task-game-over = Die Partie ist zu Ende.
task-given-up = Diese Partie war zu kurz und zählt nicht.

lesson-latrunculi-1-title = Marschieren
lesson-latrunculi-1-idea = Deine Soldaten sind die hellen. Sie ziehen geradeaus, so weit du willst, aber sie springen nie.
lesson-latrunculi-1-task = Zieh einen Soldaten auf den Stern.
lesson-latrunculi-1-done = In jedem Zug bewegst du einen Soldaten. Wenn du ziehen kannst, musst du.
lesson-latrunculi-2-title = Die Falle
lesson-latrunculi-2-idea = Um einen Gegner zu fangen, zieh so, dass er zwischen zwei deiner Soldaten steht.
lesson-latrunculi-2-task = Fang den Soldaten auf c3.
lesson-latrunculi-2-done = Eine Falle wirkt in einer Reihe oder Spalte, aber nie schräg.
lesson-latrunculi-3-title = Zwei auf einmal
lesson-latrunculi-3-idea = Ein Zug kann mehrere Fallen schließen.
lesson-latrunculi-3-task = Fang zwei Soldaten mit einem Zug.
lesson-latrunculi-3-done = Ein Zug kann sogar drei fangen.
lesson-latrunculi-4-title = Seite an Seite
lesson-latrunculi-4-idea = In eine Falle passt nur ein Soldat. Zwei in einer Linie zwischen deinen sind sicher.
lesson-latrunculi-4-task = Finde den Soldaten, den du fangen kannst.
lesson-latrunculi-4-done = Halte deine Soldaten in Paaren, dann schützen sie einander.
lesson-latrunculi-5-title = Der Rand
lesson-latrunculi-5-idea = Der Rand hilft nie, einen Soldaten zu fangen, auch nicht in der Ecke. Du brauchst immer zwei eigene.
lesson-latrunculi-5-task = Fang den Soldaten auf f3.
lesson-latrunculi-5-done = Ein einzelner Soldat am Rand ist entlang des Randes trotzdem leicht zu fangen.
lesson-latrunculi-6-title = Zwischen zwei Gegnern
lesson-latrunculi-6-idea = Eine Falle wirkt nur für den, der sie schließt. Du darfst also zwischen zwei Gegner ziehen.
lesson-latrunculi-6-task = Nur Mut: Zieh auf den Stern.
lesson-latrunculi-6-done = Dein Soldat ist dort sicher, bis ein Gegner neben ihn zieht und eine neue Falle schließt.
lesson-latrunculi-7-title = Pass auf!
lesson-latrunculi-7-idea = Frag dich vor jedem Zug, was der Gegner danach fangen könnte.
lesson-latrunculi-7-task = Einer deiner Soldaten ist in Gefahr. Rette ihn.
lesson-latrunculi-7-done = Soldaten nahe der Brettmitte erreichen die meisten Kämpfe.
lesson-latrunculi-8-title = Denk an die Antwort
lesson-latrunculi-8-idea = Beim Fangen kann dein eigener Soldat in eine Falle geraten.
lesson-latrunculi-8-task = Fang einen Soldaten, ohne einen zu verlieren.
lesson-latrunculi-8-done = Bevor du fängst, schau, was der Gegner danach fangen kann.
lesson-latrunculi-9-title = Zwei Drohungen
lesson-latrunculi-9-idea = Gemeinsam können Soldaten zwei Gegner zugleich bedrohen. Nur einer kann weglaufen.
lesson-latrunculi-9-task = Bring mit einem Zug zwei Gegner in Gefahr.
lesson-latrunculi-9-done = Egal, welcher Soldat wegläuft: Du kannst den anderen fangen.
lesson-latrunculi-10-title = Der Dux
lesson-latrunculi-10-idea = Manchmal hat jedes Heer einen Anführer mit Stern, den Dux. Um ihn zu fangen, schließ alle vier Seiten. Hier hilft der Rand mit.
lesson-latrunculi-10-task = Fang den dunklen Dux.
lesson-latrunculi-10-done = Damit gewinnst du. Ein Freund neben dem Dux hätte ihn geschützt.
lesson-latrunculi-11-title = Gewinnen
lesson-latrunculi-11-idea = Du gewinnst, wenn du alle Gegner fängst oder der Gegner nicht ziehen kann.
lesson-latrunculi-11-task = Lass Dunkel keinen Zug übrig.
lesson-latrunculi-11-done = Wird lange nichts gefangen, ist es unentschieden. In einer schnellen Partie reichen wenige Fänge zum Sieg.
lesson-latrunculi-12-title = Deine erste Partie
lesson-latrunculi-12-idea = Fang als Erster drei.

lesson-scripta-1-title = Der Weg
lesson-scripta-1-idea = Deine Steine sind die hellen. Beide Seiten laufen von Feld 1 bis 36. Jeder Würfel bringt einen Stein um seine Zahl vor.
lesson-scripta-1-task = Bring einen Stein mit allen drei Würfeln zum Stern.
lesson-scripta-1-done = Beide starten auf Feld 1; nur dieses Feld können sie teilen. Der höhere Wurf beginnt. Für gleiche Zahlen gibt es nichts extra.
lesson-scripta-2-title = Bau einen Block
lesson-scripta-2-idea = Du darfst die Würfel auf deine Steine verteilen. Zwei Steine auf einem Feld bilden einen Block.
lesson-scripta-2-task = Bau einen Block auf dem Stern. Spiel dann den letzten Würfel.
lesson-scripta-2-done = Der Gegner darf auf deinem Block nicht landen und ihn nicht überspringen.
lesson-scripta-3-title = Der Weg ist zu
lesson-scripta-3-idea = Blöcke des Gegners stoppen auch dich. Du darfst dort nicht landen und nicht darüberspringen.
lesson-scripta-3-task = Nur einer deiner Steine erreicht den Stern. Bring ihn hin.
lesson-scripta-3-done = Kann kein Stein ziehen, setzt du aus. Sitzen beide Seiten fest, darf, wer dran ist, über Blöcke springen.
lesson-scripta-4-title = Geschlagen!
lesson-scripta-4-idea = Lande auf einem Stein, der allein steht, und er muss neu anfangen. Das heißt „einen Einzelstein schlagen“.
lesson-scripta-4-task = Schlag den dunklen Einzelstein vor dir. Spiel alle Würfel.
lesson-scripta-4-done = Dieser Stein muss den ganzen Weg noch einmal gehen.
lesson-scripta-5-title = Wieder herein
lesson-scripta-5-idea = Ein geschlagener Stein wartet auf der „Bar“ und muss zuerst herein. Jeder Würfel bringt ihn auf Feld 1 und ist dann verbraucht.
lesson-scripta-5-task = Komm herein und zieh zum Stern. Welchen Würfel hast du übrig?
lesson-scripta-5-done = Komm mit deiner kleinsten Zahl herein. Ein gegnerischer Block auf Feld 1 sperrt dich aus.
lesson-scripta-6-title = Nichts auslassen
lesson-scripta-6-idea = Du musst so viele Würfel spielen, wie du kannst, auch wenn du nicht magst. Hier hast du nur zwei.
lesson-scripta-6-task = Spiel beide Würfel. Welcher Stein muss die 1 nehmen?
lesson-scripta-6-done = Kannst du nicht alle Würfel spielen, musst du die höchsten nehmen, die gehen.
lesson-scripta-7-title = Bleib sicher
lesson-scripta-7-idea = Ein Einzelstein ist in Gefahr, wenn ein Gegner ihn von hinten erreicht. Stell einen zweiten dazu oder schütz ihn mit einem Block.
lesson-scripta-7-task = Spiel so, dass dich kein Wurf schlagen kann.
lesson-scripta-7-done = Musst du einen Einzelstein stehen lassen, dann dort, wo ihn wenige Würfe erreichen.
lesson-scripta-8-title = Bau eine Mauer
lesson-scripta-8-idea = Blöcke in den späteren Reihen sperren den Weg, während du ins Haus ziehst. Nebeneinander bilden sie eine Mauer.
lesson-scripta-8-task = Bau einen zweiten Block auf dem Stern. Spiel dann den letzten Würfel.
lesson-scripta-8-done = Muss ein Block weiterziehen, sperrt der andere noch den Weg.
lesson-scripta-9-title = Keiner bleibt zurück
lesson-scripta-9-idea = Jeder Stein muss ins Ziel. Bleibt ein hoher Stapel auf Feld 1, verlierst du das Rennen.
lesson-scripta-9-task = Zieh alle drei Steine von Feld 1 weg.
lesson-scripta-9-done = Jetzt sind sie unterwegs, bevor Dunkel sie einsperren kann.
lesson-scripta-10-title = Ab ins Haus
lesson-scripta-10-idea = Zähl, wer weniger Schritte vor sich hat. Liegst du hinten, bau Blöcke und schlag. Liegst du weit vorn wie hier, lauf.
lesson-scripta-10-task = Bring alle deine Steine auf Feld 31 bis 36.
lesson-scripta-10-done = Diese sechs Felder sind dein Haus. Jetzt darfst du Steine ins Ziel bringen.
lesson-scripta-11-title = Ins Ziel bringen
lesson-scripta-11-idea = Sind alle im Haus, führt eine 1 von Feld 36 ins Ziel, eine 2 von Feld 35 und so weiter. Zu viel gewürfelt? Nimm den hintersten Stein.
lesson-scripta-11-task = Zieh alle drei Steine zum Stern und gewinne.
lesson-scripta-11-done = Wer zuerst alle Steine im Ziel hat, gewinnt. Hat der Verlierer keinen dort, zählt die Partie doppelt.
lesson-scripta-12-title = Deine erste Partie
lesson-scripta-12-idea = Bring drei Steine übers Brett ins Ziel.
learn-advice = So gewinnst du
learn-advice-intro = Kennst du die Regeln? Zu jeder Idee gibt es drei Stellungen zum Lernen und dann drei Rätsel.
task-advice = { $title }: Teil { $number }
task-practice = { $title }: Rätsel { $number }
task-reply = Schau: Dunkel würfelt { $roll } und zieht { $reply }.
advice-latrunculi-1-title = Ab in die Mitte
advice-latrunculi-1-idea = Ein Soldat in der Mitte erreicht am meisten. Von dort droht er mit zwei Fallen.
advice-latrunculi-1-done = Von der Mitte aus erreichte ein Soldat zwei Fallen. Dunkel konnte nicht beide verhindern.
advice-latrunculi-2-title = Allein am Rand
advice-latrunculi-2-idea = Ein Soldat allein am Rand ist leichte Beute. Jag den des Gegners, und bring deinen zu einem Freund.
advice-latrunculi-2-done = Allein am Rand hat ein Soldat wenige Fluchtwege und keine Hilfe.
advice-latrunculi-3-title = Erst schauen, dann fangen
advice-latrunculi-3-idea = Nach dem Fangen sind zwei Felder leer. Kann ein Gegner sie nutzen, um dich zu fangen?
advice-latrunculi-3-done = Ein anderer Fang hätte Dunkel eine Linie geöffnet. Deiner nicht.
advice-latrunculi-4-title = Zu zweit stark
advice-latrunculi-4-idea = Stell zwei Soldaten nebeneinander. Sie schützen sich und können zwei Gegner zugleich bedrohen.
advice-latrunculi-4-done = Das Paar hat geschafft, was ein Soldat allein nicht kann.
advice-latrunculi-5-title = Tausch mit Plan
advice-latrunculi-5-idea = Beim Tausch verliert jeder einen Soldaten. Tausch nur, wenn es dir danach hilft. Sonst such einen besseren Zug.
advice-latrunculi-5-done = Einer gegen einen bringt noch nichts. Es zählt, was du danach tun kannst.
advice-latrunculi-6-title = Alle fünf Ideen
advice-latrunculi-6-idea = Hier kann jede der fünf Ideen helfen. Welche?
advice-latrunculi-6-done = Dafür brauchte es mehr als eine Idee, wie in einem echten Spiel.
advice-scripta-1-title = Sperr den Weg
advice-scripta-1-idea = Ein Block in den späteren Reihen sperrt den Weg. Zwei nebeneinander sind eine Mauer.
advice-scripta-1-done = Wer hinter deinem Block ist, muss dort warten, solange er steht.
advice-scripta-2-title = Allein, aber sicher
advice-scripta-2-idea = Stell zu einem Einzelstein einen zweiten. Geht das nicht, lass ihn dort, wo ihn wenige Würfe treffen.
advice-scripta-2-done = Frag dich vor jedem Zug, welche Würfe dich schlagen könnten.
advice-scripta-3-title = Weg vom Start
advice-scripta-3-idea = Ein hoher Stapel auf Feld 1 kostet dich das Rennen. Ein dunkler Block davor sperrt alle ein.
advice-scripta-3-done = Steine, die früh loslaufen, kann niemand am Start einsperren.
advice-scripta-4-title = Lauf, wenn du führst
advice-scripta-4-idea = Weit vorn? Dann gib deinen Block auf und lauf ins Haus.
advice-scripta-4-done = Je früher alle Steine im Haus sind, desto früher bringst du sie ins Ziel.
advice-scripta-5-title = Zähl die Schritte
advice-scripta-5-idea = Wer hat weniger Schritte vor sich? Liegst du hinten, schlag. Sonst spiel sicher.
advice-scripta-5-done = Das Zählen sagt dir, wann du schlagen musst und wann nicht.
advice-scripta-6-title = Alle fünf Ideen
advice-scripta-6-idea = Hier kann jede der fünf Ideen helfen. Welche?
advice-scripta-6-done = Dafür brauchte es mehr als eine Idee, wie in einem echten Spiel.
demand-save = Einer deiner Soldaten ist in Gefahr. Zieh so, dass keiner gefangen werden kann.
demand-cut = Bau einen Block, der Dunkel im Weg steht.
demand-wall = Bau Dunkel eine Mauer in den Weg: zwei Blöcke nebeneinander.
demand-risk = Kein Zug ist ganz sicher. Finde den, nach dem dich die wenigsten Würfe schlagen.
demand-clear = Zieh so viele Steine wie möglich von Feld 1 weg.
demand-steps = Noch zu gehen: du { $count }, Dunkel { $other }.
demand-run = Bring alle sicher ins Haus.
demand-lead = Lieg nach deinem Zug vorn, so sicher wie möglich.
lesson-piso-1-title = Setzen
lesson-piso-1-idea = Das Brett ist am Anfang leer. Ihr setzt abwechselnd einen Stein auf ein freies Feld.
lesson-piso-1-task = Tipp auf den Stern, um dort einen Soldaten zu setzen.
lesson-piso-1-done = Beim Setzen wird nichts gefangen. Aber sind alle gesetzt, schließt ein Schritt nach d4 die Falle.
lesson-piso-2-title = In der Ecke
lesson-piso-2-idea = Steine ziehen nur ein Feld weit. Die Ecke ist hier nicht sicher: Zwei Soldaten daneben fangen, wer darin steht.
lesson-piso-2-task = Fang den Soldaten auf a6.
lesson-piso-2-done = Du gewinnst, wenn der Gegner nur noch einen Stein hat.
lesson-piso-3-title = Nicht gleich zurück
lesson-piso-3-idea = Dein Soldat auf d3 kommt gerade von d4. Ein Stein darf nicht gleich zurück.
lesson-piso-3-task = Fang den Soldaten auf c4.
lesson-piso-3-done = Wird lange nichts gefangen oder kann eine Seite nicht ziehen, gewinnt das größere Heer.
lesson-seneca-1-title = Springen
lesson-seneca-1-idea = Gespielt wird wie bei Piso. Ein Soldat darf aber auch über einen Freund springen, und weiter, sogar um die Ecke.
lesson-seneca-1-task = Bring den Soldaten von a1 zum Stern.
lesson-seneca-1-done = Drei Sprünge in einem Zug. Über Gegner springst du nie.
lesson-seneca-2-title = Gefesselt
lesson-seneca-2-idea = Ein Soldat in der Falle kommt nicht sofort vom Brett. Er bleibt gefesselt stehen und kann nicht ziehen.
lesson-seneca-2-task = Fessle den Soldaten auf c4.
lesson-seneca-2-done = Die Ketten zeigen seine zwei Wächter. Zu Beginn deines nächsten Zuges nimmst du ihn vom Brett.
lesson-seneca-3-title = Einer pro Zug
lesson-seneca-3-idea = Du nimmst pro Zug nur einen gefesselten Stein und ziehst dann. Geht ein Wächter weg, ist sein Stein frei.
lesson-seneca-3-task = Tipp auf den gefesselten Stein auf b4. Zieh dann auf sein Feld.
lesson-seneca-3-done = Der andere Stein wird weiter bewacht und ist im nächsten Zug dran.
lesson-seneca-4-title = Rettung!
lesson-seneca-4-idea = Dein Soldat auf c4 ist gefesselt. Ein Wächter, der selbst in der Falle sitzt, hält niemanden fest.
lesson-seneca-4-task = Befrei deinen Soldaten.
lesson-seneca-4-done = Jetzt ist der Wächter gefesselt. Ein befreiter Soldat kann sogar sofort eine Falle schließen.
lesson-bell-1-title = Immer zwei
lesson-bell-1-idea = Das Brett ist am Anfang leer. In jedem Zug setzt du zwei Soldaten.
lesson-bell-1-task = Setz einen Soldaten auf den Stern und einen, wohin du willst.
lesson-bell-1-done = Der Dux wird zuletzt gesetzt. Danach ziehen die Steine Feld für Feld.
lesson-bell-2-title = Noch einmal
lesson-bell-2-idea = Ein Stein, der fängt, muss im selben Zug noch einmal ziehen. Auch dieser Schritt kann fangen.
lesson-bell-2-task = Fang zwei Soldaten in einem Zug.
lesson-bell-2-done = Der Zug endet mit einem Schritt, der nichts fängt. Wähl einen sicheren.
lesson-bell-3-title = Der Dux springt
lesson-bell-3-idea = Der Dux darf über einen Gegner springen. Der Sprung fängt nichts, aber die Landung kann eine Falle schließen.
lesson-bell-3-task = Fang den Soldaten auf d3 und beende deinen Zug.
lesson-bell-3-done = Pass auf deinen Dux auf: Er kann wie jeder Soldat gefangen werden.
lesson-bell-4-title = Die Ecke hilft
lesson-bell-4-idea = Ein Eckfeld schließt eine Falle, genau wie einer deiner Soldaten.
lesson-bell-4-task = Fang den Soldaten auf b6 und beende deinen Zug.
lesson-bell-4-done = Halt deine eigenen Steine also von den Feldern neben einer Ecke fern.
lesson-kowalski-1-title = In der Ecke
lesson-kowalski-1-idea = Steine gleiten, so weit sie wollen. Hier fangen zwei Nachbarn einen Soldaten in der Ecke.
lesson-kowalski-1-task = Fang den Soldaten auf a6.
lesson-kowalski-1-done = Fängst du alle Soldaten, gewinnst du. Der Dux selbst wird nie gefangen.
lesson-kowalski-2-title = Eingesperrt
lesson-kowalski-2-idea = Ein Dux ohne freies Nachbarfeld hat verloren, wenn ein Nachbar ein Gegner ist. Auch seine eigenen Soldaten stehen ihm im Weg.
lesson-kowalski-2-task = Schließ den dunklen Dux ein.
lesson-kowalski-2-done = Ein Soldat hat gereicht. Lass deinem eigenen Dux immer etwas Platz.
lesson-ostia-1-title = Von A bis E
lesson-ostia-1-idea = Der Weg folgt den Buchstaben von A bis E. Am Ende einer Reihe zeigt die Linie mit dem Pfeil, wo es weitergeht.
lesson-ostia-1-task = Bring einen Stein mit allen drei Würfeln zum Stern.
lesson-ostia-1-done = Die sechs E sind dein Haus. Von dort geht es ins Ziel.
lesson-ostia-2-title = Erst alle herein
lesson-ostia-2-idea = Die Steine warten neben dem Brett. Eine 3 bringt einen auf Feld 3 und so weiter. Erst wenn alle drin sind, geht es über Feld 12 hinaus.
lesson-ostia-2-task = Erreiche den Stern. Welchen Würfel kannst du entbehren?
lesson-ostia-2-done = Waren alle einmal drin, bleibt der Weg offen, auch wenn einer geschlagen wird.
lesson-ostia-3-title = Am Block vorbei
lesson-ostia-3-idea = Auf einem gegnerischen Block darfst du auch hier nicht landen. Aber du darfst daran vorbei.
lesson-ostia-3-task = Bring einen Stein mit allen drei Würfeln zum Stern.
lesson-ostia-3-done = Ein Block hält wenig auf. An mehreren nebeneinander kommt man schwer vorbei.
lesson-tabula-1-title = Zwei Reihen
lesson-tabula-1-idea = Eine 3 bringt einen Stein auf Feld 3 und so weiter. Keiner darf über Feld 12 hinaus, bevor alle drin sind. An Blöcken kommt man vorbei.
lesson-tabula-1-task = Erreiche den Stern. Welchen Würfel kannst du entbehren?
lesson-tabula-1-done = Der Weg führt eine Reihe entlang und auf der anderen zurück bis Feld 24.
lesson-tabula-2-title = Ein kürzerer Heimweg
lesson-tabula-2-idea = Dein Haus ist Feld 19 bis 24. Eine 1 bringt einen Stein von Feld 24 ins Ziel, eine 2 von Feld 23 und so weiter.
lesson-tabula-2-task = Zieh alle drei Steine zum Stern und gewinne.
lesson-tabula-2-done = Hier darfst du mit einem Würfel auch in deinem Haus vorrücken, statt ins Ziel zu gehen.
lesson-tabula-3-title = Zenons Wurf
lesson-tabula-3-idea = Ein Gedicht von Agathias erzählt, wie Kaiser Zenon 2, 5 und 6 würfelte. Du hast seine Steine, so wie man das Gedicht meist liest.
lesson-tabula-3-task = Finde den einzigen Weg, alle drei Würfel zu spielen.
lesson-tabula-3-done = Zähl die Ringe: Acht von Zenons Steinen stehen jetzt allein, wie im Gedicht. Auch ein Kaiser muss den Würfeln gehorchen.

## Why a try is wrong. $places is a square, "point 8", or a list of them.

miss-reach = Keiner deiner Steine ist auf { $places } angekommen.
miss-block = Für einen Block brauchst du zwei Steine auf { $places }.
miss-leave =
    { $count ->
        [one] 1 Stein steht noch auf { $places }.
       *[other] { $count } Steine stehen noch auf { $places }.
    }
miss-capture =
    { $count ->
        [0] Dieser Zug schließt keine Falle. Genau ein Gegner muss zwischen zwei deiner Soldaten stehen.
        [one] Das fängt nur 1 Soldaten. Du schaffst mehr.
       *[other] Das fängt nur { $count } Soldaten. Du schaffst mehr.
    }
miss-pair = Der Soldat auf { $places } hat einen Freund neben sich. Ein Paar kannst du auf dieser Linie nicht fangen.
miss-edge = Hinter { $places } ist nur der Rand, und der Rand hilft nicht.
miss-in-corner = Dieser Zug schließt keine Falle. Einen Soldaten in der Ecke fängst du von beiden Feldern daneben.
miss-by-corner = Dieser Zug schließt keine Falle. Hier kann ein Eckfeld eine Seite der Falle sein.
miss-dux = Der Dux ist bei { $places } noch frei.
miss-free = Dein Soldat ist noch gefesselt. Fessle einen der Wächter, die an ihn gekettet sind.
miss-hit = Nichts geschlagen. Einer deiner Schritte muss genau auf dem Einzelstein enden.
miss-more-hits = Das schlägt, aber du kannst noch mehr schlagen.
miss-threaten =
    { $count ->
        [0] Von dort bedrohst du niemanden. Zieh so neben einen Gegner, dass ein Freund die Falle von der anderen Seite schließen kann.
       *[other] Das bedroht nur einen Soldaten, und der kann weglaufen.
    }
miss-home = Noch nicht alle deine Steine haben Feld 31 erreicht.
miss-win = Das gewinnt nicht. Dunkel hat noch einen Ausweg.
miss-bear-off =
    Das gewinnt nicht. Du musst noch { $count ->
        [one] 1 Stein
       *[other] { $count } Steine
    } ins Ziel bringen.
miss-blot = Dunkel könnte dich jetzt auf { $places } schlagen, mit { $count } % der Würfe.
miss-blots =
    Damit { $count ->
        [one] steht 1 Stein
       *[other] stehen { $count } Steine
    } allein, und nicht { $other }.
miss-cut = Kein Block von dir steht Dunkel im Weg.
miss-wall = Dunkel hat keine zwei Blöcke nebeneinander vor sich. Eine Mauer hält länger als ein Block allein.
miss-risk = Dunkel könnte dich auf { $places } schlagen, mit { $count } % der Würfe. Es geht auch mit nur { $other } %.
miss-shut-in =
    { $count ->
        [one] 1 Stein steht noch auf Feld 1.
       *[other] { $count } Steine stehen noch auf Feld 1.
    } Dunkel kann den Weg sperren.
miss-clear =
    { $count ->
        [one] 1 Stein steht noch auf Feld 1.
       *[other] { $count } Steine stehen noch auf Feld 1.
    } Es können mehr weg.
miss-run =
    { $count ->
        [one] Es fehlt noch 1 Schritt, bis alle im Haus sind.
       *[other] Es fehlen noch { $count } Schritte, bis alle im Haus sind.
    }
miss-lead = Du hast { $count } Schritte vor dir, Dunkel { $other }. So kommst du nicht nach vorn.
miss-escapes = Nach { $move } zieht Dunkel { $reply }, und der Soldat auf { $places } entkommt.
miss-defended = Nach { $move } hat Dunkel Zeit für { $reply }, und dann kannst du nicht genug fangen.

## Puzzles

puzzles-grade-1 = Leicht
puzzles-grade-2 = Mittel
puzzles-grade-3 = Schwer
puzzle-title = Rätsel { $number }
puzzle-gain =
    { $count ->
        [one] Gewinne einen Soldaten
       *[other] Gewinne { $count } Soldaten
    } { $moves ->
        [one] mit einem Zug.
       *[other] in { $moves } Zügen.
    }
puzzle-side = Du spielst Hell.
puzzle-gain-note = Soldaten, die du dabei verlierst, werden abgezogen.
puzzle-win =
    { $moves ->
        [one] Gewinne die Partie mit einem Zug.
       *[other] Gewinne die Partie in { $moves } Zügen.
    }
mistake-title = Aus deiner Partie
mistake-played = Du hast hier { $move } gespielt, aber es gab etwas Besseres. In Rätseln spielst du immer Hell.
mistakes-title = Lerne aus deinen Fehlern
mistakes-left =
    { $count ->
        [0] Alle gelöst
        [one] Noch 1 zu lösen
       *[other] Noch { $count } zu lösen
    }
mistakes-made =
    { $count ->
        [one] 1 Rätsel aus dieser Partie
       *[other] { $count } Rätsel aus dieser Partie
    }
mistakes-kept = Die letzten { $count } bleiben gespeichert
puzzle-safe = Zieh so, dass Dunkel dich nicht schlagen kann, egal was die Würfel zeigen.
puzzle-best = Finde den besten Zug mit diesen Würfeln.
puzzle-chances = Nach deinem Zug gewinnst du etwa { $own } der Partien, nach dem besten { $best }.
daily-note = Für alle gleich, aus einem der beiden Spiele
daily-done = Heute gelöst
daily-days =
    Bisher { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
daily-share = Teilen
daily-result =
    { $count ->
        [one] Beim ersten Versuch gelöst!
       *[other] In { $count } Versuchen gelöst.
    }
daily-result-helped =
    { $count ->
        [one] Beim ersten Versuch gelöst,
       *[other] In { $count } Versuchen gelöst,
    } { $hints ->
        [one] mit einem Tipp.
       *[other] mit { $hints } Tipps.
    }
puzzles-next = Nächstes Rätsel
puzzles-fitting = Je besser du wirst, desto schwerer werden sie.
puzzles-rating = Deine Rätselwertung
puzzles-rating-guess = Eine erste Schätzung
puzzles-rating-is = Deine Wertung: { $rating }
puzzles-rating-finding = Wir suchen deine Stufe
puzzles-tried = { $tried } von { $count } Rätseln versucht
puzzles-guess-note = Deine ersten Rätsel zeigen uns, welche zu dir passen. Darum springt die Zahl anfangs hin und her. Nimm ruhig einen Tipp.
puzzles-rating-note = Deine Wertung steigt, wenn du ein neues Rätsel beim ersten Versuch ohne Tipp löst. Sonst sinkt sie, und das Rätsel kommt später wieder.
puzzles-in-class = Solange dieses Gerät in einer Klasse ist, gibt es keine Rätselwertung.
puzzles-all-tried = Du hast alle versucht! Jetzt kommen sie noch einmal.
puzzles-too-hard = Zu schwer
puzzles-put-off = Macht nichts. Das Rätsel kannst du später noch mal versuchen.
puzzles-passed-over = Das letzte Rätsel hat deine Wertung um { $count } gesenkt. Es kommt später wieder.
puzzles-second-chance = Zweite Chance
puzzles-solved-before = Schon gelöst
puzzles-missed = nicht gelöst
puzzles-due =
    { $count ->
        [one] 1 Rätsel, das du nicht gelöst hast
       *[other] { $count } Rätsel, die du nicht gelöst hast
    }
puzzles-more = Mehr zeigen
run-title = Drei-Minuten-Lauf
run-invitation = Wie viele schaffst du?
run-rules =
    Löse so viele Rätsel, wie du kannst. Sie fangen leicht an und werden schwerer.
    Ein falscher Zug oder „Zu schwer“ kostet { $seconds } Sekunden.
    Wechselst du zu einer anderen App oder einem anderen Tab, wartet die Uhr auf dich.
run-start = Los
run-again = Neuer Lauf
run-pause = Pause
run-paused = Pause
run-go-on = Weiter
run-time-left = Restzeit: { $time }
run-solved =
    { $count ->
        [one] gelöst
       *[other] gelöst
    }
run-missed = Nicht ganz. Das kostet { $seconds } Sekunden.
run-loading = Das nächste Rätsel wird geladen. Die Uhr wartet.
run-over = Die Zeit ist um!
run-last = Dein letzter Lauf
run-best = Dein Rekord: { $count }
run-new-best = Das ist dein neuer Rekord!
run-look-again = Sieh dir ein Rätsel noch einmal an, ohne Uhr:
themes-title = Ein Thema üben
themes-note = Die Balken zeigen, wie viele du zuletzt beim ersten Versuch gelöst hast.
theme-is-weak = Noch üben
theme-is-strong = Deine Stärke
theme-title = Thema
theme-named = Das Thema ist „{ $name }“. { $idea }
theme-all = Alle Rätsel
theme-double-trap = Doppelfalle
theme-double-trap-idea = Ein Zug schließt mehr als eine Falle.
theme-right-capture = Der richtige Fang
theme-right-capture-idea = Fang so, dass Dunkel keinen Soldaten zurückholen kann.
theme-chain = Fangen und nachsetzen
theme-chain-idea = Der erste Fang ist nur der Anfang.
theme-fork = Zwei Drohungen
theme-fork-idea = Bedrohe zwei Soldaten zugleich. Dunkel kann nicht alles abwehren.
theme-hunt = Die Jagd
theme-hunt-idea = Bedrohe einen Soldaten. Was Dunkel dann auch tut, du gewinnst einen.
theme-quiet-move = Der stille Zug
theme-quiet-move-idea = Der erste Zug fängt nichts und droht nichts Neues. Er bereitet vor.
theme-luring = Der Köder
theme-luring-idea = Biete einen Soldaten an. Wer ihn fängt, tritt in eine Falle.
theme-rescue = Die Rettung
theme-rescue-idea = Einer deiner Steine ist in Gefahr. Nach dem richtigen Zug keiner mehr.
theme-shutting-out = Aussperren
theme-shutting-out-idea = Danach kann Dunkel nicht ziehen, egal was die Würfel zeigen.
theme-hit = Schlagen
theme-hit-idea = Schick einen dunklen Stein zurück an den Anfang.
theme-block = Der Block
theme-block-idea = Bau einen Block, wo Dunkel noch vorbei muss.
theme-safety = Sicher bleiben
theme-safety-idea = Zieh weiter und lass nichts stehen, was ein Wurf schlagen kann.
theme-bold-play = Mutig spielen
theme-bold-play-idea = Nach dem besten Zug kann ein Stein geschlagen werden. Das Risiko lohnt sich.

## Hints, and why a move is good

hint-thinking = Der Trainer denkt nach …
hint-piece = Schau auf deinen Stein auf { $place }. Drück noch mal „Tipp“, dann siehst du den Zug.
hint-clue = Dein Stein auf { $place } hat einen guten Zug.
hint-clue-wait = Fang mit einem wartenden Stein an.
hint-clue-bar = Fang mit dem geschlagenen Stein an.
hint-no-clue = Hier gibt es einen guten Zug.
hint-again = Drück noch mal „Tipp“ für den ganzen Zug.
hint-one-way = Ein guter Zug: { $move }.
hint-rival = Jeder andere Zug ist schlechter.
hint-best = Am besten: { $move }.
hint-undo-first = Nimm zuerst deine Schritte zurück.
hint-failed = Der Trainer ließ sich nicht starten. Bitte versuch es noch einmal.
why-wins =
    Das gewinnt die Partie { $count ->
        [one] sofort
       *[other] in { $count } Zügen
    }.
why-only = Es gibt keinen anderen Zug.
why-gains =
    Das sollte in { $other ->
        [one] 1 Zug
       *[other] { $other } Zügen
    } { $count ->
        [one] einen Soldaten
       *[other] { $count } Soldaten
    } gewinnen.
why-bears-off =
    Das bringt { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } mehr ins Ziel.
why-blocks = So steht ihnen auf { $places } ein Block im Weg.
why-captures =
    { $count ->
        [one] Das fängt den Soldaten auf { $places }.
       *[other] Das fängt { $count } Soldaten.
    }
why-holds =
    Das fesselt { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places }.
why-threatens =
    { $count ->
        [one] Das bedroht den Stein auf { $places }.
       *[other] Das bedroht die Steine auf { $places }.
    }
why-releases =
    Das befreit { $count ->
        [one] den Gefangenen
       *[other] die Gefangenen
    } auf { $places }.
why-saves =
    Das rettet { $count ->
        [one] den Stein
       *[other] die Steine
    } auf { $places } vor der Drohung von { $side }.
why-parries = Das verhindert, dass { $side } mit { $reply } einen Soldaten gewinnt.
why-crosses = Das bringt einen Stein über die Mitte, was bald entscheiden kann. Du hast dann { $count } dort, { $side } hat { $other }.
why-besieges = Das engt den Dux auf { $places } ein. Offene Seiten danach: { $count }.
why-guards =
    Das schützt { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places }, wo { $side } eine halbe Falle hat.
why-prepares = Das bereitet { $next } vor, was { $places } bedrohen würde.
why-half-traps = Das stellt bei { $places } eine halbe Falle. Ein Soldat auf der anderen Seite würde sie schließen.
why-shuts-in =
    Das sperrt { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places } ein, ohne Feld zum Ziehen.
why-frees =
    Das befreit { $count ->
        [one] den eingeklemmten Soldaten
       *[other] die eingeklemmten Soldaten
    } auf { $places }.
why-screens =
    So erreicht { $side } nicht mehr beide Seiten { $count ->
        [one] deines Soldaten
       *[other] deiner Soldaten
    } auf { $places }.
why-aims =
    Das zielt auf { $places }. Du erreichst dann beide Seiten { $count ->
        [one] dieses Soldaten
       *[other] dieser Soldaten
    }.
why-cramps = Das senkt die Zugmöglichkeiten von { $side } von { $other } auf { $count }.
why-supports =
    Das gibt { $count ->
        [one] dem einzelnen Soldaten
       *[other] den einzelnen Soldaten
    } auf { $places } einen Freund als Deckung.
why-ground = Das gibt deinem Heer mehr Platz: { $count } Felder statt { $other }.
why-room = Das öffnet deinem Heer Linien: { $count } Zugmöglichkeiten statt { $other }.
why-shields =
    Das sichert { $count ->
        [one] deinen Soldaten
       *[other] deine Soldaten
    } auf { $places }. Freunde oder der Rand lassen dann keine Falle zu.
why-hunts =
    Das rückt { $count ->
        [one] dem einzelnen Soldaten
       *[other] den einzelnen Soldaten
    } auf { $places } näher.
why-forestalls = Das senkt die Zahl der Züge, mit denen { $side } drohen kann, von { $other } auf { $count }.
why-builds-up = Das bereitet einen Angriff vor. Du kannst dann mit { $count } Zügen drohen, statt mit { $other }.
why-middle = Das besetzt die Mitte, auf { $places }. Von dort kann ein Soldat auf jeder Seite helfen.
why-joins = Das führt den Soldaten auf { $places } an den Kampf heran. Schritte bis zum Feind: { $count } statt { $other }.
why-takes-off =
    Das bringt { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } ins Ziel.
why-makes-block = Das baut auf { $places } einen Block, vor { $count } der Steine von { $side }.
why-keeps-block = Das hält deinen Block auf { $places }, vor { $count } der Steine von { $side }.
why-stays = Das lässt { $count } Steine auf { $places }, damit dein Block dort lange hält.
why-lets-run = Das lässt { $side } laufen, damit der Block auf { $places } früher aufgehen muss. Deine Blöcke im Weg: { $count } statt { $other }.
why-safe = Danach kann { $side } mit keinem Wurf schlagen.
why-rescues = Das sichert deinen Stein auf { $places }. Jetzt könnten ihn { $count } % der Würfe schlagen.
why-low-risk = Das hält das Risiko klein: { $side } kann dann mit { $count } % der Würfe schlagen.
why-small-stake = Das hält dein Risiko klein: Kein Stein, der weiter ist als { $places }, kann geschlagen werden.
why-hinders = Das bremst { $side }: { $count } % der Würfe lassen sich dann nicht ganz ziehen.
why-enters =
    Das bringt { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } ins Spiel. Es warten noch: { $other }.
why-holds-back =
    Halte { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } zurück: Wer wartet, wird nicht geschlagen.
why-opens-gate = Das bringt deinen letzten wartenden Stein ins Spiel. Nun darfst du über { $places } hinaus.
why-spare-moves = Das spart dir Züge auf. Bei { $count } % deiner nächsten Würfe kann dein Block auf { $places } bleiben.
why-takes-aim = Das zielt auf einen Schlag. Bleibt { $side } stehen, schlagen { $count } % deiner nächsten Würfe.
why-builds = Das bereitet einen Block vor: { $count } % deiner nächsten Würfe könnten einen neuen bauen.
why-slips-past = So bist du schwerer einzusperren. { $side } kann dir dann mit { $count } % der Würfe einen neuen Block in den Weg stellen.
why-stays-free = Das hält dich in Bewegung: { $count } % deiner nächsten Würfe lassen sich ganz ziehen.
why-few-blots = Das hält deine Steine beisammen. Einzelne im Weg von { $side }: { $count }.
why-heads-home = Das bringt deine letzten Steine schnell nach Hause. Schritte, bis alle dort sind: { $count }.
why-fastest = Das holt die meisten Schritte aus diesem Wurf. Es fehlen noch: { $count }.
why-brings-up =
    Das holt { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } von { $places } nach, wo du am weitesten hinten stehst.
why-waits = Das lässt einen Stein auf { $places } lauern, hinter { $count } der Steine von { $side }.
why-closes-ranks = Das hält die Steine, die nicht zu Hause sind, nah beisammen, zwischen { $places }. So helfen sie einander.
why-unclear = Einen einfachen Grund hat der Trainer nicht.
why-hits = Damit schlägst du auf { $places }.

## What is wrong with $move. $side is the opponent, and $reply is its answer.

fault-loses-game =
    Nach { $move } kann { $side } { $reply } ziehen und gewinnt dann { $count ->
        [one] sofort
       *[other] in { $count } Zügen
    }.
fault-misses-win =
    { $move } verpasst einen Sieg in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }.
fault-taken =
    Nach { $move } kann { $side } { $reply } ziehen und fängt so { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places }.
fault-held =
    Nach { $move } kann { $side } { $reply } ziehen und fesselt so { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places }.
fault-loses =
    Nach { $move } kann { $side } { $reply } ziehen und sollte in { $other ->
        [one] 1 Zug
       *[other] { $other } Zügen
    } { $count ->
        [one] einen Soldaten
       *[other] { $count } Soldaten
    } gewinnen.
fault-misses-capture =
    { $move } verpasst es, { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places } zu fangen.
fault-misses-gain =
    { $move } verpasst einen Weg, in { $other ->
        [one] 1 Zug
       *[other] { $other } Zügen
    } { $count ->
        [one] einen Soldaten
       *[other] { $count } Soldaten
    } zu gewinnen.
fault-exposed =
    Nach { $move } könnte { $side } { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places } fangen.
fault-threatened = Nach { $move } kann { $side } { $reply } ziehen und bedroht so { $places }.
fault-misses-threat = { $move } verpasst es, { $places } zu bedrohen.
fault-half-trapped = Nach { $move } ist { $places } halb gefangen: auf einer Seite ein Feind, auf der anderen eine Lücke.
fault-loose =
    Nach { $move } { $count ->
        [one] hat der Soldat
       *[other] haben die Soldaten
    } auf { $places } keinen Freund neben sich.
fault-cramped = Nach { $move } hat das Heer { $count } Zugmöglichkeiten, nach dem besseren Zug { $other }.
fault-roomy = Nach { $move } hat { $side } { $count } Zugmöglichkeiten, nach dem besseren Zug nur { $other }.
fault-ground = Bald können die Steine über der Mitte entscheiden. Nach { $move } sind es { $count }, nach dem besseren Zug { $other }.
fault-bears-off =
    { $move } bringt { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } weniger ins Ziel als möglich.
fault-misses-hit = { $move } verpasst es, auf { $places } zu schlagen.
fault-risk = Nach { $move } kann { $side } mit { $count } % der Würfe schlagen, nach dem besseren Zug mit { $other } %.
fault-stake = Nach { $move } kann { $side } mit { $count } % der Würfe auf { $places } schlagen. Der bessere Zug riskiert keinen Stein, der schon so weit ist.
fault-frees = Nach { $move } kann { $side } bei { $count } % der Würfe nicht alle Würfel nutzen, nach dem besseren Zug bei { $other } %.
fault-stuck-side = Damit steht { $side } sich selbst im Weg.
fault-stuck = Nach { $move } ließen sich { $count } % der nächsten eigenen Würfe nicht ganz ziehen, nach dem besseren Zug { $other } %.
fault-no-block = Nach { $move } steht kein Block auf { $places }, wo { $side } noch vorbei muss.
fault-loosens = { $move } lässt { $count } Steine auf { $places }, wo sie den Gegner aufhalten. Der bessere Zug lässt dort { $other }.
fault-opens = Nach { $move } zwängen { $count } % der nächsten Würfe dazu, den Block auf { $places } zu öffnen, nach dem besseren Zug { $other } %.
fault-hurries = { $move } verbraucht { $count } Schritte mehr als der bessere Zug. So muss der Block auf { $places } früher aufgehen.
fault-idle-blocks =
    Der Block auf { $places } hält schon alle Steine von { $side } auf. { $move } bindet Steine in { $count ->
        [one] einem weiteren Block
       *[other] { $count } weiteren Blöcken
    }, der bessere Zug in { $other }.
fault-stand-off =
    { $side } gibt den Block auf { $places } nur auf, wenn es ziehen muss. { $move } lässt { $count ->
        [one] einen Block
       *[other] { $count } Blöcke
    } im Weg, so kann { $side } warten. Der bessere Zug lässt { $other }.
fault-no-aim = Nach { $move } könnten { $count } % der nächsten Würfe schlagen, wenn { $side } stehen bliebe, nach dem besseren Zug { $other } %.
fault-no-builders = Nach { $move } könnten { $count } % der nächsten Würfe einen neuen Block vor { $side } bauen, nach dem besseren Zug { $other } %.
fault-cut-off = Nach { $move } kann { $side } mit { $count } % der Würfe einen Stein mit einem neuen Block aufhalten, nach dem besseren Zug mit { $other } %.
fault-gate = Nach { $move } warten noch { $count }, und kein Stein darf über { $places } hinaus, bis alle im Spiel sind. Nach dem besseren Zug warten { $other }.
fault-blots =
    { $move } lässt { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } einzeln im Weg von { $side }, wo später ein Schlag droht. Der bessere Zug lässt { $other }.
fault-not-home = { $move } verbraucht Schritte im Haus. Bis alle Steine zu Hause sind, fehlen dann { $count } Schritte, nach dem besseren Zug { $other }.
fault-slow = Nach { $move } fehlen noch { $count } Schritte, nach dem besseren Zug { $other }.
fault-behind =
    { $move } lässt { $count ->
        [one] 1 Stein
       *[other] { $count } Steine
    } auf { $places } zurück. Der bessere Zug lässt dort { $other ->
        [0] keinen
        [one] nur einen
       *[other] nur { $other }
    }.
fault-unclear = Der Trainer hält { $move } für schwächer, hat aber keinen einfachen Grund.

## Pieces in danger

dangers-none = Kein Stein ist in Gefahr.
dangers-threatened = { $side } ist in Gefahr auf { $places }.
dangers-chances = Der nächste Wurf kann { $side } schlagen: { $places }.
dangers-chance = auf { $place } in { $ways } von { $throws } Fällen

## The best moves of a position

button-to-game = Zurück zur Partie
ranking-bar = Wer vorn liegt: { $side } hat { $share } des Balkens
ranking-soldiers = Vorsprung von { $side }, in Soldaten
ranking-chances = Siegchance von { $side }, ungefähr
ranking-win = gewinnt in { $count }
ranking-loss = verliert in { $count }
ranking-nothing = Hier gibt es keinen Zug.
ranking-pass = kein Zug

## The review of a game

review-title = Rückblick auf die Partie
review-working = Zug { $number } von { $count } wird geprüft …
review-graph = Eine Kurve zeigt, wer vorn lag. Darunter steht dasselbe in Worten.
review-in-words = Die Kurve in Worten
review-stretch-ahead = Zug { $first } bis { $last }: { $side } lag vorn.
review-stretch-level = Zug { $first } bis { $last }: etwa gleichauf.
review-accuracy = Genauigkeit
review-inaccuracy-count = Kleine Fehler
review-mistake-count = Fehler
review-blunder-count = Grobe Fehler
review-next = Nächster Fehler
review-report = Bericht
review-no-slips = Keine Fehler
review-tools = Werkzeuge
review-to-board = Zurück zum Brett
review-coming = Nun folgte:
review-made = Eben gespielt:
review-moments = Die wichtigsten Züge
review-accuracy-note = Die Genauigkeit zählt auch Verluste mit, die für eine Marke zu klein sind.
review-clean-own = Keiner deiner Züge war schlecht genug für eine Marke. Kleine Verluste summieren sich, und die Genauigkeit zählt sie mit.
review-clean = Kein einzelner Zug war schlecht genug für eine Marke. Kleine Verluste summieren sich, und die Genauigkeit zählt sie mit.
review-move = Zug { $number }: { $name }
review-better = Besser: { $move }
review-key = Der durchgezogene grüne Pfeil ist der bessere Zug. Der gepunktete rote wurde gespielt.
review-again = Noch mal versuchen
turning-title = Der Wendepunkt
turning-move = Mit Zug { $count } kippte die Partie gegen { $own }.
turning-stretch = Zwischen Zug { $count } und Zug { $other } geriet { $own } in Rückstand.
turning-bad-roll = Die Partie kippte mit Zug { $count }, als { $own } schlecht würfelte.
turning-good-roll = Die Partie kippte mit Zug { $count }, als { $side } glücklich würfelte.
turning-gave-up = { $own } gab nach Zug { $count } auf, bevor die Partie gekippt war. Weiterspielen hätte sich gelohnt.
turning-start = { $own } lag vom ersten Zug an weit zurück und holte nie auf.
turning-costliest = Zug { $number } kostete am meisten.
turning-go = Geh zu Zug { $number }
lost-soldiers =
    { $own } verlor { $count ->
        [one] den Soldaten
       *[other] die Soldaten
    } auf { $places }.
lost-trade = Verlorene Soldaten: { $count }. Gefangene Soldaten: { $other }.
lost-room = Die Zugmöglichkeiten des Heeres sanken von { $other } auf { $count }.
lost-middle = Die Steine über der Mitte entschieden: { $count } gegen { $other }.
lost-dux = Dann wurde der Dux eingeschlossen.
lost-chances = Die Siegchance von { $own } fiel von etwa { $other } % auf { $count } %.
lost-by-plays = Die Siegchance fiel von etwa { $other } % auf { $count } %, vor allem durch die Züge.
lost-by-dice = Die Siegchance fiel von etwa { $other } % auf { $count } %, vor allem durch die Würfel.
lost-hits =
    { $count ->
        [one] Ein Stein wurde
       *[other] { $count } Steine wurden
    } geschlagen. Verlorene Schritte: { $other }.
lost-dice = Gewürfelte Schritte, die sich nicht ziehen ließen: { $count }.
lost-title = Verlorener Raum, nach Zug { $number }
lost-ground = { $own } hatte { $other } Felder gehalten und hielt jetzt nur noch { $count }. Die verlorenen sind schraffiert.
lost-key = Du hältst ein Feld, wenn du darauf stehst oder ihm näher bist als der Feind.
lost-road = { $own } wurde auf { $places } geschlagen. Der Stein verlor den ganzen schraffierten Weg.
lost-way = Der Block auf { $places } sperrte den schraffierten Weg für { $count } der Steine von { $own }.
review-luck-title = Glück oder Können?
review-player = Spieler
review-luck = Durch Würfel
review-skill = Durch Fehler
review-luck-note = Jede Zahl zählt alles Steigen und Fallen der Siegchance zusammen und kann daher über 100 liegen. Es sind Schätzungen des Trainers.
review-by-luck = Die Würfel haben mehr ausgemacht als die Züge. Sie haben { $side } geholfen.
review-by-skill = Die Züge haben mehr ausgemacht als die Würfel. { $side } hat besser gespielt.

## History. Keep every fact as it is, and add none.

history-known = Was wir wissen
history-guessed = Was vermutet wird
history-modern = Was modern ist
history-sources = Quellen
history-latrunculi-intro = Der Name bedeutet „das Spiel der kleinen Soldaten“ oder der Söldner. Man spielte es überall in der römischen Welt.
history-latrunculi-known = Vollständige Regeln sind nicht erhalten, aber römische Autoren geben uns vier Hinweise: ein Brett mit Quadraten, zwei Farben, gerade Züge und das Fangen zwischen zwei Gegnern.
history-latrunculi-capture = Ovids Falle: ein Stein zwischen zwei Gegnern.
history-latrunculi-varro = „… wie auf dem Brett, auf dem man Latrunculi spielt.“ Varro beschreibt eine Tabelle mit Wörtern in Reihen und Spalten.
history-latrunculi-ars = „… wenn ein Stein an zwei Gegner verloren geht.“
history-latrunculi-tristia = „… wie der Soldat der anderen Farbe geradeaus marschiert, wenn ein Stein in der Mitte an zwei Gegner verloren geht.“
history-martial = „Auf dieser Seite von mir zählt man den Würfel mit zweimal sechs Punkten. Auf jener Seite geht ein Stein der anderen Farbe an zwei Gegner verloren.“ Hier spricht ein Brett, das auf jeder Seite ein Spiel hat.
history-latrunculi-stories = Seneca erzählt, wie Julius Canus mitten in einer Partie in den Tod gerufen wurde und sich vorher noch bezeugen ließ, dass er einen Stein vorn lag. Die ausführlichste Beschreibung steht in einem Gedicht, das einen Spieler namens Piso lobt.
history-finds = Funde
history-dates = Zeitleiste
history-latrunculi-dates =
    Um 50 n. Chr.: Das Brett von Stanway wird vergraben.
    Viertes Jahrhundert: Aus dieser Zeit stammt das Brett von Poprad.
    1960: Bell veröffentlicht seine Regeln.
    1996: Das Brett von Stanway wird gefunden.
    2005: Das Grab von Poprad wird gefunden.
history-scripta-dates =
    Etwa erstes Jahrhundert v. Chr.: Die ersten Spuren des Spiels.
    Spätantike: Es wird immer noch gespielt.
    Neuzeit: Murray und Austin erarbeiten Regeln dafür.
find-stanway = Stanway
find-poprad = Poprad
find-rome = Rom, Ostia
find-timgad = Timgad
find-qustul = Qustul
drawing-map = Eine Zeichnung: Hier wurden die Bretter dieser Seite gefunden.
drawing-stanway = Eine Zeichnung: ein Klappbrett mit blauen und weißen Steinen wie in Stanway. Ihre Zahl und Lage sind ausgedacht.
drawing-poprad = Eine Zeichnung: ein Holzbrett von 17 mal 18 wie in Poprad.
drawing-qustul = Eine Zeichnung: was in Qustul beim Brett lag. Formen und Farben sind ausgedacht.
drawing-ostia = Eine Zeichnung: die Buchstaben aus Ostia auf unserem Brett.
drawing-inscription = Eine Zeichnung: die Wörter eines römischen Bretts auf unserem.
history-play-stanway = Weiß gegen Blau spielen
history-play-largest = Auf unserem größten Brett spielen, 10 mal 12
history-play-qustul = Mit je 15 Steinen spielen
history-latrunculi-finds =
    In Stanway bei Colchester wurde um 50 n. Chr. ein Klappbrett vergraben. Man fand es 1996, mit blauen und weißen Spielsteinen aus Glas und ohne Würfel.
    In Poprad in der Slowakei lag in einem 2005 entdeckten Grab ein Holzbrett mit 17 mal 18 Feldern aus dem vierten Jahrhundert.
    Die gefundenen Bretter haben viele verschiedene Größen.
history-latrunculi-guessed =
    Das Spiel stammt vielleicht von älteren Spielen aus Griechenland oder dem Nahen Osten ab.
    Niemand weiß sicher, welches Spiel auf den Brettern aus Stanway und Poprad gespielt wurde.
    Die Fachleute sind sich über die Regeln nicht einig. Bei Schädler und dem Projekt Locus Ludi werden die Steine abwechselnd gesetzt und ziehen einen Schritt weit. Bell fügt einen springenden Dux hinzu. Kowalski verwendet 12 mal 8 Felder, gleitende Züge und einen König.
history-latrunculi-modern =
    Die Regeln hier gehören zu denen mit gleitenden Zügen. Sie folgen denen von Jaques of London und ähneln denen des Museums Quintana.
    Unser Dux ist eine moderne Regel.
    Die Grenze für Züge ohne Fang stammt von uns.
history-latrunculi-start = So starten die Heere in unserem Spiel. Ihre eigene Aufstellung haben uns die Römer nicht verraten.
history-latrunculi-sources = Die Funde und die Regeln der Fachleute stammen aus modernen Darstellungen. Die Übersetzungen sind von uns.
history-scripta-intro = Der Name bedeutet „das Spiel der zwölf Linien“ oder Zeichen. Man spielte es etwa vom ersten Jahrhundert v. Chr. bis in die Spätantike.
history-scripta-known = Von Rom bis Britannien und Nordafrika wurden Spielbretter ins Pflaster geritzt. Bei vielen bestehen die 36 Felder aus sechs Wörtern mit je sechs Buchstaben.
history-scripta-spelling = Die Schreibweise ist Alltagslatein. OCCEST ist „hoc est“, DALOCV ist „da locum“, ABEMVS INCENA ist „habemus in cena“ und PAONEM ist „pavonem“.
history-scripta-stories = Cicero erwähnt das Können in diesem Spiel. Quintilian erzählt, wie Scaevola eine Partie verlor, sie ganz aus dem Gedächtnis durchging und den Zug fand, bei dem er sich geirrt hatte.
history-scripta-finds =
    In Qustul in Nubien fand man ein Brett mit zweimal 15 Steinen, fünf Würfeln und einem Würfelturm.
    Auf einem Brett aus Ostia sind die Felder mit Buchstaben markiert.
history-scripta-guessed =
    Die Buchstaben auf dem Brett aus Ostia scheinen den Weg der Steine zu zeigen.
    Das Spiel ist ein Vorläufer oder ein Verwandter von Backgammon. Die Fachleute streiten, was von beidem stimmt.
    Bei Murray und Austin starten die Steine neben dem Brett, kommen in der mittleren Reihe herein und dürfen Blöcke überspringen.
history-scripta-modern =
    Die Regeln hier folgen denen von Jaques of London. Der gemeinsame Start auf Feld 1 ist modern.
    Modern sind auch die Regel, dass man einen Block nicht überspringen darf, und die Spielart Alea.
    Partien mit weniger Steinen sind unsere eigene Idee.
history-scripta-start = Ein Block, den man nicht überspringen darf: eine moderne Regel.
history-scripta-sources = CIL ist das Corpus Inscriptionum Latinarum, die große Sammlung lateinischer Inschriften. Die Bretter, die Funde und die Regeln der Fachleute stammen aus modernen Darstellungen. Die Übersetzungen sind von uns.
compare-title = Die modernen Regeln im Vergleich
compare-intro = Von den Römern sind keine vollständigen Regeln erhalten. Jede Spielart ist also nachgebaut: ein paar alte Hinweise, und was ein moderner Autor ergänzt hat. Keine davon ist das antike Spiel.
compare-ancient = Was antike Texte und Funde sagen
compare-latrunculi-questions =
    Der Anfang
    Ziehen
    Fangen
    Ein Anführer
compare-latrunculi-ancient =
    Ein Brett mit Feldern und zwei Farben. Bretter gibt es in vielen Größen.
    In geraden Linien.
    Ein Stein geht zwischen zwei Gegnern verloren.
    Kein antiker Text, den wir kennen, gibt dem Spiel einen Dux als Spielstein.
compare-latrunculi =
    Je zwei volle Reihen, auf 8 mal 8 Feldern.
    Beliebig weit.
    Sofort. Die Ecke ist sicher.
    Nur wenn du willst.
compare-piso =
    Je 20 Steine werden abwechselnd gesetzt, auf 8 mal 8 Feldern.
    Ein Feld, und nicht hin und her.
    Sofort, auch in der Ecke.
    Keiner.
compare-seneca =
    Wie bei Piso.
    Ein Feld, oder Sprünge über Freunde.
    Ein Stein in der Falle ist erst gefesselt und kann befreit werden.
    Keiner.
compare-bell =
    Je 17 Steine werden paarweise gesetzt, auf 7 mal 8 Feldern.
    Ein Feld.
    Sofort, dann zieht der Stein noch einmal. Ecken helfen.
    Ein Dux, der über Gegner springt.
compare-kowalski =
    Je eine volle Reihe, auf 8 mal 12 Feldern.
    Beliebig weit.
    Sofort, auch in der Ecke.
    Ein Dux, der nicht eingeschlossen werden darf.
compare-scripta-questions =
    Die Steine
    Der Weg
    Blöcke
compare-scripta-ancient =
    Bei einem Brett aus Qustul fand man zweimal 15 Steine und Würfel.
    Viele Bretter haben 36 Felder. Die Buchstaben auf einem aus Ostia scheinen den Weg zu zeigen.
    Vollständige Regeln fehlen. Ein Gedicht von Agathias (Griechische Anthologie 9.482) beschreibt einen Wurf im späteren Spiel Tabula.
compare-scripta =
    Beide Seiten starten auf Feld 1.
    Drei Reihen, in Form eines S.
    An einem Block kommt man nicht vorbei.
compare-ostia =
    Sie warten neben dem Brett. Alle müssen herein, bevor einer über Feld 12 hinausgeht.
    Die mittlere Reihe, die obere und dann die untere.
    An einem Block kommt man vorbei.
compare-tabula =
    Wie bei Ostia.
    Zwei Reihen mit 24 Feldern.
    An einem Block kommt man vorbei.
compare-sources = Das Projekt Locus Ludi leitet Véronique Dasen, mit Ulrich Schädler. Die Regeln von R. C. Bell sind von 1960. Ostia folgt R. G. Austin und H. J. R. Murray. Wir haben all das aus Zusammenfassungen und anderen Programmen, nicht aus den Büchern selbst.

## The roads to Rome. Keep every fact of a find as it is, and add none.

road-title = Der Weg nach Rom
road-intro = Gewinne an fünf Stationen, dann bist du in Rom. Du kannst jederzeit zu jeder Station gehen.
road-is-story = Auch der Weg ist erfunden, aber an jeder Station wurde wirklich ein Brett gefunden.
road-map = Die Karte
road-list = Die Stationen als Liste
stop-number = Station { $number } von { $all }
stop-drawing = Eine Zeichnung. Die Einzelheiten sind ausgedacht.
stop-learnt = Du bekommst den Lorbeerkranz für die Lektion!
stop-feat = Schaff es hier gegen { $name } und spiel zu Ende. Du musst nicht gewinnen.
stop-head-start-counts = Für den Sieg gibt es trotzdem den Kranz.
stop-latrunculi-newstead-find = Newstead in Schottland war das römische Trimontium. Dort fand man ein Stück eines Bretts aus dem ersten oder zweiten Jahrhundert, mit Spielsteinen aus Glas und aus alter Keramik.
stop-latrunculi-vindolanda-find = Vindolanda war ein Kastell gleich südlich des Hadrianswalls. Dort zerbrach ein Steinbrett aus dem dritten Jahrhundert und kam in den Fußboden eines Hauses hinter dem Bad.
stop-latrunculi-stanway-find = In Stanway bei Colchester wurde um 50 n. Chr. ein Klappbrett vergraben. Man fand es 1996, mit blauen und weißen Spielsteinen aus Glas und ohne Würfel.
stop-latrunculi-poprad-find = In Poprad in der Slowakei wurde 2005 ein Grab entdeckt. Darin lag ein Holzbrett mit 17 mal 18 Feldern aus dem vierten Jahrhundert.
stop-latrunculi-athens-find = In Athen sind Spielbretter in die Stufen des Parthenon geritzt.
stop-latrunculi-rome-find = In Rom selbst sind Spielbretter in die Stufen der Basilica Iulia geritzt.
stop-scripta-qustul-find = In Qustul in Nubien fand man ein Brett mit zweimal 15 Steinen, fünf Würfeln und einem Würfelturm.
stop-scripta-tripolis-find = In Tripolis am Mäander, in der Türkei, fand man ein Stück eines Marmorbretts. 2017 wurde darüber berichtet.
stop-scripta-athens-find = In Athen sind mehrere Spielbretter in den Sockel des Turms der Winde geritzt.
stop-scripta-timgad-find = Auf einem Brett aus Timgad bilden die 36 Felder sechs Wörter aus sechs Buchstaben. Sie bedeuten: „Jagen, baden, spielen, lachen: Das ist Leben.“
stop-scripta-ostia-find = Auf einem Brett aus Ostia sind die Felder mit Buchstaben markiert.
stop-scripta-rome-find = Auf einem Brett aus Rom bilden die 36 Felder sechs Wörter aus sechs Buchstaben. Sie bedeuten: „Die Parther sind getötet, der Britannier ist besiegt. Spielt, Römer!“
stop-guess-rules = Vollständige römische Regeln gibt es nicht mehr. Wie man darauf spielte, können wir nur vermuten.
stop-guess-game = Welches Spiel man darauf spielte, können wir nur vermuten. Vielleicht war es Latrunculi.
stop-guess-age = Solche Ritzungen lassen sich kaum datieren. Wie alt sie sind, können wir nur vermuten.
stop-guess-route = Sie zeigen wohl den Weg der Steine, aber das ist eine Vermutung.
stop-latrunculi-newstead-rules = Eine kurze erste Partie.
stop-latrunculi-vindolanda-rules = Dasselbe Spiel, etwas länger.
stop-latrunculi-poprad-rules = Eine Partie auf einem größeren Brett.
stop-latrunculi-rome-rules = Jede Seite hat einen Anführer, den Dux, und verliert, wenn er eingeschlossen wird.
stop-scripta-qustul-rules = Ein kurzes erstes Rennen mit drei Steinen.
stop-scripta-tripolis-rules = Dasselbe Rennen mit vier Steinen.
stop-scripta-timgad-rules = Alea, eine moderne Spielart: Am Ziel darfst du einen Stein ziehen, statt einen herauszunehmen.
stop-scripta-rome-rules = Beide Seiten starten zusammen auf dem ersten Feld.
stop-scholars = { $name }: moderne Regeln { $after }, gekürzt.
arrival-title = Du bist in Rom!
arrival-waits = Deine Reisegefährten jubeln. { $name }, die Meisterin, wartet auf eine Partie mit dir.
arrival-beaten = Deine Reisegefährten jubeln. Du hast sogar { $name } besiegt, die Meisterin.
arrival-certificate = Deine Urkunde
arrival-name = Der Name auf deiner Urkunde
arrival-print = Urkunde drucken
arrival-deed = hat mit { $game } Rom erreicht
arrival-deed-master = hat Rom erreicht und die Meisterin { $name } in { $game } besiegt

## A pupil in a class

class-title = Deine Aufgaben
class-nickname = Dein Spitzname
class-nickname-hint = Wähle einen Namen, den deine Lehrkraft erkennt.
class-nickname-taken = Diesen Namen gibt es hier schon. Bist du das? Dann tippe oben auf deinen Namen. Sonst wähle einen anderen.
class-needs-name = Gib zuerst einen Namen ein.
class-someone-else = Jemand anderes
class-partner = Zu zweit am Tablet? Der zweite Spitzname
class-rival = Du spielst Hell. Wer spielt Dunkel?
class-sure = Sicher? Noch einmal tippen.
class-start = Los
class-go-on = Weiter als { $name }
class-new-pupil = Jemand anderes
class-new-pupil-sure = Ist jemand anderes dran? Tipp noch einmal.
class-leave = Klasse verlassen
class-leave-sure = Wirklich verlassen? Tipp noch einmal.
class-away = Deine Aufgaben warten.
class-return = Zu meinen Aufgaben
class-finish = Beenden und Karte zeigen
class-card = Gut gemacht, { $name }!
class-card-most = Schon viel geschafft, { $name }!
class-card-some = Ein Anfang ist gemacht, { $name }.
class-card-none = Noch keine Aufgabe ist fertig, { $name }.
class-done = Gelöste Aufgaben
class-tries = Versuche
class-hints = Tipps
class-card-hint = Zeig diesen Code deiner Lehrkraft. Sie scannt ihn.
class-card-paste = Deine Lehrkraft kann diesen Link bei „Klassen und Ergebnisse“ einfügen.
class-card-code = Ein QR-Code mit deinen Ergebnissen
class-card-link = Dasselbe als Link
class-bad-link = Ein Teil dieses Links fehlt oder ist verändert. Bitte noch einmal darum.
task-read = Gelesen
task-page-read = Lies diese Seite bis zum Ende.
task-page-history-latrunculi = Die Geschichte von Latrunculi
task-stop-page = { $place }: der Fund
task-stop-game = { $place }: eine Partie gegen { $name }
task-page-history-scripta = Die Geschichte von Duodecim Scripta
task-page-lab = Würfellabor
task-page-lab-demand = Würfle mindestens { $count } Mal. Was kommt am häufigsten?
task-page-hits = Würfellabor: Schlagen
task-page-hits-demand = Wo steht ein Einzelstein am sichersten? Rate, und würfle dann mindestens { $count } Mal.
task-page-compose = Beschrifte dein Brett
task-page-compose-demand = Trag alle sechs Wörter ein.
own-heading = Von deiner Lehrkraft
goal-latrunculi-capture =
    { $count ->
        [one] Fang einen Soldaten.
       *[other] Fang { $count } Soldaten mit einem Zug.
    }
goal-latrunculi-gain = Gewinne in zwei Zügen einen Soldaten.
goal-latrunculi-threaten = Bedrohe zwei Soldaten zugleich.
goal-latrunculi-safe = Zieh so, dass keiner deiner Soldaten gefangen werden kann.
goal-latrunculi-reach = Zieh einen Soldaten nach { $place }.
goal-latrunculi-win = Gewinne die Partie mit einem Zug.
goal-scripta-capture =
    { $count ->
        [one] Schlag einen dunklen Stein.
       *[other] Schlag { $count } dunkle Steine.
    }
goal-scripta-safe = Spiel so, dass dich kein Wurf schlagen kann.
goal-scripta-reach = Bring einen Stein auf { $place }.
goal-scripta-block = Bau eine Sperre auf { $place }.
goal-scripta-win = Gewinne die Partie mit diesem Wurf.

## A pair's tablet in a tournament

seat-away = Dein Turnier wartet.
seat-return = Zu meinem Tisch
seat-pick = Sucht eure Namen und tippt auf euren Tisch.
seat-other = Falscher Tisch
seat-bell = Zeit ist um
seat-show = Ergebnis zeigen
seat-hint = Zeigt diesen Code eurer Lehrkraft oder sagt ihr das Ergebnis. Scannt dann den Code der nächsten Runde.
seat-board = Zurück zum Brett
seat-leave = Turnier verlassen

## For teachers

guide-teachers = Anleitung für Lehrkräfte lesen (auf Englisch)
teachers-intro = Keine Konten, keine Installation. Keine Daten Ihrer Klasse verlassen den Raum.
teachers-planner = Aufgaben für eine Klasse stellen
teachers-planner-hint = Wählen Sie Lektionen, Rätsel und Partien. Sie erhalten einen Link und einen QR-Code.
teachers-results = Klassen und Ergebnisse
teachers-results-hint = Führen Sie Ihre Namenslisten und scannen Sie die Karte jedes Kindes.
teachers-print = Druckvorlagen
teachers-print-hint = Bretter mit Steinen, Regeln, Rätsel und Protokollbögen.
teachers-plans = Stundenentwürfe, je 40 Minuten
teachers-tools = Für den Unterricht
planner-name = Ein Name für diese Aufgaben
planner-ready = Mit einer Vorlage beginnen
planner-first = Erste Schritte: { $game }
planner-add = Aufgabe hinzufügen
planner-choose = Auswählen …
planner-games = Partien
planner-pages = Zum Lesen und Ausprobieren
planner-stop = Station auf dem Weg nach Rom hinzufügen
planner-own = Aufgabe aus einer Stellung
planner-empty = Noch keine Aufgaben.
planner-replaced = Deine Liste wurde ersetzt.
planner-full = Ein Paket kann höchstens { $count } Aufgaben enthalten.
planner-up = Nach oben: { $title }
planner-remove = Entfernen: { $title }
planner-hints = Tipps erlauben
planner-undo = „Rückgängig“ in Partien erlauben
planner-dice = Dieselben Würfe für alle
planner-language = Sprache der Kinder
planner-language-own = Die des jeweiligen Tablets
planner-share = Gestellt am { $date }. Zeigen Sie diesen Code nur dieser Klasse.
planner-give = Welche Klasse bekommt „{ $title }“?
planner-give-hint = Jede Klasse bekommt einen eigenen Code. So bleiben ihre Ergebnisse getrennt.
planner-give-new = Zuweisen
planner-give-again = Einer anderen Klasse zuweisen
planner-collect = Karten einsammeln
planner-code = Ein QR-Code, der diese Aufgaben öffnet
planner-try = Schüleransicht testen
planner-private = Tablets erreichen diese Kopie des Spiels nicht. Geben Sie die Adresse ein, unter der Ihre Klasse es öffnet, oder lassen Sie den Link bei „Partie öffnen“ einfügen.
planner-address = Adresse des Spiels
results-intro = Namen und Ergebnisse werden nur in diesem Browser gespeichert. Eine Sicherung enthält sie auch.
results-scan = Karten scannen
results-stop = Kamera ausschalten
results-camera-refused = Diese Seite darf die Kamera nicht verwenden. Erlauben Sie es in den Einstellungen des Browsers oder fügen Sie die Links ein.
results-no-camera = Es ließ sich keine Kamera starten. Fügen Sie stattdessen die Links ein.
results-camera-stopped = Die Kamera ist ausgegangen. Starten Sie sie neu oder fügen Sie die Links ein.
results-reader-failed = Dieser Browser konnte mit der Kamera keine Codes lesen. Versuchen Sie es noch einmal oder fügen Sie die Links ein.
results-any-class = Jede Karte landet von selbst bei ihrer Klasse und ihren Aufgaben.
results-no-list = Tragen Sie die Namen dieser Klasse ein, um zu sehen, wer fehlt.
results-cards =
    { $count ->
        [0] noch keine Karten
        [one] 1 Karte
       *[other] { $count } Karten
    }
results-in = { $number } von { $count } abgegeben
results-to-match =
    { $count ->
        [one] 1 Name zu prüfen
       *[other] { $count } Namen zu prüfen
    }
results-missing = Es fehlen noch ({ $count }): { $names }
results-all-in = Alle stehen in der Tabelle.
results-who = Wer ist „{ $name }“?
results-likely = Am ehesten
results-join = { $name } (mit der anderen Karte verbinden)
results-new-pupil = Ein neues Kind: { $name } in die Liste aufnehmen
results-not-listed = Ein Gast, der nicht auf der Liste steht
results-unmatched = „{ $name }“ (nicht zugeordnet)
results-with-partner = Mit { $name }
results-partner-of = Im Team von { $name }
results-played-against = Hat Dunkel gegen { $name } gespielt
results-correct = { $name } korrigieren
results-tap-name = Tippen Sie auf einen Namen, um die Zeile zu korrigieren.
results-correct-title = Eine Zeile korrigieren
results-correct-hint = Geben Sie an, wer hinter jedem Namen steckt. Zwei Karten eines Kindes ergeben eine Zeile, mit dem besseren Ergebnis bei jeder Aufgabe.
results-card-of = Die Karte von { $name }
results-belongs = Falschen Code gescannt? Karte verschieben nach
results-move = Verschieben
results-remove-card = Diese Karte entfernen
results-wrong-class = Waren diese Aufgaben für eine andere Klasse?
results-show-code = Code zeigen
results-give-again = Aufgaben erneut nutzen
results-hardest = Am schwersten war Aufgabe { $number }, „{ $title }“. Auf Anhieb gelöst: { $share }.
results-at-once = { $number } von { $count } auf Anhieb
results-played = { $number } von { $count } bis zum Ende
results-games-key = Bei Partien: 1 gewonnen, ½ unentschieden, 0 verloren, ✕ gleich aufgegeben, … nicht beendet.
results-task = Aufgabe
results-workbook = Als Tabellendatei speichern
results-empty = Noch keine Ergebnisse.
results-added = Jetzt in der Tabelle: { $name }.
results-added-to = Jetzt in { $where }: { $name }.
results-open = Öffnen
results-older = Die Tabelle hat schon eine neuere Karte von { $name }.
results-held = Die Karte von { $name } ließ sich nicht speichern. Sie ist nur da, bis Sie diese Seite schließen.
results-removed = Entfernt: { $names }.
results-not-card = Das ist keine Karte aus der Klasse.
results-too-many = Das sind { $count } Links. Fügen Sie höchstens { $most } auf einmal ein.
results-rejected-name = Die Karte von { $name } wurde nicht angenommen. { $why }
results-rejected-number = Link Nummer { $number } wurde nicht angenommen. { $why }
results-paste = Oder Links der Kinder einfügen
results-add = Hinzufügen
results-pupil = Name
results-set = Aufgabenpaket
results-tasks = Gestellte Aufgaben
results-date = Datum
results-given = Gestellt am
results-handed-in = Abgegeben am
results-export = Als CSV speichern
results-remove = { $name } entfernen
results-clear = Diese Aufgaben samt Ergebnissen entfernen
mark-at-once = auf Anhieb gelöst
mark-helped = nach Versuchen oder Tipps gelöst
mark-tried = versucht, nicht gelöst
mark-skipped = ausgelassen
mark-not-reached = nicht erreicht
mark-won = gewonnen gegen { $opponent }; Züge: { $count }
mark-drawn = unentschieden gegen { $opponent }; Züge: { $count }
mark-lost = verloren gegen { $opponent }; Züge: { $count }
mark-given-up = gleich aufgegeben gegen { $opponent }; Züge: { $count }
mark-unfinished = nicht beendet gegen { $opponent }; Züge: { $count }
mark-computer = Computer { $number }
classes-title = Eine Klasse und ihre Namen
classes-class = Klasse
classes-none = Keine Klasse
classes-add = Klasse anlegen
classes-first-names = Namen eintragen
classes-edit = Namen ändern
classes-name = Name der Klasse
classes-names = Namen der Kinder
classes-hint = Fügen Sie sie aus einer Tabelle ein oder schreiben Sie einen pro Zeile. Sie bleiben auf diesem Gerät.
classes-count =
    { $count ->
        [one] 1 Name
       *[other] { $count } Namen
    }
classes-too-many = Eine Liste kann höchstens { $count } Namen haben. Nehmen Sie einige heraus und versuchen Sie es noch einmal.
classes-remove = Diese Klasse entfernen
classes-remove-sure = Mit allen Ergebnissen entfernen? Tippen Sie noch einmal.
classes-new = Eine neue Klasse, etwa 7a
classes-name-taken = Sie haben schon eine Klasse „{ $name }“. Nehmen Sie diese, oder geben Sie der neuen Klasse einen anderen Namen.
classes-needs-name = Geben Sie zuerst den Namen der Klasse ein.
classes-more-names = Weitere Namen
classes-add-names =
    { $count ->
        [one] 1 Namen hinzufügen
       *[other] { $count } Namen hinzufügen
    }
classes-gone = Das ist nicht mehr da. Vielleicht wurde es in einem anderen Tab entfernt.
classes-unfiled = Ergebnisse noch ohne Klasse
classes-which = Welche Klasse ist das?
classes-which-old = Diese Karten stammen von einem älteren Code, der seine Klasse nicht nennt. Entfernen Sie den Haken bei Karten aus einer anderen Klasse.
classes-which-unknown = Diese Aufgaben wurden in einem anderen Browser gestellt, oder ihre Klasse wurde entfernt.
names-preview = Name
names-check = Prüfen Sie die Namen. Entfernen Sie den Haken bei Zeilen, in denen kein Kind steht.
names-check-columns = Prüfen Sie die Namen. Entfernen Sie den Haken bei Zeilen, in denen kein Kind steht. Tippen Sie auf eine Spalte, um sie für den Namen zu verwenden oder wegzulassen.
names-column = Spalte { $number }
names-by-cell = In jeder Zelle steht ein anderes Kind
names-heading-row = Kopfzeile: Zeile { $number }
names-heading = Kopfzeile
names-title = Über der Kopfzeile
names-total = Eine Summe
names-no-name = Kein Name
names-known = Schon auf der Liste
names-open-quote = In Zeile { $number } fehlt das zweite Anführungszeichen. Bitte prüfen Sie diese Zeile.
names-rename = Name { $number }
names-namesakes = Zwei heißen gleich. Ergänzen Sie einen Nachnamen oder Buchstaben, um sie zu unterscheiden.
names-removed = Diese Namen wurden von der Liste genommen. Ihre Ergebnisse bleiben erhalten.
names-put-back = Zurückholen: { $name }
year-title = Ende des Schuljahres
year-intro = Speichern Sie Ihre Klassen in einer Datei und entfernen Sie sie dann, um Platz für das nächste Jahr zu schaffen. Sie können die Datei jederzeit wieder öffnen.
year-save = In einer Datei speichern
year-saved = Die Datei liegt in Ihren Downloads. Prüfen Sie, ob sie da ist, bevor Sie etwas entfernen.
year-remove = Aus diesem Browser entfernen
year-earlier = Gespeichertes Jahr öffnen
year-opened = Die Klassen und Turniere aus dieser Datei sind wieder da.
year-reminder = Für manche Ergebnisse gibt es seit { $count } Wochen keine Sicherung. Ein Browser kann sie verlieren.
own-title = Eine eigene Aufgabe
own-arrange = Bauen Sie die Stellung auf. Hell ist am Zug.
own-use = Diese Stellung nehmen
own-goal = Das Ziel
own-place = Welches Feld?
own-question = Ihre Frage an die Kinder
own-die = Würfel { $number }
own-light = Die Kinder spielen Hell. Ändern Sie die Stellung so, dass Hell beginnt.
own-bad-place = Nennen Sie ein Feld wie d4 oder 8.
own-unsolvable = Kein Zug erreicht hier dieses Ziel. Wählen Sie ein anderes oder ändern Sie die Stellung.
own-solvable =
    { $count ->
        [one] Es gibt eine Lösung: { $moves }
       *[other] Es gibt { $count } Lösungen: { $moves }
    }
own-add = Zu den Aufgaben hinzufügen
own-full = Eine Liste kann { $most } Aufgaben haben, davon { $count } eigene. Entfernen Sie zuerst eine.
print-button = Drucken
print-intro = Jedes Blatt passt auf A4- und Letter-Papier, in Schwarz-Weiß. Für ein PDF im Druckfenster „Als PDF speichern“ wählen.
print-board = Brett und Steine
print-rules = Regeln auf einer Seite
print-puzzles = Rätsel: { $grade }
print-answers = Lösungen: { $grade }
print-score = Protokollbogen
print-cut = Schneide die Steine aus.
print-ruling = * Hier lassen die veröffentlichten Regeln eine Lücke, oder wir haben etwas ergänzt.
print-name = Name
print-answer = Lösung
print-or = oder
print-result = Ergebnis
print-score-latrunculi = Schreib auf, wo der Stein startet und wo er landet, etwa a2-a5. Setzen schreibst du als wait-d4, und einen gefesselten Stein nehmen als d4-off.
print-score-scripta = Schreib den Wurf auf und dann jeden Würfel mit seinem Schritt, etwa 653 6:1-7 5:1-6 3:1-4. Nutze bei Bedarf die Wörter bar (Bar), wait (Wartezone), off (Ziel) und pass (aussetzen).
worksheet-title = Arbeitsblatt
worksheet-answers = Lösungen
worksheet-open = Jede gut begründete Antwort.
worksheet-moves = Zeichne deinen Zug als Pfeil ein.

## A tournament

tournament-title = Turnier
tournament-hint = Paarungen, Rundenuhr, Rangliste und Urkunden.
tournament-new = Ein neues Turnier
tournament-name = Name des Turniers
tournament-players = Wer spielt mit? Ein Name pro Zeile
tournament-guests = Spielt noch jemand mit? Ein Name pro Zeile
tournament-rounds = Anzahl der Runden
tournament-rounds-hint = Teilnehmende: { $count }. So viele Runden lassen sich höchstens ganz auslosen: { $most }.
tournament-edit = Jemanden umbenennen oder entfernen
tournament-task = Das Spiel
tournament-format = Wer gegen wen spielt
tournament-swiss = Schweizer System: nach Punkten
tournament-all-play-all = Jeder gegen jeden
tournament-minutes = Zeit für eine Runde
tournament-begin = Turnier beginnen
tournament-too-few = Ein Turnier braucht mindestens zwei Namen.
tournament-players-tab = Teilnehmende
tournament-away = Entfernen Sie den Haken bei allen, die fehlen. Sie behalten ihre Punkte und setzen die nächsten Runden aus, bis Sie den Haken wieder setzen.
tournament-latecomer = Jemand kommt später dazu
tournament-erase = Dieses Turnier löschen
round-title = Runde { $number }
round-of = Runde { $number } von { $count }
round-table = Tisch { $number }
round-table-title = Tisch
round-pair = Runde { $number } auslosen
round-none-left = Das Turnier ist zu Ende. Die Rangliste steht fest.
round-stuck = Mit den Anwesenden lässt sich keine Runde mehr auslosen. Wenn niemand dazukommt, ist das Turnier zu Ende.
round-damaged = Eine Runde dieses Turniers ist nicht lesbar, daher lässt sich keine weitere auslosen. Öffnen Sie eine Sicherung, um das zu beheben.
round-open =
    { $count ->
        [0] Alle Ergebnisse sind da.
        [one] 1 Tisch hat noch kein Ergebnis.
       *[other] { $count } Tische haben noch kein Ergebnis.
    }
round-time = Schluss!
round-start = Uhr starten
round-pause = Uhr anhalten
round-more = + 1 Minute
round-code = Ein QR-Code, der diese Runde startet
round-scan = Scannt den Code und tippt auf euren Tisch.
round-rule-latrunculi = Ist die Zeit um, gewinnt das größere Heer.
round-rule-ground = Ist die Zeit um, gewinnt das größere Heer. Bei Gleichstand gewinnt, wer mehr Steine über der Mitte hat.
round-rule-scripta = Ist die Zeit um, gewinnt, wer weniger Schritte vor sich hat.
round-bye = Spielfrei in dieser Runde: { $names }
round-tap = Tippen Sie auf den Sieger, auf ½ bei Unentschieden oder auf –, wenn nicht gespielt wurde. Ein zweites Tippen nimmt es zurück.
round-enlarge = Ein Tippen auf den Code vergrößert ihn.
round-draw = Tisch { $number }: unentschieden
round-void = Tisch { $number }: nicht gespielt
round-forfeit = An Tisch { $number } wurde nicht gespielt. Wer war da?
round-forfeit-none = Niemand bekommt einen Punkt
round-forfeit-won = Nur { $name }: bekommt den Punkt
round-take-back = Auslosung zurücknehmen
round-scan-results = Ergebnisse scannen
round-won = Tisch { $number }: { $name } hat gewonnen.
round-drawn = Tisch { $number }: Es ist unentschieden.
round-differs = In Runde { $round } hat Tisch { $number } schon ein anderes Ergebnis. Tippen Sie auf das richtige, um es zu ändern.
round-unknown = Dieser Browser kennt diese Runde nicht. Entweder wurde sie neu ausgelost, oder das Turnier wurde in einem anderen Browser begonnen.
round-not-outcome = Das ist kein Ergebnis eines Tisches.
standings-title = Rangliste
standings-place = Platz
standings-name = Name
standings-points = Punkte
standings-tie-break = Wertung
standings-wins = Siege
standings-played = Partien
standings-swiss = Ein Sieg oder eine spielfreie Runde zählt 1 Punkt, ein Unentschieden ½. Die Wertung zählt die Punkte aller Gegner zusammen. Für eine nicht gespielte Runde zählen die eigenen Punkte, bis zu einer Grenze. Danach entscheiden die Siege.
standings-all-play-all = Ein Sieg zählt 1 Punkt, ein Unentschieden ½. Die Wertung zählt die Punkte der besiegten Gegner zusammen, bei Unentschieden die Hälfte. Danach entscheiden die Siege.
certificate-print = Urkunden drucken
certificate-title = Urkunde
certificate-place = hat in einem Turnier in { $game } Platz { $number } erreicht
certificate-part = hat an einem Turnier in { $game } teilgenommen
certificate-points = Punkte: { $points }
certificate-teacher = Die Lehrkraft

## Lesson plans. Each line is one item of a list.

plan-aims = Lernziele
plan-needs = Sie brauchen
plan-steps = Stundenverlauf
plan-questions = Fragen an die Klasse
plan-minutes = { $count } Min.
plan-tasks = Einer Klasse zuweisen
plan-history-title = Geschichte: Woher kennen wir die Regeln?
plan-history-aims =
    Belege von Vermutungen unterscheiden.
    Herausarbeiten, was eine kurze Quelle sagt und was nicht.
plan-history-needs = Ein Tablet pro Paar und die Geschichtsseite zu Latrunculi auf einem großen Bildschirm.
plan-history-steps =
    Zeigen Sie ein leeres Brett. Fragen Sie: Wenn ihr das ausgraben würdet, was könntet ihr über das Spiel sagen?
    Die Kinder scannen den Klassenlink und lesen die Zeilen von Varro, Ovid und Martial. Die Paare notieren jede Regel, die sie darin finden.
    Die Kinder machen die Lektionen und spielen eine Partie.
    Die Paare ordnen die eben benutzten Regeln nach „bekannt“, „vermutet“ und „modern“. Dann vergleichen sie mit der Geschichtsseite.
    Jedes Paar erfindet eine Regel, die zu allen Quellen passt. Könnte jemand sie widerlegen?
plan-history-questions =
    Welche Regeln nennen uns die Autoren? (Ein Brett mit Quadraten, zwei Farben, gerade Züge, Fangen zwischen zwei Gegnern.)
    In Stanway fand man keine Würfel. Beweist das, dass das Spiel keine hatte? (Nein. Vielleicht gingen sie verloren oder wurden nie vergraben.)
    Warum lässt ein Dichter wohl die meisten Regeln weg? (Seine Leser kannten sie vielleicht schon.)
    Welcher neue Fund würde am meisten helfen?
plan-maths-title = Mathematik: Würfel und Risiko
plan-maths-aims =
    Zählen, auf wie viele Arten ein Wurf zustande kommen kann.
    Gewürfelte Häufigkeiten mit den exakten vergleichen und einen Zug anhand einer Wahrscheinlichkeit wählen.
plan-maths-needs = Ein Tablet pro Paar und das Würfellabor auf einem großen Bildschirm.
plan-maths-steps =
    Lassen Sie abstimmen: Welche Summe fällt bei zwei Würfeln am häufigsten?
    Die Kinder scannen den Klassenlink, der das Labor öffnet. Sie werfen zwei Würfel 10-, 100- und 1000-mal und zeichnen die 6×6-Tabelle der Würfe, um ihre Beobachtung zu erklären.
    Die Kinder lernen nun Ziehen, Sperren und Schlagen.
    Stellen Sie das Labor auf „Einzelstein schlagen“ um. Wo steht ein Einzelstein am sichersten? Die Paare vermuten erst und würfeln dann.
    Die Kinder schalten unter „Optionen“ den Punkt „Steine in Gefahr markieren“ ein und beginnen eine Partie. Ging der sicherste Zug immer gut?
plan-maths-questions =
    Warum ist 7 die häufigste Summe zweier Würfel? (6 der 36 Würfe ergeben sie. Keine andere Summe hat so viele.)
    Ein Stein steht 1 Feld voraus. Wie wahrscheinlich ist es, ihn mit drei Würfeln zu schlagen? (91 von 216, denn 125 Würfe enthalten keine 1.)
    Zehn Würfe lang kam keine 6. Ist sie jetzt wahrscheinlicher? (Nein. Würfel haben kein Gedächtnis.)
    Kann ein guter Zug verlieren und ein schlechter gewinnen?
plan-latin-title = Latein: Wörter auf einem Brett
plan-latin-aims =
    Echte Inschriften lesen und die Schreibweise des Alltags erkennen.
    Sechs Wörter mit je sechs Buchstaben zusammenstellen.
plan-latin-needs = Ein Tablet pro Paar, die Geschichtsseite zu Duodecim Scripta und, falls vorhanden, einen Drucker.
plan-latin-steps =
    Zeigen Sie VENARI LAVARI LVDERE RIDERE OCCEST VIVERE. Was haben die sechs Wörter gemeinsam? (Jedes hat sechs Buchstaben.) Welcher Buchstabe steht für U? (V.)
    Die Tablets bleiben noch zu. Schreiben Sie die drei anderen Inschriften an: LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE · PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI · ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM. Übersetzen Sie alle vier gemeinsam. Dann beantworten die Kinder die Fragen 1 bis 4 auf dem Arbeitsblatt.
    Die Kinder scannen den Klassenlink, der die Geschichtsseite öffnet. Dort prüfen sie ihre Übersetzungen und Schreibungen und tippen unten auf „Gelesen“.
    Die Paare gestalten mit „Beschrifte dein Brett“ ein Brett und übersetzen es für ein anderes Paar.
    Die Kinder lernen die Züge und spielen auf ihrem eigenen Brett. Für römische Zahlen wählen sie in den „Optionen“ unter „Zahlen für Felder und Punkte“ „I, II, III“. Wer früh fertig ist, löst 5 und 6 auf dem Arbeitsblatt.
    Lesen Sie die besten Bretter vor und drucken Sie sie aus.
plan-latin-questions =
    Wie stünde ABEMVS INCENA in einem Buch? (Habemus in cena.)
    Worauf deutet das fehlende H hin? (Darauf, dass es oft nicht gesprochen wurde.)
    LEVATE und RECEDE sind Imperative. Welcher richtet sich an eine einzelne Person? (Recede.)
    Wo würdet ihr das Brett mit dem Abendessen erwarten?
plan-tournament-title = Ein Klassenturnier
plan-tournament-aims =
    Vorausplanen und den besten Zug der Gegenseite suchen.
    Fair gewinnen und verlieren und eine Rangliste lesen.
plan-tournament-needs = Ein Tablet oder ein gedrucktes Brett pro Paar, ein großer Bildschirm und die Namensliste.
plan-tournament-steps =
    Die Kinder scannen den Klassenlink und wiederholen Ziehen und Fangen.
    Öffnen Sie „Turnier“ auf dem großen Bildschirm, fügen Sie die Namen ein und losen Sie die erste Runde aus. Erklären Sie, wer gewinnt, wenn die Zeit um ist.
    Runde 1: Die Paare scannen den Code und tippen auf ihren Tisch. Starten Sie die Uhr. Tippen oder scannen Sie jedes Ergebnis, sobald es kommt.
    Runden 2 und 3 ebenso. Jetzt spielen Sieger gegen Sieger.
    Zeigen Sie die Rangliste, erklären Sie die Wertung und drucken Sie die Urkunden.
plan-tournament-questions =
    Warum sind zwei Soldaten nebeneinander sicherer als einer allein? (In dieser Richtung kann man sie nicht fangen.)
    Du hast mehr Soldaten, und es bleibt eine Minute. Was tust du? (Sie in Sicherheit halten. Das größere Heer gewinnt.)
    6 Kinder spielen einmal jeder gegen jeden. Wie viele Partien sind das? (15, denn 6 × 5 zählt jede Partie doppelt.)
    Welchen deiner Züge würdest du zurücknehmen, und warum?

## The dice laboratory

lab-title = Würfellabor
lab-hint = Tausende Male würfeln und mit den genauen Chancen vergleichen.
lab-question = Was gezählt wird
lab-totals = Summe der Würfel
lab-hits = Einzelstein schlagen
lab-totals-note = Jeder Wurf hat eine Summe.
lab-hits-note = Ein Stein wird geschlagen, wenn ein Würfel oder mehrere zusammen ihn auf freiem Weg genau erreichen. Ein Wurf kann verschiedene Abstände erreichen.
lab-dice = Anzahl der Würfel
lab-throw = { $count }-mal würfeln
lab-total = Summe
lab-distance = Felder voraus
lab-thrown = Gewürfelt
lab-exact = Genau
lab-ways = { $ways } von { $throws }
lab-key = Der Balken zeigt, was gewürfelt wurde. Der Strich zeigt die genaue Chance.
lab-count =
    { $count ->
        [0] Noch keine Würfe.
        [one] 1 Wurf. Er zeigte { $dice }.
       *[other] { $count } Würfe. Der letzte zeigte { $dice }.
    }

## A board of one's own

compose-title = Beschrifte dein Brett
compose-hint = Sechs Wörter mit je sechs Buchstaben, zum Spielen und Drucken.
compose-intro = Schreib sechs Wörter mit je sechs Buchstaben oder tipp unten welche an. Wir meißeln wie die Römer, mit V für U und I für J.
compose-word = Wort { $number }
compose-missing =
    { $count ->
        [0] Dein Brett ist fertig.
        [one] 1 Wort braucht noch genau sechs Buchstaben.
       *[other] { $count } Wörter brauchen noch genau sechs Buchstaben.
    }
compose-play = Auf diesem Brett spielen
compose-use = In meiner Partie verwenden
compose-bank = Lateinische Wörter mit sechs Buchstaben
word-venari = jagen
word-lavari = baden
word-lvdere = spielen
word-ridere = lachen
word-vivere = leben
word-legere = lesen
word-canere = singen
word-lvdite = spielt!
word-venite = kommt!
word-recede = geh weg!
word-amamvs = wir lieben
word-lvdvnt = sie spielen
word-vincit = gewinnt
word-perdit = verliert
word-gavdet = freut sich
word-nescis = du weißt nicht
word-romani = Römer
word-amicvs = ein Freund
word-pvella = ein Mädchen
word-victor = der Sieger
word-tabvla = ein Brett
word-semper = immer
word-pvllvm = Huhn
word-piscem = Fisch

## Playing offline

offline-ready = Dieser Browser hat jetzt das ganze Spiel. Es läuft auch ganz ohne Netz.
offline-waiting = Das Spiel wird in diesem Browser gespeichert. Bleib noch kurz online.
offline-failed = Das Spiel ließ sich nicht speichern, weil die Datei „{ $name }“ auf dieser Website fehlt oder verändert ist. Sag bitte denen Bescheid, die sie betreiben.
offline-unreachable = Ein Teil des Spiels ist nicht in diesem Browser gespeichert. Geh online und versuch es noch einmal.
offline-no-room = Dieser Browser hat keinen Platz, um das Spiel zu speichern.
offline-impossible = Von dieser Adresse kann der Browser das Spiel nicht speichern. Nimm die Datei unten.
offline-install-title = Als App behalten
offline-install = Öffne das Menü deines Browsers und wähle „Installieren“ oder „Zum Startbildschirm hinzufügen“.
offline-install-apple = Tipp in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne das Spiel einmal von dort, solange du online bist.
offline-file-title = Zum Mitnehmen
offline-file = Eine Datei enthält das ganze Spiel. Kopiere sie auf einen USB-Stick und öffne sie am Computer mit einem Doppelklick.
offline-file-apple = Auf iPad und iPhone läuft diese Datei nicht. Wähle dort „Zum Home-Bildschirm“ im Teilen-Menü von Safari.
offline-download = Datei herunterladen

### Part: exhibit

## Why an exhibit cannot be used

bad-exhibit-unreachable = Von dort ließ sich keine Ausstellung laden.
bad-exhibit-elsewhere = Die Ausstellung muss auf derselben Website liegen wie diese Seite oder das Spiel.
bad-exhibit-cors = Der Server der Ausstellung lässt diese Seite sie nicht lesen. Ein Frame mit Sandbox oder eine Seite auf einer anderen Website braucht den Header „Access-Control-Allow-Origin: *“ (CORS). Lassen Sie ihn auf dem Server setzen, oder ergänzen Sie allow-same-origin in der Sandbox des Frames.
bad-exhibit-other = Diese Datei ist keine Ausstellung.
bad-exhibit-newer = Diese Ausstellung stammt aus einer neueren Version. Bitte das Spiel aktualisieren.
bad-exhibit-json = Die Datei ist beschädigt oder unvollständig: { $why }
bad-exhibit-large = Diese Datei ist zu groß. Sie darf höchstens { $most } MB haben.
bad-exhibit-encoding = Die Buchstaben in dieser Datei sind nicht lesbar. Bitte als UTF-8 speichern, eine Tabelle als .xlsx.
bad-exhibit-field = Mit dem Feld „{ $field }“ stimmt etwas nicht. { $why }
bad-exhibit-unknown = Eine Ausstellung hat kein solches Feld.
bad-exhibit-missing = Es fehlt.
bad-exhibit-value = Diesen Wert darf es nicht haben.
bad-exhibit-long = Es ist zu lang. Erlaubt sind höchstens { $most }.
bad-exhibit-twice = Dasselbe kommt zweimal vor.
bad-exhibit-picture = Es muss ein JPEG-, PNG- oder WebP-Bild in der Datei sein, höchstens 4096 Pixel je Seite.
bad-exhibit-points = Die Marken passen nicht zu diesem Brett. Bitte auf dem Foto neu setzen.
bad-exhibit-letters = Eine Inschrift braucht 36 Buchstaben: sechs Wörter mit je sechs.
bad-exhibit-colour = Eine Farbe schreibt man so: #7d2418.
bad-exhibit-pin = Die PIN fürs Personal muss vier bis acht Ziffern haben.
bad-exhibit-base = Es muss eine Sprache des Spiels nennen, die die Lücken füllt.

## A kiosk's counts, for the staff

counts-title = Besuchszahlen
counts-pin = Nur fürs Personal. Bitte die PIN eingeben.
counts-wrong = Das ist nicht die PIN.
counts-no-pin = Personal: Bitte eine PIN für die Besuchszahlen wählen.
counts-new-pin = Neue PIN wählen
counts-choose = Nur fürs Personal. Wählen Sie für diesen Kiosk eine PIN aus vier bis acht Ziffern.
counts-repeat = Geben Sie die neue PIN noch einmal ein.
counts-differ = Die beiden waren nicht gleich. Wählen Sie noch einmal eine PIN.
counts-delete = Löschen
counts-pin-set = Die PIN ist festgelegt. Fünfmal in die linke obere Ecke tippen führt wieder hierher.
counts-pin-unsaved = Dieser Browser speichert die PIN nicht. Wählen Sie sie beim nächsten Start des Kiosks neu.
counts-day = Tag
counts-month = Monat
counts-visits = Besuche
counts-begun = Partien begonnen
counts-finished = Partien beendet
counts-lessons = Lektionen
counts-minutes = Minuten
counts-language = Besuche auf { $name }
counts-none = Noch wurde kein Besuch gezählt.
counts-note = Die Zahlen liegen nur in diesem Browser, nichts wird gesendet. Die Datei hat eine Zeile je Tag.
counts-unsaved = Dieser Browser speichert die Zahlen nicht. Bitte die Datei sichern, bevor er geschlossen wird.
counts-damaged = Die Zahlen einiger Tage sind nicht lesbar und fehlen hier.
counts-save = Als CSV sichern
counts-erase = Zahlen löschen
counts-erase-sure = Wirklich löschen? Noch mal tippen.

### Part: builder

## The page on which an exhibit is made. It is for adults.

builder-title = Eine Ausstellung einrichten
builder-guide = Anleitung für Museen lesen (auf Englisch)
builder-example = Beispiel auf einer Webseite ansehen (auf Englisch)
builder-guide-elsewhere = Die Anleitung für Museen (auf Englisch) liegt in lusoria-site.zip. Entpacken Sie die Datei, und öffnen Sie museums.html im Ordner „guides“.
builder-intro = Wählen Sie, was Ihr Publikum bekommt, und probieren Sie es in der Vorschau aus. Sichern Sie es dann für Ihre Website oder einen Ausstellungsraum.
builder-stored = Ihre Arbeit bleibt in diesem Browser, nichts wird gesendet.
builder-not-stored = Dieser Browser behält Ihre Arbeit nicht. Sichern Sie die Ausstellung als Datei, bevor Sie diese Seite verlassen.
builder-language = Sprache dieses Formulars
builder-open = Ausstellung öffnen
builder-new = Neu anfangen
builder-sure = Wirklich? Noch einmal drücken.
builder-replaced = Das hat ersetzt, woran Sie gerade gearbeitet haben.
builder-bring-back = Zurückholen
builder-preview = Vorschau
builder-section-games = Spiele und Bretter
builder-section-screen = Gegner und Ansicht
builder-section-languages = Sprachen
builder-section-texts = Eigene Texte
builder-section-words = Die Sätze des Spiels
builder-section-colours = Farben
builder-section-website = Für Ihre Website
builder-section-gallery = Für den Ausstellungsraum
builder-games-hint = Angeboten werden diese Spiele und keine anderen.
builder-every-game = Stattdessen alle Spiele und Regeln anbieten
builder-game = Spiel { $number }
builder-changed = geändert
builder-add-game = Spiel hinzufügen
builder-remove-game = Dieses Spiel entfernen
builder-add-photo = Foto Ihres Bretts verwenden
builder-other-photo = Anderes Foto
builder-remove-photo = Foto entfernen
builder-photo = Ihr Foto
builder-bad-photo = Dieser Browser kann das Bild nicht lesen. Speichern Sie es als JPEG oder PNG.
builder-drag-corners = Ziehen Sie die vier Ringe auf die äußeren Ecken der eingeritzten Felder, bis in jedem Feld ein Punkt liegt. Von Ring 1 zu Ring 2 sind es { $columns } Felder, von Ring 1 zu Ring 3 sind es { $rows }.
builder-drag-rows = Jede der { $rows } Reihen hat { $columns } Felder in zwei Gruppen. Ziehen Sie die vier äußeren Ringe auf die Felder an den Ecken, dann die übrigen auf das erste und letzte Feld jeder Gruppe.
builder-drag-other = Sie können auch einen Ring und dann sein Ziel antippen oder die Pfeiltasten nutzen.
builder-handle = Ring { $number }
builder-turn = Um ein Viertel drehen
builder-dark = Gegner
builder-visitor = Eine zweite Person
builder-level = Computer, Stufe { $number }
builder-ladder = Computer, erst leicht, dann schwerer
builder-ui = Zeigen
builder-ui-full = Alle Ansichten
builder-ui-game = Spiel und Leiste
builder-ui-board = Nur das Brett
builder-lesson = Mit den Lektionen beginnen
builder-no = Nein
builder-roads = Die Wege nach Rom zeigen. Ihre Stationen haben eigene Regeln und Gegner.
builder-inscription = Scripta-Inschrift (sechs Wörter mit sechs Buchstaben)
builder-languages-hint = Zwei oder drei Sprachen erscheinen als Knöpfe, mehr als Liste.
builder-code = Name oder Kürzel einer weiteren Sprache, etwa Polnisch oder pl
builder-unknown-language = Das Formular kennt diesen Namen nicht. Geben Sie das Kürzel der Sprache aus zwei oder drei Buchstaben ein. Wikipedia nennt es im Artikel zur Sprache unter „ISO 639“.
builder-add-language = Sprache hinzufügen
builder-language-name = Name in dieser Sprache
builder-base = Lücken füllen aus
builder-remove-language = Diese Sprache entfernen
builder-first-language = Ein Kiosk beginnt auf
builder-edited = Zu bearbeitende Sprache
builder-texts-hint = Sie können jedes Feld leer lassen. Haben Sie es für eine andere Sprache ausgefüllt, zeigt es jenen Text in Grau, und die Besucher lesen dann diesen.
builder-text-heading = Eigener Titel
builder-text-introduction = Einführung
builder-text-name = Ihr Name für diese Regeln
builder-text-caption = Bildunterschrift zum Brett
builder-text-credit = Bildnachweis
builder-text-rules = Die Regeln in Ihren Worten, über unseren gezeigt
builder-own-primary = Eigene Farben für Titelleiste und Hauptknöpfe
builder-own-table = Eigene Farben um das Brett
builder-own-paper = Eigene Farben für die Textflächen
colour-primary = Hauptfarbe
colour-on-primary = Text auf der Hauptfarbe
colour-table = Tischfarbe
colour-on-table = Text auf dem Tisch
colour-paper = Flächenfarbe
colour-ink = Text auf den Flächen
colour-accent = Überschriften und Links
builder-faint = „{ $name }“ wird schwer lesbar sein. Der Kontrast ist { $ratio } zu 1, WCAG verlangt { $least }.
builder-file-name = Dateiname (für jede Ausstellung ein anderer)
builder-save = Ausstellung sichern
builder-saved = { $name } liegt bei Ihren Downloads ({ $size } KB).
builder-wordpress = In WordPress fügen Sie den Block Tabula Lusoria ein und wählen darin diese Datei. Das Folgende brauchen Sie dann nicht.
builder-too-large = Diese Ausstellung hat { $size } MB, und viele WordPress-Websites nehmen nur { $most } MB an. Entfernen Sie ein Foto, oder bitten Sie Ihren Hoster, größere Dateien zu erlauben.
builder-elsewhere = Auf anderen Websites legen Sie die Datei in den Ordner des Spiels auf Ihrem Server und fügen eines von beiden in Ihre Seite ein.
builder-address = Wo wird der Ordner des Spiels liegen?
builder-needs-address = Geben Sie zuerst die Adresse des Ordners auf Ihrer Website an.
builder-height = Höhe in Pixeln
builder-script = Zwei Zeilen für Ihre Seite
builder-copy-script = Die zwei Zeilen kopieren
builder-frame = Oder ein iframe, falls Ihre Website Skripte entfernt
builder-copy-frame = Das iframe kopieren
builder-gallery-hint = Eine Datei enthält das Spiel und Ihre Ausstellung. Kopieren Sie sie auf den Computer im Raum und öffnen Sie sie. Sie braucht kein Netz.
builder-idle = Für den nächsten Besuch neu beginnen
builder-seconds = Nach { $count } Sekunden Ruhe
builder-minutes = Nach { $count } Minuten Ruhe
builder-never = Nie: Es ist kein Kiosk
builder-counts = Besuche am Kiosk zählen, anonym und nur auf diesem Computer
builder-counts-hint = Beim ersten Start bittet der Kiosk das Personal, eine PIN zu wählen. Um die Zahlen zu sehen, tippen Sie fünfmal in seine linke obere Ecke oder drücken Strg+Umschalt+F2.
builder-counts-no-kiosk = Nur ein Kiosk zählt Besuche, diese Datei zählt also nichts. Wählen Sie oben, wann er neu beginnt.
builder-save-page = Datei für den Raum sichern

## Changing the game's sentences, and the translator's table

words-hint = Suchen Sie einen Satz, um ihn zu ändern, oder sichern Sie alle als Tabelle zum Übersetzen. Ein Wort in geschweiften Klammern füllt das Spiel aus; es muss bleiben, wie es ist.
words-export = Tabelle sichern
words-import = Tabelle einlesen
words-search = Einen Satz suchen
words-only-gaps = Lücken auflisten
words-none = Das kommt in keinem Satz vor.
words-changed = Geänderte Sätze: { $count }.
words-gaps = Noch zu übersetzen: { $gaps } von { $count }.
words-note = Nur für: { $cases }
words-note-optional = Nur ausfüllen, wenn es anders lauten muss für: { $cases }
words-note-fragment = Das wird in andere Sätze eingesetzt, auch in noch nicht übersetzte.
words-note-own = { $name }. Höchstens { $most } Zeichen.
words-taken = Übernommene Zeilen: { $count }. Ausgelassene: { $left }.
words-line = Zeile { $line }, { $key }: { $why }
words-unknown = { $name } kann das Spiel hier nicht ausfüllen.
words-missing = { $name } fehlt.
words-missing-number = { $name } fehlt. In dieser Sprache gilt die Zeile für mehr als eine Zahl.
words-quotes = Ein Anführungszeichen in dieser Zeile ist nicht geschlossen oder steht falsch.
words-extra-cells = Die Zeile hat mehr Zellen, als es Überschriften gibt. Setzen Sie ihren Text in Anführungszeichen.
words-bracket = Was in geschweiften Klammern steht, muss wie im Original geschrieben sein.
words-no-key = Das Spiel hat keinen Satz mit diesem Schlüssel.
words-twice = Eine frühere Zeile übersetzt ihn anders.
words-too-long = Dieser Text darf nur { $name } Zeichen haben.
words-not-text = Die Zelle enthält einen Formelfehler oder viel zu viel Text.
words-not-table = Diese Tabelle ist nicht lesbar. Speichern Sie sie als .xlsx oder als CSV in UTF-8.
words-no-headings = Der Tabelle fehlen die Überschriften „key“ und „translation“. Sie müssen bleiben, wie sie gesichert wurden.
words-other-language = Diese Tabelle ist für die Sprache { $found }, Sie bearbeiten aber { $tag }.
