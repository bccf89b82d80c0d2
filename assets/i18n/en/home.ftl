## Home

tagline = Three classic games
picture-blurb = Slide any photo back together.
rows-blurb = Sort the colours, with one pocket to spare.
home-race-blurb = Roll, choose and answer your way through the ages.
continue = Continue
continue-named = Continue { $game }
daily-heading = Daily puzzles
daily-title = Daily puzzle
daily-open = Not played yet
daily-begun = In progress
daily-solved = Solved
streak = { $days }-day streak

## Records

records = Records
records-game = Game
records-none = No records yet. Win a game and it will be here.
records-play = Play
records-note = A first try at a full shuffle counts, if it used no hint. With Undo, only the time counts. Averages leave out the best and the worst time.
records-note-race = Races that a person has finished count. Averages leave out the best and the worst time.
records-race-kind =
    { $rules ->
        [study] Study
       *[classic] Classic
    } rules, { $squares } squares
best-time = Best time
fewest-moves = Fewest moves
fewest-turns = Fewest turns
best-score = Best score
average-of = Average of { $count }
games-counted = Games
chart-caption = Your last { $count } times: { $first } at first, { $last } now. Lower is faster.

## Settings

language = Language
language-auto = Auto
numbers = Numbers on pictures
numbers-auto = If needed
numbers-on = Always
numbers-off = Never
arrows = Arrow keys move
arrows-tile = The tile
arrows-gap = The gap
keys-help = Shift and an arrow slide a whole line. Ctrl+Z undoes, Ctrl+Y redoes and Esc pauses.
about = Tessera { $version }. Free software, with no account and no tracking. Nothing leaves this device.
offline = Playing offline
offline-ready = Everything is stored on this device, and works with no network. Add Tessera to your home screen from the browser’s menu.
offline-not-yet = Not stored for offline use yet. That takes a moment online, and may not work in a private window.
offline-insecure = This address is plain HTTP, so Tessera can’t be installed or played offline from it. Your saves belong to this address, and the browser may clear them: keep a backup.
install = Install Tessera
backup = Backup
backup-intro = One file holds your pictures, question banks, records, settings and games. Restoring adds to what is here.
backup-save = Save a backup
backup-restore = Restore a backup
backup-restored =
    Backup restored. Added: { $pictures } { $pictures ->
        [one] picture
       *[other] pictures
    }, { $banks } { $banks ->
        [one] bank
       *[other] banks
    }, { $records } { $records ->
        [one] record
       *[other] records
    } and { $games } { $games ->
        [one] game
       *[other] games
    }.
backup-games-left =
    { $count } { $count ->
        [one] game was
       *[other] games were
    } left in the file, because you have another in progress here.
backup-foreign = This is not a Tessera backup, so nothing was changed. Choose a file made with “Save a backup”.
backup-damaged = This backup is damaged or cut off, so nothing was changed. Try another copy.
backup-newer = This backup is from a newer version of Tessera, so nothing was changed. Update, then try again.
backup-too-large = A backup can be 500 MB at most. Delete some pictures or banks, and save the backup again.
backup-no-room = This browser’s storage is full or blocked, so nothing was changed. Free some space, then try again.
