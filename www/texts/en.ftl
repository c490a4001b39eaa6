### Every text that a player reads or hears, in words that a child of ten can follow.
###
### A message about a player gets $name, and $who, which is "you" for the person who plays
### against the computer.

## Names

language-name = English
product = Tabula Lusoria
product-carved = TABVLA LVSORIA
latrunculi-title = Ludus Latrunculorum
scripta-title = Duodecim Scripta
side-light = Light
side-dark = Dark
name-you = You
name-computer = Computer, { $name }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
the-die = the { $die }
place-point = point { $number }
place-wait = the waiting place
place-bar = the bar
place-off = off the board
short-wait = wait
short-bar = bar
short-off = off
caption-wait = Waiting
caption-bar = Bar
caption-off = Borne off

## The first screen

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
home-more = More ways to play
home-offline = Play offline
home-embed = Put it on your site
home-quick = A quick game takes { $duration }.

## Buttons

button-home = Home
button-new-game = New game
button-settings = Settings
button-rules = Rules
button-undo = Undo
button-redo = Redo
button-more = More
button-close = Close
button-cancel = Cancel
button-ready = Ready
button-roll = Roll
button-done = Done
button-stop = Stop
button-next-game = Next game
button-rematch = Rematch
button-resign = Resign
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
button-leave-editor = Stop setting up
button-clear = Clear
button-reset = Reset
button-die = Die shows { $die }

## Beside the board

board = Board
your-turn = Your turn
to-move = To move
standing-captured = { $count } captured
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
trouble-blocked = This browser is not saving your games.
trouble-full = There is no room left to save your moves. Save a copy, or delete old games.
trouble-deleted = That game was deleted in another tab.
trouble-forked = This game went two ways in two tabs. Both are kept.
trouble-save = A saved game could not be opened. It has been left as it was.
trouble-computer = The computer player has stopped working.

## What to do now

latrunculi-pick-up =
    { $who ->
        [you] Your turn. Pick up one of your pieces.
       *[other] { $name }, pick up one of your pieces.
    }
latrunculi-put-down = Put it on a marked square.
latrunculi-would-capture =
    { $count ->
        [one] Go to { $to } to capture the piece on { $places }.
       *[other] Go to { $to } to capture the pieces on { $places }.
    }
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
        [you] Your piece was hit. Move it from the bar to a ring.
       *[other] { $name }, your piece was hit. Move it from the bar to a ring.
    }
scripta-would-capture =
    { $count ->
        [one] This hits the lone piece on { $places }.
       *[other] This hits the lone pieces on { $places }.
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
prompt-wait = No move is possible, so the turn passes.
prompt-forced =
    { $who ->
        [you] You have no choice, so this turn plays itself.
       *[other] { $name } has no choice, so this turn plays itself.
    }
prompt-finishing = The computer is finishing the race.
route-title = Which way?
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
declined-single = { $name } says no, and plays on for a double game.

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
ended-blockade = { $name } had no move left.
ended-count = After { $limit } moves with no capture, the larger army won: { $more } pieces to { $fewer }.
ended-limit = Nothing was captured for { $limit } moves.
ended-single = { $winner } bore off every piece first.
ended-double = { $name } bore off no pieces at all, so it is a double game.
ended-deadlock = Neither side can ever move again.
ended-resign = { $name } resigned.
ended-resign-double = { $name } resigned before bearing off a piece, so it is a double game.
ended-agreed = Both players agreed to stop.

## Why something is refused

refused-not-playing = No game is being played just now.
refused-game-over = The game is over.
refused-computers-turn = Wait. It is the computer’s turn.
refused-nothing-to-undo = There is no move to take back.
refused-nothing-to-redo = There is no move to play again.
refused-no-such-place = This board has no { $place }.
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
refused-dice-count = This game uses { $count } dice.
refused-roll-first = Roll the dice first.
refused-not-the-roll = The dice show { $dice }.
refused-die-missing = Say which die each step uses, like 6:1-7.
refused-die-not-left = You have no { $die } left to play.
refused-turn-complete = You have no more steps in this turn. Press Done, or Undo.
refused-wrong-distance = A { $die } goes from { $from } to { $to }.
refused-backwards = Pieces only move forward, towards point 36.
refused-out-of-reach = Your dice cannot take that piece there.
refused-already-off = That piece has finished the race.
refused-enter-first = Enter from the bar first.
refused-block-in-the-way = A block on point { $point } is in the way.
refused-block-on-point = There is a block on point { $point }.
refused-no-hits = A piece is on point { $point }, and this game has no hits.
refused-not-all-home = Bearing off must wait until all pieces are on points 31 to 36.
refused-must-bear-off = The { $die } must bear off the piece on point { $point }.
refused-not-rearmost = That die is too big. The piece on point { $point } must go first.
refused-must-play = The { $die } can be played, so it must be.
refused-must-finish = You can bear off your last piece, so you must.
latrunculi-not-a-move = Type where the piece is and where it goes, like a2-a5.
scripta-not-a-move = Type where the piece is and where it goes, like 1-7, bar-1 or 34-off.

## New game

new-title = New game
new-game = Game
new-preset = Way to play
new-player = { $side } is played by
new-name = { $side }’s name
new-name-hint = Name
new-person = A person
new-level = Computer { $number }: { $title }
new-levels = Computer 1 is a beginner, and computer 6 is the strongest.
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
preset-custom = Your own rules
preset-latrunculi-quick = Quick
preset-latrunculi-standard = Standard
preset-latrunculi-dux = Dux
preset-latrunculi-wide = Larger Board 8×12
preset-latrunculi-large = Larger Board 9×10
preset-latrunculi-unequal = Unequal Forces
preset-latrunculi-capture = Capture Victory Only
preset-scripta-quick = Quick
preset-scripta-standard = Standard
preset-scripta-alea = Alea
preset-scripta-two-dice = Two Dice
preset-scripta-no-hit = No Hit
preset-scripta-match-5 = Scored Match to 5
preset-scripta-match-7 = Scored Match to 7
hint-custom = You have changed the rules below.
hint-latrunculi-quick = When the captures stop, the larger army wins.
hint-latrunculi-standard = Capture every enemy, or leave them no move.
hint-latrunculi-dux = Each army has a leader. Surround theirs to win.
hint-latrunculi-wide = A wider board, with 24 pieces each.
hint-latrunculi-large = A deeper board, with 20 pieces each.
hint-latrunculi-unequal = Dark has fewer pieces. Give Dark to the stronger player.
hint-latrunculi-capture = Boxing the enemy in is not enough. Capture them all.
hint-scripta-quick = The same race, with fewer pieces.
hint-scripta-standard = Three dice and 15 pieces each.
hint-scripta-alea = Pieces start off the board, and the dice bring them in.
hint-scripta-two-dice = A slower race, with two dice.
hint-scripta-no-hit = Nobody is sent back to the start.
hint-scripta-match-5 = First to 5 points. A double game scores two.
hint-scripta-match-7 = First to 7 points. A double game scores two.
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
option-dice = Dice
option-dice-3 = Three
option-dice-2 = Two
option-entry = Pieces start
option-entry-stack = On point 1
option-entry-spread = Off the board
option-bear-off = If a die can bear off
option-bear-off-strict = It must
option-bear-off-free = It may move instead
option-hits = Lone pieces can be hit
option-hits-on = Yes
option-hits-off = No
option-pieces = Pieces each
option-blocks = Blocks
option-blocks-wall = Cannot be passed
option-blocks-open = Can be passed

## The rules in a few words. Each gets the value of every option.

brief-board = { $board }
brief-dux = dux
brief-light = Light has { $light }
brief-dark = Dark has { $dark }
brief-win = capture victory only
brief-limit =
    { $limit ->
        [0] no limit
       *[other] limit of { $limit } moves
    }
brief-at-limit = larger army wins
brief-dice = two dice
brief-entry = start off the board
brief-bear-off = free bearing off
brief-hits = no hit
brief-pieces =
    { $pieces ->
        [one] 1 piece each
       *[other] { $pieces } pieces each
    }
brief-blocks = blocks can be passed

## The rules in full. Each gets the value of every option.

rules-intro = No full Roman rules survive. These follow the modern rules of Jaques of London.
rules-key = Where those rules leave a gap, we decided: such lines are marked “Ruling”.
rules-ruling = Ruling
rules-addition = Our addition
rules-setting-up = Setting up
rules-moving = Moving
rules-capturing = Capturing
rules-blocks = Blocks and hits
rules-bearing-off = Bearing off
rules-the-end = The end
rules-match = The match
latrunculi-aim = Slide your soldiers in straight lines. Trap an enemy between two of yours to capture it.
scripta-aim = Race all your pieces along the 36 points and off the board. Two pieces together block the road.
latrunculi-diagram = A light soldier slides up beside a dark one, which is now between two light soldiers
scripta-diagram = A light piece can move three points to hit a lone dark piece, but cannot pass a dark block
rule-latrunculi-armies = The board has { $board } squares. Light has { $light } pieces and Dark has { $dark }. Each army starts on its two home rows.
rule-latrunculi-smaller-army = A smaller army leaves gaps in its front row, from the outside in.
rule-latrunculi-dux-place = One piece in each army is its leader, the dux. It wears a star, and starts in the middle of the back row. Before the first move you may choose another piece instead.
rule-latrunculi-first = Light moves first, unless you agree otherwise or toss a coin.
rule-latrunculi-slide = On your turn, slide one piece along its row or column, as far as you like. It cannot jump or go slantwise.
rule-latrunculi-must-move = If you can move, you must.
rule-latrunculi-pass = If you cannot move, you miss your turn. That counts as a move with no capture.
rule-latrunculi-flank = Move next to an enemy soldier so that it is between two of your pieces, in a row or a column. It is captured. One move can capture up to three.
rule-latrunculi-pair = Two enemies side by side cannot be captured along that line.
rule-latrunculi-edge = The edge of the board never helps to capture a soldier, not even in a corner.
rule-latrunculi-between = You may safely move between two enemies.
rule-latrunculi-stays-safe = Your piece stays safe there until an enemy moves next to it and closes a new trap.
rule-latrunculi-dux-capture = To capture a dux, close in on all four sides. Here the edge does help. A friend beside the dux keeps it safe.
rule-latrunculi-dux-flanks = A dux moves and captures like a soldier. Taking it always wins.
rule-latrunculi-win-dux = You win if you capture the enemy dux.
rule-latrunculi-win-capture = You win if you capture every enemy piece.
rule-latrunculi-win-blockade = You also win if the enemy cannot move.
rule-latrunculi-limit =
    { $at-limit ->
        [count] After { $limit } moves in a row with no capture, the larger army wins. Equal armies draw. Both players’ moves count.
       *[draw] After { $limit } moves in a row with no capture, the game is a draw. Both players’ moves count.
    }
rule-latrunculi-no-limit = There is no limit on moves.
rule-latrunculi-wall = A full row of soldiers is a wall that nobody can break. So with perfect play, a level game is a draw.
rule-latrunculi-match = The players take turns to start a game.
rule-agreed-draw = You can agree to a draw at any time.
rule-resign = You can resign at any time.
rule-scripta-path = Both sides follow the same path of 36 points, in the shape of an S. The arrows show the way.
rule-scripta-fewer-pieces =
    { $pieces ->
        [one] Each side has 1 piece, instead of 15.
       *[other] Each side has { $pieces } pieces, instead of 15.
    }
rule-scripta-stack = All the pieces start on point 1. It is the only point that both colours can share.
rule-scripta-spread = All the pieces wait off the board. A die brings one in on the point with its number. You may move other pieces while some still wait.
rule-scripta-opening = Both players roll, and the higher total starts.
rule-scripta-afresh = The starter then rolls again for the first turn.
rule-scripta-steps = Roll { $dice } dice. Each die moves one piece forward by its number, in any order. One piece may use several dice, one step at a time. Equal dice give no bonus.
rule-scripta-duty = You must use as many dice as you can. If only one can be used, it must be the highest that can. If none can, you miss your turn.
rule-scripta-highest-total = If only two dice can be used, their total must be as high as possible.
rule-scripta-last-piece = Bearing off your last piece counts as using every die.
rule-scripta-block = Two or more of your pieces on a point make a block. The enemy cannot land on it.
rule-scripta-wall = The enemy cannot pass a block either. But a block on your own point does not hold you.
rule-scripta-open = Blocks can be passed.
rule-scripta-hit = A lone piece is called a blot. If an enemy lands on it, it is hit and goes to the bar. Pieces on the bar must come back in before any other step.
rule-scripta-enter =
    { $entry ->
        [spread] A die brings a piece from the bar in on the point with its number.
       *[stack] Any die brings one piece from the bar to point 1, and is used up. An enemy block on point 1 keeps it out.
    }
rule-scripta-no-hit = You cannot land on a lone enemy piece, but you can pass it.
rule-scripta-stuck = If neither side could move with any roll, the player whose turn it is may jump over blocks for that turn.
rule-scripta-home = Once all your pieces are on points 31 to 36, you can take them off the board. This is called bearing off.
rule-scripta-bear-off =
    { $bear-off ->
        [free] A 1 bears off from point 36, a 2 from point 35, and so on. You may use the die to move a piece instead.
       *[strict] A 1 bears off from point 36, a 2 from point 35, and so on. Only if you have no piece there does the die move one from further back.
    }
rule-scripta-large-die = A die that is too big for your last piece in line bears that piece off.
rule-scripta-lift = A piece that comes in or bears off is lifted, so blocks in between do not matter.
rule-scripta-win = The first to bear off every piece wins. If the loser has borne off none, it is a double game.
rule-scripta-deadlock = If neither side can ever move again, it is a draw.
rule-scripta-resign = If you resign before bearing off a piece, you lose a double game, unless the other player accepts a single one.
rule-scripta-match = Each game has its own opening roll.
rule-match =
    { $double ->
        [on] The first to { $to } wins the match. A win scores one, a double game two and a draw nothing.
       *[off] The first to { $to } wins the match. A win scores one, and a draw nothing.
    }

## Resigning and draws

resign-title = Resign?
resign-text = The other side wins this game.
resign-double = Resigning before you have borne off a piece loses a double game, unless the other side accepts a single one.
resign-now =
    { $who ->
        [you] Yes, resign
       *[other] { $name } resigns
    }
resign-single =
    { $who ->
        [you] Ask to lose a single game
       *[other] { $name } asks to lose a single game
    }
offer-draw-title = A draw?
offer-draw = Do both players agree to end this game as a draw?
offer-single-title = A single game?
offer-single = { $name } will resign if it counts as a single game. Does the other player accept?
offer-accept = Yes, agreed
offer-decline = No, play on

## Settings

settings-title = Settings
setting-language = Language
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
meaning-venari = “Hunting, bathing, playing, laughing: that is living.” From a board at Timgad.
meaning-levate = “Get up and make room. You can’t play. Go away, fool!”
meaning-parthi = “The Parthians are slain, the Briton is beaten. Play, Romans!” From a board in Rome.
meaning-abemus = “For dinner we have chicken, fish, ham and peacock.”
meaning-plain = Each point is a simple ring.

## The dice so far

dice-title = Dice so far
dice-value = Die
dice-rolled = Rolled
dice-expected = Expected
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
board-keys = Press question mark to hear the keys.
type-title = Type a move
type-label = Your move
type-play = Play
cell = { $place }, { $contents }
cell-empty = empty
cell-soldier = { $side } soldier
cell-dux = { $side } dux
cell-pieces =
    { $count ->
        [one] 1 { $side } piece
       *[other] { $count } { $side } pieces
    }
cell-wait = { $side } waiting
cell-bar = { $side } bar
cell-off = { $side } borne off
cell-target =
    { $count ->
        [0] can move here
       *[other] can move here and take { $places }
    }
step = From { $from } to { $to }.
step-off = Borne off from { $from }.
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
read-army = { $side }: { $army }. { $standing }.

## The library

library-title = My games
library-empty = No games here yet. Every game that you play is kept in this list.
library-players = { $first } against { $second }
library-won = { $name } won
library-drawn = A draw
library-unfinished = Move { $number }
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
library-safe-title = Keep your games safe
library-safe = Your games are stored only in this browser. We ask it to keep them, but a browser can still clear them: when it is short of room, or when you stay away for a week. A backup is a file that holds all your games and settings.
shelf-title = Show
shelf-all = All
shelf-unfinished = Unfinished
shelf-finished = Finished
tally-title = Your results in { $game }
tally-level = { $number }, { $title }
tally-against = Level
tally-won = Won
tally-drawn = Drawn
tally-lost = Lost
erase-title = Erase everything?
erase-text = This takes every game, name and setting out of this browser. It cannot be undone.
erase-now = Yes, erase everything

## Replays and the editor

replay-move =
    { $number ->
        [0] Before the first move.
       *[other] Move { $number } of { $count }.
    }
replay-game = Game { $number } of { $count }. { $place }
editor-put = Drag the pieces about, or tap the board to place one.
editor-take = Tap a piece to take it away.
editor-over =
    { $reason ->
        [dux] { $side } needs a dux.
        [capture] { $side } needs at least one piece.
        [blockade] { $side } cannot move, so the game is already over.
        [deadlock] Nobody can move, so the game is already over.
       *[other] Both sides need a piece that is not borne off.
    }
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
brush-none = Take away

## Sending and opening games

share-title = Send or save
share-link = Link
share-link-hint = The link holds the whole game. To play a friend far away, send a new link after each of your moves.
share-copy-link = Copy the link
share-record = Record
share-copy-record = Copy the record
share-file = Save the record
share-picture = Save a picture of the board
share-copied = Copied.
share-copy-by-hand = The text is selected. Please copy it yourself.
import-title = Open a game
import-intro = You can open a record, a link or a backup. None of your own games is lost.
import-choose = Choose a file
import-paste = Or paste it here
import-open = Open
bad-import-empty = There is nothing in it.
bad-import-large = That is too big. A backup can be 20 MB at most, and a record 4 MB.
bad-import-file = That file could not be read.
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
bad-numbering = Move { $expected } should come next, not move { $found }. Is a line missing?
bad-move = “{ $text }” cannot be played. { $why }
bad-match = A match is written like “to=5 double=on”, with a number from 1 to 99.
bad-match-differs = Every game of a match needs the same “Match” line.
bad-match-unfinished = The game before this one has no result.
bad-match-over = The match was won before this game.
bad-place = “{ $text }” is not a place on the board.
bad-roll = “{ $text }” is not a roll. Write each die as a digit, like 653.
bad-notation = “{ $text }” is not a move. Write it like a2-a5, or like 65 6:1-7 5:1-6.
bad-steps = A move has three steps at most.
bad-result = “{ $text }” is not a result. Name the winner first: “light resign” means that Light won because Dark gave up. A draw is “draw agreed”.
bad-result-differs = The result says “{ $given }”, but the moves show “{ $shown }”.
bad-result-early = The result says “{ $given }”, but the game is not over after the last move.
bad-result-double = Only a Scripta player who has borne nothing off can resign a double game.

## Attributes and addresses that cannot be used

bad-title = This game cannot start
bad-attribute = The setting { $name }=“{ $value }” cannot be used. { $why }
bad-player = A player is “human”, or a computer level from 1 to 6.
bad-seed = A seed is a whole number, like 7.
bad-ui = It must be “full”, “game” or “board”.
bad-language = A language is a short code, like “en”.
bad-kiosk = It is a number of seconds, like 90.
bad-inscription = An inscription needs 36 letters: six words of six. This one has { $count }.
bad-image-elsewhere = The picture must be on the same website as this page, or as the game.
bad-image-unreadable = No picture could be loaded from there.
bad-game = The game must be “latrunculi” or “scripta”.
bad-option = This game has no option “{ $option }”. Its options are: { $known }.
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
bad-no-dux = These rules need a dux.
bad-shared = Both colours cannot stand on point { $point }.
bad-unwanted-wait = With these rules, no pieces wait off the board.
bad-unwanted-bar = With these rules, no pieces go to the bar.
bad-both-finished = Every piece is borne off. Each side needs one in play.

## An unattended screen

kiosk-there = Are you still there?
kiosk-countdown =
    { $count ->
        [one] The game starts afresh in 1 second.
       *[other] The game starts afresh in { $count } seconds.
    }
kiosk-stay = Keep playing
kiosk-touch = Touch to play

## Loading

update-ready = A new version is ready. Your games will stay.
update-now = Update
load-failed = The game could not be loaded. Check your connection, and load the page again.
load-part-failed = That could not be loaded. Check your connection, and try again.
load-no-wasm = This game needs a newer browser, one that can run WebAssembly.

### Part: guide

## Playing offline

offline-ready = This browser has the whole game now. It works with no signal at all.
offline-waiting = The game is being stored in this browser. Stay online for a moment.
offline-impossible = This browser cannot store the game from this address. Use the file below.
offline-install-title = Keep it as an app
offline-install = Open your browser’s menu, and choose “Install” or “Add to Home screen”.
offline-install-apple = In Safari, tap the Share button, and then “Add to Home Screen”. Open it once from there while you are online.
offline-file-title = Take it with you
offline-file = One file holds the whole game. Copy it to a memory stick, and open it on a computer with a double click.
offline-file-apple = An iPad or iPhone cannot run this file. There, use “Add to Home Screen” in Safari’s Share menu.
offline-download = Download the file

### Part: build
###
### These are written into the site's pages, in English only.

product-short = Lusoria
load-no-script = This game needs JavaScript. Please switch it on in your browser.
load-browsers = It is made for Safari 15.4, Chrome 98 and Firefox 98, or later ones.
page-description = Play two Roman board games, Ludus Latrunculorum and Duodecim Scripta, against the computer or a friend.
embed-intro = Choose what your visitors get, try it here, and copy the lines below into your page. It sets no cookies and tracks nobody.
embed-rules = Game
embed-rules-both = Both (show every screen)
embed-dark = Opponent
embed-dark-human = A second visitor
embed-dark-computer = Computer, level
embed-ui = Show
embed-ui-full = Every screen
embed-ui-game = The game and its panel
embed-ui-board = The board only
embed-lang = Language
embed-lang-page = Automatic
embed-kiosk = Gallery kiosk
embed-kiosk-off = No
embed-kiosk-short = Yes, idle for 1 minute
embed-kiosk-long = Yes, idle for 3 minutes
embed-height = Height in pixels
embed-heading = Your own title
embed-inscription = Scripta inscription (six words of six letters)
embed-image = Address of a board picture
embed-primary = Main colour
embed-table = Table colour
embed-preview = Preview
embed-address = Where will the game’s folder be?
embed-address-hint = This copy is on your own computer, where visitors cannot reach it. Upload the whole folder to your website, and type its public address here.
embed-needs-address = The lines to copy appear once there is an address.
embed-script = Two lines for your page
embed-script-hint = Paste these where the game should appear.
embed-copy-script = Copy the two lines
embed-frame = Or an iframe
embed-frame-hint = Use this if your site removes scripts, or if the game stays blank.
embed-copy-frame = Copy the iframe
