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
