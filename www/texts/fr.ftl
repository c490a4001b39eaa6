### Model-translated from en.ftl.

## Names

language-name = Français
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Clair
side-dark = Foncé
name-you = Toi
name-friend = Ton ami
name-with-level = { $name }, niveau { $number }
name-computer = Ordinateur, { $name }
name-shared = { $name } ({ $side })
name-between = { $title } { $number }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
the-die = le { $die }
place-point = la case { $point }
place-wait = la réserve
place-bar = la zone « Renvoyés »
place-off = la sortie
short-wait = Réserve
short-bar = Renvoyés
short-off = Sortie
caption-wait = Réserve
caption-bar = Renvoyés
caption-off = Sortie

## The first screen

home-greeting = Salve, { $name }!
players-title = Joueurs
players-unnamed = Joueur { $number }
players-change = { $name } joue. Changer de joueur
players-score = Parties gagnées
players-head-start = Rejouer, avec de l’avance pour { $name }
home-title = Deux jeux de plateau de la Rome antique
latrunculi-line = Le jeu des petits soldats. Piège un ennemi entre deux des tiens. Ni dés, ni hasard.
scripta-line = Le jeu des douze marques. Lance les dés, barre la route et fais la course avec tes pions.
latrunculi-picture = Un plateau carré avec des soldats clairs et foncés
scripta-picture = Un plateau à trois rangées de lettres, avec des pions et des dés
home-continue = Continuer
home-continue-detail = { $variant } · { $name }, coup { $number }
home-computer = Contre l’ordinateur
home-two = Deux joueurs
home-learn = Apprendre
home-daily = Défi du jour
home-daily-done = résolu
home-play = Jouer
home-more = Autres façons
home-puzzles = Défis
home-history = Histoire
home-teachers = Enseignants
home-offline = Jouer hors ligne
home-embed = Ajouter à un site
home-quick = Une partie rapide dure { $duration }.

## An unattended screen

kiosk-there = Tu es toujours là ?
kiosk-countdown =
    { $count ->
        [one] Le jeu recommence dans { $count } seconde.
       *[other] Le jeu recommence dans { $count } secondes.
    }
kiosk-stay = Continuer à jouer
kiosk-touch = Touche pour jouer

## An exhibit, and a visitor's first sight of a game

home-title-exhibit = Joue comme les Romains
aim-latrunculi =
    { $goal ->
        [0] Piège un ennemi entre deux de tes pions pour le capturer. Capture-les tous pour gagner.
       *[other] Piège un ennemi entre deux de tes pions pour le capturer. Le premier qui en capture { $goal } gagne.
    }
aim-scripta = Sois le premier à mener tous tes pions au bout du parcours et à les sortir.
aim-start = C’est parti

## The roads to Rome, on the first screen and after a game

home-roads = Routes
stop-newstead = Newstead
stop-vindolanda = Vindolanda
stop-stanway = Stanway
stop-poprad = Poprad
stop-athens = Athènes
stop-qustul = Qustul
stop-tripolis = Tripolis
stop-timgad = Timgad
stop-ostia = Ostie
stop-rome = Rome
road-where = La route de Rome, étape { $number } : { $place }
road-play = Joue contre { $name }
road-continue = Continue contre { $name }
road-lesson = Apprends à gagner
road-puzzles = Relève les défis
road-head-start = Jouer avec de l’avance
road-onward = Prochaine étape : { $place }
road-back = Retour à { $place }
road-enter = Entre dans Rome !
road-to-map = Vers la carte
road-feat = Exploit : { $feat }
road-won = Étapes gagnées sur la route de Rome : { $count } sur { $all }.
road-laurels = Lauriers : { $count } sur { $all }
road-rating = Classement { $points }
laurel-lesson = Leçon
laurel-win = Victoire
laurel-feat = Exploit
laurel-is-new = Nouveau !
laurel-earned = gagné
laurel-open = pas encore
laurel-new =
    { $count ->
        [one] Tu as gagné un laurier !
       *[other] Tu as gagné { $count } lauriers !
    }

## Buttons

button-home = Accueil
button-new-game = Nouvelle partie
button-settings = Réglages
button-rules = Règles
button-undo = Annuler
button-redo = Rétablir
button-hint = Indice
button-review = Bilan
button-ranking = Meilleurs coups
button-more = Plus
button-close = Fermer
button-cancel = Annuler
button-ready = Prêt
button-roll = Lancer
button-done = Valider
button-go-on = Continuer
button-read-aloud = Lire à voix haute
button-introduce = Voir sur le plateau
button-stop = Arrêter
button-next-game = Partie suivante
button-rematch = Revanche
button-next-opponent = Jouer contre { $name }
button-next-level = Un adversaire plus fort
button-easier = Un adversaire plus facile
button-with-dangers = Voir les pions en danger
button-resign = Abandonner
button-draw = Proposer la nulle
button-moves = Coups
button-flip = Tourner le plateau
button-full-screen = Plein écran
button-leave-full-screen = Quitter le plein écran
button-mute = Couper le son
button-unmute = Mettre le son
button-dice = Dés lancés
button-keys = Touches et lecture vocale
button-type = Écrire un coup
button-choose-dux = Choisir ton dux
button-accept = Accepter
button-finish = Finir la course pour moi
button-place-rest = Placer le reste pour moi
button-change-throw = Changer les dés
button-try-again = Réessayer
button-replay = Revoir
button-share = Envoyer ou garder
button-send = Envoyer
button-import = Ouvrir une partie
button-backup = Tout sauvegarder
button-export = Garder une copie
button-rename = Renommer
button-delete = Supprimer
button-erase = Tout effacer sur cet appareil
button-start = Aller au début
button-back = Coup précédent
button-forward = Coup suivant
button-end = Aller à la fin
button-play = Jouer
button-watch = Lecture
button-pause = Pause
button-branch = Reprendre d’ici
button-editor = Créer une position
button-edit = Changer la position
button-make-task = En faire une activité
menu-play = Cette partie
menu-study = Regarder de près
menu-screen = Plateau et son
button-leave-editor = Quitter l’éditeur
button-clear = Vider
button-reset = À zéro
button-die = Le dé montre { $die }

## Beside the board

board = Plateau
your-turn = À toi
to-move = Doit jouer
standing-captured =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
standing-goal = Captures : { $count } sur { $goal }
standing-steps = Encore { $count } pas
match-points = Score { $points }
moves-title = Coups
moves-none = Pas encore de coup.
list-no-move =
    { $count ->
        [one] aucun coup
       *[other] aucun coup pendant { $count } tours
    }
countdown-draw =
    { $moves ->
        [one] Partie nulle dans { $moves } coup sans capture
       *[other] Partie nulle dans { $moves } coups sans capture
    }
countdown-count =
    { $moves ->
        [one] On compte les pions dans { $moves } coup sans capture
       *[other] On compte les pions dans { $moves } coups sans capture
    }
countdown-ground =
    { $moves ->
        [one] La partie finit dans { $moves } coup sans capture.
       *[other] La partie finit dans { $moves } coups sans capture.
    }
leads-count =
    { $who ->
        [you] Tu as plus de pions : { $more } contre { $fewer }.
       *[other] { $name } a plus de pions : { $more } contre { $fewer }.
    }
leads-ground =
    { $who ->
        [you] Tu as plus de pions après le milieu : { $more } contre { $fewer }.
       *[other] { $name } a plus de pions après le milieu : { $more } contre { $fewer }.
    }
leads-nobody = Personne ne mène. Passe le milieu avec tes pions !
trouble-blocked = Ce navigateur n’enregistre pas tes parties.
trouble-full = Plus de place pour enregistrer tes coups et ton travail. Garde une copie, ou supprime d’anciennes parties.
trouble-deleted = Cette partie a été supprimée dans un autre onglet.
trouble-forked = Cette partie a eu deux suites dans deux onglets. Les deux sont gardées.
trouble-save = Impossible d’ouvrir une partie enregistrée. Elle reste telle quelle.
trouble-unreadable = Des réglages ou des travaux enregistrés n’ont pas pu être lus. Ils restent tels quels, et une sauvegarde les contient.
trouble-computer = Le joueur ordinateur ne fonctionne plus.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] À toi. Choisis un de tes pions.
       *[other] { $name }, choisis un de tes pions.
    }
latrunculi-put-down = Pose-le sur une case marquée.
latrunculi-place =
    { $who ->
        [you] Touche une case vide pour placer un pion.
       *[other] { $name }, touche une case vide pour placer un pion.
    } En réserve : { $count }.
latrunculi-place-another = Place maintenant un deuxième soldat.
latrunculi-place-dux =
    { $who ->
        [you] Ton dux vient en dernier. Place-le sur une case vide.
       *[other] { $name }, ton dux vient en dernier. Place-le sur une case vide.
    }
latrunculi-take-prisoner =
    { $who ->
        [you] Touche d’abord un prisonnier pour le retirer : { $from }.
       *[other] { $name }, touche d’abord un prisonnier pour le retirer : { $from }.
    }
latrunculi-move-again = Après une capture, le même pion rejoue. Déplace-le depuis { $from }.
latrunculi-would-capture =
    { $count ->
        [one] Va sur { $to } pour capturer le pion sur { $places }.
       *[other] Va sur { $to } pour capturer les pions sur { $places }.
    }
latrunculi-would-hold =
    Va sur { $to } pour emprisonner { $count ->
        [one] le pion
       *[other] les pions
    } sur { $places }.
scripta-pick-up =
    { $who ->
        [you] Choisis un pion pour jouer { $dice }.
       *[other] { $name }, choisis un pion pour jouer { $dice }.
    }
scripta-put-down =
    { $who ->
        [you] Joue { $dice }. Mène un pion de { $from } à un cercle.
       *[other] { $name }, joue { $dice }. Mène un pion de { $from } à un cercle.
    }
scripta-enter =
    { $who ->
        [you] Ton pion a été renvoyé. Fais-le rentrer sur un cercle.
       *[other] { $name }, ton pion a été renvoyé. Fais-le rentrer sur un cercle.
    }
scripta-would-capture =
    { $count ->
        [one] Cela frappe le pion isolé sur { $places }.
       *[other] Cela frappe les pions isolés sur { $places }.
    }
prompt-dux =
    { $who ->
        [you] Choisis le pion qui sera ton dux, puis appuie sur Prêt.
       *[other] { $name }, choisis le pion qui sera ton dux, puis appuie sur Prêt.
    }
prompt-roll =
    { $who ->
        [you] À toi. Lance les dés.
       *[other] { $name }, lance les dés.
    }
prompt-throw =
    { $count ->
        [0]
            { $who ->
                [you] Lance tes dés, puis indique-les un par un.
               *[other] Lance les dés pour { $name }, puis indique-les un par un.
            }
       *[other] Déjà : { $dice }. Indique le dé suivant.
    }
prompt-done =
    { $count ->
        [0] Appuie sur Valider pour finir ton tour.
       *[other] Aucun pion ne peut jouer { $dice }. Appuie sur Valider pour finir.
    }
prompt-opening-roll = Chacun lance les dés. Le plus grand total commence.
prompt-thinking =
    { $who ->
        [you] Tu réfléchis…
       *[other] { $name } réfléchit…
    }
prompt-watch =
    { $who ->
        [you] Tu joues.
       *[other] { $name } joue.
    }
prompt-demonstration = Le coach montre ce qui pourrait arriver.
prompt-wait = Aucun coup n’est possible : le tour passe.
prompt-forced =
    { $who ->
        [you] Tu n’as pas le choix : ce tour se joue tout seul.
       *[other] { $name } n’a pas le choix : ce tour se joue tout seul.
    }
prompt-finishing = L’ordinateur finit la course.
prompt-placing = L’ordinateur place les pions.
route-title = Par où ? Touche un cadre de dés.
route-then = { $first }, puis { $next }
route =
    { $count ->
        [0] Jouer { $dice }
       *[other] Jouer { $dice }, et frapper sur { $places }
    }

## What just happened

news-toss =
    { $who ->
        [you] Tu as gagné à pile ou face : tu commences.
       *[other] { $name } a gagné à pile ou face et commence.
    }
news-opening-roll =
    { $who ->
        [you] Tu as gagné le lancer de départ, { $high } à { $low }.
       *[other] { $name } a gagné le lancer de départ, { $high } à { $low }.
    }
news-blocks-lifted = Les deux camps sont coincés : à ce tour, on peut sauter les barrages.
latrunculi-captured =
    { $who ->
        [you] Tu as
       *[other] { $name } a
    } capturé { $count ->
        [one] le pion
       *[other] les pions
    } sur { $places }.
news-held =
    { $count ->
        [one] Le pion sur { $places } est prisonnier.
       *[other] Les pions sur { $places } sont prisonniers.
    }
news-freed =
    { $count ->
        [one] Le pion sur { $places } est libéré.
       *[other] Les pions sur { $places } sont libérés.
    }
scripta-captured =
    { $who ->
        [you] Tu as
       *[other] { $name } a
    } frappé { $count ->
        [one] le pion
       *[other] les pions
    } sur { $places }.
forfeit =
    { $count ->
        [one]
            { $who ->
                [you] Tu n’as pas pu jouer.
               *[other] { $name } n’a pas pu jouer.
            }
       *[other]
            { $who ->
                [you] Tu as passé { $count } tours.
               *[other] { $name } a passé { $count } tours.
            }
    }
forfeit-needs = Il faudrait un { $dice }.
forfeit-no-roll-helps = Aucun lancer ne peut aider pour l’instant.
proposes-draw = { $name } ne peut pas percer ton mur et propose la nulle.
proposes-resign = { $name } propose d’abandonner. Accepte, ou continue.
declined-draw = { $name } refuse la nulle et continue.
declined-single = { $name } refuse et continue pour une partie double.

## What a newcomer is shown, praise, and the card at the end

intro-latrunculi = Regarde ! Piège un ennemi entre deux de tes soldats pour le capturer.
intro-prisoners = Regarde ! Piège un ennemi entre deux de tes soldats. Au tour suivant, tu le prends.
intro-scripta = Regarde ! Fais courir tous tes pions sur la route, et sors-les au bout.
explain-captured = Deux ennemis ont piégé ce pion, alors il est capturé.
explain-held = Deux ennemis tiennent ce soldat prisonnier. Piège l’un d’eux pour le libérer !
explain-safe = Ce pion s’est mis lui-même entre deux ennemis. Cela ne lui fait rien.
explain-hit = Un pion était seul, et un ennemi est arrivé dessus. Il doit repartir du début.
explain-blocked = Deux ennemis ou plus ensemble forment un barrage. Celui-ci arrête ton pion.
explain-missed-turn = Aucun de ces pions ne peut bouger, alors c’est à l’autre camp de jouer.
explain-must-play = On ne saute pas de dé ! Si un pion peut avancer, il le doit.
explain-wait-at-home = Ce pion est à la maison. Il ne sort que quand tous tes pions y sont aussi.
head-start = Avance
news-head-start =
    { $who ->
        [you] Tu pars avec de l’avance.
       *[other] { $name } part avec de l’avance.
    }
head-start-latrunculi =
    { $size ->
        [1] L’autre armée a déjà perdu un quart de ses soldats.
        [2] L’autre armée a déjà perdu la moitié de ses soldats.
       *[other] L’autre armée a déjà perdu les deux tiers de ses soldats.
    }
head-start-scripta =
    { $size ->
        [1] Un quart de la course est déjà fait.
        [2] La moitié de la course est déjà faite.
       *[other] Les trois quarts de la course sont déjà faits.
    }
feat-home-trap = Piège un soldat dans ta moitié du plateau.
feat-rescue = Sauve un soldat qui va être piégé.
feat-trap-back = Quand un de tes soldats est piégé, pièges-en un aussitôt.
feat-double-trap = Piège deux soldats d’un seul coup.
feat-trap-again = Piège un soldat deux tours de suite.
feat-far-trap = Piège un soldat dans la moitié adverse du plateau.
feat-first-off = Sors un pion à l’arrivée avant ton adversaire.
feat-hit-again = Renvoie un pion au départ deux tours de suite.
feat-hit-back = Quand un de tes pions est renvoyé, renvoies-en un aussitôt.
feat-double-hit = Renvoie deux pions en un seul tour.
feat-wall = Construis un mur : deux barrages côte à côte, devant un ennemi.
feat-shut-out = Barre la route pour que ton adversaire passe son tour.
praise-double-trap = Un double piège !
praise-double-hit = Un coup double !
praise-rescue = Bien sauvé !
end-close = Voir le plateau
end-again = Revoir
end-best = Le meilleur moment :
moment-taken =
    { $count ->
        [one] une capture !
       *[other] { $count } captures d’un coup !
    }
moment-hit =
    { $count ->
        [one] un ennemi renvoyé !
       *[other] { $count } ennemis renvoyés !
    }
moment-off =
    { $count ->
        [one] un pion passe l’arrivée !
       *[other] { $count } pions passent l’arrivée !
    }
moment-win = le coup gagnant !
moment-rescue = un soldat sauvé !
moment-run = { $count } pas en un tour !
well-taken =
    { $count ->
        [one] Tu as capturé un ennemi.
       *[other] Tu as capturé { $count } ennemis.
    }
well-off =
    { $count ->
        [one] Tu as mené un pion à l’arrivée.
       *[other] Tu as mené { $count } pions à l’arrivée.
    }
well-hit =
    { $count ->
        [one] Tu as renvoyé un ennemi.
       *[other] Tu as renvoyé un ennemi { $count } fois.
    }
well-rescued =
    { $count ->
        [one] Tu as échappé une fois au danger.
       *[other] Tu as échappé { $count } fois au danger.
    }
well-ahead = Pendant un moment, tu étais en tête.
well-tried =
    { $count ->
        [0] Tu as essayé.
        [1] Tu as essayé.
       *[other] Tu as tenu { $count } tours.
    }
try-capture = La prochaine fois, cherche un ennemi à côté d’un de tes soldats. Puis place-toi de l’autre côté.
try-dux = La prochaine fois, éloigne ton dux quand des ennemis l’entourent.
try-escape = La prochaine fois, si un ennemi vient à côté de ton soldat, éloigne ce soldat.
try-together = La prochaine fois, garde tes soldats groupés. Ils sont plus durs à piéger.
try-forwards = La prochaine fois, avance avec deux soldats. Il en faut deux pour fermer un piège.
try-hit = La prochaine fois, arrive sur un ennemi qui est seul. Il devra repartir du début.
try-pairs = La prochaine fois, garde deux pions sur la même case. Aucun ne pourra être renvoyé.
try-block = La prochaine fois, mets deux pions ensemble juste devant un ennemi. Ils le gêneront.

## The end. In the reasons, $name is the loser.

verdict-win =
    { $who ->
        [you] Tu as gagné !
       *[other] { $name } a gagné !
    }
verdict-match =
    { $who ->
        [you] Tu as gagné le match !
       *[other] { $name } a gagné le match !
    }
verdict-draw = Partie nulle.
ended-dux =
    { $who ->
        [you] Tu as perdu ton dux.
       *[other] { $name } a perdu son dux.
    }
ended-capture =
    { $who ->
        [you] Tu as perdu tous tes pions.
       *[other] { $name } a perdu tous ses pions.
    }
ended-goal =
    { $who ->
        [you] Tu as perdu
       *[other] { $name } a perdu
    } { $goal ->
        [one] { $goal } pion
       *[other] { $goal } pions
    }.
ended-too-few =
    { $who ->
        [you] Tu n’as plus assez de pions pour un piège.
       *[other] { $name } n’a plus assez de pions pour un piège.
    }
ended-shut-in =
    { $who ->
        [you] Ton dux est enfermé.
       *[other] Le dux de { $name } est enfermé.
    }
ended-stuck-and-counted = Un camp ne pouvait plus jouer. La plus grande armée gagne : { $more } pions contre { $fewer }.
ended-stuck-and-level = Un camp ne pouvait plus jouer, et les armées sont égales.
ended-blockade =
    { $who ->
        [you] Tu ne pouvais plus jouer.
       *[other] { $name } ne pouvait plus jouer.
    }
ended-count =
    Après { $limit ->
        [one] { $limit } coup
       *[other] { $limit } coups
    } sans capture, la plus grande armée gagne : { $more } pions contre { $fewer }.
ended-ground = Les armées étaient égales, alors les pions après le milieu ont décidé : { $more } contre { $fewer }.
ended-limit =
    { $limit ->
        [one] Aucune capture pendant { $limit } coup.
       *[other] Aucune capture pendant { $limit } coups.
    }
ended-single = Tous les pions sortis en premier : victoire pour { $winner }.
ended-double =
    { $who ->
        [you] Tu n’as sorti aucun pion : c’est une partie double.
       *[other] { $name } n’a sorti aucun pion : c’est une partie double.
    }
ended-deadlock = Aucun camp ne pourra plus jamais jouer.
ended-resign =
    { $who ->
        [you] Tu as abandonné.
       *[other] { $name } a abandonné.
    }
ended-resign-double =
    { $who ->
        [you] Tu as abandonné avant de sortir un pion : c’est une partie double.
       *[other] { $name } a abandonné avant de sortir un pion : c’est une partie double.
    }
ended-agreed = Les deux joueurs ont décidé d’arrêter.

## Why something is refused

refused-not-playing = Aucune partie n’est en cours.
refused-game-over = La partie est finie.
refused-too-many-moves = Une partie peut avoir { $count } coups au plus. Termine celle-ci, ou commences-en une autre.
refused-computers-turn = Attends. C’est le tour de l’ordinateur.
refused-friends-turn = C’est à ton ami de jouer.
refused-nothing-to-undo = Il n’y a aucun coup à annuler.
refused-nothing-to-redo = Il n’y a aucun coup à rétablir.
refused-no-such-place = Sur ce plateau, { $place } n’existe pas.
refused-no-piece = Tu n’as pas de pion ici. Choisis un des tiens.
refused-enemy-piece = Ce pion est à l’autre camp. Choisis un des tiens.
refused-no-distance = Le pion doit aller ailleurs.
refused-no-dice = Ce jeu n’a pas de dés.
refused-no-dux = Ce jeu n’a pas de dux.
refused-one-piece-only = Déplace un seul pion par tour.
refused-not-straight = Les pions vont tout droit, sur une rangée ou une colonne.
refused-piece-in-the-way = Le pion sur { $place } gêne le passage.
refused-occupied = Il y a un pion sur { $place }. Pour le capturer, piège-le entre deux des tiens.
refused-hemmed-in = Le pion sur { $place } ne peut pas bouger. Choisis-en un autre.
refused-all-hemmed-in = Aucun pion n’a la place de bouger.
refused-must-move = Tu peux jouer, alors tu dois jouer.
refused-step-too-many = C’est un déplacement de trop pour ce tour.
refused-place-first = Place d’abord tous tes pions. Ensuite, ils pourront bouger.
refused-place-another = À ce tour, tu places deux soldats.
refused-all-placed = Tous tes pions sont placés. Déplaces-en un.
refused-square-taken = Il y a un pion sur { $place }. Choisis une case vide.
refused-one-square = Les pions avancent d’une seule case, sur une rangée ou une colonne.
refused-no-leap = Un pion avance d’une case, ou saute par-dessus ses amis.
refused-no-dux-leap = Le dux avance d’une case, ou saute par-dessus un ennemi.
refused-straight-back = Ce pion vient de quitter { $place }. Il ne peut pas y retourner tout de suite.
refused-held = Le pion sur { $place } est prisonnier. Piège un de ses gardes pour le libérer.
refused-prisoner-first = Retire d’abord un de tes prisonniers.
refused-one-prisoner = On ne retire qu’un prisonnier par tour.
refused-move-again = Le pion sur { $place } a capturé, il doit donc rejouer.
refused-dice-count = Ce jeu se joue avec { $count } dés.
refused-roll-first = Lance d’abord les dés.
refused-not-the-roll = Les dés montrent { $dice }.
refused-die-missing = Indique le dé de chaque déplacement, comme 6:1-7.
refused-die-not-left = Il ne te reste pas de { $die } à jouer.
refused-turn-complete = Tu n’as plus rien à jouer. Appuie sur Valider ou Annuler.
refused-wrong-distance = Un { $die } mène de { $from } à { $to }.
refused-backwards = Les pions ne font qu’avancer, vers la case { $last }.
refused-out-of-reach = Tes dés ne peuvent pas mener ce pion ici.
refused-already-off = Ce pion a fini la course.
refused-enter-first = Fais d’abord rentrer ton pion renvoyé.
refused-block-in-the-way = Un barrage sur la case { $point } ferme la route.
refused-block-on-point = Il y a un barrage sur la case { $point }.
refused-no-hits = Il y a un pion sur la case { $point }, et ce jeu est sans frappe.
refused-not-all-home = Amène d’abord tous tes pions à la maison, sur les cases { $first } à { $last }.
refused-gate = Fais d’abord entrer tous tes pions en réserve. Ensuite, tu pourras dépasser la case { $point }.
refused-must-bear-off = Le { $die } doit sortir le pion de la case { $point }.
refused-not-rearmost = Ce dé est trop grand. Le pion de la case { $point } passe d’abord.
refused-must-play = Tu peux encore jouer le { $die }, alors tu dois le faire.
refused-must-finish = Tu peux sortir ton dernier pion, alors tu dois le faire.
latrunculi-not-a-move = Écris où est le pion et où il va, comme a2-a5.
scripta-not-a-move = Écris où est le pion et où il va, comme 1-7, bar-1 ou 34-off.

## New game

new-title = Nouvelle partie
new-game = Jeu
new-opponent = Adversaire
new-other-opponent = Ou bien affronte
new-computer = L’ordinateur
new-level-of = Niveau { $number }
new-strength = Quel niveau
new-more = Autres règles, et plus
new-sides = Choisir les camps
new-ruleset = Quelles règles
new-preset = Façon de jouer
new-player = { $side } est joué par
new-name = Nom pour { $side }
new-name-hint = Nom
new-person = Une personne
new-friend = Un ami, par lien
new-friend-hint = Ce n’est pas une partie en direct. Tu envoies chaque coup par un lien, et ton ami t’en renvoie un. Ouvre-les toujours dans ce navigateur.
new-friend-single = Par lien, on joue une seule partie, pas un match.
opponent-tertia-who = Une fille de huit ans, d’Ostie
opponent-tertia-style = Elle joue avec des cailloux et file devant.
opponent-bato-who = Une jeune recrue de Pannonie
opponent-bato-style = Il attaque dès qu’il le peut.
opponent-hanno-who = Un marchand d’huile d’Afrique
opponent-hanno-style = Il adore échanger : un des siens contre un des tiens.
opponent-belica-who = Une tisserande de Bretagne romaine
opponent-belica-style = Elle garde ses pions deux par deux.
opponent-dion-who = Un vieux tailleur de pierre de Grèce
opponent-dion-style = Il bâtit des blocs, pierre après pierre.
opponent-isidora-who = Une professeure de mathématiques d’Égypte
opponent-isidora-style = C’est la plus forte : elle ne te laisse pas de place.
opponents-are-story = Ces personnages sont inventés. L’ordinateur joue pour eux.
new-level = Ordinateur { $number } : { $title }
new-matched = À ton niveau
new-levels = L’ordinateur 0 est le plus facile, et l’ordinateur 6 est le plus fort.
new-starter = Qui commence
new-starter-toss = Pile ou face
new-starter-roll = Lancer de départ
new-length = Nombre de parties
new-single = Une partie
new-match = Match en { $to }
new-double = Une partie double compte pour deux
new-options = Changer les règles une par une
new-start = Commencer
duration-minutes =
    { $count ->
        [one] environ { $count } minute
       *[other] environ { $count } minutes
    }
duration-hours =
    { $count ->
        [one] environ { $count } heure
       *[other] environ { $count } heures
    }
duration-range = { $least } à { $most } minutes
ruleset-latrunculi = Classique
ruleset-latrunculi-line = Les armées partent en rangs et glissent aussi loin qu’elles veulent.
ruleset-latrunculi-after = d’après Jaques of London
ruleset-piso = Pison
ruleset-piso-line = Place tes pions, puis avance case par case.
ruleset-piso-after = d’après le projet Locus Ludi
ruleset-seneca = Sénèque
ruleset-seneca-line = Comme Pison, avec des sauts et des prisonniers à sauver.
ruleset-seneca-after = d’après le projet Locus Ludi
ruleset-bell = Bell
ruleset-bell-line = Un dux qui saute, et un coup de plus après chaque capture.
ruleset-bell-after = d’après R. C. Bell
ruleset-kowalski = Kowalski
ruleset-kowalski-line = Glisse sur un large plateau et enferme le dux ennemi.
ruleset-kowalski-after = d’après W. J. Kowalski
ruleset-scripta = Classique
ruleset-scripta-line = Trois rangées, et des barrages qui ferment la route.
ruleset-scripta-after = d’après Jaques of London
ruleset-ostia = Ostie
ruleset-ostia-line = Suis les lettres de A à E. On peut franchir les barrages.
ruleset-ostia-after = d’après Austin et Murray
ruleset-tabula = Tabula
ruleset-tabula-line = Le jeu plus tardif : une course plus courte sur deux rangées.
ruleset-tabula-after = d’après R. C. Bell
preset-lesson = Leçon
preset-latrunculi-first = Première partie
preset-latrunculi-short = Rapide
preset-latrunculi-fight = Rapide
preset-latrunculi-quick = Rapide, au décompte
preset-latrunculi-standard = Partie complète
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Grand plateau 8×12
preset-latrunculi-large = Grand plateau 9×10
preset-latrunculi-unequal = Forces inégales
preset-latrunculi-capture = Victoire par capture
preset-latrunculi-quick-piso = Pison rapide
preset-latrunculi-piso = Pison
preset-latrunculi-seneca = Sénèque
preset-latrunculi-bell = Bell
preset-latrunculi-kowalski = Kowalski
preset-scripta-first = Première partie
preset-scripta-short = Rapide
preset-scripta-quick = Rapide
preset-scripta-standard = Partie complète
preset-scripta-alea = Alea
preset-scripta-two-dice = Deux dés
preset-scripta-no-hit = Sans frappe
preset-scripta-match-5 = Match en 5 points
preset-scripta-match-7 = Match en 7 points
preset-scripta-quick-ostia = Ostie rapide
preset-scripta-ostia = Ostie
preset-scripta-quick-tabula = Tabula rapide
preset-scripta-tabula = Tabula
hint-custom = Tu as changé les règles ci-dessous.
hint-latrunculi-first = Le premier qui capture 3 pions gagne.
hint-latrunculi-short = Le premier qui capture 6 pions gagne.
hint-latrunculi-fight = Le premier qui capture 6 pions gagne.
hint-latrunculi-quick = Quand les captures cessent, la plus grande armée gagne.
hint-latrunculi-standard = Capture tous les ennemis, ou empêche-les de bouger.
hint-latrunculi-dux = Chaque armée a un chef. Encercle celui de l’ennemi pour gagner.
hint-latrunculi-wide = Un plateau plus large, avec 24 pions chacun.
hint-latrunculi-large = Un plateau plus profond, avec 20 pions chacun.
hint-latrunculi-unequal = Foncé a moins de pions. Donne ce camp au joueur le plus fort.
hint-latrunculi-capture = Enfermer les ennemis ne suffit pas. Capture-les tous.
hint-latrunculi-quick-piso = Le premier qui capture 8 pions gagne.
hint-latrunculi-piso = Le jeu complet, avec 20 pions chacun.
hint-scripta-first = Une petite course, avec 3 pions chacun.
hint-scripta-short = Une course avec 5 pions chacun.
hint-scripta-quick = La même course, avec moins de pions.
hint-scripta-standard = Trois dés et 15 pions chacun.
hint-scripta-alea = Les pions partent hors du plateau, et les dés les font entrer.
hint-scripta-two-dice = Une course plus lente, avec deux dés.
hint-scripta-no-hit = Personne n’est renvoyé au départ.
hint-scripta-match-5 = Le premier à 5 points gagne. Une partie double en vaut deux.
hint-scripta-match-7 = Le premier à 7 points gagne. Une partie double en vaut deux.
hint-scripta-quick-ostia = La même course, avec moins de pions.
hint-scripta-ostia = Trois dés et 15 pions chacun.
hint-scripta-quick-tabula = La même course, avec moins de pions.
hint-scripta-tabula = Trois dés et 15 pions chacun.
option-board = Plateau, rangées × colonnes
option-dux = Un dux dans chaque armée
option-dux-off = Non
option-dux-on = Oui
option-light = Pions clairs
option-dark = Pions foncés
option-win = Un camp qui ne peut pas jouer
option-win-blockade = Perd
option-win-capture = Passe son tour
option-limit = Limite de coups sans capture (0 : sans limite)
option-at-limit = À la limite
option-at-limit-draw = La partie est nulle
option-at-limit-count = La plus grande armée gagne
option-at-limit-ground = La plus grande armée gagne, sinon le plus de pions après le milieu
option-goal = Captures pour gagner (0 pour aucun but)
option-dice = Dés
option-dice-3 = Trois
option-dice-2 = Deux
option-entry = Départ des pions
option-entry-stack = Sur la case 1
option-entry-spread = Hors du plateau
option-bear-off = Si un dé peut sortir un pion
option-bear-off-strict = Il doit le faire
option-bear-off-free = Il peut aussi en avancer un
option-hits = On peut frapper les pions isolés
option-hits-on = Oui
option-hits-off = Non
option-pieces = Pions par camp
option-blocks = Barrages
option-blocks-wall = Infranchissables
option-blocks-open = Franchissables

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = dux
brief-light = { $light } pour Clair
brief-dark = { $dark } pour Foncé
brief-win = victoire par capture
brief-limit =
    { $limit ->
        [0] sans limite
        [one] limite de { $limit } coup sans prise
       *[other] limite de { $limit } coups sans prise
    }
brief-at-limit = la plus grande armée gagne
brief-ground = passer le milieu compte
brief-goal = le premier à en capturer { $goal }
brief-dice = deux dés
brief-entry = départ hors du plateau
brief-bear-off = sortie libre
brief-hits = sans frappe
brief-pieces =
    { $pieces ->
        [one] { $pieces } pion chacun
       *[other] { $pieces } pions chacun
    }
brief-blocks = barrages franchissables

## The rules in full. Each gets the value of every option.

rules-intro = Aucune règle romaine complète ne nous est parvenue. Celles-ci suivent les règles modernes de Jaques of London.
rules-intro-scholars = Aucune règle romaine complète ne nous est parvenue. Celles-ci sont modernes, { $after }. Nous les tenons de résumés et d’autres programmes, pas des livres eux-mêmes.
guide-rules = Les règles en images (en anglais)
guide-players = Guide pour jouer (en anglais)
guide-offline = Il existe aussi un guide en anglais, à lire avec une connexion à Internet.
rules-key = Là où ces règles ne disent rien, nous avons décidé : ces lignes sont marquées « Notre choix ».
rules-ruling = Notre choix
rules-addition = Notre ajout
rules-setting-up = Mise en place
rules-moving = Déplacements
rules-capturing = Captures
rules-blocks = Barrages et frappes
rules-bearing-off = Sortie des pions
rules-the-end = Fin de la partie
rules-match = Le match
latrunculi-aim = Fais glisser tes soldats en ligne droite. Piège un ennemi entre deux des tiens pour le capturer.
scripta-aim = Sois le plus rapide à mener tous tes pions le long des 36 cases, puis à les sortir. Deux pions ensemble barrent la route.
piso-aim = Place tes soldats, puis avance-les case par case. Piège un ennemi entre deux des tiens pour le capturer.
seneca-aim = Place tes soldats, puis avance et saute. Piège un ennemi pour le faire prisonnier, et retire-le avant qu’on le sauve.
bell-aim = Place ton armée, puis piège les ennemis entre deux de tes pions. Chaque capture donne un pas de plus.
kowalski-aim = Fais glisser tes pions en ligne droite. Capture les soldats ennemis, ou ne laisse aucune place à leur dux.
ostia-aim = Fais entrer tes pions sur le A, suis les lettres jusqu’au E, et sors-les tous en premier.
tabula-aim = Fais entrer tes pions, parcours les 24 cases, et sors-les tous en premier.
latrunculi-diagram = Un soldat clair glisse à côté d’un soldat foncé, qui se retrouve entre deux soldats clairs
ground-diagram = Un plateau avec une ligne au milieu. Les soldats qui l’ont passée portent un numéro
ground-caption = À armées égales, le camp qui a le plus de pions après le milieu gagne : ici Clair, { $more } contre { $fewer }.
scripta-diagram = Un pion clair peut avancer de trois cases pour frapper un pion foncé isolé, mais ne peut pas franchir un barrage foncé
piso-diagram = Un soldat clair avance près d’un soldat foncé, qui se trouve alors entre deux clairs
seneca-diagram = Un soldat clair saute par-dessus un ami. Un autre est prisonnier de deux gardes foncés
bell-diagram = Le dux clair saute par-dessus un soldat foncé, et en piège un autre à l’arrivée
kowalski-diagram = Un large plateau, avec une rangée de soldats de chaque côté et un dux devant
ostia-diagram = Un plateau avec les lettres de A à E. Un pion clair entre sur la rangée du milieu
tabula-diagram = Un plateau de deux rangées. Un pion clair franchit un barrage et frappe un pion foncé isolé
rule-latrunculi-armies =
    Le plateau a { $board } cases. Clair a { $light ->
        [one] { $light } pion
       *[other] { $light } pions
    } et Foncé en a { $dark }. Chaque armée part des deux rangées de son côté.
rule-latrunculi-smaller-army = Une armée plus petite a des trous aux bouts de sa rangée avant.
rule-latrunculi-dux-place = Dans chaque armée, un pion est le chef : le dux. Il porte une étoile et part du milieu de la rangée arrière. Avant le premier coup, tu peux choisir un autre pion à sa place.
rule-latrunculi-first = Clair commence, sauf si vous en décidez autrement ou tirez à pile ou face.
rule-latrunculi-slide = À ton tour, fais glisser un pion sur sa rangée ou sa colonne, aussi loin que tu veux. Il ne peut ni sauter ni aller en diagonale.
rule-latrunculi-must-move = Si tu peux jouer, tu dois jouer.
rule-latrunculi-pass = Si tu ne peux pas jouer, tu passes ton tour. Cela compte comme un coup sans capture.
rule-latrunculi-flank = Viens à côté d’un soldat ennemi pour qu’il soit entre deux de tes pions, sur une rangée ou une colonne. Il est capturé. Un seul coup peut en capturer jusqu’à trois.
rule-latrunculi-pair = Un piège ne prend qu’un soldat. Deux soldats alignés entre tes pions ne sont pas pris.
rule-latrunculi-edge = Le bord du plateau n’aide jamais à capturer un soldat, même dans un coin.
rule-latrunculi-between = Tu peux te placer sans danger entre deux ennemis.
rule-latrunculi-stays-safe = Ton pion y reste à l’abri, jusqu’à ce qu’un ennemi vienne à côté et ferme un nouveau piège.
rule-latrunculi-dux-capture = Pour capturer un dux, encercle-le des quatre côtés. Cette fois, le bord t’aide. Un ami à côté du dux le protège.
rule-latrunculi-dux-flanks = Le dux se déplace et capture comme un soldat. Le capturer fait toujours gagner.
rule-latrunculi-win-dux = Tu gagnes si tu captures le dux ennemi.
rule-latrunculi-win-capture = Tu gagnes si tu captures tous les pions ennemis.
rule-latrunculi-win-blockade = Tu gagnes aussi si l’ennemi ne peut plus jouer.
rule-latrunculi-limit =
    Après { $limit ->
        [one] { $limit } coup
       *[other] { $limit } coups de suite
    } sans capture, { $at-limit ->
        [count] la plus grande armée gagne. À armées égales, la partie est nulle.
       *[draw] la partie est nulle.
    } Les coups des deux joueurs comptent.
rule-latrunculi-ground =
    Après { $limit ->
        [one] { $limit } coup
       *[other] { $limit } coups de suite
    } sans capture, la plus grande armée gagne. À armées égales, le camp qui a le plus de pions après le milieu du plateau gagne. S’il y a encore égalité, la partie est nulle. Les coups des deux joueurs comptent.
rule-latrunculi-no-limit = Le nombre de coups n’est pas limité.
rule-latrunculi-wall = Une rangée pleine de soldats est un mur que personne ne peut percer. Si les deux camps jouent parfaitement, une partie équilibrée est donc nulle.
rule-goal =
    Tu gagnes dès que tu as capturé { $goal ->
        [one] { $goal } pion
       *[other] { $goal } pions
    }.
rule-placed-armies = Le plateau a { $board } cases, et il est vide au début. Chaque camp a { $pieces } pions.
rule-place-one = Placez à tour de rôle un pion sur une case vide, jusqu’au dernier. Placer un pion ne piège rien.
rule-bell-place = Placez à tour de rôle deux soldats sur des cases vides. Le dux, avec l’étoile, vient en dernier, à un tour à part. Placer un pion ne piège rien.
rule-kowalski-armies = Le plateau a { $board } cases. Tes soldats remplissent ta dernière rangée. Ton dux, avec l’étoile, est devant eux, juste à droite du milieu.
rule-one-square = À ton tour, avance un pion d’une case sur sa rangée ou sa colonne, vers une case vide.
rule-seneca-leap = Un pion peut aussi sauter par-dessus un ami voisin, sur la case vide derrière, et continuer à sauter.
rule-seneca-leap-turns = Il peut tourner entre deux sauts et s’arrêter quand il veut, sauf à son départ. Seule la case d’arrivée peut piéger.
rule-bell-leap = Le dux peut aussi sauter par-dessus un ennemi voisin, sur la case vide derrière. Le saut ne capture pas cet ennemi.
rule-not-back = Pas de va-et-vient : un pion ne peut pas retourner sur la case qu’il a quittée à ton dernier tour.
rule-seneca-hold = Viens à côté d’un ennemi pour qu’il soit entre deux de tes pions libres, sur une rangée ou une colonne. Il est prisonnier : il reste là, sans pouvoir bouger ni aider à piéger.
rule-nook = Un soldat dans un coin est piégé par deux ennemis sur les deux cases voisines.
rule-bell-corner = Une case de coin ferme un piège, comme le ferait un de tes pions.
rule-bell-corner-taken = Le coin aide même si un pion s’y trouve.
rule-seneca-take = Si tu as des prisonniers, commence ton tour en en retirant un seul du plateau. Puis joue.
rule-seneca-free = Un prisonnier est libre dès qu’un garde s’en va ou est piégé, sauf si une autre paire le tient encore. Si tu libères ton propre pion, il piège aussitôt.
rule-seneca-chain = Ce piège peut libérer un autre pion, qui peut fermer un autre piège, et ainsi de suite.
rule-bell-dux = Le dux piège et se fait capturer comme un soldat. La partie continue sans lui.
rule-bell-again = Un pion qui capture rejoue dans le même tour, et encore après chaque nouvelle capture.
rule-bell-must = Ce pas de plus est obligatoire.
rule-kowalski-dux = Le dux aide à piéger comme un soldat, mais il n’est jamais capturé.
rule-kowalski-win = Tu perds si ton dux est enfermé quand vient ton tour. Cela veut dire que toutes les cases voisines sont prises, dont au moins une par un ennemi.
rule-win-last-piece = Tu gagnes s’il ne reste qu’un pion à l’ennemi.
rule-stuck-count = Si c’est ton tour et que tu ne peux pas jouer, la plus grande armée gagne. À armées égales, la partie est nulle.
rule-count-limit =
    On compte aussi les armées après { $limit ->
        [one] { $limit } coup
       *[other] { $limit } coups de suite
    } sans pion placé ni capturé. Les coups des deux joueurs comptent.
rule-latrunculi-match = Les joueurs commencent les parties à tour de rôle.
rule-agreed-draw = À tout moment, vous pouvez décider ensemble que la partie est nulle.
rule-resign = Tu peux abandonner à tout moment.
rule-scripta-path = Les deux camps suivent la même route de 36 cases, en forme de S. Les flèches montrent le sens.
rule-ostia-path = Les deux camps suivent le même chemin de 36 cases : la rangée du milieu vers la droite, celle du haut vers la gauche, celle du bas vers la droite.
rule-tabula-path = Le chemin a 24 cases : la rangée du haut vers la gauche, puis celle du bas vers la droite.
rule-tabula-same-way = Les deux camps vont dans le même sens. Certains chercheurs les font aller l’un contre l’autre.
rule-full-army = Chaque camp a 15 pions.
rule-gate = Fais entrer tous tes pions en réserve avant de dépasser la case 12. Les pions renvoyés ne comptent pas.
rule-enter-by-number = Un pion renvoyé rentre avec un dé : sur la case 1 avec un 1, sur la case 2 avec un 2, et ainsi de suite.
rule-tabula-home = Les cases 19 à 24 sont ta maison. Quand tous tes pions y sont, tu peux les retirer du plateau. On dit que tu les sors.
rule-bear-off-from-end = Un 1 sort un pion de la dernière case, un 2 de l’avant-dernière, et ainsi de suite. Tu peux aussi utiliser le dé pour avancer un pion.
rule-race-win = Le premier qui sort tous ses pions gagne.
rule-double-game = Si le perdant n’en a sorti aucun, c’est une partie double.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Chaque camp a { $pieces } pion, au lieu de 15.
       *[other] Chaque camp a { $pieces } pions, au lieu de 15.
    }
rule-scripta-stack = Tous les pions partent de la case 1. C’est la seule case que les deux couleurs peuvent partager.
rule-scripta-spread = Tous les pions attendent dans la réserve, hors du plateau. Un 1 en fait entrer un sur la case 1, un 2 sur la case 2, et ainsi de suite. Tu peux avancer des pions même si d’autres attendent encore.
rule-scripta-opening = Chacun lance les dés, et le plus grand total commence.
rule-scripta-afresh = Celui qui commence relance ensuite les dés pour le premier tour.
rule-scripta-steps = Lance { $dice } dés. Chaque dé fait avancer un pion du nombre indiqué, dans l’ordre que tu veux. Un même pion peut utiliser plusieurs dés, l’un après l’autre. Des dés identiques ne donnent pas de bonus.
rule-scripta-duty = Tu dois jouer le plus de dés possible. Si tu ne peux en jouer qu’un, ce doit être le plus grand possible. Si tu ne peux en jouer aucun, tu passes ton tour.
rule-scripta-highest-total = Si tu ne peux jouer que deux dés, joue les deux qui te mènent le plus loin.
rule-scripta-last-piece = Quand ton dernier pion est sorti, les dés qui restent ne comptent plus.
rule-scripta-block = Deux de tes pions ou plus sur une case forment un barrage. L’ennemi ne peut pas s’y poser.
rule-scripta-wall = L’ennemi ne peut pas non plus franchir un barrage. Mais un barrage sur la case où tu te trouves ne te retient pas.
rule-scripta-open = On peut franchir les barrages.
rule-scripta-hit = Si un ennemi se pose sur un pion seul, ce pion est frappé et renvoyé. Il attend à côté de la route, sur la barre. Tu dois le faire rentrer avant de bouger un autre pion.
rule-scripta-enter =
    { $entry ->
        [spread] Un pion renvoyé rentre avec un dé : sur la case 1 avec un 1, sur la case 2 avec un 2, et ainsi de suite.
       *[stack] Un pion renvoyé rentre sur la case 1. Cela coûte un dé, celui que tu veux. Un barrage ennemi sur la case 1 empêche de rentrer.
    }
rule-scripta-no-hit = Tu ne peux pas te poser sur un pion ennemi isolé, mais tu peux le dépasser.
rule-scripta-stuck = Parfois, les barrages arrêtent les deux camps, quels que soient les dés. Celui qui doit jouer peut alors les sauter, pour ce tour seulement.
rule-scripta-home = Les cases 31 à 36 sont ta maison. Quand tous tes pions y sont, tu peux les retirer du plateau. On dit que tu les sors.
rule-scripta-bear-off =
    { $bear-off ->
        [free] Un 1 sort un pion de la case 36, un 2 de la case 35, et ainsi de suite. Tu peux aussi utiliser le dé pour avancer un pion.
       *[strict] Un 1 sort un pion de la case 36, un 2 de la case 35, et ainsi de suite. Si tu as un pion sur cette case, tu dois le sortir. Sinon, avance un pion placé plus en arrière.
    }
rule-scripta-large-die = Ton dé est trop grand pour tous tes pions ? Alors sors celui qui est le plus en arrière.
rule-scripta-lift = Un pion saute les barrages quand il entre et quand il sort.
rule-scripta-win = Le premier qui sort tous ses pions gagne. Si le perdant n’en a sorti aucun, c’est une partie double.
rule-scripta-deadlock = Si aucun camp ne peut plus jamais jouer, la partie est nulle.
rule-scripta-resign = Si tu abandonnes sans avoir sorti de pion, cela compte double. L’autre joueur peut accepter que cela compte simple.
rule-scripta-match = Chaque partie a son lancer de départ.
rule-match =
    { $double ->
        [on] Le premier qui arrive à { $to } gagne le match. Une victoire vaut un point, une partie double deux, et une partie nulle zéro.
       *[off] Le premier qui arrive à { $to } gagne le match. Une victoire vaut un point, et une partie nulle zéro.
    }

## Resigning and draws

resign-title = Abandonner ?
resign-text = L’autre camp gagne cette partie.
resign-double = Tu n’as encore sorti aucun pion : abandonner compte donc double. Tu peux demander que cela compte simple.
resign-now =
    { $who ->
        [you] Oui, j’abandonne
       *[other] { $name } abandonne
    }
resign-single =
    { $who ->
        [you] Demander à perdre une partie simple
       *[other] { $name } demande à perdre une partie simple
    }
offer-draw-title = Partie nulle ?
offer-draw = Les deux joueurs sont-ils d’accord pour finir sur une partie nulle ?
offer-single-title = Partie simple ?
offer-single = { $name } abandonne si cela compte comme une partie simple. L’autre joueur accepte-t-il ?
offer-accept = Oui, d’accord
offer-decline = Non, on continue

## Settings

settings-title = Réglages
setting-language = Langue
setting-material = Plateau
setting-material-stone = Pierre
setting-material-wood = Bois
setting-material-contrast = Contraste fort
setting-speed = Vitesse
setting-speed-slow = Lente
setting-speed-normal = Normale
setting-speed-fast = Rapide
setting-sound = Son
setting-sound-on = Oui
setting-sound-off = Non
setting-face-to-face = À deux, on s’assoit
setting-face-to-face-off = Côte à côte
setting-face-to-face-on = Face à face
setting-dangers = Marquer les pions en danger
setting-dangers-off = Non
setting-dangers-on = Oui
setting-lines = Les adversaires parlent
setting-lines-on = Oui
setting-lines-off = Non
setting-explanations = Expliquer ce qui est nouveau
setting-explanations-on = Oui
setting-explanations-off = Non
setting-numerals = Chiffres des cases et des scores
setting-numerals-arabic = 1, 2, 3
setting-numerals-roman = I, II, III
setting-rolling = Dés
setting-rolling-automatic = Lancer pour moi
setting-rolling-tap = Je lance moi-même
setting-rolling-real = Avec de vrais dés
setting-forced-moves = Quand un seul coup est possible
setting-forced-moves-automatic = Le jouer pour moi
setting-forced-moves-by-hand = Je le joue
setting-end-turn = Après mon dernier déplacement
setting-end-turn-by-hand = J’appuie sur Valider
setting-end-turn-automatic = Finir mon tour
setting-inscription = Mots sur le plateau
setting-inscription-venari = Venari
setting-inscription-levate = Levate
setting-inscription-parthi = Parthi
setting-inscription-abemus = Abemus
setting-inscription-plain = Aucun mot
setting-inscription-own = Les miens
setting-own-words = Écrire mes propres mots
meaning-own = Ce sont tes propres mots.
meaning-venari = « Chasser, se baigner, jouer, rire : c’est ça, vivre. » Sur un plateau de Timgad.
meaning-levate = « Debout, fais de la place. Tu ne sais pas jouer. Va-t’en, nigaud ! »
meaning-parthi = « Les Parthes sont tués, le Breton est vaincu. Jouez, Romains ! » Sur un plateau de Rome.
meaning-abemus = « Au dîner, nous avons du poulet, du poisson, du jambon et du paon. »
meaning-plain = Chaque case est un simple cercle.

## What the opponents say

opponent-tertia-says-start-1 = Salut ! Mes cailloux viennent de la plage.
opponent-tertia-says-start-2 = Tu joues avec moi ? Youpi !
opponent-tertia-says-catch-1 = Attrapé ! Tu as vu ça ?
opponent-tertia-says-catch-2 = Oh ! Ça a marché !
opponent-tertia-says-caught-1 = Oups ! Tu m’as eue.
opponent-tertia-says-caught-2 = Oh, tu m’apprends à faire ça ?
opponent-tertia-says-won = J’ai gagné ! On rejoue ?
opponent-tertia-says-lost = Tu as gagné ! C’était drôle.
opponent-tertia-says-drawn = Égalité ! Personne n’est triste.
opponent-bato-says-start-1 = Recrue Bato, prêt à jouer !
opponent-bato-says-start-2 = L’exercice est fini. On joue !
opponent-bato-says-catch-1 = À l’attaque ! Comme à l’exercice.
opponent-bato-says-catch-2 = Si mon centurion avait vu ça !
opponent-bato-says-caught-1 = Une embuscade ! Bien joué.
opponent-bato-says-caught-2 = Aïe ! Où était mon bouclier ?
opponent-bato-says-won = Victoire ! Merci, camarade.
opponent-bato-says-lost = Tu gagnes. Je te salue !
opponent-bato-says-drawn = Égalité. Faisons la paix !
opponent-hanno-says-start-1 = Bienvenue ! On fait affaire ?
opponent-hanno-says-start-2 = Mon huile peut attendre. Jouons.
opponent-hanno-says-catch-1 = Je prends, avec mes remerciements.
opponent-hanno-says-catch-2 = Voilà un coup bien huilé.
opponent-hanno-says-caught-1 = Tu marchandes ferme !
opponent-hanno-says-caught-2 = Ah, adieu mon bénéfice.
opponent-hanno-says-won = Bonne journée pour moi. Reviens vite !
opponent-hanno-says-lost = Tu gagnes ! Prends une jarre d’huile.
opponent-hanno-says-drawn = Égalité. C’est un marché honnête.
opponent-belica-says-start-1 = Viens jouer à l’abri de la pluie.
opponent-belica-says-start-2 = Voyons quel motif nous tisserons.
opponent-belica-says-catch-1 = Te voilà dans mes fils !
opponent-belica-says-catch-2 = Un fil dépassait, j’ai tiré.
opponent-belica-says-caught-1 = Tu as trouvé un trou dans ma toile.
opponent-belica-says-caught-2 = Joli travail ! Je dois repriser.
opponent-belica-says-won = Celle-ci est à moi. On en tisse une autre ?
opponent-belica-says-lost = Tu gagnes. C’était finement tissé.
opponent-belica-says-drawn = Égalité. Nous faisons la paire.
opponent-dion-says-start-1 = Assieds-toi. Le bon travail prend du temps.
opponent-dion-says-start-2 = Tout mur commence par une pierre.
opponent-dion-says-catch-1 = Un petit coup de ciseau.
opponent-dion-says-catch-2 = Ces vieilles mains savent encore y faire.
opponent-dion-says-caught-1 = Tu as vu la fissure. Bon œil.
opponent-dion-says-caught-2 = Hum. Même le marbre s’ébrèche.
opponent-dion-says-won = Je gagne. Moi aussi, j’ai appris en perdant.
opponent-dion-says-lost = Tu gagnes. Je le graverai dans la pierre.
opponent-dion-says-drawn = Égalité. Tout est de niveau.
opponent-isidora-says-start-1 = Bienvenue. Réfléchissons ensemble.
opponent-isidora-says-start-2 = Chaque partie est un nouveau problème.
opponent-isidora-says-catch-1 = Une petite soustraction.
opponent-isidora-says-catch-2 = Vois-tu comment j’ai fait ?
opponent-isidora-says-caught-1 = Tu m’as eue. Je dois recompter.
opponent-isidora-says-caught-2 = Intéressant. Tu as l’œil.
opponent-isidora-says-won = Je gagne. Chaque essai t’apprend plus.
opponent-isidora-says-lost = Tu gagnes. Aujourd’hui, l’élève, c’est moi.
opponent-isidora-says-drawn = Égalité. L’équation est juste.

## The dice so far

dice-title = Dés lancés
dice-value = Dé
dice-rolled = Obtenu
dice-expected = Attendu
dice-expected-count = { $count }
dice-note = Même avec des dés non truqués, certains nombres tombent plus souvent dans une partie. Sur beaucoup de parties, tout s’équilibre. L’ordinateur ne peut ni voir ni choisir les dés.

## Keys and screen readers

keys-title = Touches et lecture vocale
keys-intro = Ces touches marchent sur le plateau. Les boutons font la même chose.
key-seek = Page préc., Page suiv.
does-seek = Coup précédent ou suivant. Hors du plateau, les flèches gauche et droite le font aussi.
key-ends = Début, Fin
does-ends = Hors du plateau, aller au début ou à la fin de la partie.
key-arrows = Flèches
key-enter = Entrée ou Espace
key-escape = Échap
does-arrows = Se déplacer sur le plateau
does-enter = Choisir un pion, ou le poser
does-escape = Reposer le pion
does-next = Aller au prochain pion qui peut bouger, ou à sa prochaine case possible
does-primary = Appuyer sur le bouton principal
does-last-move = Lire le dernier coup
does-dice = Lire les dés
does-row = Lire cette rangée
does-light = Lire les pions clairs
does-dark = Lire les pions foncés
does-moves = Lire les coups possibles
does-keys = Montrer ces touches
board-keys = Appuie sur le point d’interrogation pour entendre les touches.
type-title = Écrire un coup
type-label = Ton coup
type-play = Jouer
cell = { $place }, { $contents }
cell-empty = vide
cell-soldier =
    { $side ->
        [light] soldat clair
       *[dark] soldat foncé
    }
cell-dux =
    { $side ->
        [light] dux clair
       *[dark] dux foncé
    }
cell-held = { $piece }, prisonnier de { $guards }
cell-pieces =
    { $count ->
        [one]
            { $side ->
                [light] { $count } pion clair
               *[dark] { $count } pion foncé
            }
       *[other]
            { $side ->
                [light] { $count } pions clairs
               *[dark] { $count } pions foncés
            }
    }
cell-wait =
    { $side ->
        [light] réserve de Clair
       *[dark] réserve de Foncé
    }
cell-bar =
    { $side ->
        [light] pions renvoyés de Clair
       *[dark] pions renvoyés de Foncé
    }
cell-off =
    { $side ->
        [light] sortie de Clair
       *[dark] sortie de Foncé
    }
cell-target =
    { $count ->
        [0] peut venir ici
       *[other] peut venir ici et prendre sur { $places }
    }
cell-target-hold = peut venir ici et emprisonner sur { $places }
step = De { $from } à { $to }.
step-place = Placé sur { $to }.
step-to-place = Place un pion sur { $to }.
step-to-take = Retire le prisonnier sur { $from }.
step-off = Pion sorti de { $from }.
said-roll =
    { $who ->
        [you] Tu as fait { $dice }.
       *[other] { $name } a fait { $dice }.
    }
said-move =
    { $who ->
        [you] Tu as joué. { $steps }
       *[other] { $name } a joué. { $steps }
    }
said-picked-up = Pion choisi. { $moves }
said-can-go = Depuis { $from } : { $targets }.
said-edited = { $cell }.
said-put-back = Pion reposé.
said-took-back = Coup annulé.
read-no-move = Personne n’a encore joué.
read-dice =
    { $count ->
        [0] Les dés montrent { $dice }. Il n’en reste aucun à jouer.
       *[other] Les dés montrent { $dice }. Reste à jouer : { $left }.
    }
read-stack =
    { $count ->
        [one] { $place }
       *[other] { $place } ({ $count } pions)
    }
read-dux = le dux sur { $place }
read-prisoner = un prisonnier sur { $place }
read-army = { $side } : { $army }. { $standing }.

## The library

library-title = Parties
library-empty = Pas encore de partie ici. Toutes celles que tu joues sont gardées dans cette liste.
library-players = { $first } contre { $second }
library-won =
    { $who ->
        [you] Tu as gagné
       *[other] { $name } a gagné
    }
library-drawn = Partie nulle
library-turn =
    { $who ->
        [you] À toi de jouer, coup { $number }
       *[other] { $name } doit jouer, coup { $number }
    }
library-unsent = Ton lien n’est pas encore envoyé
library-score = { $state }, score { $first }–{ $second }
library-more = Voir plus (encore { $count })
library-name = Un nom pour cette partie
library-damaged = Une partie abîmée
library-newer = Une partie d’une version plus récente
library-kept = Impossible de l’ouvrir ici. Elle est gardée telle quelle.
library-deleted =
    { $count ->
        [one] La partie est supprimée.
       *[other] { $count } parties sont supprimées.
    }
library-restored = La partie est de retour.
library-backup-restored = La sauvegarde est restaurée.
library-not-stored = Ce navigateur n’a pas pu tout enregistrer. Une partie ne restera là que jusqu’à la fermeture de cette page.
library-imported =
    { $added ->
        [0] Aucune partie n’a été ajoutée.
        [one] 1 partie a été ajoutée.
       *[other] { $added } parties ont été ajoutées.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 était déjà là.
       *[other] { " " }{ $known } étaient déjà là.
    }
library-erased = Tout a été effacé.
library-safe-title = Mets tes parties à l’abri
library-safe = Tes parties ne sont enregistrées que dans ce navigateur. Nous lui demandons de les garder, mais il peut quand même les effacer : s’il manque de place, ou si tu ne viens pas pendant une semaine. Une sauvegarde est un fichier qui contient toutes tes parties et tes réglages.
storage-apple = Sur iPad ou iPhone, l’app de l’écran d’accueil et Safari gardent chacun leurs parties et leurs résultats. Les codes scannés s’ouvrent dans Safari. Une sauvegarde fait tout passer de l’un à l’autre.
shelf-title = Afficher
shelf-all = Toutes
shelf-unfinished = En cours
shelf-finished = Finies
tally-title = Tes résultats à { $game }
rating-title = Ton classement à { $game }
rating-graph = Une courbe de ton classement, de { $first } à { $last }.
rated = Partie classée. Ton classement est maintenant de { $rating }.
unrated-helped = Non classée : tu as eu de l’aide ou annulé un coup.
unrated-elsewhere = Non classée : la partie a commencé ailleurs.
unrated-head-start = Non classée : un camp avait de l’avance.
unrated-position = Non classée : le départ n’était pas celui d’habitude.
unrated-unequal = Non classée : les armées n’étaient pas égales.
unrated-short = Non classée : les deux camps n’avaient pas encore joué.
unrated-wall = Non classée : tu as fait nulle derrière ton propre mur.
unrated-no-capture = Non classée : tu as fait nulle sans rien capturer.
unrated-race = Non classée : une course ne compte que si quelqu’un gagne.
rating-unsure = Le point d’interrogation disparaît après dix parties.
rating-note =
    D’après { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } contre l’ordinateur, sans indice ni annulation. L’ordinateur { $level } est à ton niveau.
grade-inaccuracy = Petite erreur
grade-mistake = Erreur
grade-blunder = Gaffe
tally-level = { $number }, { $title }
tally-against = Contre
tally-won = Gagnées
tally-drawn = Nulles
tally-lost = Perdues
library-players-added =
    { $count ->
        [one] 1 joueur a été ajouté.
       *[other] { $count } joueurs ont été ajoutés.
    }
library-kept-apart = Ce qui était déjà sur cet appareil appartient maintenant à Joueur 1.
players-who = Qui joue ?
players-about = Chaque joueur a ses parties, ses leçons et ses lauriers. Il n’y a pas de mot de passe, et rien ne quitte cet appareil.
players-name-me = J’ai déjà joué ici
players-add = Nouveau joueur
players-edit = Modifier
players-edit-name = Modifier : { $name }
players-edit-title = Nom et image
players-nickname = Surnom
players-picture = Image
players-save = C’est moi
players-keeps = Toutes les parties et leçons de cet appareil restent à toi.
players-double = Un autre joueur a ce surnom et cette image. Change l’un des deux.
players-remove = Retirer ce joueur
players-removed = Joueurs retirés
players-bring-back = Faire revenir
players-delete = Effacer pour de bon
players-delete-question = Vraiment ? Ses parties et ses lauriers aussi
players-whose-title = À qui est cette sauvegarde ?
players-whose = Elle ne nomme aucun joueur. Ses parties et ses leçons iront à celui que tu choisis.
players-somebody-else = Quelqu’un d’autre
players-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
players-guest = Invité
players-head-start-for = Avance
players-no-head-start = Aucune
picture-owl = Chouette
picture-dolphin = Dauphin
picture-horse = Cheval
picture-lion = Lion
picture-hare = Lièvre
picture-dog = Chien
picture-cat = Chat
picture-peacock = Paon
picture-bee = Abeille
picture-ship = Navire
picture-helmet = Casque
picture-sun = Soleil
erase-title = Tout effacer ?
erase-text = Toutes les parties, tous les noms, tous les réglages et tout le travail de la classe seront retirés de ce navigateur. On ne peut pas revenir en arrière.
erase-now = Oui, tout effacer

## Replays and the editor

replay-move =
    { $number ->
        [0] Avant le premier coup.
       *[other] Coup { $number } sur { $count }.
    }
replay-game = Partie { $number } sur { $count }. { $place }
replay-invitation = Regarde la partie, ou déplace un pion pour essayer ton idée.
replay-side-line = Ton idée à toi. { $place }
replay-dice = Choisis les dés, ou lance-les.
editor-put = Fais glisser les pions, ou touche le plateau pour en poser un.
editor-take = Touche un pion pour l’enlever.
editor-over =
    { $reason ->
        [dux] { $side } a besoin d’un dux.
        [capture] { $side } a besoin d’au moins un pion.
        [blockade] { $side } ne peut pas jouer : la partie est déjà finie.
        [deadlock] Personne ne peut jouer : la partie est déjà finie.
       *[other] Chaque camp a besoin d’un pion qui n’est pas sorti.
    }
editor-finished = Avec ces pions, la partie est déjà finie.
editor-turn = { $side } d’abord
editor-variant =
    { $game ->
        [scripta] Scripta : { $variant }
       *[latrunculi] Latrunculi : { $variant }
    }
brush-title = Quand tu touches le plateau
brush-light = Clair
brush-dark = Foncé
brush-light-dux = Dux clair
brush-dark-dux = Dux foncé
brush-light-prisoner = Clair captif
brush-dark-prisoner = Foncé captif
brush-none = Enlever

## Sending and opening games

share-title = Envoyer ou garder
share-link = Lien
share-link-hint = Le lien contient toute la partie jusqu’ici. Pour jouer avec quelqu’un qui est loin, commence une partie avec « Un ami, par lien ».
share-link-paste = Cette copie du jeu n’a pas d’adresse web. Ton ami peut coller ceci dans « Ouvrir une partie ».
share-copy-link = Copier le lien
share-record = Notation
share-copy-record = Copier la notation
share-file = Enregistrer la notation
share-picture = Enregistrer une image du plateau
share-copied = Copié.
share-copy-by-hand = Le texte est sélectionné. Copie-le toi-même.
import-title = Ouvrir une partie
import-intro = Tu peux ouvrir une notation, un lien ou une sauvegarde. Tu ne perdras aucune de tes parties.
import-choose = Choisir un fichier
import-paste = Ou colle le texte ici
import-open = Ouvrir
bad-import-empty = Il n’y a rien dedans.
bad-import-large = C’est trop gros. Le maximum est de 20 Mo pour une sauvegarde, et de 4 Mo pour une notation.
bad-import-file = Impossible de lire ce fichier.
bad-not-text = Ce n’est pas un texte. C’est peut-être une image, ou un autre type de fichier.
bad-import-many = Il y a trop de parties. Tu peux en ouvrir { $count } à la fois.
bad-two-games = Il y a une notation et un lien, et ce sont deux parties différentes. Ouvre-les l’une après l’autre.
bad-backup = Ce n’est pas une sauvegarde, ou il en manque un morceau.
bad-backup-newer = Cette sauvegarde vient d’une version plus récente du jeu. Recharge la page, puis réessaie.
bad-link-short = Ce lien a été coupé. Demande le lien complet, et copie-le en entier.
bad-link = Un morceau de ce lien manque ou a changé. Redemande-le, et copie-le en entier.
bad-link-newer = Ce lien vient d’une version plus récente du jeu. Recharge la page, puis réessaie.
bad-record-long = C’est trop long. Une partie ne peut pas dépasser 4 Mo ni 100 000 coups.
bad-line = Ligne { $line } : { $why }
bad-no-rules = Les règles doivent venir avant les coups, comme ceci : « Rules: latrunculi ».
bad-header = « { $text } » est-il bien écrit ? Ce pourrait être Position, Result ou Match.
bad-stray-move = Chaque coup doit avoir sa propre ligne. Si c’est un nom, mets-le entre guillemets droits (").
bad-stray-option = « { $text } » est-il une règle de cette partie ? Écris-la sur la ligne Rules, comme ceci : « Rules: latrunculi dux=on ».
bad-stray-link = C’est un lien, pas un coup. Ouvre le lien tout seul.
bad-numbering = On attend ici le coup { $expected }, pas le coup { $found }. Manque-t-il une ligne ?
bad-move = Impossible de jouer « { $text } ». { $why }
bad-match = Un match s’écrit comme « to=5 double=on », avec un nombre de 1 à 99.
bad-match-differs = Toutes les parties d’un match doivent avoir la même ligne « Match ».
bad-match-unfinished = La partie précédente n’a pas de résultat.
bad-match-over = Le match était déjà gagné avant cette partie.
bad-place = « { $text } » n’est pas un endroit du plateau.
bad-roll = « { $text } » n’est pas un lancer. Écris un chiffre par dé, comme 653.
bad-notation = « { $text } » n’est pas un coup. Écris-le comme a2-a5, ou comme 65 6:1-7 5:1-6.
bad-steps = Ce coup compte trop de déplacements.
bad-result = « { $text } » n’est pas un résultat. Nomme d’abord le gagnant : « light resign » veut dire que Clair a gagné parce que Foncé a abandonné. Une partie nulle s’écrit « draw agreed ».
bad-result-differs = Le résultat dit « { $given } », mais les coups donnent « { $shown } ».
bad-result-early = Le résultat dit « { $given } », mais la partie n’est pas finie après le dernier coup.
bad-result-double = Seul un joueur de Scripta qui n’a sorti aucun pion peut abandonner une partie double.

## A game with a friend, by link

button-send-move = Envoyer ton coup
button-send-invitation = Inviter ton ami
button-send-offer = Envoyer ton offre
button-send-result = Envoyer le résultat
button-send-again = Renvoyer
button-code = Code QR
prompt-send = { $name } doit jouer. Envoie le lien.
prompt-sent = { $name } doit jouer. Ouvre le lien qui te reviendra.
news-draw-offered = Ton lien propose la nulle.
post-title = Le lien pour ton ami
post-how = Colle le lien dans un message, ou fais scanner le code à ton ami.
post-code = Un code QR du lien
post-share = Partager
post-note-invitation = Joue à { $game } avec moi ! Ouvre le lien, joue ton coup, et renvoie-m’en un.
post-note-move = À toi de jouer à { $game }.
post-note-offer = Je propose la nulle à { $game }.
post-invited = { $name } t’invite à jouer à { $game }.
proposes-by-post = { $name } propose la nulle.
post-note-over = Notre partie de { $game } est finie.
post-cheating-title = Peut-on tricher avec les dés ?
post-cheating = Chaque lancer vient d’un secret à toi et d’un secret à ton ami, et il est vérifié. Personne ne peut donc choisir un lancer, ni le connaître avant que l’autre ait joué. Mais un tricheur peut recommencer jusqu’à aimer son premier lancer, voir ses prochains lancers tant que tu ne peux pas bouger du tout, ou demander de l’aide à un ordinateur.
doubt-title = Ce lien ne correspond pas à ta partie
doubt-changed = Dans ce lien, le coup { $number } n’est pas celui qui a été joué. Veux-tu continuer avec ce lien ?
doubt-played-for-you = Dans ce lien, quelqu’un a joué pour toi. Était-ce toi, dans un autre navigateur ?
doubt-dice = Le lancer de ton ami n’est pas celui qui devait sortir. L’un de vous a peut-être changé de navigateur, et a donc eu d’autres dés. Veux-tu continuer avec ce lien ?
doubt-keep = Non, garder ma partie
doubt-trust = Oui, continuer
doubt-was-me = Oui, c’était moi
doubt-not-me = Non, ce n’était pas moi
whose-title = Es-tu { $light } ou { $dark } ?
whose-link = Ce navigateur doit savoir quels pions sont les tiens. Tu pourras changer ta réponse plus tard, dans « Plus ».
whose-open = Si tu changes de place, un coup que tu n’as pas envoyé est annulé.
whose-answer = Je suis { $name }
whose-received = On m’a envoyé le lien.
whose-sent = J’ai envoyé ce lien.
whose-change = Changer de place
share-move-first = C’est ton tour. Joue ton coup, puis envoie-le à ton ami.
trouble-friend-behind = Ton ami n’a peut-être pas ton dernier coup. Envoie-le encore une fois.
doubt-refused = Ton ami a refusé ton dernier lien, donc l’un de vous doit céder. Demande-lui pourquoi. Si tu as changé de navigateur, ouvre ce lien dans le premier. Ou veux-tu revenir au coup { $number } et continuer de là ?
library-set-aside = Une ancienne version d’une partie par lien
trouble-kept-game = Ta partie n’a pas changé. Envoie d’ici ton prochain lien à ton ami, et demande-lui de continuer avec.
storage-framed = Ici, le jeu se trouve dans un autre site. Certains navigateurs oublient ce qu’il enregistre quand on les ferme. Une sauvegarde permet de tout garder.
trouble-old-link = Ce lien est ancien. Voici la partie telle qu’elle est maintenant.
trouble-changed-link = Ce lien change des coups déjà joués. Ta propre copie est toujours dans « Parties ».
trouble-own-link = C’est ton propre lien. Il est pour ton ami, sur son appareil.
trouble-other-browser = Tu as commencé cette partie dans un autre navigateur. Ouvre plutôt le lien là-bas. Si tu continues ici, ton ami saura que tes dés ont changé.

## Attributes and addresses that cannot be used

bad-title = Ce jeu ne peut pas démarrer
bad-attribute = Le réglage { $name }="{ $value }" est inutilisable. { $why }
bad-player = Un joueur est « human », un niveau d’ordinateur de 0 à 6, ou un adversaire comme « hanno ».
bad-seed = Une graine aléatoire est un nombre entier, comme 7.
bad-ui = Ce doit être « full », « game » ou « board ».
bad-language = Une langue est un code court, comme « fr ».
bad-language-unknown = Il n’y a pas de textes dans cette langue, seulement en : { $known }. Une exposition peut en ajouter d’autres.
bad-kiosk = C’est un nombre de secondes, comme 90.
bad-inscription = Une inscription doit avoir 36 lettres : six mots de six lettres. Celle-ci en a { $count }.
bad-image-elsewhere = L’image doit être sur le même site que cette page, ou que le jeu.
bad-image-unreadable = Aucune image n’a pu être chargée à cette adresse.
bad-site = Il faut l’adresse d’une page web, comme https://museum.example/games/.
bad-game = Le jeu doit être « latrunculi » ou « scripta ».
bad-option = Ces règles n’ont pas d’option « { $option } ». Leurs options sont : { $known }.
bad-repeated = « { $text } » apparaît deux fois.
bad-value = L’option « { $option } » peut valoir : { $values }.
bad-needs-rules = Une position de Scripta demande aussi rules="scripta".
bad-shape = Une position s’écrit comme ceci : { $example }
bad-unreadable = « { $text } » ne veut rien dire dans une position.
bad-size = Le plateau doit avoir { $rows } rangées de { $columns } cases.
bad-count =
    { $found ->
        [one] { $side } a { $found } pion, mais les règles lui en donnent { $allowed }.
       *[other] { $side } a { $found } pions, mais les règles lui en donnent { $allowed }.
    }
bad-no-pieces = Il n’y a aucun pion.
bad-unwanted-dux = Il y a un dux, mais ces règles n’en ont pas.
bad-second-dux = { $side } a plus d’un dux.
bad-no-dux = Il manque un dux, dont ces règles ont besoin.
bad-early-dux = { $side } a des pions en réserve, mais le dux se place en dernier.
bad-unwanted-prisoner = Ces règles n’ont pas de prisonniers.
bad-not-trapped = Un prisonnier sur { $place } doit être piégé par deux ennemis libres.
bad-unwanted-barring = Avec ces règles, aucun retour n’est interdit.
bad-nothing-to-bar = Un pas interdit part de { $place }, mais il n’y a pas de pion.
bad-barred-twice = { $side } a plus d’un pas interdit.
bad-shared = Les deux couleurs ne peuvent pas partager la case { $point }.
bad-unwanted-wait = Avec ces règles, aucun pion n’attend dans la réserve.
bad-unwanted-bar = Avec ces règles, aucun pion ne va sur la barre.
bad-both-finished = Tous les pions sont sortis. Chaque camp doit en avoir un en jeu.

## Loading

update-ready = Une nouvelle version est prête. Tes parties seront gardées.
update-now = Mettre à jour
load-failed = Impossible de charger le jeu. Vérifie ta connexion, puis recharge la page.
load-part-failed = Le chargement a échoué. Vérifie ta connexion, puis réessaie.
platform-unsaved = Le site de ton école n’a pas encore enregistré ton travail. Reste sur cette page, et réessaie.
load-no-wasm = Ce jeu a besoin d’un navigateur plus récent, compatible avec WebAssembly.

## Learning

learn-lessons = Leçons
learn-back = Retour
learn-to-game = Aller à la partie
learn-progress = Fait : { $done } sur { $count }
learn-done = fait
learn-start = Commencer la première leçon
learn-go-on = Continuer : { $title }
learn-again = Tout est fait ! Joue une partie
learn-intro = Chaque leçon est une petite activité sur le vrai plateau.
bad-lesson = Une leçon a un nom et un numéro, comme latrunculi-1, scripta-12 ou piso-2.
task-number = { $number } sur { $count }
task-of = { $ruleset } : { $title }
task-next = Suivant
task-skip = Passer
task-restart = Refaire
task-analyse = Explorer
print-dice = Dés : { $dice }
button-show-me = Montre-moi
button-show-why = Pourquoi ?
task-right = Bravo !
task-wrong = Pas tout à fait.
task-go-on = Bien. Foncé a répondu. Et après ?
task-game = Partie : { $variant }
task-against-opponent = contre { $name }
task-against = contre l’ordinateur { $number }
task-two = à deux joueurs
task-game-over = La partie est finie.
task-given-up = Cette partie a fini trop tôt pour compter.

lesson-latrunculi-1-title = En marche
lesson-latrunculi-1-idea = Tes soldats sont les clairs. Ils glissent tout droit, aussi loin que tu veux, mais ne sautent jamais.
lesson-latrunculi-1-task = Mène un soldat sur l’étoile.
lesson-latrunculi-1-done = Tu déplaces un soldat par tour, et tu dois jouer si tu le peux.
lesson-latrunculi-2-title = Le piège
lesson-latrunculi-2-idea = Pour capturer un ennemi, joue pour qu’il soit entre deux de tes soldats.
lesson-latrunculi-2-task = Capture le soldat sur c3.
lesson-latrunculi-2-done = Un piège marche sur une rangée ou une colonne, jamais en diagonale.
lesson-latrunculi-3-title = Deux à la fois
lesson-latrunculi-3-idea = Un seul coup peut fermer plusieurs pièges.
lesson-latrunculi-3-task = Capture deux soldats en un coup.
lesson-latrunculi-3-done = Un coup peut même en capturer trois.
lesson-latrunculi-4-title = Côte à côte
lesson-latrunculi-4-idea = Un piège ne prend qu’un soldat. Deux soldats alignés entre les tiens ne sont pas pris.
lesson-latrunculi-4-task = Trouve le soldat que tu peux capturer.
lesson-latrunculi-4-done = Garde tes soldats deux par deux : ils se protègent l’un l’autre.
lesson-latrunculi-5-title = Le bord
lesson-latrunculi-5-idea = Le bord n’aide jamais à piéger un soldat, même dans un coin. Il faut toujours deux des tiens.
lesson-latrunculi-5-task = Capture le soldat sur f3.
lesson-latrunculi-5-done = Un soldat seul au bord reste facile à capturer le long de ce bord.
lesson-latrunculi-6-title = Entre deux ennemis
lesson-latrunculi-6-idea = Un piège ne marche que pour celui qui le ferme. Tu peux donc te placer entre deux ennemis.
lesson-latrunculi-6-task = Courage : va sur l’étoile.
lesson-latrunculi-6-done = Ton soldat y est à l’abri, sauf si un ennemi vient à côté et ferme un nouveau piège.
lesson-latrunculi-7-title = Attention !
lesson-latrunculi-7-idea = Avant chaque coup, cherche ce que l’ennemi pourrait capturer.
lesson-latrunculi-7-task = Un de tes soldats est en danger. Sauve-le.
lesson-latrunculi-7-done = Près du centre, les soldats peuvent rejoindre la plupart des combats.
lesson-latrunculi-8-title = Pense à la riposte
lesson-latrunculi-8-idea = Une capture peut exposer ton propre soldat à un piège.
lesson-latrunculi-8-task = Capture un soldat sans en perdre aucun.
lesson-latrunculi-8-done = Avant de capturer, regarde ce que l’ennemi peut reprendre.
lesson-latrunculi-9-title = Deux menaces
lesson-latrunculi-9-idea = En équipe, tes soldats peuvent menacer deux ennemis à la fois. Un seul pourra s’enfuir.
lesson-latrunculi-9-task = Joue pour menacer les deux ennemis à la fois.
lesson-latrunculi-9-done = Si l’un des soldats s’enfuit, tu peux piéger l’autre.
lesson-latrunculi-10-title = Le dux
lesson-latrunculi-10-idea = Parfois, chaque armée a un chef à étoile, le dux. Pour le capturer, ferme ses quatre côtés. Cette fois, le bord t’aide.
lesson-latrunculi-10-task = Capture le dux foncé.
lesson-latrunculi-10-done = La partie est gagnée. Un ami à côté du dux l’aurait protégé.
lesson-latrunculi-11-title = Gagner
lesson-latrunculi-11-idea = Tu gagnes si tu captures tous les ennemis, ou s’ils ne peuvent plus bouger.
lesson-latrunculi-11-task = Ne laisse aucun coup à Foncé.
lesson-latrunculi-11-done = Sans capture pendant longtemps, la partie est nulle. En partie rapide, quelques captures suffisent pour gagner.
lesson-latrunculi-12-title = Ta première partie
lesson-latrunculi-12-idea = Sois le premier à en capturer trois.

lesson-scripta-1-title = La route
lesson-scripta-1-idea = Tes pions sont les clairs. Les deux camps courent de la case 1 à la case 36. Chaque dé avance un pion du nombre indiqué.
lesson-scripta-1-task = Avec les trois dés, mène un pion sur l’étoile.
lesson-scripta-1-done = Tous partent de la case 1, la seule qui se partage. Le plus grand lancer commence. Pas de bonus pour des dés identiques.
lesson-scripta-2-title = Fais un barrage
lesson-scripta-2-idea = Tu peux partager les dés entre tes pions. Deux pions sur une case font un barrage.
lesson-scripta-2-task = Fais un barrage sur l’étoile. Puis joue le dernier dé.
lesson-scripta-2-done = L’ennemi ne peut ni se poser sur ton barrage, ni le franchir.
lesson-scripta-3-title = Route barrée
lesson-scripta-3-idea = Les barrages ennemis t’arrêtent aussi. Tu ne peux ni t’y poser, ni les sauter.
lesson-scripta-3-task = Un seul de tes pions peut atteindre l’étoile. Vas-y.
lesson-scripta-3-done = Si aucun pion ne peut bouger, tu passes ton tour. Si les deux camps sont coincés, celui qui joue peut sauter les barrages.
lesson-scripta-4-title = Frappé !
lesson-scripta-4-idea = Pose-toi sur un pion seul : il est renvoyé au départ. On dit « frapper un pion isolé ».
lesson-scripta-4-task = Frappe le pion foncé isolé devant toi. Joue tous les dés.
lesson-scripta-4-done = Ce pion a perdu tous les pas qu’il avait faits.
lesson-scripta-5-title = Renvoyé !
lesson-scripta-5-idea = Un pion renvoyé attend sur « la barre » et doit rentrer d’abord. N’importe quel dé le met sur la case 1, et ce dé est utilisé.
lesson-scripta-5-task = Rentre, et atteins l’étoile. De quel dé peux-tu te passer ?
lesson-scripta-5-done = Rentre avec ton plus petit dé. Un barrage ennemi sur la case 1 t’en empêche.
lesson-scripta-6-title = Il faut jouer
lesson-scripta-6-idea = Tu dois jouer le plus de dés possible, même si ça ne t’arrange pas. Ici, tu n’en as que deux.
lesson-scripta-6-task = Joue les deux dés. Quel pion doit jouer le 1 ?
lesson-scripta-6-done = Si tu ne peux pas jouer tous les dés, tu dois jouer les plus grands possible.
lesson-scripta-7-title = Reste à l’abri
lesson-scripta-7-idea = Un pion isolé est en danger si un ennemi derrière lui peut l’atteindre. Ajoute un pion, ou cache-le après un barrage.
lesson-scripta-7-task = Joue pour qu’aucun lancer ne puisse te frapper.
lesson-scripta-7-done = Si tu dois laisser un pion isolé, mets-le là où peu de lancers l’atteignent.
lesson-scripta-8-title = Construis un mur
lesson-scripta-8-idea = Sur les dernières rangées, tes barrages coupent la route pendant que tu avances. Côte à côte, ils font un mur.
lesson-scripta-8-task = Fais un second barrage sur l’étoile. Puis joue le dernier dé.
lesson-scripta-8-done = Quand un barrage doit avancer, l’autre ferme encore la route.
lesson-scripta-9-title = N’oublie personne
lesson-scripta-9-idea = Tous les pions doivent finir. Une grosse pile restée sur la case 1 te fera perdre la course.
lesson-scripta-9-task = Fais partir les trois pions de la case 1.
lesson-scripta-9-done = Les voilà en route, avant que Foncé ne les enferme.
lesson-scripta-10-title = Vite, à la maison
lesson-scripta-10-idea = Compte qui a le moins de pas à faire. En retard ? Barre la route et frappe. Loin devant, comme ici ? Cours.
lesson-scripta-10-task = Mène tous tes pions sur les cases 31 à 36.
lesson-scripta-10-done = Ces six cases sont ta maison. Tu peux maintenant sortir tes pions.
lesson-scripta-11-title = Sortir ses pions
lesson-scripta-11-idea = Quand tous sont à la maison, un 1 sort un pion de la case 36, un 2 de la 35, etc. Dé trop grand ? Sors le pion le plus en arrière.
lesson-scripta-11-task = Mène les trois pions sur l’étoile, et gagne.
lesson-scripta-11-done = Le premier qui sort tous ses pions gagne. Si le perdant n’en a sorti aucun, c’est une partie double.
lesson-scripta-12-title = Ta première partie
lesson-scripta-12-idea = Mène trois pions jusqu’à la sortie.
learn-advice = Comment gagner
learn-advice-intro = Tu connais les règles ? Chaque idée a trois positions pour apprendre, puis trois défis.
task-advice = { $title } : étape { $number }
task-practice = { $title } : défi { $number }
task-reply = Regarde : Foncé fait { $roll }, et joue { $reply }.
advice-latrunculi-1-title = Prends le centre
advice-latrunculi-1-idea = Un soldat au centre va partout. De là, il peut menacer de deux pièges.
advice-latrunculi-1-done = Du centre, un seul soldat atteignait deux pièges. Foncé ne pouvait pas parer les deux.
advice-latrunculi-2-title = Seul sur le bord
advice-latrunculi-2-idea = Un soldat seul sur le bord est une proie facile. Chasse celui de l’ennemi, et ramène le tien près d’un ami.
advice-latrunculi-2-done = Seul sur le bord, un soldat a peu de chemins pour fuir, et personne pour l’aider.
advice-latrunculi-3-title = Regarde avant de prendre
advice-latrunculi-3-idea = Une capture laisse deux cases vides. Un ennemi pourrait-il s’en servir pour te piéger ?
advice-latrunculi-3-done = Une autre capture aurait ouvert une ligne à Foncé. Pas la tienne.
advice-latrunculi-4-title = Deux par deux
advice-latrunculi-4-idea = Mets deux soldats côte à côte. Ils se protègent, et peuvent menacer deux ennemis à la fois.
advice-latrunculi-4-done = À deux, ils ont réussi ce qu’un soldat seul ne pouvait pas faire.
advice-latrunculi-5-title = Échange avec un plan
advice-latrunculi-5-idea = Dans un échange, chacun perd un soldat. N’échange que si cela t’aide ensuite. Sinon, cherche mieux.
advice-latrunculi-5-done = Un contre un ne rapporte rien. Ce qui compte, c’est ce que tu peux faire ensuite.
advice-latrunculi-6-title = Les cinq idées
advice-latrunculi-6-idea = Ici, chacune des cinq idées peut servir. Lesquelles ?
advice-latrunculi-6-done = Il a fallu plus d’une idée, comme dans une vraie partie.
advice-scripta-1-title = Coupe la route
advice-scripta-1-idea = Un barrage sur les dernières rangées coupe la route. Deux côte à côte font un mur.
advice-scripta-1-done = Qui est derrière ton barrage doit attendre tant qu’il tient.
advice-scripta-2-title = Isolé, mais à l’abri
advice-scripta-2-idea = Ajoute un pion sur celui qui est isolé. Sinon, laisse-le là où peu de lancers l’atteignent.
advice-scripta-2-done = Avant de jouer, cherche quels lancers pourraient te frapper.
advice-scripta-3-title = Quitte le départ
advice-scripta-3-idea = Une grosse pile sur la case 1 te coûte la course. Un barrage foncé devant elle enferme tout le monde.
advice-scripta-3-done = Les pions partis tôt ne peuvent pas être enfermés au départ.
advice-scripta-4-title = En tête, cours
advice-scripta-4-idea = Loin devant ? Quitte ton barrage et file à la maison.
advice-scripta-4-done = Plus tôt tes pions sont à la maison, plus tôt tu peux les sortir.
advice-scripta-5-title = Compte les pas
advice-scripta-5-idea = Qui a le moins de pas à faire ? En retard, frappe. En tête, reste à l’abri.
advice-scripta-5-done = Le compte te dit quand il faut frapper, et quand c’est inutile.
advice-scripta-6-title = Les cinq idées
advice-scripta-6-idea = Ici, chacune des cinq idées peut servir. Lesquelles ?
advice-scripta-6-done = Il a fallu plus d’une idée, comme dans une vraie partie.
demand-save = Un de tes soldats est en danger. Joue pour qu’aucun ne puisse être piégé.
demand-cut = Fais un barrage sur la route de Foncé.
demand-wall = Fais un mur sur la route de Foncé : deux barrages côte à côte.
demand-risk = Aucun coup n’est tout à fait sûr. Trouve celui que le moins de lancers peuvent frapper.
demand-clear = Fais partir le plus de pions possible de la case 1.
demand-steps = Pas à faire : toi { $count }, Foncé { $other }.
demand-run = Mène-les tous à la maison, à l’abri.
demand-lead = Finis ton tour en tête, avec le moins de risque possible.
lesson-piso-1-title = Placer
lesson-piso-1-idea = Le plateau est vide au début. Chacun son tour place un pion sur une case vide.
lesson-piso-1-task = Touche l’étoile pour y placer un soldat.
lesson-piso-1-done = Placer ne capture rien. Mais quand tous les pions seront placés, un pas sur d4 fermera le piège.
lesson-piso-2-title = Dans un coin
lesson-piso-2-idea = Les pions avancent d’une seule case. Ici, le coin n’est pas sûr : deux soldats à côté piègent celui qui s’y trouve.
lesson-piso-2-task = Capture le soldat sur a6.
lesson-piso-2-done = Tu gagnes quand il ne reste qu’un pion à l’ennemi.
lesson-piso-3-title = Pas de retour
lesson-piso-3-idea = Ton soldat sur d3 vient de quitter d4. Un pion ne peut pas y retourner tout de suite.
lesson-piso-3-task = Capture le soldat sur c4.
lesson-piso-3-done = Sans capture pendant longtemps, ou si un camp ne peut plus jouer, la plus grande armée gagne.
lesson-seneca-1-title = Sauter
lesson-seneca-1-idea = On joue comme à Pison. Mais un soldat peut aussi sauter par-dessus un ami, et continuer, même en tournant.
lesson-seneca-1-task = Mène le soldat de a1 sur l’étoile.
lesson-seneca-1-done = Trois sauts en un coup. On ne saute jamais un ennemi.
lesson-seneca-2-title = Un prisonnier
lesson-seneca-2-idea = Un soldat piégé n’est pas capturé tout de suite. Il reste prisonnier sur le plateau, sans pouvoir bouger.
lesson-seneca-2-task = Piège le soldat sur c4.
lesson-seneca-2-done = Les chaînes montrent ses deux gardes. Tu le retires au début de ton prochain tour.
lesson-seneca-3-title = Un à la fois
lesson-seneca-3-idea = Tu retires un seul prisonnier par tour, puis tu joues. Si un garde s’en va, son prisonnier est libre.
lesson-seneca-3-task = Touche le prisonnier sur b4. Puis va sur sa case.
lesson-seneca-3-done = L’autre prisonnier est toujours gardé, et attend ton prochain tour.
lesson-seneca-4-title = À la rescousse !
lesson-seneca-4-idea = Ton soldat sur c4 est prisonnier. Un garde qui est lui-même piégé ne retient personne.
lesson-seneca-4-task = Libère ton soldat.
lesson-seneca-4-done = Le garde est maintenant ton prisonnier. Un soldat libéré peut même fermer un piège aussitôt.
lesson-bell-1-title = Deux à la fois
lesson-bell-1-idea = Le plateau est vide au début. À chaque tour, tu places deux soldats.
lesson-bell-1-task = Place un soldat sur l’étoile, et un autre où tu veux.
lesson-bell-1-done = Le dux se place en dernier. Ensuite, les pions avancent case par case.
lesson-bell-2-title = Rejouer
lesson-bell-2-idea = Un pion qui capture doit rejouer dans le même tour. Ce pas peut capturer lui aussi.
lesson-bell-2-task = Capture deux soldats en un tour.
lesson-bell-2-done = Le tour finit par un pas qui ne capture rien. Choisis-le sans danger.
lesson-bell-3-title = Le dux saute
lesson-bell-3-idea = Le dux peut sauter un ennemi. Le saut ne capture rien, mais l’arrivée peut fermer un piège.
lesson-bell-3-task = Capture le soldat sur d3, et finis ton tour.
lesson-bell-3-done = Prends soin de ton dux : on peut le capturer comme un soldat.
lesson-bell-4-title = Le coin aide
lesson-bell-4-idea = Une case de coin ferme un piège, comme un de tes soldats.
lesson-bell-4-task = Capture le soldat sur b6, et finis ton tour.
lesson-bell-4-done = Évite donc de mettre tes pions juste à côté d’un coin.
lesson-kowalski-1-title = Dans un coin
lesson-kowalski-1-idea = Les pions glissent aussi loin qu’ils veulent. Ici, deux ennemis voisins piègent un soldat dans un coin.
lesson-kowalski-1-task = Capture le soldat sur a6.
lesson-kowalski-1-done = Capture tous les soldats, et tu gagnes. Le dux, lui, n’est jamais capturé.
lesson-kowalski-2-title = Enfermé
lesson-kowalski-2-idea = Un dux sans case vide à côté a perdu, si un de ses voisins est un ennemi. Ses propres soldats le gênent aussi.
lesson-kowalski-2-task = Enferme le dux foncé.
lesson-kowalski-2-done = Un soldat a suffi. Laisse toujours de la place à ton dux.
lesson-ostia-1-title = De A à E
lesson-ostia-1-idea = La route suit les lettres de A à E. Au bout d’une rangée, la ligne avec la flèche montre où elle continue.
lesson-ostia-1-task = Avec les trois dés, mène un pion sur l’étoile.
lesson-ostia-1-done = Les six lettres E sont ta maison. De là, tu sors tes pions.
lesson-ostia-2-title = Tous entrés d’abord
lesson-ostia-2-idea = Les pions sont en réserve. Un 3 en fait entrer un sur la case 3, etc. Tous doivent entrer avant de dépasser la case 12.
lesson-ostia-2-task = Atteins l’étoile. De quel dé peux-tu te passer ?
lesson-ostia-2-done = Quand tous sont entrés, la route reste ouverte, même si un pion est renvoyé.
lesson-ostia-3-title = Passer le barrage
lesson-ostia-3-idea = Tu ne peux toujours pas te poser sur un barrage ennemi. Mais ici, tu peux le franchir.
lesson-ostia-3-task = Avec les trois dés, mène un pion sur l’étoile.
lesson-ostia-3-done = Un barrage arrête peu. Plusieurs à la suite sont durs à franchir.
lesson-tabula-1-title = Deux rangées
lesson-tabula-1-idea = Un 3 fait entrer un pion sur la case 3, etc. Aucun ne dépasse la case 12 avant que tous soient entrés. On peut franchir les barrages.
lesson-tabula-1-task = Atteins l’étoile. De quel dé peux-tu te passer ?
lesson-tabula-1-done = La route suit une rangée, et revient par l’autre jusqu’à la case 24.
lesson-tabula-2-title = Plus vite à la maison
lesson-tabula-2-idea = Ta maison va de la case 19 à la case 24. Un 1 sort un pion de la case 24, un 2 de la case 23, et ainsi de suite.
lesson-tabula-2-task = Mène les trois pions sur l’étoile, et gagne.
lesson-tabula-2-done = Ici, tu peux aussi utiliser un dé pour avancer dans ta maison, au lieu de sortir.
lesson-tabula-3-title = Le lancer de Zénon
lesson-tabula-3-idea = Un poème d’Agathias raconte que l’empereur Zénon fit 2, 5 et 6. Tu as ses pions, selon la lecture habituelle du poème.
lesson-tabula-3-task = Trouve la seule façon de jouer les trois dés.
lesson-tabula-3-done = Compte les anneaux : huit pions de Zénon sont isolés, comme le dit le poème. Même un empereur obéit aux dés.

## Why a try is wrong. $places is a square, "point 8", or a list of them.

miss-reach = Aucun de tes pions n’est arrivé sur { $places }.
miss-block = Pour un barrage, il faut deux de tes pions sur { $places }.
miss-leave =
    { $count ->
        [one] Il reste { $count } pion sur { $places }.
       *[other] Il reste { $count } pions sur { $places }.
    }
miss-capture =
    { $count ->
        [0] Ce coup ne ferme aucun piège. Un seul ennemi doit être entre deux de tes soldats.
        [one] Cela ne capture qu’un soldat. Tu peux faire mieux.
       *[other] Cela ne capture que { $count } soldats. Tu peux faire mieux.
    }
miss-pair = Le soldat sur { $places } a un ami à côté de lui. On ne piège pas une paire sur sa ligne.
miss-edge = Derrière { $places }, il n’y a que le bord, et le bord n’aide pas.
miss-in-corner = Ce coup ne ferme aucun piège. Pour piéger un soldat dans un coin, occupe les deux cases à côté.
miss-by-corner = Ce coup ne ferme aucun piège. Ici, une case de coin peut être un côté du piège.
miss-dux = Le dux est encore libre du côté de { $places }.
miss-free = Ton soldat est toujours prisonnier. Piège un des gardes enchaînés à lui.
miss-hit = Tu n’as rien frappé. Un de tes dés doit mener pile sur le pion isolé.
miss-more-hits = Tu frappes, mais tu peux frapper davantage.
miss-threaten =
    { $count ->
        [0] De là, tu ne menaces personne. Va à côté d’un ennemi qu’un ami peut atteindre de l’autre côté.
       *[other] Cela ne menace qu’un soldat, et il peut s’enfuir.
    }
miss-home = Tes pions n’ont pas encore tous atteint la case 31.
miss-win = Ce coup ne gagne pas. Foncé peut encore s’en tirer.
miss-bear-off =
    Ce coup ne gagne pas. Il te reste { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    } à sortir.
miss-blot = Foncé pourrait maintenant te frapper sur { $places }, avec { $count } % des lancers.
miss-blots =
    Cela laisse { $count ->
        [one] { $count } pion seul
       *[other] { $count } pions seuls
    }, et non { $other }.
miss-cut = Aucun de tes barrages ne coupe la route de Foncé.
miss-wall = Tu n’as pas deux barrages côte à côte devant Foncé. Un mur tient plus longtemps qu’un seul barrage.
miss-risk = Foncé pourrait te frapper sur { $places }, avec { $count } % des lancers. Tu peux descendre à { $other } %.
miss-shut-in =
    { $count ->
        [one] Il reste 1 pion sur la case 1.
       *[other] Il reste { $count } pions sur la case 1.
    } Foncé peut barrer la sortie.
miss-clear =
    { $count ->
        [one] Il reste 1 pion sur la case 1.
       *[other] Il reste { $count } pions sur la case 1.
    } Tu peux en faire partir plus.
miss-run =
    { $count ->
        [one] Il manque 1 pas pour que tous soient à la maison.
       *[other] Il manque { $count } pas pour que tous soient à la maison.
    }
miss-lead = Il te reste { $count } pas, et { $other } à Foncé. Cela ne suffit pas pour passer en tête.
miss-escapes = Après { $move }, Foncé joue { $reply }, et le soldat sur { $places } s’échappe.
miss-defended = Après { $move }, Foncé a le temps de jouer { $reply }, et tu ne peux plus en gagner assez.

## Puzzles

puzzles-grade-1 = Facile
puzzles-grade-2 = Moyen
puzzles-grade-3 = Difficile
puzzle-title = Défi { $number }
puzzle-gain =
    { $count ->
        [one] Gagne un soldat
       *[other] Gagne { $count } soldats
    } { $moves ->
        [one] en un coup.
       *[other] en { $moves } coups.
    }
puzzle-side = Tu joues les pions clairs.
puzzle-gain-note = Les soldats que tu perds sont déduits.
puzzle-win =
    { $moves ->
        [one] Gagne la partie en un coup.
       *[other] Gagne la partie en { $moves } coups.
    }
mistake-title = De ta partie
mistake-played = Ici, tu as joué { $move }, et il y avait mieux. Dans les défis, tu as toujours les pions clairs.
mistakes-title = Apprends de tes erreurs
mistakes-left =
    { $count ->
        [0] Tous résolus
        [one] 1 à résoudre
       *[other] { $count } à résoudre
    }
mistakes-made =
    { $count ->
        [one] 1 défi tiré de cette partie
       *[other] { $count } défis tirés de cette partie
    }
mistakes-kept = Les { $count } derniers sont gardés
puzzle-safe = Joue pour qu’on ne puisse pas te frapper, quels que soient les dés.
puzzle-best = Trouve le meilleur coup avec ces dés.
puzzle-chances = Avec ton coup, tu gagnes environ { $own } des parties. Avec le meilleur, { $best }.
daily-note = Le même pour tous, de l’un des deux jeux
daily-done = Réussi aujourd’hui
daily-days =
    Déjà { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
daily-share = Partager
daily-result =
    { $count ->
        [one] Réussi du premier coup !
       *[other] Réussi en { $count } essais.
    }
daily-result-helped =
    { $count ->
        [one] Réussi du premier coup,
       *[other] Réussi en { $count } essais,
    } { $hints ->
        [one] avec un indice.
       *[other] avec { $hints } indices.
    }
puzzles-next = Défi suivant
puzzles-fitting = Plus tu progresses, plus ils sont difficiles.
puzzles-rating = Ton classement aux défis
puzzles-rating-guess = Une première estimation
puzzles-rating-is = Ton classement : { $rating }
puzzles-rating-finding = On cherche ton niveau
puzzles-tried = Défis essayés : { $tried } sur { $count }
puzzles-guess-note = Tes premiers défis nous aident à trouver ceux qui te vont, alors le nombre bouge beaucoup au début. Prends un indice quand tu veux.
puzzles-rating-note = Ton classement monte si tu réussis un nouveau défi du premier coup, sans indice. Sinon il baisse, et le défi revient plus tard.
puzzles-in-class = Tant que cet appareil est dans une classe, il n’y a pas de classement aux défis.
puzzles-all-tried = Tu les as tous essayés ! Maintenant, ils reviennent.
puzzles-too-hard = Trop dur
puzzles-put-off = Ce n’est pas grave. Tu pourras réessayer ce défi plus tard.
puzzles-passed-over = Le défi précédent a baissé ton classement de { $count }. Il reviendra plus tard.
puzzles-second-chance = Deuxième chance
puzzles-solved-before = Déjà réussi
puzzles-missed = manqué
puzzles-due =
    { $count ->
        [one] { $count } défi que tu as manqué
       *[other] { $count } défis que tu as manqués
    }
puzzles-more = En voir plus
run-title = Course de trois minutes
run-invitation = Combien peux-tu en réussir ?
run-rules =
    Réussis le plus de défis possible. Ils sont d’abord faciles, puis de plus en plus durs.
    Un mauvais coup ou « Trop dur » coûte { $seconds } secondes.
    Si tu changes d’appli ou d’onglet, le chrono t’attend.
run-start = Commencer
run-again = Nouvelle course
run-pause = Pause
run-paused = En pause
run-go-on = Continuer
run-time-left = Temps restant : { $time }
run-solved =
    { $count ->
        [one] réussi
       *[other] réussis
    }
run-missed = Pas tout à fait. Tu perds { $seconds } secondes.
run-loading = Le défi suivant arrive. Le chrono attend.
run-over = Le temps est écoulé !
run-last = Ta dernière course
run-best = Ton record : { $count }
run-new-best = C’est ton nouveau record !
run-look-again = Revois un défi, sans chrono :
themes-title = Travaille un thème
themes-note = Les barres montrent combien tu en as réussi du premier coup ces derniers temps.
theme-is-weak = À travailler
theme-is-strong = Ton point fort
theme-title = Thème
theme-named = Le thème est « { $name } ». { $idea }
theme-all = Tous les défis
theme-double-trap = Double piège
theme-double-trap-idea = Un seul coup ferme plusieurs pièges.
theme-right-capture = La bonne capture
theme-right-capture-idea = Capture sans que Foncé puisse reprendre un soldat.
theme-chain = Capturer et continuer
theme-chain-idea = La première capture n’est que le début.
theme-fork = Deux menaces
theme-fork-idea = Menace deux soldats à la fois. Foncé ne peut pas tout parer.
theme-hunt = La chasse
theme-hunt-idea = Menace un soldat. Quoi que fasse Foncé, il y perd.
theme-quiet-move = Le coup tranquille
theme-quiet-move-idea = Le premier coup ne prend rien et ne menace rien de nouveau. Il prépare.
theme-luring = L’appât
theme-luring-idea = Offre un soldat. Celui qui le prend tombe dans un piège.
theme-rescue = Le sauvetage
theme-rescue-idea = Un de tes pions est en danger. Après le bon coup, plus aucun.
theme-shutting-out = Fermer la porte
theme-shutting-out-idea = Ensuite, Foncé ne peut plus jouer, quels que soient les dés.
theme-hit = La frappe
theme-hit-idea = Renvoie un pion foncé au départ.
theme-block = Le barrage
theme-block-idea = Fais un barrage là où Foncé doit encore passer.
theme-safety = Rester à l’abri
theme-safety-idea = Avance sans rien laisser qu’un lancer puisse frapper.
theme-bold-play = Jouer avec audace
theme-bold-play-idea = Le meilleur coup laisse un pion qui peut être frappé. Le risque en vaut la peine.

## Hints, and why a move is good

hint-thinking = Le coach réfléchit…
hint-piece = Regarde ton pion sur { $place }. Appuie encore sur Indice pour voir le coup.
hint-clue = Ton pion sur { $place } a un bon coup.
hint-clue-wait = Commence par un pion de la réserve.
hint-clue-bar = Commence par le pion renvoyé.
hint-no-clue = Il y a un bon coup ici.
hint-again = Appuie encore sur Indice pour voir le coup.
hint-one-way = Un bon coup : { $move }.
hint-rival = Tout autre coup est moins bon.
hint-best = Le mieux : { $move }.
hint-undo-first = Annule d’abord tes déplacements.
hint-failed = Le coach n’a pas pu démarrer. Réessaie.
why-wins =
    Ce coup gagne la partie { $count ->
        [one] tout de suite
       *[other] en { $count } coups
    }.
why-only = Il n’y a pas d’autre coup.
why-gains =
    Cela devrait gagner { $count ->
        [one] un soldat
       *[other] { $count } soldats
    } en { $other ->
        [one] { $other } coup
       *[other] { $other } coups
    }.
why-bears-off =
    Cela sort { $count ->
        [one] un pion
       *[other] { $count } pions
    } de plus.
why-blocks = Cela laisse un barrage sur leur route, sur { $places }.
why-captures =
    { $count ->
        [one] Cela capture le soldat sur { $places }.
       *[other] Cela capture { $count } soldats.
    }
why-holds =
    Cela emprisonne { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }.
why-threatens =
    { $count ->
        [one] Cela menace le pion sur { $places }.
       *[other] Cela menace les pions sur { $places }.
    }
why-releases =
    Cela libère { $count ->
        [one] le prisonnier
       *[other] les prisonniers
    } sur { $places }.
why-saves =
    Cela sauve { $count ->
        [one] le pion
       *[other] les pions
    } sur { $places }, que { $side } menace.
why-parries = Cela empêche { $side } de gagner un soldat avec { $reply }.
why-crosses = Cela mène un pion après le milieu, ce qui peut bientôt décider. Tu en auras { $count }, et { $side } { $other }.
why-besieges = Cela serre le dux sur { $places }. Côtés encore libres : { $count }.
why-guards =
    Cela protège { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }, où { $side } a un demi-piège.
why-prepares = Cela prépare { $next }, qui menacerait { $places }.
why-half-traps = Cela tend un demi-piège sur { $places }. Un soldat de l’autre côté le fermerait.
why-shuts-in =
    Cela enferme { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }, sans case où aller.
why-frees =
    Cela dégage { $count ->
        [one] le soldat coincé
       *[other] les soldats coincés
    } sur { $places }.
why-screens =
    Cela empêche { $side } d’atteindre les deux côtés de { $count ->
        [one] ton soldat
       *[other] tes soldats
    } sur { $places }.
why-aims =
    Cela vise { $places }. Tu pourras atteindre les deux côtés de { $count ->
        [one] ce soldat
       *[other] ces soldats
    }.
why-cramps = Cela réduit les coups possibles de { $side } de { $other } à { $count }.
why-supports =
    Cela donne un ami { $count ->
        [one] au soldat isolé
       *[other] aux soldats isolés
    } sur { $places }.
why-ground = Cela donne plus de place à ton armée : { $count } cases, au lieu de { $other }.
why-room = Cela ouvre des lignes à ton armée : { $count } coups possibles, au lieu de { $other }.
why-shields =
    Cela met { $count ->
        [one] ton soldat
       *[other] tes soldats
    } sur { $places } à l’abri. Les amis ou le bord empêcheront tout piège.
why-hunts =
    Cela s’approche { $count ->
        [one] du soldat isolé
       *[other] des soldats isolés
    } sur { $places }.
why-forestalls = Cela réduit de { $other } à { $count } les coups par lesquels { $side } peut menacer.
why-builds-up = Cela prépare une attaque. Tu auras { $count } façons de menacer, au lieu de { $other }.
why-middle = Cela prend le centre, sur { $places }. De là, un soldat peut aider de tous les côtés.
why-joins = Cela rapproche du combat le soldat sur { $places }. Pas jusqu’à l’ennemi : { $count }, au lieu de { $other }.
why-takes-off =
    Cela sort { $count ->
        [one] un pion
       *[other] { $count } pions
    }.
why-makes-block = Cela fait un barrage sur { $places }, devant { $count } des pions de { $side }.
why-keeps-block = Cela garde ton barrage sur { $places }, devant { $count } des pions de { $side }.
why-stays = Cela garde { $count } pions sur { $places }, pour que ton barrage dure.
why-lets-run = Cela laisse courir { $side }, qui devra ouvrir plus tôt le barrage sur { $places }. Tes barrages sur sa route : { $count }, au lieu de { $other }.
why-safe = Cela ne laisse rien que { $side } puisse frapper, quel que soit le lancer.
why-rescues = Cela met ton pion sur { $places } à l’abri. { $count } % des lancers pourraient le frapper maintenant.
why-low-risk = Cela limite le risque : { $side } pourra frapper avec { $count } % des lancers.
why-small-stake = Tu risques peu : aucun pion après { $places } ne peut être renvoyé.
why-hinders = Cela gêne { $side } : { $count } % de ses lancers ne pourront pas être joués en entier.
why-enters =
    Cela fait entrer { $count ->
        [one] un pion
       *[other] { $count } pions
    }. Encore en réserve : { $other }.
why-holds-back =
    Garde { $count ->
        [one] un pion
       *[other] { $count } pions
    } en réserve : on n’y risque rien.
why-opens-gate = Cela fait entrer ton dernier pion en réserve, et tu peux passer { $places }.
why-spare-moves = Cela te garde des coups en réserve. Avec { $count } % de tes prochains lancers, ton barrage sur { $places } peut rester.
why-takes-aim = Cela vise une frappe. Si { $side } ne bouge pas, { $count } % de tes prochains lancers frappent.
why-builds = Cela prépare un barrage : { $count } % de tes prochains lancers pourraient en faire un nouveau.
why-slips-past = Cela te rend plus dur à enfermer. { $side } pourra te faire un nouveau barrage avec { $count } % des lancers.
why-stays-free = Cela te garde mobile : { $count } % de tes prochains lancers peuvent être joués en entier.
why-few-blots = Cela garde tes pions groupés. Isolés sur la route de { $side } : { $count }.
why-heads-home = Cela presse tes derniers pions vers la maison. Pas avant qu’ils y soient tous : { $count }.
why-fastest = Cela tire le plus de pas de ce lancer. Pas restants : { $count }.
why-brings-up =
    Cela fait avancer { $count ->
        [one] un pion
       *[other] { $count } pions
    } depuis { $places }, ta case la plus en retard.
why-waits = Cela laisse un pion à l’affût sur { $places }, derrière { $count } des pions de { $side }.
why-closes-ranks = Cela garde proches les pions hors de la maison, entre { $places }, où ils peuvent s’aider.
why-unclear = Le coach le préfère, sans raison simple.
why-hits = Cela frappe sur { $places }.

## What is wrong with $move. $side is the opponent, and $reply is its answer.

fault-loses-game =
    Après { $move }, { $side } peut jouer { $reply } et gagner { $count ->
        [one] tout de suite
       *[other] en { $count } coups
    }.
fault-misses-win =
    { $move } rate une victoire en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
fault-taken =
    Après { $move }, { $side } peut jouer { $reply } et capturer { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }.
fault-held =
    Après { $move }, { $side } peut jouer { $reply } et emprisonner { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }.
fault-loses =
    Après { $move }, { $side } peut jouer { $reply } et devrait gagner { $count ->
        [one] un soldat
       *[other] { $count } soldats
    } en { $other ->
        [one] { $other } coup
       *[other] { $other } coups
    }.
fault-misses-capture =
    { $move } rate l’occasion de piéger { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }.
fault-misses-gain =
    { $move } rate un moyen de gagner { $count ->
        [one] un soldat
       *[other] { $count } soldats
    } en { $other ->
        [one] { $other } coup
       *[other] { $other } coups
    }.
fault-exposed =
    Après { $move }, { $side } pourrait piéger { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }.
fault-threatened = Après { $move }, { $side } peut jouer { $reply } et menacer { $places }.
fault-misses-threat = { $move } rate l’occasion de menacer { $places }.
fault-half-trapped = { $move } laisse { $places } à moitié dans un piège, avec un ennemi d’un côté et un vide de l’autre.
fault-loose =
    { $move } laisse { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places } sans ami à côté.
fault-cramped = { $move } laisse { $count } coups possibles à l’armée. Le meilleur coup en laisse { $other }.
fault-roomy = Après { $move }, { $side } a { $count } coups possibles. Après le meilleur coup, seulement { $other }.
fault-ground = Les pions après le milieu peuvent bientôt décider. { $move } en laisse { $count }, et le meilleur coup { $other }.
fault-bears-off =
    { $move } sort { $count ->
        [one] un pion
       *[other] { $count } pions
    } de moins que possible.
fault-misses-hit = { $move } rate la frappe sur { $places }.
fault-risk = Après { $move }, { $side } peut frapper avec { $count } % des lancers. Après le meilleur coup, avec { $other } %.
fault-stake = Après { $move }, { $side } peut frapper sur { $places } avec { $count } % des lancers. Le meilleur coup ne risque aucun pion aussi avancé.
fault-frees = Après { $move }, { $side } ne peut pas utiliser tous ses dés dans { $count } % des lancers. Après le meilleur coup, dans { $other } %.
fault-stuck-side = Ainsi, { $side } se gêne lui-même.
fault-stuck = Après { $move }, ce camp ne pourrait pas jouer en entier { $count } % de ses lancers suivants. Après le meilleur coup, { $other } %.
fault-no-block = { $move } ne laisse pas de barrage sur { $places }, où { $side } doit encore passer.
fault-loosens = { $move } laisse { $count } pions sur { $places }, où ils retiennent l’adversaire. Le meilleur coup y en garde { $other }.
fault-opens = Après { $move }, il faudrait ouvrir le barrage sur { $places } dans { $count } % des lancers suivants. Après le meilleur coup, dans { $other } %.
fault-hurries = { $move } use { $count } pas de plus que le meilleur coup, donc le barrage sur { $places } devra s’ouvrir plus tôt.
fault-idle-blocks =
    Le barrage sur { $places } retient déjà tous les pions de { $side }. { $move } immobilise des pions dans { $count ->
        [one] un barrage
       *[other] { $count } barrages
    } de plus, et le meilleur coup dans { $other }.
fault-stand-off =
    { $side } ne quitte le barrage sur { $places } que s’il doit jouer. { $move } laisse { $count ->
        [one] un barrage
       *[other] { $count } barrages
    } sur sa route, et { $side } peut attendre. Le meilleur coup en laisse { $other }.
fault-no-aim = Après { $move }, on pourrait frapper avec { $count } % des lancers suivants, si { $side } ne bougeait pas. Après le meilleur coup, avec { $other } %.
fault-no-builders = Après { $move }, on pourrait faire un nouveau barrage devant { $side } avec { $count } % des lancers suivants. Après le meilleur coup, avec { $other } %.
fault-cut-off = Après { $move }, { $side } peut retenir un pion par un nouveau barrage avec { $count } % des lancers. Après le meilleur coup, avec { $other } %.
fault-gate = { $move } en laisse { $count } en réserve, et aucun pion ne peut passer { $places } avant que tous soient entrés. Le meilleur coup en laisse { $other }.
fault-blots =
    { $move } laisse { $count ->
        [one] un pion isolé
       *[other] { $count } pions isolés
    } sur la route de { $side }, en danger plus tard. Le meilleur coup en laisse { $other }.
fault-not-home = { $move } dépense des pas dans la maison. Il reste { $count } pas avant que tous y soient, et { $other } après le meilleur coup.
fault-slow = Après { $move }, il reste { $count } pas à faire. Après le meilleur coup, { $other }.
fault-behind =
    { $move } laisse { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    } en arrière sur { $places }. Le meilleur coup en laisse { $other }.
fault-unclear = Le coach trouve { $move } moins bon, mais n’a pas de raison simple.

## Pieces in danger

dangers-none = Aucun pion n’est en danger.
dangers-threatened = { $side } pourrait perdre : { $places }.
dangers-chances = { $side } risque d’être frappé au prochain lancer : { $places }.
dangers-chance = { $place }, { $ways } fois sur { $throws }

## The best moves of a position

button-to-game = Retour à la partie
ranking-bar = Qui mène : { $side } a { $share } de la barre
ranking-soldiers = Avance de { $side }, en soldats
ranking-chances = Chances de victoire de { $side }, environ
ranking-win = gagne en { $count }
ranking-loss = perd en { $count }
ranking-nothing = Il n’y a aucun coup à jouer ici.
ranking-pass = aucun coup

## The review of a game

review-title = Bilan de la partie
review-working = Examen du coup { $number } sur { $count }…
review-graph = Un graphique qui montre qui menait. Il est décrit en mots plus bas.
review-in-words = Le graphique en mots
review-stretch-ahead = Coups { $first } à { $last } : { $side } menait.
review-stretch-level = Coups { $first } à { $last } : à peu près à égalité.
review-accuracy = Précision
review-inaccuracy-count = Petites erreurs
review-mistake-count = Erreurs
review-blunder-count = Gaffes
review-next = Erreur suivante
review-report = Rapport
review-no-slips = Aucune erreur
review-tools = Outils
review-to-board = Retour au plateau
review-coming = Coup suivant :
review-made = Dernier coup :
review-moments = Les coups qui ont le plus compté
review-accuracy-note = La précision compte aussi les pertes trop petites pour être marquées.
review-clean-own = Aucun de tes coups n’était assez mauvais pour être marqué. Les petites pertes s’ajoutent, et la précision les compte.
review-clean = Aucun coup n’était assez mauvais pour être marqué. Les petites pertes s’ajoutent, et la précision les compte.
review-move = Coup { $number } : { $name }
review-better = Mieux : { $move }
review-key = La flèche verte pleine est le meilleur coup. La rouge en pointillé est le coup joué.
review-again = Réessayer
turning-title = Le tournant
turning-move = La partie a tourné contre { $own } au coup { $count }.
turning-stretch = La partie a échappé à { $own } entre le coup { $count } et le coup { $other }.
turning-bad-roll = La partie a tourné au coup { $count }, sur un mauvais lancer de { $own }.
turning-good-roll = La partie a tourné au coup { $count }, sur un lancer chanceux de { $side }.
turning-gave-up = { $own } a abandonné après le coup { $count }, avant que la partie ne tourne. Cela valait la peine de continuer.
turning-start = { $own } était loin derrière dès le premier coup, et n’est jamais revenu.
turning-costliest = Le coup { $number } a coûté le plus.
turning-go = Aller au coup { $number }
lost-soldiers =
    { $own } a perdu { $count ->
        [one] le soldat
       *[other] les soldats
    } sur { $places }.
lost-trade = Soldats perdus : { $count }. Soldats capturés : { $other }.
lost-room = Les coups possibles de l’armée sont passés de { $other } à { $count }.
lost-middle = Les pions après le milieu ont décidé : { $count } contre { $other }.
lost-dux = Le dux a ensuite été enfermé.
lost-chances = Les chances de { $own } sont passées d’environ { $other } % à { $count } %.
lost-by-plays = Les chances de gagner sont passées d’environ { $other } % à { $count } %, surtout à cause des coups.
lost-by-dice = Les chances de gagner sont passées d’environ { $other } % à { $count } %, surtout à cause des dés.
lost-hits =
    { $count ->
        [one] Un pion a été frappé
       *[other] { $count } pions ont été frappés
    }. Pas perdus : { $other }.
lost-dice = Pas lancés qui n’ont pas pu être joués : { $count }.
lost-title = Terrain perdu, après le coup { $number }
lost-ground = { $own } avait tenu { $other } cases, et n’en tenait plus que { $count }. Les cases perdues sont hachurées.
lost-key = Tu tiens une case si tu es dessus, ou plus près d’elle que l’ennemi.
lost-road = { $own } a été frappé sur { $places }. Ce pion a perdu toute la route hachurée.
lost-way = Le barrage sur { $places } a fermé la route hachurée à { $count } des pions de { $own }.
review-luck-title = Chance ou talent ?
review-player = Joueur
review-luck = Dû aux dés
review-skill = Dû aux erreurs
review-luck-note = Chaque nombre additionne toutes les hausses et les baisses des chances de gagner, et peut donc dépasser 100. Ce sont les estimations du coach.
review-by-luck = Les dés ont plus compté que les coups. Ils ont aidé { $side }.
review-by-skill = Les coups ont plus compté que les dés. { $side } a mieux joué.

## History. Keep every fact as it is, and add none.

history-known = Ce que l’on sait
history-guessed = Ce que l’on suppose
history-modern = Ce qui est moderne
history-sources = Sources
history-latrunculi-intro = Son nom veut dire « le jeu des petits soldats », ou des mercenaires. On y jouait dans tout le monde romain.
history-latrunculi-known = Aucune règle complète ne nous est parvenue, mais les auteurs romains nous donnent quatre indices : un plateau quadrillé, deux couleurs, des déplacements en ligne droite et la capture entre deux ennemis.
history-latrunculi-capture = Le piège d’Ovide : un pion entre deux ennemis.
history-latrunculi-varro = « … comme sur le plateau où l’on joue aux latrunculi. » Varron décrit un tableau de mots, disposés en rangées et en colonnes.
history-latrunculi-ars = « … quand un pion succombe à deux ennemis. »
history-latrunculi-tristia = « … comment le soldat de l’autre couleur marche en ligne droite, quand un pion pris au milieu succombe à deux ennemis. »
history-martial = « Sur cette face, on compte le dé avec deux fois six points. Sur celle-là, un pion de l’autre couleur succombe à deux ennemis. » Celui qui parle est un plateau, avec un jeu sur chaque face.
history-latrunculi-stories = Sénèque raconte que Julius Canus fut appelé à la mort au milieu d’une partie, et qu’il fit d’abord constater qu’il avait un pion d’avance. La description la plus complète se trouve dans un poème à la gloire d’un joueur nommé Pison.
history-finds = Découvertes
history-dates = Dates
history-latrunculi-dates =
    Vers 50 apr. J.-C. : Le plateau de Stanway est enterré.
    Quatrième siècle : Le plateau de Poprad date de cette époque.
    1960 : Bell publie ses règles.
    1996 : Le plateau de Stanway est découvert.
    2005 : La tombe de Poprad est découverte.
history-scripta-dates =
    Vers le premier siècle av. J.-C. : Les premières traces du jeu.
    Antiquité tardive : On y joue toujours.
    Époque moderne : Murray et Austin en proposent des règles.
find-stanway = Stanway
find-poprad = Poprad
find-rome = Rome, Ostie
find-timgad = Timgad
find-qustul = Qustul
drawing-map = Un dessin des lieux où les plateaux de cette page ont été trouvés.
drawing-stanway = Un dessin d’un plateau pliant aux pions bleus et blancs, comme à Stanway. Leur nombre et leur place sont inventés.
drawing-poprad = Un dessin d’un plateau en bois de 17 sur 18, comme à Poprad.
drawing-qustul = Un dessin de ce qui accompagnait le plateau de Qustul. Les formes et les couleurs sont inventées.
drawing-ostia = Un dessin : les lettres d’Ostie, sur notre plateau.
drawing-inscription = Un dessin : les mots d’un plateau romain, sur le nôtre.
history-play-stanway = Jouer blanc contre bleu
history-play-largest = Jouer sur notre plus grand plateau, 10 sur 12
history-play-qustul = Jouer avec 15 pions chacun
history-latrunculi-finds =
    À Stanway, près de Colchester, un plateau pliant a été enterré vers 50 après J.-C. On l’a retrouvé en 1996, avec des pions de verre bleus et blancs, et sans dés.
    À Poprad, en Slovaquie, une tombe découverte en 2005 contenait un plateau en bois de 17 sur 18, datant du quatrième siècle.
    Les plateaux retrouvés sont de tailles très variées.
history-latrunculi-guessed =
    Le jeu vient peut-être de jeux plus anciens de Grèce ou du Proche-Orient.
    Personne ne sait avec certitude à quel jeu servaient les plateaux de Stanway et de Poprad.
    Les spécialistes ne sont pas d’accord sur les règles. Pour Schädler et le projet Locus Ludi, on pose les pions à tour de rôle et on les déplace d’un pas. Bell ajoute un dux qui saute. Kowalski utilise 12 cases sur 8, des pions qui glissent et un roi.
history-latrunculi-modern =
    Dans nos règles, les pions glissent. Elles suivent celles de Jaques of London et sont proches de celles du musée Quintana.
    Notre dux est une règle moderne.
    La limite de coups sans capture vient de nous.
history-latrunculi-start = Les armées au départ, dans notre jeu. Les Romains ne nous ont pas dit comment ils plaçaient les leurs.
history-latrunculi-sources = Les découvertes et les règles des spécialistes sont tirées de textes modernes. Les traductions sont les nôtres.
history-scripta-intro = Son nom veut dire « le jeu des douze lignes », ou des douze marques. On y a joué du premier siècle avant J.-C. environ jusqu’à l’Antiquité tardive.
history-scripta-known = Des plateaux ont été gravés dans les dallages, de Rome à la Grande-Bretagne et à l’Afrique du Nord. Sur beaucoup d’entre eux, les 36 cases forment six mots de six lettres.
history-scripta-spelling = L’orthographe est celle du latin de tous les jours. OCCEST veut dire « hoc est », DALOCV « da locum », ABEMVS INCENA « habemus in cena » et PAONEM « pavonem ».
history-scripta-stories = Cicéron parle de l’habileté à ce jeu. Quintilien raconte que Scaevola perdit une partie, la repassa tout entière de mémoire et retrouva le coup où il s’était trompé.
history-scripta-finds =
    À Qustul, en Nubie, on a trouvé un plateau avec deux séries de 15 pions, cinq dés et une tour à dés.
    Sur un plateau d’Ostie, les cases sont marquées par des lettres.
history-scripta-guessed =
    Les lettres du plateau d’Ostie semblent montrer le trajet des pions.
    Ce jeu est un ancêtre ou un cousin du backgammon. Les spécialistes en débattent.
    Chez Murray et Austin, les pions partent hors du plateau, entrent par la rangée du milieu et peuvent franchir les barrages.
history-scripta-modern =
    Nos règles suivent celles de Jaques of London. Le départ commun sur la case 1 est moderne.
    La règle du barrage infranchissable l’est aussi, tout comme la façon de jouer Alea.
    Les parties avec moins de pions sont notre idée.
history-scripta-start = Un barrage infranchissable : une règle moderne.
history-scripta-sources = Le CIL est le Corpus Inscriptionum Latinarum, le grand recueil des inscriptions latines. Les plateaux, les découvertes et les règles des spécialistes sont tirés de textes modernes. Les traductions sont les nôtres.
compare-title = Les règles modernes, côte à côte
compare-intro = Aucune règle romaine complète ne nous est parvenue. Chaque façon de jouer est donc une reconstitution : quelques indices anciens, et ce qu’un auteur moderne a ajouté. Aucune n’est le jeu antique.
compare-ancient = Ce que disent les textes et objets antiques
compare-latrunculi-questions =
    Le début
    Se déplacer
    Capturer
    Un chef
compare-latrunculi-ancient =
    Un plateau à cases, et deux couleurs. Il y a des plateaux de toutes tailles.
    En ligne droite.
    Un pion est perdu entre deux ennemis.
    Aucun texte antique que nous connaissons ne donne au jeu un dux comme pion.
compare-latrunculi =
    Deux rangées pleines chacun, sur 8 cases par 8.
    Aussi loin qu’on veut.
    Tout de suite. Le coin est sûr.
    Seulement si tu le choisis.
compare-piso =
    Chacun place 20 pions à tour de rôle, sur 8 cases par 8.
    Une case, sans va-et-vient.
    Tout de suite, même dans un coin.
    Aucun.
compare-seneca =
    Comme à Pison.
    Une case, ou des sauts par-dessus les amis.
    Un pion piégé reste prisonnier un tour, et peut être sauvé.
    Aucun.
compare-bell =
    Chacun place 17 pions deux par deux, sur 7 cases par 8.
    Une case.
    Tout de suite, puis le pion rejoue. Les coins aident.
    Un dux qui saute les ennemis.
compare-kowalski =
    Une rangée pleine chacun, sur 8 cases par 12.
    Aussi loin qu’on veut.
    Tout de suite, même dans un coin.
    Un dux qui ne doit pas être enfermé.
compare-scripta-questions =
    Les pions
    La route
    Les barrages
compare-scripta-ancient =
    Un plateau de Qustul a été trouvé avec deux séries de 15 pions, et des dés.
    Beaucoup de plateaux ont 36 cases. Les lettres de celui d’Ostie semblent montrer le chemin.
    Aucune règle complète ne reste. Un poème d’Agathias (Anthologie grecque 9.482) décrit un lancer du jeu plus tardif, Tabula.
compare-scripta =
    Les deux camps partent de la case 1.
    Trois rangées, en forme de S.
    On ne franchit pas un barrage.
compare-ostia =
    Ils attendent en réserve. Tous doivent entrer avant qu’un seul dépasse la case 12.
    La rangée du milieu, celle du haut, puis celle du bas.
    On peut franchir un barrage.
compare-tabula =
    Comme à Ostie.
    Deux rangées, avec 24 cases.
    On peut franchir un barrage.
compare-sources = Le projet Locus Ludi est dirigé par Véronique Dasen, avec Ulrich Schädler. Les règles de R. C. Bell datent de 1960. Ostie suit R. G. Austin et H. J. R. Murray. Nous tenons tout cela de résumés et d’autres programmes, pas des livres eux-mêmes.

## The roads to Rome. Keep every fact of a find as it is, and add none.

road-title = La route de Rome
road-intro = Gagne à cinq étapes pour arriver à Rome. Tu peux aller à n’importe quelle étape quand tu veux.
road-is-story = La route aussi est inventée, mais on a vraiment trouvé un plateau à chaque étape.
road-map = La carte
road-list = Les étapes, en liste
stop-number = Étape { $number } sur { $all }
stop-drawing = Un dessin. Les détails sont inventés.
stop-learnt = Tu as gagné le laurier de la leçon !
stop-feat = Fais-le ici contre { $name }, et joue jusqu’au bout. Pas besoin de gagner.
stop-head-start-counts = La victoire donne quand même son laurier.
stop-latrunculi-newstead-find = Newstead, en Écosse, était la Trimontium des Romains. On y a trouvé un morceau de plateau du premier ou du deuxième siècle, avec des pions en verre et en poterie réutilisée.
stop-latrunculi-vindolanda-find = Vindolanda était un fort juste au sud du mur d’Hadrien. Un plateau de pierre du troisième siècle s’y est cassé, et on l’a posé dans le sol d’un bâtiment derrière les thermes.
stop-latrunculi-stanway-find = À Stanway, près de Colchester, un plateau pliant a été enterré vers 50 après J.-C. On l’a retrouvé en 1996, avec des pions de verre bleus et blancs, et sans dés.
stop-latrunculi-poprad-find = À Poprad, en Slovaquie, on a découvert une tombe en 2005. Elle contenait un plateau en bois de 17 sur 18, du quatrième siècle.
stop-latrunculi-athens-find = À Athènes, des plateaux sont gravés dans les marches du Parthénon.
stop-latrunculi-rome-find = À Rome même, des plateaux sont gravés dans les marches de la basilique Julia.
stop-scripta-qustul-find = À Qustul, en Nubie, on a trouvé un plateau avec deux séries de 15 pions, cinq dés et une tour à dés.
stop-scripta-tripolis-find = À Tripolis du Méandre, en Turquie, on a trouvé un morceau de plateau en marbre. On l’a fait connaître en 2017.
stop-scripta-athens-find = À Athènes, plusieurs plateaux sont gravés dans le socle de la tour des Vents.
stop-scripta-timgad-find = Sur un plateau de Timgad, les 36 cases forment six mots de six lettres. Ils veulent dire : « Chasser, se baigner, jouer, rire : c’est ça, vivre. »
stop-scripta-ostia-find = Sur un plateau d’Ostie, les cases sont marquées par des lettres.
stop-scripta-rome-find = Sur un plateau de Rome, les 36 cases forment six mots de six lettres. Ils veulent dire : « Les Parthes sont tués, le Breton est vaincu. Jouez, Romains ! »
stop-guess-rules = Aucune règle romaine complète ne nous est parvenue : on ne peut que supposer comment on y jouait.
stop-guess-game = On ne peut que supposer à quel jeu il servait. C’était peut-être Latrunculi.
stop-guess-age = De telles gravures sont très difficiles à dater : on ne peut que supposer leur âge.
stop-guess-route = Elles semblent montrer le chemin des pions, mais c’est une supposition.
stop-latrunculi-newstead-rules = Une première partie courte.
stop-latrunculi-vindolanda-rules = Le même jeu, un peu plus long.
stop-latrunculi-poprad-rules = Une partie sur un plateau plus grand.
stop-latrunculi-rome-rules = Chaque camp a un chef, le dux, et perd s’il est enfermé.
stop-scripta-qustul-rules = Une première course courte, avec trois pions.
stop-scripta-tripolis-rules = La même course, avec quatre pions.
stop-scripta-timgad-rules = Alea, une façon moderne de jouer : à l’arrivée, tu peux avancer un pion au lieu d’en sortir un.
stop-scripta-rome-rules = Les deux camps partent ensemble de la première case.
stop-scholars = { $name } : des règles modernes { $after }, raccourcies.
arrival-title = Te voilà à Rome !
arrival-waits = Tes compagnons de route t’acclament. { $name }, la championne, t’attend pour jouer.
arrival-beaten = Tes compagnons de route t’acclament. Tu as même battu { $name }, la championne.
arrival-certificate = Ton diplôme
arrival-name = Le nom sur ton diplôme
arrival-print = Imprimer ton diplôme
arrival-deed = a atteint Rome en jouant à { $game }
arrival-deed-master = a atteint Rome et battu la championne { $name } à { $game }

## A pupil in a class

class-title = Tes activités
class-nickname = Ton pseudo
class-nickname-hint = Choisis un nom que ton professeur reconnaîtra.
class-nickname-taken = Ce nom est déjà pris ici. Si c’est toi, touche ton nom plus haut. Sinon, choisis-en un autre.
class-needs-name = Écris d’abord un nom.
class-someone-else = Quelqu’un d’autre
class-partner = À deux sur la tablette ? Le second pseudo
class-rival = Tu joues Clair. Qui joue Foncé ?
class-sure = Sûr ? Appuyer encore.
class-start = Commencer
class-go-on = Continuer : { $name }
class-new-pupil = Nouvel élève
class-new-pupil-sure = C’est le tour de quelqu’un d’autre ? Appuie encore.
class-leave = Quitter la classe
class-leave-sure = Vraiment quitter ? Appuie encore.
class-away = Tes activités t’attendent.
class-return = Retour à mes activités
class-finish = Finir et montrer ma carte
class-card = Bravo, { $name } !
class-card-most = Déjà du bon travail, { $name } !
class-card-some = C’est un début, { $name }.
class-card-none = Aucune activité n’est finie, { $name }.
class-done = Activités faites
class-tries = Essais
class-hints = Indices
class-card-hint = Montre ce code à ton professeur, qui le scannera.
class-card-paste = Ton professeur peut coller ce lien dans « Classes et résultats ».
class-card-code = Un code QR de tes résultats
class-card-link = La même chose en lien
class-bad-link = Un morceau de ce lien manque ou a changé. Redemande-le.
task-read = J’ai lu
task-page-read = Lis cette page jusqu’au bout.
task-page-history-latrunculi = L’histoire de Latrunculi
task-stop-page = { $place } : la découverte
task-stop-game = { $place } : partie contre { $name }
task-page-history-scripta = L’histoire de Duodecim Scripta
task-page-lab = Laboratoire des dés
task-page-lab-demand = Fais au moins { $count } lancers. Qu’est-ce qui sort le plus ?
task-page-hits = Laboratoire des dés : frapper
task-page-hits-demand = Où un pion isolé est-il le plus en sûreté ? Devine, puis fais au moins { $count } lancers.
task-page-compose = Écris ton plateau
task-page-compose-demand = Écris les six mots.
own-heading = De ton professeur
goal-latrunculi-capture =
    { $count ->
        [one] Capture un soldat.
       *[other] Capture { $count } soldats en un coup.
    }
goal-latrunculi-gain = Gagne un soldat en deux coups.
goal-latrunculi-threaten = Menace deux soldats à la fois.
goal-latrunculi-safe = Joue pour qu’aucun de tes soldats ne puisse être capturé.
goal-latrunculi-reach = Amène un soldat sur { $place }.
goal-latrunculi-win = Gagne la partie en un coup.
goal-scripta-capture =
    { $count ->
        [one] Frappe un pion foncé.
       *[other] Frappe { $count } pions foncés.
    }
goal-scripta-safe = Joue pour qu’aucun lancer ne puisse te frapper.
goal-scripta-reach = Amène un pion sur { $place }.
goal-scripta-block = Fais un barrage sur { $place }.
goal-scripta-win = Gagne la partie avec ce lancer.

## A pair's tablet in a tournament

seat-away = Ton tournoi t’attend.
seat-return = Retour à ma table
seat-pick = Cherchez vos noms, et touchez votre table.
seat-other = Pas notre table
seat-bell = Temps écoulé
seat-show = Montrer le résultat
seat-hint = Montrez ce code à votre professeur, ou dites-lui le résultat. Scannez ensuite le code de la ronde suivante.
seat-board = Retour au plateau
seat-leave = Quitter le tournoi

## For teachers

guide-teachers = Lire le guide pour les enseignants (en anglais)
teachers-intro = Pas de compte, rien à installer. Aucune donnée sur vos élèves ne quitte la classe.
teachers-planner = Préparer des activités
teachers-planner-hint = Choisissez des leçons, des défis et des parties. Vous obtenez un lien et un code QR.
teachers-results = Classes et résultats
teachers-results-hint = Gardez vos listes de noms, et scannez la carte de chaque élève.
teachers-print = À imprimer
teachers-print-hint = Plateaux avec pions, règles, défis et feuilles de partie.
teachers-plans = Séances de 40 minutes
teachers-tools = Pour les séances
planner-name = Un nom pour ces activités
planner-ready = Partir d’une série toute prête
planner-first = Premiers pas : { $game }
planner-add = Ajouter une activité
planner-choose = Choisir…
planner-games = Parties
planner-pages = À lire et à essayer
planner-stop = Ajouter une étape de la route de Rome
planner-own = Créer une activité depuis une position
planner-empty = Pas encore d’activité.
planner-replaced = Ta liste a été remplacée.
planner-full = Une série compte { $count } activités au plus.
planner-up = Monter : { $title }
planner-remove = Retirer : { $title }
planner-hints = Autoriser les indices
planner-undo = Autoriser à annuler un coup en partie
planner-dice = Les mêmes dés pour tous
planner-language = Langue des élèves
planner-language-own = Celle de chaque tablette
planner-share = Activités données le { $date }. Ne montrez ce code qu’à cette classe.
planner-give = À quelle classe donner « { $title } » ?
planner-give-hint = Chaque classe reçoit son propre code : ses résultats restent donc à part.
planner-give-new = Donner
planner-give-again = Donner à une autre classe
planner-collect = Ramasser les cartes
planner-code = Un code QR qui ouvre ces activités
planner-try = Essayer comme un élève
planner-private = Les tablettes n’ont pas accès à cette copie du jeu. Saisissez l’adresse à laquelle vos élèves l’ouvrent, ou faites-leur coller le lien dans « Ouvrir une partie ».
planner-address = Adresse du jeu
results-intro = Les noms et les résultats ne sont conservés que dans ce navigateur. Une sauvegarde les contient aussi.
results-scan = Scanner les cartes
results-stop = Éteindre la caméra
results-camera-refused = Cette page n’a pas le droit d’utiliser la caméra. Autorisez-la dans les réglages du navigateur, ou collez les liens.
results-no-camera = Aucune caméra n’a pu démarrer. Collez plutôt les liens.
results-camera-stopped = La caméra s’est arrêtée. Relancez-la, ou collez les liens.
results-reader-failed = Ce navigateur n’a pas pu lire de codes avec la caméra. Réessayez, ou collez les liens.
results-any-class = Chaque carte rejoint toute seule sa classe et ses activités.
results-no-list = Ajoutez les noms de cette classe pour voir qui manque.
results-cards =
    { $count ->
        [0] pas encore de carte
        [one] { $count } carte
       *[other] { $count } cartes
    }
results-in = cartes rendues : { $number } sur { $count }
results-to-match =
    { $count ->
        [one] { $count } nom à vérifier
       *[other] { $count } noms à vérifier
    }
results-missing = Il manque encore ({ $count }) : { $names }
results-all-in = Tout le monde est dans le tableau.
results-who = Qui est « { $name } » ?
results-likely = Sans doute
results-join = { $name } (réunir avec son autre carte)
results-new-pupil = Un nouvel élève : ajouter { $name } à la liste
results-not-listed = Un invité, qui n’est pas sur la liste
results-unmatched = « { $name } » (à identifier)
results-with-partner = Avec { $name }
results-partner-of = En binôme avec { $name }
results-played-against = A joué Foncé contre { $name }
results-correct = Corriger { $name }
results-tap-name = Touchez un nom pour corriger sa ligne.
results-correct-title = Corriger une ligne
results-correct-hint = Indiquez à qui correspond chaque nom. Deux cartes d’un même élève font une seule ligne, avec le meilleur résultat pour chaque activité.
results-card-of = La carte de { $name }
results-belongs = L’élève a scanné le mauvais code ? Déplacer la carte vers
results-move = Déplacer
results-remove-card = Retirer cette carte
results-wrong-class = Ces activités étaient-elles pour une autre classe ?
results-show-code = Montrer le code
results-give-again = Réutiliser ces activités
results-hardest = L’activité la plus dure était la { $number }, « { $title } ». Réussie du premier coup : { $share }.
results-at-once = { $number } sur { $count } du premier coup
results-played = { $number } sur { $count } jusqu’au bout
results-games-key = Pour les parties : 1 gagnée, ½ nulle, 0 perdue, ✕ abandonnée tout de suite, … pas finie.
results-task = Activité
results-workbook = Enregistrer pour un tableur
results-empty = Pas encore de résultat.
results-added = Maintenant dans le tableau : { $name }.
results-added-to = Maintenant dans { $where } : { $name }.
results-open = Ouvrir
results-older = Le tableau a déjà une carte plus récente de { $name }.
results-held = La carte de { $name } n’a pas pu être enregistrée. Elle ne restera là que jusqu’à la fermeture de cette page.
results-removed = Retiré : { $names }.
results-not-card = Ce n’est pas la carte d’un élève.
results-too-many = Cela fait { $count } liens. Collez-en { $most } au plus à la fois.
results-rejected-name = La carte de { $name } n’a pas été acceptée. { $why }
results-rejected-number = Le lien numéro { $number } n’a pas été accepté. { $why }
results-paste = Ou collez les liens des élèves
results-add = Ajouter
results-pupil = Élève
results-set = Série d’activités
results-tasks = Activités données
results-date = Date
results-given = Données le
results-handed-in = Rendues le
results-export = Enregistrer en CSV
results-remove = Retirer { $name }
results-clear = Supprimer ces activités et leurs résultats
mark-at-once = réussie du premier coup
mark-helped = réussie après essais ou indices
mark-tried = essayée, pas réussie
mark-skipped = passée
mark-not-reached = pas atteinte
mark-won = gagnée contre { $opponent } ; coups : { $count }
mark-drawn = nulle contre { $opponent } ; coups : { $count }
mark-lost = perdue contre { $opponent } ; coups : { $count }
mark-given-up = abandonnée tout de suite contre { $opponent } ; coups : { $count }
mark-unfinished = pas finie contre { $opponent } ; coups : { $count }
mark-computer = l’ordinateur { $number }
classes-title = Une classe et ses noms
classes-class = Classe
classes-none = Aucune classe
classes-add = Ajouter la classe
classes-first-names = Ajouter les noms
classes-edit = Modifier les noms
classes-name = Nom de la classe
classes-names = Noms des élèves
classes-hint = Collez-les depuis un tableur, ou tapez-en un par ligne. Ils restent sur cet appareil.
classes-count =
    { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
classes-too-many = Une liste peut avoir { $count } noms au plus. Retirez-en quelques-uns, puis réessayez.
classes-remove = Supprimer cette classe
classes-remove-sure = La supprimer, avec tous ses résultats ? Appuyez encore.
classes-new = Une nouvelle classe, comme 5e A
classes-name-taken = Vous avez déjà une classe « { $name } ». Utilisez-la, ou donnez un autre nom à la nouvelle.
classes-needs-name = Saisissez d’abord le nom de la classe.
classes-more-names = D’autres noms
classes-add-names =
    { $count ->
        [one] Ajouter { $count } nom
       *[other] Ajouter { $count } noms
    }
classes-gone = Ce n’est plus là. Cela a peut-être été supprimé dans un autre onglet.
classes-unfiled = Résultats encore sans classe
classes-which = De quelle classe s’agit-il ?
classes-which-old = Ces cartes viennent d’un code plus ancien, qui n’indique pas sa classe. Décochez celles d’une autre classe.
classes-which-unknown = Ces activités ont été données dans un autre navigateur, ou leur classe a été supprimée.
names-preview = Nom
names-check = Vérifiez les noms. Décochez les lignes qui ne sont pas des élèves.
names-check-columns = Vérifiez les noms. Décochez les lignes qui ne sont pas des élèves. Touchez une colonne pour l’utiliser dans le nom, ou pour la laisser de côté.
names-column = Colonne { $number }
names-by-cell = Un élève par cellule
names-heading-row = En-têtes : ligne { $number }
names-heading = En-têtes
names-title = Au-dessus des en-têtes
names-total = Un total
names-no-name = Pas de nom
names-known = Déjà sur la liste
names-open-quote = Un guillemet n’est pas fermé à la ligne { $number }. Vérifiez cette ligne.
names-rename = Nom { $number }
names-namesakes = Deux élèves ont le même nom. Ajoutez un nom de famille ou une lettre pour les distinguer.
names-removed = Ces noms ont été retirés de la liste. Leurs résultats sont conservés.
names-put-back = Remettre : { $name }
year-title = Fin de l’année scolaire
year-intro = Enregistrez vos classes dans un fichier, puis supprimez-les pour faire de la place à l’année suivante. Vous pouvez rouvrir le fichier à tout moment.
year-save = Enregistrer dans un fichier
year-saved = Le fichier est dans vos téléchargements. Vérifiez qu’il y est avant de supprimer quoi que ce soit.
year-remove = Les supprimer de ce navigateur
year-earlier = Ouvrir une année enregistrée
year-opened = Les classes et les tournois de ce fichier sont de retour.
year-reminder = Certains résultats sont sans sauvegarde depuis { $count } semaines. Un navigateur peut les perdre.
own-title = Votre propre activité
own-arrange = Placez les pièces. C’est à Clair de jouer.
own-use = Utiliser cette position
own-goal = Le but
own-place = Quelle case ?
own-question = Votre question aux élèves
own-die = Dé { $number }
own-light = Les élèves jouent Clair. Changez la position pour que Clair commence.
own-bad-place = Indiquez une case, comme d4 ou 8.
own-unsolvable = Aucun coup n’atteint ce but ici. Choisissez-en un autre, ou changez la position.
own-solvable =
    { $count ->
        [one] Il y a une solution : { $moves }
       *[other] Il y a { $count } solutions : { $moves }
    }
own-add = L’ajouter aux activités
own-full = Une série peut avoir { $most } activités, dont { $count } à vous. Retirez-en d’abord une.
print-button = Imprimer
print-intro = Chaque fiche tient sur du papier A4 ou Lettre, en noir et blanc. Pour obtenir un PDF, choisissez « Enregistrer au format PDF » dans la fenêtre d’impression.
print-board = Plateau et pions
print-rules = Règles en une page
print-puzzles = Défis : { $grade }
print-answers = Réponses : { $grade }
print-score = Feuille de partie
print-cut = Découpe les pions.
print-ruling = * Ici, les règles publiées ne disent rien, ou nous avons ajouté quelque chose.
print-name = Nom
print-answer = Réponse
print-or = ou
print-result = Résultat
print-score-latrunculi = Écris d’où part le pion et où il arrive, comme a2-a5. Placer un pion s’écrit wait-d4, et retirer un prisonnier d4-off.
print-score-scripta = Écris les dés, puis chaque dé avec son déplacement, comme 653 6:1-7 5:1-6 3:1-4. Au besoin, écris bar (barre), wait (réserve), off (sortie) et pass (tour passé).
worksheet-title = Fiche élève
worksheet-answers = Réponses
worksheet-open = Toute réponse bien justifiée.
worksheet-moves = Dessine ton coup avec une flèche.

## A tournament

tournament-title = Tournoi
tournament-hint = Appariements, pendule, classement et diplômes.
tournament-new = Un nouveau tournoi
tournament-name = Nom du tournoi
tournament-players = Qui joue ? Un nom par ligne
tournament-guests = Quelqu’un d’autre joue ? Un nom par ligne
tournament-rounds = Nombre de rondes
tournament-rounds-hint = Joueurs : { $count }. Rondes que l’on peut apparier en entier : { $most } au plus.
tournament-edit = Renommer ou retirer un joueur
tournament-task = Le jeu
tournament-format = Qui rencontre qui
tournament-swiss = Système suisse : à points égaux
tournament-all-play-all = Toutes rondes
tournament-minutes = Durée d’une ronde
tournament-begin = Commencer le tournoi
tournament-too-few = Il faut au moins deux noms.
tournament-players-tab = Joueurs
tournament-away = Décochez les absents. Ils gardent leurs points, et ne jouent pas les rondes suivantes tant que vous ne les recochez pas.
tournament-latecomer = Un retardataire
tournament-erase = Effacer ce tournoi
round-title = Ronde { $number }
round-of = Ronde { $number } sur { $count }
round-table = Table { $number }
round-table-title = Table
round-pair = Apparier la ronde { $number }
round-none-left = Le tournoi est terminé. Le classement est définitif.
round-stuck = Plus aucune ronde ne peut être appariée avec les présents. Si personne d’autre n’arrive, le tournoi est terminé.
round-damaged = Une ronde de ce tournoi est illisible : on ne peut donc plus en apparier d’autres. Ouvrez une sauvegarde pour la réparer.
round-open =
    { $count ->
        [0] Tous les résultats sont là.
        [one] 1 table n’a pas encore de résultat.
       *[other] { $count } tables n’ont pas encore de résultat.
    }
round-time = Fini !
round-start = Lancer la pendule
round-pause = Arrêter la pendule
round-more = + 1 minute
round-code = Un code QR qui lance cette ronde
round-scan = Scannez le code, et touchez votre table.
round-rule-latrunculi = À la fin du temps, la plus grande armée gagne.
round-rule-ground = À la fin du temps, la plus grande armée gagne. À égalité, on compte les pions après le milieu.
round-rule-scripta = À la fin du temps, qui a le moins de pas à faire gagne.
round-bye = Pas de partie dans cette ronde : { $names }
round-tap = Touchez le gagnant, ½ pour une nulle, ou – si la partie n’a pas eu lieu. Touchez encore pour annuler.
round-enlarge = Touchez le code pour l’agrandir.
round-draw = Table { $number } : nulle
round-void = Table { $number } : pas jouée
round-forfeit = La table { $number } n’a pas joué. Qui était là ?
round-forfeit-none = Personne n’a de point
round-forfeit-won = Seulement { $name }, qui a le point
round-take-back = Annuler cet appariement
round-scan-results = Scanner les résultats
round-won = Table { $number } : { $name } a gagné.
round-drawn = Table { $number } : partie nulle.
round-differs = Dans la ronde { $round }, la table { $number } a déjà un autre résultat. Pour le changer, touchez le bon.
round-unknown = Ce navigateur ne connaît pas cette ronde. Soit elle a été appariée de nouveau, soit le tournoi a commencé dans un autre navigateur.
round-not-outcome = Ce n’est pas le résultat d’une table.
standings-title = Classement
standings-place = Rang
standings-name = Nom
standings-points = Points
standings-tie-break = Départage
standings-wins = Victoires
standings-played = Parties
standings-swiss = Une victoire ou une ronde sans adversaire vaut 1 point, une nulle ½. Le départage additionne les points de tous les adversaires. Pour une ronde non jouée, on ajoute ses propres points, jusqu’à une limite. Ensuite, les victoires décident.
standings-all-play-all = Une victoire vaut 1 point, une nulle ½. Le départage additionne les points des adversaires battus, et la moitié en cas de nulle. Ensuite, les victoires décident.
certificate-print = Imprimer les diplômes
certificate-title = Diplôme
certificate-place = a pris la place nº { $number } dans un tournoi de { $game }
certificate-part = a joué dans un tournoi de { $game }
certificate-points = Points : { $points }
certificate-teacher = Le professeur

## Lesson plans. Each line is one item of a list.

plan-aims = Objectifs
plan-needs = Matériel
plan-steps = Déroulement
plan-questions = Questions à poser
plan-minutes = { $count } min
plan-tasks = Donner à une classe
plan-history-title = Histoire : comment connaît-on les règles ?
plan-history-aims =
    Distinguer une preuve d’une hypothèse.
    Repérer ce qu’une courte source dit, et ce qu’elle ne dit pas.
plan-history-needs = Une tablette par binôme, et la page Histoire de Latrunculi sur grand écran.
plan-history-steps =
    Montrez un plateau vide. Demandez : si vous le déterriez, que pourriez-vous dire du jeu ?
    Les élèves scannent le lien de la classe, et lisent les extraits de Varron, d’Ovide et de Martial. Les binômes relèvent toutes les règles qu’ils y trouvent.
    Les élèves font ensuite les leçons, et jouent une partie.
    Les binômes classent les règles qu’ils viennent d’utiliser : « connues », « supposées » ou « modernes ». Puis ils vérifient sur la page Histoire.
    Chaque binôme invente une règle compatible avec toutes les sources. Pourrait-on prouver qu’elle est fausse ?
plan-history-questions =
    Quelles règles les auteurs nous donnent-ils ? (Un plateau quadrillé, deux couleurs, des déplacements en ligne droite, la capture entre deux ennemis.)
    On n’a pas trouvé de dés à Stanway. Cela prouve-t-il que le jeu n’en avait pas ? (Non. Ils ont pu être perdus, ou n’avoir jamais été enterrés.)
    Pourquoi un poète omettrait-il la plupart des règles ? (Ses lecteurs les connaissaient peut-être déjà.)
    Quelle nouvelle découverte nous aiderait le plus ?
plan-maths-title = Mathématiques : dés et risque
plan-maths-aims =
    Dénombrer les façons d’obtenir un résultat aux dés.
    Comparer les fréquences observées aux probabilités exactes, et choisir un coup à l’aide d’une probabilité.
plan-maths-needs = Une tablette par binôme, et le Laboratoire des dés sur grand écran.
plan-maths-steps =
    Faites voter : avec deux dés, quel total tombe le plus souvent ?
    Les élèves scannent le lien de la classe, qui ouvre le laboratoire. Ils lancent deux dés 10, 100 et 1000 fois, et dressent le tableau 6 sur 6 des lancers pour expliquer ce qu’ils observent.
    Les élèves apprennent ensuite à avancer, bloquer et frapper.
    Réglez le laboratoire sur « Frapper un pion isolé ». Où ce pion risque-t-il le moins ? Les binômes font une prévision, puis lancent les dés.
    Les élèves activent « Marquer les pions en danger » dans les Réglages, et commencent une partie. Le coup le plus sûr a-t-il toujours réussi ?
plan-maths-questions =
    Pourquoi 7 est-il le total le plus fréquent avec deux dés ? (6 des 36 lancers le donnent. Aucun autre total n’en a autant.)
    Un pion est 1 case plus loin. Quelle est la probabilité de le frapper avec trois dés ? (91 sur 216, car 125 lancers n’ont aucun 1.)
    Aucun 6 n’est tombé en dix lancers. Est-il plus probable maintenant ? (Non. Les dés n’ont pas de mémoire.)
    Un bon coup peut-il perdre, et un mauvais coup gagner ?
plan-latin-title = Latin : des mots sur un plateau
plan-latin-aims =
    Lire de vraies inscriptions, et remarquer l’orthographe de tous les jours.
    Composer six mots de six lettres.
plan-latin-needs = Une tablette par binôme, la page Histoire de Duodecim Scripta et, si possible, une imprimante.
plan-latin-steps =
    Montrez VENARI LAVARI LVDERE RIDERE OCCEST VIVERE. Qu’ont en commun ces six mots ? (Chacun a six lettres.) Quelle lettre remplace le U ? (Le V.)
    Sans les tablettes, écrivez au tableau les trois autres inscriptions : LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE · PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI · ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM. Traduisez ensemble les quatre. Les élèves répondent ensuite aux questions 1 à 4 de la fiche.
    Les élèves scannent le lien de la classe, qui ouvre la page Histoire. Ils y vérifient leurs traductions et les graphies, puis touchent « J’ai lu » en bas de la page.
    Les binômes composent un plateau avec « Écris ton plateau », et le traduisent pour un autre binôme.
    Les élèves apprennent ensuite les coups, et jouent sur leur plateau. Pour les chiffres romains, ils choisissent « I, II, III » sous « Chiffres des cases et des scores » dans les Réglages. Les plus rapides font les exercices 5 et 6 de la fiche.
    Lisez les meilleurs plateaux à voix haute, et imprimez-les.
plan-latin-questions =
    Comment un livre écrirait-il ABEMVS INCENA ? (Habemus in cena.)
    Que suggère l’absence du H ? (Que, souvent, on ne le prononçait pas.)
    LEVATE et RECEDE sont des impératifs. Lequel s’adresse à une seule personne ? (Recede.)
    Où s’attendrait-on à trouver le plateau qui parle du dîner ?
plan-tournament-title = Un tournoi de classe
plan-tournament-aims =
    Prévoir, et chercher le meilleur coup de l’adversaire.
    Savoir gagner et perdre, et lire un classement.
plan-tournament-needs = Une tablette ou un plateau imprimé par binôme, un grand écran, et la liste des noms.
plan-tournament-steps =
    Les élèves scannent le lien de la classe, et revoient le déplacement et la capture.
    Ouvrez « Tournoi » sur le grand écran, collez les noms, et appariez la première ronde. Expliquez qui gagne à la fin du temps.
    Ronde 1 : les binômes scannent le code et touchent leur table. Lancez la pendule. Touchez ou scannez chaque résultat dès qu’il arrive.
    Rondes 2 et 3, de la même façon. Les gagnants se rencontrent.
    Montrez le classement, expliquez le départage, et imprimez les diplômes.
plan-tournament-questions =
    Pourquoi deux soldats côte à côte sont-ils plus en sûreté qu’un seul ? (On ne peut pas les capturer sur cette ligne.)
    Tu as plus de soldats, et il reste une minute. Que faire ? (Les garder à l’abri. La plus grande armée gagne.)
    Si 6 élèves se rencontrent tous une fois, combien cela fait-il de parties ? (15, car 6 × 5 compte chaque partie deux fois.)
    Lequel de tes coups voudrais-tu reprendre, et pourquoi ?

## The dice laboratory

lab-title = Laboratoire des dés
lab-hint = Lance les dés des milliers de fois, et compare avec les chances exactes.
lab-question = Que compter
lab-totals = Le total des dés
lab-hits = Frapper un pion isolé
lab-totals-note = Chaque lancer a un seul total.
lab-hits-note = Un pion est frappé si un dé, ou plusieurs ensemble, mènent pile sur lui par une route libre. Un lancer peut atteindre plusieurs distances.
lab-dice = Nombre de dés
lab-throw = Lancer { $count } fois
lab-total = Total
lab-distance = Cases d’écart
lab-thrown = Obtenu
lab-exact = Exact
lab-ways = { $ways } sur { $throws }
lab-key = La barre montre ce que les dés ont donné. Le trait montre les chances exactes.
lab-count =
    { $count ->
        [0] Pas encore de lancer.
        [one] 1 lancer. Il a donné { $dice }.
       *[other] { $count } lancers. Le dernier a donné { $dice }.
    }

## A board of one's own

compose-title = Écris ton plateau
compose-hint = Six mots de six lettres, pour jouer dessus et imprimer.
compose-intro = Écris six mots de six lettres, ou choisis-en ci-dessous. Nous gravons comme les Romains, avec V pour U et I pour J.
compose-word = Mot { $number }
compose-missing =
    { $count ->
        [0] Ton plateau est prêt.
        [one] 1 mot n’a pas encore exactement six lettres.
       *[other] { $count } mots n’ont pas encore exactement six lettres.
    }
compose-play = Jouer sur ce plateau
compose-use = Les utiliser dans ma partie
compose-bank = Mots latins de six lettres
word-venari = chasser
word-lavari = se baigner
word-lvdere = jouer
word-ridere = rire
word-vivere = vivre
word-legere = lire
word-canere = chanter
word-lvdite = jouez !
word-venite = venez !
word-recede = va-t’en !
word-amamvs = nous aimons
word-lvdvnt = ils jouent
word-vincit = il gagne
word-perdit = il perd
word-gavdet = il se réjouit
word-nescis = tu ne sais pas
word-romani = les Romains
word-amicvs = un ami
word-pvella = une fille
word-victor = le vainqueur
word-tabvla = un plateau
word-semper = toujours
word-pvllvm = du poulet
word-piscem = du poisson

## Playing offline

offline-ready = Ce navigateur a maintenant tout le jeu. Il marche même sans réseau.
offline-waiting = Le jeu s’enregistre dans ce navigateur. Reste en ligne un instant.
offline-failed = Le jeu n’a pas pu être enregistré, car le fichier « { $name } » manque ou a été modifié sur ce site. Préviens les personnes qui s’en occupent.
offline-unreachable = Une partie du jeu n’est pas enregistrée dans ce navigateur. Connecte-toi, puis réessaie.
offline-no-room = Ce navigateur n’a pas la place d’enregistrer le jeu.
offline-impossible = Ce navigateur ne peut pas enregistrer le jeu depuis cette adresse. Utilise le fichier ci-dessous.
offline-install-title = Garde-le comme une appli
offline-install = Ouvre le menu de ton navigateur, et choisis « Installer » ou « Ajouter à l’écran d’accueil ».
offline-install-apple = Dans Safari, touche le bouton Partager, puis « Sur l’écran d’accueil ». Ouvre ensuite le jeu une fois depuis cet écran, en restant en ligne.
offline-file-title = Emporte-le avec toi
offline-file = Un seul fichier contient tout le jeu. Copie-le sur une clé USB, et ouvre-le sur un ordinateur d’un double clic.
offline-file-apple = Ce fichier ne marche pas sur iPad ni sur iPhone. Utilise plutôt « Sur l’écran d’accueil » dans le menu Partager de Safari.
offline-download = Télécharger le fichier

### Part: exhibit

## Why an exhibit cannot be used

bad-exhibit-unreachable = Aucune exposition n’a pu être chargée à cette adresse.
bad-exhibit-elsewhere = L’exposition doit être sur le même site que cette page ou que le jeu.
bad-exhibit-cors = Le serveur de l’exposition ne laisse pas cette page la lire. Un cadre avec sandbox, ou une page d’un autre site, a besoin de l’en-tête « Access-Control-Allow-Origin: * » (CORS). Faites-le ajouter sur le serveur, ou ajoutez allow-same-origin au sandbox du cadre.
bad-exhibit-other = Ce fichier n’est pas une exposition.
bad-exhibit-newer = Cette exposition vient d’une version plus récente. Il faut mettre le jeu à jour.
bad-exhibit-json = Le fichier est abîmé ou incomplet : { $why }
bad-exhibit-large = Ce fichier est trop gros. Il peut faire { $most } Mo au plus.
bad-exhibit-encoding = Les lettres de ce fichier sont illisibles. Il faut l’enregistrer en UTF-8, ou en .xlsx pour un tableau.
bad-exhibit-field = Le champ « { $field } » ne va pas. { $why }
bad-exhibit-unknown = Une exposition n’a pas ce champ.
bad-exhibit-missing = Il manque.
bad-exhibit-value = Il ne peut pas avoir cette valeur.
bad-exhibit-long = Il est trop long. Le maximum est { $most }.
bad-exhibit-twice = La même chose y est deux fois.
bad-exhibit-picture = Il faut une image JPEG, PNG ou WebP dans le fichier, de 4096 pixels de côté au plus.
bad-exhibit-points = Les repères ne vont pas avec ce plateau. Il faut les replacer sur la photo.
bad-exhibit-letters = Une inscription a 36 lettres : six mots de six.
bad-exhibit-colour = Une couleur s’écrit comme #7d2418.
bad-exhibit-pin = Le code du personnel doit avoir de quatre à huit chiffres.
bad-exhibit-base = Il doit nommer une des langues du jeu, pour combler les manques.

## A kiosk's counts, for the staff

counts-title = Fréquentation
counts-pin = Réservé au personnel. Saisissez le code.
counts-wrong = Ce n’est pas le code.
counts-no-pin = Personnel : choisissez un code pour les chiffres de fréquentation.
counts-new-pin = Choisir un nouveau code
counts-choose = Réservé au personnel. Choisissez pour cette borne un code de quatre à huit chiffres.
counts-repeat = Saisissez de nouveau ce code.
counts-differ = Les deux codes sont différents. Choisissez de nouveau un code.
counts-delete = Effacer
counts-pin-set = Le code est défini. Pour revenir ici, touchez cinq fois le coin en haut à gauche.
counts-pin-unsaved = Ce navigateur n’enregistre pas le code. Choisissez-le de nouveau au prochain démarrage de la borne.
counts-day = Jour
counts-month = Mois
counts-visits = Visites
counts-begun = Parties commencées
counts-finished = Parties finies
counts-lessons = Leçons
counts-minutes = Minutes
counts-language = Visites en { $name }
counts-none = Aucune visite n’a encore été comptée.
counts-note = Les chiffres ne sont que dans ce navigateur, et rien n’est envoyé. Le fichier a une ligne par jour.
counts-unsaved = Ce navigateur ne garde pas les chiffres. Enregistrez le fichier avant de le fermer.
counts-damaged = Les chiffres de certains jours sont illisibles, et manquent ici.
counts-save = Enregistrer en CSV
counts-erase = Effacer les chiffres
counts-erase-sure = Vraiment ? Touchez encore.

### Part: builder

## The page on which an exhibit is made. It is for adults.

builder-title = Créer une exposition
builder-guide = Lire le guide pour les musées (en anglais)
builder-example = Voir un exemple dans une page web (en anglais)
builder-guide-elsewhere = Le guide pour les musées (en anglais) se trouve dans lusoria-site.zip. Décompressez ce fichier, et ouvrez museums.html dans le dossier « guides ».
builder-intro = Choisissez ce que verront vos visiteurs, et essayez-le dans l’aperçu. Enregistrez-le ensuite pour votre site ou pour une salle.
builder-stored = Votre travail reste dans ce navigateur, et rien n’est envoyé.
builder-not-stored = Ce navigateur ne garde pas votre travail. Enregistrez l’exposition dans un fichier avant de quitter cette page.
builder-language = Langue de ce formulaire
builder-open = Ouvrir une exposition
builder-new = Recommencer
builder-sure = Vraiment ? Appuyez encore.
builder-replaced = Ceci a remplacé ce sur quoi vous travailliez.
builder-bring-back = Le récupérer
builder-preview = Aperçu
builder-section-games = Jeux et plateaux
builder-section-screen = Adversaire et écrans
builder-section-languages = Langues
builder-section-texts = Vos propres textes
builder-section-words = Les phrases du jeu
builder-section-colours = Couleurs
builder-section-website = Pour votre site
builder-section-gallery = Pour une salle
builder-games-hint = Seuls ces jeux sont proposés aux visiteurs.
builder-every-game = Proposer plutôt tous les jeux et toutes les règles
builder-game = Jeu { $number }
builder-changed = modifié
builder-add-game = Ajouter un jeu
builder-remove-game = Retirer ce jeu
builder-add-photo = Utiliser une photo de votre plateau
builder-other-photo = Autre photo
builder-remove-photo = Retirer la photo
builder-photo = Votre photo
builder-bad-photo = Ce navigateur ne peut pas lire cette image. Enregistrez-la en JPEG ou en PNG.
builder-drag-corners = Faites glisser les quatre anneaux sur les coins extérieurs des cases gravées, jusqu’à avoir un point dans chaque case. Il y a { $columns } cases de l’anneau 1 à l’anneau 2, et { $rows } de l’anneau 1 à l’anneau 3.
builder-drag-rows = Chacune des { $rows } rangées a { $columns } cases, en deux groupes. Faites glisser les quatre anneaux extérieurs sur les cases des coins, puis les autres sur la première et la dernière case de chaque groupe.
builder-drag-other = Vous pouvez aussi toucher un anneau puis sa place, ou utiliser les flèches du clavier.
builder-handle = Anneau { $number }
builder-turn = Tourner d’un quart
builder-dark = Adversaire
builder-visitor = Un second visiteur
builder-level = Ordinateur, niveau { $number }
builder-ladder = Ordinateur, facile au début puis plus fort
builder-ui = Afficher
builder-ui-full = Tous les écrans
builder-ui-game = Le jeu et son panneau
builder-ui-board = Le plateau seul
builder-lesson = Commencer par les leçons
builder-no = Non
builder-roads = Montrer les routes de Rome. Leurs étapes ont leurs propres règles et adversaires.
builder-inscription = Inscription de Scripta (six mots de six lettres)
builder-languages-hint = Deux ou trois langues s’affichent en boutons, et davantage en liste.
builder-code = Nom ou code d’une autre langue, comme polonais ou pl
builder-unknown-language = Le formulaire ne connaît pas ce nom. Tapez le code de la langue, en deux ou trois lettres. La page de Wikipédia sur la langue le donne sous « ISO 639 ».
builder-add-language = Ajouter la langue
builder-language-name = Son propre nom
builder-base = Combler ses manques avec
builder-remove-language = Retirer cette langue
builder-first-language = Une borne démarre en
builder-edited = Langue à modifier
builder-texts-hint = Vous pouvez laisser un champ vide. Si vous l’avez rempli dans une autre langue, il montre ce texte en gris, et c’est lui que liront les visiteurs.
builder-text-heading = Votre propre titre
builder-text-introduction = Introduction
builder-text-name = Votre nom pour ces règles
builder-text-caption = Légende du plateau
builder-text-credit = Crédit
builder-text-rules = Les règles avec vos mots, au-dessus des nôtres
builder-own-primary = Vos couleurs pour la barre de titre et les grands boutons
builder-own-table = Vos couleurs autour du plateau
builder-own-paper = Vos couleurs pour les panneaux
colour-primary = Couleur principale
colour-on-primary = Texte sur la couleur principale
colour-table = Couleur de la table
colour-on-table = Texte sur la table
colour-paper = Couleur des panneaux
colour-ink = Texte des panneaux
colour-accent = Titres et liens
builder-faint = « { $name } » sera difficile à lire. Le contraste est de { $ratio } pour 1, et les WCAG demandent { $least }.
builder-file-name = Nom du fichier (un différent pour chaque exposition)
builder-save = Enregistrer l’exposition
builder-saved = { $name } est dans vos téléchargements ({ $size } Ko).
builder-wordpress = Dans WordPress, ajoutez le bloc Tabula Lusoria à une page, et choisissez-y ce fichier. La suite est alors inutile.
builder-too-large = Cette exposition pèse { $size } Mo, et beaucoup de sites WordPress n’acceptent que { $most } Mo. Retirez une photographie, ou demandez à votre hébergeur d’autoriser des fichiers plus gros.
builder-elsewhere = Ailleurs, mettez le fichier dans le dossier du jeu sur votre serveur, et collez l’un de ces codes dans votre page.
builder-address = Où sera le dossier du jeu ?
builder-needs-address = Donnez d’abord l’adresse du dossier sur votre site.
builder-height = Hauteur en pixels
builder-script = Deux lignes pour votre page
builder-copy-script = Copier les deux lignes
builder-frame = Ou une iframe, si votre site retire les scripts
builder-copy-frame = Copier l’iframe
builder-gallery-hint = Un seul fichier contient le jeu et votre exposition. Copiez-le sur l’ordinateur de la salle et ouvrez-le. Il n’a pas besoin de réseau.
builder-idle = Recommencer pour le visiteur suivant
builder-seconds = Après { $count } secondes d’inactivité
builder-minutes = Après { $count } minutes d’inactivité
builder-never = Jamais : ce n’est pas une borne
builder-counts = Compter les visites de la borne, anonymement et sur cet ordinateur seulement
builder-counts-hint = À son premier démarrage, la borne demande au personnel de choisir un code. Pour voir les chiffres, touchez cinq fois son coin supérieur gauche, ou appuyez sur Ctrl+Maj+F2.
builder-counts-no-kiosk = Seule une borne compte les visites : ce fichier ne comptera donc rien. Choisissez plus haut quand elle recommence.
builder-save-page = Enregistrer le fichier pour la salle

## Changing the game's sentences, and the translator's table

words-hint = Cherchez une phrase pour la changer, ou enregistrez-les toutes dans un tableau à traduire. Un mot entre accolades est rempli par le jeu, et doit rester tel quel.
words-export = Enregistrer le tableau
words-import = Importer un tableau
words-search = Chercher une phrase
words-only-gaps = Lister les manques
words-none = Aucune phrase ne contient cela.
words-changed = Phrases changées : { $count }.
words-gaps = Reste à traduire : { $gaps } sur { $count }.
words-note = Seulement pour : { $cases }
words-note-optional = À remplir seulement si la phrase change pour : { $cases }
words-note-fragment = Ceci s’insère dans d’autres phrases, même celles qui ne sont pas encore traduites.
words-note-own = { $name }. Jusqu’à { $most } caractères.
words-taken = Lignes reprises : { $count }. Lignes écartées : { $left }.
words-line = Ligne { $line }, { $key } : { $why }
words-unknown = Le jeu ne peut pas remplir { $name } ici.
words-missing = Il manque { $name }.
words-missing-number = Il manque { $name }. Dans cette langue, la ligne sert pour plusieurs nombres.
words-quotes = Un guillemet de cette ligne n’est pas fermé, ou est mal placé.
words-extra-cells = La ligne a plus de cellules qu’il n’y a de titres. Mettez son texte entre guillemets.
words-bracket = Ce qui est entre accolades doit s’écrire comme dans l’original.
words-no-key = Le jeu n’a pas de phrase avec cette clé.
words-twice = Une ligne précédente la traduit autrement.
words-too-long = Ce texte ne peut avoir que { $name } caractères.
words-not-text = La cellule contient une erreur de formule, ou bien trop de texte.
words-not-table = Ce tableau est illisible. Enregistrez-le en .xlsx, ou en CSV UTF-8.
words-no-headings = Il manque à ce tableau les en-têtes « key » et « translation ». Ils doivent rester tels quels.
words-other-language = Ce tableau est pour la langue { $found }, mais vous modifiez { $tag }.
