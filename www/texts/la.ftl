### Model-translated from en.ftl.

## Names

language-name = Latina
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Albus
side-dark = Niger
name-you = Tu
name-friend = Amicus tuus
name-with-level = { $name }, gradus { $number }
name-computer = Computatrum, { $name }
name-shared = { $name } ({ $side })
name-between = { $title } { $number }
list-and = { $first } et { $last }
list-or = { $first } aut { $last }
the-die = { $die }
place-point = punctum { $point }
place-wait = vestibulum
place-bar = locum remissorum
place-off = ostium tabulae
short-wait = Vestibulum
short-bar = Remissi
short-off = Educti
caption-wait = Vestibulum
caption-bar = Remissi
caption-off = Educti

## The first screen

home-greeting = Salve, { $name }!
players-title = Lusores
players-unnamed = Lusor { $number }
players-change = { $name } ludit. Lusorem muta
players-score = Victoriae
players-head-start = Iterum, ut { $name } commodum habeat
home-title = Duo ludi Romae antiquae
latrunculi-line = Ludus parvorum militum. Hostem inter duos tuos cape. Nullae tesserae, nulla fortuna.
scripta-line = Ludus duodecim notarum. Tesseras iace, viam claude, calculos domum propere duc.
latrunculi-picture = Tabula quadrata cum militibus albis et nigris
scripta-picture = Tabula trium ordinum litterarum, cum calculis et tesseris
home-continue = Perge
home-continue-detail = { $variant } · { $name }, motus { $number }
home-computer = Contra computatrum
home-two = Duo lusores
home-learn = Disce
home-daily = Aenigma diei
home-daily-done = solutum
home-play = Lude
home-more = Alii modi
home-puzzles = Aenigmata
home-history = Historia
home-teachers = Magistris
home-offline = Sine rete lude
home-embed = In situ tuo pone
home-quick = Lusus brevis { $duration } durat.

## An unattended screen

kiosk-there = Adesne adhuc?
kiosk-countdown =
    { $count ->
        [one] Post 1 secundum lusus denuo incipiet.
       *[other] Post { $count } secunda lusus denuo incipiet.
    }
kiosk-stay = Ludere perge
kiosk-touch = Tange et lude

## An exhibit, and a visitor's first sight of a game

home-title-exhibit = Lude more Romano
aim-latrunculi =
    { $goal ->
        [0] Hostem inter duos calculos tuos include, ut eum capias. Qui omnes capit, vincit.
       *[other] Hostem inter duos calculos tuos include, ut eum capias. Qui prior { $goal } capit, vincit.
    }
aim-scripta = Prior omnes calculos tuos per viam age et e tabula educ.
aim-start = Ludamus

## The roads to Rome, on the first screen and after a game

home-roads = Viae
stop-newstead = Newstead
stop-vindolanda = Vindolanda
stop-stanway = Stanway
stop-poprad = Poprad
stop-athens = Athenae
stop-qustul = Qustul
stop-tripolis = Tripolis
stop-timgad = Timgad
stop-ostia = Ostia
stop-rome = Roma
road-where = Iter Romam, statio { $number }: { $place }
road-play = Lude: { $name } te exspectat
road-continue = Perge ludere: { $name } manet
road-lesson = Disce vincere
road-puzzles = Aenigmata solve
road-head-start = Cum commodo lude
road-onward = Proxima statio: { $place }
road-back = Redi: { $place }
road-enter = Romam intra!
road-to-map = Ad chartam
road-feat = Res gesta: { $feat }
road-won = Stationes in itinere superatae: { $count } ex { $all }.
road-laurels = Laureae: { $count } ex { $all }
road-rating = Aestimatio { $points }
laurel-lesson = Lectio
laurel-win = Victoria
laurel-feat = Facinus
laurel-is-new = Nova!
laurel-earned = merita
laurel-open = nondum
laurel-new =
    { $count ->
        [1] Lauream meruisti!
       *[other] { $count } laureas meruisti!
    }

## Buttons

button-home = Domum
button-new-game = Novus lusus
button-settings = Optiones
button-rules = Regulae
button-undo = Revoca
button-redo = Repete
button-hint = Mone
button-review = Recense
button-ranking = Optimi motus
button-more = Plura
button-close = Claude
button-cancel = Omitte
button-ready = Paratum
button-roll = Iace
button-done = Factum
button-go-on = Perge
button-read-aloud = Recita mihi
button-introduce = In tabula monstra
button-stop = Siste
button-next-game = Proximus lusus
button-rematch = Iterum lude
button-next-opponent = Nunc { $name } te exspectat
button-next-level = Adversarium fortiorem tempta
button-easier = Adversarium faciliorem tempta
button-with-dangers = Calculos in periculo monstra
button-resign = Cede
button-draw = Aequum propone
button-moves = Motus
button-flip = Tabulam verte
button-full-screen = Totum scrinium
button-leave-full-screen = E toto scrinio exi
button-mute = Sine sono
button-unmute = Cum sono
button-dice = Iactus adhuc
button-keys = Claves et recitatio
button-type = Motum scribe
button-choose-dux = Ducem tuum elige
button-accept = Accipe
button-finish = Cursum pro me perfice
button-place-rest = Reliquos pro me pone
button-change-throw = Tesseras muta
button-try-again = Iterum tempta
button-replay = Iterum specta
button-share = Mitte aut serva
button-send = Mitte
button-import = Lusum aperi
button-backup = Archivum serva
button-export = Exemplar serva
button-rename = Nomen muta
button-delete = Dele
button-erase = Omnia in hoc instrumento dele
button-start = Ad initium
button-back = Uno motu retro
button-forward = Uno motu porro
button-end = Ad finem
button-play = Lude
button-watch = Specta
button-pause = Mane
button-branch = Hinc ludere perge
button-editor = Positionem compone
button-edit = Hanc positionem muta
button-make-task = Pensum classi inde fac
menu-play = Hic lusus
menu-study = Propius inspice
menu-screen = Tabula et sonus
button-leave-editor = Componere desine
button-clear = Vacua
button-reset = Restitue
button-die = Tessera ostendit { $die }

## Beside the board

board = Tabula
your-turn = Vices tuae
to-move = Nunc movet
standing-captured =
    { $count ->
        [one] 1 captus
       *[other] { $count } capti
    }
standing-goal = Capti: { $count } ex { $goal }
standing-steps =
    { $count ->
        [one] 1 gradus restat
       *[other] { $count } gradus restant
    }
match-points = Summa { $points }
moves-title = Motus
moves-none = Nulli adhuc motus.
list-no-move =
    { $count ->
        [one] nullus motus
       *[other] nullus motus per { $count } vices
    }
countdown-draw =
    { $moves ->
        [one] Post 1 motum sine captura lusus aequus erit
       *[other] Post { $moves } motus sine captura lusus aequus erit
    }
countdown-count =
    { $moves ->
        [one] Post 1 motum sine captura calculi numerabuntur
       *[other] Post { $moves } motus sine captura calculi numerabuntur
    }
countdown-ground =
    { $moves ->
        [one] Post 1 motum sine captura lusus finietur.
       *[other] Post { $moves } motus sine captura lusus finietur.
    }
leads-count =
    { $who ->
        [you] Plures calculos habes: { $more } contra { $fewer }.
       *[other] { $name } plures calculos habet: { $more } contra { $fewer }.
    }
leads-ground =
    { $who ->
        [you] Plures calculos ultra medium habes: { $more } contra { $fewer }.
       *[other] { $name } plures calculos ultra medium habet: { $more } contra { $fewer }.
    }
leads-nobody = Nemo praestat. Duc calculos ultra medium!
trouble-blocked = Hoc navigatrum lusus tuos non servat.
trouble-full = Motibus operibusque servandis locus deest. Exemplar serva, aut lusus veteres dele.
trouble-deleted = Ille lusus in alia fenestra deletus est.
trouble-forked = Hic lusus in duabus fenestris duas vias iniit. Utraque servatur.
trouble-save = Lusus servatus aperiri non potuit. Manet ut erat.
trouble-unreadable = Quaedam optiones aut opera servata legi non potuerunt. Intacta manent, et archivum ea continet.
trouble-computer = Computatrum ludere iam non potest.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] Vices tuae. Unum e calculis tuis tolle.
       *[other] { $name }: unum e calculis tuis tolle.
    }
latrunculi-put-down = In quadrato notato eum pone.
latrunculi-place =
    { $who ->
        [you] Calculum in quadrato vacuo pone.
       *[other] { $name }: calculum in quadrato vacuo pone.
    } Reliqui: { $count }.
latrunculi-place-another = Nunc alterum militem pone.
latrunculi-place-dux =
    { $who ->
        [you] Dux ultimus venit. Eum in quadrato vacuo pone.
       *[other] { $name }: dux ultimus venit. Eum in quadrato vacuo pone.
    }
latrunculi-take-prisoner =
    { $who ->
        [you] Prius unum vinctum aufer: { $from }.
       *[other] { $name }: prius unum vinctum aufer: { $from }.
    }
latrunculi-move-again = Post capturam idem calculus iterum movetur. Eum ab { $from } move.
latrunculi-would-capture =
    { $count ->
        [one] I ad { $to }, ut calculum apud { $places } capias.
       *[other] I ad { $to }, ut calculos apud { $places } capias.
    }
latrunculi-would-hold =
    I ad { $to }, ut { $count ->
        [one] calculum
       *[other] calculos
    } apud { $places } vincias.
scripta-pick-up =
    { $who ->
        [you] Calculum tolle et adhibe { $dice }.
       *[other] { $name }: calculum tolle et adhibe { $dice }.
    }
scripta-put-down =
    { $who ->
        [you] Adhibe { $dice }. Relinque { $from } et circulum pete.
       *[other] { $name }: adhibe { $dice }. Relinque { $from } et circulum pete.
    }
scripta-enter =
    { $who ->
        [you] Calculus tuus remissus est. Eum in circulum reduc.
       *[other] { $name }: calculus tuus remissus est. Eum in circulum reduc.
    }
scripta-would-capture =
    { $count ->
        [one] Sic solitarium apud { $places } percutis.
       *[other] Sic solitarios apud { $places } percutis.
    }
prompt-dux =
    { $who ->
        [you] Elige calculum qui dux tuus erit, deinde preme “Paratum”.
       *[other] { $name }: elige calculum qui dux tuus erit, deinde preme “Paratum”.
    }
prompt-roll =
    { $who ->
        [you] Vices tuae. Tesseras iace.
       *[other] { $name }: tesseras iace.
    }
prompt-throw =
    { $count ->
        [0]
            { $who ->
                [you] Tesseras tuas iace et singulas indica.
               *[other] { $name } ludit: tesseras iace et singulas indica.
            }
       *[other] Adhuc: { $dice }. Proximam tesseram indica.
    }
prompt-done =
    { $count ->
        [0] Preme “Factum”, ut vicem finias.
       *[other] Non potes adhibere { $dice }. Preme “Factum”, ut vicem finias.
    }
prompt-opening-roll = Uterque iacit. Qui plus iecit, incipit.
prompt-thinking = { $name } cogitat…
prompt-watch = { $name } movet.
prompt-demonstration = Monitor ostendit quid fieri possit.
prompt-wait = Nullus motus fieri potest: vices transeunt.
prompt-forced =
    { $who ->
        [you] Eligere non potes, itaque motus sponte fit.
       *[other] { $name } eligere non potest, itaque motus sponte fit.
    }
prompt-finishing = Computatrum cursum perficit.
prompt-placing = Computatrum calculos ponit.
route-title = Qua via? Tange unam capsam tesserarum.
route-then = { $first }, tum { $next }
route =
    { $count ->
        [0] Adhibe { $dice }
       *[other] Adhibe { $dice }, et percute apud { $places }
    }

## What just happened

news-toss =
    { $who ->
        [you] Nummo iacto vicisti, itaque incipis.
       *[other] { $name } nummo iacto vicit, et incipit.
    }
news-opening-roll =
    { $who ->
        [you] Primo iactu vicisti: { $high } contra { $low }.
       *[other] { $name } primo iactu vicit: { $high } contra { $low }.
    }
news-blocks-lifted = Uterque haeret, itaque hac vice obices transilire licet.
latrunculi-captured =
    { $who ->
        [you]
            { $count ->
                [one] Calculum apud { $places } cepisti.
               *[other] Calculos apud { $places } cepisti.
            }
       *[other]
            { $count ->
                [one] { $name } calculum apud { $places } cepit.
               *[other] { $name } calculos apud { $places } cepit.
            }
    }
news-held =
    { $count ->
        [one] Calculus apud { $places } nunc vinctus est.
       *[other] Calculi apud { $places } nunc vincti sunt.
    }
news-freed =
    { $count ->
        [one] Calculus apud { $places } liberatus est.
       *[other] Calculi apud { $places } liberati sunt.
    }
scripta-captured =
    { $who ->
        [you]
            { $count ->
                [one] Calculum apud { $places } percussisti.
               *[other] Calculos apud { $places } percussisti.
            }
       *[other]
            { $count ->
                [one] { $name } calculum apud { $places } percussit.
               *[other] { $name } calculos apud { $places } percussit.
            }
    }
forfeit =
    { $who ->
        [you]
            { $count ->
                [one] Movere non potuisti.
               *[other] { $count } vices amisisti.
            }
       *[other]
            { $count ->
                [one] { $name } movere non potuit.
               *[other] { $name } { $count } vices amisit.
            }
    }
forfeit-needs = Prodesset iacere { $dice }.
forfeit-no-roll-helps = Nullus adhuc iactus prodest.
proposes-draw = { $name } murum tuum frangere non potest, et lusum aequum proponit.
proposes-resign = { $name } cedere vult. Accipe, aut ludere perge.
declined-draw = { $name } lusum aequum recusat, et ludere pergit.
declined-single = { $name } recusat, et lusum duplicem petit.

## What a newcomer is shown, praise, and the card at the end

intro-latrunculi = Specta! Hostem inter duos milites tuos include, ut eum capias.
intro-prisoners = Specta! Hostem inter duos milites tuos include. Proxima vice eum tolles.
intro-scripta = Specta! Omnes calculos tuos per viam age et in fine educ.
explain-captured = Duo hostes hunc calculum incluserunt, itaque captus est.
explain-held = Duo hostes hunc militem vinctum tenent. Alterum include, ut eum liberes!
explain-safe = Hic calculus ipse inter duos hostes intravit. Id ei non nocet.
explain-hit = Calculus solus stabat, et hostis in eum incidit. Denuo incipere debet.
explain-blocked = Duo pluresve hostes coniuncti obicem faciunt. Hic calculum tuum sistit.
explain-missed-turn = Nullus horum calculorum nunc moveri potest, itaque altera pars ludit.
explain-must-play = Nullam tesseram omitte! Si calculus moveri potest, movendus est.
explain-wait-at-home = Hic calculus domi est. Exire non potest, donec omnes calculi tui domi sint.
head-start = Commodum
news-head-start =
    { $who ->
        [you] Cum commodo incipis.
       *[other] { $name } cum commodo incipit.
    }
head-start-latrunculi =
    { $size ->
        [1] Alter exercitus quartam partem militum iam amisit.
        [2] Alter exercitus dimidiam partem militum iam amisit.
       *[other] Alter exercitus duas partes militum iam amisit.
    }
head-start-scripta =
    { $size ->
        [1] Quarta pars cursus iam confecta est.
        [2] Dimidia pars cursus iam confecta est.
       *[other] Tres partes cursus iam confectae sunt.
    }
feat-home-trap = Militem in tua parte tabulae include.
feat-rescue = Militem, cui laqueus imminet, serva.
feat-trap-back = Milite tuo incluso, statim hostem include.
feat-double-trap = Uno motu duos milites include.
feat-trap-again = Duobus motibus continuis militem include.
feat-far-trap = Militem in adversa parte tabulae include.
feat-first-off = Ante adversarium calculum educ.
feat-hit-again = Duobus motibus continuis calculum remitte.
feat-hit-back = Calculo tuo remisso, statim hostem remitte.
feat-double-hit = Uno motu duos calculos remitte.
feat-wall = Murum aedifica: duos obices iunctos ante hostem.
feat-shut-out = Viam claude, ut adversarius movere non possit.
praise-double-trap = Laqueus duplex!
praise-double-hit = Ictus duplex!
praise-rescue = Bene servatum!
end-close = Tabulam specta
end-again = Iterum specta
end-best = Optimum momentum:
moment-taken =
    { $count ->
        [one] hostis captus!
       *[other] { $count } hostes simul capti!
    }
moment-hit =
    { $count ->
        [one] hostis remissus!
       *[other] { $count } hostes remissi!
    }
moment-off =
    { $count ->
        [one] calculus metam transit!
       *[other] { $count } calculi metam transeunt!
    }
moment-win = motus victor!
moment-rescue = miles servatus!
moment-run = { $count } gradus una vice!
well-taken =
    { $count ->
        [one] Hostem cepisti.
       *[other] { $count } hostes cepisti.
    }
well-off =
    { $count ->
        [one] Calculum trans metam duxisti.
       *[other] { $count } calculos trans metam duxisti.
    }
well-hit =
    { $count ->
        [one] Hostem remisisti.
       *[other] { $count } hostes remisisti.
    }
well-rescued =
    { $count ->
        [one] Periculum effugisti.
       *[other] { $count } pericula effugisti.
    }
well-ahead = Aliquamdiu primum locum tenebas.
well-tried =
    { $count ->
        [0] Rem temptavisti.
        [1] Rem temptavisti.
       *[other] Per { $count } vices perstitisti.
    }
try-capture = Posthac hostem iuxta militem tuum quaere. Tum ad alterum eius latus accede.
try-dux = Posthac ducem remove, si hostes eum circumveniunt.
try-escape = Posthac, si hostis ad militem tuum accedit, militem remove.
try-together = Posthac milites coniunctos tene. Sic difficilius includuntur.
try-forwards = Posthac cum duobus militibus procede. Duobus opus est ad laqueum claudendum.
try-hit = Posthac in hostem solum incide. Denuo incipere debebit.
try-pairs = Posthac duos calculos eodem loco tene. Sic neuter remitti potest.
try-block = Posthac duos calculos ante hostem coniunge. Ei obstabunt.

## The end. In the reasons, $name is the loser.

verdict-win =
    { $who ->
        [you] Vicisti!
       *[other] { $name } vicit!
    }
verdict-match =
    { $who ->
        [you] In certamine vicisti!
       *[other] { $name } in certamine vicit!
    }
verdict-draw = Lusus aequus est.
ended-dux =
    { $who ->
        [you] Ducem amisisti.
       *[other] { $name } ducem amisit.
    }
ended-capture =
    { $who ->
        [you] Omnes calculos amisisti.
       *[other] { $name } omnes calculos amisit.
    }
ended-goal =
    { $who ->
        [you] Amisisti
       *[other] { $name } amisit
    } { $goal ->
        [one] 1 calculum
       *[other] { $goal } calculos
    }.
ended-too-few =
    { $who ->
        [you] Pauciores calculos habes quam ut capias.
       *[other] { $name } pauciores calculos habet quam ut capiat.
    }
ended-shut-in =
    { $who ->
        [you] Dux tuus inclusus est.
       *[other] { $name } ducem inclusum habet.
    }
ended-stuck-and-counted = Altera pars movere non potuit, itaque maior exercitus vicit: calculi { $more } contra { $fewer }.
ended-stuck-and-level = Altera pars movere non potuit, et exercitus pares sunt.
ended-blockade =
    { $who ->
        [you] Movere iam non poteras.
       *[other] { $name } movere iam non poterat.
    }
ended-count =
    { $limit ->
        [one] Post 1 motum
       *[other] Post { $limit } motus
    } sine captura maior exercitus vicit: calculi { $more } contra { $fewer }.
ended-ground = Exercitus pares erant, itaque calculi ultra medium rem decreverunt: { $more } contra { $fewer }.
ended-limit =
    { $limit ->
        [one] Per 1 motum nihil captum est.
       *[other] Per { $limit } motus nihil captum est.
    }
ended-single = Quis prior omnes calculos eduxit? { $winner }.
ended-double =
    { $who ->
        [you] Nullum calculum eduxisti, itaque lusus duplex est.
       *[other] { $name } nullum calculum eduxit, itaque lusus duplex est.
    }
ended-deadlock = Neuter umquam iterum movere poterit.
ended-resign =
    { $who ->
        [you] Cessisti.
       *[other] { $name } cessit.
    }
ended-resign-double =
    { $who ->
        [you] Nullo calculo educto cessisti, itaque lusus duplex est.
       *[other] { $name } nullo calculo educto cessit, itaque lusus duplex est.
    }
ended-agreed = Utrique lusori desinere placuit.

## Why something is refused

refused-not-playing = Nullus lusus nunc agitur.
refused-game-over = Lusus finitus est.
refused-too-many-moves = Lusus ad summum { $count } motus habere potest. Hunc fini aut alium incipe.
refused-computers-turn = Mane. Vices computatri sunt.
refused-friends-turn = Amici tui vices sunt.
refused-nothing-to-undo = Nullus motus revocari potest.
refused-nothing-to-redo = Nullus motus repeti potest.
refused-no-such-place = Haec tabula non habet { $place }.
refused-no-piece = Ibi calculum non habes. Unum e tuis tolle.
refused-enemy-piece = Ille calculus adversarii est. Unum e tuis tolle.
refused-no-distance = Calculus in alium locum ire debet.
refused-no-dice = Hic ludus tesseras non habet.
refused-no-dux = Hic ludus ducem non habet.
refused-one-piece-only = Una vice unum tantum calculum move.
refused-not-straight = Calculi recta via eunt, per ordinem aut per columnam.
refused-piece-in-the-way = Calculus apud { $place } obstat.
refused-occupied = Calculus apud { $place } stat. Ut eum capias, inter duos tuos include.
refused-hemmed-in = Calculus apud { $place } moveri non potest. Alium elige.
refused-all-hemmed-in = Nullus calculus moveri potest.
refused-must-move = Movere potes, ergo debes.
refused-step-too-many = Unus gradus his vicibus superest.
refused-place-first = Prius omnes calculos tuos pone. Tum moveri possunt.
refused-place-another = His vicibus duos milites ponis.
refused-all-placed = Omnes calculi tui positi sunt. Nunc unum move.
refused-square-taken = Calculus apud { $place } stat. Quadratum vacuum elige.
refused-one-square = Calculi unum tantum quadratum eunt, in ordine aut in columna.
refused-no-leap = Calculus unum quadratum it, aut socios transilit.
refused-no-dux-leap = Dux unum quadratum it, aut unum hostem transilit.
refused-straight-back = Ille calculus modo ab { $place } venit. Statim redire non licet.
refused-held = Calculus apud { $place } vinctus est. Custodem include, ut eum liberes.
refused-prisoner-first = Prius unum hostem vinctum e tabula aufer.
refused-one-prisoner = Unus tantum vinctus singulis vicibus aufertur.
refused-move-again = Calculus apud { $place } cepit, itaque iterum movendus est.
refused-dice-count = Hic ludus { $count } tesseras habet.
refused-roll-first = Primum tesseras iace.
refused-not-the-roll = Tesserae ostendunt { $dice }.
refused-die-missing = Cuique gradui tesseram adde, velut 6:1-7.
refused-die-not-left = Numerus { $die } tibi non restat.
refused-turn-complete = Hac vice nullus gradus restat. Preme “Factum” aut “Revoca”.
refused-wrong-distance = Numero { $die } calculus { $from } relinquit et ad { $to } it.
refused-backwards = Calculi porro tantum eunt, ad punctum { $last }.
refused-out-of-reach = Tesserae tuae calculum illuc ferre non possunt.
refused-already-off = Ille calculus cursum iam perfecit.
refused-enter-first = Primum calculum remissum reduc.
refused-block-in-the-way = Obex in puncto { $point } obstat.
refused-block-on-point = In puncto { $point } obex est.
refused-no-hits = In puncto { $point } calculus est, neque in hoc ludo percutere licet.
refused-not-all-home = Primum omnes calculos domum duc, in puncta { $first }–{ $last }.
refused-gate = Primum omnes calculos exspectantes induc. Tum ultra punctum { $point } ire licet.
refused-must-bear-off = Numerus { $die } calculum e puncto { $point } educere debet.
refused-not-rearmost = Ille numerus nimis magnus est. Calculus in puncto { $point } prior ire debet.
refused-must-play = Numerum { $die } adhibere potes, ergo debes.
refused-must-finish = Ultimum calculum educere potes, ergo debes.
latrunculi-not-a-move = Scribe ubi calculus sit et quo eat, velut a2-a5.
scripta-not-a-move = Scribe ubi calculus sit et quo eat, velut 1-7, bar-1 aut 34-off.

## New game

new-title = Novus lusus
new-game = Ludus
new-opponent = Adversarius
new-other-opponent = Aut alius adversarius
new-computer = Computatrum
new-level-of = Gradus { $number }
new-strength = Quam fortis
new-more = Aliae regulae et cetera
new-sides = Partes elige
new-ruleset = Cuius regulae
new-preset = Modus ludendi
new-player = { $side }: quis ludit?
new-name = { $side }: nomen
new-name-hint = Nomen
new-person = Homo
new-friend = Amicus, per nexum
new-friend-hint = Non eodem tempore luditis. Quemque motum per nexum mittis, et amicus nexum remittit. Eos semper in hoc navigatro aperi.
new-friend-single = Per nexum unus lusus luditur, non series.
opponent-tertia-who = Puella Ostiensis octo annorum
opponent-tertia-style = Lapillis ludit et praecurrit.
opponent-bato-who = Miles novus e Pannonia
opponent-bato-style = Quotiens potest, oppugnat.
opponent-hanno-who = Mercator olearius ex Africa
opponent-hanno-style = Permutare amat: suum pro tuo.
opponent-belica-who = Textrix e Britannia
opponent-belica-style = Calculos suos binos tenet.
opponent-dion-who = Lapicida senex e Graecia
opponent-dion-style = Muros lapide post lapidem struit.
opponent-isidora-who = Magistra mathematicae ex Aegypto
opponent-isidora-style = Omnium peritissima nullum tibi locum relinquit.
opponents-are-story = Hi homines ficti sunt. Computatrum pro eis ludit.
new-level = Computatrum { $number }: { $title }
new-matched = Tibi par
new-levels = Computatrum 0 facillimum est, computatrum 6 fortissimum.
new-starter = Quis incipit?
new-starter-toss = Nummum iace
new-starter-roll = Primus iactus
new-length = Quot lusus?
new-single = Unus lusus
new-match = Certamen ad { $to }
new-double = Lusus duplex bis numeratur
new-options = Regulas singulas muta
new-start = Incipe
duration-minutes =
    { $count ->
        [one] fere 1 minutum
       *[other] fere { $count } minuta
    }
duration-hours =
    { $count ->
        [one] fere 1 horam
       *[other] fere { $count } horas
    }
duration-range = { $least }–{ $most } minuta
ruleset-latrunculi = Solitus
ruleset-latrunculi-line = Exercitus in ordinibus incipiunt, et quamvis longe labuntur.
ruleset-latrunculi-after = secundum Jaques of London
ruleset-piso = Piso
ruleset-piso-line = Calculos pone, deinde singula quadrata procede.
ruleset-piso-after = secundum inceptum Locus Ludi
ruleset-seneca = Seneca
ruleset-seneca-line = Ut Piso, cum saltibus et vinctis liberandis.
ruleset-seneca-after = secundum inceptum Locus Ludi
ruleset-bell = Bell
ruleset-bell-line = Dux salit, et post capturam iterum moves.
ruleset-bell-after = secundum R. C. Bell
ruleset-kowalski = Kowalski
ruleset-kowalski-line = In tabula lata labere, et ducem hostium include.
ruleset-kowalski-after = secundum W. J. Kowalski
ruleset-scripta = Solitus
ruleset-scripta-line = Tres ordines, et obices qui viam claudunt.
ruleset-scripta-after = secundum Jaques of London
ruleset-ostia = Ostia
ruleset-ostia-line = Litteras ab A ad E sequere. Obices transire licet.
ruleset-ostia-after = secundum Austin et Murray
ruleset-tabula = Tabula
ruleset-tabula-line = Ludus posterior: cursus brevior in duobus ordinibus.
ruleset-tabula-after = secundum R. C. Bell
preset-lesson = Lectio
preset-latrunculi-first = Primus lusus
preset-latrunculi-short = Brevis
preset-latrunculi-fight = Brevis
preset-latrunculi-quick = Brevis, numerando
preset-latrunculi-standard = Lusus plenus
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Tabula maior 8×12
preset-latrunculi-large = Tabula maior 9×10
preset-latrunculi-unequal = Copiae impares
preset-latrunculi-capture = Sola captura vincit
preset-latrunculi-quick-piso = Piso brevis
preset-latrunculi-piso = Piso
preset-latrunculi-seneca = Seneca
preset-latrunculi-bell = Bell
preset-latrunculi-kowalski = Kowalski
preset-scripta-first = Primus lusus
preset-scripta-short = Brevis
preset-scripta-quick = Brevis
preset-scripta-standard = Lusus plenus
preset-scripta-alea = Alea
preset-scripta-two-dice = Duae tesserae
preset-scripta-no-hit = Nemo percutitur
preset-scripta-match-5 = Certamen ad 5
preset-scripta-match-7 = Certamen ad 7
preset-scripta-quick-ostia = Ostia brevis
preset-scripta-ostia = Ostia
preset-scripta-quick-tabula = Tabula brevis
preset-scripta-tabula = Tabula
hint-custom = Regulas infra mutavisti.
hint-latrunculi-first = Qui prior 3 calculos capit, vincit.
hint-latrunculi-short = Qui prior 6 calculos capit, vincit.
hint-latrunculi-fight = Qui prior 6 calculos capit, vincit.
hint-latrunculi-quick = Cum capturae desinunt, maior exercitus vincit.
hint-latrunculi-standard = Omnes hostes cape, aut nullum eis motum relinque.
hint-latrunculi-dux = Uterque exercitus ducem habet. Ducem hostium circumda, et vinces.
hint-latrunculi-wide = Tabula latior, 24 calculi utrique.
hint-latrunculi-large = Tabula longior, 20 calculi utrique.
hint-latrunculi-unequal = Niger pauciores calculos habet. Lusor fortior Niger sit.
hint-latrunculi-capture = Hostes includere non satis est. Omnes cape.
hint-latrunculi-quick-piso = Qui prior 8 calculos capit, vincit.
hint-latrunculi-piso = Totus ludus, 20 calculis utrique.
hint-scripta-first = Cursus brevis, ternis calculis.
hint-scripta-short = Cursus quinis calculis.
hint-scripta-quick = Idem cursus, paucioribus calculis.
hint-scripta-standard = Tres tesserae, 15 calculi utrique.
hint-scripta-alea = Calculi extra tabulam incipiunt, et tesserae eos inducunt.
hint-scripta-two-dice = Cursus tardior, duabus tesseris.
hint-scripta-no-hit = Nemo ad initium remittitur.
hint-scripta-match-5 = Vincit qui prior 5 habet. Lusus duplex duo valet.
hint-scripta-match-7 = Vincit qui prior 7 habet. Lusus duplex duo valet.
hint-scripta-quick-ostia = Idem cursus, paucioribus calculis.
hint-scripta-ostia = Tres tesserae et 15 calculi utrique.
hint-scripta-quick-tabula = Idem cursus, paucioribus calculis.
hint-scripta-tabula = Tres tesserae et 15 calculi utrique.
option-board = Tabula, ordines × columnae
option-dux = Dux in utroque exercitu
option-dux-off = Non
option-dux-on = Ita
option-light = Calculi albi
option-dark = Calculi nigri
option-win = Qui movere non potest
option-win-blockade = Vincitur
option-win-capture = Vicem amittit
option-limit = Terminus: motus sine captura (0: nullus terminus)
option-at-limit = Ad terminum
option-at-limit-draw = Lusus aequus est
option-at-limit-count = Maior exercitus vincit
option-at-limit-ground = Maior exercitus vincit, aut plures calculi ultra medium
option-goal = Capturae ad victoriam (0: nulla meta)
option-dice = Tesserae
option-dice-3 = Tres
option-dice-2 = Duae
option-entry = Calculi incipiunt
option-entry-stack = In puncto 1
option-entry-spread = Extra tabulam
option-bear-off = Si tessera educere potest
option-bear-off-strict = Debet
option-bear-off-free = Etiam movere licet
option-hits = Solitarios percutere licet
option-hits-on = Ita
option-hits-off = Non
option-pieces = Calculi utrique
option-blocks = Obices
option-blocks-wall = Transire non licet
option-blocks-open = Transire licet

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = dux
brief-light = Albus habet { $light }
brief-dark = Niger habet { $dark }
brief-win = sola captura vincit
brief-limit =
    { $limit ->
        [0] nullus terminus
        [one] terminus 1 motus sine captura
       *[other] terminus { $limit } motuum sine captura
    }
brief-at-limit = maior exercitus vincit
brief-ground = medium transire prodest
brief-goal = vincit qui { $goal } capit
brief-dice = duae tesserae
brief-entry = initium extra tabulam
brief-bear-off = libere educitur
brief-hits = nemo percutitur
brief-pieces =
    { $pieces ->
        [one] 1 calculus utrique
       *[other] { $pieces } calculi utrique
    }
brief-blocks = obices transire licet

## The rules in full. Each gets the value of every option.

rules-intro = Regulae Romanae integrae non exstant. Hae regulas hodiernas societatis Jaques of London sequuntur.
rules-intro-scholars = Regulae Romanae integrae non exstant. Hae hodiernae sunt, { $after }. Eas e summariis et aliis programmatibus sumpsimus, non ex ipsis libris.
guide-rules = Leges cum picturis (Anglice scriptae)
guide-players = Libellus lusorum (Anglice scriptus)
guide-offline = Est etiam libellus Anglice scriptus, qui sine interreti legi non potest.
rules-key = Ubi illae regulae tacent, nos decrevimus: tales versus notam “Decretum” habent.
rules-ruling = Decretum
rules-addition = A nobis additum
rules-setting-up = De initio
rules-moving = De movendo
rules-capturing = De capiendo
rules-blocks = De obicibus et percutiendo
rules-bearing-off = De educendo
rules-the-end = De fine
rules-match = De certamine
latrunculi-aim = Milites tuos recta via move. Hostem inter duos tuos include, ut eum capias.
scripta-aim = Omnes calculos tuos per 36 puncta age et e tabula educ. Duo calculi iuncti viam claudunt.
piso-aim = Milites pone, deinde singula quadrata move. Hostem inter duos tuos include, ut capias.
seneca-aim = Milites pone, deinde gradere et sali. Hostem include ut vincias, et aufer antequam liberetur.
bell-aim = Exercitum pone, deinde hostes inter duos tuos include. Quaeque captura alium gradum dat.
kowalski-aim = Calculos recta via move. Milites hostium cape, aut duci eorum nullum locum relinque.
ostia-aim = Calculos in littera A induc, litteras ad E sequere, et omnes prior educ.
tabula-aim = Calculos induc, per 24 puncta curre, et omnes prior educ.
latrunculi-diagram = Miles albus ad nigrum accedit, qui nunc inter duos albos stat
ground-diagram = Tabula linea media divisa. Milites qui eam transierunt numeris notantur
ground-caption = Si exercitus pares sunt, vincit qui plures calculos ultra medium habet: hic Albus, { $more } contra { $fewer }.
scripta-diagram = Calculus albus tria puncta procedere et solitarium nigrum percutere potest, sed obicem nigrum transire non potest
piso-diagram = Miles albus ad nigrum accedit, qui nunc inter duos albos stat
seneca-diagram = Miles albus socium transilit. Alius a duobus custodibus nigris vinctus est
bell-diagram = Dux albus militem nigrum transilit, et alium includit ubi consistit
kowalski-diagram = Tabula lata, utrimque ordo militum et dux ante eos
ostia-diagram = Tabula litteris A–E signata. Calculus albus in medium ordinem intrat
tabula-diagram = Tabula duorum ordinum. Calculus albus obicem transit, et nigrum solitarium percutit
rule-latrunculi-armies = Tabula { $board } quadrata habet. Calculi albi sunt { $light }, nigri { $dark }. Uterque exercitus in duobus ordinibus suis incipit.
rule-latrunculi-smaller-army = Exercitus minor in extremo primo ordine loca vacua habet.
rule-latrunculi-dux-place = In utroque exercitu unus calculus dux est. Stellam gerit, et in medio ordine postremo incipit. Ante primum motum alium calculum eligere licet.
rule-latrunculi-first = Albus prior movet, nisi aliter vobis placet aut nummum iacitis.
rule-latrunculi-slide = Tua vice unum calculum per ordinem aut columnam move, quam longe vis. Neque salire neque oblique ire potest.
rule-latrunculi-must-move = Si movere potes, debes.
rule-latrunculi-pass = Si movere non potes, vicem amittis. Hoc pro motu sine captura numeratur.
rule-latrunculi-flank = Ad militem hostilem ita accede, ut inter duos calculos tuos stet, in ordine aut in columna. Tum capitur. Uno motu usque ad tres capere potes.
rule-latrunculi-pair = Unus tantum miles includi potest. Duo iuncti inter calculos tuos tuti sunt.
rule-latrunculi-edge = Margo tabulae ad militem capiendum numquam adiuvat, ne in angulo quidem.
rule-latrunculi-between = Inter duos hostes tuto intrare potes.
rule-latrunculi-stays-safe = Calculus tuus ibi tutus est, donec hostis ad eum accedit et novum laqueum claudit.
rule-latrunculi-dux-capture = Ut ducem capias, omnia quattuor latera claude. Nunc margo adiuvat. Amicus iuxta ducem eum servat.
rule-latrunculi-dux-flanks = Dux ut miles movetur et capit. Qui eum capit, semper vincit.
rule-latrunculi-win-dux = Vincis, si ducem hostium capis.
rule-latrunculi-win-capture = Vincis, si omnes calculos hostium capis.
rule-latrunculi-win-blockade = Vincis etiam, si hostis movere non potest.
rule-latrunculi-limit =
    { $limit ->
        [one] Post 1 motum
       *[other] Post { $limit } motus continuos
    } { $at-limit ->
        [count] sine captura maior exercitus vincit. Si exercitus pares sunt, lusus aequus est. Motus utriusque lusoris numerantur.
       *[draw] sine captura lusus aequus est. Motus utriusque lusoris numerantur.
    }
rule-latrunculi-ground =
    Post { $limit ->
        [one] 1 motum
       *[other] { $limit } motus continuos
    } sine captura maior exercitus vincit. Si exercitus pares sunt, vincit qui plures calculos ultra mediam tabulam habet. Si hi quoque pares sunt, lusus aequus est. Motus utriusque lusoris numerantur.
rule-latrunculi-no-limit = Nullus est motuum terminus.
rule-latrunculi-wall = Plenus militum ordo murus est, quem nemo frangere potest. Itaque, si copiae pares sunt et nemo errat, lusus aequus fit.
rule-goal =
    Vincis simul ac { $goal ->
        [one] 1 calculum
       *[other] { $goal } calculos
    } cepisti.
rule-placed-armies = Tabula { $board } quadrata habet, et initio vacua est. Utraque pars { $pieces } calculos habet.
rule-place-one = Invicem singulos calculos in quadratis vacuis ponite, donec omnes positi sunt. Ponendo nihil capitur.
rule-bell-place = Invicem binos milites in quadratis vacuis ponite. Dux, stella signatus, ultimus et solus ponitur. Ponendo nihil capitur.
rule-kowalski-armies = Tabula { $board } quadrata habet. Milites tui ultimum ordinem implent. Dux, stella signatus, ante eos stat, proxime a dextra medii.
rule-one-square = Vicibus tuis unum calculum in proximum quadratum vacuum move, in ordine aut in columna.
rule-seneca-leap = Calculus etiam socium proximum transilire potest, in quadratum vacuum post eum, et porro salire.
rule-seneca-leap-turns = Inter saltus flectere et ubivis consistere potest, nisi ubi coepit. Ibi tantum includit, ubi consistit.
rule-bell-leap = Dux etiam hostem proximum transilire potest, in quadratum vacuum post eum. Saltu ille hostis non capitur.
rule-not-back = Ultro citroque ire non licet: calculus in quadratum, quod proximis vicibus reliquit, statim non redit.
rule-seneca-hold = Ad hostem ita accede, ut inter duos calculos tuos liberos stet, in ordine aut in columna. Tum vinctus est: manet, sed neque moveri neque includere potest.
rule-nook = Miles in angulo a duobus hostibus in duobus quadratis proximis includitur.
rule-bell-corner = Quadratum angulare hostem includit, sicut calculus tuus.
rule-bell-corner-taken = Angulus adiuvat, etiam si calculus in eo stat.
rule-seneca-take = Si hostes vinctos tenes, initio vicium unum tantum e tabula aufer. Deinde move.
rule-seneca-free = Vinctus liber est, simul ac custos abit aut ipse includitur, nisi aliud par eum tenet. Si tuum calculum liberas, is statim includit.
rule-seneca-chain = Sic alius liberari potest, qui et ipse includit, et ita porro.
rule-bell-dux = Dux ut miles capit et capitur. Lusus sine eo pergit.
rule-bell-again = Calculus qui cepit iisdem vicibus iterum movetur, et rursus post quamque capturam.
rule-bell-must = Ille gradus additus faciendus est.
rule-kowalski-dux = Dux ut miles includit, sed numquam capitur.
rule-kowalski-win = Vinceris, si vicibus tuis dux clausus est. Clausus est, cum omnia quadrata vicina plena sunt, et in uno saltem hostis stat.
rule-win-last-piece = Vincis, si hosti unus tantum calculus restat.
rule-stuck-count = Si vicibus tuis movere non potes, maior exercitus vincit. Si pares sunt, lusus aequus est.
rule-count-limit =
    Exercitus etiam numerantur post { $limit ->
        [one] 1 motum
       *[other] { $limit } motus continuos
    }, quibus nihil positum aut captum est. Motus utriusque lusoris numerantur.
rule-latrunculi-match = Lusores in vicem lusum incipiunt.
rule-agreed-draw = De lusu aequo semper consentire licet.
rule-resign = Cedere semper licet.
rule-scripta-path = Uterque eandem viam 36 punctorum sequitur, litterae S similem. Sagittae iter monstrant.
rule-ostia-path = Utraque pars eandem viam 36 punctorum sequitur: medium ordinem dextrorsum, summum sinistrorsum, imum dextrorsum.
rule-tabula-path = Via 24 puncta habet: summum ordinem sinistrorsum, deinde imum dextrorsum.
rule-tabula-same-way = Utraque pars eodem currit. Sunt docti qui eas in contrarias partes currere velint.
rule-full-army = Utraque pars 15 calculos habet.
rule-gate = Omnes calculos exspectantes induc, antequam ullus ultra punctum 12 it. Remissi non numerantur.
rule-enter-by-number = Calculus remissus tessera redit: numero 1 in punctum 1, numero 2 in punctum 2, et ita porro.
rule-tabula-home = Puncta 19–24 domus tua sunt. Cum omnes calculi domi sunt, eos e tabula tollere potes. Hoc “educere” vocatur.
rule-bear-off-from-end = Numerus 1 ex ultimo puncto educit, numerus 2 e paenultimo, et ita porro. Si mavis, illa tessera calculum movere licet.
rule-race-win = Qui prior omnes calculos educit, vincit.
rule-double-game = Si victus nullum eduxit, lusus duplex est.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Uterque 1 calculum habet, non 15.
       *[other] Uterque { $pieces } calculos habet, non 15.
    }
rule-scripta-stack = Omnes calculi in puncto 1 incipiunt. Hoc solum punctum utrique colori commune esse potest.
rule-scripta-spread = Omnes calculi extra tabulam exspectant. Numerus 1 unum in punctum 1 inducit, numerus 2 in punctum 2, et ita porro. Dum alii exspectant, alios movere licet.
rule-scripta-opening = Uterque iacit, et qui plus iecit, incipit.
rule-scripta-afresh = Is deinde iterum iacit, ut prima vice ludat.
rule-scripta-steps = { $dice } tesseras iace. Quaeque tessera unum calculum suo numero promovet, quo ordine vis. Unus calculus plures tesseras adhibere potest, singulis gradibus. Tesserae pares nihil addunt.
rule-scripta-duty = Quam plurimas tesseras adhibere debes. Si unam tantum potes, maximam adhibe quam potes. Si nullam potes, vicem amittis.
rule-scripta-highest-total = Si duas tantum tesseras adhibere potes, eas adhibe quae te longissime ferunt.
rule-scripta-last-piece = Ultimo calculo educto, tesserae reliquae nihil valent.
rule-scripta-block = Duo aut plures calculi tui in uno puncto obicem faciunt. Hostis ibi consistere non potest.
rule-scripta-wall = Hostis obicem ne transire quidem potest. Sed obex in eo puncto, ubi ipse stas, te non retinet.
rule-scripta-open = Obices transire licet.
rule-scripta-hit = Si hostis in calculo solitario consistit, is percutitur et remittitur. Iuxta viam in claustro exspectat. Eum reducere debes, antequam alium moves.
rule-scripta-enter =
    { $entry ->
        [spread] Calculus remissus tessera redit: numero 1 in punctum 1, numero 2 in punctum 2, et ita porro.
       *[stack] Calculus remissus in punctum 1 redit. Ita una tessera, quam vis, consumitur. Obex hostium in puncto 1 eum excludit.
    }
rule-scripta-no-hit = In loco solitarii hostilis consistere non potes, sed eum transire potes.
rule-scripta-stuck = Interdum obices utrumque retinent, quidquid iaciunt. Tum is cuius vices sunt obices transilire potest, illa vice tantum.
rule-scripta-home = Puncta 31–36 domus tua sunt. Cum omnes calculi domi sunt, eos e tabula tollere potes. Hoc “educere” vocatur.
rule-scripta-bear-off =
    { $bear-off ->
        [free] Numerus 1 e puncto 36 educit, numerus 2 e puncto 35, et ita porro. Si mavis, illa tessera calculum movere licet.
       *[strict] Numerus 1 e puncto 36 educit, numerus 2 e puncto 35, et ita porro. Si ibi calculum habes, eum educere debes. Si non, posteriorem move.
    }
rule-scripta-large-die = Plusne iecisti quam ulli calculo tuo opus est? Tum postremum educ.
rule-scripta-lift = Calculus obices transilit, cum intrat aut educitur.
rule-scripta-win = Qui prior omnes calculos educit, vincit. Si victus nullum eduxit, lusus duplex est.
rule-scripta-deadlock = Si neuter umquam iterum movere potest, lusus aequus est.
rule-scripta-resign = Si nullo calculo educto cedis, bis vinceris. Adversarius concedere potest ut semel tantum vincaris.
rule-scripta-match = Quisque lusus suum primum iactum habet.
rule-match =
    { $double ->
        [on] Qui prior { $to } habet, in certamine vincit. Victoria unum valet, lusus duplex duo, lusus aequus nihil.
       *[off] Qui prior { $to } habet, in certamine vincit. Victoria unum valet, lusus aequus nihil.
    }

## Resigning and draws

resign-title = Cedisne?
resign-text = Adversarius in hoc lusu vincet.
resign-double = Nondum calculum eduxisti: si cedis, bis vinceris. Rogare potes ut semel tantum vincaris.
resign-now =
    { $who ->
        [you] Ita, cedo
       *[other] { $name } cedit
    }
resign-single =
    { $who ->
        [you] Lusu simplici vinci volo
       *[other] { $name } lusu simplici vinci vult
    }
offer-draw-title = Lusus aequus?
offer-draw = Placetne utrique hunc lusum aequum finire?
offer-single-title = Lusus simplex?
offer-single = { $name } cedet, si lusus simplex numerabitur. Accipitne adversarius?
offer-accept = Ita, placet
offer-decline = Non, pergamus

## Settings

settings-title = Optiones
setting-language = Lingua
setting-material = Tabula
setting-material-stone = Lapidea
setting-material-wood = Lignea
setting-material-contrast = Valde distincta
setting-speed = Celeritas
setting-speed-slow = Parva
setting-speed-normal = Media
setting-speed-fast = Magna
setting-sound = Sonus
setting-sound-on = Ita
setting-sound-off = Non
setting-face-to-face = Duo lusores sedent
setting-face-to-face-off = Iuxta
setting-face-to-face-on = Adversi
setting-dangers = Calculos in periculo nota
setting-dangers-off = Non
setting-dangers-on = Ita
setting-lines = Adversarii loquuntur
setting-lines-on = Ita
setting-lines-off = Minime
setting-explanations = Nova explica
setting-explanations-on = Ita
setting-explanations-off = Minime
setting-numerals = Numeri punctorum et summarum
setting-numerals-arabic = 1, 2, 3
setting-numerals-roman = I, II, III
setting-rolling = Tesserae
setting-rolling-automatic = Pro me iace
setting-rolling-tap = Tangendo iacio
setting-rolling-real = Veras habemus
setting-forced-moves = Cum unus tantum motus fieri potest
setting-forced-moves-automatic = Pro me move
setting-forced-moves-by-hand = Ego moveo
setting-end-turn = Post ultimum gradum meum
setting-end-turn-by-hand = “Factum” premo
setting-end-turn-automatic = Vicem meam fini
setting-inscription = Verba in tabula
setting-inscription-venari = Venari
setting-inscription-levate = Levate
setting-inscription-parthi = Parthi
setting-inscription-abemus = Abemus
setting-inscription-plain = Sine verbis
setting-inscription-own = Mea
setting-own-words = Verba mea scribam
meaning-own = Haec verba tua sunt.
meaning-venari = “Feras capimus, in thermas imus, ludimus, ridemus: haec est vita.” E tabula Thamugadi (Timgad) inventa.
meaning-levate = “Surgite! Da mihi sedem. Ludum non intellegis. Abi, stulte!”
meaning-parthi = “Parthi mortui sunt, Britannos superavimus. Nunc, Romani, tempus est ludi!” E tabula Romae inventa.
meaning-abemus = “Cena nostra est caro gallinae, piscis, porci, pavonis.”
meaning-plain = Quodque punctum circulus simplex est.

## What the opponents say

opponent-tertia-says-start-1 = Salve! Lapillos in litore inveni.
opponent-tertia-says-start-2 = Mecumne ludis? Euge!
opponent-tertia-says-catch-1 = Cepi! Vidistine?
opponent-tertia-says-catch-2 = O! Res bene cessit!
opponent-tertia-says-caught-1 = Attat! Me cepisti.
opponent-tertia-says-caught-2 = O, docebisne me istud?
opponent-tertia-says-won = Vici! Iterumne ludemus?
opponent-tertia-says-lost = Vicisti! Iucundum fuit.
opponent-tertia-says-drawn = Pares sumus! Nemo tristis est.
opponent-bato-says-start-1 = Bato miles ad ludum paratus!
opponent-bato-says-start-2 = Exercitatio finita est. Ludamus!
opponent-bato-says-catch-1 = Impetum feci, ut didicimus!
opponent-bato-says-catch-2 = Utinam centurio hoc vidisset!
opponent-bato-says-caught-1 = Insidiae! Bene fecisti.
opponent-bato-says-caught-2 = Ei! Ubi erat scutum meum?
opponent-bato-says-won = Victoria! Gratias, commilito.
opponent-bato-says-lost = Vicisti. Te saluto!
opponent-bato-says-drawn = Pares sumus. Indutias faciamus!
opponent-hanno-says-start-1 = Salve! Visne negotiari?
opponent-hanno-says-start-2 = Oleum exspectet. Ludamus.
opponent-hanno-says-catch-1 = Hoc accipio, et gratias ago.
opponent-hanno-says-catch-2 = Res oleo levius fluxit.
opponent-hanno-says-caught-1 = Callide mercaris!
opponent-hanno-says-caught-2 = Eheu, lucrum meum abit.
opponent-hanno-says-won = Bonus mihi dies. Redi, quaeso!
opponent-hanno-says-lost = Vicisti! Accipe amphoram olei.
opponent-hanno-says-drawn = Pares sumus. Aequum est pactum.
opponent-belica-says-start-1 = Ex imbre intra, et lude.
opponent-belica-says-start-2 = Videamus quid texamus.
opponent-belica-says-catch-1 = Filis meis haeres!
opponent-belica-says-catch-2 = Filum solutum vidi et traxi.
opponent-belica-says-caught-1 = Foramen in tela mea invenisti.
opponent-belica-says-caught-2 = Scite! Hoc mihi sarciendum est.
opponent-belica-says-won = Vici. Visne alteram telam texere?
opponent-belica-says-lost = Vicisti. Subtiliter texuisti.
opponent-belica-says-drawn = Pares sumus, ut bina fila.
opponent-dion-says-start-1 = Conside. Bonum opus tempore eget.
opponent-dion-says-start-2 = Omnis murus ab uno lapide incipit.
opponent-dion-says-catch-1 = Unus scalpri ictus.
opponent-dion-says-catch-2 = Veteres manus artem tenent.
opponent-dion-says-caught-1 = Rimam invenisti. Acute vides.
opponent-dion-says-caught-2 = Hem. Etiam marmor frangitur.
opponent-dion-says-won = Hodie vici. Et ego victus didici.
opponent-dion-says-lost = Vicisti. Hoc in lapide incidam.
opponent-dion-says-drawn = Pares sumus, ad libellam.
opponent-isidora-says-start-1 = Salve. Una cogitemus.
opponent-isidora-says-start-2 = Omnis ludus nova quaestio est.
opponent-isidora-says-catch-1 = Parva subtractio.
opponent-isidora-says-catch-2 = Videsne quomodo factum sit?
opponent-isidora-says-caught-1 = Me cepisti. Iterum computabo.
opponent-isidora-says-caught-2 = Mirum. Acutos oculos habes.
opponent-isidora-says-won = Vici. Temptando plus disces.
opponent-isidora-says-lost = Vicisti. Hodie tu me doces.
opponent-isidora-says-drawn = Pares sumus. Aequa est ratio.

## The dice so far

dice-title = Iactus adhuc
dice-value = Numerus
dice-rolled = Iactus
dice-expected = Exspectatus
dice-expected-count = { $count }
dice-note = Tesserae honestae in uno lusu inaequaliter cadunt, in multis aequaliter. Computatrum tesseras neque videre neque eligere potest.

## Keys and screen readers

keys-title = Claves et recitatio
keys-intro = Hae claves in tabula valent. Bullae idem faciunt.
key-seek = Page Up, Page Down
does-seek = Uno motu retro aut porro. Extra tabulam sagittae sinistra et dextra idem faciunt.
key-ends = Home, End
does-ends = Extra tabulam: ad initium aut finem lusus.
key-arrows = Sagittae
key-enter = Enter aut spatium
key-escape = Escape
does-arrows = Per tabulam i
does-enter = Tolle aut pone
does-escape = Calculum repone
does-next = Ad proximum calculum mobilem i, aut ad proximum locum eius
does-primary = Bullam principalem preme
does-last-move = Ultimum motum recita
does-dice = Tesseras recita
does-row = Hunc ordinem recita
does-light = Calculos albos recita
does-dark = Calculos nigros recita
does-moves = Motus licitos recita
does-keys = Has claves ostende
board-keys = Signum interrogationis preme, ut claves audias.
type-title = Motum scribe
type-label = Motus tuus
type-play = Move
cell = { $place }, { $contents }
cell-empty = vacuum
cell-soldier =
    { $side ->
        [light] miles albus
       *[dark] miles niger
    }
cell-dux =
    { $side ->
        [light] dux albus
       *[dark] dux niger
    }
cell-held = { $piece }, vinctus ab { $guards }
cell-pieces =
    { $side ->
        [light]
            { $count ->
                [one] 1 calculus albus
               *[other] { $count } calculi albi
            }
       *[dark]
            { $count ->
                [one] 1 calculus niger
               *[other] { $count } calculi nigri
            }
    }
cell-wait =
    { $side ->
        [light] vestibulum alborum
       *[dark] vestibulum nigrorum
    }
cell-bar =
    { $side ->
        [light] albi remissi
       *[dark] nigri remissi
    }
cell-off =
    { $side ->
        [light] albi educti
       *[dark] nigri educti
    }
cell-target =
    { $count ->
        [0] huc ire potest
       *[other] huc ire et apud { $places } capere potest
    }
cell-target-hold = huc ire et apud { $places } vincire potest
step = Relinquit { $from }, it ad { $to }.
step-place = Positus apud { $to }.
step-to-place = Calculum apud { $to } pone.
step-to-take = Vinctum apud { $from } aufer.
step-off = Relinquit { $from } et educitur.
said-roll =
    { $who ->
        [you] Iecisti { $dice }.
       *[other] { $name } iecit { $dice }.
    }
said-move =
    { $who ->
        [you] Calculum movisti. { $steps }
       *[other] { $name } calculum movit. { $steps }
    }
said-picked-up = Sublatus est. { $moves }
said-can-go = Calculus apud { $from } huc ire potest: { $targets }.
said-edited = { $cell }.
said-put-back = Repositus est.
said-took-back = Revocatus est.
read-no-move = Nemo adhuc movit.
read-dice =
    { $count ->
        [0] Tesserae ostendunt { $dice }. Nulla restat.
        [one] Tesserae ostendunt { $dice }. Restat: { $left }.
       *[other] Tesserae ostendunt { $dice }. Restant: { $left }.
    }
read-stack =
    { $count ->
        [one] { $place }
       *[other] { $place } ({ $count } calculi)
    }
read-dux = dux apud { $place }
read-prisoner = vinctus apud { $place }
read-army = { $side }: { $army }. { $standing }.

## The library

library-title = Lusus mei
library-empty = Nulli adhuc lusus. Omnis lusus tuus in hoc indice servatur.
library-players = { $first } et { $second }
library-won =
    { $who ->
        [you] Vicisti
       *[other] { $name } vicit
    }
library-drawn = Lusus aequus
library-turn =
    { $who ->
        [you] Tuae vices, motus { $number }
       *[other] { $name } movet, motus { $number }
    }
library-unsent = Nexus tuus nondum missus est
library-score = { $state }, summa { $first }–{ $second }
library-more = Plures ostende (adhuc { $count })
library-name = Nomen huius lusus
library-damaged = Lusus corruptus
library-newer = Lusus ex editione recentiore
library-kept = Hic aperiri non potest. Servatur ut erat.
library-deleted =
    { $count ->
        [one] Lusus deletus est.
       *[other] { $count } lusus deleti sunt.
    }
library-restored = Lusus restitutus est.
library-backup-restored = Archivum restitutum est.
library-not-stored = Hoc navigatrum non omnia servare potuit. Pars tantum manet, donec hanc paginam claudes.
library-imported =
    { $added ->
        [0] Nullus lusus additus est.
        [one] 1 lusus additus est.
       *[other] { $added } lusus additi sunt.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 iam aderat.
       *[other] { " " }{ $known } iam aderant.
    }
library-erased = Omnia deleta sunt.
library-safe-title = Lusus tuos custodi
library-safe = Lusus tui in hoc solo navigatro servantur. Rogamus ut eos retineat, sed navigatrum tamen eos delere potest: cum locus deest, aut cum septem dies abes. Archivum est fasciculus qui omnes lusus et optiones tuas continet.
storage-apple = In iPad aut iPhone, programma primi scrinii et Safari suos quodque lusus eventusque servant. Signa lecta in Safari aperiuntur. Archivum omnia transfert.
shelf-title = Ostende
shelf-all = Omnes
shelf-unfinished = Non finitos
shelf-finished = Finitos
tally-title = Eventus tui: { $game }
rating-title = Aestimatio tua: { $game }
rating-graph = Linea aestimationis tuae, a { $first } ad { $last }.
rated = Ludus numeratur. Aestimatio tua nunc est { $rating }.
unrated-helped = Non numeratur: auxilium habuisti aut motum revocavisti.
unrated-elsewhere = Non numeratur: ludus alibi coeptus est.
unrated-head-start = Non numeratur: commodum datum erat.
unrated-position = Non numeratur: initium non erat solitum.
unrated-unequal = Non numeratur: exercitus pares non erant.
unrated-short = Non numeratur: nondum uterque moverat.
unrated-wall = Non numeratur: post murum tuum ludum aequavisti.
unrated-no-capture = Non numeratur: nullo capto ludum aequavisti.
unrated-race = Non numeratur: cursus tantum numeratur si quis vincit.
rating-unsure = Signum interrogationis post decem ludos tollitur.
rating-note =
    Ex { $count ->
        [one] 1 ludo
       *[other] { $count } ludis
    } contra computatrum, sine monitis et revocatione. Computatrum { $level } tibi par est.
grade-inaccuracy = Error levis
grade-mistake = Error
grade-blunder = Error gravis
tally-level = { $number }, { $title }
tally-against = Adversarius
tally-won = Victoriae
tally-drawn = Aequi
tally-lost = Clades
library-players-added =
    { $count ->
        [one] 1 lusor additus est.
       *[other] { $count } lusores additi sunt.
    }
library-kept-apart = Quae antea in hoc instrumento erant, nunc Lusor 1 habet.
players-who = Quis ludit?
players-about = Suos quisque ludos, lectiones, laureas habet. Tessera nulla est, neque quicquam ex hoc instrumento exit.
players-name-me = Hic iam lusi
players-add = Novus lusor
players-edit = Muta
players-edit-name = Muta: { $name }
players-edit-title = Nomen et imago
players-nickname = Cognomen
players-picture = Imago
players-save = Ego sum
players-keeps = Omnes ludi lectionesque in hoc instrumento tui manent.
players-double = Alius lusor hoc cognomen et hanc imaginem habet. Alterum muta.
players-remove = Hunc lusorem remove
players-removed = Lusores remoti
players-bring-back = Revoca
players-delete = In perpetuum dele
players-delete-question = Vere? Ludi quoque et laureae peribunt
players-whose-title = Cuius est hoc exemplar?
players-whose = Nullum lusorem nominat. Ludi lectionesque ei dabuntur quem eliges.
players-somebody-else = Alius quis
players-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victoriae
    }
players-guest = Hospes
players-head-start-for = Commodum
players-no-head-start = Nullum
picture-owl = Noctua
picture-dolphin = Delphinus
picture-horse = Equus
picture-lion = Leo
picture-hare = Lepus
picture-dog = Canis
picture-cat = Feles
picture-peacock = Pavo
picture-bee = Apis
picture-ship = Navis
picture-helmet = Galea
picture-sun = Sol
erase-title = Omniane delere vis?
erase-text = Omnes lusus, nomina, optiones, opera classis ex hoc navigatro tollentur. Hoc revocari non potest.
erase-now = Ita, omnia dele

## Replays and the editor

replay-move =
    { $number ->
        [0] Ante primum motum.
       *[other] Motus { $number } ex { $count }.
    }
replay-game = Lusus { $number } ex { $count }. { $place }
replay-invitation = Lusum specta, aut calculum move ut consilium tuum temptes.
replay-side-line = Consilium tuum. { $place }
replay-dice = Tesseras elige aut iace.
editor-put = Calculos trahe, aut tabulam tange, ut unum ponas.
editor-take = Calculum tange, ut eum auferas.
editor-over =
    { $reason ->
        [dux] { $side } ducem habere debet.
        [capture] { $side } unum saltem calculum habere debet.
        [blockade] { $side } movere non potest, itaque lusus iam finitus est.
        [deadlock] Nemo movere potest, itaque lusus iam finitus est.
       *[other] Uterque calculum nondum eductum habere debet.
    }
editor-finished = His calculis lusus iam finitus est.
editor-turn = { $side } prior
editor-variant =
    { $game ->
        [scripta] Scripta: { $variant }
       *[latrunculi] Latrunculi: { $variant }
    }
brush-title = Quid tangendo fiat
brush-light = Albus
brush-dark = Niger
brush-light-dux = Dux albus
brush-dark-dux = Dux niger
brush-light-prisoner = Albus vinctus
brush-dark-prisoner = Niger vinctus
brush-none = Aufer

## Sending and opening games

share-title = Mitte aut serva
share-link = Nexus
share-link-hint = Nexus totum lusum adhuc continet. Ut cum absente ludas, novum lusum incipe et “Amicus, per nexum” elige.
share-link-paste = Hoc ludi exemplar inscriptione interretiali caret. Amicus hoc in “Lusum aperi” inserere potest.
share-copy-link = Nexum exscribe
share-record = Acta
share-copy-record = Acta exscribe
share-file = Acta serva
share-picture = Imaginem tabulae serva
share-copied = Exscriptum est.
share-copy-by-hand = Textus selectus est. Tu eum exscribe, quaeso.
import-title = Lusum aperi
import-intro = Acta, nexum, archivum aperire potes. Nullus lusus tuus peribit.
import-choose = Fasciculum elige
import-paste = Aut hic insere
import-open = Aperi
bad-import-empty = Nihil inest.
bad-import-large = Hoc nimis magnum est. Archivum ad summum 20 MB habere potest, acta 4 MB.
bad-import-file = Ille fasciculus legi non potuit.
bad-not-text = Hoc textus non est. Fortasse imago est aut fasciculus alius generis.
bad-import-many = Nimis multi lusus insunt. Simul { $count } aperire potes.
bad-two-games = Et acta et nexus insunt, sed lusus diversi sunt. Singulos aperi.
bad-backup = Hoc archivum non est, aut pars eius deest.
bad-backup-newer = Hoc archivum ex editione recentiore huius ludi est. Paginam renova, et iterum tempta.
bad-link-short = Hic nexus truncatus est. Integrum nexum pete, et totum exscribe.
bad-link = Pars huius nexus deest aut mutata est. Iterum eum pete, et totum exscribe.
bad-link-newer = Hic nexus ex editione recentiore huius ludi est. Paginam renova, et iterum tempta.
bad-record-long = Hoc nimis longum est. Lusus ad summum 4 MB et 100 000 motuum habere potest.
bad-line = Versus { $line }: { $why }
bad-no-rules = Regulae ante motus stare debent, sic: “Rules: latrunculi”.
bad-header = Estne “{ $text }” recte scriptum? Potest esse Position, Result aut Match.
bad-stray-move = Motus suum versum habere debet. Si hoc nomen est, inter signa citationis pone.
bad-stray-option = Estne “{ $text }” regula huius lusus? Eam in versu Rules sic scribe: “Rules: latrunculi dux=on”.
bad-stray-link = Hic nexus est, non motus. Nexum solum aperi.
bad-numbering = Motus { $expected } sequi debet, non motus { $found }. Deestne versus?
bad-move = Motus “{ $text }” fieri non potest. { $why }
bad-match = Certamen sic scribitur: “to=5 double=on”, cum numero ab 1 ad 99.
bad-match-differs = Omnes lusus certaminis eundem versum “Match” habere debent.
bad-match-unfinished = Lusus prior eventum non habet.
bad-match-over = Certamen ante hunc lusum iam finitum est.
bad-place = “{ $text }” non est locus in tabula.
bad-roll = “{ $text }” non est iactus. Quamque tesseram una nota scribe, velut 653.
bad-notation = “{ $text }” non est motus. Scribe velut a2-a5, aut velut 65 6:1-7 5:1-6.
bad-steps = Ille motus nimis multos gradus habet.
bad-result = “{ $text }” non est eventus. Victorem primum nomina: “light resign” significat Album vicisse, quia Niger cessit. Lusus aequus est “draw agreed”.
bad-result-differs = Eventus dicit “{ $given }”, sed motus ostendunt “{ $shown }”.
bad-result-early = Eventus dicit “{ $given }”, sed lusus post ultimum motum nondum finitus est.
bad-result-double = Lusu duplici is solus cedere potest, qui in Scriptis nihil eduxit.

## A game with a friend, by link

button-send-move = Motum mitte
button-send-invitation = Amicum invita
button-send-offer = Condicionem mitte
button-send-result = Eventum mitte
button-send-again = Iterum mitte
button-code = Signum QR
prompt-send = { $name } iam movet. Nexum mitte.
prompt-sent = { $name } iam movet. Nexum remissum aperi.
news-draw-offered = Nexus tuus lusum parem offert.
post-title = Nexus amico mittendus
post-how = Nexum epistulae insere, aut amicus signum legat.
post-code = Signum QR nexus
post-share = Communica
post-note-invitation = { $game }: mecum lude! Nexum aperi, move, nexum remitte.
post-note-move = { $game }: tuae vices sunt.
post-note-offer = { $game }: lusum parem offero.
post-invited = { $name } te ad ludendum invitat: { $game }.
proposes-by-post = { $name } lusum parem offert.
post-note-over = { $game }: lusus noster finitus est.
post-cheating-title = Potestne quis tesseris fraudare?
post-cheating = Quisque iactus ex secreto tuo et secreto amici fit, et probatur. Nemo igitur iactum eligere potest, aut scire antequam alter movit. Fraudator tamen denuo incipere potest donec primus iactus placeat, aut iactus suos praevidere dum tu omnino movere non potes, aut computatrum consulere.
doubt-title = Hic nexus lusui tuo non convenit
doubt-changed = In hoc nexu motus { $number } non is est qui factus est. Visne ex nexu pergere?
doubt-played-for-you = In hoc nexu aliquis pro te lusit. Tune id fecisti, in alio navigatro?
doubt-dice = Iactus amici non is est qui debebatur. Fortasse alter vestrum alio navigatro usus est, atque ita alias tesseras accepit. Visne ex nexu pergere?
doubt-keep = Minime, lusum meum serva
doubt-trust = Ita, perge
doubt-was-me = Ita, ego eram
doubt-not-me = Minime, non ego eram
whose-title = Utrum { $light } es an { $dark }?
whose-link = Hoc navigatrum scire debet qui calculi tui sint. Responsum postea sub «Plura» mutare potes.
whose-open = Si sedem mutas, motus nondum missus revocatur.
whose-answer = { $name } sum
whose-received = Nexus ad me missus est.
whose-sent = Ego hunc nexum misi.
whose-change = Sedem muta
share-move-first = Tuae sunt vices. Move, deinde motum amico mitte.
trouble-friend-behind = Amicus ultimum motum tuum fortasse non habet. Iterum eum mitte.
doubt-refused = Amicus ultimum nexum tuum recusavit; alter vestrum igitur cedere debet. Causam roga. Si navigatrum mutavisti, hunc nexum in priore aperi. An vis ad motum { $number } redire et inde pergere?
library-set-aside = Prior forma lusus per nexum acti
trouble-kept-game = Lusus tuus ut erat manet. Hinc amico proximum nexum mitte, et roga ut ex eo pergat.
storage-framed = Hic ludus intra alium situm est. Quaedam navigatra, cum clauduntur, servata obliviscuntur. Archivum omnia custodit.
trouble-old-link = Ille nexus vetus est. Ecce lusus ut nunc est.
trouble-changed-link = Hic nexus priores motus mutat. Exemplar tuum inter lusus tuos manet.
trouble-own-link = Ille nexus tuus est. Amico in eius instrumento aperiendus est.
trouble-other-browser = Hunc lusum in alio navigatro coepisti. Nexum ibi potius aperi. Si hic pergis, amicus sciet tesseras tuas mutatas esse.

## Attributes and addresses that cannot be used

bad-title = Hic lusus incipere non potest
bad-attribute = Optio { $name }=“{ $value }” adhiberi non potest. { $why }
bad-player = Lusor est “human”, aut numerus computatri a 0 ad 6, aut adversarius velut “hanno”.
bad-seed = Semen est numerus integer, velut 7.
bad-ui = Debet esse “full”, “game” aut “board”.
bad-language = Lingua brevi nota scribitur, velut “en”.
bad-language-unknown = Ea lingua nulli textus sunt, sed his: { $known }. Expositio alias addere potest.
bad-kiosk = Est numerus secundorum, velut 90.
bad-inscription = Inscriptio 36 litteras habere debet: sex verba senarum litterarum. Haec habet { $count }.
bad-image-elsewhere = Imago in eodem situ esse debet, in quo haec pagina aut ludus est.
bad-image-unreadable = Nulla imago inde arcessi potuit.
bad-site = Inscriptio paginae interretialis esse debet, velut https://museum.example/games/.
bad-game = Ludus debet esse “latrunculi” aut “scripta”.
bad-option = Hae regulae optionem “{ $option }” non habent. Optiones earum sunt: { $known }.
bad-repeated = “{ $text }” bis datum est.
bad-value = Optio “{ $option }” potest esse: { $values }.
bad-needs-rules = Positio Scriptorum etiam rules=“scripta” requirit.
bad-shape = Positio sic scribitur: { $example }
bad-unreadable = “{ $text }” in positione nihil significat.
bad-size = Tabula { $rows } ordines habere debet, quisque ordo { $columns } quadrata.
bad-count =
    { $found ->
        [one] { $side } 1 calculum habet, sed regulae ei { $allowed } dant.
       *[other] { $side } { $found } calculos habet, sed regulae ei { $allowed } dant.
    }
bad-no-pieces = Nulli omnino calculi adsunt.
bad-unwanted-dux = Dux adest, sed hae regulae ducem non habent.
bad-second-dux = { $side } plus quam unum ducem habet.
bad-no-dux = Dux deest, quem hae regulae poscunt.
bad-early-dux = { $side } calculos exspectantes habet, sed dux ultimus ponitur.
bad-unwanted-prisoner = Hae regulae vinctos non habent.
bad-not-trapped = Vinctus apud { $place } a duobus hostibus liberis includendus est.
bad-unwanted-barring = His regulis nullus reditus vetatur.
bad-nothing-to-bar = Gradus vetitus ab { $place } incipit, sed ibi nullus calculus stat.
bad-barred-twice = { $side } plus quam unum gradum vetitum habet.
bad-shared = Ambo colores in puncto { $point } stare non possunt.
bad-unwanted-wait = His regulis nulli calculi extra tabulam exspectant.
bad-unwanted-bar = His regulis nulli calculi in claustrum eunt.
bad-both-finished = Omnes calculi educti sunt. Uterque unum in lusu habere debet.

## Loading

update-ready = Nova editio parata est. Lusus tui manebunt.
update-now = Renova
load-failed = Ludus arcessi non potuit. Vide num rete adsit, et paginam renova.
load-part-failed = Hoc arcessi non potuit. Vide num rete adsit, et iterum tempta.
platform-unsaved = Situs scholae tuae opus tuum nondum servavit. In hac pagina mane et iterum conare.
load-no-wasm = Hic ludus navigatrum recentius requirit, quod WebAssembly exsequi possit.

## Learning

learn-lessons = Lectiones
learn-back = Retro
learn-to-game = Ad lusum
learn-progress = Facta: { $done } ex { $count }
learn-done = factum
learn-start = Primam lectionem incipe
learn-go-on = Perge: { $title }
learn-again = Omnia facta! Nunc lude
learn-intro = Quaeque lectio est unum parvum pensum in ipsa tabula.
bad-lesson = Lectio nomen et numerum habet, velut latrunculi-1, scripta-12 aut piso-2.
task-number = { $number } ex { $count }
task-of = { $ruleset }: { $title }
task-next = Perge
task-skip = Praeteri
task-restart = Denuo
task-analyse = Explora
print-dice = Tesserae: { $dice }
button-show-me = Ostende
button-show-why = Cur?
task-right = Optime!
task-wrong = Nondum recte.
task-go-on = Bene. Niger respondit. Quid nunc?
task-game = Lusus: { $variant }
task-against-opponent = adversarius: { $name }
task-against = contra computatrum { $number }
task-two = duobus lusoribus
task-game-over = Lusus finitus est.
task-given-up = Hic lusus citius finitus est quam ut numeretur.

lesson-latrunculi-1-title = Iter
lesson-latrunculi-1-idea = Milites tui albi sunt. Recta via eunt, quam longe vis, sed numquam saliunt.
lesson-latrunculi-1-task = Militem ad stellam move.
lesson-latrunculi-1-done = Quaque vice unum militem moves, et si movere potes, debes.
lesson-latrunculi-2-title = Laqueus
lesson-latrunculi-2-idea = Ut hostem capias, ita move, ut inter duos milites tuos stet.
lesson-latrunculi-2-task = Militem apud c3 cape.
lesson-latrunculi-2-done = Laqueus in ordine aut in columna valet, sed numquam oblique.
lesson-latrunculi-3-title = Duo simul
lesson-latrunculi-3-idea = Unus motus plures laqueos claudere potest.
lesson-latrunculi-3-task = Duos milites uno motu cape.
lesson-latrunculi-3-done = Uno motu etiam tres capere potes.
lesson-latrunculi-4-title = Iuncti
lesson-latrunculi-4-idea = Unus tantum miles includi potest. Duo iuncti inter tuos tuti sunt.
lesson-latrunculi-4-task = Inveni militem quem capere potes.
lesson-latrunculi-4-done = Milites tuos binos tene, ut alter alterum defendat.
lesson-latrunculi-5-title = Margo
lesson-latrunculi-5-idea = Margo in capiendo milite numquam adiuvat, ne in angulo quidem. Semper duobus tuis opus est.
lesson-latrunculi-5-task = Militem apud f3 cape.
lesson-latrunculi-5-done = Miles solus in margine tamen secundum marginem facile capitur.
lesson-latrunculi-6-title = Inter duos hostes
lesson-latrunculi-6-idea = Laqueus ei soli prodest, qui eum claudit. Itaque inter duos hostes intrare potes.
lesson-latrunculi-6-task = Fortis esto: ad stellam move.
lesson-latrunculi-6-done = Miles tuus ibi tutus est, donec hostis ad eum accedit et novum laqueum claudit.
lesson-latrunculi-7-title = Cave!
lesson-latrunculi-7-idea = Ante quemque motum cogita: quid hostis mox capere potest?
lesson-latrunculi-7-task = Unus e militibus tuis in periculo est. Eum serva.
lesson-latrunculi-7-done = Milites in media tabula ad plurimas pugnas perveniunt.
lesson-latrunculi-8-title = De responso cogita
lesson-latrunculi-8-idea = Post capturam miles tuus ipse in laqueum cadere potest.
lesson-latrunculi-8-task = Militem cape, et nullum e tuis amitte.
lesson-latrunculi-8-done = Antequam capis, vide quid hostis deinde capere possit.
lesson-latrunculi-9-title = Duplex periculum
lesson-latrunculi-9-idea = Milites socii duobus hostibus simul minari possunt. Unus tantum fugere potest.
lesson-latrunculi-9-task = Uno motu duobus hostibus minare.
lesson-latrunculi-9-done = Si alter fugit, alterum capere potes.
lesson-latrunculi-10-title = Dux
lesson-latrunculi-10-idea = Interdum uterque exercitus ducem cum stella habet. Ut eum capias, omnia quattuor latera claude. Nunc margo adiuvat.
lesson-latrunculi-10-task = Ducem nigrum cape.
lesson-latrunculi-10-done = Sic vincis. Amicus iuxta ducem eum servavisset.
lesson-latrunculi-11-title = Victoria
lesson-latrunculi-11-idea = Vincis, si omnes hostes capis, aut si hostis movere non potest.
lesson-latrunculi-11-task = Nigro nullum motum relinque.
lesson-latrunculi-11-done = Si diu nemo capit, lusus aequus est. In lusu brevi paucae capturae ad victoriam sufficiunt.
lesson-latrunculi-12-title = Primus lusus tuus
lesson-latrunculi-12-idea = Tres prior cape.

lesson-scripta-1-title = Via
lesson-scripta-1-idea = Calculi tui albi sunt. Uterque a puncto 1 ad punctum 36 currit. Quaeque tessera calculum suo numero promovet.
lesson-scripta-1-task = Omnibus tribus tesseris unum calculum ad stellam duc.
lesson-scripta-1-done = Omnes in puncto 1 incipiunt, quod solum commune est. Qui plus iecit, prior movet. Tesserae pares nihil addunt.
lesson-scripta-2-title = Obicem fac
lesson-scripta-2-idea = Tesseras inter calculos tuos dividere licet. Duo calculi in uno puncto obicem faciunt.
lesson-scripta-2-task = Obicem in stella fac. Deinde ultimam tesseram adhibe.
lesson-scripta-2-done = Hostis neque in obice tuo consistere neque eum transire potest.
lesson-scripta-3-title = Via clausa est
lesson-scripta-3-idea = Obices hostium te quoque tenent. Neque ibi consistere neque transilire potes.
lesson-scripta-3-task = Unus tantum calculus tuus ad stellam pervenire potest. Illuc eum duc.
lesson-scripta-3-done = Si nullus calculus moveri potest, vicem amittis. Si uterque haeret, is cuius vices sunt obices transilire potest.
lesson-scripta-4-title = Percute!
lesson-scripta-4-idea = In calculo solo consiste: remittitur et denuo incipit. Hoc est “solitarium percutere”.
lesson-scripta-4-task = Solitarium nigrum, qui ante te est, percute. Omnes tesseras adhibe.
lesson-scripta-4-done = Ille calculus omnes gradus, quos fecerat, amisit.
lesson-scripta-5-title = Redi!
lesson-scripta-5-idea = Calculus remissus in “claustro” exspectat, et primum intrare debet. Quaelibet tessera eum in puncto 1 ponit, et consumitur.
lesson-scripta-5-task = Intra, et ad stellam perveni. Qua tessera carere potes?
lesson-scripta-5-done = Minima tessera intra. Obex hostium in puncto 1 te excludit.
lesson-scripta-6-title = Nihil omitte
lesson-scripta-6-idea = Quam plurimas tesseras adhibere debes, etiam si non vis. Nunc duas tantum habes.
lesson-scripta-6-task = Ambas tesseras adhibe. Quis calculus numerum 1 accipere debet?
lesson-scripta-6-done = Si omnes tesseras adhibere non potes, maximas adhibere debes quas potes.
lesson-scripta-7-title = In tuto mane
lesson-scripta-7-idea = Solitarius in periculo est, si hostis a tergo eum attingere potest. Altero calculo eum tege, aut ultra obicem cela.
lesson-scripta-7-task = Ita move, ut nullus iactus te percutere possit.
lesson-scripta-7-done = Si solitarium relinquere debes, ibi relinque, quo pauci iactus perveniunt.
lesson-scripta-8-title = Murum aedifica
lesson-scripta-8-idea = Obices in ordinibus ulterioribus viam claudunt, dum domum is. Iuncti murum faciunt.
lesson-scripta-8-task = Alterum obicem in stella fac. Deinde ultimam tesseram adhibe.
lesson-scripta-8-done = Cum alter obex procedere debet, alter adhuc viam claudit.
lesson-scripta-9-title = Neminem relinque
lesson-scripta-9-idea = Omnes calculi cursum perficere debent. Si altus acervus in puncto 1 manet, vinceris.
lesson-scripta-9-task = Omnes tres calculos e puncto 1 move.
lesson-scripta-9-done = Iam in via sunt, antequam Niger eos includere potest.
lesson-scripta-10-title = Domum curre
lesson-scripta-10-idea = Numera cui pauciores gradus restent. Si sequeris, obices fac et percute. Si longe praecedis, ut nunc, curre.
lesson-scripta-10-task = Omnes calculos tuos in puncta 31–36 duc.
lesson-scripta-10-done = Haec sex puncta domus tua sunt. Nunc calculos educere licet.
lesson-scripta-11-title = Educ!
lesson-scripta-11-idea = Cum omnes domi sunt, 1 calculum e puncto 36 educit, 2 e puncto 35, et ita porro. Nimium iecisti? Postremum educ.
lesson-scripta-11-task = Omnes tres calculos ad stellam move, et vince.
lesson-scripta-11-done = Qui prior omnes calculos educit, vincit. Si victus nullum eduxit, lusus duplex est.
lesson-scripta-12-title = Primus lusus tuus
lesson-scripta-12-idea = Tres calculos per viam age et educ.
learn-advice = Quomodo vincas
learn-advice-intro = Regulas scis? Quodque consilium tria exempla habet, deinde tria aenigmata.
task-advice = { $title }: pars { $number }
task-practice = { $title }: aenigma { $number }
task-reply = Ecce: Niger { $roll } iacit, et { $reply } movet.
advice-latrunculi-1-title = Medium occupa
advice-latrunculi-1-idea = Miles in medio plurima attingit. Inde duos laqueos minari potest.
advice-latrunculi-1-done = E medio unus miles duos laqueos attingebat. Niger utrumque vitare non poterat.
advice-latrunculi-2-title = Solus in margine
advice-latrunculi-2-idea = Miles solus in margine facilis praeda est. Hostilem venare, tuum ad amicum reduc.
advice-latrunculi-2-done = Solus in margine miles paucas vias fugae habet, auxilium nullum.
advice-latrunculi-3-title = Vide antequam capis
advice-latrunculi-3-idea = Captura duo loca vacua relinquit. Potestne hostis per ea te includere?
advice-latrunculi-3-done = Alia captura Nigro viam aperuisset. Tua non aperuit.
advice-latrunculi-4-title = Bini pugnate
advice-latrunculi-4-idea = Duos milites iunge. Alter alterum defendit, et duobus hostibus simul minari possunt.
advice-latrunculi-4-done = Duo fecerunt quod unus facere non poterat.
advice-latrunculi-5-title = Consulto permuta
advice-latrunculi-5-idea = In permutatione uterque militem amittit. Permuta, si postea tibi prodest. Si non, meliorem motum quaere.
advice-latrunculi-5-done = Unus pro uno nihil prodest. Refert quid deinde facere possis.
advice-latrunculi-6-title = Quinque consilia
advice-latrunculi-6-idea = Quodlibet e quinque consiliis hic prodesse potest. Quae?
advice-latrunculi-6-done = Plus quam uno consilio opus erat, ut in vero lusu.
advice-scripta-1-title = Viam claude
advice-scripta-1-idea = Obex in ulteriore ordine viam claudit. Duo iuncti murum faciunt.
advice-scripta-1-done = Qui post obicem tuum est, exspectare debet, dum stat.
advice-scripta-2-title = Solus, sed tutus
advice-scripta-2-idea = Solitarium altero calculo tege. Si non potes, ibi relinque, quo pauci iactus perveniunt.
advice-scripta-2-done = Ante quemque motum cogita: qui iactus te percutere possunt?
advice-scripta-3-title = Initium relinque
advice-scripta-3-idea = Altus acervus in puncto 1 victoriam tibi aufert. Unus obex niger ante eum omnes includit.
advice-scripta-3-done = Calculi qui mature exeunt in initio includi non possunt.
advice-scripta-4-title = Si praecedis, curre
advice-scripta-4-idea = Longe praecedis? Obicem relinque et domum propera.
advice-scripta-4-done = Quo citius omnes domi sunt, eo citius eos educere potes.
advice-scripta-5-title = Gradus numera
advice-scripta-5-idea = Cui pauciores gradus restant? Si sequeris, percute. Si praecedis, tuto lude.
advice-scripta-5-done = Numerus te docet quando percutere opus sit, quando non.
advice-scripta-6-title = Quinque consilia
advice-scripta-6-idea = Quodlibet e quinque consiliis hic prodesse potest. Quae?
advice-scripta-6-done = Plus quam uno consilio opus erat, ut in vero lusu.
demand-save = Miles tuus in periculo est. Ita move, ut nullus includi possit.
demand-cut = Obicem in via Nigri fac.
demand-wall = Murum in via Nigri fac: duos obices iunctos.
demand-risk = Nullus motus plane tutus est. Eum inveni, quem paucissimi iactus percutere possunt.
demand-clear = Quam plurimos calculos e puncto 1 move.
demand-steps = Gradus restant: tibi { $count }, Nigro { $other }.
demand-run = Omnes domum duc, in tutum.
demand-lead = Ita move, ut quam tutissime praecedas.
lesson-piso-1-title = Ponere
lesson-piso-1-idea = Tabula initio vacua est. Invicem singulos calculos in quadratis vacuis ponitis.
lesson-piso-1-task = Militem in stella pone.
lesson-piso-1-done = Ponendo nihil capitur. Sed omnibus positis, uno gradu ad d4 hostem includes.
lesson-piso-2-title = In angulo
lesson-piso-2-idea = Calculi unum tantum quadratum eunt. Angulus hic tutus non est: duo milites proximi eum capiunt qui ibi stat.
lesson-piso-2-task = Militem apud a6 cape.
lesson-piso-2-done = Vincis, cum hosti unus calculus restat.
lesson-piso-3-title = Non statim retro
lesson-piso-3-idea = Miles tuus apud d3 modo ab d4 venit. Calculo statim redire non licet.
lesson-piso-3-task = Militem apud c4 cape.
lesson-piso-3-done = Si diu nemo capit, aut altera pars movere non potest, maior exercitus vincit.
lesson-seneca-1-title = Salire
lesson-seneca-1-idea = Luditur ut in Pisone. Sed miles etiam socium transilire et porro salire potest, etiam flectens.
lesson-seneca-1-task = Militem ab a1 ad stellam duc.
lesson-seneca-1-done = Tres saltus uno motu. Hostem numquam transilis.
lesson-seneca-2-title = Vinctus
lesson-seneca-2-idea = Miles inclusus non statim aufertur. Vinctus in tabula manet, neque moveri potest.
lesson-seneca-2-task = Militem apud c4 include.
lesson-seneca-2-done = Catenae duos custodes ostendunt. Initio proximarum vicium eum aufers.
lesson-seneca-3-title = Singuli
lesson-seneca-3-idea = Unum tantum vinctum aufers, deinde moves. Si custos abit, vinctus liber est.
lesson-seneca-3-task = Vinctum apud b4 aufer. Deinde in locum eius i.
lesson-seneca-3-done = Alter vinctus adhuc custoditur, et proximas vices exspectat.
lesson-seneca-4-title = Libera!
lesson-seneca-4-idea = Miles tuus apud c4 vinctus est. Custos, qui ipse inclusus est, neminem tenet.
lesson-seneca-4-task = Militem tuum libera.
lesson-seneca-4-done = Nunc custos vinctus est. Miles liberatus etiam statim includere potest.
lesson-bell-1-title = Bini
lesson-bell-1-idea = Tabula initio vacua est. Singulis vicibus binos milites ponis.
lesson-bell-1-task = Unum militem in stella pone, alterum ubivis.
lesson-bell-1-done = Dux ultimus ponitur. Deinde calculi singula quadrata eunt.
lesson-bell-2-title = Iterum
lesson-bell-2-idea = Calculus qui cepit iisdem vicibus iterum movendus est. Etiam ille gradus capere potest.
lesson-bell-2-task = Duos milites iisdem vicibus cape.
lesson-bell-2-done = Vices gradu finiuntur qui nihil capit. Tutum elige.
lesson-bell-3-title = Dux salit
lesson-bell-3-idea = Dux hostem transilire potest. Saltus nihil capit, sed ubi consistit includere potest.
lesson-bell-3-task = Militem apud d3 cape, et vices perfice.
lesson-bell-3-done = Ducem tuum custodi: ut quivis miles capi potest.
lesson-bell-4-title = Angulus iuvat
lesson-bell-4-idea = Quadratum angulare hostem includit, sicut miles tuus.
lesson-bell-4-task = Militem apud b6 cape, et vices perfice.
lesson-bell-4-done = Itaque quadrata angulo proxima vita.
lesson-kowalski-1-title = In angulo
lesson-kowalski-1-idea = Calculi quamvis longe labuntur. Hic miles in angulo a duobus hostibus proximis capitur.
lesson-kowalski-1-task = Militem apud a6 cape.
lesson-kowalski-1-done = Si omnes milites capis, vincis. Dux ipse numquam capitur.
lesson-kowalski-2-title = Inclusus
lesson-kowalski-2-idea = Dux sine quadrato vacuo victus est, si unus vicinus hostis est. Etiam sui milites ei obstant.
lesson-kowalski-2-task = Ducem nigrum include.
lesson-kowalski-2-done = Unus miles suffecit. Duci tuo semper locum relinque.
lesson-ostia-1-title = Ab A ad E
lesson-ostia-1-idea = Via litteras ab A ad E sequitur. In fine ordinis linea cum sagitta ostendit quo pergat.
lesson-ostia-1-task = Omnibus tribus tesseris unum calculum ad stellam duc.
lesson-ostia-1-done = Sex litterae E domus tua sunt. Inde calculos educis.
lesson-ostia-2-title = Prius omnes intus
lesson-ostia-2-idea = Calculi extra tabulam exspectant. Numerus 3 unum in punctum 3 inducit, et ita porro. Omnes intrare debent, antequam ullus ultra 12 it.
lesson-ostia-2-task = Ad stellam perveni. Qua tessera carere potes?
lesson-ostia-2-done = Postquam omnes intraverunt, via patet, etiam si unus remittitur.
lesson-ostia-3-title = Trans obicem
lesson-ostia-3-idea = In obice hostium consistere non potes. Sed hic eum transire licet.
lesson-ostia-3-task = Omnibus tribus tesseris unum calculum ad stellam duc.
lesson-ostia-3-done = Unus obex parum obstat. Plures continui difficile transeuntur.
lesson-tabula-1-title = Duo ordines
lesson-tabula-1-idea = Numerus 3 calculum in punctum 3 inducit, et ita porro. Nullus ultra punctum 12 it, donec omnes intus sunt. Obices transire licet.
lesson-tabula-1-task = Ad stellam perveni. Qua tessera carere potes?
lesson-tabula-1-done = Via per alterum ordinem it, per alterum ad punctum 24 redit.
lesson-tabula-2-title = Via brevior
lesson-tabula-2-idea = Domus tua puncta 19–24 sunt. Numerus 1 e puncto 24 educit, numerus 2 e puncto 23, et ita porro.
lesson-tabula-2-task = Omnes tres calculos ad stellam duc, et vince.
lesson-tabula-2-done = Hic tessera etiam intra domum movere licet, si educere non vis.
lesson-tabula-3-title = Iactus Zenonis
lesson-tabula-3-idea = Carmen Agathiae narrat Zenonem imperatorem 2, 5 et 6 iecisse. Calculos eius habes, ut carmen plerumque legitur.
lesson-tabula-3-task = Unicam viam inveni, qua omnes tres tesseras ludas.
lesson-tabula-3-done = Anulos numera: octo calculi Zenonis nunc soli stant, ut carmen dicit. Etiam imperator tesseris paret.

## Why a try is wrong. $places is a square, "point 8", or a list of them.

miss-reach = Nullus calculus tuus ad { $places } pervenit.
miss-block = Obex duos calculos tuos apud { $places } requirit.
miss-leave =
    { $count ->
        [one] 1 calculus adhuc apud { $places } est.
       *[other] { $count } calculi adhuc apud { $places } sunt.
    }
miss-capture =
    { $count ->
        [0] Hic motus nullum laqueum claudit. Unus hostis solus inter duos milites tuos stare debet.
        [one] Sic 1 tantum militem capis. Plures capere potes.
       *[other] Sic { $count } tantum milites capis. Plures capere potes.
    }
miss-pair = Miles apud { $places } amicum iuxta habet. Duo iuncti in illa linea capi non possunt.
miss-edge = Post { $places } solum margo est, et margo non adiuvat.
miss-in-corner = Hic motus nullum laqueum claudit. Ut militem in angulo capias, ambo quadrata proxima occupa.
miss-by-corner = Hic motus nullum laqueum claudit. Hic angulus alterum latus laquei esse potest.
miss-dux = Dux apud { $places } adhuc liber est.
miss-free = Miles tuus adhuc vinctus est. Unum e custodibus catena iunctis include.
miss-hit = Nihil percussisti. Unus gradus tuus in ipso solitario desinere debet.
miss-more-hits = Percutis, sed plures percutere potes.
miss-threaten =
    { $count ->
        [0] Inde nemini minaris. Iuxta hostem sta, ad cuius alterum latus amicus venire potest.
       *[other] Sic uni tantum militi minaris, et is fugere potest.
    }
miss-home = Nondum omnes calculi tui ad punctum 31 pervenerunt.
miss-win = Sic non vincis. Niger adhuc effugere potest.
miss-bear-off =
    Sic non vincis. Adhuc { $count ->
        [one] 1 calculum
       *[other] { $count } calculos
    } educere debes.
miss-blot = Niger nunc te apud { $places } percutere potest, { $count }% iactuum.
miss-blots =
    Sic { $count ->
        [one] 1 calculus solus stat
       *[other] { $count } calculi soli stant
    }, non { $other }.
miss-cut = Nullus obex tuus Nigro obstat.
miss-wall = Duos obices iunctos ante Nigrum non habes. Murus diutius stat quam obex solus.
miss-risk = Niger te apud { $places } percutere potest, { $count }% iactuum. Id ad { $other }% minuere potes.
miss-shut-in =
    { $count ->
        [one] Unus calculus adhuc in puncto 1 est.
       *[other] { $count } calculi adhuc in puncto 1 sunt.
    } Niger exitum claudere potest.
miss-clear =
    { $count ->
        [one] Unus calculus adhuc in puncto 1 est.
       *[other] { $count } calculi adhuc in puncto 1 sunt.
    } Plures abire possunt.
miss-run =
    { $count ->
        [one] Unus gradus deest, ut omnes domi sint.
       *[other] { $count } gradus desunt, ut omnes domi sint.
    }
miss-lead = Tibi { $count } gradus restant, Nigro { $other }. Sic non praecedis.
miss-escapes = Post { $move } Niger { $reply } movet, et miles apud { $places } effugit.
miss-defended = Post { $move } Niger { $reply } movere potest, neque tu iam satis capies.

## Puzzles

puzzles-grade-1 = Facilia
puzzles-grade-2 = Difficiliora
puzzles-grade-3 = Difficillima
puzzle-title = Aenigma { $number }
puzzle-gain =
    { $count ->
        [one] Militem cape
       *[other] { $count } milites cape
    } { $moves ->
        [one] uno motu.
       *[other] { $moves } motibus.
    }
puzzle-side = Albis ludis.
puzzle-gain-note = Milites quos amittis de numero detrahuntur.
puzzle-win =
    { $moves ->
        [one] Uno motu vince.
       *[other] { $moves } motibus vince.
    }
mistake-title = E lusu tuo
mistake-played = Hic { $move } lusisti, sed melius aliquid erat. In aenigmatibus semper Albus es.
mistakes-title = Ex erroribus tuis disce
mistakes-left =
    { $count ->
        [0] Omnia soluta
        [one] 1 solvendum
       *[other] { $count } solvenda
    }
mistakes-made =
    { $count ->
        [one] 1 aenigma ex hoc lusu
       *[other] { $count } aenigmata ex hoc lusu
    }
mistakes-kept = Novissima { $count } servantur
puzzle-safe = Ita move, ut nullus iactus te percutere possit.
puzzle-best = Inveni optimum motum his tesseris.
puzzle-chances = Motus tuus fere { $own } ludorum vincit, optimus { $best }.
daily-note = Omnibus idem, ex alterutro ludo
daily-done = Hodie solutum
daily-days =
    Adhuc { $count ->
        [one] 1 dies
       *[other] { $count } dies
    }
daily-share = Communica
daily-result =
    { $count ->
        [one] Primo conatu solutum!
       *[other] { $count } conatibus solutum.
    }
daily-result-helped =
    { $count ->
        [one] Primo conatu solutum,
       *[other] { $count } conatibus solutum,
    } { $hints ->
        [one] cum uno monito.
       *[other] cum { $hints } monitis.
    }
puzzles-next = Aenigma proximum
puzzles-fitting = Quo melior fis, eo difficiliora fiunt.
puzzles-rating = Aestimatio aenigmatum
puzzles-rating-guess = Prima coniectura
puzzles-rating-is = Aestimatio tua: { $rating }
puzzles-rating-finding = Gradum tuum quaerimus
puzzles-tried = Aenigmata temptata: { $tried } ex { $count }
puzzles-guess-note = Prima aenigmata ostendunt quae tibi apta sint; itaque numerus initio multum mutatur. Monitum pete, quando vis.
puzzles-rating-note = Aestimatio crescit, si novum aenigma primo conatu sine monito solvis. Aliter decrescit, et aenigma postea redit.
puzzles-in-class = Dum hoc instrumentum in classe est, aenigmata non aestimantur.
puzzles-all-tried = Omnia temptavisti! Nunc iterum veniunt.
puzzles-too-hard = Nimis difficile
puzzles-put-off = Nihil refert. Illud aenigma postea iterum temptare poteris.
puzzles-passed-over = Aenigma prius aestimationem tuam minuit: −{ $count }. Postea redibit.
puzzles-second-chance = Altera occasio
puzzles-solved-before = Iam solutum
puzzles-missed = non solutum
puzzles-due =
    { $count ->
        [one] 1 aenigma quod non solvisti
       *[other] { $count } aenigmata quae non solvisti
    }
puzzles-more = Plura ostende
run-title = Cursus trium minutorum
run-invitation = Quot solvere potes?
run-rules =
    Solve quam plurima aenigmata. Primo facilia sunt, deinde difficiliora.
    Motus falsus aut “Nimis difficile” { $seconds } secundis constat.
    Si ad aliam paginam transis, horologium te exspectat.
run-start = Incipe
run-again = Novus cursus
run-pause = Siste
run-paused = Intermissum
run-go-on = Perge
run-time-left = Tempus reliquum: { $time }
run-solved =
    { $count ->
        [one] solutum
       *[other] soluta
    }
run-missed = Nondum recte. { $seconds } secunda amittis.
run-loading = Aenigma proximum advenit. Horologium exspectat.
run-over = Tempus exiit!
run-last = Cursus tuus proximus
run-best = Optimum tuum: { $count }
run-new-best = Numquam plura solvisti!
run-look-again = Aenigma iterum inspice, sine horologio:
themes-title = Argumentum exerce
themes-note = Lineae ostendunt quot nuper primo conatu solveris.
theme-is-weak = Exercendum
theme-is-strong = Hic vales
theme-title = Argumentum
theme-named = Argumentum est “{ $name }”. { $idea }
theme-all = Omnia aenigmata
theme-double-trap = Laqueus duplex
theme-double-trap-idea = Unus motus plures laqueos claudit.
theme-right-capture = Captura recta
theme-right-capture-idea = Ita cape ut Niger militem invicem capere non possit.
theme-chain = Cape et perge
theme-chain-idea = Prima captura tantum initium est.
theme-fork = Minae duplices
theme-fork-idea = Duobus militibus simul minare. Niger omnia arcere non potest.
theme-hunt = Venatio
theme-hunt-idea = Uni militi minare. Quidquid Niger tum facit, damnum accipit.
theme-quiet-move = Motus tacitus
theme-quiet-move-idea = Primus motus nihil capit, nihil novi minatur, sed rem parat.
theme-luring = Esca
theme-luring-idea = Militem offer. Qui eum capit in laqueum incidit.
theme-rescue = Salus
theme-rescue-idea = Calculus tuus in periculo est. Post motum rectum nullus erit.
theme-shutting-out = Exclusio
theme-shutting-out-idea = Postea Niger movere non potest, quidquid tesserae ostendunt.
theme-hit = Ictus
theme-hit-idea = Calculum nigrum ad initium remitte.
theme-block = Obex
theme-block-idea = Obicem fac qua Nigro adhuc eundum est.
theme-safety = Cautio
theme-safety-idea = Procede, neve quidquam relinque quod iactus percutere possit.
theme-bold-play = Audacia
theme-bold-play-idea = Motus optimus calculum relinquit qui percuti potest. Periculo dignus est.

## Hints, and why a move is good

hint-thinking = Monitor cogitat…
hint-piece = Calculum tuum apud { $place } specta. Iterum preme “Mone”, ut motum videas.
hint-clue = Calculus tuus apud { $place } bonum motum habet.
hint-clue-wait = A calculo exspectante incipe.
hint-clue-bar = A calculo remisso incipe.
hint-no-clue = Hic bonus motus est.
hint-again = Iterum preme “Mone”, ut motum videas.
hint-one-way = Motus bonus: { $move }.
hint-rival = Ceteri motus peiores sunt.
hint-best = Optimus: { $move }.
hint-undo-first = Primum gradus tuos revoca.
hint-failed = Monitor incipere non potuit. Iterum tempta, quaeso.
why-wins =
    Sic { $count ->
        [one] statim
       *[other] { $count } motibus
    } vincis.
why-only = Alius motus non est.
why-gains =
    Sic { $other ->
        [one] uno motu
       *[other] { $other } motibus
    } { $count ->
        [one] militem
       *[other] { $count } milites
    } lucrari debes.
why-bears-off =
    Sic { $count ->
        [one] unum calculum
       *[other] { $count } calculos
    } amplius educis.
why-blocks = Sic obex apud { $places } iis obstat.
why-captures =
    { $count ->
        [one] Sic militem apud { $places } capis.
       *[other] Sic { $count } milites capis.
    }
why-holds =
    Sic { $count ->
        [one] militem
       *[other] milites
    } apud { $places } vinculis tenes.
why-threatens =
    { $count ->
        [one] Sic calculo apud { $places } minaris.
       *[other] Sic calculis apud { $places } minaris.
    }
why-releases =
    Sic { $count ->
        [one] captivum
       *[other] captivos
    } apud { $places } liberas.
why-saves =
    Sic { $count ->
        [one] calculum
       *[other] calculos
    } apud { $places } servas, ubi { $side } minatur.
why-parries = Sic impedis ne { $side } motu { $reply } militem lucretur.
why-crosses = Sic calculum ultra medium ducis, quod mox rem decernere potest. Tu ibi { $count } habebis, { $side } { $other }.
why-besieges = Sic ducem apud { $places } premis. Latera aperta restant: { $count }.
why-guards =
    Sic { $count ->
        [one] militem
       *[other] milites
    } apud { $places } tueris, ubi { $side } dimidium laqueum habet.
why-prepares = Sic { $next } paras, quo apud { $places } mineris.
why-half-traps = Sic apud { $places } dimidium laqueum tendis. Miles ex altera parte eum claudat.
why-shuts-in =
    Sic { $count ->
        [one] militem
       *[other] milites
    } apud { $places } includis, nullo loco relicto.
why-frees =
    Sic { $count ->
        [one] militem haerentem
       *[other] milites haerentes
    } apud { $places } expedis.
why-screens =
    Sic { $side } utrumque latus { $count ->
        [one] militis tui
       *[other] militum tuorum
    } apud { $places } iam non attingit.
why-aims =
    Sic { $places } petis. Tum utrumque latus { $count ->
        [one] illius militis
       *[other] illorum militum
    } attingere potes.
why-cramps = Sic { $side } pro { $other } motibus tantum { $count } habet.
why-supports =
    Sic { $count ->
        [one] militi soli
       *[other] militibus solis
    } apud { $places } amicum addis.
why-ground = Sic exercitus tuus plus spatii habet: { $count } loca, antea { $other }.
why-room = Sic exercitui vias aperis: { $count } motus pro { $other }.
why-shields =
    Sic { $count ->
        [one] militem tuum
       *[other] milites tuos
    } apud { $places } munis. Amici aut margo omnem laqueum prohibent.
why-hunts =
    Sic { $count ->
        [one] militi soli
       *[other] militibus solis
    } apud { $places } appropinquas.
why-forestalls = Sic motus quibus { $side } minari potest a { $other } ad { $count } minuis.
why-builds-up = Sic impetum paras. Tum { $count } motibus minari potes, antea { $other }.
why-middle = Sic medium occupas, apud { $places }. Inde miles ubique adiuvare potest.
why-joins = Sic militem apud { $places } pugnae admoves. Gradus ad hostem: { $count } pro { $other }.
why-takes-off =
    Sic { $count ->
        [one] unum calculum
       *[other] { $count } calculos
    } educis.
why-makes-block = Sic obicem apud { $places } facis, post quem { $side } { $count } habet.
why-keeps-block = Sic obicem apud { $places } servas, post quem { $side } { $count } habet.
why-stays = Sic { $count } calculos apud { $places } retines, ut obex diu stet.
why-lets-run = Sic { $side } currit, ut obicem apud { $places } citius aperire debeat. Obices tui in via: { $count } pro { $other }.
why-safe = Sic { $side } nullo iactu percutere potest.
why-rescues = Sic calculum apud { $places } servas. Nunc { $count }% iactuum eum percutere possunt.
why-low-risk = Sic periculum minuis: { $side } { $count }% iactuum percutere poterit.
why-small-stake = Sic parum periclitaris: nullus calculus ultra { $places } remitti potest.
why-hinders = Sic { $side } impeditur: { $count }% iactuum toti ludi non poterunt.
why-enters =
    Sic { $count ->
        [one] unum calculum
       *[other] { $count } calculos
    } inducis. Adhuc exspectant: { $other }.
why-holds-back =
    Retine { $count ->
        [one] unum calculum
       *[other] { $count } calculos
    }: qui exspectat non feritur.
why-opens-gate = Sic ultimum calculum exspectantem inducis, ut ultra { $places } ire liceat.
why-spare-moves = Sic motus tibi reservas. { $count }% proximorum iactuum obicem apud { $places } stare sinunt.
why-takes-aim = Sic ictum paras. Si { $side } manet, { $count }% proximorum iactuum percutere possunt.
why-builds = Sic obicem paras: { $count }% proximorum iactuum novum facere possunt.
why-slips-past = Sic difficilius includeris. { $side } { $count }% iactuum novum obicem tibi opponere poterit.
why-stays-free = Sic expeditus manes: { $count }% proximorum iactuum toti ludi possunt.
why-few-blots = Sic calculos coniungis. Soli restant, qua { $side } ibit: { $count }.
why-heads-home = Sic ultimos calculos domum properas. Gradus, dum omnes adsint: { $count }.
why-fastest = Sic plurimos gradus ex hoc iactu capis. Gradus restant: { $count }.
why-brings-up =
    Sic { $count ->
        [one] unum calculum
       *[other] { $count } calculos
    } promoves, qui apud { $places } postremi stant.
why-waits = Sic calculum apud { $places } in insidiis relinquis, ante quem { $side } { $count } habet.
why-closes-ranks = Sic calculi qui domi non sunt propinqui manent, inter { $places }, ut inter se adiuvent.
why-unclear = Monitor eum mavult, sed causam simplicem non habet.
why-hits = Sic apud { $places } percutis.

## What is wrong with $move. $side is the opponent, and $reply is its answer.

fault-loses-game =
    Post { $move } { $side } { $reply } movere potest, et tum { $count ->
        [one] statim
       *[other] { $count } motibus
    } vincit.
fault-misses-win =
    { $move } victoriam { $count ->
        [one] unius motus
       *[other] { $count } motuum
    } praetermittit.
fault-taken =
    Post { $move } { $side } { $reply } movere potest, et tum { $count ->
        [one] militem
       *[other] milites
    } apud { $places } capit.
fault-held =
    Post { $move } { $side } { $reply } movere potest, et tum { $count ->
        [one] militem
       *[other] milites
    } apud { $places } vinculis tenet.
fault-loses =
    Post { $move } { $side } { $reply } movere potest, et tum { $other ->
        [one] uno motu
       *[other] { $other } motibus
    } { $count ->
        [one] militem
       *[other] { $count } milites
    } lucrari debet.
fault-misses-capture =
    { $move } occasionem { $count ->
        [one] militis
       *[other] militum
    } apud { $places } { $count ->
        [one] capiendi
       *[other] capiendorum
    } praetermittit.
fault-misses-gain =
    { $move } viam praetermittit qua { $other ->
        [one] uno motu
       *[other] { $other } motibus
    } { $count ->
        [one] miles capi potest
       *[other] { $count } milites capi possunt
    }.
fault-exposed =
    Post { $move } { $side } { $count ->
        [one] militem
       *[other] milites
    } apud { $places } capere potest.
fault-threatened = Post { $move } { $side } { $reply } movere potest, et tum apud { $places } minatur.
fault-misses-threat = { $move } occasionem apud { $places } minandi praetermittit.
fault-half-trapped = Post { $move } apud { $places } dimidius laqueus est: hinc hostis, illinc locus vacuus.
fault-loose =
    { $move } { $count ->
        [one] militem
       *[other] milites
    } apud { $places } sine amico vicino relinquit.
fault-cramped = { $move } exercitui { $count } motus relinquit, melior autem { $other }.
fault-roomy = Post { $move } { $side } { $count } motus habet, post meliorem tantum { $other }.
fault-ground = Calculi ultra medium mox rem decernere possunt. { $move } ibi { $count } relinquit, melior autem { $other }.
fault-bears-off =
    { $move } { $count ->
        [one] unum calculum
       *[other] { $count } calculos
    } minus educit quam potest.
fault-misses-hit = { $move } ictum apud { $places } praetermittit.
fault-risk = Post { $move } { $side } { $count }% iactuum percutere potest, post meliorem { $other }%.
fault-stake = Post { $move } { $side } apud { $places } { $count }% iactuum percutere potest. Melior nullum calculum tam longe progressum in periculum dat.
fault-frees = Post { $move } { $side } { $count }% iactuum omnibus tesseris uti non potest, post meliorem { $other }%.
fault-stuck-side = Sic { $side } sibi ipse obstat.
fault-stuck = Post { $move } proximorum eiusdem partis iactuum { $count }% toti ludi non possunt, post meliorem { $other }%.
fault-no-block = { $move } obicem apud { $places } non relinquit, qua { $side } nondum transiit.
fault-loosens = { $move } calculos { $count } apud { $places } relinquit, ubi adversarium retinent. Motus melior ibi { $other } servat.
fault-opens = Post { $move } proximorum iactuum { $count }% obicem apud { $places } aperiri cogunt, post meliorem { $other }%.
fault-hurries = { $move } { $count } gradibus plus consumit quam melior; itaque obex apud { $places } citius aperiendus erit.
fault-idle-blocks =
    Obex apud { $places } iam omnes retinet quos { $side } habet. { $move } calculos { $count ->
        [one] uno obice alio
       *[other] { $count } obicibus aliis
    } occupat, melior { $other }.
fault-stand-off =
    { $side } obicem apud { $places } nisi movere coactus non relinquit. { $move } { $count ->
        [one] unum obicem
       *[other] { $count } obices
    } ei opponit, ut { $side } exspectare possit. Melior { $other }.
fault-no-aim = Post { $move }, si { $side } maneat, { $count }% proximorum iactuum percutere possint, post meliorem { $other }%.
fault-no-builders = Post { $move } proximorum iactuum { $count }% novum obicem facere possunt, qua { $side } ibit; post meliorem { $other }%.
fault-cut-off = Post { $move } { $side } { $count }% iactuum calculum novo obice retinere potest, post meliorem { $other }%.
fault-gate = Post { $move } { $count } exspectant, neque ullus ultra { $places } ire potest, dum omnes intrent. Post meliorem { $other }.
fault-blots =
    { $move } { $count ->
        [one] unum calculum solum
       *[other] { $count } calculos solos
    } relinquit, qua { $side } ibit et postea percutiet. Melior { $other }.
fault-not-home = { $move } gradus intra domum consumit. { $count } gradus restant, dum omnes domi sint; post meliorem { $other }.
fault-slow = Post { $move } { $count } gradus restant, post meliorem { $other }.
fault-behind =
    { $move } { $count ->
        [one] 1 calculum
       *[other] { $count } calculos
    } apud { $places } relinquit, melior { $other }.
fault-unclear = Monitor { $move } minoris aestimat, sed causam simplicem non habet.

## Pieces in danger

dangers-none = Nullus calculus in periculo est.
dangers-threatened = { $side } amittere potest: { $places }.
dangers-chances = { $side } novo iactu percuti potest: { $places }.
dangers-chance = { $place }, { $ways } ex { $throws }

## The best moves of a position

button-to-game = Ad lusum redi
ranking-bar = Quis praestet: { $side } { $share } lineae tenet
ranking-soldiers = Quot militibus { $side } praestet
ranking-chances = Quam saepe fere { $side } vincat
ranking-win =
    { $count ->
        [one] vincit 1 motu
       *[other] vincit { $count } motibus
    }
ranking-loss =
    { $count ->
        [one] vincitur 1 motu
       *[other] vincitur { $count } motibus
    }
ranking-nothing = Hic nullus motus faciendus est.
ranking-pass = nullus motus

## The review of a game

review-title = Recensio lusus
review-working = Motus { $number } ex { $count } inspicitur…
review-graph = Diagramma ostendit quis superior fuerit. Idem infra verbis dicitur.
review-in-words = Diagramma verbis
review-stretch-ahead = Motus { $first }–{ $last }: { $side } superior erat.
review-stretch-level = Motus { $first }–{ $last }: fere pares erant.
review-accuracy = Diligentia
review-inaccuracy-count = Errores leves
review-mistake-count = Errores
review-blunder-count = Errores graves
review-next = Error proximus
review-report = Relatio
review-no-slips = Nulli errores
review-tools = Instrumenta
review-to-board = Ad tabulam
review-coming = Motus sequens:
review-made = Modo factum:
review-moments = Motus maximi momenti
review-accuracy-note = Diligentia etiam damna computat quae minora sunt quam ut notentur.
review-clean-own = Nullus motus tuus tam malus erat ut notaretur. Parva damna cumulantur, et diligentia ea numerat.
review-clean = Nullus motus tam malus erat ut notaretur. Parva damna cumulantur, et diligentia ea numerat.
review-move = Motus { $number }: { $name }
review-better = Melior: { $move }
review-key = Sagitta viridis continua est motus melior. Rubra interrupta est motus factus.
review-again = Iterum tempta
turning-title = Discrimen
turning-move = Motu { $count } { $own } inferior fieri coepit.
turning-stretch = Inter motum { $count } et motum { $other } { $own } inferior factus est.
turning-bad-roll = Lusus motu { $count } versus est, cum { $own } male iecit.
turning-good-roll = Lusus motu { $count } versus est, cum { $side } feliciter iecit.
turning-gave-up = { $own } post motum { $count } cessit, antequam lusus versus est. Pergere operae pretium erat.
turning-start = { $own } a primo motu longe inferior erat, neque umquam aequavit.
turning-costliest = Motus { $number } plurimo constitit.
turning-go = I ad motum { $number }
lost-soldiers =
    { $own } { $count ->
        [one] militem
       *[other] milites
    } apud { $places } amisit.
lost-trade = Milites amissi: { $count }. Milites capti: { $other }.
lost-room = Motus exercitus a { $other } ad { $count } deminuti sunt.
lost-middle = Calculi ultra medium rem decreverunt: { $count } contra { $other }.
lost-dux = Deinde dux inclusus est.
lost-chances = { $own } spem victoriae a { $other }% fere ad { $count }% deminutam vidit.
lost-by-plays = Spes victoriae a { $other }% fere ad { $count }% cecidit, maxime propter motus.
lost-by-dice = Spes victoriae a { $other }% fere ad { $count }% cecidit, maxime propter tesseras.
lost-hits =
    { $count ->
        [one] Calculus percussus est
       *[other] { $count } calculi percussi sunt
    }. Gradus amissi: { $other }.
lost-dice = Gradus iacti qui ludi non potuerunt: { $count }.
lost-title = Solum amissum, post motum { $number }
lost-ground = { $own } { $other } loca tenuerat, nunc tantum { $count }. Amissa lineis notantur.
lost-key = Locum tenes, si in eo stas aut ei propior es quam hostis.
lost-road = { $own } apud { $places } percussus est. Ille calculus totam viam lineis notatam amisit.
lost-way = Obex apud { $places } viam lineis notatam clausit. { $own } post eum { $count } habebat.
review-luck-title = Fortuna an ars?
review-player = Lusor
review-luck = E tesseris
review-skill = Ex erroribus
review-luck-note = Quisque numerus ostendit quantum in summa spes victoriae creverit aut decreverit; itaque centum superare potest. Sic monitor aestimat.
review-by-luck = Tesserae plus valuerunt quam motus. { $side } feliciores habuit.
review-by-skill = Motus plus valuerunt quam tesserae. { $side } melius lusit.

## History. Keep every fact as it is, and add none.

history-known = Quae scimus
history-guessed = Quae conicimus
history-modern = Quae hodierna sunt
history-sources = Fontes
history-latrunculi-intro = Nomen significat “ludum parvorum militum”, vel militum mercede conductorum. Per totum orbem Romanum ludebatur.
history-latrunculi-known = Regulae integrae non exstant, sed scriptores Romani quattuor indicia dant: tabulam quadratis divisam, duos colores, motus rectos, capturam inter duos hostes.
history-latrunculi-capture = Laqueus Ovidii: unus calculus inter duos hostes.
history-latrunculi-varro = “…sicut in tabula ludi latrunculorum.” Varro indicem verborum describit, per ordines et columnas dispositum.
history-latrunculi-ars = “…cum duo hostes unum calculum capiunt.”
history-latrunculi-tristia = “…quomodo miles alterius coloris recta via eat, cum duo hostes calculum medium capiunt.”
history-martial = “In hac parte mea tessera duodecim punctis numeratur. In illa parte duo hostes calculum alterius coloris capiunt.” Loquitur tabula, quae in utraque parte ludum habet.
history-latrunculi-stories = Seneca narrat Iulium Canum in medio lusu ad mortem vocatum esse. Ille prius testem habere voluit se uno calculo superiorem esse. Plenissime ludus describitur in carmine, quod lusorem nomine Pisonem laudat.
history-finds = Res inventae
history-dates = Tempora
history-latrunculi-dates =
    Circa annum 50: Tabula apud Stanway sepelitur.
    Saeculo quarto: Huius aetatis est tabula apud Poprad inventa.
    1960: Bell regulas suas edit.
    1996: Tabula apud Stanway invenitur.
    2005: Sepulcrum apud Poprad invenitur.
history-scripta-dates =
    Circa saeculum primum a.C.n.: Prima ludi vestigia.
    Antiquitate posteriore: Adhuc luditur.
    Aetate recenti: Murray et Austin regulas excogitant.
find-stanway = Stanway
find-poprad = Poprad
find-rome = Roma, Ostia
find-timgad = Timgad
find-qustul = Qustul
drawing-map = Pictura locorum ubi tabulae huius paginae inventae sunt.
drawing-stanway = Pictura tabulae plicatilis cum calculis caeruleis et albis, ut apud Stanway. Numerus et loci ficti sunt.
drawing-poprad = Pictura tabulae ligneae 17 × 18, ut apud Poprad.
drawing-qustul = Pictura rerum quae apud Qustul cum tabula iacebant. Formae et colores ficti sunt.
drawing-ostia = Pictura: litterae Ostienses in tabula nostra.
drawing-inscription = Pictura: verba tabulae Romanae in nostra.
history-play-stanway = Albis contra caeruleos lude
history-play-largest = In maxima tabula nostra lude, 10 × 12
history-play-qustul = Quinis denis calculis lude
history-latrunculi-finds =
    In loco Stanway, prope Camulodunum (Colchester), tabula plicatilis circa annum 50 p.C.n. sepulta est. Anno 1996 inventa est, cum calculis vitreis caeruleis et albis, sine tesseris.
    In oppido Poprad in Slovacia sepulcrum anno 2005 inventum tabulam ligneam 17 × 18 saeculi quarti continebat.
    Tabulae inventae variae magnitudinis sunt.
history-latrunculi-guessed =
    Ludus fortasse e ludis antiquioribus Graeciae aut Orientis Propinqui ortus est.
    Nemo certo scit quem ludum in tabulis locorum Stanway et Poprad luserint.
    Docti de regulis dissentiunt. Apud Schädler et inceptum Locus Ludi calculi in vicem ponuntur et uno gradu moventur. Bell ducem salientem addit. Kowalski 12 × 8 quadrata, motus labentes, regem adhibet.
history-latrunculi-modern =
    In his regulis calculi labuntur. Regulas societatis Jaques of London sequuntur, et regulis Musei Quintanae similes sunt.
    Dux noster regula hodierna est.
    Terminum motuum sine captura ipsi addidimus.
history-latrunculi-start = Sic exercitus in ludo nostro incipiunt. Romani initium suum nobis non tradiderunt.
history-latrunculi-sources = Res inventae et regulae doctorum e scriptis hodiernis sumptae sunt. Verba antiqua ipsi faciliora reddidimus.
history-scripta-intro = Nomen significat “ludum duodecim linearum”, vel notarum. A saeculo fere primo a.C.n. usque ad antiquitatem seram ludebatur.
history-scripta-known = Tabulae in pavimentis incidebantur, a Roma usque ad Britanniam et Africam septentrionalem. In multis 36 puncta sunt sex verba senarum litterarum.
history-scripta-spelling = Verba more cotidiano scripta sunt. OCCEST est “hoc est”, DALOCV est “da locum”, ABEMVS INCENA est “habemus in cena”, PAONEM est “pavonem”.
history-scripta-stories = Cicero peritiam huius ludi commemorat. Quintilianus narrat Scaevolam victum totum lusum memoria repetivisse, et motum invenisse in quo erraverat.
history-scripta-finds =
    In loco Qustul in Nubia tabula inventa est cum bis 15 calculis, quinque tesseris, turricula tesserarum.
    Tabula Ostiensis puncta sua litteris notat.
history-scripta-guessed =
    Litterae tabulae Ostiensis iter calculorum monstrare videntur.
    Hic ludus aut parens aut cognatus est ludi qui backgammon vocatur. Docti disputant utrum sit.
    Apud Murray et Austin calculi extra tabulam incipiunt, in medium ordinem intrant, obices transire possunt.
history-scripta-modern =
    Hae regulae regulas societatis Jaques of London sequuntur. Initium commune in puncto 1 hodiernum est.
    Hodierna est etiam regula quae obicem transire vetat, hodiernus etiam modus ludendi Alea.
    Lusus paucioribus calculis ipsi excogitavimus.
history-scripta-start = Obex quem transire non licet: regula hodierna.
history-scripta-sources = CIL est Corpus Inscriptionum Latinarum, magna collectio titulorum Latinorum. Tabulae, res inventae, regulae doctorum e scriptis hodiernis sumptae sunt. Verba antiqua ipsi faciliora reddidimus.
compare-title = Regulae hodiernae collatae
compare-intro = Regulae Romanae integrae non exstant. Itaque omnis modus ludendi restitutus est: pauca indicia antiqua, et quae auctor hodiernus addidit. Nullus est ipse ludus antiquus.
compare-ancient = Quid scripta et reperta antiqua dicant
compare-latrunculi-questions =
    Initium
    Motus
    Captura
    Dux
compare-latrunculi-ancient =
    Tabula quadratorum, et duo colores. Tabulae variae magnitudinis sunt.
    Recto limite.
    Unus calculus inter duos hostes perit.
    Nullum scriptum antiquum, quod novimus, ducem inter calculos numerat.
compare-latrunculi =
    Bini ordines pleni, in tabula 8 × 8.
    Quamvis longe.
    Statim. Angulus tutus est.
    Si vis tantum.
compare-piso =
    Viceni calculi invicem ponuntur, in tabula 8 × 8.
    Unum quadratum, non ultro citroque.
    Statim, etiam in angulo.
    Nullus.
compare-seneca =
    Ut in Pisone.
    Unum quadratum, aut saltus trans socios.
    Inclusus primo vinctus manet, et liberari potest.
    Nullus.
compare-bell =
    Utriusque 17 calculi bini ponuntur, in tabula 7 × 8.
    Unum quadratum.
    Statim, deinde calculus iterum movetur. Anguli iuvant.
    Dux qui hostes transilit.
compare-kowalski =
    Singuli ordines pleni, in tabula 8 × 12.
    Quamvis longe.
    Statim, etiam in angulo.
    Dux qui includi non debet.
compare-scripta-questions =
    Calculi
    Via
    Obices
compare-scripta-ancient =
    Tabula apud Qustul cum bis quindenis calculis et tesseris reperta est.
    Multae tabulae 36 puncta habent. Litterae in tabula Ostiensi viam monstrare videntur.
    Regulae integrae non exstant. Carmen Agathiae (Anthologia Graeca 9.482) unum iactum ludi posterioris, Tabulae, describit.
compare-scripta =
    Utraque pars in puncto 1 incipit.
    Tres ordines, in forma litterae S.
    Obicem transire non licet.
compare-ostia =
    Extra tabulam exspectant. Omnes intrare debent, antequam ullus ultra punctum 12 eat.
    Medius ordo, summus, deinde imus.
    Obicem transire licet.
compare-tabula =
    Ut in Ostia.
    Duo ordines, 24 punctis.
    Obicem transire licet.
compare-sources = Incepto Locus Ludi Véronique Dasen praeest, cum Ulrich Schädler. Regulae R. C. Bell anni 1960 sunt. Ostia R. G. Austin et H. J. R. Murray sequitur. Haec omnia e summariis et aliis programmatibus sumpsimus, non ex ipsis libris.

## The roads to Rome. Keep every fact of a find as it is, and add none.

road-title = Iter Romam
road-intro = In quinque stationibus vince, ut Romam pervenias. Quamvis stationem semper adire licet.
road-is-story = Iter quoque fictum est, sed in omni statione tabula vere inventa est.
road-map = Charta
road-list = Index stationum
stop-number = Statio { $number } ex { $all }
stop-drawing = Pictura. Singula ficta sunt.
stop-learnt = Lauream lectionis meruisti!
stop-feat = Id hic fac, dum { $name } tecum ludit, et ludum perfice. Vincere non opus est.
stop-head-start-counts = Victoria tamen lauream meret.
stop-latrunculi-newstead-find = Newstead in Scotia Romanis Trimontium erat. Ibi pars tabulae saeculi primi vel secundi inventa est, cum calculis e vitro et e testis factis.
stop-latrunculi-vindolanda-find = Vindolanda castellum erat prope Vallum Hadriani, ad meridiem. Ibi tabula lapidea saeculi tertii fracta in pavimento aedificii post balneas posita est.
stop-latrunculi-stanway-find = In loco Stanway, prope Camulodunum (Colchester), tabula plicatilis circa annum 50 p.C.n. sepulta est. Anno 1996 inventa est, cum calculis vitreis caeruleis et albis, sine tesseris.
stop-latrunculi-poprad-find = In oppido Poprad in Slovacia sepulcrum anno 2005 inventum est. Tabulam ligneam 17 × 18 saeculi quarti continebat.
stop-latrunculi-athens-find = Athenis tabulae in gradibus Parthenonis incisae sunt.
stop-latrunculi-rome-find = In ipsa urbe Roma tabulae in gradibus Basilicae Iuliae incisae sunt.
stop-scripta-qustul-find = In loco Qustul in Nubia tabula inventa est cum bis 15 calculis, quinque tesseris, turricula tesserarum.
stop-scripta-tripolis-find = Tripoli ad Maeandrum, in Turcia, pars tabulae marmoreae inventa est. Id anno 2017 nuntiatum est.
stop-scripta-athens-find = Athenis complures tabulae in crepidine Turris Ventorum incisae sunt.
stop-scripta-timgad-find = In tabula Thamugadi (Timgad) inventa 36 puncta sex verba senarum litterarum sunt: “Venari, lavari, ludere, ridere: hoc est vivere.”
stop-scripta-ostia-find = Tabula Ostiensis puncta sua litteris notat.
stop-scripta-rome-find = In tabula Romae inventa 36 puncta sex verba senarum litterarum sunt: “Parthi occisi, Britto victus: ludite, Romani!”
stop-guess-rules = Regulae Romanae integrae non exstant; quomodo luserint, tantum conicimus.
stop-guess-game = Quis ludus in ea lusus sit, tantum conicimus. Fortasse latrunculi erant.
stop-guess-age = Quando talia incisa sint, vix sciri potest; aetatem tantum conicimus.
stop-guess-route = Viam calculorum monstrare videntur, sed id coniectura est.
stop-latrunculi-newstead-rules = Primus ludus, brevis.
stop-latrunculi-vindolanda-rules = Idem ludus, paulo longior.
stop-latrunculi-poprad-rules = Ludus in tabula maiore.
stop-latrunculi-rome-rules = Utraque pars ducem habet, et vincitur si dux includitur.
stop-scripta-qustul-rules = Primus cursus, brevis, tribus calculis.
stop-scripta-tripolis-rules = Idem cursus, quattuor calculis.
stop-scripta-timgad-rules = Alea, ratio ludendi recens: in fine calculum movere licet, si educere non vis.
stop-scripta-rome-rules = Utraque pars simul a primo puncto incipit.
stop-scholars = { $name }: regulae recentes { $after }, breviatae.
arrival-title = Romam pervenisti!
arrival-waits = Comites tui plaudunt. { $name } magistra te ad ludum exspectat.
arrival-beaten = Comites tui plaudunt. Etiam { $name } magistra a te victa est.
arrival-certificate = Diploma tuum
arrival-name = Nomen in diplomate tuo
arrival-print = Diploma imprime
arrival-deed = Romam ludendo pervenit: { $game }
arrival-deed-master = Romam pervenit, ubi { $name } magistra victa est: { $game }

## A pupil in a class

class-title = Pensa tua
class-nickname = Cognomen tuum
class-nickname-hint = Elige nomen quod magister tuus agnoscet.
class-nickname-taken = Hoc nomen hic iam adest. Si tuum est, nomen supra tange. Si non, aliud elige.
class-needs-name = Nomen prius scribe.
class-someone-else = Alius quis
class-partner = Cognomen socii, si duo hac tabella utimini
class-rival = Tu Albus es. Quis Niger est?
class-sure = Certene? Iterum tange.
class-start = Incipe
class-go-on = Perge ut { $name }
class-new-pupil = Novus discipulus
class-new-pupil-sure = Aliusne sequitur? Iterum tange.
class-leave = E classe exi
class-leave-sure = Vere exis? Iterum tange.
class-away = Pensa tua te exspectant.
class-return = Ad pensa mea
class-finish = Fini, et chartam meam ostende
class-card = { $name }: optime fecisti!
class-card-most = { $name }: adhuc bene fecisti!
class-card-some = { $name }: initium fecisti.
class-card-none = { $name }: nullum pensum adhuc factum est.
class-done = Pensa facta
class-tries = Conatus
class-hints = Monita
class-card-hint = Hoc signum magistro ostende, qui id instrumento leget.
class-card-paste = Magister hunc nexum in paginam “Classes et eventus” inserere potest.
class-card-code = Signum QR eventuum tuorum
class-card-link = Idem ut nexus
class-bad-link = Pars huius nexus deest aut mutata est. Iterum eum pete.
task-read = Legi
task-page-read = Hanc paginam ad finem lege.
task-page-history-latrunculi = Historia Latrunculorum
task-stop-page = { $place }: res inventa
task-stop-game = { $place }: lusus ({ $name })
task-page-history-scripta = Historia Duodecim Scriptorum
task-page-lab = Officina tesserarum
task-page-lab-demand = Saltem { $count } iactus fac. Quid saepissime cadit?
task-page-hits = Officina tesserarum: percutere
task-page-hits-demand = Ubi calculus solitarius tutissimus est? Conice, deinde saltem { $count } iactus fac.
task-page-compose = Tabulam tuam scribe
task-page-compose-demand = Omnia sex verba scribe.
own-heading = A magistro
goal-latrunculi-capture =
    { $count ->
        [1] Militem cape.
       *[other] { $count } milites uno motu cape.
    }
goal-latrunculi-gain = Militem duobus motibus lucrare.
goal-latrunculi-threaten = Duobus militibus simul minare.
goal-latrunculi-safe = Ita move, ut nullus miles tuus capi possit.
goal-latrunculi-reach = Militem ad { $place } duc.
goal-latrunculi-win = Uno motu vince.
goal-scripta-capture =
    { $count ->
        [1] Calculum nigrum percute.
       *[other] { $count } calculos nigros percute.
    }
goal-scripta-safe = Ita move, ut nullus iactus te percutere possit.
goal-scripta-reach = Calculum ad { $place } duc.
goal-scripta-block = Duobus calculis { $place } claude.
goal-scripta-win = Hoc iactu vince.

## A pair's tablet in a tournament

seat-away = Certamen tuum te exspectat.
seat-return = Ad mensam meam
seat-pick = Nomina vestra quaerite, et mensam tangite.
seat-other = Non mensa nostra
seat-bell = Tempus abiit
seat-show = Eventum ostende
seat-hint = Hoc signum magistro ostendite, aut eventum dicite. Deinde signum proximi ordinis legite.
seat-board = Ad tabulam
seat-leave = E certamine exi

## For teachers

guide-teachers = Libellum magistrorum lege (Anglice scriptum)
teachers-intro = Nemo nomen dare debet, nihil instituendum est. Nihil de discipulis tuis e conclavi exit.
teachers-planner = Pensa classi da
teachers-planner-hint = Lectiones, aenigmata, lusus elige. Unum nexum et signum QR accipies.
teachers-results = Classes et eventus
teachers-results-hint = Indices nominum serva, et chartam cuiusque discipuli camera lege.
teachers-print = Res imprimendae
teachers-print-hint = Tabulae cum calculis, regulae, aenigmata, schedae motuum.
teachers-plans = Consilia scholarum, quaeque 40 minutorum
teachers-tools = Ad scholas
planner-name = Nomen horum pensorum
planner-ready = A serie parata incipe
planner-first = Primi gradus: { $game }
planner-add = Pensum adde
planner-choose = Elige…
planner-games = Lusus
planner-pages = Legenda et temptanda
planner-stop = Stationem itineris adde
planner-own = Pensum ex positione fac
planner-empty = Nulla adhuc pensa.
planner-replaced = Index tuus mutatus est.
planner-full = Series ad summum { $count } pensa habere potest.
planner-up = Sursum move: { $title }
planner-remove = Aufer: { $title }
planner-hints = Monita permitte
planner-undo = Motus in lusibus revocare permitte
planner-dice = Eaedem tesserae omnibus
planner-language = Lingua discipulorum
planner-language-own = Lingua cuiusque tabellae
planner-share = Pensa data: { $date }. Hoc signum huic tantum classi ostende.
planner-give = Quae classis “{ $title }” accipit?
planner-give-hint = Quaeque classis suum signum accipit, ne eventus misceantur.
planner-give-new = Pensa da
planner-give-again = Alii classi da
planner-collect = Chartas collige
planner-code = Signum QR quod haec pensa aperit
planner-try = Ut discipulus tempta
planner-private = Tabellae hoc ludi exemplar adire non possunt. Scribe inscriptionem, qua discipuli ludum aperiunt, aut iube eos nexum in “Lusum aperi” inserere.
planner-address = Inscriptio interretialis ludi
results-intro = Nomina et eventus in hoc tantum navigatro servantur. Archivum quoque ea continet.
results-scan = Chartas camera lege
results-stop = Cameram exstingue
results-camera-refused = Huic paginae camera uti non licet. In optionibus navigatri id permitte, aut nexus insere.
results-no-camera = Nulla camera accendi potuit. Nexus potius insere.
results-camera-stopped = Camera exstincta est. Iterum eam accende, aut nexus insere.
results-reader-failed = Hoc navigatrum signa camera legere non potuit. Iterum tempta, aut nexus insere.
results-any-class = Quaeque charta sponte ad classem suam et pensa sua it.
results-no-list = Nomina huius classis adde, ut videas quis desit.
results-cards =
    { $count ->
        [0] nullae adhuc chartae
        [1] 1 charta
       *[other] { $count } chartae
    }
results-in = traditae: { $number } ex { $count }
results-to-match =
    { $count ->
        [1] 1 nomen inspiciendum
       *[other] { $count } nomina inspicienda
    }
results-missing = Adhuc desunt ({ $count }): { $names }
results-all-in = Omnes in indice sunt.
results-who = Quis est “{ $name }”?
results-likely = Veri simillimi
results-join = { $name } (cum altera eius charta iunge)
results-new-pupil = Novus discipulus, indici addendus: { $name }
results-not-listed = Hospes, qui in indice non est
results-unmatched = “{ $name }” (nomen non agnitum)
results-with-partner = Cum socio: { $name }
results-partner-of = Socius huius discipuli: { $name }
results-played-against = Niger fuit; adversarius: { $name }
results-correct = Corrige: { $name }
results-tap-name = Nomen tange, ut versum eius corrigas.
results-correct-title = Versum corrige
results-correct-hint = Dic cuius quodque nomen sit. Duae chartae eiusdem discipuli unum versum faciunt, cum meliore cuiusque pensi eventu.
results-card-of = Charta: { $name }
results-belongs = Falsumne signum legit? Chartam huc transfer
results-move = Transfer
results-remove-card = Hanc chartam aufer
results-wrong-class = Erantne haec pensa alterius classis?
results-show-code = Signum ostende
results-give-again = His pensis iterum utere
results-hardest = Difficillimum fuit pensum { $number }, “{ $title }”. Statim solverunt: { $share }.
results-at-once = { $number } ex { $count } statim
results-played = { $number } ex { $count } ad finem
results-games-key = In lusibus: 1 vicit, ½ pares, 0 victus, ✕ statim cessit, … non finitus.
results-task = Pensum
results-workbook = Ut tabulam computatoriam serva
results-empty = Nulli adhuc eventus.
results-added = Iam in indice: { $name }.
results-added-to = Iam in indice ({ $where }): { $name }.
results-open = Aperi
results-older = Index iam chartam recentiorem habet: { $name }.
results-held = Charta servari non potuit: { $name }. Manet tantum, donec hanc paginam claudes.
results-removed = Sublati: { $names }.
results-not-card = Haec charta discipuli non est.
results-too-many = Hi sunt { $count } nexus. Ad summum { $most } simul insere.
results-rejected-name = Charta accepta non est: { $name }. { $why }
results-rejected-number = Nexus { $number } acceptus non est. { $why }
results-paste = Aut nexus discipulorum insere
results-add = Adde
results-pupil = Discipulus
results-set = Series pensorum
results-tasks = Pensa data
results-date = Dies
results-given = Quando data
results-handed-in = Quando tradita
results-export = Ut CSV serva
results-remove = Aufer: { $name }
results-clear = Haec pensa cum eventibus tolle
mark-at-once = statim solutum
mark-helped = post conatus aut consilia solutum
mark-tried = temptatum, non solutum
mark-skipped = praeteritum
mark-not-reached = non tactum
mark-won = vicit; adversarius: { $opponent }; motus: { $count }
mark-drawn = pares; adversarius: { $opponent }; motus: { $count }
mark-lost = victus; adversarius: { $opponent }; motus: { $count }
mark-given-up = statim cessit; adversarius: { $opponent }; motus: { $count }
mark-unfinished = non finitus; adversarius: { $opponent }; motus: { $count }
mark-computer = computatrum { $number }
classes-title = Classis et nomina eius
classes-class = Classis
classes-none = Nulla classis
classes-add = Classem adde
classes-first-names = Nomina adde
classes-edit = Nomina muta
classes-name = Nomen classis
classes-names = Nomina discipulorum
classes-hint = Ex tabula computatoria insere, aut singula singulis versibus scribe. In hoc instrumento manent.
classes-count =
    { $count ->
        [1] 1 nomen
       *[other] { $count } nomina
    }
classes-too-many = Index ad summum { $count } nomina habere potest. Aliqua tolle, et iterum tempta.
classes-remove = Hanc classem tolle
classes-remove-sure = Tollisne eam cum omnibus eventibus? Iterum tange.
classes-new = Nova classis, velut 7a
classes-name-taken = Classem “{ $name }” iam habes. Ea utere, aut novae classi aliud nomen da.
classes-needs-name = Nomen classis prius scribe.
classes-more-names = Plura nomina
classes-add-names =
    { $count ->
        [1] 1 nomen adde
       *[other] { $count } nomina adde
    }
classes-gone = Hoc iam non adest. Fortasse in alia fenestra sublatum est.
classes-unfiled = Eventus adhuc sine classe
classes-which = Quae classis haec est?
classes-which-old = Hae chartae ex signo vetustiore veniunt, quod classem suam non nominat. Chartis alterius classis notam tolle.
classes-which-unknown = Haec pensa in alio navigatro data sunt, aut classis eorum sublata est.
names-preview = Nomen
names-check = Nomina inspice. Versibus qui discipulum non nominant notam tolle.
names-check-columns = Nomina inspice. Versibus qui discipulum non nominant notam tolle. Columnam tange, ut eam ad nomen adhibeas aut omittas.
names-column = Columna { $number }
names-by-cell = In quaque cella alius discipulus est
names-heading-row = Tituli: versus { $number }
names-heading = Tituli
names-title = Supra titulos
names-total = Summa
names-no-name = Nullum nomen
names-known = Iam in indice
names-open-quote = In versu { $number } virgulae clausae non sunt. Illum versum inspice.
names-rename = Nomen { $number }
names-namesakes = Duo idem nomen habent. Nomen gentile aut litteram adde, ut distinguantur.
names-removed = Hi ex indice sublati sunt. Eventus eorum servantur.
names-put-back = Restitue: { $name }
year-title = Finis anni scholastici
year-intro = Classes tuas in fasciculo serva, deinde eas tolle, ut anno proximo locus sit. Fasciculum quovis tempore iterum aperire potes.
year-save = In fasciculo serva
year-saved = Fasciculus inter res depromptas est. Vide num adsit, antequam quicquam tollis.
year-remove = Ex hoc navigatro tolle
year-earlier = Annum servatum aperi
year-opened = Classes et certamina illius fasciculi restituta sunt.
year-reminder = Quidam eventus iam { $count } hebdomades archivo carent. Navigatrum eos amittere potest.
own-title = Pensum tuum
own-arrange = Positionem dispone. Albus movet.
own-use = Hac positione utere
own-goal = Propositum
own-place = Quis locus?
own-question = Quaestio tua discipulis
own-die = Tessera { $number }
own-light = Discipuli Albi sunt. Positionem muta, ut Albus prior moveat.
own-bad-place = Locum nomina, ut d4 aut 8.
own-unsolvable = Nullus motus hic propositum attingit. Aliud elige, aut positionem muta.
own-solvable =
    { $count ->
        [1] Uno modo solvi potest: { $moves }
       *[other] { $count } modis solvi potest: { $moves }
    }
own-add = Pensis adde
own-full = Series { $most } pensa habere potest, ex quibus { $count } tua. Unum prius tolle.
print-button = Imprime
print-intro = Omnes schedae, albae et nigrae, chartis A4 et Letter conveniunt. Si PDF vis, in fenestra imprimendi “Save as PDF” (ut PDF serva) elige.
print-board = Tabula et calculi
print-rules = Regulae in una pagina
print-puzzles = Aenigmata: { $grade }
print-answers = Responsa: { $grade }
print-score = Scheda motuum
print-cut = Calculos exseca.
print-ruling = * Hic regulae editae tacent, aut nos aliquid addidimus.
print-name = Nomen
print-answer = Responsum
print-or = aut
print-result = Eventus
print-score-latrunculi = Scribe unde et quo calculus eat, velut a2-a5. Calculus positus est wait-d4, vinctus ablatus d4-off.
print-score-scripta = Scribe tesseras, deinde quamque tesseram cum gradu suo, velut 653 6:1-7 5:1-6 3:1-4. Si opus est, his verbis utere: bar (claustrum), wait (vestibulum), off (foras), pass (nullus motus).
worksheet-title = Scheda discipuli
worksheet-answers = Responsa
worksheet-open = Quodlibet responsum bona ratione firmatum.
worksheet-moves = Motum tuum sagitta pinge.

## A tournament

tournament-title = Certamen
tournament-hint = Paria, horologium, ordo victorum, diplomata.
tournament-new = Novum certamen
tournament-name = Nomen certaminis
tournament-players = Qui ludunt? Singula nomina singulis versibus
tournament-guests = Luduntne alii quoque? Singula nomina singulis versibus
tournament-rounds = Numerus ordinum
tournament-rounds-hint = Lusores: { $count }. Ordines qui pleni componi possunt: ad summum { $most }.
tournament-edit = Nomen muta aut lusorem aufer
tournament-task = Ludus
tournament-format = Quis cui occurrat
tournament-swiss = More Helvetico: pares paribus
tournament-all-play-all = Omnes cum omnibus
tournament-minutes = Tempus unius ordinis
tournament-begin = Certamen incipe
tournament-too-few = Certamini saltem duobus nominibus opus est.
tournament-players-tab = Lusores
tournament-away = Absentibus notam tolle. Puncta sua servant, neque ludunt donec notam reddideris.
tournament-latecomer = Qui sero venit
tournament-erase = Hoc certamen dele
round-title = Ordo { $number }
round-of = Ordo { $number } ex { $count }
round-table = Mensa { $number }
round-table-title = Mensa
round-pair = Paria ordinis { $number } compone
round-none-left = Certamen finitum est. Ordo victorum certus est.
round-stuck = Ex iis qui adsunt nulla iam paria componi possunt. Nisi plures lusores venerint, certamen finitum est.
round-damaged = Unus ordo huius certaminis legi non potest, itaque plures componi non possunt. Archivum aperi, ut eum reficias.
round-open =
    { $count ->
        [0] Omnes eventus adsunt.
        [1] 1 mensa eventum nondum habet.
       *[other] { $count } mensae eventum nondum habent.
    }
round-time = Satis!
round-start = Horologium move
round-pause = Horologium siste
round-more = + 1 minutum
round-code = Signum QR quod hunc ordinem incipit
round-scan = Signum legite, et mensam vestram tangite.
round-rule-latrunculi = Tempore exacto maior exercitus vincit.
round-rule-ground = Tempore exacto maior exercitus vincit. Si pares sunt, plures calculi ultra medium vincunt.
round-rule-scripta = Tempore exacto vincit cui pauciores gradus restant.
round-bye = Hoc ordine non ludit: { $names }
round-tap = Victorem tange, aut ½ si pares sunt, aut – si lusum non est. Iterum tange, ut revoces.
round-enlarge = Signum tange, ut maius fiat.
round-draw = Mensa { $number }: pares
round-void = Mensa { $number }: lusum non est
round-forfeit = In mensa { $number } lusum non est. Quis adfuit?
round-forfeit-none = Neuter punctum accipit
round-forfeit-won = { $name } tantum: punctum accipit
round-take-back = Haec paria revoca
round-scan-results = Eventus camera lege
round-won = Mensa { $number }: { $name } vicit.
round-drawn = Mensa { $number }: pares sunt.
round-differs = In ordine { $round } mensa { $number } iam alium eventum habet. Ut mutes, rectum tange.
round-unknown = Hoc navigatrum illum ordinem non novit. Aut paria denuo composita sunt, aut certamen in alio navigatro coeptum est.
round-not-outcome = Hic eventus mensae non est.
standings-title = Ordo victorum
standings-place = Locus
standings-name = Nomen
standings-points = Puncta
standings-tie-break = Discrimen
standings-wins = Victoriae
standings-played = Lusus
standings-swiss = Victoria aut ordo sine adversario 1 punctum valet, lusus par ½. Discrimen puncta omnium adversariorum colligit. Pro ordine quo non lusisti tua puncta adduntur, usque ad certum modum. Deinde victoriae decernunt.
standings-all-play-all = Victoria 1 punctum valet, lusus par ½. Discrimen puncta adversariorum victorum colligit, parium dimidia. Deinde victoriae decernunt.
certificate-print = Diplomata imprime
certificate-title = Diploma
certificate-place = locum { $number } obtinuit in certamine: { $game }
certificate-part = lusit in certamine: { $game }
certificate-points = Puncta: { $points }
certificate-teacher = Magister

## Lesson plans. Each line is one item of a list.

plan-aims = Proposita
plan-needs = Necessaria
plan-steps = Ordo scholae
plan-questions = Interroganda
plan-minutes = { $count } min.
plan-tasks = Classi da
plan-history-title = Historia: unde regulas scimus?
plan-history-aims =
    Testimonia a coniecturis discernere.
    Intellegere quid fons brevis dicat, quid non dicat.
plan-history-needs = Tabella binis discipulis, et pagina historiae Latrunculorum in magno scrinio.
plan-history-steps =
    Tabulam vacuam ostende. Interroga: si hanc effoderetis, quid de ludo dicere possetis?
    Discipuli nexum classis legunt, et verba Varronis, Ovidii, Martialis. Bini omnes regulas scribunt, quas in eis inveniunt.
    Discipuli ad lectiones pergunt, et lusum ludunt.
    Bini regulas modo adhibitas in “notas”, “coniectas”, “hodiernas” dividunt. Deinde cum pagina historiae conferunt.
    Bini unam regulam fingunt, quae cum omnibus fontibus congruat. Potestne quis eam falsam esse demonstrare?
plan-history-questions =
    Quas regulas scriptores nobis dant? (Tabulam quadratis divisam, duos colores, motus rectos, capturam inter duos hostes.)
    In loco Stanway nullae tesserae inventae sunt. Num hoc probat ludum tesseras non habuisse? (Non. Fortasse perierunt, aut numquam sepultae sunt.)
    Cur poeta plerasque regulas omittat? (Lectores eius eas fortasse iam noverant.)
    Quod novum inventum maxime prodesset?
plan-maths-title = Mathematica: tesserae et periculum
plan-maths-aims =
    Numerare quot modis iactus evenire possit.
    Frequentias iactuum cum exactis comparare, et motum ex probabilitate eligere.
plan-maths-needs = Tabella binis discipulis, et officina tesserarum in magno scrinio.
plan-maths-steps =
    Sententias roga: quae summa duabus tesseris saepissime cadit?
    Discipuli nexum classis legunt, qui officinam aperit. Duas tesseras decies, centies, milies iaciunt, et indicem iactuum 6 × 6 describunt, ut explicent quae vident.
    Discipuli tum movere, claudere, percutere discunt.
    In officina “Solitarium percutere” elige. Ubi solitarius tutissimus est? Bini praedicunt, deinde iaciunt.
    Discipuli in Optionibus “Calculos in periculo nota” eligunt, et lusum incipiunt. Semperne motus tutissimus bene evenit?
plan-maths-questions =
    Cur 7 est summa frequentissima duarum tesserarum? (6 ex 36 iactibus eam faciunt. Nulla alia summa tot habet.)
    Calculus 1 puncto ante te est. Quam probabile est te eum tribus tesseris percutere? (91 ex 216, quia 125 iactus numerum 1 non habent.)
    Per decem iactus 6 non cecidit. Estne nunc probabilius? (Non. Tesserae memoriam non habent.)
    Potestne bonus motus cladem afferre, malus victoriam?
plan-latin-title = Lingua Latina: verba in tabula
plan-latin-aims =
    Veras inscriptiones legere, et scripturam cotidianam animadvertere.
    Sex verba senarum litterarum componere.
plan-latin-needs = Tabella binis discipulis, pagina historiae ludi Duodecim Scripta, et machina impressoria, si habes.
plan-latin-steps =
    Ostende VENARI LAVARI LVDERE RIDERE OCCEST VIVERE. Quid sex verba commune habent? (Senas litteras habent.) Quae littera pro U ponitur? (V.)
    Tabellis adhuc clausis, ceteros tres titulos ostende: LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE · PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI · ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM. Omnes quattuor una interpretamini. Deinde discipuli ad quaestiones schedae 1–4 respondent.
    Discipuli nexum classis legunt, qui paginam historiae aperit. Ibi interpretationes et scripturas suas probant, et in ima pagina “Legi” tangunt.
    Bini in pagina “Tabulam tuam scribe” tabulam componunt, et aliis duobus interpretantur.
    Discipuli tum motus discunt, et in sua tabula ludunt. Ut numeros Romanos videant, in Optionibus sub “Numeri punctorum et summarum” “I, II, III” eligunt. Qui mature finiunt, pensa schedae 5 et 6 solvunt.
    Optimas tabulas recita et imprime.
plan-latin-questions =
    Quomodo ABEMVS INCENA in libro scriberetur? (Habemus in cena.)
    Quid indicat littera H omissa? (Eam saepe non pronuntiatam esse.)
    LEVATE et RECEDE imperativi sunt. Uter unum hominem alloquitur? (Recede.)
    Ubi tabulam de cena inveniri exspectes?
plan-tournament-title = Certamen classis
plan-tournament-aims =
    Providere, et optimum adversarii motum quaerere.
    Bene vincere et vinci, et ordinem victorum legere.
plan-tournament-needs = Tabella aut tabula impressa binis, magnum scrinium, index nominum.
plan-tournament-steps =
    Discipuli nexum classis legunt, et movere ac capere repetunt.
    “Certamen” in magno scrinio aperi, nomina insere, paria primi ordinis compone. Explica quis tempore exacto vincat.
    Ordo 1: bini signum legunt et mensam suam tangunt. Horologium move. Quemque eventum tange aut camera lege.
    Ordines 2 et 3 eodem modo. Iam victores victoribus occurrunt.
    Ordinem victorum ostende, discrimen explica, diplomata imprime.
plan-tournament-questions =
    Cur duo milites iuncti tutiores sunt quam unus? (In illa linea capi non possunt.)
    Plures milites habes, et unum minutum restat. Quid facias? (Eos tutos serva. Maior exercitus vincit.)
    Si 6 discipuli omnes cum omnibus semel ludunt, quot lusus sunt? (15, nam 6 × 5 quemque lusum bis numerat.)
    Quem motum tuum revocares, et cur?

## The dice laboratory

lab-title = Officina tesserarum
lab-hint = Milia iactuum fac, et cum probabilitate exacta compara.
lab-question = Quid numerandum sit
lab-totals = Summa tesserarum
lab-hits = Solitarium percutere
lab-totals-note = Quisque iactus unam summam habet.
lab-hits-note = Calculus percutitur, si una tessera, aut plures simul, via aperta ad eum ipsum perveniunt. Unus iactus ad plura loca pervenire potest.
lab-dice = Quot tesserae
lab-throw = Iace { $count }
lab-total = Summa
lab-distance = Quot punctis ante
lab-thrown = Iactum
lab-exact = Exactum
lab-ways = { $ways } ex { $throws }
lab-key = Columna ostendit quid iactum sit. Linea est probabilitas exacta.
lab-count =
    { $count ->
        [0] Nulli adhuc iactus.
        [one] 1 iactus. Ostendit { $dice }.
       *[other] { $count } iactus. Ultimus ostendit { $dice }.
    }

## A board of one's own

compose-title = Tabulam tuam scribe
compose-hint = Sex verba senarum litterarum, ad ludendum et imprimendum.
compose-intro = Sex verba senarum litterarum scribe, aut infra aliqua tange. More Romano incidimus: V pro U, I pro J.
compose-word = Verbum { $number }
compose-missing =
    { $count ->
        [0] Tabula tua parata est.
        [one] 1 verbum nondum sex ipsas litteras habet.
       *[other] { $count } verba nondum sex ipsas litteras habent.
    }
compose-play = In hac tabula lude
compose-use = In lusu meo adhibe
compose-bank = Verba Latina sex litterarum
word-venari = feras capere
word-lavari = in balneo esse
word-lvdere = ludum agere
word-ridere = “ha ha” facere
word-vivere = vitam agere
word-legere = litteras cognoscere
word-canere = cantare
word-lvdite = ludum agite!
word-venite = huc accedite!
word-recede = abi!
word-amamvs = diligimus
word-lvdvnt = ludum agunt
word-vincit = superat
word-perdit = amittit
word-gavdet = laetus est
word-nescis = non scis
word-romani = cives Romae
word-amicvs = socius carus
word-pvella = parva femina
word-victor = qui vincit
word-tabvla = in qua ludimus
word-semper = omni tempore
word-pvllvm = parvam gallinam
word-piscem = animal quod natat

## Playing offline

offline-ready = Hoc navigatrum nunc totum ludum habet. Etiam sine ullo rete ludere potes.
offline-waiting = Ludus in hoc navigatro conditur. Paulisper in reti mane.
offline-failed = Ludus condi non potuit, quia fasciculus “{ $name }” in hoc situ deest aut mutatus est. Curatores eius certiores fac.
offline-unreachable = Pars ludi in hoc navigatro condita non est. Rete adi et iterum conare.
offline-no-room = In hoc navigatro ludo condendo locus deest.
offline-impossible = Hoc navigatrum ludum ex hoc situ condere non potest. Fasciculo infra posito utere.
offline-install-title = Ut applicationem serva
offline-install = Indicem navigatri aperi, et elige “Install” (institue) aut “Add to Home screen” (primo scrinio adde).
offline-install-apple = In Safari bullam “Share” (communica) tange, deinde “Add to Home Screen” (primo scrinio adde). Inde semel aperi, dum in reti es.
offline-file-title = Tecum porta
offline-file = Unus fasciculus totum ludum continet. In clavem USB eum exscribe, et in computatro bis premendo aperi.
offline-file-apple = Neque iPad neque iPhone hunc fasciculum exsequi potest. Ibi in Safari “Share” (communica) tange, deinde “Add to Home Screen” (primo scrinio adde).
offline-download = Fasciculum deprome

### Part: exhibit

## Why an exhibit cannot be used

bad-exhibit-unreachable = Inde nulla expositio accipi potuit.
bad-exhibit-elsewhere = Expositio in eodem situ esse debet quo haec pagina aut ludus.
bad-exhibit-cors = Moderatrum expositionis hanc paginam eam legere non sinit. Quadro saepto (sandbox), aut paginae alius situs, opus est titulo “Access-Control-Allow-Origin: *” (CORS). Eum in moderatro addendum cura, aut allow-same-origin saepto quadri adde.
bad-exhibit-other = Hic fasciculus expositio non est.
bad-exhibit-newer = Haec expositio ex editione recentiore est. Ludum renova, quaeso.
bad-exhibit-json = Fasciculus laesus aut mutilus est: { $why }
bad-exhibit-large = Hic fasciculus nimis magnus est. Plus quam { $most } MB habere non potest.
bad-exhibit-encoding = Litterae huius fasciculi legi non possunt. Forma UTF-8 serva, tabellam forma .xlsx.
bad-exhibit-field = Campus “{ $field }” vitiosus est. { $why }
bad-exhibit-unknown = Expositio talem campum non habet.
bad-exhibit-missing = Deest.
bad-exhibit-value = Id continere non potest.
bad-exhibit-long = Nimis longus est. Summus numerus est { $most }.
bad-exhibit-twice = Idem bis adest.
bad-exhibit-picture = Imago JPEG, PNG aut WebP in fasciculo esse debet, cuius latus 4096 puncta non excedat.
bad-exhibit-points = Notae huic tabulae non conveniunt. Eas in imagine iterum pone.
bad-exhibit-letters = Inscriptio 36 litteras poscit: sex verba senarum.
bad-exhibit-colour = Color sic scribitur: #7d2418.
bad-exhibit-pin = Numerus secretus custodum quattuor ad octo notas habere debet.
bad-exhibit-base = Unam ex linguis ludi nominare debet, qua lacunae expleantur.

## A kiosk's counts, for the staff

counts-title = Numeri visitantium
counts-pin = Custodibus solis. Numerum secretum da.
counts-wrong = Hic non est numerus secretus.
counts-no-pin = Custodes, numerum secretum ad visitationes videndas eligite.
counts-new-pin = Novum numerum secretum elige
counts-choose = Custodibus solis. Numerum secretum huic machinae elige, notarum quattuor ad octo.
counts-repeat = Novum numerum secretum iterum da.
counts-differ = Duo numeri non idem erant. Denuo elige.
counts-delete = Dele
counts-pin-set = Numerus secretus constitutus est. Ut huc redeas, angulum superiorem sinistrum quinquies tange.
counts-pin-unsaved = Hoc navigatrum numerum secretum non servat. Cum machina iterum incipiet, denuo elige.
counts-day = Dies
counts-month = Mensis
counts-visits = Visitationes
counts-begun = Ludi incepti
counts-finished = Ludi finiti
counts-lessons = Lectiones
counts-minutes = Minuta
counts-language = Lingua { $name }
counts-none = Nulla adhuc visitatio numerata est.
counts-note = Numeri in hoc solo navigatro sunt, neque quicquam mittitur. Fasciculus singulos dierum versus habet.
counts-unsaved = Hoc navigatrum numeros non servat. Fasciculum serva, antequam claudatur.
counts-damaged = Numeri quorundam dierum legi non possunt et omittuntur.
counts-save = Forma CSV serva
counts-erase = Numeros dele
counts-erase-sure = Vere delere? Iterum tange.

### Part: builder

## The page on which an exhibit is made. It is for adults.

builder-title = Expositionem fac
builder-guide = Libellum museorum lege (Anglice scriptum)
builder-example = Exemplum in pagina vide (Anglice scriptum)
builder-guide-elsewhere = Libellus museorum (Anglice scriptus) in lusoria-site.zip inest. Eum fasciculum explica, et museums.html in capsa “guides” aperi.
builder-intro = Elige quid visitantes accipiant, et in specimine tempta. Deinde situi tuo aut museo serva.
builder-stored = Opus tuum in hoc navigatro manet, neque quicquam mittitur.
builder-not-stored = Hoc navigatrum opus tuum non retinet. Expositionem in fasciculo serva antequam hanc paginam relinquas.
builder-language = Lingua huius schedae
builder-open = Expositionem aperi
builder-new = Denuo incipe
builder-sure = Verene? Iterum preme.
builder-replaced = Hoc in locum prioris operis tui venit.
builder-bring-back = Illud restitue
builder-preview = Specimen
builder-section-games = Ludi et tabulae
builder-section-screen = Adversarius et paginae
builder-section-languages = Linguae
builder-section-texts = Textus tui
builder-section-words = Sententiae ludi
builder-section-colours = Colores
builder-section-website = Situi tuo
builder-section-gallery = Museo
builder-games-hint = Visitantibus hi soli ludi offeruntur.
builder-every-game = Potius omnes ludos regulasque offer
builder-game = Ludus { $number }
builder-changed = mutatus
builder-add-game = Ludum adde
builder-remove-game = Hunc ludum tolle
builder-add-photo = Imagine tabulae tuae utere
builder-other-photo = Alia imago
builder-remove-photo = Imaginem tolle
builder-photo = Imago tua
builder-bad-photo = Hoc navigatrum eam imaginem legere non potest. Forma JPEG aut PNG serva.
builder-drag-corners = Quattuor anulos ad extremos angulos quadratorum incisorum trahe, donec punctum in quoque sit. Ab anulo 1 ad 2 sunt { $columns } quadrata, ab 1 ad 3 sunt { $rows }.
builder-drag-rows = Ordines { $rows } sunt, quisque { $columns } locorum in duas partes divisorum. Quattuor anulos exteriores in loca angulorum trahe, deinde ceteros in primum ultimumque locum cuiusque partis.
builder-drag-other = Potes etiam anulum, deinde locum eius tangere, aut sagittis uti.
builder-handle = Anulus { $number }
builder-turn = Quadrante verte
builder-dark = Adversarius
builder-visitor = Alter visitans
builder-level = Computatrum, gradus { $number }
builder-ladder = Computatrum, primo facile, deinde difficilius
builder-ui = Ostende
builder-ui-full = Omnes paginas
builder-ui-game = Ludum cum margine
builder-ui-board = Tabulam solam
builder-lesson = A lectionibus incipe
builder-no = Non
builder-roads = Vias Romam ducentes ostende. Stationes suas regulas et suos adversarios habent.
builder-inscription = Inscriptio tabulae (sex verba senarum litterarum)
builder-languages-hint = Duae tresve linguae ut bullae ostenduntur, plures ut index.
builder-code = Nomen Anglicum aut nota alterius linguae, velut Polish aut pl
builder-unknown-language = Hoc nomen ignotum est. Scribe notam linguae duarum aut trium litterarum. Vicipaedia eam in pagina linguae sub “ISO 639” dat.
builder-add-language = Linguam adde
builder-language-name = Nomen eius proprium
builder-base = Lacunas exple ex
builder-remove-language = Hanc linguam tolle
builder-first-language = Machina musei incipit lingua
builder-edited = Lingua tractanda
builder-texts-hint = Quemvis campum vacuum relinquere licet. Si eum alia lingua implevisti, illum textum cinereum ostendit, quem visitatores legent.
builder-text-heading = Titulus tuus
builder-text-introduction = Praefatio
builder-text-name = Nomen tuum harum regularum
builder-text-caption = Descriptio tabulae
builder-text-credit = Auctor imaginis
builder-text-rules = Regulae tuis verbis, supra nostras ostentae
builder-own-primary = Colores tui titulo et bullis praecipuis
builder-own-table = Colores tui circum tabulam
builder-own-paper = Colores tui marginibus
colour-primary = Color praecipuus
colour-on-primary = Textus in colore praecipuo
colour-table = Color mensae
colour-on-table = Textus in mensa
colour-paper = Color marginum
colour-ink = Textus in marginibus
colour-accent = Tituli et nexus
builder-faint = “{ $name }” difficile legetur. Discrimen lucis est { $ratio } ad 1, sed WCAG { $least } poscit.
builder-file-name = Nomen fasciculi (suum cuique expositioni)
builder-save = Expositionem serva
builder-saved = { $name } inter deposita tua est ({ $size } KB).
builder-wordpress = In WordPress partem Tabula Lusoria paginae adde, et in ea hunc fasciculum elige. Quae infra sunt non requiruntur.
builder-too-large = Haec expositio { $size } MB occupat, sed multi situs WordPress tantum { $most } MB accipiunt. Photographema remove, aut hospitem roga ut maiores fasciculos admittat.
builder-elsewhere = In aliis sitibus fasciculum in capsa ludi apud ministrum tuum pone, et alterum ex his paginae insere.
builder-address = Ubi erit capsa ludi?
builder-needs-address = Prius inscriptionem capsae in situ tuo da.
builder-height = Altitudo punctis
builder-script = Duo versus paginae tuae
builder-copy-script = Duos versus exscribe
builder-frame = Aut iframe, si situs tuus scripta tollit
builder-copy-frame = Iframe exscribe
builder-gallery-hint = Unus fasciculus ludum et expositionem tuam continet. Eum in computatrum musei transfer et aperi. Rete non eget.
builder-idle = Proximo visitanti denuo incipe
builder-seconds = Post { $count } secunda otiosa
builder-minutes = Post { $count } minuta otiosa
builder-never = Numquam: machina musei non est
builder-counts = Visitationes numera, sine nominibus et in eo solo computatro
builder-counts-hint = Machina, cum primum incipit, custodes numerum secretum eligere iubet. Ut numeros videas, angulum superiorem sinistrum quinquies tange, aut Ctrl+Shift+F2 preme.
builder-counts-no-kiosk = Sola machina musei visitationes numerat: hic igitur fasciculus nihil numerabit. Supra elige quando denuo incipiat.
builder-save-page = Fasciculum musei serva

## Changing the game's sentences, and the translator's table

words-hint = Sententiam quaere ut eam mutes, aut omnes in tabella interpreti serva. Verbum inter uncos ludus explet, neque mutandum est.
words-export = Tabellam serva
words-import = Tabellam infer
words-search = Sententiam quaere
words-only-gaps = Lacunas enumera
words-none = Nulla sententia id continet.
words-changed = Sententiae mutatae: { $count }.
words-gaps = Adhuc vertendae: { $gaps } ex { $count }.
words-note = Tantum si: { $cases }
words-note-optional = Exple tantum si aliter dicendum est: { $cases }
words-note-fragment = Hoc aliis sententiis inseritur, etiam nondum versis.
words-note-own = { $name }. Summum { $most } litterae.
words-taken = Versus accepti: { $count }. Omissi: { $left }.
words-line = Versus { $line }, { $key }: { $why }
words-unknown = Ludus { $name } hic explere non potest.
words-missing = { $name } deest.
words-missing-number = { $name } deest. In hac lingua versus pluribus numeris servit.
words-quotes = Signum citationis in hoc versu non clausum aut male positum est.
words-extra-cells = Versus plures cellas quam titulos habet. Textum eius signis citationis include.
words-bracket = Quod inter uncos est, ut in exemplari scribendum est.
words-no-key = Ludus nullam sententiam huius clavis habet.
words-twice = Versus prior aliter vertit.
words-too-long = Hic textus tantum { $name } litteras habere potest.
words-not-text = Cella errorem formulae aut nimium textum continet.
words-not-table = Haec tabella legi non potest. Forma .xlsx aut CSV (UTF-8) serva.
words-no-headings = Tabellae tituli “key” et “translation” desunt. Manere debent ut servati sunt.
words-other-language = Haec tabella linguae { $found } est, tu autem { $tag } tractas.
