### Every text that a player reads or hears, in words that a child of ten can follow.
###
### A message about a player gets $name, and $who, which is "you" for the person who plays
### against the computer.
###
### A line "Part: NAME" says in which file the messages below it are loaded, in every language. The first screen
### and the board have only the part "play". "dialogs" follows a moment later, and the others with their features.

## Names

language-name = English
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Light
side-dark = Dark
name-you = You
name-friend = Your friend
name-with-level = { $name }, level { $number }
name-computer = Computer, { $name }
name-shared = { $name } ({ $side })
name-between = { $title } { $number }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
the-die = the { $die }
place-point = point { $point }
place-wait = the waiting place
place-bar = the “Sent back” place
place-off = off the board
short-wait = Waiting
short-bar = Sent back
short-off = Finished
caption-wait = Waiting
caption-bar = Sent back
caption-off = Finished

## The first screen

home-greeting = Salve, { $name }!
players-title = Players
players-unnamed = Player { $number }
players-change = { $name } is playing. Change player
players-score = Games won
players-head-start = Again, with a head start for { $name }
home-title = Two board games from ancient Rome
latrunculi-line = The game of little soldiers. Trap an enemy between two of yours. No dice, no luck.
scripta-line = The game of twelve marks. Roll the dice, block the road and race your pieces home.
latrunculi-picture = A square board with light and dark soldiers
scripta-picture = A board of three rows of letters, with pieces and dice
home-continue = Continue
home-continue-detail = { $variant } · { $name }, move { $number }
home-computer = Play the computer
home-two = Two players
home-learn = Learn
home-daily = Daily puzzle
home-daily-done = solved
home-play = Play
home-more = More ways to play
home-puzzles = Puzzles
home-history = History
home-teachers = For teachers
home-offline = Play offline
home-embed = Put it on your site
home-quick = A quick game takes { $duration }.

## An unattended screen

kiosk-there = Are you still there?
kiosk-countdown =
    { $count ->
        [one] The game starts afresh in 1 second.
       *[other] The game starts afresh in { $count } seconds.
    }
kiosk-stay = Keep playing
kiosk-touch = Touch to play

## An exhibit, and a visitor's first sight of a game

home-title-exhibit = Play as the Romans did
aim-latrunculi =
    { $goal ->
        [0] Trap an enemy between two of your pieces to capture it. Capture them all to win.
       *[other] Trap an enemy between two of your pieces to capture it. The first to capture { $goal } wins.
    }
aim-scripta = Be first to race all your pieces along the track and off the board.
aim-start = Let’s play

## The roads to Rome, on the first screen and after a game

home-roads = Roads
stop-newstead = Newstead
stop-vindolanda = Vindolanda
stop-stanway = Stanway
stop-poprad = Poprad
stop-athens = Athens
stop-qustul = Qustul
stop-tripolis = Tripolis
stop-timgad = Timgad
stop-ostia = Ostia
stop-rome = Rome
road-where = The road to Rome, stop { $number }: { $place }
road-play = Play { $name }
road-continue = Go on playing { $name }
road-lesson = Learn how to win
road-puzzles = Solve the puzzles
road-head-start = Play with a head start
road-onward = Next stop: { $place }
road-back = Back to { $place }
road-enter = Enter Rome!
road-to-map = To the map
road-feat = Feat: { $feat }
road-won = Stops won on the road to Rome: { $count } of { $all }.
road-laurels = { $count } of { $all } laurels
road-rating = Rating { $points }
laurel-lesson = Lesson
laurel-win = Win
laurel-feat = Feat
laurel-is-new = New!
laurel-earned = earned
laurel-open = not yet
laurel-new =
    { $count ->
        [one] You have earned a laurel!
       *[other] You have earned { $count } laurels!
    }

## Buttons

button-home = Home
button-new-game = New game
button-settings = Settings
button-rules = Rules
button-undo = Undo
button-redo = Redo
button-hint = Hint
button-review = Review
button-ranking = Best moves
button-more = More
button-close = Close
button-cancel = Cancel
button-ready = Ready
button-roll = Roll
button-done = Done
button-go-on = Go on
button-read-aloud = Read it to me
button-introduce = Show me on the board
button-stop = Stop
button-next-game = Next game
button-rematch = Rematch
button-next-opponent = Play { $name }
button-next-level = Try a stronger opponent
button-easier = Try an easier opponent
button-with-dangers = Show me pieces in danger
button-resign = Give up
button-draw = Offer a draw
button-moves = Moves
button-flip = Flip the board
button-full-screen = Full screen
button-leave-full-screen = Leave full screen
button-mute = Sound off
button-unmute = Sound on
button-dice = Dice so far
button-keys = Keys and reading aloud
button-type = Type a move
button-choose-dux = Choose your dux
button-accept = Accept
button-finish = Finish the race for me
button-place-rest = Place the rest for me
button-change-throw = Change the dice
button-try-again = Try again
button-replay = Replay
button-share = Send or save
button-send = Send
button-import = Open a game
button-backup = Save a backup
button-export = Save a copy
button-rename = Rename
button-delete = Delete
button-erase = Erase everything on this device
button-start = Go to the start
button-back = One move back
button-forward = One move on
button-end = Go to the end
button-play = Play
button-watch = Watch
button-pause = Pause
button-branch = Play on from here
button-editor = Set up a position
button-edit = Change this position
button-make-task = Make it a task for a class
menu-play = This game
menu-study = Look closer
menu-screen = Board and sound
button-leave-editor = Stop setting up
button-clear = Clear
button-reset = Reset
button-die = Die shows { $die }

## Beside the board

board = Board
your-turn = Your turn
to-move = To move
standing-captured = { $count } captured
standing-goal = { $count } of { $goal } captured
standing-steps =
    { $count ->
        [one] 1 step to go
       *[other] { $count } steps to go
    }
match-points = Score { $points }
moves-title = Moves
moves-none = No moves yet.
list-no-move =
    { $count ->
        [one] no move
       *[other] no move for { $count } turns
    }
countdown-draw =
    { $moves ->
        [one] A draw after 1 more move with no capture
       *[other] A draw after { $moves } more moves with no capture
    }
countdown-count =
    { $moves ->
        [one] Pieces are counted after 1 more move with no capture
       *[other] Pieces are counted after { $moves } more moves with no capture
    }
countdown-ground =
    { $moves ->
        [one] 1 more move with no capture ends the game.
       *[other] { $moves } more moves with no capture end the game.
    }
leads-count =
    { $who ->
        [you] You lead in pieces, { $more } to { $fewer }.
       *[other] { $name } leads in pieces, { $more } to { $fewer }.
    }
leads-ground =
    { $who ->
        [you] You lead in pieces past the middle, { $more } to { $fewer }.
       *[other] { $name } leads in pieces past the middle, { $more } to { $fewer }.
    }
leads-nobody = Nobody leads. Get pieces past the middle!
trouble-blocked = This browser is not saving your games.
trouble-full = There is no room left to save your moves and work. Save a copy, or delete old games.
trouble-deleted = That game was deleted in another tab.
trouble-forked = This game went two ways in two tabs. Both are kept.
trouble-save = A saved game could not be opened. It has been left as it was.
trouble-unreadable = Some saved settings or work could not be read. They have been left as they were, and a backup holds them.
trouble-computer = The computer player has stopped working.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] Your turn. Pick up one of your pieces.
       *[other] { $name }, pick up one of your pieces.
    }
latrunculi-put-down = Put it on a marked square.
latrunculi-place =
    { $who ->
        [you] Tap an empty square to place a piece.
       *[other] { $name }, tap an empty square to place a piece.
    } Still waiting: { $count }.
latrunculi-place-another = Now place a second soldier.
latrunculi-place-dux =
    { $who ->
        [you] Your dux comes last. Tap an empty square for it.
       *[other] { $name }, your dux comes last. Tap an empty square for it.
    }
latrunculi-take-prisoner =
    { $who ->
        [you] First tap one prisoner to take it: { $from }.
       *[other] { $name }, first tap one prisoner to take it: { $from }.
    }
latrunculi-move-again = After a capture, the same piece moves again. Move it on from { $from }.
latrunculi-would-capture =
    { $count ->
        [one] Go to { $to } to capture the piece on { $places }.
       *[other] Go to { $to } to capture the pieces on { $places }.
    }
latrunculi-would-hold =
    Go to { $to } to hold { $count ->
        [one] the piece
       *[other] the pieces
    } on { $places } prisoner.
scripta-pick-up =
    { $who ->
        [you] Pick up a piece to play { $dice }.
       *[other] { $name }, pick up a piece to play { $dice }.
    }
scripta-put-down =
    { $who ->
        [you] Play { $dice }. Move a piece from { $from } to a ring.
       *[other] { $name }, play { $dice }. Move a piece from { $from } to a ring.
    }
scripta-enter =
    { $who ->
        [you] Your piece was sent back. Bring it in on a ring.
       *[other] { $name }, your piece was sent back. Bring it in on a ring.
    }
scripta-would-capture =
    { $count ->
        [one] This sends the piece on { $places } back.
       *[other] This sends the pieces on { $places } back.
    }
prompt-dux =
    { $who ->
        [you] Choose the piece that will be your dux, then press Ready.
       *[other] { $name }, choose the piece that will be your dux, then press Ready.
    }
prompt-roll =
    { $who ->
        [you] Your turn. Roll the dice.
       *[other] { $name }, roll the dice.
    }
prompt-throw =
    { $count ->
        [0]
            { $who ->
                [you] Throw your dice, and enter each one.
               *[other] Throw the dice for { $name }, and enter each one.
            }
       *[other] So far: { $dice }. Enter the next die.
    }
prompt-done =
    { $count ->
        [0] Press Done to end your turn.
       *[other] No piece can play { $dice }. Press Done to end your turn.
    }
prompt-opening-roll = Both players roll. The higher total starts.
prompt-thinking = { $name } is thinking…
prompt-watch = { $name } is moving.
prompt-demonstration = The coach is showing what could happen.
prompt-wait = No move is possible, so the turn passes.
prompt-forced =
    { $who ->
        [you] You have only one move, so it is made for you.
       *[other] { $name } has only one move. Here it comes.
    }
prompt-finishing = The computer is finishing the race.
prompt-placing = The computer is placing the pieces.
route-title = Which way? Tap a box of dice.
route-then = { $first }, then { $next }
route =
    { $count ->
        [0] Play { $dice }
       *[other] Play { $dice }, and hit on { $places }
    }

## What just happened

news-toss =
    { $who ->
        [you] You won the coin toss, so you start.
       *[other] { $name } won the coin toss, and starts.
    }
news-opening-roll =
    { $who ->
        [you] You won the opening roll, { $high } to { $low }.
       *[other] { $name } won the opening roll, { $high } to { $low }.
    }
news-blocks-lifted = Both sides are stuck, so pieces may jump over blocks in this turn.
latrunculi-captured =
    { $count ->
        [one] { $name } captured the piece on { $places }.
       *[other] { $name } captured the pieces on { $places }.
    }
news-held =
    { $count ->
        [one] The piece on { $places } is now a prisoner.
       *[other] The pieces on { $places } are now prisoners.
    }
news-freed =
    { $count ->
        [one] The piece on { $places } is free again.
       *[other] The pieces on { $places } are free again.
    }
scripta-captured =
    { $count ->
        [one] { $name } hit the piece on { $places }.
       *[other] { $name } hit the pieces on { $places }.
    }
forfeit =
    { $count ->
        [one] { $name } could not move.
       *[other] { $name } missed { $count } turns.
    }
forfeit-needs = A roll of { $dice } would help.
forfeit-no-roll-helps = No roll can help yet.
proposes-draw = { $name } cannot break your wall, and offers a draw.
proposes-resign = { $name } offers to give up. Accept, or play on.
declined-draw = { $name } says no to a draw, and plays on.
declined-single = { $name } says no, and plays on to win double.

## What a newcomer is shown, praise, and the card at the end

intro-latrunculi = Watch! Trap an enemy between two of your soldiers to capture it.
intro-prisoners = Watch! Trap an enemy between two of your soldiers. In your next turn, you take it.
intro-scripta = Watch! Race all your pieces along the road and off its end.
explain-captured = Two enemies closed in on this piece, so it was captured.
explain-held = Two enemies have made this soldier a prisoner. Trap one of them to free it!
explain-safe = This piece walked in between two enemies by itself. That does it no harm.
explain-hit = A piece stood alone, and an enemy landed on it. It must start again.
explain-blocked = Two or more enemies together make a block. This one stops your piece.
explain-missed-turn = None of these pieces can move now, so the other side has the next turn.
explain-must-play = No skipping a die! If a piece can move, it must.
explain-wait-at-home = This piece is home. It cannot leave the road until all your pieces are home too.
head-start = Head start
news-head-start =
    { $who ->
        [you] You have a head start.
       *[other] { $name } has a head start.
    }
head-start-latrunculi =
    { $size ->
        [1] A quarter of the other army is already captured.
        [2] Half of the other army is already captured.
       *[other] Two thirds of the other army are already captured.
    }
head-start-scripta =
    { $size ->
        [1] A quarter of the race is already run.
        [2] Half of the race is already run.
       *[other] Three quarters of the race are already run.
    }
feat-home-trap = Trap a soldier in your half of the board.
feat-rescue = Save a soldier that is about to be trapped.
feat-trap-back = When one of your soldiers is trapped, trap one straight back.
feat-double-trap = Trap two soldiers with one move.
feat-trap-again = Trap a soldier in two turns in a row.
feat-far-trap = Trap a soldier in the other side’s half of the board.
feat-first-off = Be the first to take a piece off at the finish.
feat-hit-again = Send a piece back in two turns in a row.
feat-hit-back = When one of your pieces is sent back, send one back straight away.
feat-double-hit = Send two pieces back in one turn.
feat-wall = Build a wall: two blocks side by side, in front of an enemy.
feat-shut-out = Block the road, so that the other side misses a turn.
praise-double-trap = A double trap!
praise-double-hit = A double hit!
praise-rescue = A good rescue!
end-close = Look at the board
end-again = Watch it again
end-best = Best moment:
moment-taken =
    { $count ->
        [one] a capture!
       *[other] { $count } captures at once!
    }
moment-hit =
    { $count ->
        [one] an enemy sent back!
       *[other] { $count } enemies sent back!
    }
moment-off =
    { $count ->
        [one] a piece crosses the line!
       *[other] { $count } pieces cross the line!
    }
moment-win = the winning move!
moment-rescue = a soldier saved!
moment-run = { $count } steps in one turn!
well-taken =
    { $count ->
        [one] You captured an enemy.
       *[other] You captured { $count } enemies.
    }
well-off =
    { $count ->
        [one] You got a piece over the line.
       *[other] You got { $count } pieces over the line.
    }
well-hit =
    { $count ->
        [one] You sent an enemy back.
       *[other] You sent enemies back { $count } times.
    }
well-rescued =
    { $count ->
        [one] You got out of danger once.
       *[other] You got out of danger { $count } times.
    }
well-ahead = For a while, you were in the lead.
well-tried =
    { $count ->
        [0] You gave it a try.
        [1] You gave it a try.
       *[other] You kept going for { $count } turns.
    }
try-capture = Next time, look for an enemy beside one of your soldiers. Then move in on its other side.
try-dux = Next time, move your dux away when enemies gather around it.
try-escape = Next time, when an enemy comes beside your soldier, move that soldier away.
try-together = Next time, keep your soldiers close together. They are harder to trap that way.
try-forwards = Next time, go forwards with two soldiers. It takes two to close a trap.
try-hit = Next time, land on an enemy that stands alone. It must start again.
try-pairs = Next time, keep two pieces on the same point. Then neither can be sent back.
try-block = Next time, put two pieces together just ahead of an enemy. They will be in its way.

## The end. In the reasons, $name is the loser.

verdict-win =
    { $who ->
        [you] You win!
       *[other] { $name } wins!
    }
verdict-match =
    { $who ->
        [you] You win the match!
       *[other] { $name } wins the match!
    }
verdict-draw = It is a draw.
ended-dux = { $name } lost the dux.
ended-capture = { $name } lost every piece.
ended-goal =
    { $who ->
        [you] You have lost
       *[other] { $name } has lost
    } { $goal ->
        [one] 1 piece
       *[other] { $goal } pieces
    }.
ended-too-few =
    { $who ->
        [you] You have too few pieces left to trap anyone.
       *[other] { $name } has too few pieces left to trap anyone.
    }
ended-shut-in =
    { $who ->
        [you] Your dux is shut in.
       *[other] The dux of { $name } is shut in.
    }
ended-stuck-and-counted = One side had no move, so the larger army won: { $more } pieces to { $fewer }.
ended-stuck-and-level = One side had no move, and the armies are equal.
ended-blockade = { $name } had no move left.
ended-count =
    After { $limit ->
        [one] 1 move
       *[other] { $limit } moves
    } with no capture, the larger army won: { $more } pieces to { $fewer }.
ended-ground = The armies were equal, so pieces past the middle decided: { $more } to { $fewer }.
ended-limit =
    { $limit ->
        [one] Nothing was captured in the last move.
       *[other] Nothing was captured for { $limit } moves.
    }
ended-single = { $winner } got every piece off the board first.
ended-double = { $name } got no piece off the board, so this game counts double.
ended-deadlock = Neither side can ever move again.
ended-resign = { $name } gave up.
ended-resign-double = { $name } gave up with no piece off the board, so this game counts double.
ended-agreed = Both players agreed to stop.

## Why something is refused

refused-not-playing = No game is being played just now.
refused-game-over = The game is over.
refused-too-many-moves = A game can have { $count } moves at most. End this one, or start another.
refused-computers-turn = Wait. It is the computer’s turn.
refused-friends-turn = It is your friend’s turn.
refused-nothing-to-undo = There is no move to take back.
refused-nothing-to-redo = There is no move to play again.
refused-no-such-place = This board has no such place: { $place }.
refused-no-piece = You have no piece there. Pick up one of yours.
refused-enemy-piece = That piece belongs to the other side. Pick up one of yours.
refused-no-distance = The piece has to go somewhere else.
refused-no-dice = This game has no dice.
refused-no-dux = This game has no dux.
refused-one-piece-only = Move only one piece in a turn.
refused-not-straight = Pieces move in straight lines, along a row or a column.
refused-piece-in-the-way = The piece on { $place } is in the way.
refused-occupied = There is a piece on { $place }. To capture it, trap it between two of yours.
refused-hemmed-in = The piece on { $place } has no room to move. Pick another.
refused-all-hemmed-in = No piece has room to move.
refused-must-move = You can move, so you must.
refused-step-too-many = That is one step too many for this turn.
refused-place-first = Place all your pieces first. Then they can move.
refused-place-another = You place two soldiers in this turn.
refused-all-placed = All your pieces are placed. Now move one.
refused-square-taken = There is a piece on { $place }. Choose an empty square.
refused-one-square = Pieces move just one square, along a row or a column.
refused-no-leap = A piece moves one square, or leaps over its own friends.
refused-no-dux-leap = The dux moves one square, or leaps over one enemy.
refused-straight-back = That piece has just come from { $place }. It may not go straight back.
refused-held = The piece on { $place } is a prisoner. Trap one of its guards to free it.
refused-prisoner-first = Take one of your prisoners off the board first.
refused-one-prisoner = You can take only one prisoner in a turn.
refused-move-again = The piece on { $place } has captured, so it must move again.
refused-dice-count = This game uses { $count } dice.
refused-roll-first = Roll the dice first.
refused-not-the-roll = The dice show { $dice }.
refused-die-missing = Say which die each step uses, like 6:1-7.
refused-die-not-left = You have no { $die } left to play.
refused-turn-complete = You have no more steps in this turn. Press Done, or Undo.
refused-wrong-distance = A { $die } goes from { $from } to { $to }.
refused-backwards = Pieces only move forward, towards point { $last }.
refused-out-of-reach = Your dice cannot take that piece there.
refused-already-off = That piece has finished the race.
refused-enter-first = First bring in your piece that was sent back.
refused-block-in-the-way = A block on point { $point } is in the way.
refused-block-on-point = There is a block on point { $point }.
refused-no-hits = A piece is on point { $point }, and this game has no hits.
refused-not-all-home = First bring all your pieces home, to points { $first } to { $last }.
refused-gate = Bring all your waiting pieces in first. Then you can go past point { $point }.
refused-must-bear-off = Use the { $die } to take off your piece on point { $point }.
refused-not-rearmost = That die is too big for this piece. First move the one on point { $point }.
refused-must-play = You can still play the { $die }, so you must.
refused-must-finish = You can take your last piece off, so you must.
latrunculi-not-a-move = Type where the piece is and where it goes, like a2-a5.
scripta-not-a-move = Type where the piece is and where it goes, like 1-7, bar-1 or 34-off.

## New game

new-title = New game
new-game = Game
new-opponent = Opponent
new-other-opponent = Or play against
new-computer = The computer
new-level-of = Level { $number }
new-strength = How strong
new-more = Other rules, and more
new-sides = Choose sides
new-ruleset = Whose rules
new-preset = Way to play
new-player = { $side } is played by
new-name = { $side }’s name
new-name-hint = Name
new-person = A person
new-friend = A friend, by link
new-friend-hint = This is not a live game. You send each move as a link, and your friend sends one back. Always open the links in this browser.
new-friend-single = By link you play a single game, and not a match.
opponent-tertia-who = A girl of eight from Ostia
opponent-tertia-style = She plays with pebbles, and runs ahead.
opponent-bato-who = A young recruit from Pannonia
opponent-bato-style = He attacks whenever he can.
opponent-hanno-who = An oil merchant from Africa
opponent-hanno-style = He loves a trade: one of his for one of yours.
opponent-belica-who = A weaver from Britain
opponent-belica-style = She keeps her pieces in pairs.
opponent-dion-who = An old stonemason from Greece
opponent-dion-style = He builds blocks, stone by stone.
opponent-isidora-who = A teacher of mathematics from Egypt
opponent-isidora-style = She is the master, and leaves you no room.
opponents-are-story = These people are made up. The computer plays for them.
new-level = Computer { $number }: { $title }
new-matched = Matched to you
new-levels = Computer 0 is the easiest, and computer 6 is the strongest.
new-starter = Who starts
new-starter-toss = Toss a coin
new-starter-roll = Opening roll
new-length = How many games
new-single = One game
new-match = Match to { $to }
new-double = A double game counts as two
new-options = Change the rules one by one
new-start = Start
duration-minutes = about { $count } minutes
duration-hours = about { $count } hours
duration-range = { $least } to { $most } minutes
ruleset-latrunculi = Standard
ruleset-latrunculi-line = The armies start in rows, and slide any distance.
ruleset-latrunculi-after = after Jaques of London
ruleset-piso = Piso
ruleset-piso-line = Place your pieces, then move one square at a time.
ruleset-piso-after = after the Locus Ludi project
ruleset-seneca = Seneca
ruleset-seneca-line = Like Piso, with leaps, and prisoners to rescue.
ruleset-seneca-after = after the Locus Ludi project
ruleset-bell = Bell
ruleset-bell-line = A leaping dux, and another move after each capture.
ruleset-bell-after = after R. C. Bell
ruleset-kowalski = Kowalski
ruleset-kowalski-line = Slide on a wide board, and shut in the enemy dux.
ruleset-kowalski-after = after W. J. Kowalski
ruleset-scripta = Standard
ruleset-scripta-line = Three rows, and blocks that shut the road.
ruleset-scripta-after = after Jaques of London
ruleset-ostia = Ostia
ruleset-ostia-line = Follow the letters from A to E. Blocks can be passed.
ruleset-ostia-after = after Austin and Murray
ruleset-tabula = Tabula
ruleset-tabula-line = The later game: a shorter race on two rows.
ruleset-tabula-after = after R. C. Bell
preset-lesson = Lesson
preset-latrunculi-first = First game
preset-latrunculi-short = Quick
preset-latrunculi-fight = Quick
preset-latrunculi-quick = Quick, by counting
preset-latrunculi-standard = Full game
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Larger Board 8×12
preset-latrunculi-large = Larger Board 9×10
preset-latrunculi-unequal = Unequal Forces
preset-latrunculi-capture = Capture Victory Only
preset-latrunculi-quick-piso = Quick Piso
preset-latrunculi-piso = Piso
preset-latrunculi-seneca = Seneca
preset-latrunculi-bell = Bell
preset-latrunculi-kowalski = Kowalski
preset-scripta-first = First game
preset-scripta-short = Quick
preset-scripta-quick = Quick
preset-scripta-standard = Full game
preset-scripta-alea = Alea
preset-scripta-two-dice = Two Dice
preset-scripta-no-hit = No Hit
preset-scripta-match-5 = Scored Match to 5
preset-scripta-match-7 = Scored Match to 7
preset-scripta-quick-ostia = Quick Ostia
preset-scripta-ostia = Ostia
preset-scripta-quick-tabula = Quick Tabula
preset-scripta-tabula = Tabula

### Part: dialogs

hint-custom = You have changed the rules below.
hint-latrunculi-first = The first to capture 3 pieces wins.
hint-latrunculi-short = The first to capture 6 pieces wins.
hint-latrunculi-fight = The first to capture 6 pieces wins.
hint-latrunculi-quick = When the captures stop, the larger army wins.
hint-latrunculi-standard = Capture every enemy, or leave them no move.
hint-latrunculi-dux = Each army has a leader. Surround theirs to win.
hint-latrunculi-wide = A wider board, with 24 pieces each.
hint-latrunculi-large = A deeper board, with 20 pieces each.
hint-latrunculi-unequal = Dark has fewer pieces. Give Dark to the stronger player.
hint-latrunculi-capture = Boxing the enemy in is not enough. Capture them all.
hint-latrunculi-quick-piso = The first to capture 8 pieces wins.
hint-latrunculi-piso = The whole game, with 20 pieces each.
hint-scripta-first = A short race, with 3 pieces each.
hint-scripta-short = A race with 5 pieces each.
hint-scripta-quick = The same race, with fewer pieces.
hint-scripta-standard = Three dice and 15 pieces each.
hint-scripta-alea = Pieces start off the board, and the dice bring them in.
hint-scripta-two-dice = A slower race, with two dice.
hint-scripta-no-hit = Nobody is sent back to the start.
hint-scripta-match-5 = First to 5 points. A double game scores two.
hint-scripta-match-7 = First to 7 points. A double game scores two.
hint-scripta-quick-ostia = The same race, with fewer pieces.
hint-scripta-ostia = Three dice and 15 pieces each.
hint-scripta-quick-tabula = The same race, with fewer pieces.
hint-scripta-tabula = Three dice and 15 pieces each.
option-board = Board, rows × columns
option-dux = A dux in each army
option-dux-off = No
option-dux-on = Yes
option-light = Light’s pieces
option-dark = Dark’s pieces
option-win = A side that cannot move
option-win-blockade = Loses
option-win-capture = Misses its turn
option-limit = Limit: moves with no capture (0 for no limit)
option-at-limit = At the limit
option-at-limit-draw = It is a draw
option-at-limit-count = The larger army wins
option-at-limit-ground = The larger army wins, or else more pieces past the middle
option-goal = Captures that win (0 for no goal)
option-dice = Dice
option-dice-3 = Three
option-dice-2 = Two
option-entry = Pieces start
option-entry-stack = On point 1
option-entry-spread = Off the board
option-bear-off = If a die can take a piece off
option-bear-off-strict = It must
option-bear-off-free = It may move instead
option-hits = Lone pieces can be hit
option-hits-on = Yes
option-hits-off = No
option-pieces = Pieces each
option-blocks = Blocks
option-blocks-wall = Cannot be passed
option-blocks-open = Can be passed

### Part: play

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = dux
brief-light = Light has { $light }
brief-dark = Dark has { $dark }
brief-win = capture victory only
brief-limit =
    { $limit ->
        [0] no limit
        [one] limit of 1 move without a capture
       *[other] limit of { $limit } moves without a capture
    }
brief-at-limit = larger army wins
brief-ground = crossing the middle counts
brief-goal = first to capture { $goal }
brief-dice = two dice
brief-entry = start off the board
brief-bear-off = no need to take pieces off
brief-hits = no hit
brief-pieces =
    { $pieces ->
        [one] 1 piece each
       *[other] { $pieces } pieces each
    }
brief-blocks = blocks can be passed

### Part: dialogs

## The rules in full. Each gets the value of every option.

rules-intro = No full Roman rules survive. These follow the modern rules of Jaques of London.
rules-intro-scholars = No full Roman rules survive. These are modern ones, { $after }. We took them from summaries and from other programs, not from the books themselves.
guide-rules = The rules, with pictures
guide-players = Guide for players
guide-offline = There is also a guide, which you can read when you are online.
rules-key = Where those rules say nothing, we had to choose. Those lines are marked “Ruling”.
rules-ruling = Ruling
rules-addition = Our addition
rules-setting-up = Setting up
rules-moving = Moving
rules-capturing = Capturing
rules-blocks = Blocks and hits
rules-bearing-off = Taking pieces off
rules-the-end = The end
rules-match = The match

### Part: play

latrunculi-aim = Slide your soldiers in straight lines. Trap an enemy between two of yours to capture it.
scripta-aim = Race all your pieces along the 36 points and off the board. Two pieces together block the road.
piso-aim = Place your soldiers, then move them one square at a time. Trap an enemy between two of yours to capture it.
seneca-aim = Place your soldiers, then step and leap. Trap an enemy to make it a prisoner, and take it before it is rescued.
bell-aim = Place your army, then trap enemies between two of your pieces. Each capture earns another step.
kowalski-aim = Slide your pieces in straight lines. Capture the enemy soldiers, or leave their dux no room to move.
ostia-aim = Bring your pieces in on the letter A, follow the letters to E, and be first to take them all off the board.
tabula-aim = Bring your pieces in, race them round the 24 points, and be first to take them all off the board.
latrunculi-diagram = A light soldier slides up beside a dark one, which is now between two light soldiers
ground-diagram = A board with a line across its middle. The soldiers that have crossed it are numbered
ground-caption = With equal armies, more pieces past the middle win: here Light wins, { $more } to { $fewer }.
scripta-diagram = A light piece can move three points to hit a lone dark piece, but cannot pass a dark block
piso-diagram = A light soldier steps up beside a dark one, which is now between two light soldiers
seneca-diagram = A light soldier leaps over a friend. Another is held prisoner by two dark guards
bell-diagram = The light dux leaps over one dark soldier, and traps another where it lands
kowalski-diagram = A wide board, with a row of soldiers on each side and a dux in front of them
ostia-diagram = A board with the letters A to E. A light piece comes in on the middle row
tabula-diagram = A board of two rows. A light piece passes a dark block, and hits a lone dark piece

### Part: dialogs

rule-latrunculi-armies = The board has { $board } squares. Light has { $light } pieces and Dark has { $dark }. Each army starts on its two home rows.
rule-latrunculi-smaller-army = A smaller army has gaps at the ends of its front row.
rule-latrunculi-dux-place = One piece in each army is its leader, the dux. It wears a star, and starts in the middle of the back row. Before the first move you may choose another piece instead.
rule-latrunculi-first = Light moves first, unless you agree otherwise or toss a coin.
rule-latrunculi-slide = On your turn, slide one piece along its row or column, as far as you like. It cannot jump or go slantwise.
rule-latrunculi-must-move = If you can move, you must.
rule-latrunculi-pass = If you cannot move, you miss your turn. That counts as a move with no capture.
rule-latrunculi-flank = Move next to an enemy soldier so that it is between two of your pieces, in a row or a column. It is captured. One move can capture up to three.
rule-latrunculi-pair = A trap holds just one soldier. Two in a line between your pieces are safe.
rule-latrunculi-edge = The edge of the board never helps to capture a soldier, not even in a corner.
rule-latrunculi-between = You may safely move between two enemies.
rule-latrunculi-stays-safe = Your piece stays safe there until an enemy moves next to it and closes a new trap.
rule-latrunculi-dux-capture = To capture a dux, close in on all four sides. Here the edge does help. A friend beside the dux keeps it safe.
rule-latrunculi-dux-flanks = A dux moves and captures like a soldier. Taking it always wins.
rule-latrunculi-win-dux = You win if you capture the enemy dux.
rule-latrunculi-win-capture = You win if you capture every enemy piece.
rule-latrunculi-win-blockade = You also win if the enemy cannot move.
rule-latrunculi-limit =
    After { $limit ->
        [one] 1 move
       *[other] { $limit } moves in a row
    } with no capture, { $at-limit ->
        [count] the larger army wins. Equal armies draw.
       *[draw] the game is a draw.
    } Both players’ moves count.
rule-latrunculi-ground =
    After { $limit ->
        [one] 1 move
       *[other] { $limit } moves in a row
    } with no capture, the larger army wins. If the armies are equal, the side with more pieces past the middle of the board wins. If that is equal too, it is a draw. Both players’ moves count.
rule-latrunculi-no-limit = There is no limit on moves.
rule-latrunculi-wall = A full row of soldiers is a wall that nobody can break. So with perfect play, a level game is a draw.
rule-goal =
    You win as soon as you have captured { $goal ->
        [one] 1 piece
       *[other] { $goal } pieces
    }.
rule-placed-armies = The board has { $board } squares, and starts empty. Each side has { $pieces } pieces.
rule-place-one = Take turns to place one piece on any empty square, until all are placed. Placing traps nothing.
rule-bell-place = Take turns to place two soldiers on any empty squares. The dux, with the star, is placed last, in a turn of its own. Placing traps nothing.
rule-kowalski-armies = The board has { $board } squares. Your soldiers fill your back row. Your dux, with the star, stands in front of them, just right of the middle.
rule-one-square = On your turn, move one piece one square along its row or column, onto an empty square.
rule-seneca-leap = A piece may instead leap over a friend beside it, to the empty square behind, and go on leaping.
rule-seneca-leap-turns = It may change direction between leaps, and stop when you like. It may not end where it began. It traps only where it stops.
rule-bell-leap = The dux may instead leap over an enemy beside it, to the empty square behind. The leap does not capture that enemy.
rule-not-back = No going to and fro: a piece may not go straight back to the square that it left on your last turn.
rule-seneca-hold = Move next to an enemy so that it is between two of your free pieces, in a row or a column. It is now a prisoner: it stays, but cannot move or help to trap.
rule-nook = A soldier in a corner is trapped by two enemies on the two squares beside it.
rule-bell-corner = A corner square closes a trap, as one of your own pieces would.
rule-bell-corner-taken = The corner helps even if a piece stands on it.
rule-seneca-take = If you hold prisoners, begin your turn by taking exactly one off the board. Then move.
rule-seneca-free = A prisoner needs two guards. If a guard leaves or is trapped, and no other pair holds the prisoner, it is free. When you free your own piece, it can close a trap at once.
rule-seneca-chain = That trap can free another piece, which can close another trap, and so on.
rule-bell-dux = The dux traps and is captured like a soldier. The game goes on without it.
rule-bell-again = A piece that captures moves again in the same turn, and again after each further capture.
rule-bell-must = You must make that extra step.
rule-kowalski-dux = The dux helps to trap like a soldier, but is never captured.
rule-kowalski-win = You lose if your dux is shut in when your turn comes. Shut in means that every square beside it is full, and at least one holds an enemy.
rule-win-last-piece = You win if the enemy is down to one piece.
rule-stuck-count = If it is your turn and you cannot move, the larger army wins. Equal armies draw.
rule-count-limit =
    The armies are also counted after { $limit ->
        [one] 1 move
       *[other] { $limit } moves in a row
    } with no piece placed or captured. Both players’ moves count.
rule-latrunculi-match = The players take turns to start a game.
rule-agreed-draw = You can agree to a draw at any time.
rule-resign = You can give up at any time.
rule-scripta-path = Both sides follow the same path of 36 points, in the shape of an S. The arrows show the way.
rule-ostia-path = Both sides follow the same path of 36 points: the middle row to the right, the top row to the left, and the bottom row to the right.
rule-tabula-path = The path has 24 points: the top row to the left, and then the bottom row to the right.
rule-tabula-same-way = Both sides run the same way. Some scholars have them run against each other.
rule-full-army = Each side has 15 pieces.
rule-gate = Bring all your waiting pieces in before any goes past point 12. Pieces that were sent back do not count.
rule-enter-by-number = A piece that was sent back comes in with a die: on point 1 with a 1, on point 2 with a 2, and so on.
rule-tabula-home = Points 19 to 24 are your home. When all your pieces are home, you can take them off the board. This is called bearing off.
rule-bear-off-from-end = A 1 takes a piece off the last point, a 2 from the one before, and so on. You may use the die to move a piece instead.
rule-race-win = The first to take all their pieces off wins.
rule-double-game = If the loser has no piece off yet, it counts double. This is called a double game.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Each side has 1 piece, instead of 15.
       *[other] Each side has { $pieces } pieces, instead of 15.
    }
rule-scripta-stack = All the pieces start on point 1. It is the only point that both colours can share.
rule-scripta-spread = All the pieces wait off the board. A 1 brings one in on point 1, a 2 on point 2, and so on. You may move other pieces while some still wait.
rule-scripta-opening = Both players roll, and the higher total starts.
rule-scripta-afresh = The starter then rolls again for the first turn.
rule-scripta-steps = Roll { $dice } dice. Each die moves one piece forward by its number, in any order. One piece may use several dice, one step at a time. Dice that match give no extra moves.
rule-scripta-duty = You must play as many dice as you can. If you can play only one, play the biggest that you can. If you can play none, you miss your turn.
rule-scripta-highest-total = If you can play only two dice, play the two that take you furthest.
rule-scripta-last-piece = When your last piece is off, any dice left over do not matter.
rule-scripta-block = Two or more of your pieces on a point make a block. The enemy cannot land on it.
rule-scripta-wall = The enemy cannot pass a block either. But a block on the same point as your piece does not stop it.
rule-scripta-open = Blocks can be passed.
rule-scripta-hit = If an enemy lands on a piece that stands alone, that piece is hit and sent back. It waits beside the road, on the bar. You must bring it in again before you move any other piece.
rule-scripta-enter =
    { $entry ->
        [spread] A piece that was sent back comes in with a die: on point 1 with a 1, on point 2 with a 2, and so on.
       *[stack] A piece that was sent back comes in on point 1. That uses up one die, whichever you like. An enemy block on point 1 keeps it out.
    }
rule-scripta-no-hit = You cannot land on a lone enemy piece, but you can pass it.
rule-scripta-stuck = Sometimes blocks stop both sides, whatever they roll. Then the player whose turn it is may jump over blocks, for that turn only.
rule-scripta-home = Points 31 to 36 are your home. When all your pieces are home, you can take them off the board. This is called bearing off.
rule-scripta-bear-off =
    { $bear-off ->
        [free] A 1 takes a piece off point 36, a 2 off point 35, and so on. You may use the die to move a piece instead.
       *[strict] A 1 takes a piece off point 36, a 2 off point 35, and so on. If you have a piece on that point, you must take it off. If not, move one that is further back.
    }
rule-scripta-large-die = Did you roll more than any of your pieces needs? Then take off the piece that is furthest back.
rule-scripta-lift = A piece jumps over blocks when it comes in, and when it goes off the board.
rule-scripta-win = The first to take all their pieces off wins. If the loser has no piece off yet, it counts double. This is called a double game.
rule-scripta-deadlock = If neither side can ever move again, it is a draw.
rule-scripta-resign = If you give up with no piece off the board, it counts double. The other player may agree to count it just once.
rule-scripta-match = Each game has its own opening roll.
rule-match =
    { $double ->
        [on] The first to { $to } wins the match. A win scores one, a double game two and a draw nothing.
       *[off] The first to { $to } wins the match. A win scores one, and a draw nothing.
    }

### Part: play

## Resigning and draws

resign-title = Give up?
resign-text = The other side wins this game.
resign-double = You have no piece off the board yet, so giving up counts as two lost games. You can ask to lose just one.
resign-now =
    { $who ->
        [you] Yes, give up
       *[other] { $name } gives up
    }
resign-single =
    { $who ->
        [you] Ask to lose a single game
       *[other] { $name } asks to lose a single game
    }
offer-draw-title = A draw?
offer-draw = Do both players agree to end this game as a draw?
offer-single-title = A single game?
offer-single = { $name } will give up if it counts as just one game. Does the other player agree?
offer-accept = Yes, agreed
offer-decline = No, play on

## Settings

settings-title = Settings
setting-language = Language

### Part: dialogs

setting-material = Board
setting-material-stone = Stone
setting-material-wood = Wood
setting-material-contrast = High contrast
setting-speed = Speed
setting-speed-slow = Slow
setting-speed-normal = Normal
setting-speed-fast = Fast
setting-sound = Sound
setting-sound-on = On
setting-sound-off = Off
setting-face-to-face = Two players sit
setting-face-to-face-off = Side by side
setting-face-to-face-on = Face to face
setting-dangers = Mark pieces in danger
setting-dangers-off = No
setting-dangers-on = Yes
setting-lines = Opponents speak
setting-lines-on = Yes
setting-lines-off = No
setting-explanations = Explain new things
setting-explanations-on = Yes
setting-explanations-off = No
setting-numerals = Numbers of points and scores
setting-numerals-arabic = 1, 2, 3
setting-numerals-roman = I, II, III
setting-rolling = Dice
setting-rolling-automatic = Roll for me
setting-rolling-tap = I tap to roll
setting-rolling-real = We use real dice
setting-forced-moves = When there is only one way to move
setting-forced-moves-automatic = Play it for me
setting-forced-moves-by-hand = I play it
setting-end-turn = After my last step
setting-end-turn-by-hand = I press Done
setting-end-turn-automatic = End my turn
setting-inscription = Words on the board
setting-inscription-venari = Venari
setting-inscription-levate = Levate
setting-inscription-parthi = Parthi
setting-inscription-abemus = Abemus
setting-inscription-plain = No words
setting-inscription-own = My own
setting-own-words = Write my own words
meaning-own = These are your own words.
meaning-venari = “Hunting, bathing, playing, laughing: that is living.” From a board at Timgad.
meaning-levate = “Get up and make room. You can’t play. Go away, fool!”
meaning-parthi = “The Parthians are slain, the Briton is beaten. Play, Romans!” From a board in Rome.
meaning-abemus = “For dinner we have chicken, fish, ham and peacock.”
meaning-plain = Each point is a simple ring.

## What the opponents say. Each line must be true whenever its moment comes, in either game, and fit 44 letters.
## After "catch" they have captured or hit, and after "caught" the player has.

opponent-tertia-says-start-1 = Hello! I found my pebbles on the beach.
opponent-tertia-says-start-2 = Will you play with me? Hooray!
opponent-tertia-says-catch-1 = Got you! Did you see that?
opponent-tertia-says-catch-2 = Oh! That really worked!
opponent-tertia-says-caught-1 = Oops! You caught me.
opponent-tertia-says-caught-2 = Ooh, will you teach me that?
opponent-tertia-says-won = I won! Shall we play again?
opponent-tertia-says-lost = You won! That was fun.
opponent-tertia-says-drawn = A draw! So nobody is sad.
opponent-bato-says-start-1 = Recruit Bato, ready to play!
opponent-bato-says-start-2 = Drill is over. Time for a game!
opponent-bato-says-catch-1 = Charge! Just as we practised.
opponent-bato-says-catch-2 = If only my centurion had seen that!
opponent-bato-says-caught-1 = An ambush! Well done.
opponent-bato-says-caught-2 = Ouch! Where was my shield?
opponent-bato-says-won = Victory! Thank you, comrade.
opponent-bato-says-lost = You win. I salute you!
opponent-bato-says-drawn = A draw. Let us call it a truce!
opponent-hanno-says-start-1 = Welcome, friend! Shall we do business?
opponent-hanno-says-start-2 = My oil can wait. Let us play.
opponent-hanno-says-catch-1 = I will take that, with thanks.
opponent-hanno-says-catch-2 = That went as smoothly as oil.
opponent-hanno-says-caught-1 = You drive a hard bargain!
opponent-hanno-says-caught-2 = Ah, there goes my profit.
opponent-hanno-says-won = A good day for me. Do come again!
opponent-hanno-says-lost = You win! Have a jar of my best oil.
opponent-hanno-says-drawn = A draw. That is a fair deal.
opponent-belica-says-start-1 = Come in out of the rain, and play.
opponent-belica-says-start-2 = Let us see what pattern we weave.
opponent-belica-says-catch-1 = Caught in my threads!
opponent-belica-says-catch-2 = I saw a loose thread, and pulled.
opponent-belica-says-caught-1 = You found a hole in my cloth.
opponent-belica-says-caught-2 = Neat work! I must mend that.
opponent-belica-says-won = This one is mine. Shall we weave another?
opponent-belica-says-lost = You win. That was finely woven.
opponent-belica-says-drawn = A draw. We make a good pair.
opponent-dion-says-start-1 = Sit down. Good work takes time.
opponent-dion-says-start-2 = Every wall begins with one stone.
opponent-dion-says-catch-1 = One tap of the chisel.
opponent-dion-says-catch-2 = These old hands still know their work.
opponent-dion-says-caught-1 = You found the crack. Good eyes.
opponent-dion-says-caught-2 = Hm. Even marble chips.
opponent-dion-says-won = I win today. I too learnt by losing.
opponent-dion-says-lost = You win. I shall carve that in stone.
opponent-dion-says-drawn = A draw, as level as a good floor.
opponent-isidora-says-start-1 = Welcome. Let us think together.
opponent-isidora-says-start-2 = Every game is a new problem.
opponent-isidora-says-catch-1 = A small subtraction.
opponent-isidora-says-catch-2 = Do you see how that was done?
opponent-isidora-says-caught-1 = You caught me. I must count again.
opponent-isidora-says-caught-2 = Interesting. You have a sharp eye.
opponent-isidora-says-won = I win. Each try teaches you more.
opponent-isidora-says-lost = You win. Today you are the teacher.
opponent-isidora-says-drawn = A draw. Both sides are equal.

## The dice so far

dice-title = Dice so far
dice-value = Die
dice-rolled = Rolled
dice-expected = Expected
dice-expected-count = { $count }
dice-note = Fair dice come up unevenly in one game, and even out over many. The computer cannot see or choose the dice.

## Keys and screen readers

keys-title = Keys and reading aloud
keys-intro = These keys work on the board. The buttons do the same.
key-seek = Page Up, Page Down
does-seek = One move back or on. Away from the board, the left and right arrows do this too.
key-ends = Home, End
does-ends = Away from the board, go to the start or the end of the game.
key-arrows = Arrow keys
key-enter = Enter or Space
key-escape = Escape
does-arrows = Move around the board
does-enter = Pick up, or put down
does-escape = Put the piece back
does-next = Go to the next piece that can move, or its next target
does-primary = Press the main button
does-last-move = Read the last move
does-dice = Read the dice
does-row = Read this row
does-light = Read Light’s pieces
does-dark = Read Dark’s pieces
does-moves = Read the legal moves
does-keys = Show these keys

### Part: play

board-keys = Press question mark to hear the keys.
type-title = Type a move
type-label = Your move
type-play = Play
# In the next messages, $side is "light" or "dark". Other languages choose their own word by it.
cell = { $place }, { $contents }
cell-empty = empty
cell-soldier = { $side } soldier
cell-dux = { $side } dux
cell-held = { $piece }, held prisoner by { $guards }
cell-pieces =
    { $count ->
        [one] 1 { $side } piece
       *[other] { $count } { $side } pieces
    }
cell-wait = { $side } waiting
cell-bar = { $side } sent back
cell-off = { $side } finished
cell-target =
    { $count ->
        [0] can move here
       *[other] can move here and take { $places }
    }
cell-target-hold = can move here and hold { $places }
step = From { $from } to { $to }.
step-place = Placed on { $to }.
step-to-place = Place a piece on { $to }.
step-to-take = Take the prisoner on { $from }.
step-off = Taken off from { $from }.
said-roll = { $name } rolled { $dice }.
said-move = { $name } moved. { $steps }
said-picked-up = Picked up. { $moves }
said-can-go = From { $from }: { $targets }.
said-edited = { $cell }.
said-put-back = Put back.
said-took-back = Taken back.
read-no-move = Nobody has moved yet.
read-dice =
    { $count ->
        [0] The dice show { $dice }. None is left to play.
       *[other] The dice show { $dice }. Left to play: { $left }.
    }
read-stack =
    { $count ->
        [one] { $place }
       *[other] { $place } ({ $count } pieces)
    }
read-dux = the dux on { $place }
read-prisoner = a prisoner on { $place }
read-army = { $side }: { $army }. { $standing }.

## The library

library-title = My games
library-empty = No games here yet. Every game that you play is kept in this list.
library-players = { $first } against { $second }
library-won = { $name } won
library-drawn = A draw
library-turn =
    { $who ->
        [you] Your turn, at move { $number }
       *[other] { $name } to play, at move { $number }
    }
library-unsent = Your link is not sent yet
library-score = { $state }, score { $first }–{ $second }
library-more = Show more ({ $count } left)
library-name = A name for this game
library-damaged = A damaged game
library-newer = A game from a newer version
library-kept = It cannot be opened here. It is kept just as it was.
library-deleted =
    { $count ->
        [one] The game is deleted.
       *[other] { $count } games are deleted.
    }
library-restored = The game is back.
library-backup-restored = The backup is restored.
library-not-stored = This browser could not save all of that. Some of it is here only until you close this page.
library-imported =
    { $added ->
        [0] No games were added.
        [one] 1 game was added.
       *[other] { $added } games were added.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 was here already.
       *[other] { " " }{ $known } were here already.
    }
library-erased = Everything has been erased.

### Part: dialogs

library-safe-title = Keep your games safe
library-safe = Your games are stored only in this browser. We ask it to keep them, but a browser can still clear them: when it is short of room, or when you stay away for a week. A backup is a file that holds all your games, settings and class work.
storage-apple = On an iPad or iPhone, the Home Screen app and Safari each keep their own games and results. Scanned codes open in Safari. A backup carries everything across.
shelf-title = Show
shelf-all = All
shelf-unfinished = Unfinished
shelf-finished = Finished
tally-title = Your results in { $game }
rating-title = Your rating in { $game }
rating-graph = A graph of your rating, from { $first } to { $last }.

### Part: play

rated = Rated. Your rating is now { $rating }.
unrated-helped = Not rated: you had help or took a move back.
unrated-elsewhere = Not rated: the game was begun somewhere else.
unrated-head-start = Not rated: it began with a head start.
unrated-position = Not rated: it did not begin from the usual start.
unrated-unequal = Not rated: the armies were not equal.
unrated-short = Not rated: it ended before both sides had moved.
unrated-wall = Not rated: you drew behind your own wall.
unrated-no-capture = Not rated: you drew without capturing anything.
unrated-race = Not rated: a race counts only when somebody wins.

### Part: dialogs

rating-unsure = The question mark goes away after ten games.
rating-note =
    From { $count ->
        [one] 1 game
       *[other] { $count } games
    } against the computer with no hints or undo. Computer { $level } is a match for you.
grade-inaccuracy = Small slip
grade-mistake = Mistake
grade-blunder = Big mistake
tally-level = { $number }, { $title }
tally-against = Against
tally-won = Won
tally-drawn = Drawn
tally-lost = Lost
library-players-added =
    { $count ->
        [one] 1 player was added.
       *[other] { $count } players were added.
    }
library-kept-apart = What was on this device before now belongs to Player 1.
players-who = Who is playing?
players-about = Each player has their own games, lessons and laurels. There is no password, and nothing leaves this device.
players-name-me = I have played here before
players-add = New player
players-edit = Change
players-edit-name = Change { $name }
players-edit-title = Name and picture
players-nickname = Nickname
players-picture = Picture
players-save = That’s me
players-keeps = All the games and lessons that are on this device stay yours.
players-double = Another player has this nickname and this picture. Change one of them.
players-remove = Remove this player
players-removed = Removed players
players-bring-back = Bring back
players-delete = Delete for good
players-delete-question = Really? Their games and laurels go too
players-whose-title = Whose backup is this?
players-whose = It names no player. Its games and lessons go to the one you choose.
players-somebody-else = Somebody else
players-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
players-guest = Guest
players-head-start-for = Head start
players-no-head-start = None
picture-owl = Owl
picture-dolphin = Dolphin
picture-horse = Horse
picture-lion = Lion
picture-hare = Hare
picture-dog = Dog
picture-cat = Cat
picture-peacock = Peacock
picture-bee = Bee
picture-ship = Ship
picture-helmet = Helmet
picture-sun = Sun
erase-title = Erase everything?
erase-text = This takes every game, name and setting out of this browser, and all class work too. It cannot be undone.
erase-now = Yes, erase everything

### Part: play

## Replays and the editor

replay-move =
    { $number ->
        [0] Before the first move.
       *[other] Move { $number } of { $count }.
    }
replay-game = Game { $number } of { $count }. { $place }
replay-invitation = Watch the game, or move a piece to try your own idea.
replay-side-line = Your own idea. { $place }
replay-dice = Choose the dice, or roll them.
editor-put = Drag the pieces about, or tap the board to place one.
editor-take = Tap a piece to take it away.
editor-over =
    { $reason ->
        [dux] { $side } needs a dux.
        [capture] { $side } needs at least one piece.
        [blockade] { $side } cannot move, so the game is already over.
        [deadlock] Nobody can move, so the game is already over.
       *[other] Both sides need a piece that is still in the race.
    }
editor-finished = With these pieces, the game is already over.
editor-turn = { $side } first
editor-variant =
    { $game ->
        [scripta] Scripta: { $variant }
       *[latrunculi] Latrunculi: { $variant }
    }
brush-title = What a tap does
brush-light = Light
brush-dark = Dark
brush-light-dux = Light dux
brush-dark-dux = Dark dux
brush-light-prisoner = Light, held
brush-dark-prisoner = Dark, held
brush-none = Take away

## Sending and opening games

share-title = Send or save
share-link = Link
share-link-hint = The link holds the whole game so far. To play someone far away, start a new game with “A friend, by link”.
share-link-paste = This copy of the game has no web address. Your friend can paste this into “Open a game”, under “My games”.
share-copy-link = Copy the link

### Part: dialogs

share-record = Record
share-copy-record = Copy the record
share-file = Save the record
share-picture = Save a picture of the board

### Part: play

share-copied = Copied.
share-copy-by-hand = The text is selected. Please copy it yourself.

### Part: dialogs

import-title = Open a game
import-intro = You can open a record, a link or a backup. None of your own games is lost.
import-choose = Choose a file
import-paste = Or paste it here
import-open = Open

### Part: play

bad-import-empty = There is nothing in it.
bad-import-large = That is too big. A backup can be 20 MB at most, and a record 4 MB.
bad-import-file = That file could not be read.
bad-not-text = That is not a text. It may be a picture, or another kind of file.
bad-import-many = That holds too many games. You can open { $count } at a time.
bad-two-games = That holds a record and a link, and they are different games. Open one at a time.
bad-backup = That is not a backup, or part of it is missing.
bad-backup-newer = That backup is from a newer version of this game. Load the page again, and try once more.
bad-link-short = This link has been cut short. Ask for the whole link, and copy all of it.
bad-link = Part of this link is missing or changed. Ask for it again, and copy all of it.
bad-link-newer = This link is from a newer version of this game. Load the page again, and try once more.
bad-record-long = That is too long. A game can have 4 MB and 100,000 moves at most.
bad-line = Line { $line }: { $why }
bad-no-rules = The rules must come before the moves, like this: “Rules: latrunculi”.
bad-header = Is “{ $text }” spelt right? It could be Position, Result or Match.
bad-stray-move = A move needs a line of its own. If this is a name, put quotation marks round it.
bad-stray-option = Is “{ $text }” a rule of this game? Write it on the Rules line, like this: “Rules: latrunculi dux=on”.
bad-stray-link = This is a link, and not a move. Open the link by itself.
bad-numbering = Move { $expected } should come next, not move { $found }. Is a line missing?
bad-move = “{ $text }” cannot be played. { $why }
bad-match = A match is written like “to=5 double=on”, with a number from 1 to 99.
bad-match-differs = Every game of a match needs the same “Match” line.
bad-match-unfinished = The game before this one has no result.
bad-match-over = The match was won before this game.
bad-place = “{ $text }” is not a place on the board.
bad-roll = “{ $text }” is not a roll. Write each die as a digit, like 653.
bad-notation = “{ $text }” is not a move. Write it like a2-a5, or like 65 6:1-7 5:1-6.
bad-steps = That move has too many steps.
bad-result = “{ $text }” is not a result. Name the winner first: “light resign” means that Light won because Dark gave up. A draw is “draw agreed”.
bad-result-differs = The result says “{ $given }”, but the moves show “{ $shown }”.
bad-result-early = The result says “{ $given }”, but the game is not over after the last move.
bad-result-double = Only a Scripta player with no piece off the board can give up a double game.

## A game with a friend, by link

button-send-move = Send your move
button-send-invitation = Invite your friend
button-send-offer = Send your offer
button-send-result = Send the result
button-send-again = Send again
button-code = QR code
prompt-send = { $name } is next. Send the link.
prompt-sent = { $name } is next. Open the link that comes back.
news-draw-offered = Your link offers a draw.
post-title = The link for your friend
post-how = Paste the link into a message, or let your friend scan the code.
post-code = A QR code of the link
post-share = Share
post-note-invitation = Play { $game } with me! Open the link, make your move, and send one back.
post-note-move = Your turn in { $game }.
post-note-offer = I offer a draw in { $game }.
post-invited = { $name } invites you to play { $game }.
proposes-by-post = { $name } offers a draw.
post-note-over = Our game of { $game } is over.
post-cheating-title = Can anyone cheat with the dice?
post-cheating = Each roll is made from a secret of yours and one of your friend’s, and is checked. So nobody can choose a roll, or know it before the other has moved. But a cheat can start afresh until they like their first roll, peek at their next rolls while you cannot move at all, or ask a computer for help.
doubt-title = This link does not fit your game
doubt-changed = In this link, move { $number } is not the one that was played. Do you want to go on from the link?
doubt-played-for-you = In this link, someone has played for you. Was that you, in another browser?
doubt-dice = Your friend’s roll is not the one that was due. Perhaps one of you has used another browser, and so got other dice. Do you want to go on from the link?
doubt-keep = No, keep my game
doubt-trust = Yes, go on
doubt-was-me = Yes, that was me
doubt-not-me = No, that was not me
whose-title = Are you { $light } or { $dark }?
whose-link = This browser needs to know which pieces are yours. You can change your answer later, under More.
whose-open = If you change seats, a move that you have not sent is taken back.
whose-answer = I am { $name }
whose-received = The link was sent to me.
whose-sent = I sent this link.
whose-change = Change my seat
share-move-first = It is your turn. Make your move, and then send it to your friend.
trouble-friend-behind = Your friend may not have your last move. Please send it again.
doubt-refused = Your friend said no to your last link, so one of you must give way. Ask them why. If you have changed browser, open this link in the first one. Or do you want to go back to move { $number }, and play on from there?
library-set-aside = An earlier version of a game by link
trouble-kept-game = Your game is as it was. Send your friend your next link from here, and ask them to go on from it.
storage-framed = The game is inside another website here. Some browsers forget what it saves when they are closed. To keep your work, save a backup.
trouble-old-link = That link is old. Here is the game as it stands now.
trouble-changed-link = This link changes earlier moves. Your own copy is still in My games.
trouble-own-link = That is your own link. It is for your friend, on their device.
trouble-other-browser = You began this game in another browser. It is best to open the link there. If you play on here, your friend is told that your dice have changed.

## Attributes and addresses that cannot be used

bad-title = This game cannot start
bad-attribute = The setting { $name }=“{ $value }” cannot be used. { $why }
bad-player = A player is “human”, a computer level from 0 to 6, or an opponent such as “hanno”.
bad-seed = A seed is a whole number, like 7.
bad-ui = It must be “full”, “game” or “board”.
bad-language = A language is a short code, like “en”.
bad-language-unknown = There are no texts in that language. There are for: { $known }. An exhibit can add others.
bad-kiosk = It is a number of seconds, like 90.
bad-inscription = An inscription needs 36 letters: six words of six. This one has { $count }.
bad-image-elsewhere = The picture must be on the same website as this page, or as the game.
bad-image-unreadable = No picture could be loaded from there.
bad-site = It must be the address of a web page, like https://museum.example/games/.
bad-game = The game must be “latrunculi” or “scripta”.
bad-option = These rules have no option “{ $option }”. Their options are: { $known }.
bad-repeated = “{ $text }” is given twice.
bad-value = The option “{ $option }” can be: { $values }.
bad-needs-rules = A position of Scripta also needs rules=“scripta”.
bad-shape = A position is written like this: { $example }
bad-unreadable = “{ $text }” has no meaning in a position.
bad-size = The board must have { $rows } rows of { $columns } squares.
bad-count = { $side } has { $found } pieces, but the rules give it { $allowed }.
bad-no-pieces = There are no pieces at all.
bad-unwanted-dux = There is a dux, but these rules have none.
bad-second-dux = { $side } has more than one dux.
bad-no-dux = A dux is missing, which these rules need.
bad-early-dux = { $side } has pieces waiting, but the dux is placed last.
bad-unwanted-prisoner = These rules have no prisoners.
bad-not-trapped = A prisoner on { $place } must be trapped by two free enemies.
bad-unwanted-barring = With these rules, no step back is barred.
bad-nothing-to-bar = A barred step starts on { $place }, but no piece is there.
bad-barred-twice = { $side } has more than one barred step.
bad-shared = Both colours cannot stand on point { $point }.
bad-unwanted-wait = With these rules, no pieces wait off the board.
bad-unwanted-bar = With these rules, no pieces go to the bar.
bad-both-finished = Every piece is off the board. Each side needs one in play.

## Loading

update-ready = A new version is ready. Your games will stay.
update-now = Update
load-failed = The game could not be loaded. Check your connection, and load the page again.
load-part-failed = That could not be loaded. Check your connection, and try again.
platform-unsaved = Your school’s website has not saved your work yet. Stay on this page, and try again.
load-no-wasm = This game needs a newer browser, one that can run WebAssembly.

### Part: guide

## Learning

learn-lessons = Lessons
learn-back = Back
learn-to-game = Go to the game
learn-progress = { $done } of { $count } done
learn-done = done
learn-start = Start the first lesson
learn-go-on = Go on: { $title }
learn-again = All done! Play a game
learn-intro = Each lesson is one small task on the real board.
bad-lesson = A lesson has a name and a number, like latrunculi-1, scripta-12 or piso-2.
task-number = { $number } of { $count }
task-of = { $ruleset }: { $title }
task-next = Next
task-skip = Skip
task-restart = Start again
task-analyse = Explore
print-dice = Dice: { $dice }
button-show-me = Show me
button-show-why = Why?
task-right = Well done!
task-wrong = Not quite.
task-go-on = Good. Dark has answered. What now?
task-game = A game: { $variant }
task-against-opponent = against { $name }
task-against = against computer { $number }
task-two = for two players
task-game-over = The game is over.
task-given-up = That game ended too soon to count.

# Each lesson has a title, an idea, a task, and a sentence for when it is done.
lesson-latrunculi-1-title = Marching
lesson-latrunculi-1-idea = Your soldiers are the light ones. They slide in straight lines, as far as you like, but never jump.
lesson-latrunculi-1-task = Move a soldier to the star.
lesson-latrunculi-1-done = You move one soldier in each turn, and you must move if you can.
lesson-latrunculi-2-title = The trap
lesson-latrunculi-2-idea = To capture an enemy, move so that it stands between two of your soldiers.
lesson-latrunculi-2-task = Capture the soldier on c3.
lesson-latrunculi-2-done = A trap works along a row or a column, but never slantwise.
lesson-latrunculi-3-title = Two at once
lesson-latrunculi-3-idea = One move can close more than one trap.
lesson-latrunculi-3-task = Capture two soldiers with one move.
lesson-latrunculi-3-done = One move can even capture three.
lesson-latrunculi-4-title = Side by side
lesson-latrunculi-4-idea = A trap holds just one soldier. Two in a line between yours are safe.
lesson-latrunculi-4-task = Find the soldier that you can capture.
lesson-latrunculi-4-done = Keep your own soldiers in pairs, so that they protect each other.
lesson-latrunculi-5-title = The edge
lesson-latrunculi-5-idea = The edge never helps to trap a soldier, not even in a corner. You always need two of your own.
lesson-latrunculi-5-task = Capture the soldier on f3.
lesson-latrunculi-5-done = A lone soldier on the edge is still easy to catch along that edge.
lesson-latrunculi-6-title = Between two enemies
lesson-latrunculi-6-idea = A trap works only for the player who closes it. So you may walk in between two enemies.
lesson-latrunculi-6-task = Be brave: move to the star.
lesson-latrunculi-6-done = Your soldier is safe there, until an enemy moves next to it and closes a new trap.
lesson-latrunculi-7-title = Look out!
lesson-latrunculi-7-idea = Before each move, ask what the enemy could capture next.
lesson-latrunculi-7-task = One of your soldiers is in danger. Save it.
lesson-latrunculi-7-done = Soldiers near the middle of the board reach most of the fights.
lesson-latrunculi-8-title = Think of the reply
lesson-latrunculi-8-idea = A capture can leave your own soldier open to a trap.
lesson-latrunculi-8-task = Capture a soldier, and lose none of yours.
lesson-latrunculi-8-done = Before you capture, look at what the enemy can take back.
lesson-latrunculi-9-title = Two threats
lesson-latrunculi-9-idea = Soldiers that work together can threaten two enemies at once. Only one can run away.
lesson-latrunculi-9-task = Put two enemies in danger with one move.
lesson-latrunculi-9-done = Whichever soldier runs away, you can trap the other.
lesson-latrunculi-10-title = The dux
lesson-latrunculi-10-idea = In some games each army has a leader with a star, the dux. To capture it, close all four sides. Here the edge does help.
lesson-latrunculi-10-task = Capture the dark dux.
lesson-latrunculi-10-done = That wins the game. A friend beside the dux would have kept it safe.
lesson-latrunculi-11-title = Winning
lesson-latrunculi-11-idea = You win if you capture every enemy, or if the enemy cannot move.
lesson-latrunculi-11-task = Leave Dark with no move.
lesson-latrunculi-11-done = If nobody captures for a long time, a game is drawn. In a quick game, a few captures are enough to win.
lesson-latrunculi-12-title = Your first game
lesson-latrunculi-12-idea = Be the first to capture three.

lesson-scripta-1-title = The road
lesson-scripta-1-idea = Your pieces are the light ones. Both sides race from point 1 to point 36. Each die moves a piece forward by its number.
lesson-scripta-1-task = Use all three dice to bring one piece to the star.
lesson-scripta-1-done = Both sides start on point 1, the only point that they can share. The higher roll goes first. Matching dice give nothing extra.
lesson-scripta-2-title = Make a block
lesson-scripta-2-idea = You may share the dice between your pieces. Two pieces on one point make a block.
lesson-scripta-2-task = Make a block on the star. Then play the last die.
lesson-scripta-2-done = The enemy cannot land on your block, and cannot pass it.
lesson-scripta-3-title = The road is shut
lesson-scripta-3-idea = Enemy blocks stop you too. You cannot land on one, or jump over it.
lesson-scripta-3-task = Only one of your pieces can reach the star. Take it there.
lesson-scripta-3-done = If no piece can move, you miss your turn. If both sides are stuck, the player to move may jump the blocks.
lesson-scripta-4-title = Hit!
lesson-scripta-4-idea = Land on a piece that stands alone, and it is sent back to start again. Players call that “hitting a blot”.
lesson-scripta-4-task = Hit the dark piece in front of you. Play all the dice.
lesson-scripta-4-done = That piece has lost every step that it had made.
lesson-scripta-5-title = Sent back
lesson-scripta-5-idea = A piece that was sent back waits on “the bar”, and must come in first. Any die puts it on point 1, and is used up.
lesson-scripta-5-task = Come in, and reach the star. Which die can you spare?
lesson-scripta-5-done = Come in with your smallest die. An enemy block on point 1 keeps you out.
lesson-scripta-6-title = No skipping
lesson-scripta-6-idea = You must play as many dice as you can, even if you would rather not. Here you have just two.
lesson-scripta-6-task = Play both dice. Which piece has to take the 1?
lesson-scripta-6-done = If you cannot play all the dice, you must play the highest ones that you can.
lesson-scripta-7-title = Stay safe
lesson-scripta-7-idea = A piece alone can be hit from behind. Put a second piece on it, or keep one of your blocks behind it.
lesson-scripta-7-task = Play so that no roll can hit you.
lesson-scripta-7-done = If a piece has to stand alone, put it where few rolls can reach it.
lesson-scripta-8-title = Build a wall
lesson-scripta-8-idea = Blocks near the end shut the road while your other pieces come home. Side by side, they make a wall.
lesson-scripta-8-task = Make a second block on the star. Then play the last die.
lesson-scripta-8-done = When one block has to move on, the other still shuts the road.
lesson-scripta-9-title = Nobody left behind
lesson-scripta-9-idea = Every piece has to finish. A tall stack that stays on point 1 will lose you the race.
lesson-scripta-9-task = Get all three pieces away from point 1.
lesson-scripta-9-done = Now they are on their way, before Dark can shut them in.
lesson-scripta-10-title = Run for home
lesson-scripta-10-idea = Count who has fewer steps to go. If you are behind, block and hit. If you are far ahead, as here, just run.
lesson-scripta-10-task = Bring all your pieces to points 31 to 36.
lesson-scripta-10-done = Those six points are your home. Now you may take pieces off.
lesson-scripta-11-title = Off the board
lesson-scripta-11-idea = When all are home, a 1 takes a piece off point 36, a 2 off point 35, and so on. Rolled too much? Take off the piece furthest back.
lesson-scripta-11-task = Move all three pieces to the star, and win.
lesson-scripta-11-done = Players call this “bearing off”. The first with every piece off wins. If the loser has none off, it counts double.
lesson-scripta-12-title = Your first game
lesson-scripta-12-idea = Race three pieces round and off.

# How to win. Each idea has a title, its advice, and a sentence for when a position is solved.
learn-advice = How to win
learn-advice-intro = Know the rules? Each of these ideas has three positions to learn from, and then three puzzles.
task-advice = { $title }: part { $number }
task-practice = { $title }: puzzle { $number }
task-reply = Look: Dark throws { $roll }, and plays { $reply }.
advice-latrunculi-1-title = Take the middle
advice-latrunculi-1-idea = A soldier in the middle reaches the most. From there it can threaten two traps.
advice-latrunculi-1-done = From the middle, one soldier reached two traps. Dark could not stop both.
advice-latrunculi-2-title = Alone on the edge
advice-latrunculi-2-idea = A soldier alone on the edge is easy prey. Hunt the enemy’s, and bring your own to a friend.
advice-latrunculi-2-done = Alone on the edge, a soldier has few ways to run, and nobody to help.
advice-latrunculi-3-title = Look before you take
advice-latrunculi-3-idea = A capture leaves two squares empty. Could an enemy use them to trap you?
advice-latrunculi-3-done = Another capture would have opened a line for Dark. Yours did not.
advice-latrunculi-4-title = Work in pairs
advice-latrunculi-4-idea = Put two soldiers side by side. They protect each other, and can threaten two enemies at once.
advice-latrunculi-4-done = The pair did what one soldier could not do alone.
advice-latrunculi-5-title = Trade with a plan
advice-latrunculi-5-idea = In a trade, each side loses a soldier. Trade only if it helps you afterwards. If not, look for a better move.
advice-latrunculi-5-done = One for one wins nothing. What counts is what you can do next.
advice-latrunculi-6-title = All five ideas
advice-latrunculi-6-idea = Any of the five ideas may help here. Which ones?
advice-latrunculi-6-done = That took more than one idea, just as a real game does.
advice-scripta-1-title = Cut the road
advice-scripta-1-idea = A block on a later row cuts the road. Two side by side make a wall.
advice-scripta-1-done = Whoever is behind your block must wait there, for as long as it stands.
advice-scripta-2-title = Alone, but safe
advice-scripta-2-idea = Put a second piece on one that stands alone. If you cannot, leave it where few throws can hit it.
advice-scripta-2-done = Before each play, ask which throws could hit you.
advice-scripta-3-title = Leave the start
advice-scripta-3-idea = A tall stack on point 1 costs you the race. One dark block in front of it shuts them all in.
advice-scripta-3-done = Pieces that set off early cannot be shut in at the start.
advice-scripta-4-title = Run when ahead
advice-scripta-4-idea = Well ahead? Then give up your block, and hurry home.
advice-scripta-4-done = The sooner all your pieces are home, the sooner you can take them off.
advice-scripta-5-title = Count the steps
advice-scripta-5-idea = Who has fewer steps to go? If you are behind, hit. If you are ahead, play safe.
advice-scripta-5-done = The count tells you when you need a hit, and when you do not.
advice-scripta-6-title = All five ideas
advice-scripta-6-idea = Any of the five ideas may help here. Which ones?
advice-scripta-6-done = That took more than one idea, just as a real game does.
demand-save = One of your soldiers is in danger. Move so that none can be trapped.
demand-cut = Make a block in Dark’s way.
demand-wall = Make a wall: two blocks side by side, in Dark’s way.
demand-risk = No play is quite safe. Find the one that the fewest throws can hit.
demand-clear = Get as many pieces as you can away from point 1.
demand-steps = Steps to go: you { $count }, Dark { $other }.
demand-run = Bring all home, where no roll can hit you.
demand-lead = End your turn ahead, as safely as you can.

lesson-piso-1-title = Placing
lesson-piso-1-idea = The board starts empty. You take turns to place one piece, on any empty square.
lesson-piso-1-task = Tap the star to place a soldier there.
lesson-piso-1-done = Placing captures nothing. But from there, one step to d4 will close a trap, once all the pieces are placed.
lesson-piso-2-title = In a corner
lesson-piso-2-idea = Pieces move just one square. A corner is no safe place here: two soldiers beside it trap whoever is in it.
lesson-piso-2-task = Capture the soldier on a6.
lesson-piso-2-done = You win when the enemy is down to one piece.
lesson-piso-3-title = Not straight back
lesson-piso-3-idea = Your soldier on d3 has just come from d4. A piece may not go straight back.
lesson-piso-3-task = Capture the soldier on c4.
lesson-piso-3-done = If the captures stop for long, or a side cannot move, the larger army wins.
lesson-seneca-1-title = Leaping
lesson-seneca-1-idea = Play as in Piso. But a soldier may also leap over a friend, and go on leaping, even round corners.
lesson-seneca-1-task = Take the soldier on a1 to the star.
lesson-seneca-1-done = Three leaps in one move. You can never leap over an enemy.
lesson-seneca-2-title = A prisoner
lesson-seneca-2-idea = A trapped soldier is not captured at once. It stays on the board as a prisoner, and cannot move.
lesson-seneca-2-task = Trap the soldier on c4.
lesson-seneca-2-done = The chains show its two guards. You take it at the start of your next turn.
lesson-seneca-3-title = One at a time
lesson-seneca-3-idea = You take just one prisoner in a turn, and then you move. If a guard leaves, its prisoner is free.
lesson-seneca-3-task = Tap the prisoner on b4. Then move onto its square.
lesson-seneca-3-done = The other prisoner is still guarded, and must wait for your next turn.
lesson-seneca-4-title = Rescue!
lesson-seneca-4-idea = Your soldier on c4 is a prisoner. A guard that is trapped itself can hold nobody.
lesson-seneca-4-task = Free your soldier.
lesson-seneca-4-done = Now the guard is your prisoner. A freed soldier can even close a trap at once.
lesson-bell-1-title = Two at a time
lesson-bell-1-idea = The board starts empty. In each turn you place two soldiers.
lesson-bell-1-task = Place one soldier on the star, and one anywhere.
lesson-bell-1-done = The dux is placed last. After that, pieces move one square at a time.
lesson-bell-2-title = Move again
lesson-bell-2-idea = A piece that captures must move again, in the same turn. That step can capture too.
lesson-bell-2-task = Capture two soldiers in one turn.
lesson-bell-2-done = The turn ends with a step that captures nothing. Make it a safe one.
lesson-bell-3-title = The leaping dux
lesson-bell-3-idea = The dux may leap over an enemy. The leap captures nothing, but the landing can close a trap.
lesson-bell-3-task = Capture the soldier on d3, and finish your turn.
lesson-bell-3-done = Take care of your dux: it can be captured like any soldier.
lesson-bell-4-title = The corner helps
lesson-bell-4-idea = A corner square closes a trap, just as one of your soldiers would.
lesson-bell-4-task = Capture the soldier on b6, and finish your turn.
lesson-bell-4-done = So keep your own pieces off the squares next to a corner.
lesson-kowalski-1-title = In a corner
lesson-kowalski-1-idea = Pieces slide as far as they like. Here a soldier in a corner is trapped by two enemies beside it.
lesson-kowalski-1-task = Capture the soldier on a6.
lesson-kowalski-1-done = Capture every soldier, and you win. The dux itself is never captured.
lesson-kowalski-2-title = Shut in
lesson-kowalski-2-idea = A dux loses when every square beside it is full, and one holds an enemy. Its own soldiers get in its way too.
lesson-kowalski-2-task = Shut in the dark dux.
lesson-kowalski-2-done = One soldier was enough. Always leave your own dux some room.
lesson-ostia-1-title = From A to E
lesson-ostia-1-idea = The road follows the letters from A to E. At the end of a row, the line with the arrow shows where it goes on.
lesson-ostia-1-task = Use all three dice to bring one piece to the star.
lesson-ostia-1-done = The six letters E are your home. From there you take your pieces off.
lesson-ostia-2-title = Everyone in first
lesson-ostia-2-idea = Pieces wait off the board. A 3 brings one in on point 3, and so on. All must be in before any goes past point 12.
lesson-ostia-2-task = Reach the star. Which die can you spare?
lesson-ostia-2-done = Once all have come in, the road stays open, even if one is sent back.
lesson-ostia-3-title = Past the block
lesson-ostia-3-idea = You still cannot land on an enemy block. But here you may pass it.
lesson-ostia-3-task = Use all three dice to bring one piece to the star.
lesson-ostia-3-done = One block stops little. Several in a row are hard to pass.
lesson-tabula-1-title = Two rows
lesson-tabula-1-idea = A 3 brings a piece in on point 3, and so on. Nobody may go past point 12 until all are in. Blocks can be passed.
lesson-tabula-1-task = Reach the star. Which die can you spare?
lesson-tabula-1-done = The road runs along one row, and back along the other to point 24.
lesson-tabula-2-title = A shorter way home
lesson-tabula-2-idea = Home is points 19 to 24. A 1 takes a piece off point 24, a 2 off point 23, and so on.
lesson-tabula-2-task = Move all three pieces to the star, and win.
lesson-tabula-2-done = Here you may also use a die to move inside your home, instead of taking a piece off.
lesson-tabula-3-title = Zeno’s throw
lesson-tabula-3-idea = A poem by Agathias tells how the emperor Zeno threw 2, 5 and 6. You have his pieces, as the poem is usually read.
lesson-tabula-3-task = Find the only way to play all three dice.
lesson-tabula-3-done = Count the rings: eight of Zeno’s pieces now stand alone, just as the poem says. Even an emperor must obey the dice.

## Why a try is wrong. $places is a square, "point 8", or a list of them.

miss-reach = No piece of yours has arrived on { $places }.
miss-block = A block needs two of your pieces on { $places }.
miss-leave =
    { $count ->
        [one] 1 piece is still on { $places }.
       *[other] { $count } pieces are still on { $places }.
    }
miss-capture =
    { $count ->
        [0] That move closes no trap. One enemy alone must stand between two of your soldiers.
        [one] That captures only 1 soldier. You can get more.
       *[other] That captures only { $count } soldiers. You can get more.
    }
miss-pair = The soldier on { $places } has a friend beside it. A pair cannot be trapped along that line.
miss-edge = Behind { $places } there is only the edge, and the edge does not help.
miss-in-corner = That move closes no trap. To trap a soldier in a corner, stand on both squares beside it.
miss-by-corner = That move closes no trap. Here a corner square can be one side of a trap.
miss-dux = The dux still has a way out, on { $places }.
miss-free = Your soldier is still a prisoner. Trap one of the guards that are chained to it.
miss-hit = Nothing was hit. One of your steps must end exactly on the dark piece that stands alone.
miss-more-hits = That is a hit, but you can hit more.
miss-threaten =
    { $count ->
        [0] No enemy is in danger yet. Stand next to one, so that a friend can close the trap from the other side.
       *[other] That threatens only one soldier, and it can run away.
    }
miss-home = Not all your pieces have reached point 31 yet.
miss-win = That does not win. There is still a way out for Dark.
miss-bear-off =
    That does not win. You still have { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    } to take off.
miss-blot = Dark could now hit you on { $places }, with { $count }% of throws.
miss-blots =
    That leaves { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    } standing alone, and not { $other }.
miss-cut = No block of yours is in Dark’s way.
miss-wall = You have no two blocks side by side in Dark’s way. A wall holds longer than a block alone.
miss-risk = Dark could hit you on { $places }, with { $count }% of throws. You can get that down to { $other }%.
miss-shut-in =
    { $count ->
        [one] 1 piece is still on point 1.
       *[other] { $count } pieces are still on point 1.
    } Dark can block the way out.
miss-clear =
    { $count ->
        [one] 1 piece is still on point 1.
       *[other] { $count } pieces are still on point 1.
    } More can get away.
miss-run =
    { $count ->
        [one] You need 1 more step before all are home.
       *[other] You need { $count } more steps before all are home.
    }
miss-lead = You have { $count } steps to go, and Dark has { $other }. That does not put you ahead.
miss-escapes = After { $move }, Dark plays { $reply }, and the soldier on { $places } gets away.
miss-defended = After { $move }, Dark has time for { $reply }, and then you cannot win enough.

## Puzzles

puzzles-grade-1 = Easy
puzzles-grade-2 = Harder
puzzles-grade-3 = Hardest
puzzle-title = Puzzle { $number }
puzzle-gain =
    { $count ->
        [one] Win a soldier
       *[other] Win { $count } soldiers
    } { $moves ->
        [one] with one move.
       *[other] in { $moves } moves.
    }
puzzle-side = You play Light.
puzzle-gain-note = Any soldier that you lose counts against you.
puzzle-win =
    { $moves ->
        [one] Win the game with one move.
       *[other] Win the game in { $moves } moves.
    }
mistake-title = From your game
mistake-played = You played { $move } here, and there was something better. In puzzles you are always Light.
mistakes-title = Learn from your mistakes
mistakes-left =
    { $count ->
        [0] All solved
        [one] 1 to solve
       *[other] { $count } to solve
    }
mistakes-made =
    { $count ->
        [one] 1 puzzle from this game
       *[other] { $count } puzzles from this game
    }
mistakes-kept = The latest { $count } are kept
puzzle-safe = Move so that Dark cannot hit you, whatever the dice show.
puzzle-best = Find the best move with these dice.
puzzle-chances = After your move, you win about { $own } of games. After the best move, you win { $best }.
daily-note = The same for everybody, from either game
daily-done = Solved today
daily-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    } so far
daily-share = Share
daily-result =
    { $count ->
        [one] Solved at the first try!
       *[other] Solved in { $count } tries.
    }
daily-result-helped =
    { $count ->
        [one] Solved at the first try,
       *[other] Solved in { $count } tries,
    } { $hints ->
        [one] with one hint.
       *[other] with { $hints } hints.
    }
puzzles-next = Next puzzle
puzzles-fitting = They get harder as you get better.
puzzles-rating = Your puzzle rating
puzzles-rating-guess = A first guess
puzzles-rating-is = Your rating: { $rating }
puzzles-rating-finding = Finding your level
puzzles-tried = { $tried } of { $count } puzzles tried
puzzles-guess-note = Your first puzzles help us find the ones that fit you, so the number jumps about at first. Take a hint whenever you like.
puzzles-rating-note = Your rating goes up when you solve a new puzzle at the first try, with no hint. If not, it goes down, and the puzzle comes back later.
puzzles-in-class = There is no puzzle rating while this device is in a class.
puzzles-all-tried = You have tried them all! Now they come round again.
puzzles-too-hard = Too hard
puzzles-put-off = That’s fine. You can try that puzzle again later.
puzzles-passed-over = The last puzzle lowered your rating by { $count }. It will come back later.
puzzles-second-chance = Second chance
puzzles-solved-before = Solved before
puzzles-missed = missed
puzzles-due =
    { $count ->
        [one] 1 puzzle that you missed
       *[other] { $count } puzzles that you missed
    }
puzzles-more = Show more
run-title = Three-minute run
run-invitation = How many can you solve?
run-rules =
    Solve as many puzzles as you can. They start easy and get harder.
    A wrong move or “Too hard” costs { $seconds } seconds.
    If you switch to another app or tab, the clock waits for you.
run-start = Start
run-again = New run
run-pause = Pause
run-paused = Paused
run-go-on = Go on
run-time-left = Time left: { $time }
run-solved =
    { $count ->
        [one] solved
       *[other] solved
    }
run-missed = Not quite. That costs { $seconds } seconds.
run-loading = The next puzzle is on its way. The clock waits.
run-over = Time is up!
run-last = Your last run
run-best = Your best: { $count }
run-new-best = That is your best so far!
run-look-again = Look at a puzzle again, with no clock:
themes-title = Practise a theme
themes-note = The bars show how many you lately solved at the first try.
theme-is-weak = Needs practice
theme-is-strong = Your strength
theme-title = Theme
theme-named = The theme is “{ $name }”. { $idea }
theme-all = All puzzles
theme-double-trap = Double trap
theme-double-trap-idea = One move closes more than one trap.
theme-right-capture = The right capture
theme-right-capture-idea = Capture so that Dark cannot take a soldier back.
theme-chain = Capture and go on
theme-chain-idea = The first capture is only the beginning.
theme-fork = Two threats
theme-fork-idea = Threaten two soldiers at once. Dark cannot guard against everything.
theme-hunt = The hunt
theme-hunt-idea = Threaten one soldier. Whatever Dark does next, you win a soldier.
theme-quiet-move = The quiet move
theme-quiet-move-idea = The first move takes nothing and makes no new threat. It gets things ready.
theme-luring = Luring
theme-luring-idea = Offer a soldier. Whoever takes it steps into a trap.
theme-rescue = Rescue
theme-rescue-idea = One of your pieces is in danger. After the right move, none is.
theme-shutting-out = Shutting out
theme-shutting-out-idea = Afterwards Dark cannot move, whatever the dice show.
theme-hit = The hit
theme-hit-idea = Send a dark piece back to the start.
theme-block = The block
theme-block-idea = Build a block in Dark’s way.
theme-safety = Staying safe
theme-safety-idea = Move on, and leave nothing that a throw can hit.
theme-bold-play = Bold play
theme-bold-play-idea = The best move leaves a piece that can be hit. It is worth the risk.

## Hints, and why a move is good

hint-thinking = The coach is thinking…
hint-piece = Look at your piece on { $place }. Press Hint again to see the move.
hint-clue = Your piece on { $place } has a good move.
hint-clue-wait = Start with a waiting piece.
hint-clue-bar = Start with the piece that was sent back.
hint-no-clue = There is a good move here.
hint-again = Press Hint again to see the move.
hint-one-way = One good move: { $move }.
hint-rival = Every other move is worse.
hint-best = Best: { $move }.
hint-undo-first = Take back your steps first.
hint-failed = The coach could not be started. Please try again.
why-wins =
    It wins the game { $count ->
        [one] at once
       *[other] in { $count } moves
    }.
why-only = There is no other move.
why-gains =
    It should win { $count ->
        [one] a soldier
       *[other] { $count } soldiers
    } within { $other ->
        [one] 1 move
       *[other] { $other } moves
    }.
why-bears-off =
    It takes off { $count ->
        [one] one more piece
       *[other] { $count } more pieces
    }.
why-blocks = It leaves a block in their way on { $places }.
why-captures =
    { $count ->
        [one] It captures the soldier on { $places }.
       *[other] It captures { $count } soldiers.
    }
why-holds =
    It makes { $count ->
        [one] a prisoner of the soldier
       *[other] prisoners of the soldiers
    } on { $places }.
why-threatens =
    { $count ->
        [one] It threatens the piece on { $places }.
       *[other] It threatens the pieces on { $places }.
    }
why-releases =
    It frees { $count ->
        [one] the prisoner
       *[other] the prisoners
    } on { $places }.
why-saves =
    It saves { $count ->
        [one] the piece
       *[other] the pieces
    } on { $places }, which { $side } threatens.
why-parries = It stops { $side } from winning a soldier with { $reply }.
why-crosses = It takes a piece past the middle, which may soon decide the game. You then have { $count } there, and { $side } has { $other }.
why-besieges = It closes in on the dux on { $places }. Open sides left: { $count }.
why-guards =
    It guards { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }, where { $side } has half a trap.
why-prepares = It prepares { $next }, which would threaten { $places }.
why-half-traps = It sets half a trap on { $places }. A soldier on the far side would close it.
why-shuts-in =
    It shuts in { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }, with no square to move to.
why-frees =
    It frees { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }, who cannot move now.
why-screens =
    It stops { $side } from reaching both sides of your { $count ->
        [one] soldier
       *[other] soldiers
    } on { $places }.
why-aims =
    It takes aim at { $places }. You can then reach both sides of { $count ->
        [one] that soldier
       *[other] those soldiers
    }.
why-cramps = It cuts { $side }’s ways to move from { $other } to { $count }.
why-supports =
    It gives { $count ->
        [one] the lone soldier
       *[other] the lone soldiers
    } on { $places } a friend for cover.
why-ground = It gives your army more room: { $count } squares, up from { $other }.
why-room = It opens lines for your army: { $count } ways to move, up from { $other }.
why-shields =
    It makes your { $count ->
        [one] soldier
       *[other] soldiers
    } on { $places } safe. Friends or the edge then keep every trap from closing.
why-hunts =
    It closes in on { $count ->
        [one] the lone soldier
       *[other] the lone soldiers
    } on { $places }.
why-forestalls = It cuts { $side }’s ways to make a threat from { $other } to { $count }.
why-builds-up = It prepares an attack. You then have { $count } ways to make a threat, up from { $other }.
why-middle = It takes the middle of the board, on { $places }. From there a soldier can help on every side.
why-joins = It brings the soldier on { $places } towards the fight. Steps from the enemy: { $count }, down from { $other }.
why-takes-off =
    It takes off { $count ->
        [one] a piece
       *[other] { $count } pieces
    }.
why-makes-block = It makes a block on { $places }, in the way of { $count } of { $side }’s pieces.
why-keeps-block = It keeps your block on { $places }, in the way of { $count } of { $side }’s pieces.
why-stays = It keeps { $count } pieces on { $places }, so that your block there can last.
why-lets-run = It lets { $side } run, so that the block on { $places } must open sooner. Your blocks in the way: { $count }, down from { $other }.
why-safe = It leaves nothing that { $side } can hit, with any throw.
why-rescues = It makes your piece on { $places } safe. { $count }% of throws could hit it now.
why-low-risk = It keeps the risk down: { $side } can then hit with { $count }% of throws.
why-small-stake = It keeps your risk small: nothing past { $places } can be sent back.
why-hinders = It gets in { $side }’s way: { $count }% of their throws then cannot be played in full.
why-enters =
    It brings in { $count ->
        [one] a piece
       *[other] { $count } pieces
    }. Still waiting: { $other }.
why-holds-back =
    Keep { $count ->
        [one] one piece
       *[other] { $count } pieces
    } back, as a waiting piece cannot be hit.
why-opens-gate = It brings in the last of your waiting pieces, so that you may pass { $places }.
why-spare-moves = It saves you spare moves. With { $count }% of your next throws, your block on { $places } can stay.
why-takes-aim = It takes aim. If { $side } stays put, { $count }% of your next throws can hit.
why-builds = It prepares a block: { $count }% of your next throws could make a new one.
why-slips-past = It makes you harder to shut in. { $side } can then make a new block in your way with { $count }% of throws.
why-stays-free = It keeps you moving: { $count }% of your next throws can be played in full.
why-few-blots = It keeps your pieces together. Left alone in { $side }’s way: { $count }.
why-heads-home = It hurries your last pieces home. Steps until all are there: { $count }.
why-fastest = It gets the most steps out of this throw. Steps to go: { $count }.
why-brings-up =
    It brings up { $count ->
        [one] a piece
       *[other] { $count } pieces
    } from { $places }, the furthest back that you stand.
why-waits = It keeps a piece back on { $places }, behind { $count } of { $side }’s pieces, to wait for a hit.
why-closes-ranks = It keeps the pieces that are not home close, between { $places }, where they can help each other.
why-unclear = The coach likes it best, but has no simple reason.
why-hits = It hits on { $places }.

## What is wrong with $move. $side is the opponent, and $reply is its answer.

fault-loses-game =
    After { $move }, { $side } can play { $reply } and win { $count ->
        [one] at once
       *[other] in { $count } moves
    }.
fault-misses-win =
    { $move } misses a win in { $count ->
        [one] 1 move
       *[other] { $count } moves
    }.
fault-taken =
    After { $move }, { $side } can play { $reply } and take { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }.
fault-held =
    After { $move }, { $side } can play { $reply } and make { $count ->
        [one] a prisoner
       *[other] prisoners
    } on { $places }.
fault-loses =
    After { $move }, { $side } can play { $reply }, and should win { $count ->
        [one] a soldier
       *[other] { $count } soldiers
    } within { $other ->
        [one] 1 move
       *[other] { $other } moves
    }.
fault-misses-capture =
    { $move } misses the chance to trap { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }.
fault-misses-gain =
    { $move } misses a way to win { $count ->
        [one] a soldier
       *[other] { $count } soldiers
    } within { $other ->
        [one] 1 move
       *[other] { $other } moves
    }.
fault-exposed =
    After { $move }, { $side } could trap { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }.
fault-threatened = After { $move }, { $side } can play { $reply } and threaten { $places }.
fault-misses-threat = { $move } misses the chance to threaten { $places }.
fault-half-trapped = { $move } leaves { $places } half trapped, with an enemy on one side and a gap on the other.
fault-loose =
    { $move } leaves { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places } with no friend nearby.
fault-cramped = { $move } leaves the army { $count } ways to move. The better move leaves { $other }.
fault-roomy = After { $move }, { $side } has { $count } ways to move. After the better move, only { $other }.
fault-ground = Pieces past the middle may soon decide the game. { $move } leaves { $count } there, and the better move { $other }.
fault-bears-off =
    { $move } takes off { $count ->
        [one] one piece
       *[other] { $count } pieces
    } fewer than it could.
fault-misses-hit = { $move } misses the hit on { $places }.
fault-risk = After { $move }, { $side } can hit with { $count }% of throws. After the better play, with { $other }%.
fault-stake = After { $move }, { $side } can hit on { $places } with { $count }% of throws. That piece has come a long way, and the better play risks less.
fault-frees = After { $move }, { $side } cannot use every die in { $count }% of throws. After the better play, in { $other }%.
fault-stuck-side = That gets in { $side }’s own way.
fault-stuck = After { $move }, that side could not use every die in { $count }% of its next throws. After the better play, in { $other }%.
fault-no-block = { $move } leaves no block on { $places }, where it would be in { $side }’s way.
fault-loosens = { $move } leaves { $count } pieces on { $places }, where they hold the enemy back. The better play keeps { $other } there.
fault-opens = After { $move }, the block on { $places } would have to open in { $count }% of the next throws. After the better play, in { $other }%.
fault-hurries = { $move } uses up { $count } more spare steps than the better play, so the block on { $places } must open sooner.
fault-idle-blocks =
    The block on { $places } already holds back all of { $side }’s pieces. { $move } ties up pieces in { $count ->
        [one] one more block
       *[other] { $count } more blocks
    }, and the better play in { $other }.
fault-stand-off =
    { $side } gives up the block on { $places } only when forced to move. { $move } leaves { $count ->
        [one] a block
       *[other] { $count } blocks
    } in the way, so that { $side } can wait. The better play leaves { $other }.
fault-no-aim = After { $move }, a hit could follow in { $count }% of the next throws, if { $side } stayed put. After the better play, in { $other }%.
fault-no-builders = After { $move }, a new block in { $side }’s way could follow in { $count }% of the next throws. After the better play, in { $other }%.
fault-cut-off = After { $move }, { $side } can shut in a piece with a new block in { $count }% of throws. After the better play, in { $other }%.
fault-gate = { $move } leaves { $count } waiting, and no piece may pass { $places } until all are in. The better play leaves { $other }.
fault-blots =
    { $move } leaves { $count ->
        [one] a piece
       *[other] { $count } pieces
    } alone in { $side }’s way, to be hit later. The better play leaves { $other }.
fault-not-home = { $move } spends steps inside home. It leaves { $count } steps until all pieces are home, and the better play { $other }.
fault-slow = { $move } leaves { $count } steps to go. The better play leaves { $other }.
fault-behind =
    { $move } leaves { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    } behind on { $places }. The better play leaves { $other ->
        [0] none
       *[other] only { $other }
    } there.
fault-unclear = The coach likes { $move } less, but has no simple reason.

## Pieces in danger

dangers-none = No piece is in danger.
dangers-threatened = { $side } could lose: { $places }.
dangers-chances = The next roll could hit { $side }: { $places }.
dangers-chance = { $place }, { $ways } in { $throws }

## The best moves of a position

button-to-game = Back to the game
ranking-bar = Who is ahead: { $side } has { $share } of the bar
ranking-soldiers = { $side }’s lead, in soldiers
ranking-chances = { $side }’s chance to win, roughly
ranking-win = wins in { $count }
ranking-loss = loses in { $count }
ranking-nothing = There is no move to make here.
ranking-pass = no move

## The review of a game

review-title = Review of the game
review-working = Looking at move { $number } of { $count }…
review-graph = A graph of who was ahead. The same in words is below.
review-in-words = The graph in words
review-stretch-ahead = Moves { $first } to { $last }: { $side } was ahead.
review-stretch-level = Moves { $first } to { $last }: about level.
review-accuracy = Accuracy
review-inaccuracy-count = Small slips
review-mistake-count = Mistakes
review-blunder-count = Big mistakes
review-next = Next slip
review-report = Report
review-no-slips = No slips
review-tools = Tools
review-to-board = Back to the board
review-coming = Played next:
review-made = Just played:
review-moments = The moves that mattered most
review-accuracy-note = Accuracy also counts losses that are too small for a mark.
review-clean-own = None of your moves was bad enough to mark. Small losses add up, and the accuracy counts them.
review-clean = No single move was bad enough to mark. Small losses add up, and the accuracy counts them.
review-move = Move { $number }: { $name }
review-better = Better: { $move }
review-key = The solid green arrow is the better move. The dotted red one was played.
review-again = Try it again
turning-title = The turning point
turning-move = The game turned against { $own } at move { $count }.
turning-stretch = The game slipped away from { $own } between move { $count } and move { $other }.
turning-bad-roll = The game turned at move { $count }, when { $own } had a bad throw.
turning-good-roll = The game turned at move { $count }, when { $side } had a lucky throw.
turning-gave-up = { $own } gave up after move { $count }, before the game had turned. It was worth playing on.
turning-start = { $own } was far behind from the first move, and never caught up.
turning-costliest = Move { $number } cost most.
turning-go = Go to move { $number }
lost-soldiers =
    { $own } lost { $count ->
        [one] the soldier
       *[other] the soldiers
    } on { $places }.
lost-trade = Soldiers lost: { $count }. Soldiers taken: { $other }.
lost-room = The army’s ways to move fell from { $other } to { $count }.
lost-middle = Pieces past the middle decided it: { $count } against { $other }.
lost-dux = The dux was then shut in.
lost-chances = { $own }’s chance to win fell from about { $other }% to { $count }%.
lost-by-plays = The chance to win fell from about { $other }% to { $count }%, mostly through the moves.
lost-by-dice = The chance to win fell from about { $other }% to { $count }%, mostly through the dice.
lost-hits =
    { $count ->
        [one] A piece was
       *[other] { $count } pieces were
    } sent back. Steps lost: { $other }.
lost-dice = Steps thrown that could not be played: { $count }.
lost-title = Lost ground, after move { $number }
lost-ground = { $own } had held { $other } squares, and now held only { $count }. The lost ones are shaded.
lost-key = You hold a square if you stand on it, or are nearer to it than the enemy is.
lost-road = { $own } was hit on { $places }. That piece lost all the road that is shaded.
lost-way = The block on { $places } shut the shaded road to { $count } of { $own }’s pieces.
review-luck-title = Luck or skill?
review-player = Player
review-luck = From the dice
review-skill = From mistakes
review-luck-note = Each number adds up every rise or fall in a player’s chance to win, so it can pass 100. These are the coach’s estimates.
review-by-luck = The dice made more difference than the moves. They helped { $side }.
review-by-skill = The moves made more difference than the dice. { $side } played better.

## History. Keep every fact as it is, and add none.

history-known = What we know
history-guessed = What is a guess
history-modern = What is modern
history-sources = Sources
history-latrunculi-intro = Its name means “the game of little soldiers”, or of hired soldiers. People played it all over the Roman world.
history-latrunculi-known = No full rules survive, but Roman writers give us four clues: a board of squares, two colours, moves in straight lines, and capture between two enemies.
history-latrunculi-capture = Ovid’s trap: one piece between two enemies.
history-latrunculi-varro = “…as on the board on which people play latrunculi.” Varro is describing a table of words, set out in rows and columns.
history-latrunculi-ars = “…when one piece is lost to two enemies.”
history-latrunculi-tristia = “…how the soldier of the other colour marches in a straight line, when a piece in the middle is lost to two enemies.”
history-martial = “On this side of me, the die is counted with twice six points. On that side, a piece of the other colour is lost to two enemies.” The speaker is a board with a game on each side.
history-latrunculi-stories = Seneca tells how Julius Canus was called to his death in the middle of a game, and first had it witnessed that he was one piece ahead. The fullest description is in a poem that praises a player called Piso.
history-finds = Finds
history-dates = Dates
# Each line is a time, a colon, and what happened then.
history-latrunculi-dates =
    About AD 50: The board at Stanway is buried.
    The fourth century: The board from Poprad dates from this time.
    1960: Bell publishes his rules.
    1996: The board at Stanway is found.
    2005: The tomb at Poprad is found.
history-scripta-dates =
    About the first century BC: The first signs of the game.
    Late antiquity: It is still being played.
    Modern times: Murray and Austin work out rules for it.
find-stanway = Stanway
find-poprad = Poprad
find-rome = Rome, Ostia
find-timgad = Timgad
find-qustul = Qustul
drawing-map = A drawing of where the boards on this page were found.
drawing-stanway = A drawing of a folding board with blue and white counters, as at Stanway. Their number and places are made up.
drawing-poprad = A drawing of a wooden board of 17 by 18, as at Poprad.
drawing-qustul = A drawing of what lay with the board at Qustul. The shapes and colours are made up.
drawing-ostia = A drawing: the letters from Ostia, on our own board.
drawing-inscription = A drawing: the words of a Roman board, on our own.
history-play-stanway = Play white against blue
history-play-largest = Play on our largest board, 10 by 12
history-play-qustul = Play with 15 pieces each
history-latrunculi-finds =
    At Stanway, near Colchester, a folding board was buried about AD 50. It was found in 1996, with blue and white glass counters and no dice.
    At Poprad in Slovakia, a tomb found in 2005 held a wooden board of 17 by 18 from the fourth century.
    The boards that have been found are of many sizes.
history-latrunculi-guessed =
    The game may come from older games of Greece or the Near East.
    Nobody is sure which game was played on the boards from Stanway and Poprad.
    Scholars disagree about the rules. Schädler and the Locus Ludi project have the pieces placed in turn and moved one step. Bell adds a leaping dux. Kowalski uses 12 by 8 squares, sliding moves and a king.
history-latrunculi-modern =
    The rules here are of the sliding kind. They follow those of Jaques of London, and are close to those of the Museum Quintana.
    Our dux is a modern rule.
    The limit on moves with no capture is our own.
history-latrunculi-start = How the armies start in our game. The Romans have not told us theirs.
history-latrunculi-sources = The finds and the scholars’ rules are taken from modern accounts. The translations are our own.
history-scripta-intro = Its name means “the game of twelve lines”, or marks. It was played from about the first century BC until late antiquity.
history-scripta-known = Boards were cut into pavements from Rome to Britain and North Africa. Many spell their 36 points as six words of six letters.
history-scripta-spelling = The spelling is everyday Latin. OCCEST is “hoc est”, DALOCV is “da locum”, ABEMVS INCENA is “habemus in cena”, and PAONEM is “pavonem”.
history-scripta-stories = Cicero mentions skill at the game. Quintilian tells how Scaevola lost a game, went over all of it from memory, and found the move where he had gone wrong.
history-scripta-finds =
    At Qustul in Nubia, a board was found with two sets of 15 pieces, five dice and a dice tower.
    A board from Ostia marks its points with letters.
history-scripta-guessed =
    The letters on the board from Ostia seem to show the route of the pieces.
    The game is a forerunner or a relative of backgammon. Scholars argue about which.
    Murray and Austin start the pieces off the board, bring them in on the middle row, and let them pass blocks.
history-scripta-modern =
    The rules here follow those of Jaques of London. The shared start on point 1 is modern.
    So is the rule that a block cannot be passed, and so is the Alea way to play.
    Games with fewer pieces are our own idea.
history-scripta-start = A block that cannot be passed: a modern rule.
history-scripta-sources = CIL is the Corpus Inscriptionum Latinarum, the great collection of Latin inscriptions. The boards, the finds and the scholars’ rules are taken from modern accounts. The translations are our own.
compare-title = The modern rules, side by side
compare-intro = No full Roman rules survive, so every way to play is a reconstruction: a few old clues, and what a modern author added. None of them is the ancient game.
compare-ancient = What the ancient texts and finds say
compare-latrunculi-questions =
    The start
    Moving
    Capturing
    A leader
compare-latrunculi-ancient =
    A board of squares, and two colours. Boards come in many sizes.
    In straight lines.
    One piece is lost between two enemies.
    No ancient text that we know gives the game a dux as a piece.
compare-latrunculi =
    Two full rows each, on 8 by 8 squares.
    Any distance.
    At once. A corner is safe.
    Only if you choose one.
compare-piso =
    20 pieces each are placed in turn, on 8 by 8 squares.
    One square, and not to and fro.
    At once, in a corner too.
    None.
compare-seneca =
    As in Piso.
    One square, or leaps over friends.
    A trapped piece is held for a turn, and can be rescued.
    None.
compare-bell =
    17 pieces each are placed two at a time, on 7 by 8 squares.
    One square.
    At once, and then the piece moves again. Corners help.
    A dux that leaps over enemies.
compare-kowalski =
    One full row each, on 8 by 12 squares.
    Any distance.
    At once, in a corner too.
    A dux that must not be shut in.
compare-scripta-questions =
    The pieces
    The road
    Blocks
compare-scripta-ancient =
    A board from Qustul was found with two sets of 15 pieces, and dice.
    Many boards have 36 points. The letters on one from Ostia seem to show the way.
    No full rules survive. A poem by Agathias (Greek Anthology 9.482) describes one throw of the later game, Tabula.
compare-scripta =
    Both sides start on point 1.
    Three rows, in the shape of an S.
    A block cannot be passed.
compare-ostia =
    They wait off the board. All must come in before any goes past point 12.
    The middle row, the top one, and then the bottom one.
    A block can be passed.
compare-tabula =
    As in Ostia.
    Two rows, with 24 points.
    A block can be passed.
compare-sources = The Locus Ludi project is led by Véronique Dasen, with Ulrich Schädler. R. C. Bell’s rules are from 1960. Ostia follows R. G. Austin and H. J. R. Murray. We took all these from summaries and other programs, not from the books themselves.

### Part: roads

## The roads to Rome. Keep every fact of a find as it is, and add none.

road-title = The road to Rome
road-intro = Win at five stops to reach Rome. You can go to any stop at any time.
road-is-story = The road is made up too, but a board was really found at every stop.
road-map = The map
road-list = The stops, as a list
stop-number = Stop { $number } of { $all }
stop-drawing = A drawing. Its details are made up.
stop-learnt = You have earned the laurel for the lesson!
stop-feat = Do it here against { $name }, and play to the end. You need not win.
stop-head-start-counts = A win still earns its laurel.
stop-latrunculi-newstead-find = Newstead, in Scotland, was the Roman Trimontium. Part of a board from the first or second century was found there, with counters of glass and of reused pottery.
stop-latrunculi-vindolanda-find = Vindolanda was a fort just south of Hadrian’s Wall. A stone board of the third century broke there, and was laid in the floor of a building behind the bath house.
stop-latrunculi-stanway-find = At Stanway, near Colchester, a folding board was buried about AD 50. It was found in 1996, with blue and white glass counters and no dice.
stop-latrunculi-poprad-find = At Poprad in Slovakia, a tomb was found in 2005. It held a wooden board of 17 by 18 from the fourth century.
stop-latrunculi-athens-find = In Athens, boards are cut into the steps of the Parthenon.
stop-latrunculi-rome-find = In Rome itself, boards are cut into the steps of the Basilica Julia.
stop-scripta-qustul-find = At Qustul in Nubia, a board was found with two sets of 15 pieces, five dice and a dice tower.
stop-scripta-tripolis-find = At Tripolis on the Maeander, in Turkey, part of a marble board was found. It was reported in 2017.
stop-scripta-athens-find = In Athens, several boards are scratched into the platform of the Tower of the Winds.
stop-scripta-timgad-find = A board from Timgad spells its 36 points as six words of six letters. They mean: “Hunting, bathing, playing, laughing: that is living.”
stop-scripta-ostia-find = A board from Ostia marks its points with letters.
stop-scripta-rome-find = A board from Rome spells its 36 points as six words of six letters. They mean: “The Parthians are slain, the Briton is beaten. Play, Romans!”
stop-guess-rules = No full Roman rules survive, so how people played on it is a guess.
stop-guess-game = Which game was played on it is a guess. It may have been Latrunculi.
stop-guess-age = Such carvings can hardly be dated, so their age is a guess.
stop-guess-route = They seem to show the way that the pieces went, but that is a guess.
stop-latrunculi-newstead-rules = A short first game.
stop-latrunculi-vindolanda-rules = The same game, a little longer.
stop-latrunculi-poprad-rules = A game on a larger board.
stop-latrunculi-rome-rules = Each side has a leader, the dux, and loses if it is shut in.
stop-scripta-qustul-rules = A short first race, with three pieces.
stop-scripta-tripolis-rules = The same race, with four pieces.
stop-scripta-timgad-rules = Alea, a modern way to play: at the finish, you may move a piece in place of taking one off.
stop-scripta-rome-rules = Both sides start together on the first point.
stop-scholars = { $name }: modern rules { $after }, made short.
arrival-title = You have reached Rome!
arrival-waits = Your fellow travellers cheer. { $name }, the master, is waiting to play you.
arrival-beaten = Your fellow travellers cheer. You have even beaten { $name }, the master.
arrival-certificate = Your certificate
arrival-name = The name on your certificate
arrival-print = Print your certificate
arrival-deed = has reached Rome, playing { $game }
arrival-deed-master = has reached Rome and beaten { $name }, the master, at { $game }

### Part: guide, not in an exhibit

## A pupil in a class

class-title = Your tasks
class-nickname = Your nickname
class-nickname-hint = Choose a name that your teacher will know.
class-nickname-taken = This name is in use here. If it is you, tap your name above. If not, choose another.
class-needs-name = Type a name first.
class-someone-else = Someone else
class-partner = Your partner’s nickname, if two of you share this tablet
class-rival = You play Light. Who plays Dark?
class-sure = Sure? Tap again.
class-start = Start
class-go-on = Go on as { $name }
class-new-pupil = New pupil
class-new-pupil-sure = Is it someone else’s turn? Tap again.
class-leave = Leave the class
class-leave-sure = Really leave? Tap again.
class-away = Your tasks are waiting.
class-return = Back to my tasks
class-finish = Finish, and show my card
class-card = Well done, { $name }!
class-card-most = Good work so far, { $name }!
class-card-some = You have made a start, { $name }.
class-card-none = No task is done yet, { $name }.
class-done = Tasks done
class-tries = Tries
class-hints = Hints
class-card-hint = Show this code to your teacher, who will scan it.
class-card-paste = Your teacher can paste this link under “Classes and results”.
class-card-code = A QR code of your results
class-card-link = The same as a link
class-bad-link = Part of this link is missing or changed. Ask for it again.
task-read = I have read it
task-page-read = Read this page to its end.
task-page-history-latrunculi = The history of Latrunculi
task-stop-page = { $place }: the find
task-stop-game = { $place }: a game against { $name }
task-page-history-scripta = The history of Duodecim Scripta
task-page-lab = Dice laboratory
task-page-lab-demand = Make at least { $count } throws. What comes up most?
task-page-hits = Dice laboratory: hitting
task-page-hits-demand = Where is a lone piece safest? Guess, and then make at least { $count } throws.
task-page-compose = Write your own board
task-page-compose-demand = Fill in all six words.
own-heading = From your teacher
# What a teacher's own task asks for. $place is a square, or "point 8".
goal-latrunculi-capture =
    { $count ->
        [one] Capture a soldier.
       *[other] Capture { $count } soldiers with one move.
    }
goal-latrunculi-gain = Win a soldier in two moves.
goal-latrunculi-threaten = Threaten two soldiers at once.
goal-latrunculi-safe = Move so that none of your soldiers can be captured.
goal-latrunculi-reach = Move a soldier to { $place }.
goal-latrunculi-win = Win the game with one move.
goal-scripta-capture =
    { $count ->
        [one] Hit a dark piece.
       *[other] Hit { $count } dark pieces.
    }
goal-scripta-safe = Play so that no roll can hit you.
goal-scripta-reach = Bring a piece to { $place }.
goal-scripta-block = Make a block on { $place }.
goal-scripta-win = Win the game with this roll.

## A pair's tablet in a tournament

seat-away = Your tournament is waiting.
seat-return = Back to my table
seat-pick = Find your names, and tap your table.
seat-other = Not our table
seat-bell = Time is up
seat-show = Show the result
seat-hint = Show this code to your teacher, or tell them the result. Then scan the code of the next round.
seat-board = Back to the board
seat-leave = Leave the tournament

## For teachers

guide-teachers = Read the guide for teachers
teachers-intro = No accounts, and nothing to install. Nothing about your pupils leaves the room.
teachers-planner = Set tasks for a class
teachers-planner-hint = Choose lessons, puzzles and games. Get one link and a QR code.
teachers-results = Classes and results
teachers-results-hint = Keep your lists of names, and scan each pupil’s card.
teachers-print = Things to print
teachers-print-hint = Boards with pieces, rules, puzzles and score sheets.
teachers-plans = Lesson plans, 40 minutes each
teachers-tools = For the lessons
planner-name = A name for these tasks
planner-ready = Start from a ready set
planner-first = First steps: { $game }
planner-add = Add a task
planner-choose = Choose…
planner-games = Games
planner-pages = To read and to try
planner-stop = Add a stop on the road to Rome
planner-own = Make a task from a position
planner-empty = No tasks yet.
planner-replaced = Your list was replaced.
planner-full = A set can have { $count } tasks at most.
planner-up = Move up: { $title }
planner-remove = Remove: { $title }
planner-hints = Allow hints
planner-undo = Allow undo in games
planner-dice = The same dice for everyone
planner-language = The pupils’ language
planner-language-own = That of each tablet
planner-share = Set on { $date }. Show this code to this class only.
planner-give = Which class gets “{ $title }”?
planner-give-hint = Each class gets a code of its own, so its results stay apart.
planner-give-new = Give it
planner-give-again = Give it to another class
planner-collect = Collect the cards
planner-code = A QR code that opens these tasks
planner-try = Try it as a pupil
planner-private = Tablets cannot reach this copy of the game. Type the address at which your pupils open it, or have them paste the link into “Open a game”.
planner-address = Address of the game
results-intro = Names and results are kept only in this browser. A backup holds them too.
results-scan = Scan the cards
results-stop = Turn the camera off
results-camera-refused = This page may not use the camera. Allow it in the browser’s settings, or paste the links.
results-no-camera = No camera could be started. Paste the links instead.
results-camera-stopped = The camera has stopped. Start it again, or paste the links.
results-reader-failed = This browser could not read codes from the camera. Try again, or paste the links.
results-any-class = Each card goes to its own class and tasks by itself.
results-no-list = Add the names of this class to see who is missing.
results-cards =
    { $count ->
        [0] no cards yet
        [one] 1 card
       *[other] { $count } cards
    }
results-in = { $number } of { $count } handed in
results-to-match =
    { $count ->
        [one] 1 name to check
       *[other] { $count } names to check
    }
results-missing = Still missing ({ $count }): { $names }
results-all-in = Everyone is in the table.
results-who = Who is “{ $name }”?
results-likely = Most likely
results-join = { $name } (join with their other card)
results-new-pupil = A new pupil: add { $name } to the list
results-not-listed = A guest, who is not on the list
# A row whose nickname is not matched to a pupil.
results-unmatched = “{ $name }” (not matched)
results-with-partner = With { $name }
results-partner-of = The partner of { $name }
results-played-against = Played Dark against { $name }
results-correct = Correct { $name }
results-tap-name = Tap a name to correct its row.
results-correct-title = Correct a row
results-correct-hint = Say who each name is. Two cards of one pupil make one row, with the better mark for each task.
results-card-of = The card of { $name }
results-belongs = Did they scan the wrong code? Move the card to
results-move = Move it
results-remove-card = Remove this card
results-wrong-class = Were these tasks for another class?
results-show-code = Show the code
results-give-again = Use these tasks again
results-hardest = The hardest task was number { $number }, “{ $title }”. Solved at once: { $share }.
results-at-once = { $number } of { $count } at once
results-played = { $number } of { $count } to the end
results-games-key = In games: 1 won, ½ drawn, 0 lost, ✕ given up at once, … not finished.
results-task = Task
results-workbook = Save as a spreadsheet
results-empty = No results yet.
results-added = Now in the table: { $name }.
# $where is a class and its tasks.
results-added-to = Now in { $where }: { $name }.
results-open = Open
results-older = The table already has a newer card from { $name }.
results-held = The card of { $name } could not be saved. It is here only until you close this page.
results-removed = Removed: { $names }.
results-not-card = That is not a pupil’s card.
results-too-many = That is { $count } links. Paste { $most } at most at a time.
# $why is a whole sentence.
results-rejected-name = The card of { $name } was not taken. { $why }
results-rejected-number = Link number { $number } was not taken. { $why }
results-paste = Or paste pupils’ links
results-add = Add
results-pupil = Pupil
results-set = Set of tasks
results-tasks = Tasks set
results-date = Date
results-given = Set on
results-handed-in = Handed in on
results-export = Save as CSV
results-remove = Remove { $name }
results-clear = Remove these tasks and their results
# How one task went. A game's $count is the number of moves of both sides.
mark-at-once = solved at once
mark-helped = solved after tries or hints
mark-tried = tried, not solved
mark-skipped = skipped
mark-not-reached = not reached
mark-won = won against { $opponent }; moves: { $count }
mark-drawn = drawn against { $opponent }; moves: { $count }
mark-lost = lost against { $opponent }; moves: { $count }
mark-given-up = given up at once against { $opponent }; moves: { $count }
mark-unfinished = not finished against { $opponent }; moves: { $count }
mark-computer = computer { $number }
classes-title = A class and its names
classes-class = Class
classes-none = No class
classes-add = Add the class
classes-first-names = Add the names
classes-edit = Change the names
classes-name = The name of the class
classes-names = The pupils’ names
classes-hint = Paste them from a spreadsheet, or type one on each line. They stay on this device.
classes-count =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
classes-too-many = A list can have { $count } names at most. Take some out, and try again.
classes-remove = Remove this class
classes-remove-sure = Remove it, with all its results? Tap again.
classes-new = A new class, like 7a
classes-name-taken = You already have a class called “{ $name }”. Use that one, or give the new class another name.
classes-needs-name = Type the name of the class first.
classes-more-names = More names
classes-add-names =
    { $count ->
        [one] Add 1 name
       *[other] Add { $count } names
    }
classes-gone = That is no longer here. It may have been removed in another tab.
classes-unfiled = Results with no class yet
classes-which = Which class is this?
classes-which-old = These cards come from an older code, which does not name its class. Untick any that are from another class.
classes-which-unknown = These tasks were set in another browser, or their class was removed.
names-preview = Name
names-check = Check the names. Untick any row that is not a pupil.
names-check-columns = Check the names. Untick any row that is not a pupil. Tap a column to use it for the name, or to leave it out.
names-column = Column { $number }
names-by-cell = Each cell is another pupil
names-heading-row = Headings: row { $number }
# Why a row is left out.
names-heading = Headings
names-title = Above the headings
names-total = A total
names-no-name = No name
names-known = Already on the list
names-open-quote = A quotation mark in row { $number } is not closed. Please check that row.
names-rename = Name { $number }
names-namesakes = Two have the same name. Add a surname or a letter to tell them apart.
names-removed = These were taken off the list. Their results are kept.
names-put-back = Put back: { $name }
year-title = End of the school year
year-intro = Save your classes to a file, and then remove them to make room for the next year. You can open the file again at any time.
year-save = Save them to a file
year-saved = The file is among your downloads. Check that it is there before you remove anything.
year-remove = Remove them from this browser
year-earlier = Open a saved year
year-opened = The classes and tournaments in that file are back.
year-reminder = Some results have had no backup for { $count } weeks. A browser can lose them.
own-title = A task of your own
own-arrange = Set up the position, with Light to move.
own-use = Use this position
own-goal = The goal
own-place = Which square or point?
own-question = Your question to the pupils
own-die = Die { $number }
own-light = Pupils play Light. Change the position so that Light moves first.
own-bad-place = Name a square like d4, or a point like 8.
own-unsolvable = No move reaches this goal here. Choose another goal, or change the position.
own-solvable =
    { $count ->
        [one] It can be solved, in one way: { $moves }
       *[other] It can be solved, in { $count } ways: { $moves }
    }
own-add = Add it to the tasks
own-full = A set can have { $most } tasks, and { $count } of them your own. Remove one first.
print-button = Print
print-intro = Every sheet fits A4 and Letter paper, in black and white. To get a PDF, choose “Save as PDF” in the print window.
print-board = Board and pieces
print-rules = Rules on one page
print-puzzles = Puzzles: { $grade }
print-answers = Answers: { $grade }
print-score = Score sheet
print-cut = Cut out the pieces.
print-ruling = * Here the published rules leave a gap, or we have added something.
print-name = Name
print-answer = Answer
print-or = or
print-result = Result
print-score-latrunculi = Write where the piece starts and where it ends, like a2-a5. A piece that is placed is wait-d4, and a prisoner that is taken is d4-off.
print-score-scripta = Write the dice, and then each die with its step, like 653 6:1-7 5:1-6 3:1-4. Use the words bar, wait, off and pass as needed.
worksheet-title = Worksheet
worksheet-answers = Answers
worksheet-open = Any answer with a good reason.
worksheet-moves = Draw your move as an arrow.

## A tournament

tournament-title = Tournament
tournament-hint = Pairings, a round clock, standings and certificates.
tournament-new = A new tournament
tournament-name = The name of the tournament
tournament-players = Who plays? One name on each line
tournament-guests = Does anyone else play? One name on each line
tournament-rounds = Number of rounds
tournament-rounds-hint = Players: { $count }. Most rounds that can be paired in full: { $most }.
tournament-edit = Rename or remove a player
tournament-task = The game
tournament-format = Who meets whom
tournament-swiss = Swiss: equal scores meet
tournament-all-play-all = All play all
tournament-minutes = Time for a round
tournament-begin = Begin the tournament
tournament-too-few = A tournament needs at least two names.
tournament-players-tab = Players
tournament-away = Untick whoever is away. They keep their points, and are left out of the next rounds until you tick them again.
tournament-latecomer = Someone who came late
tournament-erase = Erase this tournament
round-title = Round { $number }
round-of = Round { $number } of { $count }
round-table = Table { $number }
round-table-title = Table
round-pair = Pair round { $number }
round-none-left = The tournament is over. The standings are final.
round-stuck = No more rounds can be paired from those who are here. Unless more players come, the tournament is over.
round-damaged = A round of this tournament cannot be read, so no more can be paired. Open a backup to mend it.
round-open =
    { $count ->
        [0] Every result is in.
        [one] 1 table has no result yet.
       *[other] { $count } tables have no result yet.
    }
round-time = Time!
round-start = Start the clock
round-pause = Stop the clock
round-more = + 1 minute
round-code = A QR code that starts this round
round-scan = Scan the code, and tap your table.
round-rule-latrunculi = When time is up, the larger army wins.
round-rule-ground = When time is up, the larger army wins. If they are equal, more pieces past the middle win.
round-rule-scripta = When time is up, whoever has fewer steps to go wins.
round-bye = No game in this round: { $names }
round-tap = Tap the winner, ½ for a draw, or – if the game was not played. Tap again to take it back.
round-enlarge = Tap the code to make it larger.
round-draw = Table { $number }: a draw
round-void = Table { $number }: not played
round-forfeit = Table { $number } was not played. Who came?
round-forfeit-none = Neither gets a point
round-forfeit-won = Only { $name }, who gets the point
round-take-back = Take this pairing back
round-scan-results = Scan the results
round-won = Table { $number }: { $name } has won.
round-drawn = Table { $number }: it is a draw.
round-differs = In round { $round }, table { $number } already has another result. To change it, tap the right one.
round-unknown = This browser does not know that round. Either it was paired again, or the tournament was begun in another browser.
round-not-outcome = That is not the result of a table.
standings-title = Standings
standings-place = Place
standings-name = Name
standings-points = Points
standings-tie-break = Tie-break
standings-wins = Wins
standings-played = Games
standings-swiss = A win or a round with no opponent is 1 point, and a draw ½. The tie-break adds up the points of everyone whom you played. A round that you did not play adds your own points, up to a limit. After that, more wins come first.
standings-all-play-all = A win is 1 point, and a draw ½. The tie-break adds up the points of everyone whom you beat, and half the points of those you drew with. After that, more wins come first.
certificate-print = Print certificates
certificate-title = Certificate
certificate-place =
    { $number ->
        [1] won first place in a tournament of { $game }
        [2] won second place in a tournament of { $game }
       *[other] won third place in a tournament of { $game }
    }
certificate-part = played in a tournament of { $game }
certificate-points = Points: { $points }
certificate-teacher = The teacher

## Lesson plans. Each line is one item of a list.

plan-aims = Aims
plan-needs = You need
plan-steps = The lesson
plan-questions = Questions to ask
plan-minutes = { $count } min
plan-tasks = Give it to a class
plan-history-title = History: how do we know the rules?
plan-history-aims =
    Tell evidence from guesswork.
    Work out what a short source does say, and what it does not.
plan-history-needs = A tablet for each pair, and the history page of Latrunculi on a large screen.
plan-history-steps =
    Show a bare board. Ask: if you dug this up, what could you tell about the game?
    Pupils scan the class link, and read the lines from Varro, Ovid and Martial. Pairs list every rule that they can find in them.
    Pupils go on to the lessons, and play a game.
    Pairs sort the rules that they have just used into “known”, “guessed” and “modern”. Then they check on the history page.
    Each pair invents one rule that fits all the sources. Could anyone prove it wrong?
plan-history-questions =
    Which rules do the writers give us? (A board of squares, two colours, straight moves, capture between two enemies.)
    No dice were found at Stanway. Does that prove that the game had none? (No. They might be lost, or never buried.)
    Why might a poet leave out most of the rules? (His readers may have known them already.)
    What new find would help most?
plan-maths-title = Mathematics: dice and risk
plan-maths-aims =
    Count the ways in which a throw can happen.
    Compare thrown frequencies with exact ones, and use a chance to choose a move.
plan-maths-needs = A tablet for each pair, and the dice laboratory on a large screen.
plan-maths-steps =
    Take a vote: with two dice, which total comes up most often?
    Pupils scan the class link, which opens the laboratory. They throw two dice 10, 100 and 1,000 times, and draw the 6 by 6 table of throws to explain what they see.
    Pupils go on to learn how to move, block and hit.
    Switch the laboratory to hitting. Where is a lone piece safest? Pairs predict, and then throw.
    Pupils turn on “Mark pieces in danger” in Settings, and start a game. Did the safest move always work?
plan-maths-questions =
    Why is 7 the most common total of two dice? (6 of the 36 throws make it. No other total has as many.)
    A piece is 1 point ahead. What is the chance to hit it with three dice? (91 in 216, since 125 throws have no 1.)
    No 6 has come up for ten throws. Is one more likely now? (No. Dice have no memory.)
    Can a good move lose, and a bad move win?
plan-latin-title = Latin: words on a board
plan-latin-aims =
    Read real inscriptions, and notice everyday spelling.
    Compose six words of six letters.
plan-latin-needs = A tablet for each pair, the history page of Duodecim Scripta, and a printer if you have one.
plan-latin-steps =
    Show VENARI LAVARI LVDERE RIDERE OCCEST VIVERE. What do the six words have in common? (Each has six letters.) Which letter stands for U? (V.)
    Keep the tablets shut, and write up the other three inscriptions: LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE · PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI · ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM. Translate all four together. Pupils then answer questions 1 to 4 on the worksheet.
    Pupils scan the class link, which opens the history page. They check their translations and spellings there, and tap “I have read it” at its foot.
    Pairs compose a board with “Write your own board”, and translate it for another pair.
    Pupils go on to learn the moves, and play on their own board. For Roman numerals, they choose “I, II, III” under “Numbers of points and scores” in Settings. Whoever is early does 5 and 6 on the worksheet.
    Read out the best boards, and print them.
plan-latin-questions =
    How would a book spell ABEMVS INCENA? (Habemus in cena.)
    What does the missing H suggest? (That it was often not spoken.)
    LEVATE and RECEDE are commands. Which one speaks to a single person? (Recede.)
    Where might you expect to find the board about dinner?
plan-tournament-title = A class tournament
plan-tournament-aims =
    Plan ahead, and look for the other side’s best move.
    Win and lose well, and read a table of results.
plan-tournament-needs = A tablet or a printed board for each pair, a large screen, and the list of names.
plan-tournament-steps =
    Pupils scan the class link, and go over moving and trapping.
    Open “Tournament” on the large screen, paste the names, and pair the first round. Explain who wins when time is up.
    Round 1: pairs scan the code and tap their table. Start the clock. Tap or scan each result as it comes.
    Rounds 2 and 3, in the same way. Winners now meet winners.
    Show the standings, explain the tie-break, and print the certificates.
plan-tournament-questions =
    Why are two soldiers side by side safer than one alone? (They cannot be captured along that line.)
    You have more soldiers, and one minute is left. What should you do? (Keep them safe. The larger army wins.)
    If 6 pupils all play each other once, how many games is that? (15, since 6 × 5 counts each game twice.)
    Which move of yours would you take back, and why?

## The dice laboratory

lab-title = Dice laboratory
lab-hint = Throw dice thousands of times, and compare with the exact chances.
lab-question = What to count
lab-totals = The total of the dice
lab-hits = Hitting a lone piece
lab-totals-note = Each throw has one total.
lab-hits-note = A piece is hit if one die, or several together, reach it exactly on an open road. One throw can reach several distances.
lab-dice = Number of dice
lab-throw = Throw { $count }
lab-total = Total
lab-distance = Points ahead
lab-thrown = Thrown
lab-exact = Exact
lab-ways = { $ways } in { $throws }
lab-key = The bar is what was thrown. The line is the exact chance.
lab-count =
    { $count ->
        [0] No throws yet.
        [one] 1 throw. It showed { $dice }.
       *[other] { $count } throws. The last showed { $dice }.
    }

## A board of one's own

compose-title = Write your own board
compose-hint = Six words of six letters, to play on and to print.
compose-intro = Write six words of six letters, or tap some below. We carve as the Romans did, with V for U and I for J.
compose-word = Word { $number }
compose-missing =
    { $count ->
        [0] Your board is ready.
        [one] 1 word still needs exactly six letters.
       *[other] { $count } words still need exactly six letters.
    }
compose-play = Play on this board
compose-use = Use them in my game
compose-bank = Latin words of six letters
# The meaning of each Latin word.
word-venari = to hunt
word-lavari = to bathe
word-lvdere = to play
word-ridere = to laugh
word-vivere = to live
word-legere = to read
word-canere = to sing
word-lvdite = play!
word-venite = come!
word-recede = go away!
word-amamvs = we love
word-lvdvnt = they play
word-vincit = wins
word-perdit = loses
word-gavdet = is glad
word-nescis = you do not know
word-romani = Romans
word-amicvs = a friend
word-pvella = a girl
word-victor = the winner
word-tabvla = a board
word-semper = always
word-pvllvm = chicken
word-piscem = fish

## Playing offline

offline-ready = This browser has the whole game now. It works with no signal at all.
offline-waiting = The game is being stored in this browser. Stay online for a moment.
offline-failed = The game could not be stored, because the file “{ $name }” is missing or changed on this website. Please tell the people who run it.
offline-unreachable = Part of the game is not stored in this browser. Go online, and try again.
offline-no-room = This browser has no room to store the game.
offline-impossible = This browser cannot store the game from this address. Use the file below.
offline-install-title = Keep it as an app
offline-install = Open your browser’s menu, and choose “Install” or “Add to Home screen”.
offline-install-apple = In Safari, tap the Share button, and then “Add to Home Screen”. Open it once from there while you are online.
offline-file-title = Take it with you
offline-file = One file holds the whole game. Copy it to a memory stick, and open it on a computer with a double click.
offline-file-apple = An iPad or iPhone cannot run this file. There, use “Add to Home Screen” in Safari’s Share menu.
offline-download = Download the file

### Part: exhibit

## Why an exhibit cannot be used

bad-exhibit-unreachable = No exhibit could be loaded from there.
bad-exhibit-elsewhere = The exhibit must be on the same website as this page, or as the game.
bad-exhibit-cors = The exhibit’s server does not let this page read it. A sandboxed frame, or a page on another website, needs the header “Access-Control-Allow-Origin: *” (CORS). Ask for that on the server, or add allow-same-origin to the frame’s sandbox.
bad-exhibit-other = That file is not an exhibit.
bad-exhibit-newer = That exhibit is from a newer version of this game. Please update the game.
bad-exhibit-json = The file is damaged or cut short: { $why }
bad-exhibit-large = That file is too big. It can be { $most } MB at most.
bad-exhibit-encoding = The letters in that file cannot be read. Save it as UTF-8, or a table as .xlsx.
bad-exhibit-field = Something is wrong with the field “{ $field }”. { $why }
bad-exhibit-unknown = An exhibit has no such field.
bad-exhibit-missing = It is missing.
bad-exhibit-value = It cannot have that value.
bad-exhibit-long = It is too long. The most is { $most }.
bad-exhibit-twice = The same is there twice.
bad-exhibit-picture = It must be a JPEG, PNG or WebP picture inside the file, no more than 4096 pixels each way.
bad-exhibit-points = The marks do not fit this board. Place them on the photograph again.
bad-exhibit-letters = An inscription needs 36 letters: six words of six.
bad-exhibit-colour = A colour is written like #7d2418.
bad-exhibit-pin = The staff’s PIN must have four to eight digits.
bad-exhibit-base = It must name one of the game’s own languages, to fill the gaps.

## A kiosk's counts, for the staff

counts-title = Visitor counts
counts-pin = For staff only. Enter the PIN.
counts-wrong = That is not the PIN.
counts-no-pin = Staff: choose a PIN for the visitor counts.
counts-new-pin = Choose a new PIN
counts-choose = For staff only. Choose a PIN of four to eight digits for this kiosk.
counts-repeat = Enter the new PIN once more.
counts-differ = The two were not the same. Choose a PIN again.
counts-delete = Delete
counts-pin-set = The PIN is set. To come back here, tap the top left corner five times.
counts-pin-unsaved = This browser is not storing the PIN. Choose it again when the kiosk next starts.
counts-day = Day
counts-month = Month
counts-visits = Visits
counts-begun = Games begun
counts-finished = Games finished
counts-lessons = Lessons
counts-minutes = Minutes
counts-language = Visits in { $name }
counts-none = No visit has been counted yet.
counts-note = The counts are only in this browser, and nothing is sent. The file has a row for each day.
counts-unsaved = This browser is not storing the counts. Save the file before it is closed.
counts-damaged = The counts of some days cannot be read, and are left out.
counts-save = Save as CSV
counts-erase = Erase the counts
counts-erase-sure = Really erase them? Tap again.

### Part: builder

## The page on which an exhibit is made. It is for adults.

builder-title = Make an exhibit
builder-guide = Read the guide for museums
builder-example = See an example on a web page
builder-guide-elsewhere = The guide for museums is in lusoria-site.zip. Unpack that, and open museums.html in its folder “guides”.
builder-intro = Choose what your visitors get, and try it in the preview. Then save it for your website or for a gallery.
builder-stored = Your work stays in this browser, and nothing is sent anywhere.
builder-not-stored = This browser is not keeping your work. Save the exhibit as a file before you leave this page.
builder-language = Language of this form
builder-open = Open an exhibit
builder-new = Start afresh
builder-sure = Really? Press again.
builder-replaced = This took the place of what you were working on.
builder-bring-back = Bring that back
builder-preview = Preview
builder-section-games = Games and boards
builder-section-screen = Opponent and screens
builder-section-languages = Languages
builder-section-texts = Your own texts
builder-section-words = The game’s sentences
builder-section-colours = Colours
builder-section-website = For your website
builder-section-gallery = For a gallery
builder-games-hint = Visitors are offered these games, and no others.
builder-every-game = Offer every game and ruleset instead
builder-game = Game { $number }
builder-changed = changed
builder-add-game = Add a game
builder-remove-game = Remove this game
builder-add-photo = Use a photograph of your board
builder-other-photo = Another photograph
builder-remove-photo = Remove the photograph
builder-photo = Your photograph
builder-bad-photo = This browser cannot read that picture. Save it as a JPEG or PNG.
builder-drag-corners = Drag the four rings to the outer corners of the carved squares, until a dot is in each square. From ring 1 to ring 2 there are { $columns } squares, and from ring 1 to ring 3 there are { $rows }.
builder-drag-rows = Each of the { $rows } rows has { $columns } places, in two groups. Drag the four outer rings onto the places at the corners. Then drag the others onto the first and last place of each group.
builder-drag-other = You can also tap a ring and then its place, or use the arrow keys.
builder-handle = Ring { $number }
builder-turn = Turn a quarter
builder-dark = Opponent
builder-visitor = A second visitor
builder-level = Computer, level { $number }
builder-ladder = Computer, easy at first and then harder
builder-ui = Show
builder-ui-full = Every screen
builder-ui-game = The game and its panel
builder-ui-board = The board only
builder-lesson = Begin with the lessons
builder-no = No
builder-roads = Show the roads to Rome. Their stops have their own rules and opponents.
builder-inscription = Scripta inscription (six words of six letters)
builder-languages-hint = Two or three languages are shown as buttons, and more as a list.
builder-code = Another language’s name or code, like Polish or pl
builder-unknown-language = The form does not know that name. Type the language’s code of two or three letters. Wikipedia’s page on a language gives it under “ISO 639”.
builder-add-language = Add the language
builder-language-name = What it calls itself
builder-base = Fill its gaps from
builder-remove-language = Remove this language
builder-first-language = A kiosk starts in
builder-edited = Language to work on
builder-texts-hint = You can leave any box empty. If you have filled it in for another language, it shows that text in grey, and visitors will read that instead.
builder-text-heading = Your own title
builder-text-introduction = Introduction
builder-text-name = Your name for these rules
builder-text-caption = Caption of the board
builder-text-credit = Credit
builder-text-rules = The rules in your words, shown above ours
builder-own-primary = Own colours for the title bar and main buttons
builder-own-table = Own colours around the board
builder-own-paper = Own colours for the panels
colour-primary = Main colour
colour-on-primary = Text on the main colour
colour-table = Table colour
colour-on-table = Text on the table
colour-paper = Panel colour
colour-ink = Text on the panels
colour-accent = Headings and links
builder-faint = “{ $name }” will be hard to read. Its contrast is { $ratio } to 1, and WCAG asks for { $least }.
builder-file-name = File name (a different one for each exhibit)
builder-save = Save the exhibit
builder-saved = { $name } is among your downloads ({ $size } KB).
builder-wordpress = In WordPress, add the Tabula Lusoria block to a page, and choose that file in it. You need nothing below.
builder-too-large = This exhibit takes { $size } MB, and many WordPress sites accept only { $most } MB. Remove a photograph, or ask your host to allow larger uploads.
builder-elsewhere = On other sites, put the file in the game’s folder on your server, and paste one of these into your page.
builder-address = Where will the game’s folder be?
builder-needs-address = First give the folder’s address on your website.
builder-height = Height in pixels
builder-script = Two lines for your page
builder-copy-script = Copy the two lines
builder-frame = Or an iframe, if your site removes scripts
builder-copy-frame = Copy the iframe
builder-gallery-hint = One file holds the game and your exhibit. Copy it to the gallery’s computer and open it. It needs no network.
builder-idle = Start afresh for the next visitor
builder-seconds = After { $count } seconds without a touch
builder-minutes = After { $count } minutes without a touch
builder-never = Never: it is no kiosk
builder-counts = Count a kiosk’s visits, anonymously and on that computer only
builder-counts-hint = When the kiosk first starts, it asks the staff to choose a PIN. To see the counts, tap its top left corner five times, or press Ctrl+Shift+F2.
builder-counts-no-kiosk = Only a kiosk counts visits, so this file will count nothing. Choose above when it starts afresh.
builder-save-page = Save the gallery’s file

## Changing the game's sentences, and the translator's table

words-hint = Search for a sentence to change it, or save them all as a table for a translator. A word in curly brackets is filled in by the game, and must stay as it is.
words-export = Save the table
words-import = Read a table in
words-search = Search for a sentence
words-only-gaps = List the gaps
words-none = No sentence has that in it.
words-changed = Sentences changed: { $count }.
words-gaps = Still to translate: { $gaps } of { $count }.
words-note = Only for: { $cases }
words-note-optional = Fill this in only if it must differ for: { $cases }
words-note-fragment = This is put into other sentences, also those not yet translated.
words-note-own = { $name }. It may have up to { $most } characters.
words-taken = Rows taken: { $count }. Rows left out: { $left }.
words-line = Row { $line }, { $key }: { $why }
words-unknown = The game cannot fill in { $name } here.
words-missing = { $name } is missing.
words-missing-number = { $name } is missing. In this language, the row is used for more than one number.
words-quotes = A quotation mark in this row is not closed, or is in the wrong place.
words-extra-cells = The row has more cells than there are headings. Put quotation marks around its text.
words-bracket = What is in curly brackets must be written as in the original.
words-no-key = The game has no sentence with this key.
words-twice = An earlier row translates it differently.
words-too-long = This text may have only { $name } characters.
words-not-text = The cell holds a formula’s error, or far too much text.
words-not-table = That table cannot be read. Save it as .xlsx, or as CSV in UTF-8.
words-no-headings = That table lacks the headings “key” and “translation”. They must stay as they were saved.
words-other-language = That table is for the language { $found }, but you are working on { $tag }.

### Part: build
###
### These are written into the site's pages, in English only.

product-short = Lusoria
load-no-script = This game needs JavaScript. Please switch it on in your browser.
load-browsers = It is made for Safari 15.4, Chrome 98 and Firefox 98, or later ones.
page-description = Play two Roman board games, Ludus Latrunculorum and Duodecim Scripta, against the computer or a friend.
